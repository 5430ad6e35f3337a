"""A classifier together with a way of using the documents' dates, and the cross-validation of several such."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal, Self

import numpy as np
from scipy.sparse import csr_array, hstack

from scan_core import archive
from scan_core.arrays import Bools, Ints
from scan_core.categories.classifiers import Algorithm, Classifier, fit_classifier
from scan_core.categories.modification import Modification, ModifiedTerms, terms_to_modify, with_pseudo_terms
from scan_core.categories.stems import stem_counts
from scan_core.index.index import Index
from scan_core.progress import Progress, no_progress
from scan_core.spans import Span

Time = Literal["none", "year", "modification", "both"]
_YEAR_WIDTHS = 1, 5, 20  # the year as a feature: one for its slice at each width
_YEAR_WEIGHT = len(_YEAR_WIDTHS) ** -0.5  # of each of those, so that together they have length one
_FORMAT = 1


@dataclass(frozen=True)
class Recipe:
    """An algorithm and its use of time. The fields are stored by name."""

    algorithm: Algorithm
    time: Time = "none"
    modification: Modification | None = None


@dataclass(frozen=True)
class Examples:
    """N labelled documents."""

    counts: csr_array  # (N, V)
    years: Ints
    labels: Ints

    def take(self, documents: Ints | Bools) -> "Examples":
        return Examples(self.counts[documents], self.years[documents], self.labels[documents])


@dataclass(frozen=True)
class Categoriser:
    """A recipe that has been fitted."""

    recipe: Recipe
    classifier: Classifier
    modified: ModifiedTerms
    span: Span  # the years that it learned from

    @classmethod
    def fit(
        cls, recipe: Recipe, examples: Examples, category_count: int, modified: ModifiedTerms | None = None
    ) -> Self:
        """The recipe fitted to some examples. Give `modified` if its terms are already known for those."""
        if recipe.modification is None:
            modified = ModifiedTerms.joined([])
        elif modified is None:
            modified = terms_to_modify(examples.counts, examples.years, examples.labels, recipe.modification)
        span = Span(int(examples.years.min()), int(examples.years.max()))
        features = _features(recipe, modified, span, examples.counts, examples.years)
        classifier = fit_classifier(recipe.algorithm, features, examples.labels, category_count)
        return cls(recipe, classifier, modified, span)

    def predict(self, counts: csr_array, years: Ints) -> Ints:
        """(N,) the likeliest label of each document."""
        features = _features(self.recipe, self.modified, self.span, counts, years)
        return self.classifier.scores(features).argmax(axis=1)

    def predict_documents(self, index: Index, rows: Ints, stems: Sequence[str]) -> Ints:
        """The likeliest label of each of some documents of any index. `stems` names the columns that it learned."""
        counts, _ = stem_counts(index, rows, stems)
        return self.predict(counts, index.years[rows])

    def to_bytes(self, stems: Sequence[str]) -> bytes:
        span = np.array([self.span.start, self.span.end], np.int64)
        arrays = self.classifier.arrays | {"chosen": self.modified.to_table(), "span": span}
        return archive.pack("classifier", _FORMAT, {"stems": list(stems), **asdict(self.recipe)}, arrays)

    @classmethod
    def from_bytes(cls, blob: bytes) -> tuple[Self, list[str]]:
        """What `to_bytes` stored: the categoriser and its stems."""
        meta, arrays = archive.unpack(blob, "classifier", _FORMAT)
        modification = Modification(**meta["modification"]) if meta["modification"] else None
        recipe = Recipe(meta["algorithm"], meta["time"], modification)
        modified = ModifiedTerms.from_table(arrays.pop("chosen"))
        span = Span(*arrays.pop("span").tolist())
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
            correct[number] += np.count_nonzero(categoriser.predict(test.counts, test.years) == test.labels)
    return (correct / len(examples.labels)).tolist()


def _features(recipe: Recipe, modified: ModifiedTerms, span: Span, counts: csr_array, years: Ints) -> csr_array:
    """The counts, with the further columns that a recipe makes of the years."""
    if recipe.modification:
        counts = with_pseudo_terms(counts, years, modified, recipe.modification)
    blocks = [counts]
    if recipe.time in ("year", "both"):
        blocks += [_year_features(years, span, width) for width in _YEAR_WIDTHS]
    return hstack(blocks, "csr")


def _year_features(years: Ints, span: Span, width: int) -> csr_array:
    """(N, slices) a mark in each document's slice of `width` years. A year outside the span goes to its nearer end."""
    first_slice = span.start // width
    slices = np.clip(years, span.start, span.end) // width - first_slice
    shape = len(years), span.end // width - first_slice + 1
    marks = np.full(len(years), _YEAR_WEIGHT, np.float32)
    return csr_array((marks, (np.arange(len(years)), slices)), shape)
