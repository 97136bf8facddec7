"""Puts together the programs that prove the verifier for boot loaders, for each of its sets.

Its C takes the set from macros. Sets that agree in the sizes of their types share a program, in
which the other macros are variables that hold the values of any one of those sets.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from proofs.check.cbmc_extracted import Extracted, Part
from proofs.check.cbmc_run import Program

Row = dict[str, int]

SHAPE = ("SUITE", "HASH", "N", "STATE_BYTES", "BLOCK_BYTES")
# The lengths of a hash's state and block, as hashgrove_boot.h has them, by the widest hash.
SIZES = {"SHA256": (32, 64), "SHA512": (64, 128), "SHAKE128": (200, 1), "SHAKE256": (200, 1)}
# The lower levels of HSS lengthen its signature. Those of eight levels stay below this.
LONGEST = 1 << 17


def _rows(root: Path) -> dict[str, Row]:
    text = (root / "boot/hashgrove_boot_sets.h").read_text()
    fields = re.findall(r"#define HG_BOOT_FIELD_(\w+)\(", text)
    sizes = {int(re.findall(rf"HG_BOOT_{k} (\d+)", text)[0]): v for k, v in SIZES.items()}
    rows = {}
    for name, numbers in re.findall(r"#define HG_BOOT_ROW_(\w+) (.*)", text):
        row = dict(zip(fields, map(int, numbers.split(",")), strict=True))
        row["STATE_BYTES"], row["BLOCK_BYTES"] = sizes[row["WIDEST_HASH"]]
        rows[name] = row
    return rows


def _excludes(extracted: Extracted, part: Part, row: Row) -> bool:
    """Whether a function's contract rules the suite out. Its callers prove that they obey."""
    suites = dict(re.findall(r"(Suite_\w+) = (\d+)", extracted.parts["Suite"].code))
    tests = re.findall(r"REQUIRES\(BOOT_SUITE ([=!])= (Suite_\w+)\);", part.code)
    return any((sign == "=") != (row["SUITE"] == int(suites[suite])) for sign, suite in tests)


def _test(name: str, row: Row, field: str) -> str:
    if field == "HOOKED":
        return "HG_BOOT_HOOKED < 2"
    if field == "SIGNATURE_BYTES" and name.startswith("HSS_"):
        return f"HG_BOOT_{field} < {LONGEST}"
    return f"HG_BOOT_{field} == {row[field]}"


def programs(root: Path, extracted: Extracted, part: Part) -> dict[str, Program]:
    """Each is named after the first set that it covers."""
    if not part.is_function:
        # Only these functions see such a table, and they prove its refinements as they pass it on.
        return {}
    source = extracted.source(part.name)
    used = sorted(set(re.findall(r"\bHG_BOOT_(\w+)", source)))
    # A table of C takes only constants.
    fixed = [k for k in used if k in SHAPE or ("BOOT_SLH_SET" in source and k != "HOOKED")]
    free = [k for k in used if k not in fixed]
    groups: dict[str, dict[str, Row]] = {}
    for name, row in _rows(root).items():
        if not _excludes(extracted, part, row):
            macros = "".join(f"#define HG_BOOT_{k} {row[k]}\n" for k in fixed)
            groups.setdefault(macros, {})[name] = row
    made = {}
    for macros, rows in groups.items():
        cases = {" && ".join(_test(*each, k) for k in free) or "true" for each in rows.items()}
        start = "".join(f"HG_BOOT_{k} = nondet_number();\n" for k in free)
        start += f"GRANT(({') || ('.join(sorted(cases))}));\n"
        variables = "".join(f"unsigned long HG_BOOT_{k};\n" for k in free)
        text = source.replace("void harness(void) {\n", f"void harness(void) {{\n{start}")
        name = f"boot/{part.name}/{next(iter(rows))}"
        made[name] = Program({part.name: macros + variables + text})
    return made


def _bare(code: str) -> str:
    """Some C without layout, linkage, and the lines that the boot loaders' copy leaves out."""
    lines = re.sub(r"^ *(secret_wipe|REQUIRES)\(.*?\);$", "", code, flags=re.M | re.S)
    return " ".join(re.sub(r"\b(BOOT_STATIC|static|inline) |\(void\)\w+;", "", lines).split())


def differences(root: Path, extracted: Extracted) -> Iterator[str]:
    """The functions in boot/ whose C is not the one that is proved."""
    shipped = _bare((root / "boot/hashgrove_boot_spec.h").read_text())
    for part in extracted.parts.values():
        is_there = re.search(rf"\b{part.name}\(", shipped)
        if part.is_function and is_there and _bare(part.plain) not in shipped:
            yield part.name
