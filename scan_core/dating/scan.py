"""The paper's dating rule (Frermann and Lapata 2016, Equation 10), over many words' models at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, bounds_of, kernel, normalise
from scan_core.dating.texts import Texts
from scan_core.periods import Periods
from scan_core.senses.engines.shares import fit_walks, softmax
from scan_core.senses.engines.smoothing import smooth_words, word_counts
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions

_STEPS = 24  # of a quantised log; 255 of them span a ratio of 40,000


@dataclass(frozen=True)
class WordTable:
    """What dating needs of one word's model, on the dater's time axis."""

    word: str
    window: int
    vocabulary: Sequence[str]
    log_phi: Floats  # (K, T)
    costs: Ints  # (V, K, T) how far log ψ lies below the context word's highest, in steps

    @classmethod
    def of(cls, word: str, window: int, model: SenseModel, periods: Periods) -> Self:
        spread = model.periods.of(periods.starts + periods.width // 2)
        return cls._packed(word, window, model.vocabulary, model.phi[spread], model.psi[spread])

    @classmethod
    def from_some(cls, word: str, window: int, model: SenseModel, uses: Bools, options: FitOptions) -> Self:
        """The table that some of the model's uses give alone. Their senses are those that never saw a date."""
        priors, bags, groups = options.priors, model.snippets.bags.take(uses), model.use_periods[uses]
        counts = word_counts(bags, groups, model.periods.count, model.undated[uses])
        kept = np.flatnonzero(counts.sum(axis=(0, 1)) > options.min_count - 0.5)
        counts, sizes = np.ascontiguousarray(counts[:, :, kept]), np.zeros(model.phi.shape)
        np.add.at(sizes, groups, model.undated[uses])
        if options.engine == "independent" or not len(kept):
            phi = normalise(sizes + priors.share_concentration)
            psi = normalise(counts.transpose(1, 0, 2) + priors.word_concentration)
        else:
            phi = softmax(fit_walks(sizes[None], priors).logits[0])
            psi = smooth_words(counts, np.full(len(kept), priors.word_concentration), priors.word_precision)
        return cls._packed(word, window, [model.vocabulary[at] for at in kept.tolist()], phi, psi)

    @classmethod
    def _packed(cls, word: str, window: int, vocabulary: Sequence[str], phi: Floats, psi: Floats) -> Self:
        logs = np.log(psi + 1e-30)
        costs = np.minimum(np.rint((logs.max(axis=(0, 1)) - logs) * _STEPS), 255).astype(np.uint8)
        return cls(word, window, vocabulary, np.log(phi.T + 1e-30).astype(np.float32), costs.transpose(2, 1, 0))


@dataclass(frozen=True)
class SenseTable:
    """The tables of W words, end to end. Their senses are numbered through, from 0 to S."""

    terms: list[str]  # sorted: the words and all their context words
    words: Ints  # (W,) into `terms`
    windows: Ints  # (W,)
    sense_bounds: Ints  # (W + 1,)
    context_bounds: Ints  # (W + 1,) into `contexts`
    contexts: Ints  # into `terms`, sorted within each word
    log_phi: Floats  # (S, T)
    costs: Ints  # (the sum of V K, T)

    @classmethod
    def of(cls, tables: Sequence[WordTable]) -> Self:
        terms = sorted({term for table in tables for term in (table.word, *table.vocabulary)})
        ids = {term: at for at, term in enumerate(terms)}
        return cls(
            terms,
            np.array([ids[table.word] for table in tables], np.int32),
            np.array([table.window for table in tables], np.int32),
            bounds_of([len(table.log_phi) for table in tables]),
            bounds_of([len(table.vocabulary) for table in tables]),
            np.array([ids[term] for table in tables for term in table.vocabulary], np.int32),
            np.concatenate([table.log_phi for table in tables]),
            np.concatenate([table.costs.reshape(-1, table.costs.shape[2]) for table in tables]),
        )

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {term: at for at, term in enumerate(self.terms)}

    @cached_property
    def _word_of(self) -> Ints:
        """(terms + 1,) the place of each term among the words, or -1."""
        places = np.full(len(self.terms) + 1, -1, np.int32)
        places[self.words] = np.arange(len(self.words))
        return places

    def read(self, texts: Texts) -> tuple[Floats, Ints]:
        """(tokens, T) log Σ_k φ[t, k] Π ψ[t, k, w] at each mention, less a constant, and (tokens,) its sense or -1.

        The sense is the one that maximises the sum over t, so it owes nothing to the true date.
        """
        terms = texts.coded(self._ids)
        rows = bounds_of(np.diff(self.sense_bounds) * np.diff(self.context_bounds))
        tables = self.windows, self.sense_bounds, self.context_bounds, self.contexts, self.log_phi, rows, self.costs
        return _read(terms, self._word_of[terms], texts.content, texts.bounds, *tables)

    def word_of(self, sense: int) -> tuple[int, int]:
        """Which word a sense belongs to, and which of that word's senses it is."""
        word = int(np.searchsorted(self.sense_bounds, sense, "right")) - 1
        return word, sense - int(self.sense_bounds[word])


@kernel
def _read(
    terms: Ints,
    words: Ints,
    content: Bools,
    bounds: Ints,
    windows: Ints,
    sense_bounds: Ints,
    context_bounds: Ints,
    contexts: Ints,
    log_phi: Floats,
    rows: Ints,
    costs: Ints,
) -> tuple[Floats, Ints]:
    scores, senses = np.zeros((len(terms), log_phi.shape[1]), np.float32), np.full(len(terms), -1, np.int32)
    for text in range(len(bounds) - 1):
        for token in range(bounds[text], bounds[text + 1]):
            word = words[token]
            if word < 0 or not content[token]:
                continue
            joint = log_phi[sense_bounds[word] : sense_bounds[word + 1]].copy()
            known = contexts[context_bounds[word] : context_bounds[word + 1]]
            for step, limit in ((-1, bounds[text] - 1), (1, bounds[text + 1])):
                at, taken = token + step, 0
                while at != limit and taken < windows[word]:
                    if content[at] and terms[at] != terms[token]:
                        taken, place = taken + 1, np.searchsorted(known, terms[at])
                        if place < len(known) and known[place] == terms[at]:
                            for sense in range(len(joint)):
                                row = costs[rows[word] + place * len(joint) + sense]
                                for period in range(len(row)):
                                    joint[sense, period] -= row[period] * np.float32(1 / _STEPS)
                    at += step
            joint = np.exp(joint - joint.max())
            logs = np.log(joint.sum(axis=0) + np.float32(1e-30))
            scores[token], senses[token] = logs - logs.mean(), sense_bounds[word] + joint.sum(axis=1).argmax()
    return scores, senses
