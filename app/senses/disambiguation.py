"""Senses for sentences that the model has not seen."""

from collections.abc import Sequence

from app.senses.contexts import open_context
from app.senses.reading import rounded
from app.senses.schemas import Disambiguation, Sentence
from app.senses.store import StoredModel
from scan_core.corpus.documents import Document, Mark
from scan_core.dates import parse_date
from scan_core.errors import InputError
from scan_core.senses.disambiguation import sense_probabilities, uses_in


def disambiguate(stored: StoredModel, sentences: Sequence[Sentence]) -> list[Disambiguation]:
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
    for use, at in enumerate(found.documents.tolist()):
        probabilities = (undated if sentences[at].date is None else dated)[use]
        sense = int(probabilities.argmax())
        columns = {word: psi[:, model.word_ids[word]] for word in found.bags[use]}
        pulls = {word: column[sense] / column.sum() for word, column in columns.items()}
        answers[at] = Disambiguation(
            id=sentences[at].id,
            sense=ids[sense],
            label=names[sense],
            probabilities=dict(zip(ids, rounded(probabilities), strict=True)),
            start=found.starts[use],
            end=found.ends[use],
            evidence=sorted(pulls, key=pulls.__getitem__, reverse=True),
        )
    return answers


_NO_USE = "The text does not hold {!r}. Give `start` and `end` to say where it stands."


def _document(sentence: Sentence, word: str) -> Document:
    record = {"text": sentence.text, "date": 0 if sentence.date is None else sentence.date}
    if sentence.start is None and sentence.end is None:
        return Document.from_record(record)
    if sentence.start is None or sentence.end is None:
        raise InputError("Give both `start` and `end`, or neither.")
    return Document.from_record(record | {"target": vars(Mark(word, sentence.start, sentence.end))})
