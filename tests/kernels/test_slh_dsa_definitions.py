"""kat/slh-dsa.json in the extracted definitions, which have no threads and no key format."""

import ctypes
import hashlib

import pytest
from support.internals import Internals, sliced
from support.trees import SlhSet

unhex = bytes.fromhex


@pytest.fixture(scope="module")
def c(build):
    internals = Internals(build, "auto")
    internals.c.hg_spec_slh_signature_bytes.restype = ctypes.c_size_t
    internals.c.hg_spec_slh_verify_internal.restype = ctypes.c_bool
    return internals


# The even rows are the `s` sets, which take seconds each.
@pytest.mark.parametrize(
    "row", [row if row % 2 else pytest.param(row, marks=pytest.mark.slow) for row in range(12)]
)
def test_known_answers(c, kat, row):
    chosen = (SlhSet * 12).in_dll(c.c, "hg_spec_SLH_SETS")[row]
    name, params = chosen.name.decode(), ctypes.byref(chosen)
    cases = [case for case in kat("slh-dsa") if case["alg"] == name and "prehash" not in case]
    assert {"keygen", "sign"} <= {case["op"] for case in cases}
    for case in cases:
        pk = unhex(case["pk"])
        if case["op"] == "keygen":
            seed = sliced(unhex(case["seed"]))
            assert c.call("slh_keygen_internal", len(pk), len(pk), params, *seed) == pk
            continue
        context = unhex(case["ctx"])
        encoded = bytes([0, len(context)]) + context + unhex(case["msg"])
        if case["op"] == "verify":
            given = sliced(pk, encoded, unhex(case["sig"]))
            assert c.c.hg_spec_slh_verify_internal(params, *given) == case["valid"]
        else:
            opt_rand = unhex(case.get("addrnd", "")) or pk[: len(pk) // 2]
            size = c.c.hg_spec_slh_signature_bytes(params)
            given = sliced(unhex(case["sk"]), opt_rand, encoded)
            sig = c.call("slh_sign_internal", size, size, params, *given)
            assert hashlib.sha256(sig).hexdigest() == case["sig_sha256"]
