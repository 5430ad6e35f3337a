"""A token a line, with its lemma and tag: CoNLL-U, and the vertical files of CWB and Sketch Engine."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import conllu
from conllu.exceptions import ParseException
from conllu.parser import parse_sentences, parse_token_and_metadata

from scan_core.corpus.documents import MAX_TEXT_LENGTH
from scan_core.corpus.readers.records import Columns, Record, date_rank
from scan_core.corpus.readers.source import Source
from scan_core.errors import InputError
from scan_core.text.annotation import UNIVERSAL, joined

TAG = re.compile(r"""<(/?)([A-Za-z_][\w.:-]*)((?:\s[^\n]*)?/?)>""")
_ATTRIBUTE = re.compile(r"""(?<![\w.:-])([\w.:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")
_DOCUMENTS = ("text", "doc", "document", "article")
_PARAGRAPHS = ("p", "head", "div", "sp", "u", "item")
_CLOSING = re.compile(r"[.,;:!?%)\]”…]+|n['’]t|['’](s|re|ve|ll|d|m)")
_MAX_TOKENS = MAX_TEXT_LENGTH // 5


@dataclass
class _Document:
    number: int  # of its first line or sentence
    attributes: dict[str, Any]
    words: list[tuple[str, Sequence[str]]] = field(default_factory=list)  # the space before each, and its columns

    def add(self, space: str, cells: Sequence[str]) -> None:
        if len(self.words) >= _MAX_TOKENS:
            raise InputError(f"A document has over {_MAX_TOKENS:,} tokens. Mark where each text begins.")
        self.words.append((space, cells))

    def record(self, source: Source, lemma: int | None, tag: int | None) -> Record:
        def cell(cells: Sequence[str], at: int | None) -> str:
            return cells[at] if at is not None and at < len(cells) else ""

        text, tokens = joined((space, cells[0], cell(cells, lemma), cell(cells, tag)) for space, cells in self.words)
        values = self.attributes | {"text": text}
        return Columns(values, source.options).record(self.number, values, tokens)


def read_conllu(source: Source) -> Iterator[Record]:
    """Each `newdoc` is a document, and so is each run of sentences that have a date of their own."""
    document, space, after = _Document(1, {}), "", ""
    for number, sentence in enumerate(_sentences(source), 1):
        comments = {re.sub(r"^(meta::|newdoc[ _]|doc_)", "", key): value for key, value in sentence.metadata.items()}
        dates = {key: value for key, value in comments.items() if date_rank(key) is not None}
        opens = any(key.startswith("newdoc") for key in sentence.metadata)
        if opens or not document.words or not dates.items() <= document.attributes.items():
            if document.words:
                yield document.record(source, 1, 2)
            own = {k: v for k, v in comments.items() if v and not re.match(r"text|sent_id|new|global|s_|speaker$", k)}
            document = _Document(number, own)
        space, joined_until = "\n\n" if any(key.startswith("newpar") for key in sentence.metadata) else space, 0
        for token in sentence:
            spaced = (token.get("misc") or {}).get("SpaceAfter") != "No"
            if isinstance(token["id"], int):
                tag = token.get("upos") if token.get("upos") not in (None, "_") else token.get("xpos")
                document.add(space, (token.get("form") or "_", token.get("lemma") or "", tag or ""))
                space = "" if token["id"] < joined_until else after if token["id"] == joined_until else " " * spaced
            elif token["id"] and token["id"][1] == "-":
                # *cannot* is written as one word. The parts of *du* are not in its spelling, so they are set apart.
                parts = [
                    own["form"]
                    for own in sentence
                    if type(own["id"]) is int and token["id"][0] <= own["id"] <= token["id"][2]
                ]
                joined_until, after = token["id"][2] * ("".join(parts) == token["form"]), " " * spaced
    if document.words:
        yield document.record(source, 1, 2)


def _sentences(source: Source) -> Iterator[conllu.TokenList]:
    try:
        lines: Any = (line.rstrip("\r\n") + "\n" for line in source.lines())
        yield from map(parse_token_and_metadata, parse_sentences(lines))
    except ParseException as error:
        raise InputError(f"{source.title} is not valid CoNLL-U: {error}") from error


def read_vertical(source: Source) -> Iterator[Record]:
    """A document is a `<text>`, `<doc>` or `<article>`, or any element that has a date."""
    document, element, space = _Document(1, {}), "", " "
    for number, line in enumerate(source.lines(), 1):
        line = line.strip()
        if tag := TAG.fullmatch(line):
            closing, name, attributes = tag[1], tag[2].lower(), _attributes(tag[3])
            opens = not closing and (name in _DOCUMENTS or any(date_rank(key) is not None for key in attributes))
            if name == element or (opens and (not element or (name in _DOCUMENTS and not document.words))):
                if document.words:
                    yield _vertical_record(document, source)
                inherited = (
                    document.attributes if element in _DOCUMENTS and not document.words and name != element else {}
                )
                document, element = _Document(number, inherited | attributes), "" if closing else name
            space = "" if name == "g" else "\n\n" if name in _PARAGRAPHS else space
        elif line and not re.match(r"<[?!]|#(?:vertical|\s.*=)", line):
            cells = [html.unescape(cell) if ";" in cell else cell for cell in line.split("\t")]
            document.add("" if space == " " and _CLOSING.fullmatch(cells[0]) else space, cells)
            space = "" if cells[0] in ("(", "[", "“") else " "
    if document.words:
        yield _vertical_record(document, source)


def _attributes(written: str) -> dict[str, Any]:
    return {name: html.unescape("".join(values)) for name, *values in _ATTRIBUTE.findall(written)}


def _vertical_record(document: _Document, source: Source) -> Record:
    """The lemma is the first column that looks like the words, and the tag a universal one, or else the first left."""
    rows = [cells for _, cells in document.words[:500] if cells[0].isalpha()]
    columns = range(1, min(max(map(len, rows), default=1), 6))
    likeness = {at: sum(len(r) > at and r[at][:2].lower() == r[0][:2].lower() for r in rows) for at in columns}
    lemma = next((at for at in columns if likeness[at] > len(rows) / 2), None)
    if lemma and all(re.search(r".-[a-z]$", cells[lemma]) for cells in rows if len(cells) > lemma):  # as in bank-n
        document.words = [(s, [c[:-2] if at == lemma else c for at, c in enumerate(own)]) for s, own in document.words]
    universal = [at for at in columns if all(len(cells) > at and cells[at] in UNIVERSAL for cells in rows)]
    return document.record(source, lemma, next((at for at in (*universal, *columns) if at != lemma), None))
