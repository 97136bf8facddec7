"""K2SN verification in Cryptol, against the Rust definitions and the check values."""

import hashlib
from random import Random

import pytest

from tools.cryptol import evaluate, literal

MODULES = ["K2sn", "Streams"]
OPEN_4 = "K2SN-OPEN-4"
SEED = Random(16).randbytes(64)
MESSAGE = Random(17).randbytes(200)
INDEX = 11


def verify_with_known_leaf(spec, alg, pk, msg, sig):
    """Cryptol's verification, but for the L-tree, whose result is Rust's.

    The stand-in yields that leaf only if it is handed the right hash and the right y_0 and y_1.
    """
    public = {"alg": alg, "public_seed": pk[2:34]}
    index = int.from_bytes(sig[:4], "little")
    if "OPEN" in alg:
        digest = hashlib.shake_256(b"K2SN-v1\0" + pk + sig[:36] + msg).digest(32)
        y = spec("ksn_recover", **public, index=index, digest=digest, body=sig[36:][: 131 * 104])
    else:
        y = sig[36 + 1024 :][: 262 * 72]
    leaf = spec("ltree", **public, index=index, y=y)
    first = spec("k2sn_t", **public, type=3, l=0, i=index, u=0, left=y[:72], right=y[72:144])
    is_right = f"hash 0 0 (y @ 0b0) (y @ 0b1) == {literal(first)}"
    stand_in = f"(\\hash y -> if {is_right} then {literal(leaf)} else zero)"
    return f"verify_with {stand_in} {literal(pk)} {literal(msg)} {literal(sig)}"


def check_values(spec, cases):
    assert cases
    calls = [
        verify_with_known_leaf(spec, c["alg"], *(bytes.fromhex(c[f]) for f in ("pk", "msg", "sig")))
        for c in cases
    ]
    assert evaluate(MODULES, calls) == [case["valid"] for case in cases]


@pytest.fixture
def signed(spec):
    pk = spec("k2sn_keygen", alg=OPEN_4, seed=SEED)
    return pk, spec("k2sn_sign", alg=OPEN_4, seed=SEED, index=INDEX, msg=MESSAGE)


def test_a_signature_from_rust_is_accepted_under_its_own_root_alone(spec, signed):
    pk, sig = signed
    # The digest covers the root, so a changed path is what isolates the last comparison.
    changed = sig[:-1] + bytes([sig[-1] ^ 0x80])
    verdicts = [spec("k2sn_verify", alg=OPEN_4, pk=pk, msg=MESSAGE, sig=s) for s in (sig, changed)]
    assert verdicts == [True, False]
    calls = [verify_with_known_leaf(spec, OPEN_4, pk, MESSAGE, s) for s in (sig, changed)]
    calls.append(f"randomizer {{ mode = OPEN, h = 4 }} {literal(SEED[:32])} {INDEX}")
    assert evaluate(MODULES, calls) == [*verdicts, list(sig[4:36])]


def test_malformed_input_is_rejected_before_the_tree(signed):
    pk, sig = signed
    cases = [
        (pk[:-1], sig),
        (pk + b"\0", sig),
        (b"\3" + pk[1:], sig),
        (b"\1\5" + pk[2:], sig + bytes(72)),
        (pk, b""),
        (pk, sig[:-1]),
        (pk, sig + b"\0"),
        (pk, b"\x10" + sig[1:]),
    ]
    never = '(\\hash y -> error "the L-tree was reached")'
    calls = [f"verify_with {never} {literal(p)} {literal(MESSAGE)} {literal(s)}" for p, s in cases]
    assert evaluate(MODULES, calls) == [False] * len(cases)


def test_a_sample_of_the_check_values(spec, vectors):
    notes = ("path entries are opaque bytes", "a field of y exceeds 256", "sigma exceeds 131")
    cases = [c for c in vectors("k2sn") if c["alg"] == "K2SN-SUM-4" and c.get("note") in notes]
    assert len(cases) == len(notes)
    check_values(spec, cases)


@pytest.mark.slow
def test_all_the_check_values(spec, vectors):
    check_values(spec, [case for case in vectors("k2sn") if case["op"] == "verify"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("msg", "valid"), [(MESSAGE, True), (MESSAGE[:-1], False)], ids=["accept", "reject"]
)
def test_a_whole_verification(spec, signed, msg, valid):
    pk, sig = signed
    assert spec("k2sn_verify", alg=OPEN_4, pk=pk, msg=msg, sig=sig) is valid
    call = f"k2sn_verify {literal(pk)} {literal(msg)} {literal(sig)}"
    assert evaluate(MODULES, [call]) == [valid]
