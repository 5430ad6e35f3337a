"""Where a checkpoint's files are: in the Hugging Face cache, or in a folder that the operator names."""

import hashlib
import os
from pathlib import Path

from scan_core.encoder.catalogue import Base
from scan_core.errors import InputError

FILES = ("config.json", "tokenizer.json", "model.safetensors")


class EncoderMissingError(InputError):
    """A checkpoint cannot be had."""


def fetch(base: Base, folder: str | None = None) -> Path:
    """The folder that holds a checkpoint's files. With `folder`, nothing is downloaded."""
    return _downloaded(base) if folder is None else _checked(base, Path(folder) / base.repository.partition("/")[2])


def _downloaded(base: Base) -> Path:
    """The checkpoint's folder in the Hugging Face cache, downloaded if need be.

    Files that are already in the cache need no network, because the revision is pinned.
    """
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(base.repository, name, revision=base.revision) for name in FILES]
    except (OSError, RuntimeError) as error:
        raise EncoderMissingError(
            f"The sense encoder {base.repository} could not be downloaded from Hugging Face ({type(error).__name__}). "
            "Check the network and the free disk space, or put a copy under SENSESCAN_ENCODER_FOLDER."
        ) from error
    return Path(paths[0]).parent


def _checked(base: Base, path: Path) -> Path:
    """The folder of an operator's copy, once its files are checked. An adapter gives nonsense on other weights."""
    cure = (
        f"Fill it with: hf download {base.repository} {' '.join(FILES)} --revision {base.revision} --local-dir {path}"
    )
    if missing := [name for name in FILES if not (path / name).is_file()]:
        raise EncoderMissingError(f"The sense encoder's folder {path} lacks {missing[0]}. {cure}")
    with (path / "model.safetensors").open("rb") as weights:
        if hashlib.file_digest(weights, "sha256").hexdigest() != base.checksum:
            raise EncoderMissingError(f"The sense encoder's folder {path} holds other weights than ours. {cure}")
    return path
