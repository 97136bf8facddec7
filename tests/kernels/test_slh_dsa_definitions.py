"""kat/slh-dsa.json in the extracted definitions, which have no threads and no key format."""

import ctypes
import hashlib

import pytest
from support.internals import Internals

unhex = bytes.fromhex


class Set(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("suite", ctypes.c_int),
        ("oid", ctypes.c_uint8),
        ("sizes", ctypes.c_size_t * 5),
    )


def with_lengths(*parts):
    return [value for part in parts for value in (part, ctypes.c_size_t(len(part)))]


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
    chosen = (Set * 12).in_dll(c.c, "hg_spec_SLH_SETS")[row]
    name, params = chosen.name.decode(), ctypes.byref(chosen)
    cases = [case for case in kat("slh-dsa") if case["alg"] == name and "prehash" not in case]
    assert {"keygen", "sign"} <= {case["op"] for case in cases}
    for case in cases:
        pk = unhex(case["pk"])
        if case["op"] == "keygen":
            seed = with_lengths(unhex(case["seed"]))
            assert c.call("slh_keygen_internal", len(pk), len(pk), params, *seed) == pk
            continue
        context = unhex(case["ctx"])
        encoded = bytes([0, len(context)]) + context + unhex(case["msg"])
        if case["op"] == "verify":
            given = with_lengths(pk, encoded, unhex(case["sig"]))
            assert c.c.hg_spec_slh_verify_internal(params, *given) == case["valid"]
        else:
            opt_rand = unhex(case.get("addrnd", "")) or pk[: len(pk) // 2]
            size = c.c.hg_spec_slh_signature_bytes(params)
            given = with_lengths(unhex(case["sk"]), opt_rand, encoded)
            sig = c.call("slh_sign_internal", size, size, params, *given)
            assert hashlib.sha256(sig).hexdigest() == case["sig_sha256"]
