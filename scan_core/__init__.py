"""The science of sensescan, usable without the service. The names in `__all__` are the stable surface."""

from scan_core.change.keywords import keywords
from scan_core.change.relevance import relevance
from scan_core.dates import Date, parse_date
from scan_core.documents import Document, Mark
from scan_core.errors import InputError, TooLittleDataError
from scan_core.index.index import Index
from scan_core.notebook.categories import Classifier
from scan_core.notebook.change import Contrast, Novelty, contrast, novelty
from scan_core.notebook.dating import Dater
from scan_core.notebook.terms import acronyms, collocates, frequency, replacements, search, tacit_terms, trends
from scan_core.periods import Periods
from scan_core.readers import read_file
from scan_core.readers.records import ReadOptions
from scan_core.senses.fitting import fit
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions, Priors
from scan_core.senses.simulation import simulate
from scan_core.senses.storage import model_from_bytes, model_to_bytes
from scan_core.senses.words import sense_words, words_by_period
from scan_core.spans import Span
from scan_core.targets.snippets import Snippets, extract_snippets
from scan_core.targets.targets import Target
from scan_core.text.pipeline import Pipeline
from scan_core.version import __version__

__all__ = [
    "Classifier",
    "Contrast",
    "Date",
    "Dater",
    "Document",
    "FitOptions",
    "Index",
    "InputError",
    "Mark",
    "Novelty",
    "Periods",
    "Pipeline",
    "Priors",
    "ReadOptions",
    "SenseModel",
    "Snippets",
    "Span",
    "Target",
    "TooLittleDataError",
    "__version__",
    "acronyms",
    "collocates",
    "contrast",
    "extract_snippets",
    "fit",
    "frequency",
    "keywords",
    "model_from_bytes",
    "model_to_bytes",
    "novelty",
    "parse_date",
    "read_file",
    "relevance",
    "replacements",
    "search",
    "sense_words",
    "simulate",
    "tacit_terms",
    "trends",
    "words_by_period",
]
