"""A running service, as the command line sees it."""

import json
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Annotated, Any, NoReturn

import typer
from rich.console import Console

from sensescan import SensescanError, SensescanWarning, Service
from sensescan._connection import Connection

DEFAULT_URL = "http://127.0.0.1:8000"
Url = Annotated[str, typer.Option(envvar="SENSESCAN_URL", help="The service.")]
Key = Annotated[str | None, typer.Option(envvar="SENSESCAN_API_KEY", help="An API key, if it needs one.")]
Corpus = Annotated[str, typer.Argument(help="The corpus's name.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the service's answer as JSON.")]
out = Console(markup=False, emoji=False, highlight=False)
notes = Console(stderr=True, markup=False, emoji=False, highlight=False)


class _CommandConnection(Connection):
    """A connection that ends the command if Ctrl-C comes while it waits for a job, which is then cancelled."""

    def finished(self, job: dict[str, Any], title: str) -> dict[str, Any]:
        try:
            return super().finished(job, title)
        except KeyboardInterrupt:
            fail("The job was cancelled.")


def fail(message: str) -> NoReturn:
    """End the command with a message, and the status 1."""
    notes.print(message, soft_wrap=True)
    raise typer.Exit(1)


def show(answer: Any, as_json: bool, printer: Callable[[Any], None]) -> None:
    if as_json:
        print(json.dumps(answer, ensure_ascii=False))
    else:
        printer(answer)


@contextmanager
def connected(url: str, key: str | None) -> Iterator[Service]:
    """The service, for one command. A failure ends the command with its message, and Ctrl-C cancels its job.

    The client's warnings are silenced, since each command prints what they would say.
    """
    with closing(Service(_CommandConnection(url, key, progress=None))) as service:
        try:
            with warnings.catch_warnings(action="ignore", category=SensescanWarning):
                yield service
        except SensescanError as error:
            fail(str(error))
        except KeyboardInterrupt:
            fail("Interrupted.")
