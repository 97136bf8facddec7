"""The sets of the draft SP 800-230. Keys here are arbitrary bytes: a real one takes minutes."""

import ctypes
from random import Random

import pytest
from support.encodings import element, pem_block
from support.hashgrove import DER, PEM, RAW, Error, error_of
from support.internals import Internals
from support.slh import DRAFTS, FAST
from support.trees import SUITES, SlhSet

LABEL = "PRIVATE HASHGROVE KEY"
NAME = "SLH-DSA-SHA2-128-24"
SK = Random(1).randbytes(64)


def private(name=NAME, sk=SK, extra=b""):
    algorithm = element(0x30, element(0x0C, name.encode()) + extra)
    return element(0x30, bytes([2, 1, 0]) + algorithm + element(4, sk))


def test_the_table(build):
    c = Internals(build, "auto").c
    rows = (SlhSet * 18).in_dll(c, "hg_spec_SLH_SETS")[12:]
    assert [row.name.decode() for row in rows] == list(DRAFTS)
    for row, (name, (shape, m, length)) in zip(rows, DRAFTS.items(), strict=True):
        assert (row.n, row.h, row.a, row.k, row.log_w) == shape
        assert (row.d, row.suite) == (1, SUITES["SlhSha2" if "SHA2" in name else "SlhShake"])
        assert c.hg_spec_slh_digest_bytes(ctypes.byref(row)) == m
        assert c.hg_spec_slh_signature_bytes(ctypes.byref(row)) == length
        assert c.hg_spec_slh_sign_pieces(ctypes.byref(row)) <= 208


@pytest.mark.parametrize("name", DRAFTS)
def test_keys_are_stored_and_loaded_whole(hg, tmp_path, name):
    (n, *_), _, length = DRAFTS[name]
    sk = Random(name).randbytes(4 * n)
    pk = sk[2 * n :]
    public = element(0x30, element(0x0C, name.encode()) + element(4, pk))
    for form, encoded in [(DER, public), (PEM, pem_block("HASHGROVE PUBLIC KEY", public))]:
        assert (hg.encode(name, pk, form), hg.decode(encoded)) == (encoded, (name, pk))
        assert hg.c.hg_file_identify(encoded, len(encoded)) == 0
    forms = [sk, private(name, sk), pem_block(LABEL, private(name, sk))]
    keys = [hg.load(sk, name)]
    for encoded in (forms[DER], forms[PEM], b"Other text comes first.\n" + forms[PEM]):
        (tmp_path / "key").write_bytes(encoded)
        keys += [hg.load(encoded), hg.open(tmp_path / "key")]
    for key in keys:
        assert (key.public(), [key.export(form) for form in (RAW, DER, PEM)]) == (pk, forms)
    assert [hg.c.hg_file_identify(forms[form], 16) for form in (DER, PEM)] == [1, 1]
    for size in (length - 1, length, length + 1):
        assert not hg.verify(name, pk, Random(2).randbytes(size), b"")


def test_bad_private_keys(hg):
    standard = hg.load(SK, FAST)
    malformed = [
        private(sk=SK[:-1]),
        private(sk=SK + b"\0"),
        private(extra=b"\x05\0"),
        private(FAST),
        private() + b"\0",
        pem_block("PRIVATE KEY", private()),
        pem_block(LABEL, standard.export(DER)),
        pem_block(LABEL, private()) + standard.export(PEM),
        pem_block(LABEL, private()) * 2,
        *(private()[:length] for length in range(16, len(private()))),
    ]
    for encoded in malformed:
        assert error_of(hg.load, encoded) == Error.KEY_MALFORMED, encoded
    for name in ("", NAME.lower(), "SLH-DSA-SHA2-128-16", "K2SN-OPEN-4", "S" * 100):
        assert error_of(hg.load, private(name)) == Error.UNKNOWN_ALGORITHM
