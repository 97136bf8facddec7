"""Runs the specification's typed tree, which tools/extract/src/ir.rs defines, on terms.

An integer is an `int` if it is known and a Term otherwise. Conditions, indices, loop bounds and
shift counts must be known, so each index and precondition is checked as it is met.
"""

import json
import operator
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import programs, terms
from .errors import Unproved
from .terms import Term

Tree = Any  # serde's form: a variant is its name, or {name: fields}
Value = Any  # int, bool, str, Term, Items, or a dict for a struct
Scope = dict[str, Value]

_WIDTHS = {"U8": 8, "U16": 16, "U32": 32, "U64": 64, "Usize": 64, "I32": 32, "I64": 64}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC = {"+": "add", "-": "sub", "*": "mul"}
_BITWISE = {"&": "and", "|": "or", "^": "xor"}
_ON_INTEGERS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
}


def read_tree(source: Path) -> Tree:
    with tempfile.TemporaryDirectory() as work:
        programs.extract_json(source, Path(work))
        return json.loads(Path(work, "spec.json").read_text())


@dataclass(frozen=True, slots=True)
class Items:
    """An array, or a part of one that shares its storage."""

    storage: list[Value]
    start: int
    length: int

    @staticmethod
    def of(values: list[Value]) -> "Items":
        return Items(values, 0, len(values))

    def values(self) -> list[Value]:
        return self.storage[self.start : self.start + self.length]

    def place(self, offset: int, count: int = 1) -> int:
        if not 0 <= offset <= self.length - count:
            raise Unproved(f"an index is out of range: {count} at {offset} of {self.length}")
        return self.start + offset


@dataclass(frozen=True)
class Buffer:
    """A parameter of a kernel."""

    name: str
    size: int
    is_output: bool


def _variant(tree: Tree) -> tuple[str, Tree]:
    return (tree, None) if isinstance(tree, str) else next(iter(tree.items()))


def _plain(ty: Tree) -> tuple[str, Tree]:
    kind, inner = _variant(ty)
    if kind in ("Secret", "Alias"):
        return _plain(inner[1] if kind == "Alias" else inner)
    return kind, inner


def _width(ty: Tree) -> int:
    return _WIDTHS[_plain(ty)[1]]


def _is_signed(ty: Tree) -> bool:
    return _plain(ty) in (("Int", "I32"), ("Int", "I64"))


def _known(value: Value) -> Value:
    if isinstance(value, Term):
        raise Unproved("a condition, index, count or divisor depends on the input")
    return value


def as_term(value: Value, width: int) -> Term:
    if not isinstance(value, Term):
        return terms.const(value, width)
    if value.width != width:
        raise Unproved(f"a word of {value.width} bits stands for one of {width}")
    return value


def _as_value(term: Term) -> Value:
    return term.value if term.op == "const" else term


def _copied(value: Value) -> Value:
    if isinstance(value, Items):
        return Items.of([_copied(item) for item in value.values()])
    if isinstance(value, dict):
        return {name: _copied(item) for name, item in value.items()}
    return value


def _overwrite(old: Value, new: Value) -> Value:
    """Arrays and structs change in place, so that references to them see it."""
    if isinstance(old, Items):
        if old.length != new.length:
            raise Unproved(f"{new.length} items are copied over {old.length}")
        old.storage[old.start : old.start + old.length] = new.values()
    elif isinstance(old, dict):
        old.update(new)
    else:
        return new
    return old


def _load_le32(source: Items) -> Value:
    return _as_value(terms.concat([as_term(byte, 8) for byte in source.values()]))


def _store_le32(destination: Items, word: Value) -> None:
    _overwrite(destination, Items.of(list(map(_as_value, terms.split(as_term(word, 32), 8)))))


# The tree has the prelude's functions without their bodies.
_PRELUDE: dict[str, Callable[..., Value]] = {
    "load_le32": _load_le32,
    "store_le32": _store_le32,
    "declassify": lambda _: None,
}


class Spec:
    def __init__(self, tree: Tree) -> None:
        self._items = {
            item["name"]: item["definition"]
            for module in tree
            if module["name"] != "prelude"
            for item in module["items"]
        }
        self._constants: Scope = {}
        self._function = ""
        # The caller must show that each exact result fits in so many bits. The text says where.
        self.must_fit: dict[tuple[Term, int], str] = {}

    def buffers(self, kernel: str) -> list[Buffer]:
        function = self._definition(kernel, "Function")
        types = {param["name"]: _plain(param["ty"]) for param in function["params"]}
        if not function["kernel"] or any(kind != "Ref" for kind, _ in types.values()):
            raise Unproved(f"the specification's {kernel} is not a kernel that takes only buffers")
        return [Buffer(name, self._size(r["to"]), r["mutable"]) for name, (_, r) in types.items()]

    def call(self, name: str, *arguments: Value) -> Value:
        if name in _PRELUDE:
            return _PRELUDE[name](*arguments)
        function = self._definition(name, "Function")
        caller, self._function = self._function, name
        scope = {}
        for param, argument in zip(function["params"], arguments, strict=True):
            kind, inner = self._target(param["ty"])
            if kind == "Array" and argument.length != self._value(inner[1], {}):
                raise Unproved(f"`{param['name']}` of {name} has the wrong length")
            scope[param["name"]] = argument
        if not all(self._value(condition, scope) for condition in function["requires"]):
            raise Unproved(f"a precondition of {name} does not hold")
        returned = self._block(function["body"], scope)
        self._function = caller
        return returned[0] if returned else None

    def _definition(self, name: str, kind: str) -> Tree:
        if kind not in self._items.get(name, {}):
            raise Unproved(f"the specification has no {kind.lower()} {name}")
        return self._items[name][kind]

    @staticmethod
    def _target(ty: Tree) -> tuple[str, Tree]:
        kind, inner = _plain(ty)
        return _plain(inner["to"]) if kind == "Ref" else (kind, inner)

    def _size(self, ty: Tree) -> int:
        kind, inner = _plain(ty)
        if kind == "Array":
            return self._size(inner[0]) * int(self._value(inner[1], {}))
        if kind != "Int":
            raise Unproved("a kernel's buffer is not an array of integers")
        return _width(ty) // 8

    def _block(self, statements: Tree, scope: Scope) -> tuple[Value] | None:
        """Runs statements, and gives the function's result if one of them returns."""
        hidden: Scope = {}
        for statement in statements:
            kind, fields = _variant(statement)
            if kind == "Let":
                hidden.setdefault(fields["name"], scope.get(fields["name"]))
                scope[fields["name"]] = self._owned(fields["value"], scope)
            elif returned := self._statement(kind, fields, scope):
                return returned
        scope |= hidden
        return None

    def _statement(self, kind: str, fields: Tree, scope: Scope) -> tuple[Value] | None:
        match kind:
            case "Assign":
                self._assign(fields[0], self._owned(fields[1], scope), scope)
            case "Copy":
                _overwrite(self._value(fields[0], scope), _copied(self._value(fields[1], scope)))
            case "Call":
                self._call(fields, scope)
            case "Block":
                return self._block(fields, scope)
            case "If":
                return self._block(fields[1 if self._value(fields[0], scope) else 2], scope)
            case "For":
                start, end = (_known(self._value(fields[key], scope)) for key in ("from", "to"))
                outer = scope.get(fields["name"])
                for scope[fields["name"]] in range(start, end):
                    if returned := self._block(fields["body"], scope):
                        return returned
                scope[fields["name"]] = outer
            case "Return":
                return (self._owned(fields, scope) if fields else None,)
            case _ if kind not in ("Comment", "Claim"):
                raise Unproved(f"unknown statement {kind}")
        return None

    def _assign(self, place: Tree, value: Value, scope: Scope) -> None:
        kind, fields = _variant(place["kind"])
        owner: Any
        if kind == "Local":
            owner, key = scope, fields[0]
        elif kind == "Field":
            owner, key = self._value(fields[0], scope), fields[1]
        elif kind == "Index":
            items = self._value(fields[0], scope)
            owner, key = items.storage, items.place(_known(self._value(fields[1], scope)))
        else:
            owner, key = [self._value(place, scope)], 0
        owner[key] = value if _plain(place["ty"])[0] == "Ref" else _overwrite(owner[key], value)

    def _owned(self, expression: Tree, scope: Scope) -> Value:
        """A reference shares what it refers to. Anything else is copied."""
        value = self._value(expression, scope)
        return value if _plain(expression["ty"])[0] == "Ref" else _copied(value)

    def _call(self, fields: Tree, scope: Scope) -> Value:
        return self.call(fields[0], *(self._owned(argument, scope) for argument in fields[1]))

    def _value(self, expression: Tree, scope: Scope) -> Value:
        ((kind, fields),) = expression["kind"].items()
        ty = expression["ty"]
        match kind:
            case "Local":
                return scope[fields[0]]
            case "Number":
                return fields["value"]
            case "Const":
                if fields not in self._constants:
                    self._constants[fields] = self._value(self._definition(fields, "Const"), {})
                return self._constants[fields]
            case "Binary" | "Wrapping":
                op, a = fields[0], self._value(fields[1], scope)
                if op in ("&&", "||"):
                    return a if a == (op == "||") else self._value(fields[2], scope)
                b = self._value(fields[2], scope)
                if op in _COMPARISONS:
                    return _COMPARISONS[op](_known(a), _known(b))
                return self._operate(op, a, b, ty, checked=kind == "Binary")
            case "Index":
                items = self._value(fields[0], scope)
                return items.storage[items.place(_known(self._value(fields[1], scope)))]
            case "Cast":
                return self._cast(self._value(fields, scope), fields["ty"], ty)
            case "Call":
                return self._call(fields, scope)
            case "Part":
                items, offset, count = (_known(self._value(field, scope)) for field in fields)
                return Items(items.storage, items.place(offset, count), count)
            case "Length":
                return scope[fields].length
            case "RotateLeft":
                word, count = (self._value(field, scope) for field in fields)
                return _as_value(terms.rotate_left(as_term(word, _width(ty)), _known(count)))
            case "Not":
                a = self._value(fields, scope)
                if _plain(ty)[0] == "Bool":
                    return not a
                return _as_value(terms.invert(as_term(a, _width(ty))))
            case "Choice":
                return self._value(fields[1 if self._value(fields[0], scope) else 2], scope)
            case "Array":
                return Items.of([self._owned(item, scope) for item in fields])
            case "Repeat":
                count = self._value(self._target(ty)[1][1], scope)
                return _copied(Items.of([self._value(fields, scope)] * count))
            case "Struct":
                return {name: self._owned(item, scope) for name, item in fields}
            case "Field":
                return self._value(fields[0], scope)[fields[1]]
            case "Variant":
                variants = self._definition(fields[0], "Enum")
                return next(number for name, number, _ in variants if name == fields[1])
            case "Bool" | "Str":
                return fields
        raise Unproved(f"unknown expression {kind}")

    @staticmethod
    def _cast(value: Value, source: Tree, ty: Tree) -> Value:
        width = _width(ty)
        if not isinstance(value, Term):
            value %= 1 << width
            return terms.signed(value, width) if _is_signed(ty) else value
        if _is_signed(source) or _is_signed(ty):
            raise Unproved("a signed integer depends on the input")
        return _as_value(terms.resize(as_term(value, _width(source)), width))

    def _operate(self, op: str, a: Value, b: Value, ty: Tree, *, checked: bool) -> Value:
        width, function = _width(ty), self._function
        if op in ("<<", ">>") and not 0 <= _known(b) < width:
            raise Unproved(f"a shift in {function} is by {b} bits")
        if op in ("/", "%") and (_known(b) <= 0 or (not isinstance(a, Term) and a < 0)):
            raise Unproved(f"a division in {function} is by zero or has a negative operand")
        if not isinstance(a, Term) and not isinstance(b, Term):
            exact = _ON_INTEGERS[op](a, b)
            result = self._cast(exact, ty, ty)
            if checked and op in _ARITHMETIC and result != exact:
                raise Unproved(f"`{op}` in {function} overflows")
            return result
        if _is_signed(ty) or op == "/":
            raise Unproved(f"`{op}` in {function} has no rule for values that depend on the input")
        x = as_term(a, width)
        if op in ("<<", ">>"):
            return _as_value((terms.shift_left if op == "<<" else terms.shift_right)(x, b))
        y = as_term(b, width)
        if checked and op in _ARITHMETIC:
            # In twice the width no sum or product wraps, and a negative difference does not fit.
            wide = terms.binary(_ARITHMETIC[op], *(terms.resize(v, 2 * width) for v in (x, y)))
            self.must_fit.setdefault((wide, width), f"`{op}` in {function}")
            return _as_value(terms.resize(wide, width))
        return _as_value(terms.binary((_ARITHMETIC | _BITWISE | {"%": "rem"})[op], x, y))
