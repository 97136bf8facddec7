"""Failing disks, crashes and races, as the command meets them."""

import errno
import json
import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import files
from support.command import numbered
from support.files import MEDIUM, SEED, SLOTS, SMALL, names
from support.hashgrove import index_of

KEYGEN = ("keygen", "key", "--alg", SMALL)
MADE = ["key", "key.cache", "key.pub"]


@pytest.mark.parametrize(
    ("stale", "contents", "order"),
    [
        (0, "old", SLOTS),
        (0, "damaged", SLOTS),
        (1, "old", SLOTS[::-1]),
        (1, "damaged", SLOTS[::-1]),
    ],
)
def test_the_worse_slot_is_written_first_and_both_before_the_signature(
    cli, calls, stale, contents, order
):
    cli.ok("sign", "key", "a")
    old = files.slot(files.key_id("key"), 0, 16)
    files.patch("key", SLOTS[stale], old if contents == "old" else bytes(48))
    first, second = (f"pwrite64 {offset}" for offset in order)
    ending = [first, "fdatasync", second, "fdatasync", "flock", "fsync", "rename"]
    seen = calls("sign", "key", "a")
    assert seen[: seen.index("rename") + 1][-7:] == ending


def test_a_new_key_is_synced_then_linked_then_its_directory_synced(calls):
    seen = calls(*KEYGEN)
    link = seen.index("link")
    assert seen[link - 2 : link + 2] == ["pwrite64 0", "fsync", "link", "fsync"]


@pytest.mark.parametrize("cause", [errno.EIO, errno.ENOSPC, 0], ids=["EIO", "ENOSPC", "killed"])
def test_a_fault_at_any_call_of_sign_repeats_no_index(cli, calls, fault, cause):
    fresh = cli.snapshot()
    steps = numbered(calls("sign", "key", "a"))
    for call, nth in steps:
        Path("a.sig").unlink(missing_ok=True)
        for name in MADE:
            Path(name).write_bytes(fresh[name])
        result = cli.run("sign", "key", "a", env=fault(call, nth, cause))
        released = Path("a.sig").exists()
        late = cause == 0 and steps.index((call, nth)) > steps.index(("rename", 1))
        assert released == (result.returncode == 0 or late), (call, nth)
        assert not (released and call in ("fdatasync", "fsync", "rename"))
        if cause != 0:
            assert (result.returncode, result.stderr.count(b"\n")) in [(0, 0), (2, 1)]
            assert not any(name.startswith(".") for name in names("."))
        if released:
            cli.ok("verify", "key.pub", "a")
        assert index_of(cli.ok("sign", "key", "b", "-o", "-")) in ([1] if released else [0, 1])
    assert {"pwrite64", "pread64", "fdatasync", "flock", "rename"} <= {call for call, _ in steps}


def test_a_fault_at_any_call_of_keygen_leaves_all_or_nothing(bare, calls, fault):
    outcomes = set()
    for call, nth in numbered(calls(*KEYGEN)):
        for name in names("."):
            Path(name).unlink()
        result = bare.run(*KEYGEN, env=fault(call, nth, errno.EIO))
        outcomes.add(result.returncode)
        assert names(".") == (MADE if result.returncode == 0 else []), (call, nth)
        assert result.stderr.count(b"\n") == 1
        assert result.returncode == 2 or call not in ("fsync", "getentropy")
    assert outcomes == {0, 2}


@pytest.mark.parametrize(
    ("call", "cause"), [("link", errno.EPERM), ("pthread_create", errno.EAGAIN)]
)
def test_keygen_without_hard_links_or_threads(bare, fault, call, cause):
    seeded = ("--seed-file", "-", "--threads", 3)
    bare.ok(*KEYGEN, *seeded, input=SEED, env=fault(call, 0, cause))
    assert names(".") == MADE
    kept = Path(__file__).parents[1] / "fixtures/v1/key.pub"
    assert bare.ok("export", "key", "--format", "pem") == kept.read_bytes()


def test_threads_follow_the_option_and_the_affinity_mask(calls):
    core = min(os.sched_getaffinity(0))
    pinned = {"preexec_fn": lambda: os.sched_setaffinity(0, {core})}
    assert calls("speed", SMALL, **pinned).count("pthread_create") == 0
    assert calls(*KEYGEN, "--threads", 3, **pinned).count("pthread_create") == 2


def test_an_interrupted_system_call_is_repeated(cli, fault):
    for call in ("pread64", "pwrite64", "fdatasync", "flock"):
        cli.ok("sign", "key", "a", env=fault(call, 1, errno.EINTR))
    assert cli.next_index() == 4


def test_a_file_size_limit_is_an_ordinary_error(cli):
    limited = ["sh", "-c", 'ulimit -f 8; exec "$@"', "sh"]
    for words in (["sign", "key", "a"], ["keygen", "new", "--alg", "K2SN-OPEN-20"]):
        assert "File too large" in cli.refuses(*words, before=limited)


def test_a_full_disk(cli):
    Path("disk").mkdir()
    private = ["unshare", "--map-root-user", "--mount", "sh", "-ec"]
    mount = "mount -t tmpfs -o size=256k tmpfs disk"
    if subprocess.run(["env", *private, mount]).returncode != 0:
        pytest.skip("no private mount namespace can be made here, so there is no disk to fill")
    script = f"""{mount}; cp key a disk; cd disk; cat /dev/zero >filler 2>/dev/null || true
        "$0" keygen new --alg K2SN-OPEN-20 || echo $?
        "$0" sign key a || echo $?
        "$0" sign key a -o ../a.sig --quiet
        LC_ALL=C ls -A"""
    result = cli.run(before=[*private, script])
    assert result.stdout.split() == [b"2", b"2", b"a", b"filler", b"key", b"key.cache"]
    assert result.stderr.count(b"No space left on device") == result.stderr.count(b"\n") == 2
    assert b"index 0" in cli.ok("verify", "key.pub", "a")


def test_an_interrupted_sign_leaves_no_temporary_file(cli):
    os.mkfifo("slow")
    before = cli.snapshot()
    # The FIFO opens once the command has set all its outputs aside and begun to read.
    with cli.start("sign", "key", "slow", "a") as process, open("slow", "wb"):
        assert len(names(".")) == len(before) + 2
        process.send_signal(signal.SIGTERM)
        assert process.wait() == -signal.SIGTERM
    assert cli.snapshot() == before


def test_json_lists_what_was_signed_before_a_failure(cli, fault):
    result = cli.run("sign", "key", "a", "b", "--json", env=fault("rename", 2, errno.EIO))
    assert result.returncode == 2
    assert [row["file"] for row in json.loads(result.stdout)] == ["a"]


def test_racing_processes(bare):
    bare.ok("keygen", "key", "--alg", MEDIUM)
    batches = [[f"{k}-{j}" for j in range(4)] for k in range(20)]
    every = [name for batch in batches for name in batch]
    for name in every:
        Path(name).write_text(name)
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(lambda batch: bare.ok("sign", "key", *batch), batches))
    assert sorted(index_of(Path(f"{name}.sig").read_bytes()) for name in every) == [*range(80)]
    bare.ok("verify", "key.pub", *every)


def test_racing_keygens_make_one_key(bare):
    with ThreadPoolExecutor(4) as pool:
        codes = sorted(pool.map(lambda _: bare.run(*KEYGEN).returncode, range(4)))
    assert (codes, names(".")) == ([0, 2, 2, 2], MADE)
    assert bare.ok("export", "key", "--format", "pem") == Path("key.pub").read_bytes()
