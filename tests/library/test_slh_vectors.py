"""NIST's SLH-DSA cases, through the library."""

import hashlib

import pytest
from support.hashgrove import DETERMINISTIC, DIGEST, INTERNAL, RAW
from support.slh import PREHASHES, SETS, digest


def field(case, name):
    return bytes.fromhex(case[name]) if name in case else None


def options_of(case):
    flags = INTERNAL if case["interface"] == "internal" else 0
    if case["op"] == "sign" and "addrnd" not in case:
        flags |= DETERMINISTIC
    chosen = {"context": field(case, "ctx"), "opt_rand": field(case, "addrnd")}
    return {"flags": flags, "prehash": case.get("prehash"), **chosen}


def traits(case):
    """What a sample has to cover."""
    way = (case.get("interface"), "prehash" in case, "addrnd" in case)
    found = {case["alg"], way, case.get("prehash")}
    return found | {(case["alg"], way[:2])} if case["alg"].endswith("f") else found


def sample_of(cases):
    """A sample with every trait, which the fast sets supply where they can."""
    sample, seen = [], set()
    for case in sorted(cases, key=lambda case: (case["alg"][-1], case["alg"][-4:])):
        if not traits(case) <= seen:
            sample.append(case)
        seen |= traits(case)
    return sample


def check_keygen(hg, case):
    key = hg.from_seed(case["alg"], field(case, "seed"))
    assert (key.public().hex(), key.export(RAW).hex()) == (case["pk"], case["sk"]), case["id"]


def check_sign(hg, case):
    signature = hg.load(field(case, "sk"), case["alg"]).sign(field(case, "msg"), **options_of(case))
    assert hashlib.sha256(signature).hexdigest() == case["sig_sha256"], case["id"]


def test_verify(testing, vectors, backend):
    testing.select(backend)
    cases = vectors("slh-dsa-verify")
    assert {case["alg"] for case in cases} == SETS.keys()
    for case in cases:
        given = (case["alg"], field(case, "pk"), field(case, "sig"))
        message, chosen = field(case, "msg"), options_of(case)
        assert testing.verify(*given, message, **chosen) == case["valid"], case["id"]
        if "prehash" in case:
            ready = digest(case["prehash"], message)
            assert testing.verify(*given, ready, **chosen | {"flags": DIGEST}) == case["valid"]


def test_keygen(testing, vectors):
    sample = sample_of(vectors("slh-dsa-keygen"))
    assert sorted(case["alg"] for case in sample) == sorted(SETS)
    for case in sample:
        check_keygen(testing, case)


def test_sign(hg, vectors):
    sample = sample_of(vectors("slh-dsa-sign"))
    assert set().union(*map(traits, sample)) >= {*SETS, *PREHASHES}
    assert sum(case["alg"].endswith("s") for case in sample) == 6
    for case in sample:
        check_sign(hg, case)


@pytest.mark.vectors
@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize(("op", "check"), [("keygen", check_keygen), ("sign", check_sign)])
def test_every_case(hg, vectors, backend, op, check, name):
    hg.select(backend)
    if hg.c.hg_alg_backend(hg.alg(name)).decode() != backend:
        pytest.skip("under shani, a set without SHA-256 runs the code of avx2")
    cases = [case for case in vectors(f"slh-dsa-{op}") if case["alg"] == name]
    assert cases
    for case in cases:
        check(hg, case)
