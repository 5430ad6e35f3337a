"""Sentences whose words have a part of speech and a lemma, from treebanks and from sense-labelled text."""

import gzip
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

import regex

from scan_core.text.evening import EncoderPassage, evened_passage
from scan_core.text.pipeline import Pipeline

_WORDNET_TAGS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}
_CONTENT_TAGS = {*_WORDNET_TAGS, *_WORDNET_TAGS.values()}
# These corpora call them verbs wherever they stand.
_AUXILIARIES = {"be", "have", "do", "will", "would", "can", "could", "may", "might", "shall", "should", "must"}

# How many words are taken of each treebank's splits. The others, and the rest of `en_ewt`, are left for benchmarks.
_ENGLISH_WORDS = {"small": 130_000, "large": 30_000}
_MULTILINGUAL_WORDS = {
    "de_gsd": 22_000,
    "es_gsd": 16_000,
    "fr_gsd": 24_000,
    "no_bokmaal": 18_000,
    "ru_taiga": 26_000,
}
_ENGLISH_AMONG_THEM = 6000
_ELEXIS_LANGUAGES = ("bg", "da", "et", "hu", "it", "nl", "pt", "sl")
_ELEXIS_WORDS = 1000  # of each of those
_SENTENCES_A_READING = 8  # of a form that belongs to two lemmas
_LONGEST = 190  # characters. A longer sentence takes several passes
_HEADLINES = 0.08  # of the sentences, the part that comes again in Title Case or in capitals


class TaggedWord(NamedTuple):
    start: int
    end: int
    tag: str  # a universal part of speech
    lemma: str


@dataclass(frozen=True)
class Tagged:
    """A sentence, of which some words or all are tagged."""

    text: str
    words: tuple[TaggedWord, ...]
    language: str

    @cached_property
    def passage(self) -> EncoderPassage:
        """What the encoder is given."""
        return evened_passage(
            self.text, [(word.start, word.end) for word in self.words], Pipeline(language=self.language)
        )

    def form(self, word: TaggedWord) -> str:
        return self.text[word.start : word.end].lower()

    def is_inflected(self, word: TaggedWord) -> bool:
        return self.form(word) != word.lemma.lower()


def english_sentences(data: Path, size: str) -> list[Tagged]:
    """What an English head is trained on. `data` is the folder that `training/__init__.py` describes."""
    labelled = ("semcor/sentences.jsonl.gz", "noad/masc.jsonl.gz", "oewn/uses.jsonl.gz")
    shared_forms = _with_shared_forms([sentence for name in labelled for sentence in content_words(data / name)])
    tagged = sample(treebank(data / "ud/en_ewt.jsonl.gz", "train"), _ENGLISH_WORDS[size])
    return _with_headlines(tagged + [_without_capitals(sentence) for sentence in shared_forms])


def multilingual_sentences(data: Path) -> list[Tagged]:
    """What a head for other languages is trained on."""
    sentences = sample(treebank(data / "ud/en_ewt.jsonl.gz", "train"), _ENGLISH_AMONG_THEM)
    for name, words in _MULTILINGUAL_WORDS.items():
        sentences += sample(treebank(data / f"ud/{name}.jsonl.gz"), words)
    for language in _ELEXIS_LANGUAGES:
        sentences += sample(content_words(data / "elexis/sentences.jsonl.gz", language), _ELEXIS_WORDS)
    return _with_headlines(sentences)


def treebank(file: Path, *splits: str) -> list[Tagged]:
    """The sentences of some splits of a treebank, by default of all."""
    language = file.name.partition("_")[0].replace("no", "nb")
    return [aligned(record, language) for record in _records(file) if not splits or record["split"] in splits]


def aligned(record: dict[str, Any], language: str) -> Tagged:
    """A treebank's sentence with its words found in its text.

    A contraction whose words are not written out, such as *zum*, counts as the first of them.
    """
    forms = list(record["forms"])
    for first, stop, surface in record.get("multiword") or ():
        if "".join(forms[first:stop]) != surface:
            forms[first:stop] = [surface] + [""] * (stop - first - 1)
    words = []
    end = 0
    for form, tag, lemma in zip(forms, record["upos"], record["lemmas"], strict=True):
        if form and (start := record["text"].find(form, end)) >= 0:
            end = start + len(form)
            words.append(TaggedWord(start, end, tag, lemma))
    return Tagged(record["text"], tuple(words), language)


def content_words(file: Path, language: str = "en") -> list[Tagged]:
    """The sentences of a sense-labelled corpus, with the labelled words that are no part of a phrase."""
    sentences = []
    for record in _records(file):
        if record.get("language", "en") == language:
            words = tuple(
                TaggedWord(use["start"], use["end"], _WORDNET_TAGS.get(use["pos"], use["pos"]), use["lemma"])
                for use in record.get("uses", [record])
                if use["lemma"].isalpha() and use["lemma"] not in _AUXILIARIES and use["pos"] in _CONTENT_TAGS
            )
            sentences.append(Tagged(record["text"], words, language))
    return [sentence for sentence in sentences if sentence.words]


def as_headline(sentence: Tagged, shortest: int = 4) -> Tagged:
    """The sentence with a capital on each word of `shortest` letters or more."""
    initials = rf"(?<![\w'’])\p{{Ll}}(?=\w{{{shortest - 1}}})"
    return replace(sentence, text=regex.sub(initials, lambda letter: letter[0].upper()[0], sentence.text))


def in_capitals(sentence: Tagged) -> Tagged:
    return replace(sentence, text="".join(letter.upper()[0] for letter in sentence.text))


def _without_capitals(sentence: Tagged) -> Tagged:
    """Sense-labelled corpora tag the parts of a name as common words, so their words with a capital are left out."""
    return replace(sentence, words=tuple(word for word in sentence.words if not sentence.text[word.start].isupper()))


def _with_headlines(sentences: list[Tagged]) -> list[Tagged]:
    rng = random.Random(0)
    styles = as_headline, partial(as_headline, shortest=1), in_capitals
    again = rng.sample(sentences, round(_HEADLINES * len(sentences)))
    return sentences + [rng.choice(styles)(sentence) for sentence in again]


def sample(sentences: list[Tagged], words: int) -> list[Tagged]:
    """Random sentences with about this many tagged words in all."""
    chosen = []
    for sentence in random.Random(0).sample(sentences, len(sentences)):
        if words > 0 and len(sentence.text) <= _LONGEST:
            chosen.append(sentence)
            words -= len(sentence.words)
    return chosen


def _with_shared_forms(sentences: list[Tagged]) -> list[Tagged]:
    """Some sentences for each reading of a form that is both a word and an inflection of another, such as *saw*.

    A treebank has too few of the rarer readings. Regular participles are left out, since their tag tells their lemma.
    """
    readings: dict[str, dict[tuple[str, bool], list[Tagged]]] = defaultdict(lambda: defaultdict(list))
    for sentence in sample(sentences, sum(len(sentence.words) for sentence in sentences)):
        for word in sentence.words:
            if not sentence.form(word).endswith(("ing", "ed")):
                readings[sentence.form(word)][word.tag, sentence.is_inflected(word)].append(sentence)
    shared = [found for found in readings.values() if len({inflected for _, inflected in found}) > 1]
    chosen = (sentence for found in shared for alike in found.values() for sentence in alike[:_SENTENCES_A_READING])
    return list(dict.fromkeys(chosen))


def _records(file: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)
