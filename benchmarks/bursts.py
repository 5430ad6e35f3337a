"""Whether 90% intervals hold on planted histories whose uses come in bursts. The uses' senses are given, not found.

The uses span two centuries, and two of one document or author have a correlation of 0.4 to 0.8.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from benchmarks.measure import Table
from scan_core import FitOptions, Periods, SenseModel, Snippets, Span
from scan_core.change.turns import birth_or_death, step
from scan_core.days import Dates
from scan_core.senses.engines.timing import UndatedSenses, timed_model

HISTORIES = 100  # of each kind
AXIS = Periods(1800, 10, 20)
_CLARITY = 3  # deviations between the two senses' evidence: 7% of the uses would be misread at even shares


class Text(NamedTuple):
    documents: int
    uses: float  # in a document, on average
    correlation: float  # of the senses of two uses in one source
    documents_an_author: int = 1  # who then is the source, and writes them one after another


TEXTS = {
    "1,000 documents of one use": Text(1000, 1, 0),
    "200 documents of 8 uses": Text(200, 8, 0.5),
    "60 documents of 25 uses": Text(60, 25, 0.8),
    "50 authors of 6 documents of 5 uses": Text(300, 5, 0.4, 6),
}


def planted(text: Text, shares: np.ndarray, rng: np.random.Generator, periods: Periods = AXIS) -> SenseModel:
    """A model of two senses, the first of which has one of `shares` in each year of `AXIS`."""
    years = np.sort(rng.integers(len(shares), size=text.documents))
    documents = np.repeat(np.arange(text.documents), rng.geometric(1 / text.uses, text.documents))
    authors = documents // text.documents_an_author
    # Two uses that both follow their source's habit agree. The others draw their senses alone.
    follows = rng.random(len(documents)) < np.sqrt(text.correlation)
    draws = np.where(follows, rng.random(text.documents)[authors], rng.random(len(documents)))
    has_sense = draws < shares[years[documents]]

    evidence = _CLARITY * rng.normal(_CLARITY * (has_sense - 0.5))
    chances = expit(evidence + np.log((has_sense.sum() + 1) / ((~has_sense).sum() + 1)))
    versions = np.broadcast_to(np.stack([chances, 1 - chances], axis=1), (8, len(chances), 2))
    uses = Snippets.of([["word"]] * len(documents), Dates.of_years(AXIS.span.start + years[documents]))
    uses = replace(uses, documents=documents, authors=authors)
    return timed_model(UndatedSenses(versions, versions, {}), uses, periods, FitOptions(2), drop_empty=False)


def _shares_held(text: Text, rng: np.random.Generator) -> tuple[float, float]:
    """For a share that wanders: the part of the periods whose interval holds it, and how far a finer grain moves it."""
    shares = expit(rng.normal() + rng.normal(0, 0.2, 200).cumsum())
    seed = rng.integers(2**32)
    model, finer = (planted(text, shares, np.random.default_rng(seed), axis) for axis in (AXIS, Periods(1800, 1, 200)))
    truth = shares.reshape(AXIS.count, -1).mean(axis=1)
    moved = np.abs(finer.phi[:, 0].reshape(AXIS.count, -1).mean(axis=1) - model.phi[:, 0]).mean()
    return np.mean((model.lower[:, 0] <= truth) & (truth <= model.upper[:, 0])), moved


def _since_held(text: Text, rng: np.random.Generator, before: float, years_to_grow: int) -> float:
    """Whether the interval of `since` holds the year in which a share left `before`. NaN if there is no interval."""
    year = int(rng.integers(70, 130))
    grown = np.clip((np.arange(200) - year + 1) / years_to_grow, 0, 1)
    model = planted(text, before + grown * rng.uniform(0.3, 0.6), rng)
    turn = (step if before else birth_or_death)(model, 0, AXIS.span, True)
    truth = Span(1800 + year, 1800 + year)
    return np.nan if turn is None else turn.lower <= truth.last_day and truth.first_day <= turn.upper


def coverage() -> Table:
    yield "text", "shares", "sudden birth", "birth over 20 years", "rise", "mean move of a share, from 10y to 1y"
    for name, text in TEXTS.items():
        rng = np.random.default_rng(0)
        shares, moved = np.mean([_shares_held(text, rng) for _ in range(HISTORIES)], axis=0)
        turns = (
            np.nanmean([_since_held(text, rng, before, years) for _ in range(HISTORIES)])
            for before, years in ((0, 1), (0, 20), (0.2, 1))
        )
        yield name, shares, *turns, moved


TABLES = [coverage]
