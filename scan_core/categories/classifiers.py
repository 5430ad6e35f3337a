"""Liebscher's four text classifiers and a linear SVM, each as plain arrays that can be stored.

scikit-learn fits naive Bayes and the SVM, and finds the nearest neighbours. It has no PrTFIDF, and its centroids do
not go by cosine.
"""

import threading
import warnings
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from scipy.sparse import csr_array

from scan_core.arrays import Floats, Ints, normalise

Algorithm = Literal["naive_bayes", "knn", "centroid", "prtfidf", "svm"]
NEIGHBOURS = 30  # that vote in `knn`
_WORKING_MB = 64  # for the cosines of some documents with all those that were learned
_PRIOR_WEIGHT = 1e-6  # so small that it only gives the commonest category to a document with no known term
_SVM_COST = 0.4  # of a misplaced document: liblinear's C
_SVM_TOLERANCE = 0.05  # at which liblinear stops
_NEVER = -1e9  # the score of a category that no training document has
_LIBLINEAR = threading.Lock()  # it has one random generator for all threads


@dataclass(frozen=True)
class Classifier:
    """C categories, told apart by V terms.

    The arrays are `rarity` (V,), which is the inverse document frequency, `bias` (C,) and `weights` (V, C). In place of
    weights, `knn` has the `labels` of the documents that it learned, and the `data`, `indices` and `indptr` of a sparse
    table with a column for each.
    """

    algorithm: Algorithm
    arrays: dict[str, Any]

    def scores(self, counts: csr_array) -> Floats:
        """(N, C) a score for each document and category. Higher is likelier."""
        arrays = self.arrays
        if self.algorithm in ("naive_bayes", "prtfidf"):
            return counts @ arrays["weights"] + arrays["bias"]
        vectors = _tf_idf(counts, arrays["rarity"])
        if self.algorithm == "knn":
            return self._votes(vectors)
        return vectors @ arrays["weights"] + arrays["bias"]

    def _votes(self, vectors: csr_array) -> Floats:
        """(N, C) the summed cosines of each document's nearest neighbours in each category."""
        from sklearn import config_context
        from sklearn.neighbors import NearestNeighbors

        arrays = self.arrays
        labels = arrays["labels"]
        learned = csr_array((arrays["data"], arrays["indices"], arrays["indptr"]), (vectors.shape[1], len(labels)))
        finder = NearestNeighbors(n_neighbors=min(NEIGHBOURS, len(labels)), metric="cosine").fit(learned.T)
        with config_context(working_memory=_WORKING_MB):
            distances, nearest = finder.kneighbors(vectors)
        votes = np.tile(arrays["bias"], (len(nearest), 1))
        np.add.at(votes, (np.arange(len(nearest))[:, None], labels[nearest]), 1 - distances)
        return votes


def fit_classifier(algorithm: Algorithm, counts: csr_array, labels: Ints, category_count: int) -> Classifier:
    """A classifier that has learned the (N,) labels of documents with (N, V) counts."""
    from sklearn.naive_bayes import MultinomialNB
    from sklearn.preprocessing import normalize

    size = len(labels)
    members = csr_array((np.ones(size, np.float32), (labels, np.arange(size))), (category_count, size))
    priors = np.bincount(labels, minlength=category_count) / size
    holding = counts.sign().sum(axis=0)
    rarity = np.log((1 + size) / (1 + holding)).astype(np.float32) + 1

    arrays: dict[str, Any] = {"rarity": rarity, "bias": _PRIOR_WEIGHT * priors}
    if algorithm == "naive_bayes":
        # A row for each category suffices, and keeps a column for one that a training fold lacks.
        bayes = MultinomialNB(class_prior=priors + 1e-300).fit(members @ counts, np.arange(category_count))
        arrays |= {"weights": bayes.feature_log_prob_.T * (holding > 0)[:, None], "bias": bayes.class_log_prior_}
    elif algorithm == "prtfidf":  # Joachims (1997): the sum over a document's words of P(category | word)
        arrays["weights"] = normalise((members @ normalize(counts, "l1")).toarray().T)
    elif algorithm == "centroid":
        arrays["weights"] = normalize(members @ _tf_idf(counts, rarity)).toarray().T
    elif algorithm == "knn":
        learned = _tf_idf(counts, rarity).T.tocsr()
        arrays |= {"data": learned.data, "indices": learned.indices, "indptr": learned.indptr, "labels": labels}
    else:
        arrays |= _fit_svm(_tf_idf(counts, rarity), labels, category_count)
    return Classifier(algorithm, arrays)


def _fit_svm(vectors: csr_array, labels: Ints, category_count: int) -> dict[str, Any]:
    """The `weights` and `bias` of a linear SVM."""
    from sklearn.svm import LinearSVC

    present = np.unique(labels)
    weights = np.zeros((vectors.shape[1], category_count), np.float32)
    bias = np.full(category_count, _NEVER)
    bias[present] = 0
    if len(present) > 1:
        vectors.indices = vectors.indices.astype(np.int32)
        vectors.indptr = vectors.indptr.astype(np.int32)
        with _LIBLINEAR, warnings.catch_warnings(action="ignore"):
            svm = LinearSVC(C=_SVM_COST, tol=_SVM_TOLERANCE, dual=True, random_state=0).fit(vectors, labels)
        scored = present[1:] if len(present) == 2 else present  # of two categories, the first keeps the score 0
        weights[:, scored] = svm.coef_.T
        bias[scored] = svm.intercept_
    return {"weights": weights, "bias": bias}


def _tf_idf(counts: csr_array, rarity: Floats) -> csr_array:
    """Rows of length one, in which a term weighs its rarity times 1 + log(count)."""
    dampened = np.where(counts.data > 1, 1 + np.log(np.maximum(counts.data, 1)), counts.data)
    vectors = csr_array((dampened * rarity[counts.indices], counts.indices, counts.indptr), counts.shape)
    lengths = np.sqrt(vectors.power(2).sum(axis=1))
    return csr_array(vectors * (1 / (lengths + 1e-9))[:, None], dtype=np.float32)
