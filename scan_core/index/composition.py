"""What a corpus is made of: how much text each genre has over time, and each value of a field."""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.dates.ends import Ends
from scan_core.index.fields import Field
from scan_core.index.index import Index
from scan_core.periods import Periods


@dataclass(frozen=True)
class GenreSizes:
    """The text of some genres in each period."""

    genres: Ints  # (G,) places in the index's `genre_names`, the largest first
    documents: Ints  # (G, T)
    tokens: Ints  # (G, T)


@dataclass(frozen=True)
class ValueSizes:
    """The text that has each value of a field. The years are infinite for a value that no living document has."""

    documents: Ints  # (values,)
    tokens: Ints  # (values,)
    first_years: Floats  # (values,)
    last_years: Floats  # (values,)
    ends: Ends


def largest_genres(index: Index, periods: Periods, most: int) -> GenreSizes:
    """The documents and tokens of the `most` largest genres in each period, counted for all of them at once."""
    sizes = np.bincount(index.genres, (index.sizes + 1) * index.alive)  # a document without tokens counts too
    genre_count = min(most, int(np.count_nonzero(sizes)))
    largest = np.argsort(-sizes, kind="stable")[:genre_count]
    places = np.full(len(sizes), genre_count)  # the other genres share one more place, which is then dropped
    places[largest] = np.arange(genre_count)
    cells = places[index.genres] * periods.count + periods.of(index.dates)

    def tally(weights: np.ndarray) -> Ints:
        totals = np.bincount(cells, weights, minlength=(genre_count + 1) * periods.count)
        return totals.astype(np.int64).reshape(-1, periods.count)[:genre_count]

    counted = index.during(periods)
    return GenreSizes(largest, documents=tally(counted), tokens=tally(index.sizes * counted))


def value_sizes(index: Index, field: Field) -> ValueSizes:
    """The living documents and tokens of each value of a field, with their first and last dates."""
    documents = field.tally(index.alive)
    tokens = field.tally(index.sizes * index.alive)
    is_alive = index.alive[field.rows]
    codes = field.codes[is_alive]
    dates = index.dates[field.rows[is_alive]]
    years = index.dates.years[field.rows[is_alive]].astype(float)
    first_years = np.full(len(documents), np.inf)
    last_years = np.full(len(documents), -np.inf)
    np.minimum.at(first_years, codes, years)
    np.maximum.at(last_years, codes, years)
    return ValueSizes(documents, tokens, first_years, last_years, Ends.of(dates, codes, len(documents)))
