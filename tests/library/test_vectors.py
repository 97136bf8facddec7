"""The library against the outside vectors and the specification."""

import hashlib
import io

import pytest
from support.files import SEED
from support.hashgrove import ALLOW_BROKEN


def test_outside_vectors(hg, backend, vectors):
    hg.select(backend)
    keys, seen = {}, set()
    for case in vectors("k2sn"):
        name, op = case["alg"], case["op"]
        given = {k: bytes.fromhex(case[k]) for k in ("seed", "pk", "msg", "sig") if k in case}
        seen.add(op)
        if op == "verify":
            valid = hg.verify(name, given["pk"], given["sig"], given["msg"], flags=ALLOW_BROKEN)
            assert valid == case["valid"], case.get("note")
            continue
        if (name, given["seed"]) not in keys:
            keys[name, given["seed"]] = hg.from_seed(name, given["seed"], flags=ALLOW_BROKEN)
        key = keys[name, given["seed"]]
        assert key.public() == given["pk"]
        if op == "sign":
            signature = key.sign(given["msg"], index=case["index"], flags=ALLOW_BROKEN)
            assert hashlib.sha256(signature).hexdigest() == case["sig_sha256"]
    assert seen == {"keygen", "sign", "verify"}


@pytest.mark.parametrize("name", ["K2SN-OPEN-4", "K2SN-SUM-4"])
def test_signatures_are_the_specifications(hg, backend, spec, name):
    hg.select(backend)
    key = hg.from_seed(name, SEED, flags=ALLOW_BROKEN)
    for index, length in [(0, 0), (7, 65536), (15, 65537)]:
        message = hashlib.shake_128(b"message").digest(length)
        signature = key.sign_stream(io.BytesIO(message).read, index=index, flags=ALLOW_BROKEN)
        assert signature == spec("k2sn_sign", alg=name, seed=SEED, index=index, msg=message)
