"""Learning a corpus's categories, with or without time, and choosing among the ways by cross-validation."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, Literal, Self

import numpy as np
from scipy.sparse import csr_array, hstack, vstack

from scan_core import archive
from scan_core.arrays import Floats, Ints
from scan_core.corpus.index import Index
from scan_core.senses.options import Progress, no_progress
from scan_core.terms.classifiers import Algorithm, Classifier, fit_classifier
from scan_core.terms.modification import Modification, choose, modified

Time = Literal["none", "year", "modification", "both"]
MAX_STEMS = 30_000
# What is tried when a request sets none: the paper's, and two that use its proposed extensions.
MODIFICATIONS = (
    Modification(),
    Modification(measure="information_gain", declines=True, smoothing=0.5, interval_years=5),
    Modification(top_terms=50, factor=1, interval_years=10, keep_original=True),
)
_YEAR_WIDTHS = 1, 5, 20  # the year as a feature: one for its slice at each width
_FORMAT = 1


@dataclass(frozen=True)
class Recipe:
    algorithm: Algorithm
    time: Time = "none"
    modification: Modification | None = None


@dataclass(frozen=True)
class Examples:
    counts: csr_array  # (N, V)
    years: Ints
    labels: Ints

    def take(self, chosen: Any) -> "Examples":
        return Examples(self.counts[chosen], self.years[chosen], self.labels[chosen])


def stem_counts(index: Index, rows: Ints, stems: Sequence[str] | None = None) -> tuple[csr_array, Sequence[str]]:
    """(rows, stems) the content words of some documents: Porter stems in English, and else lemmas."""
    stem = _stemmer().stem if index.pipeline.language == "en" and not index.pipeline.verbatim else str
    blocks = []
    for segment in index.segments:
        words = segment.words[segment.body().types]
        owners = np.repeat(np.arange(len(segment.bounds) - 1, dtype=np.int32), np.diff(segment.bounds))[words >= 0]
        shape = len(segment.bounds) - 1, len(index.vocabulary)
        blocks.append(csr_array((np.ones(len(owners), np.float32), (owners, words[words >= 0])), shape))
    counts = vstack(blocks, "csr")[rows]
    terms = np.unique(counts.indices)
    names = [stem(index.vocabulary[term]) for term in terms.tolist()]
    if stems is None:
        distinct, codes = np.unique(np.array(names, object), return_inverse=True)
        stems = sorted(
            distinct[np.argsort(-np.bincount(codes, counts.sign().sum(axis=0)[terms]), kind="stable")[:MAX_STEMS]]
        )
    ids = {name: at for at, name in enumerate(stems)}
    columns = np.array([ids.get(name, -1) for name in names], np.int32)
    places = terms[columns >= 0], columns[columns >= 0]
    return counts @ csr_array((np.ones(len(places[0]), np.float32), places), (counts.shape[1], len(stems))), stems


@dataclass(frozen=True)
class Categoriser:
    recipe: Recipe
    classifier: Classifier
    chosen: Floats  # see `modification.choose`
    span: Ints  # the first and last year that it learned from

    @classmethod
    def fit(cls, recipe: Recipe, examples: Examples, classes: int, chosen: Floats | None = None) -> Self:
        if chosen is None:
            options = recipe.modification
            chosen = choose(examples.counts, examples.years, examples.labels, options) if options else np.zeros((0, 4))
        span = np.array([examples.years.min(), examples.years.max()])
        features = _features(recipe, chosen, span, examples.counts, examples.years)
        return cls(recipe, fit_classifier(recipe.algorithm, features, examples.labels, classes), chosen, span)

    def predict(self, counts: csr_array, years: Ints) -> Ints:
        return self.classifier.scores(_features(self.recipe, self.chosen, self.span, counts, years)).argmax(axis=1)

    def to_bytes(self, stems: Sequence[str]) -> bytes:
        arrays = self.classifier.arrays | {"chosen": self.chosen, "span": self.span}
        return archive.pack("classifier", _FORMAT, {"stems": list(stems), **asdict(self.recipe)}, arrays)

    @classmethod
    def from_bytes(cls, blob: bytes) -> tuple[Self, list[str]]:
        meta, arrays = archive.unpack(blob, "classifier", _FORMAT)
        recipe = Recipe(meta["algorithm"], meta["time"], meta["modification"] and Modification(**meta["modification"]))
        return cls(recipe, Classifier(recipe.algorithm, arrays), arrays["chosen"], arrays["span"]), meta["stems"]


def cross_validate(
    recipes: Sequence[Recipe], examples: Examples, folds: int, seed: int = 0, progress: Progress = no_progress
) -> list[float]:
    """Each recipe's accuracy. Terms are chosen for modification from the training folds alone."""
    classes, right = int(examples.labels.max()) + 1, np.zeros(len(recipes))
    lots = np.random.default_rng(seed).permutation(len(examples.labels)) % folds
    for fold in range(folds):
        training, test = examples.take(lots != fold), examples.take(lots == fold)
        chosen: dict[Modification | None, Floats] = {}
        for at, recipe in enumerate(recipes):
            progress((fold + at / len(recipes)) / folds)
            fitted = Categoriser.fit(recipe, training, classes, chosen.get(recipe.modification))
            chosen[recipe.modification] = fitted.chosen
            right[at] += (fitted.predict(test.counts, test.years) == test.labels).sum()
    return (right / len(lots)).tolist()


def _features(recipe: Recipe, chosen: Floats, span: Ints, counts: csr_array, years: Ints) -> csr_array:
    features = [modified(counts, years, chosen, recipe.modification) if recipe.modification else counts]
    for width in _YEAR_WIDTHS if recipe.time in ("year", "both") else ():
        places = np.arange(len(years)), np.clip(years, *span) // width - span[0] // width
        shape = len(years), span[1] // width - span[0] // width + 1
        features.append(csr_array((np.full(len(years), len(_YEAR_WIDTHS) ** -0.5, np.float32), places), shape))
    return hstack(features, "csr")


@cache
def _stemmer() -> Any:
    from nltk.stem import PorterStemmer

    return PorterStemmer()
