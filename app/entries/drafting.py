"""The job in which the operator's language model drafts definitions from the senses' quotations."""

import numpy as np
import sqlalchemy as sa
from pydantic import Field

from app.api.errors import ConflictError
from app.api.schemas import Body, Word
from app.corpora.corpus import corpus_of
from app.corpora.staging import touch
from app.entries import language_model
from app.entries.drafts import delete_drafts
from app.entries.edited import EditedModel, open_model
from app.entries.tables import drafts
from app.entries.uses import quotations_of, select
from app.jobs.schemas import Job, Subject
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, Result, Task
from app.state.settings import Settings
from scan_core.arrays import Ints
from scan_core.entries.drafting import conversation, definition_in

_QUOTATIONS = 8  # that the language model reads for a sense
_NOT_SET_UP = (
    "This service has no language model for drafting definitions. Its operator can name one, with "
    "SENSESCAN_DRAFTING_URL and SENSESCAN_DRAFTING_MODEL."
)


class DraftingRequest(Body):
    senses: list[Word] | None = Field(
        None, min_length=1, max_length=100, description="By default, all that have neither a definition nor a draft."
    )


def start(stored: EditedModel, asked: DraftingRequest) -> Job:
    """Queue a part for each sense. They run in turn, and what is drafted stays even if a later one fails."""
    corpus = stored.corpus
    _model_name(corpus.runtime.settings)
    if asked.senses:
        senses = list(dict.fromkeys(stored.sense_ids[stored.sense(sense)] for sense in asked.senses))
    else:
        undefined = (sense for sense in stored.sense_ids if not stored.definition(sense))
        senses = [sense for sense in undefined if sense not in stored.drafts and stored.uses_of(sense).any()]
    word = stored.row.word
    payloads = [{"sense": sense} for sense in senses] or [{}]
    parts = [Part("drafting", payload, stage=stage) for stage, payload in enumerate(payloads)]
    parameters = {"word": word, "senses": asked.senses}
    return submit(corpus.runtime, "definitions", corpus, parameters, parts, subject=Subject.of_words([word]))


def discard(stored: EditedModel, sense: str | None) -> None:
    """Delete a word's drafts, or one sense's."""
    if sense and not stored.outline.knows(sense):
        stored.sense(sense)  # raises the error that names those that there are
    with stored.corpus.db.write() as connection:
        touch(connection, stored.corpus)
        connection.execute(delete_drafts(stored.corpus.id, stored.row.word, sense))


def _model_name(settings: Settings) -> str:
    if not settings.drafting_model:
        raise ConflictError(_NOT_SET_UP)
    return settings.drafting_model


def _run(task: Task) -> Outcome:
    """Draft one sense's definition, from the word as it is now."""
    sense = task.part.payload.get("sense")
    if sense is None:
        return Outcome({})
    settings = task.runtime.settings
    source = _model_name(settings)
    corpus = corpus_of(task.runtime, task.job)
    stored = open_model(corpus, task.job.parameters["word"])
    uses = _evidence(stored, sense) if sense in stored.sense_ids else np.zeros(0, np.int64)
    if not len(uses):
        return Outcome({"sense": sense, "reason": "It has no uses of its own now."})
    quotations = [(use.left, use.match, use.right) for use in quotations_of(stored, uses, sentences=True)]
    headword = stored.wording(sense) or stored.target.headword
    messages = conversation(headword, stored.pos(sense), corpus.pipeline.language, quotations)
    definition = definition_in(language_model.answer(settings, messages, task.check))
    if definition is None:
        return Outcome({"sense": sense, "reason": "The language model's answer held no definition."})

    def save(connection: sa.Connection) -> None:
        touch(connection, corpus)
        connection.execute(delete_drafts(corpus.id, stored.row.word, sense))
        draft = {"definition": definition, "source": source, "spots": stored.model.snippets.spots[uses].tolist()}
        connection.execute(drafts.insert().values(corpus_id=corpus.id, word=stored.row.word, sense=sense, **draft))

    return Outcome({"sense": sense}, save)


def _evidence(stored: EditedModel, sense: str) -> Ints:
    """Some of a sense's uses: confirmed ones, and then a spread of secure ones over years and sources."""
    spread = select(stored, sense, order="spread")
    return spread[np.argsort(~stored.confirmed[spread], kind="stable")][:_QUOTATIONS]


def _merge(results: list[Result]) -> Result:
    """The job's result. It holds no draft, so that an erasure need not look here."""
    skipped = [result for result in results if "reason" in result]
    return {"drafted": [result["sense"] for result in results if result and result not in skipped], "skipped": skipped}


DRAFT = JobKind(_run, _merge)
