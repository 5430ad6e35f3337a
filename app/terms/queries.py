"""A word that a request asks about: its uses, their written forms, and the spellings that are counted apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from app.api.schemas import form_counts
from app.corpora.corpus import Corpus
from app.corpora.lines import Near, stream_of, uses_of
from app.senses.lookup import target_of
from app.state.cache import kept_property
from app.terms.schemas import Respelling
from scan_core.arrays import Bools
from scan_core.index.counting import count_of
from scan_core.targets.queries import lost_characters
from scan_core.targets.respellings import respellings
from scan_core.targets.surroundings import Lines
from scan_core.targets.targets import Target, UseSource
from scan_core.targets.uses import Uses, leaving_out

_MOST_RESPELLINGS = 10
_RESPELLINGS_BYTES = 2000


@dataclass(frozen=True)
class WordQuery:
    """A word as it was typed, and the target that it means."""

    corpus: Corpus
    typed: str
    target: Target
    source: UseSource
    near: Near | None = None

    @classmethod
    def of(
        cls,
        corpus: Corpus,
        typed: str,
        pos: str | None = None,
        exact: bool = False,
        without: Sequence[str] = (),
        source: UseSource = "all",
        near: Near | None = None,
    ) -> Self:
        target = Target.exactly(typed, corpus.whole.index) if exact else target_of(corpus, typed, pos)
        return cls(corpus, typed, leaving_out(target, without, corpus.index), source, near)

    @kept_property
    def uses(self) -> Uses:
        corpus = self.corpus
        near = self.near
        uses = uses_of(corpus, self.target, self.source)
        if near is None:
            return uses

        def load() -> Uses:
            return uses.take(near.holds_for(corpus, Lines.of_uses(stream_of(corpus), uses)))

        return corpus.cached(("uses", self.target, self.source, near), load, lambda kept: kept.nbytes)

    def counted_fields(self, rows: Bools) -> dict[str, Any]:
        """The fields of `Counted`, for the uses in some documents."""
        corpus = self.corpus
        target = self.target
        is_marked = target.key in corpus.whole.index.marks
        lost = None if is_marked else lost_characters(self.typed, corpus.index)
        return {
            "term": target.key,
            "forms": form_counts(self.uses.form_counts(rows)),
            "left_out": target.without,
            "suggestions": corpus.cached(("suggestions", target), self._respellings, _RESPELLINGS_BYTES),
            "warnings": [lost] if lost else [],
        }

    def _respellings(self) -> list[Respelling]:
        index = self.corpus.index
        if index.pipeline.verbatim or self.target.exact or self.target.has_wildcards:
            return []
        words = respellings(index, self.target)[:_MOST_RESPELLINGS]
        counted = [Respelling(word=word, count=self._count(word)) for word in words]
        in_use = [respelling for respelling in counted if respelling.count]
        return sorted(in_use, key=lambda respelling: -respelling.count)

    def _count(self, word: str) -> int:
        """How often another word occurs. A plain term needs no search for its uses."""
        index = self.corpus.index
        other = target_of(self.corpus, word)
        if other == Target.of_term(word) and word in index.term_ids and word not in index.marks:
            return count_of(index, word)
        return len(uses_of(self.corpus, other, "auto"))
