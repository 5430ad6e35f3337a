"""Alerts as an Atom feed."""

import datetime
from collections.abc import Sequence
from html import escape
from typing import Any
from urllib.parse import quote

from lxml import etree
from lxml.builder import ElementMaker

from app.api.xml import xml_text
from app.watching.schemas import Alert

_ATOM = "http://www.w3.org/2005/Atom"
_MAKER = ElementMaker(namespace=_ATOM, nsmap={None: _ATOM})


def atom_feed(corpus: str, created_at: datetime.datetime, alerts: Sequence[Alert], site: str, address: str) -> bytes:
    """The feed at an `address`. `site` is that of the workbench, which its entries open."""
    page = f"{site}#/corpora/{quote(corpus)}/alerts"
    feed = _MAKER.feed(
        _MAKER.id(page),
        _MAKER.title(f"What is new in {corpus}"),
        _MAKER.updated(max([created_at, *(alert.raised_at for alert in alerts)]).isoformat()),
        _MAKER.author(_MAKER.name("sensescan")),
        _MAKER.link(rel="self", href=xml_text(address)),
        _MAKER.link(rel="alternate", href=page),
        *(_entry(alert, page) for alert in alerts),
    )
    return etree.tostring(feed, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _entry(alert: Alert, page: str) -> Any:
    """An entry keeps its id and its time as its alert grows, so a reader shows it once."""
    quotations = (
        f"<li>{escape(use.date)}: {escape(use.left)}<b>{escape(use.match)}</b>{escape(use.right)}</li>"
        for use in alert.quotations
    )
    return _MAKER.entry(
        _MAKER.id(f"urn:sensescan:alert:{alert.id}"),
        _MAKER.title(xml_text(alert.summary)),
        _MAKER.updated(alert.raised_at.isoformat()),
        _MAKER.category(term=alert.kind),
        _MAKER.link(rel="alternate", href=f"{page}/{alert.id}"),
        _MAKER.content(xml_text(f"<ul>{''.join(quotations)}</ul>"), type="html"),
    )
