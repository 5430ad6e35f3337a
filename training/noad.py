"""MASC as people labelled it with a desk dictionary's senses, and the synsets that people matched to each."""

import gzip
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scan_core import Document, Index, Snippets, Target, extract_snippets

_POS = ("NOUN", "VERB", "ADJ")
_HELD_OUT = 4  # one word in so many
_LEAST_SHARED = 2  # uses in SemCor that match a synset to a sense
_SHORTEST = 30  # characters of a sentence


@dataclass(frozen=True)
class NoadUse:
    text: str
    start: int
    end: int
    sense: str


def is_held_out(word: str) -> bool:
    return zlib.crc32(word.encode()) % _HELD_OUT == 0


def uses_by_word(data: Path) -> dict[str, list[NoadUse]]:
    uses = defaultdict(list)
    for record in _records(data / "noad/masc.jsonl.gz"):
        for use in record["uses"]:
            if use["pos"] in _POS and use["lemma"].isalpha() and len(record["text"]) >= _SHORTEST:
                uses[use["lemma"]].append(NoadUse(record["text"], use["start"], use["end"], use["sense"]))
    return dict(uses)


class SynsetMap:
    """The synsets of each of the dictionary's senses. `wordnet` is NLTK's reader.

    The authors' map lacks many common ones, such as the firm for *company*. SemCor's uses have both kinds of label, so
    a synset also belongs to the sense that most of its uses there have.
    """

    def __init__(self, data: Path, wordnet: Any) -> None:
        self._keys = {record["sense"]: record["wordnet"] for record in _records(data / "noad/wordnet_map.jsonl.gz")}
        self._wordnet = wordnet
        self._numbers: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for (_, pos, number), senses in _twice_labelled(data).items():
            [(sense, count)] = senses.most_common(1)
            if count >= _LEAST_SHARED and 2 * count > senses.total():
                self._numbers[sense].append((pos, number))

    def synsets(self, word: str, sense: str) -> set[str]:
        keys = self._keys.get(sense, ())
        matched = [lemma for lemma in self._wordnet.lemmas(word) if lemma.key() in keys]
        for pos, number in self._numbers.get(sense, ()):
            matched += self._wordnet.lemmas(word, pos)[number - 1 : number]
        return {lemma.synset().name() for lemma in matched}


def _twice_labelled(data: Path) -> dict[tuple[str, str, int], Counter[str]]:
    """For each lemma, part of speech and WordNet's number of a sense, the dictionary's senses of its uses in SemCor."""

    def placed(file: str) -> Iterator[tuple[tuple[str, int, str], dict[str, Any]]]:
        for record in _records(data / file):
            letters = record["text"].replace(" ", "")  # the two copies space their punctuation differently
            for use in record["uses"]:
                yield (letters, use["start"] - record["text"].count(" ", 0, use["start"]), use["lemma"]), use

    senses = {place: use["sense"] for place, use in placed("noad/semcor.jsonl.gz")}
    counts: dict[tuple[str, str, int], Counter[str]] = defaultdict(Counter)
    for place, use in placed("semcor/sentences.jsonl.gz"):
        if place in senses:
            counts[use["lemma"], use["pos"], use["sense"]][senses[place]] += 1
    return counts


def snippets_of(word: str, uses: Sequence[NoadUse]) -> Snippets:
    """Some uses of a word, each as a document that is numbered by its place."""
    marks = ({"word": word, "start": use.start, "end": use.end} for use in uses)
    records = (
        {"id": f"{number:04}", "text": use.text, "date": 2000, "target": mark}
        for number, (use, mark) in enumerate(zip(uses, marks, strict=True))
    )
    index = Index.build(map(Document.from_record, records))
    return extract_snippets(index, Target.of(word, index))


def _records(file: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)
