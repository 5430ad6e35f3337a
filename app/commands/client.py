"""A running service, as the command line sees it."""

import json
import time
from dataclasses import dataclass
from typing import Annotated, Any, NoReturn
from urllib.parse import quote

import httpx
import typer
from rich.console import Console
from rich.progress import Progress

DEFAULT_URL = "http://127.0.0.1:8000"
Url = Annotated[str, typer.Option(envvar="SENSESCAN_URL", help="The service.")]
Key = Annotated[str | None, typer.Option(envvar="SENSESCAN_API_KEY", help="An API key, if it needs one.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the service's answer as JSON.")]
out, notes = (Console(stderr=to_errors, markup=False, emoji=False, highlight=False) for to_errors in (False, True))


def fail(message: str) -> NoReturn:
    notes.print(message, soft_wrap=True)
    raise typer.Exit(1)


def print_json(answer: Any) -> None:
    print(json.dumps(answer, ensure_ascii=False))


def word_path(word: str) -> str:
    return f"/words/{quote(word, safe='')}"


@dataclass
class Remote:
    """One corpus of a service."""

    url: str
    key: str | None
    corpus: str

    def call(self, method: str, path: str, allowed: int = 0, **options: Any) -> Any:
        """`path` is under the corpus unless it begins with /v1. A status that is `allowed` gives None."""
        path = path if path.startswith("/v1") else f"/v1/corpora/{quote(self.corpus, safe='')}{path}"
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        try:
            response = httpx.request(method, self.url.rstrip("/") + path, headers=headers, timeout=600, **options)
            if response.status_code == allowed:
                return None
            answer = response.json()
        except (httpx.TransportError, httpx.InvalidURL, ValueError) as error:
            fail(f"No sensescan answers at {self.url} ({error}). Start one with `sensescan serve`, or give --url.")
        return answer if response.is_success else fail(str(answer.get("detail", answer)))

    def follow(self, job: Any, title: str) -> Any:
        """Wait for a job's result, with a progress bar. Ctrl-C cancels the job."""
        path = f"/v1/jobs/{job['id']}"
        try:
            with Progress(console=notes, transient=True, disable=not notes.is_terminal) as bar:
                task = bar.add_task(title, total=1)
                while job["status"] in ("queued", "running"):
                    time.sleep(0.2)
                    job = self.call("GET", path)
                    bar.update(task, completed=job["progress"])
        except KeyboardInterrupt:
            job = self.call("POST", f"{path}/cancel")
        return job["result"] if job["status"] == "succeeded" else fail(job["error"] or f"The job was {job['status']}.")
