"""Bits in algebraic normal form: what the theories share.

A bit is a sum over GF(2) of products of atoms. An atom stands for one fixed function of the
inputs. Atoms need not be independent: equal forms are equal bits in any case, and unequal forms
prove nothing. A theory adds the rules for arithmetic.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable

from .errors import Unproved
from .terms import Term, fold

Bit = frozenset[frozenset[int]]
Word = tuple[Bit, ...]

ZERO: Bit = frozenset()
ONE: Bit = frozenset([frozenset()])
MAX_PRODUCTS = 1 << 16

WIRING = frozenset(["const", "variable", "extract", "concat", "sign_extend", "and", "or", "xor"])


def constant_word(value: int, width: int) -> Word:
    return tuple(ONE if value >> k & 1 else ZERO for k in range(width))


class Theory(ABC):
    """Gives terms normal forms, such that terms with the same form are equal for all inputs."""

    def __init__(self) -> None:
        self._words: dict[Term, Word] = {}
        self._named: dict[tuple[Hashable, int], Word] = {}
        self._atom_count = 0

    def bits(self, term: Term) -> Word:
        return fold(term, self._words, self._rule, self._needs)

    def maximum(self, term: Term) -> int:
        """A bound on the term, read as unsigned."""
        return sum(1 << k for k, bit in enumerate(self.bits(term)) if bit != ZERO)

    @abstractmethod
    def _arithmetic(self, term: Term) -> Word:
        """The bits of a term whose operation is not in WIRING."""

    def _needs(self, term: Term) -> Iterable[Term]:
        """The terms whose bits are worked out before those of this one."""
        return term.args

    def _atoms(self, name: Hashable, width: int) -> Word:
        """The bits of a word that `name` determines for every input."""
        if (name, width) not in self._named:
            numbers = range(self._atom_count, self._atom_count + width)
            self._named[name, width] = tuple(frozenset([frozenset([n])]) for n in numbers)
            self._atom_count += width
        return self._named[name, width]

    def _and(self, a: Bit, b: Bit) -> Bit:
        if len(a) * len(b) > MAX_PRODUCTS:
            raise Unproved("a product of bits is too large to expand")
        total: set[frozenset[int]] = set()
        for left in a:
            for right in b:
                total ^= {left | right}
        return frozenset(total)

    def _xor(self, a: Bit, b: Bit) -> Bit:
        return a ^ b if a and b else a or b

    def _rule(self, term: Term) -> Word:
        if term.op not in WIRING:
            return self._arithmetic(term)
        args = [self._words[arg] for arg in term.args]
        match term.op:
            case "const":
                return constant_word(term.value, term.width)
            case "variable":
                return self._atoms(term, term.width)
            case "extract":
                return args[0][term.value : term.value + term.width]
            case "concat":
                return sum(args, ())
            case "sign_extend":
                return args[0] + args[0][-1:] * (term.width - len(args[0]))
            case "and":
                return tuple(map(self._and, *args))
            case "or":
                return tuple(a ^ b ^ self._and(a, b) for a, b in zip(*args, strict=True))
        return tuple(map(self._xor, *args))
