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
    singles = np.flatnonzero(runs.stops - runs.firsts == 1)
    lows, highs = pack.bounds[runs.documents[singles]], pack.bounds[runs.documents[singles] + 1]
    for is_first_piece in (False, True):
        lefts = runs.firsts[singles] - (not is_first_piece)
        inside = (lefts >= lows) & (lefts + 1 < highs)
        lefts = lefts[inside]
        widths = pack.starts[lefts + 1] - pack.starts[lefts] - pack.lengths[pack.types[lefts]]
        columns = pack.types[lefts], pack.types[lefts + 1], pack.gaps[lefts + 1], np.minimum(widths, 2)
        pairs, codes = np.unique(np.stack(columns, axis=1), axis=0, return_inverse=True)
        joined = [
            _joined(pack.spellings[left], pack.spellings[right], gap, width, is_first_piece, pipeline)
            for left, right, gap, width in pairs.tolist()
        ]
        for at in np.flatnonzero(np.array(joined, bool)[codes.ravel()]).tolist():
            wholes[int(singles[inside][at])] = joined[codes.ravel()[at]]
    return wholes


def _joined(left: str, right: str, gap: int, width: int, is_first_piece: bool, pipeline: Pipeline) -> str:
    """The term of the word that two tokens make together, or ""."""
    if not right.islower():
        return ""
    words = dictionary(pipeline.language)
    left, right = pipeline.casefold(left), pipeline.casefold(right)
    if pipeline.language == "en" and (right, gap, width) == ("d", SPACE, 1):  # an apostrophe counts as a space
        past = left + "ed"
        is_elided = is_first_piece and left not in function_words("en") and past in words.entries
        return headword_of(past, pipeline.analyse(past)[0], "VERB", True, "en") if is_elided else ""
    other = right if is_first_piece else left
    is_parted = gap in (SPACE, HYPHEN) and len(other) >= _SHORTEST_PIECE and not words.knows(other)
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
