"""Dating snippets with each word's newest model."""

import numpy as np
from scipy.special import softmax

from app.corpora.service import Corpus
from app.dating.schemas import Bin, Dated, DatingRequest, Evidence, Snippet
from app.errors import ConflictError
from app.senses.store import StoredModel, newest_models
from scan_core.dating.scan import mentions
from scan_core.periods import Periods, Span
from scan_core.senses.model import SenseModel


def date_snippets(corpus: Corpus, asked: DatingRequest) -> list[Dated]:
    stored = {item.row.word: item for item in newest_models(corpus, context="window")}
    if not stored:
        raise ConflictError(f"No word is trained yet. POST /v1/corpora/{corpus.name}/models first.")
    return [_date(corpus, stored, snippet) for snippet in asked.snippets]


def _date(corpus: Corpus, stored: dict[str, StoredModel], snippet: Snippet) -> Dated:
    def model_of(word: str) -> tuple[SenseModel, int] | None:
        return (stored[word].model, stored[word].row.settings["window"]) if word in stored else None

    span = corpus.index.span
    years = np.arange(span.start, span.end + 1)
    found = list(mentions(snippet.text, corpus.pipeline, model_of, years))
    if not found:
        return Dated(id=snippet.id, abstained=True, reason="The text holds no trained word.")
    posterior = softmax(np.sum([mention.log_likelihood for mention in found], axis=0))
    lower, year, upper = years[np.searchsorted(posterior.cumsum(), [0.1, 0.5, 0.9])].tolist()
    bins = [Span(*pair) for pair in snippet.intervals] if snippet.intervals else Periods.covering(span)
    return Dated(
        id=snippet.id,
        year=year,
        lower=lower,
        upper=upper,
        distribution=[Bin(**vars(span), probability=posterior[span.holds(years)].sum()) for span in bins],
        evidence=[
            Evidence(
                word=m.word,
                sense=stored[m.word].row.sense_ids[m.sense],
                year=years[m.log_likelihood.argmax()],
            )
            for m in found
        ],
    )
