"""Keys under a passphrase, and their pages in memory."""

import ctypes
import gc
import hashlib
import re
import struct
from pathlib import Path

import pytest
from support import files
from support.compiler import ROOT, skip_if_sanitized
from support.encodings import element, pem_block, pem_contents
from support.files import SEED, SMALL, flipped
from support.hashgrove import DER, Error, error_of, index_of
from support.internals import Internals, sliced

KEPT = ROOT / "tests/fixtures"
WORD = b"open sesame"
ROWS = {"sha256": 0, "sha512": 2}
RSADSI, NIST_AES = bytes.fromhex("2a864886f70d"), bytes.fromhex("6086480165030401")


@pytest.fixture
def extracted(build):
    return Internals(build, "auto")


def wrapped(extracted, key, plain):
    return extracted.call("key_wrap", len(plain) + 8, len(plain) + 8, *sliced(key, plain))


def cbc(extracted, key, iv, plain):
    size = len(plain) // 16 * 16 + 16
    return extracted.call("cbc_encrypt", size, size, *sliced(key), iv, *sliced(plain))


def uncbc(extracted, key, iv, cipher):
    out = ctypes.create_string_buffer(len(cipher))
    padding = extracted.c.hg_spec_cbc_decrypt(*sliced(out, key), iv, *sliced(cipher))
    return out.raw[:-padding] if padding else None


@pytest.mark.parametrize("name", ROWS)
@pytest.mark.parametrize("length", [0, 1, 63, 64, 65, 128, 129, 1023])
def test_pbkdf2_is_hashlibs(internals, name, length):
    word = hashlib.shake_128(b"word").digest(length)
    for size, salt, count in [(32, SEED[:16], 1), (16, b"", 2), (150, 3 * SEED, 37)]:
        arguments = (size, ROWS[name], *sliced(word, salt), ctypes.c_uint32(count))
        wanted = hashlib.pbkdf2_hmac(name, word, salt, count, size)
        assert internals.call("pbkdf2", size, *arguments) == wanted


@pytest.mark.parametrize(
    ("length", "block"),
    [
        (16, "69c4e0d86a7b0430d8cdb78070b4c55a"),
        (24, "dda97ca4864cdfe06eaf70a0ec0d7191"),
        (32, "8ea2b7ca516745bfeafc49904b496089"),
    ],
)
def test_the_examples_of_fips_197(extracted, length, block):
    plain = bytes(range(0, 256, 17))
    cipher = cbc(extracted, SEED[:length], bytes(16), plain)
    assert cipher[:16].hex() == block
    assert uncbc(extracted, SEED[:length], bytes(16), cipher) == plain


def test_the_example_of_rfc_3394(extracted):
    assert wrapped(extracted, SEED[:32], bytes(range(0, 256, 17)) + SEED[:16]).hex() == (
        "28c9f404c4b810f4cbccb35cfb87f8263f5786e2d80ed326cbc7f0e71a99f43bfb988b9b7a02dd21"
    )


def test_every_padding_is_judged(extracted):
    for count in range(256):
        last = bytes([count]) * 16
        cipher = cbc(extracted, SEED[:16], bytes(16), last)[:16]
        valid = 1 <= count <= 16
        assert uncbc(extracted, SEED[:16], bytes(16), cipher) == (last[count:] if valid else None)
        for offset in range(15) if valid else ():
            result = uncbc(extracted, SEED[:16], flipped(bytes(16), offset), cipher)
            assert (result is None) == (offset >= 16 - count)


def sealed(extracted, name, pk, seed, salt=SEED[:16], count=3, method=1):
    """The fields of a key under WORD, as docs/passphrase.md has them."""
    bound = salt + files.shake(b"hashgrove fingerprint v1\0", name.encode(), b"\0", pk)
    key = hashlib.pbkdf2_hmac("sha256", WORD, bound, count if 0 < count <= 600000 else 1)
    protection = struct.pack("<II", method, count) + salt
    return [name.encode(), pk, wrapped(extracted, key, seed), protection, b""]


def test_a_stateful_key_is_as_documented_and_does_all_but_sign_while_locked(
    hg, extracted, tmp_path
):
    path, new = tmp_path / "key", tmp_path / "new"
    pk = hg.create(path, SMALL, SEED, passphrase=WORD).public()
    data = path.read_bytes()
    salt = data.split(struct.pack("<III", 24, 1, 600000))[1][:16]
    fields = sealed(extracted, SMALL, pk, SEED, salt, 600000)
    assert data == files.key_file(files.key_id(path), fields, 0, 16) and SEED[:8] not in data
    key = hg.open(path)
    assert hg.c.hg_key_is_encrypted(key.handle) and key.public() == pk
    assert error_of(key.sign, b"") == Error.KEY_ENCRYPTED
    assert error_of(key.split, 4, new, passphrase=WORD) == Error.UNSUPPORTED
    key.advance(1)
    assert (key.split(4, new), key.range()) == ((12, 16), (1, 12))
    assert error_of(hg.open(new).sign, b"") == Error.KEY_ENCRYPTED
    assert index_of(hg.open(new, passphrase=WORD).sign(b"")) == 12


@pytest.mark.parametrize(
    ("change", "word", "error"),
    [
        ({}, WORD, Error.OK),
        ({}, WORD + b" ", Error.PASSPHRASE),
        ({}, b"", Error.PASSPHRASE),
        ({"method": 2}, WORD, Error.KEY_VERSION),
        ({"count": 0}, WORD, Error.KEY_VERSION),
        ({"count": 10_000_001}, WORD, Error.KEY_VERSION),
        ({"salt": bytes(17)}, WORD, Error.KEY_VERSION),
    ],
)
def test_protection_parameters(hg, extracted, small, change, word, error):
    fields = sealed(extracted, SMALL, hg.open(small).public(), SEED, **change)
    small.write_bytes(files.key_file(bytes(16), fields, 0, 16))
    assert error_of(hg.open, small, passphrase=word) == error


def test_a_seed_opens_under_no_other_lower_level(hg, extracted, tmp_path):
    name, path = "HSS-SHA256_M24_H5_W2+H5_W2", tmp_path / "key"
    fields = sealed(extracted, name, hg.from_seed(name, SEED[:40]).public(), SEED[:40])
    for stored, seed, error in [
        (name, fields[2], Error.OK),
        (name[:-1] + "4", fields[2], Error.PASSPHRASE),
        (name, flipped(fields[2], 47), Error.PASSPHRASE),
        (name, SEED[:40], Error.KEY_DAMAGED),
    ]:
        changed = [stored.encode(), fields[1], seed, *fields[3:]]
        path.write_bytes(files.key_file(bytes(16), changed, 0, 16))
        assert error_of(hg.open, path, passphrase=WORD) == error


def algorithm(oid, parameters):
    return element(0x30, element(6, oid) + parameters)


def envelope(cipher, salt=SEED[:16], count=b"\3", extra=b"", hmac=b"\x09", iv=SEED[:16]):
    fields = element(4, salt) + element(2, count) + extra
    fields += algorithm(RSADSI + b"\2" + hmac, b"\5\0") if hmac else b""
    scheme = algorithm(RSADSI + b"\1\5\x0c", element(0x30, fields))
    scheme += algorithm(NIST_AES + b"\x2a", element(4, iv))
    return element(
        0x30, algorithm(RSADSI + b"\1\5\x0d", element(0x30, scheme)) + element(4, cipher)
    )


@pytest.fixture
def plain():
    return pem_contents((KEPT / "pkcs8/key").read_bytes())


@pytest.fixture
def cipher(extracted, plain):
    return cbc(extracted, hashlib.pbkdf2_hmac("sha256", WORD, SEED[:16], 3), SEED[:16], plain)


def test_a_stateless_key_is_standard_and_salted_afresh(hg, extracted, plain):
    key = hg.load(plain)
    text = key.export_encrypted(passphrase=WORD)
    der = pem_contents(text)
    salt, iv = der[35:51], der[-98 - 16 : -98]
    secret = hashlib.pbkdf2_hmac("sha256", WORD, salt, 600000)
    wanted = envelope(cbc(extracted, secret, iv, plain), salt, (600000).to_bytes(3), iv=iv)
    assert text == pem_block("ENCRYPTED PRIVATE KEY", wanted)
    kept = pem_contents((KEPT / "passphrase/stateless").read_bytes())
    assert salt not in kept and iv not in kept
    assert hg.c.hg_file_identify(text, 16) == 1
    assert error_of(key.export_encrypted) == Error.ARGUMENT


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({}, Error.OK),
        ({"extra": element(2, b"\x20")}, Error.OK),
        ({"extra": element(2, b"\x10")}, Error.KEY_CIPHER),
        ({"count": b"\0"}, Error.KEY_CIPHER),
        ({"count": b"\xff"}, Error.KEY_CIPHER),
        ({"count": (10_000_001).to_bytes(4)}, Error.KEY_CIPHER),
        ({"count": (2**32 + 3).to_bytes(5)}, Error.KEY_CIPHER),
        ({"hmac": b""}, Error.KEY_CIPHER),
        ({"hmac": b"\7"}, Error.KEY_CIPHER),
        ({"iv": bytes(15)}, Error.KEY_CIPHER),
        ({"cipher": b""}, Error.KEY_MALFORMED),
        ({"cipher": bytes(17)}, Error.KEY_MALFORMED),
        ({"cipher": bytes(6160)}, Error.KEY_MALFORMED),
    ],
)
def test_envelopes(hg, cipher, change, error):
    assert error_of(hg.load, envelope(**{"cipher": cipher, **change}), passphrase=WORD) == error


def test_wrong_passphrases_and_damage_never_give_the_key(hg, plain, cipher):
    der = envelope(cipher)
    assert hg.load(der, passphrase=WORD).export(DER) == plain
    assert error_of(hg.load, der) == Error.KEY_ENCRYPTED
    assert {error_of(hg.load, der, passphrase=b"%d" % k) for k in range(600)} == {Error.PASSPHRASE}
    for offset in range(len(der)):
        assert error_of(hg.load, der[:offset], passphrase=WORD) != Error.OK
        damaged = flipped(der, offset, offset % 8)
        if error_of(hg.load, damaged, passphrase=WORD) == Error.OK:
            assert offset >= len(der) - len(cipher)
            assert hg.load(damaged, passphrase=WORD).export(DER) != plain


def test_a_new_passphrase_is_not_empty(hg, tmp_path):
    assert error_of(hg.create, tmp_path / "key", SMALL, passphrase=b"") == Error.ARGUMENT


def test_an_open_key_is_locked_and_left_out_of_dumps(hg, small):
    def guarded():
        maps = Path("/proc/self/smaps").read_text()
        found = re.findall(r"^Size: +(\d+).*?^VmFlags:(.*?)$", maps, re.MULTILINE | re.DOTALL)
        return sum(int(size) for size, flags in found if {"dd", "lo"} <= set(flags.split()))

    skip_if_sanitized("mlock does nothing")
    gc.collect()
    before = guarded()
    key = hg.open(small)
    assert guarded() > before
    del key
    assert guarded() == before
