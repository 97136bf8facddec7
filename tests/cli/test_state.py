"""Reservation, split, the witness and the recipe for CI, as the command's user meets them."""

import errno
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support.compiler import ROOT
from support.files import SMALL, names
from support.hashgrove import index_of


@pytest.fixture
def witnessed(bare):
    """The command, with a key whose witness is ../witness, and the files a and b."""
    assert bare.run("keygen", "key", "--alg", SMALL, "--witness", "../witness").returncode == 0
    for name in "ab":
        Path(name).write_text(name)
    return bare


def range_of(cli, key):
    facts = cli.json("info", key)
    return int(facts["next"]), int(facts["end"])


def test_one_save_serves_all_files(cli, calls):
    assert calls("sign", "key", "a", "b").count("fdatasync") == 2
    assert cli.next_index() == 2


def test_a_failure_gives_back_the_indices_of_the_files_to_come(cli, fault):
    cli.fails("sign", "key", "a", "b", env=fault("rename", 1, errno.EIO))
    assert cli.next_index() == 1


def test_split(cli):
    assert b"indices 11 to 15" in cli.ok("split", "key", "new", "--count", 5)
    assert (range_of(cli, "key"), range_of(cli, "new")) == ((0, 11), (11, 16))
    assert Path("new.pub").read_bytes() == Path("key.pub").read_bytes()
    cli.ok("sign", "new", "a")
    assert b"index 11" in cli.ok("verify", "key.pub", "a")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("split key new", "give --count"),
        ("split key new --count 0", "from 1 to 16"),
        ("split key new --count 17", "from 1 to 16"),
        ("split key a --count 1", "exists"),
        ("split key key --count 1", "exists"),
        ("split key - --count 1", "standard output"),
        ("split key none/new --count 1", "No such file"),
        ("split key new --count 1 --witness a", "exists"),
        ("split key new --count 1 --witness ./new.pub", "would overwrite"),
        ("split key new --count 1 --witness none/witness", "No such file"),
        (f"keygen new --alg {SMALL} --witness new", "would overwrite"),
        ("keygen new --witness witness", "stateless"),
    ],
)
def test_refusals(cli, line, cause):
    assert cause in cli.refuses(*line.split())


def test_a_stateless_key_is_not_split(stateless):
    assert "stateless" in stateless.refuses("split", "key", "new", "--count", 1)


def test_a_restored_key_is_refused_and_can_catch_up(witnessed):
    backup = Path("key").read_bytes()
    witnessed.ok("sign", "key", "a", "b")
    facts = witnessed.json("info", "key")
    assert (facts["witness"], facts["witness_state"]) == (str(Path("../witness").resolve()), "ok")
    Path("key").write_bytes(backup)
    for line in ("sign key a", "advance key --to 1", "split key new --count 1"):
        assert "restored copy" in witnessed.refuses(*line.split())
    facts = witnessed.json("info", "key")
    assert (facts["witness_state"], facts["witness_next"]) == ("key restored", "2")
    witnessed.ok("advance", "key", "--to", 2)
    assert index_of(witnessed.ok("sign", "key", "a", "-o", "-")) == 2


def test_a_witness_is_needed_kept_and_not_inherited(witnessed):
    assert "witness" in witnessed.refuses("sign", "key", "a", "-o", "../witness")
    witnessed.ok("split", "key", "plain", "--count", 2)
    assert "witness" not in witnessed.json("info", "plain")
    assert b"beside" in witnessed.run("split", "key", "new", "--count", 2, "--witness", "w").stderr
    assert witnessed.json("info", "new")["witness_next"] == "12"
    os.unlink("../witness")
    assert "witness is missing" in witnessed.refuses("sign", "key", "a")
    assert witnessed.json("info", "key")["witness_state"] == "unusable"


def test_warnings(cli):
    assert cli.run("advance", "key", "--to", 13).stderr == cli.run("sign", "key", "a").stderr == b""
    assert b"has 1 signature left" in cli.run("sign", "key", "a", "--quiet").stderr
    os.chmod("key", 0o640)
    warned = cli.run("info", "key").stderr
    assert b"others can read key" in warned and b"1 signature left" in warned


@pytest.mark.skipif(shutil.which("git") is None, reason="the recipe for CI needs git")
@pytest.mark.endurance
@pytest.mark.parametrize("encrypted", [False, True])
def test_the_recipe_for_ci(cli, tmp_path, encrypted):
    remote = tmp_path / "remote"
    clean = {**os.environ, "LD_PRELOAD": "", "HASHGROVE": str(cli.program)}
    subprocess.run(["git", "init", "-q", "--bare", remote], check=True, env=clean)
    if encrypted:
        shutil.copy(ROOT / "tests/fixtures/passphrase/stateful", "key")
        Path("pass word").write_text("kept")
        clean["PASSPHRASE_FILE"] = "pass word"
    cli.ok("split", "key", "ci.key", "--count", 9)

    def job(name, action="sign", inputs=("a", "b")):
        workspace = shutil.copytree(cli.folder, tmp_path / str(name))
        words = [ROOT / "examples/ci-sign.sh", action, remote, "ci.key", *inputs]
        result = subprocess.run(words, cwd=workspace, env=clean, capture_output=True)
        made = [workspace / name for name in names(workspace) if name.endswith(".sig")]
        return result.returncode, [index_of(path.read_bytes()) for path in made]

    assert job("too early") == (2, [])
    assert job("init", "init", ()) == (0, [])
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(job, range(4))) == [(0, [k, k + 1]) for k in range(7, 15, 2)]
    assert job("init again", "init", ()) == (2, [])
    assert job("too many") == (2, [])
    # Neither half of a key that jobs have used starts again. Indices that they never had do.
    cli.ok("split", "ci.key", "top.key", "--count", 2)
    assert job("shrunk") == job("init shrunk", "init", ()) == (2, [])
    os.replace("top.key", "ci.key")
    assert job("init top", "init", ()) == (2, [])
    os.replace("key", "ci.key")
    assert job("init the rest", "init", ()) == (0, [])
