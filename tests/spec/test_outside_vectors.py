"""The Rust specification against answers that it did not produce."""

import hashlib
import math
import random

import pytest
from support.cases import rfc8439_cases, swifft_cases

unhex = bytes.fromhex


def test_k2sn(spec, vectors):
    cases = vectors("k2sn")
    assert {case["op"] for case in cases} == {"keygen", "sign", "verify"}
    for case in cases:
        if case["op"] == "verify":
            fields = {name: unhex(case[name]) for name in ("pk", "msg", "sig")}
            assert spec("k2sn_verify", **fields) == case["valid"], case.get("note")
            continue
        key = {"alg": case["alg"], "seed": unhex(case["seed"])}
        assert spec("k2sn_keygen", **key).hex() == case["pk"]
        if case["op"] == "sign":
            sig = spec("k2sn_sign", **key, index=case["index"], msg=unhex(case["msg"]))
            assert hashlib.sha256(sig).hexdigest() == case["sig_sha256"]


def test_cover_free_encoding(spec, vectors):
    cases = vectors("cff-k2sn")["vectors"]
    assert cases
    for case in cases:
        assert spec("cff_unrank", digest=unhex(case["message"])) == case["subset"]
        assert spec("cff_rank", subset=case["subset"]) == unhex(case["message"]) + bytes(4)


def test_rank_of_the_last_subset(spec):
    rank = spec("cff_rank", subset=list(range(131, 262)))
    assert int.from_bytes(rank, "little") == math.comb(262, 131) - 1


def test_swifft(spec, vectors):
    for key, data, output in swifft_cases(vectors):
        assert spec("swifft", key=key, input=data) == output


def test_chacha20(spec, vectors):
    for key, counter, nonce, stream in rfc8439_cases(vectors):
        assert spec("chacha20", key=key, counter=counter, nonce=nonce, length=len(stream)) == stream


@pytest.mark.parametrize("length", [0, 1, 7, 8, 135, 136, 137, 271, 272, 1000])
def test_shake256(spec, length):
    data = random.Random(length).randbytes(length)
    assert spec("shake256", input=data, length=300) == hashlib.shake_256(data).digest(300)
