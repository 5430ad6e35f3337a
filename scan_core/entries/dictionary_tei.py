"""Dictionaries in TEI Lex-0."""

import re
from collections.abc import Iterator
from itertools import chain, count
from typing import Any

from lxml import etree

from scan_core.entries.drafts import Draft, Headword, check_count
from scan_core.entries.inventory import Example
from scan_core.errors import InputError
from scan_core.readers.source import SourceFile
from scan_core.readers.tei import PARSING

_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
_MARKING_TAGS = ("hi", "oRef", "seg", "ref")  # that may single out the word in a quotation
_MODEL_IN_HEADER = re.compile(r", model (\w+), edit version")


def read_tei(source: SourceFile) -> Iterator[Headword]:
    """Each entry that has a headword. An inner entry without a form is a homograph, whose senses join the outer's."""
    source.file.seek(0)
    try:
        for _, entry in etree.iterparse(source.file, tag="{*}entry", **PARSING):
            if word := _headword(entry):
                homographs = [inner for inner in entry.findall("{*}entry") if inner.find("{*}form") is None]
                drafts: list[Draft] = []
                for element in (entry, *homographs):
                    _add_senses(element, None, drafts, word)
                _note_origin(entry, drafts)
                yield Headword(word, drafts)
            parent = entry.getparent()
            is_nested = parent is not None and etree.QName(parent).localname in ("entry", "sense")
            if not is_nested:
                entry.clear()  # to free its memory
    except etree.XMLSyntaxError as error:
        raise InputError(f"{source.title} is not well-formed XML: {error.msg}.") from error


def _note_origin(entry: Any, drafts: list[Draft]) -> None:
    """If we exported an entry, give its senses the model and the ids that they had there."""
    model = _content(entry.find("{*}note[@type='model']"))
    header = entry.getroottree().getroot()[0]  # earlier releases named the model only there
    if not model and (named := _MODEL_IN_HEADER.search(_content(header.find("{*}fileDesc/{*}sourceDesc")))):
        model = named[1]
    prefix = f"{entry.get(_XML_ID)}."
    for draft in drafts:
        if model and draft.sense and draft.sense.startswith(prefix):
            draft.model = model
            draft.sense = draft.sense.removeprefix(prefix)


def _headword(entry: Any) -> str:
    """The spelling of an entry's lemma, or else of its first form. It is "" if there is no form."""
    forms = entry.findall("{*}form[@type='lemma']") or entry.findall("{*}form")
    if not forms:
        return ""
    return _content(next(forms[0].iter("{*}orth"), forms[0]))


def _add_senses(element: Any, parent: str | None, drafts: list[Draft], word: str) -> None:
    """Add the senses under an element. One that says nothing, as a bare cross-reference does, is left out."""
    for sense in element.findall("{*}sense"):
        sense_id = _new_id(sense, drafts)
        gloss = _content(sense.find("{*}gloss"))
        definitions = [_content(definition) for definition in sense.findall("{*}def")]
        definition = "; ".join(text for text in definitions if text)
        examples = _examples(sense)
        if not (definition or examples or sense.find("{*}sense") is not None):
            if not gloss:
                continue
            definition = gloss
        name = gloss if gloss != definition else ""
        drafts.append(
            Draft(sense_id, definition or None, name or None, parent, examples=examples, sense=sense.get(_XML_ID))
        )
        check_count(len(drafts), word)
        _add_senses(sense, sense_id, drafts, word)


def _new_id(sense: Any, drafts: list[Draft]) -> str:
    """The best of a sense's possible ids that no earlier sense has."""
    inventory_id = _content(sense.find("{*}note[@type='inventory']"))
    numbers = (f"#{number}" for number in count(len(drafts) + 1))
    candidates = chain([inventory_id, sense.get(_XML_ID), sense.get("n")], numbers)
    taken = {draft.id for draft in drafts}
    return next(candidate for candidate in candidates if candidate and candidate not in taken)


def _examples(sense: Any) -> list[Example]:
    """A sense's quotations. Its translations, which are also `cit` elements, are left out."""
    quotes = [cit.find("{*}quote") for cit in sense.findall("{*}cit") if cit.get("type", "example") == "example"]
    return [_example(quote) for quote in quotes if _content(quote)]


def _example(quote: Any) -> Example:
    """A quotation, with the offsets of the word if the only markup in it singles that out."""
    marked = [child for child in quote if etree.QName(child).localname in _MARKING_TAGS]
    if len(quote) != 1 or not marked or not _content(marked[0]):
        return Example(_content(quote))
    start = len(quote.text or "")
    word = "".join(marked[0].itertext())
    return Example("".join(quote.itertext()), start, start + len(word))


def _content(element: Any) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())
