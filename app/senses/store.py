"""Stored models: saving, finding and loading them."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np
import orjson
import sqlalchemy as sa

from app.api.errors import BusyError, ConflictError, NotFoundError
from app.api.schemas import FormCount, Page, PageRequest, form_counts
from app.corpora.corpus import Corpus
from app.corpora.documents import texts_at
from app.corpora.staging import touch
from app.corpora.subcorpora import where_of
from app.jobs.tasks import StaleError
from app.senses.blobs import from_blob, places_read, to_blob, with_vectors
from app.senses.kept import Asked, inferred
from app.senses.readings import MissingReadingsError, Places, StoredReadings, readings_word
from app.senses.schemas import ModelInfo, ModelSettings, fit_options
from app.senses.tables import model_arrays, models
from app.senses.time_axis import under_both_names
from app.state.db import Row, new_id, now
from scan_core.arrays import Bools
from scan_core.entries.outline import links_of
from scan_core.index.totals import DateTotals
from scan_core.senses.deletion import without_documents
from scan_core.senses.model import SenseModel
from scan_core.senses.storage import documents_in
from scan_core.targets.queries import Phrase
from scan_core.targets.snippets import Origin, Snippets
from scan_core.targets.targets import Target, find
from scan_core.targets.uses import count_forms
from scan_core.version import __version__

_ROW_BYTES = 8000  # a model's row with its JSON parsed
_FORMS_BYTES = 5000  # what the cache counts for one model's written forms
_COUNT_BYTES = 100
_MODELS_A_QUERY = 50  # whose arrays are loaded together
# The columns in which two models with the same blob may differ to a reader. Rates rest on the corpus's version.
_TELLING_COLUMNS = "role", "corpus_version", "settings", "asked", "warnings", "reader"


@dataclass(frozen=True)
class StoredModel:
    """A model's row. Its arrays are loaded only when they are asked for."""

    corpus: Corpus
    row: Row

    @property
    def identity(self) -> Hashable:
        """A cache key for its arrays. They change only by losing the uses of deleted documents."""
        return self.corpus.id, self.row.id, self.corpus.erasures

    @property
    def fitted(self) -> SenseModel:
        """The model as it was fitted, without edits. It is cached."""
        return self.corpus.runtime.cache.get(("model", self.identity), self.load, lambda model: model.nbytes)

    def load(self) -> SenseModel:
        """The model, read afresh and not cached, as a pass over many models needs it."""
        model = self.decoded(self.blob())
        if not len(model.snippets):
            raise NotFoundError(
                f"All uses in this model of {self.row.word!r} were in documents that have been deleted. Train it again."
            )
        return model

    def decoded(self, blob: bytes) -> SenseModel:
        """The model in its blob with its vectors, less the uses of deleted documents."""
        options = fit_options(self.settings)
        model = from_blob(blob, options)
        if model.snippets.origin is None:  # format 1 left it to the row
            model = replace(model, snippets=replace(model.snippets, origin=self._origin))
        if self.row.present_target or self.row.uses_changed:  # so that its word is still found in new text
            spellings = (Phrase(tuple(self.corpus.pipeline.forms(form))) for form in self.row.forms or ())
            target = replace(self.target, copies=(*self.target.copies, *(copy for copy in spellings if copy.words)))
            origin = replace(model.snippets.require_origin(), target=target)
            model = replace(model, snippets=replace(model.snippets, origin=origin))
        model = without_documents(model, self.corpus.deleted, options)
        if self.row.reader is None:
            return model
        try:
            with self.corpus.db.read() as connection:
                stored = StoredReadings(self.corpus.id, self.row.reader, self.row.readings_word)
                return with_vectors(model, connection, stored)
        except MissingReadingsError:
            raise BusyError("The model, or a document of it, was deleted just now.") from None

    def blob(self) -> bytes:
        arrays_row = self.corpus.db.first(sa.select(model_arrays.c.data).filter_by(model_id=self.row.id))
        if arrays_row is None:
            raise _unknown(self.corpus, self.row.id)
        return bytes(arrays_row.data)

    @property
    def uses(self) -> int:
        """How many uses it has, less those of deleted documents."""

        def count() -> int:
            return int(np.isin(documents_in(self.blob()), self.corpus.deleted, invert=True).sum())

        if self.row.corpus_version == self.corpus.version or not len(self.corpus.deleted):
            return self.row.uses
        return self.corpus.runtime.cache.get(("uses", self.identity), count, _COUNT_BYTES)

    @property
    def _origin(self) -> Origin:
        settings = self.settings
        pipeline = self.corpus.pipeline
        return Origin(self.target, pipeline, settings.window, settings.context_pos, self.row.context, self.reader)

    @property
    def settings(self) -> ModelSettings:
        return ModelSettings(**self.row.settings)

    @property
    def asked(self) -> Asked:
        """The settings that its request gave. The others were automatic."""
        asked: Asked | None = self.row.asked
        return inferred(self.row.settings, self.row.warnings, self.date_totals) if asked is None else asked

    @property
    def reader(self) -> str | None:
        """The encoder or language model that read its uses."""
        return self.row.diagnostics.get("encoder") or self.row.settings["language_model"]

    @property
    def target(self) -> Target:
        """Its word, in the terms of the present rules."""
        return Target.from_dict(self.row.present_target or self.row.target)

    @property
    def subcorpus(self) -> Corpus:
        """The corpus, less the documents that training's `where` left out."""
        return self.corpus.within(where_of(self.row.settings.get("where", {})))

    @property
    def trained_on(self) -> Corpus:
        """The corpus as training saw it."""
        return self.subcorpus.at(self.row.corpus_version)

    @property
    def date_totals(self) -> DateTotals:
        """How much text each date of the corpus had when the model was trained."""
        return self.subcorpus.date_totals_at(self.row.corpus_version)

    @property
    def out_of_date(self) -> bool:
        """Whether its word has gained or lost a use since its training, where that training looked for them."""
        row = self.row
        if row.corpus_version == self.corpus.version:
            return False
        if row.uses_changed or self.uses != row.uses or row.diagnostics.get("uses_erased"):
            return True
        return self.corpus.whole.cached(("out of date", row.id), self._has_changed_documents, _COUNT_BYTES)

    def _has_changed_documents(self) -> bool:
        corpus = replace(self, corpus=self.corpus.whole).subcorpus
        index = corpus.index
        rows = index.alive ^ corpus.alive_at(self.row.corpus_version)
        rows &= ModelSettings(**self.asked).span_in(corpus.whole.index.span).holds(index.dates)
        return any(find(index, self.target, rows, self.settings.source))

    @property
    def forms(self) -> list[FormCount]:
        """How its uses are written. If that is not stored, or some have been deleted, it takes a search."""
        if self._has_forms and not self.corpus.where:
            return form_counts(self.row.forms)

        def search() -> list[FormCount]:
            if self.row.uses_changed:
                return form_counts(self.written_forms(self.fitted))
            uses = self.fitted.snippets if self.target.by_sentence else None
            return form_counts(_count_forms(self.subcorpus, self.target, self.settings, self.row.corpus_version, uses))

        return self.corpus.runtime.cache.get(("forms", self.identity, self.corpus.where), search, _FORMS_BYTES)

    def written_forms(self, model: SenseModel) -> dict[str, int]:
        """How often its uses are written in each way, read from their texts and not from the index."""
        uses = model.snippets
        places = uses.places(np.flatnonzero(self.subcorpus.members[self.corpus.index.rows_of(uses.documents)]))
        written = (text[start:end] for (_, start, end), _, text in texts_at(self.corpus, places))
        counts = Counter(" ".join(form.split()) for form in written)
        return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))

    @property
    def _has_forms(self) -> bool:
        return self.row.forms is not None and self.uses == self.row.uses

    def info(self) -> ModelInfo:
        row = self.row
        forms = self.forms if self._has_forms else None  # a list of models must not search for them
        fields = row._asdict() | {
            "settings": under_both_names(row.settings),
            "asked": self.asked,
            "uses": self.uses,
            "forms": forms,
            "left_out": self.target.without,
            "diagnostics": {name: value for name, value in row.diagnostics.items() if name != "started_from"},
            "started_from": row.diagnostics.get("started_from"),
            "routine": row.is_routine,
            "pinned": row.is_pinned,
        }
        return ModelInfo(**fields, senses=len(row.sense_ids), job=row.job_id, out_of_date=self.out_of_date)


@dataclass(frozen=True)
class NewModel:
    """A model that is encoded and ready to insert."""

    values: dict[str, Any]
    data: bytes
    places_read: Places

    @classmethod
    def of(
        cls,
        corpus: Corpus,
        job: Row,
        target: Target,
        settings: ModelSettings,
        asked: Asked | None,
        model: SenseModel,
        warnings: list[str],
        started_from: str | None = None,
    ) -> "NewModel":
        """The row and the blob of a fitted model. `warnings` come before the model's own."""
        reader = model.snippets.require_origin().reader
        ids = [f"s{number}" for number in range(1, model.senses + 1)]
        parents, kinds = links_of(ids, model.tree)
        values = {
            "id": new_id(),
            "corpus_id": corpus.id,
            "corpus_version": corpus.version,
            "word": target.key,
            "context": settings.context,
            "role": "dater" if job.kind == "dater" else "word",
            "is_routine": job.kind == "refresh",
            "job_id": job.id,
            "code_version": __version__,
            "created_at": now(),
            "uses": len(model.snippets),
            "target": asdict(target),
            "forms": _count_forms(corpus, target, settings, corpus.version, model.snippets),
            "sense_ids": ids,
            "tree": {"parents": parents, "kinds": kinds},
            "lineage": {},
            "settings": settings.model_dump(),
            "asked": asked,
            "diagnostics": dict(model.diagnostics) | ({"started_from": started_from} if started_from else {}),
            "warnings": [*warnings, *model.warnings],
            "reader": reader,
            "readings_word": reader and readings_word(target),
        }
        return cls(values, to_blob(model), places_read(model.snippets))

    def repeats(self, corpus: Corpus, row: Row) -> bool:
        """Whether a stored model is the same as this one, so that storing it would change nothing."""
        if any(getattr(row, name) != orjson.loads(orjson.dumps(self.values[name])) for name in _TELLING_COLUMNS):
            return False
        stored = corpus.db.first(sa.select(model_arrays.c.data).filter_by(model_id=row.id))
        return stored is not None and stored.data == self.data

    def insert(self, connection: sa.Connection, **values: Any) -> None:
        """Store it, with some of its columns replaced. The transaction must have touched its corpus."""
        if self.values["reader"]:
            stored = StoredReadings(self.values["corpus_id"], self.values["reader"], self.values["readings_word"])
            if stored.lacks(connection, self.places_read).any():
                raise StaleError  # they were pruned while it was fitted
            stored.merge_small_rows(connection)
        connection.execute(models.insert(), self.values | values)
        connection.execute(model_arrays.insert(), {"model_id": self.values["id"], "data": self.data})


def newest_row(corpus: Corpus, key: str) -> Row | None:
    """The row of a target's newest model."""
    return corpus.db.first(models_of(corpus).filter_by(word=key, role="word").limit(1))


def newest_models(corpus: Corpus, contexts: Sequence[str] = ()) -> list[StoredModel]:
    """Each trained word's newest model, in alphabetical order. With `contexts`, its newest among those."""
    newest_numbers = (
        sa.select(sa.func.max(models.c.number))
        .filter_by(corpus_id=corpus.id, role="word")
        .where(models.c.context.in_(contexts) if contexts else sa.true())
        .group_by(models.c.word)
    )

    def load() -> list[Row]:
        rows = corpus.db.all(models.select().where(models.c.number.in_(newest_numbers)))
        return sorted(rows, key=lambda row: row.word)

    # Only an erasure changes a row, so their numbers are the cache's key. Each slot keeps only its latest list.
    slot = "newest models", corpus.id, tuple(contexts)
    key = slot, corpus.erasures, frozenset(row[0] for row in corpus.db.all(newest_numbers))
    corpus.runtime.cache.supersede(slot, key)
    rows = corpus.runtime.cache.get(key, load, lambda rows: _ROW_BYTES * len(rows))
    return [stored for row in rows if (stored := StoredModel(corpus, row)).uses]


def trained_words(corpus: Corpus) -> dict[str, int]:
    """Each word that has a model of its own, with the uses in its newest."""
    query = (
        sa.select(models.c.word, models.c.uses).filter_by(corpus_id=corpus.id, role="word").order_by(models.c.number)
    )
    return {row.word: row.uses for row in corpus.db.all(query)}


def list_models(corpus: Corpus, paging: PageRequest, **filters: str) -> Page[ModelInfo]:
    rows, total = corpus.db.page(models_of(corpus).filter_by(**filters), paging)
    return paging.page([StoredModel(corpus, row).info() for row in rows], total)


def get_model(corpus: Corpus, model_id: str) -> StoredModel:
    row = corpus.db.first(models_of(corpus).filter_by(id=model_id))
    if row is None:
        raise _unknown(corpus, model_id)
    return StoredModel(corpus, row)


def load_models(stored: Sequence[StoredModel]) -> Iterator[tuple[StoredModel, SenseModel]]:
    """The arrays of many models, with few queries and without keeping them."""
    for start in range(0, len(stored), _MODELS_A_QUERY):
        batch = stored[start : start + _MODELS_A_QUERY]
        query = model_arrays.select().where(model_arrays.c.model_id.in_([model.row.id for model in batch]))
        blobs = {row.model_id: row.data for row in batch[0].corpus.db.all(query)}
        for model in batch:
            if model.row.id in blobs and model.uses:  # else it, or all its text, has been deleted meanwhile
                yield model, model.decoded(blobs[model.row.id])


def pin(stored: StoredModel, is_pinned: bool = True) -> None:
    """Say whether a model must outlast every refresh."""
    if stored.row.is_pinned != is_pinned:
        with stored.corpus.db.write() as connection:
            touch(connection, stored.corpus)
            if not connection.execute(models.update().filter_by(id=stored.row.id).values(is_pinned=is_pinned)).rowcount:
                raise _unknown(stored.corpus, stored.row.id)


def delete_model(corpus: Corpus, model_id: str) -> None:
    try:
        with corpus.db.write() as connection:
            touch(connection, corpus)
            if not connection.execute(models.delete().filter_by(corpus_id=corpus.id, id=model_id)).rowcount:
                raise _unknown(corpus, model_id)
    except sa.exc.IntegrityError as error:
        raise ConflictError(f"The dater pins this model. DELETE /v1/corpora/{corpus.name}/dater first.") from error


def _count_forms(
    corpus: Corpus, target: Target, settings: ModelSettings, version: int, uses: Snippets | None
) -> dict[str, int]:
    """How often a target is written in each way, in the documents that a training on this version had.

    Where sentences decide, only the `uses` that it took count.
    """
    spots = uses.spots if uses and target.by_sentence else None
    return count_forms(corpus.index, target, trained_rows(corpus, settings, version), settings.source, spots)


def trained_rows(corpus: Corpus, settings: ModelSettings, version: int) -> Bools:
    """(rows,) the documents that a training on some version had."""
    index = corpus.index
    return corpus.alive_at(version) & settings.time_axis(index).holds(index.dates)


def models_of(corpus: Corpus) -> sa.Select[*tuple[Any, ...]]:
    """A query for a corpus's models, the newest first."""
    return models.select().filter_by(corpus_id=corpus.id).order_by(models.c.number.desc())


def _unknown(corpus: Corpus, model_id: str) -> NotFoundError:
    return NotFoundError(f"There is no model {model_id!r}. GET /v1/corpora/{corpus.name}/models lists them.")
