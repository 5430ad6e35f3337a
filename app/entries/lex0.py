"""An entry in TEI Lex-0."""

import hashlib
import re
from collections.abc import Iterator
from itertools import compress
from typing import Any

import numpy as np
from lxml import etree
from lxml.builder import ElementMaker

from app.api.xml import xml_text
from app.corpora.documents import quote
from app.corpora.schemas import Quotation
from app.entries.citation import scope_of
from app.entries.edited import EditedModel
from app.entries.exports import Selection
from app.entries.schemas.timelines import Use
from app.entries.uses import select
from scan_core.days import Dates, iso
from scan_core.entries.decisions import rows_in
from scan_core.entries.numbering import Section
from scan_core.senses.attestation import estimated
from scan_core.spans import Span

_TEI = "http://www.tei-c.org/ns/1.0"
_ID = "{http://www.w3.org/XML/1998/namespace}id"
_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_HOMONYM = "homonymicEntry"  # Lex-0's type for the part of an entry that has one part of speech
_USAGE_TYPES = {
    "temporal": "archaic dated historical obsolete",
    "socioCultural": "colloquial formal informal slang vulgar",
    "attitude": "derogatory euphemistic humorous ironic offensive",
    "frequency": "rare",
    "meaningType": "figurative",
    "textType": "literary poetic technical",
    "geographic": "australian british dialect regional scottish us",
    "domain": "biology botany chemistry computing finance law mathematics medicine military music nautical physics "
    "politics religion sport zoology",
}
_MAKER = ElementMaker(namespace=_TEI, nsmap={None: _TEI})


def tei_entry(selection: Selection, quotations: int) -> bytes:
    """A TEI document with the selected senses, nested. Several parts of speech get an inner entry each.

    Each cites its first attestation, all its confirmed uses, and `quotations` others.
    """
    stored = selection.stored
    language = stored.corpus.pipeline.language
    target = stored.target
    headword = " ".join(target.forms[0]) if target.pos else stored.row.word
    entry_id = f"{language}.{_identifier(stored.row.word)}"
    parts = [(section.pos, list(_senses(selection, section, entry_id, quotations))) for section in stored.sections]
    parts = [(pos, senses) for pos, senses in parts if senses]
    article = _node(
        "entry",
        {_ID: entry_id, _LANG: language},
        _node("form", _node("orth", headword), type="lemma"),
        _grammar(parts[0][0] or target.pos) if len(parts) == 1 else None,
        _node("note", stored.row.id, type="model"),
        *(_node("note", note, type=name) for name, note in selection.notes.items()),
        type="mainEntry",
    )
    for position, (pos, senses) in enumerate(parts, 1):
        names = {_ID: f"{entry_id}.part{position}", _LANG: language}
        article.extend(senses if len(parts) == 1 else [_node("entry", names, _grammar(pos), *senses, type=_HOMONYM)])
    document = _node("TEI", _header(stored, headword), _node("text", _node("body", article)), type="lex-0")
    return etree.tostring(document, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _senses(selection: Selection, section: Section, entry_id: str, quotations: int) -> Iterator[Any]:
    """A section's top senses, each with its sub-senses inside it. The parents of a selected one have no citations."""
    stored = selection.stored
    listed = [sense for sense in selection.senses if sense in section.numbers]
    chosen = selection.sense and stored.outline.resolved(selection.sense)

    def sub_senses(parent: str | None, inherited_pos: str | None) -> Iterator[Any]:
        for sense in (sense for sense in listed if stored.outline.parents.get(sense) == parent):
            parts = list(_description(selection, sense, inherited_pos))
            if not chosen or chosen in stored.outline.family_line(sense):
                parts += _citations(selection, sense, quotations)
            parts += sub_senses(sense, stored.pos(sense) or inherited_pos)
            yield _node("sense", {_ID: f"{entry_id}.{sense}"}, *parts, n=section.numbers[sense])

    return sub_senses(None, section.pos or stored.target.pos)


def _identifier(word: str) -> str:
    """A name that any XML tool takes. Where plain letters cannot spell the word, a hash keeps it apart from others."""
    if re.fullmatch("[A-Za-z0-9]+(_[A-Za-z0-9]+)*", word):
        return word
    letters = re.sub("[^A-Za-z0-9]+", "_", word).strip("_") or "entry"
    return f"{letters}-{hashlib.sha256(word.encode()).hexdigest()[:10]}"


def _header(stored: EditedModel, headword: str) -> Any:
    """The `teiHeader`, which names the corpus, the model and the version of the edits."""
    source = f"The corpus {stored.corpus.name}, model {stored.row.id}, edit version {stored.version}."
    source = " ".join(filter(None, [source, scope_of(stored)]))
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


def _description(selection: Selection, sense: str, inherited_pos: str | None) -> Iterator[Any]:
    """The elements for a sense's wording, part of speech, labels, definition, id in the inventory, and shares."""
    stored = selection.stored
    recorded = stored.record_of(sense)
    kind = stored.outline.kind(sense)
    if wording := stored.wording(sense):
        yield _node("form", _node("orth", wording), type=kind)
    if (pos := stored.pos(sense)) not in (None, inherited_pos):
        yield _grammar(pos)
    if usage_label := stored.decisions.usage_labels.get(sense):
        yield _node("usg", usage_label, type=_usage_type(usage_label))
    if stored.name(sense) or not (recorded and recorded.definition):  # or the label would only repeat the definition
        yield _node("gloss", stored.label(sense))
    if definition := stored.definition(sense):
        yield _node("def", definition)
    elif suggestion := stored.suggestion(sense):
        yield _node("note", suggestion.definition, type="suggestion", n=suggestion.source)
    if kind != "meaning":
        yield _node("note", kind, type="kind")
    if recorded:
        yield _node("note", recorded.id, type="inventory")
    yield _node("note", _shares(selection, sense), type="share")


def _usage_type(label: str) -> str:
    """Lex-0's type of a usage label, if it is one of the customary English ones. Otherwise it is a `hint`."""
    return next((name for name, labels in _USAGE_TYPES.items() if label.lower() in labels.split()), "hint")


def _grammar(pos: str | None) -> Any:
    return pos and _node("gramGrp", _node("gram", pos.lower(), type="pos", norm=pos))


def _shares(selection: Selection, sense: str) -> str:
    """The share of a sense with its sub-senses, in words: over all, and in each selected period.

    The periods in which it would be only an estimate are left out.
    """
    stored = selection.stored
    if not stored.shows(sense):
        return "This model has no use of this sense."
    model = stored.model
    family = stored.family(sense)
    uses = model.counts[:, family].sum()
    total = len(model.snippets)
    phrases = [f"{uses / total:.1%}, or {uses} of {total} uses"]
    shares = model.phi[:, family].sum(axis=1)
    attested = [stored.attestations[place] for place in family]
    is_estimated = estimated(model, attested, model.counts[:, family].sum(axis=1), model.counts.sum(axis=1))
    for period, share in compress(zip(model.periods, shares, strict=True), ~is_estimated):
        if selection.years is None or selection.years.overlaps(period):
            phrases.append(f"{period.label.replace('..', ' to ')}: {share:.1%}")
    return "; ".join(phrases)


def _citations(selection: Selection, sense: str, quotations: int) -> list[Any]:
    """The `cit` elements of a sense, in order of date."""
    stored = selection.stored
    cited = _confirmed_elsewhere(selection, sense)
    if sense in stored.sense_ids:
        uses = select(stored, sense, selection.years, selection.order, selection.seed)
        is_confirmed = stored.confirmed[uses]
        first_attestation = stored.attestations[stored.sense(sense)].first
        always_cited = uses[is_confirmed | (uses == first_attestation)]
        others = uses[~is_confirmed][:quotations]
        rows = np.union1d(always_cited, others)
        for row, use in zip(rows, selection.quote(rows), strict=True):
            use.date = use.redated_to or use.date
            cited.append((use, stored.model.date_of(row)))
    return [_citation(use, date) for use, date in sorted(cited, key=lambda pair: pair[1].first_day)]


def _confirmed_elsewhere(selection: Selection, sense: str) -> list[tuple[Quotation, Span]]:
    """The confirmed uses that the corpus still has, but that lie outside the model, as beyond its years, with dates."""
    stored = selection.stored
    decisions = stored.decisions
    index = stored.corpus.index
    places = {place for place, destination in decisions.moves.items() if decisions.resolved(destination) == sense}
    places -= {*decisions.excluded, *rows_in(stored.fitted.snippets, places)}
    living = [
        (number, start, end) for number, start, end in sorted(places) if index.alive[index.rows_of(np.array(number))]
    ]
    quotations = quote(stored.corpus, living, selection.width, selection.sentences)
    cited = []
    for place, quotation in zip(living, quotations, strict=True):
        dates = index.dates[index.rows_of(np.array(place[:1]))]
        if redated := decisions.dates.get(place):
            dates = Dates.between([redated.first_day], [redated.last_day])
            quotation.date = redated.label
        if selection.years is None or selection.years.holds(dates).all():
            cited.append((quotation, Span.around(dates)))
    return cited


def _citation(use: Quotation, date: Span) -> Any:
    """The `cit` element of a quotation, with its source."""
    page = _meta_value(use, "page", "pages")
    url = _meta_value(use, "url", "sourceurl", "link")
    is_isolated = isinstance(use, Use) and use.isolated
    suspect_date = use.suspect_date if isinstance(use, Use) else None
    is_unread = isinstance(use, Use) and not use.read
    source = _node(
        "bibl",
        use.author and _node("author", use.author),
        use.title and _node("title", use.title),
        _node("date", use.date, _when(date)),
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
        suspect_date and _node("note", f"Perhaps misdated: its document reads like {suspect_date}."),
        _node("note", "Not read by the encoder: its sense is inferred.") if is_unread else None,
        type="example",
    )


def _when(date: Span) -> dict[str, str] | None:
    """The attributes of a date. XML can name a year, a month or a day, but no week, no quarter and no year 0."""
    if not date.start or not date.end:
        return None
    start, end = date.ends
    if start != end:
        return {"notBefore": iso(date.first_day), "notAfter": iso(date.last_day)}
    return {"when": start if isinstance(start, str) else iso(date.first_day).removesuffix("-01-01")}


def _meta_value(use: Quotation, *names: str) -> str | None:
    """The first value in a quotation's `meta` whose field has one of some names, in any case."""
    return next((str(value) for name, value in use.meta.items() if name.lower() in names), None)


def _node(tag: str, *children: Any, **attributes: str) -> Any:
    """An element, less the children that are None and the characters that XML cannot hold."""
    kept = (xml_text(child) if isinstance(child, str) else child for child in children if child is not None)
    return _MAKER(tag, *kept, **{name: xml_text(value) for name, value in attributes.items()})
