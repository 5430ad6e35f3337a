"""Replacements, on known pairs and on terms that merely fell."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from sklearn.linear_model import LogisticRegression

from app import demo
from benchmarks import data, encoding
from benchmarks.known_replacements import FALLEN, PAIRS, SEEN
from benchmarks.measure import Table
from benchmarks.words import chosen_halves, halves
from scan_core import Document, Index
from scan_core.arrays import Floats
from scan_core.corpus.snippets import Place
from scan_core.encoder.catalogue import SMALL_ENGLISH
from scan_core.senses.likeness import directions
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.replacements import SURE, WEIGHTS, Replacement, Replacements
from scan_core.terms.steps import Movements
from scan_core.text.passages import clipped

_SOURCES = {"ungdc": "country", "sotu": "author", "acl": "venue"}  # the fields that the service chooses


@dataclass(frozen=True)
class _Corpus:
    texts: list[str]
    finder: Replacements

    def unit(self, term: str) -> int | None:
        return self.finder.movements.lexicon.find(term)

    def read(self, places: Sequence[Place]) -> Floats:
        uses = [clipped(self.texts[number], start, end) for number, start, end in places]
        return directions(encoding.meanings(SMALL_ENGLISH).encoder.encode(uses, encoding.THREADS))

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
    movements = Movements.of(Lexicon.of(Index.build(map(Document.from_record, records))))
    codes = np.unique([str(record[_SOURCES[name]]) for record in records], return_inverse=True)[1]
    return _Corpus([record["text"] for record in records], Replacements.of(movements, codes))


def known_pairs() -> Table:
    """`stated` counts the findings that are sure enough for a search's heading."""
    yield (
        "half",
        "encoder",
        "pairs in the top five",
        "first",
        "stated, right",
        "fallen, no finding",
        "fallen, stated",
        "missed",
    )
    for half, olds in chosen_halves(PAIRS).items():
        fallen = halves(FALLEN)[half]
        for with_encoder in (True, False):
            missed, first, stated, right = [], 0, 0, 0
            for old in olds:
                corpus = _corpus(PAIRS[old][0])
                found = corpus.successors(old, with_encoder)[:5]
                hits = [pair.new in map(corpus.unit, PAIRS[old][1]) for pair in found]
                missed += [old] * (not any(hits))
                first += any(hits[:1])
                stated += any(pair.is_sure for pair in found[:1])
                right += any(hits[:1]) and found[0].is_sure
            best = [
                max((pair.score for pair in _corpus(FALLEN[term]).successors(term, with_encoder)), default=0)
                for term in fallen
            ]
            silent, sure = best.count(0), sum(score >= SURE for score in best)
            figures = (
                f"{len(olds) - len(missed)} of {len(olds)}",
                first,
                f"{stated}, {right}",
                f"{silent} of {len(fallen)}",
                sure,
            )
            yield half, "yes" if with_encoder else "no", *figures, ", ".join(missed)


def weights() -> Table:
    """A logistic regression over the shortlists of the tuning half. `scan_core.terms.replacements` has them rounded."""
    known = {old: PAIRS[old] for old in halves(PAIRS)["tuning"]} | SEEN
    known |= {term: (FALLEN[term], []) for term in halves(FALLEN)["tuning"]}
    tables, labels = [], []
    for old, (name, answers) in known.items():
        corpus = _corpus(name)
        shortlist = corpus.finder.shortlisted_successors(corpus.unit(old))
        if len(shortlist.olds):
            measures = corpus.finder.evidence(corpus.finder.examined(shortlist, corpus.read))[0]
            tables.append(np.column_stack([measures[measure] for measure in WEIGHTS]))
            labels += [new in map(corpus.unit, answers) for new in shortlist.news]
    table = np.concatenate(tables)
    model = LogisticRegression(C=0.5).fit(table / table.std(axis=0), labels)
    yield *WEIGHTS, "bias"
    yield *(model.coef_[0] / table.std(axis=0)), model.intercept_[0]


TABLES = [known_pairs, weights]
