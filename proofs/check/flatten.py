"""Restates a kernel in a form on which Jasmin's safety checker is quick.

The checker has one variable for each register name and each byte of each array, and every step
costs it time for all of them. So this takes the program as jasminc prints it after inlining and
unrolling, and leaves it few: `flattened` reuses names, and `for_checker` shrinks arrays.
"""

import re
import subprocess
from collections import defaultdict
from pathlib import Path

# The name, a dot if the index counts bytes, the width if it is not the array's, and the index.
ACCESS = r"\b(\w+)(\.?)\[(?::u(\d+) )?([^][:#]+)\]"


def flattened(source: Path) -> str:
    """The kernel with fewer names, and one statement on each line.

    Raises ValueError if the source does not compile.
    """
    text = re.sub(r"/\*.*?\*/", "", _jasminc(source, "-until_arrexp", "-parrexp"))
    # The printed names, such as v#1.1092, are no identifiers.
    text = re.sub(r"\b([A-Za-z_]\w*)(?:#(\d+))?\.(\d+)", r"\1\2_\3", text)
    lines = [" ".join(words) for words in map(str.split, text.splitlines()) if words]
    text = "".join(line + ("\n" if re.search(r"^}|[;{]$", line) else " ") for line in lines)
    return _with_shared_temporaries(_with_merged_arrays(text))


def for_checker(text: str) -> tuple[str, dict[str, int]]:
    """A flattened kernel with smaller arrays, and the size of each one that is an address there."""
    text, sizes = _with_addresses(_with_small_arrays(text))
    # The checker is to follow loops pass by pass. What it infers of a loop otherwise is too coarse
    # for these indices, and can be wrong: it never widens what it knows of a counter's stride.
    return re.sub(r"\bwhile\b", "#[bounded] while", text), sizes


def instructions(source: Path) -> list[str]:
    """A source's assembly, less what flattening changes: names, and moves between registers."""
    lines = re.sub(r"%(?!rsp|rip)([xy]mm)?\w+", r"%\1", _jasminc(source, "-pasm")).splitlines()
    dropped = r"G\$.*|\s*(vmovdqu\s+%[xy]mm, %[xy]mm|movq\s+%, %)"
    return [line for line in lines if not re.fullmatch(dropped, line)]


def _jasminc(source: Path, *options: str) -> str:
    command: list[str | Path] = ["jasminc", *options, source]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise ValueError(" ".join(done.stderr.split()))
    return done.stdout


def _renamed(text: str, names: dict[str, str]) -> str:
    """Gives variables the names of others, and drops their own declarations."""
    names = {old: new for old, new in names.items() if old != new}
    declaration = r"^(?:reg|stack) .* (\w+);\n"
    text = re.sub(declaration, lambda line: "" if line[1] in names else line[0], text, flags=re.M)
    return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)


def _with_merged_arrays(text: str) -> str:
    """Inlining names an array anew at every call. Merges those that are assigned to each other.

    The compiler does the same later on, as it never copies an array: it gives the two one place,
    and rejects the program if that would change its meaning.
    """
    # Parameters come first, and so keep their names.
    arrays: list[str] = re.findall(r"(?:stack|ptr) u\d+\[\d+\] (\w+)", text)
    merged = {array: array for array in arrays}
    for pair in re.findall(r"^(\w+) = (\w+);", text, re.M):
        if merged.keys() >= set(pair):
            kept, dropped = sorted((merged[array] for array in pair), key=arrays.index)
            merged = {array: kept if name == dropped else name for array, name in merged.items()}
    return re.sub(r"^(\w+) = \1;\n", "", _renamed(text, merged), flags=re.M)


def _with_shared_temporaries(text: str) -> str:
    """Passes a temporary's name on to another after its last use.

    A temporary is a register that is set before it is read, and lives within straight-line code.
    """
    types = {name: bits for bits, name in re.findall(r"^reg u(\d+) (\w+);", text, re.M)}
    lines = [line for line in text.splitlines() if not line.startswith("reg ")]
    uses = defaultdict(list)
    for number, line in enumerate(lines):
        for name in dict.fromkeys(re.findall(r"\w+", line)):
            uses[name].append(number)
    names = {}
    last_use: dict[str, int] = {}
    for name, (first, *later) in uses.items():
        last = max([first, *later])
        if (
            name in types
            and re.match(rf"(\w+ ?, )*{name} = (?!.*\b{name}\b)", lines[first])
            and all(line.endswith(";") for line in lines[first : last + 1])
        ):
            free = (old for old in last_use if last_use[old] < first and types[old] == types[name])
            names[name] = next(free, name)
            last_use[names[name]] = last
    return _renamed(text, names)


def _as_integer(index: str) -> str:
    """jasminc prints no cast around a whole index."""
    return f"(uint){index}" if index.isidentifier() else f"({index})"


def _with_small_arrays(text: str) -> str:
    """In a stack array that is accessed only word by word, one byte stands for each word.

    It is in bounds and initialised just when the word is. The checker proves that an offset is
    that of a word, and learns nothing of a value that is read, since it has no rule for `!`.
    """
    widths = {}
    for line, bits, count, name in re.findall(r"(stack u(\d+)\[(\d+)\] (\w+);)", text):
        uses = text.replace(line, "").replace(f"ArrayInit({name});", "")
        if not re.search(rf"\b{name}\b(?!\.?\[[^][:#]+\].*;\n)", uses):
            widths[name] = int(bits)
            text = text.replace(line, f"stack u8[{count}] {name};")

    def restated(line: str) -> str:
        checks = []

        def byte(access: re.Match[str]) -> str:
            name, in_bytes, _, index = access.groups()
            if name not in widths:
                return access[0]
            if in_bytes:
                size, offset = widths[name] // 8, _as_integer(index)
                index = f"{offset} / {size}"
                checks.append(f'assert("a whole word", {offset} == {size} * ({index}));\n')
            stored = access.end() <= line.find(" = ")
            return f"{name}[{index}]" if stored else f"(!({widths[name]}u){name}[{index}])"

        statement = re.sub(ACCESS, byte, line)
        return "".join(checks) + statement

    return "".join(map(restated, text.splitlines(keepends=True)))


def _with_addresses(text: str) -> tuple[str, dict[str, int]]:
    """The buffers and the tables become parameters that are plain addresses.

    For each, the checker reports the range that is accessed, which must lie within the array. No
    check is lost, since it takes all of these arrays to be initialised.
    """
    table = r"^u(\d+)\[(\d+)\] (\w+) = .*\n"
    buffer = r"reg \w+ ptr u(\d+)\[(\d+)\] (\w+)(?=[,)])"
    tables = [name for _, _, name in re.findall(table, text, re.M)]
    shapes = {
        name: (int(bits), int(count))
        for bits, count, name in re.findall(table, text, re.M) + re.findall(buffer, text)
    }
    for line, pointer, name in re.findall(r"^((\w+) = (\w+);\n)", text, re.M):
        if name in tables and len(re.findall(rf"^{pointer} =", text, re.M)) == 1:
            text = _renamed(text.replace(line, ""), {pointer: name})

    # An array that is used in any other way is left so, and the result does not compile.
    def address(access: re.Match[str]) -> str:
        name, in_bytes, width, index = access.groups()
        if name not in shapes:
            return access[0]
        bits = int(width or shapes[name][0])
        scale = 1 if in_bytes else bits // 8
        if index.isdigit():
            return f"[:u{bits} {name} + {scale * int(index)}]"
        # The checker proves that a `ui64` fits, so the offset cannot wrap around.
        return f"[:u{bits} {name} + (64u)(64ui)({scale} * {_as_integer(index)})]"

    text = re.sub(buffer, r"reg u64 \3", re.sub(table, "", text, flags=re.M))
    more = "".join(f", reg u64 {name}" for name in tables)
    # Reading one byte of each keeps the checker from finding a stride in its range. It would
    # apply that again at every step, and be ten times slower.
    reads = "".join(f"\n_ = [:u8 {name}];" for name in shapes)
    text = re.sub(r"\) -> \(.*\) \{", f"{more}) {{{reads}", text)
    text = re.sub(r"^return .*\n", "", text, flags=re.M)
    sizes = {name: bits * count // 8 for name, (bits, count) in shapes.items()}
    return re.sub(ACCESS, address, text), sizes
