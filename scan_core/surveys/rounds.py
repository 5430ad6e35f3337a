"""The rounds of a survey. Each reads more uses of fewer words, so the effort goes to those that stay in the running.

A few uses say little, so early rounds keep the words that may prove best. The last reads those that lead the list.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Ints
from scan_core.surveys.pool import Pool
from scan_core.surveys.sampling import Sample, drawn_sample, screening_sample
from scan_core.surveys.scores import Measures

FIRST_USES = 10  # of each word on each side


@dataclass(frozen=True)
class Round:
    """It reads a share of the screened words, but no fewer than `fewest_words`."""

    sampler: Callable[[Pool, Ints, int, Sample], Sample]
    multiple: int  # of the first uses that its words then have
    fewest_words: int
    share_of_words: float
    caution: float  # in choosing them: 0 goes by what a word's score may be, and 1 by what it surely is
    passages_a_use: float  # about what it reads for each use that it asks for, as measured on three corpora

    def word_count(self, screened: int) -> int:
        return min(max(self.fewest_words, round(self.share_of_words * screened)), screened)

    def passages(self, screened: int, first_uses: int) -> float:
        """An estimate of the passages that it reads, for cutting the work into parts."""
        return self.passages_a_use * 2 * self.word_count(screened) * self.multiple * first_uses

    def leaders(self, pool: Pool, measures: Measures) -> Ints:
        """The words that it reads. Among those that have no score yet, the commonest lead."""
        prospects = (1 - self.caution) * measures.merits + self.caution * measures.excesses[:, 0]
        order = np.lexsort((-pool.counts.min(axis=1), -prospects))  # NaN sorts last
        return np.sort(order[: self.word_count(len(pool.terms))])

    def sample(self, pool: Pool, leaders: Ints, earlier: Sample, first_uses: int) -> Sample:
        """What to read next."""
        return self.sampler(pool, leaders, self.multiple * first_uses, earlier)


ROUNDS = (
    # The first is only there so that there are results soon.
    Round(screening_sample, multiple=1, fewest_words=300, share_of_words=0, caution=0, passages_a_use=0.2),
    Round(screening_sample, multiple=1, fewest_words=0, share_of_words=1, caution=0, passages_a_use=0.25),
    Round(screening_sample, multiple=2, fewest_words=400, share_of_words=0.16, caution=0, passages_a_use=0.25),
    Round(screening_sample, multiple=4, fewest_words=150, share_of_words=0.06, caution=0.25, passages_a_use=0.25),
    Round(drawn_sample, multiple=6, fewest_words=60, share_of_words=0.02, caution=0.5, passages_a_use=0.5),
    Round(drawn_sample, multiple=14, fewest_words=20, share_of_words=0.009, caution=1, passages_a_use=0.35),
)
