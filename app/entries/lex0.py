"""An entry in TEI Lex-0."""

import re
from typing import Any

from lxml import etree
from lxml.builder import ElementMaker

from app.entries.schemas import Entry, EntrySense
from app.senses.schemas import Use
from app.senses.store import StoredModel

_TEI = "http://www.tei-c.org/ns/1.0"
_ID, _LANG = (f"{{http://www.w3.org/XML/1998/namespace}}{name}" for name in ("id", "lang"))
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_MAKER = ElementMaker(namespace=_TEI, nsmap={None: _TEI})


def tei_entry(stored: StoredModel, entry: Entry) -> bytes:
    language, target = stored.corpus.pipeline.language, stored.target
    name = f"{language}.{re.sub('[^A-Za-z0-9]+', '_', entry.word).strip('_') or 'entry'}"
    headword = " ".join(target.forms[0]) if target.pos else entry.word
    header = _node(
        "teiHeader",
        _node(
            "fileDesc",
            _node("titleStmt", _node("title", f"The senses of {headword}")),
            _node(
                "publicationStmt",
                _node("publisher", "Unpublished"),
                _node("availability", _node("p", "The quotations keep the terms of their sources.")),
            ),
            _node(
                "sourceDesc",
                _node(
                    "listBibl", _node("bibl", f"The corpus {stored.corpus.name}, model {entry.model}."), type="corpora"
                ),
            ),
        ),
        _node(
            "profileDesc",
            _node(
                "langUsage",
                *(_node("language", ident=language, role=role) for role in ("objectLanguage", "workingLanguage")),
            ),
        ),
    )
    article = _node(
        "entry",
        {_ID: name, _LANG: language},
        _node("form", _node("orth", headword), type="lemma"),
        target.pos and _node("gramGrp", _node("gram", target.pos.lower(), type="pos", norm=target.pos)),
        *(_sense(f"{name}.{sense.id}", number, sense) for number, sense in enumerate(entry.senses, 1)),
        type="mainEntry",
    )
    document = _node("TEI", header, _node("text", _node("body", article)), type="lex-0")
    return etree.tostring(document, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _sense(name: str, number: int, sense: EntrySense) -> Any:
    first = sense.first_attestation
    uses = sense.quotations if first is None or first in sense.quotations else [first, *sense.quotations]
    parts = _node("gloss", sense.label), sense.definition and _node("def", sense.definition)
    return _node("sense", {_ID: name}, *parts, *map(_citation, uses), n=str(number))


def _citation(use: Use) -> Any:
    page, url = _detail(use, "page", "pages"), _detail(use, "url", "sourceurl", "link")
    source = _node(
        "bibl",
        use.author and _node("author", use.author),
        use.title and _node("title", use.title),
        _node(
            "date",
            str(use.year) if use.redated else use.date,
            {"when": f"{use.year:0{4 + (use.year < 0)}}"} if use.year else None,
        ),
        page and _node("biblScope", page, unit="page"),
        _node("idno", use.document),
        url and _node("idno", url, type="URL"),
    )
    note = _node("note", "An isolated early use.") if use.isolated else None
    return _node("cit", _node("quote", use.left, _node("hi", use.match), use.right), source, note, type="example")


def _detail(use: Use, *names: str) -> str | None:
    return next((str(value) for name, value in use.meta.items() if name.lower() in names), None)


def _node(tag: str, *children: Any, **attributes: str) -> Any:
    """An element, less the children that are None."""
    kept = (_NOT_XML.sub(" ", child) if isinstance(child, str) else child for child in children if child is not None)
    return _MAKER(tag, *kept, **{name: _NOT_XML.sub("", value) for name, value in attributes.items()})
