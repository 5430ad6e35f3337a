"""A word that a request asks about: its uses, their written forms, and the spellings that are counted apart."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from app.api.schemas import form_counts, set_aside_forms
from app.corpora.corpus import Corpus
from app.corpora.lines import Near, stream_of
from app.senses.forms import counted_uses, deciding_id, word_count, word_uses
from app.senses.lookup import target_of
from app.state.cache import kept_property
from app.terms.schemas import Respelling, SharedForm
from scan_core.arrays import Bools
from scan_core.targets.counted import CountedUses
from scan_core.targets.homographs import shared_forms
from scan_core.targets.queries import lost_characters
from scan_core.targets.respellings import respellings
from scan_core.targets.surroundings import Lines
from scan_core.targets.targets import Target, UseSource
from scan_core.targets.uses import Uses, as_written, leaving_out

_QUOTED = re.compile(r'\s*["“”„](.+)["“”]\s*')
_TARGET_BYTES = 2000
_MOST_RESPELLINGS = 10
_MOST_SHARED = 50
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
        """A word in quotation marks means that written form alone, and `exact` a form with its plural."""
        whole = corpus.whole
        if (quoted := _QUOTED.fullmatch(typed)) and typed not in whole.index.term_ids and not pos:
            target = whole.cached(("written", quoted[1]), lambda: as_written(quoted[1], whole.index), _TARGET_BYTES)
        else:
            target = Target.exactly(typed, whole.index) if exact else target_of(corpus, typed, pos)
        return cls(corpus, typed, leaving_out(target, without, corpus.index), source, near)

    @kept_property
    def key(self) -> Hashable:
        """A cache key for its uses."""
        return self.target, self.source, self.near, deciding_id(self.corpus, self.target)

    @kept_property
    def uses(self) -> Uses:
        corpus = self.corpus
        near = self.near
        uses = word_uses(corpus, self.target, self.source)
        if near is None:
            return uses

        def load() -> Uses:
            return uses.take(near.holds_for(corpus, Lines.of_uses(stream_of(corpus), uses)))

        return corpus.cached(("uses near", self.key), load, lambda kept: kept.nbytes)

    def counted_fields(self, rows: Bools) -> dict[str, Any]:
        """The fields of `Counted`, for the uses in some documents."""
        corpus = self.corpus
        target = self.target
        is_marked = target.key in corpus.whole.index.marks
        lost = None if is_marked else lost_characters(self.typed, corpus.index)
        warnings = [lost] if lost else []
        counted = self._counted(rows)
        if counted and (guessed := counted.is_guessed.sum()):
            warnings.append(
                f"The word's model has not read {guessed:,} of these tokens, whose forms are ambiguous. Each went "
                "where most of its form did. Train the word on their documents to let their sentences decide."
            )
        return {
            "term": target.key,
            "forms": form_counts(self.uses.form_counts(rows)),
            "left_out": target.without,
            "set_aside": set_aside_forms(counted.set_aside()) if counted else [],
            "shared": [] if counted or is_marked else self._shared(rows),
            "suggestions": self._respellings(),
            "warnings": warnings,
        }

    @property
    def _is_one_form(self) -> bool:
        return self.target.exact or bool(_QUOTED.fullmatch(self.target.key))

    def _counted(self, rows: Bools) -> CountedUses | None:
        """The candidates in some documents, if the word's sentences decide."""
        counted = counted_uses(self.corpus, self.target, self.source)
        if counted is None:
            return None
        counted = counted.within(rows)
        if self.near:
            lines = Lines.of_uses(stream_of(self.corpus), counted.candidates)
            return counted.take(self.near.holds_for(self.corpus, lines))
        return counted

    def _shared(self, rows: Bools) -> list[SharedForm]:
        target = self.target
        if self._is_one_form or target.pos or self.near:
            return []
        return [
            SharedForm(form=shared.form, count=count, words=list(shared.words), counted=shared.is_counted)
            for shared, count in shared_forms(self.corpus.index, target.terms, rows).most_common(_MOST_SHARED)
            if shared.form not in target.without
        ]

    def _respellings(self) -> list[Respelling]:
        index = self.corpus.index
        if index.pipeline.verbatim or self._is_one_form or self.target.has_wildcards:
            return []
        words = self.corpus.cached(
            ("respellings", self.target),
            lambda: respellings(index, self.target)[:_MOST_RESPELLINGS],
            _RESPELLINGS_BYTES,
        )
        counted = [Respelling(word=word, count=word_count(self.corpus, word)) for word in words]
        in_use = [respelling for respelling in counted if respelling.count]
        return sorted(in_use, key=lambda respelling: -respelling.count)
