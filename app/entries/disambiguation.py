"""Senses for sentences that the model has not seen."""

from collections.abc import Sequence

from app.entries.edited import EditedModel
from app.entries.schemas.timelines import Disambiguation, Sentence
from app.entries.timelines import rounded
from app.senses.contexts import open_context
from scan_core.arrays import Floats
from scan_core.dates import parse_date
from scan_core.documents import Document, Mark
from scan_core.entries.new_uses import judged_by_inventory, words_for_sense
from scan_core.errors import InputError
from scan_core.senses.disambiguation import sense_probabilities, uses_in
from scan_core.targets.offsets import spot_of
from scan_core.targets.snippets import Snippets

_NO_USE = "The text does not hold {!r}. Give `start` and `end` to say where it stands."
_OTHER_WORD = "The text does not hold {!r}: the word at {} was found to {}. Give `start` and `end` to overrule that."
_NONE_OF_THESE = "None of these senses fits: it is unlike the corpus's uses, and unlike the inventory's definitions."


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
    dated = sense_probabilities(model, uses, dated=True)
    undated = sense_probabilities(model, uses, dated=False)
    by_inventory = _by_inventory(stored, uses)
    psi = model.psi_over(model.periods.span)
    for use, place in enumerate(uses.documents.tolist()):
        sentence = sentences[place]
        probabilities = by_inventory[use]
        if probabilities is None:
            probabilities = undated[use] if sentence.date is None else dated[use]
        position = {"id": sentence.id, "start": uses.starts[use], "end": uses.ends[use], "pos": tags[use]}
        if not probabilities.any():
            answers[place] = Disambiguation(**position, none_of_these=True, reason=_NONE_OF_THESE)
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


def _why_none(uses: Snippets, word: str) -> dict[int, str]:
    """For each sentence with a candidate that is no use, what the first is instead."""
    if uses.set_aside is None:
        return {}
    reasons: dict[int, str] = {}
    for spot, code in zip(uses.set_aside.spots.tolist(), uses.set_aside.codes.tolist(), strict=True):
        place, start = divmod(spot, spot_of(1, 0))
        reasons.setdefault(place, _OTHER_WORD.format(word, start, uses.set_aside.reasons[code].predicate))
    return reasons


def _by_inventory(stored: EditedModel, uses: Snippets) -> list[Floats | None]:
    """The probabilities of the new uses that only an inventory's definitions can judge, and None for the others."""
    if not stored.recorded or uses.vectors is None:
        return [None] * len(uses)
    senses = map(stored.outline.resolved, stored.recorded)
    families = [stored.places_of(sense) if stored.shows(sense) else [] for sense in senses]
    return judged_by_inventory(stored.model, uses.vectors, families)


def _document(sentence: Sentence, word: str) -> Document:
    """A sentence as a document, with the word marked if the sentence says where it stands."""
    record = {"text": sentence.text, "date": 0 if sentence.date is None else sentence.date}
    if sentence.start is None and sentence.end is None:
        return Document.from_record(record)
    if sentence.start is None or sentence.end is None:
        raise InputError("Give both `start` and `end`, or neither.")
    return Document.from_record(record | {"target": vars(Mark(word, sentence.start, sentence.end))})
