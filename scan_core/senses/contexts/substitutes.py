"""The context `substitutes`: a use's bag holds the words that a language model would put in its place."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from scan_core.corpus.snippets import Bags, ContextName, Snippets
from scan_core.progress import Progress
from scan_core.senses.contexts.contract import Readings, UseInText
from scan_core.senses.contexts.language_model import LanguageModel, MaskedUse
from scan_core.text.pipeline import Pipeline, rules_of

SEEN, MASKED = 15, 10  # substitutes taken with the word in sight, and with it masked
WORD_CONCENTRATION = 4.0  # a use's substitutes are not independent, so each must count for less than a window word
COST = 1000  # of reading one use, in uses of a fit on window words
_STEP = 64  # uses between two reports of progress


@dataclass(frozen=True)
class Substitutes:
    model: LanguageModel
    name: ContextName = "substitutes"

    @property
    def reader(self) -> str:
        return self.model.name

    def read(self, uses: Sequence[UseInText], progress: Progress) -> Readings:
        steps = []
        for first in range(0, len(uses), _STEP):
            progress(first / len(uses))
            steps.append(self.model.read([MaskedUse.of(*use) for use in uses[first : first + _STEP]]))
        return Readings.joined(steps)

    def evidence(self, snippets: Snippets, readings: Readings) -> Snippets:
        """The same uses with substitutes for bags: content lemmas other than the target's own."""
        origin = snippets.require_origin()
        lemmas = replace(origin.pipeline, name="lemmas")
        fold = rules_of(lemmas).casefold
        own = {lemmas.analyse(term)[0] for form in origin.target.forms for word in form for term in (word, fold(word))}
        bags = [
            _lemmas(seen, SEEN, own, lemmas) + _lemmas(masked, MASKED, own, lemmas)
            for seen, masked in zip(readings.words["seen"], readings.words["masked"], strict=True)
        ]
        windows = snippets.bags.pruned(1, len(snippets.bags.vocabulary))
        return replace(snippets, bags=Bags.of(bags), windows=windows, vectors=readings.vectors)


def _lemmas(words: Iterable[str], count: int, own: Collection[str], pipeline: Pipeline) -> list[str]:
    terms = (term for term, content in map(pipeline.analyse, words) if content and term not in own)
    return list(dict.fromkeys(terms))[:count]
