"""Dating snippets."""

from collections.abc import Sequence
from typing import Any

import pydantic

from app.api.errors import ConflictError, causes
from app.api.schemas import echoed_id
from app.corpora.service import Corpus
from app.dating.schemas import DatingOptions, Snippet
from app.dating.store import Loaded, load_dater
from scan_core.dating.answers import Answer, Clue, DatingQuery, answer
from scan_core.errors import InputError
from scan_core.periods import Span


def chosen(corpus: Corpus, options: DatingOptions) -> tuple[Loaded, str]:
    """The dater and method that a request gets."""
    loaded = load_dater(corpus)
    if loaded.best is None and options.method not in (None, "scan"):
        raise ConflictError(f"The method {options.method} needs a dater. POST /v1/corpora/{corpus.name}/dater first.")
    corpus.span(options.prior)
    return loaded, options.method or loaded.best or "scan"


def date_snippets(loaded: Loaded, method: str, options: DatingOptions, snippets: Sequence[Any]) -> list[dict[str, Any]]:
    """Each in the shape of `Dated`. They are plain dicts, since checking a model of each would halve the speed."""
    queries, faults = [], {}
    for at, snippet in enumerate(snippets):
        try:
            queries.append(_query(Snippet.model_validate(snippet), options.prior))
        except (pydantic.ValidationError, InputError) as error:
            faults[at] = Answer(
                reason=f"{causes(error.errors())}." if isinstance(error, pydantic.ValidationError) else str(error)
            )
            queries.append(DatingQuery(""))
    variant = "svm_senses" if method == "svm" and not options.character_ngrams else method
    answers = [faults.get(at, found) for at, found in enumerate(answer(loaded.dater, variant, queries))]
    return [
        {
            "id": echoed_id(snippet),
            "method": method,
            "calibrated": loaded.best is not None,
            "year": found.year,
            "lower": found.lower,
            "upper": found.upper,
            "distribution": [{"start": a, "end": b, "probability": p} for a, b, p in found.distribution],
            "evidence": [_evidence(loaded, query.text, clue) for clue in found.clues],
            "abstained": found.reason is not None,
            "reason": found.reason,
        }
        for snippet, query, found in zip(snippets, queries, answers, strict=True)
    ]


def _query(snippet: Snippet, prior: str | None) -> DatingQuery:
    prior = snippet.prior or prior
    return DatingQuery(
        snippet.text, [Span(*pair) for pair in snippet.intervals or ()], Span.parse(prior) if prior else None
    )


def _evidence(loaded: Loaded, text: str, clue: Clue) -> dict[str, Any]:
    fields = {"word": text[clue.start : clue.end], **vars(clue), "sense": None, "label": None, "model": None}
    if clue.sense >= 0:
        word, sense = loaded.dater.senses.word_of(clue.sense)
        own = loaded.words[word]
        fields |= {"sense": own["senses"][sense], "label": own["labels"][sense], "model": own["model"]}
    return fields
