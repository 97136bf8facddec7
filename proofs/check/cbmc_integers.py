"""Restates CBMC's formula over integers, where a solver can reason about products of lengths.

Each word becomes its unsigned value. What has no simple meaning in integers becomes a new variable,
bounded by facts that always hold. So every model of the words is a model of the integers, and if
the integers have none, no check can fail. The converse does not hold.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, reduce
from typing import Any

COMPARISONS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">="}
# A wider word is a flattened struct or array. Only its parts are given a meaning.
WIDEST = 130
# A product is compared with these multiples of each factor.
BOUNDS = (1 << 7, 1 << 20, 1 << 31)
LOGIC = ("and", "or", "not", "=>", "xor", "=", "distinct")


@dataclass(frozen=True, eq=False)
class Term:
    text: str
    # The width of a word, and 0 for a truth value or an array.
    width: int = 0
    # No value of a word is greater.
    most: int = 0
    # For an array, which has no text, the sort of its items.
    item: Any = None
    # How it was made, where that helps to take bits out of it.
    made: tuple[Any, ...] = ()


@cache
def _number(value: int, width: int) -> Term:
    return Term(str(value % (1 << width)), width, value % (1 << width))


def _known(term: Term) -> bool:
    return term.text.isdigit()


def _times(a: str, b: str) -> str:
    return f"(mul {min(a, b)} {max(a, b)})"


class Translation:
    def __init__(self, functions: Mapping[str, Any]) -> None:
        # The sort of the result of each unknown function.
        self._results = functions
        self.lines: list[str] = []
        self._terms: dict[tuple[str, int], Term] = {}
        # For each unknown factor, those that it has been multiplied by.
        self.cofactors: dict[str, list[str]] = {}
        # Tests that usually hold, and then simplify a term: that a sum does not wrap, for one.
        self.usual: dict[str, None] = {}
        # For each word, those that it has been tested to equal.
        self._likes: dict[str, list[str]] = {}
        self._functions: set[str] = set()
        # Equal operations on equal terms give the same term.
        self._reads: dict[Term, dict[str, Term]] = {}
        self.select = cache(self._select)
        self.spare = cache(self._spare)
        self.power = cache(self._power)
        self._powers: list[tuple[Term, Term]] = []
        self.bits = cache(self._bits)
        self.apply = cache(self._apply)
        self.divide = cache(self._divide)

    def fresh(self, width: int, most: int | None = None) -> Term:
        name, top = f"v{len(self.lines)}", (1 << width) - 1
        term = Term(name, width, top if most is None else min(most, top))
        self.lines.append(f"(declare-const {name} {_sort(term)})")
        if 0 < width <= WIDEST:
            self.lines.append(f"(assert (<= 0 {name} {term.most}))")
        return term

    def of_sort(self, sort: Any) -> Term:
        if sort == "Bool":
            return self.fresh(0)
        return Term("", item=sort[2]) if sort[0] == "Array" else self.fresh(int(sort[2]))

    def named(self, text: str, width: int, most: int = 0, made: Any = ()) -> Term:
        if (text, width) not in self._terms:
            term = Term(f"v{len(self.lines)}", width, min(most, (1 << width) - 1), made=made)
            self.lines.append(f"(define-fun {term.text} () {_sort(term)} {text})")
            self._terms[text, width] = term
        return self._terms[text, width]

    def _select(self, array: Term, index: Term) -> Term:
        """Each item that is read is a variable, equal to any other that has an equal index."""
        match array.made:
            case ("ite", test, yes, no):
                return self.apply("ite", test, self.select(yes, index), self.select(no, index))
            case ("store", before, place, item):
                if _known(place) and _known(index):
                    return item if place.most == index.most else self.select(before, index)
                same = self.apply("=", place, index)
                return self.apply("ite", same, item, self.select(before, index))
        reads = self._reads.setdefault(array, {})
        if index.text not in reads:
            item = self.of_sort(array.item)
            for other, known in reads.items() if not item.item else ():
                if not (_known(index) and other.isdigit()):
                    equal = f"(=> (= {index.text} {other}) (= {item.text} {known.text}))"
                    self.lines.append(f"(assert {equal})")
            reads[index.text] = item
        return reads[index.text]

    def wrapped(self, text: str, most: int, width: int, is_product: bool = False) -> Term:
        """An integer from 0 to `most`, as a word."""
        if most >> width:
            size = 1 << width
            rest = f"(- {text} {size})" if most < 2 * size else f"(mod {text} {size})"
            if is_product and most >= 2 * size:
                rest = self.spare(text, width)
            text = f"(ite {self.usually(f'(< {text} {size})')} {text} {rest})"
        return self.named(text, width, most)

    def call(self, name: str, width: int, *args: Term) -> Term:
        """An unknown function of some words."""
        if name not in self._functions:
            self._functions.add(name)
            self.lines.append(f"(declare-fun |{name}| ({' Int' * len(args)}) Int)")
        result = self.fresh(width)
        call = f"(|{name}| {' '.join(arg.text for arg in args)})"
        self.lines.append(f"(assert (= {result.text} {call}))")
        return result

    def _spare(self, text: str, width: int) -> str:
        """Some word, in the place of a remainder that would slow a solver down."""
        return self.fresh(width).text

    def usually(self, test: str) -> str:
        name = self.named(test, 0).text
        self.usual[name] = None
        return name

    def difference(self, a: Term, b: Term) -> Term:
        size, text = 1 << a.width, f"(- {a.text} {b.text})"
        test = self.usually(f"(<= {b.text} {a.text})")
        return self.named(f"(ite {test} {text} (+ {text} {size}))", a.width, size)

    def _bits(self, a: Term, low: int, width: int) -> Term:
        """The word of `width` bits that starts at bit `low`, with zeros above the top of `a`."""
        if _known(a) or a.most >> low == 0:
            return _number(a.most >> low, width)
        if low == 0 and a.most >> width == 0:
            return a if width == a.width else Term(a.text, width, a.most, made=("same", a))
        match a.made:
            case ("same", inner):
                return self.bits(inner, low, width)
            case ("concat", high, rest) if low >= rest.width:
                return self.bits(high, low - rest.width, width)
            case ("concat", _, rest) if low + width <= rest.width:
                return self.bits(rest, low, width)
            case ("concat", high, rest):
                below = rest.width - low
                return self.apply(
                    "concat", self.bits(high, 0, width - below), self.bits(rest, low, below)
                )
            case ("ite", test, yes, no):
                return self.apply(
                    "ite", test, self.bits(yes, low, width), self.bits(no, low, width)
                )
        if a.width > WIDEST:
            return self.fresh(width)
        return self.wrapped(f"(div {a.text} {1 << low})" if low else a.text, a.most >> low, width)

    def _likely(self, word: str) -> list[str]:
        """The numbers that a word has been tested to equal, also by way of other words."""
        found = [word]
        for each in found:
            if not each.isdigit():
                found += [x for x in dict.fromkeys(self._likes.get(each, ())) if x not in found]
        return [each for each in found if each.isdigit() and int(each) > 1]

    def product(self, a: Term, b: Term) -> str:
        """a times b, with hints such as how the multiples of one number compare."""
        for shared, x in ((a.text, b.text), (b.text, a.text)):
            others, own = self.cofactors.setdefault(shared, []), _times(shared, x)
            if x in others:
                continue
            facts = [f"(<= 0 {own})", f"(=> (< {x} 2) (= {own} (ite (= {x} 0) 0 {shared})))"]
            facts += [f"(=> (< 0 {x}) (<= {shared} {own}))"]
            facts += [f"(=> (<= {x} {most}) (<= {own} (* {most} {shared})))" for most in BOUNDS]
            facts += [f"(=> (= {x} {k}) (= {own} (* {k} {shared})))" for k in self._likely(x)]
            for low, high in (pair for y in others for pair in ((x, y), (y, x))):
                step, whole = f"(+ {_times(shared, low)} {shared})", _times(shared, high)
                facts.append(f"(=> (< {low} {high}) (<= {step} {whole}))")
                facts.append(f"(=> (= (+ {low} 1) {high}) (= {step} {whole}))")
            facts += [f"(=> (= {x} {y}) (= {own} {_times(shared, y)}))" for y in others]
            self.lines.append(f"(assert (hint (and {' '.join(facts)})))")
            others.append(x)
        return _times(a.text, b.text)

    def _divide(self, a: Term, b: Term) -> tuple[Term, Term]:
        width = a.width
        if _known(b) and b.most:
            quotient = self.named(f"(div {a.text} {b.text})", width, a.most // b.most)
            return quotient, self.named(f"(mod {a.text} {b.text})", width, b.most - 1)
        q, r = self.call(f"quotient{width}", width, a, b), self.call(f"rest{width}", width, a, b)
        whole = f"(= {a.text} (+ {self.product(q, b)} {r.text}))"
        facts = f"(and {whole} (< {r.text} {b.text}) (<= {q.text} {a.text}))"
        self.lines.append(f"(assert (=> {self.usually(f'(< 0 {b.text})')} {facts}))")
        return q, r

    def _power(self, count: Term) -> Term:
        """Two to the power of `count`, if that fits in its word, and else any other power."""
        last = min(count.most, count.width - 1)
        power = self.fresh(count.width, 1 << last)
        steps = (f"(= (< {k} {count.text}) (< {1 << k} {power.text}))" for k in range(last))
        values = (f"(=> (= {k} {count.text}) (= {1 << k} {power.text}))" for k in range(last + 1))
        self.lines.append(f"(assert (and (< 0 {power.text}) {' '.join([*steps, *values])}))")
        self.cofactors.setdefault(count.text, [])
        for other in self._powers:
            for (i, p), (j, q) in (((count, power), other), (other, (count, power))):
                if p.width == q.width:
                    doubles = f"(=> (= (+ {i.text} 1) {j.text}) (= (* 2 {p.text}) {q.text}))"
                    facts = f"(and {doubles} (=> (= {i.text} {j.text}) (= {p.text} {q.text})))"
                    self.lines.append(f"(assert (=> (< {j.text} {p.width}) {facts}))")
        self._powers.append((count, power))
        return power

    def shifted(self, op: str, a: Term, count: int) -> Term:
        if count >= a.width:
            return _number(0, a.width)
        if op == "bvlshr":
            return self.bits(a, count, a.width)
        return self.apply("bvmul", a, _number(1 << count, a.width))

    def bitwise(self, op: str, a: Term, b: Term) -> Term:
        for word, mask in ((a, b), (b, a)):
            if op == "bvand" and _known(mask) and mask.most and mask.most & (mask.most + 1) == 0:
                return self.bits(self.bits(word, 0, mask.most.bit_length()), 0, a.width)
        if op == "bvand":
            c = self.fresh(a.width, min(a.most, b.most))
            self.lines.append(f"(assert (and (<= {c.text} {a.text}) (<= {c.text} {b.text})))")
        else:
            c = self.fresh(a.width, (1 << max(a.most, b.most).bit_length()) - 1)
            self.lines.append(f"(assert (<= {c.text} (+ {a.text} {b.text})))")
        return c

    def _apply(self, op: str, *args: Term) -> Term:
        a, b, width = args[0], args[-1], args[0].width
        text, size = " ".join(arg.text for arg in args), 1 << width
        if op in self._results:
            return self.call(op, int(self._results[op][2]), *args)
        if op == "select":
            return self.select(a, b)
        if op == "store" or (op == "ite" and b.item):
            return Term("", item=a.item or b.item, made=(op, *args))
        if a.item:
            return self.fresh(0)
        if op == "=" and width:
            self._likes.setdefault(a.text, []).append(b.text)
            self._likes.setdefault(b.text, []).append(a.text)
        if op in LOGIC:
            return self.named(f"({op} {text})", 0)
        if op == "ite":
            return self.named(f"(ite {text})", b.width, max(args[1].most, b.most), ("ite", *args))
        if len(args) > 2:
            return reduce(lambda left, right: self.apply(op, left, right), args)
        compares = op[:3] in ("bvu", "bvs") and op[3:] in COMPARISONS
        if op == "concat" and width + b.width > WIDEST:
            return replace(self.fresh(width + b.width), made=("concat", a, b))
        if width > WIDEST:
            return self.fresh(0 if compares else width)
        if compares:
            if op[2] == "s":
                signed = (
                    f"(ite (< {x.text} {size // 2}) {x.text} (- {x.text} {size}))" for x in args
                )
                text = " ".join(signed)
            return self.named(f"({COMPARISONS[op[3:]]} {text})", 0)
        if op == "concat":
            most, total = (a.most << b.width) + b.most, width + b.width
            if _known(a) and _known(b):
                return _number(most, total)
            text = f"(+ (* {a.text} {1 << b.width}) {b.text})"
            return self.named(text, total, most, made=("concat", a, b))
        if op == "bvadd":
            for x, y in ((a, b), (b, a)):
                if y.made[:1] == ("neg",):
                    return self.difference(x, y.made[1])
                if _known(y) and y.most > size // 2:
                    return self.difference(x, _number(-y.most, width))
            return self.wrapped(f"(+ {text})", a.most + b.most, width)
        if op == "bvneg":
            text = f"(ite (= {text} 0) 0 (- {size} {text}))"
            return self.named(text, width, size, made=("neg", a))
        if op == "bvsub":
            return self.difference(a, b)
        if op == "bvnot":
            return self.named(f"(- {size - 1} {text})", width, size)
        if op == "bvmul":
            if _known(a) and _known(b):
                return _number(a.most * b.most, width)
            if _known(a) or _known(b):
                return self.wrapped(f"(* {text})", a.most * b.most, width, is_product=width > 32)
            return self.wrapped(self.product(a, b), a.most * b.most, width, is_product=True)
        if op in ("bvudiv", "bvurem"):
            return self.divide(a, b)[op == "bvurem"]
        if op in ("bvshl", "bvlshr"):
            if _known(b):
                return self.shifted(op, a, b.most)
            scaled = self.apply("bvmul" if op == "bvshl" else "bvudiv", a, self.power(b))
            short = self.usually(f"(< {b.text} {width})")
            return self.named(f"(ite {short} {scaled.text} 0)", width, scaled.most)
        if op in ("bvand", "bvor", "bvxor"):
            return self.bitwise(op, a, b)
        if op in ("bvashr", "bvsdiv", "bvsrem", "bvnand", "bvnor", "bvxnor"):
            return self.fresh(width)
        raise ValueError(f"the operator {op} has no translation")

    def indexed(self, op: list[Any], a: Term) -> Term:
        match op:
            case ["_", "extract", high, low]:
                return self.bits(a, int(low), int(high) - int(low) + 1)
            case ["_", "zero_extend", more]:
                return self.bits(a, 0, a.width + int(more))
            case ["_", "sign_extend", more]:
                width, half = a.width + int(more), 1 << (a.width - 1)
                if width > WIDEST:
                    return self.fresh(width)
                if a.most < half:
                    return self.bits(a, 0, width)
                negative = f"(+ {a.text} {(1 << width) - 2 * half})"
                return self.named(
                    f"(ite (< {a.text} {half}) {a.text} {negative})", width, 1 << width
                )
            case ["as", "const", sort]:
                return self.of_sort(sort)
        raise ValueError(f"the operator {op} has no translation")

    def literal(self, value: int, width: int) -> Term:
        return self.fresh(width) if value >> WIDEST else _number(value, width)

    def term(self, tree: Any, names: Callable[[str], Term]) -> Term:
        match tree:
            case "true" | "false":
                return self.named(tree, 0)
            case str() if tree.startswith("#b"):
                return self.literal(int(tree[2:], 2), len(tree) - 2)
            case str():
                return names(tree)
            case ["_", value, width]:
                return self.literal(int(Decimal(value.removeprefix("bv"))), int(width))
            case ["forall", *_]:
                return self.fresh(0)
            case ["let", bindings, body]:
                bound = {name: self.term(value, names) for name, value in bindings}
                return self.term(body, lambda name: bound.get(name) or names(name))
            case [list() as op, argument]:
                return self.indexed(op, self.term(argument, names))
        return self.apply(tree[0], *(self.term(each, names) for each in tree[1:]))


def _sort(term: Term) -> str:
    return "Int" if term.width else "Bool"
