"""A dictionary's own senses of a word."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
import orjson

from scan_core.errors import InputError

MAX_SENSES = 200
MOST_EXAMPLES = 100  # of a sense that are read, or taken from a file. More would hardly move their mean
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Example:
    """A sentence in which `text[start:end]` is the word. Without offsets, the word is looked for."""

    text: str
    start: int | None = None
    end: int | None = None


@dataclass(frozen=True)
class RecordedSense:
    id: str
    definition: str | None = None
    examples: Sequence[Example] = ()
    name: str | None = None
    parent: str | None = None  # the id of the sense of which this is a sub-sense
    sense: str | None = None  # the id that it has in the word's entry, if it comes from there
    pos: str | None = None  # its universal part of speech, if the dictionary gives one

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "RecordedSense":
        return cls(**{**fields, "examples": [Example(**example) for example in fields["examples"]]})

    def to_dict(self) -> dict[str, Any]:
        fields = {**vars(self), "examples": [dict(vars(example)) for example in self.examples]}
        return {name: value for name, value in fields.items() if value is not None or name not in ("sense", "pos")}


def check_inventory(senses: Sequence[RecordedSense]) -> None:
    """Raise `InputError` unless these senses can be followed."""
    if not 1 <= len(senses) <= MAX_SENSES:
        raise InputError(f"An inventory has 1 to {MAX_SENSES} senses, not {len(senses):,}.")
    if repeated := [sense for sense, count in Counter(sense.id for sense in senses).items() if count > 1]:
        raise InputError(f"Two senses have the id {repeated[0]!r}. Give each its own.")
    earlier: set[str] = set()
    for sense in senses:
        if not (sense.definition or sense.examples):
            raise InputError(f"The sense {sense.id!r} has neither a definition nor an example. Give it one.")
        if sense.parent is not None and sense.parent not in earlier:
            raise InputError(f"The parent of the sense {sense.id!r} is not among the senses before it.")
        earlier.add(sense.id)
        for example in sense.examples:
            _check_offsets(example, sense.id)


def texts_to_read(senses: Sequence[RecordedSense]) -> int:
    """How many definitions and examples a training reads, at most."""
    return sum(1 + min(len(sense.examples), MOST_EXAMPLES) for sense in senses)


def spread(items: Sequence[_Item], most: int) -> list[_Item]:
    """At most so many of some items, taken evenly from the first to the last."""
    return [items[at] for at in np.linspace(0, len(items) - 1, min(most, len(items))).astype(int)]


def digests(senses: Sequence[RecordedSense]) -> list[str]:
    """A fingerprint of what the dictionary says about each sense, whatever its number. No two are the same."""
    contents = [sense.definition or "\n".join(example.text for example in sense.examples) for sense in senses]
    repeats = Counter(contents)
    fingerprints = []
    for sense, content in zip(senses, contents, strict=True):
        tie_break = sense.id if repeats[content] > 1 else ""
        fingerprints.append(hashlib.sha256(orjson.dumps([content, tie_break])).hexdigest()[:16])
    return fingerprints


def _check_offsets(example: Example, sense: str) -> None:
    """Raise `InputError` unless an example has no offsets, or two that mark some of its text."""
    if example.start is None and example.end is None:
        return
    if example.start is None or example.end is None:
        raise InputError(f"An example of the sense {sense!r} has only one of `start` and `end`. Give both, or neither.")
    if not 0 <= example.start < example.end <= len(example.text):
        raise InputError(
            f"An example of the sense {sense!r} has {len(example.text)} characters, so {example.start} to "
            f"{example.end} is no word in it."
        )
