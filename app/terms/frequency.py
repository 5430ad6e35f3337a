"""A word's frequency over time."""

from app.corpora.corpus import Corpus
from app.terms.queries import WordQuery
from app.terms.schemas import Frequency, PeriodFrequency
from app.terms.scope import Scope
from scan_core.arrays import Bools
from scan_core.periods import Periods
from scan_core.targets.uses import DocumentCounts
from scan_core.terms.frequency import frequency


def frequency_of(
    query: WordQuery, scope: Scope, interval_years: int | None = None, start_year: int | None = None
) -> Frequency:
    """A word's counts and rates by period. `start_year` begins the first period, in place of the scope's first year."""
    first_year = scope.years.start if scope.years and start_year is None else start_year
    last_year = scope.years.end if scope.years else None
    span = query.corpus.index.years_between(first_year, last_year)
    periods = Periods.covering(span, interval_years, start_year)
    by_period = curve(query.corpus, query.uses.by_document, periods, scope.rows)
    count = sum(period.count or 0 for period in by_period)
    counted = query.counted_fields(scope.during(periods.span).rows)
    if first_year is None and (far := query.uses.by_document.among(scope.rows).counts.sum() - count):
        counted["warnings"].append(f"Uses of far years are left out ({far:,}). Give `years` to count them.")
    return Frequency(count=count, periods=by_period, **counted)


def curve(corpus: Corpus, uses: DocumentCounts, periods: Periods, rows: Bools | None = None) -> list[PeriodFrequency]:
    return [PeriodFrequency(**vars(period)) for period in frequency(corpus.index, uses, periods, rows)]
