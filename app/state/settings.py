"""Settings, read from `SENSESCAN_*` environment variables."""

from typing import Annotated, Any, Literal, Self

import joblib
from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('sensescan', appauthor=False) / 'sensescan.db'}"


def _cores() -> int:
    """The number of cores that this process may use, given its affinity and a container's CPU quota."""
    return joblib.cpu_count()


def _split_at_commas(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return [item.strip() for item in value.split(",") if item.strip()]


def _without_last_slash(path: str) -> str:
    return path.removesuffix("/")


Names = Annotated[list[str], NoDecode, BeforeValidator(_split_at_commas)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SENSESCAN_", env_ignore_empty=True, hide_input_in_errors=True)

    database_url: str = Field(default_factory=_default_database)
    threads: int = Field(default_factory=_cores, ge=1)
    cache_mb: int = Field(700, ge=1)
    index_folder: str | None = None
    heavy_reads: int = Field(2, ge=1)
    worker_timeout_seconds: float = Field(15, gt=0)
    language_models: Names = Field(["google-bert/bert-base-uncased", "FacebookAI/xlm-roberta-base"], min_length=1)
    encoder_folder: str | None = None
    wordnet_folder: str = "/usr/share/wordnet"
    drafting_url: HttpUrl | None = None
    drafting_model: str | None = None
    drafting_key: SecretStr | None = None
    drafting_timeout_seconds: float = Field(300, gt=0)
    drain_seconds: int = Field(20, ge=0)
    allow_open: bool = False
    root_path: Annotated[str, AfterValidator(_without_last_slash)] = Field("", pattern=r"^(/[A-Za-z0-9_.~-]+)*/?$")
    allowed_hosts: Names = []
    cors_origins: Names = []
    requests_per_minute: int = Field(6000, ge=1)
    max_queued_jobs: int = Field(1000, ge=1)
    max_json_mb: int = Field(128, ge=1)
    max_upload_mb: int = Field(4096, ge=1)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["auto", "json", "text"] = "auto"

    @model_validator(mode="after")
    def _whole_drafting(self) -> Self:
        if bool(self.drafting_url) != bool(self.drafting_model):
            raise ValueError("set both SENSESCAN_DRAFTING_URL and SENSESCAN_DRAFTING_MODEL, or neither")
        return self
