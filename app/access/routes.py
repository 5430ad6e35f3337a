"""What a caller may do here, so that a front end offers only what will work."""

from importlib.util import find_spec
from pathlib import Path

from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.api import policy
from app.api.work import current_work
from app.state.runtime import CurrentRuntime
from scan_core.senses.fitting import FEW_USES
from scan_core.version import __version__

router = APIRouter(tags=["Service"])


class Service(BaseModel):
    version: str
    role: policy.Role = Field(description="The caller's. It is `admin` if the service has no keys.")
    key: str | None = Field(description="The name of the caller's key.")
    only_corpus: str | None = Field(description="If the key is for one corpus.")
    substitutes: bool = Field(description="Whether the packages for the context `substitutes` are installed.")
    wordnet: bool = Field(description="Whether WordNet is installed.")
    max_upload_mb: int
    enough_uses: int = Field(description="A word with fewer uses can be trained, but its senses are not to be trusted.")


@router.get("/v1/service", summary="Read the caller's role, and what is installed")
@policy.READ
def get_service(runtime: CurrentRuntime) -> Service:
    """What is installed is told for the process that answers. A worker on another machine may have more or less."""
    caller = current_work()
    return Service(
        version=__version__,
        role=caller.role,
        key=caller.key_name,
        only_corpus=caller.only_corpus,
        substitutes=all(map(find_spec, ("torch", "transformers"))),
        wordnet=Path(runtime.settings.wordnet_folder, "data.noun").exists(),
        max_upload_mb=runtime.settings.max_upload_mb,
        enough_uses=FEW_USES,
    )
