"""The space of senses, in which an encoder puts uses and definitions. Nearness there is the cosine."""

from collections.abc import Sequence
from dataclasses import dataclass

from scan_core.arrays import Ints


@dataclass(frozen=True)
class Rule:
    """How to read distances in one encoder's space. `training/rule.py` learns it from SemCor."""

    distinctness: Sequence[float]  # the weight of each of `pair_features` in the log-odds that two clusters differ
    sharpness: float  # the log-odds that a use gains for a sense with each unit of its cosine to that sense
    fitting: float  # the least cosine at which a definition fits a sense


@dataclass(frozen=True)
class Definitions:
    """WordNet's definitions of one word."""

    synsets: Sequence[str]
    texts: Sequence[str]
    vectors: Ints  # (definitions, S)


@dataclass(frozen=True)
class Prototypes:
    """The R senses of a dictionary, each from its definition and its examples."""

    vectors: Ints  # (R, S)
    examples: Sequence[int]  # (R,) how many went into each
    leads: Sequence[float]  # (R,) the cosine that each has over a bare definition, whatever the use


@dataclass(frozen=True)
class SenseSpace:
    rule: Rule
    definitions: Definitions | None = None
    prototypes: Prototypes | None = None  # if the model follows an inventory


def space_name(reader: str | None) -> str | None:
    """The part of a reader's identity that names its space. Vectors of one space compare, however they were read.

    An encoder's identity is like `small-en@12040acc+e56a0d888d10#5f0c21aa`: its checkpoint and adapter, and then its
    way of reading. Any other reader is a space of its own.
    """
    return reader and reader.partition("#")[0]
