"""A word's new model after its last one: confirmed uses anchor the fit, and senses keep their ids."""

import re
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import sqlalchemy as sa
from scipy.optimize import linear_sum_assignment

from app.corpora.service import Corpus
from app.senses.decisions import Decisions, edit_log
from app.senses.store import StoredModel
from app.senses.tables import models
from scan_core.arrays import Floats, normalise
from scan_core.corpus.snippets import Snippets
from scan_core.senses.model import SenseModel
from scan_core.senses.options import MAX_SENSES, FitOptions

_HEIR = 0.5  # the part of a new sense's uses that must come from one of the editor's senses


def shared_uses(old: SenseModel, new: SenseModel) -> Floats:
    """(old K, new K) how many uses each pair of senses has in common."""
    _, before, after = np.intersect1d(old.snippets.spots, new.snippets.spots, return_indices=True)
    return np.eye(old.senses)[old.likeliest[before]].T @ np.eye(new.senses)[new.likeliest[after]]


@dataclass(frozen=True)
class Succession:
    decisions: Decisions
    last: StoredModel | None = None
    taken: int = 0  # the highest number in a sense id so far. No id is given to a second meaning

    @classmethod
    def of(cls, corpus: Corpus, word: str) -> Self:
        query = models.select().filter_by(corpus_id=corpus.id, word=word, role="word").order_by(sa.desc("number"))
        rows, decisions = corpus.db.all(query), Decisions.of([row.change for row in edit_log(corpus, word)])
        ids = " ".join([*decisions.senses, *(sense for row in rows for sense in row.sense_ids)])
        taken = max(map(int, re.findall(r"s(\d+)", ids)), default=0)
        return cls(decisions, StoredModel(corpus, rows[0]) if rows else None, taken)

    def anchored(self, snippets: Snippets, options: FitOptions) -> tuple[Snippets, FitOptions]:
        """A sense that the editor split off comes on top of the number asked for, if it must be kept from another."""
        ids, anchors = self.decisions.anchors(snippets) if self.decisions.moves else ([], None)
        if not 0 < len(ids) <= MAX_SENSES:
            return snippets, options
        if options.senses != "auto" and len(ids) > 1:
            options = replace(
                options, senses=min(options.senses + len(set(ids) & set(self.decisions.made)), MAX_SENSES)
            )
        return replace(snippets, anchors=anchors), options

    def named(self, model: SenseModel) -> tuple[list[str], dict[str, str]]:
        """The new senses' ids, and the lineage of those that are new."""
        ids: dict[int, str] = {}
        parents: dict[int, str] = {}
        if self.last:
            old, overlap = self._overlap(self.last, model)
            groups = np.array([self.decisions.resolved(sense, self.last.row.lineage) for sense in old])
            within = (groups[:, None] == groups) @ overlap
            parents = {
                k: str(groups[own.argmax()])
                for k, own in enumerate(normalise(overlap, 0).T @ (groups[:, None] == groups))
                if own.max() > _HEIR
            }
            likeness = overlap / (overlap.sum(axis=1, keepdims=True) + overlap.sum(axis=0) - overlap + 1e-9)
            grown = np.isin(old, self.decisions.made)[:, None] & (normalise(overlap) > _HEIR)  # from the uses split off
            likeness *= (within >= within.max(axis=0)) | (likeness > 1 / 3) | grown
            ids = {int(k): old[j] for j, k in zip(*linear_sum_assignment(-likeness), strict=True) if likeness[j, k] > 0}
        fresh = [sense for sense in range(model.senses) if sense not in ids]
        ids |= {sense: f"s{self.taken + at}" for at, sense in enumerate(fresh, 1)}
        inherited = (
            {sense: own for sense, own in self.last.row.lineage.items() if sense in ids.values()} if self.last else {}
        )
        lineage = inherited | {ids[sense]: parents[sense] for sense in fresh if sense in parents}
        return [ids[sense] for sense in range(model.senses)], lineage

    def _overlap(self, last: StoredModel, model: SenseModel) -> tuple[list[str], Floats]:
        """The last model's senses, with single uses where the editor put them, against the new model's."""
        old, moves = last.load(), Decisions(moves=self.decisions.moves)
        ids, changes = moves.applied(old.snippets, last.row.sense_ids, {})
        assigned = np.where(changes.moves >= 0, changes.moves, old.likeliest)
        return ids, shared_uses(replace(old, phi=np.zeros((1, len(ids))), assigned=assigned), model)
