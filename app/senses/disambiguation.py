"""Senses for sentences that the model has not seen."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from app.senses.reading import rounded
from app.senses.schemas import Disambiguation, Sentence
from app.senses.store import StoredModel
from app.senses.substitutes import language_model
from scan_core.corpus.documents import Document, Mark
from scan_core.corpus.index import Index
from scan_core.corpus.snippets import extract_snippets
from scan_core.dates import parse_date
from scan_core.errors import InputError
from scan_core.senses.contexts.substitutes import Passage, with_substitutes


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
    index = Index.build(documents, stored.corpus.pipeline)
    # A new sentence has no parts of speech unless the pipeline gives it some, so the word is taken as it comes.
    tags = [tag for tag in stored.row.settings["context_pos"] if tag in index.tags]
    sought = target if target.pos in index.tags else replace(target, pos=None)
    found = extract_snippets(index, sought, stored.row.settings["window"], source="all", context_pos=tags)
    marks = np.array([-1 if document.target is None else document.target.start for document in documents])
    found = found.take((marks[found.documents] < 0) | (marks[found.documents] == found.starts))
    found = found.take(np.unique(found.documents, return_index=True)[1])
    if (name := stored.row.settings["language_model"]) and len(found):
        passages = [Passage.of(documents[at].text, start, end) for at, start, end in found.places()]
        found = with_substitutes(found, language_model(name).read(passages), target, stored.corpus.pipeline)
    bags = found.bags.translated(model.vocabulary, model.word_ids)
    dated, undated = model.assign(bags, found.years), model.assign(bags)
    names, psi = stored.labels, model.psi_over(model.periods.span)
    for use, at in enumerate(found.documents.tolist()):
        probabilities = (undated if sentences[at].date is None else dated)[use]
        sense = int(probabilities.argmax())
        pulls = {word: psi[sense, model.word_ids[word]] / psi[:, model.word_ids[word]].sum() for word in bags[use]}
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
