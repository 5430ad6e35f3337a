"""Learning a corpus's categories, with or without time, and choosing among the ways by cross-validation."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, Literal, Self

import numpy as np
from scipy.sparse import csr_array, hstack

from scan_core import archive
from scan_core.arrays import Floats, Ints
from scan_core.corpus.index import Index, parts_of
from scan_core.progress import Progress, no_progress
from scan_core.terms.classifiers import Algorithm, Classifier, fit_classifier
from scan_core.terms.modification import Modification, choose, modified

Time = Literal["none", "year", "modification", "both"]
MAX_STEMS = 40_000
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
    """(rows, stems) the content words of some documents, and the pairs of neighbours among them.

    Words are Porter stems in English, and else lemmas. Unless `stems` is given, a pair must be in two documents.
    """
    stem = _stemmer().stem if index.pipeline.language == "en" and not index.pipeline.verbatim else str
    names, codes = np.unique(np.array([stem(term) for term in index.vocabulary], object), return_inverse=True)
    places, size, blocks = np.full(len(index.keys), -1), len(names) + 1, [np.zeros((3, 0), np.int64)]
    places[rows] = np.arange(len(rows))
    for part in parts_of(index):
        words = part.words[part.pack.types]
        owners = np.repeat(places[part.rows], np.diff(part.pack.bounds))
        kept = (words >= 0) & (owners >= 0)
        words, owners = codes[words[kept]], owners[kept]
        joined = owners[1:] == owners[:-1]
        keys = np.concatenate([words * size, (words[:-1] * size + words[1:] + 1)[joined]])
        block = csr_array(
            (np.ones(len(keys), np.int64), (np.append(owners, owners[1:][joined]), keys)), (len(rows), size**2)
        ).tocoo()
        blocks.append(np.stack([block.row, block.col, block.data]))
    owners, keys, counts = np.concatenate(blocks, axis=1)
    keys, columns, documents = np.unique(keys, return_inverse=True, return_counts=True)
    wanted = np.arange(len(keys))
    if stems is None:
        wanted = np.flatnonzero((documents >= 2) | (keys % size == 0))
        wanted = np.sort(wanted[np.argsort(-documents[wanted], kind="stable")[:MAX_STEMS]])
    found = [names[key // size] + (f" {names[key % size - 1]}" if key % size else "") for key in keys[wanted].tolist()]
    stems, targets = found if stems is None else stems, np.full(len(keys), -1, np.int32)
    ids = {name: at for at, name in enumerate(stems)}
    targets[wanted] = [ids.get(name, -1) for name in found]
    known = targets[columns] >= 0
    cells = owners[known].astype(np.int32), targets[columns][known]
    return csr_array((counts[known].astype(np.float32), cells), (len(rows), len(stems))), stems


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
