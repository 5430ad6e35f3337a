"""A batch of texts, tokenised once for every method of dating."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.text.pipeline import Pipeline

FULL_LENGTH = 150  # words; a longer text makes the answer no surer, since its words are not independent


class Texts:
    """Some texts and their tokens. Text n holds tokens `bounds[n]` to `bounds[n + 1]`."""

    def __init__(self, texts: Sequence[str], pipeline: Pipeline) -> None:
        self.texts = texts
        tokens = pipeline.tokenise(texts)
        self.bounds = tokens.bounds
        self.starts = tokens.starts  # (tokens,) the offset in its text
        self.types = tokens.types  # (tokens,) into `forms`, `folded` and `terms`
        self.forms = tokens.forms
        self.folded = list(map(pipeline.casefold, self.forms))
        analyses = [
            pipeline.analyse(form, setting=setting) for form, setting in zip(self.forms, tokens.settings, strict=True)
        ]
        self.terms = [term for term, _ in analyses]
        self.content_types = np.array([is_content for _, is_content in analyses], bool)
        self.content = self.content_types[self.types]  # (tokens,)

    def __len__(self) -> int:
        return len(self.texts)

    @property
    def lengths(self) -> Ints:
        return np.diff(self.bounds)

    @cached_property
    def owners(self) -> Ints:
        """The text of each token."""
        return np.repeat(np.arange(len(self)), self.lengths)

    @property
    def damping(self) -> Floats:
        """(texts,) what turns a sum over tokens into a score whose noise does not grow with their number."""
        return np.sqrt(np.minimum(self.lengths, FULL_LENGTH)) / np.maximum(self.lengths, 1)

    def totals(self, by_token: Floats) -> Floats:
        """(texts, T) the sums of (tokens, T) scores."""
        return np.stack([by_token[first:stop].sum(axis=0) for first, stop in pairwise(self.bounds)])
