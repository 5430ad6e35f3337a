"""Writing the package's copy of WordNet from NLTK's reader."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import zstandard

from scan_core.encoder import glossary
from scan_core.encoder.glossary import Definition, Standing

_COMPRESSION = 19  # zstd's level
# NLTK takes the quoted examples out of a gloss, and leaves their separators, their authors and their stray quotes.
_AFTER_EXAMPLE = re.compile(r'(?<!\()[;:]\s*(?:[;,")]|-+\s*[A-Z]|$)|[;:] \s|;\s*-|[;:][^;]*"|"')
_EMPTY_EXAMPLE = re.compile(r"\s*\((?:e\.g\.|as in)?[\s,]*\)|[\s,;:]*\b(?:e\.g\.|as in)[\s,:]*$")


def cleaned(gloss: str) -> str:
    """A gloss without what its examples left behind.

    >>> cleaned("a gay feeling; merriment; ; - Wordsworth")
    'a gay feeling; merriment'
    >>> cleaned("(usually followed by `with') united, e.g.")
    '(usually followed by ‘with’) united'
    """
    text = _EMPTY_EXAMPLE.sub("", _AFTER_EXAMPLE.split(gloss, maxsplit=1)[0] or gloss)
    return re.sub(r"`([^`]*?)'(?!\w)", r"‘\1’", " ".join(text.split()).rstrip(",;: "))


def definition_of(synset: Any) -> Definition:
    """A synset without its standings and relations."""
    synonyms = tuple(name.replace("_", " ") for name in synset.lemma_names())
    return Definition(synset.name(), synonyms, cleaned(synset.definition()))


def write_glossary(wordnet: Any) -> None:
    synsets = sorted(wordnet.all_synsets(), key=lambda synset: synset.name())
    line_of = {synset: line for line, synset in enumerate(synsets)}

    def lines(related: Iterable[Any]) -> tuple[int, ...]:
        return tuple(sorted({line_of[synset] for synset in related}))

    def standing(lemma: Any) -> Standing:
        offsets = wordnet._lemma_pos_offset_map[lemma.name().lower()][lemma.synset().pos().replace("s", "a")]
        return Standing(offsets.index(lemma.synset().offset()) + 1, lemma.count(), lemma.name()[0].isupper())

    def in_full(synset: Any) -> Definition:
        heads = synset.similar_tos() if synset.pos() == "s" else []
        antonyms = [antonym for each in (synset, *heads) for lemma in each.lemmas() for antonym in lemma.antonyms()]
        return replace(
            definition_of(synset),
            standings=tuple(map(standing, synset.lemmas())),
            broader=lines([*heads, *synset.hypernyms(), *synset.instance_hypernyms()]),
            narrower=lines(synset.similar_tos() if synset.pos() == "a" else synset.hyponyms()),
            opposite=lines(antonym.synset() for antonym in antonyms),
        )

    text = "".join(in_full(synset).line for synset in synsets)
    glossary.FILE.write_bytes(zstandard.compress(text.encode(), _COMPRESSION))
