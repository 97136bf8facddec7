"""The translation to integers must allow every value that an operation on words can have."""

import itertools
import operator

import pytest
import z3

from proofs.check.cbmc_formula import Formula
from proofs.check.cbmc_z3 import EXACT as PRODUCTS

pytestmark = pytest.mark.proof

VALUES = (0, 1, 3, 7, 8, 10, 15)


def signed(x):
    return x - 16 * (x >= 8)


# Terms in two words of four bits. The first kind has an exact translation.
EXACT = {
    "(bvadd A B A)": lambda a, b: 2 * a + b,
    "(bvsub A B)": operator.sub,
    "(bvadd (bvneg A) (bvnot B))": lambda a, b: -a + ~b,
    "(bvlshr A B)": operator.rshift,
    "(bvadd A (bvneg B))": operator.sub,
    "(bvadd A (_ bv13 4))": lambda a, b: a + 13,
    "(bvmul A (_ bv13 4))": lambda a, b: 13 * a,
    "(bvand A #b0011)": lambda a, b: a & 3,
    "(ite (bvslt A B) A B)": lambda a, b: min(signed(a), signed(b)),
    "(ite (bvuge A B) A B)": max,
    "((_ extract 5 2) (concat A B))": lambda a, b: (16 * a + b) >> 2,
    "((_ extract 6 3) ((_ sign_extend 4) A))": lambda a, b: signed(a) >> 3,
    "((_ extract 4 1) ((_ zero_extend 4) A))": lambda a, b: a >> 1,
    "((_ extract 203 200) (concat B (concat A (_ bv5 200))))": lambda a, b: a,
    "(select (store (store table B B) A A) B)": lambda a, b: b,
}
LOOSE = {
    "(bvshl A B)": operator.lshift,
    "(bvmul A B)": operator.mul,
    "(bvudiv A B)": lambda a, b: a // b if b else 15,
    "(bvurem A B)": lambda a, b: a % b if b else a,
    "(bvand A B)": operator.and_,
    "(bvor A B)": operator.or_,
    "(bvxor A B)": operator.xor,
}


def answer(term, meaning, claim):
    """Z3's answer to a claim about whether the term has its meaning, on all pairs of values."""
    lines, tests = ["(declare-fun table () (Array (_ BitVec 4) (_ BitVec 4)))"], []
    for k, (a, b) in enumerate(itertools.product(VALUES, repeat=2)):
        for name, value in ((f"a{k}", a), (f"b{k}", b)):
            lines.append(
                f"(declare-fun {name} () (_ BitVec 4)) (assert (= {name} (_ bv{value} 4)))"
            )
        for operands in (
            (f"a{k}", f"b{k}"),
            (f"a{k}", f"(_ bv{b} 4)"),
            (f"(_ bv{a} 4)", f"(_ bv{b} 4)"),
        ):
            instance = term.replace("A", operands[0]).replace("B", operands[1])
            tests.append(f"(= {instance} (_ bv{meaning(a, b) % 16} 4))")
    lines.append(f"(define-fun B1 () Bool (not {claim.format('(and ' + ' '.join(tests) + ')')}))")
    formula = Formula("\n".join([*lines, "(assert (not B1)) (check-sat)"]))
    [(failure, facts)] = formula.question(formula.checks).failures
    solver = z3.Then("simplify", "propagate-values", "solve-eqs", "smt").solver()
    solver.set("timeout", 60_000)
    solver.from_string(f"{PRODUCTS.format('x')} {facts} (assert {failure})")
    return str(solver.check())


@pytest.mark.parametrize("term", EXACT | LOOSE)
def test_the_true_value_is_allowed(term):
    assert answer(term, (EXACT | LOOSE)[term], "{}") == "sat"


@pytest.mark.parametrize("term", EXACT)
def test_no_other_value_is_allowed(term):
    assert answer(term, EXACT[term], "(not {})") == "unsat"
