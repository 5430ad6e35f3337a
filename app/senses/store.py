"""Stored models: saving, finding and loading them."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import Depends, Path, Query

from app.corpora.service import Corpus, CurrentCorpus
from app.db import Row, new_id, now
from app.errors import ConflictError, NotFoundError
from app.schemas import Page, Window
from app.senses.schemas import ModelInfo, ModelSettings
from app.senses.tables import model_arrays, models
from scan_core.corpus.targets import Target, count_uses
from scan_core.senses.model import SenseModel
from scan_core.senses.storage import model_from_bytes, model_to_bytes
from scan_core.senses.support import Flag, flags
from scan_core.senses.words import labels
from scan_core.version import __version__

Edits = Annotated[bool, Query(description="Whether to show an editor's changes.")]


@dataclass(frozen=True)
class StoredModel:
    corpus: Corpus
    row: Row

    @property
    def model(self) -> SenseModel:
        return self.corpus.runtime.cache.get(("model", self.row.id), self.load, lambda model: model.nbytes)

    def load(self) -> SenseModel:
        """Read the arrays without keeping them, as a pass over many models should."""
        found = self.corpus.db.first(sa.select(model_arrays.c.data).filter_by(model_id=self.row.id))
        if found is None:
            raise _unknown(self.corpus, self.row.id)
        return model_from_bytes(found.data)

    @property
    def target(self) -> Target:
        return Target.from_dict(self.row.target)

    @property
    def sense_ids(self) -> list[str]:
        return self.row.sense_ids

    @property
    def key(self) -> Hashable:
        """Names this reading of the model in the cache."""
        return self.row.id

    @property
    def labels(self) -> list[str]:
        return self.corpus.runtime.cache.get(("labels", self.key), lambda: labels(self.model), lambda _: 2000)

    @property
    def flags(self) -> list[list[Flag]]:
        return self.corpus.runtime.cache.get(
            ("flags", self.key), lambda: flags(self.model, self.corpus.index), lambda _: 2000
        )

    @property
    def trained_on(self) -> Corpus:
        return replace(self.corpus, version=self.row.corpus_version)

    @property
    def out_of_date(self) -> bool:
        return self.row.corpus_version != self.corpus.version

    def sense(self, sense_id: str) -> int:
        if sense_id not in self.row.sense_ids:
            known = ", ".join(self.row.sense_ids)
            raise NotFoundError(f"{self.row.word!r} has no sense {sense_id!r}. Choose one of {known}.")
        return self.row.sense_ids.index(sense_id)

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
            "sense_ids": [f"s{sense + 1}" for sense in range(model.senses)],
            "settings": settings.model_dump(),
            "diagnostics": dict(model.diagnostics),
            "warnings": [*warnings, *model.warnings],
        }
        return cls(values, model_to_bytes(model))


def insert_models(connection: sa.Connection, new: list[NewModel]) -> None:
    if new:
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
) -> StoredModel:
    query = _of(corpus).filter_by(role="word").limit(1) if model is None else _of(corpus).filter_by(id=model)
    if row := corpus.db.first(query.filter_by(word=word)):
        return StoredModel(corpus, row)
    target, base = Target.of(word, corpus.index), f"/v1/corpora/{corpus.name}"
    if row := corpus.db.first(query.filter_by(word=target.key)):
        return StoredModel(corpus, row)
    if model is not None:
        raise NotFoundError(f"{word!r} has no model {model!r}. GET {base}/words/{word}/models lists its models.")
    if not count_uses(corpus.index, target).any():
        raise NotFoundError(f"{word!r} does not occur in the corpus {corpus.name!r}. Check its spelling.")
    raise NotFoundError(f'{word!r} is not trained yet. POST {base}/models with {{"words": ["{target.key}"]}}.')


CurrentModel = Annotated[StoredModel, Depends(open_model)]


def newest_models(corpus: Corpus, edits: bool = False, **filters: str) -> list[StoredModel]:
    """Each trained word's newest model, in alphabetical order."""
    newest = (
        sa.select(sa.func.max(models.c.number))
        .filter_by(corpus_id=corpus.id, role="word", **filters)
        .group_by(models.c.word)
    )
    rows = corpus.db.all(models.select().where(models.c.number.in_(newest)))
    return [StoredModel(corpus, row) for row in sorted(rows, key=lambda row: row.word)]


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
        if not corpus.db.execute(models.delete().filter_by(corpus_id=corpus.id, id=model_id)):
            raise _unknown(corpus, model_id)
    except sa.exc.IntegrityError as error:
        raise ConflictError(f"The dater pins this model. DELETE /v1/corpora/{corpus.name}/dater first.") from error


def _of(corpus: Corpus) -> sa.Select[*tuple[Any, ...]]:
    return models.select().filter_by(corpus_id=corpus.id).order_by(models.c.number.desc())


def _unknown(corpus: Corpus, model_id: str) -> NotFoundError:
    return NotFoundError(f"There is no model {model_id!r}. GET /v1/corpora/{corpus.name}/models lists them.")
