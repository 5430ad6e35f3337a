"""The two grains and `divide`, against the senses of a desk dictionary."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from benchmarks import data
from benchmarks.judgments import Judged

LEAST_USES = 60  # of a word in one part of speech
MOST_USES = 120  # that are drawn of it
MOST_COMMONEST = 0.9  # the part of those that one sense may have


@dataclass(frozen=True)
class DeskDictionary(Judged):
    """Words with their senses in the New Oxford American Dictionary, each in its commonest part of speech."""

    words: int = 0
    besides: Judged | None = None  # a set whose words it leaves out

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
            is_taken = self.besides is not None and word in self.besides.index.marks
            if len(uses) >= LEAST_USES and commonest <= MOST_COMMONEST * len(uses) and not is_taken:
                chosen.append(uses)
        return [use for uses in chosen[: self.words] for use in uses]


MASC = DeskDictionary("noad", "masc.jsonl.gz", "sense", words=100)
SEMCOR = DeskDictionary("noad", "semcor.jsonl.gz", "sense", words=60, besides=MASC)  # the encoders were trained on it
