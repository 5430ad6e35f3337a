"""A batch of texts, tokenised once for every method of dating."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.text.pipeline import Pipeline

FULL_LENGTH = 150  # words; a longer passage makes the answer no surer, since its words are not independent


def damping(lengths: Ints) -> Floats:
    """What turns a sum over so many tokens into a score whose noise does not grow with their number."""
    return (np.sqrt(np.minimum(lengths, FULL_LENGTH)) / np.maximum(lengths, 1)).astype(np.float32)


class Texts:
    """Some texts and their tokens. Text n holds tokens `bounds[n]` to `bounds[n + 1]`."""

    def __init__(self, texts: Sequence[str], pipeline: Pipeline) -> None:
        self.texts = texts
        self._pipeline = pipeline
        self._tokens = pipeline.tokenise(texts)
        self.bounds = self._tokens.bounds
        self.starts = self._tokens.starts  # (tokens,) the offset in its text
        self.types = self._tokens.types  # (tokens,) into `forms`, `folded` and `terms`
        self.forms = self._tokens.forms
        self.folded = list(map(pipeline.casefold, self.forms))

    def __len__(self) -> int:
        return len(self.texts)

    @cached_property
    def _analyses(self) -> list[tuple[str, bool]]:
        settings = self._tokens.settings
        return [self._pipeline.analyse(form, setting=at) for form, at in zip(self.forms, settings, strict=True)]

    @property
    def terms(self) -> list[str]:
        return [term for term, _ in self._analyses]

    @property
    def content_types(self) -> Bools:
        return np.array([is_content for _, is_content in self._analyses], bool)

    @property
    def lengths(self) -> Ints:
        return np.diff(self.bounds)

    @cached_property
    def owners(self) -> Ints:
        """The text of each token."""
        return np.repeat(np.arange(len(self)), self.lengths)

    def counts(self, is_counted: Bools) -> Ints:
        """(texts,) how many of each text's tokens are among some."""
        return np.bincount(self.owners[is_counted], minlength=len(self))

    def totals(self, by_token: Floats) -> Floats:
        """(texts, T) the sums of (tokens, T) scores."""
        return np.stack([by_token[first:stop].sum(axis=0) for first, stop in pairwise(self.bounds)])
