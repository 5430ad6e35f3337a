"""The context `substitutes`: a use's bag holds the words that a language model would put in its place.

Each use is read twice. The substitutes with the word in sight separate senses best, and those with it masked name them
best. Where the word splits into pieces, as many do in a multilingual model, the first pass may give fragments.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from scan_core.progress import Progress
from scan_core.senses.contexts.contract import Readings, UseInText
from scan_core.senses.contexts.language_model import LanguageModel, MaskedUse
from scan_core.targets.snippets import Bags, ContextName, Snippets
from scan_core.targets.targets import Target
from scan_core.text.evening import evened_passage
from scan_core.text.pipeline import Pipeline

SEEN = 15  # substitutes that are taken with the word in sight
MASKED = 10  # and with it masked
WORD_CONCENTRATION = 4.0  # a use's substitutes are not independent, so each must count for less than a window word
COST = 1000  # of reading one use, in uses of a fit on window words
_STEP = 64  # uses between two reports of progress


@dataclass(frozen=True)
class Substitutes:
    model: LanguageModel
    pipeline: Pipeline
    name: ContextName = "substitutes"

    @property
    def reader(self) -> str:
        return self.model.name

    def read(self, uses: Sequence[UseInText], progress: Progress) -> Readings:
        steps = []
        for first in range(0, len(uses), _STEP):
            progress(first / len(uses))
            passages = [evened_passage(text, [word], self.pipeline) for text, *word in uses[first : first + _STEP]]
            steps.append(self.model.read([MaskedUse.of(passage.text, *passage.words[0]) for passage in passages]))
        return Readings.joined(steps)

    def evidence(self, snippets: Snippets, readings: Readings) -> Snippets:
        """The same uses with substitutes for bags: content lemmas other than the target's own."""
        origin = snippets.require_origin()
        pipeline = replace(origin.pipeline, name="lemmas")
        target_lemmas = _target_lemmas(origin.target, pipeline)
        bags = [
            _content_lemmas(seen, target_lemmas, pipeline)[:SEEN]
            + _content_lemmas(masked, target_lemmas, pipeline)[:MASKED]
            for seen, masked in zip(readings.words["seen"], readings.words["masked"], strict=True)
        ]
        windows = snippets.bags.pruned(1, len(snippets.bags.vocabulary))
        return replace(snippets, bags=Bags.of(bags), windows=windows, vectors=readings.vectors)


def _target_lemmas(target: Target, pipeline: Pipeline) -> set[str]:
    """The lemmas of all the words in a target's forms, both as they are written and in lower case."""
    casefold = pipeline.casefold
    words = {word for form in target.forms for word in form}
    spellings = words | {casefold(word) for word in words}
    return {lemma for lemma, _ in map(pipeline.analyse, spellings)}


def _content_lemmas(words: Iterable[str], excluded: Collection[str], pipeline: Pipeline) -> list[str]:
    """The distinct lemmas of the content words among some words, in their order."""
    lemmas = (lemma for lemma, is_content in map(pipeline.analyse, words) if is_content and lemma not in excluded)
    return list(dict.fromkeys(lemmas))
