"""Words with `*`, which stands for any run of letters. They match what is written, not lemmas."""

import re
from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc

from scan_core.arrays import Ints
from scan_core.index.names import Strings
from scan_core.index.pack import Pack
from scan_core.text.pipeline import Pipeline

WILDCARD = "*"


@dataclass(frozen=True)
class _Folded:
    spellings: Strings  # each of a pack's, as the rules fold it


def types_matching(pack: Pack, pattern: str, pipeline: Pipeline) -> Ints:
    """The sorted types whose spelling fits a pattern, which must be folded as the pipeline folds words."""

    def casefold() -> _Folded:
        return _Folded(Strings.of(list(map(pipeline.casefold, pack.spellings.names))))

    spellings = pack.spellings.names if pipeline.verbatim else pack.annex.get("folded", _Folded, casefold).spellings
    escaped = re.sub(r"[\\%_]", r"\\\g<0>", pattern)  # these have a meaning in SQL's LIKE, whose syntax Arrow takes
    fits = pc.match_like(spellings.arrow, escaped.replace(WILDCARD, "%")).to_numpy(zero_copy_only=False)
    return np.flatnonzero(fits[pack.spellings.codes])
