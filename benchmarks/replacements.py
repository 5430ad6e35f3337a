"""Replacements, on known pairs and on terms that merely fell."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from app.processes import demo
from benchmarks import data, encoding, words
from benchmarks.known_replacements import FALLEN, PAIRS
from benchmarks.measure import Table
from scan_core import Document, Index
from scan_core.arrays import Floats
from scan_core.encoder.catalogue import SMALL_ENGLISH
from scan_core.senses.likeness import directions
from scan_core.targets.snippets import Place
from scan_core.terms.change_points import Histories
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.replacements import Replacement, Replacements
from scan_core.text.passages import clipped
from scan_core.text.pipeline import Pipeline

_SOURCES = {"ungdc": "country", "sotu": "author", "acl": "venue"}  # the fields that the service chooses


@dataclass(frozen=True)
class _Corpus:
    texts: list[str]
    finder: Replacements

    def unit(self, term: str) -> int | None:
        return self.finder.histories.lexicon.find(term)

    def read(self, places: Sequence[Place]) -> Floats:
        uses = [clipped(self.texts[number], start, end, Pipeline()) for number, start, end in places]
        return directions(encoding.encoder(SMALL_ENGLISH).encode(uses, encoding.THREADS).vectors)

    def successors(self, term: str, with_encoder: bool) -> list[Replacement]:
        unit = self.unit(term)
        return [] if unit is None else self.finder.successors(unit, self.read if with_encoder else None)


@cache
def _corpus(name: str) -> _Corpus:
    sources = {
        "ungdc": data.ungdc_records,
        "sotu": demo.documents,
        "acl": lambda: data.records("acl/abstracts.jsonl.gz"),
    }
    records = list(sources[name]())
    histories = Histories.of(Lexicon.of(Index.build(map(Document.from_record, records))))
    _, codes = np.unique([str(record[_SOURCES[name]]) for record in records], return_inverse=True)
    return _Corpus([record["text"] for record in records], Replacements.of(histories, codes))


@dataclass(frozen=True)
class _Outcome:
    """Where a term's known successor is listed."""

    is_in_top_five: bool = False
    is_first: bool = False
    is_sure: bool = False  # of the first finding, right or wrong


def _outcome(name: str, old: str, answers: Sequence[str], with_encoder: bool) -> _Outcome:
    corpus = _corpus(name)
    successors = corpus.successors(old, with_encoder)[:5]
    if not successors:
        return _Outcome()
    right_units = [corpus.unit(answer) for answer in answers]
    is_right = [pair.new in right_units for pair in successors]
    return _Outcome(any(is_right), is_right[0], successors[0].is_sure)


def known_pairs() -> Table:
    """How many known successors are found, and how many terms that merely fell get none.

    A sure finding is one that a search would give a heading.
    """
    yield "half", "encoder", "pairs in the top five", "first", "sure: right, wrong", "fallen: silent, sure", "missed"
    for half, with_encoder in product(words.HALVES, (True, False)):
        outcomes = {old: _outcome(name, old, answers, with_encoder) for old, (name, answers) in PAIRS[half].items()}
        missed = [old for old, outcome in outcomes.items() if not outcome.is_in_top_five]
        sure = [outcome for outcome in outcomes.values() if outcome.is_sure]
        sure_and_right = sum(outcome.is_first for outcome in sure)
        fallen = [_corpus(name).successors(term, with_encoder) for term, name in FALLEN[half].items()]
        fallen_but_sure = sum(successors[0].is_sure for successors in fallen if successors)
        yield (
            half,
            "yes" if with_encoder else "no",
            f"{len(outcomes) - len(missed)} of {len(outcomes)}",
            sum(outcome.is_first for outcome in outcomes.values()),
            f"{sure_and_right}, {len(sure) - sure_and_right}",
            f"{fallen.count([])} of {len(fallen)}, {fallen_but_sure}",
            ", ".join(missed),
        )


TABLES = [known_pairs]
