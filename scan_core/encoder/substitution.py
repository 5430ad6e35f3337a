"""Lexical substitution: the words that a checkpoint's own head for masked words would put in a use's place.

With the word in sight it proposes the word's own forms and the synonyms of its commonest sense. With the word masked it
proposes whatever fits the sentence. So one pass is made with an embedding that is partly each (Zhou and others 2019).
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import regex

from scan_core.arrays import Floats, unit
from scan_core.encoder.catalogue import Description
from scan_core.encoder.checkpoint import Checkpoint
from scan_core.encoder.fetching import fetch
from scan_core.encoder.lexicon import Lexicon
from scan_core.encoder.pooling import Pieces, pieces_of, with_marks
from scan_core.encoder.transformer import Transformer
from scan_core.progress import checkpoint
from scan_core.text.passages import Sentence

SUBSTITUTES = 24  # that are kept of a use
_PIECES_A_SIDE = 9  # a short side leaves its room to the other
_IN_SIGHT = 0.6  # the word's part in the embedding at its place. The mask has the rest
_LIKENESS = 4  # what a substitute's logit gains with each unit of its embedding's cosine to the word's
_RARITY = 0.6  # and with the log of its rank by frequency, since *make* and *thing* fit anywhere and tell little
_COMMONEST = 100  # words, which all count as about equally frequent
_KINSHIP = 2  # what it gains if WordNet relates it to a sense of the word
_CANDIDATES = 150  # of a use, among which its substitutes are sought
_ROWS_AT_ONCE = 1024  # of embeddings, since reading them takes three times their memory
_HAN_WORD = regex.compile(r"\p{Han}{2,4}")
_REMEMBERED_PASSES = 2048  # so that training a word again, or asking about overlapping years, costs little


class _Gap(NamedTuple):
    """A word's pieces, and those on each side of it."""

    before: Pieces
    word: Pieces
    after: Pieces


class _Table(NamedTuple):
    """The V whole words of one language among a checkpoint's pieces."""

    lexicon: Lexicon
    embeddings: Floats  # (V, D) less their mean, which moves all logits alike
    biases: Floats  # (V,)
    mean: Floats  # (D,)
    lengths: Floats  # (V,) of `embeddings`


class Substituter:
    """The head for masked words of an encoder's checkpoint. Raises `EncoderMissingError` if that cannot be had."""

    def __init__(self, description: Description, folder: str | None = None) -> None:
        assert description.piece_biases
        self._checkpoint = Checkpoint(fetch(description, folder), description.embeddings)
        self._transformer = Transformer(description.graph("guesses").read_bytes(), self._checkpoint)
        self._biases = self._checkpoint.tensor(description.piece_biases)
        self._mask = self._embedding((self._checkpoint.tokeniser.token_to_id(description.mask),))
        self._guess = lru_cache(_REMEMBERED_PASSES)(self._guessed)
        self._table = lru_cache(2)(self._table_of)

    def substitutes(
        self, uses: Sequence[Sentence], tags: Sequence[str | None], language: str, threads: int = 1
    ) -> list[list[str]]:
        """The lemmas that could stand in each use's place, the best first. They have the use's tag, if it has one."""
        parts = [_parts_of(use) for use in uses]
        part_tags = [tag for tag, own in zip(tags, parts, strict=True) for _ in own]
        found = iter(self._ranked([part for own in parts for part in own], part_tags, language, threads))
        lists = []
        for use, own in zip(uses, parts, strict=True):
            words = []
            for part in own:
                before, after = use.text[use.start : part.start], use.text[part.end : use.end]
                words.append([before + word + after for word in next(found) if word not in before + after])
            lists.append([word for of_rank in zip(*words, strict=False) for word in of_rank][:SUBSTITUTES])
        return lists

    def _ranked(
        self, uses: Sequence[Sentence], tags: Sequence[str | None], language: str, threads: int
    ) -> list[list[str]]:
        if not uses:
            return []
        table = self._table(language)
        gaps = [self._gap(use) for use in uses]
        guesses = []
        with ThreadPoolExecutor(threads) as pool:
            for guess in pool.map(self._guess, gaps):
                checkpoint()
                guesses.append(guess)
        words = unit(np.stack([self._embedding(gap.word) for gap in gaps]) - table.mean)
        cosines = words @ table.embeddings.T / table.lengths
        scores = np.stack(guesses) @ table.embeddings.T + table.biases + _LIKENESS * cosines
        written = [use.text[use.start : use.end] for use in uses]
        for row, word, tag in zip(scores, written, tags, strict=True):
            row[table.lexicon.relatives(word, tag)] += _KINSHIP
        ranked = np.argsort(-scores, axis=1, kind="stable")[:, :_CANDIDATES].tolist()
        return [
            table.lexicon.substitutes(candidates, word, tag)
            for candidates, word, tag in zip(ranked, written, tags, strict=True)
        ]

    def _gap(self, use: Sentence) -> _Gap:
        encoded = self._checkpoint.tokeniser.encode(use.text, add_special_tokens=False)
        pieces = tuple(encoded.ids)
        first, stop = pieces_of(encoded.offsets, use.start, use.end)
        stop = max(stop, first)
        before = min(first, max(_PIECES_A_SIDE, 2 * _PIECES_A_SIDE - (len(pieces) - stop)))
        last = min(stop + 2 * _PIECES_A_SIDE - before, len(pieces))
        return _Gap(pieces[first - before : first], pieces[first:stop], pieces[stop:last])

    def _guessed(self, gap: _Gap) -> Floats:
        """(D,) the head's output at a word's place. All its pieces share that one place."""
        place = 1 + len(gap.before)
        passage = with_marks(self._checkpoint, [*gap.before, self._checkpoint.opening, *gap.after])
        embedded = self._checkpoint.embed(np.array([passage]))
        embedded[0, place] = _IN_SIGHT * self._embedding(gap.word) + (1 - _IN_SIGHT) * self._mask
        return self._transformer.run(embedded, np.array([place]))[0]

    def _embedding(self, pieces: Pieces) -> Floats:
        return self._checkpoint.embed(np.array([pieces]))[0].mean(axis=0) if pieces else self._mask

    def _table_of(self, language: str) -> _Table:
        pieces, spellings = self._checkpoint.whole_words()
        lexicon, kept = Lexicon.among(spellings, language)
        embeddings = np.empty((len(kept), len(self._mask)), np.float32)
        for first in range(0, len(kept), _ROWS_AT_ONCE):
            rows = slice(first, first + _ROWS_AT_ONCE)
            embeddings[rows] = self._checkpoint.embed(pieces[None, kept[rows]])[0]
        mean = embeddings.mean(axis=0)
        embeddings -= mean
        rarities = np.log(_COMMONEST + np.arange(len(kept), dtype=np.float32))  # a vocabulary has common pieces first
        biases = self._biases[pieces[kept]] + _RARITY * rarities
        return _Table(lexicon, embeddings, biases, mean, np.sqrt(np.einsum("vd,vd->v", embeddings, embeddings)))


def _parts_of(use: Sentence) -> list[Sentence]:
    """The parts of a word that are replaced one at a time. A checkpoint has Han characters, but no such words."""
    if not _HAN_WORD.fullmatch(use.text, use.start, use.end):
        return [use]
    return [Sentence(use.text, at, at + 1) for at in range(use.start, use.end)]
