"""Each bad input gets one line and its exit code, and changes no file."""

import os
import shlex
from pathlib import Path

import pytest
from support.files import SLOTS, SMALL, flipped, patch

REFUSALS = {
    "": "no command",
    "frobnicate": "unknown command",
    "merge key new": "unknown command",
    "list extra": "too many",
    "list --sig x": "no option --sig",
    "list --json=1": "takes no value",
    "list --json --json": "twice",
    "list --threads": "lacks its value",
    "list --threads -1": "decimal number",
    "list --threads 4294967296": "decimal number",
    "list --backend neon": "unknown back end",
    "keygen new --seed-file a": "exactly 48 raw bytes",
    "keygen new --alg K2SN-OPEN-5": "unknown algorithm",
    "keygen new --alg K2SN-SUM-4": "--allow-broken",
    "keygen new --alg K2SN-OPEN-4 --count 1": "no option --count",
    "keygen new --alg K2SN-OPEN-4 --seed-file a": "exactly 64 raw bytes",
    "keygen new --alg K2SN-OPEN-4 --seed-file /dev/zero": "exactly 64 raw bytes",
    "keygen new --alg K2SN-OPEN-4 --seed-file missing": "cannot read missing",
    "keygen key --alg K2SN-OPEN-20": "key: the file exists",
    "keygen other --alg K2SN-OPEN-20": "other.pub: the file exists",
    "keygen missing/new --alg K2SN-OPEN-20": "No such file",
    "keygen '' --alg K2SN-OPEN-20": "No such file",
    "keygen - --alg K2SN-OPEN-20": "standard output",
    "sign key": "too few",
    "sign missing a": "cannot open missing",
    "sign key.pub a": "not a private key",
    "sign - a": "standard input",
    "sign key a missing": "cannot read missing",
    "sign key a folder": "Is a directory",
    "sign key a b -o s": "-o names one",
    "sign key a ./a": "same file",
    "sign key b ./b": "same file",
    "sign key a a.sig": "would overwrite",
    "sign key - -": "only once",
    "sign key - --json": "cannot share",
    "sign key a -o a": "would overwrite a",
    "sign key a -o key": "would overwrite key",
    "sign key a -o hard": "would overwrite key",
    "sign key a -o key.cache": "would overwrite",
    "sign key a -o key.pub": "would overwrite key.pub",
    "sign key a -o copy": "is a private key",
    "sign key a -o copy.cache": "is a key's cache",
    "sign key a -o other.pub": "is a public key",
    "sign key a -o link": "symbolic link",
    "sign key a -o folder": "directory",
    "sign key a -o missing/s": "No such file",
    "sign key a -o ''": "No such file",
    "sign key a -o /dev/full": "No space left",
    "sign key a --index 0": "choose one from 1 to 15",
    "sign key a --index 16": "choose one from 1 to 15",
    "sign key a --index 18446744073709551616": "decimal number",
    "sign key a --index ''": "decimal number",
    "sign key a b --index 15": "only 1 of the 2",
    "sign key a --context c": "no use for --context",
    "sign key a --prehash SHA2-256": "no use for --prehash",
    "sign key a --digest": "no use for --digest",
    "verify key a": "is a private key",
    "verify a.sig a": "not a valid public key",
    "verify /dev/zero a": "not a valid public key",
    "verify b a --alg K2SN-OPEN-4": "not a valid public key",
    "verify key.pub a --alg K2SN-OPEN-10": "not of K2SN-OPEN-10",
    "verify key.pub a --alg nonsense": "unknown algorithm",
    "verify key.pub b": "cannot read b.sig",
    "verify key.pub missing --sig b": "cannot read missing",
    "verify key.pub folder --sig b": "Is a directory",
    "verify key.pub -": "--sig",
    "verify key.pub - --sig -": "only once",
    "verify key.pub a b --sig a.sig": "--sig names one",
    "verify key.pub a --context c": "no use for --context",
    "info a": "not recognised",
    "info folder": "Is a directory",
    "info key.cache": "give the key itself",
    "info key --pub key.pub": "--pub is for a signature",
    "export key": "--format",
    "export key --format xml": "--format",
    "export key --format pem --private": "stateful",
    "export key.pub --format pem --private": "is a public key",
    "export a --format pem": "not a valid public key",
    "export key --format pem -o key": "would overwrite",
    "export key.pub --format pem -o key": "is a private key",
    "advance key": "--to",
    "advance key --to 0": "from 1 to 16",
    "advance key --to 17": "from 1 to 16",
    "advance key --to 0x2": "decimal number",
    "speed nonsense": "unknown algorithm",
    "speed K2SN-SUM-4": "--allow-broken",
}


@pytest.mark.parametrize("line", REFUSALS)
def test_refusal(cli, line):
    cli.ok("sign", "key", "a")
    Path("folder").mkdir()
    Path("link").symlink_to("b")
    os.link("key", "hard")
    for copy, original in [("copy", "key"), ("copy.cache", "key.cache"), ("other.pub", "key.pub")]:
        Path(copy).write_bytes(Path(original).read_bytes())
    assert REFUSALS[line] in cli.refuses(*shlex.split(line))


def test_invalid_signatures_exit_1(cli):
    cli.ok("sign", "key", "a")
    good = Path("a.sig").read_bytes()
    for bad, cause in [
        (b"", "13948 bytes"),
        (good[:-1], "13948 bytes"),
        (good + b"\n", "13948 bytes"),
        (flipped(good, 3), "has changed"),
        (flipped(good, 9000), "has changed"),
        (Path("key.pub").read_bytes(), "is a public key"),
    ]:
        assert cause in cli.fails("verify", "key.pub", "a", "--sig", "-", input=bad, code=1)
    assert "13948 bytes" in cli.fails("verify", "key.pub", "a", "--sig", "/dev/zero", code=1)
    assert "well-formed" in cli.fails("info", "a", "--pub", "key.pub", code=1)


@pytest.mark.parametrize(
    ("offsets", "cause"), [([16], "later release"), ([100], "damaged"), (SLOTS, "damaged")]
)
def test_a_damaged_key(cli, offsets, cause):
    for offset in offsets:
        patch("key", offset, flipped(Path("key").read_bytes()[offset : offset + 1], 0))
    for line in ("sign key a", "info key", "advance key --to 3", "export key --format pem"):
        assert cause in cli.refuses(*line.split())


def test_a_spent_key(cli):
    cli.ok("sign", "key", "a", "--index", 15)
    assert "no signatures left" in cli.refuses("sign", "key", "b")
    assert cli.json("info", "key")["signatures_left"] == "0"


def test_a_broken_algorithm_needs_consent_each_time(cli):
    made = cli.run("keygen", "sum", "--alg", "K2SN-SUM-4", "--allow-broken")
    assert b"Broken: anyone who has seen one signature" in made.stderr
    for words in (["sign", "sum", "a"], ["verify", "sum.pub", "a"]):
        assert "--allow-broken" in cli.refuses(*words)
        cli.ok(*words, "--allow-broken")
    assert cli.json("info", "sum")["status"] == "broken"


def test_a_missing_cache_or_public_key_is_still_no_place_for_a_signature(cli):
    for name in ("key.cache", "key.pub"):
        Path(name).unlink()
        assert "would overwrite" in cli.refuses("sign", "key", "a", "-o", name)


@pytest.mark.parametrize(
    ("redirection", "cause"),
    [
        (">/dev/full", "No space left"),
        (">&-", "Bad file descriptor"),
        (">>key", "would overwrite key"),
        (">>a", "would overwrite a"),
    ],
)
def test_a_useless_standard_output_costs_no_index(cli, redirection, cause):
    before = ["sh", "-c", f'exec "$@" {redirection}', "sh"]
    assert cause in cli.refuses("sign", "key", "a", "-o", "-", before=before)


def test_a_closed_pipe_or_input_costs_no_index(cli):
    source, sink = os.pipe()
    os.close(source)
    assert "Broken pipe" in cli.refuses("sign", "key", "a", "-o", "-", stdout=sink)
    os.close(sink)
    before = ["sh", "-c", 'exec "$@" <&-', "sh"]
    assert "cannot read -" in cli.refuses("sign", "key", "-", "-o", "s", before=before)


@pytest.mark.parametrize(
    "line", ["list", "--help", "info key", "sign key a", "export key --format c"]
)
def test_lost_output_is_noticed(cli, line):
    with open("/dev/full", "wb") as full:
        assert "cannot write standard output" in cli.fails(*line.split(), stdout=full)


@pytest.mark.parametrize(
    ("name", "mode", "line"),
    [
        ("b", 0, "sign key a b"),
        ("key", 0, "sign key a"),
        ("key", 0o400, "sign key a"),
        ("key", 0o400, "advance key --to 1"),
        ("key.pub", 0, "verify key.pub a"),
        (".", 0o500, "sign key a"),
        (".", 0o500, "keygen new --alg K2SN-OPEN-20"),
    ],
)
def test_permissions(cli, unprivileged, name, mode, line):
    os.chmod(name, mode)
    assert "Permission denied" in cli.refuses(*line.split(), before=unprivileged)


def test_what_read_only_files_still_allow(cli, unprivileged):
    os.chmod("key.cache", 0o400)
    cache = Path("key.cache").read_bytes()
    for _ in range(10):
        cli.ok("sign", "key", "a", before=unprivileged)
    assert Path("key.cache").read_bytes() == cache
    os.chmod("key", 0o400)
    report = cli.json("info", "key", before=unprivileged)
    assert (report["algorithm"], report["next"]) == (SMALL, "10")
