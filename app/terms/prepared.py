"""What is worked out once for each version of a corpus, on first use."""

from collections.abc import Callable, Hashable, Sequence

from app.corpora.documents import texts_at
from app.corpora.service import Corpus
from app.senses.contexts import open_choice, usual_choice
from scan_core.arrays import Floats
from scan_core.corpus.fields import lasting_sources
from scan_core.corpus.index import year_totals
from scan_core.corpus.snippets import Place
from scan_core.errors import TooLittleDataError
from scan_core.senses.contexts.meanings import Meanings
from scan_core.senses.likeness import directions
from scan_core.terms.acronyms import Acronym, acronyms
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.replacements import Reader, Replacement, Replacements
from scan_core.terms.steps import Movements
from scan_core.terms.tacit import Tacit, tacit_terms
from scan_core.text.passages import clipped

_FIELDS_TRIED = 20  # for one that says who wrote a document


def lexicon(corpus: Corpus) -> Lexicon:
    if not year_totals(corpus.index).during(corpus.index.span).tokens.any():
        raise TooLittleDataError("The corpus has no words yet. Upload some text first.")
    return corpus.cached("lexicon", lambda: Lexicon.of(corpus.index), lambda own: own.nbytes)


def successors(corpus: Corpus, unit: int) -> list[Replacement]:
    return _kept(corpus, ("successors", unit), lambda finder, read: finder.successors(unit, read))


def predecessors(corpus: Corpus, unit: int) -> list[Replacement]:
    return _kept(corpus, ("predecessors", unit), lambda finder, read: finder.predecessors(unit, read))


def all_replacements(corpus: Corpus) -> list[Replacement]:
    return _kept(corpus, "all replacements", Replacements.surest)


def short_forms(corpus: Corpus) -> list[Acronym]:
    return corpus.cached(
        "acronyms", lambda: acronyms(corpus.index), lambda own: sum(1000 + a.short.nbytes + a.long.nbytes for a in own)
    )


def faded(corpus: Corpus) -> list[Tacit]:
    """The terms that look tacit, replaced ones too."""
    return corpus.cached("faded", lambda: tacit_terms(_movements(corpus)), lambda own: 2000 * len(own))


def _movements(corpus: Corpus) -> Movements:
    return corpus.cached("movements", lambda: Movements.of(lexicon(corpus)), lambda own: own.holding.nbytes)


def _finder(corpus: Corpus) -> Replacements:
    def load() -> Replacements:
        fields = map(corpus.field, corpus.fields.names[:_FIELDS_TRIED])
        return Replacements.of(_movements(corpus), lasting_sources(corpus.index, fields))

    return corpus.cached("replacements", load, lambda own: own.nbytes)


def _kept(
    corpus: Corpus, key: Hashable, find: Callable[[Replacements, Reader | None], list[Replacement]]
) -> list[Replacement]:
    """What `find` gives. An answer that had to do without the encoder is kept only until that is at hand."""
    read = _reader(corpus)
    return corpus.cached((key, read is None), lambda: find(_finder(corpus), read), lambda own: 300 * (1 + len(own)))


def _reader(corpus: Corpus) -> Reader | None:
    """The encoder, wherever training would use it."""
    context = open_choice(corpus, usual_choice(corpus), corpus.runtime.settings.threads)[0]
    if not isinstance(context, Meanings):
        return None

    def read(places: Sequence[Place]) -> Floats:
        uses = {place: clipped(text, *place[1:]) for place, _, text in texts_at(corpus, places)}
        return directions(context.encoder.encode([uses[place] for place in places], context.threads))

    return read
