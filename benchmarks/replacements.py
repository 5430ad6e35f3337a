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
from scan_core.corpus.snippets import Place
from scan_core.encoder.catalogue import SMALL_ENGLISH
from scan_core.senses.likeness import directions
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.replacements import Replacement, Replacements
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
    """A sure finding is one that a search would give a heading."""
    yield "half", "encoder", "pairs in the top five", "first", "sure: right, wrong", "fallen: silent, sure", "missed"
    for half, with_encoder in product(words.HALVES, (True, False)):
        pairs, missed, firsts = PAIRS[half], [], []
        for old, (name, answers) in pairs.items():
            found = _corpus(name).successors(old, with_encoder)[:5]
            hits = [pair.new in map(_corpus(name).unit, answers) for pair in found]
            missed += [] if any(hits) else [old]
            firsts += [(hits[0], found[0].is_sure)] if found else []
        fallen = [_corpus(name).successors(term, with_encoder) for term, name in FALLEN[half].items()]
        yield (
            half,
            "yes" if with_encoder else "no",
            f"{len(pairs) - len(missed)} of {len(pairs)}",
            sum(is_right for is_right, _ in firsts),
            f"{firsts.count((True, True))}, {firsts.count((False, True))}",
            f"{fallen.count([])} of {len(fallen)}, {sum(found[0].is_sure for found in fallen if found)}",
            ", ".join(missed),
        )


TABLES = [known_pairs]
