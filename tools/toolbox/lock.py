"""The lock file, which pins each package to one file of the archive and its SHA-256."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from .errors import ToolboxError

LOCK_FILE = Path(__file__).with_name("lock.json")


@dataclass(frozen=True)
class Pin:
    """One version of one package."""

    version: str
    filename: str
    sha256: str


def read(packages: Iterable[str]) -> dict[str, Pin]:
    """The pins of these packages."""
    try:
        pins = json.loads(LOCK_FILE.read_text())["packages"]
        return {package: Pin(**pins[package]) for package in packages}
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise ToolboxError(
            f"{LOCK_FILE} is damaged or incomplete ({error}); run `python3 -m tools.toolbox lock`"
        ) from error


def write(pins: Mapping[str, Pin]) -> None:
    """Replaces the lock file in one step."""
    content = {
        "generated_by": "python3 -m tools.toolbox lock",
        "packages": {package: asdict(pins[package]) for package in sorted(pins)},
    }
    draft = LOCK_FILE.with_suffix(f".{os.getpid()}.tmp")
    try:
        draft.write_text(json.dumps(content, indent=2) + "\n")
        draft.replace(LOCK_FILE)
    finally:
        draft.unlink(missing_ok=True)
