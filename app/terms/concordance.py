"""A page of any word's uses."""

from typing import Literal

import numpy as np

from app.api.schemas import PageRequest
from app.corpora.documents import quote
from app.corpora.lines import stream_of
from app.terms.counted import Asked
from app.terms.schemas import Concordance
from app.terms.scope import Scope
from scan_core.arrays import Ints
from scan_core.corpus.index import numbers_of
from scan_core.corpus.surroundings import Lines

Order = Literal["earliest", "latest", "random", "left", "right"]


def page_of_uses(asked: Asked, scope: Scope, order: Order, width: int, paging: PageRequest) -> Concordance:
    index = asked.corpus.index
    total = int(np.count_nonzero(scope.rows[asked.uses.rows]))
    # Only as many are put in order as the page needs, rounded up so that the next pages find them ready.
    count = total if order not in ("earliest", "latest") else min(total, 2 << paging.slice.stop.bit_length())
    rows, starts, ends = asked.uses.spans(index, _ordered(asked, scope, order, count)[paging.slice])
    places = list(zip(numbers_of(index, rows).tolist(), starts.tolist(), ends.tolist(), strict=True))
    page = paging.page(quote(asked.corpus, places, width), total)
    return Concordance(**dict(page), **asked.account(scope.rows))


def _ordered(asked: Asked, scope: Scope, order: Order, count: int) -> Ints:
    """The first `count` of the uses in a scope."""

    def load() -> Ints:
        dated = asked.uses.dated(asked.corpus.index, scope.rows, count, latest=order == "latest")
        if order == "left" or order == "right":
            return dated[Lines.of_uses(stream_of(asked.corpus), asked.uses).take(dated).order_by(order)]
        return np.random.default_rng(0).permutation(dated) if order == "random" else dated

    key = "order", asked.target, asked.source, asked.near, scope.key, order, count
    return asked.corpus.cached(key, load, lambda found: found.nbytes)
