"""Integers that are known by an interval and by a polynomial modulo 257."""

from dataclasses import dataclass, field

from .errors import Unproved

Q = 257
MAX_PRODUCTS = 1 << 16

# The coefficient, in 1..256, of each product of atoms. A product lists its atoms by their age.
Polynomial = dict[tuple["Integer", ...], int]


@dataclass(eq=False, repr=False, slots=True)
class Integer:
    """One fixed function v of the inputs. Always low <= v <= high, and v = form modulo Q."""

    low: int
    high: int
    form: Polynomial
    age: int = 0  # of an atom, whose form is itself
    quotients: dict[int, "Integer"] = field(default_factory=dict)
    quotient_of: tuple["Integer", int] | None = None


_atoms: list[Integer] = []


def atom(low: int, high: int) -> Integer:
    """An integer of which only the bounds are known."""
    new = Integer(low, high, {}, len(_atoms))
    new.form[new,] = 1
    _atoms.append(new)
    return new


def constant(value: int) -> Integer:
    return Integer(value, value, {(): value % Q} if value % Q else {})


def combine(a: Integer, factor: int, b: Integer) -> Integer:
    """a + factor b."""
    form = a.form.copy()
    for monomial, coefficient in b.form.items():
        _add_to(form, monomial, factor * coefficient)
    low, high = sorted((factor * b.low, factor * b.high))
    return Integer(a.low + low, a.high + high, form)


def product(a: Integer, b: Integer) -> Integer:
    if len(a.form) * len(b.form) > MAX_PRODUCTS:
        raise Unproved("a product of polynomials is too large to expand")
    form: Polynomial = {}
    for left, c in a.form.items():
        for right, d in b.form.items():
            _add_to(form, tuple(sorted(left + right, key=lambda factor: factor.age)), c * d)
    corners = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
    return Integer(min(corners), max(corners), form)


def _add_to(form: Polynomial, monomial: tuple[Integer, ...], coefficient: int) -> None:
    if total := (form.get(monomial, 0) + coefficient) % Q:
        form[monomial] = total
    else:
        form.pop(monomial, None)


def quotient(v: Integer, shift: int) -> Integer:
    """floor(v / 2^shift): a constant if the bounds leave one value, and otherwise an atom.

    The same quotient is always the same atom, so it can cancel. That is how the low byte of v less
    its high byte, (v - 256 h) - h, is found to be v modulo 257.
    """
    if shift == 0:
        return v
    if v.quotient_of:  # floor(floor(u / 2^j) / 2^k) = floor(u / 2^(j + k))
        return quotient(v.quotient_of[0], v.quotient_of[1] + shift)
    low, high = v.low >> shift, v.high >> shift
    if low == high:
        return constant(low)
    if shift not in v.quotients:
        v.quotients[shift] = atom(low, high)
        v.quotients[shift].quotient_of = v, shift
    return v.quotients[shift]


def as_unsigned(v: Integer, width: int) -> Integer:
    """v mod 2^width, which is v - 2^width floor(v / 2^width). Wrapping is modelled exactly."""
    if v.low >= 0 and v.high < 1 << width:
        return v
    rest = combine(v, -(1 << width), quotient(v, width))
    return Integer(max(rest.low, 0), min(rest.high, (1 << width) - 1), rest.form)


def as_signed(v: Integer, width: int) -> Integer:
    """The signed word that is v modulo 2^width. All values of v must wrap equally often."""
    half = 1 << (width - 1)
    wraps = (v.low + half) >> width
    if wraps != (v.high + half) >> width:
        raise Unproved(f"a value in {v.low}..{v.high} may overflow a signed word of {width} bits")
    return combine(v, -(1 << width), constant(wraps)) if wraps else v
