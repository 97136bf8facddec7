"""The assembled kernels, in a form that does not depend on where they are linked."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from proofs.check.kernels import kernel_of

from . import elf, programs
from .errors import Unusable


@dataclass(frozen=True)
class Kernel:
    symbol: str
    code: bytes  # the whole section that holds it
    entry: int
    constants: bytes  # the whole section that its relocations lead to
    # For the offset in `code` of each displacement that the linker fills in: its address plus its
    # value, as an offset in `constants`.
    relocations: dict[int, int]

    @property
    def name(self) -> str:
        return kernel_of(self.symbol)


def assemble(folder: Path) -> list[Kernel]:
    """One kernel for each global symbol of each assembly file."""
    kernels = []
    with tempfile.TemporaryDirectory() as work:
        for source in sorted(folder.glob("*.s")):
            output = Path(work, "kernel.o")
            programs.assemble(source, output)
            (image,) = elf.load(output)
            kernels += [_kernel(image, symbol, address) for symbol, address in image.exported]
    if not kernels:
        raise Unusable(f"{folder} holds no assembly file with a global symbol")
    return kernels


def _kernel(image: elf.Image, symbol: str, address: int) -> Kernel:
    code = image.chunk(address)
    if code is None or not code.executable:
        raise Unusable(f"the global symbol {symbol} is not code")
    data = next((c for c in image.chunks if c.content and not c.executable), None)
    constants, start = (data.content, data.address) if data else (b"", 0)
    if image.relocated(start, len(constants)):
        raise Unusable(f"the constants of {symbol} hold an address")
    relocations = {}
    for offset in image.relocated(code.address, len(code.content)):
        target = image.target(code.address + offset)
        if target is None or abs(target - start) >= elf.SECTION_SPACING // 2:
            raise Unusable(f"{symbol} refers to something other than its constants at {offset:#x}")
        relocations[offset] = target - start
    return Kernel(symbol, code.content, address - code.address, constants, relocations)
