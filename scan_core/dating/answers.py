"""A date for each text: its distribution and its evidence, or the reason why there is none."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, bounds_of, normalise
from scan_core.dating.calibration import Blend, quantiles
from scan_core.dating.dater import Dater, TokenSignals
from scan_core.dating.named_years import named_years, year_shapes
from scan_core.dating.texts import Texts
from scan_core.periods import Span
from scan_core.text.languages import other_language

MAX_CHARACTERS = 10_000  # of one text; the rest is not read
EVIDENCE = 10
_BATCH_CHARACTERS = 60_000
_BY_SENSES_ALONE = ("scan", "svm_senses")
_FAMILIAR = 0.85  # the share of known words under which a text's language is checked
_FOREIGN = 0.2  # the share under which it is taken for foreign, whatever it is
_LEAST_WORDS_TO_JUDGE = 8


@dataclass(frozen=True)
class DatingQuery:
    text: str
    intervals: Sequence[Span] = ()  # candidates, one of which holds the date
    prior: Span | None = None  # the date is known to lie in here


@dataclass(frozen=True)
class Clue:
    start: int
    end: int
    weight: float  # the deviation, over the periods, of what it adds to the log probability
    shift: float  # the years by which it alone moves the expected date; positive is later
    year: int  # the one that it favours most
    sense: int  # into the dater's sense table, or -1


@dataclass(frozen=True)
class Answer:
    year: int | None = None  # the median
    lower: int | None = None
    upper: int | None = None
    distribution: list[tuple[int, int, float]] = field(default_factory=list)  # first year, last year, probability
    clues: list[Clue] = field(default_factory=list)
    reason: str | None = None  # why it abstains


@dataclass(frozen=True)
class _Evidence:
    """(tokens,) the fields of a `Clue`, for all tokens of some texts."""

    reading: TokenSignals
    is_telling: Bools  # whether the method makes anything of it
    weights: Floats
    shifts: Floats
    years: Ints

    @classmethod
    def of(cls, dater: Dater, method: str, reading: TokenSignals, span: Span) -> Self:
        blend = dater.blends[method]
        if method in _BY_SENSES_ALONE:
            is_telling = reading.senses >= 0
        else:
            is_telling = reading.known & reading.texts.content
            year_tokens, _ = named_years(reading.texts, dater.axis.grid)
            is_telling[year_tokens] |= blend.named.any()
        pulls = _pulls(dater, blend, reading)
        middles = dater.axis.periods.starts + dater.axis.periods.width // 2
        return cls(
            reading,
            is_telling,
            weights=pulls.std(axis=1) * is_telling,
            shifts=softmax(pulls, axis=1) @ middles - middles.mean(),
            years=np.clip(middles[pulls.argmax(axis=1)], span.start, span.end),
        )

    def clues(self, tokens: slice) -> list[Clue]:
        """The weightiest among one text's tokens."""
        texts = self.reading.texts
        weightiest = tokens.start + np.argsort(-self.weights[tokens], kind="stable")[:EVIDENCE]
        return [
            Clue(
                start=int(texts.starts[token]),
                end=int(texts.starts[token]) + len(texts.forms[texts.types[token]]),
                weight=float(self.weights[token].round(3)),
                shift=float(self.shifts[token].round(1)),
                year=int(self.years[token]),
                sense=int(self.reading.senses[token]),
            )
            for token in weightiest[self.is_telling[weightiest]]
        ]


def answer(dater: Dater, method: str, queries: Sequence[DatingQuery]) -> list[Answer]:
    """An answer for each query. Texts are read in batches, which bounds the memory."""
    texts = [query.text[:MAX_CHARACTERS] for query in queries]
    batches = bounds_of([len(text) for text in texts])[:-1] // _BATCH_CHARACTERS
    answers = []
    for batch in np.unique(batches):
        members = np.flatnonzero(batches == batch).tolist()
        reading = dater.read(Texts([texts[at] for at in members], dater.pipeline), dater.blends[method].signals)
        answers += _answers(dater, method, reading, [queries[at] for at in members])
    return answers


def _answers(dater: Dater, method: str, reading: TokenSignals, queries: Sequence[DatingQuery]) -> list[Answer]:
    """The answers for one batch, whose texts have been read."""
    axis = dater.axis
    on_grid = dater.blends[method].logits(reading.scores(axis.grid), axis)
    logits = np.repeat(on_grid, axis.grid.width, axis=1)  # (texts, years)
    span = axis.grid.span
    years = np.arange(span.start, span.end + 1)
    evidence = _Evidence.of(dater, method, reading, span)
    periods = np.stack([axis.periods.starts, axis.periods.starts + axis.periods.width - 1], axis=1)
    answers = []
    for text, query in enumerate(queries):
        tokens = slice(reading.texts.bounds[text], reading.texts.bounds[text + 1])
        allowed = _allowed_years(query, years)
        if reason := _doubt(dater, reading, tokens, bool(evidence.is_telling[tokens].any()), bool(allowed.any())):
            answers.append(Answer(reason=reason))
            continue
        posterior = softmax(np.where(allowed, logits[text], -np.inf))
        lower, median, upper = years[quantiles(posterior[None])[:, 0]].tolist()
        bins = np.array([(one.start, one.end) for one in query.intervals]) if query.intervals else periods
        answers.append(Answer(median, lower, upper, _distribution(posterior, years, bins), evidence.clues(tokens)))
    return answers


def _allowed_years(query: DatingQuery, years: Ints) -> Bools:
    """(years,) those that lie in a query's prior, and in one of its candidates."""
    allowed = np.ones(len(years), bool) if query.prior is None else query.prior.holds(years)
    if query.intervals:
        allowed &= np.any([span.holds(years) for span in query.intervals], axis=0)
    return allowed


def _distribution(posterior: Floats, years: Ints, bins: Ints) -> list[tuple[int, int, float]]:
    """Each bin's first year, last year and probability. `bins` is (B, 2), and `posterior` is over `years`."""
    edges = np.clip(bins - years[0] + [0, 1], 0, len(years))
    cumulative = np.append(0, posterior.cumsum())
    masses = normalise(cumulative[edges[:, 1]] - cumulative[edges[:, 0]]).round(6)
    return list(zip(*bins.T.tolist(), masses.tolist(), strict=True))


def _pulls(dater: Dater, blend: Blend, reading: TokenSignals) -> Floats:
    """(tokens, T) what each token adds to the log probability of each period."""
    texts, axis = reading.texts, dater.axis
    pulls = blend.mixed(reading.signals, texts.lengths[texts.owners], axis).astype(float)
    tokens, years = named_years(texts, axis.grid)
    for year in np.unique(years):
        curve = year_shapes(year[None], axis.grid) @ blend.named
        pulls[tokens[years == year]] += np.log(normalise(axis.onto_grid) @ np.exp(curve) + 1e-9)
    return pulls


def _doubt(dater: Dater, reading: TokenSignals, tokens: slice, telling: bool, allowed: bool) -> str | None:
    """Why a text gets no date, or None if it gets one."""
    types: Ints = reading.texts.types[tokens]
    if not len(types):
        return "The text is empty."
    familiar = reading.known[tokens].mean()
    if familiar < _FAMILIAR and not dater.pipeline.verbatim:
        words = [reading.texts.folded[kind] for kind in types.tolist()]
        if code := other_language(words, dater.pipeline.language):
            return f"The text seems to be in another language ({code}) than the corpus ({dater.pipeline.language})."
    if dater.grams and len(types) >= _LEAST_WORDS_TO_JUDGE and familiar < _FOREIGN:
        return "The corpus has under a fifth of the text's words. The text may be in another language."
    if not telling:
        return "The text carries no evidence: it holds no word that this method knows."
    if not allowed:
        return f"The candidate years all lie outside the corpus's, {dater.axis.grid.span}."
    return None
