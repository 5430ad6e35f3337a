"""Tables: find the header, whatever the separator and whatever stands above it."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

from scan_core.documents import MAX_TEXT_LENGTH, is_blank
from scan_core.errors import InputError
from scan_core.readers.concordances import is_from_coca, numbered, row_reader
from scan_core.readers.limits import CELL_BYTES, ITEM_BYTES, MAX_COLUMNS
from scan_core.readers.records import Columns, Record
from scan_core.readers.source import OPENING_LENGTH, SourceFile
from scan_core.readers.workbooks import BareFormula, Cells, sheets

HEADER_WITHIN = 30  # the first lines or rows, among which a header is sought
_WIDE = 200  # cells in a row
_LONGEST_NAME = 1000  # characters of a cell that are looked at to tell whether it is in a header
_MANY_LINES = 200  # if a file's head has more, its last is ignored, since that may be cut short
_SHOWN = 80  # characters of a file's first line in a message
_QUOTED_NAMES = re.compile(r'"[^"]*"(?:([\t,;| ])"[^"]*")+\s*')  # a header as R writes it
_COMMENT = re.compile(r"#+ ")
_TOO_WIDE = "The row has more cells than the header. Put quotes around its text, or give each column a name."
_NO_VALUE = "a formula whose value the file does not hold. Open it in a spreadsheet program, and save it again."
csv.field_size_limit(MAX_TEXT_LENGTH)


class HeaderPlace(NamedTuple):
    above: int  # how many lines stand above the header
    separator: str


class _Sheet(NamedTuple):
    """A sheet of a workbook that has a header."""

    title: str
    fitness: int  # of its header
    above: int  # how many rows stand above that
    rows: Iterator[Cells]  # from the header on


def find_header(source: SourceFile, fitness_of: Callable[[Cells], int] | None = None) -> HeaderPlace | None:
    """Where a file's header is, if it has one. By default the header is that of a corpus.

    It is the fittest line; of equal ones, the first; and its separator is the one that gives the most cells.
    """
    sort_keys = {}
    for above, line in enumerate(source.head[:HEADER_WITHIN]):
        quoted = _QUOTED_NAMES.fullmatch(line[:OPENING_LENGTH])
        for separator in quoted[1] if quoted else "\t,;|":
            cells = _split(line[:OPENING_LENGTH], separator)
            fitness = fitness_of(cells) if fitness_of else _fitness(cells, source)
            if fitness:
                sort_keys[HeaderPlace(above, separator)] = (-fitness, above, -len(cells))
    return min(sort_keys, key=sort_keys.__getitem__, default=None)


def delimited_rows(source: SourceFile, above: int, separator: str) -> Iterator[Cells]:
    """The rows from the header on. One whose quotes are wrong refuses the file."""
    for row in _rows_or_faults(source, above, separator):
        if isinstance(row, InputError):
            raise row
        yield row


def _rows_or_faults(source: SourceFile, above: int, separator: str) -> Iterator[Cells | InputError]:
    """The rows from the header on. A line whose quotes are wrong gives an error, and reading goes on at the next."""
    is_literal = separator == "\t" and _is_unquoted(source.head[above:])
    quoting: Any = csv.QUOTE_NONE if is_literal else csv.QUOTE_MINIMAL
    reader = partial(csv.reader, delimiter=separator, quoting=quoting, strict=True, skipinitialspace=not is_literal)
    again: list[str] = []  # the lines that a stray quote had swallowed, the last first
    taken: list[str] = []  # those of the present row

    def feed(unread: Iterator[str]) -> Iterator[str]:
        while line := again.pop() if again else next(unread, ""):
            taken.append(line)
            yield line

    def give_back(lines: list[str]) -> None:
        source.room.content.spend(sum(ITEM_BYTES + len(line) for line in lines))
        again.extend(reversed(lines))
        taken.clear()

    def next_row(unread: Iterator[str]) -> list[str] | None:
        taken.clear()
        try:
            return next(reader(feed(unread)), None)
        except csv.Error:
            if '\\"' not in taken[-1]:
                raise
        give_back(taken)
        return next(reader(line.replace('\\"', '""') for line in feed(unread)))  # R's write.table escapes quotes so

    with closing(source.lines()) as lines:
        unread = islice(lines, above, None)
        number, width, is_astray = above + 1, 0, False
        while True:
            try:
                if (cells := next_row(unread)) is None:
                    return
                # After a fault, what is no whole row may be the rest of a text of several lines.
                if is_astray and cells and (len(cells) != width or "".join(taken).count('"') % 2):
                    raise csv.Error("it follows a stray quote, and is no whole row")
            except csv.Error as error:
                yield InputError(f"Line {number} is not valid CSV ({error}). Check its quotes.")
                give_back(taken[1:])
                number, is_astray = number + 1, True
                continue
            source.room.content.spend(CELL_BYTES * len(cells))
            number, width, is_astray = number + len(taken), width or len(cells), is_astray and not cells
            yield cells


def has_header(source: SourceFile) -> bool:
    """Whether a file has a corpus's header. In one that is named as a text, one word such as *Content* is none."""
    header = find_header(source)
    if header is None:
        return False
    if source.suffix in ("txt", "text"):
        return header.separator in source.head[header.above].strip()
    return True


def is_meant_as_table(source: SourceFile) -> bool:
    return source.suffix in ("csv", "tsv") or bool(source.options.columns)


def read_delimited(source: SourceFile) -> Iterator[Record]:
    header = find_header(source)
    if header is None and not source.dated and not source.options.columns:
        yield from _snippets(source)
        return
    if header is None:
        raise no_header(source, next((line for line in source.head if line.strip()), ""))
    rows = _rows_or_faults(source, header.above, header.separator)
    if _may_have_row_names(source.head[header.above :], header.separator):
        rows = _with_row_names(rows)
    yield from _records(rows, header.above + 1, source, "tsv" if header.separator == "\t" else "csv")


def _may_have_row_names(lines: list[str], separator: str) -> bool:
    """Whether a table begins as R writes one: its rows with a quoted name, or with a number and a tab."""
    row = next((line for line in lines[1:] if line.strip(separator + " \r\n")), "")
    if _QUOTED_NAMES.fullmatch(lines[0][:OPENING_LENGTH]):
        return row.startswith('"')
    return separator == "\t" and bool(re.match(r"\d+\t", row))


def _with_row_names(rows: Iterator[Cells | InputError]) -> Iterator[Cells | InputError]:
    """A table whose header gains a nameless first cell, if most rows have one cell more, and begin differently."""
    header, *sample = islice(rows, HEADER_WITHIN)
    if isinstance(header, list):
        filled = [cells for cells in sample if isinstance(cells, list) and not all(map(is_blank, cells))]
        longer = [cells for cells in filled if len(cells) == len(header) + 1]
        if len({cells[0] for cells in longer}) > len(filled) / 2 and any(cells[-1] for cells in longer):
            header = ["", *header]
    return chain([header], sample, rows)


def _snippets(source: SourceFile) -> Iterator[Record]:
    """A file without a header, as one snippet a row. A spreadsheet quotes those with commas, but a typist does not."""
    for number, cells in enumerate(delimited_rows(source, 0, "\t"), 1):
        if len(cells) > 1:
            raise no_header(source, source.filled_lines[0])
        if cells and not is_blank(cells[0]):
            yield Record(number, {"text": cells[0].strip()})


def read_workbook(source: SourceFile) -> Iterator[Record]:
    """The records of every sheet that has a header. If some have a date column, only those are read."""
    tables = []
    first_row = ""
    for title, rows in sheets(source):
        head = list(islice(rows, HEADER_WITHIN))
        fitness = [_fitness(cells, source) for cells in head]
        if not first_row:
            first_row = next((str(cells) for cells in head if any(cells)), "")
        if any(fitness):
            above = fitness.index(max(fitness))
            tables.append(_Sheet(title, fitness[above], above, chain(head[above:], rows)))
    if not tables:
        raise InputError(" ".join([str(no_header(source, first_row)), *source.notes]))
    best = max(table.fitness for table in tables)
    source.notes.extend(
        f"The sheet {table.title!r} has no dates, and was left out." for table in tables if table.fitness < best
    )
    tables = [table for table in tables if table.fitness == best]
    for table in tables:
        member = table.title if len(tables) > 1 else ""
        for record in _records(table.rows, table.above + 1, source, "xlsx"):
            yield replace(record, member=member)


def no_header(source: SourceFile, first_line: str) -> InputError:
    shown = first_line.strip()[:_SHOWN]
    if not source.dated:
        return InputError(
            f"{source.title} has no header with a text column. It begins {shown!r}. "
            "Call that `text`, or name it with the option text_column."
        )
    return InputError(
        f"{source.title} has no header with a text column and a date column. It begins {shown!r}. "
        "Call them `text` and `date`, or name them with the options text_column and date_column."
    )


def names_of(cells: Cells) -> list[str]:
    """A header's names, made distinct. Of too many, there are just enough for `Columns` to refuse."""
    names: dict[str, None] = {}
    for at, cell in enumerate(cells[: MAX_COLUMNS + 1], 1):
        name = "" if cell is None else str(cell).strip()
        if not name or name in names:
            name = f"{name or 'column'} {at}"
        names[name] = None
    return list(names)


def abridged(cells: Cells) -> Cells:
    """Enough of a row to tell whether it is a header: the start of each cell, and in a wide row no cell twice."""
    distinct = dict.fromkeys(cells) if len(cells) > _WIDE else cells
    return [cell[:_LONGEST_NAME] if isinstance(cell, str) else cell for cell in distinct]


def _split(line: str, separator: str) -> list[str]:
    return next(csv.reader([line.rstrip("\r\n")], delimiter=separator, skipinitialspace=True), [])


def _fitness(cells: Cells, source: SourceFile) -> int:
    """How well some cells serve as a header: 0 if they name no text, 1 if they do, and 2 if they name a date too."""
    columns = Columns(names_of(abridged(cells)), source.options)
    if row_reader(columns, source.options) is None:
        return 0
    return 2 if "date" in columns.mapping else 1


def _is_unquoted(lines: list[str]) -> bool:
    """Whether the quotes in the first lines of a TSV file are part of its text.

    Spreadsheets quote the cells of such a file, but linguists' tools do not.
    """
    if len(lines) > _MANY_LINES:
        lines = lines[:-1]
    lines = [line for line in lines if line.strip()]
    if _QUOTED_NAMES.fullmatch(lines[0][:OPENING_LENGTH]):
        return False
    is_dwug = "indexes_target_token\t" in lines[0] and '"' not in lines[0]
    if is_dwug:
        return not any('\t"' in line and '""' in line for line in lines)
    tab_counts = {line.count("\t") for line in lines[:-1]}
    if len(tab_counts) > 1:  # the lines are no whole rows, unless quotes join them
        return False
    try:
        rows = list(csv.reader(lines, delimiter="\t", strict=True))
    except csv.Error:
        return True
    return len(rows) != len(lines)


def _records(
    rows: Iterable[Cells | InputError], header_number: int, source: SourceFile, format: str
) -> Iterator[Record]:
    """The records of a table's rows, from the header on. Blank rows, comments and repeated headers are none."""
    options = source.options
    numbered_rows = enumerate(rows, header_number)
    _, header_cells = next(numbered_rows)
    if isinstance(header_cells, InputError):
        raise header_cells
    header = list(header_cells)
    columns = Columns(names_of(header), options)
    if missing := [name for key, name in options.columns.items() if key not in columns.mapping]:
        raise InputError(f"{source.title} has no column {missing[0]!r}. Choose among {', '.join(columns.names)}.")
    text_column = columns.mapping.get("text", "")

    def by_name(cells: Cells) -> dict[str, Any]:
        return dict(zip(columns.names, cells, strict=False))

    sample = list(islice(numbered_rows, HEADER_WITHIN))
    from_coca = is_from_coca([by_name(cells).get(text_column) for _, cells in sample if isinstance(cells, Sequence)])
    kind, read = row_reader(columns, options, from_coca) or ("", columns.record)
    count = 0
    for number, cells in chain(sample, numbered_rows):
        if isinstance(cells, InputError):
            yield Record(number, fault=str(cells))
            continue
        is_comment = cells and text_column != columns.names[0] and _COMMENT.match(str(cells[0]))
        if all(map(is_blank, cells[1:] if is_comment else cells)) or list(cells) == header:
            continue
        if format != "xlsx" and not all(map(is_blank, cells[len(header) :])):
            yield Record(number, fault=_TOO_WIDE)
            continue
        values = by_name(cells)
        if isinstance(values.get(text_column), int | float):
            values[text_column] = str(values[text_column])
        count += 1
        record = replace(read(number, values), format=kind or format)
        if format == "xlsx":
            record = _without_bare_formulas(record, values)
        yield numbered(record, count) if "target" in record.fields else record


def _without_bare_formulas(record: Record, values: dict[str, Any]) -> Record:
    """A record that is rejected if one of its fields is a formula without a value. In `meta`, that is left out."""
    for name, value in values.items():
        if isinstance(value, BareFormula):
            if record.fields["meta"].pop(name, None) is None:
                return replace(record, fault=f"The column {name!r} has {_NO_VALUE}")
            record = record.noted(f"The column {name!r} was left blank ({{rows}}): it has {_NO_VALUE}")
    return record
