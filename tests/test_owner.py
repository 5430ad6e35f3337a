"""A service without keys is its owner's alone: on the network, behind a proxy, and on the disk."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import psutil
import pytest
from typer.testing import CliRunner

import sensescan
from app.access.peers import Peer
from app.cli import cli
from app.state.runtime import Runtime
from app.state.settings import Settings
from app.upkeep.transfer import export_corpus
from sensescan._owner_keys import announcing, owner_key_at
from tests import corpora
from tests.client import Corpus, client_of, free_port, ok, refusal, server, until

pytestmark = pytest.mark.slow

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
needs_root = pytest.mark.skipif(not IS_ROOT, reason="only root can act as a second account")
needs_nginx = pytest.mark.skipif(not NGINX and "CI" not in os.environ, reason="needs nginx")
NGINX_SETTINGS = """
daemon off; pid nginx.pid; {user} events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path f; uwsgi_temp_path u; scgi_temp_path s;
    upstream service {{ server 127.0.0.1:{upstream}; keepalive 4; }}
    server {{ listen 127.0.0.1:{port}; location / {{ {passing} }} }}
}}
"""


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with server(f"sqlite:///{tmp_path_factory.mktemp('owner')}/a.db") as client:
        Corpus.create(client, "letters")
        client.url = str(client.base_url).rstrip("/")
        yield client


def as_stranger(url, *options):
    """The status and the body that another account gets."""
    command = ["curl", "--disable", "--silent", "--noproxy", "*", "--write-out", "\n%{http_code}", *options, url]
    body, _, status = subprocess.check_output(command, user="nobody", cwd="/", text=True).rpartition("\n")
    return int(status), body


@contextmanager
def nginx(service, passing, user=""):
    port = free_port()
    with tempfile.TemporaryDirectory() as folder, client_of(port) as client:
        settings = NGINX_SETTINGS.format(user=user, port=port, upstream=service.base_url.port, passing=passing)
        Path(folder, "nginx.conf").write_text(settings)
        with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
            try:
                until(lambda: is_listening(port), 20)
                yield client
            finally:
                proxy.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def key_of(service):
    return CliRunner().invoke(cli, ["keys", "link", "--url", service.url]).output.strip().partition("/#key=")[2]


@needs_root
def test_another_account_is_told_how_to_get_a_key(service):
    for method in ("GET", "DELETE"):
        status, body = as_stranger(f"{service.url}/v1/corpora/letters", "--request", method)
        assert status == 401
        assert "sensescan keys create" in json.loads(body)["detail"]
    assert as_stranger(f"{service.url}/healthz")[0] == 200
    assert ok(service.get("/v1/corpora/letters"))["name"] == "letters"
    assert as_stranger(f"{service.url}/v1/corpora", "--header", f"Authorization: Bearer {key_of(service)}")[0] == 200


@needs_root
def test_a_port_that_the_owner_has_used_opens_nothing_to_its_next_holder(service):
    with socket.create_connection(("127.0.0.1", service.base_url.port)) as owners:
        owners.sendall(b"GET /v1/corpora HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert owners.recv(12) == b"HTTP/1.1 200"
        port = owners.getsockname()[1]  # it closes with an answer unread, which frees the port at once
    assert as_stranger(f"{service.url}/v1/corpora", "--local-port", str(port))[0] == 401


@needs_root
def test_another_account_cannot_use_a_notebooks_service(tmp_path):
    with sensescan.connect(database=tmp_path / "a.db") as embedded:
        assert as_stranger(f"{embedded.url}/v1/corpora")[0] == 401
        assert httpx.get(f"{embedded.url}/v1/corpora", trust_env=False).status_code == 200
        assert embedded.link.startswith(f"{embedded.url}/#key=ssk_")


@needs_nginx
@pytest.mark.parametrize("user", ["", "user root;"] if IS_ROOT else [""])
def test_a_bare_nginx_opens_nothing_whichever_account_runs_it(user, service):
    with nginx(service, f"proxy_pass {service.url}; proxy_http_version 1.0;", user) as proxied:
        assert "keys create" in refusal(proxied.delete("/v1/corpora/letters"), 401)
        assert ok(proxied.get("/v1/corpora", headers={"Authorization": f"Bearer {key_of(service)}"}))["total"] == 1


@needs_nginx
@needs_root
def test_a_proxy_of_the_owners_does_not_lend_its_open_connections_to_others(service):
    passing = "proxy_pass http://service; proxy_http_version 1.1; proxy_set_header Connection '';"
    with nginx(service, f"{passing} proxy_set_header Host 127.0.0.1;", "user root;") as proxied:
        assert ok(proxied.get("/v1/corpora"))["total"] == 1
        assert as_stranger(f"{proxied.base_url}/v1/corpora")[0] == 401


def test_the_owner_is_known_where_only_root_may_list_all_connections(service, monkeypatch):
    def denied(kind):
        raise psutil.AccessDenied

    monkeypatch.setattr(psutil, "net_connections", denied)
    with socket.create_connection(("127.0.0.1", service.base_url.port)) as owners:
        assert Peer().is_owner(owners.getsockname(), owners.getpeername())
        assert not Peer().is_owner(("127.0.0.1", free_port()), owners.getpeername())


def test_the_client_picks_up_the_key_which_lasts_from_start_to_start(tmp_path, monkeypatch):
    keys = set()
    for _ in range(2):
        with server(f"sqlite:///{tmp_path}/a.db", "--no-worker") as client:
            url = str(client.base_url).rstrip("/")
            keys.add(owner_key_at(url))
            with sensescan.connect(url) as connected:
                connected._connection._http.headers["Via"] = "a proxy"  # so that only the key can let it in
                assert connected.info().role == "admin"
        assert owner_key_at(url) is None, "the port of a service that was killed gets no key"
    assert len(keys) == 1


def test_the_key_is_announced_to_its_owner_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("sensescan._owner_keys.user_state_path", lambda *_, **__: tmp_path)
    with announcing("http://127.0.0.1:1", "ssk_a"):
        assert owner_key_at("http://127.0.0.1:1") == "ssk_a"
        assert open_to_others(tmp_path) == []
    assert owner_key_at("http://127.0.0.1:1") is None


def open_to_others(folder):
    return [path.name for path in folder.rglob("*") if path.stat().st_mode & 0o077]


@pytest.mark.skipif(os.name != "posix", reason="needs modes of files")
@pytest.mark.parametrize("index_folder", ["", "packs"])
def test_the_files_are_the_owners_alone_and_so_are_those_of_an_earlier_release(index_folder, tmp_path):
    url = f"sqlite:///{tmp_path}/data/a.db"
    index_folder = index_folder and str(tmp_path / index_folder)
    with server(url, SENSESCAN_INDEX_FOLDER=index_folder) as client:
        corpus = Corpus.create(client)
        corpus.upload(corpora.mouse())
        corpus.get("/statistics")
        assert list(tmp_path.rglob("*.pack"))
        assert open_to_others(tmp_path) == []
    for path in tmp_path.rglob("*"):
        if path.name != "data":  # a folder that the user chose keeps its mode
            path.chmod(0o755 if path.is_dir() else 0o644)
    with closing(Runtime.open(Settings(database_url=url, index_folder=index_folder or None))) as runtime:
        export_corpus(runtime.db, corpus.name, tmp_path / "export")
        assert open_to_others(tmp_path) == []


@pytest.mark.skipif(os.name != "posix", reason="needs modes of files")
def test_an_index_folder_that_has_other_uses_keeps_its_mode(tmp_path):
    (tmp_path / "cache/others").mkdir(parents=True)
    (tmp_path / "cache").chmod(0o755)
    Runtime.open(Settings(database_url=f"sqlite:///{tmp_path}/a.db", index_folder=str(tmp_path / "cache"))).close()
    assert sorted(open_to_others(tmp_path)) == ["cache", "others"]
