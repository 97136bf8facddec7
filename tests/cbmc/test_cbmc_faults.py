"""Faults that are planted in copies of the parsers and of the specification must be found."""

import re
import shutil

import pytest

from proofs.check import cbmc_boot
from proofs.check.cbmc import solvers
from proofs.check.cbmc_extracted import Extracted
from proofs.check.cbmc_parsers import Parsers
from proofs.check.cbmc_run import check
from proofs.check.results import ROOT

pytestmark = pytest.mark.proof

FOUND = r"^in \w+: "

# The file, its text before and after, the proof, and what is said.
PARSERS = {
    "a missing length check": ("lib/span.h", "count > rest->length", "false", "der/read", FOUND),
    "a missing check of an integer's length": (
        "lib/pkcs8.c",
        " || number.length != 1",
        "",
        "pkcs8/read",
        FOUND,
    ),
    "a loop that runs on": ("lib/text.c", "count == rest->length || ", "", "text/skip", FOUND),
    "a write past the end": (
        "lib/signature_text.c",
        "digits / 2 < capacity",
        "digits / 2 <= capacity",
        "signature_text/from_text",
        FOUND,
    ),
    "a change that a loop does not declare": (
        "proofs/cbmc/parsers/parsers.toml",
        '"k", "digits", "pair"',
        '"k", "pair"',
        "signature_text/from_text",
        FOUND,
    ),
}

# The module, its text before and after, the function, and what is said.
FUNCTIONS = {
    "an off-by-one in a path": (
        "merkle",
        "0..(path.len() / n) as u32",
        "0..(path.len() / n + 1) as u32",
        "merkle_climb",
        FOUND,
    ),
    "a precondition that is too weak": (
        "merkle",
        "level < 32",
        "level <= 32",
        "merkle_ancestor",
        FOUND,
    ),
    "a refinement that is too weak": (
        "tweak",
        "length <= 32)",
        "length <= 33)",
        "thash_simple",
        FOUND,
    ),
    "a fault in a later pass": (
        "bytes",
        "to[k] ^= from[k];",
        "to[k] ^= from[k + k / 31];",
        "xor_bytes",
        FOUND,
    ),
    "a signature that is cut short": (
        "lms",
        "rest.len() < part.end || ",
        "",
        "lms_signature_layer",
        FOUND,
    ),
    "a folded function that differs from the code": (
        "hypertree",
        "    n * height as usize",
        "    n * height as usize + 1",
        "lms_part_at",
        FOUND,
    ),
    "a row beyond the lanes' buffer": (
        "hash_laned",
        "m.pitch <= ROWS_BYTES;",
        "m.pitch <= 2 * ROWS_BYTES;",
        "messages_pad",
        FOUND,
    ),
    "an item of an array that breaks a forall": (
        "ksn",
        "all[j] = j as u16;",
        "all[j] = j as u16 + 1;",
        "ksn_hash_all",
        FOUND,
    ),
    "a precondition that nothing meets": (
        "merkle",
        "level < 32",
        "level < 32 && level > 32",
        "merkle_ancestor",
        "empty",
    ),
}

# The module, its text before and after, the function, and the first set of the program.
BOOT = {
    "a missing length check": (
        "boot",
        " || sig.len() != BOOT_SIGNATURE_BYTES",
        "",
        "boot_start",
        "SLH_DSA_SHA2_128s",
    ),
    "a hash that was never started": (
        "boot_tree",
        "    boot_hash_start(hash, BOOT_HASH);\n",
        "",
        "boot_keyed",
        "XMSS_SHA2_10_256",
    ),
    "a fault that only the sets with many layers have": (
        "boot_xmss",
        "length * layer..",
        "length * (layer + layer / 11)..",
        "boot_xmss_finish",
        "XMSS_SHA2_10_256",
    ),
}


def plant(file, before, after):
    text = file.read_text()
    assert before in text
    file.write_text(text.replace(before, after, 1))


@pytest.fixture(scope="module")
def extracted():
    return Extracted(ROOT / "spec/hacspec/src")


@pytest.mark.parametrize("fault", PARSERS)
def test_a_parser(fault, extracted, tmp_path):
    file, before, after, proof, said = PARSERS[fault]
    for folder in ("lib", "extracted-c", "proofs/cbmc"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    plant(tmp_path / file, before, after)
    name, entry = proof.split("/")
    solver = solvers(ROOT)[f"lib/{proof}"]
    program = Parsers(tmp_path, extracted).programs(name)[entry]
    assert re.search(said, check(tmp_path, program, solver) or "")


@pytest.mark.parametrize("fault", FUNCTIONS)
def test_an_extracted_function(fault, tmp_path):
    module, before, after, function, said = FUNCTIONS[fault]
    shutil.copytree(ROOT / "spec/hacspec/src", tmp_path / "src")
    plant(tmp_path / "src" / f"{module}.rs", before, after)
    program = Extracted(tmp_path / "src").program(function)
    assert re.search(said, check(ROOT, program, solvers(ROOT)[function]) or "")


@pytest.mark.parametrize("fault", BOOT)
def test_the_verifier_for_boot_loaders(fault, tmp_path):
    module, before, after, function, name = BOOT[fault]
    shutil.copytree(ROOT / "spec/hacspec/src", tmp_path / "src")
    plant(tmp_path / "src" / f"{module}.rs", before, after)
    faulty = Extracted(tmp_path / "src")
    program = cbmc_boot.programs(ROOT, faulty, faulty.parts[function])[f"boot/{function}/{name}"]
    assert re.search(FOUND, check(ROOT, program, "z3") or "")
    assert function in cbmc_boot.differences(ROOT, faulty)


def test_a_proof_cannot_unfold_what_rests_on_it(tmp_path):
    shutil.copytree(ROOT / "spec/hacspec/src", tmp_path / "src")
    total = "    lms_bytes_down_to(set, set.d, 0)"
    plant(tmp_path / "src/lms.rs", total, "    let part = lms_part(set, 0);\n    part.end")
    with pytest.raises(ValueError, match=r"lms_\w+: its proof would rest on its own contract"):
        Extracted(tmp_path / "src")


def test_other_shipped_code_is_noticed(extracted, tmp_path):
    shutil.copytree(ROOT / "extracted-c", tmp_path / "c")
    plant(tmp_path / "c/merkle.c", "level + 1)", "level + 2)")
    assert list(extracted.differences(tmp_path / "c"))
