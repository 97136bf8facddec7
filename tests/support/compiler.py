"""Compiling the tests' own C."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{ROOT}/lib/include"]


def tool(*command, source=None):
    """Runs a compiler or one of its tools, without a sanitizer's runtime, and gives its output."""
    return subprocess.run(
        command,
        input=source,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        env={**os.environ, "LD_PRELOAD": ""},
    ).stdout


def shared_library(build):
    """The arguments that link a program to the shared library."""
    return [f"-L{build}", f"-Wl,-rpath,{build}", "-Wl,--allow-shlib-undefined", "-lhashgrove"]


def skip_if_sanitized(reason):
    if "asan" in os.environ.get("LD_PRELOAD", ""):
        pytest.skip(f"under AddressSanitizer, {reason}")
