"""Turns bytes into instructions, with iced-x86."""

import re
from dataclasses import dataclass

import iced_x86 as iced

from .elf import FIELD_BYTES
from .errors import Unproved
from .kernels import Kernel
from .terms import Term, const

MAX_INSTRUCTION_BYTES = 15
CONSTANTS = "constants"  # as the base of an address: the start of the kernel's constants

# A prefix for size, segment, locking or repeating could change what a known form does.
_LEGACY_PREFIX = re.compile(rb"[\x40-\x4f]*[\x26\x2e\x36\x3e\x64-\x67\xf0\xf2\xf3]")
_FORMS = {code: name for name, code in vars(iced.Code).items() if name.isupper()}
_REGISTERS = {code: name.lower() for name, code in vars(iced.Register).items() if name.isupper()}
_IMMEDIATE_BITS = {
    iced.OpKind.IMMEDIATE8: 8,
    iced.OpKind.IMMEDIATE8TO64: 64,
    iced.OpKind.IMMEDIATE32TO64: 64,
    iced.OpKind.IMMEDIATE64: 64,
}


@dataclass(frozen=True)
class Address:
    base: str | None
    index: str | None
    scale: int
    displacement: int
    size: int


# A register's name, a place in memory, or a constant: an immediate, or where a jump leads.
Operand = str | Address | Term


@dataclass(frozen=True)
class Instruction:
    form: str  # iced's name for the encoding
    operands: tuple[Operand, ...]  # in Intel's order
    end: int
    where: str


def decode(kernel: Kernel, offset: int) -> Instruction:
    if not 0 <= offset < len(kernel.code):
        raise Unproved(f"control leaves the code for offset {offset:#x}")
    content = kernel.code[offset : offset + MAX_INSTRUCTION_BYTES]
    decoder = iced.Decoder(64, content, ip=offset)
    raw = decoder.decode()
    where = f"at {offset:#x} `{iced.Formatter(iced.FormatterSyntax.GAS).format(raw)}`"
    if raw.is_invalid or _LEGACY_PREFIX.match(content):
        raise Unproved(f"unknown instruction {where}")

    # The linker must fill in the displacement from rip, if there is one, and change nothing else.
    filled = [place for place in kernel.relocations if offset - FIELD_BYTES < place < raw.next_ip]
    field = offset + decoder.get_constant_offsets(raw).displacement_offset
    if filled != ([field] if raw.is_ip_rel_memory_operand else []):
        raise Unproved(f"unknown kind of reference {where}")

    def operand(k: int) -> Operand:
        kind = raw.op_kind(k)
        if kind == iced.OpKind.REGISTER:
            return _REGISTERS[raw.op_register(k)]
        if kind in _IMMEDIATE_BITS:
            return const(raw.immediate(k), _IMMEDIATE_BITS[kind])
        if kind == iced.OpKind.NEAR_BRANCH64:
            return const(raw.near_branch_target, 64)
        if kind != iced.OpKind.MEMORY:
            raise Unproved(f"unknown instruction {where}")
        size = iced.MemorySizeExt.size(raw.memory_size)
        if raw.is_ip_rel_memory_operand:
            displacement = kernel.relocations[field] + raw.next_ip - field
            return Address(CONSTANTS, None, 1, displacement, size)
        base, index = (_REGISTERS[r] if r else None for r in (raw.memory_base, raw.memory_index))
        return Address(base, index, raw.memory_index_scale, raw.memory_displacement, size)

    operands = tuple(map(operand, range(raw.op_count)))
    return Instruction(_FORMS[raw.code], operands, raw.next_ip, where)
