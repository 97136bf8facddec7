"""Digests of all that `make prove-full` last checked. They show freshness, and prove nothing."""

import hashlib
from pathlib import Path

CHECKED = [
    "jasmin/*.jazz",
    "jasmin/*.jinc",
    "jasmin/asm/*.s",
    "proofs/easycrypt/**/*.ec",
]
CHECKERS = ["easycrypt", "flatten", "jasmin_checkers", "kernels", "results"]


def path(root: Path) -> Path:
    return root / "proofs" / "prove-full.sha256"


def current(root: Path) -> str:
    """The record for the files as they are, in the format of sha256sum."""
    patterns = [*CHECKED, *(f"proofs/check/{name}.py" for name in CHECKERS)]
    files = sorted(file for pattern in patterns for file in root.glob(pattern))
    return "".join(
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n"
        for file in files
    )


def stale(root: Path) -> list[str]:
    """The files that were changed, added or removed since the record was written."""
    recorded = path(root).read_text() if path(root).exists() else ""
    lines = set(recorded.splitlines()) ^ set(current(root).splitlines())
    return sorted({line.split("  ", 1)[-1] for line in lines})
