"""Passphrases from files, descriptors and the terminal, and the process's memory."""

import fcntl
import os
import pty
import re
import shutil
import signal
import termios
from pathlib import Path

import pytest
from support.command import read_terminal
from support.compiler import ROOT, skip_if_sanitized
from support.files import SMALL, names
from support.slh import FAST

KEPT = ROOT / "tests/fixtures"


@pytest.fixture
def kept(bare):
    """The command, with the keys stateful and stateless, their passphrase in word, and a file a."""
    for name in ("stateful", "stateless"):
        Path(shutil.copy(KEPT / "passphrase" / name, name)).chmod(0o600)
    shutil.copy(KEPT / "pkcs8/key", "plain")
    Path("word").write_bytes(b"kept\r\nnot this\n")
    Path("a").write_text("a")
    return bare


def converse(cli, words, answers):
    """Answers each prompt, or sends a signal. Gives the exit code, the screen, and whether the
    terminal echoes afterwards."""
    ours, theirs = pty.openpty()
    own = {
        "start_new_session": True,
        "preexec_fn": lambda: fcntl.ioctl(2, termios.TIOCSCTTY, 0),
    }
    screen = b""
    with cli.start(*words.split(), stderr=theirs, **own) as process:
        os.close(theirs)
        for number, answer in enumerate(answers):
            while screen.count(b":\r\n") <= number:
                screen += os.read(ours, 4096)
            if isinstance(answer, bytes):
                os.write(ours, answer + b"\n")
            else:
                process.send_signal(answer)
        while piece := read_terminal(ours):
            screen += piece
    echoes = bool(termios.tcgetattr(ours)[3] & termios.ECHO)
    os.close(ours)
    return process.returncode, screen, echoes


def test_the_terminal_is_asked_without_echo(kept):
    for words, answers in [
        (f"keygen key --alg {SMALL} --encrypt", [b"sesame"] * 2),
        ("sign key a", [b"sesame"]),
    ]:
        code, screen, echoes = converse(kept, words, answers)
        assert (code, echoes) == (0, True) and b"sesame" not in screen
    kept.ok("verify", "key.pub", "a")


def test_a_prompt_that_fails_leaves_nothing_and_restores_the_echo(kept):
    before = names(".")
    code, screen, echoes = converse(kept, "keygen key --encrypt", [b"one", b"two"])
    assert (code, echoes) == (2, True) and b"differ" in screen
    assert converse(kept, "sign stateful a", [signal.SIGINT])[::2] == (-signal.SIGINT, True)
    assert names(".") == before


def test_a_descriptor_gives_one_line_and_keeps_the_rest(kept):
    kept.ok("keygen", "key", "--alg", FAST, "--passphrase-fd", 0, input=b"kept")
    assert Path("key").read_text().startswith("-----BEGIN ENCRYPTED PRIVATE KEY-----\n")
    kept.ok("sign", "key", "-", "-o", "a.sig", "--passphrase-fd", 0, input=b"kept\na")
    kept.ok("verify", "key.pub", "a")


def test_public_data_of_a_stateful_key_needs_no_passphrase(kept):
    assert kept.json("info", "stateful")["protection"] == "passphrase"
    assert kept.ok("export", "stateful", "--format", "pem") == (KEPT / "v1/key.pub").read_bytes()
    kept.ok("advance", "stateful", "--to", 2)
    kept.ok("split", "stateful", "new", "--count", 3)
    assert kept.json("sign", "new", "a", "--passphrase-file", "word")[0]["index"] == "13"


def test_export_changes_or_removes_a_passphrase(kept):
    Path("other").write_text("other\n")
    export = ("--private", "--format", "pem", "--passphrase-file")
    kept.ok("export", "stateless", *export, "word", "--encrypt-with", "other", "-o", "new")
    assert kept.ok("export", "new", *export, "other") == Path("plain").read_bytes()


@pytest.mark.parametrize("line", ["sign stateful a", "export stateless --private --format pem"])
def test_no_output_replaces_the_file_behind_the_descriptor(kept, line):
    with open("word") as word:
        words = (*line.split(), "--passphrase-fd", word.fileno(), "-o", "word")
        assert "would overwrite" in kept.refuses(*words, pass_fds=[word.fileno()])


def test_a_new_passphrase_file_with_more_lines_is_pointed_out(kept):
    Path("lines").write_text("x\nand what was meant\n")
    Path("line").write_text("x\r\n")
    words = ("export", "plain", "--private", "--format", "pem", "--encrypt-with")
    assert b"only the first line of lines, 1 bytes" in kept.run(*words, "lines").stderr
    assert b"first line" not in kept.run(*words, "line").stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sign stateful a", "is encrypted, and there is no terminal"),
        ("info stateless", "is encrypted, and there is no terminal"),
        ("sign stateful a --passphrase-file a", "passphrase is wrong"),
        ("sign stateful a --passphrase-file none", "No such file"),
        ("sign stateful a --passphrase-file /dev/zero", "too long"),
        ("sign stateful a --passphrase-fd 99", "Bad file descriptor"),
        ("sign stateful a --passphrase-fd 0 --passphrase-file word", "two sources"),
        ("sign stateful a --passphrase kept", "no option"),
        ("sign stateful a --passphrase-file word -o word", "would overwrite"),
        ("sign plain a --passphrase-file word", "not encrypted"),
        ("advance stateless --to 1", "stateless"),
        ("keygen key --encrypt", "no terminal"),
        ("keygen key --passphrase-file /dev/null", "empty"),
        ("export plain --format pem --encrypt-with word", "only a private key"),
        ("export plain --private --format pem --encrypt-with a -o a", "would overwrite"),
    ],
)
def test_refusals(kept, line, cause):
    assert cause in kept.refuses(*line.split())


def test_the_command_dumps_no_core_and_locks_its_stack(cli):
    skip_if_sanitized("mlock does nothing")
    os.mkfifo("slow")
    with cli.start("sign", "key", "slow") as process, open("slow", "wb"):
        limits = Path(f"/proc/{process.pid}/limits").read_text()
        status = Path(f"/proc/{process.pid}/status").read_text()
    assert re.search(r"Max core file size +0 +0 ", limits)
    if re.search(r"Max locked memory +\d{1,6} ", limits):
        pytest.skip("RLIMIT_MEMLOCK is too low here to lock a stack")
    assert int(re.search(r"VmLck:\s+(\d+)", status)[1]) >= 256
