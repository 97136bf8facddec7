"""What each kernel must compute. The names and sizes of its buffers come from the specification.

A buffer holds one string for each lane, interleaved word by word. A contract speaks of one lane.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from .bits import Theory
from .residues import Residues
from .spec import Items, Spec, as_term
from .sums import Sums
from .terms import Term, concat, split

Bytes = list[Term]


@dataclass(frozen=True)
class Contract:
    lanes: int
    word_bytes: int
    theory: type[Theory]
    # Takes the specification and the lane's string in each input, by the name of the parameter.
    # Gives the lane's string in each output, one after the other.
    definition: Callable[..., Bytes]
    # The bytes of a lane's input that equals-spec takes to be zero. No other claim does.
    zero: dict[str, slice] = field(default_factory=dict)


def _words(string: Bytes, size: int) -> Items:
    return Items.of([concat(string[at : at + size]) for at in range(0, len(string), size)])


def _bytes(words: Items, size: int) -> Bytes:
    return [byte for word in words.values() for byte in split(as_term(word, 8 * size), 8)]


def _chacha20(blocks: int) -> Contract:
    def definition(spec: Spec, input: Bytes) -> Bytes:
        stream = [spec.call("chacha20_block", _words(input, 4), b) for b in range(blocks)]
        return [byte for block in stream for byte in _bytes(block, 4)]

    return Contract(8, 4, Sums, definition)


def _swifft(spec: Spec, s: Bytes, x: Bytes) -> Bytes:
    return _bytes(spec.call("swifft_packed", Items.of(s), Items.of(x)), 1)


def _swifft_widened(spec: Spec, wide: Bytes, x: Bytes) -> Bytes:
    return _swifft(spec, wide[::2], x)


def _gswifft(spec: Spec, a: Bytes, x: Bytes) -> Bytes:
    return _bytes(spec.call("gswifft", _words(a, 2), Items.of(x)), 2)


CONTRACTS = {
    "chacha20_blocks2_x8": _chacha20(2),
    "chacha20_blocks21_x8": _chacha20(21),
    "gswifft16": Contract(1, 2, Residues, _gswifft),
    "swifft16_x8": Contract(8, 4, Residues, _swifft_widened, zero={"wide": slice(1, None, 2)}),
    "swifft18_x8": Contract(8, 4, Residues, _swifft),
}
