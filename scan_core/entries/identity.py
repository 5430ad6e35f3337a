"""Which sense of a new model is which of an entry's.

An id means the uses that its sense had when it was born, or when an editor last worked on it. The ledger keeps those
apart from every model, so neither retraining nor deleting can make an id drift to another meaning.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np
from scipy.optimize import linear_sum_assignment

from scan_core import archive
from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.entries.assignment import assigned, sortings_for
from scan_core.entries.decisions import Decisions
from scan_core.entries.outline import Naming, Outline
from scan_core.senses.model import SenseModel

_FORMAT = 1


@dataclass(frozen=True)
class Partition:
    """N uses, each in one of some senses."""

    spots: Ints  # (N,) see `Snippets.spots`
    senses: Ints  # (N,) into `ids`
    ids: Sequence[str | None]  # None for a sense that has none yet, or is of no interest here

    @classmethod
    def of(cls, model: SenseModel, ids: Sequence[str | None] = ()) -> "Partition":
        return cls(model.snippets.spots, model.likeliest, ids or [None] * model.senses)

    @classmethod
    def as_edited(cls, model: SenseModel, outline: Outline) -> "Partition":
        """A model with single uses where the editor put them. Whole senses are not merged, rejected or divided."""
        resortings = [edit for edit in sortings_for(outline) if edit.action == "resort"]
        assignment = assigned(model, outline, resortings)
        ids = list(dict.fromkeys(assignment.ids))  # an offshoot is one with the sense that it follows
        columns = np.array([ids.index(sense) for sense in assignment.ids])
        return cls(model.snippets.spots, columns[assignment.senses], ids)

    def only(self, wanted: Iterable[str]) -> "Partition":
        kept = set(wanted)
        return replace(self, ids=[sense if sense in kept else None for sense in self.ids])

    @property
    def named(self) -> list[str]:
        return [sense for sense in self.ids if sense]

    @property
    def inhabited(self) -> list[str]:
        """The named senses that have a use."""
        return [sense for column in np.unique(self.senses) if (sense := self.ids[column])]

    def sizes(self, uses: Bools) -> Ints:
        """How many of some uses each sense has."""
        return np.bincount(self.senses[uses], minlength=len(self.ids))

    def shared(self, other: "Partition") -> Floats:
        """(senses, other's senses) how many uses each pair has in common."""
        _, here, there = np.intersect1d(self.spots, other.spots, return_indices=True)
        shape = len(self.ids), len(other.ids)
        cells = np.ravel_multi_index((self.senses[here], other.senses[there]), shape)
        return np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape).astype(float)


@dataclass(frozen=True)
class Ledger:
    issued: int = 0  # the number in the last id that was handed out
    version: int = 0  # how many edits there were when the last model came
    footprints: Sequence[Partition] = ()  # each id is in one of them at most
    recorded: Mapping[str, str] = field(default_factory=dict)  # the digest of an inventory's sense -> its id

    def uses_of(self, senses: Collection[str], spots: Ints) -> tuple[Bools, Bools]:
        """(N,) which of some uses these senses had, and which existed at the time."""
        had, known = np.zeros((2, len(spots)), bool)
        for footprint in self.footprints:
            wanted = np.array([sense in senses for sense in footprint.ids])
            if wanted.any():
                had |= np.isin(spots, footprint.spots[wanted[footprint.senses]])
                known |= np.isin(spots, footprint.spots)
        return had, known

    @property
    def senses(self) -> list[str]:
        """Those that have a footprint."""
        return [sense for footprint in self.footprints for sense in footprint.named]

    def noting(self, partition: Partition) -> "Ledger":
        """The ledger with the uses of a partition as the meaning of the senses that it names."""
        others = (old.only(set(old.named) - set(partition.named)) for old in self.footprints)
        return replace(self, footprints=[footprint for footprint in (*others, partition) if footprint.named])

    def keeping(self, senses: Iterable[str]) -> "Ledger":
        """The ledger without the footprints of any other senses. Their ids are never used again."""
        wanted = set(senses)
        footprints = (footprint.only(wanted) for footprint in self.footprints)
        return replace(self, footprints=[footprint for footprint in footprints if footprint.named])

    def to_bytes(self) -> bytes:
        arrays = {}
        for number, footprint in enumerate(self.footprints):
            order = np.argsort(footprint.spots)
            arrays[f"steps{number}"] = np.diff(footprint.spots[order], prepend=0)
            arrays[f"senses{number}"] = footprint.senses[order].astype(np.int16)
        ids = [footprint.ids for footprint in self.footprints]
        meta = {"issued": self.issued, "edits": self.version, "ids": ids, "recorded": self.recorded}
        return archive.pack("ledger", _FORMAT, meta, arrays)

    @classmethod
    def from_bytes(cls, blob: bytes) -> "Ledger":
        meta, arrays = archive.unpack(blob, "ledger", _FORMAT)
        footprints = [
            Partition(arrays[f"steps{number}"].cumsum(), arrays[f"senses{number}"], ids)
            for number, ids in enumerate(meta["ids"])
        ]
        return cls(meta["issued"], meta["edits"], footprints, meta["recorded"])


@dataclass(frozen=True)
class Succession:
    """An entry at the moment when a new model comes."""

    ledger: Ledger
    decisions: Decisions

    @classmethod
    def after(cls, ledger: Ledger, outline: Outline, model: SenseModel) -> "Succession":
        """After the model that `outline` describes. The senses edited on it now mean what the editor saw there.

        A sense that was rejected before is the exception, since the editor has not been seeing it.
        """
        seen, decisions = Partition.as_edited(model, outline), outline.decisions
        edits = [
            edit
            for edit in decisions.standing.values()
            if edit.version > ledger.version and edit.change.get("model") == outline.naming.model
        ]
        touched = {outline.resolved(sense) for edit in edits for sense in edit.senses}
        is_reviewed = any(edit.action == "review" for edit in edits)
        before = replace(outline, decisions=decisions.as_of(ledger.version))
        renewed = [
            sense
            for sense in seen.inhabited
            if (is_reviewed or touched & set(outline.family_line(sense))) and not before.is_rejected(sense)
        ]
        return cls(ledger.noting(seen.only(renewed)), decisions)

    def recognised(self, partition: Partition, digests: Sequence[str] = ()) -> list[str | None]:
        """(K,) the id of each of a new model's senses, or None for a new one. Those that have one keep it.

        The first senses are an inventory's, with these `digests`. Each has the id that it had before.

        Any other can take an id if most of its uses had that id, and no sense has over twice as many of them.
        Among those that can, the pairs with the highest Jaccard overlap are chosen.
        """
        ids = list(partition.ids)
        for column, digest in enumerate(digests):
            if ids[column] is None and (earlier := self.ledger.recorded.get(digest)) not in ids:
                ids[column] = earlier
        candidates, overlaps = [], []
        for footprint in self.ledger.footprints:
            shared = footprint.shared(partition)
            allowed = (normalise(shared, 0) > 0.5) & (2 * shared >= shared.max(axis=1, keepdims=True))
            allowed &= [sense is None for sense in ids]
            for sense, overlap in zip(footprint.ids, jaccard(shared) * allowed, strict=True):
                if sense and sense not in ids:
                    candidates.append(sense)
                    overlaps.append(overlap)
        table = np.reshape(overlaps, (len(candidates), len(ids)))
        for candidate, sense in zip(*linear_sum_assignment(table, maximize=True), strict=True):
            if table[candidate, sense] > 0:
                ids[sense] = candidates[candidate]
        return ids

    def admit(self, model: str, partition: Partition, digests: Sequence[str] = ()) -> tuple[Naming, Ledger]:
        """The ids of a new model's senses, and the ledger after it."""
        recognised = self.recognised(partition, digests)
        numbers = count(self.ledger.issued + 1)
        ids = [sense or f"s{next(numbers)}" for sense in recognised]
        partition = replace(partition, ids=ids)

        newborn = set(partition.inhabited) - set(self.ledger.senses)
        recorded = dict(zip(digests, ids, strict=False))
        earlier = {digest: sense for digest, sense in self.ledger.recorded.items() if sense not in recorded.values()}
        ledger = replace(
            self.ledger.noting(partition.only(newborn)).keeping({*ids, *self.decisions.senses}),
            issued=self.ledger.issued + recognised.count(None),
            version=self.decisions.version,
            recorded=earlier | recorded,
        )
        lineage = self._lineage(partition, spoken_for=set(recorded.values()))
        return Naming(model, ids, lineage, self.decisions.version), ledger

    def _lineage(self, partition: Partition, spoken_for: set[str]) -> dict[str, str]:
        """The offshoots of a merged, rejected or divided sense: those whose uses were mostly its when that was done."""
        outline, spoken_for = Outline(Naming("", ()), self.decisions), spoken_for | self.decisions.senses
        gathering = [sense for sense in self.ledger.senses if outline.gathers(sense)]
        lineage = {}
        for head in sorted({outline.resolved(sense) for sense in gathering}):
            members = [sense for sense in gathering if outline.resolved(sense) == head]
            had, known = self.ledger.uses_of(members, partition.spots)
            shared = np.array(
                [partition.sizes(self.ledger.uses_of([member], partition.spots)[0]) for member in members]
            )
            for column in np.flatnonzero(2 * partition.sizes(had) > partition.sizes(known)):
                if (sense := partition.named[column]) not in spoken_for:
                    lineage[sense] = members[shared[:, column].argmax()]
        return lineage


def jaccard(shared: Floats) -> Floats:
    """For a table of shared uses, the part of each pair's uses that both have."""
    either = shared.sum(axis=1, keepdims=True) + shared.sum(axis=0) - shared
    return shared / np.maximum(either, 1)
