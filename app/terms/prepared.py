"""What is worked out once for each version of a corpus, on first use."""

from app.corpora.service import Corpus
from scan_core.corpus.index import year_totals
from scan_core.errors import TooLittleDataError
from scan_core.terms.acronyms import Acronym, acronyms
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.replacements import Replacement, Replacements
from scan_core.terms.steps import Movements
from scan_core.terms.tacit import Tacit, tacit_terms

_REPLACED = 0.1  # a term with a replacement this clear is not tacit


def lexicon(corpus: Corpus) -> Lexicon:
    if not year_totals(corpus.index).during(corpus.index.span).tokens.any():
        raise TooLittleDataError("The corpus has no words yet. Upload some text first.")
    return corpus.cached("lexicon", lambda: Lexicon.of(corpus.index), lambda own: own.nbytes)


def replacements(corpus: Corpus) -> Replacements:
    return corpus.cached(
        "replacements",
        lambda: Replacements.of(Movements.of(lexicon(corpus))),
        lambda own: own.nbytes + own.movements.holding.nbytes,
    )


def survey(corpus: Corpus) -> list[Replacement]:
    return corpus.cached("survey", lambda: replacements(corpus).survey(), lambda own: 300 * len(own))


def short_forms(corpus: Corpus) -> list[Acronym]:
    return corpus.cached(
        "acronyms", lambda: acronyms(corpus.index), lambda own: sum(1000 + a.short.nbytes + a.long.nbytes for a in own)
    )


def tacit(corpus: Corpus) -> list[Tacit]:
    def load() -> list[Tacit]:
        replaced = {pair.old for pair in survey(corpus) if pair.score >= _REPLACED}
        return tacit_terms(replacements(corpus).movements, replaced)

    return corpus.cached("tacit", load, lambda own: 2000 * len(own))
