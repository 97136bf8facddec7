"""Evaluates expressions and proves properties of the Cryptol specification.

    python3 -m tools.cryptol [MODULE [PROPERTY...]]

proves the properties named, or all that there are, and prints one line for each.

Cryptol 2.8 exits with 0 after a counterexample, so its status is not enough: every command must
also print what its success looks like.
"""

import argparse
import ast
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tools import toolbox

SPEC = Path(__file__).resolve().parents[1] / "spec" / "cryptol"
SETTINGS = (":set base=16", ":set ascii=off", ":set warnDefaulting=off", ":set tests=10")
# Showing a setting costs nothing, and tells one command's output from the next's.
SEPARATOR_COMMAND, SEPARATOR = ":set base", "base = 16\n"
TIMEOUT_SECONDS = 1800


class CryptolError(Exception):
    """A module did not load, an evaluation failed, or a property was not proved."""


def literal(value: bytes | int | Sequence[Any]) -> str:
    """Cryptol's spelling of a byte string, a number, or a list of such."""
    if isinstance(value, bytes):
        return f"(split 0x{value.hex()} : [{len(value)}][8])" if value else "(zero : [0][8])"
    if isinstance(value, int):
        return str(value)
    return f"[{', '.join(map(literal, value))}]"


def evaluate(modules: Sequence[str], expressions: Sequence[str], folder: Path = SPEC) -> list[Any]:
    """The values of expressions over the public names of some modules, from one run of Cryptol.

    Words and integers come back as `int`, bits as `bool`, sequences as lists, tuples as tuples.
    """
    imports = "".join(f"import {module}\n" for module in modules)
    # Each command starts a solver for the type checker, so one tuple is much quicker than many.
    entries = "".join(f"({expression}), " for expression in expressions)
    source = f"module Query where\n{imports}results = ({entries}())\n"
    (output,) = _run("Query", ["results"], folder, source)
    try:
        return list(ast.literal_eval(output)[:-1])
    except (SyntaxError, ValueError) as error:
        raise CryptolError(f"Cryptol printed no plain value: {_brief(output)}") from error


def properties(module: str, folder: Path = SPEC) -> list[str]:
    """The names of the properties that a module declares."""
    source = (folder / f"{module}.cry").read_text()
    return re.findall(r"^\s*property\s+([\w']+)", source, re.MULTILINE)


def prove(module: str, names: Sequence[str], folder: Path = SPEC) -> int:
    """Proves each property for all inputs, and returns how many `Q.E.D.` lines that gave.

    `:prove` ignores run-time errors such as a bad index, and Cryptol 2.8 has no `:safe`. So each
    property is also run on a few random inputs, which finds such an error unless it is rare.
    """
    if not names:
        raise CryptolError(f"{module} has no property to prove")
    commands = [f"{command} {name}" for name in names for command in (":prove", ":check")]
    outputs = _run(module, commands, folder)
    for name, proof, trial in zip(names, outputs[::2], outputs[1::2], strict=True):
        if proof.splitlines().count("Q.E.D.") != 1:
            raise CryptolError(f"{module}::{name} is not proved: {_brief(proof)}")
        if not re.search(r"[Pp]assed \d+ tests", trial):
            raise CryptolError(f"{module}::{name} fails when it is run: {_brief(trial)}")
    return len(names)


def _run(module: str, commands: Sequence[str], folder: Path, source: str = "") -> list[str]:
    """What each command prints once the module is loaded, from `source` if that is given."""
    lines = [*SETTINGS, f":module {module}", SEPARATOR_COMMAND]
    for command in commands:
        lines += [command, SEPARATOR_COMMAND]
    options = ("--ignore-cryptolrc", "--color=none", "--stop-on-error", "--batch=script")
    with tempfile.TemporaryDirectory() as scratch:
        if source:
            Path(scratch, f"{module}.cry").write_text(source)
        Path(scratch, "script").write_text("\n".join(lines) + "\n")
        try:
            result = subprocess.run(
                [toolbox.path("cryptol"), *options],
                cwd=scratch,
                env=os.environ | {"CRYPTOLPATH": str(folder.resolve()), "LC_ALL": "C.UTF-8"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                timeout=TIMEOUT_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired as error:
            raise CryptolError(f"Cryptol took more than {TIMEOUT_SECONDS} s on {module}") from error
    sections = [section.strip() for section in result.stdout.split(SEPARATOR)]
    if result.returncode or len(sections) != len(commands) + 2:
        step = [f"loading {module}", *commands, "its end"][
            min(len(sections) - 1, len(commands) + 1)
        ]
        cause = re.sub(r"Loading module \S+", "", sections[-1])
        raise CryptolError(f"Cryptol stopped at {step}: {_brief(cause)}")
    return sections[1:-1]


def _brief(output: str) -> str:
    """The start of some output, on one line."""
    return " ".join(output.split())[:600]


def main(argv: Sequence[str] | None = None) -> int:
    """Exits with 0 if all is proved, 1 if something is not, and 2 if Cryptol could not run."""
    modules = sorted(file.stem for file in SPEC.glob("*.cry") if properties(file.stem, SPEC))
    parser = argparse.ArgumentParser(
        prog="python3 -m tools.cryptol", description="Proves the properties in spec/cryptol."
    )
    parser.add_argument("module", nargs="?", choices=modules)
    parser.add_argument("names", nargs="*", metavar="property")
    arguments = parser.parse_args(argv)
    if not modules:
        parser.error(f"{SPEC} holds no property")
    status = 0
    for module in [arguments.module] if arguments.module else modules:
        for name in arguments.names or properties(module, SPEC):
            try:
                prove(module, [name], SPEC)
                print(f"proved  {module}::{name}", flush=True)
            except CryptolError as error:
                print(f"FAILED  {error}", flush=True)
                status = 1
            except toolbox.ToolboxError as error:
                print(f"cryptol: {error}", file=sys.stderr)
                return 2
    return status


if __name__ == "__main__":
    sys.exit(main())
