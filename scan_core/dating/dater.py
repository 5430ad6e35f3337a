"""A trained dater: its tables, the signals that they give for a text, and its stored form."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np

from scan_core import archive
from scan_core.arrays import Bools, Floats, Ints, bounds_of
from scan_core.dating.calibration import Axis, Blend, TextScores
from scan_core.dating.grams import FAMILIES, Grams, Rows, scatter
from scan_core.dating.named_years import named_years, year_shapes
from scan_core.dating.scan import SenseTable, WordTable
from scan_core.dating.texts import FULL_LENGTH, Texts
from scan_core.periods import Periods
from scan_core.text.pipeline import Pipeline

RATES = "words", "pairs", "short", "long"  # the signal of each family of grams
METHODS = {
    "scan": ("senses",),
    "svm_senses": ("svm_senses",),
    "svm": ("svm",),
    "ensemble": ("senses", *RATES, "ridge"),
    "ensemble_without_senses": (*RATES, "ridge"),
}
_FORMAT = 1


@dataclass(frozen=True)
class TokenSignals:
    """What a dater makes of a batch of texts, token by token."""

    texts: Texts
    signals: dict[str, Floats]  # (tokens, T) each
    senses: Ints  # (tokens,) into the sense table, or -1
    known: Bools  # (tokens,) whether the dater has seen the word

    def scores(self, grid: Periods) -> TextScores:
        tokens, years = named_years(self.texts, grid)
        owners = self.texts.owners[tokens]
        named = {text: year_shapes(years[owners == text], grid) for text in np.unique(owners).tolist()}
        return TextScores(
            {name: self.texts.totals(own) for name, own in self.signals.items()}, self.texts.lengths, named
        )


@dataclass(frozen=True)
class Dater:
    """`tables` holds (F, T) coefficients: `rates` and those of each linear signal, whose features have `weights`."""

    pipeline: Pipeline
    axis: Axis
    senses: SenseTable
    blends: Mapping[str, Blend]
    grams: Grams | None = None
    tables: Mapping[str, Floats] = field(default_factory=dict)
    weights: Mapping[str, Floats] = field(default_factory=dict)

    @classmethod
    def plain(cls, pipeline: Pipeline, axis: Axis, tables: Sequence[WordTable]) -> Self:
        """Equation 10 over any models, with no calibration."""
        return cls(pipeline, axis, SenseTable.of(tables), {"scan": Blend.plain("senses", axis)})

    @property
    def nbytes(self) -> int:
        return (
            self.senses.costs.nbytes
            + sum(table.nbytes for table in self.tables.values())
            + (self.grams is not None) * (80 << 20)
        )

    @cached_property
    def _masks(self) -> list[Floats]:
        return [(self.grams.families == family).astype(np.float32) for family in FAMILIES] if self.grams else []

    def read(self, texts: Texts, wanted: Sequence[str]) -> TokenSignals:
        scores, senses = self.senses.read(texts)
        damping, size = texts.damping[texts.owners, None].astype(np.float32), len(senses)
        signals = {"senses": scores * damping}
        if self.grams is None:
            return TokenSignals(texts, signals, senses, senses >= 0)
        rows, tokens = self.grams.of(texts)
        for name, mask in zip(RATES, self._masks, strict=True):
            if name in wanted:
                signals[name] = scatter(rows.columns, tokens, mask, self.tables["rates"], size) * damping
        for name in (name for name in wanted if name in self.weights):
            own, places = (
                (rows, tokens) if name == "ridge" else svm_rows(rows, tokens, senses, texts, self.grams.svm_columns)
            )
            scales = np.sqrt(np.minimum(FULL_LENGTH / np.maximum(texts.lengths, 1), 1)) / own.norms(self.weights[name])
            signals[name] = scatter(own.columns, places, self.weights[name], self.tables[name], size)
            signals[name] *= scales[texts.owners, None].astype(np.float32)
        known = np.bincount(tokens, self._masks[0][rows.columns], size) > 0
        return TokenSignals(texts, {name: signals[name] for name in wanted}, senses, known)

    def to_bytes(self) -> bytes:
        arrays: dict[str, Any] = {f"senses.{name}": getattr(self.senses, name) for name in _SENSE_ARRAYS}
        arrays |= {f"tables.{name}": table.astype(np.float16) for name, table in self.tables.items()}
        arrays |= {f"weights.{name}": weights for name, weights in self.weights.items()}
        arrays |= (
            {f"grams.{name}": getattr(self.grams, name) for name in ("buckets", "svm_columns")} if self.grams else {}
        )
        for method, blend in self.blends.items():
            arrays |= {f"{method}.{name}": getattr(blend, name) for name in ("weights", "named", "prior")}
        meta = {
            "axis": [asdict(self.axis.periods), asdict(self.axis.grid)],
            "terms": self.senses.terms,
            "signals": {method: list(blend.signals) for method, blend in self.blends.items()},
        }
        return archive.pack("dater", _FORMAT, meta, arrays)

    @classmethod
    def from_bytes(cls, blob: bytes, pipeline: Pipeline) -> Self:
        meta, arrays = archive.unpack(blob, "dater", _FORMAT)

        def under(prefix: str) -> dict[str, Any]:
            return {name.split(".")[1]: arrays.pop(name) for name in list(arrays) if name.startswith(f"{prefix}.")}

        return cls(
            pipeline,
            Axis(*(Periods(**fields) for fields in meta["axis"])),
            SenseTable(meta["terms"], **under("senses")),
            {method: Blend(signals, **under(method)) for method, signals in meta["signals"].items()},
            Grams(**grams) if (grams := under("grams")) else None,
            {name: table.astype(np.float32) for name, table in under("tables").items()},
            under("weights"),
        )


_SENSE_ARRAYS = [name for name in SenseTable.__dataclass_fields__ if name != "terms"]


def svm_rows(rows: Rows, tokens: Ints, senses: Ints, texts: Texts, columns: Ints) -> tuple[Rows, Ints]:
    """The paper's features, with their tokens: the sense of each mention, and the frequent short n-grams."""
    mentions = np.flatnonzero(senses >= 0)
    mentions = mentions[np.unique(texts.owners[mentions] << 32 | senses[mentions], return_index=True)[1]]
    kept = columns[rows.columns] >= 0
    places = np.concatenate([mentions, tokens[kept]]).astype(np.int32)
    order = np.argsort(texts.owners[places], kind="stable")
    own = np.concatenate([senses[mentions], columns[rows.columns[kept]]])[order]
    return Rows(own, bounds_of(np.bincount(texts.owners[places], minlength=len(texts)))), places[order]
