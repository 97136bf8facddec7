"""Runs the two outside programs: the assembler and the extractor."""

import os
import shlex
import subprocess
from pathlib import Path

from .errors import Unusable

ROOT = Path(__file__).resolve().parents[2]


def _run(variable: str, default: str, *arguments: str | Path) -> None:
    command = [*shlex.split(os.environ.get(variable) or default), *map(str, arguments)]
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    except OSError as error:
        raise Unusable(f"cannot run {command[0]}: {error.strerror}; see make doctor") from error
    if done.returncode:
        raise Unusable(f"`{shlex.join(command)}` failed:\n{done.stderr.strip()}")


def assemble(source: Path, output: Path) -> None:
    _run("CC", "cc", "-c", "-Wa,--noexecstack", "-o", output, source.resolve())


def extract_json(source: Path, output: Path) -> None:
    options = ["--locked", "--quiet", "--release", "-p", "hashgrove-extract"]
    _run("CARGO", "cargo", "run", *options, "--", "json", source.resolve(), output)
