"""The context `meanings`: the sense encoder's vector for each use, beside its window words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from scan_core.progress import Progress
from scan_core.senses.contexts.contract import Readings, UseInText
from scan_core.targets.snippets import ContextName, Snippets
from scan_core.text.passages import Sentence, sentence_of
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
        return self.read_sentences([sentence_of(*use, self.pipeline) for use in uses], progress)

    def read_sentences(self, sentences: Sequence[Sentence], progress: Progress) -> Readings:
        encoded = self.encoder.encode(sentences, self.threads, progress)
        return Readings(encoded.vectors, grammar=encoded.grammar)

    def read_sharing(self, uses: Sequence[UseInText], count: int, progress: Progress) -> tuple[list[int], Readings]:
        """Read the first `count` of some uses, and those others that stand in the same passages, which costs no more.

        It gives the positions of all that it read, and their readings.
        """
        sentences = [sentence_of(*use, self.pipeline) for use in uses]
        focuses = [self.encoder.states.focus(sentence) for sentence in sentences]
        wanted = {focus.pieces for focus in focuses[:count]}
        chosen = [at for at, focus in enumerate(focuses) if focus.pieces in wanted]
        states = self.encoder.states.pooled([focuses[at] for at in chosen], self.threads, progress)
        encoded = self.encoder.from_states(states, [sentences[at] for at in chosen])
        return chosen, Readings(encoded.vectors, grammar=encoded.grammar)

    def evidence(self, snippets: Snippets, readings: Readings) -> Snippets:
        space = snippets.space or self.encoder.space(snippets.require_origin().target.lemmas, self.threads)
        return replace(snippets, vectors=readings.vectors, grammar=readings.grammar, space=space)
