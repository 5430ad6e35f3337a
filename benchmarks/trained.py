"""A word of the demo, `nyt`, `acl` or `ungdc`, read and fitted as the service does it by default."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from benchmarks import data, encoding
from scan_core import FitOptions, Index, SenseModel, Snippets, Target, extract_snippets, fit
from scan_core.progress import Progress
from scan_core.senses.contexts.contract import Readings, UseInText
from scan_core.senses.reading import read_sample
from scan_core.targets.attribution import Attribution
from scan_core.targets.snippets import Place


def read_word(corpus: str, word: str, options: FitOptions | None = None, without: Sequence[int] = ()) -> Snippets:
    """The word's uses with their vectors and parts of speech, ready to fit. Some documents may be left out."""
    return read_in(data.index(corpus), data.texts(corpus), word, options, without)


def read_in(
    index: Index, texts: Sequence[str], word: str, options: FitOptions | None = None, without: Sequence[int] = ()
) -> Snippets:
    """As `read_word`, in any corpus."""
    periods = index.periods()
    candidates = extract_snippets(index, replace(Target.of(word, index), by_sentence=True))
    candidates = candidates.take(periods.holds(candidates.dates) & ~np.isin(candidates.documents, without))
    context = encoding.meanings("small", index.pipeline)

    def read(places: Sequence[Place], _: Progress) -> Readings:
        return encoding.readings(context, [UseInText.of(texts[number], start, end) for number, start, end in places])

    attribution = Attribution.of(index, candidates)
    sample = read_sample(candidates, context, read, periods, options or FitOptions(), attribution.belongs)
    return attribution.uses(sample)


def trained(corpus: str, word: str, options: FitOptions | None = None) -> SenseModel:
    return fit(read_word(corpus, word, options), data.index(corpus).periods(), options)
