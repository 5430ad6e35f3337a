"""The unit of a marked use's offsets. JavaScript and Java count UTF-16 units, and many other tools count bytes."""

from contextlib import suppress

from rapidfuzz.distance import Indel

_CODECS = ("utf-16-le", 2), ("utf-8", 1)  # each with the bytes of its unit
_ALIKE = 0.5  # the similarity from which some letters may be a form of a word


def in_code_points(text: str, word: str, start: int, end: int) -> tuple[int, int]:
    """Offsets in code points. They are read in another unit only if that fits the word or its bounds better."""
    if not 0 <= start < end or text[:end].isascii():
        return start, end
    spans = [(start, end)] if end <= len(text) else []
    for codec, width in _CODECS:
        with suppress(UnicodeError):  # an offset within a character rules the unit out
            encoded = text[:end].encode(codec)
            if end * width <= len(encoded):
                first, last = (len(encoded[: offset * width].decode(codec)) for offset in (start, end))
                spans.append((first, last))
    fits = {span: _fit(text, word, *span) for span in spans}
    best = max(fits, key=fits.__getitem__, default=None)
    return best if best and any(fits[best]) else (start, end)


def _fit(text: str, word: str, start: int, end: int) -> tuple[bool, bool, float]:
    """Whether a stretch is like the word, whether it is whole words, and how like it is. *Went* is unlike *go*."""
    stretch = text[start:end]
    headword = word.partition("_")[0]
    likeness = Indel.normalized_similarity(stretch.lower(), headword.lower()) if len(stretch) < 1000 else 0
    is_cut = text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()
    is_whole = not is_cut and stretch[0].isalnum() and not stretch[-1].isspace()
    return likeness >= _ALIKE, is_whole, likeness if likeness >= _ALIKE else 0
