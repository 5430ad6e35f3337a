"""The documents whose text disagrees with their stated date. A correction makes a new revision, which is not listed."""

from itertools import compress
from typing import Any

import numpy as np
import sqlalchemy as sa

from app.api.schemas import Page, PageRequest
from app.corpora.corpus import Corpus
from app.corpora.documents import document_infos
from app.dating.schemas import Misdated, TextDate
from app.dating.tables import daters
from scan_core.dating.accuracy import HeldOut
from scan_core.dating.misdating import SUSPECT

_ROW_BYTES = 1000  # in the cache


def stored_rows(held_out: HeldOut) -> list[dict[str, Any]]:
    """What a dater's report keeps of each such document, which it names by revision."""
    return [
        {"number": found.document, "by_text": held_out.dates_by_text(found), "disagreement": found.size}
        for found in held_out.misdated
    ]


def list_misdated(corpus: Corpus, paging: PageRequest) -> Page[Misdated]:
    rows = _rows(corpus)
    are_living = np.isin([row["number"] for row in rows], corpus.index.numbers[corpus.index.alive])
    page = paging.cut(list(compress(rows, are_living)))
    documents = document_infos(corpus, [row["number"] for row in page.items])
    items = [
        Misdated(
            document=documents[row["number"]],
            by_text=TextDate(**row["by_text"]),
            disagreement=row["disagreement"],
            suspect=row["disagreement"] >= SUSPECT,
        )
        for row in page.items
    ]
    return paging.page(items, page.total)


def suspect_dates(corpus: Corpus) -> dict[int, str]:
    """For each revision that is probably misdated, the date that its text suggests."""
    return {row["number"]: row["by_text"]["date"] for row in _rows(corpus) if row["disagreement"] >= SUSPECT}


def _rows(corpus: Corpus) -> list[dict[str, Any]]:
    dater = corpus.db.first(sa.select(daters.c.id).filter_by(corpus_id=corpus.id))
    if dater is None:
        return []

    def load() -> list[dict[str, Any]]:
        row = corpus.db.first(sa.select(daters.c.report).filter_by(id=dater.id))
        return row.report.get("misdated", []) if row else []

    return corpus.runtime.cache.get(("misdated", dater.id), load, lambda rows: _ROW_BYTES * (1 + len(rows)))
