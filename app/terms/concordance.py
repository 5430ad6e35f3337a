"""A page of any word's uses."""

from typing import Literal

import numpy as np

from app.api.errors import InvalidError
from app.api.schemas import PageRequest
from app.corpora.documents import quote
from app.corpora.lines import stream_of
from app.terms.queries import WordQuery
from app.terms.schemas import Concordance
from app.terms.scope import Scope
from scan_core.arrays import Ints
from scan_core.index.rows import numbers_of
from scan_core.targets.surroundings import Lines
from scan_core.targets.uses import MAX_USES

Order = Literal["earliest", "latest", "random", "left", "right"]


def page_of_uses(query: WordQuery, scope: Scope, order: Order, width: int, paging: PageRequest) -> Concordance:
    index = query.corpus.index
    total = int(np.count_nonzero(scope.rows[query.uses.rows]))
    count = total
    if order in ("earliest", "latest"):
        # Only as many are put in order as the page needs, rounded up so that the next pages find them ready.
        count = min(total, 2 ** (paging.slice.stop.bit_length() + 1))
    elif order != "random" and total > MAX_USES:
        raise InvalidError(f"That has {total:,} lines, and the limit for sorting is {MAX_USES:,}. Narrow the years.")
    shown = query.uses.in_text(index, _ordered(query, scope, order, count)[paging.slice])
    places = list(zip(numbers_of(index, shown.rows).tolist(), shown.starts.tolist(), shown.ends.tolist(), strict=True))
    page = paging.page(quote(query.corpus, places, width), total)
    return Concordance(**dict(page), **query.counted_fields(scope.rows))


def _ordered(query: WordQuery, scope: Scope, order: Order, count: int) -> Ints:
    """The first `count` of the uses in a scope."""

    def load() -> Ints:
        dated = query.uses.dated(query.corpus.index, scope.rows, count, latest=order == "latest")
        if order == "left" or order == "right":
            lines = Lines.of_uses(stream_of(query.corpus), query.uses, dated)
            return dated[lines.order_by(order)]
        return np.random.default_rng(0).permutation(dated) if order == "random" else dated

    key = "order", query.key, scope.key, order, count
    return query.corpus.cached(key, load, lambda uses: uses.nbytes)
