"""How a corpus turns spellings into terms."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, get_args

from scan_core.errors import InputError
from scan_core.text.characters import AT_SPACES
from scan_core.text.first_rules import FirstRules
from scan_core.text.languages import language_code
from scan_core.text.rules import LATEST, Rules
from scan_core.text.tags import CLOSED_CLASSES, NOUNS
from scan_core.text.tokens import PLAIN, JoinedTexts, Tokens

PipelineName = Literal["lemmas", "verbatim", "spacy"]
Kind = tuple[str, str, str, int]  # a type's spelling, supplied lemma, universal tag and setting
_REMEMBERED_TYPES = 1 << 18


@dataclass(frozen=True)
class Pipeline:
    """`lemmas` tokenises, lemmatises and drops function words. `spacy` adds parts of speech. `verbatim` only splits."""

    name: PipelineName = "lemmas"
    language: str = "en"  # a code of two or three letters, or a name
    stop_words: Collection[str] = ()  # dropped from contexts, beside the function words
    variants: Mapping[str, str] = field(default_factory=dict)  # a spelling -> its standard one
    rules: int = LATEST  # the version of the rules for tokens and lemmas

    def __post_init__(self) -> None:
        if self.name not in get_args(PipelineName):
            raise InputError(f"There is no pipeline {self.name!r}. Choose lemmas, verbatim or spacy.")
        if self.verbatim and (self.stop_words or self.variants):
            raise InputError("The pipeline verbatim changes and drops nothing. Leave out stop_words and variants.")
        if not 1 <= self.rules <= LATEST:
            raise InputError(f"This release knows versions 1 to {LATEST} of the rules. Upgrade sensescan.")
        if self.rules > 1:
            object.__setattr__(self, "language", language_code(self.language) or self.language)

    @property
    def verbatim(self) -> bool:
        return self.name == "verbatim"

    def analyse(self, form: str, lemma: str = "", tag: str = "", setting: int = PLAIN) -> tuple[str, bool]:
        """The term of one spelling, and whether it is a content word. A supplied lemma and universal tag win."""
        if self.verbatim:
            return form, True
        rules = self._rules
        standard = self._standards.get(rules.casefold(form)) if self.variants else None
        if standard and self.rules > 1 and form.istitle():
            standard = standard.capitalize()
        term, content = rules.read(standard or form, "" if standard else lemma, tag, setting)
        if tag:
            content = tag not in CLOSED_CLASSES and (content or (tag in NOUNS and len(term) > 1))
        term = self._standards.get(term, term)
        return term, content and not (self.stop_words and self._stops & {rules.casefold(term), rules.casefold(form)})

    def word_form(self, spelling: str, term: str) -> str:
        """What trends and replacements count. In English only plurals are folded: *developing* is not *developed*."""
        if (
            self.verbatim
            or self.language != "en"
            or (self.variants and self._rules.casefold(spelling) in self._standards)
        ):
            return term
        return self._rules.english_form(spelling, term)

    def forms(self, text: str) -> list[str]:
        """The tokens of a short text, as written."""
        tokens = tokenise([text], self)
        return [tokens.forms[kind] for kind in tokens.types]

    def terms(self, text: str) -> list[str]:
        """The terms of a short text, function words included."""
        return [self.analyse(form)[0] for form in self.forms(text)]

    @cached_property
    def _rules(self) -> Rules:
        return rules_of(self)

    @cached_property
    def _analyses(self) -> dict[Kind, tuple[str, str, bool]]:
        return {}

    @cached_property
    def _standards(self) -> dict[str, str]:
        return {
            self._rules.casefold(spelling): self._rules.casefold(standard)
            for spelling, standard in self.variants.items()
        }

    @cached_property
    def _stops(self) -> set[str]:
        return {self._rules.casefold(word.strip()) for word in self.stop_words}


# These are functions so that they stay out of the class's public surface.


def rules_of(pipeline: Pipeline) -> Rules:
    return (FirstRules if pipeline.rules == 1 else Rules)(pipeline.language)


def tokenise(texts: Sequence[str], pipeline: Pipeline) -> Tokens:
    return JoinedTexts(texts, AT_SPACES).tokens() if pipeline.verbatim else rules_of(pipeline).tokenise(texts)


def analysed_types(kinds: Sequence[Kind], pipeline: Pipeline) -> list[tuple[str, str, bool]]:
    """Each type's term, its word form and whether it is a content word. Most come again in the next segment."""
    known, found = pipeline._analyses, []
    if len(known) > _REMEMBERED_TYPES:
        known.clear()
    for kind in kinds:
        if (analysis := known.get(kind)) is None:
            term, is_content = pipeline.analyse(*kind)
            analysis = known[kind] = term, pipeline.word_form(kind[0], term), is_content
        found.append(analysis)
    return found


def stored_pipeline(fields: Mapping[str, Any]) -> Pipeline:
    """The inverse of `dataclasses.asdict`. A pipeline that names no version was stored under the first."""
    return Pipeline(**{"rules": 1, **fields})
