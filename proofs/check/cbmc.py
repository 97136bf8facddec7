"""Proves the C safe with CBMC; see proofs/cbmc/README.md.

With no name, this runs what `make prove` runs. A name is that of an extracted function, a table, a
module of the specification, `lib/` and a parser's file, or `all`. Of these it skips what it has
proved before.
"""

import argparse
import hashlib
import os
import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from proofs.check import cbmc_boot
from proofs.check.cbmc_extracted import Extracted
from proofs.check.cbmc_parsers import Parsers
from proofs.check.cbmc_run import PATIENT, Program, check
from proofs.check.results import ROOT, Result
from tools.toolbox import ToolboxError

MOST_PROCESSES = 4
# It has a file for each program that was proved by name. `make prove` does not look at it.
MEMORY = ROOT / "build/proved"


def _programs(extracted: Extracted, parsers: Parsers, name: str) -> dict[str, Program]:
    if name.startswith("lib/") and name[4:] in parsers.proofs:
        return {f"{name}/{entry}": each for entry, each in parsers.programs(name[4:]).items()}
    parts = [x for x in extracted.parts.values() if x.harness and name in (x.name, x.module)]
    if not parts:
        raise ValueError(f"there is nothing to prove of the name {name}")
    programs: dict[str, Program] = {}
    for part in parts:
        if part.is_boot:
            programs |= cbmc_boot.programs(ROOT, extracted, part)
        else:
            programs[part.name] = extracted.program(part.name)
    return programs


def solvers(root: Path) -> defaultdict[str, str]:
    """The solver for each name."""
    table = tomllib.loads((root / "proofs/cbmc/minisat.toml").read_text())
    return defaultdict(lambda: "z3", {name: "minisat" for row in table.values() for name in row})


def _timed(root: Path, program: Program, solver: str, seconds: int) -> tuple[str | None, float]:
    """What is wrong, and the time on the processor that it took to find out."""
    before = sum(os.times()[:4])
    return check(root, program, solver, seconds), sum(os.times()[:4]) - before


def _verdicts(
    root: Path, programs: Mapping[str, Program], seconds: int
) -> Iterator[tuple[str, str | None, float]]:
    """Checks each with the solver that is listed for it."""
    listed = solvers(root)
    with ProcessPoolExecutor(min(os.cpu_count() or 1, MOST_PROCESSES)) as pool:
        runs = {
            name: pool.submit(_timed, root, program, listed[name], seconds)
            for name, program in programs.items()
        }
        for name, run in runs.items():
            yield name, *run.result()


def _result(claim: str, failures: Mapping[str, str]) -> Result:
    return Result(claim, " | ".join(f"{name}: {why}" for name, why in failures.items()) or None)


def _everything(extracted: Extracted, parsers: Parsers) -> dict[str, Program]:
    names = [f"lib/{name}" for name in parsers.proofs]
    names += dict.fromkeys(part.module for part in extracted.parts.values() if part.harness)
    return {k: v for name in names for k, v in _programs(extracted, parsers, name).items()}


def _claim(name: str) -> str:
    """The claim that a program is part of."""
    match name.split("/"):
        case ["lib", file, _]:
            return f"cbmc/lib/{file}"
        case ["boot", *_]:
            return "cbmc/boot"
    return "cbmc/extracted"


def _differences(root: Path, extracted: Extracted) -> dict[str, str]:
    """The functions whose shipped C is not the one that is proved."""
    library = list(extracted.differences(root / "extracted-c"))
    boot = [f"boot/{name}" for name in cbmc_boot.differences(root, extracted)]
    return dict.fromkeys(
        library + boot, "the shipped C is not the specification's; run make extract"
    )


def results(root: Path, only: str = "") -> Iterator[Result]:
    extracted = Extracted(root / "spec/hacspec/src")
    everything = _everything(extracted, Parsers(root, extracted))
    programs = {name: each for name, each in everything.items() if only in ("", _claim(name))}
    failures = {name: why for name, why, _ in _verdicts(root, programs, PATIENT) if why}
    failures |= _differences(root, extracted)
    for claim in dict.fromkeys(map(_claim, programs)):
        yield _result(claim, {k: v for k, v in failures.items() if _claim(k) == claim})


def _mark(program: Program, solver: str) -> Path:
    """The file that says that a program has been proved, by these very checkers."""
    checkers = ("run", "formula", "integers", "z3")
    sources = [ROOT / f"proofs/check/cbmc_{name}.py" for name in checkers]
    sources += ROOT.glob("proofs/cbmc/*.h")
    if len(program.files) > 1:
        sources += [*ROOT.glob("lib/**/*.h"), *ROOT.glob("proofs/cbmc/parsers/*.h")]
    texts = [repr(program), solver, *(source.read_text() for source in sorted(sources))]
    return MEMORY / hashlib.sha256("".join(texts).encode()).hexdigest()


def _try(names: list[str], seconds: int) -> Iterator[Result]:
    """Proves those of some names that have changed since they were last proved."""
    extracted = Extracted(ROOT / "spec/hacspec/src")
    parsers = Parsers(ROOT, extracted)
    programs: dict[str, Program] = {}
    for name in names:
        if name == "all":
            programs |= _everything(extracted, parsers)
        else:
            programs |= _programs(extracted, parsers, name)
    yield from (Result(*each) for each in _differences(ROOT, extracted).items())
    MEMORY.mkdir(parents=True, exist_ok=True)
    listed = solvers(ROOT)
    marks = {name: _mark(program, listed[name]) for name, program in programs.items()}
    changed = {name: programs[name] for name, mark in marks.items() if not mark.exists()}
    print(f"{len(programs) - len(changed)} of {len(programs)} were proved before, and are skipped")
    for name, failure, took in _verdicts(ROOT, changed, seconds):
        if not failure:
            marks[name].touch()
        yield Result(f"{name} ({took:.1f} s)", failure)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m proofs.check.cbmc", description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--seconds", type=int, default=5, help="for each check of a name")
    given = parser.parse_args()
    passed = True
    try:
        for result in _try(given.names, given.seconds) if given.names else results(ROOT):
            passed &= not result.failure
            line = f"FAILED  {result.claim}: {result.failure}"
            print(line if result.failure else f"proved  {result.claim}", flush=True)
    except (ToolboxError, OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
