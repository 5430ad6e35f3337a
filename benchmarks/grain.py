"""The two grains and `divide`, against the senses of a desk dictionary.

The senses are those that crowd workers gave. The distance at which a meaning is cut was chosen on the tuning half.
"""

from collections import Counter, defaultdict
from functools import cached_property

import numpy as np
from sklearn.metrics import adjusted_rand_score

from benchmarks import data, encoding
from benchmarks.judgments import RESAMPLES, Judged, with_interval
from benchmarks.measure import Table
from benchmarks.words import chosen_halves
from scan_core import FitOptions, fit
from scan_core.entries.dividing import division
from scan_core.entries.view import View

WORDS = 100
LEAST_USES = 60  # of a word in one part of speech
MOST_USES = 120  # that are drawn of it
MOST_COMMONEST = 0.9  # the part of those that one sense may have


class DeskDictionary(Judged):
    """Words of MASC with their senses in the New Oxford American Dictionary, each in its commonest part of speech.

    The other half of `noad` is SemCor's text, on which the encoders were trained.
    """

    @cached_property
    def records(self) -> list[dict]:
        by_word = defaultdict(list)
        for sentence in data.records(f"{self.folder}/{self.file}"):
            for use in sentence["uses"]:
                by_word[use["lemma"]].append(use | {"text": sentence["text"]})
        rng = np.random.default_rng(0)
        chosen = []
        for word in rng.permutation(sorted(by_word)):
            [(pos, _)] = Counter(use["pos"] for use in by_word[word]).most_common(1)
            uses = [use for use in by_word[word] if use["pos"] == pos]
            uses = [uses[at] for at in rng.permutation(len(uses))[:MOST_USES]]
            commonest = max(Counter(use["sense"] for use in uses).values())
            if len(uses) >= LEAST_USES and commonest <= MOST_COMMONEST * len(uses):
                chosen.append(uses)
        return [use for uses in chosen[:WORDS] for use in uses]


MASC = DeskDictionary("noad", "masc.jsonl.gz", "sense")


def grains() -> Table:
    """Each grain's agreement with the dictionary. A word's names and phrases count as senses in both."""
    yield "encoder", "half", "ARI, `coarse`", "ARI, `fine`", "gain", "senses: `coarse`, `fine`, dictionary"
    for size in encoding.SIZES:
        for half, words in chosen_halves(MASC.index.marks).items():
            rows = []
            for word in words:
                uses = MASC.uses(word, size)
                coarse, fine = (fit(uses, options=FitOptions(grain=grain)) for grain in ("coarse", "fine"))
                rows.append(
                    [*map(MASC.agreement, (coarse, fine)), coarse.senses, fine.senses, len(set(MASC.gold(fine)))]
                )
            scores = np.array(rows)
            gains = scores[:, 1] - scores[:, 0]
            draws = np.random.default_rng(0).choice(gains, (RESAMPLES, len(gains))).mean(axis=1)
            counts = ", ".join(f"{count:.1f}" for count in scores[:, 2:].mean(axis=0))
            yield size, half, *scores[:, :2].mean(axis=0), with_interval(np.array([gains.mean(), *draws])), counts


def divisions() -> Table:
    """Each word's largest sense, divided in two. The ARI is that of the senses which mix those of the dictionary."""
    yield "encoder", "half", "divisions", "with a part under a tenth", "median smaller part", "ARI"
    for size in encoding.SIZES:
        for half, words in chosen_halves(MASC.index.marks).items():
            smaller, agreements = [], []
            for word in words:
                model = MASC.model(word, size)
                ids = [str(sense) for sense in range(model.senses)]
                parts = division(View(ids, model), "0", ["a", "b"], FitOptions()).probabilities.argmax(axis=1)
                gold = MASC.gold(model)[model.likeliest == 0]
                smaller.append(parts.mean())
                if max(Counter(gold).values()) <= MOST_COMMONEST * len(gold):
                    agreements.append(adjusted_rand_score(gold, parts))
            yield size, half, len(words), sum(part < 0.1 for part in smaller), np.median(smaller), np.mean(agreements)


TABLES = [grains, divisions]
