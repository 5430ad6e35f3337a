"""Senses for sentences that the model has not seen."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from app.entries.edited import EditedModel
from app.entries.schemas.tags import Disambiguation, NewText, Sentence
from app.entries.timelines import rounded
from app.senses.contexts import open_context
from scan_core.arrays import Bools, Floats
from scan_core.dates import parse_date
from scan_core.documents import Document, Mark
from scan_core.entries.new_uses import judged_by_inventory, words_for_sense
from scan_core.errors import InputError
from scan_core.senses.disambiguation import by_wording, sense_probabilities, uses_in
from scan_core.senses.unknown import are_unknown, farthest_known
from scan_core.targets.offsets import spot_of
from scan_core.targets.snippets import Snippets

_NO_USE = "The text does not hold {!r}. Give `start` and `end` to say where it stands."
_OTHER_WORD = "The text does not hold {!r}: the word at {} was found to {}. Give `start` and `end` to overrule that."
_UNLIKE_USES = "None of these senses fits: it is unlike the corpus's uses"


def disambiguate(stored: EditedModel, sentences: Sequence[Sentence]) -> list[Disambiguation]:
    """For each sentence, the sense of the word in it, or else the reason why there is none."""
    model = stored.model
    word = stored.target.key
    answers = [Disambiguation(id=sentence.id, reason=_NO_USE.format(word)) for sentence in sentences]
    documents = []
    for answer, sentence in zip(answers, sentences, strict=True):
        try:
            documents.append(_document(sentence, word))
        except InputError as error:
            answer.reason = str(error)
            documents.append(Document("", parse_date(0)))  # it holds no use, and keeps the others in their places
    context = open_context(stored.corpus, stored.settings, stored.corpus.runtime.settings.threads)
    uses = uses_in(model, documents, context)
    for place, reason in _why_none(uses, word).items():
        answers[place].reason = reason
    if not len(uses):
        return answers
    tags = uses.tags(range(len(uses)))
    is_dated = np.array([sentence.date is not None for sentence in sentences])[uses.documents]
    psi = model.psi_over(model.periods.span)
    for use, probabilities in enumerate(senses_of(stored, uses, is_dated)):
        place = int(uses.documents[use])
        position = {"id": sentences[place].id, "start": uses.starts[use], "end": uses.ends[use], "pos": tags[use]}
        if not probabilities.any():
            answers[place] = Disambiguation(**position, none_of_these=True, reason=why_unknown(stored))
            continue
        sense = int(probabilities.argmax())
        sense_id = stored.sense_ids[sense]
        answers[place] = Disambiguation(
            **position,
            sense=sense_id,
            label=stored.labels[sense],
            inventory_id=stored.inventory_id(sense_id),
            probabilities=dict(zip(stored.sense_ids, rounded(probabilities), strict=True)),
            evidence=words_for_sense(uses.bags[use], sense, psi, model.word_ids),
        )
    return answers


def senses_of(stored: EditedModel, uses: Snippets, is_dated: Bools) -> Floats:
    """(N, K) the probabilities of some new uses' senses. They are all 0 for a use that has none of them.

    One that is unlike the model's own uses can still have a name or phrase, or a sense of its inventory.
    """
    model = stored.model
    probabilities = np.zeros((len(uses), model.senses))
    for dated in set(is_dated.tolist()):
        probabilities[is_dated == dated] = sense_probabilities(model, uses, dated)[is_dated == dated]
    if uses.vectors is None or model.snippets.space is None:
        return probabilities
    is_unknown = are_unknown(model, uses, stored.cached("farthest known", lambda: farthest_known(model)))
    is_unknown &= ~by_wording(model, uses)[1].any(axis=1)
    probabilities[is_unknown] = 0
    if stored.recorded and is_unknown.any():
        senses = map(stored.outline.resolved, stored.recorded)
        families = [stored.places_of(sense) if stored.shows(sense) else [] for sense in senses]
        probabilities[is_unknown] = judged_by_inventory(model, uses.vectors[is_unknown], families)
    return probabilities


def why_unknown(stored: EditedModel) -> str:
    return _UNLIKE_USES + (", and unlike the inventory's definitions." if stored.recorded else ".")


def _why_none(uses: Snippets, word: str) -> dict[int, str]:
    """For each sentence with a candidate that is no use, what the first is instead."""
    if uses.set_aside is None:
        return {}
    reasons: dict[int, str] = {}
    for spot, code in zip(uses.set_aside.spots.tolist(), uses.set_aside.codes.tolist(), strict=True):
        place, start = divmod(spot, spot_of(1, 0))
        reasons.setdefault(place, _OTHER_WORD.format(word, start, uses.set_aside.reasons[code].predicate))
    return reasons


def _document(sentence: Sentence, word: str) -> Document:
    """A sentence as a document, with the word marked if the sentence says where it stands."""
    if sentence.start is None and sentence.end is None:
        return as_document(sentence)
    if sentence.start is None or sentence.end is None:
        raise InputError("Give both `start` and `end`, or neither.")
    return as_document(sentence, target=vars(Mark(word, sentence.start, sentence.end)))


def as_document(snippet: NewText, **fields: Any) -> Document:
    date = 0 if snippet.date is None else snippet.date
    if not fields and not (snippet.text or "").strip():
        return Document("", parse_date(0))
    return Document.from_record({"text": snippet.text or "", "date": date, **fields})
