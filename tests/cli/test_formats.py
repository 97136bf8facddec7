"""Keys and signatures as people have them, and what is said of those that cannot be used."""

import base64
import shutil
from pathlib import Path

import pytest
from support.compiler import ROOT
from support.encodings import certificate, pem_block, pem_contents
from support.slh import FAST

KEPT = ROOT / "tests/fixtures"


def read(name):
    return (KEPT / name).read_bytes()


HSS, XMSSMT = read("hss/key.pub"), read("xmssmt/key.pub")
HSS_CERTIFICATE = pem_block("CERTIFICATE", certificate(pem_contents(HSS)))
SIGNATURE = read("hss/message.sig")

SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16LE": lambda text: f"\ufeff{text}".replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16BE": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "blanks": lambda text: f"\n  {text}".replace("\n", " \n\t").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


@pytest.fixture
def kept(bare):
    """The command, beside the kept key, message and signature of HSS."""
    shutil.copytree(KEPT / "hss", bare.folder, dirs_exist_ok=True)
    return bare


@pytest.mark.parametrize("how", SAVED)
def test_text_as_it_is_saved(kept, how):
    private = read("pkcs8/key")
    Path("private").write_bytes(SAVED[how](private.decode()))
    assert kept.ok("export", "private", "--private", "--format", "pem") == private
    for key, text in [
        (HSS, base64.encodebytes(SIGNATURE).decode()),
        (HSS_CERTIFICATE, SIGNATURE.hex("\n", 32)),
    ]:
        Path("pub").write_bytes(SAVED[how](key.decode()))
        Path("message.sig").write_bytes(SAVED[how](text))
        kept.ok("verify", "pub", "message")


@pytest.mark.parametrize("folder", ["v1", "xmssmt", "hss"])
def test_info_reads_a_signature_as_text(bare, folder):
    raw, words = read(f"{folder}/message.sig"), ("info", "-", "--pub", KEPT / folder / "key.pub")
    for text in (base64.b64encode(raw), raw.hex().encode()):
        assert bare.json(*words, input=text) == bare.json(*words, input=raw)


def test_a_raw_signature_is_never_taken_for_text(bare):
    words = ("info", "-", "--pub", KEPT / "pkcs8/key.pub")
    for digit in (b"0", b"Z"):
        assert bare.json(*words, input=digit * 17088)["algorithm"] == FAST


def test_a_message_that_looks_like_text_is_signed_as_it_is(stateless):
    Path("a").write_bytes(b"\xef\xbb\xbf00ff\r\n")
    stateless.ok("sign", "key", "a")
    for other in (b"00ff\r\n", b"\xef\xbb\xbf00ff\n", b"\0\xff"):
        stateless.fails("verify", "key.pub", "-", "--sig", "a.sig", input=other, code=1)


def test_a_certificate_is_said_not_to_be_validated(kept):
    Path("c").write_bytes(HSS_CERTIFICATE)
    for line in ("verify c message", "info c", "info message.sig --pub c", "export c --format pem"):
        result = kept.run(*line.split())
        assert result.returncode == 0 and b"certificate itself is not validated" in result.stderr
    assert result.stdout == HSS
    assert kept.run("verify", "c", "message", "--quiet").stderr == b""
    plain = kept.json("info", "key.pub")
    assert kept.json("info", "c") == {**plain, "file": "c", "kind": "certificate"}
    assert "is a certificate" in kept.refuses("export", "key.pub", "--format=raw", "-o", "c")


BAD_KEYS = {
    "two keys": (HSS + XMSSMT, "several keys"),
    "two forms": (HSS + read("v1/key.pub"), "several keys"),
    "a chain": (2 * HSS_CERTIFICATE, "several keys or certificates"),
    "a key and another's certificate": (XMSSMT + HSS_CERTIFICATE, "a certificate for another"),
    "cut": (HSS[:80], "no END line"),
    "a lost character": (HSS[:40] + HSS[41:], "not valid Base64"),
    "a lost group": (HSS[:27] + HSS[31:], "does not hold a well-formed key"),
    "one line": (HSS.replace(b"\n", b" "), "BEGIN line"),
    "a request": (HSS.replace(b"PUBLIC KEY", b"CERTIFICATE REQUEST"), "BEGIN line"),
    "empty": (b"", "is empty"),
    "too long": (HSS.ljust(2**20 + 1), "limit of 1 MiB"),
}


@pytest.mark.parametrize("case", BAD_KEYS)
def test_the_cause_of_a_refused_key(kept, case):
    contents, cause = BAD_KEYS[case]
    Path("pub").write_bytes(contents)
    for line in ("verify pub message", "info pub", "export pub --format pem"):
        assert cause in kept.fails(*line.split())


def test_files_at_the_limit(kept):
    Path("pub").write_bytes(HSS.ljust(2**20))
    Path("message.sig").write_bytes(SIGNATURE.hex().encode().ljust(2**20))
    kept.ok("verify", "pub", "message")
    Path("message.sig").write_bytes(SIGNATURE.hex().encode().ljust(2**20 + 1))
    assert "limit of 1 MiB" in kept.fails("verify", "pub", "message", code=1)


def test_key_and_signature_swapped(kept):
    Path("text").write_bytes(base64.b64encode(SIGNATURE))
    for signature in ("message.sig", "text"):
        assert "swapped" in kept.fails("verify", signature, "message", "--sig", "key.pub")
    raw = kept.ok("export", "key.pub", "--format", "raw")
    words = ("verify", "key.pub", "message", "--sig", "-")
    for key, cause in [(raw, "is a public key"), (HSS_CERTIFICATE, "is a certificate")]:
        assert cause in kept.fails(*words, input=key, code=1)


@pytest.mark.parametrize(
    ("signature", "cause"),
    [
        (SIGNATURE, "fits HSS-SHAKE_M24_H5_W4+SHA256_M32_H5_W4; use the key"),
        (read("v1/message.sig").hex().encode(), "fits K2SN-OPEN-4; use the key"),
        (read("pkcs8/message.sig"), "128f and other sets"),
        (b"", "is empty"),
        (read("xmssmt/message.sig").replace(b"\n", b"\r\n"), "copied as text"),
        (pem_block("SIGNATURE", read("xmssmt/message.sig")), "not whole Base64 or hex"),
    ],
    ids=["HSS", "K2SN", "SLH-DSA", "empty", "line endings", "armour"],
)
def test_the_cause_of_a_signature_that_does_not_fit(kept, signature, cause):
    Path("pub").write_bytes(XMSSMT)
    Path("message.sig").write_bytes(signature)
    for line in ("verify pub message", "info message.sig --pub pub"):
        said = kept.fails(*line.split(), code=1)
        assert cause in said and "XMSSMT-SHA2_20/4_192" in said
