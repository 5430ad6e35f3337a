"""The manual's examples, run against the demo. A block marked `shell` or `py` is not run."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.client import Corpus, ok, server, until

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LINKING = [*PAGES, ROOT / "CHANGELOG.md"]
GUIDE = ROOT / "docs/guide.md"
PRELUDE = 'set -euo pipefail; curl() { command curl --silent --show-error --fail-with-body --noproxy "*" "$@"; }\n'
# The demo has no encoder here, so the commands that need one take the way out that their error names.
PRELUDE += (
    'sensescan() { case $1 in train|study|survey) set -- "$@" --context window;; esac; command sensescan "$@"; }\n'
)


def blocks_of(page):
    return re.findall(r"```(sh|python)\n(.*?)```", page.read_text("utf-8"), re.S)


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def links_of(page):
    """The file and the anchor of each link within the project. The anchor may be empty."""
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [(page.parent / file if file else page, anchor) for file, anchor in links]


def anchors_of(page):
    """Those that GitHub makes of the headings."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readme_links_to_every_page():
    assert set(ROOT.glob("docs/*.md")) <= {file for file, _ in links_of(ROOT / "README.md")}


@pytest.mark.parametrize("page", LINKING, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    assert [file for file, _ in links_of(page) if not file.exists()] == []


@pytest.mark.parametrize("page", LINKING, ids=lambda page: page.name)
def test_anchors_lead_to_headings(page):
    assert [(file.name, anchor) for file, anchor in links_of(page) if anchor and anchor not in anchors_of(file)] == []


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_demo_starts_and_every_example_runs(tmp_path):
    with server(url := f"sqlite:///{tmp_path}/demo.db", "--demo") as client:
        [dater] = until(lambda: ok(client.get("/v1/jobs", params={"kind": "dater"}))["items"], 300, 0.5)
        until(lambda: ok(client.get(f"/v1/jobs/{dater['id']}"))["status"] == "succeeded", 600, 0.5)
        senses = [
            {weighted["word"] for weighted in sense["words"]}
            for sense in Corpus(client, "sotu").get("/words/power/timeline")["senses"]
        ]
        assert any("constitution" in words for words in senses) and any(
            {"foreign", "treaty"} <= words for words in senses
        )

        address = str(client.base_url)
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = os.environ | {"PATH": path, "SENSESCAN_URL": address, "SENSESCAN_DATABASE_URL": url}
        blocks = [block for page in PAGES if page != GUIDE for block in blocks_of(page)]
        assert len(blocks) > 5
        for language, code in blocks:
            command = ["bash", "-c", PRELUDE + code.replace("http://127.0.0.1:8000", address)]
            run = subprocess.run(
                command if language == "sh" else [sys.executable, "-c", code],
                cwd=tmp_path,
                env=environment,
                capture_output=True,
                text=True,
            )
            assert run.returncode == 0, f"{code}\n{run.stdout[-1000:]}\n{run.stderr[-2000:]}"


def test_the_guide_leads_from_a_file_to_a_cited_entry(require_encoder, tmp_path, monkeypatch):
    """The test above has no encoder, as on a machine without a network."""
    require_encoder()
    monkeypatch.delenv("SENSESCAN_ENCODER_FOLDER")
    monkeypatch.delenv("SENSESCAN_URL", raising=False)
    monkeypatch.setenv("SENSESCAN_DATABASE_URL", f"sqlite:///{tmp_path}/guide.db")
    suggestions = "print([(it.label, it.suggestion.synset) for it in corpus.entry('plant').senses if it.pos == 'NOUN'])"
    code = "\n".join([*(code for _, code in blocks_of(GUIDE)), suggestions])
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert re.search(r"0\.[23]\d* born 18\d\d", printed) and "237 documents" in printed
    assert "factory False\nNone True" in printed
    assert "[('factory', 'plant.n.01'), ('organism', 'plant.n.02')]" in printed
    names = re.findall("<gloss>(.*)</gloss>", (tmp_path / "plant.xml").read_text())
    assert names == ["factory", "organism", "to plant"]
