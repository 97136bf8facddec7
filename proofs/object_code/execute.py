"""Runs a kernel from its entry to its return. Every branch is decided, so there is one path."""

from .decode import Instruction, decode
from .errors import Claim, Unproved, Violation
from .instructions import MODELS, SHA_MODELS
from .kernels import Kernel
from .state import State

MAX_STEPS = 500_000


def run(kernel: Kernel, state: State) -> None:
    decoded: dict[int, Instruction] = {}
    state.next = kernel.entry
    for _ in range(MAX_STEPS):
        if state.next is None:
            return
        if state.next not in decoded:
            decoded[state.next] = decode(kernel, state.next)
        instruction = decoded[state.next]
        state.next, state.where = instruction.end, instruction.where
        try:
            if instruction.form not in MODELS:
                raise Unproved("unknown instruction")
            if instruction.form in SHA_MODELS and kernel.symbol.startswith("hg_avx2_"):
                raise Unproved("a kernel for AVX2 alone needs the SHA extensions")
            MODELS[instruction.form](state, *instruction.operands)
        except Unproved as stop:
            stop.args = (f"{stop} {state.where}",)
            raise
    raise Violation(Claim.MEMORY, f"no return within {MAX_STEPS} instructions, {state.where}")
