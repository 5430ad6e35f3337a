"""How the senses of one model stand to the editor's. It needs none of the model's arrays, so it is always cheap.

An *offshoot* is a new sense of a retrained model whose uses were mostly in a merged, rejected or divided sense.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from scan_core.entries.decisions import Decisions
from scan_core.senses.tree import Branch, SenseKind


@dataclass(frozen=True)
class Naming:
    """What an entry settled about a model when it took it in."""

    model: str
    ids: Sequence[str]  # (K,)
    lineage: Mapping[str, str] = field(default_factory=dict)  # an offshoot -> the edited sense that it came from
    version: int = 0  # how many edits there were
    parents: Mapping[str, str] = field(default_factory=dict)  # of its sub-senses, its own or its inventory's
    kinds: Mapping[str, SenseKind] = field(default_factory=dict)  # of the senses that are no meanings
    recorded: Sequence[str] = ()  # the senses of its inventory


@dataclass(frozen=True)
class Outline:
    naming: Naming
    decisions: Decisions
    followers: Mapping[str, str] = field(default_factory=dict)  # see `followers_of`

    def gathers(self, sense: str) -> bool:
        """Whether an editor has decided on all the uses of a sense: by merging, rejecting or dividing it."""
        decisions = self.decisions
        is_divided = not decisions.divided.isdisjoint(decisions.merge_path(sense))
        is_merged = decisions.resolved(sense) in decisions.merged.values()
        return is_divided or is_merged or self.is_rejected(sense)

    @property
    def columns(self) -> list[str]:
        """(K,) the id of each of the model's senses, with an offshoot under that of the sense which it follows."""
        return [self.followers.get(sense, sense) for sense in self.naming.ids]

    def resolved(self, sense: str) -> str:
        """The sense under which this one is shown."""
        return self.decisions.resolved(self.followers.get(sense, sense))

    def knows(self, sense: str) -> bool:
        """Whether the model or the editor's work has this sense."""
        decisions = self.decisions
        if sense in self.naming.ids or sense in decisions.created_senses or sense in decisions.names:
            return True
        return sense in decisions.senses

    @cached_property
    def parents(self) -> dict[str, str]:
        """The parent of each sub-sense. An editor's word comes first, and a sense is never put under itself."""
        decided = self.decisions.parents
        given = {child: parent for child, parent in self.naming.parents.items() if child not in decided}
        parents: dict[str, str] = {}
        for child, parent in (decided | given).items():
            if parent and self.resolved(child) == child and child not in _upwards(self.resolved(parent), parents):
                parents[child] = self.resolved(parent)
        return parents

    def kind(self, sense: str) -> SenseKind:
        """The kind of a sense, an editor's or else the model's. A usage that stands under nothing is a meaning."""
        kind = self.decisions.kinds.get(sense) or self.naming.kinds.get(sense, "meaning")
        return "meaning" if kind == "usage" and sense not in self.parents else kind

    def given_pos(self, sense: str) -> str | None:
        """The part of speech that an editor gave a sense or, unless it is a name, one that it stands under."""
        line = [sense] if self.kind(sense) == "name" else self.family_line(sense)
        return next(filter(None, map(self.decisions.parts_of_speech.get, line)), None)

    def family_line(self, sense: str) -> list[str]:
        """A sense as it is shown, its parent, and so on."""
        return _upwards(self.resolved(sense), self.parents)

    def is_rejected(self, sense: str) -> bool:
        """Whether a sense was rejected, itself or with one that it is under."""
        return not self.decisions.rejected.isdisjoint(self.family_line(sense))


def links_of(ids: Sequence[str], tree: Sequence[Branch]) -> tuple[dict[str, str], dict[str, SenseKind]]:
    """The `parents` and the `kinds` of a `Naming`, from a model's tree and the ids of its senses."""
    branches = dict(zip(ids, tree, strict=False))
    parents = {sense: ids[branch.parent] for sense, branch in branches.items() if branch.parent is not None}
    return parents, {sense: branch.kind for sense, branch in branches.items() if branch.kind != "meaning"}


def followers_of(naming: Naming, decisions: Decisions) -> dict[str, str]:
    """The offshoots that are counted under the sense they came from.

    Only edits from before the model have a say. An offshoot that was once shown by itself therefore stays so,
    whatever becomes of its parent.
    """
    if not naming.lineage:
        return {}
    at_training = Outline(naming, decisions.as_of(naming.version))
    edited = at_training.decisions.senses
    return {
        sense: parent for sense, parent in naming.lineage.items() if sense not in edited and at_training.gathers(parent)
    }


def _upwards(sense: str, parents: Mapping[str, str]) -> list[str]:
    """A sense, its parent, and so on."""
    line = [sense]
    while line[-1] in parents:
        line.append(parents[line[-1]])
    return line
