"""What we trained on top of a checkpoint. `training/` makes these files."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np
import safetensors.numpy

from scan_core.arrays import Floats
from scan_core.encoder.checkpoint import Weights
from scan_core.encoder.space import Rule

DATA = Path(__file__).with_name("data")


@dataclass(frozen=True)
class Adapter:
    """Low-rank updates of the checkpoint's linear maps, named like `3.expand.down` and `3.expand.up`, and two heads.

    The head `use` maps a word's state into the space of senses, and `definition` a definition's sentence vector.
    """

    weights: Weights
    rule: Rule

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        arrays = safetensors.numpy.load(blob)
        rule = Rule(**json.loads(arrays.pop("rule").tobytes()))
        return cls({name: array.astype(np.float32) for name, array in arrays.items()}, rule)

    def to_bytes(self) -> bytes:
        arrays = {name: np.ascontiguousarray(array, np.float16) for name, array in self.weights.items()}
        rule = np.frombuffer(json.dumps(asdict(self.rule)).encode(), np.uint8)
        return safetensors.numpy.save(arrays | {"rule": rule})

    @property
    def checksum(self) -> str:
        """The SHA-256 of the weights alone, since they decide a use's vector."""
        return hashlib.sha256(safetensors.numpy.save(self.weights)).hexdigest()

    def applied_to(self, weights: Weights) -> Weights:
        """A checkpoint's weights with the updates added."""
        updated = dict(weights)
        for part in (name.removesuffix(".down") for name in self.weights if name.endswith(".down")):
            update = _product(self.weights[f"{part}.down"], self.weights[f"{part}.up"])
            updated[f"{part}.weight"] = weights[f"{part}.weight"] + update
        return updated

    def project(self, head: str, states: Floats) -> Floats:
        """(N, S) the states (N, D) in the space of senses."""
        return _product(states, self.weights[f"{head}.weight"]) + self.weights[f"{head}.bias"]


def _product(left: Floats, right: Floats) -> Floats:
    """A matrix product in double precision, so that once rounded it does not depend on the order of its sums."""
    return (left.astype(np.float64) @ right.astype(np.float64)).astype(np.float32)
