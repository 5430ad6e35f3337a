"""Commands that work straight on the database that SENSESCAN_DATABASE_URL names."""

import datetime
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from app.api.policy import ROLES, Role
from app.commands.client import DEFAULT_URL, Url, fail
from sensescan._owner_keys import link_to, owner_key_at

if TYPE_CHECKING:
    from app.state.runtime import Runtime

commands = typer.Typer()
keys = typer.Typer(help="Manage API keys.", no_args_is_help=True)
commands.add_typer(keys, name="keys")


# Typer takes its choices from an enum, since its oldest supported release knows no `Literal`.
RoleChoice = StrEnum("RoleChoice", ROLES)  # type: ignore[misc]
_LEAST_ROLE = RoleChoice(ROLES[0])


@contextmanager
def _runtime() -> Iterator["Runtime"]:
    """The runtime of one command. A refusal or a fault of a file ends the command with its message."""
    from app.api.errors import ApiError
    from app.state.runtime import open_runtime

    with closing(open_runtime()) as runtime:
        try:
            yield runtime
        except (ApiError, OSError) as error:
            fail(str(error))


@keys.command("create")
def create_key(
    name: Annotated[str, typer.Argument(help="Whose it is. Edits are recorded under this name.")],
    role: RoleChoice = _LEAST_ROLE,
    corpus: Annotated[str | None, typer.Option(help="The only corpus that it may use.")] = None,
) -> None:
    """Print a new key. Once there is one, every request needs a key."""
    from app.access import keys

    with _runtime() as runtime:
        print(keys.create_key(runtime.db, name, cast(Role, role.value), corpus))


@keys.command("link")
def print_link(url: Url = DEFAULT_URL) -> None:
    """Print the workbench's address with the owner's key, for a running service that has no other keys."""
    url = url.rstrip("/")
    key = owner_key_at(url)
    if key is None:
        fail(f"This account runs no service without keys at {url}. Give its --url, or use `sensescan keys create`.")
    print(link_to(url, key))


@keys.command("list")
def list_keys() -> None:
    """List the keys' names, roles and corpora."""
    from app.access import keys

    with _runtime() as runtime:
        for row in keys.list_keys(runtime.db):
            role = "revoked" if row.revoked_at else row.role
            print(row.name, role, row.corpus or "*", row.created_at.date(), sep="\t")


@keys.command("revoke")
def revoke_key(name: str) -> None:
    """Revoke a key. Running services notice within a second."""
    from app.access import keys

    with _runtime() as runtime:
        keys.revoke_key(runtime.db, name)


@commands.command("export")
def export_corpus(corpus: str, file: Path) -> None:
    """Write a corpus with its models, edits, dater and classifiers to one file."""
    from app.upkeep import transfer

    with _runtime() as runtime:
        transfer.export_corpus(runtime.db, corpus, file)


@commands.command("import")
def import_corpus(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    name: Annotated[str | None, typer.Option(help="By default, the name that it had.")] = None,
) -> None:
    """Add an exported corpus to this database."""
    from app.upkeep import transfer

    if name is not None and not re.fullmatch(r"[^\W_][\w.-]{0,99}", name):
        fail("A corpus's name has letters, digits, and after its first character also _ . and -")
    with _runtime() as runtime:
        new_name = transfer.import_corpus(runtime.db, file, name)
        print(f"Imported {new_name}.")


@commands.command()
def prune(
    keep_models: Annotated[int | None, typer.Option(min=1, help="Keep this many of each word's newest models.")] = None,
    keep_job_days: Annotated[
        int | None, typer.Option(min=0, max=36_500, help="Forget jobs that ended longer ago.")
    ] = None,
    corpus: Annotated[str | None, typer.Option(help="Prune only this corpus's models and texts.")] = None,
) -> None:
    """Take deleted texts and unused vectors off the disk and, if asked, old models and jobs. Edits are kept."""
    from app.jobs.service import prune_jobs
    from app.state.db import now
    from app.upkeep.pruning import erase_texts, prune_models, prune_readings

    with _runtime() as runtime:
        if keep_models is not None:
            model_count = prune_models(runtime.db, keep_models, corpus)
            print(f"Removed {model_count:,} models.")
        if keep_job_days is not None:
            job_count = prune_jobs(runtime.db, before=now() - datetime.timedelta(days=keep_job_days))
            print(f"Removed {job_count:,} jobs.")
        if word_count := prune_readings(runtime.db, corpus):
            print(f"Removed the vectors of {word_count:,} words, which no model uses.")
        erasure = erase_texts(runtime, corpus)
        is_only_for_texts = keep_models is None and keep_job_days is None
        if erasure.revisions or is_only_for_texts:
            print(f"Erased {erasure.revisions:,} deleted or replaced texts.")
            if not runtime.db.vacuum():
                fail("A long read keeps the write-ahead log from being emptied. Run `sensescan prune` again.")
    if erasure.busy_corpora:
        names = ", ".join(erasure.busy_corpora)
        fail(f"No text of {names} was erased, since jobs are under way there. Run `sensescan prune` when they end.")
