"""Where a checkpoint's files are: in the Hugging Face cache, or in a folder that the operator names."""

import hashlib
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path

from scan_core.encoder.catalogue import Description
from scan_core.errors import InputError
from scan_core.progress import checkpoint

_WAIT_SECONDS = 0.5  # between two checkpoints. A file that is in the cache comes sooner.
_ANNOUNCE: ContextVar[Callable[[], None]] = ContextVar("announce", default=lambda: None)


class EncoderMissingError(InputError):
    """A checkpoint cannot be had."""


@contextmanager
def announcing_downloads(announce: Callable[[], None]) -> Iterator[None]:
    """Have the work in a block call `announce` again and again while it waits for a download."""
    token = _ANNOUNCE.set(announce)
    try:
        yield
    finally:
        _ANNOUNCE.reset(token)


def fetch(description: Description, folder: str | None = None) -> Path:
    """The folder that holds a checkpoint's files. With `folder`, nothing is downloaded.

    Every file is checked, since an adapter gives nonsense on other weights or pieces.
    """
    if folder is not None:
        return _checked(description, Path(folder) / description.repository.partition("/")[2])
    paths = [_downloaded(description, name, checksum) for name, checksum in description.checksums.items()]
    return paths[0].parent


def _downloaded(description: Description, name: str, checksum: str) -> Path:
    """A file in the Hugging Face cache. One that is there needs no network, because the revision is pinned.

    A damaged one is removed, or every later start would find it, and is downloaded once more.
    """
    failure = f"The sense encoder {description.repository} could not be downloaded from Hugging Face"
    cure = "Check the network and the free disk space, or put a copy under SENSESCAN_ENCODER_FOLDER."
    for _ in range(2):
        download = _started(description, name)
        while wait([download], _WAIT_SECONDS).not_done:
            checkpoint()
            _ANNOUNCE.get()()
        try:
            path = Path(download.result())
            if _checksum_of(path) == checksum:
                return path
            path.resolve().unlink(missing_ok=True)  # the cache has a link to the content
            path.unlink(missing_ok=True)
        except Exception as error:  # those of requests, of httpx or of Xet, depending on the library's version
            raise EncoderMissingError(f"{failure}: {_reason(error)}. {cure}") from error
    raise EncoderMissingError(f"{failure}: its {name} arrived with the wrong checksum. {cure}")


def _started(description: Description, name: str) -> Future[str]:
    """A download in a thread of its own, so that the work that waits for it can be stopped even if it hangs.

    One that nobody waits for any more goes on to fill the cache. It does not keep the process from ending.
    """
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    download: Future[str] = Future()

    def run() -> None:
        try:
            download.set_result(hf_hub_download(description.repository, name, revision=description.revision))
        except Exception as error:
            download.set_exception(error)

    threading.Thread(target=run, name="download", daemon=True).start()
    return download


def _reason(error: BaseException) -> str:
    """Why a download failed, in a reader's words: by the first error in its chain that tells."""
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status and status >= 400:
        return f"the server refused it, with the status {status}"
    if isinstance(error, OSError) and isinstance(error.strerror, str):
        return error.strerror[:1].lower() + error.strerror[1:]
    cause = error.__cause__ or error.__context__
    return _reason(cause) if cause else "it did not arrive, or broke off"


def _checked(description: Description, path: Path) -> Path:
    """The folder of an operator's copy, which is never changed."""
    files = " ".join(description.checksums)
    command = f"hf download {description.repository} {files} --revision {description.revision} --local-dir {path}"
    for name, checksum in description.checksums.items():
        try:
            found = _checksum_of(path / name)
        except OSError as error:
            fault = "lacks" if isinstance(error, FileNotFoundError) else "does not let us read"
            raise EncoderMissingError(
                f"The sense encoder's folder {path} {fault} {name}. Fill it with `{command}`."
            ) from error
        if found != checksum:
            raise EncoderMissingError(
                f"The sense encoder's file {path / name} has the wrong checksum. Delete it, and run `{command}`."
            )
    return path


def _checksum_of(path: Path) -> str:
    status = path.stat()
    return _sha256(path, (status.st_ino, status.st_size, status.st_ctime_ns, status.st_mtime_ns))


@lru_cache(maxsize=32)
def _sha256(path: Path, state: tuple[int, ...]) -> str:
    """It takes about a second, so it is kept for as long as the file's `state` is the same."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
