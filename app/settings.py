"""Settings, read from `SENSESCAN_*` environment variables."""

import os

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('sensescan', appauthor=False) / 'sensescan.db'}"


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SENSESCAN_", env_ignore_empty=True)

    database_url: str = Field(default_factory=_default_database)
    threads: int = Field(default_factory=_cores, ge=1)
    cache_mb: int = Field(400, ge=1)
    worker_timeout_seconds: float = Field(15, gt=0)
    wordnet_folder: str = "/usr/share/wordnet"
    drain_seconds: int = Field(20, ge=0)
