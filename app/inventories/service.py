"""Storing inventories: typed in, taken from WordNet, or read from a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO

import pydantic
import sqlalchemy as sa

from app.api.errors import InvalidError, NotFoundError, causes, printable
from app.corpora.corpus import Corpus
from app.corpora.reports import MAX_LISTED
from app.corpora.staging import touch
from app.entries.tables import edits
from app.inventories.history import revise
from app.inventories.schemas import (
    Inventory,
    InventoryReport,
    InventorySense,
    InventoryTraining,
    NewInventory,
    Revision,
    SkippedHeadword,
)
from app.inventories.store import Article, add_versions, is_followed, last_version, senses_at, versions_of
from app.jobs.schemas import Job
from app.senses.lookup import target_of, trained_key
from app.senses.requests import train
from app.senses.schemas import MAX_WORDS, Training
from app.senses.store import newest_row, trained_words
from app.senses.tables import inventories, models
from scan_core.encoder.glossary import definitions_of
from scan_core.entries.dictionaries import Dictionary, read_dictionary
from scan_core.entries.drafts import apart_from
from scan_core.entries.headwords import LONGEST_HEADWORD, Vocabulary
from scan_core.entries.inventory import Example, RecordedSense, check_inventory
from scan_core.errors import InputError
from scan_core.readers.records import ReadOptions
from scan_core.targets.targets import Target

_WORDNET_TAGS = "NOUN", "VERB", "ADJ", "ADV"


def get_inventory(corpus: Corpus, word: str, version: int | None = None) -> Inventory:
    """A word's inventory, as it is or as it was. An earlier version may have no senses."""
    key = target_of(corpus, word, by_sentence=True).key
    with corpus.db.read() as connection:
        row = last_version(connection, corpus, key, word)
        latest = row.version if row else 0
        if row is None or (version is None and not row.senses):
            cure = f"PUT /v1/corpora/{corpus.name}/words/{word}/inventory gives it one."
            raise NotFoundError(f"{word!r} has no inventory. {cure}", version=latest)
        if version is not None:
            if version > latest:
                raise NotFoundError(f"The inventory of {word!r} has no version {version}. Its latest is {latest}.")
            row = connection.execute(versions_of(corpus, row.word).filter_by(version=version)).one()
        senses = [InventorySense(**sense.to_dict()) for sense in senses_at(connection, corpus, row.word, row.version)]
    followed = is_followed(corpus, row.word, row.version, newest_row(corpus, key))
    fields = {"word": row.word, "headword": row.headword, "version": row.version, "updated_at": row.created_at}
    return Inventory(**fields, senses=senses, followed=followed)


def put_inventory(corpus: Corpus, word: str, new: NewInventory) -> Inventory:
    """Give a word the senses of a request, or those of WordNet, in place of any that it had."""
    if len(word) > LONGEST_HEADWORD:
        raise InvalidError(f"A headword has at most {LONGEST_HEADWORD} characters.")
    target = target_of(corpus, word, by_sentence=True)
    senses = [_recorded(sense) for sense in new.senses] if new.senses else _from_wordnet(corpus, target, new.pos)
    check_inventory(senses)
    return get_inventory(corpus, word, revise(corpus, Article.of(target.key, word, senses), new.source or "put", new))


def delete_inventory(corpus: Corpus, word: str, asked: Revision) -> None:
    """Delete a word's inventory. Its history stays, and models that follow it keep their own copy."""
    present = get_inventory(corpus, word)
    revise(corpus, Article.of(present.word, present.headword, []), "delete", asked)


def upload(corpus: Corpus, file: IO[bytes], name: str, encoding: str | None, editor: str | None) -> InventoryReport:
    """Store all of a file's headwords, or none. Those that are one word in the corpus have their senses joined."""
    trained = trained_words(corpus)
    vocabulary = Vocabulary(corpus.index)
    options = ReadOptions(encoding=encoding, language=corpus.pipeline.language)
    dictionary = read_dictionary(file, name, options, vocabulary, partial(_model_ids, corpus))
    notes = dictionary.notes
    keys: dict[str, str] = {}
    found: dict[str, tuple[str, list[RecordedSense]]] = {}  # the first headword and all senses of each target
    for headword in dictionary.words:
        with _blaming(headword, dictionary):
            keys[headword] = headword if headword in trained else target_of(corpus, headword, by_sentence=True).key
    for headword in sorted(keys, key=lambda headword: headword != keys[headword]):  # *arm* before *arms* and *Arm*
        with _blaming(headword, dictionary):
            first, earlier = found.get(keys[headword], (headword, []))
            checked = [_recorded(InventorySense(**sense.to_dict())) for sense in dictionary.words[headword]]
            check_inventory(joined := earlier + apart_from(earlier, checked))
            found[keys[headword]] = first, joined
    if corpus.index.term_ids and not dictionary.is_general:
        unused = [word for key, (word, _) in found.items() if key not in trained and not vocabulary.has(word)]
        notes.warn("These headwords are stored, but the corpus has no use of them", unused)
    articles = [Article.of(key, headword, senses) for key, (headword, senses) in found.items()]
    with corpus.db.write() as connection:
        touch(connection, corpus)
        replaced = add_versions(connection, corpus, articles, "upload", editor)
    listed = notes.skipped[:MAX_LISTED]
    return InventoryReport(
        words=len(articles),
        senses=sum(len(article.senses) for article in articles),
        replaced=replaced,
        skipped=[SkippedHeadword(word=printable(word[:LONGEST_HEADWORD]), reason=reason) for word, reason in listed],
        skipped_count=len(notes.skipped),
        warnings=notes.warnings,
    )


@contextmanager
def _blaming(headword: str, dictionary: Dictionary) -> Iterator[None]:
    """Refuse a file for a fault in a headword. In one that its user cannot mend, only the headword is left out."""
    try:
        yield
    except (InputError, pydantic.ValidationError) as error:
        cause = causes(error.errors()) if isinstance(error, pydantic.ValidationError) else str(error)
        if not dictionary.is_general:
            raise InvalidError(f"Nothing was stored, because of the headword {headword!r}. {cause}") from error
        dictionary.notes.skip(headword, cause)


def _model_ids(corpus: Corpus, word: str) -> set[str]:
    """The models from which a word may have been exported: those that it has, and those that it was edited on."""
    try:
        key = {"corpus_id": corpus.id, "word": trained_key(corpus, word)}
    except InputError:
        return set()
    stored = sa.select(models.c.id).filter_by(**key, role="word")
    edited = sa.select(edits.c.change["model"].as_string()).filter_by(**key)
    return {model for (model,) in corpus.db.all(stored.union(edited)) if model}


def train_all(corpus: Corpus, settings: InventoryTraining) -> Job:
    """Queue the training of every word that has an inventory."""
    query = sa.select(inventories.c.headword).filter_by(corpus_id=corpus.id).order_by(inventories.c.word)
    words = [row.headword for row in corpus.db.all(query)]
    if not 1 <= len(words) <= MAX_WORDS:
        raise InvalidError(
            f"The corpus has {len(words):,} inventories, and one job trains 1 to {MAX_WORDS:,}. "
            f"POST /v1/corpora/{corpus.name}/inventories/files adds some."
        )
    given = settings.model_dump(exclude_unset=True) | settings.model_dump(include={"inventory", "keep_settings"})
    return train(corpus, Training(**given, words=list(words)))


def _recorded(sense: InventorySense) -> RecordedSense:
    """A sense as it is stored, without blank texts."""
    definition = (sense.definition or "").strip() or None
    examples = [Example(**example.model_dump()) for example in sense.examples if example.text.strip()]
    return RecordedSense(sense.id, definition, examples, sense.name or None, sense.parent, sense.sense, sense.pos)


def _from_wordnet(corpus: Corpus, target: Target, pos: str | None) -> list[RecordedSense]:
    """WordNet's senses of a target: those of `pos`, or else of the target's own part of speech, or else all."""
    if corpus.pipeline.language != "en":
        raise InvalidError("WordNet has English senses only. Give the `senses` instead.")
    tag = pos or target.pos
    senses = [
        RecordedSense(definition.synset, definition.text, pos=definition.pos)
        for definition in definitions_of(target.lemmas)
        if definition.pos == tag or tag not in _WORDNET_TAGS
    ]
    if not senses:
        raise InvalidError(f"WordNet has no such sense of {target.headword!r}. Give the `senses` instead.")
    return senses
