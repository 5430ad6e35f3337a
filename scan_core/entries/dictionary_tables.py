"""Dictionaries as tables, with a row for each sense or example."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any, Self

from scan_core.entries.drafts import Draft, Headword, check_count
from scan_core.entries.inventory import Example
from scan_core.errors import InputError
from scan_core.readers.records import plain_name
from scan_core.readers.source import SourceFile
from scan_core.readers.tables import HEADER_WITHIN, abridged, delimited_rows, find_header
from scan_core.readers.workbooks import Cells, sheets

# The names under which tables hold each field, best first. Case, spaces and punctuation do not matter.
_NAMES = {
    "word": "headword word lemma term entry",
    "id": "inventoryid senseid sense sensenumber senseno id number no n",
    "definition": "definition def gloss meaning",
    "name": "name label",
    "parent": "parent parentid",
    "number": "entrynumber number",  # in an export, the sense's place in the tree
    **{name: name for name in ("sense", "start", "end", "left", "match", "right", "confirmed")},
    "model": "entrymodel model",  # an export has the first if its documents have a field of that name
}
_EXAMPLE_COLUMN = re.compile(r"(example|quotation|quote|citation|sentence|text|usage)s?\d*")


@dataclass(frozen=True)
class _Columns:
    """What the columns of a table hold, going by its header."""

    fields: dict[str, list[int]]  # the columns that may hold each field, best first
    examples: list[int]
    is_export: bool  # whether the table is our own export of a word's uses

    @classmethod
    def of(cls, header: Cells) -> Self:
        names = [plain_name(cell) for cell in header]
        fields = {}
        for field, known_names in _NAMES.items():
            fields[field] = [names.index(name) for name in known_names.split() if name in names]
        examples = [at for at, name in enumerate(names) if _EXAMPLE_COLUMN.fullmatch(name)]
        is_export = bool(fields["match"] or (fields["sense"] and "model" in names))
        return cls(fields, examples, is_export)

    def values(self, filled: dict[int, str]) -> dict[str, str]:
        """Each field of a row, from the best of its columns that is `filled`. It is "" if none is."""
        values = {}
        for field, columns in self.fields.items():
            values[field] = next((filled[at] for at in columns if at in filled), "")
        return values


def read_delimited(source: SourceFile) -> list[Headword]:
    """The headwords of a table in plain text."""
    if source.is_binary:
        raise source.not_text()
    header = find_header(source, _header_score)
    if header is None:
        raise _no_header(source)
    lines_above, delimiter = header
    return _read_rows(delimited_rows(source, lines_above, delimiter), lines_above + 1)


def read_workbook(source: SourceFile) -> list[Headword]:
    """The headwords of every sheet that has a header."""
    tables = []
    for _, rows in sheets(source):
        top_rows = list(islice(rows, HEADER_WITHIN))
        scores = [_header_score(cells) for cells in top_rows]
        if any(scores):
            rows_above = scores.index(max(scores))
            tables.append(_read_rows(chain(top_rows[rows_above:], rows), rows_above + 1))
    if not tables:
        raise _no_header(source)
    return list(chain.from_iterable(tables))


def _header_score(cells: Cells) -> int:
    """How many known columns some cells name. It is 0 unless they name a headword and something that tells senses."""
    columns = _Columns.of(abridged(cells))
    tells_senses = columns.fields["definition"] or columns.fields["match"] or columns.examples
    if not (columns.fields["word"] and tells_senses):
        return 0
    named_fields = [field for field, candidates in columns.fields.items() if candidates]
    return len(named_fields) + len(columns.examples)


def _read_rows(rows: Iterable[Cells], header_number: int) -> list[Headword]:
    """The headwords in some rows, of which the first is the header, and is that row of the file.

    A blank headword continues the one above. So does a row with an example but no id or definition.
    """
    rows = iter(rows)
    header = list(next(rows))
    columns = _Columns.of(header)
    drafts_by_word: dict[str, dict[str, Draft]] = {}
    word = ""
    draft = None
    for number, cells in enumerate(rows, header_number + 1):
        filled = {at: text for at, text in enumerate(map(_text, cells)) if text.strip()}
        if not filled or list(cells) == header:
            continue
        if max(filled) >= len(header):
            raise InputError(f"Row {number} has more cells than the header. Put quotes around its text.")
        row = columns.values(filled)
        if row["word"].strip() not in ("", word):
            word = row["word"].strip()
            draft = None
        if not word:
            raise InputError(f"Row {number} has no headword. Fill it in.")

        drafts = drafts_by_word.setdefault(word, {})
        draft = _draft_for(row, drafts, draft, columns.is_export)
        check_count(len(drafts), word)
        examples = _examples(row, [filled[at] for at in columns.examples if at in filled], number)
        if row["confirmed"].lower() == "true":
            draft.confirmed += examples
        else:
            draft.examples += examples
    return [Headword(word, _in_order(drafts, columns.is_export)) for word, drafts in drafts_by_word.items()]


def _in_order(drafts: dict[str, Draft], is_export: bool) -> list[Draft]:
    """A headword's senses. An export's rows come in any order, and it may have none for a parent without uses."""
    if not is_export:
        return list(drafts.values())
    ordered: dict[str, Draft] = {}

    def add(key: str, below: tuple[str, ...] = ()) -> None:
        draft = drafts[key]
        if key not in ordered:
            parent = draft.parent if draft.parent in drafts and draft.parent not in (key, *below) else None
            if parent:
                add(parent, (key, *below))
            ordered[key] = replace(draft, parent=parent and drafts[parent].id)

    for key in sorted(drafts, key=lambda key: drafts[key].number):
        add(key)
    return list(ordered.values())


def _draft_for(row: dict[str, str], drafts: dict[str, Draft], above: Draft | None, is_export: bool) -> Draft:
    """The sense that a row belongs to, with what the row says of it. A new one is added to `drafts`."""
    definition = row["definition"].strip()
    key = row["id"].strip() or definition
    if is_export and row["sense"]:
        key = row["sense"]
    if not key and above:
        return above
    if key not in drafts:
        drafts[key] = Draft(_new_id(row, drafts))
    draft = drafts[key]
    if is_export:
        draft.model = row["model"].strip() or None
        draft.sense = row["sense"].strip() or None
        draft.number = [int(part) for part in re.findall("[0-9]{1,9}", row["number"])]
    if definition and draft.definition not in (None, definition):
        raise InputError(
            f"The sense {draft.id!r} has two definitions, one of them {definition[:60]!r}. Number them apart."
        )
    draft.definition = draft.definition or definition or None
    draft.name = draft.name or row["name"].strip() or None
    parent = row["parent"].strip()
    if parent:
        draft.parent = drafts[parent].id if parent in drafts and not is_export else parent
    return draft


def _new_id(row: dict[str, str], drafts: dict[str, Draft]) -> str:
    """The id of the sense that a row begins: the row's `id` if that is free, else its `sense`, else the next number."""
    written_id = row["id"].strip()
    if written_id and all(written_id != draft.id for draft in drafts.values()):
        return written_id
    return row["sense"].strip() or str(len(drafts) + 1)


def _examples(row: dict[str, str], texts: list[str], number: int) -> list[Example]:
    """The examples in a row: its concordance line, or else the `texts` of its example columns."""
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


def _no_header(source: SourceFile) -> InputError:
    return InputError(
        f"{source.title} has no header with a headword column and a definition or example column. "
        "Call them `word`, `definition` and `example`."
    )
