"""check-binary, on the project's own build and on changed copies of it."""

import shutil
import subprocess

import pytest

from proofs.object_code import binary, kernels
from proofs.object_code.contracts import CONTRACTS
from proofs.object_code.errors import Unusable

FILES = ["libhashgrove.a", "libhashgrove.so", "hashgrove"]
VICTIM = "gswifft16"


@pytest.fixture(scope="module")
def assembled(root):
    return kernels.assemble(root / "jasmin/asm")


@pytest.fixture(
    params=[
        pytest.param((file, strip), marks=[pytest.mark.proof] if file.endswith(".a") else [])
        for file in FILES
        for strip in (False, True)
    ],
    ids=str,
)
def copy(request, build, tmp_path):
    name, strip = request.param
    if b"hg_avx2_" not in (build / FILES[0]).read_bytes():
        pytest.skip("this build lacks the AVX2 back end")
    path = shutil.copy(build / name, tmp_path / name)
    if strip:
        subprocess.run(["strip", "--strip-unneeded", path], check=True)
    return path


def flip(path, landmark, offset):
    content = bytearray(path.read_bytes())
    assert content.count(landmark) == 1
    content[content.index(landmark) + offset] ^= 1
    path.write_bytes(content)


def victim(assembled):
    """A kernel, and the bytes before its first displacement."""
    (kernel,) = (kernel for kernel in assembled if kernel.name == VICTIM)
    return kernel, kernel.code[: min(kernel.relocations)]


def differences(path, assembled):
    verdicts = binary.check(path, assembled)
    assert verdicts.keys() == CONTRACTS.keys()
    return {name: why for name, why in verdicts.items() if why}


def test_a_build_has_the_proved_bytes(copy, assembled):
    assert differences(copy, assembled) == {}


def test_a_flipped_code_byte(copy, assembled):
    kernel, start = victim(assembled)
    named = kernel.symbol.encode() in copy.read_bytes()
    last = len(kernel.code) - 1
    flip(copy, start, last)
    why = f"the code differs at {last:#x}" if named else binary.ABSENT
    assert differences(copy, assembled) == {VICTIM: why}


def test_a_flipped_constant(copy, assembled):
    kernel, _ = victim(assembled)
    last = len(kernel.constants) - 1
    flip(copy, kernel.constants, last)
    assert differences(copy, assembled) == {VICTIM: f"the constants differ at byte {last}"}


@pytest.mark.parametrize("copy", [("libhashgrove.so", False)], indirect=True, ids=str)
def test_twins_of_one_function_are_told_apart(copy, assembled):
    (kernel,) = (kernel for kernel in assembled if kernel.symbol == "hg_shani_sha256_x8")
    flip(copy, kernel.code[: min(kernel.relocations)], len(kernel.code) - 1)
    assert differences(copy, assembled).keys() == {"sha256_x8_shani"}


@pytest.mark.parametrize("copy", [("libhashgrove.so", True)], indirect=True, ids=str)
def test_a_displacement_that_leads_elsewhere(copy, assembled):
    kernel, start = victim(assembled)
    last = max(kernel.relocations)
    flip(copy, start, last)
    assert f"displacement at {last:#x}" in differences(copy, assembled)[VICTIM]


@pytest.mark.parametrize("output", [["-r"], ["-shared"]])
@pytest.mark.parametrize(
    ("addition", "why"),
    [
        (".data; .reloc glob_data + 8, R_X86_64_64, elsewhere", "changes the constants at byte 8"),
        (f".text; .reloc hg_avx2_{VICTIM}, R_X86_64_64, elsewhere", "changes the code at 0x0"),
    ],
)
def test_bytes_that_change_when_linked_or_loaded(asm, assembled, output, addition, why):
    source, file = asm / f"{VICTIM}.s", asm / "linked"
    source.write_text(f"{source.read_text()}\n{addition}\n")
    subprocess.run(["cc", *output, "-nostdlib", "-Wl,-z,notext", "-o", file, source], check=True)
    assert why in differences(file, assembled)[VICTIM]


def test_the_command_names_each_kernel(checker, asm):
    (asm / "new.s").write_text(".global hg_avx2_new\nhg_avx2_new: ret\n")
    for status, sources in (0, {*CONTRACTS}), (1, {*CONTRACTS, "new"}), (1, {VICTIM}):
        files = [asm / f"{name}.s" for name in sources]
        subprocess.run(["cc", "-r", "-Wa,--noexecstack", "-o", asm / "all.o", *files], check=True)
        done = checker("check-binary", asm / "all.o")
        failed = {claim for claim, why in done.verdicts.items() if why}
        assert done.returncode == status
        assert len(done.verdicts) == len(sources | CONTRACTS.keys())
        assert failed == {f"{name}/same-bytes" for name in sources ^ CONTRACTS.keys()}


def test_files_that_cannot_be_checked(assembled, tmp_path):
    path = tmp_path / "file"
    with pytest.raises(Unusable, match="cannot read"):
        binary.check(path, assembled)
    subprocess.run(["cc", "-c", "-xc", "-o", path, "-"], input=b"int x;", check=True)
    plain = path.read_bytes()
    for content, why in [
        (plain, "has no kernels"),
        (b"", "not an x86-64 ELF"),
        (b"#!/bin/sh\n", "not an x86-64 ELF"),
        (b"!<arch>\n", "not an x86-64 ELF"),
        (plain[:18] + b"\xb7" + plain[19:], "not an x86-64 ELF"),
        (plain[:100], "damaged"),
        (b"!<arch>\nshort", "damaged"),
    ]:
        path.write_bytes(content)
        with pytest.raises(Unusable, match=why):
            binary.check(path, assembled)
