"""A word's uses and timeline as tables."""

import re
from collections.abc import Iterator
from typing import IO, Any

import numpy as np
import orjson

from app.corpora.documents import revisions
from app.senses.reading import timeline
from app.senses.schemas import Use
from app.senses.store import StoredModel
from app.senses.uses import quoted
from scan_core.arrays import Ints

Table = tuple[list[str], Iterator[list[Any]]]
_SOURCE = "document", "year", "date", "author", "title", "genre"
_USE = "left", "match", "right", "start", "end", "confirmed", "isolated"
_DWUG = "lemma pos date grouping identifier description context indexes_target_token indexes_target_sentence cluster"
_META_COLUMNS = 50  # any further fields go into one last column, as JSON


def uses_table(stored: StoredModel, chosen: Ints) -> Table:
    names = sorted(
        {name for row in revisions(stored.corpus, stored.model.snippets.documents[chosen]) for name in row.meta}
    )
    names, others = names[:_META_COLUMNS], set(names[_META_COLUMNS:])
    labels, own = (
        dict(zip(stored.sense_ids, stored.labels, strict=True)),
        ["word", "sense", "label", "probability", *_SOURCE, *_USE],
    )

    def row(use: Use) -> list[Any]:
        head = [stored.row.word, use.sense, labels[use.sense], use.probabilities[use.sense]]
        meta = [use.meta.get(name) for name in names] + [{k: v for k, v in use.meta.items() if k in others}] * bool(
            others
        )
        return [*head, *(getattr(use, name) for name in (*_SOURCE, *_USE)), *map(_cell, meta)]

    return own + [f"meta.{name}" if name in own else name for name in names] + ["meta"] * bool(others), map(
        row, _all(stored, chosen)
    )


def timeline_table(stored: StoredModel) -> Table:
    found = timeline(stored, 1, "distinctiveness")
    rows = (
        [
            found.word,
            s.id,
            s.label,
            period.start,
            period.end,
            period.tokens,
            period.uses,
            s.uses[at],
            s.share[at],
            s.lower[at],
            s.upper[at],
        ]
        for s in found.senses
        for at, period in enumerate(found.periods)
    )
    return ["word", "sense", "label", "start", "end", "tokens", "period_uses", "uses", "share", "lower", "upper"], rows


def write_dwug(file: IO[bytes], stored: StoredModel, chosen: Ints) -> None:
    """Tab-separated with no quoting, as DWUG's tools read it. `grouping` is the period; `description` the source."""
    file.write(_DWUG.replace(" ", "\t").encode() + b"\n")
    for use, period in zip(_all(stored, chosen), stored.model.use_periods[chosen].tolist(), strict=True):
        text = use.left + use.match + use.right
        text = " " * text.startswith(("=", "+", "-", "@")) + text  # so that no spreadsheet takes it for a formula
        start = len(text) - len(use.match + use.right)
        source = _cell({name: getattr(use, name) for name in _SOURCE if getattr(use, name)} | use.meta)
        word, identifier = (
            " " * own.startswith(("=", "+", "-", "@")) + own for own in (stored.row.word, f"{use.document}-{use.start}")
        )
        cells = word, stored.target.pos or "", use.year, period + 1, identifier, source, text
        spans = f"{start}:{start + len(use.match)}", f"0:{len(text)}"
        file.write(
            "\t".join(re.sub(r"[^\S ]|\x00", " ", str(cell)) for cell in (*cells, *spans, use.sense)).encode() + b"\n"
        )


def _all(stored: StoredModel, chosen: Ints) -> Iterator[Use]:
    for part in np.array_split(chosen, 1 + len(chosen) // 2000):
        yield from quoted(stored, part)


def _cell(value: Any) -> Any:
    return orjson.dumps(value).decode() if isinstance(value, dict | list) else value
