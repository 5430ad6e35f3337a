from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from sensescan import _fields
from sensescan._connection import escaped
from sensescan._help import TRAINING, explained
from sensescan._values import (
    Day,
    Engine,
    FilePath,
    Source,
    Where,
    body_of,
    given,
    listed,
)
from sensescan.corpus._calls import Calls, of_word, warn
from sensescan.errors import JobError
from sensescan.results import Record, Table

Target = str | Mapping[str, Any]
Context = Literal["auto", "meanings", "window", "substitutes"]


def _trained_models(job: dict[str, Any]) -> Table[Record]:
    """The models of a finished training, with a warning for each word that it skipped. It must have made one."""
    result = job["result"]
    reasons = [f"{item['word']}: {item['reason']}" for item in result["skipped"]]
    if not result["models"]:
        raise JobError(" ".join(reasons) or "No word was trained.", job)
    warn(f"Skipped {reason}" for reason in reasons)
    return Table({"items": result["models"], **{name: result[name] for name in ("skipped", "replaced", "unchanged")}})


@explained(TRAINING, {"model": "The model's id, as `models` lists it."})
class TrainingCalls(Calls):
    def train(
        self,
        words: Target | Iterable[Target] | None = None,
        *,
        top: int | None = None,
        senses: int | Literal["auto"] | None = None,
        grain: Literal["coarse", "fine"] | None = None,
        interval: str | None = None,
        start: Day | None = None,
        end: Day | None = None,
        where: Where | None = None,
        source: Source | None = None,
        by_genre: bool | None = None,
        keep_settings: bool | None = None,
        fresh: bool | None = None,
        anchors: bool | None = None,
        inventory: bool | None = None,
        seed: int | None = None,
        context: Context | None = None,
        encoder: Literal["small", "large"] | None = None,
        read_all: bool | None = None,
        language_model: str | None = None,
        window: int | None = None,
        context_pos: Sequence[str] | None = None,
        min_count: int | None = None,
        max_vocabulary: int | None = None,
        max_uses_per_period: int | None = None,
        engine: Engine | None = None,
        iterations: int | None = None,
        priors: Mapping[str, float] | None = None,
        interval_years: int | None = None,
        start_year: int | None = None,
        end_year: int | None = None,
    ) -> Table[Record]:
        """Find the senses of one word or several, and give the new models. `timeline` and `entry` then show them.

        Example:
            >>> corpus.train("bank")
            >>> corpus.train(["plant", "nuclear power"], grain="fine", interval="20y")
        """
        words = words if words is None else listed(words)
        return _trained_models(self._job("Training", "/models", given(locals())))

    def estimate_training(
        self,
        words: Target | Iterable[Target] | None = None,
        *,
        top: int | None = None,
        senses: int | Literal["auto"] | None = None,
        grain: Literal["coarse", "fine"] | None = None,
        interval: str | None = None,
        start: Day | None = None,
        end: Day | None = None,
        where: Where | None = None,
        source: Source | None = None,
        by_genre: bool | None = None,
        keep_settings: bool | None = None,
        fresh: bool | None = None,
        anchors: bool | None = None,
        inventory: bool | None = None,
        seed: int | None = None,
        context: Context | None = None,
        encoder: Literal["small", "large"] | None = None,
        read_all: bool | None = None,
        language_model: str | None = None,
        window: int | None = None,
        context_pos: Sequence[str] | None = None,
        min_count: int | None = None,
        max_vocabulary: int | None = None,
        max_uses_per_period: int | None = None,
        engine: Engine | None = None,
        iterations: int | None = None,
        priors: Mapping[str, float] | None = None,
        interval_years: int | None = None,
        start_year: int | None = None,
        end_year: int | None = None,
    ) -> _fields.Estimate:
        """What `train` would take with the same arguments: its `uses`, its `uses_to_read`, and about its `seconds`."""
        words = words if words is None else listed(words)
        return _fields.Estimate(self._call("POST", "/models/estimate", body=body_of(given(locals()))))

    def train_dictionary(
        self,
        *,
        senses: int | Literal["auto"] | None = None,
        grain: Literal["coarse", "fine"] | None = None,
        interval: str | None = None,
        start: Day | None = None,
        end: Day | None = None,
        where: Where | None = None,
        source: Source | None = None,
        by_genre: bool | None = None,
        keep_settings: bool | None = None,
        fresh: bool | None = None,
        anchors: bool | None = None,
        inventory: bool | None = None,
        seed: int | None = None,
        context: Context | None = None,
        encoder: Literal["small", "large"] | None = None,
        read_all: bool | None = None,
        language_model: str | None = None,
        window: int | None = None,
        context_pos: Sequence[str] | None = None,
        min_count: int | None = None,
        max_vocabulary: int | None = None,
        max_uses_per_period: int | None = None,
        engine: Engine | None = None,
        iterations: int | None = None,
        priors: Mapping[str, float] | None = None,
        interval_years: int | None = None,
        start_year: int | None = None,
        end_year: int | None = None,
    ) -> Table[Record]:
        """Train every word that has recorded senses, and give the new models.

        Args:
            keep_settings: By default True: a trained word keeps what was last asked for it, except for the settings
                that are given here.
        """
        return _trained_models(self._job("Training", "/inventories/models", given(locals())))

    def models(
        self, word: str | None = None, *, limit: int | None = None, cursor: str | None = None
    ) -> Table[_fields.ModelInfo]:
        """The models, the newest first, with their settings and diagnostics.

        Args:
            word: Keeps to the models of this word. By default, those of all words.
        """
        path = "/models" if word is None else of_word(word, "/models")
        return self._table(_fields.ModelInfo, path, {"limit": limit, "cursor": cursor})

    def save_parameters(self, model: str, file: FilePath, *, format: Literal["npz", "json"] | None = None) -> Path:
        """Write a model's shares (φ) and word probabilities (ψ) to a file, and give its path.

        Args:
            file: The path to write to.
            format: "npz", for NumPy, or "json". By default it is JSON only if the file's name ends so.
        """
        format = format or ("json" if Path(file).suffix.lower() == ".json" else "npz")
        return self._save(file, f"/models/{escaped(model)}/parameters", {"format": format})

    def pin_model(self, model: str, pinned: bool = True) -> _fields.ModelInfo:
        """Have a model outlast every refresh, and give its description.

        Args:
            pinned: False releases it.
        """
        return _fields.ModelInfo(self._call("PATCH", f"/models/{escaped(model)}", body={"pinned": pinned}))

    def delete_model(self, model: str) -> None:
        """Delete a model. Its word's edits are kept."""
        self._call("DELETE", f"/models/{escaped(model)}")
