"""The normal forms and the intervals against evaluation and against the solver."""

import itertools
import math
import random
from collections import defaultdict

import pytest
from object_code.harness import evaluator

from proofs.object_code import terms
from proofs.object_code.errors import Unproved
from proofs.object_code.residues import Residues
from proofs.object_code.rounds import Rounds
from proofs.object_code.solver import always_equal
from proofs.object_code.sums import Sums
from proofs.object_code.terms import add, binary, concat, const, extract, resize, variable

Q = const(257, 16)


def reduced(word):
    return binary("rem", word, Q)


def low_less_high(word):
    return binary("sub", *(resize(byte, 16) for byte in terms.split(word, 8)))


def looked_up(nibble, entries):
    return resize(terms.shuffle(resize(nibble, 8), [const(entry, 8) for entry in entries]), 16)


def bitwise_step(rng, a, b):
    op = rng.choice(["add", "add", "sub", "xor", "and", "or", "rotate", "extend"])
    if op == "rotate":
        return terms.rotate_left(a, rng.randrange(a.width))
    return terms.sign_extend(extract(a, 1, 2), a.width) if op == "extend" else binary(op, a, b)


def arithmetic_step(rng, a, b):
    cut = rng.randrange(1, 16)
    wide = add(terms.sign_extend(a, 32), terms.sign_extend(b, 32))
    slope = rng.randrange(17)
    return rng.choice(
        [
            *(binary(op, a, b) for op in ("add", "sub", "mul")),
            concat([extract(a, cut, 16 - cut), extract(b, 0, cut)]),
            concat([extract(a, 0, 4), extract(b, 0, 8), extract(a, cut // 2, 4)]),
            terms.sign_extend(extract(a, 16 - cut, cut), 16),
            terms.shift_right(a, cut),
            terms.saturate(wide, 16),
            extract(wide, cut, 16),
            looked_up(extract(a, cut // 2, 4), [3 + slope * k for k in range(16)]),
            binary("min", a, add(a, Q)),
            low_less_high(a),
            reduced(a),
        ]
    )


def grown(rng, leaves, step, analyse, count):
    """Random terms that the analysis accepts, each made of earlier ones."""
    pool = dict.fromkeys(leaves)
    while len(pool) < count:
        term = step(rng, *rng.choices(list(pool), k=2))
        try:
            analyse(term)
        except Unproved:
            continue
        pool[term] = None
    return list(pool)


def assert_same_form_means_equal(theory, pool):
    classes = defaultdict(list)
    for term in pool:
        classes[theory.bits(term)].append(term)
    pairs = [pair for alike in classes.values() for pair in itertools.pairwise(alike)]
    assert pairs
    assert all(always_equal(*pair) for pair in pairs)


def test_sums_with_one_form_are_equal():
    rng, theory = random.Random(1), Sums()
    leaves = [variable(4), variable(4), const(1, 4), const(8, 4), const(15, 4)]
    pool = {t for _ in range(150) for t in grown(rng, leaves, bitwise_step, theory.bits, 12)}
    assert_same_form_means_equal(theory, sorted(pool, key=lambda term: term.serial))


def test_sums_ignore_order_and_grouping_and_nothing_else():
    a, b, c = (variable(32) for _ in range(3))
    bits = Sums().bits
    assert bits(add(add(a, b), c)) == bits(add(a, add(c, b)))
    assert bits(binary("sub", add(a, b), a)) == bits(b)
    assert bits(add(a, b)) != bits(binary("xor", a, b))
    assert bits(binary("sub", a, b)) != bits(binary("sub", b, a))
    choice = binary("xor", binary("and", a, b), binary("and", terms.invert(a), c))
    assert bits(choice) == bits(binary("xor", c, binary("and", a, binary("xor", b, c))))


def test_each_coefficient_of_a_sum_wraps_by_itself():
    a, b, c = (variable(4) for _ in range(3))
    bits, total = Sums().bits, add(add(a, b), c)
    for times in range(1, 33):
        total = add(total, b)
        assert (bits(total) == bits(add(a, c))) == (times % 16 == 15)
    assert bits(add(binary("sub", c, add(a, b)), add(b, a))) == bits(c)
    assert bits(add(resize(a, 8), resize(b, 8)))[:4] != bits(add(a, c))


def test_rounds_with_one_form_are_equal():
    rng, theory = random.Random(5), Rounds()
    leaves = [variable(4), variable(4), const(1, 4), const(15, 4)]
    pool = {t for _ in range(300) for t in grown(rng, leaves, bitwise_step, theory.bits, 12)}
    assert_same_form_means_equal(theory, sorted(pool, key=lambda term: term.serial))


def test_rounds_start_afresh_and_tell_operands_apart():
    def chi(x, y, z):
        return binary("xor", x, binary("and", terms.invert(y), z))

    bits, words = Rounds().bits, [variable(8) for _ in range(3)]
    assert len({bits(chi(*order)) for order in itertools.permutations(words)}) == 6
    a, b, c = words
    assert bits(binary("and", a, b)) != bits(binary("xor", a, b))
    left, right = binary("xor", binary("xor", a, b), c), binary("xor", a, binary("xor", b, c))
    assert bits(chi(left, right, a)) == bits(chi(right, left, a))
    for _ in range(50):
        a, b, c = chi(a, b, c), chi(b, c, a), chi(c, a, b)
    assert all(len(bit) == 1 for bit in bits(a))


def leaves_of_residues():
    variables = [variable(8), variable(3)]
    constants = [const(value, 16) for value in (3, 257, -4, 9252, 32767)]
    return variables, [resize(v, 16) for v in variables] + constants


def test_residues_with_one_form_are_equal():
    rng, theory = random.Random(2), Residues()
    _, leaves = leaves_of_residues()
    pool = {t for _ in range(12) for t in grown(rng, leaves, arithmetic_step, theory.integer, 11)}
    pool = sorted(pool, key=lambda term: term.serial)
    assert_same_form_means_equal(theory, [reduced(term) for term in pool])


def check_integers(theory, pool, assignment):
    """Finds the integer that each term's interval, polynomial and value leave, and there must be
    one. Gives the operations so checked. A term with several such integers ends the check."""
    evaluate, values, ops = evaluator(assignment), {}, set()
    values |= {theory.integer(v): value for v, value in assignment.items()}

    def value_of(atom):
        return (
            values[atom.quotient_of[0]] >> atom.quotient_of[1] if atom.quotient_of else values[atom]
        )

    for term in pool:
        v, period = theory.integer(term), 1 << term.width
        if not v.quotient_of and v not in values and v.high - v.low >= 257 * period:
            break
        residue = sum(c * math.prod(map(value_of, atoms)) for atoms, c in v.form.items()) % 257
        first = v.low + (evaluate(term) - v.low) % period
        known = v.quotient_of or v in values
        options = [value_of(v)] if known else range(first, v.high + 1, period)
        (values[v],) = (n for n in options if n % 257 == residue)
        assert v.low <= values[v] <= v.high
        assert values[v] % period == evaluate(term) <= theory.maximum(term)
        ops.add(term.op)
    return ops


@pytest.mark.parametrize("pools", [100, pytest.param(1500, marks=pytest.mark.proof)])
def test_intervals_and_polynomials_hold_of_the_values(pools):
    rng, ops = random.Random(pools), set()
    for _ in range(pools):
        theory, subterms = Residues(), {}
        variables, leaves = leaves_of_residues()
        for term in grown(rng, leaves, arithmetic_step, theory.integer, 16):
            terms.fold(term, subterms, lambda _: None)
        for byte in 0, 255, rng.randrange(256), rng.randrange(256):
            assignment = dict(zip(variables, (byte, rng.randrange(8)), strict=True))
            ops |= check_integers(theory, subterms, assignment)
    assert ops >= {"add", "sub", "mul", "rem", "min"}
    assert ops >= {"extract", "concat", "sign_extend", "saturate", "shuffle"}


def test_a_fold_is_right_only_if_its_operand_cannot_be_negative():
    theory, byte = Residues(), resize(variable(8), 16)
    for lift, right in (257, True), (0, False):
        word = add(binary("mul", byte, const(-1, 16)), const(lift, 16))
        wanted = reduced(binary("sub", Q, byte))
        assert (theory.bits(reduced(add(low_less_high(word), Q))) == theory.bits(wanted)) == right


def offset_byte(offset, width=16):
    return add(resize(variable(8), width), const(offset, width))


def final_reduction(offset):
    word = offset_byte(offset)
    return binary("min", word, add(word, Q))


@pytest.mark.parametrize(
    ("last_good", "first_bad", "why"),
    [
        (*(terms.saturate(offset_byte(n, 32), 16) for n in (32512, 32513)), "may saturate"),
        (*(terms.saturate(offset_byte(n, 32), 16) for n in (-32768, -32769)), "may saturate"),
        (*(terms.sign_extend(offset_byte(n), 32) for n in (32512, 32513)), "may overflow"),
        (final_reduction(1), final_reduction(2), "does not reduce"),
        (final_reduction(-257), final_reduction(-258), "does not reduce"),
        (*(looked_up(variable(4), [*range(15), last]) for last in (15, 16)), "not affine"),
    ],
)
def test_the_side_conditions_are_exact(last_good, first_bad, why):
    Residues().integer(last_good)
    with pytest.raises(Unproved, match=why):
        Residues().integer(first_bad)


def test_only_reduced_values_have_bits():
    theory, low, high = Residues(), offset_byte(1, 32), offset_byte(1, 32)
    joined = concat([extract(low, 0, 9), extract(high, 0, 23)])
    assert theory.bits(add(low, terms.shift_left(high, 9))) == theory.bits(joined)
    for term in offset_byte(2), add(low, terms.shift_left(high, 8)):
        with pytest.raises(Unproved, match="not reduced"):
            theory.bits(term)
