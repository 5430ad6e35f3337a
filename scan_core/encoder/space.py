"""The space of senses, in which an encoder puts uses and definitions. Nearness there is the cosine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

from scan_core.arrays import Ints


@dataclass(frozen=True)
class Rule:
    """How to read distances in one encoder's space.

    `training/rule.py` learns the first three from SemCor. The others were tuned on the benchmarks' tuning halves, and
    stand in the encoder's description. Their defaults are those of the models that were stored without them.
    """

    distinctness: Sequence[float]  # the weight of each of `pair_features` in the log-odds that two clusters differ
    sharpness: float  # the log-odds that a use gains for a sense with each unit of its cosine to that sense
    fitting: float  # the least cosine at which a definition fits a sense

    usual_spread: float = 0.15  # the mean cosine distance of a use from its sense, in SemCor's median word
    least_spread: float = 0.05  # a smaller spread makes a word's rule no sharper
    softness: float = 0.05  # of "nearest" in a survey: uses that lie about this much further off still count
    farthest_known: float = 0.25  # a use of an average word that lies further from all its senses has none of them

    # For sub-senses.
    idiomatic: float = 0.175  # the least distance of a fixed phrase from the nearest uses without its words
    belonging: float = 0.3  # the distance from a meaning within which a name or phrase stands under it
    fine: float = 0.42  # the distance between two fine senses, over the root of that between two uses of their meaning

    # For following an inventory.
    least_fit: float = 0.35  # the least cosine of a cluster to its nearest recorded sense
    doubt: float = 0.6  # the allowance for one use. That for n uses is this over n
    same_definition: float = 0.8  # a WordNet definition that is this near to a recorded sense says the same
    apart: float = 0.5  # the distance at which two uses are kept apart, in a word with too few for `distinctness`

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        """A stored rule, less any constant that is no longer used."""
        return cls(**{field.name: stored[field.name] for field in fields(cls) if field.name in stored})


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
