"""SLH-DSA and its hash functions in the Rust specification, against NIST and Python."""

import hashlib
import random

import pytest

HASHES = {
    **{f"SHA2-{bits}": f"sha{bits}" for bits in (224, 256, 384, 512)},
    **{f"SHA2-512/{bits}": f"sha512_{bits}" for bits in (224, 256)},
    **{f"SHA3-{bits}": f"sha3_{bits}" for bits in (224, 256, 384, 512)},
    **{f"SHAKE-{bits}": f"shake_{bits}" for bits in (128, 256)},
}
INPUTS = ("alg", "seed", "sk", "pk", "msg", "ctx", "prehash", "addrnd", "sig")


def run(spec, case):
    # The specification's runner reads hex, which is how the cases are written.
    return spec(f"slh_{case['op']}", **{name: case[name] for name in INPUTS if name in case})


def check_signing(spec, cases):
    assert cases
    for case in cases:
        assert ("ctx" in case) == (case["interface"] == "external")
        assert hashlib.sha256(run(spec, case)).hexdigest() == case["sig_sha256"], case["id"]


def first_of_each(cases, kind):
    return list({kind(case): case for case in reversed(cases)}.values())


@pytest.mark.parametrize("name", HASHES)
def test_hash_functions_at_every_length_of_two_blocks(spec, name):
    data = random.Random(1).randbytes(340)
    size = [int(name[-3:]) // 4] if name.startswith("SHAKE") else []
    for length in range(len(data)):
        expected = hashlib.new(HASHES[name], data[:length]).digest(*size)
        assert spec("hash", name=name, input=data[:length]) == expected


def test_a_key_of_each_set(spec, vectors):
    cases = first_of_each(vectors("slh-dsa-keygen"), lambda case: case["alg"])
    assert len(cases) == 12
    for case in cases:
        assert run(spec, case).hex() == case["sk"]


def test_verifying(spec, vectors):
    cases = vectors("slh-dsa-verify")
    assert len({case["alg"] for case in cases}) == 12
    for case in cases:
        assert run(spec, case) == case["valid"], case["id"]


def test_signing_in_each_way_with_the_fast_sets(spec, vectors):
    fast = [case for case in vectors("slh-dsa-sign") if case["alg"].endswith("f")]
    check_signing(spec, first_of_each(fast, lambda case: (case["alg"], "addrnd" in case)))
    check_signing(spec, first_of_each(fast, lambda case: (case["interface"], case.get("prehash"))))
