"""Searches all states of the key store's model with Spin; see proofs/spin/README.md."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from proofs.check.results import Result, failure_of
from tools import toolbox


@dataclass(frozen=True)
class Bounds:
    signers: int
    indices: int
    faults: int
    witnessed: bool


SEARCHES = {
    "no-witness": Bounds(signers=3, indices=4, faults=3, witnessed=False),
    "witness-racing": Bounds(signers=2, indices=2, faults=1, witnessed=True),
    "witness-crashing": Bounds(signers=1, indices=2, faults=2, witnessed=True),
}


def model(root: Path) -> str:
    return (root / "proofs/spin/store.pml").read_text()


def numbers(text: str, prefix: str) -> dict[str, int]:
    """The model's constants of one kind, by the rest of their names."""
    return {name: int(n) for name, n in re.findall(rf"^#define {prefix}(\w+) (\d+)$", text, re.M)}


def build(text: str, bounds: Bounds, work: Path, *defines: str, level: str = "-O0") -> None:
    """Makes Spin's searching program for a model, in `work`."""
    (work / "store.pml").write_text(text)
    given = [f"-D{name.upper()}={int(value)}" for name, value in vars(bounds).items()]
    options = ["-DSAFETY", "-DNOFAIR", "-DNOREDUCE", "-DPRINTF", "-DMEMLIM=512"]
    failure = failure_of([toolbox.path("spin"), *given, *defines, "-a", "store.pml"], work)
    if failure := failure or failure_of(["cc", "-w", level, *options, "pan.c", "-o", "pan"], work):
        raise ValueError(f"the key store's model does not build: {failure}")


def search(work: Path, trace: str = "") -> tuple[str, str | None]:
    """What the program prints, and what is wrong unless it saw every state and all were right."""
    command = ["./pan", "-E", "-n", "-m20000", "-w16" if trace else "-w22"]
    done = subprocess.run(command, cwd=work, input=trace, capture_output=True, text=True)
    if found := re.search(r"assertion violated.*|max search depth.*|.*not completed", done.stdout):
        return done.stdout, " ".join(found[0].split())[:200]
    finished = done.returncode == 0 and "errors: 0\n" in done.stdout
    return done.stdout, None if finished else f"the search failed: {done.stdout[-300:]!r}"


def check(text: str, bounds: Bounds, level: str = "-O0") -> str | None:
    """What is wrong with a model: a bad state, or a goal that it never reaches."""
    with tempfile.TemporaryDirectory() as folder:
        build(text, bounds, Path(folder), level=level)
        printed, failure = search(Path(folder))
    for goal, number in numbers(text, "GOAL_").items():
        # Only a key with a witness is copied, and only one without gives back.
        possible = goal != "GIVES_BACK" if bounds.witnessed else not goal.endswith("COPY")
        if possible and f"goal {number}\n" not in printed:
            failure = failure or f"it never reaches GOAL_{goal}"
    return failure


def result(root: Path, search: str) -> Result:
    return Result(f"spin/{search}", check(model(root), SEARCHES[search], "-O1"))


def results(root: Path) -> Iterator[Result]:
    return (result(root, search) for search in SEARCHES)
