"""A date for each text: its distribution and its evidence, or the reason why there is none."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any

import numpy as np
from scipy.special import log_softmax, logsumexp

from scan_core.arrays import Floats, Ints
from scan_core.dating.calibration import COVERAGE, LEVELS
from scan_core.dating.dater import Dater
from scan_core.dating.familiarity import LEAST_FAMILIARITY, cause_of
from scan_core.dating.passages import EVIDENCE, Clue, Passage, read_passages
from scan_core.dating.pieces import Pieces
from scan_core.dating.pooling import Evidence
from scan_core.dating.sections import passage_bounds, section_bounds, stretch_bounds
from scan_core.days import day_of, year_of
from scan_core.progress import checkpoint
from scan_core.spans import Span

_TAIL = (1 - COVERAGE) / 2  # the probability beyond each end of an interval


@dataclass(frozen=True)
class DatingQuery:
    """A text to date, with what is known of its date."""

    text: str
    intervals: Sequence[Span] = ()  # candidates, one of which holds the date
    prior: Span | None = None  # the date is known to lie in here


@dataclass(frozen=True)
class Answer:
    """A text's date with its 80% interval, or else a `reason`. Each date is a step, or what a query allows of one."""

    date: Span | None = None  # the median, if the text is like the corpus and of its time
    lower: Span | None = None
    upper: Span | None = None
    distribution: list[tuple[Span, float]] = field(default_factory=list)  # each with its probability
    clues: list[Clue] = field(default_factory=list)
    reason: str | None = None  # why it abstains
    familiarity: float | None = None
    earlier: float | None = None  # the probability that it is older than the corpus's time
    later: float | None = None
    warnings: list[str] = field(default_factory=list)
    sections: list[tuple[int, int, "Answer"]] = field(default_factory=list)  # of a long text, with their offsets

    @property
    def fields(self) -> dict[str, Any]:
        """The dates, and how far they can be trusted."""
        return date_fields(self.date, self.lower, self.upper) | {"familiarity": self.familiarity, "reason": self.reason}


def date_fields(median: Span | None, first: Span | None, last: Span | None) -> dict[str, Any]:
    """A median and the ends of its interval, each as a year and as a date."""
    (year, date), (lower, lower_date), (upper, upper_date) = map(year_and_label, (median, first, last))
    years = {"year": year, "lower": lower, "upper": upper}
    return years | {"date": date, "lower_date": lower_date, "upper_date": upper_date}


@lru_cache(maxsize=4096)
def year_and_label(date: Span | None) -> tuple[int, str] | tuple[None, None]:
    """The year in which the middle of a date lies, and the date's name."""
    return (int(year_of((date.first_day + date.last_day) // 2)), date.label) if date else (None, None)


def answer(dater: Dater, method: str, queries: Sequence[DatingQuery], force: bool = False) -> list[Answer]:
    """An answer for each query. With `force`, a text gets a date however unlike the corpus it is."""
    cuts = [passage_bounds(query.text) for query in queries]
    texts = [
        (start, query.text[start:end]) for query, bounds in zip(queries, cuts, strict=True) for start, end in bounds
    ]
    passages = read_passages(dater, method, texts)
    judge = _Judge(dater, method, force, Pieces.of(dater.axis))
    return [judge.text(query, list(islice(passages, len(bounds)))) for query, bounds in zip(queries, cuts, strict=True)]


@dataclass(frozen=True)
class _Judge:
    dater: Dater
    method: str
    force: bool
    all_time: Pieces

    def text(self, query: DatingQuery, passages: list[Passage]) -> Answer:
        checkpoint()
        conditions = [spans for spans in (query.intervals, [query.prior] if query.prior else ()) if spans]
        pieces = Pieces.of(self.dater.axis, conditions) if conditions else self.all_time
        found = self._answer(passages, pieces, query.intervals or self.dater.axis.period_spans)
        if found.reason is None:
            found = replace(found, clues=_weightiest(query.text, passages))
        if len(passages) == 1:
            return found
        sections = [passages[first:stop] for first, stop in pairwise(section_bounds(self._stretches(passages)))]
        dated = [(part[0].start, part[-1].end, self._answer(part, self.all_time)) for part in sections]
        return replace(found, sections=dated)

    def _answer(self, passages: list[Passage], pieces: Pieces, bins: Sequence[Span] = ()) -> Answer:
        """The date of a run of passages, with its distribution over some bins."""
        worded = [passage for passage in passages if passage.words]
        if not worded:
            return Answer(reason="The text is empty.")
        departures = np.array([passage.departures for passage in worded])
        familiarity = float(self._familiarities(np.linalg.norm(departures, axis=1).mean(keepdims=True))[0])
        found = Answer(familiarity=round(familiarity, 3) if self.dater.familiarity else None)
        foreign = Counter(passage.foreign for passage in worded if passage.foreign)
        doubts = [foreign.most_common()[0][0]] if 2 * foreign.total() > len(worded) else []
        if familiarity < LEAST_FAMILIARITY and not doubts:
            doubts.append(f"The text is too unlike the corpus to be dated by it. {cause_of(departures.mean(axis=0))}")
        telling = [passage for passage in worded if passage.clues and (self.force or not passage.foreign)]
        if not telling:
            nothing = "The text carries no evidence: it holds no word that this method knows."
            return replace(found, reason=doubts[0] if foreign and doubts and not self.force else nothing)
        if not len(pieces.inside):
            span = self.dater.axis.grid.span
            return replace(found, reason=f"The candidate dates all lie outside the prior or the corpus's, {span}.")

        likely, posterior, stretches = self._probabilities(telling, pieces)
        earlier, later = (float(posterior[side].sum()) for side in (pieces.is_earlier, pieces.is_later))
        found = replace(found, earlier=round(earlier, 4), later=round(later, 4))
        beyond = self._beyond(earlier, later, max(passage.years_ahead for passage in telling))
        if not self.force and (doubts or max(earlier, later) > 1 - _TAIL):
            return replace(found, reason=" ".join(doubts + [said for chance, said in beyond if chance > 0.5]))
        warnings = [said for chance, said in beyond if chance > _TAIL]
        if stretches > 1:
            warnings.append("Parts of the text seem to be of different dates.")
        lower, _, upper = np.searchsorted(posterior.cumsum()[pieces.inside], LEVELS)
        median = np.searchsorted(likely.cumsum()[pieces.inside], 0.5)
        ends = np.minimum([np.clip(median, lower, upper), lower, upper], len(pieces.inside) - 1)
        date, first, last = map(pieces.span_of, pieces.inside[ends])
        distribution = pieces.distribution(posterior, bins) if bins else []
        return replace(found, date=date, lower=first, upper=last, distribution=distribution, warnings=doubts + warnings)

    def _probabilities(self, passages: list[Passage], pieces: Pieces) -> tuple[Floats, Floats, int]:
        """Those of each piece, without any doubt and with it; and how many stretches of one date the passages make.

        Each stretch counts by its length.
        """
        prior = self.dater.blends[self.method].prior
        ahead = np.array([passage.years_ahead for passage in passages])
        distances = np.linalg.norm([passage.departures for passage in passages], axis=1)
        evidence = Evidence.of(np.array([passage.logits for passage in passages], float), distances, ahead)
        sizes = np.diff(self._stretches(passages))
        strengths = self.dater.strengths[self.method]
        pooled = strengths.pooled(evidence, sizes)

        def mixed(logs: Floats) -> Floats:
            return logs[0] if len(sizes) == 1 else logsumexp(logs, axis=0, b=sizes[:, None])

        inside = mixed(log_softmax(pooled.logits / strengths.sharpness + prior, axis=1))
        anywhere = mixed(pooled.log_posterior(prior, self._familiarities(pooled.distances)))
        named_day = day_of(self.dater.axis.grid.span.end + int(ahead.max()))
        posterior = pieces.probabilities(anywhere, pooled.foresight.max(), named_day)
        return pieces.probabilities(np.concatenate([[-np.inf], inside, [-np.inf]])), posterior, len(sizes)

    def _stretches(self, passages: list[Passage]) -> Ints:
        if len(passages) == 1:
            return np.arange(2)
        return stretch_bounds(np.array([passage.logits * (passage.foreign is None) for passage in passages]))

    def _familiarities(self, distances: Floats) -> Floats:
        return self.dater.familiarity.of(distances) if self.dater.familiarity else np.ones(len(distances))

    def _beyond(self, earlier: float, later: float, years_ahead: int) -> list[tuple[float, str]]:
        """The probability beyond each end of the corpus's time, and what to say if that is high."""
        span = self.dater.axis.grid.span
        first, last = span.ends
        naming = f"names the year {span.end + years_ahead}, and " if years_ahead else ""
        return [
            (earlier, f"The text may be earlier than the corpus, which begins in {first}."),
            (later, f"The text {naming}may be later than the corpus, which ends in {last}."),
        ]


def _weightiest(text: str, passages: list[Passage]) -> list[Clue]:
    """The clues of a whole text. That of a long one names each word once."""
    if len(passages) == 1:
        return passages[0].clues
    by_word: dict[str, Clue] = {}
    for clue in sorted((clue for passage in passages for clue in passage.clues), key=lambda clue: -clue.weight):
        by_word.setdefault(text[clue.start : clue.end].casefold(), clue)
    return list(by_word.values())[:EVIDENCE]
