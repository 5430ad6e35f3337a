"""The paper's four text classifiers and a linear SVM, each as plain arrays that can be stored."""

import threading
import warnings
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from scipy.sparse import csr_array

from scan_core.arrays import Floats, Ints, normalise, unit

Algorithm = Literal["naive_bayes", "knn", "centroid", "prtfidf", "svm"]
NEIGHBOURS = 30
_SVM_COST = 0.4
_LIBLINEAR = threading.Lock()  # it has one random generator for all threads


@dataclass(frozen=True)
class Classifier:
    algorithm: Algorithm
    arrays: dict[str, Any]

    def scores(self, counts: csr_array) -> Floats:
        """(N, C) higher is likelier."""
        arrays = self.arrays
        if self.algorithm in ("naive_bayes", "prtfidf"):
            return counts @ arrays["weights"] + arrays["bias"]
        vectors = _tf_idf(counts, arrays["rarity"])
        if self.algorithm != "knn":
            return vectors @ arrays["weights"] + arrays["bias"]
        known = csr_array(
            (arrays["data"], arrays["indices"], arrays["indptr"]), (counts.shape[1], len(arrays["labels"]))
        )
        votes = np.tile(arrays["bias"], (counts.shape[0], 1))
        for start in range(0, len(votes), 500):
            alike = (vectors[start : start + 500] @ known).toarray()
            near = np.argpartition(alike, -min(NEIGHBOURS, alike.shape[1]), axis=1)[:, -NEIGHBOURS:]
            np.add.at(
                votes,
                (start + np.arange(len(near))[:, None], arrays["labels"][near]),
                np.take_along_axis(alike, near, 1),
            )
        return votes


def fit_classifier(algorithm: Algorithm, counts: csr_array, labels: Ints, classes: int) -> Classifier:
    members = csr_array((np.ones(len(labels), np.float32), (labels, np.arange(len(labels)))), (classes, len(labels)))
    priors = np.bincount(labels, minlength=classes) / len(labels)
    rarity = np.log((1 + len(labels)) / (1 + counts.sign().sum(axis=0))).astype(np.float32) + 1
    arrays: dict[str, Any] = {
        "rarity": rarity,
        "bias": 1e-6 * priors,
    }  # a document with no known term gets the commonest
    if algorithm == "naive_bayes":
        weights = np.log(normalise((members @ counts).toarray() + 1))
        arrays |= {"weights": weights.T * (counts.sum(axis=0) > 0)[:, None], "bias": np.log(priors + 1e-300)}
    elif algorithm == "prtfidf":  # Joachims (1997): the sum over a document's words of P(category | word)
        shares = counts * (1 / np.maximum(counts.sum(axis=1), 1))[:, None]
        arrays["weights"] = normalise((members @ shares).toarray().T)
    elif algorithm == "centroid":
        arrays["weights"] = unit((members @ _tf_idf(counts, rarity)).toarray()).T
    elif algorithm == "knn":
        known = _tf_idf(counts, rarity).T.tocsr()
        arrays |= {"data": known.data, "indices": known.indices, "indptr": known.indptr, "labels": labels}
    else:
        arrays |= _svm(_tf_idf(counts, rarity), labels, classes)
    return Classifier(algorithm, arrays)


def _svm(vectors: csr_array, labels: Ints, classes: int) -> dict[str, Any]:
    from sklearn.svm import LinearSVC

    weights, bias, present = (
        np.zeros((vectors.shape[1], classes), np.float32),
        np.full(classes, -1e9),
        np.unique(labels),
    )
    bias[present] = 0
    if len(present) > 1:
        vectors.indices, vectors.indptr = vectors.indices.astype(np.int32), vectors.indptr.astype(np.int32)
        with _LIBLINEAR, warnings.catch_warnings(action="ignore"):
            svm = LinearSVC(C=_SVM_COST, tol=0.05, dual=True, random_state=0).fit(vectors, labels)
        own = present[-len(svm.coef_) :]  # two categories have one function
        weights[:, own], bias[own] = svm.coef_.T, svm.intercept_
    return {"weights": weights, "bias": bias}


def _tf_idf(counts: csr_array, rarity: Floats) -> csr_array:
    weights = np.where(counts.data > 1, 1 + np.log(np.maximum(counts.data, 1)), counts.data) * rarity[counts.indices]
    vectors = csr_array((weights, counts.indices, counts.indptr), counts.shape)
    return csr_array(vectors * (1 / (np.sqrt(vectors.power(2).sum(axis=1)) + 1e-9))[:, None], dtype=np.float32)
