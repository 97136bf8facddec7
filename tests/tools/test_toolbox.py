"""The toolbox, run from a copy of itself against a mock Debian mirror on the loopback interface."""

import hashlib
import io
import json
import lzma
import os
import shutil
import signal
import subprocess
import sys
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from tools import toolbox
from tools.toolbox import apt, catalogue, deb, install, lock

pytestmark = pytest.mark.skipif(not install.supported(), reason="the pins are for x86-64 Linux")

SHELLCHECK = "bookworm/shellcheck"
POOL_FILE = "pool/shellcheck_0.9.0+b1.deb"


def script(text):
    return f'#!/bin/sh\necho "{text}" "$@"\n'.encode()


def package(files, links=None):
    """A Debian package of executable files and symbolic links. The links come first."""
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:xz") as archive:
        for name, destination in (links or {}).items():
            member = tarfile.TarInfo(name)
            member.type, member.linkname = tarfile.SYMTYPE, destination
            archive.addfile(member)
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(content), 0o755
            archive.addfile(member, io.BytesIO(content))
    members = {"debian-binary": b"2.0\n", "control.tar": b"odd", "data.tar.xz": data.getvalue()}
    return b"!<arch>\n" + b"".join(
        f"{name:<48}{len(body):<10}`\n".encode() + body + b"\n" * (len(body) % 2)
        for name, body in members.items()
    )


class Mirror(ThreadingHTTPServer):
    """Serves `files` under /debian, directly or as a proxy, whenever `open` is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/debian"
        self.files, self.requests, self.credentials = {}, [], []
        self.asked, self.open = threading.Event(), threading.Event()
        self.open.set()

    def handle_error(self, request, client_address):
        """Some tests end the client in the middle of a download."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.server.credentials.append(self.headers["Authorization"])
        self.server.asked.set()
        self.server.open.wait()
        body = self.server.files.get(unquote(urlsplit(self.path).path).removeprefix("/debian/"))
        self.send_response(404 if body is None else 200)
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *arguments):
        pass


class Checkout:
    """A copy of the toolbox, with a PATH and an apt configuration that hold next to nothing."""

    def __init__(self, root, mirror):
        self.root, self.mirror = root, mirror
        self.bin, self.etc, self.tools = root / "bin", root / "etc", root / ".tools"
        shutil.copytree(Path(toolbox.__file__).parent, root / "tools" / "toolbox")
        self.lock = root / "tools" / "toolbox" / "lock.json"
        self.bin.mkdir()
        for name in ("dirname", "readlink", "apt-config", "gpgv"):
            if found := shutil.which(name):
                (self.bin / name).symlink_to(found)
        (self.etc / "sources.list.d").mkdir(parents=True)
        (self.etc / "apt.conf.d").mkdir()
        (root / "apt.conf").write_text(f'Dir::Etc "{self.etc}";\n')
        self.env = {
            "PATH": str(self.bin),
            "APT_CONFIG": str(root / "apt.conf"),
            "HASHGROVE_DEBIAN_MIRROR": mirror.address,
        }

    def publish(self, name, filename, content):
        """Puts a package on the mirror, and pins it."""
        self.mirror.files[filename] = content
        pins = json.loads(self.lock.read_text())
        digest = hashlib.sha256(content).hexdigest()
        pins["packages"][name] = {"version": "1", "filename": filename, "sha256": digest}
        self.lock.write_text(json.dumps(pins))

    def put_on_path(self, name, text):
        (self.bin / name).write_bytes(script(text))
        (self.bin / name).chmod(0o755)

    def start(self, *arguments):
        return subprocess.Popen(
            [sys.executable, "-m", "tools.toolbox", *arguments],
            cwd=self.root,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def output(self, *arguments, status=0):
        process = self.start(*arguments)
        out, err = process.communicate(timeout=60)
        assert process.returncode == status, err
        return out.strip()

    def failure(self, *arguments):
        process = self.start(*arguments)
        out, err = process.communicate(timeout=60)
        assert (process.returncode, out) == (2, "")
        (line,) = [each for each in err.splitlines() if "unpacking" not in each]
        return line


@pytest.fixture
def mirror():
    with Mirror() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.open.set()
        server.shutdown()


@pytest.fixture
def checkout(tmp_path, mirror):
    copy = Checkout(tmp_path / "a checkout", mirror)
    copy.publish(SHELLCHECK, POOL_FILE, package({"./usr/bin/shellcheck": script("pinned 0.9.0")}))
    return copy


@pytest.fixture
def apt_checkout(checkout):
    if not shutil.which("apt-config"):
        pytest.skip("apt is not installed")
    del checkout.env["HASHGROVE_DEBIAN_MIRROR"]
    return checkout


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def test_a_tool_is_unpacked_once_and_survives_a_move(checkout, mirror, tmp_path):
    wrapper = str(checkout.tools / "bin" / "shellcheck")
    assert [checkout.output("path", "shellcheck") for _ in range(2)] == [wrapper] * 2
    assert len(mirror.requests) == 1
    moved = checkout.root.rename(tmp_path / "moved")
    assert run(moved / ".tools/bin/shellcheck", "a  b") == "pinned 0.9.0 a  b"


@pytest.mark.parametrize(("version", "folder"), [("0.9.1", "bin"), ("0.90.0", ".tools/bin")])
def test_a_tool_on_path_is_used_if_its_version_fits(checkout, version, folder):
    checkout.put_on_path("shellcheck", f"version: {version}")
    assert checkout.output("path", "shellcheck") == str(checkout.root / folder / "shellcheck")


def test_cryptol_always_reaches_a_z3(checkout):
    checkout.put_on_path("cryptol", "Cryptol 2.8.0")
    cryptol = package({"usr/bin/cryptol": b"#!/bin/sh\necho 2.8.0 $(z3)\n"})
    checkout.publish("bullseye/cryptol", "cryptol.deb", cryptol)
    checkout.publish("bullseye/libffi7", "libffi7.deb", package({}))
    checkout.publish("bookworm/z3", "z3.deb", package({"usr/bin/z3": script("pinned z3")}))
    assert run(checkout.output("path", "cryptol")) == "2.8.0 pinned z3"
    checkout.put_on_path("z3", "4.13.0")
    assert checkout.output("path", "cryptol") == str(checkout.bin / "cryptol")


def test_a_wrong_digest_is_refused(checkout, mirror):
    mirror.files[POOL_FILE] = package({"usr/bin/shellcheck": script("other 0.9.0")})
    assert "SHA-256 is not the expected" in checkout.failure("path", "shellcheck")
    assert not list(checkout.tools.rglob("*shellcheck*"))


def test_a_missing_package_names_the_remedy_and_hides_the_password(checkout, mirror):
    mirror.files.clear()
    checkout.env["HASHGROVE_DEBIAN_MIRROR"] = mirror.address.replace("//", "//user:secret@")
    line = checkout.failure("path", "shellcheck")
    assert "404" in line
    assert "tools.toolbox lock" in line
    assert "secret" not in line
    assert mirror.credentials == ["Basic dXNlcjpzZWNyZXQ="]


def test_the_next_mirror_is_tried(checkout, mirror):
    checkout.env["HASHGROVE_DEBIAN_MIRROR"] = f"{mirror.address}-empty {mirror.address}/"
    assert run(checkout.output("path", "shellcheck")) == "pinned 0.9.0"
    assert len(mirror.requests) == 2


def test_a_new_pin_replaces_the_tool_even_with_its_wrapper_on_path(checkout):
    checkout.output("path", "shellcheck")
    checkout.env["PATH"] += os.pathsep + str(checkout.tools / "bin")
    checkout.publish(SHELLCHECK, "new.deb", package({"usr/bin/shellcheck": script("new 0.9.1")}))
    assert run(checkout.output("path", "shellcheck")) == "new 0.9.1"


def test_an_unpacked_tool_that_cannot_run_is_reported(checkout):
    broken = package({"usr/bin/shellcheck": b"#!/bin/sh\necho no libgmp >&2\nexit 127\n"})
    checkout.publish(SHELLCHECK, POOL_FILE, broken)
    assert "does not run (no libgmp)" in checkout.failure("path", "shellcheck")


def test_callers_at_once_share_one_download(checkout, mirror):
    mirror.open.clear()
    processes = [checkout.start("path", "shellcheck") for _ in range(3)]
    assert mirror.asked.wait(60)
    # The others have time to arrive while the first is held in its download.
    with pytest.raises(subprocess.TimeoutExpired):
        processes[-1].wait(0.5)
    mirror.open.set()
    wrappers = [process.communicate(timeout=60)[0].strip() for process in processes]
    assert [run(wrapper) for wrapper in wrappers] == ["pinned 0.9.0"] * 3
    assert len(mirror.requests) == 1


@pytest.mark.parametrize("interruption", [signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_leaves_nothing_in_the_way(checkout, mirror, interruption):
    mirror.open.clear()
    process = checkout.start("path", "shellcheck")
    assert mirror.asked.wait(60)
    process.send_signal(interruption)
    process.communicate(timeout=60)
    assert not list(checkout.tools.rglob("*shellcheck*"))
    mirror.open.set()
    assert run(checkout.output("path", "shellcheck")) == "pinned 0.9.0"
    assert not (checkout.tools / "staging").exists()


def test_bad_input_gets_one_line(checkout):
    assert "unknown tool gcc" in checkout.failure("path", "gcc")
    assert "https://github.com/jasmin-lang" in checkout.failure("path", "jasminc")
    checkout.lock.write_text("{")
    assert "lock.json is damaged" in checkout.failure("path", "shellcheck")


def test_links_stay_inside_the_folder(tmp_path):
    deb.unpack(package({"usr/lib/real": b"x"}, {"usr/bin/link": "/usr/lib/real"}), tmp_path)
    assert (tmp_path / "usr/bin/link").resolve() == (tmp_path / "usr/lib/real").resolve()


@pytest.mark.parametrize(("name", "links"), [("../out", {}), ("up/out", {"up": ".."})])
def test_a_file_outside_the_folder_is_refused(tmp_path, name, links):
    with pytest.raises(toolbox.ToolboxError, match="outside"):
        deb.unpack(package({name: b"x"}, links), tmp_path / "root")
    assert not (tmp_path / "out").exists()


def test_both_kinds_of_apt_source_are_read(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "mirrors").write_text("# a list\nhttp://listed.invalid/debian\tpriority:1\n")
    (tmp_path / "sources.list").write_text(
        "deb http://vendor.invalid/apt bookworm main\n"
        "deb [arch=amd64 trusted=no] http://line.invalid/debian/ bookworm contrib main # ours\n"
        "# deb http://comment.invalid/debian bookworm main\n"
        "deb-src http://source.invalid/debian bookworm main\n"
        "deb http://security.invalid/debian bookworm-security main\n"
        "deb http://ubuntu.invalid/ubuntu noble main\n"
    )
    (tmp_path / "parts" / "debian.sources").write_text(
        "Types: deb deb-src\n# a comment\nURIs: http://stanza.invalid/debian\n"
        f" mirror+file://{tmp_path}/mirrors\nsuites: trixie trixie-updates\nComponents: main\n\n"
        "Types: deb\nURIs: http://off.invalid/debian\nSuites: trixie\nComponents: main\n"
        "Enabled: no\n"
    )
    config = {
        "dir": "/",
        "dir::etc": str(tmp_path),
        "dir::etc::sourcelist": "sources.list",
        "dir::etc::sourceparts": "parts",
    }
    hosts = [urlsplit(address).hostname for address in apt.mirrors(config)]
    assert hosts == ["stanza.invalid", "listed.invalid", "line.invalid", "vendor.invalid"]


@pytest.mark.parametrize("direct", [False, True])
def test_apts_mirror_is_reached_through_apts_proxy(apt_checkout, mirror, direct):
    (apt_checkout.etc / "sources.list").write_text(f"deb {mirror.address} bookworm main\n")
    settings = f'Acquire::http::Proxy "{mirror.address.removesuffix("debian")}";\n'
    settings += 'Acquire::http::Proxy::127.0.0.1 "DIRECT";\n' * direct
    (apt_checkout.etc / "apt.conf.d" / "proxy").write_text(settings)
    apt_checkout.output("path", "shellcheck")
    # A request to a proxy holds the whole address.
    prefix = "/debian" if direct else mirror.address
    assert [unquote(request) for request in mirror.requests] == [f"{prefix}/{POOL_FILE}"]


def test_no_mirror_names_the_variable(apt_checkout):
    assert "set HASHGROVE_DEBIAN_MIRROR" in apt_checkout.failure("path", "shellcheck")


@pytest.fixture(scope="module")
def signed_archive(tmp_path_factory):
    """The indices of an archive that has version 2 of every package, and the key that signs it."""
    if not all(map(shutil.which, ("gpg", "gpgv", "gpgconf"))):
        pytest.skip("GnuPG is not installed")
    home = tmp_path_factory.mktemp("gpg")

    def gpg(*arguments, text=""):
        command = ["gpg", "--homedir", home, "--batch", "--passphrase", "", *arguments]
        return subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout

    stanzas = {}
    for suite, name in (each.split("/") for each in catalogue.all_packages()):
        stanzas.setdefault(suite, []).append(
            f"Package: {name}\nVersion: 2\nFilename: pool/{name}.deb\nSHA256: {'ab' * 32}\n"
        )
    files = {}
    try:
        gpg("--quick-generate-key", "archive", "ed25519", "sign", "never")
        for suite, texts in stanzas.items():
            index, name = lzma.compress("\n".join(texts).encode()), "main/binary-amd64/Packages.xz"
            entry = f" {hashlib.sha256(index).hexdigest()} {len(index)} {name}"
            release = gpg("--clearsign", text=f"Codename: {suite}\nSHA256:\n{entry}\n")
            files |= {f"dists/{suite}/{name}": index, f"dists/{suite}/InRelease": release}
        (home / "ring.gpg").write_bytes(gpg("--export"))
    finally:
        run("gpgconf", "--homedir", home, "--kill", "gpg-agent")
    return files, str(home / "ring.gpg")


def test_the_lock_is_refreshed_from_signed_indices(checkout, mirror, signed_archive):
    files, keyring = signed_archive
    mirror.files |= files
    checkout.output("lock", "--keyring", keyring)
    pins = json.loads(checkout.lock.read_text())["packages"]
    assert list(pins) == catalogue.all_packages()
    assert pins["bookworm/z3"] == {"version": "2", "filename": "pool/z3.deb", "sha256": "ab" * 32}


@pytest.mark.parametrize(
    ("name", "message"), [("InRelease", "no key in"), ("main/binary-amd64/Packages.xz", "SHA-256")]
)
def test_a_changed_index_leaves_the_lock_alone(checkout, mirror, signed_archive, name, message):
    files, keyring = signed_archive
    changed = files[f"dists/bullseye/{name}"].replace(b"Codename", b"Suite: x\nCodename") + b"\n"
    mirror.files |= files | {f"dists/bullseye/{name}": changed}
    before = checkout.lock.read_text()
    assert message in checkout.failure("lock", "--keyring", keyring)
    assert checkout.lock.read_text() == before


def test_the_committed_lock_pins_the_catalogue():
    assert list(json.loads(lock.LOCK_FILE.read_text())["packages"]) == catalogue.all_packages()


def test_doctor_lists_every_tool_and_fetches_nothing(checkout, mirror):
    for name, version in {"cc": "12.2.0", "make": "4.3", "python3": "3.12.1"}.items():
        checkout.put_on_path(name, version)
    checkout.put_on_path("jasminc", "Jasmin Compiler 2025.06.1")
    checkout.put_on_path("easycrypt", "git-hash: r2026.07")
    report = checkout.output("doctor", status=1)
    rows = {line.split()[0]: " ".join(line.split()[1:]) for line in report.splitlines()}
    assert set(rows) >= set(catalogue.TOOLS)
    assert rows["cargo"].startswith("missing - make test")
    assert rows["jasminc"].startswith("unfit 2025.06.1 make asm")
    assert rows["easycrypt"].startswith("ok r2026.07")
    assert rows["cryptol"].startswith("on demand")
    checkout.put_on_path("cargo", "1.95.0")
    checkout.output("doctor", status=0)
    assert not mirror.requests
    assert not checkout.tools.exists()


def test_the_real_llvm_tools_work(tmp_path):
    source = tmp_path / "main.c"
    source.write_text(
        "#include <stddef.h>\n#include <stdio.h>\n"
        'int main(void) { printf("%zu", sizeof(size_t)); }\n'
    )
    run(toolbox.path("clang"), "-O2", source, "-o", tmp_path / "main")
    assert run(tmp_path / "main") == "8"
    assert run(toolbox.path("clang-tidy"), source, "--") == ""
    assert run(toolbox.path("clang-format"), "--style=LLVM", source) == source.read_text().strip()
