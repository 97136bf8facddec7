"""Decides the five claims for one kernel."""

from collections.abc import Iterator

from proofs.check.kernels import function_of, symbol_of

from . import equality, execute, memory, terms
from .contracts import CONTRACTS
from .errors import Claim, Unproved, Violation
from .kernels import Kernel
from .spec import Spec, Tree
from .state import CALLEE_SAVED, GENERAL, State

Failures = dict[Claim, str]


def prove(kernel: Kernel, tree: Tree) -> Failures:
    """Why each claim that fails does so. The others are proved."""
    try:
        return _prove(kernel, Spec(tree))
    except Violation as violation:
        failures = dict.fromkeys(Claim, f"not decided, as {violation.claim} fails")
        return failures | {violation.claim: str(violation)}
    except Unproved as why:
        return dict.fromkeys(Claim, str(why))


def _prove(kernel: Kernel, spec: Spec) -> Failures:
    """A run that reaches the return has shown the claims on memory and on constant time."""
    if kernel.symbol != symbol_of(kernel.name) or kernel.name not in CONTRACTS:
        raise Unproved(f"the global symbol {kernel.symbol} has no contract")
    buffers = spec.buffers(function_of(kernel.name))
    inputs = {
        buffer.name: [terms.variable(8, secret=True) for _ in range(buffer.size)]
        for buffer in buffers
        if not buffer.is_output
    }
    failures: Failures = {}
    runs = []
    for entry_offset in memory.ENTRY_OFFSETS:
        regions = [
            memory.output_region(buffer.name, buffer.size)
            if buffer.is_output
            else memory.input_region(buffer.name, inputs[buffer.name])
            for buffer in buffers
        ]
        state = State(kernel.constants, regions, entry_offset)
        execute.run(kernel, state)
        for claim, what in _faults_on_return(state):
            failures.setdefault(claim, what)
        runs.append([region for region in regions if region.name not in inputs])
    try:
        equality.check(spec, CONTRACTS[kernel.name], inputs, runs)
    except Unproved as why:
        failures[Claim.EQUALS_SPEC] = str(why)
    return failures


def _faults_on_return(state: State) -> Iterator[tuple[Claim, str]]:
    for name in CALLEE_SAVED:
        if state.registers[name] is not state.at_entry[name]:
            yield Claim.CALLING_CONVENTION, f"{name} is changed {state.writers[name]}"
    left = [(name, state.registers[name], state.writers.get(name)) for name in GENERAL]
    left += [("a flag", value, state.writers.get(name)) for name, value in state.flags.items()]
    left += [
        (state.stack.describe(offset), memory.content([cell]), cell[2])
        for offset, cell in sorted(state.stack.written.items())
    ]
    for place, value, where in left:
        if value.secret:
            yield Claim.NO_RESIDUE, f"{place} keeps a value from a buffer, written {where}"
