"""The definitions of XMSS, XMSS^MT, LMS and HSS in the Rust specification."""

import json
import subprocess

import pytest


@pytest.mark.parametrize("file", ["xmss", "xmssmt", "lms", "hss"])
def test_verifying(spec, vectors, file):
    cases = [case for case in vectors(file) if case["op"] == "verify"]
    assert cases
    for case in cases:
        given = {name: case[name] for name in ("alg", "pk", "msg", "sig")}
        assert spec("stateful_verify", **given) == case["valid"], case.get("note")


def test_a_known_answer_of_ones_own(rust_tool, kat):
    name = "HSS-SHA256_M24_H5_W4+SHAKE_M32_H5_W4+SHA256_M24_H5_W4"
    keygen, sign = (case for case in kat("hss") if case["alg"] == name)
    command = [rust_tool("hashgrove-kat"), "one", name.lower(), sign["seed"], sign["msg"]]
    assert json.loads(subprocess.check_output([*command, sign["index"]])) == [keygen, sign]
    refused = subprocess.run([*command, "32768"], capture_output=True, check=False)
    assert (refused.returncode, b"below 32768" in refused.stderr) == (2, True)


@pytest.mark.slow
def test_the_tall_known_answers_have_not_drifted(rust_tool, root, tmp_path):
    subprocess.run([rust_tool("hashgrove-kat"), "tall", tmp_path], check=True)
    fresh, kept = (
        {file.name: file.read_bytes() for file in folder.iterdir()}
        for folder in (tmp_path, root / "kat/tall")
    )
    assert fresh == kept
