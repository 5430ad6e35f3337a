"""Tokens that are spelled as a word but are none of its uses: pieces of other words, and words of another language."""

from collections import Counter

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.index.pack import Pack
from scan_core.targets.matching import Runs
from scan_core.text.dictionary import dictionary
from scan_core.text.homographs import headword_of
from scan_core.text.languages import function_words, languages_with
from scan_core.text.pipeline import Pipeline
from scan_core.text.tokens import HYPHEN, SENTENCE, SPACE

_REACH = 6  # tokens on each side that tell the language
_LEAST_FOREIGN = 3  # different function words of one other language
_SHORTEST_PIECE = 3  # letters. Shorter tokens are mostly abbreviations


def whole_words(pack: Pack, runs: Runs, pipeline: Pipeline) -> dict[int, str]:
    """For each run of one token that is a piece of another word, that word: *car riage*, and *car'd* for *cared*.

    A space parts a word only if the other piece is no word by itself.
    """
    wholes: dict[int, str] = {}
    words = dictionary(pipeline.language)
    singles = np.flatnonzero(runs.stops - runs.firsts == 1) if words.entries else np.zeros(0, np.int64)
    lows, highs = pack.bounds[runs.documents[singles]], pack.bounds[runs.documents[singles] + 1]
    for step in (-1, 1):
        others = runs.firsts[singles] + step
        inside = np.flatnonzero((others >= lows) & (others < highs))
        types, places = np.unique(pack.types[others[inside]], return_inverse=True)
        spellings = pack.spellings.names.take(pack.spellings.codes[types])
        may_be_piece = np.array([other == "d" or not words.knows(other.lower()) for other in spellings], bool)
        for run in singles[inside[may_be_piece[places]]].tolist():
            if whole := _joined(pack, int(runs.firsts[run]) + min(step, 0), step > 0, pipeline):
                wholes[run] = whole
    return wholes


def _joined(pack: Pack, token: int, is_first_piece: bool, pipeline: Pipeline) -> str:
    """The term of the word that a token makes with the next, or "". The use is the first of the two, or the second."""
    left, right = (pack.spellings[kind] for kind in pack.types[token : token + 2])
    gap = pack.gaps[token + 1]
    if gap not in (SPACE, HYPHEN) or not right.islower():
        return ""
    width = pack.starts[token + 1] - pack.starts[token] - len(left)
    words = dictionary(pipeline.language)
    left, right = pipeline.casefold(left), pipeline.casefold(right)
    if pipeline.language == "en" and (right, gap, width) == ("d", SPACE, 1):  # an apostrophe counts as a space
        past = left + "ed"
        is_elided = is_first_piece and left not in function_words("en") and past in words.entries
        return headword_of(past, pipeline.analyse(past)[0], "VERB", True, "en") if is_elided else ""
    other = right if is_first_piece else left
    is_parted = len(other) >= _SHORTEST_PIECE and not words.knows(other)
    return pipeline.analyse(left + right)[0] if is_parted and left + right in words.entries else ""


def in_other_language(pack: Pack, runs: Runs, pipeline: Pipeline) -> Bools:
    """(N,) the runs among whose neighbours are several function words of another language, and none of this one's."""
    own = function_words(pipeline.language)
    tokens = runs.firsts[:, None] + np.arange(-_REACH, _REACH + 1)
    is_inside = (tokens >= pack.bounds[runs.documents, None]) & (tokens < pack.bounds[runs.documents + 1, None])
    tokens = np.clip(tokens, 0, len(pack.types) - 1)
    sentences = np.cumsum(pack.gaps[tokens] == SENTENCE, axis=1)
    is_inside &= sentences == sentences[:, [_REACH]]
    types: Ints = pack.types[tokens]
    present = np.unique(types).tolist()
    words = dict(zip(present, pack.spellings.names.take(pack.spellings.codes[present]), strict=True))
    is_foreign = np.zeros(len(pack.content), bool)
    is_foreign[present] = [bool(languages_with(word)) and word not in own for word in words.values()]

    found = np.zeros(len(runs), bool)
    for run in np.flatnonzero((is_foreign[types] & is_inside).sum(axis=1) >= _LEAST_FOREIGN).tolist():
        around = {words[kind] for kind in types[run, is_inside[run]].tolist()}
        votes = Counter(code for word in around - own for code in languages_with(word))
        leaders = [code for code, count in votes.items() if count >= _LEAST_FOREIGN]
        found[run] = any(around & own <= function_words(code) for code in leaders)
    return found
