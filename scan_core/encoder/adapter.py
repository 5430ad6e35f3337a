"""What we trained on top of a checkpoint. `training/` makes these files."""

import hashlib
import json
from dataclasses import asdict, dataclass
from typing import Self

import numpy as np
import safetensors.numpy

from scan_core.arrays import Floats
from scan_core.encoder.checkpoint import Weights
from scan_core.encoder.space import Rule


@dataclass(frozen=True)
class Adapter:
    """The tensors that an encoder's graph takes besides those of its checkpoint, and two heads.

    The head `use` maps a word's state into the space of senses, and `definition` a definition's sentence vector.
    """

    weights: Weights
    rule: Rule

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        arrays = safetensors.numpy.load(blob)
        rule = Rule.from_dict(json.loads(arrays.pop("rule").tobytes()))
        return cls({name: array.astype(np.float32) for name, array in arrays.items()}, rule)

    def to_bytes(self) -> bytes:
        arrays = {name: np.ascontiguousarray(array, np.float16) for name, array in self.weights.items()}
        rule = np.frombuffer(json.dumps(asdict(self.rule)).encode(), np.uint8)
        return safetensors.numpy.save(arrays | {"rule": rule})

    @property
    def checksum(self) -> str:
        """The SHA-256 of the weights alone, since they decide a use's vector."""
        return hashlib.sha256(safetensors.numpy.save(self.weights)).hexdigest()

    def project(self, head: str, states: Floats) -> Floats:
        """(N, S) the states (N, D) in the space of senses.

        The product is in double precision, so that once rounded it does not depend on the order of its sums.
        """
        product = states.astype(np.float64) @ self.weights[f"{head}.weight"].astype(np.float64)
        return product.astype(np.float32) + self.weights[f"{head}.bias"]
