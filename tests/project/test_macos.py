"""The cross build for macOS. Its files are examined, and cannot be run here."""

import re
import struct

import pytest
from support.compiler import ROOT
from support.project import VERSION, make, run
from support.wheels import wheel

pytestmark = pytest.mark.slow

# From Apple's <mach-o/loader.h>, <mach/machine.h> and <sys/fcntl.h>.
MAGIC, EXECUTE, DYLIB = 0xFEEDFACF, 2, 6
SYMTAB, LOAD_DYLIB, ID_DYLIB = 0x2, 0xC, 0xD
PROCESSORS = {"aarch64": 0x0100000C, "x86_64": 0x01000007}
F_FULLFSYNC = 51


class MachO:
    def __init__(self, path):
        data = path.read_bytes()
        magic, self.processor, _, self.kind, count = struct.unpack_from("<5I", data)
        assert magic == MAGIC

        def text(at):
            return data[at : data.index(0, at)].decode()

        self.name, self.needs, self.exports, at = None, [], set(), 32
        for _ in range(count):
            command, size, first, second, third = struct.unpack_from("<5I", data, at)
            if command == ID_DYLIB:
                self.name = text(at + first)
            if command == LOAD_DYLIB:
                self.needs.append(text(at + first))
            if command == SYMTAB:
                symbols = struct.iter_unpack("<IB11x", data[first : first + 16 * second])
                # Type 0x0F is an external symbol that a section defines.
                self.exports = {text(third + name) for name, kind in symbols if kind == 0x0F}
            at += size


@pytest.mark.parametrize("processor", PROCESSORS)
def test_it_builds_and_installs(tmp_path, processor):
    zig = wheel("ziglang") / "zig"
    cc = [str(zig), "cc", "-target", f"{processor}-macos"]
    caches = {"ZIG_GLOBAL_CACHE_DIR": tmp_path / "cache", "ZIG_LOCAL_CACHE_DIR": tmp_path / "cache"}
    variables = [f"CC={' '.join(cc)}", f"AR={zig} ar", "CFLAGS=-O1 -Werror"]
    variables += [f"BUILD={tmp_path}/build", f"DESTDIR={tmp_path}", "PREFIX=/opt/hg"]
    make(ROOT, "install", "examples", *variables, **caches)

    prefix, name = tmp_path / "opt/hg", "/opt/hg/lib/libhashgrove.0.dylib"
    command, library = MachO(prefix / "bin/hashgrove"), MachO(prefix / "lib/libhashgrove.dylib")
    assert (command.processor, command.kind) == (PROCESSORS[processor], EXECUTE)
    assert (library.processor, library.kind, library.name) == (PROCESSORS[processor], DYLIB, name)
    assert (prefix / "lib/libhashgrove.dylib").resolve().name == f"libhashgrove.{VERSION}.dylib"
    assert command.needs == library.needs == ["/usr/lib/libSystem.B.dylib"]
    header = (prefix / "include/hashgrove.h").read_text()
    declared = set(re.findall(r"^HG_(?:API|CHECKED) [^(]*?(\w+)\(", header, re.MULTILINE))
    # The linker adds a few names of its own, which start with two underscores.
    assert {each[1:] for each in library.exports if not each.startswith("__")} == declared
    assert ".SS keygen" in (prefix / "share/man/man1/hashgrove.1").read_text()

    link = [f"-I{prefix}/include", f"-L{prefix}/lib", "-lhashgrove", "-o", tmp_path / "verify"]
    run(*cc, "-O1", ROOT / "examples/verify.c", *link, **caches)
    assert name in MachO(tmp_path / "verify").needs

    for source in ("lib/io.c", "examples/custom_store.c"):
        text = run(*cc, "-std=c11", "-I.", "-Ilib/include", "-E", source, cwd=ROOT, **caches)
        assert f"fcntl(fd, {F_FULLFSYNC})" in text
