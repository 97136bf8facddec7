"""The kernels, as the Jasmin sources define them. Each goes by the stem of its source."""

import re
from collections.abc import Iterator
from pathlib import Path

PREFIXES = ("hg_avx2_", "hg_shani_")


def function_of(kernel: str) -> str:
    """The function of the specification whose twin the kernel is."""
    return kernel.removesuffix("_shani")


def symbol_of(kernel: str) -> str:
    return f"hg_{'shani' if kernel.endswith('_shani') else 'avx2'}_{function_of(kernel)}"


def kernel_of(symbol: str) -> str:
    """The kernel that exports a symbol. One that no kernel could export stands for itself."""
    candidates = symbol.removeprefix("hg_avx2_"), symbol.removeprefix("hg_shani_") + "_shani"
    return next((kernel for kernel in candidates if symbol_of(kernel) == symbol), symbol)


def kernel_names(root: Path) -> list[str]:
    return sorted(source.stem for source in (root / "jasmin").glob("*.jazz"))


def included(source: Path) -> list[str]:
    """The names of all that a source requires, directly or not, then its own."""
    required = re.findall(r'^require "(.+)"', source.read_text(), re.MULTILINE)
    names = [name for other in required for name in included(source.parent / other)]
    return list(dict.fromkeys([*names, source.stem]))


def twins(root: Path) -> set[str]:
    """The kernels that the specification lists, and so the library calls."""
    rows = re.findall(r"\bX\((\w+), *(\w*)", (root / "extracted-c" / "kernels.h").read_text())
    return {kernel_of(f"hg_{twin}_{name}") for name, listed in rows for twin in listed.split("_")}


def unmatched(root: Path) -> Iterator[str]:
    sources, listed = set(kernel_names(root)), twins(root)
    for kernel in sorted(listed - sources):
        yield f"the specification lists the twin {kernel}, but there is no jasmin/{kernel}.jazz"
    for kernel in sorted(sources - listed):
        yield f"there is a jasmin/{kernel}.jazz, but the specification lists no such twin"


def exported(root: Path) -> set[str]:
    """Every name that the sources, the assembly or the specification gives as a kernel."""
    symbols = set()
    for file in (root / "jasmin").glob("*.j*"):
        symbols.update(re.findall(r"\bexport\s+fn\s+(\w+)", file.read_text()))
    for file in (root / "jasmin" / "asm").glob("*.s"):
        symbols.update(re.findall(r"\.globa?l\s+(\w+)", file.read_text()))
    return {*kernel_names(root), *twins(root), *map(kernel_of, symbols)}
