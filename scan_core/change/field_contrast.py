"""A word's senses by the values of a field: the plain counts, beside the test of `contrast` and the `origins`."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.change.contrast import Contrast, contrast
from scan_core.change.onsets import Census, Text
from scan_core.change.origins import Origin, origins
from scan_core.errors import InputError
from scan_core.index.counting import commonest
from scan_core.index.fields import NO_VALUE, SEVERAL_VALUES
from scan_core.index.index import Index
from scan_core.senses.model import SenseModel

MAX_VALUES = 1000
_LITTLE_COMPARED = 0.5  # a warning is given if less of the uses that have a value can be compared


@dataclass(frozen=True)
class ValueSenses:
    """The uses that have one value, among K senses."""

    value: str
    counts: Ints  # (K,) by each use's likeliest sense
    documents: int
    compared_uses: int  # that have contemporaries with another value
    adjusted: Floats | None  # (K,) the shares if all values had the same dates. None if no use is compared

    @property
    def uses(self) -> int:
        return int(self.counts.sum())

    @property
    def shares(self) -> Floats:
        return normalise(self.counts.astype(float))


@dataclass(frozen=True)
class FieldContrast:
    values: list[ValueSenses]  # those with the most uses first
    test: Contrast | None  # None unless two values have uses at the same time
    origins: list[Origin]  # of each sense, among the `values`
    warnings: list[str]

    def leader_of(self, origin: Origin) -> str | None:
        return None if origin.leader is None else self.values[origin.leader].value


def field_contrast(
    model: SenseModel, index: Index, seen: Bools, field: str, values: Sequence[str], row_codes: Ints
) -> FieldContrast:
    """How a word's senses differ between the `values` of a field. `field` names it in messages.

    `seen` (rows,) are the documents in which the model's uses were sought. `row_codes` (rows,) gives each document's
    place among the values, or `NO_VALUE` or `SEVERAL_VALUES`.
    """
    rows = index.rows_of(model.snippets.documents)
    codes = row_codes[rows]
    has_value = codes >= 0
    present = commonest(np.bincount(codes[has_value], minlength=len(values)), MAX_VALUES + 1)
    if len(present) > MAX_VALUES:
        raise InputError(f"The uses have over {MAX_VALUES:,} values of {field}. Choose some with `where`.")
    place_of_code = np.full(len(values) + 1, NO_VALUE)  # the last entry serves for documents without one value
    place_of_code[present] = np.arange(len(present))
    row_places = place_of_code[np.maximum(row_codes, -1)]  # among the values that are present
    places = row_places[rows]
    test = contrast(model, places, len(present))

    by_value = []
    for place, code in enumerate(present.tolist()):
        uses = places == place
        compared_uses = int(test.compared[place]) if test else 0
        by_value.append(
            ValueSenses(
                value=values[code],
                counts=np.bincount(model.likeliest[uses], minlength=model.senses),
                documents=len(np.unique(model.snippets.documents[uses])),
                compared_uses=compared_uses,
                adjusted=test.shares[place] if test and compared_uses else None,
            )
        )
    text = Text(row_places[seen], index.dates.days[seen], index.sizes[seen])
    census = Census.of(model, places, index.sizes[rows], text, len(present))
    began = origins(census, [value.value for value in by_value])
    return FieldContrast(by_value, test, began, _warnings(field, codes, by_value))


def _warnings(field: str, codes: Ints, values: list[ValueSenses]) -> list[str]:
    valued = sum(value.uses for value in values)
    compared = sum(value.compared_uses for value in values)
    warnings = []
    if len(values) < 2:
        warnings.append(f"The uses have fewer than two values of {field}, so there is nothing to compare.")
    elif not compared:
        warnings.append(
            f"No two values of {field} have uses at the same time, so a difference between them cannot be told from a "
            "change over time."
        )
    elif compared < _LITTLE_COMPARED * valued:
        warnings.append(
            f"Only {compared:,} of {valued:,} uses have contemporaries with another {field} to compare with."
        )
    for code, fault in ((NO_VALUE, f"no {field}"), (SEVERAL_VALUES, f"several values of {field}")):
        if count := np.count_nonzero(codes == code):
            warnings.append(f"Uses in documents with {fault} are left out: {count:,} in all.")
    return warnings
