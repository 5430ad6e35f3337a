"""A `SenseModel` as bytes.

ψ is kept as logs in steps of 1/64 (so within 0.8% of each value), each period as its difference from the one
before. The probabilities of uses are kept in 16 bits.
"""

from collections.abc import Sequence
from dataclasses import asdict, astuple
from typing import Any

import numpy as np

from scan_core import archive
from scan_core.arrays import Floats, Ints, bounds_of, kernel, normalise
from scan_core.days import Dates
from scan_core.encoder.space import Definitions, Prototypes, Rule, SenseSpace
from scan_core.periods import Periods
from scan_core.senses.model import GenreShares, SenseModel
from scan_core.senses.start import Start
from scan_core.senses.tree import Branch, flat
from scan_core.targets.counted import Decided
from scan_core.targets.offsets import spot_of
from scan_core.targets.set_aside import Reason, SetAside
from scan_core.targets.snippets import Bags, Origin, Snippets

# Format 3 has no unread uses, format 2 has years in place of dates, and format 1 lacks the origin and the sense space.
_FORMAT = 4
_LOG_STEPS = 64  # to one unit of log ψ
_PROBABILITY_STEPS = 65_000  # to a probability of 1. This leaves room in 16 bits for the step that the likeliest gains
_PLAIN = ("phi", "lower", "upper", "stability")
_BAGS = ("bags", "windows", "substitutes")
_USE_COLUMNS = ("documents", "starts", "ends", "genres")
_OPTIONAL_COLUMNS = ("vectors", "pos", "grammar", "read", "weights", "picked")


def model_to_bytes(model: SenseModel) -> bytes:
    """The model as one blob, which `model_from_bytes` reads."""
    snippets = model.snippets
    used_genres = set(np.unique(snippets.genres).tolist())  # the others may be those of deleted documents
    meta: dict[str, Any] = {
        "periods": model.periods.to_dict(),
        "genre_names": [name if code in used_genres else "" for code, name in enumerate(snippets.genre_names)],
        "diagnostics": dict(model.diagnostics),
        "warnings": list(model.warnings),
    }
    arrays: dict[str, Any] = {
        **{name: getattr(model, name) for name in _PLAIN},
        "psi_steps": _log_steps(np.log(np.maximum(model.psi, 1e-30, dtype=np.float32, order="C"))),
        "probabilities": _quantised(model.probabilities),
        "undated": _quantised(model.undated),
        "days": snippets.dates.days.astype(np.int32),
        "date_lengths": snippets.dates.lengths.astype(np.int16),
        **{name: getattr(snippets, name).astype(np.int32) for name in _USE_COLUMNS},
    }
    if model.tree != flat(model.senses):
        meta["tree"] = _listed(model.tree)
    if model.start:
        meta["start_tree"] = _listed(model.start.tree)
        _, rows, places = np.intersect1d(snippets.spots, model.start.spots, return_indices=True)
        senses, is_later = np.full(len(snippets), -1, np.int16), np.ones(len(snippets), bool)
        senses[rows], is_later[rows] = model.start.senses[places], model.start.is_later[places]
        arrays |= {"start_senses": senses, "start_later": is_later}  # a use that came after the start has -1
    if model.by_genre:
        arrays |= {f"genre_{name}": array for name, array in vars(model.by_genre).items()}
    arrays |= {name: column for name in _OPTIONAL_COLUMNS if (column := getattr(snippets, name)) is not None}
    if snippets.read is not None:  # only the quick model needs them
        arrays["neighbours"] = snippets.neighbours
    if snippets.authors is not None:
        arrays["authors"] = snippets.authors.astype(np.int32)
    if snippets.set_aside:
        meta["reasons"] = [list(reason) for reason in snippets.set_aside.reasons]
        arrays |= {"other_steps": np.diff(snippets.set_aside.spots, prepend=0), "other_codes": snippets.set_aside.codes}
    if snippets.origin:
        meta["origin"] = snippets.origin.to_dict()
    if snippets.space:
        _add_space(snippets.space, meta, arrays)
    for name in _BAGS:
        if (bags := getattr(snippets, name)) is not None:
            meta[name] = list(bags.vocabulary)
            arrays[f"{name}_words"] = bags.words.astype(np.min_scalar_type(len(bags.vocabulary)))
            arrays[f"{name}_lengths"] = bags.lengths.astype(np.int32)
    return archive.pack("sense model", _FORMAT, meta, arrays)


def model_from_bytes(blob: bytes) -> SenseModel:
    """The model that `model_to_bytes` wrote, in this format or an earlier one."""
    meta, arrays = archive.unpack(blob, "sense model", _FORMAT)
    columns: dict[str, Any] = {name: arrays[name].astype(np.int64) for name in _USE_COLUMNS}
    if "years" in arrays:
        columns["dates"] = Dates.of_years(arrays["years"])
    else:
        columns["dates"] = Dates(arrays["days"], arrays["date_lengths"].astype(np.int32))
    for name in set(_BAGS) & set(meta):
        columns[name] = Bags(meta[name], arrays[f"{name}_words"].astype(np.int32), bounds_of(arrays[f"{name}_lengths"]))
    columns |= {name: arrays[name] for name in (*_OPTIONAL_COLUMNS, "authors", "neighbours") if name in arrays}
    if "reasons" in meta:
        columns["set_aside"] = _read_set_aside(meta, arrays)
    if "origin" in meta:
        columns["origin"] = Origin.from_dict(meta["origin"])
    if "rule" in meta:
        columns["space"] = _read_space(meta, arrays)
    by_genre = {name.removeprefix("genre_"): array for name, array in arrays.items() if name.startswith("genre_")}
    logs = np.cumsum(arrays["psi_steps"], axis=0, dtype=np.float32)
    return SenseModel(
        periods=Periods(**meta["periods"]),
        snippets=Snippets(genre_names=meta["genre_names"], **columns),
        psi=normalise(np.exp(logs / _LOG_STEPS)),
        probabilities=normalise(arrays["probabilities"].astype(np.float64)),
        undated=normalise(arrays["undated"].astype(np.float64)),
        by_genre=GenreShares(**by_genre) if by_genre else None,
        diagnostics=meta["diagnostics"],
        warnings=meta["warnings"],
        tree=[Branch(*fields) for fields in meta.get("tree", ())],
        start=_read_start(meta, arrays),
        **{name: arrays[name] for name in _PLAIN},
    )


def start_in(blob: bytes, deleted: Ints) -> Start | None:
    """The start that a stored model leaves, unless it had uses in some `deleted` documents."""
    meta, arrays = archive.unpack(blob, "sense model", _FORMAT)
    return None if np.isin(arrays["documents"], deleted).any() else _read_start(meta, arrays)


def _read_start(meta: dict[str, Any], arrays: dict[str, Any]) -> Start | None:
    if "start_tree" not in meta:
        return None
    spots = spot_of(arrays["documents"].astype(np.int64), arrays["starts"])
    tree = tuple(Branch(*fields) for fields in meta["start_tree"])
    is_read = arrays.get("read", np.ones(len(spots), bool))
    senses = arrays["start_senses"].astype(np.int64)
    had = senses >= 0
    return Start(spots[had], senses[had], tree, is_read[had], arrays["start_later"][had])


def _listed(tree: Sequence[Branch]) -> list[list[Any]]:
    return [[kind, None if parent is None else int(parent), text] for kind, parent, text in map(astuple, tree)]


def documents_in(blob: bytes) -> Ints:
    """(N,) the document of each use of a stored model."""
    _, arrays = archive.unpack(blob, "sense model", _FORMAT)
    return arrays["documents"]


def documents_named_in(blob: bytes) -> Ints:
    """The documents of a stored model's uses, and of the candidates that it set aside."""
    _, arrays = archive.unpack(blob, "sense model", _FORMAT)
    return np.union1d(arrays["documents"], arrays.get("other_steps", np.zeros(0, np.int64)).cumsum() // spot_of(1, 0))


def decided_in(blob: bytes) -> Decided:
    """What became of each candidate of a stored model whose uses were decided by their sentences."""
    meta, arrays = archive.unpack(blob, "sense model", _FORMAT)
    spots = spot_of(arrays["documents"].astype(np.int64), arrays["starts"])
    return Decided(spots, arrays["pos"], _read_set_aside(meta, arrays))


def _read_set_aside(meta: dict[str, Any], arrays: dict[str, Any]) -> SetAside:
    reasons = [Reason(*fields) for fields in meta["reasons"]]
    return SetAside(arrays["other_steps"].cumsum(), arrays["other_codes"], reasons)


def _add_space(space: SenseSpace, meta: dict[str, Any], arrays: dict[str, Any]) -> None:
    meta["rule"] = asdict(space.rule)
    if space.definitions:
        meta["definitions"] = {"synsets": space.definitions.synsets, "texts": space.definitions.texts}
        arrays["definition_vectors"] = space.definitions.vectors
    if space.prototypes:
        meta["prototypes"] = {"examples": space.prototypes.examples, "leads": space.prototypes.leads}
        arrays["prototype_vectors"] = space.prototypes.vectors


def _read_space(meta: dict[str, Any], arrays: dict[str, Any]) -> SenseSpace:
    definitions = None
    if "definitions" in meta:
        definitions = Definitions(**meta["definitions"], vectors=arrays["definition_vectors"])
    prototypes = None
    if "prototypes" in meta:
        prototypes = Prototypes(**meta["prototypes"], vectors=arrays["prototype_vectors"])
    return SenseSpace(Rule.from_dict(meta["rule"]), definitions, prototypes)


def _quantised(probabilities: Floats) -> Ints:
    """The probabilities in 16 bits. The likeliest sense stays strictly ahead, so that counts survive storage."""
    steps = np.rint(probabilities * _PROBABILITY_STEPS).astype(np.uint16)
    steps[np.arange(len(steps)), probabilities.argmax(axis=1)] += 1
    return steps


@kernel
def _log_steps(logs: Floats) -> Ints:
    """(T, K, V) the logs in whole steps, each period as its difference from the one before."""
    steps = np.empty(logs.shape, np.int16)
    for period in range(logs.shape[0]):
        for sense in range(logs.shape[1]):
            for word in range(logs.shape[2]):
                before = np.rint(logs[period - 1, sense, word] * _LOG_STEPS) if period else 0.0
                steps[period, sense, word] = np.rint(logs[period, sense, word] * _LOG_STEPS) - before
    return steps
