"""SLH-DSA's keys as SubjectPublicKeyInfo and PKCS#8."""

import pytest
from support.encodings import element, pem_block
from support.files import SEED, flipped, key_file, names
from support.hashgrove import DER, PEM, RAW, Error, error_of
from support.slh import FAST, SETS

SK, PK = SEED, SEED[32:]


def algorithm(arc=21, parameters=b""):
    return element(0x30, bytes.fromhex("06096086480165030403") + bytes([arc]) + parameters)


OURS = algorithm()


def spki(pk=PK, alg=OURS, unused=b"\0", extra=b""):
    return element(0x30, alg + element(3, unused + pk) + extra)


def pkcs8(sk=SK, alg=OURS, version=0, extra=b""):
    return element(0x30, bytes([2, 1, version]) + alg + element(4, sk) + extra)


def repeated(pk):
    return element(0x81, b"\0" + pk)


GOOD = pem_block("PRIVATE KEY", pkcs8())
ENCRYPTED = element(0x30, algorithm(99) + element(4, bytes(96)))


@pytest.mark.parametrize(("arc", "name"), list(enumerate(SETS, 20)))
def test_encodings(hg, arc, name):
    n = SETS[name][0]
    sk = bytes((arc + 37 * k) % 256 for k in range(4 * n))
    pk = sk[2 * n :]
    public, private = spki(pk, algorithm(arc)), pkcs8(sk, algorithm(arc))
    for form, encoded in [(DER, public), (PEM, pem_block("PUBLIC KEY", public))]:
        assert (hg.encode(name, pk, form), hg.decode(encoded)) == (encoded, (name, pk))
    forms = [sk, private, pem_block("PRIVATE KEY", private)]
    for key in (hg.load(sk, name), hg.load(forms[DER]), hg.load(forms[PEM])):
        assert (key.public(), [key.export(form) for form in (RAW, DER, PEM)]) == (pk, forms)
    assert error_of(key.export, 3) == Error.ARGUMENT
    for bad in (b"", sk[:-1], sk + b"\0"):
        assert error_of(hg.load, bad, name) == Error.NOT_A_KEY


def test_a_new_key_is_one_private_file(hg, tmp_path):
    path = tmp_path / "key"
    key = hg.create(path, FAST)
    assert (names(tmp_path), path.stat().st_mode & 0o777) == (["key"], 0o600)
    assert error_of(hg.create, path, FAST) == Error.EXISTS
    assert path.read_bytes() == key.export(PEM) == hg.open(path).export(PEM)
    assert hg.create(tmp_path / "other", FAST).export(RAW)[:16] != key.export(RAW)[:16]
    for form in (DER, PEM):
        assert hg.c.hg_file_identify(key.export(form), 16) == 1
        public = hg.encode(FAST, key.public(), form)
        assert hg.c.hg_file_identify(public, len(public)) == 0
    for seed in (SEED[:47], SEED[:49]):
        assert error_of(hg.from_seed, FAST, seed) == Error.ARGUMENT


FILES = {
    Error.OK: {
        "DER": pkcs8(),
        "with the public key": pkcs8(version=1, extra=repeated(PK)),
        "with attributes": pkcs8(version=1, extra=element(0xA0, b"") + repeated(PK)),
        "text around, and CRLF": b"Bag Attributes\n" + GOOD.replace(b"\n", b"\r\n") + b"end",
        "BOM": b"\xef\xbb\xbf" + GOOD,
    },
    Error.KEY_MALFORMED: {
        "short key": pkcs8(SK[:-1]),
        "long key": pkcs8(SK + b"\0"),
        "key of another set": pkcs8(alg=algorithm(23)),
        "NULL parameters": pkcs8(alg=algorithm(parameters=b"\5\0")),
        "trailing byte": pkcs8() + b"\0",
        "another public key": pkcs8(version=1, extra=repeated(flipped(PK, 31))),
        "short public key": pkcs8(version=1, extra=repeated(PK[1:])),
        "public key in the first version": pkcs8(extra=repeated(PK)),
        "later version": pem_block("PRIVATE KEY", pkcs8(version=2)),
        "two keys": GOOD + GOOD,
        "foreign character": GOOD.replace(b"MFIC", b"MF*C"),
    },
    Error.KEY_ENCRYPTED: {
        "encrypted DER": ENCRYPTED,
        "encrypted PEM": pem_block("ENCRYPTED PRIVATE KEY", ENCRYPTED),
    },
    Error.UNKNOWN_ALGORITHM: {
        "HashSLH-DSA": pkcs8(alg=algorithm(36)),
        "ML-DSA": pem_block("PRIVATE KEY", pkcs8(bytes(4896), algorithm(19))),
        "RSA": pem_block("RSA PRIVATE KEY", bytes(100)),
    },
}


@pytest.mark.parametrize(("error", "case"), [(e, case) for e in FILES for case in FILES[e]])
def test_key_files(hg, tmp_path, error, case):
    data = FILES[error][case]
    (tmp_path / "key").write_bytes(data)
    assert error_of(hg.load, data) == error_of(hg.open, tmp_path / "key") == error
    assert hg.c.hg_file_identify(data, len(data)) == 1
    if error == Error.OK:
        assert hg.load(data).export(RAW) == SK


def test_every_truncation_is_refused(hg):
    for whole in (pkcs8(), GOOD[:-1]):
        errors = {error_of(hg.load, whole[:k]) for k in range(len(whole))}
        assert errors == {Error.NOT_A_KEY, Error.KEY_MALFORMED}
    assert {error_of(hg.decode, spki()[:k]) for k in range(len(spki()))} == {Error.PUBLIC_KEY}


def test_bad_public_keys(hg):
    for bad in (
        spki(PK[:-1]),
        spki(PK + b"\0"),
        spki(unused=b"\1"),
        spki(extra=b"\5\0"),
        spki(alg=algorithm(parameters=b"\5\0")),
        spki() + b"\0",
        pem_block("HASHGROVE PUBLIC KEY", spki()),
        element(0x30, element(0x0C, FAST.encode()) + element(4, PK)),
        GOOD,
    ):
        assert error_of(hg.decode, bad) == Error.PUBLIC_KEY
    assert error_of(hg.decode, spki(alg=algorithm(19))) == Error.UNKNOWN_ALGORITHM
    assert error_of(hg.load, spki()) == Error.NOT_A_KEY


def test_the_stateful_format_holds_no_stateless_key(hg, tmp_path):
    fields = [FAST.encode(), PK, SK[:48], b"", b""]
    (tmp_path / "key").write_bytes(key_file(bytes(16), fields, 0, 16))
    assert error_of(hg.open, tmp_path / "key") == Error.KEY_DAMAGED
