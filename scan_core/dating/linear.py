"""Linear classifiers with a class a period: ridge regression, and the paper's support vector machine.

Both are fitted by dual coordinate descent (Hsieh et al. 2008). One pass over a text updates every period at once,
which is what makes this many times as fast as fitting the classes one by one.
"""

import numpy as np

from scan_core.arrays import Floats, Ints, kernel
from scan_core.dating.grams import Rows
from scan_core.progress import Progress, no_progress

PASSES = 5


def fit_linear(
    rows: Rows,
    chosen: Ints,
    weights: Floats,
    targets: Floats,
    penalty: float,
    hinge: bool = False,
    passes: int = PASSES,
    progress: Progress = no_progress,
) -> Floats:
    """(F, T) coefficients that minimise the squared error of `targets` (N, T), plus `penalty` times their squares.

    A text is the `weights` (F,) of its features, scaled to length one. With `hinge`, targets are 1 or -1 and only
    errors on the wrong side count.
    """
    table, duals = np.zeros((len(weights), targets.shape[1]), np.float32), np.zeros(targets.shape, np.float32)
    scales, rng = (1 / rows.norms(weights)).astype(np.float32), np.random.default_rng(0)
    for done in range(passes):
        for part in np.array_split(rng.permutation(chosen), 1 + len(chosen) // 4000):
            progress(done / passes)
            _descend(
                rows.columns, rows.bounds, part, weights, scales, targets, np.float32(penalty), hinge, table, duals
            )
    return table


@kernel
def _descend(
    columns: Ints,
    bounds: Ints,
    order: Ints,
    weights: Floats,
    scales: Floats,
    targets: Floats,
    penalty: np.float32,
    hinge: bool,
    table: Floats,
    duals: Floats,
) -> None:
    periods = table.shape[1]
    for text in order:
        own = columns[bounds[text] : bounds[text + 1]]
        steps = np.zeros(periods, np.float32)
        for column in own:
            if weights[column]:
                weight, row = weights[column], table[column]
                for period in range(periods):
                    steps[period] += weight * row[period]
        for period in range(periods):
            dual, target = duals[text, period], targets[text, period]
            step = (target - scales[text] * steps[period] - penalty * dual) / (1 + penalty)
            if hinge and (dual + step) * target < 0:
                step = -dual
            duals[text, period], steps[period] = dual + step, step * scales[text]
        for column in own:
            if weights[column]:
                weight, row = weights[column], table[column]
                for period in range(periods):
                    row[period] += weight * steps[period]
