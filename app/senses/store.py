"""Stored models: saving, finding and loading them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import Depends, Path, Query

from app.cache import Value
from app.corpora.service import Corpus, CurrentCorpus
from app.corpora.staging import touch
from app.db import Row, new_id, now
from app.errors import ConflictError, NotFoundError
from app.schemas import Page, Window
from app.senses.decisions import Decisions, edit_log, rows_in
from app.senses.schemas import ModelInfo, ModelSettings
from app.senses.tables import edits as edit_table
from app.senses.tables import model_arrays, models
from scan_core.arrays import Bools
from scan_core.corpus.snippets import Origin
from scan_core.corpus.targets import Target, count_uses
from scan_core.senses.attestation import Attestation, attestations
from scan_core.senses.citations import isolated
from scan_core.senses.definitions import Suggestion, suggestions
from scan_core.senses.editing import edited
from scan_core.senses.model import SenseModel
from scan_core.senses.storage import model_from_bytes, model_to_bytes
from scan_core.senses.support import Flag, flags
from scan_core.senses.words import labels
from scan_core.version import __version__

Edits = Annotated[bool, Query(description="Whether to show an editor's changes.")]


@dataclass(frozen=True)
class StoredModel:
    """A model as it reads after the word's first `edits` edits."""

    corpus: Corpus
    row: Row
    edits: int = 0

    @property
    def fitted(self) -> SenseModel:
        """With no edits."""
        return self.corpus.runtime.cache.get(("model", self.row.id), self.load, lambda model: model.nbytes)

    @property
    def model(self) -> SenseModel:
        return self._reading[1] if self.decisions.reshapes else self.fitted

    @property
    def sense_ids(self) -> list[str]:
        return self._reading[0] if self.decisions.reshapes else self.row.sense_ids

    @cached_property
    def decisions(self) -> Decisions:
        def load() -> Decisions:
            return Decisions.of([row.change for row in edit_log(self.corpus, self.row.word)[: self.edits]])

        key = "decisions", self.corpus.id, self.row.word, self.edits
        return self.corpus.runtime.cache.get(key, load, lambda own: 300 * len(own.moves)) if self.edits else Decisions()

    def under(self, decisions: Decisions) -> tuple[list[str], SenseModel]:
        """The sense ids and the model that some decisions give."""
        ids, changes = decisions.applied(self.fitted.snippets, self.row.sense_ids, self.row.lineage)
        return ids, edited(self.fitted, changes)

    @property
    def _reading(self) -> tuple[list[str], SenseModel]:
        return self.cached("edited", lambda: self.under(self.decisions), lambda own: own[1].nbytes)

    def cached(self, name: Hashable, load: Callable[[], Value], size: Callable[[Value], int] | int = 2000) -> Value:
        """Something that depends only on this reading of the model."""
        return self.corpus.runtime.cache.get((name, self.key), load, size)

    def load(self) -> SenseModel:
        """Read the arrays without keeping them, as a pass over many models should."""
        found = self.corpus.db.first(sa.select(model_arrays.c.data).filter_by(model_id=self.row.id))
        if found is None:
            raise _unknown(self.corpus, self.row.id)
        model = model_from_bytes(found.data)
        if model.snippets.origin is None:  # format 1 left it to the row
            model = replace(model, snippets=replace(model.snippets, origin=self._origin))
        return model

    @property
    def _origin(self) -> Origin:
        settings = self.settings
        window, tags = settings.window, settings.context_pos
        return Origin(self.target, self.corpus.pipeline, window, tags, self.row.context, self.reader)

    @property
    def settings(self) -> ModelSettings:
        return ModelSettings(**self.row.settings)

    @property
    def reader(self) -> str | None:
        """The encoder or language model that read its uses."""
        return self.row.diagnostics.get("encoder") or self.row.settings["language_model"]

    @property
    def target(self) -> Target:
        return Target.from_dict(self.row.target)

    @property
    def key(self) -> Hashable:
        return self.row.id, self.edits

    @property
    def labels(self) -> list[str]:
        """An editor's name for each sense, or else its first words."""
        automatic = self.cached("labels", lambda: labels(self.model))
        return [
            self.decisions.names.get(sense) or label for sense, label in zip(self.sense_ids, automatic, strict=True)
        ]

    @property
    def flags(self) -> list[list[Flag]]:
        return self.cached("flags", lambda: flags(self.model, self.corpus.index))

    @property
    def isolated(self) -> Bools:
        return self.cached("isolated", lambda: isolated(self.model), lambda own: own.nbytes)

    @property
    def attestations(self) -> list[Attestation]:
        def load() -> list[Attestation]:
            confirmed = rows_in(self.model.snippets, self.decisions.moves)
            return attestations(self.model, list(confirmed.values()))

        return self.cached("attestations", load)

    @property
    def suggestions(self) -> list[Suggestion | None]:
        return self.cached("suggestions", lambda: suggestions(self.model))

    @property
    def trained_on(self) -> Corpus:
        return replace(self.corpus, version=self.row.corpus_version)

    @property
    def out_of_date(self) -> bool:
        return self.row.corpus_version != self.corpus.version

    def sense(self, sense_id: str) -> int:
        """The id of a merged sense leads to the one that it went into."""
        ids, sense = self.sense_ids, self.decisions.resolved(sense_id, self.row.lineage)
        if sense not in ids:
            raise NotFoundError(f"{self.row.word!r} has no sense {sense_id!r}. Choose one of {', '.join(ids)}.")
        return ids.index(sense)

    def info(self) -> ModelInfo:
        row = self.row
        return ModelInfo(**row._asdict(), senses=len(row.sense_ids), job=row.job_id, out_of_date=self.out_of_date)


@dataclass(frozen=True)
class NewModel:
    """A model that is encoded and ready to insert."""

    values: dict[str, Any]
    data: bytes

    @classmethod
    def of(
        cls,
        corpus: Corpus,
        job: Row,
        target: Target,
        settings: ModelSettings,
        model: SenseModel,
        warnings: list[str],
        names: tuple[list[str], dict[str, str]],
    ) -> "NewModel":
        values = {
            "id": new_id(),
            "corpus_id": corpus.id,
            "corpus_version": corpus.version,
            "word": target.key,
            "context": settings.context,
            "role": "dater" if job.kind == "dater" else "word",
            "job_id": job.id,
            "code_version": __version__,
            "created_at": now(),
            "uses": len(model.snippets),
            "target": asdict(target),
            "sense_ids": names[0],
            "lineage": names[1],
            "settings": settings.model_dump(),
            "diagnostics": dict(model.diagnostics),
            "warnings": [*warnings, *model.warnings],
        }
        return cls(values, model_to_bytes(model))


def insert_models(connection: sa.Connection, corpus: Corpus, new: list[NewModel]) -> None:
    if new:
        touch(connection, corpus)
        connection.execute(models.insert(), [item.values for item in new])
        connection.execute(model_arrays.insert(), [{"model_id": item.values["id"], "data": item.data} for item in new])


def target_of(corpus: Corpus, word: str, pos: str | None = None) -> Target:
    """The target that `{word}` means: a trained one of exactly that key, or else what the index makes of it."""
    if not pos and (row := corpus.db.first(_of(corpus).filter_by(word=word).limit(1))):
        return Target.from_dict(row.target)
    return Target.of(word, corpus.index, pos)


def open_model(
    corpus: CurrentCorpus,
    word: Annotated[str, Path(description="A trained word. It may be inflected or capitalised.")],
    model: Annotated[str | None, Query(description="A model's id. By default, the word's newest.")] = None,
    edits: Edits = True,
) -> StoredModel:
    row = _find(corpus, word, model)
    return StoredModel(corpus, row, _edit_counts(corpus, word=row.word).get(row.word, 0) if edits else 0)


def _edit_counts(corpus: Corpus, **filters: str) -> dict[str, int]:
    query = sa.select(edit_table.c.word, sa.func.max(edit_table.c.version)).filter_by(corpus_id=corpus.id, **filters)
    return {row[0]: row[1] for row in corpus.db.all(query.group_by(edit_table.c.word))}


def _find(corpus: Corpus, word: str, model: str | None) -> Row:
    query = _of(corpus).filter_by(role="word").limit(1) if model is None else _of(corpus).filter_by(id=model)
    if row := corpus.db.first(query.filter_by(word=word)):
        return row
    target, base = Target.of(word, corpus.index), f"/v1/corpora/{corpus.name}"
    if row := corpus.db.first(query.filter_by(word=target.key)):
        return row
    if model is not None:
        raise NotFoundError(f"{word!r} has no model {model!r}. GET {base}/words/{word}/models lists its models.")
    if not count_uses(corpus.index, target).any():
        raise NotFoundError(f"{word!r} does not occur in the corpus {corpus.name!r}. Check its spelling.")
    raise NotFoundError(f'{word!r} is not trained yet. POST {base}/models with {{"words": ["{target.key}"]}}.')


CurrentModel = Annotated[StoredModel, Depends(open_model)]


def newest_models(corpus: Corpus, edits: bool = False, contexts: Sequence[str] = ()) -> list[StoredModel]:
    """Each trained word's newest model, in alphabetical order. With `contexts`, its newest among those."""
    newest = (
        sa.select(sa.func.max(models.c.number))
        .filter_by(corpus_id=corpus.id, role="word")
        .where(models.c.context.in_(contexts) if contexts else sa.true())
        .group_by(models.c.word)
    )
    rows = corpus.db.all(models.select().where(models.c.number.in_(newest)))
    counts = _edit_counts(corpus) if edits else {}
    return [StoredModel(corpus, row, counts.get(row.word, 0)) for row in sorted(rows, key=lambda row: row.word)]


def trained_words(corpus: Corpus) -> dict[str, int]:
    """Each word that has a model of its own, with the uses in its newest."""
    query = (
        sa.select(models.c.word, models.c.uses).filter_by(corpus_id=corpus.id, role="word").order_by(models.c.number)
    )
    return {row.word: row.uses for row in corpus.db.all(query)}


def list_models(corpus: Corpus, window: Window, **filters: str) -> Page[ModelInfo]:
    rows, total = corpus.db.page(_of(corpus).filter_by(**filters), window)
    return window.page([StoredModel(corpus, row).info() for row in rows], total)


def get_model(corpus: Corpus, model_id: str) -> StoredModel:
    row = corpus.db.first(_of(corpus).filter_by(id=model_id))
    if row is None:
        raise _unknown(corpus, model_id)
    return StoredModel(corpus, row)


def load_models(stored: Sequence[StoredModel]) -> Iterator[tuple[StoredModel, SenseModel]]:
    """The arrays of many models, with few queries and without keeping them."""
    for start in range(0, len(stored), 50):
        own = stored[start : start + 50]
        query = model_arrays.select().where(model_arrays.c.model_id.in_([item.row.id for item in own]))
        blobs = {row.model_id: row.data for row in own[0].corpus.db.all(query)}
        yield from ((item, model_from_bytes(blobs[item.row.id])) for item in own if item.row.id in blobs)


def delete_model(corpus: Corpus, model_id: str) -> None:
    try:
        with corpus.db.write() as connection:
            touch(connection, corpus)
            if not connection.execute(models.delete().filter_by(corpus_id=corpus.id, id=model_id)).rowcount:
                raise _unknown(corpus, model_id)
    except sa.exc.IntegrityError as error:
        raise ConflictError(f"The dater pins this model. DELETE /v1/corpora/{corpus.name}/dater first.") from error


def _of(corpus: Corpus) -> sa.Select[*tuple[Any, ...]]:
    return models.select().filter_by(corpus_id=corpus.id).order_by(models.c.number.desc())


def _unknown(corpus: Corpus, model_id: str) -> NotFoundError:
    return NotFoundError(f"There is no model {model_id!r}. GET /v1/corpora/{corpus.name}/models lists them.")
