"""Commands that work through the HTTP API of a running service."""

import re
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated, Any

import typer

from app.commands import printing
from app.commands.client import DEFAULT_URL, AsJson, Key, Remote, Url, fail, print_json, word_path

commands = typer.Typer()
Corpus = Annotated[str, typer.Argument(help="The corpus's name.")]
Source = Annotated[Path, typer.Argument(exists=True, help="A corpus file, or a folder of them.")]
Language = Annotated[str, typer.Option(help="Of a corpus that does not exist yet.")]
Senses = Annotated[str, typer.Option(help="A number, or auto.")]
Interval = Annotated[int | None, typer.Option(help="The length of a period.")]
SkipInvalid = Annotated[bool, typer.Option("--skip-invalid", help="Add the good rows even if others are rejected.")]


@commands.command()
def upload(
    corpus: Corpus,
    source: Source,
    language: Language = "en",
    pipeline: Annotated[str, typer.Option(help="Of a new corpus: lemmas, verbatim or spacy.")] = "lemmas",
    format: Annotated[str | None, typer.Option(help="By default, told from the content.")] = None,
    encoding: str | None = None,
    date: Annotated[str | None, typer.Option(help="One date for the whole file.")] = None,
    word: Annotated[str | None, typer.Option(help="The word of which the rows are uses.")] = None,
    text_column: str | None = None,
    date_column: str | None = None,
    token_columns: Annotated[str | None, typer.Option(help="Of a vertical file, such as word,pos,lemma.")] = None,
    skip_invalid: SkipInvalid = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show how it would be read, and add nothing.")] = False,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Add a file or a folder to a corpus, which is created if need be."""
    remote = _created(Remote(url, key, corpus), language, pipeline)
    columns = {"text_column": text_column, "date_column": date_column, "token_columns": token_columns}
    reading = {"format": format, "encoding": encoding, "date": date, "word": word}
    options = _given(reading | columns | {"skip_invalid": skip_invalid})
    if dry_run:
        with _as_file(source) as file:
            found = remote.call("POST", "/files/preview", files={"file": file}, data=options)
        _show(found, as_json, lambda own: printing.report(own, "Would add" + " at least" * (not own["complete"])))
    else:
        _show(_upload(remote, source, options), as_json, printing.report)


@commands.command()
def train(
    corpus: Corpus,
    words: Annotated[list[str] | None, typer.Argument(help="Words or phrases. | joins variant forms.")] = None,
    targets: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="A file with a word a line.")
    ] = None,
    top: Annotated[int | None, typer.Option(help="That many of the most frequent words.")] = None,
    senses: Senses = "auto",
    interval_years: Interval = None,
    engine: Annotated[str, typer.Option(help="fast, gibbs or independent.")] = "fast",
    context: Annotated[str, typer.Option(help="meanings, window, substitutes, or auto.")] = "auto",
    encoder: Annotated[str | None, typer.Option(help="For meanings: small or large.")] = None,
    seed: int = 0,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Train sense models."""
    if targets:
        try:
            words = [*(words or ()), *filter(None, map(str.strip, targets.read_text("utf-8-sig").splitlines()))]
        except UnicodeError:
            fail(f"{targets} is not UTF-8 text. Save it so.")
    asked = {"words": words or None, "top": top, "senses": senses, "interval_years": interval_years, "engine": engine}
    asked |= {"context": context, "encoder": encoder, "seed": seed}
    _show(_train(Remote(url, key, corpus), asked), as_json, printing.trained)


@commands.command()
def timeline(corpus: Corpus, word: str, as_json: AsJson = False, url: Url = DEFAULT_URL, key: Key = None) -> None:
    """Print a trained word's senses, and their shares with 90% intervals."""
    _show(Remote(url, key, corpus).call("GET", f"{word_path(word)}/timeline"), as_json, printing.timeline)


@commands.command()
def novelty(
    corpus: Corpus,
    reference: Annotated[str, typer.Option(help="The earlier years, such as 1900..1939.")],
    focus: Annotated[str, typer.Option(help="The later years.")],
    word: Annotated[str | None, typer.Argument(help="By default, all trained words are ranked.")] = None,
    limit: int = 20,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Print how words changed between two spans."""
    query = {"reference": reference, "focus": focus, "limit": limit}
    found = Remote(url, key, corpus).call("GET", f"{word_path(word) if word else ''}/novelty", params=query)
    _show(found, as_json, lambda own: printing.novelty([own] if word else own["items"]))


@commands.command()
def survey(
    corpus: Corpus,
    reference: Annotated[str, typer.Option(help="The earlier years, such as 1900..1939, or a FIELD:VALUE.")],
    focus: Annotated[str, typer.Option(help="The later years, or another FIELD:VALUE.")],
    where: Annotated[list[str] | None, typer.Option(help="Keep to a FIELD:VALUE. It may be repeated.")] = None,
    hold: Annotated[str | None, typer.Option(help="A field whose mix is made the same on both sides.")] = None,
    min_uses: Annotated[int | None, typer.Option(help="That a word needs on each side.")] = None,
    train: Annotated[int | None, typer.Option(help="How many of the best words to train.")] = None,
    context: Annotated[str, typer.Option(help="meanings, window, or auto.")] = "auto",
    seed: int = 0,
    without: Annotated[list[str] | None, typer.Option(help="Leave out: name, phrase or one_source.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=1000)] = 20,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Screen every word, and print those whose meaning changed most."""
    if unknown := set(without or ()) - {"name", "phrase", "one_source"}:
        fail(f"There is no mark {unknown.pop()!r}. --without takes name, phrase or one_source.")
    remote = Remote(url, key, corpus)
    sides = {"reference": reference, "focus": focus}
    asked: dict[str, Any] = {name: _conditions([side]) if ":" in side else side for name, side in sides.items()}
    asked |= {"where": _conditions(where or []), "hold": hold, "min_uses": min_uses, "train": train}
    job = remote.call("POST", "/surveys", json=_given(asked | {"context": context, "seed": seed}))
    path = f"/surveys/{remote.follow(job, 'Surveying')['id']}"
    words = remote.call("GET", f"{path}/words", params={"limit": limit, "without": without or [], "width": 60})
    _show(remote.call("GET", path) | {"items": words["items"]}, as_json, printing.survey)


@commands.command("date")
def date_text(
    text: str,
    corpus: Annotated[str | None, typer.Option(help="By default the only corpus, or the demo.")] = None,
    method: Annotated[str | None, typer.Option(help="scan, svm or ensemble.")] = None,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Ask when a text was written."""
    remote = Remote(url, key, corpus or "sotu")
    if corpus is None and len(items := remote.call("GET", "/v1/corpora")["items"]) == 1:
        remote.corpus = items[0]["name"]
    found = remote.call("POST", "/dates", json={"snippets": [{"text": text}], "method": method})
    _show(found["items"][0], as_json, printing.dated)


@commands.command()
def study(
    source: Source,
    word: str,
    corpus: Annotated[str | None, typer.Option(help="By default, named after the folder.")] = None,
    language: Language = "en",
    senses: Senses = "auto",
    interval_years: Interval = None,
    skip_invalid: SkipInvalid = False,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Upload a folder or file, train one word, and print its timeline."""
    name = corpus or re.sub(r"\W+", "-", source.resolve().stem).strip("-_")[:100] or "corpus"
    remote = _created(Remote(url, key, name), language, "lemmas")
    uploaded = _upload(remote, source, {"skip_invalid": skip_invalid})
    if not as_json:
        printing.report(uploaded)
    result = _train(remote, {"words": [word], "senses": senses, "interval_years": interval_years})
    if not result["models"]:
        fail(f"{word}: {result['skipped'][0]['reason']}")
    timeline(name, word, as_json, url, key)


def _show(answer: Any, as_json: bool, printer: Callable[[Any], None]) -> None:
    (print_json if as_json else printer)(answer)


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _conditions(texts: list[str]) -> dict[str, list[str]]:
    """Each FIELD:VALUE, as a request's body takes them."""
    conditions: dict[str, list[str]] = {}
    for text in texts:
        field, colon, value = text.partition(":")
        if not colon:
            fail(f"{text!r} names no field. Write it as FIELD:VALUE, such as genre:news.")
        conditions.setdefault(field, []).append(value)
    return conditions


def _created(remote: Remote, language: str, pipeline: str) -> Remote:
    if remote.call("GET", "", allowed=404) is None:
        remote.call("POST", "/v1/corpora", json={"name": remote.corpus, "language": language, "pipeline": pipeline})
    return remote


def _upload(remote: Remote, source: Path, options: dict[str, Any]) -> Any:
    with _as_file(source) as file:
        return remote.follow(remote.call("POST", "/files", files={"file": file}, data=options), "Uploading")


def _train(remote: Remote, asked: dict[str, Any]) -> Any:
    return remote.follow(remote.call("POST", "/models", json=_given(asked)), "Training")


@contextmanager
def _as_file(source: Path) -> Iterator[tuple[str, IO[bytes]]]:
    """A file's name and content. A folder is zipped."""
    with tempfile.TemporaryFile() if source.is_dir() else source.open("rb") as file:
        if source.is_dir():
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
                for path in sorted(filter(Path.is_file, source.rglob("*"))):
                    archive.write(path, path.relative_to(source))
            file.seek(0)
        yield "folder.zip" if source.is_dir() else source.name, file
