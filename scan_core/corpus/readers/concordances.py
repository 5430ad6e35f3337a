"""Rows that are ready-made uses of a word: concordance exports, and DWUG's `uses.csv`."""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from scan_core.corpus.readers.records import Columns, ReadOptions, Record, dated_by_name
from scan_core.corpus.readers.source import SourceFile
from scan_core.text.annotation import aligned
from scan_core.text.pipeline import Pipeline

RowReader = Callable[[int, Mapping[str, Any]], Record]
_ANTCONC_LINE = re.compile(r"\s*\d+\t[^\t]*(?:\t[^\t]*){1,2}\t[^\t]+\.\w{2,4}(?:\t[\t\d]*+)?\s*")
_MARKUP = re.compile(r"</?(?:s|p|g|doc|coll|text)\b[^<>]*>")
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_COCA = re.compile(r"\xa0\xa0\s*\S.*?\xa0(?=\w+\b(?! ))")  # its lines have no-break spaces around the hit


def is_antconc(source: SourceFile) -> bool:
    return source.is_mostly(_ANTCONC_LINE)


def is_from_coca(texts: Sequence[Any]) -> bool:
    """Whether most of a table's first texts are lines copied from COCA. One alone may only be indented."""
    filled = [str(text) for text in texts if text]
    return 2 * sum(bool(_COCA.match(text)) for text in filled) > len(filled)


def row_reader(columns: Columns, options: ReadOptions, from_coca: bool = False) -> tuple[str, RowReader] | None:
    """The kind of table that has this header, and how to read its rows. None if it has no text."""
    left, right = (
        columns.find("left leftcontext before contextbefore"),
        columns.find("right rightcontext after contextafter"),
    )
    if columns.find("indexestargettoken") and "text" in columns.mapping:
        return "dwug", lambda number, values: _dwug(columns.record(number, values))
    if left and right and "text" not in options.columns and not columns.find("text"):
        between = columns.names[columns.names.index(left) + 1 : columns.names.index(right)]
        hit = columns.find("kwic hit node keyword match queryitem searchterm key word form verb noun")
        if hit := hit or (between[0] if len(between) == 1 else None):
            return "concordance", lambda number, values: _kwic(columns, number, values, (left, hit, right), options)
    if "text" in columns.mapping:
        return "", lambda number, values: _maybe_marked(columns.record(number, values), options, from_coca)
    return None


def read_antconc(source: SourceFile) -> Iterator[Record]:
    """AntConc's results without a header: number, left, hit and right (as one cell or two), and file name."""
    count = 0
    for number, line in enumerate(source.lines(), 1):
        if _ANTCONC_LINE.fullmatch(line):
            count, (_, left, *rest, name) = count + 1, re.sub(r"\t[\t\d]*$", "", line.strip()).split("\t")
            word = source.options.word or ""
            found = re.match(rf"\s*{re.escape(word)}\w*", rest[0], re.I) if word else None
            end = len(rest[0]) if len(rest) == 2 else found.end() if found or (found := _WORD.search(rest[0])) else 0
            parts = left, rest[0][:end], rest[0][end:] + " " + "".join(rest[1:])
            record = Record(number, {**_use(*parts, source.options.word, source.options), "meta": {"file": name}})
            yield numbered(dated_by_name(record, name, "the file named in the row"), count)
        elif line.strip() and count:
            yield Record(number, fault="The line is not an AntConc result. It needs a number, context and a file name.")


def place_in_file(key: str) -> str | None:
    """The place of a line in its file, if `numbered` gave it this id."""
    found = re.fullmatch(r"(\d+)-[0-9a-f]{12}", key)
    return found[1] if found else None


def numbered(record: Record, place: int) -> Record:
    """Give a line an id of its own. In these formats, a line that repeats another is a further use."""
    if not record.fault and not record.fields.get("id"):
        content = repr([str(record.fields.get(name)) for name in ("text", "date")]).encode(errors="replace")
        record.fields["id"] = f"{place}-{hashlib.sha256(content).hexdigest()[:12]}"
    return record


def _use(left: str, hit: str, right: str, word: str | None, options: ReadOptions) -> dict[str, Any]:
    spaced = not re.match(r"[.,;:!?)’']", right)
    left, hit, right = (" ".join(_MARKUP.sub(" ", part).split()) for part in (left, hit, right))
    left, right = left + " " * bool(left), " " * (spaced and bool(right)) + right
    word = word or " ".join(_terms(hit, options.language)) or hit
    return {"text": left + hit + right, "target": {"word": word, "start": len(left), "end": len(left) + len(hit)}}


@lru_cache(maxsize=4096)
def _terms(words: str, language: str) -> tuple[str, ...]:
    pipeline = Pipeline(language=language)
    if words.isascii() and words.isalnum():  # it is one token, and tokenising would take most of the time
        return (pipeline.analyse(words)[0],)
    return tuple(pipeline.terms(words))


def _kwic(
    columns: Columns, number: int, values: Mapping[str, Any], names: tuple[str, str, str], options: ReadOptions
) -> Record:
    record = columns.record(number, {name: value for name, value in values.items() if name not in names})
    left, hit, right = (str(values.get(name) or "") for name in names)
    lemma = str(values.get(columns.find("lemma") or "") or "").strip().lower()
    record.fields.update(_use(left, hit, right, options.word or lemma, options))
    record = replace(record, columns={**record.columns, "text": " + ".join(names)})
    origin = columns.find("file filename reference ref document source")
    return dated_by_name(record, re.sub(r"#\d+", "", str(values.get(origin) or "")), origin) if origin else record


def _maybe_marked(record: Record, options: ReadOptions, from_coca: bool) -> Record:
    """A row of running text is a use if the option `word` is given, or if it was copied from COCA."""
    text = record.fields.get("text")
    if not isinstance(text, str) or "target" in record.fields:
        return record
    copied = _COCA.match(text) if from_coca else None
    if copied or options.word:
        wanted = _terms(options.word or "", options.language)
        words = _WORD.finditer(text, copied.end() if copied else 0)
        hit = next((word for word in words if copied or _terms(word[0], options.language) == wanted), None)
        if hit is None:
            return replace(record, fault=f"The text does not hold {options.word!r}. Check the option `word`.")
        word = options.word or " ".join(_terms(hit[0], options.language))
        record.fields["target"] = {"word": word, "start": hit.start(), "end": hit.end()}
    return record


def _dwug(record: Record) -> Record:
    meta = record.fields["meta"]
    span = re.fullmatch(r"(\d{1,9}):(\d{1,9})", str(meta.pop("indexes_target_token", "")).strip())
    if not span:
        return replace(record, fault="indexes_target_token must look like 95:100.")
    named = next((name for name in ("lemma", "target", "word") if name in meta), "lemma")
    record.fields["target"] = {"word": meta.pop(named, None), "start": int(span[1]), "end": int(span[2])}
    layers = [str(meta.pop(f"context_{name}", "")).split(" ") for name in ("tokenized", "lemmatized", "pos")]
    return replace(record, tokens=aligned(str(record.fields["text"] or ""), *layers))
