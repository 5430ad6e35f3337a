"""Scores of senses against gold labels."""

import numpy as np
from scipy.optimize import linear_sum_assignment


def as_gold(probabilities: np.ndarray, labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Model senses summed into gold senses, and the gold as one-hot rows.

    With as many senses as gold ones, take the best permutation; else the gold sense that each overlaps most.
    """
    names, codes = np.unique(labels, return_inverse=True)
    gold = np.eye(len(names))[codes]
    overlap = probabilities.T @ gold
    owners = linear_sum_assignment(overlap, maximize=True)[1] if len(overlap) == len(names) else overlap.argmax(axis=1)
    return probabilities @ np.eye(len(names))[owners], gold


def brier(probabilities: np.ndarray, labels: np.ndarray) -> float:
    summed, gold = as_gold(probabilities, labels)
    return float(((summed - gold) ** 2).sum(axis=1).mean())


def accuracy(probabilities: np.ndarray, labels: np.ndarray) -> float:
    summed, gold = as_gold(probabilities, labels)
    return float((summed.argmax(axis=1) == gold.argmax(axis=1)).mean())
