"""A fault in a kernel or in the specification breaks the EasyCrypt proof that covers it."""

import shutil

import pytest
from support.planted import failure_after, planted

from proofs.check import easycrypt

# The file that is changed, the change, and the kernel and proof that must notice.
FAULTS = {
    "a changed constant": (
        "jasmin/chacha20_x8.jinc",
        "1], 7);",
        "1], 9);",
        "chacha20_blocks2_x8",
        "QuarterRounds.ec",
    ),
    "a swapped instruction": (
        "jasmin/mod257.jinc",
        "#VPMINU_16u16",
        "#VPMINS_16u16",
        "gswifft16",
        "Reduce.ec",
    ),
    "a round constant that is not complemented": (
        "jasmin/ascon_x8.jazz",
        "0xffffffffffffff5a",
        "0xa5",
        "ascon_x8",
        "Kernel.ec",
    ),
    "a word that is not parked": (
        "jasmin/chacha12_x8.jazz",
        "    parked = x[8];\n",
        "",
        "chacha12_x8",
        "Rounds.ec",
    ),
    "a missing lift": (
        "jasmin/swifft_x8.jinc",
        "v[3] +16u16= LIFT;",
        "",
        "swifft18_x8",
        "Transform.ec",
    ),
    "one wrong lane": (
        "jasmin/mod257.jinc",
        "SUM_START = 0x40400000",
        "SUM_START = 0x40400001",
        "gswifft16",
        "Reduce.ec",
    ),
    "a wrong count of a rotation": (
        "jasmin/sha512_constants.jinc",
        "UPPER0_1 = 34",
        "UPPER0_1 = 35",
        "sha512_x1",
        "Rounds.ec",
    ),
    "two rotations merged into a wrong one": (
        "jasmin/tandem_dm_cham_x8.jazz",
        "1], 2);",
        "1], 3);",
        "tandem_dm_cham_x8",
        "Cipher.ec",
    ),
    "a wrong entry among rotated constants": (
        "jasmin/lea_constants.jinc",
        "0xc3efe9db",
        "0xc3efe9da",
        "tandem_dm_lea_x8",
        "Cipher.ec",
    ),
    "the halves of a key exchanged": (
        "jasmin/tandem_dm.jinc",
        "joined(first, x)",
        "joined(x, first)",
        "tandem_dm_lea_x8",
        "Frame.ec",
    ),
    "the other branch of the specification": (
        "spec/hacspec/src/tandem_dm.rs",
        "block, false)",
        "block, true)",
        "tandem_dm_cham_x8",
        "Theorem.ec",
    ),
    "LSH's last step constant": (
        "jasmin/lsh256_x8.jazz",
        "0x823c9ce1",
        "0x823c9ce0",
        "lsh256_x8",
        "Params.ec",
    ),
    "an LSH word that is replaced before it is read": (
        "jasmin/lsh_steps.jinc",
        "if (turn == 0)",
        "if (turn == 1)",
        "lsh256_x8",
        "Steps.ec",
    ),
    "a changed rotation in LSH's specification": (
        "spec/hacspec/src/lsh.rs",
        "&sc, 23, 59",
        "&sc, 23, 58",
        "lsh512_x4",
        "LshSpec.ec",
    ),
    "a changed specification": (
        "spec/hacspec/src/swifft.rs",
        "OMEGA: u32 = 42",
        "OMEGA: u32 = 215",
        "gswifft16",
        "SwifftSum.ec",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_fault_can_be_planted(root, fault):
    name, before, after, _, _ = FAULTS[fault]
    assert planted(root / name, before, after) != (root / name).read_text()


@pytest.mark.full
@pytest.mark.parametrize("fault", FAULTS)
def test_fault_is_caught(root, rust_tool, tmp_path, fault):
    name, before, after, kernel, proof = FAULTS[fault]
    for folder in ("jasmin", "proofs/easycrypt", "spec/hacspec/src"):
        shutil.copytree(root / folder, tmp_path / folder)
    work = tmp_path / "work"

    def check():
        easycrypt.set_up(tmp_path, kernel, work)
        return easycrypt.check_file(work, (work / proof).resolve(), solver_seconds=10)

    source, folder = tmp_path / "spec/hacspec/src", tmp_path / "proofs/easycrypt"
    extract = [rust_tool("hashgrove-extract"), "easycrypt", source, folder]
    assert proof in failure_after(tmp_path / name, before, after, extract, check)
