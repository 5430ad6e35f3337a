"""SCAN's dating rule (Frermann and Lapata 2016, Equation 10), over many words' models at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, bounds_of, kernel, normalise
from scan_core.dating.axis import middle_days
from scan_core.dating.texts import Texts
from scan_core.periods import Periods
from scan_core.senses.engines.shares import fit_walks
from scan_core.senses.engines.smoothing import smooth_words, word_counts
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.targets.windows import NO_WORD, fill_window

_STEPS = 24  # in one unit of a quantised log; 255 of them span a ratio of 40,000
_TINY = 1e-30  # keeps a log finite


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
        """The table of a model. Each of `periods` takes the model's period that holds its middle."""
        nearest = model.periods.of_days(middle_days(periods))
        return cls._quantised(word, window, model.vocabulary, model.phi[nearest], model.psi[nearest])

    @classmethod
    def from_some(cls, word: str, window: int, model: SenseModel, uses: Bools, options: FitOptions) -> Self:
        """The table that some of the model's uses give alone. Their senses are those that never saw a date."""
        priors = options.priors
        use_periods = model.use_periods[uses]
        probabilities = model.undated[uses]
        counts = word_counts(model.snippets.bags.take(uses), use_periods, model.periods.count, probabilities)
        # The counts are sums of probabilities, so they are whole only up to rounding.
        frequent = np.flatnonzero(counts.sum(axis=(0, 1)) > options.min_count - 0.5)
        counts = np.ascontiguousarray(counts[:, :, frequent])
        sense_sizes = np.zeros(model.phi.shape)
        np.add.at(sense_sizes, use_periods, probabilities)
        if options.engine == "independent" or not len(frequent):
            phi = normalise(sense_sizes + priors.share_concentration)
            psi = normalise(counts.transpose(1, 0, 2) + priors.word_concentration)
        else:
            phi = softmax(fit_walks(sense_sizes[None], priors).logits[0], axis=-1)
            psi = smooth_words(counts, np.full(len(frequent), priors.word_concentration), priors.word_precision)
        return cls._quantised(word, window, [model.vocabulary[at] for at in frequent.tolist()], phi, psi)

    @classmethod
    def _quantised(cls, word: str, window: int, vocabulary: Sequence[str], phi: Floats, psi: Floats) -> Self:
        """The table of φ (T, K) and ψ (T, K, V)."""
        log_phi = np.log(phi.T + _TINY).astype(np.float32)
        log_psi = np.log(psi + _TINY)
        steps_below = np.rint((log_psi.max(axis=(0, 1)) - log_psi) * _STEPS)
        costs = np.minimum(steps_below, 255).astype(np.uint8)
        return cls(word, window, vocabulary, log_phi, costs.transpose(2, 1, 0))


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
        """The words' tables as one."""
        terms = sorted({term for table in tables for term in (table.word, *table.vocabulary)})
        ids = {term: at for at, term in enumerate(terms)}
        return cls(
            terms=terms,
            words=np.array([ids[table.word] for table in tables], np.int32),
            windows=np.array([table.window for table in tables], np.int32),
            sense_bounds=bounds_of([len(table.log_phi) for table in tables]),
            context_bounds=bounds_of([len(table.vocabulary) for table in tables]),
            contexts=np.array([ids[term] for table in tables for term in table.vocabulary], np.int32),
            log_phi=np.concatenate([table.log_phi for table in tables]),
            costs=np.concatenate([table.costs.reshape(-1, table.costs.shape[2]) for table in tables]),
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
        """(tokens, T) log Σ_k φ[t, k] Π ψ[t, k, w] at each use, less a constant, and (tokens,) its sense or -1.

        The sense is the one that maximises the sum over t, so it owes nothing to the true date.
        """
        unknown = len(self.terms)  # a word that no table has still takes up its place in a window
        terms = np.array([self._ids.get(term, unknown) for term in texts.terms], np.int32)
        terms[~texts.content_types] = NO_WORD
        cost_bounds = bounds_of(np.diff(self.sense_bounds) * np.diff(self.context_bounds))
        return _read(
            types=texts.types,
            terms=terms,
            words=self._word_of[terms],
            bounds=texts.bounds,
            windows=self.windows,
            sense_bounds=self.sense_bounds,
            context_bounds=self.context_bounds,
            contexts=self.contexts,
            log_phi=self.log_phi,
            cost_bounds=cost_bounds,
            costs=self.costs,
        )

    def word_of(self, sense: int) -> tuple[int, int]:
        """Which word a sense belongs to, and which of that word's senses it is."""
        word = int(np.searchsorted(self.sense_bounds, sense, "right")) - 1
        return word, sense - int(self.sense_bounds[word])


@kernel
def _read(
    types: Ints,
    terms: Ints,
    words: Ints,
    bounds: Ints,
    windows: Ints,
    sense_bounds: Ints,
    context_bounds: Ints,
    contexts: Ints,
    log_phi: Floats,
    cost_bounds: Ints,
    costs: Ints,
) -> tuple[Floats, Ints]:
    """What `SenseTable.read` gives. `terms` and `words` have an entry for each type."""
    scores = np.zeros((len(types), log_phi.shape[1]), np.float32)
    senses = np.full(len(types), -1, np.int32)
    for text in range(len(bounds) - 1):
        for token in range(bounds[text], bounds[text + 1]):
            word = words[types[token]]
            if word < 0:
                continue
            window = np.empty(2 * windows[word], np.int32)
            target = terms[types[token]]
            count = fill_window(
                window, types, terms, target, token, token + 1, bounds[text], bounds[text + 1], windows[word]
            )
            joint = _joint_probabilities(
                window[:count],
                contexts[context_bounds[word] : context_bounds[word + 1]],
                log_phi[sense_bounds[word] : sense_bounds[word + 1]],
                costs[cost_bounds[word] : cost_bounds[word + 1]],
            )
            logs = np.log(joint.sum(axis=0) + np.float32(_TINY))
            scores[token] = logs - logs.mean()
            senses[token] = sense_bounds[word] + joint.sum(axis=1).argmax()
    return scores, senses


@kernel
def _joint_probabilities(neighbours: Ints, vocabulary: Ints, log_phi: Floats, costs: Ints) -> Floats:
    """(K, T) φ Π ψ over a use's window words, scaled so that the highest is 1. The tables are those of its word."""
    senses, periods = log_phi.shape
    logs = log_phi.copy()
    for term in neighbours:
        place = np.searchsorted(vocabulary, term)
        if place == len(vocabulary) or vocabulary[place] != term:
            continue
        for sense in range(senses):
            row = costs[place * senses + sense]
            for period in range(periods):
                logs[sense, period] -= row[period] * np.float32(1 / _STEPS)
    return np.exp(logs - logs.max())
