"""Dating snippets."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import pydantic

from app.api.errors import causes
from app.api.periods import TimeSpan, span_fields
from app.api.schemas import echoed_id
from app.corpora.corpus import Corpus
from app.dating.schemas import DatingOptions, Snippet
from app.dating.store import LoadedDater, load_dater
from app.dating.training import not_yet
from scan_core.dating.answers import Answer, DatingQuery, answer, year_and_label
from scan_core.dating.passages import Clue
from scan_core.errors import InputError
from scan_core.spans import Span


def dater_for(corpus: Corpus, options: DatingOptions) -> tuple[LoadedDater, str]:
    """The dater and method that a request gets. If they are not trained, that begins, and the request is refused."""
    corpus.span(options.prior)
    loaded = load_dater(corpus)
    if loaded is None or (options.method or loaded.best) not in loaded.dater.blends:
        raise not_yet(corpus, options.method)
    return loaded, options.method or loaded.best


def date_snippets(
    loaded: LoadedDater, method: str, options: DatingOptions, snippets: Sequence[Any]
) -> list[dict[str, Any]]:
    """An answer in the shape of `Dated` for each unchecked snippet. A malformed one abstains.

    They are plain dicts, since checking a model of each would halve the speed.
    """
    queries = []
    faults = {}
    for at, snippet in enumerate(snippets):
        try:
            queries.append(_query(Snippet.model_validate(snippet), options.prior))
        except (pydantic.ValidationError, InputError) as error:
            faults[at] = Answer(reason=_message(error))
            queries.append(DatingQuery(""))
    variant = "svm_senses" if method == "svm" and not options.character_ngrams else method
    answers = answer(loaded.dater, variant, queries, options.force)
    return [
        {"id": echoed_id(snippet), "method": method} | _fields(loaded, queries[at].text, faults.get(at, answers[at]))
        for at, snippet in enumerate(snippets)
    ]


def _query(snippet: Snippet, default_prior: str | None) -> DatingQuery:
    prior = snippet.prior or default_prior
    intervals = [Span(*pair) for pair in snippet.intervals or ()]
    return DatingQuery(snippet.text, intervals, Span.parse(prior) if prior else None)


def _message(error: Exception) -> str:
    return f"{causes(error.errors())}." if isinstance(error, pydantic.ValidationError) else str(error)


def _fields(loaded: LoadedDater, text: str, dated: Answer) -> dict[str, Any]:
    """The fields of `Dated` that tell of the date."""
    return {
        "calibrated": True,
        **dated.fields,
        "earlier": dated.earlier,
        "later": dated.later,
        "warnings": dated.warnings,
        "distribution": [_time_span(span) | {"probability": probability} for span, probability in dated.distribution],
        "evidence": [_evidence(loaded, text, clue) for clue in dated.clues],
        "abstained": dated.reason is not None,
        "sections": [{"start": start, "end": end, **section.fields} for start, end, section in dated.sections],
    }


@lru_cache(maxsize=4096)
def _time_span(span: Span) -> dict[str, Any]:
    return TimeSpan(**span_fields(span)).model_dump()


def _evidence(loaded: LoadedDater, text: str, clue: Clue) -> dict[str, Any]:
    """A clue in the shape of `Evidence`."""
    fields = {"word": text[clue.start : clue.end], **clue._asdict(), "sense": None, "label": None, "model": None}
    fields["year"], fields["date"] = year_and_label(clue.date)
    if loaded.dater.senses and clue.sense >= 0:
        place, sense = loaded.dater.senses.word_of(clue.sense)
        word = loaded.words[place]
        fields |= {"sense": word["senses"][sense], "label": word["labels"][sense], "model": word["model"]}
    return fields
