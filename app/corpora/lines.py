"""What lists of quotations share: keeping to the lines that have a word nearby."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from fastapi import Depends, Query

from app.corpora.corpus import Corpus, CurrentCorpus
from scan_core.arrays import Bools
from scan_core.targets.stream import Stream
from scan_core.targets.surroundings import REACH, Lines, Sides
from scan_core.targets.targets import Target, UseSource
from scan_core.targets.uses import Uses

Reach = Annotated[int, Query(ge=1, le=10, description="How many words away, within the sentence.")]
NearSide = Annotated[Sides, Query(description="The side on which the other word stands.")]


def stream_of(corpus: Corpus) -> Stream:
    """The tokens of the whole corpus, numbered from the first document on. It is cached."""
    whole = corpus.whole
    return whole.cached("stream", lambda: Stream(whole.index), lambda stream: stream.nbytes)


def uses_of(corpus: Corpus, target: Target, source: UseSource = "all") -> Uses:
    """The uses of a target in a corpus or subcorpus. They are cached."""
    key = "uses", target, source
    return corpus.cached(key, lambda: Uses.of(corpus.index, target, source), lambda uses: uses.nbytes)


@dataclass(frozen=True)
class Near:
    """A word that must stand near a use."""

    target: Target
    side: Sides
    within: int

    def holds_for(self, corpus: Corpus, lines: Lines) -> Bools:
        """(lines,) which of some lines have the word nearby."""
        others = corpus.whole.cached(("near", self.target), lambda: self._uses(corpus), lambda uses: uses.nbytes)
        return lines.near(Lines.of_uses(lines.stream, others), self.side, self.within)

    def _uses(self, corpus: Corpus) -> Uses:
        """The word's uses, with those in replaced revisions, since a model goes on quoting them."""
        index = corpus.whole.index
        return Uses.of(index, self.target, rows=np.ones(len(index.keys), bool))


def _near(
    corpus: CurrentCorpus,
    near: Annotated[str | None, Query(max_length=200, description="Only uses that have this word nearby.")] = None,
    side: NearSide = "both",
    within: Reach = REACH,
) -> Near | None:
    if near is None:
        return None
    return Near(Target.of_forms(near.split("|"), corpus.index), side, within)


CurrentNear = Annotated[Near | None, Depends(_near)]
