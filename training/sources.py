"""Sense-labelled sentences, from SemCor and from WordNet's examples."""

import gzip
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from training.glossary import definition_of

LEAST_USES = 3  # in SemCor. Rarer words would cost a vector for each of their senses, and teach little.


class Word(NamedTuple):
    lemma: str
    pos: str  # WordNet's letter for its part of speech


@dataclass(frozen=True)
class Use:
    word: Word
    start: int
    end: int
    synset: str


@dataclass(frozen=True)
class Sentence:
    text: str
    uses: tuple[Use, ...]


@dataclass(frozen=True)
class Sources:
    semcor: list[Sentence]
    examples: list[Sentence]  # WordNet's, for words with several senses
    senses: dict[Word, list[str]]  # the synsets of each word
    definitions: dict[str, str]  # of each of those synsets, as the encoder reads them
    relatives: dict[str, list[str]]  # of each synset: itself, its hypernyms and its hyponyms
    fields: dict[str, str]  # WordNet's broad class of each synset, such as that of animals

    def rivals(self, word: Word, synset: str) -> list[str]:
        """A word's senses in other broad classes than this one's. The distinctions within one are mostly too fine."""
        return [other for other in self.senses[word] if self.fields[other] != self.fields[synset]]


def read_sources(semcor: Path, wordnet: Any) -> Sources:
    """Both sources, cut down to the words that SemCor has `LEAST_USES` times. `wordnet` is NLTK's reader."""

    @cache
    def synsets_of(word: Word) -> list[Any]:
        return list(dict.fromkeys(lemma.synset() for lemma in wordnet.lemmas(word.lemma, word.pos)))

    with gzip.open(semcor, "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    counts = Counter(Word(use["lemma"], use["pos"]) for record in records for use in record["uses"])
    words = {word: synsets_of(word) for word, count in counts.items() if count >= LEAST_USES and synsets_of(word)}

    def uses_in(record: dict[str, Any]) -> Iterator[Use]:
        for use in record["uses"]:
            word = Word(use["lemma"], use["pos"])
            if 1 <= use["sense"] <= len(words.get(word, ())):
                yield Use(word, use["start"], use["end"], words[word][use["sense"] - 1].name())

    synsets = {synset.name(): synset for senses in words.values() for synset in senses}
    return Sources(
        semcor=[Sentence(record["text"], tuple(uses_in(record))) for record in records],
        examples=[sentence for word, senses in words.items() for sentence in _examples(word, senses)],
        senses={word: [synset.name() for synset in senses] for word, senses in words.items()},
        definitions={name: definition_of(synset).as_read for name, synset in synsets.items()},
        relatives={name: _relatives(synset) for name, synset in synsets.items()},
        fields={name: synset.lexname() for name, synset in synsets.items()},
    )


def _relatives(synset: Any) -> list[str]:
    neighbours = sorted(synset.hypernyms() + synset.hyponyms())
    return [relative.name() for relative in (synset, *neighbours)]


def _examples(word: Word, synsets: list[Any]) -> Iterator[Sentence]:
    """WordNet's examples that hold a regular form of a word, if the word has several senses."""
    if len(synsets) == 1:
        return
    stem = re.escape(word.lemma.replace("_", " "))
    inflected = re.compile(rf"\b{stem}(?:s|es|d|ed|ing)?\b", re.IGNORECASE)
    for synset in synsets:
        for example in synset.examples():
            if match := inflected.search(example):
                yield Sentence(example, (Use(word, match.start(), match.end(), synset.name()),))
