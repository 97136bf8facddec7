"""Public keys as DER and PEM."""

import base64
import contextlib
import random

import pytest
from support.encodings import element, pem_block
from support.files import SMALL, shake
from support.hashgrove import DER, PEM, RAW, Error, Failure, error_of

PK = bytes([1, 4, *range(104)])
BEGIN, END = b"-----BEGIN HASHGROVE PUBLIC KEY-----\n", b"-----END HASHGROVE PUBLIC KEY-----\n"


def der(name=b"K2SN-OPEN-4", pk=PK, extra=b""):
    return element(0x30, element(0x0C, name) + element(0x04, pk) + extra)


def pem(contents):
    return pem_block("HASHGROVE PUBLIC KEY", contents)


GOOD = pem(der())


@pytest.mark.parametrize(
    ("name", "start"), [(SMALL, b"\1\4"), ("K2SN-OPEN-20", b"\1\x14"), ("K2SN-SUM-4", b"\2\4")]
)
def test_encodings_are_as_documented(hg, name, start):
    pk = start + PK[2:]
    encoded = der(name.encode(), pk)
    assert [hg.encode(name, pk, form) for form in (RAW, DER, PEM)] == [pk, encoded, pem(encoded)]
    assert hg.decode(encoded) == hg.decode(pem(encoded)) == (name, pk)
    assert hg.fingerprint(name, pk) == shake(
        b"hashgrove fingerprint v1\0", name.encode(), b"\0", pk
    )
    assert error_of(hg.encode, name, pk, 3) == Error.ARGUMENT


TOLERATED = {
    "CRLF": GOOD.replace(b"\n", b"\r\n"),
    "CR": GOOD.replace(b"\n", b"\r"),
    "BOM": b"\xef\xbb\xbf" + GOOD,
    "UTF-16LE": b"\xff\xfe" + GOOD.decode().encode("utf-16-le"),
    "UTF-16BE": b"\xfe\xff" + GOOD.decode().encode("utf-16-be"),
    "blanks": b"  " + GOOD.replace(b"\n", b" \t\n\t  "),
    "no last newline": GOOD[:-1],
    "text around": b"0 keys before:\n" + GOOD + b"Regards\0\xff",
    "one long line": BEGIN + base64.b64encode(der()) + b"\n" + END,
    "after another block": GOOD.replace(b"HASHGROVE ", b"") + GOOD,
}

REFUSED = {
    "raw": PK,
    "trailing byte": der() + b"\0",
    "third field": der(extra=b"\5\0"),
    "long form of a short length": b"\x30\x81" + der()[1:],
    "padded length": b"\x30\x82\0" + der()[1:],
    "indefinite length": b"\x30\x80" + der()[2:] + b"\0\0",
    "another string type": der().replace(b"\x0c", b"\x13", 1),
    "short key": der(pk=PK[:-1]),
    "long key": der(pk=PK + bytes(30)),
    "key of another set": der(b"K2SN-OPEN-10"),
    "two keys": GOOD + GOOD,
    "another label": GOOD.replace(b"HASHGROVE ", b""),
    "no end": GOOD.replace(END, b""),
    "foreign character": GOOD.replace(b"MH", b"M*H", 1),
    "wide character": GOOD.decode().replace("MH", "\u014dH", 1).encode("utf-16"),
    "text after padding": BEGIN
    + base64.b64encode(der()[:1])
    + base64.b64encode(der()[1:])
    + b"\n"
    + END,
    "no padding": pem(der(b"K2SN-OPEN-20", b"\1\x14" + PK[2:])).replace(b"=", b""),
    "stray bits": pem(der(b"K2SN-OPEN-20", b"\1\x14" + PK[2:])).replace(b"w==", b"x=="),
    "huge": pem(bytes(100000)),
}


@pytest.mark.parametrize("case", TOLERATED)
def test_pem_as_people_have_it(hg, case):
    assert hg.decode(TOLERATED[case]) == (SMALL, PK)


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_refused(hg, case):
    assert error_of(hg.decode, REFUSED[case]) == Error.PUBLIC_KEY


@pytest.mark.parametrize("name", [b"LATER-1", b"k2sn-open-4", b"K2SN-OPEN-4\0", b""])
def test_a_name_is_spelled_exactly(hg, name):
    assert error_of(hg.decode, der(name)) == Error.UNKNOWN_ALGORITHM


def test_every_truncation_is_refused(hg):
    for whole in (der(), GOOD[:-1]):
        assert {error_of(hg.decode, whole[:k]) for k in range(len(whole))} == {Error.PUBLIC_KEY}


def test_a_mutant_that_is_accepted_is_canonical(hg):
    chance, accepted = random.Random(1), 0
    for _ in range(4000):
        form = chance.choice([DER, PEM])
        mutant = bytearray(hg.encode(SMALL, PK, form))
        at = chance.randrange(len(mutant))
        mutant[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
        with contextlib.suppress(Failure):
            again = hg.encode(*hg.decode(bytes(mutant)), form)
            assert again == mutant or (
                form == PEM and b"".join(again.split()) in b"".join(mutant.split())
            )
            accepted += 1
    assert accepted > 100
