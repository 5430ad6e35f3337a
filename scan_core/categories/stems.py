"""What a classifier reads of a document: the stems of its content words, and the pairs of neighbours among them.

Stems are Porter's in English, and else lemmas. Here a stem or a pair is known by a key, which is
`first * base + second + 1` for the codes of two stems, and `first * base` for one. `base` is one more than the number
of stems.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array

from scan_core.arrays import Ints
from scan_core.index.index import Index
from scan_core.index.rows import placed_packs
from scan_core.text.pipeline import Pipeline

MAX_STEMS = 40_000  # pairs included
_LEAST_PAIR_DOCUMENTS = 2


def stem_counts(index: Index, rows: Ints, stems: Sequence[str] | None = None) -> tuple[csr_array, Sequence[str]]:
    """(rows, stems) how often some documents have each stem or pair of stems, and the names of those columns.

    Unless `stems` is given, the columns are those in the most documents, and a pair must be in two.
    """
    names, stem_of_term = _stems_of_vocabulary(index)
    base = len(names) + 1
    entries = _counts_by_key(index, rows, stem_of_term, base)
    keys, key_of_entry, documents = np.unique(entries.col, return_inverse=True, return_counts=True)

    wanted = _commonest_keys(keys, documents, base) if stems is None else np.arange(len(keys))
    wanted_names = [_name_of(key, names) for key in keys[wanted].tolist()]
    if stems is None:
        stems = wanted_names
    column_of_name = {name: column for column, name in enumerate(stems)}
    column_of_key = np.full(len(keys), -1, np.int32)
    column_of_key[wanted] = [column_of_name.get(name, -1) for name in wanted_names]

    columns = column_of_key[key_of_entry]
    has_column = columns >= 0
    cells = entries.row[has_column].astype(np.int32), columns[has_column]
    return csr_array((entries.data[has_column].astype(np.float32), cells), (len(rows), len(stems))), stems


def stems_of(terms: Iterable[str], pipeline: Pipeline) -> list[str]:
    if pipeline.language == "en" and not pipeline.verbatim:
        return [_stemmer().stem(term) for term in terms]
    return list(terms)


def _stems_of_vocabulary(index: Index) -> tuple[NDArray[Any], Ints]:
    """The distinct stems in alphabetical order, and (vocabulary,) each term's place among them."""
    return np.unique(np.array(stems_of(index.vocabulary, index.pipeline), object), return_inverse=True)


def _counts_by_key(index: Index, rows: Ints, stem_of_term: Ints, base: int) -> coo_array:
    """(rows, base²) how often each of some documents has each key."""
    shape = len(rows), base**2
    place_of_row = np.full(len(index.keys), -1)
    place_of_row[rows] = np.arange(len(rows))
    blocks = [np.zeros((3, 0), np.int64)]
    for part in placed_packs(index):
        terms = part.words[part.pack.types]
        documents = np.repeat(place_of_row[part.rows], np.diff(part.pack.bounds))
        is_counted = (terms >= 0) & (documents >= 0)
        stems = stem_of_term[terms[is_counted]]
        documents = documents[is_counted]

        is_pair = documents[1:] == documents[:-1]
        pair_keys = (stems[:-1] * base + stems[1:] + 1)[is_pair]
        keys = np.concatenate([stems * base, pair_keys])
        holders = np.concatenate([documents, documents[1:][is_pair]])
        block = csr_array((np.ones(len(keys), np.int64), (holders, keys)), shape).tocoo()  # this sums the repeats
        blocks.append(np.stack([block.row, block.col, block.data]))
    holders, keys, counts = np.concatenate(blocks, axis=1)
    return coo_array((counts, (holders, keys)), shape)


def _commonest_keys(keys: Ints, documents: Ints, base: int) -> Ints:
    """The rising places of the keys that become columns, given how many documents have each."""
    is_single = keys % base == 0
    eligible = np.flatnonzero(is_single | (documents >= _LEAST_PAIR_DOCUMENTS))
    commonest_first = np.argsort(-documents[eligible], kind="stable")
    return np.sort(eligible[commonest_first[:MAX_STEMS]])


def _name_of(key: int, names: NDArray[Any]) -> str:
    first, rest = divmod(key, len(names) + 1)
    return f"{names[first]} {names[rest - 1]}" if rest else names[first]


@cache
def _stemmer() -> Any:
    from nltk.stem import PorterStemmer

    return PorterStemmer()
