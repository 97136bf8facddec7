"""The verifier for boot loaders on this machine: against known answers, outside vectors and the
library's verifier, under sanitizers and with the specification's preconditions checked."""

import functools
import random
import re
import shutil
import subprocess

import pytest
from support import boot, slh, stateful
from support.compiler import tool
from support.hashgrove import Library

HERE = boot.ROOT / "tests" / "boot"
SOURCE = boot.ROOT / "boot" / "hashgrove_boot.c"
SANITIZED = ["-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

# Every scheme and every hash function.
SAMPLE = [
    "SLH-DSA-SHA2-128s",
    "SLH-DSA-SHA2-192s",
    "LMS-SHAKE_M32_H5_W1",
    "HSS-SHA256_M24_H5_W8+H5_W8",
    "XMSSMT-SHA2_20/4_192",
]
OFFERED = [*slh.SETS, *stateful.LISTED]


@pytest.fixture(scope="module")
def hg(build):
    return Library(build / "libhashgrove.so")


@pytest.fixture(scope="module")
def outside(vectors):
    return boot.by_set(vectors(file) for file in boot.OUTSIDE_FILES)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Gives the size macros and the verdicts of a set's verifier."""

    @functools.cache
    def built(name, *extra):
        program = tmp_path_factory.mktemp("boot") / "host"
        flags = [*boot.WARNINGS, *SANITIZED, "-DHG_CHECK_CONTRACTS", *boot.definitions(name)]
        tool("gcc", *flags, HERE / "host.c", *extra, "-o", program)
        return program

    def call(name, cases, *extra):
        output = subprocess.check_output([built(name, *extra)], input=boot.packed(cases))
        key_bytes, signature_bytes, verdicts = output.decode().split(" ")
        return (int(key_bytes), int(signature_bytes)), verdicts

    return call


def flipped(data, at, bit=0):
    return data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :]


def damaged(name, case, count):
    """Wrong lengths, and one flipped bit: in each number of the formats, and at random places."""
    chance = random.Random(name)
    places = {"key": [], "signature": []}
    if name[:3] in ("LMS", "HSS"):
        places["key"] += range(3, len(case.key) - 40, 4)
        places["signature"].append(3)
        own = stateful.layers(name)
        for k, (layer, part) in enumerate(zip(own, stateful.parts(name), strict=True)):
            code = part.start + 8 + layer.n * (1 + layer.chains)
            places["signature"] += [part.start, part.start + 7, code + 3]
            if k > 0:
                places["signature"] += [part.stop - own[k - 1].n - back for back in (21, 17)]
    elif name.startswith("XMSS"):
        places = {"key": [3], "signature": [0]}
    yield case._replace(message=case.message + b"\0")
    yield case._replace(context=case.context + b"\0")
    for field, fixed in places.items():
        data = getattr(case, field)
        changed = [data[:-1], data + b"\0", b"", flipped(data, len(data) - 1)]
        changed += [flipped(data, at, 0 if at else 7) for at in fixed]
        for _ in range(count):
            changed.append(flipped(data, chance.randrange(len(data)), chance.randrange(8)))
        yield from (case._replace(**{field: other}) for other in changed)


def check(hg, run, name, given, count, *extra):
    good = boot.valid_case(hg, name, given)
    bad = [case._replace(valid=False) for case in damaged(name, good, count)]
    for case in [good, *bad]:
        # The library has other errors for a malformed key, and for a context out of place.
        if case.key == good.key and case.context == good.context:
            arguments = (name, case.key, case.signature, case.message)
            assert hg.verify(*arguments, context=case.context or None) == case.valid
    cases = [good, *bad, *given]
    sizes, verdicts = run(name, cases, *extra)
    assert verdicts == boot.expected(cases), name
    assert sizes == (len(good.key), len(good.signature))


@pytest.mark.parametrize("name", SAMPLE)
def test_known_answers_and_damage(hg, run, name):
    check(hg, run, name, boot.known(name), 2)


@pytest.mark.parametrize("name", SAMPLE[:3])
def test_outside_vectors(run, outside, name):
    assert {case.valid for case in outside[name]} == {True, False}
    assert run(name, outside[name])[1] == boot.expected(outside[name])


@pytest.mark.slow
@pytest.mark.parametrize("name", OFFERED)
def test_every_set(hg, run, outside, name):
    given = boot.known(name) + outside.get(name, [])
    check(hg, run, name, given, 1)


@pytest.mark.slow
def test_every_case_of_several_levels(hg, run, outside):
    names = sorted({*boot.known_answers(), *outside} - {*OFFERED})
    assert {len(boot.levels(name)) for name in names} >= {2, 3, 8}
    for name in [*names, *("HSS-SHA256_M24_H5_W2" + "+H5_W1" * lower for lower in range(3, 7))]:
        check(hg, run, name, boot.known(name) + outside.get(name, []), 1)


@pytest.mark.parametrize(
    "name", [SAMPLE[1], *(pytest.param(name, marks=pytest.mark.slow) for name in SAMPLE[2:])]
)
def test_a_hash_of_the_programs_own(hg, run, build, name):
    engine = [f"-I{boot.ROOT}", HERE / "hook" / "engine.c", build / "libhashgrove.a", "-pthread"]
    check(hg, run, name, boot.known(name), 1, *boot.HOOK, *engine)


def test_the_table_has_every_standard_set():
    table = (boot.ROOT / "boot" / "hashgrove_boot_sets.h").read_text()
    rows = re.findall(r"#define HG_BOOT_ROW_(\w+)", table)
    assert sorted(rows) == sorted(re.sub("[-/]", "_", name) for name in OFFERED)


@pytest.mark.parametrize(
    ("name", "extra", "needed"),
    [
        ("SLH-DSA-SHA2-128s", [], set()),
        (SAMPLE[3], boot.HOOK, {f"hg_boot_hash_{step}" for step in ("start", "absorb", "finish")}),
    ],
)
def test_a_copy_of_the_folder_needs_only_mem(tmp_path, name, extra, needed):
    shutil.copytree(SOURCE.parent, tmp_path / "copy")
    flags = [*boot.WARNINGS, "-Os", "-ffreestanding", "-fno-stack-protector", "-fno-pic", *extra]
    source, output = tmp_path / "copy" / SOURCE.name, tmp_path / "boot.o"
    tool("cc", *flags, "-U_FORTIFY_SOURCE", *boot.definitions(name)[1:], "-c", source, "-o", output)
    symbols = by_letter(tool("nm", output))
    assert symbols.pop("U") - {"memcpy", "memmove", "memset"} == needed
    suffix = boot.definitions(name)[1].split("=")[1]
    assert symbols.pop("T") == {f"hg_boot_{x}_{suffix}" for x in ("start", "update", "finish")}
    assert symbols.keys() <= {"t", "r"}


def by_letter(listing):
    """nm's symbols, by their letter."""
    symbols = {"U": set()}
    for *_, letter, symbol in map(str.split, listing.splitlines()):
        symbols.setdefault(letter, set()).add(symbol)
    return symbols


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ("", "define HG_BOOT_SET"),
        ("SET=LMS_SHA256_M32_H11_W4", "define HG_BOOT_SET"),
        ("SET=LMS_SHA256_M32_H5_W4 LEVEL_1=LMS_SHA256_M32_H5_W4", "must be LMS_ sets"),
        ("SET=XMSS_SHA2_10_256 LEVEL_1=LMS_SHA256_M32_H5_W4", "must be LMS_ sets"),
        ("SET=HSS_SHA256_M32_H5_W4 LEVEL_1=HSS_SHA256_M32_H5_W4", "must be LMS_ sets"),
        ("SET=HSS_SHA256_M32_H5_W4 LEVEL_1=LMS_SHA256_M24_H5_W4", "must be LMS_ sets"),
        ("SET=HSS_SHA256_M32_H5_W4 LEVEL_1=LMS_SHAKE_M32_H5_W4", "must be LMS_ sets"),
        ("SET=HSS_SHA256_M32_H5_W4 LEVEL_2=LMS_SHA256_M32_H5_W4", "must be LMS_ sets"),
    ],
)
def test_a_wrong_choice_does_not_compile(given, complaint):
    command = ["cc", "-E", *(f"-DHG_BOOT_{x}" for x in given.split()), SOURCE.with_suffix(".h")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    assert complaint in done.stderr


def test_the_example(build):
    script = boot.ROOT / "examples" / "firmware" / "run.sh"
    output = tool("sh", script, build / "hashgrove")
    assert output.splitlines()[-2:] == ["image.bin: boots", "changed.bin: refused"]
