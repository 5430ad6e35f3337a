from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

from sensescan import _fields
from sensescan._connection import escaped
from sensescan._help import explained
from sensescan._values import (
    Data,
    given,
    records_of,
)
from sensescan.corpus._calls import Calls
from sensescan.results import Record, Table

Algorithm = Literal["auto", "naive_bayes", "knn", "centroid", "prtfidf", "svm"]


@explained({"classifier": "The classifier's id, as `classifiers` lists it."})
class CategoryCalls(Calls):
    def train_classifier(
        self,
        *,
        algorithm: Algorithm | None = None,
        time: Literal["auto", "none", "year", "modification", "both"] | None = None,
        modification: Mapping[str, Any] | None = None,
        folds: int | None = None,
        seed: int | None = None,
    ) -> _fields.ClassifierInfo:
        """Learn from the documents that have a `category`, and give the new classifier with its accuracy.

        Args:
            algorithm: "naive_bayes", "knn", "centroid", "prtfidf" or "svm". With "auto", the default, the one that does
                best on held-out documents.
            time: How dates are used: "none"; the "year" as a feature; "modification", which makes a term another where
                it is typical of a category for a time; or "both". With "auto", the default, the way that does best.
            modification: Its settings, such as {"top_terms": 20, "factor": 1.5}. The others are `measure`, `declines`,
                `competition`, `smoothing`, `keep_original`, and `interval` or `interval_years`. By default three are
                tried.
            folds: Into how many parts the documents are cut to measure accuracy, from 2 to 10. By default 5.
        """
        job = self._job("Learning categories", "/classifiers", given(locals()))
        return self._record(_fields.ClassifierInfo, f"/classifiers/{job['result']['id']}")

    def classifiers(self, *, limit: int | None = None, cursor: str | None = None) -> Table[_fields.ClassifierInfo]:
        """The classifiers that were trained, the newest first."""
        return self._table(_fields.ClassifierInfo, "/classifiers", given(locals()))

    def categorise(self, classifier: str, documents: Data) -> Table[_fields.Prediction]:
        """The category of each of some new documents.

        Args:
            documents: A data frame or dictionaries, with a `text` and a `date`.
        """
        return self._in_batches(
            _fields.Prediction, f"/classifiers/{escaped(classifier)}/predictions", "documents", records_of(documents)
        )

    def fill_categories(self, classifier: str) -> Record:
        """Give a `predicted_category` to the corpus's documents that lack a category, and tell how many they are."""
        return Record(self._job("Categorising", f"/classifiers/{escaped(classifier)}/fill")["result"])

    def delete_classifier(self, classifier: str) -> None:
        """Delete a classifier."""
        self._call("DELETE", f"/classifiers/{escaped(classifier)}")
