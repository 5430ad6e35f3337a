"""`scan_core` from a notebook, where values are frames, numbers and strings."""

import numpy as np
import pandas as pd
import pytest

from scan_core import (
    Document,
    FitOptions,
    Index,
    InputError,
    Span,
    Target,
    extract_snippets,
    fit,
    keywords,
    parse_date,
    relevance,
)
from tests import corpora


def test_plain_values_give_what_the_classes_give():
    plain = Index.build(pd.DataFrame(corpora.mouse()))
    strict = Index.build(map(Document.from_record, corpora.mouse()))
    model = fit(extract_snippets(plain, "mice", years=(1950, 1999)), options=FitOptions(senses=2))
    twin = fit(
        extract_snippets(strict, Target.of("mouse", strict), years=Span(1950, 1999)), options=FitOptions(senses=2)
    )
    assert np.array_equal(model.phi, twin.phi)
    assert repr(model) == "<SenseModel of 'mouse': 2 senses, 250 uses, 1950..1999>"
    typical = keywords(plain, "1900..1949", 1990)
    assert typical == keywords(strict, Span(1900, 1949), Span(1990, 1990))
    assert relevance(model, typical[:10], (1980, 1999)).argmax() == 1


def test_a_documents_date_may_be_plain_and_a_bad_row_is_named():
    assert Document("A mouse.", 1900).date == parse_date(1900)
    with pytest.raises(InputError, match="Row 2: The date is missing"):
        Index.build(pd.DataFrame({"text": ["A mouse.", "A cat."], "year": [1900, None]}))
