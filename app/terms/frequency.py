"""A word's frequency over time."""

from app.terms.queries import WordQuery
from app.terms.schemas import Frequency, PeriodFrequency
from app.terms.scope import Scope
from scan_core.index.rows import dates_of
from scan_core.periods import Interval, Periods
from scan_core.targets.uses import DocumentCounts
from scan_core.terms.frequency import frequency


def frequency_of(
    query: WordQuery, scope: Scope, interval: Interval | int | None = None, start: int | str | None = None
) -> Frequency:
    """A word's counts and rates by period. `start` begins the first period, in place of the scope's first date."""
    index = query.corpus.index
    first, last = scope.years.ends if scope.years else (None, None)
    first = first if start is None else start
    periods = index.periods(interval, index.years_between(first, last), start)
    uses = query.uses.by_document.among(scope.rows)
    by_period = curve(uses, periods, scope)
    count = sum(period.count or 0 for period in by_period)
    counted = query.counted_fields(scope.rows & index.during(periods))
    counted["warnings"] += scope.coarse_notice(periods)
    if first is None and (uncounted := uses.counts.sum() - count):
        too_coarse = uses.counts[periods.too_coarse(dates_of(index, uses.rows))].sum()
        if far := uncounted - too_coarse:
            counted["warnings"].append(f"Uses of far years are left out ({far:,}). Give `years` to count them.")
    return Frequency(count=count, interval=str(periods.interval), periods=by_period, **counted)


def curve(uses: DocumentCounts, periods: Periods, scope: Scope) -> list[PeriodFrequency]:
    counts = frequency(scope.corpus.index, uses, periods, scope.rows)
    fields = scope.period_fields(periods)
    return [PeriodFrequency(**period, **vars(count)) for period, count in zip(fields, counts, strict=True)]
