"""A date for each text: its distribution and its evidence, or the reason why there is none."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Floats, Ints, bounds_of, normalise
from scan_core.dating.calibration import Blend, quantiles
from scan_core.dating.dater import Dater, Reading
from scan_core.dating.named_years import named_years, year_shapes
from scan_core.dating.texts import Texts
from scan_core.periods import Span
from scan_core.text.languages import other_language

MAX_CHARACTERS = 10_000  # of one text; the rest is not read
EVIDENCE = 10
_BATCH_CHARACTERS = 60_000


@dataclass(frozen=True)
class Query:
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


def answer(dater: Dater, method: str, queries: Sequence[Query]) -> list[Answer]:
    texts = [query.text[:MAX_CHARACTERS] for query in queries]
    batches = bounds_of([len(text) for text in texts])[:-1] // _BATCH_CHARACTERS
    answers = []
    for own in (np.flatnonzero(batches == batch).tolist() for batch in np.unique(batches)):
        reading = dater.read(Texts([texts[at] for at in own], dater.pipeline), dater.blends[method].signals)
        answers += _answers(dater, method, reading, [queries[at] for at in own])
    return answers


def _answers(dater: Dater, method: str, reading: Reading, queries: Sequence[Query]) -> list[Answer]:
    texts, axis, blend = reading.texts, dater.axis, dater.blends[method]
    logits = np.repeat(blend.logits(reading.scores(axis.grid), axis), axis.grid.width, axis=1)
    years = axis.grid.start + np.arange(logits.shape[1])
    pulls, telling = _pulls(dater, blend, reading), reading.senses >= 0
    if method not in ("scan", "svm_senses"):
        telling = reading.known & texts.content
        telling[named_years(texts, axis.grid)[0]] |= blend.named.any()
    middles = axis.periods.starts + axis.periods.width // 2
    weights, shifts = pulls.std(axis=1) * telling, softmax(pulls, axis=1) @ middles - middles.mean()
    favourites = np.clip(middles[pulls.argmax(axis=1)], years[0], years[-1])
    periods = np.stack([axis.periods.starts, axis.periods.starts + axis.periods.width - 1], axis=1)
    answers = []
    for at, query in enumerate(queries):
        own = slice(texts.bounds[at], texts.bounds[at + 1])
        bins = np.array([(span.start, span.end) for span in query.intervals]) if query.intervals else periods
        edges = np.clip(bins - years[0] + [0, 1], 0, len(years))
        allowed = np.ones(len(years), bool) if query.prior is None else query.prior.holds(years)
        if query.intervals:
            allowed &= (
                np.cumsum(np.subtract(*(np.bincount(edge, minlength=len(years) + 1) for edge in edges.T)))[:-1] > 0
            )
        if reason := _doubt(dater, reading, own, bool(telling[own].any()), bool(allowed.any())):
            answers.append(Answer(reason=reason))
            continue
        posterior = softmax(np.where(allowed, logits[at], -np.inf))
        lower, year, upper = years[quantiles(posterior[None])[:, 0]].tolist()
        masses = normalise(np.diff(np.append(0, posterior.cumsum())[edges])[:, 0]).round(6)
        top = own.start + np.argsort(-weights[own], kind="stable")[:EVIDENCE]
        top = top[telling[top]]
        ends = texts.starts[top] + np.array([len(texts.forms[kind]) for kind in texts.types[top]], int)
        columns = (
            texts.starts[top],
            ends,
            weights[top].round(3),
            shifts[top].round(1),
            favourites[top],
            reading.senses[top],
        )
        clues = [Clue(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]
        answers.append(Answer(year, lower, upper, list(zip(*bins.T.tolist(), masses.tolist(), strict=True)), clues))
    return answers


def _pulls(dater: Dater, blend: Blend, reading: Reading) -> Floats:
    """(tokens, T) what each token adds to the log probability of each period."""
    texts, axis = reading.texts, dater.axis
    pulls = blend.mixed(reading.signals, texts.lengths[texts.owners], axis).astype(float)
    tokens, years = named_years(texts, axis.grid)
    for year in np.unique(years):
        curve = year_shapes(year[None], axis.grid) @ blend.named
        pulls[tokens[years == year]] += np.log(normalise(axis.onto_grid) @ np.exp(curve) + 1e-9)
    return pulls


def _doubt(dater: Dater, reading: Reading, own: slice, telling: bool, allowed: bool) -> str | None:
    types: Ints = reading.texts.types[own]
    if not len(types):
        return "The text is empty."
    familiar = reading.known[own].mean()
    if familiar < 0.85 and not dater.pipeline.verbatim:
        words = [reading.texts.folded[kind] for kind in types.tolist()]
        if code := other_language(words, dater.pipeline.language):
            return f"The text seems to be in another language ({code}) than the corpus ({dater.pipeline.language})."
    if dater.grams and len(types) >= 8 and familiar < 0.2:
        return "The corpus has under a fifth of the text's words. The text may be in another language."
    if not telling:
        return "The text carries no evidence: it holds no word that this method knows."
    if not allowed:
        return f"The candidate years all lie outside the corpus's, {dater.axis.grid.span}."
    return None
