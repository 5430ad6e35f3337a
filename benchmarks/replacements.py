"""Replacements: on known pairs, on terms that merely fell, and in corpora that had no part in tuning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

import numpy as np

from app.processes import demo
from benchmarks import data, encoding, words
from benchmarks.known_replacements import FALLEN, PAIRS, READ_AS_RIGHT
from benchmarks.measure import Table
from scan_core import Document, Index
from scan_core.arrays import Floats
from scan_core.encoder.catalogue import SMALL_ENGLISH
from scan_core.senses.contexts.contract import UseInText
from scan_core.senses.likeness import directions
from scan_core.targets.snippets import Place
from scan_core.terms.change_points import Histories
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.replacement_odds import replacement_odds
from scan_core.terms.replacements import Reader, Replacement, Replacements
from scan_core.text.passages import clipped, sentence_of
from scan_core.text.pipeline import Pipeline

# The fields that the service chooses.
_SOURCES = {"ungdc": "country", "sotu": "author", "acl": "venue", "nyt": "section", "nber": "category"}
# The weights were not fitted on these. The rules of `is_doubtful` were made with the first three in view.
_UNTUNED = {
    "nyt": ["nyt/headlines.jsonl.gz"],
    "nber": ["nber/titles.jsonl.gz"],
    "vis": ["vis/abstracts.jsonl.gz"],
    "dwug_en and dte": [
        "dwug_en/uses.jsonl.gz",
        *(f"dte/task{n}_{part}.jsonl.gz" for n in "12" for part in ("train", "test")),
    ],
}
_HOPEFUL = 0.2  # the rough odds of a fallen term's best candidate, from which the term is asked for


@dataclass(frozen=True)
class _Corpus:
    texts: list[str]
    finder: Replacements

    def unit(self, term: str) -> int | None:
        return self.finder.histories.lexicon.find(term)

    def vectors(self, places: Sequence[Place]) -> Floats:
        uses = [clipped(self.texts[number], start, end, Pipeline()) for number, start, end in places]
        return directions(encoding.encoder(SMALL_ENGLISH).encode(uses, encoding.THREADS).vectors)

    def substitutes(self, places: Sequence[Place]) -> list[list[str]]:
        uses = [sentence_of(*UseInText.of(self.texts[number], *word), Pipeline()) for number, *word in places]
        return encoding.substituter(SMALL_ENGLISH).substitutes(uses, [None] * len(uses), "en", encoding.THREADS)

    def reader(self, with_encoder: bool) -> Reader | None:
        return Reader(self.vectors, self.substitutes) if with_encoder else None

    def successors(self, term: str, with_encoder: bool) -> list[Replacement]:
        unit = self.unit(term)
        return [] if unit is None else self.finder.successors(unit, self.reader(with_encoder))


def _pooled(files: Sequence[str]) -> Iterator[dict[str, Any]]:
    """The texts of some files, each with its date and any source."""
    records = (record for file in files for record in data.records(file) if record["text"].strip())
    for number, record in enumerate(records):
        sources = {field: record.get(field) for field in _SOURCES.values()}
        yield sources | {"id": str(number), "text": record["text"], "date": record.get("date") or record["year"]}


@cache
def _corpus(name: str) -> _Corpus:
    sources = {
        "ungdc": data.ungdc_records,
        "sotu": demo.documents,
        "acl": lambda: data.records("acl/abstracts.jsonl.gz"),
    }
    records = list(_pooled(_UNTUNED[name]) if name in _UNTUNED else sources[name]())
    histories = Histories.of(Lexicon.of(Index.build(map(Document.from_record, records))))
    values = [record.get(_SOURCES.get(name, "")) or "" for record in records]
    codes = np.where(np.array(values) == "", -1, np.unique(values, return_inverse=True)[1])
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


def _sure_pairs(name: str, with_encoder: bool) -> set[str]:
    """The list for a whole corpus, and the sure answers for all fallen terms that have a hopeful candidate."""
    corpus = _corpus(name)
    finder, read = corpus.finder, corpus.reader(with_encoder)
    partners = finder.partners()
    odds = replacement_odds(partners, finder.histories, finder.spellings, finder.synonyms)
    answers = [pair for old in np.unique(partners.olds[odds > _HOPEFUL]) for pair in finder.successors(old, read)]
    named = finder.histories.lexicon.name
    return {f"{named(pair.old)} > {named(pair.new)}" for pair in finder.surest(read) + answers if pair.is_sure}


def sure_pairs() -> Table:
    """How many sure pairs are right. One that has not been read counts as wrong."""
    yield "corpus", "encoder", "sure pairs", "right", "wrong"
    for name, with_encoder in product(_UNTUNED, (True, False)):
        pairs = _sure_pairs(name, with_encoder)
        wrong = sorted(pairs - READ_AS_RIGHT)
        yield name, "yes" if with_encoder else "no", len(pairs), len(pairs) - len(wrong), ", ".join(wrong)


TABLES = [known_pairs, sure_pairs]
