"""Training a dater: score each fifth of a corpus from the rest, calibrate on those scores, and join the fits."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from scan_core.arrays import Ints, rank_within_group
from scan_core.dating import rates
from scan_core.dating.accuracy import HeldOut
from scan_core.dating.axis import ONE_YEAR, Axis, longest_date
from scan_core.dating.blends import TextScores
from scan_core.dating.calibration import LEVELS, Calibrator, Estimates, density
from scan_core.dating.dater import PAPER_METHODS, Dater
from scan_core.dating.familiarity import Familiarity
from scan_core.dating.holdout import FOLDS, Holdout, TextsOf, folds_of, passages_of
from scan_core.dating.learner import Learner
from scan_core.dating.misdating import disagreements
from scan_core.dating.scan import SenseTable, WordTable
from scan_core.errors import InputError, TooLittleDataError
from scan_core.index.index import Index
from scan_core.index.totals import DateTotals
from scan_core.periods import Interval, Periods
from scan_core.progress import Progress, checkpoint, no_progress, within
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions

WORDS = 500  # how many the paper's methods model, by default
PERIODS = 50  # about how many the axis has, by default
MAX_PERIODS = 250
SENSE_OPTIONS = FitOptions(senses=4, min_count=3, max_vocabulary=1000, max_uses_per_period=500)
_FEW_YEARS = 20
_PARTS_OF_A_YEAR = [Interval.of(length) for length in ("3m", "1m", "1w", "1d")]
_TESTED_SCORES = 300_000  # passages times periods, on which a blend is fitted
_ENSEMBLE = [*rates.SIGNALS, "ridge"]
WordModels = Iterable[tuple[str, int, SenseModel]]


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
    periods: Periods,
    models: WordModels | None = None,
    options: FitOptions = SENSE_OPTIONS,
    holdout: Holdout = "auto",
    progress: Progress = no_progress,
) -> tuple[Dater, HeldOut]:
    """A dater, and how it did on held-out text.

    With `models` it has the paper's methods too. Those are words, each with its window and its model, fitted on
    `periods` with `options`.
    """
    axis = dater_axis(index, periods)
    document_folds, kept_together = folds_of(index, axis, holdout, options.seed)
    passages = passages_of(index, axis, texts_of, options.seed)
    folds = document_folds[passages.rows]
    words, fold_words = _word_tables(index, models, periods, document_folds, options) if models else ([], [])
    learner = Learner(index, passages, axis, senses=sum(len(table.log_phi) for table in words))
    truth = axis.grid.of(learner.dates)
    tested = _tested(passages.rows, _TESTED_SCORES // periods.count, options.seed)
    familiarity, distances = Familiarity.learn(learner.wording, folds)
    prior = density(truth[tested], axis)
    numbers = index.numbers[passages.rows]
    calibrator = Calibrator(
        axis, truth, folds, numbers, distances, learner.years_ahead, familiarity, prior, kept_together == "author"
    )
    dater = Dater(index.pipeline, axis, learner.grams, familiarity=familiarity)

    constant = np.quantile(axis.steps_of(learner.dates.days[tested]), LEVELS).round(6).astype(int)
    answers = {"constant": Estimates(*(np.full(len(tested), step) for step in constant))}
    blends, strengths = {}, {}
    paper_share = 0.6 if words else 0.1
    scores = _paper_scores(dater, learner, fold_words, folds, within(progress, 0, paper_share)) if words else {}
    scores["ensemble"] = _ensemble_scores(learner, folds, within(progress, paper_share, 0.8))
    for method in list(scores):
        signals = _ENSEMBLE if method == "ensemble" else [PAPER_METHODS[method]]
        blends[method], evidence = calibrator.blend(scores.pop(method), signals, tested, method == "ensemble")
        strengths[method] = calibrator.strengths(evidence, tested)
        sharpness = strengths[method].sharpness
        answers[method] = calibrator.estimates(evidence[tested].times(sharpness), sharpness).in_steps(
            axis.steps_in(axis.grid)
        )
    misdated = disagreements(calibrator, evidence, strengths["ensemble"])
    held_out = HeldOut(
        kept_together, index.usual_span, axis, learner.dates[tested], answers, misdated, len(set(numbers))
    )

    senses = SenseTable.of(words) if words else None
    linear = learner.fit_svms(senses, learner.everything, within(progress, 0.9, 0.9)) if senses else {}
    linear["ridge"] = learner.fit_ridge(learner.everything, within(progress, 0.9, 1))
    dater = replace(dater, senses=senses, linear=linear, blends=blends, strengths=strengths)
    # Rates of all the text would put features into other bands than those that the blend has weighed.
    fits = (learner.fit_rates(np.flatnonzero(folds != fold)) for fold in np.unique(folds))
    return dater.with_ensemble(fits, blends["ensemble"]), held_out


def _tested(documents: Ints, most: int, seed: int) -> Ints:
    """The passages on which methods are weighed and judged. Documents take turns, so that no long one sways that."""
    order = np.random.default_rng(seed).permutation(len(documents))
    return np.sort(order[np.argsort(rank_within_group(documents[order]), kind="stable")[:most]])


def _ensemble_scores(learner: Learner, folds: Ints, progress: Progress) -> TextScores:
    """The signals of every passage, from tables that have not seen its fold."""
    signals = np.zeros((len(folds), len(_ENSEMBLE), learner.axis.periods.count), np.float16)
    for fold in np.unique(folds):
        training, held = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
        signals[held] = learner.signals(training, held, within(progress, fold / FOLDS, (fold + 1) / FOLDS))
    return TextScores(signals, learner.lengths, learner.named_years)


def _paper_scores(
    dater: Dater, learner: Learner, fold_words: list[list[WordTable]], folds: Ints, progress: Progress
) -> dict[str, TextScores]:
    """The same for each of the paper's methods. It empties `fold_words` as it goes, since they are large."""
    signals = np.zeros((len(folds), len(PAPER_METHODS), learner.axis.periods.count), np.float16)
    for fold in range(FOLDS):
        senses = SenseTable.of(fold_words.pop(0))
        svms = learner.fit_svms(senses, np.flatnonzero(folds != fold), within(progress, fold / FOLDS, fold / FOLDS))
        of_others = replace(dater, senses=senses, linear=svms)
        for texts, members in learner.batches(np.flatnonzero(folds == fold)):
            signals[members] = of_others.read(texts, list(PAPER_METHODS.values())).scores(dater.axis.grid).signals
    return {method: TextScores(signals[:, [at]], learner.lengths, {}) for at, method in enumerate(PAPER_METHODS)}


def _word_tables(
    index: Index, models: WordModels, periods: Periods, folds: Ints, options: FitOptions
) -> tuple[list[WordTable], list[list[WordTable]]]:
    """Each word's table from all its uses; and for each fold, its table without that fold's documents."""
    whole = []
    by_fold: list[list[WordTable]] = [[] for _ in range(FOLDS)]
    for word, window, model in models:
        checkpoint()
        whole.append(WordTable.of(word, window, model, periods))
        use_folds = folds[index.rows_of(model.snippets.documents)]
        for fold, tables in enumerate(by_fold):
            tables.append(WordTable.from_some(word, window, model, use_folds != fold, options))
    if not whole:
        raise TooLittleDataError("No word has enough uses for a model. Add documents.")
    return whole, by_fold
