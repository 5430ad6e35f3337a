"""The context `meanings`: the sense encoder's vector for each use, beside its window words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from scan_core.progress import Progress
from scan_core.senses.contexts.contract import Readings, UseInText
from scan_core.targets.snippets import ContextName, Snippets
from scan_core.text.passages import sentence_of
from scan_core.text.pipeline import Pipeline

if TYPE_CHECKING:  # a process that only reads models need not load the runtime
    from scan_core.encoder.encoder import SenseEncoder


@dataclass(frozen=True)
class Meanings:
    encoder: "SenseEncoder"
    pipeline: Pipeline
    threads: int = 1
    name: ContextName = "meanings"

    @property
    def reader(self) -> str:
        return self.encoder.identity

    def read(self, uses: Sequence[UseInText], progress: Progress) -> Readings:
        encoded = self.encoder.encode([sentence_of(*use, self.pipeline) for use in uses], self.threads, progress)
        return Readings(encoded.vectors, grammar=encoded.grammar)

    def evidence(self, snippets: Snippets, readings: Readings) -> Snippets:
        target = snippets.require_origin().target
        words = [target.headword, *(" ".join(form) for form in target.forms)]
        return replace(snippets, vectors=readings.vectors, space=self.encoder.space(words, self.threads))
