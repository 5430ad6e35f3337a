"""A trained dater: its tables, the signals that they give for a text, and its stored form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np

from scan_core import archive
from scan_core.arrays import Bools, Floats, Ints, bounds_of
from scan_core.dating.axis import Axis
from scan_core.dating.calibration import Blend, TextScores
from scan_core.dating.grams import FAMILIES, WORDS, Features, Grams, scatter
from scan_core.dating.named_years import named_years, year_shapes
from scan_core.dating.scan import SenseTable, WordTable
from scan_core.dating.texts import FULL_LENGTH, Texts
from scan_core.periods import Periods
from scan_core.text.pipeline import Pipeline

RATES = "words", "pairs", "short", "long"  # the signal of each family of grams
METHODS = {  # the signals that each blends
    "scan": ("senses",),
    "svm_senses": ("svm_senses",),
    "svm": ("svm",),
    "ensemble": ("senses", *RATES, "ridge"),
    "ensemble_without_senses": (*RATES, "ridge"),
}
_FORMAT = 1
_SENSE_ARRAYS = [name for name in SenseTable.__dataclass_fields__ if name != "terms"]
_GRAMS_BYTES = 80 << 20  # mostly the column of every possible hash


@dataclass(frozen=True)
class TokenSignals:
    """What a dater makes of a batch of texts, token by token."""

    texts: Texts
    by_name: dict[str, Floats]  # (tokens, T) each
    senses: Ints  # (tokens,) into the sense table, or -1
    known: Bools  # (tokens,) whether the dater has seen the word

    def scores(self, grid: Periods) -> TextScores:
        """The signals summed over each text, with the years that it names."""
        tokens, years = named_years(self.texts, grid)
        owners = self.texts.owners[tokens]
        named = {text: year_shapes(years[owners == text], grid) for text in np.unique(owners).tolist()}
        totals = {name: self.texts.totals(signal) for name, signal in self.by_name.items()}
        return TextScores(totals, self.texts.lengths, named)


@dataclass(frozen=True)
class Dater:
    """All that is needed to date a text."""

    pipeline: Pipeline
    axis: Axis
    senses: SenseTable
    blends: Mapping[str, Blend]  # for each method
    grams: Grams | None = None  # None if it is not trained
    tables: Mapping[str, Floats] = field(default_factory=dict)  # (F, T) for `rates`, and for each linear signal
    weights: Mapping[str, Floats] = field(default_factory=dict)  # (F,) of each linear signal's features

    @classmethod
    def plain(cls, pipeline: Pipeline, axis: Axis, tables: Sequence[WordTable]) -> Self:
        """A dater that applies SCAN's rule over any models, with no calibration."""
        return cls(pipeline, axis, SenseTable.of(tables), {"scan": Blend.plain("senses", axis)})

    @property
    def nbytes(self) -> int:
        size = self.senses.costs.nbytes + sum(table.nbytes for table in self.tables.values())
        return size if self.grams is None else size + _GRAMS_BYTES

    @cached_property
    def _family_masks(self) -> list[Floats]:
        """(F,) for each family, 1 for its features and 0 for the others."""
        return [(self.grams.families == family).astype(np.float32) for family in FAMILIES] if self.grams else []

    def read(self, texts: Texts, wanted: Sequence[str]) -> TokenSignals:
        """The wanted signals of each token."""
        sense_scores, senses = self.senses.read(texts)
        damping = texts.damping[texts.owners, None].astype(np.float32)
        signals = {"senses": sense_scores * damping}
        if self.grams is None:
            return TokenSignals(texts, signals, senses, known=senses >= 0)

        token_count = len(senses)
        features, tokens = self.grams.of(texts)
        for name, mask in zip(RATES, self._family_masks, strict=True):
            if name in wanted:
                signals[name] = scatter(features.columns, tokens, mask, self.tables["rates"], token_count) * damping
        if "ridge" in wanted:
            signals["ridge"] = self._linear_signal("ridge", texts, features, tokens)
        if svms := [name for name in ("svm", "svm_senses") if name in wanted]:
            for_svm = svm_features(features, tokens, senses, texts, self.grams.svm_columns)
            for name in svms:
                signals[name] = self._linear_signal(name, texts, *for_svm)
        known = np.bincount(tokens, self._family_masks[WORDS][features.columns], token_count) > 0
        return TokenSignals(texts, {name: signals[name] for name in wanted}, senses, known)

    def _linear_signal(self, name: str, texts: Texts, features: Features, tokens: Ints) -> Floats:
        """(tokens, T) each token's part in a linear classifier's scores for its text."""
        weights = self.weights[name]
        discounts = np.sqrt(np.minimum(FULL_LENGTH / np.maximum(texts.lengths, 1), 1))  # under 1 for a long text
        scales = discounts / features.norms(weights)
        signal = scatter(features.columns, tokens, weights, self.tables[name], len(texts.types))
        signal *= scales[texts.owners, None].astype(np.float32)
        return signal

    def to_bytes(self) -> bytes:
        """The stored form, which lacks the pipeline."""
        arrays: dict[str, Any] = {f"senses.{name}": getattr(self.senses, name) for name in _SENSE_ARRAYS}
        arrays |= {f"tables.{name}": table.astype(np.float16) for name, table in self.tables.items()}
        arrays |= {f"weights.{name}": weights for name, weights in self.weights.items()}
        if self.grams:
            arrays |= {"grams.buckets": self.grams.buckets, "grams.svm_columns": self.grams.svm_columns}
        for method, blend in self.blends.items():
            arrays |= {f"{method}.{name}": getattr(blend, name) for name in ("weights", "named", "prior")}
        meta = {
            "axis": [self.axis.periods.to_dict(), self.axis.grid.to_dict()],
            "terms": self.senses.terms,
            "signals": {method: list(blend.signals) for method, blend in self.blends.items()},
        }
        return archive.pack("dater", _FORMAT, meta, arrays)

    @classmethod
    def from_bytes(cls, blob: bytes, pipeline: Pipeline) -> Self:
        """The dater that `to_bytes` stored. `pipeline` is that of the corpus on which it was trained."""
        meta, arrays = archive.unpack(blob, "dater", _FORMAT)

        def arrays_under(prefix: str) -> dict[str, Any]:
            return {name.split(".")[1]: arrays.pop(name) for name in list(arrays) if name.startswith(f"{prefix}.")}

        periods, grid = meta["axis"]
        grams = arrays_under("grams")
        return cls(
            pipeline=pipeline,
            axis=Axis(Periods(**periods), Periods(**grid)),
            senses=SenseTable(meta["terms"], **arrays_under("senses")),
            blends={method: Blend(signals, **arrays_under(method)) for method, signals in meta["signals"].items()},
            grams=Grams(**grams) if grams else None,
            tables={name: table.astype(np.float32) for name, table in arrays_under("tables").items()},
            weights=arrays_under("weights"),
        )


def svm_features(
    features: Features, tokens: Ints, senses: Ints, texts: Texts, svm_columns: Ints
) -> tuple[Features, Ints]:
    """Frermann and Lapata's features, and the token of each: a text's senses, and its frequent short n-grams."""
    uses = np.flatnonzero(senses >= 0)
    text_and_sense = texts.owners[uses] << 32 | senses[uses]
    first_uses = uses[np.unique(text_and_sense, return_index=True)[1]]
    is_kept = svm_columns[features.columns] >= 0
    columns = np.concatenate([senses[first_uses], svm_columns[features.columns[is_kept]]])
    places = np.concatenate([first_uses, tokens[is_kept]]).astype(np.int32)
    owners = texts.owners[places]
    by_text = np.argsort(owners, kind="stable")
    bounds = bounds_of(np.bincount(owners, minlength=len(texts)))
    return Features(columns[by_text], bounds), places[by_text]
