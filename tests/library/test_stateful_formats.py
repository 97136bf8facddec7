"""The names, public keys, signatures and options of XMSS, XMSS^MT, LMS and HSS."""

import ctypes
import hashlib
import io
import mmap
import struct

import pytest
from support.files import flipped, shake
from support.hashgrove import DER, DETERMINISTIC, INTERNAL, PEM, Error, error_of
from support.stateful import LISTED, XMSS, XMSSMT, layers, parts, seed_of, signature_bytes

MT = "XMSSMT-SHA2_20/4_192"
LMS = "LMS-SHA256_M24_H5_W4"
HSS, OPEN_HSS = "HSS-SHA256_M24_H5_W4+H5_W2", "HSS-SHA256_M24_H5_W4+ANY"
SMALL = [MT, LMS, HSS]


def signed(hg, name, index=0):
    key = hg.from_seed(name, seed_of(name))
    return key.public(), key.sign(b"m", index=index)


def words(*values):
    return struct.pack(f">{len(values)}I", *values)


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("hss-sha256_m32_h10_w4+h5_w8", "HSS-SHA256_M32_H10_W4+H5_W8"),
        ("HSS-SHAKE_M24_H5_W1+SHAKE_M24_H25_W2", "HSS-SHAKE_M24_H5_W1+H25_W2"),
        ("HSS-SHAKE_M24_H5_W1+SHAKE_M32_H5_W1+H15_W8", None),
        ("HSS-" + "+".join(["SHA256_M32_H25_W1", "SHA256_M24_H25_W1"] * 4), None),
    ],
)
def test_names_of_hss(hg, given, name):
    alg = hg.alg(given)
    assert hg.c.hg_alg_name(alg).decode() == (name or given)
    assert hg.c.hg_alg_signature_bytes(alg) == signature_bytes(given.upper())


def test_names_that_are_refused(hg):
    top = "HSS-SHA256_M32_H5_W8"
    wrong = ["HSS", "HSS-", "HSS-ANY", "HSS-H5_W8", "XMSS", "XMSS-SHA2_10/1_256", f"{LMS}+H5_W8"]
    wrong += [top + rest for rest in ("+", " ", "0", "+H5", "+H5_W3", "+H6_W8", "+H5_W8" * 8)]
    for name in wrong:
        assert error_of(hg.alg, name) == Error.UNKNOWN_ALGORITHM, name


def test_every_type_code_names_its_set(hg):
    for family, names in (("XMSS", XMSS), ("XMSSMT", XMSSMT)):
        for code, name in enumerate(names, 1):
            pk = words(code) + bytes(2 * layers(name)[0].n)
            assert hg.named_by("public_key", family.lower(), pk) == name
            assert hg.decode(hg.encode(name, pk, PEM)) == (name, pk)
    named = []
    for lms, ots, n in ((a, b, n) for a in range(27) for b in range(19) for n in (24, 32)):
        pk = words(lms, ots) + bytes(16 + n)
        if error_of(hg.named_by, "public_key", "LMS", pk) != Error.PUBLIC_KEY:
            named.append(hg.named_by("public_key", "LMS", pk))
    assert named == [name for name in LISTED if name.startswith("LMS")]


@pytest.mark.parametrize(
    ("family", "pk"),
    [
        ("XMSS", b""),
        ("XMSS", words(0) + bytes(64)),
        ("XMSS", words(22) + bytes(64)),
        ("XMSS", words(257) + bytes(64)),
        ("XMSS", words(1) + bytes(65)),
        ("XMSSMT", words(57) + bytes(64)),
        ("HSS", words(1, 5)),
        ("HSS", words(0, 5, 4) + bytes(48)),
        ("HSS", words(9, 5, 4) + bytes(48)),
        ("HSS", words(5, 4) + bytes(48)),
        ("LMS", words(1, 5, 4) + bytes(48)),
    ],
)
def test_bytes_that_are_no_public_key(testing, family, pk):
    assert error_of(testing.named_by, "public_key", family, pk) == Error.PUBLIC_KEY
    assert error_of(testing.named_by, "public_key", "K2SN", pk) == Error.UNKNOWN_ALGORITHM


@pytest.mark.parametrize(
    ("name", "pk", "prefix"),
    [
        ("HSS-SHA256_M32_H5_W8", words(1, 5, 4), "304e300d060b2a864886f70d0109100311033d00"),
        ("XMSS-SHA2_10_256", words(1), "3053300a06082b06010505070622034500"),
        ("XMSSMT-SHA2_20/2_256", words(1), "3053300a06082b06010505070623034500"),
        ("XMSS-SHA2_10_512", words(4), "308194300a06082b0601050507062203818500"),
    ],
)
def test_subject_public_key_info(hg, name, pk, prefix):
    pk = pk.ljust(hg.c.hg_alg_public_key_bytes(hg.alg(name)), b"k")
    der = bytes.fromhex(prefix) + pk
    assert hg.encode(name, pk, DER) == der
    assert hg.decode(der) == (name, pk)
    assert hg.encode(name, pk, PEM).startswith(b"-----BEGIN PUBLIC KEY-----\n")
    assert error_of(hg.decode, flipped(der, len(prefix) // 2)) == Error.PUBLIC_KEY
    assert error_of(hg.encode, name, flipped(pk, 3, 1), DER) == Error.PUBLIC_KEY


def test_bare_lms_has_our_own_label(hg):
    pk, _ = signed(hg, LMS)
    pem = hg.encode(LMS, pk, PEM)
    assert pem.startswith(b"-----BEGIN HASHGROVE PUBLIC KEY-----\n")
    assert hg.decode(pem) == (LMS, pk)


def test_an_hss_public_key_leaves_the_lower_levels_to_the_signature(hg, tmp_path):
    pk, signature = signed(hg, HSS, 77)
    assert hg.decode(hg.encode(HSS, pk, PEM)) == (OPEN_HSS, pk)
    fingerprint = shake(b"hashgrove fingerprint v1\0", OPEN_HSS.encode(), b"\0", pk)
    assert hg.fingerprint(HSS, pk) == hg.fingerprint(OPEN_HSS, pk) == fingerprint
    assert hg.named_by("signature", "HSS", signature) == HSS
    assert hg.index(OPEN_HSS, signature) == 77
    assert hg.verify(OPEN_HSS, pk, signature, b"m")
    assert not hg.verify("HSS-SHA256_M24_H5_W4+H5_W8", pk, signature, b"m")
    assert error_of(hg.verify, HSS + "+H5_W2", pk, signature, b"m") == Error.PUBLIC_KEY
    assert error_of(hg.from_seed, OPEN_HSS, seed_of(HSS)) == Error.UNSUPPORTED
    assert error_of(hg.create, tmp_path / "key", OPEN_HSS) == Error.UNSUPPORTED
    assert error_of(hg.named_by, "signature", "XMSS", signature) == Error.UNSUPPORTED
    assert error_of(hg.named_by, "signature", "LMS", signature) == Error.INVALID_SIGNATURE


def test_an_index_beyond_64_bits_is_not_cut_short(hg, kat):
    case = next(case for case in kat("hss") if case.get("index") == str(2**64 - 2))
    name, signature = case["alg"], bytearray(signature_bytes(case["alg"]))
    signature[:4] = words(6)
    for layer, part in zip(layers(name), parts(name), strict=True):
        code = 9 + layer.height // 5
        signature[part.start : part.start + 8] = words(2**layer.height - 1, 6)
        struct.pack_into(">I", signature, part.start + 8 + 24 * 102, code)
        if part.start > 4:
            signature[part.start - 48 : part.start - 40] = words(code, 6)
    assert error_of(hg.index, name, bytes(signature)) == Error.UNSUPPORTED
    signature[4:8] = words(511)
    assert hg.index(name, bytes(signature)) == 2**64 - 1


@pytest.mark.parametrize(("name", "expected"), [*zip(SMALL, SMALL, strict=True), (HSS, OPEN_HSS)])
def test_no_other_length_is_accepted_or_read_past(testing, name, expected):
    """Each signature ends where a page that cannot be read begins."""
    pk, signature = signed(testing, name)
    pages = mmap.mmap(-1, 4 * mmap.PAGESIZE)
    start, room = ctypes.addressof(ctypes.c_char.from_buffer(pages)), 3 * mmap.PAGESIZE
    assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(start + room), mmap.PAGESIZE, 0) == 0
    alg, accepted = testing.alg(expected), []
    for length in range(len(signature) + 9):
        pages[room - length : room] = signature.ljust(length, b"\0")[:length]
        place = start + room - length
        result = testing.c.hg_verify(alg, pk, len(pk), place, length, b"m", 1, None)
        if result != Error.INVALID_SIGNATURE:
            accepted.append((length, result))
    assert accepted == [(len(signature), Error.OK)]


def test_every_bit_of_the_counts_and_types_matters(testing):
    pk, signature = signed(testing, HSS, 77)
    bottom, top = parts(HSS)
    fields = [0, top.start, top.start + 4, top.stop - 48 - 124, top.stop - 48, top.stop - 44]
    fields += [bottom.start, bottom.start + 4, bottom.stop - 124]
    found = [struct.unpack_from(">I", signature, at)[0] for at in fields]
    assert found == [1, 2, 7, 10, 10, 6, 13, 6, 10]
    for at in fields:
        for bit in range(32):
            changed = flipped(signature, at + bit // 8, bit % 8)
            assert not testing.verify(OPEN_HSS, pk, changed, b"m")


@pytest.mark.parametrize("name", SMALL)
def test_a_fault_anywhere_in_a_signature_is_withheld(testing, name):
    key, size = testing.from_seed(name, seed_of(name)), signature_bytes(name)
    starts = [part.start + skip for part in parts(name) for skip in (0, 3, 7, 8, 40)]
    for offset in {0, 2, 3, *starts, *(part.stop - 1 for part in parts(name)), size - 1}:
        testing.switch("faulty_byte").value = offset + 1
        assert error_of(key.sign, b"m") == Error.SELF_CHECK, offset


def test_the_lowest_randomizer(hg):
    def c(**chosen):
        key = hg.from_seed(LMS, seed_of(LMS))
        return key.sign(b"m", index=9, **chosen)[8:32]

    seed, identifier = seed_of(LMS)[:24], seed_of(LMS)[24:]
    derived = hashlib.sha256(identifier + words(9) + b"\xff\xfd\xff" + seed).digest()[:24]
    assert c(flags=DETERMINISTIC) == derived
    assert c(opt_rand=b"c" * 24) == b"c" * 24
    assert len({c(), c(), derived}) == 3


@pytest.mark.parametrize("name", SMALL)
def test_options_that_do_not_apply_cost_no_index(hg, name):
    key = hg.from_seed(name, seed_of(name))
    for chosen in ({"context": b"c"}, {"prehash": "SHA2-256"}, {"flags": INTERNAL}):
        assert error_of(key.sign, b"m", **chosen) == Error.UNSUPPORTED
    for chosen in ({"opt_rand": bytes(32)}, {"opt_rand": bytes(24), "flags": DETERMINISTIC}):
        error = Error.UNSUPPORTED if name == MT else Error.ARGUMENT
        assert error_of(key.sign, b"m", **chosen) == error
    assert error_of(key.export, PEM) == Error.UNSUPPORTED
    assert key.range()[0] == 0


@pytest.mark.parametrize("name", SMALL)
def test_a_message_is_read_once_and_in_pieces(hg, name):
    message = shake(b"long") * 5000
    key, stream = hg.from_seed(name, seed_of(name)), io.BytesIO(message)
    signature = key.sign_stream(lambda capacity: stream.read(min(capacity, 999)))
    assert hg.verify(name, key.public(), signature, message)
    assert not hg.verify(name, key.public(), signature, message[:-1])
