"""Which uses stand in a given name or phrase. A wording is cited as text, such as "take care", with the word in it."""

from typing import NamedTuple

import numpy as np

from scan_core.arrays import Bools
from scan_core.targets.adjacent import REACH
from scan_core.targets.snippets import Snippets
from scan_core.text.homographs import possible_spellings


class Matches(NamedTuple):
    """(N,) each."""

    exact: Bools  # its words stand in its order, in any inflection
    loose: Bools  # the others that have its content words nearby, as "care was taken" has


def matches(uses: Snippets, wording: str, is_name: bool = False) -> Matches | None:
    """The uses that have a wording. None if it says nothing of their neighbours, or those are not known.

    A name is never loose, and in English it is not inflected: *States of the Union* is not *State of the Union*.
    """
    adjacent, origin = uses.adjacent, uses.origin
    if adjacent is None or origin is None:
        return None
    pipeline = origin.pipeline
    forms = pipeline.forms(wording)
    written = [form.casefold() for form in forms]
    terms, is_content = zip(*map(pipeline.analyse, forms), strict=True) if forms else ((), ())
    headword = [form.casefold() for form in pipeline.forms(origin.target.headword)]
    if len(forms) <= max(len(headword), 1):
        return None

    is_inflected = not (is_name and pipeline.language == "en")
    has = [
        adjacent.having({spelling, *possible_spellings(term, pipeline.language)}, {spelling, term})
        if is_inflected
        else adjacent.having({spelling})
        for spelling, term in zip(written, terms, strict=True)
    ]
    exact, loose = np.zeros((2, len(uses)), bool)
    for first in range(len(forms)):
        is_headword = bool(headword) and written[first : first + len(headword)] == headword
        after = first + (len(headword) if is_headword else 1)
        columns = {at: REACH + at - first for at in range(first)}
        columns |= {at: REACH + 1 + at - after for at in range(after, len(forms))}
        if not all(0 <= column <= 2 * REACH for column in columns.values()):
            continue
        is_own = has[first][:, REACH] | is_headword | (terms[first] in origin.target.terms)
        exact |= is_own & np.all([has[at][:, column] for at, column in columns.items()], axis=0)
        if not is_name and (keys := [np.delete(has[at], REACH, 1).any(axis=1) for at in columns if is_content[at]]):
            loose |= is_own & np.all(keys, axis=0)
    return Matches(exact, loose & ~exact)
