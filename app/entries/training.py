"""Training a word for its entry: the model follows the inventory, learns from confirmed uses, and gets its ids."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import sqlalchemy as sa

from app.corpora.alignments import corrections_of
from app.corpora.corpus import Corpus
from app.entries.edited import EditedModel
from app.entries.store import decisions_at, edit_version, find_inventory, read_ledger, write_ledger
from app.jobs.service import merge_training
from app.jobs.tasks import JobKind
from app.senses.schemas import fit_options
from app.senses.store import NewModel, newest_row
from app.senses.training import WordToFit, run
from app.state.db import Row
from scan_core.arrays import Ints
from scan_core.entries.decisions import Decisions
from scan_core.entries.following import fit_inventory
from scan_core.entries.identity import Ledger, Partition, Succession
from scan_core.entries.inventory import RecordedSense, digests, texts_to_read
from scan_core.entries.outline import Naming, Outline
from scan_core.entries.teaching import taught
from scan_core.entries.ties import Ties
from scan_core.progress import within
from scan_core.senses.contexts.meanings import Meanings
from scan_core.senses.model import SenseModel
from scan_core.senses.reading import earlier_uses
from scan_core.targets.offsets import spot_of

_NOT_FOLLOWED = 'The word\'s inventory was not followed, since that needs the context "meanings".'


@dataclass(frozen=True)
class EntryModel(NewModel):
    """A new model of an entry. Its ids are handed out as it is inserted, so no two trainings can get the same."""

    corpus: Corpus
    partition: Partition
    inventory: Sequence[RecordedSense]

    def repeats(self, corpus: Corpus, row: Row) -> bool:
        """A model that comes after further edits is a new one, since it settles what they mean."""
        return row.edit_version == edit_version(corpus, row.word) and super().repeats(corpus, row)

    def insert(self, connection: sa.Connection, **values: Any) -> None:
        word = self.values["word"]
        succession = _succession(connection, self.corpus, word)
        naming, ledger = succession.admit(self.values["id"], self.partition, digests(self.inventory))
        write_ledger(connection, self.corpus, word, ledger)
        recorded = [replace(sense, examples=()).to_dict() for sense in self.inventory]
        settled = {"sense_ids": naming.ids, "lineage": naming.lineage, "edit_version": naming.version}
        tree = {"parents": naming.parents, "kinds": naming.kinds}
        super().insert(connection, **settled, tree=tree, inventory=recorded)


def entry_model(word: WordToFit) -> EntryModel:
    """A word's new model. It follows the inventory and the confirmed uses, unless its settings say otherwise."""
    row = find_inventory(word.corpus, word.target.key) if word.settings.inventory else None
    inventory = [RecordedSense.from_dict(fields) for fields in row.senses] if row else []
    warnings = []
    if inventory and word.settings.context != "meanings":
        inventory = []
        warnings.append(_NOT_FOLLOWED)
    word = word.starting_from_last(follows_inventory=bool(inventory))
    confirmed = _confirmed_spots(word)
    if not (inventory or _has_examples(word)) and (update := word.updated()):
        model, ready = update
        return EntryModel(ready.values, ready.data, ready.places_read, word.corpus, Partition.of(model), ())
    model, ids = _fitted(word.read(confirmed, texts=texts_to_read(inventory)), inventory)
    has_subsenses = any(branch.parent is not None and not branch.wording for branch in model.tree)
    if (inventory or has_subsenses or model.diagnostics.get("resorted")) and len(earlier := earlier_uses(model)):
        again = replace(word, progress=within(word.progress, 1, 1))
        model, ids = _fitted(again.read(confirmed, earlier), inventory)
    if row and inventory:
        model = replace(model, diagnostics={**model.diagnostics, "inventory_updated_at": row.updated_at.isoformat()})
    ready = word.new_model(model, *warnings)
    return EntryModel(ready.values, ready.data, ready.places_read, word.corpus, Partition.of(model, ids), inventory)


def _fitted(word: WordToFit, inventory: Sequence[RecordedSense]) -> tuple[SenseModel, list[str | None]]:
    """The model of a word that has been read, and the ids of those of its senses that the entry has already."""
    ids: list[str | None] = []
    if inventory and isinstance(context := word.reader.context, Meanings):
        model, ids = _following(word, context, inventory)
    else:
        model = word.fit()
    return _with_confirmed_uses(word, model, ids, inventory) if word.settings.anchors else (model, ids)


def _has_examples(word: WordToFit) -> bool:
    """Whether a word learns from uses that an editor confirmed, or its last model did."""
    corpus, key = word.corpus, word.target.key
    versions = {edit_version(corpus, key), word.last.row.edit_version if word.last else 0}
    return word.settings.anchors and any(decisions_at(corpus, key, at, corpus.version).moves for at in versions)


def _confirmed_spots(word: WordToFit) -> Ints | None:
    """Those of the uses that an editor gave a sense, if the training is to learn from them."""
    if not word.settings.anchors:
        return None
    corpus, key = word.corpus, word.target.key
    moves = decisions_at(corpus, key, edit_version(corpus, key), corpus.version).moves
    return np.array([spot_of(document, start) for document, start, _ in moves], np.int64)


def _following(
    word: WordToFit, context: Meanings, inventory: Sequence[RecordedSense]
) -> tuple[SenseModel, list[str | None]]:
    """A model that follows an inventory, and the ids of those of its senses that the entry has already."""
    with word.corpus.db.read() as connection:
        ties = Ties.of(inventory, _succession(connection, word.corpus, word.target.key))
    options = fit_options(word.settings)
    covered = ties.covered(word.snippets.spots)
    read_examples = word.reader.read_examples
    model = fit_inventory(
        word.snippets, inventory, context, word.periods, options, word.progress, covered, read_examples, word.start
    )
    return ties.applied(model, options)


def _with_confirmed_uses(
    word: WordToFit, model: SenseModel, ids: list[str | None], inventory: Sequence[RecordedSense]
) -> tuple[SenseModel, list[str | None]]:
    """The model as the editor's examples re-sort it, and the ids that this settles."""
    corpus = word.corpus
    key = word.target.key
    if not decisions_at(corpus, key, edit_version(corpus, key), corpus.version).moves:
        return model, ids
    with corpus.db.read() as connection:
        succession = _succession(connection, corpus, key)
    ids = succession.recognised(Partition.of(model, ids), digests(inventory))
    outline = Outline(Naming("", ()), succession.decisions)
    return taught(model, ids, outline, fit_options(word.settings), recorded=len(inventory))


def _succession(connection: sa.Connection, corpus: Corpus, word: str) -> Succession:
    """What a word's new model inherits its sense ids from: the ledger, the edits, and the last model, if any."""
    ledger = read_ledger(connection, corpus, word)
    if ledger is None:
        return Succession(Ledger(), Decisions())
    version = edit_version(corpus, word)
    if version and (row := newest_row(corpus, word)) and (last := EditedModel(corpus, row, version)).uses:
        ledger = ledger.after(last.outline, last.fitted)
    decisions = decisions_at(corpus, word, version, corpus.version)
    ledger = ledger.carried(corrections_of(corpus), corpus.version)
    return Succession(ledger.withdrawing(decisions.withdrawn_senses), decisions)


TRAIN = JobKind(partial(run, fitter=entry_model), merge_training)
