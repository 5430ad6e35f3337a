"""The documents and tokens that each year of a corpus has now. Every change keeps them, so no read has to count."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import sqlalchemy as sa

from app.corpora.tables import documents, living, year_totals
from app.state.db import Database, upsert


@dataclass
class TotalsChange:
    """What a change adds to each year. A removal adds less than nothing."""

    documents: Counter[int] = field(default_factory=Counter)
    tokens: Counter[int] = field(default_factory=Counter)

    def add(self, years_and_sizes: Iterable[tuple[int, int]]) -> None:
        for year, size in years_and_sizes:
            self.documents[year] += 1
            self.tokens[year] += size

    def remove(self, years_and_sizes: Iterable[tuple[int, int]]) -> None:
        for year, size in years_and_sizes:
            self.documents[year] -= 1
            self.tokens[year] -= size

    def save(self, connection: sa.Connection, corpus_id: int) -> None:
        """Add it to the stored totals. The transaction must have raised the corpus's version."""
        insert = upsert(connection, year_totals)
        sums = {name: year_totals.c[name] + insert.excluded[name] for name in ("documents", "tokens")}
        rows = [
            {"corpus_id": corpus_id, "year": year, "documents": count, "tokens": self.tokens[year]}
            for year, count in self.documents.items()
        ]
        connection.execute(insert.on_conflict_do_update(index_elements=year_totals.primary_key, set_=sums), rows)
        connection.execute(year_totals.delete().filter_by(corpus_id=corpus_id, documents=0))


def recount(connection: sa.Connection, corpus_id: int) -> None:
    """Count all years afresh."""
    groups = documents.c.corpus_id, documents.c.year
    counted = sa.select(*groups, sa.func.count(), sa.func.sum(documents.c.tokens)).where(living(corpus_id))
    connection.execute(year_totals.delete().filter_by(corpus_id=corpus_id))
    connection.execute(year_totals.insert().from_select(list(year_totals.c), counted.group_by(*groups)))


def documents_by_year(db: Database, corpus_id: int) -> Counter[int]:
    return Counter({row.year: row.documents for row in db.all(year_totals.select().filter_by(corpus_id=corpus_id))})
