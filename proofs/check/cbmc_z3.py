"""Has Z3 refute each check of a formula.

Z3 is quick at linear arithmetic, and erratic with products. So it is first asked with `mul` as an
unknown function, of which it has only the translation's hints. If that leaves a check open, it is
asked with real products, and then case by case for the values of a factor.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import z3

from proofs.check.cbmc_formula import Check, Formula, Question

LINEAR = "(declare-fun mul (Int Int) Int) (define-fun hint ((x Bool)) Bool x)"
EXACT = "(define-fun mul ((a Int) (b Int)) Int (* a b)) (define-fun hint ((x Bool)) Bool {})"
# Z3's own measure of work for one question, which does not depend on the machine's speed.
EFFORT = 1_000_000
# A factor is taken case by case if it has this many values at most, none above `LARGEST`.
MOST_CASES = 40
LARGEST = 4096
DEEPEST = 3

# Terms, each with its value.
Known = Sequence[tuple[str, int | bool]]


@dataclass(frozen=True)
class Open:
    """A check that was not refuted. If it can fail over integers, it does with these values."""

    words: str
    values: dict[str, int] | None


class _Reading:
    """A question of one check, with one meaning of `mul`."""

    def __init__(self, question: Question, opening: str, context: z3.Context) -> None:
        [(failure, lines)] = question.failures
        tests, numbers = question.usual, [*question.factors, *question.variables.values()]
        wanted = [failure, *tests, *(f"(<= {number} 0)" for number in numbers)]
        text = opening + lines + "".join(f"(assert {each})" for each in wanted)
        read = list(z3.parse_smt2_string(text, ctx=context))
        first = len(read) - len(wanted) + 1
        self.facts, own = read[:first], read[first:]
        self.terms = dict(zip(tests, own, strict=False))
        self.terms |= {k: v.arg(0) for k, v in zip(numbers, own[len(tests) :], strict=True)}

    def stated(self, known: Known) -> list[z3.BoolRef]:
        return [self.terms[name] if v is True else self.terms[name] == v for name, v in known]


class _Prover:
    """It refutes one check that is not linear."""

    def __init__(self, question: Question, end: float) -> None:
        self._question, self._end, self._context = question, end, z3.Context()
        self._abstract = _Reading(question, LINEAR, self._context)
        self._exact = {
            hints: _Reading(question, EXACT.format("x" if hints else "true"), self._context)
            for hints in (False, True)
        }
        self._linear = z3.SimpleSolver(ctx=self._context)
        self._linear.set("rlimit", EFFORT)
        self._linear.add(self._abstract.facts)
        self.values: dict[str, int] | None = None

    def _ask(self, *tests: z3.BoolRef) -> tuple[bool, z3.ModelRef | None]:
        """Whether no linear model has these; and if one was found, that model."""
        if time.process_time() > self._end:
            return False, None
        self._linear.push()
        self._linear.add(*tests)
        answer = self._linear.check()
        model = self._linear.model() if answer == z3.sat else None
        self._linear.pop()
        return answer == z3.unsat, model

    def _exactly(self, known: Known, hints: bool, effort: int) -> bool:
        if self.values is not None or time.process_time() > self._end:
            return False
        reading = self._exact[hints]
        expand = z3.With(z3.Tactic("simplify", self._context), som=not hints)
        steps = ["simplify", *2 * ["propagate-values", "solve-eqs"], expand, "smt"]
        solver = z3.Then(*steps, ctx=self._context).solver()
        solver.set("rlimit", effort)
        solver.add(reading.facts + reading.stated(known))
        answer = solver.check()
        if answer == z3.sat:
            model, names = solver.model(), self._question.variables.items()
            self.values = {k: model.eval(reading.terms[v], True).as_long() for k, v in names}
        return bool(answer == z3.unsat)

    def _settled(self, model: z3.ModelRef | None, known: Known) -> Known:
        """The usual tests that hold in every linear model."""
        terms = self._abstract.terms
        tests = [name for name in self._question.usual if (name, True) not in known]
        while model is not None:
            tests = [name for name in tests if z3.is_true(model.eval(terms[name], True))]
            always, model = self._ask(z3.Not(z3.And([terms[x] for x in tests], self._context)))
            if always:
                return [(name, True) for name in tests]
        return []

    def _cases(self, factor: str, most: int) -> list[int] | None:
        """All values that a factor has in linear models, if they are few and small."""
        term, values = self._abstract.terms[factor], list[int]()
        complete, model = self._ask(term > LARGEST)
        if not complete:
            return None
        while len(values) <= most:
            complete, model = self._ask(*(term != value for value in values))
            if model is None:
                return values if complete else None
            values.append(model.eval(term, True).as_long())
        return None

    def _split(self, known: Known) -> tuple[Known, tuple[str, list[int]] | None]:
        """The factors that have one value, and of the others that with the fewest."""
        fixed, best = [], None
        for factor in (name for name in self._question.factors if name not in dict(known)):
            match self._cases(factor, len(best[1]) - 1 if best else MOST_CASES):
                case [value]:
                    fixed.append((factor, value))
                case [_, *_] as values:
                    best = (factor, values)
        return fixed, best

    def _multiples(self, factor: str, value: int) -> Iterator[z3.BoolRef]:
        """What the products with a factor are, at one of its values."""
        terms = self._abstract.terms
        mul = z3.Function("mul", *[z3.IntSort(self._context)] * 3)
        for other in self._question.factors[factor]:
            yield mul(terms[min(factor, other)], terms[max(factor, other)]) == value * terms[other]

    def refutes(self, before: Known = (), case: Known = (), depth: int = 0) -> bool:
        self._linear.push()
        try:
            self._linear.add(self._abstract.stated(case))
            self._linear.add([fact for pair in case for fact in self._multiples(*pair)])
            refuted, model = self._ask()
            if refuted:
                return True
            known = [*before, *case]
            known += self._settled(model, known)
            if self._exactly(known, False, EFFORT) or self._exactly(known, True, EFFORT):
                return True
            if self.values is not None:
                return False
            fixed, split = (
                self._split(known) if depth < DEEPEST and model is not None else ((), None)
            )
            if fixed:
                return self.refutes(known, fixed, depth)
            if split:
                return all(self.refutes(known, [(split[0], x)], depth + 1) for x in split[1])
            return self._exactly(known, True, 5 * EFFORT)
        finally:
            self._linear.pop()


def _not_linear(formula: Formula) -> Iterator[Check]:
    """The checks that are not quickly refuted without products, given those before them."""
    solver = z3.SimpleSolver(ctx=z3.Context())
    solver.set("rlimit", EFFORT // 4)
    solver.from_string(LINEAR)
    question = formula.question(formula.checks)
    for check, (failure, lines) in zip(formula.checks, question.failures, strict=True):
        solver.from_string(lines)
        solver.push()
        solver.from_string(f"(assert {failure})")
        answer = solver.check()
        solver.pop()
        if answer != z3.unsat:
            yield check
        solver.from_string(f"(assert (not {failure}))")


def left_open(formula: Formula, seconds: int) -> Iterator[Open]:
    """The checks that Z3 does not refute, with `seconds` of the processor for each."""
    for check in _not_linear(formula):
        prover = _Prover(formula.question([check]), time.process_time() + seconds)
        if not prover.refutes():
            yield Open(check.words, prover.values)
