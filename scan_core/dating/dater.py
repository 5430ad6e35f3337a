"""A trained dater: its tables, the signals that they give for a text, and its stored form."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np

from scan_core import archive
from scan_core.arrays import Floats, Ints, bounds_of
from scan_core.dating import rates
from scan_core.dating.axis import WIDTHS, Axis
from scan_core.dating.blends import Blend, TextScores
from scan_core.dating.familiarity import Familiarity
from scan_core.dating.grams import Features, Grams, scatter
from scan_core.dating.named_years import named_years
from scan_core.dating.pooling import Strengths
from scan_core.dating.rates import Rates
from scan_core.dating.scan import SenseTable
from scan_core.dating.texts import FULL_LENGTH, Texts, damping
from scan_core.periods import Periods
from scan_core.text.pipeline import Pipeline

SVMS = "svm", "svm_senses"
PAPER_METHODS = {"scan": "senses"} | {name: name for name in SVMS}  # each with its one signal
_RATES = "rates", "rates_by_length"  # the blend of the rates' signals, at each scale
_FORMAT = 2
_SENSE_ARRAYS = [name for name in SenseTable.__dataclass_fields__ if name != "terms"]
_GRAMS_BYTES = 90 << 20  # mostly the column and the count of every possible hash


@dataclass(frozen=True)
class Linear:
    """A linear classifier with a class a period."""

    table: Floats  # (F, T)
    weights: Floats  # (F,) of its features

    def scales(self, features: Features, lengths: Ints) -> Floats:
        """(N,) what makes each text's vector of length one, or less for a long text."""
        discounts = np.sqrt(np.minimum(FULL_LENGTH / np.maximum(lengths, 1), 1))
        return (discounts / features.norms(self.weights)).astype(np.float32)

    def by_token(self, texts: Texts, features: Features, tokens: Ints) -> Floats:
        """(tokens, T) each token's part in the scores of its text."""
        signal = scatter(features.columns, tokens, self.weights, self.table, len(texts.types))
        return signal * self.scales(features, texts.lengths)[texts.owners, None]


@dataclass(frozen=True)
class TokenSignals:
    """What a dater makes of a batch of texts, token by token."""

    texts: Texts
    by_name: dict[str, Floats]  # (tokens, T) each
    senses: Ints  # (tokens,) into the sense table, or -1

    def scores(self, grid: Periods) -> TextScores:
        """The signals summed over each text, with the years that it names."""
        totals = np.stack([self.texts.totals(signal) for signal in self.by_name.values()], axis=1)
        return TextScores(totals, self.texts.lengths, named_years(self.texts, grid))


@dataclass(frozen=True)
class Dater:
    """All that is needed to date a text."""

    pipeline: Pipeline
    axis: Axis
    grams: Grams
    senses: SenseTable | None = None  # only the paper's methods need it
    linear: Mapping[str, Linear] = field(default_factory=dict)
    rates: Mapping[str, Floats] = field(default_factory=dict)  # (F, T) each
    blends: Mapping[str, Blend] = field(default_factory=dict)  # of each method
    strengths: Mapping[str, Strengths] = field(default_factory=dict)  # likewise
    familiarity: Familiarity | None = None  # which format 1 lacks

    @property
    def nbytes(self) -> int:
        tables = [*self.rates.values(), *(linear.table for linear in self.linear.values())]
        return _GRAMS_BYTES + sum(table.nbytes for table in tables) + (self.senses.costs.nbytes if self.senses else 0)

    def with_ensemble(self, fits: Iterable[Rates], blend: Blend) -> Self:
        """The dater with a blend of the rates' signals and others. Some fits of the rates become two mean tables."""
        is_other = np.array([name not in rates.SIGNALS for name in blend.signals])
        smoothers = np.zeros((len(_RATES), len(rates.SIGNALS), *self.axis.blurs.shape[1:]), np.float32)
        smoothers[:, : (~is_other).sum()] = blend.smoothers(self.axis)[:, ~is_other]
        as_they_are = np.zeros((len(_RATES), len(_RATES), len(WIDTHS)))
        as_they_are[:, :, 0] = np.eye(len(_RATES))
        signals = [*_RATES, *np.array(blend.signals)[is_other].tolist()]
        shorter = replace(blend, signals=signals, weights=np.concatenate([as_they_are, blend.weights[is_other]]))
        sums = np.zeros((len(_RATES), len(self.grams.buckets), self.axis.periods.count), np.float32)
        count = 0
        for fitted in fits:
            count += 1
            for table, of_scale in zip(sums, smoothers, strict=True):
                table += fitted.blended(of_scale)
        tables = dict(zip(_RATES, sums / np.float32(count), strict=True))
        return replace(self, rates=tables, blends={**self.blends, "ensemble": shorter})

    def read(self, texts: Texts, wanted: Sequence[str]) -> TokenSignals:
        """The wanted signals of each token."""
        dampings = damping(texts.lengths)[texts.owners, None]
        features, tokens = self.grams.of(texts)
        signals: dict[str, Floats] = {}
        senses: Ints = np.full(len(texts.types), -1, np.int32)
        if self.senses:
            sense_scores, senses = self.senses.read(texts)
            signals["senses"] = sense_scores * dampings
        for name in wanted:
            if name in self.rates:
                ones = np.ones(len(self.rates[name]), np.float32)
                signals[name] = scatter(features.columns, tokens, ones, self.rates[name], len(senses)) * dampings
            elif name in SVMS:
                for_svm = svm_features(features, tokens, senses, texts, self.grams.svm_columns)
                signals[name] = self.linear[name].by_token(texts, *for_svm)
            elif name in self.linear:
                signals[name] = self.linear[name].by_token(texts, features, tokens)
        return TokenSignals(texts, {name: signals[name] for name in wanted}, senses)

    def to_bytes(self) -> bytes:
        """The stored form, which lacks the pipeline."""
        groups: dict[str, Mapping[str, Any]] = {
            "senses": {name: getattr(self.senses, name) for name in _SENSE_ARRAYS} if self.senses else {},
            "tables": {name: linear.table.astype(np.float16) for name, linear in self.linear.items()},
            "weights": {name: linear.weights for name, linear in self.linear.items()},
            "rates": {name: table.astype(np.float16) for name, table in self.rates.items()},
            "grams": {"buckets": self.grams.buckets, "svm_columns": self.grams.svm_columns},
            "familiarity": vars(self.familiarity) if self.familiarity else {},
        }
        for method, blend in self.blends.items():
            groups[method] = {name: getattr(blend, name) for name in ("weights", "named", "prior", "lean")}
            groups[f"{method} strengths"] = vars(self.strengths[method])
        meta = {
            "axis": [self.axis.periods.to_dict(), self.axis.grid.to_dict()],
            "terms": self.senses.terms if self.senses else [],
            "signals": {method: list(blend.signals) for method, blend in self.blends.items()},
        }
        arrays = {f"{prefix}.{name}": array for prefix, group in groups.items() for name, array in group.items()}
        return archive.pack("dater", _FORMAT, meta, arrays)

    @classmethod
    def from_bytes(cls, blob: bytes, pipeline: Pipeline) -> Self:
        """The dater that `to_bytes` stored. `pipeline` is that of the corpus on which it was trained."""
        meta, arrays = archive.unpack(blob, "dater", _FORMAT)

        def under(prefix: str) -> dict[str, Any]:
            return {name.split(".")[1]: arrays.pop(name) for name in list(arrays) if name.startswith(f"{prefix}.")}

        periods, grid = meta["axis"]
        senses, familiarity = under("senses"), under("familiarity")
        tables = {name: table.astype(np.float32) for name, table in under("tables").items()}
        dater = cls(
            pipeline=pipeline,
            axis=Axis(Periods(**periods), Periods(**grid)),
            grams=Grams(**under("grams")),
            senses=SenseTable(meta["terms"], **senses) if senses else None,
            linear={name: Linear(tables[name], weights) for name, weights in under("weights").items()},
            rates={name: table.astype(np.float32) for name, table in under("rates").items()},
            blends={method: Blend(signals, **under(method)) for method, signals in meta["signals"].items()},
            strengths={method: Strengths(**under(f"{method} strengths")) for method in meta["signals"]},
            familiarity=Familiarity(**familiarity) if familiarity else None,
        )
        if meta["version"] > 1:
            return dater
        # Format 1 has the rates as they were fitted, with a signal for each family of features.
        families = dict(zip(("words", "pairs", "short", "long"), rates.SIGNALS, strict=False))
        blend = dater.blends["ensemble"]
        blend = replace(blend, signals=[families.get(name, name) for name in blend.signals])
        return dater.with_ensemble([Rates(tables["rates"], dater.grams.families)], blend)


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
