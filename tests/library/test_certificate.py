"""Public keys inside certificates, and signatures as text."""

import base64
from ctypes import byref, c_size_t

import pytest
from support.compiler import ROOT
from support.encodings import certificate, element, pem_block, pem_contents
from support.hashgrove import Alg, Error, error_of, output


def kept(folder):
    return pem_contents((ROOT / "tests/fixtures" / folder / "key.pub").read_bytes())


SPKI = kept("pkcs8")
GOOD = certificate(SPKI)


def subject_key(hg, encoded):
    alg = Alg()
    pk = output(hg.c.hg_certificate_public_key, alg, encoded, len(encoded))
    return hg.c.hg_alg_name(alg).decode(), pk


@pytest.mark.parametrize("folder", ["pkcs8", "hss", "xmssmt"])
@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"version": b""},
        {"signature": bytes(104520)},
        {"extensions": element(0xA3, bytes(9000))},
    ],
    ids=["plain", "version 1", "long signature", "long extensions"],
)
def test_the_subjects_key_is_found(hg, folder, fields):
    der = certificate(kept(folder), **fields)
    for encoded in (der, pem_block("CERTIFICATE", der)):
        assert subject_key(hg, encoded) == hg.decode(kept(folder))
        assert error_of(hg.decode, encoded) == Error.PUBLIC_KEY


def test_a_key_elsewhere_in_it_is_not_taken(hg):
    other = kept("hss")
    assert subject_key(hg, certificate(SPKI, subject=other, extensions=other)) == hg.decode(SPKI)
    assert error_of(subject_key, hg, certificate(b"", signature=SPKI)) == Error.PUBLIC_KEY


def test_depth_is_not_followed(hg):
    nested = b""
    for _ in range(10000):
        nested = element(0x30, nested)
    assert error_of(subject_key, hg, nested) == error_of(hg.decode, nested) == Error.PUBLIC_KEY
    assert subject_key(hg, certificate(SPKI, subject=nested)) == hg.decode(SPKI)


def test_what_is_refused(hg):
    late = pem_block("CERTIFICATE", certificate(SPKI, subject=bytes(6144)))
    short = pem_block("CERTIFICATE", certificate(SPKI, signature=bytes(9000))[:-1])
    for bad in (*(GOOD[:k] for k in range(len(GOOD))), GOOD + b"\0", SPKI, late, short):
        assert error_of(subject_key, hg, bad) == Error.PUBLIC_KEY
    ed25519 = element(0x30, bytes.fromhex("300506032b6570") + element(3, bytes(33)))
    assert error_of(subject_key, hg, certificate(ed25519)) == Error.UNKNOWN_ALGORITHM


def from_text(hg, text):
    return output(hg.c.hg_signature_from_text, text, len(text))


def test_text_of_every_length(hg):
    for raw in (bytes(range(256 - count, 256)) for count in (1, 2, 3, 4, 256)):
        for text in (raw.hex().encode(), raw.hex(":").upper().encode(), base64.encodebytes(raw)):
            assert from_text(hg, text) == raw
            length = c_size_t()
            asked = hg.c.hg_signature_from_text(text, len(text), None, 0, byref(length))
            assert (asked, length.value) == (Error.BUFFER, len(raw))


@pytest.mark.parametrize(
    "text", [b"", b" \n", b"abc", b"0x00ff", b"/w", b"/x==", b"/w==/w==", b"_w==", b"00\0", b"0g"]
)
def test_other_text_is_no_signature(hg, text):
    assert error_of(from_text, hg, text) == Error.INVALID_SIGNATURE
