"""Keys and signatures, to and from OpenSSL."""

import os
import subprocess
from pathlib import Path

import pytest
from support.compiler import tool
from support.slh import FAST, SETS

from tools import toolbox


@pytest.fixture(scope="module")
def openssl():
    # The toolbox runs it to learn its version, and a sanitizer's runtime is not for it.
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LD_PRELOAD", raising=False)
        program = toolbox.path("openssl")
    return lambda line: tool(program, *line.split())


MESSAGE = "-rawin -in a -pkeyopt context-string:release"
QUICK = [FAST, "SLH-DSA-SHAKE-192f", "SLH-DSA-SHA2-256f"]


def test_the_default_key_there(bare, openssl):
    Path("a").write_text("release")
    bare.ok("keygen", "key")
    bare.ok("sign", "key", "a")
    assert "SLH-DSA-SHA2-128s" in openssl("pkey -pubin -in key.pub -noout -text")
    verify = "pkeyutl -verify -pubin -inkey key.pub -sigfile a.sig -rawin -in a"
    assert "Success" in openssl(verify)
    Path("a").write_text("another")
    with pytest.raises(subprocess.CalledProcessError):
        openssl(verify)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[] if name in QUICK else pytest.mark.slow) for name in SETS]
)
def test_our_key_there(bare, openssl, name):
    Path("a").write_bytes(os.urandom(100000))
    bare.ok("keygen", "key", "--alg", name)
    bare.ok("sign", "key", "a", "--context", "release")
    assert "Success" in openssl(f"pkeyutl -verify -pubin -inkey key.pub -sigfile a.sig {MESSAGE}")
    openssl(f"pkeyutl -sign -inkey key -out a.sig {MESSAGE}")
    bare.ok("verify", "key.pub", "a", "--context", "release")


@pytest.mark.parametrize("name", SETS)
def test_their_key_here(bare, openssl, name):
    openssl(f"genpkey -algorithm {name} -out key")
    assert bare.json("info", "key")["algorithm"] == name
    assert bare.ok("export", "key", "--private", "--format", "pem") == Path("key").read_bytes()
    assert bare.ok("export", "key", "--format", "pem").decode() == openssl("pkey -in key -pubout")


def test_their_key_signs_the_same_bytes_here(bare, openssl):
    Path("a").write_text("release")
    openssl(f"genpkey -algorithm {FAST} -outform DER -out key")
    openssl(f"pkeyutl -sign -inkey key -out theirs {MESSAGE} -pkeyopt deterministic:1")
    bare.ok("sign", "key", "a", "--context", "release", "--deterministic")
    assert Path("a.sig").read_bytes() == Path("theirs").read_bytes()


@pytest.mark.parametrize("form", ["-outform PEM", "-outform DER", "-text -pubkey"])
def test_their_certificate_here(stateless, openssl, form):
    stateless.ok("sign", "key", "a")
    openssl(f"req -x509 -new -key key -subj /CN=release -config {os.devnull} -out made")
    openssl(f"x509 -in made {form} -out certificate")
    stateless.ok("verify", "certificate", "a")


@pytest.mark.parametrize("form", ["PEM", "DER"])
def test_their_other_keys_are_refused_by_name(stateless, openssl, form):
    openssl(f"pkcs8 -topk8 -in key -passout pass:secret -outform {form} -out encrypted")
    assert "is encrypted" in stateless.refuses("sign", "encrypted", "a")
    for name in ("ED25519", "ML-DSA-87"):
        openssl(f"genpkey -algorithm {name} -out {name}")
        openssl(f"pkcs8 -topk8 -nocrypt -in {name} -outform {form} -out other")
        assert "unknown algorithm" in stateless.refuses("sign", "other", "a")


def test_our_encrypted_key_there(bare, openssl):
    Path("word").write_text("sésame\n")
    bare.ok("keygen", "key", "--alg", FAST, "--passphrase-file", "word")
    assert openssl("pkey -in key -passin file:word -pubout") == Path("key.pub").read_text()


@pytest.mark.parametrize(
    "how", ["", "-outform DER", "-v2 aes128 -v2prf hmacWithSHA512", "-v2 aes192 -iter 1"]
)
def test_their_encrypted_key_here(stateless, openssl, how):
    Path("word").write_text("sésame\n")
    openssl(f"pkcs8 -topk8 -in key -passout file:word {how} -out encrypted")
    stateless.ok("sign", "encrypted", "a", "--passphrase-file", "word")
    stateless.ok("verify", "key.pub", "a")


@pytest.mark.parametrize("how", ["-scrypt", "-v2 des3", "-v1 PBE-SHA1-3DES"])
def test_their_other_encryptions_are_refused_with_a_remedy(stateless, openssl, how):
    openssl(f"pkcs8 -topk8 -in key -passout file:a {how} -out encrypted")
    assert "convert it" in stateless.refuses("sign", "encrypted", "a", "--passphrase-file", "a")
