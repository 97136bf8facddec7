"""The verifier for boot loaders on emulated Cortex-M boards: its known answers, and its budgets of
code and stack. `make test-boot` shows the figures."""

import collections
import functools
import re
import shutil
import subprocess

import pytest
from support import boot
from support.compiler import tool
from support.hashgrove import Library

HERE = boot.ROOT / "tests" / "boot"
GCC, QEMU = "arm-none-eabi-gcc", "qemu-system-arm"
BOARDS = {"cortex-m4": "mps2-an386", "cortex-m0": "microbit"}
# The most that mem* and the compiler's arithmetic routines, which the call graph lacks, may add.
LEAF_BYTES = 48

# The bytes of code and of stack that each may take.
BUDGETS = {
    "LMS-SHA256_M32_H10_W4": (4096, 1024),
    "HSS-SHA256_M32_H10_W4+H5_W8": (4096, 1024),
    "HSS-SHA256_M24_H5_W8+H5_W8": (4096, 1024),
    "LMS-SHAKE_M32_H5_W4": (4096, 2048),
    "XMSS-SHA2_10_256": (4096, 2048),
    "SLH-DSA-SHA2-128s": (6144, 2048),
    "SLH-DSA-SHAKE-128s": (6144, 2048),
    "SLH-DSA-SHA2-256s": (6144, 3072),
}

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (shutil.which(GCC) and shutil.which(QEMU)), reason=f"it needs {GCC} and {QEMU} on PATH"
    ),
]


def worst_stack(graph):
    """The heaviest path in GCC's call graph. A function that is defined elsewhere counts as 0."""
    assert "dynamic" not in graph
    assert "__indirect_call" not in graph
    frames = dict(re.findall(r'node: { title: "([^"]+)".*?\\n(\d+) bytes \(static\)', graph))
    calls = collections.defaultdict(set)
    for caller, callee in re.findall(r'sourcename: "([^"]+)" targetname: "([^"]+)"', graph):
        calls[caller].add(callee)

    @functools.cache
    def depth(function):
        return int(frames.get(function, 0)) + max(map(depth, calls[function]), default=0)

    return max(map(depth, frames))


def compiled(flags, output):
    """The bytes of code and constants, and of the worst stack."""
    source = boot.ROOT / "boot" / "hashgrove_boot.c"
    tool(GCC, *flags, "-fcallgraph-info=su", "-c", source, "-o", output)
    code = int(tool("arm-none-eabi-size", output).splitlines()[1].split()[0])
    return code, worst_stack(output.with_suffix(".ci").read_text())


@pytest.mark.parametrize("name", BUDGETS)
@pytest.mark.parametrize("cpu", BOARDS)
def test_on_a_board(tmp_path, build, cpu, name):
    flags = [*boot.WARNINGS, "-Os", "-mthumb", f"-mcpu={cpu}", *boot.definitions(name)]
    code, stack = compiled(flags, tmp_path / "boot.o")
    hooked = compiled([*flags, *boot.HOOK], tmp_path / "hooked.o")
    needed = tool("arm-none-eabi-nm", "-uj", tmp_path / "boot.o").split()
    assert all(re.fullmatch("mem(cpy|move|set)|__aeabi_.*", symbol) for symbol in needed)

    good = boot.valid_case(Library(build / "libhashgrove.so"), name, boot.known(name))
    known = [case for case in boot.known(name) if not case.internal]
    cases = [good, good._replace(message=good.message + b"\0", valid=False), *known]
    (tmp_path / "cases.bin").write_bytes(boot.packed(cases))
    image = tmp_path / "image.elf"
    sources = [HERE / "board.c", HERE / "board.s", tmp_path / "boot.o"]
    linking = ["-nostdlib", f"-T{HERE}/board.ld", f"-Wa,-I{tmp_path}", "-lgcc"]
    tool(GCC, *flags, *sources, *linking, "-o", image)
    board = ["-M", BOARDS[cpu], "-nodefaults", "-display", "none", "-semihosting"]
    done = subprocess.run(
        [QEMU, *board, "-kernel", image], capture_output=True, text=True, check=True, timeout=600
    )
    verdicts, painted, state = done.stderr.splitlines()[-1].split()
    print(
        f"\n{cpu} {name}: {len(cases)} cases, code {code}, stack {stack}, painted {int(painted)}, "
        f"state {int(state)}; without the hash, code {hooked[0]}, stack {hooked[1]}; {needed}"
    )
    assert verdicts == boot.expected(cases)
    assert stack // 2 < int(painted) <= stack + LEAF_BYTES
    assert code <= BUDGETS[name][0]
    assert stack <= BUDGETS[name][1]
