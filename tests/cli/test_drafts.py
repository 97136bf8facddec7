"""The command with the sets of the draft SP 800-230."""

from pathlib import Path

import pytest
from support.hashgrove import PEM, Library
from support.slh import DRAFTS

NAME = "SLH-DSA-SHA2-128-24"


def test_they_are_listed_with_their_limit(bare):
    listed = {row["algorithm"]: row for row in bare.json("list") if row["status"] == "draft"}
    assert list(listed) == list(DRAFTS)
    for row in listed.values():
        assert row["max_signatures"] == str(2**24) and "at most 2^24 signatures" in row["notice"]
    line = next(line for line in bare.ok("list").decode().splitlines() if line.startswith(NAME))
    assert line.split() == [NAME, "draft", str(2**24), "32", "3856"]


def test_a_key_is_described_and_exported(bare, build):
    sk = bytes(range(64))
    Path("key").write_bytes(Library(build / "libhashgrove.so").load(sk, NAME).export(PEM))
    bare.ok("export", "key", "--format", "pem", "-o", "key.pub")
    bare.ok("export", "key", "--private", "--format", "der", "-o", "key.der")
    facts = [bare.json("info", file) for file in ("key", "key.der", "key.pub")]
    assert [each["kind"] for each in facts] == ["private key", "private key", "public key"]
    assert {(each["algorithm"], each["status"]) for each in facts} == {(NAME, "draft")}
    assert bare.ok("export", "key.der", "--private", "--format", "raw") == sk
    assert bare.ok("export", "key.der", "--private", "--format", "pem") == Path("key").read_bytes()
    for private in ("key", "key.der"):
        bare.refuses("export", "key.pub", "--format", "pem", "-o", private)


@pytest.mark.slow
def test_a_real_key(bare):
    made = bare.run("keygen", "key", "--alg", NAME)
    assert made.returncode == 0 and b"2^24" in made.stderr
    Path("a").write_text("release")
    bare.ok("sign", "key", "a")
    assert Path("a.sig").stat().st_size == 3856
    bare.ok("verify", "key.pub", "a")
    Path("a").write_text("another")
    bare.fails("verify", "key.pub", "a", code=1)
