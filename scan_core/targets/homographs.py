"""The types of an index that may be a word's although they are filed under another, and the reverse."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from scan_core.arrays import Bools, Ints, end_to_end
from scan_core.index.index import Index
from scan_core.index.pack import Pack
from scan_core.index.rows import placed_packs
from scan_core.text.homographs import headword_of, lexemes, possible_spellings
from scan_core.text.pipeline import Pipeline


class Spelling(NamedTuple):
    """All that a type says about which word it is."""

    written: str  # or the standard spelling, if the pipeline has it among its variants
    term: str
    tag: str  # "" unless a file gave it
    language: str

    @classmethod
    def of(cls, pack: Pack, kind: int, pipeline: Pipeline) -> "Spelling":
        written = pack.spellings[kind]
        return cls(pipeline.standard_of(written) or written, pack.terms[kind], pack.tags[kind], pipeline.language)

    def headword(self, tag: str, is_inflected: bool) -> str:
        return headword_of(self.written, self.term, tag, is_inflected, self.language)

    def words(self, only_listed: bool = False) -> list[str]:
        """The words that it may belong to, as far as its tag leaves that open. One may be the term."""
        if self.tag:
            return list(dict.fromkeys(self.headword(self.tag, is_inflected) for is_inflected in (False, True)))
        known = lexemes(self.written, self.term, self.language)
        return list(dict.fromkeys(word.term for word in known if word.is_listed or not only_listed)) or [self.term]


def types_elsewhere(pack: Pack, headword: str, pipeline: Pipeline) -> Ints:
    """The sorted types under other terms that may be forms of a word, as *left* may be of *leave*."""
    if pipeline.verbatim:
        return np.zeros(0, np.int32)
    spellings = possible_spellings(headword, pipeline.language)
    cased = [form for spelling in spellings for form in (spelling, spelling.capitalize(), spelling.upper())]
    terms = {pipeline.analyse(form)[0] for form in cased} - {headword}  # these lead to a long s and the like
    lists = [*map(pack.spellings.items_named, cased), *map(pack.terms.items_named, terms)]
    types = []
    for kind in sorted({kind for kinds in lists for kind in kinds.tolist()}):
        spelling = Spelling.of(pack, kind, pipeline)
        if spelling.term != headword and pipeline.casefold(spelling.written) in spellings:
            types += [kind] if headword in spelling.words() else []
    return np.array(types, np.int32)


class SharedForm(NamedTuple):
    form: str
    words: tuple[str, ...]  # the others that it may belong to
    is_counted: bool  # under the word itself


def shared_forms(index: Index, headwords: list[str], rows: Bools) -> Counter[SharedForm]:
    """How often some documents have each form that may be one of some words or another, and that no tag settles."""
    counts = Counter[SharedForm]()
    pipeline = index.pipeline
    for part in () if pipeline.verbatim else placed_packs(index):
        pack = part.pack
        own = [pack.terms.items_named(word) for word in headwords]
        elsewhere = [types_elsewhere(pack, word, pipeline) for word in headwords]
        for kind in np.unique(end_to_end([*own, *elsewhere])).tolist():
            spelling = Spelling.of(pack, kind, pipeline)
            is_counted = spelling.term in headwords
            words = [] if spelling.tag else spelling.words(only_listed=True)
            others = tuple(word for word in words if word not in headwords)
            if others if is_counted else len(others) < len(words):
                tokens, _ = pack.tokens_of(np.array([kind]))
                form = SharedForm(pack.spellings[kind], others if is_counted else (spelling.term,), is_counted)
                counts[form] += int(rows[part.rows_of(tokens)].sum())
    return +counts
