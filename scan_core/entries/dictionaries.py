"""Dictionaries as files: tables with a row for each sense or example, and TEI Lex-0."""

import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import IO, Any

import numpy as np
from lxml import etree

from scan_core.corpus.readers.limits import Room
from scan_core.corpus.readers.records import ReadOptions, plain
from scan_core.corpus.readers.source import SourceFile
from scan_core.corpus.readers.tables import HEADER_WITHIN, abridged, delimited_rows, find_header
from scan_core.corpus.readers.tei import PARSING
from scan_core.corpus.readers.workbooks import Cells, sheets
from scan_core.entries.inventory import MAX_SENSES, Example, RecordedSense
from scan_core.errors import InputError

MOST_EXAMPLES = 100  # of a sense. An export of uses may have thousands
_MOST_DRAFTS = 5 * MAX_SENSES  # of a headword. Those that only group others are dropped later

# The names under which tables hold each field, best first. Case, spaces and punctuation do not matter.
_NAMES = {
    "word": "headword word lemma term entry",
    "id": "inventoryid senseid sense sensenumber senseno id number no n",
    "definition": "definition def gloss meaning",
    "name": "name label",
    "parent": "parent parentid",
    **{name: name for name in ("sense", "start", "end", "left", "match", "right", "confirmed")},
}
_EXAMPLE_COLUMN = re.compile(r"(example|quotation|quote|citation|sentence|text|usage)s?\d*")
_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"


@dataclass
class Draft:
    """A sense while its rows are being read."""

    id: str
    definition: str | None = None
    name: str | None = None
    parent: str | None = None
    confirmed: list[Example] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)

    def finished(self) -> RecordedSense:
        """The sense with its confirmed examples, and an even spread of as many others as there is room for."""
        room = min(max(MOST_EXAMPLES - len(self.confirmed), 0), len(self.examples))
        spread = [self.examples[at] for at in np.linspace(0, len(self.examples) - 1, room).astype(int)]
        examples = list(dict.fromkeys([*self.confirmed[:MOST_EXAMPLES], *spread]))
        return RecordedSense(self.id, self.definition, examples, self.name, self.parent)


Headword = tuple[str, list[Draft]]


def read_dictionary(
    file: IO[bytes], name: str = "", encoding: str = "utf-8-sig"
) -> list[tuple[str, list[RecordedSense]]]:
    """Each headword of a seekable file, with its senses. Raises `InputError` if the file cannot be read."""
    source = SourceFile(file, name, ReadOptions(encoding=encoding), Room.of(file), dated=False)
    try:
        if source.start(2) == b"PK":
            headwords = _from_workbook(source)
        elif "".join(source.head).replace("\0", "").lstrip("\ufeff\ufffd \t\r\n").startswith("<"):
            headwords = list(_from_tei(source))
        else:
            headwords = _from_delimited(source)
    except UnicodeError as error:
        raise source.not_text() from error
    except LookupError as error:
        raise InputError(f"There is no encoding {encoding!r}. Try utf-8, utf-16 or windows-1252.") from error
    except zipfile.BadZipFile as error:
        raise InputError(f"{source.title} is a damaged workbook. Save it again as xlsx.") from error
    if not headwords:
        raise InputError(f"{source.title} holds no headword.")
    return [(word, _without_headings(drafts)) for word, drafts in headwords]


def _without_headings(drafts: Sequence[Draft]) -> list[RecordedSense]:
    """The senses, less those that only group others. The sub-senses of those move up."""
    parents = {draft.parent for draft in drafts}
    headings: dict[str | None, str | None] = {}
    senses = []
    for draft in drafts:
        draft.parent = headings.get(draft.parent, draft.parent)
        if draft.id in parents and not (draft.definition or draft.examples or draft.confirmed):
            headings[draft.id] = draft.parent
        else:
            senses.append(draft.finished())
    return senses


def _from_delimited(source: SourceFile) -> list[Headword]:
    if source.is_binary:
        raise source.not_text()
    header = find_header(source, _fitness)
    if header is None:
        raise _no_header(source)
    return _from_rows(delimited_rows(source, *header), header[0] + 1)


def _from_workbook(source: SourceFile) -> list[Headword]:
    """Every sheet that has a header."""
    tables = []
    for _, rows in sheets(source):
        head = list(islice(rows, HEADER_WITHIN))
        if any(fitness := [_fitness(cells) for cells in head]):
            above = fitness.index(max(fitness))
            tables.append(_from_rows(chain(head[above:], rows), above + 1))
    if not tables:
        raise _no_header(source)
    return [headword for table in tables for headword in table]


def _columns(header: Cells) -> tuple[dict[str, list[int]], set[int]]:
    """The columns that may hold each field, best first, and those of examples."""
    names = [plain(cell) for cell in header]
    fields = {key: [names.index(name) for name in known.split() if name in names] for key, known in _NAMES.items()}
    return fields, {at for at, name in enumerate(names) if _EXAMPLE_COLUMN.fullmatch(name)}


def _fitness(header: Cells) -> int:
    """0 unless these cells name a headword and something that tells its senses, and more the more they name."""
    fields, examples = _columns(abridged(header))
    has_senses = fields["definition"] or fields["match"] or examples
    return sum(map(bool, fields.values())) + len(examples) if fields["word"] and has_senses else 0


def _from_rows(rows: Iterable[Cells], first: int) -> list[Headword]:
    """A blank headword continues the one above. So does a row with an example but no id or definition."""
    numbered = enumerate(rows, first)
    header = list(next(numbered)[1])
    fields, example_columns = _columns(header)
    is_export = bool(fields["match"] or (fields["sense"] and "model" in map(plain, header)))
    words: dict[str, dict[str, Draft]] = {}
    word, draft = "", None
    for number, cells in numbered:
        texts = [_text(cell) for cell in cells]
        if not any(text.strip() for text in texts) or list(cells) == header:
            continue
        if any(text.strip() for text in texts[len(header) :]):
            raise InputError(f"Row {number} has more cells than the header. Put quotes around its text.")
        filled = {at: text for at, text in enumerate(texts) if text.strip()}
        row = {key: next((filled[at] for at in places if at in filled), "") for key, places in fields.items()}
        if row["word"].strip() not in ("", word):
            word, draft = row["word"].strip(), None
        if not word:
            raise InputError(f"Row {number} has no headword. Fill it in.")
        draft = _draft_for(row, words.setdefault(word, {}), draft, is_export)
        _check_count(len(words[word]), word)
        examples = _examples(row, [text for at, text in filled.items() if at in example_columns], number)
        (draft.confirmed if row["confirmed"].lower() == "true" else draft.examples).extend(examples)
    return [(word, list(drafts.values())) for word, drafts in words.items()]


def _draft_for(row: dict[str, str], drafts: dict[str, Draft], above: Draft | None, is_export: bool) -> Draft:
    """The sense that a row belongs to, which it may begin."""
    given, definition = row["id"].strip(), row["definition"].strip()
    key = row["sense"] if is_export and row["sense"] else given or definition
    if not key and above:
        return above
    if key not in drafts:
        is_free = given and all(given != draft.id for draft in drafts.values())
        drafts[key] = Draft(given if is_free else row["sense"].strip() or str(len(drafts) + 1))
    draft = drafts[key]
    if definition and draft.definition not in (None, definition):
        raise InputError(
            f"The sense {draft.id!r} has two definitions, one of them {definition[:60]!r}. Number them apart."
        )
    draft.definition = draft.definition or definition or None
    draft.name = draft.name or row["name"].strip() or None
    parent = row["parent"].strip()
    if parent and (not is_export or parent in drafts):  # an export has no row for a sense that is wholly divided
        draft.parent = drafts[parent].id if parent in drafts else parent
    return draft


def _check_count(senses: int, word: str) -> None:
    if senses > _MOST_DRAFTS:
        raise InputError(f"The headword {word[:60]!r} has over {MAX_SENSES} senses. Merge some, or leave them out.")


def _examples(row: dict[str, str], texts: list[str], number: int) -> list[Example]:
    if row["match"]:
        start = len(row["left"])
        return [Example(row["left"] + row["match"] + row["right"], start, start + len(row["match"]))]
    if len(texts) != 1 or not (row["start"] or row["end"]):
        return [Example(text.strip()) for text in texts]
    try:
        return [Example(texts[0], int(float(row["start"])), int(float(row["end"])))]
    except (ValueError, OverflowError) as error:
        raise InputError(f"Row {number} must have whole numbers in both `start` and `end`, or neither.") from error


def _text(cell: Any) -> str:
    """A cell as it was typed. An export puts an apostrophe before what looks like a formula."""
    return "" if cell is None else re.sub(r"^'(?=\s*[=+\-@])", "", str(cell))


def _from_tei(source: SourceFile) -> Iterator[Headword]:
    source.file.seek(0)
    try:
        for _, entry in etree.iterparse(source.file, tag="{*}entry", **PARSING):
            forms = entry.findall("{*}form[@type='lemma']") or entry.findall("{*}form")
            headword = forms and _content(next(forms[0].iter("{*}orth"), forms[0]))
            homographs = [entry, *(inner for inner in entry.findall("{*}entry") if inner.find("{*}form") is None)]
            if headword:
                drafts: list[Draft] = []
                for homograph in homographs:
                    _add_senses(homograph, None, drafts, headword)
                yield headword, drafts
            if entry.getparent() is None or etree.QName(entry.getparent()).localname not in ("entry", "sense"):
                entry.clear()
    except etree.XMLSyntaxError as error:
        raise InputError(f"{source.title} is not well-formed XML: {error.msg}.") from error


def _add_senses(element: Any, parent: str | None, drafts: list[Draft], word: str) -> None:
    """Add the senses under an element. One that says nothing, as a bare cross-reference does, is left out."""
    for sense in element.findall("{*}sense"):
        names = (_content(sense.find("{*}note[@type='inventory']")), sense.get(_XML_ID), sense.get("n"))
        taken = {draft.id for draft in drafts}
        sense_id = next(name for name in (*names, f"#{len(drafts) + 1}") if name and name not in taken)
        gloss = _content(sense.find("{*}gloss"))
        definition = "; ".join(filter(None, map(_content, sense.findall("{*}def"))))
        quotes = (cit.find("{*}quote") for cit in sense.findall("{*}cit") if cit.get("type", "example") == "example")
        examples = [_quoted(quote) for quote in quotes if _content(quote)]
        if not (definition or examples) and sense.find("{*}sense") is None:
            definition = gloss
        if definition or examples or sense.find("{*}sense") is not None:
            name = gloss if gloss != definition else ""
            drafts.append(Draft(sense_id, definition or None, name or None, parent, examples=examples))
            _check_count(len(drafts), word)
            _add_senses(sense, sense_id, drafts, word)


def _quoted(quote: Any) -> Example:
    """A quotation, with the offsets of the word if its first marked stretch is the only one."""
    marked = [child for child in quote if etree.QName(child).localname in ("hi", "oRef", "seg", "ref")]
    if len(marked) != len(quote) or len(marked) != 1 or not _content(marked[0]):
        return Example(_content(quote))
    start, word = len(quote.text or ""), "".join(marked[0].itertext())
    return Example("".join(quote.itertext()), start, start + len(word))


def _content(element: Any) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def _no_header(source: SourceFile) -> InputError:
    return InputError(
        f"{source.title} has no header with a headword column and a definition or example column. "
        "Call them `word`, `definition` and `example`."
    )
