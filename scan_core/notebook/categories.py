"""A classifier from labelled documents, and categories for others."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

import numpy as np

from scan_core.categories.categoriser import Time
from scan_core.categories.classifiers import Algorithm
from scan_core.categories.training import ClassifierOptions, train_classifier
from scan_core.documents import Document
from scan_core.index.index import Index
from scan_core.notebook.values import Frame, document_values, frame_of, require_choice

AlgorithmChoice = Literal[Algorithm, "auto"]
TimeChoice = Literal[Time, "auto"]


class Classifier:
    """A classifier of documents, trained as it is made.

    Args:
        index: The corpus, as `Index.build` gives it.
        categories: A column, such as frame["category"], that has one for each indexed document, or a gap.
        algorithm: "naive_bayes", "knn", "centroid", "prtfidf" or "svm". With "auto", the default, the one that does
            best on held-out documents.
        time: How dates are used: "none"; the "year" as a feature; "modification", which makes a term another where
            it is typical of a category for a time; or "both". With "auto", the default, the way that does best.
        seed: Fixes what is left to chance, so that the result can be repeated. By default 0.
    """

    def __init__(
        self,
        index: Index,
        categories: Iterable[Any],
        algorithm: AlgorithmChoice = "auto",
        time: TimeChoice = "auto",
        seed: int = 0,
    ) -> None:
        require_choice("algorithm", algorithm, AlgorithmChoice)
        require_choice("time", time, TimeChoice)
        values = document_values(index, categories)
        labelled = {row: value for row in np.argsort(index.ranks).tolist() if (value := values[row])}
        options = ClassifierOptions(algorithm, time, seed=seed)
        self._pipeline = index.pipeline
        self._trained = train_classifier(index, np.array(list(labelled), int), list(labelled.values()), options)

    def __repr__(self) -> str:
        recipe = self._trained.categoriser.recipe
        return f"<Classifier: {recipe.algorithm}, time {recipe.time}, accuracy {self._trained.trials[recipe]:.3f}>"

    def accuracy(self) -> Frame:
        """A row for each algorithm and use of time that was tried, with its cross-validated accuracy."""
        rows = (vars(recipe) | {"accuracy": accuracy} for recipe, accuracy in self._trained.trials.items())
        return frame_of(rows, "algorithm time accuracy")

    def predict(self, documents: Iterable[Document | Mapping[str, Any]]) -> list[str]:
        """The likeliest category of each of some new documents.

        Args:
            documents: A data frame, dictionaries or `Document`s, each with a text and a date.
        """
        index = Index.build(documents, self._pipeline)
        return self._trained.predict(index, np.arange(len(index.keys)))
