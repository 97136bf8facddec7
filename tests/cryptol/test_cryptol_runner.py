"""The runner must fail wherever Cryptol itself reports a failure and still exits with 0."""

import pytest

from tools import cryptol
from tools.cryptol import CryptolError, evaluate, literal, prove

SAMPLE = """\
module Sample where

property doubling (x : [32]) = x + x == 2 * x
property rarely_false (x : [32]) = x != 0x1234abcd
property bad_index (x : [32]) = ([True, True] @ (x || 2)) || True
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Sample.cry").write_text(SAMPLE)
    (tmp_path / "Broken.cry").write_text("module Broken where\nproperty p = True\nq = missing\n")
    return tmp_path


def test_values_come_back_as_python_values(folder):
    long = bytes(range(256)) * 4
    expressions = [literal(b""), literal(long), f"({literal([[1], [511]])} : [2][1][9], False)"]
    assert evaluate([], expressions, folder) == [[], list(long), ([[1], [511]], False)]


def test_a_false_property_fails_after_a_true_one(folder):
    with pytest.raises(CryptolError, match=r"rarely_false is not proved.*0x1234abcd"):
        prove("Sample", ["doubling", "rarely_false"], folder)


@pytest.mark.parametrize(
    ("module", "names", "message"),
    [
        ("Sample", ["bad_index"], "invalid sequence index"),
        ("Sample", ["absent"], "not in scope: absent"),
        ("Sample", [], "no property"),
        ("Broken", ["p"], "loading Broken.*missing"),
    ],
)
def test_an_error_is_no_proof(folder, module, names, message):
    with pytest.raises(CryptolError, match=message):
        prove(module, names, folder)


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("[0x01, 0x02] @ 0x02", "invalid sequence index"),
        ("0x01 + 0x0001", "Type mismatch"),
        ("\\(x : Bit) -> x", "no plain value"),
    ],
)
def test_an_error_is_no_value(folder, expression, message):
    with pytest.raises(CryptolError, match=message):
        evaluate([], ["True", expression], folder)


@pytest.mark.parametrize(
    ("name", "status", "verdict"), [("doubling", 0, "proved"), ("rarely_false", 1, "FAILED")]
)
def test_the_command_reports_its_verdict(folder, monkeypatch, capsys, name, status, verdict):
    monkeypatch.setattr(cryptol, "SPEC", folder)
    assert cryptol.main(["Sample", name]) == status
    assert capsys.readouterr().out.startswith(f"{verdict}  Sample::{name}")
