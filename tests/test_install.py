"""The package as it is installed, where the checkout cannot be imported."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests import client, sentences

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
PACKAGES = ("app", "scan_core", "sensescan")
BEFORE = "import pandas\nframe = pandas.read_json('documents.json')\n"
AFTER = """
import app, json, scan_core
timeline = corpus.timeline(corpus.models()[0].word)
homes = [package.__file__ for package in (app, scan_core, sensescan)]
print(json.dumps({"homes": homes, "context": timeline.context, "chart": timeline._repr_svg_()}))
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


def pip(*arguments):
    pytest.importorskip("pip")
    run(sys.executable, "-m", "pip", *arguments, "--quiet", "--no-deps")


def installed(source, folder):
    """The site-packages of a new environment, which has the package and borrows the dependencies of this one."""
    venv.create(folder)
    pip("--python", folder / "bin/python", "install", "--no-compile", "--ignore-installed", source)
    [site] = folder.glob("lib/*/site-packages")
    # The .pth files in a folder that is added so are not read, so the one that leads to the checkout is not.
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return site


def files_in(site):
    files = (path for package in PACKAGES for path in (site / package).rglob("*") if path.is_file())
    return {path.relative_to(site): path.stat().st_size for path in files if "__pycache__" not in path.parts}


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--wheel-dir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    return installed(wheel, folder / "venv")


@pytest.fixture
def elsewhere(from_wheel, tmp_path, monkeypatch):
    """The folder of the installed programs, for a user who works outside the checkout."""
    monkeypatch.chdir(tmp_path)
    for name in ("PYTHONPATH", "SENSESCAN_URL", "SENSESCAN_ENCODER_FOLDER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SENSESCAN_DATABASE_URL", f"sqlite:///{tmp_path}/a.db")
    return from_wheel.parents[2] / "bin"


def test_the_readmes_lines_run(require_encoder, from_wheel, elsewhere):
    require_encoder()
    blocks = re.findall(r"```py(?:thon)?\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    [block] = [block for block in blocks if "sensescan.connect().upload" in block]
    word = re.search(r'train\("(\w+)"', block)[1]
    Path("documents.json").write_text(json.dumps(sentences.addresses(rf"\b{word}\b")[::4]))
    shown = json.loads(run(elsewhere / "python", "-c", BEFORE + block + AFTER).splitlines()[-1])
    assert [Path(home).parents[1] for home in shown["homes"]] == [from_wheel] * len(PACKAGES)
    assert shown["context"] == "meanings"
    assert f"The senses of {word}" in shown["chart"]


def test_the_service_has_its_workbench_and_its_docs(elsewhere, monkeypatch):
    monkeypatch.setattr(client, "COMMAND", str(elsewhere / "sensescan"))
    with client.server(os.environ["SENSESCAN_DATABASE_URL"], "--no-worker") as service:
        for page in ("/", "/docs"):
            parts = re.findall(r'(?:src|href)="([^"]+)"', client.ok(service.get(page)).text)
            assert any(part.endswith(".js") for part in parts), page
            assert [part for part in parts if not service.get(part).is_success] == []


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_git_url_installs_the_same_files(from_wheel, tmp_path):
    repository = tmp_path / "sensescan.git"  # it has the working tree as it would be committed
    run("git", "init", "--bare", repository)
    git = ("git", "--git-dir", repository, "--work-tree", ROOT, "-c", "user.name=a", "-c", "user.email=a@example.org")
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--no-gpg-sign", "--message", "All", cwd=ROOT)
    assert files_in(installed(f"git+{repository.as_uri()}", tmp_path / "venv")) == files_in(from_wheel)
