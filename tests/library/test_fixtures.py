"""Files that an earlier release wrote keep working."""

import shutil

from support.compiler import ROOT
from support.files import SMALL
from support.hashgrove import DETERMINISTIC, PEM, index_of
from support.slh import FAST


def test_format_version_1(hg, tmp_path):
    kept = shutil.copytree(ROOT / "tests/fixtures/v1", tmp_path / "v1")
    message = (kept / "message").read_bytes()
    key = hg.open(kept / "key")
    assert hg.decode((kept / "key.pub").read_bytes()) == (SMALL, key.public())
    assert hg.verify(SMALL, key.public(), (kept / "message.sig").read_bytes(), message)
    assert key.range() == (6, 16)
    for index in range(6, 16):
        # A rebuild would mean that the cache was not understood.
        signature = key.sign(message, progress=lambda *_: True)
        assert index_of(signature) == index
        assert hg.verify(SMALL, key.public(), signature, message)


def test_pkcs8(hg):
    kept = ROOT / "tests/fixtures/pkcs8"
    key = hg.open(kept / "key")
    assert key.export(PEM) == (kept / "key").read_bytes()
    assert hg.decode((kept / "key.pub").read_bytes()) == (FAST, key.public())
    signature = key.sign((kept / "message").read_bytes(), flags=DETERMINISTIC, context=b"kept")
    assert signature == (kept / "message.sig").read_bytes()
