import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="module", autouse=True)
def without_sanitizer():
    """The compiler and Cargo must not inherit a sanitizer's runtime."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LD_PRELOAD", raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def on_x86_64_linux():
    if (os.uname().sysname, os.uname().machine) != ("Linux", "x86_64"):
        pytest.skip("the object-code checker runs on x86-64 Linux")


def needs(*features):
    if lacking := set(features) - set(Path("/proc/cpuinfo").read_text().split()):
        pytest.skip(f"this processor lacks {min(lacking)}, so the model is not compared with it")


@pytest.fixture(scope="session")
def avx2():
    needs("avx2", "bmi1", "bmi2")


@pytest.fixture(scope="session")
def shani(avx2):
    needs("sha_ni")


@pytest.fixture
def checker(root):
    """Runs the command. Its `verdicts` map each KERNEL/CLAIM to why it fails, or to None."""

    def run(*arguments):
        command = [sys.executable, "-m", "proofs.object_code", *map(str, arguments)]
        done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
        done.verdicts = {}
        for line in done.stdout.splitlines():
            status, rest = line.split("  object-code/")
            claim, _, why = rest.partition(": ")
            assert status == ("FAILED" if why else "proved")
            done.verdicts[claim] = why or None
        return done

    return run


@pytest.fixture
def asm(root, tmp_path):
    """A copy of the assembly, to plant faults in."""
    return shutil.copytree(root / "jasmin/asm", tmp_path / "asm")
