"""An entry in TEI Lex-0."""

import hashlib
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from lxml import etree
from lxml.builder import ElementMaker

from app.corpora.documents import quote
from app.corpora.schemas import Quotation
from app.entries.edited import EditedModel
from app.entries.exports import Selection
from app.entries.schemas.timelines import Use
from app.entries.uses import select
from scan_core.entries.decisions import rows_in
from scan_core.entries.review import absent_senses

_TEI = "http://www.tei-c.org/ns/1.0"
_ID, _LANG = (f"{{http://www.w3.org/XML/1998/namespace}}{name}" for name in ("id", "lang"))
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_MAKER = ElementMaker(namespace=_TEI, nsmap={None: _TEI})


def tei_entry(selection: Selection, quotations: int) -> bytes:
    """The chosen senses, nested. Each cites its first attestation, all its confirmed uses, and `quotations` others."""
    stored = selection.stored
    language, target, word = stored.corpus.pipeline.language, stored.target, stored.row.word
    headword = " ".join(target.forms[0]) if target.pos else word
    name = f"{language}.{_identifier(word)}"
    chosen = [stored.sense_ids[place] for place in selection.places]
    if selection.sense is None:
        chosen += absent_senses(stored.view, stored.outline)
    senses = list(dict.fromkeys(kin for sense in chosen for kin in stored.outline.family_line(sense)[::-1]))

    def sub_senses(parent: str | None, prefix: str) -> Iterator[Any]:
        children = (sense for sense in senses if stored.outline.parents.get(sense) == parent)
        for number, sense in enumerate(children, 1):
            citations = _citations(selection, sense, quotations) if sense in chosen else ()
            parts = *_description(selection, sense), *citations, *sub_senses(sense, f"{prefix}{number}.")
            yield _node("sense", {_ID: f"{name}.{sense}"}, *parts, n=f"{prefix}{number}")

    article = _node(
        "entry",
        {_ID: name, _LANG: language},
        _node("form", _node("orth", headword), type="lemma"),
        target.pos and _node("gramGrp", _node("gram", target.pos.lower(), type="pos", norm=target.pos)),
        *sub_senses(None, ""),
        type="mainEntry",
    )
    document = _node("TEI", _header(stored, headword), _node("text", _node("body", article)), type="lex-0")
    return etree.tostring(document, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _identifier(word: str) -> str:
    """A name that any XML tool takes. Where plain letters cannot spell the word, a hash keeps it apart from others."""
    if re.fullmatch("[A-Za-z0-9]+(_[A-Za-z0-9]+)*", word):
        return word
    letters = re.sub("[^A-Za-z0-9]+", "_", word).strip("_") or "entry"
    return f"{letters}-{hashlib.sha256(word.encode()).hexdigest()[:10]}"


def _header(stored: EditedModel, headword: str) -> Any:
    source = f"The corpus {stored.corpus.name}, model {stored.row.id}, edit version {stored.version}."
    terms = _node("availability", _node("p", "The quotations keep the terms of their sources."))
    language = stored.corpus.pipeline.language
    languages = (_node("language", ident=language, role=role) for role in ("objectLanguage", "workingLanguage"))
    file = _node(
        "fileDesc",
        _node("titleStmt", _node("title", f"The senses of {headword}")),
        _node("publicationStmt", _node("publisher", "Unpublished"), terms),
        _node("sourceDesc", _node("listBibl", _node("bibl", source), type="corpora")),
    )
    return _node("teiHeader", file, _node("profileDesc", _node("langUsage", *languages)))


def _description(selection: Selection, sense: str) -> Iterator[Any]:
    """A sense's label, definition and id in the inventory, and its shares with those of its sub-senses."""
    stored, model = selection.stored, selection.stored.model
    recorded = stored.record_of(sense)
    if stored.name(sense) or not (recorded and recorded.definition):  # or the label would only repeat the definition
        yield _node("gloss", stored.label(sense))
    if definition := stored.definition(sense):
        yield _node("def", definition)
    if recorded:
        yield _node("note", recorded.id, type="inventory")
    if sense not in (*stored.sense_ids, *stored.parent_ids):
        yield _node("note", "This model has no use of this sense.", type="share")
        return
    family = stored.family(sense)
    uses, total = model.counts[:, family].sum(), len(model.snippets)
    by_period = [
        f"{period.start} to {period.end}: {share:.1%}"
        for period, share, counts in zip(model.periods, model.phi[:, family].sum(axis=1), model.counts, strict=True)
        if counts.any() and (selection.years is None or selection.years.overlaps(period))
    ]
    yield _node("note", "; ".join([f"{uses / total:.1%}, or {uses} of {total} uses", *by_period]), type="share")


def _citations(selection: Selection, sense: str, quotations: int) -> list[Any]:
    """In order of date."""
    stored = selection.stored
    cited = _confirmed_elsewhere(selection, sense)
    if sense in stored.sense_ids:
        uses = select(stored, sense, selection.years, selection.order, selection.seed)
        is_confirmed, first = stored.confirmed[uses], stored.attestations[stored.sense(sense)].first
        chosen = np.concatenate([uses[is_confirmed | (uses == first)], uses[~is_confirmed][:quotations]])
        cited += selection.quote(np.unique(chosen))
    return [_citation(use) for use in sorted(cited, key=lambda use: use.year)]


def _confirmed_elsewhere(selection: Selection, sense: str) -> list[Quotation]:
    """The confirmed uses that the corpus still has, but that lie outside the model, as beyond its years."""
    stored, decisions, index = selection.stored, selection.stored.decisions, selection.stored.corpus.index
    places = {place for place, given in decisions.moves.items() if decisions.resolved(given) == sense}
    places -= {*decisions.excluded, *rows_in(stored.fitted.snippets, places)}
    living = sorted(place for place in places if index.alive[index.rows_of(np.array(place[0]))])
    quotations = quote(stored.corpus, living, selection.width, selection.sentences)
    for place, quotation in zip(living, quotations, strict=True):
        if place in decisions.years:
            quotation.year, quotation.date = decisions.years[place], str(decisions.years[place])
    years = selection.years
    return [quotation for quotation in quotations if years is None or years.start <= quotation.year <= years.end]


def _citation(use: Quotation) -> Any:
    page, url = _detail(use, "page", "pages"), _detail(use, "url", "sourceurl", "link")
    is_redated, is_isolated = (use.redated, use.isolated) if isinstance(use, Use) else (False, False)
    when = {"when": f"{use.year:0{4 + (use.year < 0)}}"} if use.year else None
    source = _node(
        "bibl",
        use.author and _node("author", use.author),
        use.title and _node("title", use.title),
        _node("date", str(use.year) if is_redated else use.date, when),
        page and _node("biblScope", page, unit="page"),
        _node("idno", use.document),
        url and _node("idno", url, type="URL"),
    )
    return _node(
        "cit",
        _node("quote", use.left, _node("hi", use.match), use.right),
        source,
        use.category and _node("note", use.category, type="category"),
        _node("note", "An isolated early use.") if is_isolated else None,
        type="example",
    )


def _detail(use: Quotation, *names: str) -> str | None:
    return next((str(value) for name, value in use.meta.items() if name.lower() in names), None)


def _node(tag: str, *children: Any, **attributes: str) -> Any:
    """An element, less the children that are None."""
    kept = (_NOT_XML.sub(" ", child) if isinstance(child, str) else child for child in children if child is not None)
    return _MAKER(tag, *kept, **{name: _NOT_XML.sub("", value) for name, value in attributes.items()})
