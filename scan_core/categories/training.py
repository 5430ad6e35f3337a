"""Training a classifier: each recipe is cross-validated, and the best is then fitted to all labelled documents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from scan_core.arrays import Ints
from scan_core.categories.categoriser import Categoriser, Examples, Recipe, Time, cross_validate
from scan_core.categories.classifiers import Algorithm
from scan_core.categories.modification import Modification, ModifiedTerms, terms_to_modify
from scan_core.categories.stems import stem_counts
from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.periods import Interval
from scan_core.progress import Progress, no_progress, within
from scan_core.spans import Span

MIN_DOCUMENTS = 10
MAX_CATEGORIES = 1000
# The wider slices that are tried, for each `time_unit` that a corpus may have.
_WIDER_SLICES = {"1y": ("5y", "10y"), "1m": ("3m", "1y"), "1w": ("1m", "3m"), "1d": ("1w", "1m")}
_TRIAL_WORK = 10_000_000  # categories times terms in documents; beyond this, the trials run on a sample
_SMALLEST_SAMPLE = 2000  # documents
_LARGEST_SAMPLE = 20_000


@dataclass(frozen=True)
class ClassifierOptions:
    """With `auto`, cross-validation chooses."""

    algorithm: Algorithm | Literal["auto"] = "auto"
    time: Time | Literal["auto"] = "auto"
    modification: Modification | None = None  # by default, three are tried
    folds: int = 5
    seed: int = 0


@dataclass(frozen=True)
class MovedTerm:
    """A stem that marks a category far more, or less, in one slice of time than it does overall."""

    stem: str
    period: Span  # the slice
    category: str
    ratio: float  # its odds ratio there, over that of all time


@dataclass(frozen=True)
class TrainedClassifier:
    categoriser: Categoriser  # of the best recipe
    stems: Sequence[str]  # the names of its columns
    categories: list[str]  # the names of its labels
    documents: int  # that it learned from
    commonest_share: float  # the accuracy of always giving the commonest category
    trials: Mapping[Recipe, float]  # the accuracy of each recipe that was tried
    modification: Modification  # the best recipe's, or else the best that was tried with its algorithm
    modified: ModifiedTerms  # by that modification

    def predict(self, index: Index, rows: Ints) -> list[str]:
        """The likeliest category of each of some documents of any index."""
        return [self.categories[label] for label in self.categoriser.predict_documents(index, rows, self.stems)]

    def accuracy_with(self, time: Time) -> float:
        """The best accuracy of the chosen algorithm with one use of time."""
        return self.trials[_best_recipe(self.trials, self.categoriser.recipe.algorithm, time)]

    def moved_terms(self, count: int) -> list[MovedTerm]:
        """The `count` modified terms whose odds ratios moved furthest, up or down."""
        modified = self.modified
        furthest_first = np.argsort(-np.abs(np.log(modified.ratios)), kind="stable")
        return [
            MovedTerm(
                stem=self.stems[modified.terms[place]],
                period=self.modification.interval.numbered(int(modified.slices[place])),
                category=self.categories[modified.categories[place]],
                ratio=float(modified.ratios[place]),
            )
            for place in furthest_first[:count]
        ]


def check_labels(labels: Sequence[str]) -> None:
    """Refuse labels that are too few to learn from, or of too few or too many kinds."""
    kinds = len(set(labels))
    if len(labels) < MIN_DOCUMENTS or not 2 <= kinds <= MAX_CATEGORIES:
        raise InputError(
            f"{len(labels):,} documents have a `category`, of {kinds:,} kinds. A classifier needs "
            f"{MIN_DOCUMENTS} documents, and from 2 to {MAX_CATEGORIES:,} kinds."
        )


def train_classifier(
    index: Index,
    rows: Ints,
    labels: Sequence[str],
    options: ClassifierOptions | None = None,
    progress: Progress = no_progress,
) -> TrainedClassifier:
    """The best classifier for some documents, given the category of each.

    The folds follow the order of `rows`. Give them in order of date and id, and the order of uploading does not matter.
    """
    options = options or ClassifierOptions()
    check_labels(labels)
    categories, codes = np.unique(np.array(labels, object), return_inverse=True)
    counts, stems = stem_counts(index, rows)
    if not stems:
        raise InputError("The documents that have a category hold no content word.")
    examples = Examples(counts, index.dates[rows], codes)

    recipes = _recipes(options, index.time_unit)
    sample = _trial_sample(examples, len(categories), options.seed)
    accuracies = cross_validate(recipes, sample, options.folds, options.seed, within(progress, 0.02, 0.9))
    trials = dict(zip(recipes, accuracies, strict=True))
    best = _best_recipe(trials, options.algorithm, options.time)

    # The modified terms are of interest even if the best recipe does without them.
    best_with_modification = _best_recipe(trials, best.algorithm, "modification")
    modification = best.modification or best_with_modification.modification or Modification()
    modified = terms_to_modify(counts, examples.dates, codes, modification)
    return TrainedClassifier(
        categoriser=Categoriser.fit(best, examples, len(categories), modified),
        stems=stems,
        categories=categories.tolist(),
        documents=len(rows),
        commonest_share=np.bincount(codes).max() / len(codes),
        trials=trials,
        modification=modification,
        modified=modified,
    )


def _recipes(options: ClassifierOptions, time_unit: Interval) -> list[Recipe]:
    """The recipes to try, the simpler ones first. Every use of time is tried, so that they can be compared."""
    algorithms = get_args(Algorithm) if options.algorithm == "auto" else (options.algorithm,)
    modifications = [options.modification] if options.modification else _usual_modifications(time_unit)
    uses_of_time: list[tuple[Time, Modification | None]] = [("none", None), ("year", None)]
    uses_of_time += [("modification", modification) for modification in modifications]
    uses_of_time.append(("both", modifications[-1]))
    return [Recipe(algorithm, *use, time_unit) for use in uses_of_time for algorithm in algorithms]


def _usual_modifications(time_unit: Interval) -> list[Modification]:
    """Liebscher's, and two that use the proposed extensions."""
    wide, widest = map(Interval.of, _WIDER_SLICES[str(time_unit)])
    return [
        Modification(interval=time_unit),
        Modification(measure="information_gain", declines=True, smoothing=0.5, interval=wide),
        Modification(top_terms=50, factor=1, interval=widest, keep_original=True),
    ]


def _trial_sample(examples: Examples, category_count: int, seed: int) -> Examples:
    """As many of the examples as the trials have time for, drawn at random and kept in their order."""
    documents = len(examples.labels)
    affordable = int(documents * _TRIAL_WORK / (examples.counts.nnz * category_count))
    size = min(max(affordable, _SMALLEST_SAMPLE), _LARGEST_SAMPLE)
    drawn = np.random.default_rng(seed).permutation(documents)[:size]
    return examples.take(np.sort(drawn))


def _best_recipe(trials: Mapping[Recipe, float], algorithm: str, time: str) -> Recipe:
    """The most accurate recipe with an algorithm and a use of time, either of which may be `auto`.

    The earlier, and so simpler, recipe wins a tie.
    """
    allowed = [recipe for recipe in trials if algorithm in ("auto", recipe.algorithm) and time in ("auto", recipe.time)]
    return max(allowed, key=trials.__getitem__)
