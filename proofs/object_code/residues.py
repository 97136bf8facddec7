"""The theory for arithmetic modulo 257 with lazy reduction, such as SWIFFT.

Each term has an Integer that it equals modulo 2^width. Addition, subtraction, multiplication and
truncation keep that relation, however they wrap. Every other operation first reads its operand as
unsigned or signed. An integer in 0..256 is determined by its polynomial, which therefore names the
atoms that are its bits.
"""

import functools
import itertools
from collections.abc import Iterable

from . import integers, solver, terms
from .bits import WIRING, ZERO, Theory, Word, constant_word
from .errors import Unproved
from .integers import Integer, Q, as_signed, as_unsigned, combine, constant
from .terms import Term, add, binary, const


class Residues(Theory):
    def __init__(self) -> None:
        super().__init__()
        self._integers: dict[Term, Integer] = {}

    def integer(self, term: Term) -> Integer:
        return terms.fold(term, self._integers, self._integer_rule)

    def maximum(self, term: Term) -> int:
        return self._unsigned(term).high

    def _unsigned(self, term: Term) -> Integer:
        return as_unsigned(self.integer(term), term.width)

    def _needs(self, term: Term) -> Iterable[Term]:
        return term.args if term.op in WIRING else ()

    def _arithmetic(self, term: Term) -> Word:
        v = self._unsigned(term)
        if v.high < Q:
            if v.form.keys() <= {()}:
                return constant_word(v.form.get((), 0), term.width)
            residue = self._atoms(frozenset(v.form.items()), Q.bit_length())
            return (residue + (ZERO,) * term.width)[: term.width]
        if term.op == "add":
            # If at each place one of the two bits is zero, there is no carry.
            places = list(zip(*map(self.bits, term.args), strict=True))
            if all(ZERO in place for place in places):
                return tuple(a ^ b for a, b in places)
        raise Unproved(f"it holds a value in {v.low}..{v.high}, which is not reduced")

    def _integer_rule(self, term: Term) -> Integer:
        args = [self._integers[arg] for arg in term.args]
        match term.op:
            case "const":
                return constant(terms.signed(term.value, term.width))
            case "variable":
                return integers.atom(0, (1 << term.width) - 1)
            case "add" | "sub":
                return combine(args[0], 1 if term.op == "add" else -1, args[1])
            case "mul":
                return integers.product(*args)
            case "extract":
                # The bits lie within the operand's width, where it agrees with its integer.
                return integers.quotient(args[0], term.value)
            case "concat":
                return self._concatenation(term.args)
            case "sign_extend":
                return as_signed(args[0], term.args[0].width)
            case "saturate":
                v = as_signed(args[0], term.args[0].width)
                if max(v.high, -v.low - 1) >= 1 << (term.width - 1):
                    raise Unproved(f"a value in {v.low}..{v.high} may saturate")
                return v
            case "rem" if term.args[1].op == "const" and term.args[1].value == Q:
                return Integer(0, Q - 1, self._unsigned(term.args[0]).form)
            case "shuffle":
                return self._look_up(term.args[0], term.args[1:])
            case "min":
                return self._final_reduction(term)
        raise Unproved(f"the theory of residues has no rule for `{term.op}`")

    def _concatenation(self, parts: tuple[Term, ...]) -> Integer:
        """The top part may stay unreduced: what it has too much is a multiple of 2^width."""
        total, at = self._unsigned(parts[0]), parts[0].width
        for k, part in enumerate(parts[1:], 2):
            if part.op != "const" or part.value:
                v = self.integer(part) if k == len(parts) else self._unsigned(part)
                total = combine(total, 1 << at, v)
            at += part.width
        return total

    def _look_up(self, index: Term, table: tuple[Term, ...]) -> Integer:
        """Every possible index is tried, to see that the entry is affine in its bits modulo Q."""
        if any(entry.op != "const" for entry in table):
            raise Unproved("both the table and the index of a shuffle vary")
        bits = terms.split(index, 1)
        fixed = sum(bit.value << k for k, bit in enumerate(bits) if bit.op == "const")
        free = [k for k, bit in enumerate(bits) if bit.op != "const"]

        def entry(places: Iterable[int]) -> int:
            return terms.shuffled(fixed + sum(1 << k for k in places), table, const(0, 8)).value

        base = entry([])
        slopes = {k: entry([k]) - base for k in free}
        values = []
        for count in range(len(free) + 1):
            for places in itertools.combinations(free, count):
                values.append(entry(places))
                if (values[-1] - base - sum(slopes[k] for k in places)) % Q:
                    raise Unproved(f"the table of a shuffle is not affine modulo {Q}")
        total = constant(base)
        for k, slope in slopes.items():
            total = combine(total, slope, self._unsigned(bits[k]))
        return Integer(min(values), max(values), total.form)

    def _final_reduction(self, term: Term) -> Integer:
        """A minimum is taken as a function of its older operand, which the solver must show to
        be reduction modulo Q throughout that operand's interval."""
        operand = min(term.args, key=lambda arg: (arg.op == "const", arg.serial))
        v = self.integer(operand)
        function = terms.substitute(term, {operand: _unknown(operand.width)})
        if v.high - v.low >= 1 << term.width or not _reduces(function, v.low, v.high):
            raise Unproved(f"a minimum does not reduce every value in {v.low}..{v.high}")
        return Integer(0, Q - 1, v.form)


@functools.cache
def _unknown(width: int) -> Term:
    return terms.variable(width)


@functools.cache
def _reduces(function: Term, low: int, high: int) -> bool:
    """Whether the function, of _unknown, is v mod Q for each v = low + step up to high."""
    width = function.width
    wide = width + Q.bit_length()
    step = binary("min", terms.variable(width), const(high - low, width))
    result = terms.substitute(function, {_unknown(width): add(step, const(low, width))})
    residue = binary("rem", add(terms.resize(step, wide), const(low % Q, wide)), const(Q, wide))
    return solver.always_equal(terms.resize(result, wide), residue)
