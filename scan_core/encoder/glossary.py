"""WordNet's definitions and relations, which ship with the package so that a sense can be given one anywhere.

The file has a line a synset, in the order of their names. `Definition.line` gives its columns.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple, Self

import numpy as np
import zstandard

from scan_core.arrays import Ints
from scan_core.encoder.catalogue import DATA

FILE = DATA / "definitions.tsv.zst"
_SYNONYMS = 3  # that are read with a definition
_TAGS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}


class Standing(NamedTuple):
    """The place of a synset among the senses of one of its words."""

    rank: int  # from 1, within the part of speech
    uses: int  # in WordNet's tagged texts
    is_name: bool  # the word has a capital there


@dataclass(frozen=True)
class Definition:
    """A synset. Its relations hold the numbers of other lines."""

    synset: str
    synonyms: tuple[str, ...]
    text: str
    standings: tuple[Standing, ...] = ()  # one for each synonym
    broader: tuple[int, ...] = ()
    narrower: tuple[int, ...] = ()  # of an adjective, the similar ones
    opposite: tuple[int, ...] = ()

    @classmethod
    def from_line(cls, line: str) -> Self:
        synset, synonyms, text, standings, *relations = line.rstrip("\n").split("\t")
        triples = (map(int, standing.split(",")) for standing in standings.split())
        ranked = tuple(Standing(rank, uses, bool(is_name)) for rank, uses, is_name in triples)
        lines = (tuple(map(int, relation.split())) for relation in relations)
        return cls(synset, tuple(synonyms.strip("|").split("|")), text, ranked, *lines)

    @property
    def line(self) -> str:
        standings = " ".join(f"{rank},{uses},{is_name:d}" for rank, uses, is_name in self.standings)
        relations = (" ".join(map(str, lines)) for lines in (self.broader, self.narrower, self.opposite))
        return "\t".join([self.synset, f"|{'|'.join(self.synonyms).lower()}|", self.text, standings, *relations]) + "\n"

    @property
    def as_read(self) -> str:
        """What the encoder is given."""
        return f"{', '.join(self.synonyms[:_SYNONYMS])}: {self.text}"

    @property
    def pos(self) -> str:
        """Its universal part of speech."""
        return _tag_of(self.synset)


def definitions_of(words: Iterable[str]) -> list[Definition]:
    """The definitions of some English lemmas or phrases, in any part of speech."""
    return definitions_at(sorted({line for word in words for line in _lines_of(word.lower())}))


def definition_named(synset: str) -> Definition | None:
    lines = range(len(_line_starts()) - 1)
    place = bisect_left(lines, synset, key=lambda line: _line(line).partition("\t")[0])
    [found] = definitions_at([min(place, lines[-1])])
    return found if found.synset == synset else None


def definitions_at(lines: Iterable[int]) -> list[Definition]:
    return [Definition.from_line(_line(line)) for line in lines]


def words_at(lines: Iterable[int]) -> list[str]:
    """The words of some synsets."""
    return [word for line in lines for word in _line(line).split("\t", 2)[1].strip("|").split("|")]


def antonyms_of(words: Iterable[str], pos: str) -> set[str]:
    """The opposites of any sense of some words in one part of speech, unless they are synonyms of another."""
    senses = [sense for sense in definitions_of(words) if sense.pos == pos]
    opposites = [line for sense in senses for line in sense.opposite]
    if pos == "ADJ":
        opposites += [line for head in definitions_at(opposites) for line in head.narrower]
    return set(words_at(opposites)).difference(*(sense.synonyms for sense in senses))


def parts_of_speech(words: Iterable[str]) -> dict[str, Counter[str]]:
    """The senses and tagged uses that many words have in each part of speech. It reads all lines."""
    wanted = set(words)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for line in _glossary().decode().splitlines():
        synset, synonyms, _, standings, _ = line.split("\t", 4)
        for word, standing in zip(synonyms[1:-1].split("|"), standings.split(), strict=True):
            if word in wanted:
                _, uses, is_name = standing.split(",")
                counts[word]["PROPN" if is_name == "1" else _tag_of(synset)] += 1 + int(uses)
    return dict(counts)


def senses_of_all() -> Iterator[tuple[str, int, int]]:
    """Each word of each synset, with the synset's line and the word's tagged uses in that sense."""
    for number, line in enumerate(_glossary().decode().splitlines()):
        _, synonyms, _, standings, _ = line.split("\t", 4)
        for word, standing in zip(synonyms[1:-1].split("|"), standings.split(), strict=True):
            yield word, number, int(standing.split(",")[1])


def _tag_of(synset: str) -> str:
    *_, kind, _ = synset.split(".")  # as in mouse.n.04
    return _TAGS[kind]


@lru_cache(maxsize=4096)
def _lines_of(word: str) -> list[int]:
    places = [match.start() for match in re.finditer(re.escape(f"|{word}|".encode()), _glossary())]
    return (np.searchsorted(_line_starts(), places, side="right") - 1).tolist()


def _line(number: int) -> str:
    starts = _line_starts()
    return _glossary()[starts[number] : starts[number + 1]].decode()


@cache
def _line_starts() -> Ints:
    return np.concatenate([[0], np.flatnonzero(np.frombuffer(_glossary(), np.uint8) == ord("\n")) + 1])


@lru_cache(maxsize=64)
def phrases_with(word: str) -> frozenset[str]:
    """WordNet's words and phrases that hold some letters, in lower case and with spaces for hyphens."""
    glossary = _glossary()
    phrases = set()
    for match in re.finditer(re.escape(word.lower().encode()) + rb"[^|\t\n]*\|", glossary):
        phrases.add(glossary[glossary.rfind(b"|", 0, match.start()) + 1 : match.end() - 1].decode().replace("-", " "))
    return frozenset(phrases)


@cache
def _glossary() -> bytes:
    return zstandard.decompress(FILE.read_bytes())
