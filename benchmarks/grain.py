"""The two grains and `divide`, against the senses of a desk dictionary."""

from collections import Counter, defaultdict
from functools import cached_property

import numpy as np

from benchmarks import data
from benchmarks.judgments import Judged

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


NOAD = DeskDictionary("noad", "masc.jsonl.gz", "sense")
