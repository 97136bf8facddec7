"""Finds the kernels in someone's build, and compares them with the assembled ones."""

import re
from pathlib import Path

from proofs.check.kernels import PREFIXES, kernel_of

from . import elf
from .elf import FIELD_BYTES, Image
from .errors import Unusable
from .kernels import Kernel

ABSENT = "the file has neither its symbol nor its code"


def check(path: Path, kernels: list[Kernel]) -> dict[str, str | None]:
    """For each kernel, how the file's copy differs, or None if every copy is the same."""
    images = elf.load(path)
    verdicts: dict[str, str | None] = {}
    found = False
    for kernel in kernels:
        copies = [(image, start) for image in images for start in _starts(image, kernel)]
        differences = (_difference(image, start, kernel) for image, start in copies)
        absent = None if copies else ABSENT
        verdicts[kernel.name] = next(filter(None, differences), absent)
        found |= bool(copies)
    if not found:
        raise Unusable(f"{path} has no kernels; it may be a build without the AVX2 back end")
    for image in images:
        for symbol, _ in image.symbols:
            if symbol.startswith(PREFIXES):
                verdicts.setdefault(kernel_of(symbol), "no assembly file defines it")
    return verdicts


def _starts(image: Image, kernel: Kernel) -> set[int]:
    """Where the symbol says that the code starts. Without one, wherever the code is."""
    if named := {at - kernel.entry for symbol, at in image.symbols if symbol == kernel.symbol}:
        return named
    fields = _field_bytes(kernel)
    pattern = b"".join(
        b"." if at in fields else re.escape(bytes([byte])) for at, byte in enumerate(kernel.code)
    )
    return {
        chunk.address + match.start()
        for chunk in image.chunks
        if chunk.executable
        for match in re.finditer(pattern, chunk.content, re.DOTALL)
    }


def _field_bytes(kernel: Kernel) -> set[int]:
    return {offset + k for offset in kernel.relocations for k in range(FIELD_BYTES)}


def _first_difference(found: bytes, wanted: bytes, ignored: set[int]) -> int | None:
    differing = (at for at in range(len(wanted)) if found[at : at + 1] != wanted[at : at + 1])
    return next((at for at in differing if at not in ignored), None)


def _difference(image: Image, start: int, kernel: Kernel) -> str | None:
    code = image.read(start, len(kernel.code))
    if (at := _first_difference(code, kernel.code, _field_bytes(kernel))) is not None:
        return f"the code differs at {at:#x}"
    if stray := set(image.relocated(start, len(code))) - kernel.relocations.keys():
        return f"a relocation changes the code at {min(stray):#x}"
    # All displacements must lead to one copy of the constants, each to its own place in it.
    base = None
    for offset, place in sorted(kernel.relocations.items()):
        target = image.target(start + offset)
        if target is None or base not in (None, target - place):
            return f"the displacement at {offset:#x} does not agree with the others"
        base = target - place
    if base is None:
        return None
    constants = image.read(base, len(kernel.constants))
    if (at := _first_difference(constants, kernel.constants, set())) is not None:
        return f"the constants differ at byte {at}"
    if changed := image.relocated(base, len(constants)):
        return f"a relocation changes the constants at byte {changed[0]}"
    return None
