"""A classifier together with a way of using the documents' dates, and the cross-validation of several such."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np
from scipy.sparse import csr_array, hstack

from scan_core import archive
from scan_core.arrays import Bools, Ints
from scan_core.categories.classifiers import Algorithm, Classifier, fit_classifier
from scan_core.categories.modification import Modification, ModifiedTerms, terms_to_modify, with_pseudo_terms
from scan_core.categories.stems import stem_counts
from scan_core.days import Dates
from scan_core.index.index import Index
from scan_core.periods import ONE_YEAR, Interval
from scan_core.progress import Progress, no_progress
from scan_core.spans import Span

Time = Literal["none", "year", "modification", "both"]
# The date as a feature: one for its slice at each of three widths, which go by the corpus's `time_unit`.
_DATE_WIDTHS = {"1y": ("1y", "5y", "20y"), "1m": ("1m", "3m", "1y"), "1w": ("1w", "1m", "3m"), "1d": ("1d", "1w", "1m")}
_DATE_WEIGHT = 3**-0.5  # of each of those, so that together they have length one
_FORMAT = 2  # the first had no `time_unit`, and its span was in years


@dataclass(frozen=True)
class Recipe:
    """An algorithm and its use of time."""

    algorithm: Algorithm
    time: Time = "none"
    modification: Modification | None = None
    time_unit: Interval = ONE_YEAR  # see `Index.time_unit`

    def to_dict(self) -> dict[str, Any]:
        modification = self.modification and self.modification.to_dict()
        return vars(self) | {"modification": modification, "time_unit": str(self.time_unit)}


@dataclass(frozen=True)
class Examples:
    """N labelled documents."""

    counts: csr_array  # (N, V)
    dates: Dates
    labels: Ints

    def take(self, documents: Ints | Bools) -> "Examples":
        return Examples(self.counts[documents], self.dates[documents], self.labels[documents])


@dataclass(frozen=True)
class Categoriser:
    """A recipe that has been fitted."""

    recipe: Recipe
    classifier: Classifier
    modified: ModifiedTerms
    span: Span  # the time that it learned from

    @classmethod
    def fit(
        cls, recipe: Recipe, examples: Examples, category_count: int, modified: ModifiedTerms | None = None
    ) -> Self:
        """The recipe fitted to some examples. Give `modified` if its terms are already known for those."""
        if recipe.modification is None:
            modified = ModifiedTerms.joined([])
        elif modified is None:
            modified = terms_to_modify(examples.counts, examples.dates, examples.labels, recipe.modification)
        span = Span.around(examples.dates)
        features = _features(recipe, modified, span, examples.counts, examples.dates)
        classifier = fit_classifier(recipe.algorithm, features, examples.labels, category_count)
        return cls(recipe, classifier, modified, span)

    def predict(self, counts: csr_array, dates: Dates) -> Ints:
        """(N,) the likeliest label of each document."""
        features = _features(self.recipe, self.modified, self.span, counts, dates)
        return self.classifier.scores(features).argmax(axis=1)

    def predict_documents(self, index: Index, rows: Ints, stems: Sequence[str]) -> Ints:
        """The likeliest label of each of some documents of any index. `stems` names the columns that it learned."""
        counts, _ = stem_counts(index, rows, stems)
        return self.predict(counts, index.dates[rows])

    def to_bytes(self, stems: Sequence[str]) -> bytes:
        span = np.array([self.span.first_day, self.span.last_day], np.int64)
        arrays = self.classifier.arrays | {"chosen": self.modified.to_table(), "span": span}
        return archive.pack("classifier", _FORMAT, {"stems": list(stems), **self.recipe.to_dict()}, arrays)

    @classmethod
    def from_bytes(cls, blob: bytes) -> tuple[Self, list[str]]:
        """What `to_bytes` stored: the categoriser and its stems."""
        meta, arrays = archive.unpack(blob, "classifier", _FORMAT)
        modification = Modification.from_dict(meta["modification"]) if meta["modification"] else None
        recipe = Recipe(meta["algorithm"], meta["time"], modification, Interval.of(meta.get("time_unit", ONE_YEAR)))
        modified = ModifiedTerms.from_table(arrays.pop("chosen"))
        span = (Span if meta["version"] == 1 else Span.of_days)(*arrays.pop("span").tolist())
        return cls(recipe, Classifier(recipe.algorithm, arrays), modified, span), meta["stems"]


def cross_validate(
    recipes: Sequence[Recipe], examples: Examples, folds: int, seed: int = 0, progress: Progress = no_progress
) -> list[float]:
    """Each recipe's accuracy. Terms are chosen for modification from the training folds alone."""
    category_count = int(examples.labels.max()) + 1
    fold_of_example = np.random.default_rng(seed).permutation(len(examples.labels)) % folds
    correct = np.zeros(len(recipes))
    for fold in range(folds):
        training = examples.take(fold_of_example != fold)
        test = examples.take(fold_of_example == fold)
        modified: dict[Modification | None, ModifiedTerms] = {}  # the same for all algorithms, so worked out once
        for number, recipe in enumerate(recipes):
            progress((fold + number / len(recipes)) / folds)
            categoriser = Categoriser.fit(recipe, training, category_count, modified.get(recipe.modification))
            modified[recipe.modification] = categoriser.modified
            correct[number] += np.count_nonzero(categoriser.predict(test.counts, test.dates) == test.labels)
    return (correct / len(examples.labels)).tolist()


def _features(recipe: Recipe, modified: ModifiedTerms, span: Span, counts: csr_array, dates: Dates) -> csr_array:
    """The counts, with the further columns that a recipe makes of the dates."""
    if recipe.modification:
        counts = with_pseudo_terms(counts, dates, modified, recipe.modification)
    blocks = [counts]
    if recipe.time in ("year", "both"):
        blocks += [_date_features(dates, span, Interval.of(width)) for width in _DATE_WIDTHS[str(recipe.time_unit)]]
    return hstack(blocks, "csr")


def _date_features(dates: Dates, span: Span, width: Interval) -> csr_array:
    """(N, slices) a mark in the slice of each date that fits in one. A date outside the span goes to its nearer end."""
    first, last = width.numbers(np.array([span.first_day, span.last_day]))
    rows = np.flatnonzero(width.fits(dates))
    slices = np.clip(width.numbers(dates.days[rows]), first, last) - first
    marks = np.full(len(rows), _DATE_WEIGHT, np.float32)
    return csr_array((marks, (rows, slices)), (len(dates), last - first + 1))
