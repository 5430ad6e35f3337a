"""A word's uses, timeline and senses as tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import orjson

from app.api.errors import InvalidError
from app.api.spreadsheets import FORMULA_STARTS, table_content
from app.api.work import stop_if_abandoned
from app.corpora.documents import brief_meta, revisions
from app.corpora.lines import Near
from app.corpora.tables import documents
from app.entries.citation import scope_of
from app.entries.edited import EditedModel
from app.entries.entry import entry
from app.entries.schemas.timelines import Use
from app.entries.timelines import DECIMALS, timeline
from app.entries.undoing import needs_training
from app.entries.uses import Order, inside, quotations_of, select
from app.state.cache import kept_property
from scan_core.arrays import Ints
from scan_core.senses.contexts.window import caveat_of
from scan_core.spans import Span

MAX_EXPORTED = 200_000  # uses
_SOURCE_COLUMNS = "document", "year", "date", "author", "title", "genre"
_USE_COLUMNS = "left", "match", "right", "start", "end", "confirmed", "isolated"
_SENSE_COLUMNS = "definition", "parent", "inventory_id", "model", "version"
_TREE_COLUMNS = "number", "kind", "usage_label", "parent_number", "parent_label", "parent_definition"
_COUNT_COLUMNS = "uses", "total_uses", "first_date", "quotation", "suggestion", "suggestion_source"
_PERIOD_COLUMNS = "start", "end", "tokens", "period_uses", "uses", "share", "lower", "upper", "estimated"
_SPAN_COLUMNS = "period", "from", "to", "partial"
_DWUG_COLUMNS = (
    "lemma",
    "pos",
    "date",
    "grouping",
    "identifier",
    "description",
    "context",
    "indexes_target_token",
    "indexes_target_sentence",
    "cluster",
)
_BREAKS_A_DWUG_LINE = re.compile(r"[^\S ]|\x00")  # any white space but a blank, and NUL
_MOST_META_COLUMNS = 50  # any further fields go into one more column, as JSON
_QUOTED_AT_ONCE = 2000


class _Table(NamedTuple):
    header: list[str]
    rows: Iterator[list[Any]]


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
    pos: str | None = None
    sub_senses: bool = False

    @property
    def places(self) -> list[int]:
        """The places in the timeline of the selected senses. A sense comes with its sub-senses."""
        if self.sense is None:
            return list(range(self.stored.model.senses))
        return self.stored.family(self.sense)

    @property
    def senses(self) -> list[str]:
        """The selected senses, with those that they stand under, as the entry orders them."""
        stored = self.stored
        if self.sense is None:
            return list(stored.numbers)
        kin = {sense for place in self.places for sense in stored.outline.family_line(stored.sense_ids[place])}
        return [sense for sense in stored.numbers if sense in kin]

    @kept_property
    def notes(self) -> dict[str, str]:
        """What a file must say of itself: its `caveat` and its `subcorpus`, if it has them."""
        need = needs_training(self.stored)
        caveat = " ".join(filter(None, [caveat_of(self.stored.row.context), need.detail if need else None]))
        notes = {"caveat": caveat, "subcorpus": scope_of(self.stored)}
        return {name: note for name, note in notes.items() if note}

    def uses(self) -> Ints:
        """The rows in the model of the selected uses, in the order in which the route `uses` lists them."""
        among = inside(self.stored, self.stored.corpus, self.near, self.pos)
        rows = select(self.stored, self.sense, self.years, self.order, self.seed, among, self.sub_senses)
        if len(rows) > MAX_EXPORTED:
            raise InvalidError(
                f"That is {len(rows):,} uses, and the limit is {MAX_EXPORTED:,}. Choose a sense or years."
            )
        return rows

    def quote(self, rows: Ints) -> Iterator[Use]:
        """The quotations of some uses, which are made a few thousand at a time."""
        for part in np.array_split(rows, 1 + len(rows) // _QUOTED_AT_ONCE):
            stop_if_abandoned()
            yield from quotations_of(self.stored, part, self.width, self.sentences)


def table_file(selection: Selection, table: str, format: str) -> bytes | Iterator[bytes]:
    """A workbook, or the pieces of a CSV file. Whatever is refused is refused before the first piece."""
    header, rows = {"uses": _uses_table, "timeline": _timeline_table, "senses": _senses_table}[table](selection)
    notes = selection.notes
    header += [f"entry.{name}" if name in header else name for name in notes]
    return table_content(format, header, ([*row, *notes.values()] for row in rows))


def _senses_table(selection: Selection) -> _Table:
    """The entry's tree, with a row for each sense. A parent's `total_uses` take in its sub-senses."""
    stored = selection.stored
    word_entry = entry(stored, 0)
    cited = {sense.id: sense for sense in word_entry.senses}
    totals = {sense.id: sense.uses for sense in word_entry.parents}

    def cells(sense: str) -> list[Any]:
        own = cited.get(sense)
        first = own.first_attestation if own else None
        suggestion = own.suggestion if own else None
        head = stored.row.word, sense, stored.label(sense), stored.pos(sense)
        uses = own.uses if own else 0
        counts = uses, totals.get(sense, uses)
        attested = (first.redated_to or first.date, first.left + first.match + first.right) if first else (None, None)
        suggested = (suggestion.definition, suggestion.source) if suggestion else (None, None)
        return [*head, *_tree_cells(stored, sense), *_sense_cells(stored, sense), *counts, *attested, *suggested]

    header = ["word", "sense", "label", "pos", *_TREE_COLUMNS, *_SENSE_COLUMNS, *_COUNT_COLUMNS]
    return _Table(header, map(cells, selection.senses))


def _uses_table(selection: Selection) -> _Table:
    """A table with a row for each use. `share` is that of its sense in its period."""
    stored = selection.stored
    use_rows = selection.uses()
    model = stored.model
    meta_fields = _meta_fields(stored, use_rows)
    meta_columns = meta_fields[:_MOST_META_COLUMNS]
    further_fields = set(meta_fields[_MOST_META_COLUMNS:])
    cells_by_sense = {sense: _sense_cells(stored, sense) for sense in stored.sense_ids}
    tree_cells = {sense: _tree_cells(stored, sense) for sense in stored.sense_ids}
    period_labels = [span.label for span in model.periods]

    def cells(use: Use, row: int) -> list[Any]:
        sense = model.likeliest[row]
        head = [stored.row.word, use.sense, stored.labels[sense], use.probabilities[use.sense]]
        quotation = [getattr(use, name) for name in (*_SOURCE_COLUMNS, *_USE_COLUMNS)]
        meta = [use.meta.get(name) for name in meta_columns]
        if further_fields:
            meta.append({name: value for name, value in use.meta.items() if name in further_fields})
        share = round(float(model.phi[model.use_periods[row], sense]), DECIMALS)
        time = period_labels[model.use_periods[row]], use.redated_to
        last = use.category, share, *cells_by_sense[use.sense], *time, use.read, use.pos, *tree_cells[use.sense]
        return [*head, *quotation, *map(_cell, meta), *last, use.suspect_date]

    header = _uses_header(meta_columns, bool(further_fields))
    return _Table(header, map(cells, selection.quote(use_rows), use_rows.tolist()))


def _meta_fields(stored: EditedModel, use_rows: Ints) -> list[str]:
    """The sorted names of all fields in the `meta` of some uses' documents."""
    numbers = np.unique(stored.model.snippets.documents[use_rows])
    names: set[str] = set()
    for document in revisions(stored.corpus, numbers, [documents.c.meta]):
        names.update(brief_meta(document.meta))
    return sorted(names)


def _uses_header(meta_columns: list[str], has_further_fields: bool) -> list[str]:
    """The headings of the table of uses. One that an earlier column has taken gets a prefix."""
    header = ["word", "sense", "label", "probability", *_SOURCE_COLUMNS, *_USE_COLUMNS]
    header += [f"meta.{name}" if name in header else name for name in meta_columns]
    if has_further_fields:
        header.append("meta")
    last_columns = "category", "share", *_SENSE_COLUMNS, "period", "redated_to", "read", "pos", *_TREE_COLUMNS
    header += [f"entry.{name}" if name in header else name for name in (*last_columns, "suspect_date")]
    return header


def _timeline_table(selection: Selection) -> _Table:
    """A table with a row for each sense and period."""
    stored = selection.stored
    years = selection.years
    word_timeline = timeline(stored, 1, "distinctiveness")
    is_selected = [years is None or years.overlaps(span) for span in stored.model.periods]

    def rows() -> Iterator[list[Any]]:
        for place in selection.places:
            sense = word_timeline.senses[place]
            head = word_timeline.word, sense.id, sense.label
            last = *_sense_cells(stored, sense.id), sense.pos, *_tree_cells(stored, sense.id)
            for at, period in enumerate(word_timeline.periods):
                if is_selected[at]:
                    totals = period.start, period.end, period.tokens, period.uses
                    numbers = sense.uses[at], sense.share[at], sense.lower[at], sense.upper[at], sense.estimated[at]
                    span = period.label, period.first_day, period.last_day, period.partial
                    yield [*head, *totals, *numbers, *span, *last]

    header = ["word", "sense", "label", *_PERIOD_COLUMNS, *_SPAN_COLUMNS, *_SENSE_COLUMNS, "pos", *_TREE_COLUMNS]
    return _Table(header, rows())


def _sense_cells(stored: EditedModel, sense: str) -> list[Any]:
    """The cells of `_SENSE_COLUMNS`."""
    parent = stored.outline.parents.get(sense)
    return [stored.definition(sense), parent, stored.inventory_id(sense), stored.row.id, stored.version]


def _tree_cells(stored: EditedModel, sense: str) -> list[Any]:
    """The cells of `_TREE_COLUMNS`."""
    parent = stored.outline.parents.get(sense)
    above = (stored.numbers[parent], stored.label(parent), stored.definition(parent)) if parent else (None,) * 3
    return [stored.numbers[sense], stored.outline.kind(sense), stored.decisions.usage_labels.get(sense), *above]


def dwug_file(selection: Selection) -> Iterator[bytes]:
    """The pieces of a file of uses as DWUG's tools read it: tab-separated, with no quoting."""
    lines = _dwug_lines(selection, selection.uses())  # too many uses are refused here, before the first piece

    def pieces() -> Iterator[bytes]:
        while piece := "".join(islice(lines, _QUOTED_AT_ONCE)):
            yield piece.encode()

    return pieces()


def _dwug_lines(selection: Selection, use_rows: Ints) -> Iterator[str]:
    stored = selection.stored
    yield "\t".join(_DWUG_COLUMNS) + "\n"
    periods = stored.model.use_periods[use_rows].tolist()
    for use, period in zip(selection.quote(use_rows), periods, strict=True):
        cells = _dwug_cells(stored, use, period, selection.notes)
        yield "\t".join(_BREAKS_A_DWUG_LINE.sub(" ", str(cells[name])) for name in _DWUG_COLUMNS) + "\n"


def _dwug_cells(stored: EditedModel, use: Use, period: int, notes: dict[str, str]) -> dict[str, Any]:
    """A use by DWUG's columns. `grouping` is its period, counted from 1, and `description` has its source."""
    text = _not_a_formula(use.left + use.match + use.right)
    start = len(text) - len(use.match + use.right)  # the text may have gained a space
    source = {name: getattr(use, name) for name in (*_SOURCE_COLUMNS, "category", "redated_to") if getattr(use, name)}
    facts = {"model": stored.row.id, "version": stored.version}
    described = zip(_TREE_COLUMNS, _tree_cells(stored, use.sense), strict=True)
    facts |= {name: cell for name, cell in (("definition", stored.definition(use.sense)), *described) if cell}
    if not use.read:
        facts["read"] = False
    return {
        "lemma": _not_a_formula(stored.row.word),
        "pos": use.pos or stored.target.pos or "",
        "date": use.year,
        "grouping": period + 1,
        "identifier": _not_a_formula(f"{use.document}-{use.start}"),
        "description": _cell(source | facts | use.meta | notes),
        "context": text,
        "indexes_target_token": f"{start}:{start + len(use.match)}",
        "indexes_target_sentence": f"0:{len(text)}",
        "cluster": use.sense,
    }


def _not_a_formula(text: str) -> str:
    """The text with a space before it, if a spreadsheet would take it for a formula."""
    return f" {text}" if text.startswith(FORMULA_STARTS) else text


def _cell(value: Any) -> Any:
    """A value as a cell can hold it: a list or a dict becomes JSON."""
    return orjson.dumps(value).decode() if isinstance(value, dict | list) else value
