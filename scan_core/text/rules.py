"""The rules by which text becomes terms. A corpus keeps the version that indexed it until it is indexed again.

Any change to what a text gives is a new version, and the earlier ones stay as they are.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import regex

from scan_core.text import casefolding, lemmas, tags
from scan_core.text.characters import RAISED_NUMBER, WORDS
from scan_core.text.english import CLOSED
from scan_core.text.tokens import PLAIN, PUNCTUATION, SPACE, JoinedTexts, Tokens
from scan_core.text.typography import keep_spaced_words_whole, read_typography

LATEST = 2
_LETTER = rf"[[\p{{L}}\p{{N}}]--{RAISED_NUMBER}--\u02bc]"
_WORD = regex.compile(rf"(?sV1){_LETTER}(?:.*{_LETTER})?\p{{M}}*")


@dataclass(frozen=True)
class Rules:
    """The latest rules, for one language."""

    language: str

    def tokenise(self, texts: Sequence[str]) -> Tokens:
        page = self._page(texts)
        keep_spaced_words_whole(page)
        return page.tokens()

    def pieces(self, query: str) -> Tokens:
        """The smallest tokens that a text can have. In a script without spaces, those are its letters."""
        return self._page([query]).tokens()

    def word_in(self, token: str) -> tuple[int, int] | None:
        """The start and end of the word in a supplied token, such as *Mr* in *Mr.*, or None if it holds none."""
        if token.isascii() and token.isalnum():
            return 0, len(token)
        found = _WORD.search(token)
        return found.span() if found else None

    def gap(self, between: str) -> int:
        """The gap that some characters make between supplied tokens."""
        return _gap(self, between)

    def casefold(self, form: str) -> str:
        return casefolding.casefold(form, self.language)

    def tag(self, supplied: str, form: str) -> str:
        return tags.universal_tag(supplied, form)

    def read(self, form: str, lemma: str, tag: str, setting: int) -> tuple[str, bool]:
        """The term of a spelling, and whether it is a content word. `lemma` and `tag` are "" unless supplied."""
        term, is_content = lemmas.read(form, self.language, PLAIN if tag in tags.NOUNS else setting)
        if lemma:
            return lemmas.supplied_term(lemma, self.language) or term, is_content
        if tag in ("NOUN", "VERB"):
            return (lemmas.noun_term if tag == "NOUN" else lemmas.verb_term)(form, self.language), is_content
        return term, is_content

    def english_form(self, spelling: str, term: str) -> str:
        """A spelling with only its plural folded. *Cans* stays, since it would be lost among the uses of *can*."""
        folded = self.casefold(spelling)
        if folded.endswith(("s", "men", "children")):
            return folded if term in CLOSED and folded not in CLOSED else term
        return term if term.lower() == folded else folded

    def _page(self, texts: Sequence[str]) -> JoinedTexts:
        page = JoinedTexts(texts, WORDS)
        read_typography(page, self.language, partial(lemmas.is_one_word, language=self.language))
        return page


@lru_cache(maxsize=4096)
def _gap(rules: Rules, between: str) -> int:
    gaps = rules.tokenise([f"1{between}1"]).gaps.tolist()
    return SPACE if len(gaps) == 1 else gaps[1] if len(gaps) == 2 else PUNCTUATION
