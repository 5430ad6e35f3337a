"""A stored model as it reads after some of its word's edits."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Annotated

import numpy as np
from fastapi import Depends, Path, Query

from app.api.errors import InvalidError, NotFoundError
from app.corpora.corpus import Corpus, CurrentCorpus
from app.corpora.subcorpora import CurrentSubcorpus
from app.entries.drafts import standing_drafts
from app.entries.rewordings import rewordings
from app.entries.store import decisions_at, edit_version, edit_versions
from app.senses.lookup import find_model
from app.senses.schemas import fit_options
from app.senses.store import StoredModel, newest_models
from app.state.cache import Value, kept_property
from scan_core.arrays import Bools, Floats, Ints
from scan_core.entries.citations import isolated
from scan_core.entries.decisions import Decisions, rows_in
from scan_core.entries.history import title
from scan_core.entries.inventory import RecordedSense
from scan_core.entries.numbering import Section, sections
from scan_core.entries.outline import Naming, Outline, followers_of
from scan_core.entries.review import absent_senses
from scan_core.entries.view import View, part_of_speech, view_of
from scan_core.index.fields import describe_where
from scan_core.senses.attestation import Attestation, attestations, secure_uses
from scan_core.senses.definitions import Suggestion, suggestions
from scan_core.senses.engines.timing import model_among
from scan_core.senses.exemplars import use_points
from scan_core.senses.labels import Label, family_label, sense_labels
from scan_core.senses.model import SenseModel
from scan_core.senses.support import Flag, flags

Edits = Annotated[bool, Query(description="Whether to show an editor's changes.")]
Version = Annotated[
    int | None, Query(ge=0, description="How many edits to show. With `model`, it names one state for good.")
]
_LABEL_CHARACTERS = 60  # of a definition that stands in for a name
_SMALL_VALUE_BYTES = 2000  # what a cached value is taken to need, unless its size is given
_FLAG_BYTES = 100


@dataclass(frozen=True)
class EditedModel(StoredModel):
    """A stored model under the first `version` edits of its word.

    If its corpus is a subcorpus, it shows only the uses there, with shares of their own.
    """

    version: int = 0  # how many edits it shows

    @property
    def key(self) -> Hashable:
        return self.identity, self.version, self.corpus.where

    @property
    def shape_key(self) -> Hashable:
        """A cache key that is the same for versions that differ only in names and definitions."""
        return self.identity, self.decisions.shape, self.corpus.where

    def cached(
        self, name: Hashable, load: Callable[[], Value], size: Callable[[Value], int] | int = _SMALL_VALUE_BYTES
    ) -> Value:
        """A cached value that depends only on which uses each sense has. `size` is in bytes."""
        return self.corpus.runtime.cache.get((name, self.shape_key), load, size)

    @kept_property
    def decisions(self) -> Decisions:
        return decisions_at(self.corpus, self.row.word, self.version, self.row.corpus_version)

    @kept_property
    def recorded(self) -> dict[str, RecordedSense]:
        """The senses of the inventory that it follows, by sense id, without their examples."""
        senses = zip(self.row.sense_ids, self.row.inventory or (), strict=False)
        return {sense: RecordedSense(**fields) for sense, fields in senses}

    @kept_property
    def reworded(self) -> dict[str, RecordedSense]:
        """Those of them that the inventory now words otherwise, by their ids in it."""
        return rewordings(self.corpus, self.row)

    @kept_property
    def outline(self) -> Outline:
        """How the senses relate under the edits: their merges, parents and rejections."""
        row = self.row
        sense_by_inventory_id = {recorded.id: sense for sense, recorded in self.recorded.items()}
        parents = {
            sense: sense_by_inventory_id[recorded.parent]
            for sense, recorded in self.recorded.items()
            if recorded.parent
        }
        tree = row.tree or {"parents": {}, "kinds": {}}
        settled = row.id, row.sense_ids, row.lineage, row.edit_version
        naming = Naming(*settled, parents | tree["parents"], tree["kinds"], list(self.recorded))
        followers = self.cached("followers", lambda: followers_of(naming, self.decisions)) if row.lineage else {}
        return Outline(naming, self.decisions, followers)

    def view_under(self, outline: Outline) -> View:
        return view_of(self.fitted, outline, fit_options(self.settings))

    def passing_model(self) -> SenseModel:
        """The same as `model`. Unless that takes work, it is read afresh and not cached, for a pass over many."""
        if self.version or self.corpus.where:
            return self.model
        return view_of(self.load(), self.outline, fit_options(self.settings)).model

    @property
    def whole(self) -> "EditedModel":
        """The same model for the whole corpus."""
        return replace(self, corpus=self.corpus.whole) if self.corpus.where else self

    @kept_property
    def rows(self) -> Ints:
        """(N,) the row in the index of each use's document."""
        return self.corpus.index.rows_of(self.model.snippets.documents)

    @property
    def has_uses(self) -> bool:
        """Whether any of its uses lies in its corpus, which can be false only in a subcorpus."""
        if not self.corpus.where:
            return True
        return self.cached("has uses", lambda: bool(self.corpus.members[self.whole.rows].any()), _FLAG_BYTES)

    def _view_of_subcorpus(self) -> View:
        """The whole corpus's view, cut down to the uses in the subcorpus."""
        if not self.has_uses:
            raise NotFoundError(
                f"This model of {self.row.word!r} has no use in a document whose {describe_where(self.corpus.where)}. "
                "Widen `where`."
            )
        whole = self.whole
        uses = np.flatnonzero(self.corpus.members[whole.rows])
        is_inside = self.corpus.members[self.corpus.index.rows_of(self.fitted.snippets.documents)]
        hidden = {sense: rows[is_inside[rows]] for sense, rows in whole.view.hidden.items()}
        model = model_among(whole.model, uses, fit_options(self.settings))
        return replace(whole.view, model=model, hidden=hidden)

    @kept_property
    def view(self) -> View:
        """The model's arrays and sense ids as the edits leave them."""
        if self.corpus.where:
            return self.cached("view", self._view_of_subcorpus, lambda view: view.model.nbytes)

        def load() -> View | None:
            view = self.view_under(self.outline)
            return None if view.model is self.fitted else view  # which the cache holds already

        view = self.cached("view", load, lambda view: view.model.nbytes if view else _FLAG_BYTES)
        return view or View(self.row.sense_ids, self.fitted)

    @property
    def model(self) -> SenseModel:
        return self.view.model

    @property
    def sense_ids(self) -> list[str]:
        return list(self.view.ids)

    @kept_property
    def parent_ids(self) -> list[str]:
        """The senses that have sub-senses, each before its own."""
        parents: list[str] = []
        for sense in self.sense_ids:
            _, *ancestors = self.outline.family_line(sense)
            parents.extend(reversed(ancestors))
        return list(dict.fromkeys(parents))

    @kept_property
    def sections(self) -> list[Section]:
        """The entry's tree, with the edited senses that this model lacks. A subcorpus has that of the whole."""
        if self.corpus.where:
            return self.whole.sections
        return sections([*self.sense_ids, *absent_senses(self.view, self.outline)], self.outline, self.pos)

    @kept_property
    def numbers(self) -> dict[str, str]:
        """The number of each sense in the tree, in the order in which it is read."""
        return {sense: number for section in self.sections for sense, number in section.numbers.items()}

    def sense(self, sense_id: str) -> int:
        """The place of a sense in the timeline. The id of a merged sense leads to the one that it went into."""
        ids = self.sense_ids
        sense = self.outline.resolved(sense_id)
        if sense in ids:
            return ids.index(sense)
        if sense in self.parent_ids:
            parts = ", ".join(self.title(ids[place]) for place in self.family(sense))
            raise InvalidError(f"The sense {self.title(sense)} is divided. Choose one of its sub-senses: {parts}.")
        state = " It is rejected." if self.outline.is_rejected(sense) else ""
        senses = ", ".join(map(self.title, ids))
        raise NotFoundError(f"{self.row.word!r} has no sense {sense_id!r}.{state} Choose one of {senses}.")

    def family(self, sense_id: str) -> list[int]:
        """The places of a sense and of all its sub-senses."""
        head = self.outline.resolved(sense_id)
        places = [place for place, sense in enumerate(self.sense_ids) if head in self.outline.family_line(sense)]
        return places or [self.sense(sense_id)]

    def uses_under(self, sense_id: str) -> Bools:
        """(N,) the uses of a sense and of all its sub-senses."""
        return np.isin(self.model.likeliest, self.family(sense_id))

    def places_of(self, sense_id: str) -> list[int]:
        """The place of a sense in the timeline or, if it is wholly divided, the places of its sub-senses."""
        if self.outline.resolved(sense_id) in self.sense_ids:
            return [self.sense(sense_id)]
        return self.family(sense_id)

    def uses_of(self, sense_id: str) -> Bools:
        """(N,) the uses that the timeline counts under a sense or, if it is wholly divided, under its sub-senses."""
        return np.isin(self.model.likeliest, self.places_of(sense_id))

    def shows(self, sense_id: str) -> bool:
        """Whether the timeline has a sense, itself or as the parent of others."""
        return sense_id in self.sense_ids or sense_id in self.parent_ids

    def record_of(self, sense_id: str) -> RecordedSense | None:
        """The inventory's sense that this one is, or that was merged into it."""
        merged = (recorded for sense, recorded in self.recorded.items() if self.outline.resolved(sense) == sense_id)
        recorded = self.recorded.get(sense_id) or next(merged, None)
        return recorded and self.reworded.get(recorded.id, recorded)

    def inventory_id(self, sense_id: str) -> str | None:
        """The id in the inventory of a sense, or else of its nearest recorded parent. None if it is unrecorded."""
        records = map(self.record_of, self.outline.family_line(sense_id))
        return next((recorded.id for recorded in records if recorded), None)

    def name(self, sense_id: str) -> str | None:
        """A sense's name: an editor's, or else the inventory's."""
        recorded = self.record_of(sense_id)
        return self.decisions.names.get(sense_id) or (recorded.name if recorded else None)

    def definition(self, sense_id: str) -> str | None:
        """A sense's definition: an editor's, or else the inventory's."""
        recorded = self.record_of(sense_id)
        return self.decisions.definitions.get(sense_id) or (recorded.definition if recorded else None)

    def wording(self, sense_id: str) -> str | None:
        """The text of a phrase or a name, if the model found one."""
        return self.model.tree[self.sense(sense_id)].wording if sense_id in self.view.ids else None

    def label(self, sense_id: str) -> str:
        """A sense's name, or else the beginning of the inventory's definition, or else one made from its uses."""
        if self.corpus.where:
            return self.whole.label(sense_id)
        if name := self.name(sense_id):
            return name
        if (recorded := self.record_of(sense_id)) and recorded.definition:
            return shorten(recorded.definition, _LABEL_CHARACTERS, placeholder="…")
        made = self._made_label(sense_id)
        return str(replace(made, pos=self.pos(sense_id))) if made else sense_id

    def synonyms(self, sense_id: str) -> list[str]:
        """The words that could stand in a sense's place, the best first. A subcorpus has those of the whole."""
        made = self.whole._made_label(sense_id)
        return list(made.synonyms) if made else []

    def _made_label(self, sense_id: str) -> Label | None:
        if sense_id in self.view.ids:
            return self.cached("labels", lambda: sense_labels(self.model))[self.sense_ids.index(sense_id)]
        if sense_id in self.parent_ids:
            return self.cached(("label", sense_id), lambda: family_label(self.model, self.family(sense_id)))
        if sense_id in self.row.sense_ids:
            return self.cached("fitted labels", lambda: sense_labels(self.fitted))[self.row.sense_ids.index(sense_id)]
        return None

    def pos(self, sense_id: str) -> str | None:
        """An editor's part of speech, or the dictionary's, or else the commonest of all a sense's uses."""
        whole = self.whole
        if (recorded := self.record_of(sense_id)) and recorded.pos:
            return self.outline.given_pos(sense_id) or recorded.pos

        def load() -> str | None:
            hidden = whole.view.hidden.get(sense_id, np.zeros(0, np.int64))
            return part_of_speech(sense_id, whole.view, whole.outline) or whole.fitted.snippets.commonest_tag(hidden)

        return whole.cached(("pos", sense_id), load, _FLAG_BYTES)

    @kept_property
    def labels(self) -> list[str]:
        return [self.label(sense) for sense in self.sense_ids]

    def title(self, sense_id: str) -> str:
        """How a sentence refers to a sense."""
        label = self.label(sense_id)
        return title(sense_id, label if label != sense_id else None)

    @property
    def points(self) -> Floats:
        """(N, S) the uses, placed so that like ones lie together."""
        return self.cached("points", lambda: use_points(self.model), lambda points: points.nbytes)

    @property
    def confirmed(self) -> Bools:
        """(N,) the uses that an editor gave a sense."""

        def load() -> Bools:
            confirmed = np.zeros(len(self.model.snippets), bool)
            row_by_place = rows_in(self.model.snippets, self.decisions.moves)
            confirmed[list(row_by_place.values())] = True
            return confirmed

        return self.cached("confirmed", load, lambda confirmed: confirmed.nbytes)

    @property
    def flags(self) -> list[list[Flag]]:
        """For each sense, what it rests on, if that is narrow."""
        return self.cached("flags", lambda: flags(self.model, self.corpus.index))

    @property
    def isolated(self) -> Bools:
        """(N,) the uses that are among the first of their sense, with a long silence after them."""
        return self.cached("isolated", lambda: isolated(self.model), lambda uses: uses.nbytes)

    @property
    def secure(self) -> Bools:
        """(N,) the uses that surely have their sense: by the model, or because an editor confirmed it."""
        return self.cached("secure", lambda: secure_uses(self.model) | self.confirmed, lambda uses: uses.nbytes)

    @property
    def attestations(self) -> list[Attestation]:
        """For each sense, its earliest secure use and the doubtful ones before that."""
        return self.cached("attestations", lambda: attestations(self.model, self.secure))

    @property
    def suggestions(self) -> list[Suggestion | None]:
        """For each sense, WordNet's definition, if it has the meaning. A subcorpus has those of the whole."""
        whole = self.whole
        return whole.cached("suggestions", lambda: suggestions(whole.model))

    @kept_property
    def drafts(self) -> dict[str, Suggestion]:
        """The drafted definitions by sense, each while its sense has most of the uses that it was made from."""
        if self.corpus.where:
            return self.whole.drafts

        def are_in(sense: str, spots: Ints) -> bool:
            quoted = np.isin(self.model.snippets.spots, spots)
            return sense in self.view.ids and 2 * (quoted & self.uses_of(sense)).sum() >= quoted.sum()

        row = self.row
        return standing_drafts(self.corpus, row.word, row.corpus_version, are_in) if row.role == "word" else {}

    def suggestion(self, sense_id: str) -> Suggestion | None:
        """A sense's drafted definition, or else WordNet's."""
        if sense_id not in self.view.ids:
            return None
        return self.drafts.get(sense_id) or self.suggestions[self.sense(sense_id)]


def open_model(
    corpus: CurrentCorpus,
    word: Annotated[str, Path(description="A trained word. It may be inflected or capitalised.")],
    model: Annotated[str | None, Query(description="A model's id. By default, the word's newest.")] = None,
    edits: Edits = True,
    version: Version = None,
) -> EditedModel:
    """A model with its entry's edits. A dater's model is no part of an entry, so it has none."""
    row = find_model(corpus, word, model)
    latest = edit_version(corpus, row.word) if row.role == "word" else 0
    if version and not edits:
        raise InvalidError("`edits=false` shows version 0. Leave out `edits` or `version`.")
    if version and version > latest:
        raise NotFoundError(f"This model of {row.word!r} has no version {version}. Its latest is {latest}.")
    if version is None:
        version = latest if edits else 0
    return EditedModel(corpus, row, version)


CurrentModel = Annotated[EditedModel, Depends(open_model)]


def _in_subcorpus(stored: CurrentModel, subcorpus: CurrentSubcorpus) -> EditedModel:
    return replace(stored, corpus=subcorpus)


ModelInSubcorpus = Annotated[EditedModel, Depends(_in_subcorpus)]


def newest_edited(corpus: Corpus, edits: bool = True) -> list[EditedModel]:
    """Each trained word's newest model, in alphabetical order. In a subcorpus, those that have uses there."""
    versions = edit_versions(corpus) if edits else {}
    newest = (EditedModel(corpus, stored.row, versions.get(stored.row.word, 0)) for stored in newest_models(corpus))
    return [stored for stored in newest if stored.has_uses]
