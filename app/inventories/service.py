"""Storing inventories: typed in, taken from WordNet, or read from a file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import IO, NamedTuple

import pydantic
import sqlalchemy as sa

from app.api.errors import InvalidError, NotFoundError, causes
from app.corpora.corpus import Corpus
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
_ALL_WORDNET_KINDS = "".join(_WORDNET_KINDS.values())
_LONGEST_HEADWORD = 200
_WORDS_AT_ONCE = 500  # in one statement


class _Article(NamedTuple):
    """What a dictionary says of one word."""

    headword: str
    senses: list[RecordedSense]


def get_inventory(corpus: Corpus, word: str) -> Inventory:
    row = _require_inventory(corpus, word)
    model = newest_row(corpus, target_of(corpus, word).key)
    return Inventory(**row._asdict(), followed=is_followed(row, model))


def is_followed(inventory: Row, model: Row | None) -> bool:
    """Whether a model was trained on an inventory as it is now."""
    return bool(model and model.diagnostics.get("inventory_updated_at") == inventory.updated_at.isoformat())


def put_inventory(corpus: Corpus, word: str, new: NewInventory) -> Inventory:
    """Give a word the senses of a request, or those of WordNet, in place of any that it had."""
    if len(word) > _LONGEST_HEADWORD:
        raise InvalidError(f"A headword has at most {_LONGEST_HEADWORD} characters.")
    target = target_of(corpus, word)
    senses = [_recorded(sense) for sense in new.senses] if new.senses else _from_wordnet(corpus, target, new.pos)
    check_inventory(senses)
    _save(corpus, {target.key: _Article(word, senses)})
    return get_inventory(corpus, word)


def delete_inventory(corpus: Corpus, word: str) -> None:
    """Delete a word's inventory. Models that follow it keep their own copy."""
    corpus.db.execute(inventories.delete().filter_by(corpus_id=corpus.id, word=_require_inventory(corpus, word).word))


def upload(corpus: Corpus, file: IO[bytes], name: str, encoding: str) -> InventoryReport:
    """Store all of a file's headwords, or none. Those that are one word in the corpus have their senses joined."""
    trained = trained_words(corpus)
    skipped = []
    articles: dict[str, _Article] = {}  # by the key of their target
    for headword, senses in read_dictionary(file, name, encoding):
        if reason := _reason_to_skip(headword, senses):
            skipped.append(SkippedHeadword(word=headword[:_LONGEST_HEADWORD], reason=reason))
            continue
        try:
            key = headword if headword in trained else target_of(corpus, headword).key
            article = articles.setdefault(key, _Article(headword, []))
            checked = [_recorded(InventorySense(**sense.to_dict())) for sense in senses]  # as a request's would be
            article.senses.extend(_apart_from(article.senses, checked))
            check_inventory(article.senses)
        except (InputError, pydantic.ValidationError) as error:
            cause = causes(error.errors()) if isinstance(error, pydantic.ValidationError) else error
            raise InvalidError(f"Nothing was stored, because of the headword {headword!r}. {cause}") from error
    replaced = _save(corpus, articles)
    sense_count = sum(len(article.senses) for article in articles.values())
    return InventoryReport(words=len(articles), senses=sense_count, replaced=replaced, skipped=skipped)


def _reason_to_skip(headword: str, senses: Sequence[RecordedSense]) -> str | None:
    if not senses:
        return "It has no sense with a definition or an example."
    if len(headword) > _LONGEST_HEADWORD:
        return "It is too long for a headword."
    return None


def train_all(corpus: Corpus, settings: ModelSettings) -> Job:
    """Queue the training of every word that has an inventory."""
    query = sa.select(inventories.c.headword).filter_by(corpus_id=corpus.id).order_by(inventories.c.word)
    words = [row.headword for row in corpus.db.all(query)]
    if not 1 <= len(words) <= MAX_WORDS:
        raise InvalidError(
            f"The corpus has {len(words):,} inventories, and one job trains 1 to {MAX_WORDS:,}. "
            f"POST /v1/corpora/{corpus.name}/inventories/files adds some."
        )
    return training.train(corpus, Training(**settings.model_dump(exclude_unset=True), words=list(words)))


def _require_inventory(corpus: Corpus, word: str) -> Row:
    row = find_inventory(corpus, word) or find_inventory(corpus, target_of(corpus, word).key)
    if row is None:
        raise NotFoundError(
            f"{word!r} has no inventory. PUT /v1/corpora/{corpus.name}/words/{word}/inventory gives it one."
        )
    return row


def _recorded(sense: InventorySense) -> RecordedSense:
    """A sense as it is stored, without blank texts."""
    definition = (sense.definition or "").strip() or None
    examples = [Example(**example.model_dump()) for example in sense.examples if example.text.strip()]
    return RecordedSense(sense.id, definition, examples, sense.name or None, sense.parent)


def _from_wordnet(corpus: Corpus, target: Target, pos: str | None) -> list[RecordedSense]:
    """WordNet's senses of a target: those of `pos`, or else of the target's own part of speech, or else all."""
    if corpus.pipeline.language != "en":
        raise InvalidError("WordNet has English senses only. Give the `senses` instead.")
    kinds = _WORDNET_KINDS.get(pos or target.pos or "", _ALL_WORDNET_KINDS)
    definitions = definitions_of([target.headword, *(" ".join(form) for form in target.forms)])
    senses = []
    for definition in definitions:
        *_, kind, _ = definition.synset.split(".")  # as in mouse.n.04
        if kind in kinds:
            senses.append(RecordedSense(definition.synset, definition.text))
    if not senses:
        raise InvalidError(f"WordNet has no such sense of {target.headword!r}. Give the `senses` instead.")
    return senses


def _apart_from(earlier: Sequence[RecordedSense], senses: list[RecordedSense]) -> list[RecordedSense]:
    """A homograph's senses, with a suffix on their ids if the earlier ones have any of those."""
    taken = {sense.id for sense in earlier}
    if taken.isdisjoint(sense.id for sense in senses):
        return senses
    for number in count(2):
        suffix = f"/{number}"
        if not any(sense_id.endswith(suffix) for sense_id in taken):
            break
    return [replace(sense, id=sense.id + suffix, parent=sense.parent and sense.parent + suffix) for sense in senses]


def _save(corpus: Corpus, articles: Mapping[str, _Article]) -> int:
    """Store each word's headword and senses, and count the inventories that this replaces."""
    rows = [
        {
            "corpus_id": corpus.id,
            "word": word,
            "headword": article.headword,
            "senses": [sense.to_dict() for sense in article.senses],
        }
        for word, article in articles.items()
    ]
    replaced = 0
    with corpus.db.write() as connection:
        touch(connection, corpus)
        for start in range(0, len(rows), _WORDS_AT_ONCE):
            batch = rows[start : start + _WORDS_AT_ONCE]
            same_word = inventories.c.word.in_([row["word"] for row in batch])
            same_headword = inventories.c.headword.in_([row["headword"] for row in batch])
            delete = inventories.delete().filter_by(corpus_id=corpus.id).where(same_word | same_headword)
            replaced += connection.execute(delete).rowcount
            connection.execute(inventories.insert().values(updated_at=now()), batch)
    return replaced
