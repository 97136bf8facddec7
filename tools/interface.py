"""Lists the facts that a built program or a script may rely on, and adds new ones to the kept list.

    python3 -m tools.interface HEADER COMMAND >>tests/fixtures/interface.txt

prints those that the list lacks. Sizes and offsets are those of LP64.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

KEPT = Path(__file__).resolve().parents[1] / "tests/fixtures/interface.txt"


def kept() -> list[str]:
    """The facts that have been released."""
    return [line for line in KEPT.read_text().splitlines() if line and not line.startswith("#")]


def _output(*command: str | Path, source: str | None = None) -> str:
    return subprocess.check_output(command, input=source, text=True)


def _unnamed(declaration: str) -> str:
    """A declaration on one line, without the names of its parameters."""
    line = " ".join(declaration.split())
    return re.sub(r"((?<!\()\*| )\w+(?=[,)])", lambda found: found[1].strip(), line)


def _probes(text: str) -> Iterator[tuple[str, str]]:
    """Each fact that ends in a number: its words, and the C expression for that number."""
    names = re.findall(r"^#define (HG_\w+) +[(\d]", text, re.MULTILINE)
    for body in re.findall(r"\benum \w* ?\{(.*?)\}", text, re.DOTALL):
        names += re.findall(r"(?:^|,)\s*(HG_\w+)", body)
    for name in names:
        yield f"constant {name} is", name
    for name, body in re.findall(r"\bstruct (\w+) \{(.*?)\}", text, re.DOTALL):
        grows = body.split()[:2] == ["size_t", "size;"]
        yield f"structure {name} aligns to", f"_Alignof({name})"
        yield f"structure {name} has {'at least' if grows else 'exactly'}", f"sizeof({name})"
        for field in map(_unnamed, body.split(";")[:-1]):
            member = re.findall(r"\(\*(\w+)\)|(\w+)(?:\[.*\])?$", field)[0]
            if "opaque" not in member:
                yield f"field {name}: {field} at", f"offsetof({name}, {''.join(member)})"


def library_facts(header: Path) -> list[str]:
    """The header's functions, types, constants and layouts."""
    text = re.sub(r"/\*.*?\*/", "", header.read_text(), flags=re.DOTALL)
    functions = re.findall(r"^HG_(?:API|CHECKED) ([^;]*);", text, re.MULTILINE)
    types = re.findall(r"^typedef ([^;{]*);", text, re.MULTILINE)
    macros = re.findall(r"^#define (HG_\w+_INIT|HG_VERSION) ", text, re.MULTILINE)
    lines = "".join(f'printf("{words} %lld\\n", (long long){c});' for words, c in _probes(text))
    source = f'#include <stdio.h>\n#include "{header.resolve()}"\nint main(void) {{ {lines} }}'
    with tempfile.TemporaryDirectory() as folder:
        _output("cc", "-xc", "-", "-o", f"{folder}/probe", source=source)
        numbers = _output(f"{folder}/probe").splitlines()
    return [
        *(f"function {_unnamed(function)}" for function in functions),
        *(f"type {_unnamed(name)}" for name in types),
        *(f"macro {name}" for name in macros),
        *numbers,
    ]


def command_facts(command: Path) -> list[str]:
    """The command's options, and its algorithms with their sizes."""
    facts = []
    for name in re.findall(r"^  hashgrove (\w+)", _output(command, "--help"), re.MULTILINE):
        options = re.findall(r"^  (-\S+)( [A-Z])?", _output(command, "help", name), re.MULTILINE)
        facts += [f"option {name} {flag}{' VALUE' * bool(value)}" for flag, value in options]
    for row in json.loads(_output(command, "list", "--json")):
        sizes = (str(row[f"{part}_bytes"]) for part in ("seed", "public_key", "signature"))
        facts.append(f"algorithm {row['algorithm']} {' '.join(sizes)}")
    return facts


def broken(released: list[str], facts: list[str]) -> list[str]:
    """The released facts that do not follow from today's."""
    sizes = {words: size for words, _, size in (fact.rpartition(" ") for fact in facts)}

    def holds(fact: str) -> bool:
        words, _, size = fact.rpartition(" ")
        return int(sizes.get(words, 0)) >= int(size) if "at least" in words else fact in facts

    return [fact for fact in released if not holds(fact)]


def main(header: str, command: str) -> None:
    """Prints the facts that are not kept yet."""
    released = set(kept())
    for fact in (*library_facts(Path(header)), *command_facts(Path(command).resolve())):
        if fact not in released:
            print(fact)


if __name__ == "__main__":
    main(*sys.argv[1:])
