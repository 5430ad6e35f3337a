"""What every reader yields, and how a file's own names are matched with a document's fields."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from scan_core.dates import parse_date
from scan_core.dates.columns import is_small_year
from scan_core.dates.names import Slot, date_in_name
from scan_core.dates.parsing import is_missing
from scan_core.dates.parts import PartColumns, joined_parts, part_columns
from scan_core.documents import Document, is_blank, levels_of
from scan_core.errors import InputError
from scan_core.readers.limits import ITEM_BYTES, MAX_COLUMNS
from scan_core.text.annotation import Token

# The names under which files hold each field, best first. Case, spaces and punctuation do not matter.
_NAMES = {
    "text": "text texts content body fulltext rawtext speech transcript abstract sentence snippet context quotation "
    "quote passage concordance texte texto testo tekst contents selftext message abstractnote example",
    "id": "id identifier docid documentid textid usageid",
    "title": "title headline",
    "author": "author authors speaker speakername writer creator",
    "genre": "genre texttype register type",
    "category": "category",
    "meta": "meta",
    "target": "target",
}
_WHEN = r"\b(date|year|datum|jahr|fecha|año|anno|année|annee|yr)\b"
# What a date is the date of, best first: writing, publication, and nothing said.
_DATE_RANKS = (
    r"\b(written|writing|created|creation|composed|composition|orig\w*|first (edition|publi\w+))\b",
    r"\b(pub|publi\w+|issued|printed)\b",
    r"^(date|datum|fecha)$",
    r"^(year|jahr|año|anno|année|annee|yr)$",
)
_DATE_RANK, _YEAR_RANK = 2, 3
_DAY = re.compile(r"(0?[1-9]|[12]\d|3[01])(\.0)?")
# After those come the date of something else, and that of the text's collection.
_OTHER_RANK = len(_DATE_RANKS)
COLLECTION_RANK = _OTHER_RANK + 1
_COLLECTED = (
    r"\b(collect\w*|digiti\w*|modif\w*|access\w*|crawl\w*|scrap\w*|updat\w*|retriev\w*|scan\w*|upload\w*|added)\b"
)
# The names of dates that have no word such as *date* or *year*.
_BARE = (
    r"(written|created|composed|(first )?published|issued|pubdate|pubyear|(created|published|posted) (at|on|utc|time)"
    r"|timestamp( ms)?|datetime|decade|not before|not after)"
)
# Names such as article_text.
_PROSE = re.compile(r"\w+ (text|body|content|transcript)|text (clean\w*|raw|full|orig\w*)")
# The words that tell the two ends of a range apart, as in datefrom and dateto.
_ENDS = ("from", "to"), ("start", "end"), ("begin", "end"), ("min", "max"), ("earliest", "latest"), ("before", "after")
_MOST_SPARES = 50  # columns that are tried in each row that lacks its date


@dataclass(frozen=True)
class ReadOptions:
    """How to read a file. An ordinary file needs none of these."""

    format: str | None = None
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # a document's field -> the file's name for it
    date: str | None = None  # one date for the whole file
    word: str | None = None  # the word of which the rows of a concordance are uses
    language: str = "en"  # in which a concordance's hits are lemmatised
    token_columns: str | None = None  # the columns of a vertical file, such as "word,pos,lemma"
    insist: bool = False  # that far, future and two-digit years are no typos
    changed_rows: str = "ask"  # or "replace" or "add": for a row without an id whose text the corpus has
    accept_edition_date: bool = False  # for a TEI document that has only the date of its digital edition


@dataclass(frozen=True)
class Record:
    """One entry of a file under a document's field names, not yet checked. It is counted from 1."""

    number: int
    fields: dict[str, Any] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)  # where each field was found
    tokens: Sequence[Token] = ()
    fault: str = ""  # why it could not be read
    format: str = ""
    member: str = ""  # its file in an archive
    encoding: str = ""  # of its file, if that is text
    is_named_by_number: bool = False  # so that its file's name holds no year
    notes: tuple[str, ...] = ()  # warnings, in which {rows} stands for the rows that have the same

    @property
    def size(self) -> int:
        """What it counts for as a file's content: the length of every name and string in it, and a little more."""
        lengths = [len(value) for level in levels_of(self.fields) for value in level if isinstance(value, str)]
        return ITEM_BYTES + sum(lengths)

    def dated(self, date: Any, source: str) -> "Record":
        """The same record with a date. `source` says where that was found."""
        return replace(self, fields=self.fields | {"date": date}, columns={**self.columns, "date": source})

    def noted(self, *notes: str) -> "Record":
        return replace(self, notes=self.notes + notes) if notes else self


@dataclass(frozen=True)
class Row:
    """A checked record: a document, or the reason why it is none."""

    number: int
    document: Document | None = None
    reason: str = ""
    format: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str = ""
    notes: tuple[str, ...] = ()


def row_of(record: Record) -> Row:
    document = None
    reason = record.fault
    if not reason:
        try:
            document = Document.from_record(record.fields, record.tokens)
        except InputError as error:
            reason = str(error)
    if reason and record.member:
        reason = f"{record.member}: {reason}"
    return Row(record.number, document, reason, record.format, record.columns, record.encoding, record.notes)


def plain_name(name: object) -> str:
    """A name in lower case, with only its letters and digits."""
    return re.sub(r"[\W_]+", "", str(name).lower())


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    """The words of a name, with spaces between: `date from` for `dateFrom`, `date_from` and `datefrom`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    words = " ".join(re.findall(r"[^\W_]+", spaced.lower()))
    words = re.sub(r"^(date|year)(?=created|written|published|collected|modified|(from|to|start|end)$)", r"\1 ", words)
    return re.sub(r"^(start|end|from|to)(?=(date|year)$)", r"\1 ", words)


@lru_cache(maxsize=4096)
def date_rank(name: str) -> int | None:
    """How well a field of this name dates a text: lower is better. None if it holds no such date."""
    words = _words(name)
    if re.search(r"\b(birth|death|born|died)\b", words) or not re.search(f"{_WHEN}|^{_BARE}$", words):
        return None
    if re.search(_COLLECTED, words):
        return COLLECTION_RANK
    if re.fullmatch("(created|posted) (at|utc|time)", words):
        return _OTHER_RANK
    return next((rank for rank, pattern in enumerate(_DATE_RANKS) if re.search(pattern, words)), _OTHER_RANK)


class Columns:
    """Which of a file's names holds each field of a document."""

    def __init__(self, names: Iterable[str], options: ReadOptions) -> None:
        self.names = list(names)
        if len(self.names) > MAX_COLUMNS:
            raise InputError(f"There are over {MAX_COLUMNS:,} columns or fields. Take out those that are not needed.")
        self._present = {plain_name(name): name for name in reversed(self.names) if not name.endswith("#")}
        self.mapping: dict[str, str] = {}  # a document's field -> the file's name for it
        self._range: tuple[str, str] | None = None  # the columns of the first and the last date, if there are such
        self._spares: list[str] = []  # the columns that may date a row whose own date is blank
        self._map_named_fields(options)
        self._notes: tuple[str, ...] = ()  # of each record
        if "text" not in options.columns and "text" not in self.mapping:
            self._map_prose()
        if "date" not in options.columns:
            self._map_dates()
        if options.date:
            self._notes = ()
        self._parts: dict[str, PartColumns] = {}  # the columns of month and day that go with each of a year

    def _map_named_fields(self, options: ReadOptions) -> None:
        """Map the fields that the options name, and then the others by their usual names."""
        for key, asked in options.columns.items():
            if name := self.find(plain_name(asked)):
                self.mapping[key] = name
        for key, known in _NAMES.items():
            if key not in options.columns and (name := self.find(known, self.mapping.values())):
                self.mapping[key] = name

    def _map_prose(self) -> None:
        """Take the text from a column such as article_text, if there is just one."""
        prose = [name for name in self.names if _PROSE.fullmatch(_words(name))]
        prose = [name for name in prose if not re.search("left|right", name, re.I)]
        if len(prose) == 1:
            self.mapping["text"] = prose[0]

    def _map_dates(self) -> None:
        """Take the date from the column that dates a text best, and note the others that may serve."""
        ranks = {name: rank for name in self.names if (rank := date_rank(name)) is not None}
        if not ranks:
            return
        best, *others = sorted(ranks, key=ranks.__getitem__)
        self.mapping["date"] = best
        if ranks[best] == COLLECTION_RANK:
            self._notes = (
                f"The date is taken from {best!r} ({{rows}}), which seems to be that of a revision or of collection. "
                "The text itself may be older.",
            )
        self._range = _range_with(best, [best, *others])
        # A row may fall back on another date of the text itself, but never on that of its collection.
        self._spares = [name for name in others if ranks[name] < _OTHER_RANK][:_MOST_SPARES]

    def find(self, known: str, taken: Iterable[str] = ()) -> str | None:
        """The file's name for the first of some plain names that it has."""
        names = (self._present.get(name) for name in known.split())
        return next((name for name in names if name and name not in taken), None)

    def record(self, number: int, values: Mapping[str, Any], tokens: Sequence[Token] = ()) -> Record:
        """The record of a row, given its values under the file's names. What has no field of its own joins `meta`."""
        mapping = self._mapping_for(values)
        fields: dict[str, Any] = {key: values.get(name) for key, name in mapping.items()}
        meta = {name: value for name, value in values.items() if name not in mapping.values() and not is_blank(value)}
        for key in ("meta", "target"):  # a column of such a name is an ordinary one, unless it holds an object
            if key in fields and not isinstance(fields[key], Mapping):
                value = fields.pop(key)
                if not is_blank(value):
                    meta[mapping[key]] = value
        fields["meta"] = meta | fields.get("meta", {})
        if "author" in fields:
            fields["author"] = _author_names(fields["author"])
        if isinstance(fields.get("text"), list):
            fields["text"] = _joined_text(fields["text"])
        record = Record(number, fields, mapping, tokens, notes=self._notes)
        if self._range and (ends := [name for name in self._range if not is_missing(values.get(name))]):
            return record.dated(_joined([self._date_in(name, values)[0] for name in ends]), " and ".join(ends))
        if "date" in mapping:
            date, sources = self._date_in(mapping["date"], values)
            if len(sources) > 1:
                return record.dated(date, f"{', '.join(sources[:-1])} and {sources[-1]}")
        return record

    def _date_in(self, name: str, values: Mapping[str, Any]) -> tuple[Any, list[str]]:
        """The date in a column, with the month and day of other columns if it is a year; and all those columns."""
        if name not in self._parts:
            self._parts[name] = part_columns(name, tuple(self.names))
        return joined_parts(name, self._parts[name], values)

    def _mapping_for(self, values: Mapping[str, Any]) -> dict[str, str]:
        """The mapping for one row. If its date is blank, the first spare column that is not serves.

        A date that cannot be read stays, and is refused: another column may date something else.
        """
        if self._spares:
            for name in (self.mapping["date"], *self._spares):
                if not is_missing(values.get(name)) and not self._is_day_of_month(name, values):
                    return self.mapping | {"date": name}
        return self.mapping

    def _is_day_of_month(self, name: str, values: Mapping[str, Any]) -> bool:
        """Whether a row has only the day in a plain `date`, beside a plain `year`."""
        is_day = date_rank(name) == _DATE_RANK and _DAY.fullmatch(str(values[name]).strip())
        return bool(is_day) and any(date_rank(other) == _YEAR_RANK for other in self._spares)


def _joined(ends: Sequence[Any]) -> Any:
    """The date of a range, from its two ends or its only one. If an end cannot be read, that is given."""
    for end in ends:
        if not is_date(end) and not is_small_year(end):
            return end
    if ends[0] == ends[-1] or all(map(is_small_year, ends)):  # only its column can settle a small year
        return ends[0]
    return f"{ends[0]}..{ends[-1]}"


def _range_with(name: str, dates: Sequence[str]) -> tuple[str, str] | None:
    """The two columns of a range, if `name` is one of them."""
    by_words = {_words(column): column for column in dates}
    for start_word, end_word in _ENDS:
        for words, start_column in by_words.items():
            end_column = by_words.get(re.sub(rf"\b{start_word}\b", end_word, words))
            if end_column and end_column != start_column and name in (start_column, end_column):
                return start_column, end_column
    return None


def _joined_text(parts: list[Any]) -> Any:
    """One text for a list of pages, or for a list of runs, some of which are objects with their formatting."""
    if all(isinstance(part, str) for part in parts):
        return "\n\n".join(parts)
    runs = [part.get("text") if isinstance(part, Mapping) else part for part in parts]
    if not all(isinstance(run, str) for run in runs):
        return parts
    # Objects with no string among them, and no space at their edges, are paragraphs.
    are_runs = any(isinstance(part, str) or part["text"] != part["text"].strip() for part in parts)
    return ("" if are_runs else "\n\n").join(map(str, runs))


def _author_names(author: Any) -> Any:
    """One string for a list of authors, or for a person or an account that has a name."""
    if isinstance(author, list):
        return "; ".join(str(_author_names(person)) for person in author)
    if isinstance(author, Mapping):
        parts = [str(author[key]) for key in ("family", "given", "lastName", "firstName") if author.get(key)]
        keys = "username", "screen_name", "handle", "name", "literal"
        return next((author[key] for key in keys if author.get(key)), ", ".join(parts) or author.get("id") or author)
    return author


def dated_by_name(record: Record, name: str, source: str = "file name", serial: Collection[Slot] = ()) -> Record:
    """The record with the date in a file's name, if it has none of its own and the name holds one."""
    if record.fault or not is_blank(record.fields.get("date")):
        return record
    if record.is_named_by_number:  # only its folders can date it
        name = name.rpartition("/")[0]
    try:
        date = date_in_name(name, serial)
    except InputError as error:
        return replace(record, fault=str(error))
    return record.dated(date, source) if date else record


def is_date(value: Any) -> bool:
    """Whether a value is surely a date. A small number may be the day of the month."""
    try:
        parse_date(value)
    except InputError:
        return False
    return not is_small_year(value)
