"""A model as the service stores it: without what can be had again from the readings, or from the rest of it."""

from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from app.senses.readings import Places, StoredReadings, as_places
from scan_core.senses.engines.timing import with_psi
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.senses.storage import model_from_bytes, model_to_bytes
from scan_core.targets.snippets import Snippets


def to_blob(model: SenseModel) -> bytes:
    """A model without its vectors. If those decide its senses, ψ only follows from them, and is left out too."""
    psi = model.psi[:, :, :0] if model.snippets.space else model.psi
    return model_to_bytes(replace(model, snippets=replace(model.snippets, vectors=None), psi=psi))


def from_blob(blob: bytes, options: FitOptions) -> SenseModel:
    """The model in a blob of any format. It has vectors only if the blob does."""
    model = model_from_bytes(blob)
    return model if model.psi.shape[2] == len(model.vocabulary) else with_psi(model, options)


def with_vectors(model: SenseModel, connection: sa.Connection, stored: StoredReadings) -> SenseModel:
    """The model with the vectors of the uses that were read."""
    places = places_read(model.snippets)
    if not len(places):  # all those have been deleted
        return model
    return replace(model, snippets=replace(model.snippets, vectors=stored.at(connection, places).vectors))


def places_read(snippets: Snippets) -> Places:
    return as_places(np.stack([snippets.documents, snippets.starts, snippets.ends], axis=1)[snippets.is_read])
