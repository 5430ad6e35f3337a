"""The outcome of sorting one sense's uses into several senses."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scan_core import archive
from scan_core.arrays import Floats, Ints, normalise

_FORMAT = 1
_STEPS = 250  # to a probability of 1. This leaves room in a byte for the step that the likeliest part gains


@dataclass(frozen=True)
class Sorting:
    """N uses of `sense`, sorted into P `parts`. It is stored, so what an editor accepted never changes."""

    sense: str
    parts: Sequence[str]
    spots: Ints  # (N,) see `Snippets.spots`
    weights: Ints  # (N, P) in proportion to each use's probabilities
    stability: Sequence[float] = ()  # (P,) how well separate runs agree on each part, if they were clustered

    @classmethod
    def of(cls, sense: str, parts: Sequence[str], spots: Ints, probabilities: Floats) -> "Sorting":
        """A sorting with these probabilities (N, P). Each is rounded to a byte, in which the likeliest stays ahead."""
        weights = np.rint(probabilities * _STEPS).astype(np.uint8)
        weights[np.arange(len(weights)), probabilities.argmax(axis=1)] += 1
        return cls(sense, list(parts), spots, weights)

    @property
    def probabilities(self) -> Floats:
        return normalise(self.weights.astype(float))


def sortings_to_bytes(sortings: Sequence[Sorting]) -> bytes:
    arrays = {}
    for number, sorting in enumerate(sortings):
        arrays[f"spots{number}"] = sorting.spots
        arrays[f"weights{number}"] = sorting.weights
    headers = [{"sense": sorting.sense, "parts": sorting.parts, "stability": sorting.stability} for sorting in sortings]
    return archive.pack("sortings", _FORMAT, {"sortings": headers}, arrays)


def sortings_from_bytes(blob: bytes) -> list[Sorting]:
    meta, arrays = archive.unpack(blob, "sortings", _FORMAT)
    return [
        Sorting(**header, spots=arrays[f"spots{number}"], weights=arrays[f"weights{number}"])
        for number, header in enumerate(meta["sortings"])
    ]
