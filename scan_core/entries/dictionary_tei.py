"""Dictionaries in TEI, whether Lex-0 or the older and freer kinds."""

import re
from collections.abc import Iterator
from itertools import chain, count
from typing import Any

from lxml import etree

from scan_core.entries.drafts import HEADWORD_MARK, Draft, Headword, Notes, check_count
from scan_core.entries.headwords import pos_of
from scan_core.entries.inventory import Example
from scan_core.readers.source import SourceFile
from scan_core.readers.tei import PARSING

_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
_ENTRIES = "entry", "entryFree", "superEntry", "hom", "re"
# What these hold is their own, and not that of the entry or sense around them.
_CLOSED = {*_ENTRIES, "sense", "cit", "eg", "def", "form", "etym", "xr", "note", "bibl"}
_MARKING_TAGS = "hi", "oRef", "oVar", "seg", "ref"  # that may single out the word in a quotation
_TRANSLATION = re.compile("trans|equiv", re.I)  # these two are types of `cit`
_EXAMPLE = re.compile("ex|eg|quot|cit|attest|colloc|usage|illustr", re.I)
_MODEL_IN_HEADER = re.compile(r", model (\w+), edit version")


def read_tei(source: SourceFile, notes: Notes) -> Iterator[Headword]:
    """Each entry and homograph."""
    source.file.seek(0)
    tags = [f"{{*}}{name}" for name in _ENTRIES]
    for _, entry in etree.iterparse(source.file, tag=tags, **PARSING):
        if next(entry.iterancestors(*tags), None) is None:
            for reference in entry.iter("{*}oRef"):
                if not content(reference):
                    reference.text = HEADWORD_MARK
            for headword in _headwords(entry, "", None, notes):
                _note_origin(entry, headword.drafts)
                yield headword
            entry.clear()  # to free its memory


def _headwords(entry: Any, outer_word: str, outer_pos: str | None, notes: Notes) -> Iterator[Headword]:
    """An entry and those inside it. One that has no form is a homograph of the one around it."""
    own_word = _headword(entry, notes).replace(HEADWORD_MARK, outer_word)
    word = own_word or (outer_word if _tag(entry) != "re" else "")
    pos = _pos(entry) or (outer_pos if word == outer_word else None)
    inner = list(_inner_entries(entry))
    headword = Headword(word, [])
    direct = _draft(entry, "0" if _parts(entry, "sense") else "1", None, pos, notes)
    if direct.definition or (direct.examples and not _parts(entry, "sense")):
        headword.drafts.append(direct)
    elif direct.examples:
        notes.skip(word, "The examples that stand outside its senses are left out.")
    _add_senses(entry, None, pos, headword, notes)
    if headword.drafts or not inner:
        if word:
            yield headword
        else:
            notes.skip(entry.get(_XML_ID) or f"line {entry.sourceline}", "It has no headword.")
    for element in inner:
        yield from _headwords(element, word, pos, notes)


def _inner_entries(element: Any) -> Iterator[Any]:
    for child in element:
        if _tag(child) in _ENTRIES:
            yield child
        else:
            yield from _inner_entries(child)


def _note_origin(entry: Any, drafts: list[Draft]) -> None:
    """If we exported an entry, give its senses the model and the ids that they had there."""
    model = content(entry.find("{*}note[@type='model']"))
    # Earlier releases named the model only in the header.
    header = entry.getroottree().getroot().find("*")
    if not model and header is not None:
        named = _MODEL_IN_HEADER.search(content(header.find("{*}fileDesc/{*}sourceDesc")))
        model = named[1] if named else ""
    prefix = f"{entry.get(_XML_ID)}."
    for draft in drafts:
        if model and draft.sense and draft.sense.startswith(prefix):
            draft.model = model
            draft.sense = draft.sense.removeprefix(prefix)


def _headword(entry: Any, notes: Notes) -> str:
    """The normal spelling of an entry's lemma, or else of its first form. It is "" if there is no form."""
    forms = _parts(entry, "form", "orth")
    lemmas = [lemma for form in forms for lemma in form.iter("{*}form") if lemma.get("type") in ("lemma", "headword")]
    is_inflection = _tag(entry) == "hom" and all(form.get("type", "").startswith("infl") for form in forms)
    if not forms or is_inflection:
        return ""
    form = (lemmas or forms)[0]
    spellings = [orth.get("norm") or orth.get("expand") or content(orth) for orth in form.iter("{*}orth")]
    if others := sum(1 for form in forms for _ in form.iter("{*}orth")) - len(spellings[:1]):
        notes.passed_over["further forms and spellings of a headword"] += others
    return spellings[0].strip() if spellings else _loose_text(form)


def _pos(element: Any) -> str | None:
    """The part of speech that an entry or sense gives itself, or its first form."""
    holders = [element, *_parts(element, "form")[:1]]
    grammar = [part for holder in holders for part in _parts(holder, "pos", "gram", "gramGrp")]
    labels = (part for part in grammar if _tag(part) != "gram" or part.get("type", "pos") == "pos")
    tags = (pos_of(label.get("norm") or label.get("value") or _loose_text(label)) for label in labels)
    return next(filter(None, tags), None)


def _add_senses(element: Any, parent: str | None, pos: str | None, headword: Headword, notes: Notes) -> None:
    """Add the senses under an element. One that says nothing, as a bare cross-reference does, is listed instead."""
    word, drafts = headword
    for sense in _parts(element, "sense"):
        draft = _draft(sense, _new_id(sense, drafts), parent, _pos(sense) or pos, notes)
        if draft.is_empty and not _parts(sense, "sense"):
            notes.skip(word, f"Its sense {draft.id} has no definition, translation or example.")
            continue
        drafts.append(draft)
        check_count(len(drafts), word)
        _add_senses(sense, draft.id, draft.pos, headword, notes)


def _draft(element: Any, sense_id: str, parent: str | None, pos: str | None, notes: Notes) -> Draft:
    """What a sense says, or an entry outside its senses. A translation, bare text or gloss may stand for a `def`."""
    translations = [content(translation) for translation in _parts(element, "tr")]
    examples = []
    for citation in _citations(element):
        kind = citation.get("type", "example")
        quotes = citation.findall("{*}quote") + citation.findall("{*}q")
        if _TRANSLATION.search(kind):
            translations += map(content, quotes or citation.findall("{*}form/{*}orth") or [citation])
        elif _EXAMPLE.search(kind):
            texts = quotes or [citation] * bool(_loose_text(citation))
            examples += [_example(quote) for quote in texts if content(quote)]
        else:
            notes.passed_over[f"citations of the type {kind[:40]!r}"] += 1
    definition = "; ".join(filter(None, map(content, _parts(element, "def"))))
    if definition and translations:
        notes.passed_over["translations beside a definition"] += len(translations)
    definition = definition or "; ".join(filter(None, translations))
    gloss = content(element.find("{*}gloss"))
    has_senses = bool(_parts(element, "sense", *_ENTRIES))
    if not (definition or _parts(element, "xr", "ref") or (has_senses and _tag(element) != "sense")):
        definition = loose if any(map(str.isalpha, loose := _loose_text(element))) else ""
    if not (definition or examples or has_senses):
        definition = gloss
    name = gloss if gloss != definition else ""
    return Draft(sense_id, definition or None, name or None, parent, pos, examples=examples, sense=element.get(_XML_ID))


def _citations(element: Any) -> Iterator[Any]:
    """Its citations. One that only groups others gives those."""
    for citation in _parts(element, "cit", "eg"):
        is_group = len(citation) and all(_tag(child) == "cit" for child in citation) and not _loose_text(citation)
        yield from _citations(citation) if is_group else [citation]


def _new_id(sense: Any, drafts: list[Draft]) -> str:
    """The best of a sense's possible ids that no earlier sense has."""
    inventory_id = content(sense.find("{*}note[@type='inventory']"))
    numbers = (f"#{number}" for number in count(len(drafts) + 1))
    candidates = chain([inventory_id, sense.get(_XML_ID), sense.get("n")], numbers)
    taken = {draft.id for draft in drafts}
    return next(candidate for candidate in candidates if candidate and candidate not in taken)


def _example(quote: Any) -> Example:
    """A quotation, with the offsets of the word if the only markup in it singles that out."""
    text = "".join(quote.itertext())
    if len(quote) != 1 or _tag(quote[0]) not in _MARKING_TAGS or not content(quote[0]) or HEADWORD_MARK in text:
        return Example(content(quote))
    start = len(quote.text or "")
    return Example(text, start, start + len("".join(quote[0].itertext())))


def _parts(element: Any, *names: str) -> list[Any]:
    """The elements of some names that are an element's own, whatever wraps them."""
    parts = []
    for child in element:
        if _tag(child) in names:
            parts.append(child)
        if _tag(child) not in _CLOSED:
            parts += _parts(child, *names)
    return parts


def _loose_text(element: Any) -> str:
    """The text that stands in an element itself, or in highlighting."""
    pieces = [element.text or ""]
    for child in element:
        pieces += [*(child.itertext() if _tag(child) in ("hi", "oRef", "p") else ()), child.tail or ""]
    return " ".join("".join(pieces).split())


def _tag(element: Any) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def content(element: Any) -> str:
    """All the text in an element, with single spaces."""
    return "" if element is None else " ".join("".join(element.itertext()).split())
