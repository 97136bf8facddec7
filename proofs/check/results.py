"""What a tool found of one claim."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Result:
    claim: str
    # What went wrong and where, or None if the claim holds.
    failure: str | None = None


def failure_of(command: list[str | Path], cwd: Path | None = None) -> str | None:
    """Runs a tool. If it fails, gives the end of its output on one line."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode == 0:
        return None
    return " ".join((done.stdout + done.stderr).split())[-600:] or f"exit {done.returncode}"
