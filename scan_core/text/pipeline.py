"""How a corpus turns spellings into terms."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self, get_args

from scan_core.errors import InputError
from scan_core.text import korean
from scan_core.text.annotation import Token, tagged_tokens, tagger
from scan_core.text.characters import AT_SPACES
from scan_core.text.languages import language_code
from scan_core.text.rules import Rules
from scan_core.text.tags import CLOSED_CLASSES, NOUNS
from scan_core.text.tokens import JoinedTexts, Setting, Tokens

PipelineName = Literal["lemmas", "verbatim", "spacy", "kiwi"]
_REMEMBERED_TYPES = 1 << 18  # when a pipeline has analysed more, it forgets them all

# All that decides a token's term: its spelling, supplied lemma, universal tag and setting. The lemma and tag are ""
# unless they are supplied. With a named tuple, building a segment took 1.1 times as long.
WordType = tuple[str, str, str, Setting]


class TypeAnalysis(NamedTuple):
    """What a pipeline makes of a type."""

    term: str
    word_form: str
    is_content: bool


@dataclass(frozen=True)
class Pipeline:
    """`lemmas` tokenises, lemmatises and drops function words. `verbatim` only splits.

    `spacy`, and `kiwi` for Korean, take the tokens, lemmas and parts of speech from those taggers.
    """

    name: PipelineName = "lemmas"
    language: str = "en"  # a code of two or three letters, or a name
    stop_words: Collection[str] = ()  # dropped from contexts, beside the function words
    variants: Mapping[str, str] = field(default_factory=dict)  # a spelling -> its standard one

    def __post_init__(self) -> None:
        if self.name not in get_args(PipelineName):
            raise InputError(f"There is no pipeline {self.name!r}. Choose lemmas, verbatim, spacy or kiwi.")
        if self.verbatim and (self.stop_words or self.variants):
            raise InputError("The pipeline verbatim changes and drops nothing. Leave out stop_words and variants.")
        object.__setattr__(self, "language", language_code(self.language) or self.language)
        if self.name == "kiwi" and self.language != "ko":
            raise InputError("The pipeline kiwi is only for Korean. Give the language ko, or choose another pipeline.")

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """The inverse of `dataclasses.asdict`."""
        return cls(fields["name"], fields["language"], fields["stop_words"], fields["variants"])

    @property
    def verbatim(self) -> bool:
        return self.name == "verbatim"

    @property
    def has_tagger(self) -> bool:
        return self.name in ("spacy", "kiwi")

    def for_new_corpus(self) -> Self:
        """The pipeline that a new corpus keeps for good: Korean gets its lemmas from Kiwi, if that is installed."""
        is_korean = self.name == "lemmas" and self.language == "ko"
        return replace(self, name="kiwi") if is_korean and korean.is_installed() else self

    def analyse(self, form: str, lemma: str = "", tag: str = "", setting: Setting = Setting.PLAIN) -> tuple[str, bool]:
        """The term of one spelling, and whether it is a content word. A supplied lemma and universal tag win."""
        if self.verbatim:
            return form, True
        rules = self.rules
        if standard := self.standard_of(form):
            term, is_content = rules.analyse(standard, "", tag, setting)
        else:
            term, is_content = rules.analyse(form, lemma, tag, setting)
        if tag in CLOSED_CLASSES:
            is_content = False
        elif tag in NOUNS and len(term) > 1:
            is_content = True
        term = self._standards.get(term, term)
        if self.stop_words and (rules.casefold(term) in self._stops or rules.casefold(form) in self._stops):
            is_content = False
        return term, is_content

    def standard_of(self, form: str) -> str | None:
        """The spelling that `variants` gives for a form, if any."""
        standard = self._standards.get(self.casefold(form)) if self.variants else None
        return standard.capitalize() if standard and form.istitle() else standard

    def word_form(self, spelling: str, term: str) -> str:
        """What trends and replacements count. In English only plurals are folded: *developing* is not *developed*."""
        if self.verbatim or self.language != "en":
            return term
        if self.variants and self.casefold(spelling) in self._standards:
            return term
        return self.rules.english_form(spelling, term)

    def forms(self, text: str) -> list[str]:
        """The tokens of a short text, as written."""
        tokens = self.tokenise([text])
        return [tokens.forms[kind] for kind in tokens.types]

    def terms(self, text: str) -> list[str]:
        """The terms of a short text, function words included."""
        return [self.analyse(form)[0] for form in self.forms(text)]

    def tokenise(self, texts: Sequence[str]) -> Tokens:
        if self.verbatim:
            return JoinedTexts(texts, AT_SPACES).tokens()
        return self.rules.tokenise(texts)

    def annotated(self, text: str, supplied: Sequence[Token], tick: Callable[[], None]) -> Sequence[Token]:
        """The tokens that a text brings or that the tagger finds, if any. `tick` is called often while that works."""
        if self.has_tagger and not any(token.tag for token in supplied):
            return tagged_tokens(text, tagger(self.name, self.language), tick)
        return supplied

    def casefold(self, form: str) -> str:
        return self.rules.casefold(form)

    def analyse_types(self, word_types: Sequence[WordType]) -> list[TypeAnalysis]:
        """The analysis of each type. They are remembered, since most types come again in the next segment."""
        remembered = self._analyses
        if len(remembered) > _REMEMBERED_TYPES:
            remembered.clear()
        analyses = []
        for word_type in word_types:
            analysis = remembered.get(word_type)
            if analysis is None:
                spelling, lemma, tag, setting = word_type
                term, is_content = self.analyse(spelling, lemma, tag, setting)
                analysis = TypeAnalysis(term, self.word_form(spelling, term), is_content)
                remembered[word_type] = analysis
            analyses.append(analysis)
        return analyses

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.language)

    @cached_property
    def _analyses(self) -> dict[WordType, TypeAnalysis]:
        """The types that `analyse_types` has met so far."""
        return {}

    @cached_property
    def _standards(self) -> dict[str, str]:
        """The standard spelling of each variant, both in lower case."""
        return {self.casefold(spelling): self.casefold(standard) for spelling, standard in self.variants.items()}

    @cached_property
    def _stops(self) -> set[str]:
        return {self.casefold(word.strip()) for word in self.stop_words}
