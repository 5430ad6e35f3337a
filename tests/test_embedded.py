"""The service that the Python client starts for itself."""

import subprocess
import sys

import httpx
import pytest

import sensescan
from tests.client import free_port, until

pytestmark = pytest.mark.slow

SCRIPT = """
import os, sensescan
service = sensescan.connect(database="letters.db")
assert sensescan.connect(database="letters.db").url == service.url
service.upload("letters", [{"text": "A mouse.", "date": 1900}])
print(service.url, flush=True)
os._exit(0)
"""


def is_gone(url):
    try:
        httpx.get(url, trust_env=False)
    except httpx.ConnectError:
        return True
    except httpx.TransportError:
        pass
    return False


def test_it_ends_with_its_caller_and_its_data_stays(tmp_path):
    (tmp_path / "app.py").write_text("raise SystemExit('This is the user’s own app.')")
    url = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=tmp_path, text=True).strip()
    until(lambda: is_gone(url))
    with sensescan.connect(database=tmp_path / "letters.db") as service:
        assert service.corpus("letters").concordance("mice")[0].match == "mouse"
    assert is_gone(service.url)


def test_a_service_that_cannot_start_or_is_not_there_says_so(tmp_path):
    with pytest.raises(sensescan.SensescanError, match="The database cannot be opened"):
        sensescan.connect(database=tmp_path)
    with pytest.raises(sensescan.UnreachableError, match="No sensescan answers"):
        sensescan.connect(f"http://127.0.0.1:{free_port()}").corpora()


def test_it_runs_until_its_last_handle_is_closed(tmp_path):
    first = sensescan.connect(database=tmp_path / "a.db")
    with sensescan.connect(database=tmp_path / "a.db") as second:
        first.close()
        first.close()
        assert len(second.corpora()) == 0
    assert is_gone(second.url)
