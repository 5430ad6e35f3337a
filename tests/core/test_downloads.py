"""Getting a checkpoint's files, from a stand-in for Hugging Face on this machine."""

import hashlib
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import huggingface_hub
import pytest

from scan_core.encoder.catalogue import Description
from scan_core.encoder.fetching import EncoderMissingError, announcing_downloads, fetch
from scan_core.progress import checking

FILES = ("config.json", "tokenizer.json", "model.safetensors")
CONTENTS = {name: f"The content of {name}.".encode() for name in FILES}
CHECKSUMS = {name: hashlib.sha256(content).hexdigest() for name, content in CONTENTS.items()}
BASE = Description(Path("tiny"), "tests/tiny", "a" * 40, CHECKSUMS, "embeddings")
JUNK = b"x" * 1000


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        name = self.path.rpartition("/")[2]
        if self.server.fault == f"hangs up on {self.command}":
            return None
        if self.server.fault == f"stalls on {self.command}":
            self.server.mended.wait()
        content = self.server.contents[name]
        self.send_response(403 if self.server.fault == f"refuses {self.command}" else 200)
        self.send_header("X-Repo-Commit", BASE.revision)
        self.send_header("ETag", CHECKSUMS[name])
        self.send_header("Content-Length", len(content))
        self.end_headers()
        return content

    def do_GET(self):
        if content := self.do_HEAD():
            self.wfile.write(content[:3] if self.server.fault == "breaks off" else content)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.contents = dict(CONTENTS)
        server.fault = None
        server.mended = threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        endpoint = f"http://127.0.0.1:{server.server_port}"
        download = partial(huggingface_hub.hf_hub_download, endpoint=endpoint, cache_dir=tmp_path)
        monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
        monkeypatch.setattr("time.sleep", lambda seconds: None)  # between the library's tries
        yield server
        server.mended.set()
        server.shutdown()


def contents_of(folder):
    return {name: (folder / name).read_bytes() for name in FILES}


@pytest.mark.parametrize("name", FILES)
def test_junk_that_arrives_is_refused_and_not_kept(hub, name):
    hub.contents[name] = JUNK
    with pytest.raises(EncoderMissingError, match=f"{name} arrived with the wrong checksum"):
        fetch(BASE)
    hub.contents = CONTENTS
    assert contents_of(fetch(BASE)) == CONTENTS


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_in_the_cache_is_downloaded_again(hub, name):
    (fetch(BASE) / name).write_bytes(JUNK)
    assert contents_of(fetch(BASE)) == CONTENTS


def test_a_sound_cache_needs_no_network_and_a_damaged_one_is_not_used(hub):
    folder = fetch(BASE)
    hub.fault = "hangs up on HEAD"
    assert fetch(BASE) == folder
    (folder / FILES[-1]).write_bytes(JUNK)
    with pytest.raises(EncoderMissingError, match="could not be downloaded"):
        fetch(BASE)


@pytest.mark.parametrize("fault", ["hangs up on HEAD", "hangs up on GET", "refuses HEAD", "refuses GET", "breaks off"])
def test_any_failure_of_the_network_names_the_cure_and_passes(hub, fault):
    hub.fault = fault
    with pytest.raises(EncoderMissingError, match="Check the network"):
        fetch(BASE)
    hub.fault = None
    assert contents_of(fetch(BASE)) == CONTENTS


def test_a_refusal_is_told_by_its_status(hub):
    hub.fault = "refuses HEAD"
    with pytest.raises(EncoderMissingError, match="the server refused it, with the status 403"):
        fetch(BASE)


@pytest.mark.parametrize("fault", ["stalls on HEAD", "stalls on GET"])
def test_work_that_waits_for_a_stalled_download_says_so_and_can_be_stopped(hub, fault):
    announced = threading.Event()

    def stop_once_announced():
        if announced.is_set():
            raise InterruptedError

    hub.fault = fault
    with checking(stop_once_announced), announcing_downloads(announced.set), pytest.raises(InterruptedError):
        fetch(BASE)
    hub.mended.set()
    assert contents_of(fetch(BASE)) == CONTENTS


@pytest.mark.parametrize("damaged", FILES)
def test_each_file_of_an_operators_copy_is_checked_and_left_alone(tmp_path, damaged):
    (copy := tmp_path / "tiny").mkdir()
    for name, content in CONTENTS.items():
        (copy / name).write_bytes(content)
    assert fetch(BASE, str(tmp_path)) == copy
    (copy / damaged).write_bytes(JUNK)
    with pytest.raises(EncoderMissingError, match=f"{damaged} has the wrong checksum"):
        fetch(BASE, str(tmp_path))
    assert (copy / damaged).read_bytes() == JUNK
