"""Checks the EasyCrypt proofs: `python -m proofs.check.easycrypt KERNEL FOLDER` sets one up.

The files at the top of proofs/easycrypt need no model, and are checked once. A folder there has the
name of a Jasmin source, and is checked for each kernel that includes that source, beside the
kernel's fresh `Model.ec`. EasyCrypt trusts what a file requires, so every file is checked itself.
"""

import sys
from pathlib import Path

from proofs.check.kernels import included
from proofs.check.results import ROOT, failure_of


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


if __name__ == "__main__":
    set_up(ROOT, sys.argv[1], Path(sys.argv[2]))
