"""Linear classifiers with a class a period: ridge regression, and Frermann and Lapata's support vector machine.

Both are fitted by dual coordinate descent (Hsieh et al. 2008). One pass over a text updates every period at once,
which is what makes this many times as fast as fitting the classes one by one.
"""

import numpy as np

from scan_core.arrays import Floats, Ints, kernel
from scan_core.dating.grams import Features
from scan_core.progress import Progress, no_progress

PASSES = 5
_TEXTS_A_REPORT = 4000  # between two reports of progress


def fit_linear(
    features: Features,
    training: Ints,
    weights: Floats,
    targets: Floats,
    penalty: float,
    hinge: bool = False,
    passes: int = PASSES,
    progress: Progress = no_progress,
) -> Floats:
    """(F, T) coefficients that minimise the squared error of `targets` (N, T), plus `penalty` times their squares.

    Only the texts in `training` count. A text is the `weights` (F,) of its features, scaled to length one. With
    `hinge`, targets are 1 or -1 and only errors on the wrong side count.
    """
    table = np.zeros((len(weights), targets.shape[1]), np.float32)
    duals = np.zeros(targets.shape, np.float32)
    scales = (1 / features.norms(weights)).astype(np.float32)
    problem = features.columns, features.bounds, weights, scales, targets, np.float32(penalty), hinge
    rng = np.random.default_rng(0)
    for done in range(passes):
        for texts in np.array_split(rng.permutation(training), 1 + len(training) // _TEXTS_A_REPORT):
            progress(done / passes)
            _descend(*problem, texts, table, duals)
    return table


@kernel
def _descend(
    columns: Ints,
    bounds: Ints,
    weights: Floats,
    scales: Floats,
    targets: Floats,
    penalty: np.float32,
    hinge: bool,
    texts: Ints,
    table: Floats,
    duals: Floats,
) -> None:
    """Give each of `texts` in turn its best `duals` (N, T), and keep `table` (F, T) in step with them."""
    periods = table.shape[1]
    for text in texts:
        present = columns[bounds[text] : bounds[text + 1]]
        sums = np.zeros(periods, np.float32)
        for column in present:
            weight = weights[column]
            if weight:
                for period in range(periods):
                    sums[period] += weight * table[column, period]

        steps = np.empty(periods, np.float32)
        for period in range(periods):
            dual = duals[text, period]
            target = targets[text, period]
            step = (target - scales[text] * sums[period] - penalty * dual) / (1 + penalty)
            if hinge and (dual + step) * target < 0:
                step = -dual
            duals[text, period] = dual + step
            steps[period] = step * scales[text]

        for column in present:
            weight = weights[column]
            if weight:
                for period in range(periods):
                    table[column, period] += weight * steps[period]
