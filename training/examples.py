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
from scan_core.encoder.pooling import Focus
from training.sources import Sentence, Sources, Use, Word

STRANGERS, RELATIVES = 0.08, 0.4  # the chances that a word is rewritten, where it can be
WORDNET_SHARE = 0.2  # of all pieces, the part that comes from WordNet's examples
BATCH_PIECES = 450
_LONGEST = 40  # pieces; a longer sentence is cut into equal passages
_RARITY = 0.35  # a sense weighs by its count to the power of minus this
_SINGLE_SENSE_WEIGHT, _STRANGER_WEIGHT, _RELATIVE_WEIGHT = 0.5, 0.5, 0.7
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
    form: str
    word: Word
    synset: str
    weight: float


class Examples:
    def __init__(self, sources: Sources, checkpoint: Checkpoint) -> None:
        self.sources, self.checkpoint, self.rng = sources, checkpoint, random.Random(0)
        self.counts = Counter((use.word, use.synset) for sentence in sources.semcor for use in sentence.uses)
        self.forms: dict[Inflection, dict[Word, str]] = defaultdict(dict)
        for sentence in sources.semcor:
            for use in sentence.uses:
                form = sentence.text[use.start : use.end]
                if form.islower() and (inflection := _inflection(form, use.word)):
                    self.forms[inflection][use.word] = form
        self.words_with: dict[str, list[Word]] = defaultdict(list)  # a synset, as other than their first sense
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
        weight = sum(map(self._weight, sentence.uses))
        return self.rng.uniform(0.5, 1) * weight / (len(sentence.text) + _SENTENCE_COST)

    def _weight(self, use: Use) -> float:
        rarity = max(self.counts[use.word, use.synset], 1) ** -_RARITY
        return rarity if len(self.sources.senses[use.word]) > 1 else rarity * _SINGLE_SENSE_WEIGHT

    def _passages(self, sentence: Sentence) -> list[list[Example]]:
        """The examples in a sentence with some words rewritten, grouped by passage."""
        text, copied, placed = "", 0, []
        for use in sorted(sentence.uses, key=lambda use: use.start):
            if use.start >= copied:
                written = self._written(sentence.text[use.start : use.end], use)
                text += sentence.text[copied : use.start]
                placed.append((len(text), written))
                text += written.form
                copied = use.end
        encoded = self.checkpoint.tokeniser.encode(text + sentence.text[copied:], add_special_tokens=False)
        ids, offsets = encoded.ids, encoded.offsets
        size = math.ceil(len(ids) / math.ceil(len(ids) / _LONGEST))
        passages = defaultdict(list)
        for start, written in placed:
            first = sum(end <= start for _, end in offsets)
            stop = sum(begin < start + len(written.form) for begin, _ in offsets)
            opening = first // size * size
            if first < stop <= opening + size:
                pieces = (self.checkpoint.opening, *ids[opening : opening + size], self.checkpoint.closing)
                focus = Focus(pieces, first - opening + 1, stop - opening + 1)
                passages[opening].append(Example(focus, written.word, written.synset, written.weight))
        return list(passages.values())

    def _written(self, form: str, use: Use) -> _Written:
        inflection, lot = _inflection(form, use.word), self.rng.random()
        forms = self.forms[inflection] if inflection else {}
        if forms and lot < STRANGERS and use.word[1] != "r":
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
    """None for a phrase, and for an irregular form."""
    lemma, pos = word
    if "_" in lemma:
        return None
    if form.lower() == lemma:
        return pos, ""
    return next(((pos, ending) for ending in ("ing", "ed", "s") if form.lower().endswith(ending)), None)
