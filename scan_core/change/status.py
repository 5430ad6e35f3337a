"""What happened to each sense between two spans, and when. A verdict goes by the counts that are shown beside it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.change.folding import are_folded, with_sub_senses
from scan_core.change.shuffles import Shuffled, p_value
from scan_core.change.spans import Spans
from scan_core.change.turns import STRAYS, Turn, birth_or_death, step
from scan_core.change.units import Unit
from scan_core.days import year_of
from scan_core.senses.model import SenseModel
from scan_core.senses.tree import families
from scan_core.spans import Span

Status = Literal["born", "died", "rising", "falling", "stable"]
Usage = Literal["more", "less", "steady"]

LEAST_MOVE = 0.03  # by which a sense's counted share must move
SLIGHT_MOVE = 0.05  # a p-value is of the hypothesis that no sense's share moved further
_CONFIDENCE = 0.95  # the part of the shuffles in which no sense may move as far
_CLEAR_RATE_MOVE = 2  # standard errors
LEAST_USES = 5  # in the span where a sense is alive, for a birth or a death


@dataclass(frozen=True)
class SenseStatus:
    status: Status
    since: int | None = None
    since_lower: int | None = None  # a 90% interval
    since_upper: int | None = None
    since_date: str | None = None  # the same three as labels, such as 2020-03
    since_lower_date: str | None = None
    since_upper_date: str | None = None


def sense_counts(model: SenseModel, spans: Spans) -> Ints:
    """(2, K) the uses of each sense in each span."""
    dates = model.snippets.dates
    return np.stack([np.bincount(model.likeliest[span.holds(dates)], minlength=model.senses) for span in spans])


def family_counts(model: SenseModel, spans: Spans) -> tuple[Ints, Floats]:
    """(2, K) each: the uses of each sense with its sub-senses in each span, and their share of the word's."""
    counts = sense_counts(model, spans)
    members = families(model.tree)
    return counts @ members, normalise(counts.astype(float)) @ members


def sense_statuses(
    model: SenseModel, shuffled: Shuffled | None, spans: Spans, tokens: tuple[int, int]
) -> list[SenseStatus]:
    """The status of each sense with its sub-senses. `spans` are an earlier and a later one, of `tokens` words."""
    counts, shares = family_counts(model, spans)
    beyond_chance = _moved_beyond_chance(model, shuffled, shares) if shuffled else np.zeros(model.senses, bool)
    between = Span.of_days(spans[0].first_day, spans[1].last_day)
    unit = Unit.of(model)
    statuses = []
    for sense in range(model.senses):
        upwards = bool(shares[1, sense] > shares[0, sense])
        is_scarce = _is_scarce_in_one_span(counts[:, sense], shares[:, sense], upwards)
        # Few uses of the word in one span leave its shares in doubt. Its rate in the text can still show a move.
        rate_moved = is_scarce and usage(model, sense, spans, tokens) == ("more" if upwards else "less")
        if not (beyond_chance[sense] or rate_moved):
            statuses.append(SenseStatus("stable"))
        elif is_scarce and (turn := birth_or_death(with_sub_senses(model, sense), sense, between, upwards)):
            statuses.append(_dated_status("born" if upwards else "died", turn, unit))
        else:
            turn = step(with_sub_senses(model, sense), sense, between, upwards)
            statuses.append(_dated_status("rising" if upwards else "falling", turn, unit))
    return statuses


def p_value_of_move(model: SenseModel, shuffled: Shuffled) -> float:
    """How often shuffling moves any sense's share as far as one really moved beyond `SLIGHT_MOVE`.

    In enough text every share moves by more than chance, so a test of no move at all would pass every word.
    """
    moves, errors = _moves(model, shuffled)
    sizes = np.abs(moves)
    sizes[0] -= SLIGHT_MOVE
    return p_value((sizes / errors)[:, ~are_folded(model.tree)].max(axis=1))


def usage(model: SenseModel, sense: int, spans: Spans, tokens: tuple[int, int]) -> Usage:
    """Whether a sense's rate, with its sub-senses, moved by over two standard errors. Documents are the units."""
    has_sense = families(model.tree)[model.likeliest, sense]
    rates = []
    variances = []
    for span, size in zip(spans, tokens, strict=True):
        uses = span.holds(model.snippets.dates) & has_sense
        _, per_document = np.unique(model.snippets.documents[uses], return_counts=True)
        rates.append(per_document.sum() / max(size, 1))
        variances.append(max((per_document**2).sum(), 1) / max(size, 1) ** 2)
    before, after = rates
    if abs(after - before) <= _CLEAR_RATE_MOVE * np.sqrt(sum(variances)):
        return "steady"
    return "more" if after > before else "less"


def _dated_status(status: Status, turn: Turn | None, unit: Unit) -> SenseStatus:
    if turn is None:
        return SenseStatus(status)
    since, lower, upper = (int(year_of(day)) for day in turn)
    return SenseStatus(status, since, lower, upper, *(unit.around(day).label for day in turn))


def _is_scarce_in_one_span(counts: Ints, shares: Floats, upwards: bool) -> bool:
    """Whether a sense is alive in one span and has only strays in the other, given its count and share in each."""
    absent, alive = (0, 1) if upwards else (1, 0)
    return bool(
        counts[alive] >= LEAST_USES
        and counts[absent] <= STRAYS * counts[alive]
        and shares[absent] <= STRAYS * shares[alive]
    )


def _moves(model: SenseModel, shuffled: Shuffled) -> tuple[Floats, Floats]:
    """(1 + shuffles, K) the move of each sense's share with its sub-senses, the real one first; and (K,) its error."""
    moves = (shuffled.after - shuffled.before) @ families(model.tree)
    return moves, moves[1:].std(axis=0) + 1e-9


def _moved_beyond_chance(model: SenseModel, shuffled: Shuffled, shares: Floats) -> Bools:
    """(K,) whether a share moved by more than any sense's does in 95% of shuffles, and the counted shares agree.

    The phrases and names under a meaning raise that bar only for each other.
    """
    moves, errors = _moves(model, shuffled)
    standardised = np.abs(moves) / errors
    is_folded = are_folded(model.tree)
    bars = (np.quantile(rivals[1:].max(axis=1), _CONFIDENCE) for rivals in (standardised, standardised[:, ~is_folded]))
    by_chance = np.where(is_folded, *bars)
    counted_the_same_way = (shares[1] - shares[0]) * np.sign(moves[0])
    return (standardised[0] > by_chance) & (counted_the_same_way >= LEAST_MOVE)
