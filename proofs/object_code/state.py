"""The processor's state, and the reading and writing of operands."""

from collections.abc import Sequence

from . import terms
from .decode import CONSTANTS, Address, Operand
from .errors import Claim, Unproved, Violation
from .memory import Region, Stack, base_and_offset, input_region
from .terms import Term, add, binary, const

ARGUMENTS = ("rdi", "rsi", "rdx", "rcx", "r8", "r9")
CALLEE_SAVED = ("rbx", "rbp", "r12", "r13", "r14", "r15")
GENERAL = (*ARGUMENTS, *CALLEE_SAVED, "rax", "r10", "r11", "rsp")
VECTORS = tuple(f"ymm{k}" for k in range(16))
FLAGS = ("carry", "zero", "other")  # the last stands for sign, overflow, parity and adjust


class State:
    """Starts as at a call: pointers to the buffers are the arguments, and the rest is unknown."""

    def __init__(self, constants: bytes, buffers: Sequence[Region], entry_offset: int) -> None:
        self.stack = Stack(entry_offset)
        self.constants = input_region(CONSTANTS, [const(byte, 8) for byte in constants])
        self.regions = {region.base: region for region in (*buffers, self.stack, self.constants)}
        self.registers = {name: terms.variable(64) for name in GENERAL}
        self.registers |= {name: terms.variable(256) for name in VECTORS}
        self.registers |= {ARGUMENTS[k]: buffer.base for k, buffer in enumerate(buffers)}
        self.registers["rsp"] = self.stack.entry_pointer
        self.at_entry = self.registers.copy()
        self.flags = {name: terms.variable(1) for name in FLAGS}
        self.next: int | None = None  # the offset of the next instruction, until it has returned
        self.where = ""  # the current instruction
        self.writers: dict[str, str] = {}  # the last instruction to write each register and flag

    def address(self, operand: Operand) -> Term:
        if not isinstance(operand, Address):
            raise Unproved("unknown operand form")
        total = const(operand.displacement, 64)
        if operand.index:
            total = add(total, binary("mul", self.read(operand.index), const(operand.scale, 64)))
        if operand.base == CONSTANTS:
            return add(self.constants.base, total)
        return add(self.read(operand.base), total) if operand.base else total

    def read(self, operand: Operand) -> Term:
        if isinstance(operand, Term):
            return operand
        if isinstance(operand, Address):
            region, offset = self._locate(operand)
            return region.load(offset, operand.size)
        if operand.startswith("xmm"):
            return terms.extract(self.read("y" + operand[1:]), 0, 128)
        if operand not in self.registers:
            raise Unproved("unknown operand form")
        return self.registers[operand]

    def write(self, operand: Operand, value: Term) -> None:
        """Writing an xmm register clears the upper half of its ymm, as a VEX encoding does."""
        if isinstance(operand, str) and operand.startswith("xmm") and value.width == 128:
            operand, value = "y" + operand[1:], terms.resize(value, 256)
        if isinstance(operand, Address) and value.width == 8 * operand.size:
            region, offset = self._locate(operand)
            region.store(offset, value, self.where)
        elif operand in self.registers and value.width == self.registers[operand].width:
            if operand == "rsp":
                self.stack.move(value)
            self.registers[operand] = value
            self.writers[operand] = self.where
        else:
            raise Unproved("unknown operand form")

    def set_flags(self, **flags: Term) -> None:
        self.flags |= flags
        self.writers |= dict.fromkeys(flags, self.where)

    def _locate(self, operand: Address) -> tuple[Region, int]:
        address = self.address(operand)
        if address.secret:
            raise Violation(Claim.CONSTANT_TIME, "an address depends on a buffer's contents")
        base, offset = base_and_offset(address)
        if base not in self.regions:
            raise Violation(Claim.MEMORY, "an address is no fixed offset in a buffer or the frame")
        return self.regions[base], offset
