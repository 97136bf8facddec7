"""Compares what a run wrote with the definition, lane by lane."""

from collections.abc import Sequence
from typing import TypeVar

from . import memory, terms
from .bits import Theory
from .contracts import Bytes, Contract
from .errors import Unproved
from .spec import Spec
from .terms import Term

T = TypeVar("T")


def lane_of(name: str, buffer: Sequence[T], lane: int, contract: Contract) -> list[T]:
    if name in contract.common:
        return list(buffer)
    stride = len(buffer) // contract.lanes if contract.consecutive else contract.word_bytes
    return [x for at, x in enumerate(buffer) if at // stride % contract.lanes == lane]


def check(
    spec: Spec, contract: Contract, inputs: dict[str, Bytes], runs: list[list[memory.Region]]
) -> None:
    """Raises Unproved unless the outputs of each run are those of the definition.

    The definition is run once, on variables of its own. Each lane's variables are renamed to those
    in turn, while the other lanes' stay apart from them. So lanes that are computed alike become
    one term, which is normalised once.
    """
    strings = {}
    for name, buffer in inputs.items():
        string = strings[name] = [terms.variable(8) for _ in lane_of(name, buffer, 0, contract)]
        for at in range(len(string))[contract.zero.get(name, slice(0))]:
            string[at] = terms.const(0, 8)
    theory = contract.theory()
    expected = _defined_words(spec, contract, theory, strings)
    for lane in range(contract.lanes):
        renamed: dict[Term, Term] = {}
        for name, buffer in inputs.items():
            renamed.update(zip(lane_of(name, buffer, lane, contract), strings[name], strict=True))
        for outputs in runs:
            places = [
                (output, k, start)
                for output in outputs
                for k, start in enumerate(
                    lane_of(output.name, output.writable, lane, contract)[:: contract.word_bytes]
                )
            ]
            if len(places) != len(expected):
                raise Unproved(f"a lane has {len(places)} words, its definition {len(expected)}")
            for (output, k, start), wanted in zip(places, expected, strict=True):
                try:
                    word = terms.substitute(_written(output, start, contract.word_bytes), renamed)
                    if theory.bits(word) != theory.bits(wanted):
                        raise Unproved("its normal form is not the definition's")
                except Unproved as why:
                    raise Unproved(f"word {k} of `{output.name}`, lane {lane}: {why}") from why


def _defined_words(
    spec: Spec, contract: Contract, theory: Theory, strings: dict[str, Bytes]
) -> tuple[Term, ...]:
    try:
        string = contract.definition(spec, **strings)
        for (exact, width), what in spec.must_fit.items():
            if theory.maximum(exact) >> width:
                raise Unproved(f"{what} may overflow")
    except Unproved as why:
        raise Unproved(f"in the specification, {why}") from why
    return terms.split(terms.concat(string), 8 * contract.word_bytes)


def _written(output: memory.Region, start: int, size: int) -> Term:
    offsets = range(start, start + size)
    if any(at not in output.written for at in offsets):
        raise Unproved("it is not written")
    return memory.content(output.written[at] for at in offsets)
