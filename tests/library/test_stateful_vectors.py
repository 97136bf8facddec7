"""Outside cases of XMSS, XMSS^MT, LMS and HSS, and our own known answers, through the library."""

import pytest
from support.hashgrove import DETERMINISTIC
from support.stateful import (
    LISTED,
    by_key,
    check_key,
    check_verify,
    indices,
    layers,
    name_of,
)

WITH_KEYS = ["xmss", "xmssmt", "lms"]
FILES = [*WITH_KEYS, "hss"]
# A set of height 20 for each hash function. Each is the cheapest among the outside cases.
HEIGHT_20 = [
    "LMS-SHA256_M32_H20_W1",
    "LMS-SHAKE_M32_H20_W1",
    "XMSS-SHA2_20_512",
    "XMSS-SHAKE_20_256",
]


def height(name):
    return layers(name)[0].height


def keys_of(vectors, file, slow=False):
    return by_key(case for case in vectors(file) if case.get("slow", False) == slow)


def one_key_of_each_set(keys):
    """The one with the most cases."""
    ordered = sorted(keys.items(), key=lambda item: len(item[1]))
    return {name: (name, seed, cases) for (name, seed), cases in ordered}


@pytest.mark.parametrize("file", FILES)
def test_verify(testing, vectors, backend, file):
    testing.select(backend)
    cases = [case for case in vectors(file) if case["op"] == "verify"]
    assert {case["valid"] for case in cases} == {True, False}
    for case in cases:
        check_verify(testing, case)


def test_small_keys(testing, vectors, backend):
    """Every hash function of both standards, and every w."""
    testing.select(backend)
    lms = one_key_of_each_set(keys_of(vectors, "lms"))
    xmssmt = one_key_of_each_set(keys_of(vectors, "xmssmt"))
    sample = [key for name, key in lms.items() if "H5" in name and "W8" not in name]
    sample.append(lms["LMS-SHA256_M24_H5_W8"])
    sample += [(name, seed, cases[:1]) for name, seed, cases in xmssmt.values() if "20/4" in name]
    assert len(sample) == 13 + 7
    for key in sample:
        check_key(testing, *key)


def test_a_sample_of_xmss_signatures(hg, vectors):
    keys = one_key_of_each_set(keys_of(vectors, "xmss") | keys_of(vectors, "xmssmt"))
    sample = [key for name, key in keys.items() if "20/4" in name or name == "XMSS-SHA2_10_256"]
    assert len(sample) == 8
    for name, seed, cases in sample:
        assert cases[-1]["index"] > 0
        check_key(hg, name, seed, cases[-1:])


def test_hss_signs_test_case_2_of_rfc_8554(hg, vectors):
    """The RFC's lower key and both its randomizers are those that our derivation gives."""
    top = next(case for case in vectors("lms") if case.get("id") == "RFC 8554 test case 2, level 0")
    case = next(case for case in vectors("hss") if case["valid"] and case["pk"][8:] == top["pk"])
    key = hg.from_seed(name_of(case), bytes.fromhex(top["seed"]))
    signature = key.sign(bytes.fromhex(case["msg"]), index=32 * 3 + 4, flags=DETERMINISTIC)
    assert (key.public().hex(), signature.hex()) == (case["pk"], case["sig"])


@pytest.mark.vectors
@pytest.mark.parametrize("file", WITH_KEYS)
def test_every_key(hg, vectors, backend, file):
    hg.select(backend)
    keys = keys_of(vectors, file)
    assert keys
    for (name, seed), cases in keys.items():
        # Under shani, a set without SHA-256 runs the code of avx2.
        if hg.c.hg_alg_backend(hg.alg(name)).decode() == backend:
            check_key(hg, name, seed, cases)


@pytest.mark.slow
@pytest.mark.parametrize("name", [n for n in LISTED if height(n) in (15, 16) and n[0] != "H"])
def test_heights_15_and_16(hg, vectors, name):
    keys = keys_of(vectors, name.split("-")[0].lower(), slow=True)
    chosen = [(seed, cases) for (own, seed), cases in keys.items() if own == name]
    assert chosen
    for seed, cases in chosen:
        check_key(hg, name, seed, cases)


@pytest.mark.slow
@pytest.mark.parametrize("name", HEIGHT_20)
def test_height_20(hg, vectors, name):
    keys = keys_of(vectors, name.split("-")[0].lower(), slow=True)
    check_key(hg, *one_key_of_each_set(keys)[name])


@pytest.fixture(scope="module")
def known(kat):
    return [case for file in [*FILES, "tall/xmssmt", "tall/lms"] for case in kat(file)]


def is_quick(name):
    return height(name) == 5 and (indices(name) <= 2**20 or name.startswith("HSS"))


def test_known_answers_cover_the_sets(known):
    signed = {case["alg"] for case in known if case["op"] == "sign"}
    verified = {case["alg"] for case in known if case.get("valid")}
    for name in LISTED:
        if height(name) <= 10 and not name.startswith("HSS"):
            assert name in signed
        elif name.startswith("XMSS") or (name.startswith("LMS") and name.endswith("W8")):
            assert name in verified
    assert {len(layers(name)) for name in signed if name.startswith("HSS")} >= {1, 2, 8}


def test_known_signatures_verify(testing, known, backend):
    testing.select(backend)
    for case in known:
        if "sig" in case:
            check_verify(testing, {"valid": True} | case)


def test_quick_known_answers(hg, known):
    for (name, seed), cases in by_key(known).items():
        if is_quick(name) and (name.startswith("HSS") or "SHA256" in name or "SHA2_" in name):
            check_key(hg, name, seed, cases, flags=DETERMINISTIC)


@pytest.mark.vectors
def test_every_known_answer(hg, known):
    for (name, seed), cases in by_key(known).items():
        check_key(hg, name, seed, cases, flags=DETERMINISTIC)
