"""A model's φ and ψ as a file."""

import io

import numpy as np
import orjson

from app.senses.store import StoredModel
from scan_core.senses.attestation import attestations, estimated
from scan_core.senses.contexts.window import caveat_of


def parameters(stored: StoredModel, as_json: bool) -> bytes:
    """A model's arrays with the names along their axes, as JSON or as NumPy's `npz`."""
    model = stored.fitted
    numbers = {"phi": model.phi, "lower": model.lower, "upper": model.upper, "psi": model.psi}
    numbers["periods"] = np.array([[span.start, span.end] for span in model.periods])
    word_uses = model.counts.sum(axis=1)
    senses = zip(attestations(model), model.counts.T, strict=True)
    numbers["estimated"] = np.column_stack([estimated(model, [attested], uses, word_uses) for attested, uses in senses])
    names: dict[str, object] = {"senses": stored.row.sense_ids, "vocabulary": list(model.vocabulary)}
    names["period_labels"] = [span.label for span in model.periods]
    if caveat := caveat_of(stored.row.context):
        names["caveat"] = caveat
    if as_json:
        arrays = {name: np.ascontiguousarray(array) for name, array in numbers.items()}
        return orjson.dumps(names | arrays, option=orjson.OPT_SERIALIZE_NUMPY)
    file = io.BytesIO()
    name_arrays = {axis: np.array(labels) for axis, labels in names.items()}
    np.savez_compressed(file, allow_pickle=False, **numbers, **name_arrays)
    return file.getvalue()
