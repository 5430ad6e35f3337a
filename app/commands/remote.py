"""Commands that work through the HTTP API of a running service."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer

import sensescan
from app.commands import printing
from app.commands.client import DEFAULT_URL, AsJson, Corpus, Key, Url, connected, fail, show
from sensescan.results import Record
from sensescan.service import existing_corpus, open_or_create

_QUOTATION_WIDTH = 60  # characters a side

commands = typer.Typer()
CorpusPath = Annotated[Path, typer.Argument(exists=True, help="A corpus file, or a folder of them.")]
Language = Annotated[str, typer.Option(help="Of a corpus that does not exist yet.")]
Senses = Annotated[str | None, typer.Option(help="A number, or auto, the default.")]
Context = Annotated[str | None, typer.Option(help="meanings, window, substitutes, or auto, the default.")]
Interval = Annotated[
    str | None, typer.Option("--interval", "--interval-years", help="The length of a period: 20y, 3m, 1w or 1d.")
]
SkipInvalid = Annotated[bool, typer.Option("--skip-invalid", help="Add the good rows even if others are rejected.")]
Insist = Annotated[bool, typer.Option("--insist", help="Accept far, future and two-digit years.")]
EditionDate = Annotated[
    bool, typer.Option("--accept-edition-date", help="Date TEI by its digital edition, if it has no other date.")
]


@commands.command()
def upload(
    corpus: Corpus,
    source: CorpusPath,
    language: Language = "en",
    pipeline: Annotated[str, typer.Option(help="Of a new corpus: lemmas, verbatim, spacy or kiwi.")] = "lemmas",
    format: Annotated[str | None, typer.Option(help="By default, told from the content.")] = None,
    encoding: str | None = None,
    date: Annotated[str | None, typer.Option(help="One date for the whole file.")] = None,
    word: Annotated[str | None, typer.Option(help="The word of which the rows are uses.")] = None,
    text_column: str | None = None,
    date_column: str | None = None,
    token_columns: Annotated[str | None, typer.Option(help="Of a vertical file, such as word,pos,lemma.")] = None,
    skip_invalid: SkipInvalid = False,
    insist: Insist = False,
    accept_edition_date: EditionDate = False,
    changed_rows: Annotated[
        str | None, typer.Option(help="replace or add a row without an id whose text the corpus has.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show how it would be read, and add nothing.")] = False,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Add a file or a folder to a corpus, which is created if need be."""
    columns = {"text_column": text_column, "date_column": date_column, "token_columns": token_columns}
    options: dict[str, Any] = {"format": format, "encoding": encoding, "date": date, "word": word, **columns}
    options |= {"insist": insist, "accept_edition_date": accept_edition_date, "changed_rows": changed_rows}
    with connected(url, key) as service:
        if dry_run:
            if existing := existing_corpus(service, corpus):
                preview = existing.preview(source, whole=False, **options)
            else:
                preview = service.preview(source, language, whole=False, **options)
            report: Record = preview
            verb = "Would add" if preview.complete else "Would add at least"
        else:
            target, _ = open_or_create(service, corpus, language, pipeline=pipeline)
            report = target.add(source, skip_invalid=skip_invalid, **options)
            verb = "Added"
    show(report, as_json, lambda answer: printing.report(answer, verb))


@commands.command()
def train(
    corpus: Corpus,
    words: Annotated[list[str] | None, typer.Argument(help="Words or phrases. | joins variant forms.")] = None,
    targets: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="A file with a word a line.")
    ] = None,
    top: Annotated[int | None, typer.Option(help="That many of the most frequent words.")] = None,
    senses: Senses = None,
    grain: Annotated[str | None, typer.Option(help="coarse, the default, or fine, which adds sub-senses.")] = None,
    interval: Interval = None,
    engine: Annotated[str | None, typer.Option(help="fast, the default, gibbs or independent.")] = None,
    context: Context = None,
    encoder: Annotated[str | None, typer.Option(help="For meanings: small or large.")] = None,
    seed: int | None = None,
    read_all: Annotated[bool, typer.Option("--read-all", help="The encoder reads every use, not a sample.")] = False,
    keep_settings: Annotated[
        bool, typer.Option("--keep-settings", help="A trained word keeps its settings, except for those given here.")
    ] = False,
    fresh: Annotated[bool, typer.Option("--fresh", help="Do not start from a word's last senses.")] = False,
    estimate: Annotated[bool, typer.Option("--estimate", help="Only tell how long it would take.")] = False,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Train sense models."""
    if targets:
        words = (words or []) + _words_in(targets)
    settings: dict[str, Any] = {
        "top": top,
        "senses": senses,
        "grain": grain,
        "interval": interval,
        "engine": engine,
        "context": context,
        "encoder": encoder,
        "seed": seed,
        "read_all": read_all or None,
        "keep_settings": keep_settings,
        "fresh": fresh,
    }
    with connected(url, key) as service:
        if estimate:
            show(service.corpus(corpus).estimate_training(words or None, **settings), as_json, printing.estimate)
            return
        try:
            models = service.corpus(corpus).train(words or None, **settings)
            result = {"models": models, **models.about}
        except sensescan.JobError as error:
            if error.job["status"] != "succeeded":
                raise
            result = error.job["result"]  # every word was skipped, which is printed like any other outcome
    show(result, as_json, printing.trained)


@commands.command()
def timeline(corpus: Corpus, word: str, as_json: AsJson = False, url: Url = DEFAULT_URL, key: Key = None) -> None:
    """Print a trained word's senses, and their shares with 90% intervals."""
    with connected(url, key) as service:
        show(service.corpus(corpus).timeline(word), as_json, printing.timeline)


@commands.command()
def novelty(
    corpus: Corpus,
    reference: Annotated[str, typer.Option(help="The earlier span, such as 1900..1939 or 2020-01..2020-02.")],
    focus: Annotated[str, typer.Option(help="The later span.")],
    word: Annotated[str | None, typer.Argument(help="By default, all trained words are ranked.")] = None,
    limit: int = 20,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Print how words changed between two spans."""
    with connected(url, key) as service:
        if word:
            word_novelty = service.corpus(corpus).novelty(word, reference, focus)
            show(word_novelty, as_json, lambda item: printing.novelty([item]))
        else:
            ranking = service.corpus(corpus).changes(reference, focus, limit=limit)
            show({"items": ranking, **ranking.about}, as_json, lambda page: printing.novelty(page["items"]))


@commands.command()
def survey(
    corpus: Corpus,
    reference: Annotated[str | None, typer.Option(help="An earlier span, such as 1900..1939, or FIELD:VALUE.")] = None,
    focus: Annotated[str | None, typer.Option(help="A later span, or another FIELD:VALUE.")] = None,
    years: Annotated[str | None, typer.Option(help="Keep the time axis, or two subcorpora, to a span.")] = None,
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
    """Screen every word, and print those whose meaning changed most, and when. Or compare two given sides."""
    if unknown := set(without or ()) - {"name", "phrase", "one_source"}:
        fail(f"There is no mark {unknown.pop()!r}. --without takes name, phrase or one_source.")
    sides = [_conditions([side]) if side and ":" in side else side for side in (reference, focus)]
    settings: dict[str, Any] = {"where": _conditions(where or []), "hold": hold, "min_uses": min_uses, "train": train}
    settings |= {"years": years, "context": context, "seed": seed}
    shown: dict[str, Any] = {"limit": limit, "without": without, "width": _QUOTATION_WIDTH}
    with connected(url, key) as service:
        surveyed = service.corpus(corpus)
        words = surveyed.survey_words(surveyed.survey(*sides, **settings, limit=1).about.id, **shown)
    show(words.about | {"items": words}, as_json, printing.survey)


@commands.command("date")
def date_text(
    text: str,
    corpus: Annotated[str | None, typer.Option(help="By default the only corpus, or the demo.")] = None,
    method: Annotated[str | None, typer.Option(help="scan, svm or ensemble.")] = None,
    force: Annotated[bool, typer.Option(help="Date it even if it is unlike the corpus.")] = False,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Ask when a text was written."""
    options: dict[str, Any] = {"method": method, "force": force}
    with connected(url, key) as service:
        if corpus is None:
            corpora = service.corpora()
            corpus = corpora[0].name if len(corpora) == 1 else "sotu"
        [dated] = service.corpus(corpus).date(text, **options)
    show(dated, as_json, printing.dated)


@commands.command()
def study(
    source: CorpusPath,
    word: str,
    corpus: Annotated[str | None, typer.Option(help="By default, named after the folder.")] = None,
    language: Language = "en",
    senses: Senses = "auto",
    interval: Interval = None,
    context: Context = "auto",
    skip_invalid: SkipInvalid = False,
    insist: Insist = False,
    accept_edition_date: EditionDate = False,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Upload a folder or file, train one word, and print its timeline."""
    name = corpus or _corpus_name(source)
    settings: dict[str, Any] = {"senses": senses, "interval": interval, "context": context}
    with connected(url, key) as service:
        studied, _ = open_or_create(service, name, language)
        report = studied.add(source, skip_invalid=skip_invalid, insist=insist, accept_edition_date=accept_edition_date)
        if not as_json:
            printing.report(report)
        studied.train(word, **settings)
        show(studied.timeline(word), as_json, printing.timeline)


def _words_in(file: Path) -> list[str]:
    """The lines of a file that are not blank."""
    try:
        lines = file.read_text("utf-8-sig").splitlines()
    except UnicodeError:
        fail(f"{file} is not UTF-8 text. Save it so.")
    return [line.strip() for line in lines if line.strip()]


def _corpus_name(source: Path) -> str:
    """A name that the service accepts, after that of a file or a folder."""
    name = re.sub(r"\W+", "-", source.resolve().stem).strip("-_")
    return name[:100] or "corpus"


def _conditions(texts: list[str]) -> dict[str, list[str]]:
    """Each FIELD:VALUE, as a request's body takes them."""
    conditions: dict[str, list[str]] = {}
    for text in texts:
        field, colon, value = text.partition(":")
        if not colon:
            fail(f"{text!r} names no field. Write it as FIELD:VALUE, such as genre:news.")
        conditions.setdefault(field, []).append(value)
    return conditions
