"""Training a dater: fit every method without some documents, calibrate on those, then fit on all."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.special import softmax

from scan_core.arrays import Floats, Ints, rank_within_group
from scan_core.dating.accuracy import HeldOut
from scan_core.dating.axis import ONE_YEAR, Axis, longest_date
from scan_core.dating.calibration import LEVELS, Blend, Estimates, TextScores, calibrate, quantiles
from scan_core.dating.dater import METHODS, Dater
from scan_core.dating.holdout import FOLDS, Holdout, Passages, TextsOf, folds_of, passages_of
from scan_core.dating.learner import Learner
from scan_core.dating.scan import SenseTable, WordTable
from scan_core.days import Dates
from scan_core.errors import InputError, TooLittleDataError
from scan_core.index.index import Index
from scan_core.index.totals import DateTotals
from scan_core.periods import Interval, Periods
from scan_core.progress import Progress, no_progress, within
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions

WORDS = 500  # how many are modelled, by default
PERIODS = 50  # about how many the axis has, by default
MAX_PERIODS = 250
SENSE_OPTIONS = FitOptions(senses=4, min_count=3, max_vocabulary=1000, max_uses_per_period=500)
_FEW_YEARS = 20
_PARTS_OF_A_YEAR = [Interval.of(length) for length in ("3m", "1m", "1w", "1d")]
_ENOUGH_TESTED = 4000  # held-out passages
_TESTED_FROM_A_DOCUMENT = 60
_DENSITY_PERIODS = 1.5  # the deviation over which the amount of text is smoothed
_DENSITY_FLOOR = 0.01  # of the mean amount, so that a date in a gap is not ruled out
_SIGNALS = sorted({name for names in METHODS.values() for name in names})


def dater_periods(index: Index, interval: Interval | str | int | None) -> Periods:
    """The periods of a corpus's dater. By default, few years are cut finer, as far as their dates allow."""
    span = index.usual_span
    if interval is None and span.end - span.start + 1 < _FEW_YEARS:
        totals = index.date_totals().during(span)
        fitting = [length for length in _PARTS_OF_A_YEAR if _suits(length, totals)]
        interval = min([ONE_YEAR, *fitting], key=lambda length: abs(np.log(span.length / length.mean_days / PERIODS)))
    periods = Periods.covering(span, interval, about=PERIODS)
    if periods.count > MAX_PERIODS:
        raise InputError(
            f"That makes {periods.count} periods, and a dater's limit is {MAX_PERIODS}. Choose a longer interval."
        )
    return periods


def _suits(interval: Interval, totals: DateTotals) -> bool:
    """Whether the dates are fine enough for such periods, and fill most of them, as annual speeches do not."""
    if totals.precision > longest_date(interval) or totals.span.length > (MAX_PERIODS - 2) * interval.mean_days:
        return False
    filled = Periods.covering(totals.span, interval).tally(totals.dates) > 0
    return bool(filled.mean() > 0.5)


def dater_axis(index: Index, periods: Periods) -> Axis:
    return Axis.of(index.usual_span, periods, index.date_totals().precision)


def train_dater(
    index: Index,
    texts_of: TextsOf,
    models: Iterable[tuple[str, int, SenseModel]],
    periods: Periods,
    options: FitOptions = SENSE_OPTIONS,
    holdout: Holdout = "auto",
    progress: Progress = no_progress,
) -> tuple[Dater, HeldOut]:
    """A dater, and how it did on held-out text.

    `models` gives each word with its window and its model, fitted on `periods` with `options`.
    """
    axis = dater_axis(index, periods)
    folds, kept_together = folds_of(index, axis, holdout, options.seed)
    passages = passages_of(index, axis, texts_of, options.seed)
    passage_folds = folds[passages.rows]
    tests = _test_passages(passages, passage_folds)
    whole_tables, fold_tables = _word_tables(index, models, periods, folds, len(tests), options, progress)
    if not whole_tables:
        raise TooLittleDataError("No word has enough uses for a model. Add documents.")
    learner = Learner(index, passages, axis, senses=sum(len(table.log_phi) for table in whole_tables))

    fit_count = len(tests) + 1
    scores = []
    for fold, test in enumerate(tests):
        step = within(progress, fold / fit_count, (fold + 1) / fit_count)
        # Each fold's tables and dater are let go as soon as they have served, since they are large.
        dater = learner.fit(SenseTable.of(fold_tables.pop(0)), np.flatnonzero(passage_folds != fold), step)
        scores += [dater.read(texts, _SIGNALS).scores(axis.grid) for texts, _ in learner.batches(test)]
        del dater

    last_step = within(progress, len(tests) / fit_count, 1)
    true_dates = learner.dates[np.concatenate(tests)]
    blends, answers = _calibrated(_joined(scores), true_dates, axis, _density(learner.dates, axis), last_step)
    senses = SenseTable.of(whole_tables)
    del whole_tables
    dater = learner.fit(senses, np.arange(len(passages.rows)), last_step)
    return replace(dater, blends=blends), HeldOut(kept_together, index.usual_span, axis, true_dates, answers)


def _test_passages(passages: Passages, passage_folds: Ints) -> list[Ints]:
    """The passages that are tested in each fold, for only as many folds as it takes to have enough."""
    is_tested = rank_within_group(passages.rows) < _TESTED_FROM_A_DOCUMENT
    tests: list[Ints] = [np.flatnonzero((passage_folds == fold) & is_tested) for fold in range(FOLDS)]
    so_far = np.cumsum([len(test) for test in tests])
    return tests[: 1 + int(np.searchsorted(so_far, _ENOUGH_TESTED))]


def _word_tables(
    index: Index,
    models: Iterable[tuple[str, int, SenseModel]],
    periods: Periods,
    folds: Ints,
    fold_count: int,
    options: FitOptions,
    progress: Progress,
) -> tuple[list[WordTable], list[list[WordTable]]]:
    """Each word's table from all its uses; and for each fold, its table without that fold's documents."""
    whole = []
    by_fold: list[list[WordTable]] = [[] for _ in range(fold_count)]
    for word, window, model in models:
        progress(0)
        whole.append(WordTable.of(word, window, model, periods))
        use_folds = folds[index.rows_of(model.snippets.documents)]
        for fold, tables in enumerate(by_fold):
            tables.append(WordTable.from_some(word, window, model, use_folds != fold, options))
    return whole, by_fold


def _density(dates: Dates, axis: Axis) -> Floats:
    """(G,) the log of how many passages lie around each place."""
    counts = np.bincount(axis.grid.of(dates), minlength=axis.grid.count).astype(float)
    smoothed = gaussian_filter1d(counts, _DENSITY_PERIODS * axis.steps_in(axis.periods) / axis.steps_in(axis.grid))
    return np.log(smoothed + _DENSITY_FLOOR * counts.mean())


def _calibrated(
    scores: TextScores, dates: Dates, axis: Axis, density: Floats, progress: Progress
) -> tuple[dict[str, Blend], dict[str, Estimates]]:
    """Each method's blend; and its answers for the held-out passages, beside those of a constant guess."""
    constant = np.quantile(axis.steps_of(dates.days), LEVELS).round(6).astype(int)  # the same for every text
    answers = {"constant": Estimates(*(np.full(len(dates), step) for step in constant))}
    truth = axis.grid.of(dates)
    blends = {}
    for method, signals in METHODS.items():
        progress(0)
        blends[method] = calibrate(scores, truth, signals, method.startswith("ensemble"), axis, density)
        places = quantiles(softmax(blends[method].logits(scores, axis), axis=1))
        answers[method] = places.in_steps(axis.steps_in(axis.grid))
    return blends, answers


def _joined(parts: Sequence[TextScores]) -> TextScores:
    """The scores of several batches as one."""
    signals = {name: np.concatenate([part.signals[name] for part in parts]) for name in parts[0].signals}
    named: dict[int, Floats] = {}
    first = 0
    for part in parts:
        named |= {first + text: shapes for text, shapes in part.named.items()}
        first += len(part.lengths)
    return TextScores(signals, np.concatenate([part.lengths for part in parts]), named)
