"""Commands that keep a growing corpus's words up to date, and tell what is new."""

from typing import Annotated

import typer

from app.commands import printing
from app.commands.client import DEFAULT_URL, AsJson, Corpus, Key, Url, connected, out, show

commands = typer.Typer()


@commands.command()
def refresh(
    corpus: Corpus,
    auto: Annotated[bool | None, typer.Option(help="From now on, refresh after each run of uploads, or not.")] = None,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Train again the words whose uses changed, and look for what is new."""
    with connected(url, key) as service:
        watched = service.corpus(corpus)
        models = watched.refresh()
        if auto is not None:
            watched.set_auto_refresh(auto)
    show({"models": models, **models.about}, as_json, printing.refreshed)


@commands.command()
def alerts(
    corpus: Corpus,
    since: Annotated[str | None, typer.Option(help="Only what began in this year, month or day, or later.")] = None,
    word: str | None = None,
    dismiss: Annotated[list[str] | None, typer.Option(help="Dismiss the alert with this id instead.")] = None,
    limit: Annotated[int, typer.Option(min=1)] = 20,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Print what refreshes found to be new in the text, the strongest first."""
    with connected(url, key) as service:
        watched = service.corpus(corpus)
        if dismiss:
            dismissed = [watched.dismiss_alert(alert) for alert in dismiss]
            show({"items": dismissed}, as_json, lambda _: out.print(f"Dismissed {len(dismissed):,}."))
            return
        found = watched.alerts(since, word=word, limit=limit, quotations=3)
    show({"items": found, **found.about}, as_json, printing.alerts)
