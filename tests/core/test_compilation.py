"""Kernels and their cache, in a small copy of the package that each test may edit or "upgrade"."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import scan_core

PARTS = """
import numpy as np
from numba.extending import intrinsic
from scan_core.arrays import kernel

NUMBER = {value}
TABLE = np.arange(2000)
TABLE[1000] = {value}

@intrinsic
def emitted(_):
    from numba import types
    return types.int64(), lambda context, *_: context.get_constant(types.int64, {value})

@kernel
def inner():
    return {value}
"""
KERNELS = """
from scan_core import parts
from scan_core.arrays import kernel
from scan_core.parts import NUMBER, TABLE, emitted, inner

@kernel
def by_constant():
    def nested():
        return NUMBER
    return nested()

@kernel
def by_array():
    return TABLE[1000]

@kernel
def by_module():
    return parts.NUMBER

@kernel
def by_intrinsic():
    return emitted()

@kernel
def by_kernel():
    return defined_later()

@kernel
def defined_later():
    return inner()

@kernel
def alone():
    return 0
"""
DEPENDENT = ["by_constant", "by_array", "by_module", "by_intrinsic", "by_kernel"]
PROGRAM = """
import json, sys
from scan_core import kernels
{before}
values = [getattr(kernels, name)() for name in sys.argv[1:]]
compiled = [name for name in sys.argv[1:] if getattr(kernels, name).stats.cache_misses]
print(json.dumps(dict(values=values, compiled=compiled)))
"""


@pytest.fixture
def package(tmp_path):
    folder = tmp_path / "scan_core"
    folder.mkdir()
    for source in Path(scan_core.__file__).parent.glob("*.py"):
        shutil.copy(source, folder)
    (folder / "__init__.py").write_text("")
    (folder / "parts.py").write_text(PARTS.format(value=1))
    (folder / "kernels.py").write_text(KERNELS)
    return folder


def output(package, program, *arguments, **environment):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    command = [sys.executable, "-B", "-c", program, *arguments]
    return subprocess.check_output(command, cwd=package.parent, env=inherited | environment, text=True)


def run(package, *names, before="", **environment):
    """What the named kernels return in a new process, and which of them it had to compile."""
    return json.loads(output(package, PROGRAM.format(before=before), *names, **environment))


def test_an_upgrade_recompiles_the_kernels_that_it_changes_and_leaves_no_old_files(package):
    assert run(package, *DEPENDENT, "alone")["values"] == [1, 1, 1, 1, 1, 0]
    file_count = len(list(package.glob("__pycache__/*")))
    assert run(package, *DEPENDENT, "alone", PYTHONHASHSEED="7")["compiled"] == []

    (package / "parts.py").write_text("\n" + PARTS.format(value=2))
    assert run(package, *DEPENDENT, "alone") == {"values": [2, 2, 2, 2, 2, 0], "compiled": DEPENDENT}
    assert len(list(package.glob("__pycache__/*"))) == file_count


def test_a_process_that_runs_through_an_upgrade_leaves_no_old_code_for_the_next(package):
    upgrade = f"open('scan_core/parts.py', 'w').write({PARTS.format(value=2)!r})"
    assert run(package, "by_kernel", "by_intrinsic", before=upgrade)["values"] == [1, 1]
    assert run(package, "by_kernel", "by_intrinsic")["values"] == [2, 2]


def test_kernels_run_with_no_writable_folder(package):
    obstacle = package / "__pycache__"
    obstacle.write_text("A file in a folder's place stops root too, which permissions do not.")
    folders = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(obstacle))
    assert run(package, "by_kernel", **folders)["values"] == [1]


def test_kernels_run_when_their_files_cannot_be_written(package):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
    assert run(package, "by_kernel", before=no_room)["values"] == [1]


def test_the_source_digest_follows_the_sources_and_not_their_place(package, tmp_path):
    def digest(folder):
        return output(folder, "from scan_core.version import source_digest; print(source_digest())")

    copy = shutil.copytree(package, tmp_path / "elsewhere" / "scan_core")
    (copy / "notes.txt").write_text("Not a source.")
    assert digest(copy) == digest(package)
    (copy / "deep").mkdir()
    (copy / "parts.py").rename(copy / "deep" / "parts.py")
    moved = digest(copy)
    (copy / "deep" / "parts.py").write_text(PARTS.format(value=2))
    assert len({digest(package), moved, digest(copy)}) == 3
