"""`make claim` checks one claim of the ledger."""

import shutil

import pytest

from proofs.check import claim
from proofs.check.results import ROOT


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("spin/witness", "It has spin/no-witness, spin/witness-racing"),
        ("", "It has easycrypt/, schemes/"),
        ("tests/state", "`make test` tests it"),
        ("security/K2SN-OPEN", "it is assumed"),
    ],
)
def test_what_is_no_proof_is_refused(name, said):
    with pytest.raises(ValueError, match=said):
        claim.check(ROOT, name)


@pytest.mark.proof
def test_a_claim_holds_until_its_code_is_wrong(tmp_path, capsys):
    for folder in ("lib", "extracted-c", "boot", "proofs", "spec/hacspec/src"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    assert claim.check(tmp_path, "cbmc/lib/span")
    assert capsys.readouterr().out == "proved  cbmc/lib/span\n"
    span = tmp_path / "lib/span.h"
    span.write_text(span.read_text().replace("count > rest->length", "false"))
    assert not claim.check(tmp_path, "cbmc/lib/span")
    assert capsys.readouterr().out.startswith("FAILED  cbmc/lib/span: ")
