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
from scan_core.progress import checkpoint
from scan_core.spans import Span
from scan_core.text.languages import other_language

MAX_CHARACTERS = 10_000  # of one text; the rest is not read
EVIDENCE = 10  # the most clues of one answer
_BATCH_CHARACTERS = 60_000
_BY_SENSES_ALONE = ("scan", "svm_senses")
_FAMILIAR = 0.85  # the share of known words under which a text's language is checked
_FOREIGN = 0.2  # the share under which it is taken for foreign, whatever it is
_LEAST_WORDS_TO_JUDGE = 8


@dataclass(frozen=True)
class DatingQuery:
    """A text to date, with what is known of its date."""

    text: str
    intervals: Sequence[Span] = ()  # candidates, one of which holds the date
    prior: Span | None = None  # the date is known to lie in here


@dataclass(frozen=True)
class Clue:
    """A word that tells of a text's date: `text[start:end]`."""

    start: int
    end: int
    weight: float  # the deviation, over the periods, of what it adds to the log probability
    shift: float  # the years by which it alone moves the expected date; positive is later
    year: int  # the one that it favours most
    sense: int  # into the dater's sense table, or -1


@dataclass(frozen=True)
class Answer:
    """A text's date with its 80% interval, or else a `reason`."""

    year: int | None = None  # the median
    lower: int | None = None
    upper: int | None = None
    distribution: list[tuple[int, int, float]] = field(default_factory=list)  # first year, last year, probability
    clues: list[Clue] = field(default_factory=list)
    reason: str | None = None  # why it abstains


@dataclass(frozen=True)
class _Evidence:
    """(tokens,) the fields of a `Clue`, for all tokens of some texts."""

    signals: TokenSignals
    is_telling: Bools  # whether the method makes anything of it
    weights: Floats
    shifts: Floats
    years: Ints

    @classmethod
    def of(cls, dater: Dater, method: str, signals: TokenSignals, span: Span) -> Self:
        """The evidence that one method draws from the tokens. `span` has the years that an answer may give."""
        blend = dater.blends[method]
        if method in _BY_SENSES_ALONE:
            is_telling = signals.senses >= 0
        else:
            is_telling = signals.known & signals.texts.content
            year_tokens, _ = named_years(signals.texts, dater.axis.grid)
            is_telling[year_tokens] |= blend.named.any()
        pulls = _pulls(dater, blend, signals)
        middles = dater.axis.periods.starts + dater.axis.periods.width // 2
        return cls(
            signals,
            is_telling,
            weights=pulls.std(axis=1) * is_telling,
            shifts=softmax(pulls, axis=1) @ middles - middles.mean(),
            years=np.clip(middles[pulls.argmax(axis=1)], span.start, span.end),
        )

    def clues(self, tokens: slice) -> list[Clue]:
        """The weightiest among one text's tokens."""
        texts = self.signals.texts
        weightiest = tokens.start + np.argsort(-self.weights[tokens], kind="stable")[:EVIDENCE]
        return [
            Clue(
                start=int(texts.starts[token]),
                end=int(texts.starts[token]) + len(texts.forms[texts.types[token]]),
                weight=float(self.weights[token].round(3)),
                shift=float(self.shifts[token].round(1)),
                year=int(self.years[token]),
                sense=int(self.signals.senses[token]),
            )
            for token in weightiest[self.is_telling[weightiest]]
        ]


def answer(dater: Dater, method: str, queries: Sequence[DatingQuery]) -> list[Answer]:
    """An answer for each query. Texts are read in batches, which bounds the memory."""
    texts = [query.text[:MAX_CHARACTERS] for query in queries]
    batches = bounds_of([len(text) for text in texts])[:-1] // _BATCH_CHARACTERS
    answers = []
    for batch in np.unique(batches):
        checkpoint()
        members = np.flatnonzero(batches == batch).tolist()
        signals = dater.read(Texts([texts[at] for at in members], dater.pipeline), dater.blends[method].signals)
        answers += _answers(dater, method, signals, [queries[at] for at in members])
    return answers


def _answers(dater: Dater, method: str, signals: TokenSignals, queries: Sequence[DatingQuery]) -> list[Answer]:
    """The answers for one batch, whose texts have been read."""
    axis = dater.axis
    on_grid = dater.blends[method].logits(signals.scores(axis.grid), axis)
    logits = np.repeat(on_grid, axis.grid.width, axis=1)  # (texts, years)
    span = axis.grid.span
    years = np.arange(span.start, span.end + 1)
    evidence = _Evidence.of(dater, method, signals, span)
    periods = np.stack([axis.periods.starts, axis.periods.starts + axis.periods.width - 1], axis=1)
    answers = []
    for text, query in enumerate(queries):
        tokens = slice(signals.texts.bounds[text], signals.texts.bounds[text + 1])
        allowed = _allowed_years(query, years)
        has_evidence = bool(evidence.is_telling[tokens].any())
        if reason := _doubt(dater, signals, tokens, has_evidence, has_years=bool(allowed.any())):
            answers.append(Answer(reason=reason))
            continue
        posterior = softmax(np.where(allowed, logits[text], -np.inf))
        lower, median, upper = (int(years[place[0]]) for place in quantiles(posterior[None]))
        bins = (
            np.array([(interval.start, interval.end) for interval in query.intervals]) if query.intervals else periods
        )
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
    firsts = np.clip(bins[:, 0] - years[0], 0, len(years))
    stops = np.clip(bins[:, 1] - years[0] + 1, 0, len(years))
    cumulative = np.append(0, posterior.cumsum())
    masses = normalise(cumulative[stops] - cumulative[firsts]).round(6)
    return list(zip(*bins.T.tolist(), masses.tolist(), strict=True))


def _pulls(dater: Dater, blend: Blend, signals: TokenSignals) -> Floats:
    """(tokens, T) what each token adds to the log probability of each period."""
    texts = signals.texts
    axis = dater.axis
    pulls = blend.mixed(signals.by_name, texts.lengths[texts.owners], axis).astype(float)
    tokens, years = named_years(texts, axis.grid)
    for year in np.unique(years):
        curve = year_shapes(year[None], axis.grid) @ blend.named
        pulls[tokens[years == year]] += np.log(normalise(axis.onto_grid) @ np.exp(curve) + 1e-9)
    return pulls


def _doubt(dater: Dater, signals: TokenSignals, tokens: slice, has_evidence: bool, has_years: bool) -> str | None:
    """Why a text gets no date, or None if it gets one."""
    types: Ints = signals.texts.types[tokens]
    if not len(types):
        return "The text is empty."
    familiar = signals.known[tokens].mean()
    if familiar < _FAMILIAR and not dater.pipeline.verbatim:
        words = [signals.texts.folded[kind] for kind in types.tolist()]
        if code := other_language(words, dater.pipeline.language):
            return f"The text seems to be in another language ({code}) than the corpus ({dater.pipeline.language})."
    if dater.grams and len(types) >= _LEAST_WORDS_TO_JUDGE and familiar < _FOREIGN:
        return "The corpus has under a fifth of the text's words. The text may be in another language."
    if not has_evidence:
        return "The text carries no evidence: it holds no word that this method knows."
    if not has_years:
        return f"The candidate years all lie outside the corpus's, {dater.axis.grid.span}."
    return None
