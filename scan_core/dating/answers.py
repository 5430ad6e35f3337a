"""A date for each text: its distribution and its evidence, or the reason why there is none."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Self

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, bounds_of, normalise
from scan_core.dating.axis import ONE_YEAR, Axis
from scan_core.dating.calibration import Blend, quantiles
from scan_core.dating.dater import Dater, TokenSignals
from scan_core.dating.named_years import named_years, year_shapes
from scan_core.dating.texts import Texts
from scan_core.days import year_of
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
    date: Span  # the one that it favours most
    sense: int  # into the dater's sense table, or -1


@dataclass(frozen=True)
class Answer:
    """A text's date with its 80% interval, or else a `reason`. Each date is a step, or what a query allows of one."""

    date: Span | None = None  # the median
    lower: Span | None = None
    upper: Span | None = None
    distribution: list[tuple[Span, float]] = field(default_factory=list)  # each with its probability
    clues: list[Clue] = field(default_factory=list)
    reason: str | None = None  # why it abstains

    @property
    def fields(self) -> dict[str, Any]:
        """The median and the ends of the interval, each as a year and as a date."""
        year, date = year_and_label(self.date)
        lower, lower_date = year_and_label(self.lower)
        upper, upper_date = year_and_label(self.upper)
        years = {"year": year, "lower": lower, "upper": upper}
        return years | {"date": date, "lower_date": lower_date, "upper_date": upper_date}


@lru_cache(maxsize=4096)
def year_and_label(date: Span | None) -> tuple[int, str] | tuple[None, None]:
    """The year in which the middle of a date lies, and the date's name."""
    return (int(year_of((date.first_day + date.last_day) // 2)), date.label) if date else (None, None)


@dataclass(frozen=True)
class _Evidence:
    """(tokens,) the fields of a `Clue`, for all tokens of some texts."""

    signals: TokenSignals
    is_telling: Bools  # whether the method makes anything of it
    weights: Floats
    shifts: Floats
    steps: Ints
    axis: Axis

    @classmethod
    def of(cls, dater: Dater, method: str, signals: TokenSignals) -> Self:
        """The evidence that one method draws from the tokens."""
        axis = dater.axis
        blend = dater.blends[method]
        if method in _BY_SENSES_ALONE:
            is_telling = signals.senses >= 0
        else:
            is_telling = signals.known & signals.texts.content
            year_tokens, _ = named_years(signals.texts, axis.grid)
            is_telling[year_tokens] |= blend.named.any()
        pulls = _pulls(dater, blend, signals)
        middles = axis.middle_steps
        shifts = (softmax(pulls, axis=1) @ middles - middles.mean()) * axis.step_years
        return cls(
            signals,
            is_telling,
            weights=pulls.std(axis=1) * is_telling,
            shifts=shifts.round(1 if axis.step == ONE_YEAR else 3),
            steps=np.clip(middles[pulls.argmax(axis=1)], 0, len(axis.step_edges) - 2),
            axis=axis,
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
                shift=float(self.shifts[token]),
                date=self.axis.span_of(self.steps[token]),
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
    logits = np.repeat(on_grid, axis.steps_in(axis.grid), axis=1)  # (texts, steps)
    evidence = _Evidence.of(dater, method, signals)
    answers = []
    for text, query in enumerate(queries):
        tokens = slice(signals.texts.bounds[text], signals.texts.bounds[text + 1])
        edges, steps, allowed = _pieces(axis, query)
        has_evidence = bool(evidence.is_telling[tokens].any())
        if reason := _doubt(dater, signals, tokens, has_evidence, is_allowed=bool(allowed.any())):
            answers.append(Answer(reason=reason))
            continue
        shares_of_steps = np.diff(edges) / np.diff(axis.step_edges)[steps]
        posterior = softmax(np.where(allowed, logits[text, steps] + np.log(shares_of_steps), -np.inf))
        lower, median, upper = (Span.of_days(edges[at], edges[at + 1] - 1) for [at] in quantiles(posterior[None]))
        distribution = _distribution(posterior, edges, query.intervals or axis.period_spans)
        answers.append(Answer(median, lower, upper, distribution, evidence.clues(tokens)))
    return answers


def _pieces(axis: Axis, query: DatingQuery) -> tuple[Ints, Ints, Bools]:
    """The steps, cut wherever a query's prior or one of its candidates begins or ends.

    It gives the P + 1 edges of the pieces, the step of each, and whether it lies in the prior and in a candidate.
    """
    edges = axis.step_edges
    conditions = [_edges_of(spans) for spans in (query.intervals, [query.prior] if query.prior else ()) if spans]
    for cuts in conditions:
        edges = np.union1d(edges, np.clip(cuts, edges[0], edges[-1]))
    allowed = np.ones(len(edges) - 1, bool)
    for firsts, stops in conditions:  # a piece lies in a span if more of them have begun than have ended
        begun, ended = (np.searchsorted(np.sort(days), edges[:-1], "right") for days in (firsts, stops))
        allowed &= begun > ended
    return edges, np.searchsorted(axis.step_edges, edges[:-1], "right") - 1, allowed


def _edges_of(spans: Sequence[Span]) -> Ints:
    """(2, spans) the first day of each, and the day after its last."""
    return np.array([[span.first_day for span in spans], [span.last_day + 1 for span in spans]])


def _distribution(posterior: Floats, edges: Ints, bins: Sequence[Span]) -> list[tuple[Span, float]]:
    """Each bin with its probability. `posterior` is over the pieces between `edges`."""
    before, through = np.interp(_edges_of(bins), edges, np.append(0, posterior.cumsum()))
    return list(zip(bins, normalise(through - before).round(6).tolist(), strict=True))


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


def _doubt(dater: Dater, signals: TokenSignals, tokens: slice, has_evidence: bool, is_allowed: bool) -> str | None:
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
    if not is_allowed:
        return f"The candidate dates all lie outside the prior or the corpus's, {dater.axis.grid.span}."
    return None
