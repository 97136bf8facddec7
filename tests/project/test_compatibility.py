"""Programs and scripts that were written for an earlier release keep working."""

import re
import shutil
import struct
import subprocess

import pytest
from support.command import Command
from support.compiler import ROOT, STRICT, shared_library, tool

from tools import interface

FIXTURES = ROOT / "tests/fixtures"
HEADER = ROOT / "lib/include/hashgrove.h"

lp64 = pytest.mark.skipif(struct.calcsize("P") != 8, reason="the kept layouts are those of LP64")


@lp64
def test_the_interface_only_grows(build):
    facts = interface.library_facts(HEADER) + interface.command_facts(build / "hashgrove")
    assert interface.broken(interface.kept(), facts) == []


@pytest.mark.parametrize("pattern", ["libhashgrove.so", "libhashgrove.so.*", "libhashgrove.a"])
def test_released_functions_are_exported(build, pattern):
    released = set(re.findall(r"^function [^(]*?(\w+)\(", "\n".join(interface.kept()), re.M))
    assert "hg_verify" in released
    library = max(build.glob(pattern))
    listed = tool("nm", "-P", "-g" if library.suffix == ".a" else "-D", "--defined-only", library)
    assert released <= {line.split()[0] for line in listed.splitlines()}


@lp64
@pytest.mark.parametrize(
    ("old", "new", "broken"),
    [
        ("HG_ERR_STORE = 18", "HG_ERR_STORE = 99", "constant HG_ERR_STORE"),
        ("HG_DIGEST 0x8u", "HG_DIGEST 0x80u", "constant HG_DIGEST"),
        (
            "uint32_t flags;",
            "uint32_t flags; uint64_t added;",
            "field hg_options: uint32_t threads",
        ),
        ("uint64_t end;", "uint64_t end; uint64_t added;", "structure hg_range has exactly"),
        ("opaque[255]", "opaque[254]", "structure hg_verifier has at least"),
        ("(*rewind)(void *arg)", "(*rewind)(void *arg, int added)", "field hg_reader"),
        ("key, uint64_t index)", "key, uint32_t index)", "function hg_error hg_key_advance"),
        ("uint64_t total)", "uint32_t total)", "type int (*hg_progress)"),
        ("} hg_options;", "uint64_t added; } hg_options;", None),
        ("size_t position", "size_t renamed", None),
    ],
)
def test_a_break_is_noticed(tmp_path, old, new, broken):
    header = FIXTURES / "e71f497/hashgrove.h"
    assert header.read_text().count(old) == 1
    (tmp_path / "changed.h").write_text(header.read_text().replace(old, new))
    found = interface.broken(*map(interface.library_facts, (header, tmp_path / "changed.h")))
    assert found[0].startswith(broken) if broken else found == []


@pytest.mark.parametrize("header", [FIXTURES / "e71f497/hashgrove.h", HEADER], ids=["old", "new"])
def test_the_program_of_e71f497(build, tmp_path, header):
    """It runs as it was built then, and when it is built again."""
    shutil.copytree(FIXTURES, tmp_path, dirs_exist_ok=True)
    shutil.copy(header, tmp_path / "e71f497")
    program = tmp_path / "e71f497/program"
    # It fills hg_store and hg_reader by position, and they may grow.
    flags = ["-std=c99", *STRICT, "-Wno-missing-field-initializers"]
    tool("cc", *flags, f"{program}.c", "-o", program, *shared_library(build))
    keys = ["v1/key", "pkcs8/key", "e71f497/sum/key"]
    result = subprocess.run([program, *keys], cwd=tmp_path, capture_output=True, text=True)
    assert (result.stdout, result.returncode) == ((tmp_path / "e71f497/output").read_text(), 0)


@pytest.mark.parametrize("folder", ["v1", "e71f497/sum", "xmssmt", "hss"])
def test_the_command_goes_on_with_a_kept_key(build, tmp_path, folder):
    command = Command(build / "hashgrove", shutil.copytree(FIXTURES / folder, tmp_path / "kept"))
    command.ok("verify", "key.pub", "message", "--allow-broken")
    last = int(command.json("info", "message.sig", "--pub", "key.pub")["index"])
    assert command.json("sign", "key", "message", "--allow-broken")[0]["index"] == str(last + 1)
    command.ok("verify", "key.pub", "message", "--allow-broken")
