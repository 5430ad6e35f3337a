"""A `SenseModel` as bytes.

ψ is kept as logs in steps of 1/64 (so within 0.8% of each value), each period as its difference from the one
before. The probabilities of uses are kept in 16 bits.
"""

from dataclasses import asdict

import numpy as np

from scan_core import archive
from scan_core.arrays import Floats, Ints, bounds_of, kernel, normalise
from scan_core.corpus.snippets import Bags, Snippets
from scan_core.periods import Periods
from scan_core.senses.model import SenseModel

_FORMAT = 1
_LOG_STEPS = 64
_USE_COLUMNS = ("years", "documents", "starts", "ends", "genres")


def model_to_bytes(model: SenseModel) -> bytes:
    snippets = model.snippets
    meta = {
        "periods": asdict(model.periods),
        "vocabulary": list(model.vocabulary),
        "genre_names": list(snippets.genre_names),
        "diagnostics": dict(model.diagnostics),
    }
    arrays = {
        "phi": model.phi,
        "lower": model.lower,
        "upper": model.upper,
        "psi_steps": _log_steps(np.log(np.maximum(model.psi, 1e-30, dtype=np.float32))),
        "probabilities": _quantised(model.probabilities),
        "undated": _quantised(model.undated),
        "words": snippets.bags.words.astype(np.min_scalar_type(len(model.vocabulary))),
        "lengths": snippets.bags.lengths.astype(np.int32),
        **{name: getattr(snippets, name).astype(np.int32) for name in _USE_COLUMNS},
    }
    return archive.pack("sense model", _FORMAT, meta, arrays)


def model_from_bytes(blob: bytes) -> SenseModel:
    meta, arrays = archive.unpack(blob, "sense model", _FORMAT)
    bags = Bags(meta["vocabulary"], arrays["words"].astype(np.int32), bounds_of(arrays["lengths"]))
    columns = {name: arrays[name].astype(np.int64) for name in _USE_COLUMNS}
    logs = np.cumsum(arrays["psi_steps"], axis=0, dtype=np.float32)
    return SenseModel(
        periods=Periods(**meta["periods"]),
        snippets=Snippets(bags, genre_names=meta["genre_names"], **columns),
        phi=arrays["phi"],
        lower=arrays["lower"],
        upper=arrays["upper"],
        psi=normalise(np.exp(logs / _LOG_STEPS)),
        probabilities=normalise(arrays["probabilities"].astype(np.float64)),
        undated=normalise(arrays["undated"].astype(np.float64)),
        diagnostics=meta["diagnostics"],
    )


def _quantised(probabilities: Floats) -> Ints:
    """Round to 16 bits, keeping the likeliest sense strictly ahead, so that counts survive storage."""
    steps = np.rint(probabilities * 65_000).astype(np.uint16)
    steps[np.arange(len(steps)), probabilities.argmax(axis=1)] += 1
    return steps


@kernel
def _log_steps(logs: Floats) -> Ints:
    steps = np.empty(logs.shape, np.int16)
    for period in range(logs.shape[0]):
        for sense in range(logs.shape[1]):
            for word in range(logs.shape[2]):
                before = np.rint(logs[period - 1, sense, word] * _LOG_STEPS) if period else 0.0
                steps[period, sense, word] = np.rint(logs[period, sense, word] * _LOG_STEPS) - before
    return steps
