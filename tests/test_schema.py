"""Requests generated from the OpenAPI document, against a corpus that has one of everything."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests import stored
from tests.client import Corpus, server

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
CONFIGURATION = """
[parameters]
"path.corpus" = "stored"
"path.word" = "mouse"
"path.sense" = "s1"
"""


@pytest.mark.slow
def test_schemathesis_finds_no_server_error_and_no_breach_of_the_schema(tmp_path):
    (tmp_path / "schemathesis.toml").write_text(CONFIGURATION)
    with server(f"sqlite:///{tmp_path}/a.db") as client:
        stored.fill(Corpus.create(client, "stored"))
        run = subprocess.run(
            [
                *(Path(sys.executable).with_name("schemathesis"), "run", f"{client.base_url}/openapi.json"),
                *("--checks", CHECKS, "--phases", "examples,fuzzing", "--seed", "1", "--exclude-method", "DELETE"),
                *("--max-examples", os.environ.get("TEST_SCHEMA_EXAMPLES", "4"), "--suppress-health-check", "all"),
            ],
            cwd=tmp_path,
            env=os.environ | {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"},
            capture_output=True,
            text=True,
        )
    assert run.returncode == 0, run.stdout[-6000:]
