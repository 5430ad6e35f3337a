"""Senses for sentences that the model has not seen."""

from collections.abc import Sequence

import numpy as np

from app.entries.edited import EditedModel
from app.entries.schemas.timelines import Disambiguation, Sentence
from app.entries.timelines import rounded
from app.senses.contexts import open_context
from scan_core.arrays import Floats, normalise
from scan_core.corpus.documents import Document, Mark
from scan_core.corpus.snippets import Snippets
from scan_core.dates import parse_date
from scan_core.entries.following import judge_strangers
from scan_core.errors import InputError
from scan_core.senses.disambiguation import sense_probabilities, uses_in

_NO_USE = "The text does not hold {!r}. Give `start` and `end` to say where it stands."
_NONE_OF_THESE = "None of these senses fits: it is unlike the corpus's uses, and unlike the inventory's definitions."


def disambiguate(stored: EditedModel, sentences: Sequence[Sentence]) -> list[Disambiguation]:
    model, target, ids = stored.model, stored.target, stored.sense_ids
    answers = [Disambiguation(id=sentence.id, reason=_NO_USE.format(target.key)) for sentence in sentences]
    documents = []
    for answer, sentence in zip(answers, sentences, strict=True):
        try:
            documents.append(_document(sentence, target.key))
        except InputError as error:
            answer.reason = str(error)
            documents.append(Document("", parse_date(0)))
    context = open_context(stored.corpus, stored.settings, stored.corpus.runtime.settings.threads)
    found = uses_in(model, documents, context)
    dated, undated = sense_probabilities(model, found, dated=True), sense_probabilities(model, found, dated=False)
    names, psi = stored.labels, model.psi_over(model.periods.span)
    verdicts = _by_inventory(stored, found)
    for use, at in enumerate(found.documents.tolist()):
        probabilities = (undated if sentences[at].date is None else dated)[use]
        place = {"id": sentences[at].id, "start": found.starts[use], "end": found.ends[use]}
        if (verdict := verdicts[use]) is not None:
            probabilities = verdict
        if not probabilities.any():
            answers[at] = Disambiguation(**place, none_of_these=True, reason=_NONE_OF_THESE)
            continue
        sense = int(probabilities.argmax())
        columns = {word: psi[:, model.word_ids[word]] for word in found.bags[use]}
        pulls = {word: column[sense] / column.sum() for word, column in columns.items()}
        answers[at] = Disambiguation(
            **place,
            sense=ids[sense],
            label=names[sense],
            inventory_id=stored.inventory_id(ids[sense]),
            probabilities=dict(zip(ids, rounded(probabilities), strict=True)),
            evidence=sorted(pulls, key=pulls.__getitem__, reverse=True),
        )
    return answers


def _by_inventory(stored: EditedModel, uses: Snippets) -> list[Floats | None]:
    """The probabilities of the new uses that only an inventory's definitions can judge, and None for the others.

    They are all 0 for a use that fits no sense.
    """
    if not stored.recorded or uses.vectors is None:
        return [None] * len(uses)
    shown = np.zeros((len(stored.recorded), stored.model.senses))
    for row, sense in enumerate(map(stored.outline.resolved, stored.recorded)):
        if sense in stored.sense_ids:
            shown[row, stored.sense(sense)] = 1
        elif sense in stored.parent_ids:
            shown[row, stored.family(sense)] = 1
    is_stranger, recorded = judge_strangers(stored.model, uses.vectors)
    probabilities = normalise(recorded @ normalise(shown))
    probabilities[shown[recorded.argmax(axis=1)].sum(axis=1) == 0] = 0  # its sense is rejected
    return [row if stranger else None for row, stranger in zip(probabilities, is_stranger, strict=True)]


def _document(sentence: Sentence, word: str) -> Document:
    record = {"text": sentence.text, "date": 0 if sentence.date is None else sentence.date}
    if sentence.start is None and sentence.end is None:
        return Document.from_record(record)
    if sentence.start is None or sentence.end is None:
        raise InputError("Give both `start` and `end`, or neither.")
    return Document.from_record(record | {"target": vars(Mark(word, sentence.start, sentence.end))})
