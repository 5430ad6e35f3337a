"""Which sense of a new model is which of an entry's.

An id means the uses that its sense had when it was born, or when an editor last worked on it. The ledger keeps those
apart from every model, so neither retraining nor deleting can make an id drift to another meaning.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, product

import numpy as np
from scipy.optimize import linear_sum_assignment

from scan_core import archive
from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.entries.assignment import assignment_after, sortings_for
from scan_core.entries.decisions import Decisions
from scan_core.entries.outline import Naming, Outline, links_of
from scan_core.senses.model import SenseModel
from scan_core.senses.tree import Branch, SenseKind, families, flat
from scan_core.targets.corrections import Corrections

_FORMAT = 1
_MAJORITY = 0.5  # a new sense can take an id if more than this part of its uses had that id
_MOST_OUTNUMBERED = 2  # and if no other new sense has over this many times as many of the id's uses
_FAMILY_WEIGHT = 0.8  # of an overlap for which a sense needs its sub-senses, against one of its own uses


@dataclass(frozen=True)
class Partition:
    """N uses, each in one of some senses."""

    spots: Ints  # (N,) see `Snippets.spots`
    senses: Ints  # (N,) into `ids`
    ids: Sequence[str | None]  # None for a sense that has none yet, or is of no interest here
    set_aside: Ints | None = None  # the spots that a new model found to be no uses of the word
    tree: Sequence[Branch] = ()  # that of a new model

    @classmethod
    def of(cls, model: SenseModel, ids: Sequence[str | None] = ()) -> "Partition":
        set_aside = model.snippets.set_aside.spots if model.snippets.set_aside else None
        return cls(model.snippets.spots, model.likeliest, ids or [None] * model.senses, set_aside, model.tree)

    @classmethod
    def as_edited(cls, model: SenseModel, outline: Outline) -> "Partition":
        """A model with single uses where the editor put them. Whole senses are not merged, rejected or divided."""
        resortings = [edit for edit in sortings_for(outline) if edit.action == "resort"]
        assignment = assignment_after(model, outline, resortings)
        ids = list(dict.fromkeys(assignment.ids))  # an offshoot is one with the sense that it follows
        columns = np.array([ids.index(sense) for sense in assignment.ids])
        return cls(model.snippets.spots, columns[assignment.senses], ids)

    def only(self, wanted: Iterable[str]) -> "Partition":
        """The same partition, in which no other senses than these have an id."""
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
    footprints: Sequence[Partition] = ()  # the uses that the ids mean. Each id is in one of them at most
    recorded: Mapping[str, str] = field(default_factory=dict)  # the digest of an inventory's sense -> its id
    parents: Mapping[str, str] = field(default_factory=dict)  # these two are of the last model that had each sense
    kinds: Mapping[str, SenseKind] = field(default_factory=dict)

    def uses_of(self, senses: Collection[str], spots: Ints) -> tuple[Bools, Bools]:
        """(N,) which of some uses these senses had, and which existed at the time."""
        had = np.zeros(len(spots), bool)
        known = np.zeros(len(spots), bool)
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

    def is_other_word(self, sense: str, partition: Partition) -> bool:
        """Whether a new model set most uses of a sense aside. The few that remain then cannot pass its id on."""
        if partition.set_aside is None:
            return False
        gone, _ = self.uses_of([sense], partition.set_aside)
        remaining, _ = self.uses_of([sense], partition.spots)
        return bool(gone.sum() > _MOST_OUTNUMBERED * remaining.sum())

    def register_senses(self, partition: Partition) -> "Ledger":
        """The ledger with the uses of a partition as the meaning of the senses that it names."""
        others = self.restrict_to(set(self.senses) - set(partition.named))
        if not partition.named:
            return others
        return replace(others, footprints=[*others.footprints, partition])

    def restrict_to(self, senses: Iterable[str]) -> "Ledger":
        """The ledger without the footprints of any other senses. Their ids are never used again."""
        wanted = set(senses)
        footprints = (footprint.only(wanted) for footprint in self.footprints)
        return replace(self, footprints=[footprint for footprint in footprints if footprint.named])

    def family_footprints(self) -> Iterator[Partition]:
        """For each parent, its uses together with those of its sub-senses."""
        outline = Outline(Naming("", (), parents=self.parents), Decisions())
        for footprint in self.footprints:
            for parent in set(footprint.named) & set(self.parents.values()):
                family = [sense for sense in self.senses if parent in outline.family_line(sense)]
                had, _ = self.uses_of(family, footprint.spots)
                yield Partition(footprint.spots, had.astype(int), [None, parent])

    def with_tree(self, naming: Naming, newborn: Partition) -> "Ledger":
        """The ledger with a new model's tree. A parent's id no longer means the uses of its `newborn` sub-senses."""
        footprints = []
        for old in self.footprints:
            leaving = np.zeros(len(old.spots), bool)
            for column, sense in enumerate(newborn.ids):
                if sense and (parent := naming.parents.get(sense)) and parent in old.ids and sense not in old.ids:
                    has_sense = np.isin(old.spots, newborn.spots[newborn.senses == column])
                    leaving |= has_sense & (old.senses == old.ids.index(parent))
            carved = Partition(old.spots, np.where(leaving, len(old.ids), old.senses), [*old.ids, None])
            footprints.append(carved if leaving.any() else old)
        absent = set(self.senses) - set(naming.ids)
        parents = {sense: parent for sense, parent in self.parents.items() if sense in absent} | dict(naming.parents)
        kinds = {sense: kind for sense, kind in self.kinds.items() if sense in absent} | dict(naming.kinds)
        return replace(self, footprints=footprints, parents=parents, kinds=kinds)

    def after(self, outline: Outline, model: SenseModel) -> "Ledger":
        """The ledger when a new model follows `model`, which `outline` describes.

        The senses that were edited on that model now mean the uses that the editor saw there. A sense that was rejected
        before is the exception, since the editor has not been seeing it.
        """
        seen = Partition.as_edited(model, outline)
        decisions = outline.decisions
        edits = [
            edit
            for edit in decisions.standing.values()
            if edit.version > self.version and edit.change.get("model") == outline.naming.model
        ]
        touched = {outline.resolved(sense) for edit in edits for sense in edit.senses}
        is_reviewed = any(edit.action == "review" for edit in edits)
        before = replace(outline, decisions=decisions.as_of(self.version))
        renewed = [
            sense
            for sense in seen.inhabited
            if (is_reviewed or touched & set(outline.family_line(sense))) and not before.is_rejected(sense)
        ]
        return self.register_senses(self._with_unseen_uses(seen.only(renewed)))

    def _with_unseen_uses(self, seen: Partition) -> Partition:
        """A partition, with what is already known of its senses among the uses that it lacks, as in other years.

        Otherwise an edit on a narrow model would let its sense's id pass to any meaning that lies outside.
        """
        earlier = [footprint.spots for footprint in self.footprints if set(footprint.named) & set(seen.named)]
        unseen = np.setdiff1d(np.concatenate([seen.spots, *earlier]), seen.spots)
        if not len(unseen):
            return seen
        senses = np.full(len(unseen), len(seen.ids))
        for sense in seen.named:
            had, _ = self.uses_of([sense], unseen)
            senses[had] = seen.ids.index(sense)
        return Partition(np.concatenate([seen.spots, unseen]), np.concatenate([seen.senses, senses]), [*seen.ids, None])

    def carried(self, corrections: Corrections, corpus_version: int) -> "Ledger":
        """The ledger with its uses in the revisions that their documents had at a version of the corpus."""
        footprints = [replace(old, spots=corrections.spots(old.spots, corpus_version)) for old in self.footprints]
        return replace(self, footprints=footprints)

    def withdrawing(self, origins: Mapping[str, str | None]) -> "Ledger":
        """The ledger without some senses. The uses of each count again for the sense that it came from."""
        ledger = self
        for sense, origin in origins.items():
            if sense not in ledger.senses:
                continue
            footprints = []
            for footprint in ledger.footprints:
                if origin and origin in footprint.ids:
                    had, _ = ledger.uses_of([sense], footprint.spots)
                    footprint = replace(footprint, senses=np.where(had, footprint.ids.index(origin), footprint.senses))
                footprints.append(footprint)
            ledger = replace(ledger, footprints=footprints).restrict_to(set(ledger.senses) - {sense})
        return ledger

    def to_bytes(self) -> bytes:
        arrays = {}
        for number, footprint in enumerate(self.footprints):
            order = np.argsort(footprint.spots)
            arrays[f"steps{number}"] = np.diff(footprint.spots[order], prepend=0)
            arrays[f"senses{number}"] = footprint.senses[order].astype(np.int16)
        ids = [footprint.ids for footprint in self.footprints]
        meta = {"issued": self.issued, "edits": self.version, "ids": ids, "recorded": self.recorded}
        return archive.pack("ledger", _FORMAT, meta | {"parents": self.parents, "kinds": self.kinds}, arrays)

    @classmethod
    def from_bytes(cls, blob: bytes) -> "Ledger":
        meta, arrays = archive.unpack(blob, "ledger", _FORMAT)
        footprints = [
            Partition(arrays[f"steps{number}"].cumsum(), arrays[f"senses{number}"], ids)
            for number, ids in enumerate(meta["ids"])
        ]
        tree = meta.get("parents", {}), meta.get("kinds", {})
        return cls(meta["issued"], meta["edits"], footprints, meta["recorded"], *tree)


@dataclass(frozen=True)
class Succession:
    """An entry at the moment when a new model comes."""

    ledger: Ledger
    decisions: Decisions

    @property
    def _outline(self) -> Outline:
        """The senses as the editor last had them."""
        return Outline(Naming("", (), parents=self.ledger.parents), self.decisions)

    def recognised(self, partition: Partition, digests: Sequence[str] = ()) -> list[str | None]:
        """(K,) the id of each of a new model's senses, or None for a new one. Those that have one keep it.

        The first senses are an inventory's, with these `digests`. Each has the id that it had before.

        Any other can take an id if most of its uses had that id, and no sense has over twice as many of them.
        Among those that can, the pairs with the highest Jaccard overlap are chosen.
        """
        ids = list(partition.ids)
        for column, digest in enumerate(digests):
            earlier_id = self.ledger.recorded.get(digest)
            if ids[column] is None and earlier_id not in ids:
                ids[column] = earlier_id

        free_ids, overlaps = self._overlaps(replace(partition, ids=ids))
        for row, column in zip(*linear_sum_assignment(overlaps, maximize=True), strict=True):
            if overlaps[row, column] > 0:
                ids[column] = free_ids[row]
        return ids

    def _overlaps(self, partition: Partition) -> tuple[list[str], Floats]:
        """The F ids that a partition does not use yet, and (F, K) their Jaccard overlaps with its senses.

        The overlap is 0 where a sense cannot take an id. On either side a parent may count its sub-senses, so a meaning
        keeps its id when a usage takes most of its uses, and when it gets them back.
        """
        lacks_id = np.array([sense is None for sense in partition.ids])
        alone = np.eye(len(partition.ids))
        together = families(partition.tree or flat(len(alone))).astype(float)
        groupings = (1.0, alone), (_FAMILY_WEIGHT, together)
        footprints = [(1.0, footprint) for footprint in self.ledger.footprints]
        footprints += [(_FAMILY_WEIGHT, footprint) for footprint in self.ledger.family_footprints()]
        overlaps: dict[str, Floats] = {}
        for (old_weight, footprint), (new_weight, grouping) in product(footprints, groupings):
            own = footprint.shared(partition)
            shared = own @ grouping
            mostly_had_it = normalise(shared, axis=0) > _MAJORITY
            is_outnumbered = own.max(axis=1, keepdims=True) > _MOST_OUTNUMBERED * shared
            either = np.maximum(own.sum(axis=1, keepdims=True) + shared.sum(axis=0) - shared, 1)
            allowed = np.where(lacks_id & mostly_had_it & ~is_outnumbered, shared / either, 0)
            for sense, row in zip(footprint.ids, min(old_weight, new_weight) * allowed, strict=True):
                if sense and sense not in partition.ids:
                    overlaps[sense] = np.maximum(overlaps.get(sense, 0), row)
        free_ids = [sense for sense in overlaps if not self.ledger.is_other_word(sense, partition)]
        return free_ids, np.reshape([overlaps[sense] for sense in free_ids], (len(free_ids), len(partition.ids)))

    def admit(self, model: str, partition: Partition, digests: Sequence[str] = ()) -> tuple[Naming, Ledger]:
        """The ids of a new model's senses, and the ledger after it."""
        recognised = self.recognised(partition, digests)
        numbers = count(self.ledger.issued + 1)
        ids = [sense or f"s{next(numbers)}" for sense in recognised]
        partition = replace(partition, ids=ids)

        newborn = set(partition.inhabited) - set(self.ledger.senses)
        recorded = dict(zip(digests, ids, strict=False))
        earlier = {digest: sense for digest, sense in self.ledger.recorded.items() if sense not in recorded.values()}
        parents, kinds = links_of(ids, partition.tree)
        kinds |= {sense: kind for sense, kind in self.ledger.kinds.items() if sense in recorded.values()}
        lineage = self._lineage(partition, recorded=set(recorded.values()))
        naming = Naming(model, ids, lineage, self.decisions.version, self._as_rejected(ids, parents), kinds)

        kept = {*ids, *self.decisions.senses}
        returning = {sense: parent for sense, parent in self.ledger.parents.items() if sense not in kept}
        ledger = self.ledger.withdrawing(returning).register_senses(partition.only(newborn)).restrict_to(kept)
        ledger = replace(
            ledger.with_tree(naming, partition.only(newborn)),
            issued=self.ledger.issued + recognised.count(None),
            version=self.decisions.version,
            recorded=earlier | recorded,
        )
        return naming, ledger

    def _as_rejected(self, ids: Sequence[str], parents: Mapping[str, str]) -> dict[str, str]:
        """A new model's parents, changed where they would hide a sense that was shown, or show one that was hidden."""
        outline = self._outline
        settled = dict(parents)
        for sense in [sense for sense in ids if sense in self.ledger.senses]:
            _, *above = outline.family_line(sense)
            if not outline.is_rejected(sense):
                if sense in parents and outline.is_rejected(parents[sense]):
                    del settled[sense]
            elif sense in self.ledger.parents and not self.decisions.rejected.isdisjoint(above):
                settled[sense] = next(kin for kin in above if kin in ids or kin in self.decisions.rejected)
        return settled

    def _lineage(self, partition: Partition, recorded: set[str]) -> dict[str, str]:
        """Each offshoot among a new model's senses, with the merged, rejected or divided sense that it comes from.

        Most of an offshoot's uses were in that sense when the edit was made. A sense that is `recorded` in an
        inventory, or that a decision rests on, is no offshoot. Nor is a usage, phrase or name of a sense that was
        only merged.
        """
        outline = self._outline
        independent = recorded | self.decisions.senses
        gathering = [
            sense
            for sense in self.ledger.senses
            if outline.gathers(sense) and not self.ledger.is_other_word(sense, partition)
        ]
        lineage = {}
        for shown in sorted({outline.resolved(sense) for sense in gathering}):
            members = [sense for sense in gathering if outline.resolved(sense) == shown]
            had, known = self.ledger.uses_of(members, partition.spots)
            shared = np.array([self._inherited(member, partition) for member in members])
            for column in np.flatnonzero(partition.sizes(had) > _MAJORITY * partition.sizes(known)).tolist():
                sense = partition.named[column]
                is_only_merged = not outline.is_rejected(shown) and self.decisions.divided.isdisjoint([shown, *members])
                is_marked = bool(partition.tree) and partition.tree[column].kind != "meaning"
                if sense not in independent and not (is_marked and is_only_merged):
                    lineage[sense] = members[shared[:, column].argmax()]
        return lineage

    def _inherited(self, sense: str, partition: Partition) -> Ints:
        """(K,) how many of the uses that an id means are in each sense of a partition."""
        had, _ = self.ledger.uses_of([sense], partition.spots)
        return partition.sizes(had)
