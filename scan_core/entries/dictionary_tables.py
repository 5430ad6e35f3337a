"""Dictionaries as tables, with a row for each sense or example, or with a word's senses side by side."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any, Self

from scan_core.entries.drafts import Draft, Headword, Notes, check_count
from scan_core.entries.headwords import pos_of
from scan_core.entries.inventory import Example
from scan_core.errors import InputError
from scan_core.readers.placeholders import is_placeholder
from scan_core.readers.records import plain_name
from scan_core.readers.source import SourceFile
from scan_core.readers.tables import HEADER_WITHIN, abridged, delimited_rows, find_header
from scan_core.readers.workbooks import BareFormula, Cells, sheets

# The names under which tables hold each field, best first. Case, spaces, punctuation and numbers do not matter.
_NAMES = {
    "word": "headword word lemma term entry lexeme",
    "homograph": "homograph homonym hom homographnumber homonymnumber homographno homonymno homno",
    "pos": "pos partofspeech wordclass grammar gram",
    "id": "inventoryid senseid sense sensenumber senseno id number no n",
    "definition": "definition def gloss meaning definitions meanings numberedsense",
    "name": "name label",
    "parent": "parent parentid",
    "number": "entrynumber number",  # in an export, the sense's place in the tree
    **{name: name for name in ("sense", "start", "end", "left", "match", "right", "confirmed")},
    "model": "entrymodel model",  # an export has the first if its documents have a field of that name
}
_EXAMPLE_COLUMN = re.compile(r"(example|examplesentence|ex|quotation|quote|citation|sentence|text|usage)s?")
_OF_THE_ROW = "word", "homograph", "pos"  # what senses side by side may share
_NUMBER_IN_CELL = re.compile(r"(?:^|(?<=[\s;]))\(?(\d\d?)[.)]\s")
Series = dict[str, Draft]  # a homograph's senses, by their numbers as written or else their definitions


@dataclass(frozen=True)
class _Columns:
    """What the columns of a table hold, going by its header."""

    fields: dict[str, list[int]]  # the columns that may hold each field, best first
    examples: list[int]
    is_export: bool  # whether the table is our own export of a word's uses
    names: list[str]  # of all columns, without their numbers
    numbers: list[str]  # the first in each column's name, or ""
    place: str = ""  # among senses that stand side by side

    @classmethod
    def of(cls, header: Cells) -> Self:
        names = [_unnumbered(cell) for cell in header]
        numbers = [next(iter(re.findall(r"\d+", str(cell))), "") for cell in header]
        fields = {
            field: [at for known in known_names.split() for at, name in enumerate(names) if name == known]
            for field, known_names in _NAMES.items()
        }
        examples = [at for at, name in enumerate(names) if _EXAMPLE_COLUMN.fullmatch(name)]
        is_export = bool(fields["match"] or (fields["sense"] and "model" in names))
        return cls(fields, examples, is_export, names, numbers)

    def by_sense(self) -> list[Self]:
        """The columns of each sense in a row. There are several if several columns have the definition's name."""
        best = self.fields["definition"][:1]
        definitions = [at for at in self.fields["definition"] if self.names[at] == self.names[best[0]]]
        if len(definitions) < 2 or self.is_export:
            return [self]
        if len({self.numbers[at] for at in definitions}) == len(definitions):
            definitions.sort(key=lambda at: self.numbers[at].zfill(9))
        owners: dict[int, int] = {}
        for name in dict.fromkeys(self.names[at] for at in chain(self.examples, *self.fields.values())):
            owners |= self._owners([at for at, other in enumerate(self.names) if other == name], definitions)
        if not owners.keys() >= set(self.examples):
            raise InputError(
                "The table has several definitions in a row, and does not show whose each example is. "
                "Put each example after its definition, or number them alike, as `definition 2` and `example 2`."
            )

        def own(columns: list[int], definition: int, are_shared: bool = False) -> list[int]:
            return [at for at in columns if owners.get(at, definition if are_shared else None) == definition]

        return [
            replace(
                self,
                fields={field: own(columns, at, field in _OF_THE_ROW) for field, columns in self.fields.items()},
                examples=own(self.examples, at),
                place=str(place),
            )
            for place, at in enumerate(definitions, 1)
        ]

    def _owners(self, columns: list[int], definitions: list[int]) -> dict[int, int]:
        """The definition to which each of some columns of one name belongs, as far as places or numbers show it."""
        by_number = {self.numbers[at]: at for at in definitions}
        numbers = [self.numbers[at] for at in columns]
        are_numbered = len(by_number) == len(definitions) and set(numbers) <= by_number.keys() and numbers != [""]
        alternate = definitions == sorted(definitions) and definitions[0] < columns[0] < definitions[-1]
        if alternate and not (are_numbered and sorted(numbers) == sorted(by_number)):
            return {at: max(other for other in definitions if other <= at) for at in columns}
        if are_numbered:
            return {at: by_number[self.numbers[at]] for at in columns}
        return dict(zip(columns, definitions, strict=True)) if len(columns) == len(definitions) else {}

    def values(self, filled: dict[int, str]) -> dict[str, str]:
        """Each field of a row, from the best of its columns that is `filled`. It is "" if none is."""
        values = {}
        for field, columns in self.fields.items():
            values[field] = next((filled[at] for at in columns if at in filled), "")
        return values


def _unnumbered(cell: Any) -> str:
    """`example` for `Example 2b` and `Sense 2 example`, and `definition` for `2nd definition`. `Sense 2` is no id."""
    name = plain_name(re.sub(r"(?i)\d+(st|nd|rd|th|[a-h])?\b|\d+", "", str(cell)))
    if name.startswith("sense") and re.search(r"\d", str(cell)):
        return name.removeprefix("sense") or "numberedsense"
    return name


def read_delimited(source: SourceFile, notes: Notes) -> list[Headword]:
    """The headwords of a table in plain text."""
    if source.is_binary:
        raise source.not_text()
    header = find_header(source, _header_score)
    if header is None:
        raise _no_header(source)
    lines_above, delimiter = header
    return _read_rows(delimited_rows(source, lines_above, delimiter), lines_above + 1, notes)


def read_workbook(source: SourceFile, notes: Notes) -> list[Headword]:
    """The headwords of every sheet that has a header."""
    tables = []
    for title, rows in sheets(source):
        top_rows = list(islice(rows, HEADER_WITHIN))
        scores = [_header_score(cells) for cells in top_rows]
        if any(scores):
            rows_above = scores.index(max(scores))
            tables.append(_read_rows(chain(top_rows[rows_above:], rows), rows_above + 1, notes))
        elif any(map(any, top_rows)):
            notes.warn("This sheet has no header of a dictionary, and was not read", [title])
    if not tables:
        raise _no_header(source)
    notes.warnings.extend(source.notes)
    return list(chain.from_iterable(tables))


def _header_score(cells: Cells) -> int:
    """How many known columns some cells name. It is 0 unless they name a headword and something that tells senses."""
    columns = _Columns.of(abridged(cells))
    tells_senses = columns.fields["definition"] or columns.fields["match"] or columns.examples
    if not (columns.fields["word"] and tells_senses):
        return 0
    named_fields = [field for field, candidates in columns.fields.items() if candidates]
    return len(named_fields) + len(columns.examples)


def _read_rows(rows: Iterable[Cells], header_number: int, notes: Notes) -> list[Headword]:
    """The headwords in some rows, of which the first is the header, and is that row of the file.

    A blank headword continues the one above. So does a row with an example but no id or definition.
    """
    rows = iter(rows)
    header = list(next(rows))
    columns = _Columns.of(header)
    senses = columns.by_sense()
    homographs: dict[tuple[str, str], list[Series]] = {}
    filled_columns: set[int] = set()
    word = homograph = pos = ""
    draft = None
    for number, cells in enumerate(rows, header_number + 1):
        filled = {at: text for at, text in enumerate(map(_text, cells)) if text.strip()}
        for at in [at for at in filled if isinstance(cells[at], BareFormula) or is_placeholder(cells[at], True)]:
            if at in columns.fields["word"]:
                raise InputError(f"Row {number} has {filled[at][:60]!r} for its headword. Fill that in.")
            notes.passed_over["cells with an error, or with a formula that has no value"] += 1
            del filled[at]
        if not filled or list(cells) == header:
            continue
        if max(filled) >= len(header):
            raise InputError(f"Row {number} has more cells than the header. Put quotes around its text.")
        filled_columns.update(filled)
        if any(len(filled.keys() & sense.fields["definition"]) > 1 for sense in senses):
            notes.passed_over["glosses beside a definition"] += 1
        shared = senses[0].values(filled)
        if (written := unicodedata.normalize("NFC", shared["word"].strip())) not in ("", word):
            word, homograph, pos, draft = written, "", "", None
        if not word:
            raise InputError(f"Row {number} has no headword. Fill it in.")
        if shared["homograph"].strip() not in ("", homograph):
            homograph, pos, draft = shared["homograph"].strip(), "", None
        series = homographs.setdefault((word, homograph), [{}])

        for row, examples in _senses_in(filled, senses, number):
            if not columns.is_export:  # where `pos` is that of one use
                pos = row["pos"] or ("" if shared["word"] else pos)
            draft = _draft_for(row, pos_of(pos), series, draft, columns.is_export)
            check_count(sum(map(len, series)), word)
            if pos and not pos_of(pos):
                notes.passed_over["parts of speech that are unknown, or several"] += 1
            (draft.confirmed if row["confirmed"].lower() == "true" else draft.examples).extend(examples)
    if not columns.is_export:
        read = {at for sense in senses for at in chain(sense.examples, *sense.fields.values())}
        notes.warn("These columns were not read", [_text(header[at]) for at in sorted(filled_columns - read)])
    return [
        Headword(word, _in_order(drafts, columns.is_export))
        for (word, _), series in homographs.items()
        for drafts in series
    ]


def _senses_in(
    filled: dict[int, str], senses: list[_Columns], number: int
) -> Iterator[tuple[dict[str, str], list[Example]]]:
    """The fields and examples of each sense in a row. They may stand side by side, or be numbered within one cell."""
    for columns in senses:
        row = columns.values(filled)
        examples = _examples(row, [filled[at] for at in columns.examples if at in filled], number)
        before, *parts = _NUMBER_IN_CELL.split(row["definition"])
        counted = list(map(int, parts[::2]))
        if columns.place:
            if row["definition"] or examples:
                yield row | {"id": row["id"] or columns.place}, examples
        elif columns.is_export or before.strip() or len(counted) < 2 or counted != list(range(1, len(counted) + 1)):
            yield row, examples
        elif examples:
            raise InputError(f"Row {number} has several senses in one cell, and an example. Give each sense a row.")
        else:
            for place, definition in enumerate(parts[1::2], 1):
                yield row | {"id": str(place), "definition": definition.strip().rstrip(";")}, []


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


def _draft_for(
    row: dict[str, str], pos: str | None, series: list[Series], above: Draft | None, is_export: bool
) -> Draft:
    """The sense that a row belongs to, with what the row says of it. A new one is added to one of the `series`.

    Numbers may start again from the first, or for another part of speech. That begins a new series.
    """
    definition = row["definition"].strip()
    key = row["id"].strip() or definition
    if is_export and row["sense"]:
        key = row["sense"]
    if not key and above:
        return above

    def fits(draft: Draft) -> bool:
        return not (definition and draft.definition not in (None, definition)) and (not pos or draft.pos in (None, pos))

    drafts = next((drafts for drafts in reversed(series) if key in drafts and fits(drafts[key])), None)
    if drafts is None:
        of_its_pos = (drafts for drafts in reversed(series) if any(draft.pos == pos for draft in drafts.values()))
        drafts = next(of_its_pos, series[-1])
        if key in drafts:
            if is_export or (key != next(iter(drafts)) and drafts[key].pos == pos):
                raise InputError(
                    f"The sense {key!r} has two definitions, one of them {definition[:60]!r}. Number them apart."
                )
            series.append(drafts := {})
        drafts[key] = Draft(_new_id(row, drafts))
    draft = drafts[key]
    draft.pos = draft.pos or pos
    if is_export:
        draft.model = row["model"].strip() or None
        draft.sense = row["sense"].strip() or None
        draft.number = [int(part) for part in re.findall("[0-9]{1,9}", row["number"])]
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
