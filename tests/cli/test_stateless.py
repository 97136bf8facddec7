"""The command with SLH-DSA keys."""

import os
import shlex
from pathlib import Path

import pytest
from support.compiler import tool
from support.encodings import pem_block
from support.files import flipped, names
from support.slh import FAST, digest

# Signing asks for randomness after it has begun to read. This changes the file `a` just then.
MEDDLER = """
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>
int getentropy(void *bytes, size_t length) {
    const struct timeval times[2] = {{1, 0}, {1, atoi(getenv("MICROSECONDS"))}};
    (void)bytes, (void)length;
    return truncate("a", atoi(getenv("SIZE"))) || utimes("a", times);
}
"""
FORGER = """
#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>
int getentropy(void *bytes, size_t length) {
    const struct timeval times[2] = {{1, 0}, {1, 0}};
    (void)bytes, (void)length;
    return write(open("a", O_WRONLY), "F", 1) != 1 || utimes("a", times);
}
"""


def test_the_default_is_sha2_128s(bare):
    made = bare.run("keygen", "key", "--backend", "portable")
    assert b"(SLH-DSA-SHA2-128s, stateless, portable back end)" in made.stdout
    assert (made.stderr, names(".")) == (b"", ["key", "key.pub"])
    assert os.stat("key").st_mode & 0o777 == 0o600


def test_reports_have_no_index_and_the_true_back_end(stateless, backend):
    chosen = f"--backend={backend}"
    (signed,) = stateless.json("sign", "key", "a", chosen)
    assert signed.keys() == {"file", "signature", "algorithm", "fingerprint", "backend"}
    assert signed["backend"] == stateless.json("speed", FAST, chosen)[0]["backend"] == backend
    assert stateless.ok("speed", FAST, chosen).startswith(f"{backend} back end".encode())
    for words in (["sign", "key", "a"], ["verify", "key.pub", "a"]):
        assert stateless.ok(*words, chosen).endswith(f"({FAST}, {backend} back end)\n".encode())
    common = {"file", "kind", "algorithm", "status", "fingerprint", "notice"}
    for words, more in [
        (["key"], []),
        (["key.pub"], []),
        (["a.sig", "--pub=key.pub"], ["verified"]),
    ]:
        report = stateless.json("info", *words)
        assert (report.keys(), report["fingerprint"]) == ({*common, *more}, signed["fingerprint"])
    assert "name its key with --pub" in stateless.fails("info", "a.sig")
    assert "well-formed" in stateless.fails("info", "a", "--pub", "key.pub", code=1)


def test_context_prehash_and_digest(stateless):
    Path("d").write_bytes(digest("SHA2-256", Path("a").read_bytes()))
    chosen = ["--context", "c" * 255, "--prehash", "sha256", "--deterministic"]
    stateless.ok("sign", "key", "a", *chosen)
    stateless.ok("sign", "key", "d", "--digest", *chosen)
    assert Path("a.sig").read_bytes() == Path("d.sig").read_bytes()
    stateless.ok("verify", "key.pub", "a", *chosen)
    stateless.ok("verify", "key.pub", "d", "--digest", *chosen)
    assert "exactly 32 raw bytes" in stateless.fails("verify", "key.pub", "a", "--digest", *chosen)
    for partial in (chosen[:2], chosen[2:]):
        assert "--context or --prehash" in stateless.fails(
            "verify", "key.pub", "a", *partial, code=1
        )


def test_pipes_and_files_give_one_signature(stateless, tmp_path):
    message, spool = os.urandom(200000), tmp_path / "spool"
    words, env = ("sign", "key", "-", "--deterministic"), {"TMPDIR": str(spool)}
    assert "keep a copy of the message" in stateless.refuses(*words, input=b"m", env=env)
    stateless.ok(*words, "--prehash", "SHA256", input=message, env=env)
    Path("m").write_bytes(b"skip" + message)
    with open("m", "rb", buffering=0) as file:
        file.seek(4)
        signature = stateless.ok(*words, stdin=file, env=env)
    spool.mkdir()
    assert stateless.ok(*words, input=message, env=env) == signature
    assert names(spool) == []
    Path("s").write_bytes(signature)
    stateless.ok("verify", "key.pub", "-", "--sig", "s", input=message)
    Path("empty").touch()
    stateless.ok("sign", "key", "empty")
    stateless.ok("verify", "key.pub", "empty")


def test_a_file_that_changes_is_not_signed(stateless, tmp_path):
    tool("cc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "meddler.so", source=MEDDLER)
    preload = f"{os.environ.get('LD_PRELOAD', '')} {tmp_path}/meddler.so"
    for size, microseconds, extra in [(8, 0, []), (7, 1, []), (8, 0, ["--prehash=SHA256"])]:
        os.truncate("a", 7)
        os.utime("a", (1, 1))
        env = {"LD_PRELOAD": preload, "SIZE": str(size), "MICROSECONDS": str(microseconds)}
        assert "a changed while" in stateless.fails("sign", "key", "a", *extra, env=env)
        assert names(".") == ["a", "key", "key.pub"]


def test_a_change_that_keeps_size_and_time_is_found(stateless, tmp_path):
    tool("cc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "forger.so", source=FORGER)
    env = {"LD_PRELOAD": f"{os.environ.get('LD_PRELOAD', '')} {tmp_path}/forger.so"}
    os.utime("a", (1, 1))
    assert "a changed while" in stateless.fails("sign", "key", "a", "--deterministic", env=env)
    assert (os.stat("a").st_mtime, names(".")) == (1, ["a", "key", "key.pub"])


def test_export(stateless):
    for form in ("raw", "der", "pem"):
        stateless.ok("export", "key", "--private", "--format", form, "-o", form, umask=0)
        assert os.stat(form).st_mode & 0o777 == 0o600
    assert Path("pem").read_bytes() == Path("key").read_bytes()
    assert Path("raw").read_bytes()[32:] == stateless.ok("export", "der", "--format", "raw")
    assert "is a private key" in stateless.refuses("sign", "key", "a", "-o", "der")
    Path("der").write_bytes(flipped(Path("der").read_bytes(), -1))
    assert "may be damaged" in stateless.refuses("sign", "der", "a")


REFUSALS = {
    "keygen key": "the file exists",
    "advance key --to 1": "stateless",
    "sign key a --index 0": "stateless",
    f"sign key a --context {'c' * 256}": "at most 255",
    "sign key a --prehash MD5": "unknown pre-hash",
    "sign key a --digest": "give --prehash",
    "sign key a --digest --prehash SHA3-384": "exactly 48 raw bytes",
    "sign key /dev/zero -o s --digest --prehash SHA3-384": "exactly 48 raw bytes",
    "sign key.pub a": "not a private key",
    "sign encrypted a": "is encrypted",
    "sign foreign a": "unknown algorithm",
    "sign cut a": "not well-formed",
    "sign key a -o encrypted": "is a private key",
    "verify key a": "is a private key",
    "verify key.pub a --prehash MD5": "unknown pre-hash",
    "export key --private --format c": "not written as C",
    "export key.pub --private --format pem": "is a public key",
    "export key --private --format pem -o key": "would overwrite",
    "export key --private --format pem -o key.pub": "is a public key",
    "export key --private --format pem -o foreign": "is a private key",
}


@pytest.mark.parametrize("line", REFUSALS, ids=lambda line: line[:60])
def test_refusal(stateless, line):
    Path("encrypted").write_bytes(pem_block("ENCRYPTED PRIVATE KEY", bytes(99)))
    Path("foreign").write_bytes(pem_block("EC PRIVATE KEY", bytes(99)))
    Path("cut").write_bytes(Path("key").read_bytes()[:99])
    assert REFUSALS[line] in stateless.refuses(*shlex.split(line))
