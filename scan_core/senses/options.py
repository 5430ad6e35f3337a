"""Everything that decides a fit, besides the data."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from scan_core.errors import InputError

Engine = Literal["fast", "gibbs", "independent"]
Grain = Literal["coarse", "fine"]
MAX_SENSES = 50
MIN_PRIOR = 1e-3
MAX_PRIOR = 1e4
MAX_FIRST_VARIANCE = 100
STRETCHES = 10  # equal parts of the time axis. A walk's precision is that of its move over one of them


def steps_a_stretch(periods: int) -> float:
    """How many times more precise a walk's step from period to period is than its move over a stretch.

    A step's variance thus goes with the length of a period, and a history is as free in five years as in two centuries.
    """
    return periods / STRETCHES


@dataclass(frozen=True)
class Priors:
    """SCAN's priors. A precision is that of the move of a logit's random walk over a tenth of the time axis."""

    word_precision: float = 10.0  # κψ, fixed
    share_precision: float = 4.0  # κφ at the start of `gibbs`
    share_precision_shape: float = 7.0  # a of κφ's Gamma prior
    share_precision_rate: float = 3.0  # b, a rate
    first_variance: float = 9.0  # of the normal prior on the first period's logits
    word_concentration: float = 0.45  # pseudo-count of each word in each sense
    share_concentration: float = 1.0  # pseudo-count of each sense in the short chains

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            most = MAX_FIRST_VARIANCE if name == "first_variance" else MAX_PRIOR
            if not MIN_PRIOR <= value <= most:
                raise InputError(
                    f"The prior {name} must be from 0.001 to 10,000 (first_variance: to 100), not {value}."
                )


@dataclass(frozen=True)
class FitOptions:
    senses: int | Literal["auto"] = "auto"
    engine: Engine = "fast"
    seed: int = 0
    min_count: int = 2  # rarer context words are dropped
    max_vocabulary: int = 5000
    by_genre: bool = False
    max_uses_per_period: int = 2000  # without the encoder, more are sampled; all are still given a sense
    read_all: bool = False  # whether the encoder reads every use, and not a sample
    iterations: int = 1000  # of `gibbs`
    priors: Priors = field(default_factory=Priors)
    grain: Grain = "coarse"  # with the encoder, `fine` also divides meanings into sub-senses

    def __post_init__(self) -> None:
        if self.senses != "auto" and not (isinstance(self.senses, int) and 1 <= self.senses <= MAX_SENSES):
            raise InputError(f"The number of senses must be between 1 and {MAX_SENSES}, or 'auto'.")
        if self.engine not in get_args(Engine):
            raise InputError(f"There is no engine {self.engine!r}. Choose one of {', '.join(get_args(Engine))}.")
        if self.grain not in get_args(Grain):
            raise InputError(f"There is no grain {self.grain!r}. Choose coarse or fine.")
        if self.by_genre and self.engine != "fast":
            raise InputError("Only the engine fast has shares by genre. Choose it, or leave out by_genre.")
        if min(self.iterations, self.max_uses_per_period) < 1:
            raise InputError("iterations and max_uses_per_period must be at least 1.")
        if self.seed < 0:
            raise InputError("The seed must not be negative.")


def fixed_senses(options: FitOptions) -> int | None:
    """The number of senses that was asked for, or None if the fit is to choose it."""
    return None if options.senses == "auto" else int(options.senses)
