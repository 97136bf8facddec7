"""The memory that a kernel may touch: regions that do not overlap, at unknown addresses."""

import itertools
from collections.abc import Iterable, Sequence

from . import terms
from .errors import Claim, Violation
from .terms import Term, add, const

RED_ZONE = 128  # a signal handler may overwrite whatever is further below rsp
MAX_FRAME = 16384
STACK_ALIGNMENT = 32
# The convention has rsp + 8 divisible by 16 on entry. These are its values modulo STACK_ALIGNMENT.
ENTRY_OFFSETS = range(8, STACK_ALIGNMENT, 16)

# One byte: the word that was stored, which of its bytes this is, and the storing instruction.
Cell = tuple[Term, int, str]


def content(cells: Iterable[Cell]) -> Term:
    parts = []
    runs = itertools.groupby(enumerate(cells), lambda item: (item[1][0], item[1][1] - item[0]))
    for (word, skew), run in runs:
        places = [place for place, _ in run]
        parts.append(terms.extract(word, 8 * (places[0] + skew), 8 * len(places)))
    return terms.concat(parts)


class Region:
    """Bytes at offsets from a base, of whose alignment nothing is known."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.base = terms.variable(64)
        self.readable: dict[int, Cell] = {}
        self.writable = range(0)
        self.written: dict[int, Cell] = {}

    def load(self, offset: int, size: int) -> Term:
        try:
            return content([self.readable[at] for at in range(offset, offset + size)])
        except KeyError as missing:
            what = f"reads {self.describe(missing.args[0])}, which it may not read"
            raise Violation(Claim.MEMORY, what) from None

    def store(self, offset: int, word: Term, where: str) -> dict[int, Cell]:
        cells = {offset + k: (word, k, where) for k in range(word.width // 8)}
        for at in offset, offset + len(cells) - 1:
            if at not in self.writable:
                raise Violation(Claim.MEMORY, f"writes {self.describe(at)}, which it may not write")
        self.written |= cells
        return cells

    def describe(self, offset: int) -> str:
        return f"byte {offset} of `{self.name}`"


def input_region(name: str, values: Sequence[Term]) -> Region:
    region = Region(name)
    region.readable = {offset: (byte, 0, "") for offset, byte in enumerate(values)}
    return region


def output_region(name: str, size: int) -> Region:
    region = Region(name)
    region.writable = range(size)
    return region


class Stack(Region):
    """Its base is a multiple of STACK_ALIGNMENT. The return address is at the offset `entry`."""

    def __init__(self, entry: int) -> None:
        super().__init__("stack")
        self.entry = entry
        self.entry_pointer = add(self.base, const(entry, 64))
        self.move(self.entry_pointer)

    def move(self, pointer: Term) -> None:
        """Follows rsp. The frame reaches from the red zone up to the return address."""
        base, offset = base_and_offset(pointer)
        if base is not self.base or not 0 <= self.entry - offset <= MAX_FRAME:
            claim = Claim.CONSTANT_TIME if pointer.secret else Claim.CALLING_CONVENTION
            raise Violation(claim, f"rsp leaves the {MAX_FRAME} bytes below the return address")
        self.writable = range(offset - RED_ZONE, self.entry)
        self.readable = {at: cell for at, cell in self.readable.items() if at in self.writable}

    def store(self, offset: int, word: Term, where: str) -> dict[int, Cell]:
        cells = super().store(offset, word, where)
        self.readable |= cells
        return cells

    def describe(self, offset: int) -> str:
        return f"the stack at {offset - self.entry:+} from the return address"

    def aligned(self, pointer: Term, mask: Term) -> Term | None:
        """pointer & mask, if the mask clears only bits that are zero in the base."""
        base, offset = base_and_offset(pointer)
        if base is self.base and mask.op == "const" and mask.value >= 2**64 - STACK_ALIGNMENT:
            return add(base, const(offset & mask.value, 64))
        return None


def base_and_offset(pointer: Term) -> tuple[Term, int]:
    if pointer.op == "add" and pointer.args[1].op == "const":
        return pointer.args[0], terms.signed(pointer.args[1].value, 64)
    return pointer, 0
