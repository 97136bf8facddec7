"""The tools of each tier, and the comparison of what they found with what the ledger claims."""

import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from proofs.check import (
    cbmc,
    easycrypt,
    jasmin_checkers,
    ledger,
    schemes,
    store_model,
    store_trace,
    valgrind,
)
from proofs.check.kernels import kernel_names
from proofs.check.results import Result
from tools import cryptol, toolbox


def object_code(root: Path, *kernels: str) -> Iterator[Result]:
    command = [sys.executable, "-m", "proofs.object_code", "prove", *kernels]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout or ():
            if found := re.fullmatch(r"proved  (\S+)|FAILED  (\S+): (.+)", line.strip()):
                yield Result(found[1] or found[2], found[3])


def cryptol_properties(root: Path, only: str = "") -> Iterator[Result]:
    folder = root / "spec" / "cryptol"
    for module in sorted(file.stem for file in folder.glob("*.cry")):
        for name in cryptol.properties(module, folder):
            if only not in ("", name):
                continue
            try:
                cryptol.prove(module, [name], folder)
                yield Result(f"cryptol/{name}")
            except cryptol.CryptolError as error:
                yield Result(f"cryptol/{name}", str(error))


def run(root: Path, tier: str) -> Iterator[Result]:
    if tier == "prove":
        yield from object_code(root)
        yield from cryptol_properties(root)
        yield from valgrind.results(root)
        yield from store_model.results(root)
        yield from store_trace.results(root)
        yield from cbmc.results(root)
    elif tier == "prove-schemes":
        toolbox.path("easycrypt")
        yield from schemes.results(root, ledger.statuses(ledger.read(root), tier))
    else:
        for tool in ("jasminc", "jasmin-ct", "jasmin2ec", "easycrypt"):
            toolbox.path(tool)
        yield from jasmin_checkers.results(root, kernel_names(root))
        yield from easycrypt.results(root, kernel_names(root))


def report(expected: dict[str, str], results: Iterable[Result]) -> bool:
    """Prints one line for each claim, and says whether all hold. One that did not run fails."""
    waiting, passed = dict(expected), True
    for result in results:
        status = waiting.pop(result.claim, None)
        failure = result.failure if status else "the ledger does not have this claim"
        passed &= failure is None
        print(
            f"{status}  {result.claim}"
            if failure is None
            else f"FAILED  {result.claim}: {failure}",
            flush=True,
        )
    for name in waiting:
        print(f"FAILED  {name}: it did not run")
    return passed and not waiting
