"""The kernels, as the Jasmin sources define them."""

import re
from pathlib import Path


def kernel_names(root: Path) -> list[str]:
    return sorted(source.stem for source in (root / "jasmin").glob("*.jazz"))


def included(source: Path) -> list[str]:
    """The names of all that a source requires, directly or not, then its own."""
    required = re.findall(r'^require "(.+)"', source.read_text(), re.MULTILINE)
    names = [name for other in required for name in included(source.parent / other)]
    return list(dict.fromkeys([*names, source.stem]))


def exported(root: Path) -> set[str]:
    """Every name that the sources, the assembly or the specification gives as a kernel."""
    names = set(kernel_names(root))
    for file in (root / "jasmin").glob("*.j*"):
        names.update(re.findall(r"\bexport\s+fn\s+(\w+)", file.read_text()))
    for file in (root / "jasmin" / "asm").glob("*.s"):
        names.update(re.findall(r"\.globa?l\s+(\w+)", file.read_text()))
    names.update(re.findall(r"X\((\w+),", (root / "extracted-c" / "kernels.h").read_text()))
    return {name.removeprefix("hg_avx2_") for name in names}
