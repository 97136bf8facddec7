"""The list of what CBMC must prove, and the page that says what follows from it."""

import tomllib
from pathlib import Path

from proofs.check.cbmc_extracted import Extracted, Part

OPENING = """\
<!-- Generated from solvers.toml and the specification by `make ledger`. Do not edit. -->
# What CBMC proves of the extracted C

A proof is of safety, for all arguments that meet the function's contract. See [README.md](README.md).

| Column | Meaning | Functions |
|---|---|---|
| Proved | It is safe, and so is every function that it reaches | {} |
| Body only | Its own body is safe, if its callees keep their contracts. It reaches those in brackets, which are not proved | {} |
| Not proved | Nothing is claimed, and its contract may be incomplete. Where it is a plain formula, its callers' proofs cover their calls of it | {} |

Every row of these tables meets the refinements of its type: {}.

| Module | Proved | Body only | Not proved |
|---|---|---|---|
"""  # noqa: E501


class Account:
    """What proofs/cbmc/solvers.toml says."""

    def __init__(self, root: Path) -> None:
        table = tomllib.loads((root / "proofs/cbmc/solvers.toml").read_text())
        self._by_minisat = {name for names in table["minisat"].values() for name in names}
        self.open = {name for names in table["open"].values() for name in names}

    def solver(self, name: str) -> str:
        return "minisat" if name in self._by_minisat else "z3"


def page(root: Path) -> Path:
    return root / "proofs/cbmc/functions.md"


def _assumed(extracted: Extracted, proved: set[str], name: str) -> list[str]:
    """The functions that are not proved, and on whose contracts a proof rests at any depth."""
    seen, waiting = {name}, [name]
    while waiting:
        for part in extracted.needs(waiting.pop()):
            if part.stub and part.name not in seen:
                seen.add(part.name)
                waiting += [part.name] if part.name in proved else []
    return sorted(seen - proved)


def text(root: Path, extracted: Extracted) -> str:
    proved = {name for name, part in extracted.parts.items() if part.harness} - Account(root).open
    modules: dict[str, list[list[str]]] = {}
    tables: list[Part] = []
    for part in extracted.parts.values():
        if part.is_boot:
            continue
        if part.is_function:
            whole, resting, rest = modules.setdefault(part.module, [[], [], []])
            if part.name not in proved:
                rest.append(f"`{part.name}`")
            elif assumed := _assumed(extracted, proved, part.name):
                resting.append(f"`{part.name}` ({', '.join(assumed)})")
            else:
                whole.append(f"`{part.name}`")
        elif part.name in proved:
            tables.append(part)
    counts = (sum(len(columns[k]) for columns in modules.values()) for k in range(3))
    rows = (
        f"| `{module}` | {' | '.join(', '.join(column) for column in columns)} |\n"
        for module, columns in modules.items()
    )
    return OPENING.format(*counts, ", ".join(f"`{part.name}`" for part in tables)) + "".join(rows)
