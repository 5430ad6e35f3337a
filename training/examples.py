"""The batches that an adapter is trained on.

SemCor lacks most rare senses, and a network that sees it as it is learns to go by the word rather than by its context.
So some words are written as others:

- as a *relative*: a word that has this sense, or the next broader or narrower one, as one of its rarer senses.
  *Factory* becomes *plant*, and *bird* becomes *crane*. This gives examples of senses that SemCor lacks.
- as a *stranger*: any word of the same part of speech, with the label kept. This is how a sense that no dictionary
  has looks to the network.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from scan_core.encoder.checkpoint import Checkpoint
from scan_core.encoder.pooling import Focus, pieces_of, with_marks
from training.sources import Sentence, Sources, Use, Word

STRANGERS = 0.08  # the chance that a word is written as a stranger, where it can be
RELATIVES = 0.4  # and as a relative
WORDNET_SHARE = 0.2  # of all pieces, the part that comes from WordNet's examples
BATCH_PIECES = 450  # a batch is full once it has this many
_LONGEST = 40  # pieces; a longer sentence is cut into equal passages
_RARITY = 0.35  # a sense weighs by its count to the power of minus this
_SINGLE_SENSE_WEIGHT = 0.5  # a factor on that, for a word that has one sense
_STRANGER_WEIGHT = 0.5  # of a use that is written as a stranger
_RELATIVE_WEIGHT = 0.7  # and as a relative
_LEAST_LUCK = 0.5  # a sentence's richness is multiplied by a random number from this to 1
_SYNONYM_ODDS = 3  # against a broader or narrower sense
_SENTENCE_COST = 25  # characters' worth of work that every sentence takes, whatever its length

Inflection = tuple[str, str]  # a part of speech and an ending


@dataclass(frozen=True)
class Example:
    focus: Focus
    word: Word  # as it is written, so its senses are the wrong answers
    synset: str
    weight: float


@dataclass(frozen=True)
class _Written:
    """A use as it is written for training, perhaps as another word."""

    form: str
    word: Word
    synset: str
    weight: float


class Examples:
    """The maker of batches. It has its own seed, so the same sources give the same batches."""

    def __init__(self, sources: Sources, checkpoint: Checkpoint) -> None:
        self.sources = sources
        self.checkpoint = checkpoint
        self.rng = random.Random(0)
        self.counts = Counter((use.word, use.synset) for sentence in sources.semcor for use in sentence.uses)
        self.forms: dict[Inflection, dict[Word, str]] = defaultdict(dict)
        for sentence in sources.semcor:
            for use in sentence.uses:
                form = sentence.text[use.start : use.end]
                if form.islower() and (inflection := _inflection(form, use.word)):
                    self.forms[inflection][use.word] = form
        self.words_with: dict[str, list[Word]] = defaultdict(list)  # the words that have a synset as a rarer sense
        for word, synsets in sources.senses.items():
            for synset in synsets[1:]:
                self.words_with[synset].append(word)

    def batches(self, pieces: int) -> list[list[Example]]:
        """Shuffled batches with about this many pieces in all."""
        passages = [
            *self._richest(self.sources.semcor, pieces * (1 - WORDNET_SHARE)),
            *self._richest(self.sources.examples, pieces * WORDNET_SHARE),
        ]
        self.rng.shuffle(passages)
        batches: list[list[Example]] = []
        size = BATCH_PIECES
        for passage in passages:
            if size >= BATCH_PIECES:
                batches.append([])
                size = 0
            batches[-1] += passage
            size += len(passage[0].focus.pieces)
        return batches

    def _richest(self, sentences: list[Sentence], pieces: float) -> Iterator[list[Example]]:
        """Passages, mostly from the sentences with the most weight for their length. The richer half may come again."""
        labelled = [sentence for sentence in sentences if sentence.uses]
        while True:
            for sentence in sorted(labelled, key=self._richness, reverse=True)[: len(labelled) // 2]:
                for passage in self._passages(sentence):
                    yield passage
                    pieces -= len(passage[0].focus.pieces)
                    if pieces <= 0:
                        return

    def _richness(self, sentence: Sentence) -> float:
        """The weight of a sentence's uses for the work that it takes, with some luck."""
        weight = sum(map(self._weight, sentence.uses))
        return self.rng.uniform(_LEAST_LUCK, 1) * weight / (len(sentence.text) + _SENTENCE_COST)

    def _weight(self, use: Use) -> float:
        rarity = max(self.counts[use.word, use.synset], 1) ** -_RARITY
        return rarity if len(self.sources.senses[use.word]) > 1 else rarity * _SINGLE_SENSE_WEIGHT

    def _passages(self, sentence: Sentence) -> list[list[Example]]:
        """The examples in a sentence with some words rewritten, grouped by passage."""
        text, written_at = self._rewritten(sentence)
        encoded = self.checkpoint.tokeniser.encode(text, add_special_tokens=False)
        passage_count = math.ceil(len(encoded) / _LONGEST)
        size = math.ceil(len(encoded) / passage_count)
        passages = defaultdict(list)
        for start, written in written_at:
            first, stop = pieces_of(encoded.offsets, start, start + len(written.form))
            cut = first // size * size
            if first < stop <= cut + size:  # a word that a cut divides is left out
                pieces = with_marks(self.checkpoint, encoded.ids[cut : cut + size])
                focus = Focus(pieces, first - cut + 1, stop - cut + 1)
                passages[cut].append(Example(focus, written.word, written.synset, written.weight))
        return list(passages.values())

    def _rewritten(self, sentence: Sentence) -> tuple[str, list[tuple[int, _Written]]]:
        """A sentence's text with some words rewritten, and each use with its start in that text."""
        text = ""
        copied_up_to = 0
        written_at = []
        for use in sorted(sentence.uses, key=lambda use: use.start):
            if use.start < copied_up_to:  # it overlaps the use before it
                continue
            written = self._written(sentence.text[use.start : use.end], use)
            text += sentence.text[copied_up_to : use.start]
            written_at.append((len(text), written))
            text += written.form
            copied_up_to = use.end
        return text + sentence.text[copied_up_to:], written_at

    def _written(self, form: str, use: Use) -> _Written:
        """A use as training sees it: by lot as a stranger, as a relative, or as it is."""
        inflection = _inflection(form, use.word)
        lot = self.rng.random()
        forms = self.forms[inflection] if inflection else {}
        if forms and lot < STRANGERS and use.word.pos != "r":  # never for an adverb
            stranger = self.rng.choice(list(forms))
            return _Written(forms[stranger], stranger, use.synset, _STRANGER_WEIGHT)
        if lot < STRANGERS + RELATIVES:
            relatives = [
                (word, synset)
                for synset in self.sources.relatives[use.synset]
                for word in self.words_with.get(synset, ())
                if word != use.word and word in forms
            ]
            if relatives:
                odds = [_SYNONYM_ODDS if synset == use.synset else 1 for _, synset in relatives]
                [(word, synset)] = self.rng.choices(relatives, odds)
                return _Written(forms[word], word, synset, _RELATIVE_WEIGHT)
        return _Written(form, use.word, use.synset, self._weight(use))


def _inflection(form: str, word: Word) -> Inflection | None:
    """How a form inflects its word. None for a phrase, and for an irregular form."""
    if "_" in word.lemma:
        return None
    if form.lower() == word.lemma:
        return word.pos, ""
    for ending in ("ing", "ed", "s"):
        if form.lower().endswith(ending):
            return word.pos, ending
    return None
