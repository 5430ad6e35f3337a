"""WordNet's definitions, which ship with the package so that a sense can be given one anywhere.

The file has a line a synset: its name, its words between bars, and its definition, with tabs between the three.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

import zstandard

from scan_core.encoder.catalogue import DATA

FILE = DATA / "definitions.tsv.zst"
_SYNONYMS = 3  # that are read with a definition


@dataclass(frozen=True)
class Definition:
    synset: str
    synonyms: tuple[str, ...]
    text: str

    @property
    def as_read(self) -> str:
        """What the encoder is given."""
        return f"{', '.join(self.synonyms[:_SYNONYMS])}: {self.text}"

    @property
    def line(self) -> str:
        return f"{self.synset}\t|{'|'.join(self.synonyms).lower()}|\t{self.text}\n"


def definitions_of(words: Iterable[str]) -> list[Definition]:
    """The definitions of some English lemmas or phrases, in any part of speech."""
    glossary = _glossary()
    by_synset = {}
    for word in words:
        for match in re.finditer(re.escape(f"|{word.lower()}|".encode()), glossary):
            line_start = glossary.rfind(b"\n", 0, match.start()) + 1
            line_end = glossary.find(b"\n", match.end())
            synset, synonyms, text = glossary[line_start:line_end].decode().split("\t")
            by_synset[synset] = Definition(synset, tuple(synonyms.strip("|").split("|")), text)
    return [by_synset[synset] for synset in sorted(by_synset)]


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
