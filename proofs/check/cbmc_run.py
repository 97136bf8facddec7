"""Runs CBMC on one program, and reads its verdict."""

import re
import resource
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

from proofs.check.cbmc_formula import Formula
from proofs.check.cbmc_z3 import Open, left_open
from proofs.check.results import failure_of
from tools import toolbox

# Bounds, pointers, division, signed overflow and shifts are checked unless one says otherwise.
# The proofs' own macros ask about pointers that may be bad, which is no fault.
OPTIONS = (
    *("--pointer-overflow-check", "--no-pointer-primitive-check", "--unwinding-assertions"),
    *("--no-library", "--drop-unused-functions", "--slice-formula", "--object-bits", "12"),
    *("--max-field-sensitivity-array-size", "16", "--verbosity", "4"),
)
MEMORY_BYTES = 4 << 30
# Seconds of the processor for one check by Z3. A run of CBMC has four times as many.
PATIENT = 90
MOST_SHOWN = 3
END = "reached.assertion.1"


@dataclass(frozen=True)
class Program:
    """C files by name. One of them has `void harness(void)`, which ends with `reached()`."""

    files: Mapping[str, str]
    options: Sequence[str] = ()


@cache
def _tool(name: str) -> Path:
    return toolbox.path(name)


def _run(tool: str, arguments: Sequence[str | Path], seconds: int) -> tuple[int, str]:
    command = [_tool(tool), *arguments]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        with suppress(ProcessLookupError):
            resource.prlimit(process.pid, resource.RLIMIT_CPU, (4 * seconds, 4 * seconds))
            resource.prlimit(process.pid, resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        printed = process.communicate()[0]
    return process.returncode, printed


def _undecided(tool: str, status: int, printed: str) -> str:
    if status == -signal.SIGKILL:
        return f"{tool} ran out of time"
    return f"{tool} gave no verdict (status {status}): {' '.join(printed.split())[-300:]}"


def _by_minisat(arguments: Sequence[str | Path], seconds: int) -> str | None:
    status, printed = _run("cbmc", arguments, seconds)
    failed = re.findall(r"^\[(\w+)\.[^\]]*\] (?:line \d+ )?(.*): FAILURE$", printed, re.M)
    if faults := [f"in {place}: {what}" for place, what in failed if place != "reached"]:
        return "; ".join(dict.fromkeys(faults))[:600]
    if status not in (0, 10) or re.search(r": (UNKNOWN|ERROR)$", printed, re.M):
        return _undecided("cbmc", status, printed)
    return None if failed else "its end is never reached, so the proof is empty"


def _described(check: Open, units: Sequence[Path]) -> str:
    """A check in the words of the program, and the values with which it fails."""
    words = re.sub(r"goto_symex::\S*|\b_ bv(\d+) \d+", r"\1", check.words)
    scope, number = re.search(r"(\w+)::", words), re.search(r"::(check_\w+)!", words)
    source = "".join(unit.read_text() for unit in units)
    text = number and re.search(rf'assert\({number[1]}, "(.*?)"\)', source)
    what = text[1] if text else re.sub(r"\S*::|[!#][\d@#]+", "", words)[:200]
    place = f"in {scope[1] if scope else 'BODY'}: {what}"
    if check.values is None:
        return f"undecided {place}"
    own = (re.fullmatch(r"(?:harness|BODY)::(?:\d+::)*(\w+)!.*#\d+(.*)", k) for k in check.values)
    values = {
        found[1].removesuffix("_own_") + found[2].replace("..", "."): check.values[found[0]]
        for found in own
        if found and not found[1].startswith("check_") and "[[" not in found[2][:2]
    }
    return f"{place} can fail over integers, with {' '.join(f'{k}={v}' for k, v in values.items())}"


def _by_z3(units: Sequence[Path], options: Sequence[str], seconds: int) -> str | None:
    formula = units[0].with_suffix(".smt2")
    status, printed = _run("cbmc", [*units, *options, "--bitwuzla", "--outfile", formula], seconds)
    if status != 0:
        return _undecided("cbmc", status, printed)
    if "(check-sat)" not in formula.read_text():
        # CBMC has simplified every check away, which its own verdict confirms.
        status, printed = _run("cbmc", [*units, *options], seconds)
        return _undecided("cbmc", status, printed) if status else None
    checks = islice(left_open(Formula(formula.read_text()), seconds), MOST_SHOWN)
    return "\n    ".join(_described(check, units) for check in checks) or None


def _preprocess(root: Path, program: Program, folder: Path, *options: str) -> list[Path]:
    """CBMC would start the machine's compiler under the pinned C library, so it is run here."""
    for name, text in program.files.items():
        (folder / f"{name}.c").write_text(text)
        command = [
            "cc",
            "-E",
            "-std=c11",
            f"-DUNIT={name}_",
            f"-I{root}",
            f"-I{root}/lib/include",
            *options,
        ]
        if failure := failure_of([*command, f"{name}.c", "-o", f"{name}.i"], folder):
            raise ValueError(f"a proof does not compile: {failure}")
    return [folder / f"{name}.i" for name in program.files]


def check(root: Path, program: Program, solver: str, seconds: int = PATIENT) -> str | None:
    """What is wrong with a program, or None if it is safe."""
    options = ["--function", "harness", *OPTIONS, *program.options]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if solver == "minisat":
            return _by_minisat([*_preprocess(root, program, folder), *options], seconds)
        units = _preprocess(root, program, folder, "-DWITHOUT_END")
        if failure := _by_z3(units, options, seconds):
            return failure
        units = _preprocess(root, program, folder)
        failure = _by_minisat([*units, *options, "--property", END], seconds)
        return failure and f"it is safe, but in looking for a run to its end: {failure}"
