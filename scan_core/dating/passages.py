"""What a dater makes of each passage of some texts: its evidence, its clues, and why it may be of no use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, bounds_of, normalise
from scan_core.dating.axis import ONE_YEAR
from scan_core.dating.blends import Blend
from scan_core.dating.dater import Dater, TokenSignals
from scan_core.dating.named_years import year_shapes, year_tokens, years_ahead
from scan_core.dating.texts import Texts
from scan_core.progress import checkpoint
from scan_core.spans import Span
from scan_core.text.languages import other_language

EVIDENCE = 10  # the most clues of one answer
_BATCH_CHARACTERS = 60_000
_BY_SENSES_ALONE = ("scan", "svm_senses")
_MOSTLY_KNOWN = 0.85  # the share of known words under which a passage's language is checked
_FOREIGN = 0.2  # the share under which it is taken for foreign, whatever it is
_LEAST_WORDS_TO_JUDGE = 8


class Clue(NamedTuple):
    """A word that tells of a text's date: `text[start:end]`."""

    start: int
    end: int
    weight: float  # the deviation, over the periods, of what it adds to the log probability
    shift: float  # the years by which it alone moves the expected date; positive is later
    date: Span  # the one that it favours most
    sense: int  # into the dater's sense table, or -1


@dataclass(frozen=True)
class Passage:
    start: int  # in its text
    end: int
    words: int
    logits: Floats  # (G,) see `Evidence`
    departures: Floats  # see `Familiarity`
    years_ahead: int
    clues: list[Clue]  # the weightiest first. Without any, it carries no evidence
    foreign: str | None  # why it seems to be in another language


def read_passages(dater: Dater, method: str, pieces: Sequence[tuple[int, str]]) -> Iterator[Passage]:
    """Those of some pieces of text, each with its offset. They are read in batches, which bounds the memory."""
    batches = bounds_of([len(piece) for _, piece in pieces])[:-1] // _BATCH_CHARACTERS
    for batch in np.unique(batches):
        checkpoint()
        offsets, texts = zip(*(pieces[at] for at in np.flatnonzero(batches == batch).tolist()), strict=True)
        yield from _read(dater, method, Texts(texts, dater.pipeline), offsets)


def _read(dater: Dater, method: str, texts: Texts, offsets: Sequence[int]) -> list[Passage]:
    axis, blend = dater.axis, dater.blends[method]
    signals = dater.read(texts, blend.signals)
    logits = blend.logits(signals.scores(axis.grid), axis)
    departures = dater.familiarity.departures(texts) if dater.familiarity else np.zeros((len(texts), 1))
    ahead = years_ahead(texts, axis.grid).tolist()
    is_known = dater.grams.knows(texts)
    known_counts = texts.counts(is_known).tolist()
    clues = _clues(dater, method, signals, is_known, offsets)
    return [
        Passage(
            start=offset,
            end=offset + len(texts.texts[at]),
            words=words,
            logits=logits[at],
            departures=departures[at],
            years_ahead=ahead[at],
            clues=clues[at],
            foreign=_foreign(dater, texts, at, known_counts[at] / max(words, 1)),
        )
        for at, (offset, words) in enumerate(zip(offsets, texts.lengths.tolist(), strict=True))
    ]


def _clues(
    dater: Dater, method: str, signals: TokenSignals, is_known: Bools, offsets: Sequence[int]
) -> list[list[Clue]]:
    """The weightiest tokens of each text, among those that a method makes anything of."""
    axis, blend, texts = dater.axis, dater.blends[method], signals.texts
    if method in _BY_SENSES_ALONE:
        is_telling = signals.senses >= 0
    else:
        is_telling = is_known & texts.content_types[texts.types]
        is_telling[year_tokens(texts, axis.grid)[0]] |= blend.named.any()
    tokens = np.flatnonzero(is_telling)
    pulls = _pulls(dater, blend, signals)[tokens]
    weights = pulls.std(axis=1)
    order = np.lexsort((-weights, texts.owners[tokens]))
    owners = texts.owners[tokens[order]]
    order = order[np.arange(len(order)) - np.searchsorted(owners, owners) < EVIDENCE]
    tokens, pulls = tokens[order], pulls[order]

    middles = axis.middle_steps
    shifts = (softmax(pulls, axis=1) @ middles - middles.mean()) * axis.step_years
    starts: Ints = texts.starts[tokens] + np.array(offsets)[texts.owners[tokens]]
    columns = (
        starts,
        starts + np.array(list(map(len, texts.forms)), int)[texts.types[tokens]],
        weights[order].round(3),
        shifts.round(1 if axis.step == ONE_YEAR else 3),
        np.array(axis.middle_spans)[pulls.argmax(axis=1)],
        signals.senses[tokens],
    )
    clues: list[list[Clue]] = [[] for _ in offsets]
    for owner, *fields in zip(texts.owners[tokens].tolist(), *(column.tolist() for column in columns), strict=True):
        clues[owner].append(Clue(*fields))
    return clues


def _pulls(dater: Dater, blend: Blend, signals: TokenSignals) -> Floats:
    """(tokens, T) what each token adds to the log probability of each period."""
    texts = signals.texts
    axis = dater.axis
    pulls = blend.mixed(np.stack(list(signals.by_name.values()), axis=1), texts.lengths[texts.owners], axis)
    tokens, years = year_tokens(texts, axis.grid)
    for year in np.unique(years):
        curve = year_shapes(year[None], axis.grid) @ blend.named
        pulls[tokens[years == year]] += np.log(normalise(axis.onto_grid) @ np.exp(curve) + 1e-9)
    return pulls.astype(float)


def _foreign(dater: Dater, texts: Texts, text: int, known: float) -> str | None:
    """Why a text with some share of `known` words seems to be in another language, or None."""
    types = texts.types[texts.bounds[text] : texts.bounds[text + 1]]
    if known < _MOSTLY_KNOWN and not dater.pipeline.verbatim:
        words = [texts.folded[kind] for kind in types.tolist()]
        if code := other_language(words, dater.pipeline.language):
            return f"The text seems to be in another language ({code}) than the corpus ({dater.pipeline.language})."
    if len(types) >= _LEAST_WORDS_TO_JUDGE and known < _FOREIGN:
        return "The corpus has under a fifth of the text's words. The text may be in another language."
    return None
