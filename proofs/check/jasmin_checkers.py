"""Runs Jasmin's own checkers on the kernels.

Each check takes a source file, and gives what is wrong with it, or None.
"""

import os
import re
import subprocess
import tempfile
from collections.abc import Container, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from proofs.check.flatten import flattened, instructions
from proofs.check.results import Result, failure_of

# k_unroll must not be 0. The checker never widens what it knows of a counter's stride, so without
# a first pass it takes the counter for a constant, and misses overruns. One pass finds the stride
# of a counter that grows by a fixed step, as all do here.
# Its k_unroll must stay above 0: with 0 the checker passes a planted overrun.
SAFETY_CONFIG = Path(__file__).with_name("safety.json")
SAFETY_SECONDS = 3600

# The checker's whole report on a function that is safe with no precondition: no warning, no
# assumption, no alignment, and no access to memory other than through its arrays and large inputs.
SAFE = (
    r"Analyzing function {name} \*\*\* No Safety Violation "
    r"Memory ranges: (mem_\w+: \[0; 0\] )+\* Rel: {read}"
)
# Its report on the bytes that are read from an address.
READ = r"\{{mem_{name} ≥ 0, mem_{name} ≤ \d+\}} mem_{name} ∊ \[0; {size}\]"

# What the annotations must say of an array that is passed in, and of one that is returned.
BUFFER = {
    "ct": ("secret", "secret"),
    "sct": ("{ptr:transient,val:secret}", "{ptr:public,val:secret}"),
}


def results(root: Path, kernels: list[str], unproved: Container[str] = ()) -> Iterator[Result]:
    checks = {"constant-time": constant_time, "speculative": speculative, "safety": safety}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        running = {
            f"jasmin/{kernel}/{name}": pool.submit(check, root / "jasmin" / f"{kernel}.jazz")
            for name, check in checks.items()
            for kernel in kernels
            if f"jasmin/{kernel}/{name}" not in unproved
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
            text, sizes = flattened(source)
            flat.write_text(text)
            if instructions(flat) != instructions(source):
                return f"{source.name} compiles to other instructions once it is flattened"
        except ValueError as error:
            return str(error)
        return _safety_failure(flat, sizes)


def _safety_failure(flat: Path, sizes: dict[str, int]) -> str | None:
    # Only the loop counters and the addresses named go into the costly relational domain.
    options: list[str | Path] = ["-checksafety", "-safetyconfig", SAFETY_CONFIG]
    try:
        done = subprocess.run(
            ["jasminc", *options, "-safetyparam", f"{','.join(sizes)};", flat.name],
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
    exports = re.findall(r"\bexport\s+fn (\w+)", flat.read_text())
    read = " ".join(READ.format(name=name, size=size) for name, size in sizes.items()) or "⊤"
    expected = " ".join(SAFE.format(name=name, read=read) for name in exports)
    if done.returncode == 0 and exports and re.fullmatch(expected, report):
        return None
    return report[:600] or f"exit {done.returncode}"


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
