"""The definitions that are suggested for the senses of a training, against those that people gave the same uses.

Each sense that is found is judged by the label that most of its uses have. Meanings that no sense stands for, and names
and phrases, are not counted. In `noad`, a synset is right if its authors matched it to the sense, or if most of its
uses in SemCor have that sense.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from benchmarks import data, encoding, words
from benchmarks.judgments import HOMONYMS, Judged
from benchmarks.measure import Table
from scan_core import Periods, SenseModel, fit
from scan_core.change import wordnet
from scan_core.encoder.grammar import INFLECTED
from scan_core.senses.definitions import Suggestion, suggestions
from training import noad
from training.glossary import cleaned

WORDS = 80  # of `noad`, in each half
LEAST_USES, MOST_USES = 25, 40  # of a word
_HEAD = "meanings that WordNet has", "get theirs", "definitions given", "are right"


@dataclass(frozen=True)
class DeskWords(Judged):
    """Words of MASC with several senses. The weights of definitions were not fitted on the held-out ones."""

    half: str = "held out"

    @cached_property
    def records(self) -> list[dict]:
        rng = np.random.default_rng(0)
        eligible = [
            (word, uses)
            for word, uses in sorted(noad.uses_by_word(data.path("noad").parent).items())
            if noad.is_held_out(word) == (self.half == "held out")
            and len(uses) >= LEAST_USES
            and len({use.sense for use in uses}) > 1
        ]
        chosen = (eligible[at] for at in rng.permutation(len(eligible))[:WORDS])
        return [
            {"lemma": word, **vars(uses[at])} for word, uses in chosen for at in rng.permutation(len(uses))[:MOST_USES]
        ]


class Found(NamedTuple):
    """A sense of a training."""

    word: str
    meaning: str  # that people gave most of its uses
    suggestion: Suggestion | None


def models(judged: Judged, size: str) -> Iterator[tuple[str, SenseModel]]:
    texts = [record["text"] for record in judged.records]
    for word in sorted({record["lemma"] for record in judged.records}):
        uses = judged.uses(word, size)
        uses = replace(uses, pos=uses.grammar[:, :INFLECTED].argmax(axis=1))
        yield word, encoding.labelled(fit(uses, Periods.covering(judged.index.span)), texts, size)


def found_in(judged: Judged, size: str) -> Iterator[Found]:
    """The senses of each word, but for names and phrases."""
    for word, model in models(judged, size):
        gold = judged.gold(model)
        for sense, suggestion in enumerate(suggestions(model)):
            if not model.tree[sense].wording:
                [(meaning, _)] = Counter(gold[model.likeliest == sense].tolist()).most_common(1)
                yield Found(word, meaning, suggestion)


def rates(senses: list[Found], is_right: Callable[[Found], bool]) -> tuple[int, float, int, float]:
    """A meaning that was found twice counts once, since its definition goes to one sense."""
    verdicts = defaultdict(list)
    for sense in senses:
        verdicts[sense.meaning] += [is_right(sense)] if sense.suggestion else []
    given = [verdict for of_meaning in verdicts.values() for verdict in of_meaning]
    return len(verdicts), np.mean([any(each) for each in verdicts.values()]), len(given), np.mean(given)


def homonyms() -> Table:
    glosses = {record["sense"]: record["gloss"] for record in HOMONYMS.records}
    yield "encoder", *_HEAD, "given where the data has no gloss"
    for size in encoding.SIZES:
        senses = list(found_in(HOMONYMS, size))
        glossed = [sense for sense in senses if glosses[sense.meaning]]
        others = [f"{s.meaning}: {s.suggestion.synset}" for s in senses if s.suggestion and not glosses[s.meaning]]
        scores = rates(glossed, lambda sense: sense.suggestion.definition == cleaned(glosses[sense.meaning]))
        yield size, *scores, ", ".join(others)


def desk_dictionary() -> Table:
    """Only the synsets that people matched to the dictionary's sense are right."""
    synsets = noad.SynsetMap(data.path("noad").parent, wordnet.reader(wordnet.FOLDER)).synsets
    yield "encoder", "half", *_HEAD
    for size in encoding.SIZES:
        for half in words.HALVES:
            senses = found_in(DeskWords("noad", label="sense", half=half), size)
            matched = [sense for sense in senses if synsets(sense.word, sense.meaning)]
            yield size, half, *rates(matched, lambda each: each.suggestion.synset in synsets(each.word, each.meaning))


TABLES = [homonyms, desk_dictionary]
