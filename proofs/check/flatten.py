"""Restates a kernel in a form on which Jasmin's safety checker ends in minutes.

The checker has one variable for each byte of each array, and inlining gives an array a new name at
every call: a ChaCha20 kernel has fifty names for its state. So this takes the program as jasminc
prints it after inlining and unrolling, and merges the arrays that are assigned to each other whole.
The compiler does the same later on, as it never copies an array: it gives the two one place, and
rejects the program if that would change its meaning.

Every step also costs the checker time for each byte of each input. So a large input becomes a plain
address, for which it reports the range that is read. That range must be the array's.
"""

import re
import subprocess
from pathlib import Path

LARGE_INPUT_BYTES = 4096


def flattened(source: Path) -> tuple[str, dict[str, int]]:
    """The restated kernel, and the size of each input that is an address there.

    Raises ValueError if the source does not compile.
    """
    text = re.sub(r"/\*.*?\*/", "", _jasminc(source, "-until_arrexp", "-parrexp"))
    # The printed names, such as v#1.1092, are no identifiers.
    text = re.sub(r"\b([A-Za-z_]\w*)(?:#(\d+))?\.(\d+)", r"\1\2_\3", text)
    return _with_addresses(_with_bounded_loops(_with_merged_arrays(text)))


def instructions(source: Path) -> list[str]:
    """A source's assembly, less what flattening changes: names, and moves between registers."""
    lines = re.sub(r"%(?!rsp|rip)([xy]mm)?\w+", r"%\1", _jasminc(source, "-pasm")).splitlines()
    return [line for line in lines if not re.fullmatch(r"G\$.*|\s*vmovdqu\s+%ymm, %ymm", line)]


def _jasminc(source: Path, *options: str) -> str:
    command: list[str | Path] = ["jasminc", *options, source]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise ValueError(" ".join(done.stderr.split()))
    return done.stdout


def _with_merged_arrays(text: str) -> str:
    # Parameters come first, and so keep their names.
    arrays: list[str] = re.findall(r"(?:stack|ptr) u\d+\[\d+\] (\w+)", text)
    merged = {array: array for array in arrays}
    for pair in re.findall(r"^ *(\w+) = (\w+);", text, re.MULTILINE):
        if merged.keys() >= set(pair):
            kept, dropped = sorted((merged[array] for array in pair), key=arrays.index)
            merged = {array: kept if name == dropped else name for array, name in merged.items()}
    for array in arrays:
        if merged[array] != array:
            text = re.sub(rf"^.*\] {array};\n", "", text, flags=re.MULTILINE)
    text = re.sub(r"\w+", lambda word: merged.get(word[0], word[0]), text)
    return re.sub(r"^ *(\w+) = \1; *\n", "", text, flags=re.MULTILINE)


def _with_addresses(text: str) -> tuple[str, dict[str, int]]:
    sizes = {}
    for declaration, bits, count, name in re.findall(
        r"(reg const ptr u(\d+)\[(\d+)\] (\w+))[,)]", text
    ):
        if (size := int(bits) * int(count) // 8) >= LARGE_INPUT_BYTES:
            sizes[name] = size
            text = text.replace(declaration, f"reg u64 {name}")
            # Any other form of access is left as it is, and then does not compile.
            access = rf"\b{name}\.\[(?:\(uint \))?\s*(\w+(?:\s+\+\s+\d+)?)\]"
            text = re.sub(access, rf"[:u{bits} {name} + (\1)]", text)
    return text, sizes


def _with_bounded_loops(text: str) -> str:
    """If a stack array is written at a run-time offset, has the checker follow loops pass by pass.

    It counts a cell as initialised only after a store whose offset it knows exactly.
    """
    for array in re.findall(r"stack u\d+\[\d+\] (\w+)", text):
        if re.search(rf"^ *{array}\.?\[[^]]*_\d[^]]*\] =", text, re.MULTILINE):
            return re.sub(r"\bwhile\b", "#[bounded] while", text)
    return text
