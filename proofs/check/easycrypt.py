"""Checks the EasyCrypt proofs: `python -m proofs.check.easycrypt KERNEL FOLDER` sets one up.

The files at the top of proofs/easycrypt need no model, and are checked once. A folder there has the
name of a Jasmin source, and is checked for each kernel that includes that source, beside the
kernel's fresh `Model.ec`. EasyCrypt trusts what a file requires, so every file is checked itself.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from proofs.check.hygiene import code_of
from proofs.check.kernels import included, symbol_of
from proofs.check.results import ROOT, Result, failure_of

# The solvers' time for one goal. It is generous, so that a busy machine fails no proof.
SOLVER_SECONDS = 60


def set_up(root: Path, kernel: str, work: Path) -> list[Path]:
    """Fills `work` with a kernel's model and links to its proofs. Gives the kernel's own files."""
    source, proofs = root / "jasmin" / f"{kernel}.jazz", root / "proofs" / "easycrypt"
    own = [file for name in included(source) for file in sorted((proofs / name).glob("*.ec"))]
    work.mkdir(parents=True, exist_ok=True)
    for link in work.glob("*.ec"):
        link.unlink()
    failure = failure_of(["jasmin2ec", source, "-o", work / "Model.ec"])
    if failure:
        raise ValueError(failure)
    for file in [*proofs.glob("*.ec"), *own]:
        (work / file.name).symlink_to(file)
    return own


def check_file(work: Path, file: Path, solver_seconds: int = SOLVER_SECONDS) -> str | None:
    """Checks one proof file in a folder that set_up has filled. Gives the place of a failure."""
    command = ["easycrypt", "compile", "-no-eco", "-script", "-timeout", str(solver_seconds)]
    done = subprocess.run(
        [*command, "-I", ".", file.name], cwd=work, capture_output=True, text=True, check=False
    )
    if done.returncode == 0:
        return None
    output = done.stdout + done.stderr
    error = re.search(r"^E critical (.*)", output, re.MULTILINE)
    return f"{file.parent.name}/{file.name}: {(error[1] if error else output[-300:]).strip()[:300]}"


def missing_theorem(kernel: str, own: list[Path]) -> str | None:
    """A kernel's last file must state that its export ends, always, in some postcondition."""
    export = symbol_of(kernel)
    shape = rf"lemma {kernel}_equals_spec [^.]*(\.t[^.]*)*: phoare \[M\.{export} :.*\] = 1%r\."
    texts = [" ".join(code_of(file).split()) for file in own if file.name == "Theorem.ec"]
    if any(re.search(shape, text) for text in texts):
        return None
    return f"{kernel}/Theorem.ec does not state {kernel}_equals_spec"


def results(root: Path, kernels: list[str]) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        own = {kernel: set_up(root, kernel, Path(folder, kernel)) for kernel in kernels}
        common = sorted((root / "proofs" / "easycrypt").glob("*.ec"))
        shared = [pool.submit(check_file, Path(folder, kernels[0]), file) for file in common]
        jobs = {
            k: [pool.submit(check_file, Path(folder, k), file) for file in own[k]] for k in kernels
        }
        for kernel in kernels:
            failures = [job.result() for job in [*shared, *jobs[kernel]]]
            failures.append(missing_theorem(kernel, own[kernel]))
            yield Result(f"easycrypt/{kernel}/equals-spec", next(filter(None, failures), None))


if __name__ == "__main__":
    set_up(ROOT, sys.argv[1], Path(sys.argv[2]))
