"""The rules by which text becomes terms. After any change to what a text gives, raise `INDEX_VERSION`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import regex

from scan_core.text import casefolding, lemmas, tags
from scan_core.text.characters import RAISED_NUMBER, WORDS
from scan_core.text.english import CLOSED
from scan_core.text.lemma_marks import without_marks
from scan_core.text.tokens import PUNCTUATION, SPACE, JoinedTexts, Setting, Tokens
from scan_core.text.typography import keep_spaced_words_whole, read_typography

_LETTER = rf"[[\p{{L}}\p{{N}}]--{RAISED_NUMBER}--\u02bc]"
_WORD = regex.compile(rf"(?sV1){_LETTER}(?:.*{_LETTER})?\p{{M}}*")


@dataclass(frozen=True)
class Rules:
    """The rules for one language."""

    language: str

    def tokenise(self, texts: Sequence[str]) -> Tokens:
        joined = self._joined(texts)
        keep_spaced_words_whole(joined)
        return joined.tokens()

    def pieces(self, query: str) -> Tokens:
        """The smallest tokens that a text can have. In a script without spaces, those are its letters."""
        return self._joined([query]).tokens()

    def word_in(self, token: str) -> tuple[int, int] | None:
        """The start and end of the word in a supplied token, such as *Mr* in *Mr.*, or None if it holds none."""
        if token.isascii() and token.isalnum():
            return 0, len(token)
        match = _WORD.search(token)
        return match.span() if match else None

    def gap(self, between: str) -> int:
        """The gap that some characters make between supplied tokens."""
        return _gap(self, between)

    def casefold(self, form: str) -> str:
        return casefolding.casefold(form, self.language)

    def tag(self, supplied: str, form: str) -> str:
        return tags.universal_tag(supplied, form)

    def analyse(self, form: str, lemma: str, tag: str, setting: Setting) -> tuple[str, bool]:
        """The term of a spelling, and whether it is a content word. `lemma` and `tag` are "" unless supplied."""
        term, is_content = lemmas.analyse(form, self.language, Setting.PLAIN if tag in tags.NOUNS else setting)
        if lemma:
            term = lemmas.supplied_term(without_marks(lemma, form, term, self.language), self.language) or term
        elif tag == "NOUN":
            term = lemmas.noun_term(form, self.language)
        elif tag == "VERB":
            term = lemmas.verb_term(form, self.language)
        return term, is_content

    def english_form(self, spelling: str, term: str) -> str:
        """A spelling with only its plural folded. *Cans* stays, since it would be lost among the uses of *can*."""
        folded = self.casefold(spelling)
        if folded.endswith(("s", "men", "children")):
            return folded if term in CLOSED and folded not in CLOSED else term
        return term if term.lower() == folded else folded

    def _joined(self, texts: Sequence[str]) -> JoinedTexts:
        """Texts end to end, with the class of each character settled by its neighbours."""
        joined = JoinedTexts(texts, WORDS)
        read_typography(joined, self.language, partial(lemmas.is_one_word, language=self.language))
        return joined


@lru_cache(maxsize=4096)
def _gap(rules: Rules, between: str) -> int:
    """The gap that the tokeniser sees when some characters stand between two digits."""
    gaps = rules.tokenise([f"1{between}1"]).gaps.tolist()
    if len(gaps) == 1:  # they do not part the digits at all
        return SPACE
    if len(gaps) == 2:
        return gaps[1]
    return PUNCTUATION  # they hold tokens of their own
