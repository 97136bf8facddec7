"""Runs Jasmin's own checkers on the kernels.

Each check takes a source file, and gives what is wrong with it, or None.
"""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from proofs.check.flatten import flattened, for_checker, instructions
from proofs.check.results import Result, failure_of

# The checker follows loops pass by pass, so on an endless one it does not end either.
SAFETY_SECONDS = 1800

# The checker's whole report on a function that is safe with no precondition: no warning, no
# assumption and no alignment. Each range is that of the bytes accessed through a parameter.
RANGE = r"mem_(\w+): \[0; (\d+)\] "
SAFE = (
    r"Analyzing function \w+ \*\*\* No Safety Violation "
    rf"Memory ranges: ({RANGE})+\* Rel: ⊤"
)

# What the annotations must say of an array that is passed in, and of one that is returned.
BUFFER = {
    "ct": ("secret", "secret"),
    "sct": ("{ptr:transient,val:secret}", "{ptr:public,val:secret}"),
}


def results(root: Path, kernels: list[str]) -> Iterator[Result]:
    checks = {"constant-time": constant_time, "speculative": speculative, "safety": safety}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        running = {
            f"jasmin/{kernel}/{name}": pool.submit(check, root / "jasmin" / f"{kernel}.jazz")
            for name, check in checks.items()
            for kernel in kernels
        }
        for claim, failure in running.items():
            yield Result(claim, failure.result())


def constant_time(source: Path) -> str | None:
    """No branch or address depends on the contents of a buffer."""
    return _annotation_failure(source, "ct") or failure_of(["jasmin-ct", source])


def speculative(source: Path) -> str | None:
    """Nor does one after a mispredicted branch, in the kernel or in its caller."""
    return _annotation_failure(source, "sct") or failure_of(["jasmin-ct", "--sct", source])


def safety(source: Path) -> str | None:
    """The kernel ends, stays within its arrays, and reads nothing that is uninitialised.

    The checker is given the kernel as flatten.py restates it.
    """
    with tempfile.TemporaryDirectory() as folder:
        flat = Path(folder) / "flattened.jazz"
        try:
            flat.write_text(flattened(source))
            if instructions(flat) != instructions(source):
                return f"{source.name} compiles to other instructions once it is flattened"
        except ValueError as error:
            return str(error)
        text, sizes = for_checker(flat.read_text())
        flat.write_text(text)
        return _safety_failure(flat, sizes)


def _safety_failure(flat: Path, sizes: dict[str, int]) -> str | None:
    try:
        done = subprocess.run(
            # No parameter goes into the costly relational domain.
            ["jasminc", "-checksafety", "-safetyparam", ";", flat.name],
            cwd=flat.parent,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=SAFETY_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return f"the safety checker did not end in {SAFETY_SECONDS} s"
    output = " ".join(done.stdout.split())
    report = output[max(output.find("Analyzing function"), 0) :]
    # The exit status is not enough: it is 0 under assumptions, and if nothing was analysed.
    if done.returncode != 0 or not re.fullmatch(SAFE, report):
        return report[:600] or f"exit {done.returncode}"
    for name, end in re.findall(RANGE, report):
        if int(end) > (size := sizes.get(name, 0)):
            return f"{name} has {size} bytes, and is accessed as if it had {end}"
    return None


def _annotation_failure(source: Path, kind: str) -> str | None:
    """jasmin-ct accepts what an annotation calls public, and infers whatever none states."""
    # As the compiler prints it, the program has no comments and includes what it requires.
    command: list[str | Path] = ["jasminc", "-until_cstexp", "-pcstexp", source]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        return " ".join(done.stderr.split())
    export = r"(#\[[^]]*\])?\s*\bexport\s+fn (\w+)\s*\(([^)]*)\)\s*->\s*\(([^)]*)\)"
    exports = re.findall(export, done.stdout)
    if not exports or len(exports) != len(re.findall(r"\bexport\s+fn\b", done.stdout)):
        return f"{source.name} has no export, or one that cannot be read"
    for annotations, name, *sides in exports:
        stated = re.findall(rf'\b{kind}="([^"]*->[^"]*)"', annotations)
        if len(stated) != 1:
            return f"{name} needs one {kind} annotation"
        halves = "".join(stated[0].split()).split("->")
        for side, half, wanted in zip(sides, halves, BUFFER[kind], strict=False):
            levels = re.split("[*×]", half)
            for position, item in enumerate(side.split(",")):
                if "[" in item and levels[position : position + 1] != [wanted]:
                    return f"{name}: the {kind} annotation of `{item.strip()}` must be {wanted}"
    return None
