"""A word's uses and timeline as tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
import orjson

from app.api.errors import InvalidError
from app.api.spreadsheets import table_content
from app.api.work import stop_if_abandoned
from app.corpora.documents import brief_meta, revisions
from app.corpora.lines import Near
from app.corpora.tables import documents
from app.entries.edited import EditedModel
from app.entries.schemas.timelines import Use
from app.entries.timelines import timeline
from app.entries.uses import Order, inside, quoted, select
from scan_core.arrays import Ints
from scan_core.periods import Span

MAX_EXPORTED = 200_000
Table = tuple[list[str], Iterator[list[Any]]]
_SOURCE = "document", "year", "date", "author", "title", "genre"
_USE = "left", "match", "right", "start", "end", "confirmed", "isolated"
_ABOUT_SENSE = "definition", "parent", "inventory_id", "model", "version"
_PERIOD = "start", "end", "tokens", "period_uses", "uses", "share", "lower", "upper"
_DWUG = "lemma pos date grouping identifier description context indexes_target_token indexes_target_sentence cluster"
_META_COLUMNS = 50  # any further fields go into one more column, as JSON
_QUOTED_AT_ONCE = 2000


@dataclass(frozen=True)
class Selection:
    """The filters of an export."""

    stored: EditedModel
    sense: str | None
    years: Span | None
    order: Order
    seed: int
    sentences: bool
    width: int
    near: Near | None = None

    @property
    def places(self) -> list[int]:
        """Those of the chosen senses in the timeline. A sense comes with its sub-senses."""
        return list(range(self.stored.model.senses)) if self.sense is None else self.stored.family(self.sense)

    def uses(self) -> Ints:
        """The chosen uses, as `uses` lists them."""
        among = inside(self.stored, self.stored.corpus, self.near)
        chosen = select(self.stored, self.sense, self.years, self.order, self.seed, among)
        if len(chosen) > MAX_EXPORTED:
            raise InvalidError(
                f"That is {len(chosen):,} uses, and the limit is {MAX_EXPORTED:,}. Choose a sense or years."
            )
        return chosen

    def quote(self, chosen: Ints) -> Iterator[Use]:
        for part in np.array_split(chosen, 1 + len(chosen) // _QUOTED_AT_ONCE):
            stop_if_abandoned()
            yield from quoted(self.stored, part, self.width, self.sentences)


def table_file(selection: Selection, table: str, format: str) -> bytes | Iterator[bytes]:
    """A workbook, or the pieces of a CSV file. Whatever is refused is refused before the first piece."""
    header, rows = _uses_table(selection) if table == "uses" else _timeline_table(selection)
    return table_content(format, header, rows)


def _uses_table(selection: Selection) -> Table:
    """A row a use. `share` is that of its sense in its period."""
    stored, chosen = selection.stored, selection.uses()
    model = stored.model
    sources = revisions(stored.corpus, np.unique(model.snippets.documents[chosen]), [documents.c.meta])
    fields = sorted({name for source in sources for name in brief_meta(source.meta)})
    fields, further = fields[:_META_COLUMNS], set(fields[_META_COLUMNS:])
    about = {sense: _about(stored, sense) for sense in stored.sense_ids}

    def row(use: Use, number: int) -> list[Any]:
        sense = model.likeliest[number]
        head = [stored.row.word, use.sense, stored.labels[sense], use.probabilities[use.sense]]
        meta = [use.meta.get(name) for name in fields]
        if further:
            meta.append({name: value for name, value in use.meta.items() if name in further})
        share = round(float(model.phi[model.use_periods[number], sense]), 6)
        quotation = (getattr(use, name) for name in (*_SOURCE, *_USE))
        return [*head, *quotation, *map(_cell, meta), use.category, share, *about[use.sense]]

    header = ["word", "sense", "label", "probability", *_SOURCE, *_USE]
    header += [f"meta.{name}" if name in header else name for name in fields] + (["meta"] if further else [])
    header += [f"entry.{name}" if name in header else name for name in ("category", "share", *_ABOUT_SENSE)]
    return header, map(row, selection.quote(chosen), chosen.tolist())


def _timeline_table(selection: Selection) -> Table:
    """A row for each sense and period."""
    stored, years = selection.stored, selection.years
    whole = timeline(stored, 1, "distinctiveness")

    def rows() -> Iterator[list[Any]]:
        for sense in (whole.senses[place] for place in selection.places):
            for at, period in enumerate(whole.periods):
                if years is None or years.overlaps(Span(period.start, period.end)):
                    totals = period.start, period.end, period.tokens, period.uses
                    numbers = sense.uses[at], sense.share[at], sense.lower[at], sense.upper[at]
                    yield [whole.word, sense.id, sense.label, *totals, *numbers, *_about(stored, sense.id)]

    return ["word", "sense", "label", *_PERIOD, *_ABOUT_SENSE], rows()


def _about(stored: EditedModel, sense: str) -> list[Any]:
    """The cells of `_ABOUT_SENSE`."""
    parent = stored.outline.parents.get(sense)
    return [stored.definition(sense), parent, stored.inventory_id(sense), stored.row.id, stored.version]


def dwug_file(selection: Selection) -> Iterator[bytes]:
    """Tab-separated with no quoting, as DWUG's tools read it. `grouping` is the period; `description` the source."""
    lines = _dwug_lines(selection, selection.uses())
    return iter(lambda: "".join(f"{line}\n" for line in islice(lines, _QUOTED_AT_ONCE)).encode(), b"")


def _dwug_lines(selection: Selection, chosen: Ints) -> Iterator[str]:
    stored = selection.stored
    yield _DWUG.replace(" ", "\t")
    for use, period in zip(selection.quote(chosen), stored.model.use_periods[chosen].tolist(), strict=True):
        text = _inert(use.left + use.match + use.right)
        start = len(text) - len(use.match + use.right)
        source = {name: getattr(use, name) for name in (*_SOURCE, "category") if getattr(use, name)}
        state = {"model": stored.row.id, "version": stored.version, "definition": stored.definition(use.sense)}
        description = _cell(source | {name: value for name, value in state.items() if value is not None} | use.meta)
        identity = (
            _inert(stored.row.word),
            stored.target.pos or "",
            use.year,
            period + 1,
            _inert(f"{use.document}-{use.start}"),
        )
        cells = *identity, description, text, f"{start}:{start + len(use.match)}", f"0:{len(text)}", use.sense
        yield "\t".join(re.sub(r"[^\S ]|\x00", " ", str(cell)) for cell in cells)


def _inert(text: str) -> str:
    """The text with a space before it, if a spreadsheet would take it for a formula."""
    return f" {text}" if text.startswith(("=", "+", "-", "@")) else text


def _cell(value: Any) -> Any:
    return orjson.dumps(value).decode() if isinstance(value, dict | list) else value
