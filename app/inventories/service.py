"""Storing inventories: typed in, taken from WordNet, or read from a file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import IO

import pydantic
import sqlalchemy as sa

from app.api.errors import InvalidError, NotFoundError, causes
from app.corpora.service import Corpus
from app.corpora.staging import touch
from app.entries.store import find_inventory
from app.entries.tables import inventories
from app.inventories.schemas import Inventory, InventoryReport, InventorySense, NewInventory, SkippedHeadword
from app.jobs.schemas import Job
from app.senses import training
from app.senses.lookup import target_of
from app.senses.schemas import MAX_WORDS, ModelSettings, Training
from app.senses.store import newest_row, trained_words
from app.state.db import Row, now
from scan_core.corpus.targets import Target
from scan_core.encoder.glossary import definitions_of
from scan_core.entries.dictionaries import read_dictionary
from scan_core.entries.inventory import Example, RecordedSense, check_inventory
from scan_core.errors import InputError

_WORDNET_KINDS = {"NOUN": "n", "VERB": "v", "ADJ": "as", "ADV": "r"}  # the letters in a synset's name
_LONGEST_HEADWORD = 200
_AT_ONCE = 500  # words in one statement


def get_inventory(corpus: Corpus, word: str) -> Inventory:
    row = _stored(corpus, word)
    return Inventory(**row._asdict(), followed=is_followed(row, newest_row(corpus, target_of(corpus, word).key)))


def is_followed(inventory: Row, model: Row | None) -> bool:
    return bool(model and model.diagnostics.get("inventory_updated_at") == inventory.updated_at.isoformat())


def put_inventory(corpus: Corpus, word: str, new: NewInventory) -> Inventory:
    if len(word) > _LONGEST_HEADWORD:
        raise InvalidError(f"A headword has at most {_LONGEST_HEADWORD} characters.")
    target = target_of(corpus, word)
    senses = [_recorded(sense) for sense in new.senses] if new.senses else _from_wordnet(corpus, target, new.pos)
    check_inventory(senses)
    _save(corpus, {target.key: (word, senses)})
    return get_inventory(corpus, word)


def delete_inventory(corpus: Corpus, word: str) -> None:
    """Models that follow it keep their own copy."""
    corpus.db.execute(inventories.delete().filter_by(corpus_id=corpus.id, word=_stored(corpus, word).word))


def upload(corpus: Corpus, file: IO[bytes], name: str, encoding: str) -> InventoryReport:
    """Store all of a file's headwords, or none. Those that are one word in the corpus have their senses joined."""
    trained, skipped = trained_words(corpus), []
    words: dict[str, tuple[str, list[RecordedSense]]] = {}
    for headword, senses in read_dictionary(file, name, encoding):
        if not senses or len(headword) > _LONGEST_HEADWORD:
            reason = "It is too long for a headword." if senses else "It has no sense with a definition or an example."
            skipped.append(SkippedHeadword(word=headword[:_LONGEST_HEADWORD], reason=reason))
            continue
        try:
            key = headword if headword in trained else target_of(corpus, headword).key
            _, joined = words.setdefault(key, (headword, []))
            joined += _apart_from(joined, [_recorded(InventorySense(**sense.to_dict())) for sense in senses])
            check_inventory(joined)
        except (InputError, pydantic.ValidationError) as error:
            cause = causes(error.errors()) if isinstance(error, pydantic.ValidationError) else error
            raise InvalidError(f"Nothing was stored, because of the headword {headword!r}. {cause}") from error
    replaced = _save(corpus, words)
    senses_stored = sum(len(senses) for _, senses in words.values())
    return InventoryReport(words=len(words), senses=senses_stored, replaced=replaced, skipped=skipped)


def train_all(corpus: Corpus, settings: ModelSettings) -> Job:
    query = sa.select(inventories.c.headword).filter_by(corpus_id=corpus.id).order_by(inventories.c.word)
    words = [row.headword for row in corpus.db.all(query)]
    if not 1 <= len(words) <= MAX_WORDS:
        raise InvalidError(
            f"The corpus has {len(words):,} inventories, and one job trains 1 to {MAX_WORDS:,}. "
            f"POST /v1/corpora/{corpus.name}/inventories/files adds some."
        )
    return training.train(corpus, Training(**settings.model_dump(exclude_unset=True), words=list(words)))


def _stored(corpus: Corpus, word: str) -> Row:
    row = find_inventory(corpus, word) or find_inventory(corpus, target_of(corpus, word).key)
    if row is None:
        raise NotFoundError(
            f"{word!r} has no inventory. PUT /v1/corpora/{corpus.name}/words/{word}/inventory gives it one."
        )
    return row


def _recorded(sense: InventorySense) -> RecordedSense:
    examples = [Example(**example.model_dump()) for example in sense.examples if example.text.strip()]
    return RecordedSense(sense.id, (sense.definition or "").strip() or None, examples, sense.name or None, sense.parent)


def _from_wordnet(corpus: Corpus, target: Target, pos: str | None) -> list[RecordedSense]:
    if corpus.pipeline.language != "en":
        raise InvalidError("WordNet has English senses only. Give the `senses` instead.")
    kinds = _WORDNET_KINDS.get(pos or target.pos or "", "nvasr")
    definitions = definitions_of([target.headword, *(" ".join(form) for form in target.forms)])
    senses = [RecordedSense(item.synset, item.text) for item in definitions if item.synset.split(".")[-2] in kinds]
    if not senses:
        raise InvalidError(f"WordNet has no such sense of {target.headword!r}. Give the `senses` instead.")
    return senses


def _apart_from(earlier: Sequence[RecordedSense], senses: list[RecordedSense]) -> list[RecordedSense]:
    """A homograph's senses, with a suffix on their ids if the earlier ones have any of those."""
    taken = {sense.id for sense in earlier}
    if taken.isdisjoint(sense.id for sense in senses):
        return senses
    suffix = next(
        f"/{number}" for number in range(2, len(taken) + 3) if not any(name.endswith(f"/{number}") for name in taken)
    )
    return [replace(sense, id=sense.id + suffix, parent=sense.parent and sense.parent + suffix) for sense in senses]


def _save(corpus: Corpus, words: Mapping[str, tuple[str, list[RecordedSense]]]) -> int:
    """Store each word's headword and senses, and count the inventories that this replaces."""
    rows = [
        {"corpus_id": corpus.id, "word": word, "headword": headword, "senses": [sense.to_dict() for sense in senses]}
        for word, (headword, senses) in words.items()
    ]
    replaced = 0
    with corpus.db.write() as connection:
        touch(connection, corpus)
        for first in range(0, len(rows), _AT_ONCE):
            batch = rows[first : first + _AT_ONCE]
            same = sa.or_(*(inventories.c[name].in_([row[name] for row in batch]) for name in ("word", "headword")))
            replaced += connection.execute(inventories.delete().filter_by(corpus_id=corpus.id).where(same)).rowcount
            connection.execute(inventories.insert().values(updated_at=now()), batch)
    return replaced
