"""The man page and the completions, held against the command's own help and run in their shells."""

import os
import pty
import re
import select
import subprocess

import pytest
from support.command import PATIENCE, read_terminal
from support.compiler import tool

from tools import toolbox

pytestmark = pytest.mark.install


@pytest.fixture(scope="module")
def manual(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    tool("make", "-s", "-C", root, f"BUILD={folder}", "manual")
    assert not (folder / "hashgrove").exists()
    (folder / "_hashgrove").symlink_to("hashgrove.zsh")
    return folder


@pytest.fixture(scope="module")
def helps(build):
    """The help of each command."""
    names = re.findall(r"^  hashgrove (\w+)", tool(build / "hashgrove", "--help"), re.MULTILINE)
    assert {"keygen", "sign", "verify"} <= set(names)
    return {name: tool(build / "hashgrove", "help", name) for name in names}


def flags(text):
    return re.findall(r"^  (-\S+)", text, re.MULTILINE)


def squeezed(text):
    return re.sub(r"\s", "", text).replace("`", '"')


def test_the_man_page_has_all_of_the_help(manual, helps):
    mandoc = toolbox.files("mandoc") / "usr/bin/mandoc"
    lint = [mandoc, "-Tlint", "-Wwarning", manual / "hashgrove.1"]
    warnings = subprocess.run(lint, capture_output=True, text=True, check=False).stdout
    assert [line for line in warnings.splitlines() if "missing date" not in line] == []
    page = re.sub(r".\x08", "", tool(mandoc, "-Tascii", manual / "hashgrove.1"))
    parts = re.split(r"^(?:   )?([A-Za-z][A-Za-z -]*)$", page, flags=re.MULTILINE)
    sections = dict(zip(parts[1::2], map(squeezed, parts[2::2]), strict=True))
    for name, text in helps.items():
        synopsis, *rest = map(squeezed, filter(None, text.splitlines()))
        assert synopsis in sections["SYNOPSIS"]
        assert "".join(line for line in rest if line not in sections["OPTIONS"]) == sections[name]


def test_the_man_pages_examples_run(manual, build, tmp_path):
    page = (manual / "hashgrove.1").read_text().replace("\\-", "-")
    examples = re.findall(r"^hashgrove (.*)", page.partition(".SH EXAMPLES")[2], re.MULTILINE)
    assert len(examples) == 6
    for name in ("release.tar", "firmware.bin"):
        (tmp_path / name).write_text(name)
    for words in examples:
        subprocess.run([build / "hashgrove", *words.split()], cwd=tmp_path, check=True)


def typed(shell, setup, lines, **how):
    """Each line as an interactive shell has it after the Tab key."""
    ours, theirs = pty.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}

    def enter(keys):
        os.write(ours, f"{keys}; echo done-$?\n".encode())
        screen = b""
        while b"done-0" not in screen:
            assert select.select([ours], [], [], PATIENCE)[0], screen
            piece = read_terminal(ours)
            assert piece, screen
            screen += piece

    with subprocess.Popen(["setsid", "--ctty", *shell], **streams, **how) as process:
        os.close(theirs)
        try:
            enter(f"{setup}; :")
            for line in lines:
                # Control-A and Control-E go to the ends of the line, to make it echo's arguments.
                enter(f"{line}\t\x01echo \x05 >>completed")
        finally:
            process.kill()
            os.close(ours)
    return (how["cwd"] / "completed").read_text().splitlines()


def bash(manual, lines, **how):
    return typed(["bash", "--norc", "-i"], f". {manual}/hashgrove.bash", lines, **how)


def zsh(manual, lines, **how):
    files = toolbox.files("zsh")
    setup = f"module_path=({files}/usr/lib/*/zsh/*); "
    setup += f"fpath=({manual} {files}/usr/share/zsh/functions/**/*(/)); "
    (how["cwd"] / ".zshrc").write_text(f"{setup}autoload compinit; compinit -u -D; bindkey -e")
    return typed([files / "bin/zsh", "-d", "-i"], "unsetopt auto_list", lines, **how)


def fish(manual, lines, **how):
    script = "source $argv[1]; for line in $argv[2..]; complete -C $line; echo @; end"
    command = [toolbox.path("fish"), "--no-config", "-c", script, manual / "hashgrove.fish", *lines]
    answers = subprocess.check_output(command, text=True, **how).split("@\n")[:-1]
    completed = []
    for line, answer in zip(lines, answers, strict=True):
        start, _, word = line.rpartition(" ")
        found = {row.split("\t")[0] for row in answer.splitlines()}
        completed.append(f"{start} {found.pop() if len(found) == 1 else word}")
    return completed


@pytest.mark.parametrize("shell", [bash, zsh, fish])
def test_completions(manual, helps, build, tmp_path, shell):
    (tmp_path / "release.tar").touch()
    cases = {
        "help keyg": "help keygen",
        "--vers": "--version",
        "sign key rel": "sign key release.tar",
        "sign key -o rel": "sign key -o release.tar",
        "verify --sig=rel": "verify --sig=release.tar",
        "keygen --alg XMSSMT-SHA2_20/2_1": "keygen --alg XMSSMT-SHA2_20/2_192",
        "keygen --alg=K2SN-OPEN-2": "keygen --alg=K2SN-OPEN-20",
        "speed K2SN-OPEN-2": "speed K2SN-OPEN-20",
        "export key --format pe": "export key --format pem",
        "list --backend po": "list --backend portable",
    }
    # Nothing fits these.
    cases |= {line: line for line in ("rel", "list rel", "sign --index rel", "list --seed-f")}
    for name, text in helps.items():
        for start, word, words in [("", name, helps)] + [
            (f"{name} ", flag, flags(text)) for flag in flags(text)
        ]:
            if sum(other.startswith(word[:-1]) for other in words) == 1:
                cases[start + word[:-1]] = start + word
    environment = {"PATH": f"{build}:{os.environ['PATH']}", "HOME": str(tmp_path), "TERM": "vt100"}
    lines = [f"hashgrove {line}" for line in cases]
    completed = shell(manual, lines, cwd=tmp_path, env=environment)
    # After an option that takes a value, zsh puts an equals sign.
    assert [line.removeprefix("hashgrove ").rstrip("=") for line in completed] == [*cases.values()]
