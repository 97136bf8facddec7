"""Bitwuzla proves, for all values, instances of each rewriting rule and of each fact behind one."""

import itertools

import pytest

from proofs.object_code import memory, terms
from proofs.object_code.solver import always_equal
from proofs.object_code.terms import add, binary, concat, const, extract, node, resize, variable

WIDTHS = [8, 16, 32, 64]
OPS = ["add", "sub", "mul", "and", "or", "xor", "rem", "min", "less"]


def written(op, a, b):
    return node(op, 1 if op == "less" else a.width, (a, b))


def constants(width):
    values = [0, 1, 2, 3, 16, 0x0F0F0F0F, 1 << (width - 1), -2, -1]
    return [const(value, width) for value in values]


def shapes(width):
    """Terms of each shape that a rule looks for."""
    x, y = variable(width), variable(width)
    mixed = concat([extract(x, 1, 3), const(5, 3), extract(y, 0, width - 6)])
    return [x, y, add(x, const(5, width)), terms.shift_left(x, 3), terms.shift_right(y, 5), mixed]


def assert_all_equal(pairs):
    pairs = [pair for pair in pairs if pair[0] is not pair[1]]
    assert pairs
    left, right = (
        node("concat", sum(term.width for term in side), side) for side in zip(*pairs, strict=True)
    )
    assert always_equal(left, right)


@pytest.mark.parametrize("op", OPS)
@pytest.mark.parametrize(
    "width", [8, *(pytest.param(w, marks=pytest.mark.proof) for w in WIDTHS[1:])]
)
def test_binary_rules(op, width):
    operands = itertools.product(shapes(width) + constants(width), repeat=2)
    assert_all_equal((binary(op, a, b), written(op, a, b)) for a, b in operands)


@pytest.mark.parametrize("width", WIDTHS)
def test_extracting_and_joining(width):
    words = [*shapes(width), *constants(width), extract(variable(2 * width), 3, width)]
    cuts = list(itertools.combinations(sorted({0, 1, 3, 5, 6, width - 1, width}), 2))
    assert_all_equal(
        (extract(word, low, high - low), node("extract", high - low, (word,), low))
        for word in words
        for low, high in cuts
    )
    x, y = variable(width), variable(width)
    parts = [extract(v, low, high - low) for v in (x, y) for low, high in cuts[:12]] + words
    assert_all_equal(
        (concat(pair), node("concat", pair[0].width + pair[1].width, pair))
        for pair in itertools.product(parts, repeat=2)
    )


@pytest.mark.parametrize("width", WIDTHS)
def test_shifts_multiply_and_divide(width):
    x = variable(width)
    for count in 0, 1, 7, width - 1:
        power = const(1 << count, width)
        assert always_equal(terms.shift_left(x, count), written("mul", x, power))
        floor = terms.shift_left(terms.shift_right(x, count), count)
        assert always_equal(x, add(floor, written("rem", x, power)))
        doubled = node("concat", 2 * width, (x, x))
        assert always_equal(terms.rotate_left(x, count), extract(doubled, width - count, width))


def test_constants_are_folded_as_the_solver_does():
    table = [const(3 * k + 1, 8) for k in range(16)]
    edges = [const(sign * 32768 + step, 32) for sign in (-1, 0, 1) for step in (-1, 0, 1)]
    assert_all_equal(
        [(terms.saturate(c, 16), node("saturate", 16, (c,))) for c in edges]
        + [(terms.sign_extend(c, 64), node("sign_extend", 64, (c,))) for c in edges]
        + [
            (terms.shuffle(const(k, 8), table), node("shuffle", 8, (const(k, 8), *table)))
            for k in range(256)
        ]
    )


@pytest.mark.parametrize("width", WIDTHS)
def test_a_sum_without_carries_is_an_exclusive_or(width):
    a = variable(width)
    b = binary("and", variable(width), terms.invert(a))
    assert always_equal(add(a, b), binary("xor", a, b))


def test_the_low_byte_less_the_high_byte_is_the_word_modulo_257():
    word, q = variable(16), const(257, 16)
    low, high = (resize(byte, 16) for byte in terms.split(word, 8))
    assert always_equal(binary("rem", binary("sub", add(low, q), high), q), binary("rem", word, q))


def test_aligning_the_stack_pointer():
    stack = memory.Stack(8)
    zeros = memory.STACK_ALIGNMENT.bit_length() - 1
    aligned_base = {stack.base: terms.shift_left(variable(64), zeros)}
    pairs = []
    for offset, mask in itertools.product([24, 8, 0, -1, -248, -3864], [-1, -8, -16, -19, -32]):
        operands = add(stack.base, const(offset, 64)), const(mask, 64)
        sides = stack.aligned(*operands), written("and", *operands)
        pairs.append([terms.substitute(side, aligned_base) for side in sides])
    assert_all_equal(pairs)
    assert stack.aligned(stack.entry_pointer, const(-64, 64)) is None


def test_the_solver_notices_one_value_in_many():
    x = variable(64)
    assert not always_equal(binary("min", x, const(-2, 64)), x)
