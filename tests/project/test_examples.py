"""The programs in examples/ that use the library."""

import errno
import functools

import pytest
from support.command import Command
from support.compiler import ROOT, STRICT, tool


@pytest.fixture(scope="module")
def programs(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    for name in ("sign", "verify", "custom_store"):
        inputs = [ROOT / f"examples/{name}.c", build / "libhashgrove.a"]
        tool("cc", "-std=c99", *STRICT, "-Wconversion", *inputs, "-pthread", "-o", folder / name)
    tool("cc", "-shared", "-fPIC", ROOT / "tests/support/faults.c", "-o", folder / "faults.so")
    (folder / "hashgrove").symlink_to(build / "hashgrove")
    return folder


@pytest.fixture
def program(programs, tmp_path):
    return lambda name: Command(programs / name, tmp_path)


@pytest.mark.parametrize("name", ["SLH-DSA-SHA2-128f", "HSS-SHA256_M32_H5_W4+H5_W4"])
def test_sign_and_verify(program, tmp_path, name):
    message = bytes(range(256)) * 1000
    (tmp_path / "file").write_bytes(message)
    program("hashgrove").ok("keygen", "key", "--alg", name)
    signature = program("sign").ok("key", "file")
    (tmp_path / "file.sig").write_bytes(signature)
    (tmp_path / "long.sig").write_bytes(signature + b"\0")
    (tmp_path / "changed").write_bytes(message[:-1] + b"x")
    program("hashgrove").ok("verify", "key.pub", "file")
    verify = functools.partial(program("verify").run, "key.pub")
    assert verify("file", "file.sig").returncode == 0
    assert verify("changed", "file.sig").returncode == 1
    assert verify("file", "long.sig").returncode == 1
    assert verify("absent", "file.sig").returncode == 2
    assert verify(".", "file.sig").returncode == 2
    assert program("sign").run("key.pub", "file").returncode == 2


@pytest.fixture
def store(program, tmp_path):
    store = program("custom_store")
    store.ok("create", "store")
    (tmp_path / "key.pub").write_bytes(store.ok("public", "store"))
    (tmp_path / "file").write_bytes(b"")
    return store


@pytest.fixture
def index_of(program, tmp_path):
    """The index of a signature of the empty message, which must be valid."""

    def index(signature):
        (tmp_path / "file.sig").write_bytes(signature)
        program("hashgrove").ok("verify", "key.pub", "file")
        return int(program("hashgrove").json("info", "file.sig")["index"])

    return index


def test_racing_signers_share_the_store(store, index_of):
    signers = [store.start("sign", "store") for _ in range(12)]
    for signer in signers:
        signer.stdin.close()
        signer.stdin = None
    assert sorted(index_of(signer.communicate()[0]) for signer in signers) == list(range(12))


def test_the_store_is_durable_before_a_signature_leaves(store, index_of, programs, tmp_path):
    def sign(**faults):
        return store.run("sign", "store", env={"LD_PRELOAD": str(programs / "faults.so"), **faults})

    indices = [index_of(sign(FAULT_LOG=str(tmp_path / "log")).stdout)]
    calls = (tmp_path / "log").read_text().split()
    calls = [call for call in calls if call in ("flock", "fsync", "rename")]
    assert calls[-5:] == ["flock", "fsync", "rename", "fsync", "flock"]
    for call in (f"flock {calls.count('flock') - 1}", "fsync 1", "rename 1", "fsync 2"):
        for cause in (errno.EIO, 0):
            failed = sign(FAULT=f"{call} {cause}")
            assert (failed.returncode, failed.stdout) == (2 if cause else -9, b"")
            indices.append(index_of(sign().stdout))
    assert indices == sorted(set(indices))


def test_the_store_never_starts_again(store, tmp_path):
    store.ok("sign", "store")
    path = tmp_path / "store/range"
    record = path.read_bytes()
    assert store.run("create", "store").returncode == 2
    assert path.read_bytes() == record
    for damaged in (b"", bytes(len(record)), b"\0" + record[1:], record[:-1], record + b"\0", None):
        path.unlink() if damaged is None else path.write_bytes(damaged)
        result = store.run("sign", "store")
        assert (result.returncode, result.stdout) == (2, b"")
