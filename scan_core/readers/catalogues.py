"""Tables in an archive that describe its texts. Their rows are joined to the texts, and are no documents."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from scan_core.documents import is_blank
from scan_core.errors import InputError
from scan_core.readers import objects
from scan_core.readers.records import Columns, Record, plain_name
from scan_core.readers.source import SourceFile
from scan_core.readers.tables import HEADER_WITHIN, abridged, delimited_rows, find_header, names_of
from scan_core.readers.workbooks import Cells, is_workbook, sheets

_TABLE = re.compile(r"\.(csv|tsv|xlsx)$", re.I)
_NAMED_AS_ONE = re.compile(r"(?<![a-z])(meta(data)?|catalog(ue)?|sources|manifest)(?![a-z])", re.I)
_KEY = re.compile(r"(file|text|doc|document|xml|speech|utterance)?(id|name|path)|file|document|datei(name)?|fichier")
_SAMPLE = 200  # rows that show whether a table is a catalogue
_LONGEST_LABEL = 200  # characters; a longer cell is a text
_LEAST_FITNESS = 2  # names that are known, which make a row of a workbook its header
_EBOOK_NUMBER = "Text#"  # in Project Gutenberg's catalogue
_RELEASED = (
    "Project Gutenberg's catalogue has only the day on which the e-book was issued. "
    "Add a column `date` for when the text was written."
)


def may_be_catalogue(path: str) -> bool:
    return bool(_TABLE.search(path) or _NAMED_AS_ONE.search(PurePosixPath(path).name))


def keys_of(path: str) -> list[str]:
    """What a table may call a file, the most exact first. COHA's and Project Gutenberg's give only its number."""
    name = PurePosixPath(path.casefold())
    stem = name.name.partition(".")[0] if name.suffix in (".gz", ".bz2", ".xz") else name.stem
    numbered = re.fullmatch(r"(?:pg|(?:wlp_)?[a-z]+_\d{4}_)(\d+)|(\d+)-[08]", stem)
    tails = ["/".join(name.parts[at:]) for at in range(len(name.parts))]
    keys = [*tails, stem]
    if numbered:
        keys.append(numbered[1] or numbered[2])
    return keys


class Catalogues:
    """The rows of an archive's catalogues, each under every value that is its alone in a column of names or ids."""

    def __init__(self, paths: Collection[str]) -> None:
        self._files = {key for path in paths if not _TABLE.search(path) for key in keys_of(path)}
        self._rows: dict[tuple[PurePosixPath, str], Record] = {}
        self._anywhere: dict[str, Record] = {}

    def __bool__(self) -> bool:
        return bool(self._rows)

    def add(self, table: SourceFile) -> bool:
        """Take in a table if it is a catalogue, and say whether it is."""
        for header, rows in _tables(table):
            columns = Columns(header, table.options)
            sample = list(islice(rows, _SAMPLE))
            naming_files = [name for name in header if self._names_files([row.get(name) for row in sample])]
            keys = {*naming_files, *(name for name in header if _KEY.fullmatch(plain_name(name)))}
            is_concordance = columns.find("left leftcontext")
            if not keys or is_concordance:
                continue
            is_called_metadata = bool(self._files and _NAMED_AS_ONE.search(PurePosixPath(table.name).name))
            if naming_files or not _has_prose(sample, columns, is_called_metadata):
                self._keep(table, columns, keys, [*sample, *rows])
                return True
        return False

    def find(self, path: str, keys: list[str]) -> Record | None:
        """The row for the first of some keys that has one. The catalogue nearest to the file counts."""
        for key in keys:
            for folder in PurePosixPath(path).parents:
                if (folder, key) in self._rows:
                    return self._rows[folder, key]
        return next((self._anywhere[key] for key in keys if key in self._anywhere), None)

    def _names_files(self, values: list[Any]) -> bool:
        """Whether a column names the archive's files.

        It does if over half of its values are keys of files, or if it has over a quarter of all such keys.
        """
        names = {_key(value) for value in values if not is_blank(value)}
        matched = len(names & self._files)
        return matched > len(names) / 2 or matched > len(self._files) / 4

    def _keep(self, table: SourceFile, columns: Columns, keys: set[str], rows: list[dict[str, Any]]) -> None:
        """File each row of a catalogue under its values in the columns `keys`, unless another row has the same."""
        folder = PurePosixPath(table.name).parent
        counts = Counter((name, _key(value)) for row in rows for name, value in row.items() if name in keys)
        columns.mapping.pop("text", None)  # a parliament's "Body" is its chamber
        is_release = _EBOOK_NUMBER in columns.names and columns.mapping.get("date") == "Issued"
        for row in rows:
            record = columns.record(0, row)
            if is_release and "date" not in table.options.columns and not table.options.date:
                record = replace(record, fault=_RELEASED)
            for name, value in row.items():
                if name in keys and (key := _key(value)) and counts[name, key] == 1:
                    self._rows.setdefault((folder, key), record)
                    self._anywhere.setdefault(key, record)


def _key(value: Any) -> str:
    if value is None:
        return ""
    return str(value).strip().replace("\\", "/").removeprefix("./").casefold()


def _has_prose(rows: list[dict[str, Any]], columns: Columns, is_called_metadata: bool) -> bool:
    """Whether a table holds texts of its own. In one that is called metadata, a short *Body* is none."""
    if "text" not in columns.mapping:
        return "date" not in columns.mapping and not is_called_metadata
    text_column = columns.mapping["text"]
    if not is_called_metadata or plain_name(text_column) == "text":
        return True
    return any(len(str(row.get(text_column) or "")) > _LONGEST_LABEL for row in rows)


def _fitness(cells: Cells, table: SourceFile) -> int:
    """How much a row looks like a catalogue's header: the number of fields and keys that it names."""
    names = names_of(abridged(cells))
    keys = [name for name in names if _KEY.fullmatch(plain_name(name))]
    return len(Columns(names, table.options).mapping) + len(keys)


def _tables(table: SourceFile) -> Iterator[tuple[list[str], Iterator[dict[str, Any]]]]:
    """The header and rows of each table that a file has."""

    def named(header: Cells, rows: Iterator[Cells]) -> tuple[list[str], Iterator[dict[str, Any]]]:
        names = names_of(header)
        return names, (dict(zip(names, cells, strict=False)) for cells in rows if not all(map(is_blank, cells)))

    try:
        if is_workbook(table):
            for _, rows in sheets(table):
                head = islice(rows, HEADER_WITHIN)
                header = next((cells for cells in head if _fitness(cells, table) >= _LEAST_FITNESS), None)
                if header:
                    yield named(header, rows)
        elif objects.is_json_lines(table):
            entries = [value for _, value in objects.objects_in(table) if isinstance(value, dict)]
            names = dict.fromkeys(name for entry in entries[:_SAMPLE] for name in entry)
            yield list(names), iter(entries)
        elif place := find_header(table, lambda cells: _fitness(cells, table) if len(cells) > 1 else 0):
            rows = delimited_rows(table, *place)
            yield named(next(rows), rows)
    except (InputError, UnicodeError):
        return  # it is refused when it is read as a corpus
