"""Dictionaries in LIFT, as FieldWorks and WeSay export them."""

from collections.abc import Iterator, Sequence
from typing import Any

from lxml import etree

from scan_core.entries.dictionary_tei import content
from scan_core.entries.drafts import Draft, Headword, Notes, check_count
from scan_core.entries.headwords import pos_of
from scan_core.entries.inventory import Example
from scan_core.readers.source import SourceFile
from scan_core.readers.tei import PARSING
from scan_core.text.languages import language_code


def read_lift(source: SourceFile, notes: Notes) -> Iterator[Headword]:
    """Each entry, under its citation form or else its lexical unit."""
    language = source.options.language
    source.file.seek(0)
    for _, entry in etree.iterparse(source.file, tag="entry", **PARSING):
        word = _text(entry.findall("citation/form") + entry.findall("lexical-unit/form"), [language], most=1)
        if entry.get("dateDeleted"):
            notes.passed_over["deleted entries"] += 1
        elif not word:
            notes.skip(entry.get("id") or f"line {entry.sourceline}", "It has no headword.")
        elif any(trait.get("value", "").endswith("fix") for trait in entry.findall("trait[@name='morph-type']")):
            notes.skip(word, "It is an affix, and only words are counted.")
        else:
            headword = Headword(word, [])
            _add_senses(entry.findall("sense"), None, headword, language, notes)
            yield headword
        entry.clear()  # to free its memory


def _add_senses(senses: list[Any], parent: Draft | None, headword: Headword, language: str, notes: Notes) -> None:
    """Add some senses, numbered as FieldWorks shows them. One that has no definition takes its gloss."""
    if all(sense.get("order", "").isdecimal() for sense in senses):
        senses.sort(key=lambda sense: int(sense.get("order")))
    for number, sense in enumerate(senses, 1):
        gloss = _text(sense.findall("gloss"), [language, "en"])
        definition = _text(sense.findall("definition/form"), [language, "en"]) or gloss
        texts = (_text(example.findall("form"), [language], most=1) for example in sense.findall("example"))
        draft = Draft(
            f"{parent.id}.{number}" if parent else str(number),
            definition or None,
            gloss if gloss and gloss != definition else None,
            parent.id if parent else None,
            pos_of(sense.xpath("string(grammatical-info/@value)")) or (parent.pos if parent else None),
            examples=[Example(text) for text in texts if text],
        )
        subsenses = sense.findall("subsense")
        if draft.is_empty and not subsenses:
            notes.skip(headword.word, f"Its sense {draft.id} has no definition, gloss or example.")
            continue
        headword.drafts.append(draft)
        check_count(len(headword.drafts), headword.word)
        _add_senses(subsenses, draft, headword, language, notes)


def _text(forms: list[Any], languages: Sequence[str], most: int | None = None) -> str:
    """What some forms say in one writing system: the first that is of the best of `languages`, or else the first."""
    texts: dict[str, list[str]] = {}
    for form in forms:
        system = form.get("lang", "")
        if (text := content(form.find("text"))) and not system.lower().endswith("-audio"):
            texts.setdefault(system, []).append(text)
    ordinary_first = sorted(texts, key=lambda system: "fonipa" in system)
    preferred = [system for language in languages for system in ordinary_first if language_code(system) == language]
    return "; ".join(texts[(preferred or ordinary_first)[0]][:most]) if texts else ""
