"""The tags of the common tag sets, as universal parts of speech."""

import re
from collections.abc import Mapping
from functools import lru_cache

CLOSED_CLASSES = frozenset(("ADP", "AUX", "CCONJ", "DET", "NUM", "PART", "PRON", "PUNCT", "SCONJ", "SYM"))
NOUNS = frozenset(("NOUN", "PROPN"))
UNIVERSAL = CLOSED_CLASSES | NOUNS | {"ADJ", "ADV", "INTJ", "VERB", "X"}
POS_NAMES = {
    "NOUN": "noun",
    "VERB": "verb",
    "ADJ": "adjective",
    "ADV": "adverb",
    "PROPN": "name",
    "ADP": "preposition",
    "AUX": "auxiliary",
    "CCONJ": "conjunction",
    "SCONJ": "conjunction",
    "DET": "determiner",
    "INTJ": "interjection",
    "NUM": "numeral",
    "PART": "particle",
    "PRON": "pronoun",
}

# MULTEXT-East has a capital for the category, and then a small letter for each feature, as in Ncmsn and Vmip3s.
_POSITIONAL = re.compile(r"[A-Z][a-z-][a-z0-9-]*|[NQZ]")
_NAMES = re.compile(r"(?i)adj|adv|art|card|conj|det|interj|prep|pro|pun|subst")  # which look the same
_MULTEXT = {
    "PROPN": r"Np",
    "NOUN": r"N",
    "AUX": r"V[aoc]",
    "VERB": r"V",
    "ADJ": r"A",
    "PRON": r"P",
    "DET": r"[DT]",
    "ADV": r"R",
    "ADP": r"S",
    "SCONJ": r"Cs",
    "CCONJ": r"C",
    "NUM": r"M",
    "PART": r"Q",
    "INTJ": r"I",
    "PUNCT": r"Z",
}
# How the tags of Penn, TreeTagger, CLAWS, STTS, EAGLES and SUC begin. The first match counts.
_TAG_SETS = {
    "PUNCT": r"PU[NLRQ]|SENT$|\$[.,(]|M[AI]D$|PAD$",
    "PROPN": r"NNPS?$|NP|NE$|PM$|PROP|NAM$",
    "NOUN": r"NN|ND1|NC|NOM$|SUBST",
    "AUX": r"MD$|VM[0K]?$|V[AM](FIN|INF|PP|IMP)$",
    "VERB": r"V",
    "ADJ": r"JJ|ADJ|AJ|AQ",
    "ADP": r"IN$|I[IOFW]|APP[RO]|APZR|PRF|PREP|SP[SC]|PRP:",
    "PART": r"TO|RP$|POS$|PTK|XX|GE$",
    "ADV": r"R|AV|WRB|PAV|PROAV|AB$",
    "DET": r"W?DT|PDT|AT|ART|D[ABDP]|DET",
    "CCONJ": r"CC|CJC|KON|CONJ",
    "SCONJ": r"CS|CJ|KO|IN/",
    "NUM": r"CD|CARD|MC|CRD",
    "PRON": r"P|WP|EX|APPGE",
    "INTJ": r"UH|ITJ|INTERJ",
}
_PERSONAL = re.compile(
    r"(?i)i|me|we|us|['’]?s|['’]?em|y(ou|e|a)?|u|s?he|him|hers?|it|the[yme]|thou|one|mine|\w+rs|(?=\w++\Z)\w+sel\w+"
)


@lru_cache(maxsize=1 << 16)
def universal_tag(tag: str, form: str = "it") -> str:
    """A tag as a universal part of speech. One of an unknown tag set stays as it is, in capitals.

    PRP is a pronoun to Penn and a preposition to CLAWS5, so there the word's `form` decides.
    """
    tag = tag.strip()
    capitals = tag.upper()
    if capitals in UNIVERSAL:
        return capitals
    if capitals.partition("-")[0] == "PRP":
        return "PRON" if _PERSONAL.fullmatch(form) else "ADP"
    if _POSITIONAL.fullmatch(tag) and not _NAMES.match(tag):
        universal = _first_fitting(_MULTEXT, tag)
    else:
        universal = _first_fitting(_TAG_SETS, capitals)
    return universal or capitals.strip("_")


def _first_fitting(patterns: Mapping[str, str], tag: str) -> str | None:
    """The first part of speech whose pattern fits the beginning of a tag."""
    return next((name for name, pattern in patterns.items() if re.match(pattern, tag)), None)
