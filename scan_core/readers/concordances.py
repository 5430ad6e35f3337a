"""Rows that are ready-made uses of a word: concordance exports, DWUG's `uses.csv`, and AXOLOTL's tables."""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from scan_core.readers.records import Columns, ReadOptions, Record, dated_by_name
from scan_core.readers.source import SourceFile
from scan_core.text.annotation import aligned
from scan_core.text.pipeline import Pipeline

RowReader = Callable[[int, Mapping[str, Any]], Record]
_ANTCONC_LINE = re.compile(r"\s*\d+\t[^\t]*(?:\t[^\t]*){1,2}\t[^\t]+\.\w{2,4}(?:\t[\t\d]*+)?\s*")
_MARKUP = re.compile(r"</?(?:s|p|g|doc|coll|text)\b[^<>]*>|<<<|>>>")
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_COCA = re.compile(r"\xa0\xa0\s*\S.*?\xa0(?=\w+\b(?! ))")  # its lines have no-break spaces around the hit
_DIGEST_LENGTH = 12  # hexadecimal digits in a line's id. Ids are stored, so it may not change


class _Kwic(NamedTuple):
    """The three parts of a concordance line, or the names of the columns that hold them."""

    left: str
    hit: str
    right: str


def is_antconc(source: SourceFile) -> bool:
    return source.is_mostly(_ANTCONC_LINE)


def is_from_coca(texts: Sequence[Any]) -> bool:
    """Whether most of a table's first texts are lines copied from COCA. One alone may only be indented."""
    filled = [str(text) for text in texts if text]
    copied = [text for text in filled if _COCA.match(text)]
    return len(copied) > len(filled) / 2


def row_reader(columns: Columns, options: ReadOptions, from_coca: bool = False) -> tuple[str, RowReader] | None:
    """The kind of table that has this header, and how to read its rows. None if it has no text."""
    if columns.find("indexestargettoken") and "text" in columns.mapping:
        return "dwug", lambda number, values: _dwug(columns.record(number, values))
    if (span := columns.find("indicestargettoken")) and "text" in columns.mapping:
        return "axolotl", lambda number, values: _axolotl(columns.record(number, values), span, options)
    if names := _kwic_columns(columns, options):
        if "id" not in options.columns and columns.mapping.get("id") == columns.find("docid documentid textid"):
            columns.mapping.pop("id", None)  # it names the text, which may have several hits
        return "concordance", partial(_kwic_record, columns, names, options)
    if "text" in columns.mapping:
        return "", lambda number, values: _maybe_marked(columns.record(number, values), options, from_coca)
    return None


def _kwic_columns(columns: Columns, options: ReadOptions) -> _Kwic | None:
    """The names of a concordance's three columns, or None if a table lacks one or has a column of whole texts."""
    left = columns.find("left leftcontext before contextbefore")
    right = columns.find("right rightcontext after contextafter")
    if not left or not right or "text" in options.columns or columns.find("text"):
        return None
    if hit := columns.find("kwic hit node keyword match queryitem searchterm key word form verb noun"):
        return _Kwic(left, hit, right)
    between = columns.names[columns.names.index(left) + 1 : columns.names.index(right)]
    return _Kwic(left, between[0], right) if len(between) == 1 else None


def read_antconc(source: SourceFile) -> Iterator[Record]:
    """AntConc's results without a header: number, left, hit and right (as one cell or two), and file name."""
    count = 0
    for number, line in enumerate(source.lines(), 1):
        if _ANTCONC_LINE.fullmatch(line):
            count += 1
            _, left, *cells, name = re.sub(r"\t[\t\d]*$", "", line.strip()).split("\t")
            hit, right = _hit_and_right(cells, source.options.word)
            fields = _use(_Kwic(left, hit, right), source.options.word, source.options)
            record = Record(number, fields | {"meta": {"file": name}})
            yield numbered(dated_by_name(record, name, "the file named in the row"), count)
        elif line.strip() and count:
            yield Record(number, fault="The line is not an AntConc result. It needs a number, context and a file name.")


def _hit_and_right(cells: list[str], word: str | None) -> tuple[str, str]:
    """The hit and the right context of a line of AntConc. If they share one cell, it begins with the hit."""
    if len(cells) == 2:
        hit, right = cells
        return hit, " " + right
    cell = cells[0]
    match = re.match(rf"\s*{re.escape(word)}\w*", cell, re.I) if word else None
    match = match or _WORD.search(cell)
    end = match.end() if match else 0
    return cell[:end], cell[end:]


def place_in_file(key: str) -> str | None:
    """The place of a line in its file, if `numbered` gave it this id."""
    match = re.fullmatch(rf"(\d+)-[0-9a-f]{{{_DIGEST_LENGTH}}}", key)
    return match[1] if match else None


def numbered(record: Record, place: int) -> Record:
    """The record with an id, if it has none. In these formats, a line that repeats another is a further use."""
    if not record.fault and not record.fields.get("id"):
        content = repr([str(record.fields.get(name)) for name in ("text", "date")]).encode(errors="replace")
        record.fields["id"] = f"{place}-{hashlib.sha256(content).hexdigest()[:_DIGEST_LENGTH]}"
    return record


def _use(line: _Kwic, word: str | None, options: ReadOptions) -> dict[str, Any]:
    """The fields `text` and `target` of a concordance line. With no `word`, it is a use of its hit's terms."""
    left, hit, right = map(_without_markup, line)
    if left:
        left += " "
    if right and not re.match(r"[.,;:!?)’']", line.right):
        right = " " + right
    word = word or " ".join(_terms(hit, options.language)) or hit
    return {"text": left + hit + right, "target": {"word": word, "start": len(left), "end": len(left) + len(hit)}}


def _without_markup(text: str) -> str:
    return " ".join(_MARKUP.sub(" ", text).split())


@lru_cache(maxsize=4096)
def _terms(words: str, language: str) -> tuple[str, ...]:
    pipeline = Pipeline(language=language)
    if words.isascii() and words.isalnum():  # it is one token, and tokenising would take most of the time
        return (pipeline.analyse(words)[0],)
    return tuple(pipeline.terms(words))


def _kwic_record(
    columns: Columns, names: _Kwic, options: ReadOptions, number: int, values: Mapping[str, Any]
) -> Record:
    """A row of a concordance as a marked use. With no date of its own, it has the one in the name of its source."""

    def cell(name: str | None) -> str:
        return str(values.get(name or "") or "")

    record = columns.record(number, {name: value for name, value in values.items() if name not in names})
    line = _Kwic(cell(names.left), cell(names.hit), cell(names.right))
    lemma = cell(columns.find("lemma")).strip().lower()
    record.fields.update(_use(line, options.word or lemma, options))
    record = replace(record, columns={**record.columns, "text": " + ".join(names)})
    origin = columns.find("file filename reference ref document source")
    if not origin:
        return record
    name = re.sub(r"#\d+", "", cell(origin))  # a number such as that of doc#1066 is no year
    return dated_by_name(record, name, origin)


def _maybe_marked(record: Record, options: ReadOptions, from_coca: bool) -> Record:
    """A row of running text, marked as a use if the option `word` is given or if it was copied from COCA."""
    text = record.fields.get("text")
    if not isinstance(text, str) or "target" in record.fields:
        return record
    copied = _COCA.match(text) if from_coca else None
    if copied:
        hit = _WORD.search(text, copied.end())
    elif options.word:
        hit = _first_use(text, [options.word], options.language)
    else:
        return record
    if hit is None:
        return replace(record, fault=f"The text does not hold {options.word!r}. Check the option `word`.")
    word = options.word or " ".join(_terms(hit[0], options.language))
    record.fields["target"] = {"word": word, "start": hit.start(), "end": hit.end()}
    return record


def _first_use(text: str, words: Sequence[str], language: str) -> re.Match[str] | None:
    wanted = {_terms(word, language) for word in words}
    return next((word for word in _WORD.finditer(text) if _terms(word[0], language) in wanted), None)


def _axolotl(record: Record, column: str, options: ReadOptions) -> Record:
    """A row of AXOLOTL as a use, at its first offsets or else where its word is. With neither, it is plain text."""
    meta = record.fields["meta"]
    word_field = next((name for name in ("word", "lemma") if name in meta), "word")
    word = str(meta.get(word_field) or options.word or "")
    if offsets := str(meta.pop(column, "")).strip():
        if not (span := re.fullmatch(r"(\d{1,9}):(\d{1,9})(?:;[\d:; ]*)?", offsets)):
            return replace(record, fault=f"{column} must look like 95:100.")
        start, end = int(span[1]), int(span[2])
    elif hit := _first_use(str(record.fields["text"] or ""), [word, str(meta.get("orth", word))], options.language):
        start, end = hit.span()
    else:
        return record
    meta.pop(word_field, None)
    record.fields["target"] = {"word": word, "start": start, "end": end}
    return record


def _dwug(record: Record) -> Record:
    """A row of DWUG as a marked use, with the tokens, lemmas and tags that it supplies."""
    meta = record.fields["meta"]
    span = re.fullmatch(r"(\d{1,9}):(\d{1,9})", str(meta.pop("indexes_target_token", "")).strip())
    if not span:
        return replace(record, fault="indexes_target_token must look like 95:100.")
    word_field = next((name for name in ("lemma", "target", "word") if name in meta), "lemma")
    record.fields["target"] = {"word": meta.pop(word_field, None), "start": int(span[1]), "end": int(span[2])}
    forms = str(meta.pop("context_tokenized", "")).split(" ")
    lemmas = str(meta.pop("context_lemmatized", "")).split(" ")
    tags = str(meta.pop("context_pos", "")).split(" ")
    return replace(record, tokens=aligned(str(record.fields["text"] or ""), forms, lemmas, tags))
