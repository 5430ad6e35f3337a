"""Korean words without their particles and endings, by the analyser Kiwi, which is an extra."""

import threading
from functools import cache
from importlib.util import find_spec
from typing import Any

from scan_core.errors import InputError
from scan_core.extras import advice

# How Kiwi's tags begin. The first match counts. Any other piece is a particle, an ending, a suffix or a sign.
_TAGS = {
    "NNP": "PROPN",
    "NN": "NOUN",
    "NP": "PRON",
    "NR": "NUM",
    "SN": "NUM",
    "VV": "VERB",
    "VA": "ADJ",
    "VCN": "ADJ",
    "VX": "AUX",
    "MM": "DET",
    "MAJ": "CCONJ",
    "MAG": "ADV",
    "IC": "INTJ",
    "XR": "ADJ",
    "XPN": "X",
    "SL": "X",
    "SH": "X",
    "W": "X",
    "UN": "X",
}
_IN_USE = threading.Lock()


def is_installed() -> bool:
    return find_spec("kiwipiepy") is not None


def words(text: str) -> list[tuple[int, int, str, str]]:
    """The start, end, lemma and universal tag of each word. It runs on to the end of its particles and endings."""
    with _IN_USE:
        pieces = analyser().tokenize(text)
    found: list[tuple[int, int, str, str]] = []
    for piece in pieces:
        if not any(map(str.isalnum, text[piece.start : piece.end])):
            continue
        tag = next((universal for begins, universal in _TAGS.items() if piece.tag.startswith(begins)), "")
        start, end, lemma, host_tag = found[-1] if found else (-1, -1, "", "")
        if piece.start < end or (piece.start == end and not tag):
            found[-1] = start, max(end, piece.end), lemma, host_tag
        else:
            found.append((piece.start, piece.end, piece.lemma, tag or "PART"))
    return found


@cache
def analyser() -> Any:
    if not is_installed():
        raise InputError(f"The pipeline kiwi needs an extra. {advice('korean')}")
    from kiwipiepy import Kiwi

    return Kiwi(num_workers=1, load_multi_dict=False)  # with that dictionary, a name of several words is one token
