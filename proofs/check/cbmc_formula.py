"""Reads CBMC's formula, and puts any of its checks as a question about integers.

A question has only the part of the formula that those checks depend on. To leave a fact out can
make a proof fail, but never succeed.
"""

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from proofs.check.cbmc_integers import Term, Translation

# CBMC states what these are after their last use.
SIZE = re.compile(r"object_size\.\d+")


@dataclass(frozen=True)
class Check:
    """What is true if a check fails, and the words that CBMC has for the check."""

    failure: Any
    words: str


@dataclass(frozen=True)
class Question:
    """Terms in SMT-LIB. The functions `mul` and `hint` are left for the reader to define."""

    # For each check, its failure, and the lines that it needs beyond those of the checks before.
    failures: list[tuple[str, str]]
    # What is multiplied or shifted by, and the terms that it is multiplied by.
    factors: dict[str, list[str]]
    usual: list[str]
    # The program's scalar variables, by CBMC's names.
    variables: dict[str, str]


def _parse(text: str) -> list[Any]:
    stack: list[list[Any]] = [[]]
    for token in re.findall(r'\|[^|]*\||"[^"]*"|;[^\n]*|[()]|[^\s()]+', text):
        if token == "(":
            stack.append([])
        elif token == ")":
            done = stack.pop()
            stack[-1].append(done)
        elif token[0] != ";":
            stack[-1].append(token.strip("|"))
    return stack[0]


def _words(tree: Any) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    else:
        for part in tree:
            yield from _words(part)


def _is_failure(tree: Any) -> bool:
    """Whether this says that one of CBMC's numbered conditions is false."""
    return tree[0] == "not" and isinstance(tree[1], str) and bool(re.fullmatch(r"B\d+", tree[1]))


class Formula:
    """It has a model only if one of its `checks` can fail."""

    def __init__(self, text: str) -> None:
        sys.setrecursionlimit(100_000)
        self._sorts: dict[str, Any] = {}
        self._functions: dict[str, Any] = {}
        self._bodies: dict[str, Any] = {}
        # The facts that matter once a variable does. Those under "" always do.
        self._facts: dict[str, list[Any]] = {}
        self.checks: list[Check] = []
        if "(check-sat)" not in text:
            raise ValueError("the formula asks nothing")
        for command in _parse(text[: text.index("(check-sat)")]):
            match command:
                case ["declare-fun", name, [], sort]:
                    self._sorts[name] = sort
                case ["declare-fun", name, _, sort]:
                    self._functions[name] = sort
                case ["define-fun", name, [], _, body]:
                    self._bodies[name] = body
                case ["assert", fact]:
                    self._take(fact)
                case _ if command[0] not in ("set-info", "set-option", "set-logic"):
                    raise ValueError(f"the command {command[0]} has no translation")
        self.checks = self.checks or [Check("true", "")]

    def _take(self, fact: Any) -> None:
        cases = fact[1:] if fact[0] == "or" else [fact]
        if not self.checks and all(map(_is_failure, cases)):
            for case in cases:
                claim = self._bodies[case[1]]
                while claim[0] == "=>":
                    claim = claim[2]
                self.checks.append(Check(case, " ".join(_words(claim))))
        elif fact[0] == "=" and isinstance(fact[1], str) and fact[1] in self._sorts:
            self._facts.setdefault(fact[1], []).append(fact)
        elif size := next(filter(SIZE.fullmatch, _words(fact)), None):
            self._facts.setdefault(size, []).append(fact)
        elif not self.checks:
            self._facts.setdefault("", []).append(fact)

    def question(self, checks: Sequence[Check]) -> Question:
        out = Translation(self._functions)
        names: dict[str, Term] = {}

        def state(name: str) -> None:
            for fact in self._facts.get(name, ()):
                out.lines.append(f"(assert {out.term(fact, named).text})")

        def named(name: str) -> Term:
            if name not in names:
                if name in self._bodies:
                    names[name] = out.term(self._bodies[name], named)
                else:
                    names[name] = out.of_sort(self._sorts[name])
                state(name)
            return names[name]

        state("")
        failures, given = [], 0
        for check in checks:
            failures.append((out.term(check.failure, named).text, "\n".join(out.lines[given:])))
            given = len(out.lines)
        scalars = {k: v.text for k, v in names.items() if 0 < v.width <= 64}
        return Question(failures, out.cofactors, list(out.usual), scalars)
