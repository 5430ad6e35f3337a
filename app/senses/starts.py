"""When a training starts from the senses of its word's last model."""

from typing import Any

from app.api.errors import NotFoundError
from app.senses.kept import Asked
from app.senses.schemas import ModelSettings
from app.senses.store import StoredModel
from app.senses.time_axis import NAMES
from scan_core.senses.contexts.contract import Context
from scan_core.senses.start import Start
from scan_core.senses.storage import start_in
from scan_core.targets.targets import Target
from scan_core.version import __version__


def start_after(
    last: StoredModel, target: Target, settings: ModelSettings, asked: Asked | None, context: Context
) -> Start | None:
    """The start that a model leaves to a training, if nothing but the documents has changed, and none was deleted."""
    row = last.row
    if context.name != "meanings" or (row.code_version, row.reader) != (__version__, context.reader):
        return None
    if row.uses_changed or last.target != target:
        return None
    if _chosen(last.settings, last.asked) != _chosen(settings, asked or {}):
        return None
    try:
        return start_in(last.blob(), last.corpus.deleted)
    except NotFoundError:  # it was deleted just now
        return None


def _chosen(settings: ModelSettings, asked: Asked) -> dict[str, Any]:
    """The settings, less the parts of the time axis that follow the corpus."""
    automatic = {name for pair in NAMES if all(asked.get(name) is None for name in pair) for name in pair}
    return settings.model_dump(exclude=automatic)
