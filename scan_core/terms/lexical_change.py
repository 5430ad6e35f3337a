"""The acronyms, replacements and tacit terms of one index, each worked out on first use and then kept."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeVar

from scan_core.arrays import Ints
from scan_core.index.fields import lasting_sources
from scan_core.index.index import Index
from scan_core.index.rows import dates_of
from scan_core.spans import Span
from scan_core.targets.targets import Target
from scan_core.terms.acronyms import Acronym, acronyms
from scan_core.terms.change_points import Histories
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.replacements import Reader, Replacement, Replacements
from scan_core.terms.tacit import Tacit, tacit_terms

Heading = Literal["now abbreviated", "now called something else", "now tacit"]
_Value = TypeVar("_Value")
# Rough sizes, for a cache.
_ACRONYM_BYTES = 1000
_DOCUMENT_COUNT_BYTES = 16
_REPLACEMENT_BYTES = 300
_TACIT_BYTES = 2000


class Cache(Protocol):
    def __call__(self, key: Hashable, load: Callable[[], _Value], size: Callable[[_Value], int]) -> _Value:
        """What `load` gives, now or from an earlier call with the same key. `size` tells its bytes."""


class _UnboundedCache:
    """A cache that forgets nothing."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, Any] = {}

    def __call__(self, key: Hashable, load: Callable[[], _Value], size: Callable[[_Value], int]) -> _Value:
        if key not in self._kept:
            self._kept[key] = load()
        return self._kept[key]


@dataclass(frozen=True)
class PresentName:
    """What stands for a term now."""

    heading: Heading
    terms: list[str]
    since: Span  # the first period in which it does


@dataclass(frozen=True)
class LexicalChanges:
    """Terms are given as they are typed, and come back as units of the `lexicon`. Only the index is needed."""

    index: Index
    find_sources: Callable[[], Ints] | None = None  # gives (rows,) a code for whoever wrote each document
    open_reader: Callable[[], Reader | None] | None = None  # gives the encoder, if that is at hand
    cached: Cache = field(default_factory=_UnboundedCache)

    @property
    def lexicon(self) -> Lexicon:
        return self.cached("lexicon", lambda: Lexicon.of(self.index), lambda lexicon: lexicon.nbytes)

    def acronyms(self, term: str | None = None) -> list[Acronym]:
        """The acronyms that the corpus defines. With a term: those of which it is the short form or the expansion."""
        defined = self.cached("acronyms", lambda: acronyms(self.index), _size_of_acronyms)
        if term is None:
            return defined
        key = Target.exactly(term, self.index).key
        short_forms = {key, term.strip().lower()}

        def is_expanded_by_term(acronym: Acronym) -> bool:
            opens_alike = acronym.expansion[:2] == key[:2]  # this saves analysing most expansions
            return opens_alike and Target.exactly(acronym.expansion, self.index).key == key

        return [
            acronym for acronym in defined if acronym.acronym.lower() in short_forms or is_expanded_by_term(acronym)
        ]

    def replacements(self, term: str | None = None) -> list[Replacement]:
        """The surest replacements. With a term: the candidates for what replaced it, and for what it replaced."""
        if term is None:
            return self._cached_replacements("all replacements", Replacements.surest)
        unit = self.lexicon.find(term)
        if unit is None:
            return []
        return sorted(self._successors(unit) + self._predecessors(unit), key=lambda pair: -pair.score)

    def tacit(self, term: str | None = None) -> list[Tacit]:
        """The terms that came to go unsaid, less replaced ones. With a term: those in which it is term or sign."""
        faded = self.cached("faded", lambda: tacit_terms(self._histories), lambda terms: _TACIT_BYTES * len(terms))
        if term is not None:
            unit = self.lexicon.find(term)
            faded = [tacit for tacit in faded if unit == tacit.unit or any(unit == sign.unit for sign in tacit.signs)]
        return [tacit for tacit in faded if not self._sure_successors(tacit.unit)]

    def present_names(self, term: str) -> list[PresentName]:
        """What a term is called now: its acronym, the terms that replaced it, and the signs that imply it."""
        lexicon = self.lexicon
        unit = lexicon.find(term)
        typed = term.strip('" ').lower()
        abbreviations = [acronym for acronym in self.acronyms(term) if acronym.acronym.lower() != typed]
        names = []
        if abbreviations:
            leading = abbreviations[0]
            since = leading.overtook or self._first_period(leading.acronym_uses.rows)
            names.append(PresentName("now abbreviated", [leading.acronym], since))
        if unit is None:
            return names

        short_forms = {acronym.acronym.lower() for acronym in abbreviations}
        for pair in self._sure_successors(unit):
            name = lexicon.name(pair.new)
            if name not in short_forms:
                names.append(PresentName("now called something else", [name], pair.period))
        for tacit in self.tacit(term):
            if tacit.unit == unit:
                names.append(PresentName("now tacit", [lexicon.name(sign.unit) for sign in tacit.signs], tacit.period))
        return names

    def _first_period(self, rows: Ints) -> Span:
        """The year, month, week or day of the earliest of some documents, or its own date if that is coarser."""
        dates = dates_of(self.index, rows)
        earliest = dates[[int(dates.first_days.argmin())]]
        unit = self.index.time_unit
        return unit.numbered(int(unit.numbers(earliest.days[0]))) if unit.fits(earliest)[0] else Span.around(earliest)

    def _successors(self, unit: int) -> list[Replacement]:
        return self._cached_replacements(("successors", unit), lambda finder, read: finder.successors(unit, read))

    def _predecessors(self, unit: int) -> list[Replacement]:
        return self._cached_replacements(("predecessors", unit), lambda finder, read: finder.predecessors(unit, read))

    def _sure_successors(self, unit: int) -> list[Replacement]:
        return [pair for pair in self._successors(unit) if pair.is_sure]

    def _cached_replacements(
        self, key: Hashable, find: Callable[[Replacements, Reader | None], list[Replacement]]
    ) -> list[Replacement]:
        """What `find` gives. An answer that had to do without the encoder serves only until that is at hand."""
        read = self.open_reader() if self.open_reader else None
        return self.cached(
            (key, read is None), lambda: find(self._finder, read), lambda pairs: _REPLACEMENT_BYTES * (1 + len(pairs))
        )

    @property
    def _histories(self) -> Histories:
        return self.cached("histories", lambda: Histories.of(self.lexicon), lambda histories: histories.holding.nbytes)

    @property
    def _finder(self) -> Replacements:
        def load() -> Replacements:
            histories = self._histories
            sources = self.find_sources() if self.find_sources else lasting_sources(self.index, fields=())
            return Replacements.of(histories, sources)

        return self.cached("replacements", load, lambda finder: finder.nbytes)


def _size_of_acronyms(defined: list[Acronym]) -> int:
    documents = sum(len(acronym.acronym_uses.rows) + len(acronym.expansion_uses.rows) for acronym in defined)
    return _ACRONYM_BYTES * len(defined) + _DOCUMENT_COUNT_BYTES * documents
