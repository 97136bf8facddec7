"""`make dist` and `make install`, and what a user then does outside the checkout."""

import os
import shlex
import shutil
import subprocess
import tarfile

import pytest
from support.compiler import ROOT
from support.project import VERSION, git, make, run
from support.wheels import wheel

from tools import toolbox

QUICK = "CFLAGS=-O0"
USER = ROOT / "tests/project/user"
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
# All that `make` may start, besides the shell and the compiler's own programs.
BUILD_TOOLS = ["make", "cc", "as", "ld", "ar", "cmp", "mkdir", "rm", "sed"]


@pytest.fixture(scope="module")
def unpacked(tarball, tmp_path_factory):
    """The tarball, built with nothing else on PATH than a C compiler needs."""
    folder, tools = tmp_path_factory.mktemp("unpacked"), tmp_path_factory.mktemp("tools")
    run("tar", "-xzf", tarball, cwd=folder)
    for name in BUILD_TOOLS:
        (tools / name).symlink_to(shutil.which(name))
    make(folder / f"hashgrove-{VERSION}", QUICK, PATH=tools)
    return folder / f"hashgrove-{VERSION}"


@pytest.fixture(scope="module", params=["tarball", "git"])
def prefix(request, repository, tmp_path_factory):
    """An installation whose sources are gone."""
    prefix = tmp_path_factory.mktemp("prefix") / "with space"
    source = prefix.with_name("source")
    if request.param == "git":
        git("clone", "-q", repository.as_uri(), source)
    else:
        shutil.copytree(request.getfixturevalue("unpacked"), source)
    make(source, "install", QUICK, f"PREFIX={prefix}")
    shutil.rmtree(source)
    return prefix


@pytest.fixture
def staged(unpacked, tmp_path):
    """As a distribution installs it. Gives the source, the stage and make's variables."""
    source = shutil.copytree(unpacked, tmp_path / "source")
    stage = tmp_path / "it's a stage"
    variables = [QUICK, f"DESTDIR={stage}", "PREFIX=/opt/hg", "LIBDIR=/opt/hg/lib/multiarch"]
    make(source, "install", *variables, umask=0o077)
    return source, stage, variables


def pkg_config(libdir, *words):
    found = {"PKG_CONFIG_LIBDIR": libdir / "pkgconfig"}
    return shlex.split(run(toolbox.path("pkgconf"), *words, "hashgrove", **found))


def files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


@pytest.mark.install
def test_the_installed_command_signs(prefix, tmp_path):
    (tmp_path / "file").write_text("release")
    path = {"cwd": tmp_path, "PATH": prefix / "bin"}
    run("hashgrove", "keygen", "key", "--alg", "LMS-SHA256_M32_H5_W4", **path)
    run("hashgrove", "sign", "key", "file", **path)
    run("hashgrove", "verify", "key.pub", "file", **path)
    (tmp_path / "file").write_text("changed")
    with pytest.raises(subprocess.CalledProcessError) as failure:
        run("hashgrove", "verify", "key.pub", "file", **path)
    assert failure.value.returncode == 1


@pytest.mark.install
@pytest.mark.parametrize("static", [False, True])
def test_cpp_links_through_pkg_config(prefix, tmp_path, static):
    assert pkg_config(prefix / "lib", "--modversion") == [VERSION]
    flags = pkg_config(prefix / "lib", "--cflags", "--libs", *["--static"] * static)
    flags += ["-static"] * static
    run("c++", "-std=c++11", *STRICT, USER / "user.cpp", *flags, cwd=tmp_path)
    assert ("[libhashgrove.so.0]" in run("readelf", "-d", tmp_path / "a.out")) != static
    assert run("./a.out", cwd=tmp_path, LD_LIBRARY_PATH=prefix / "lib") == f"{VERSION}\n"


@pytest.mark.install
def test_c99_links_through_pkg_config(prefix, tmp_path):
    flags = pkg_config(prefix / "lib", "--cflags", "--libs")
    run("cc", "-std=c99", *STRICT, ROOT / "examples/verify.c", *flags, cwd=tmp_path)
    kept = [ROOT / "tests/fixtures/hss" / name for name in ("key.pub", "message", "message.sig")]
    assert "valid under HSS" in run("./a.out", *kept, cwd=tmp_path, LD_LIBRARY_PATH=prefix / "lib")


@pytest.mark.install
def test_staging_and_uninstalling(staged):
    source, stage, variables = staged
    library = ["libhashgrove.a", "libhashgrove.so", "libhashgrove.so.0"]
    library += [f"libhashgrove.so.{VERSION}", "pkgconfig/hashgrove.pc"]
    library += [f"cmake/hashgrove/hashgrove-config{end}.cmake" for end in ("", "-version")]
    shared = ["man/man1/hashgrove.1", "bash-completion/completions/hashgrove"]
    shared += ["zsh/site-functions/_hashgrove", "fish/vendor_completions.d/hashgrove.fish"]
    shared += [f"doc/hashgrove/{page.name}" for page in (source / "docs").glob("*.*")]
    expected = {"bin/hashgrove", "include/hashgrove.h", "share/doc/hashgrove/LICENSE"}
    expected |= {f"lib/multiarch/{name}" for name in library} | {f"share/{name}" for name in shared}
    assert files(stage) == {f"opt/hg/{name}" for name in expected}
    assert {path.stat().st_mode & 0o777 for path in stage.rglob("*")} == {0o644, 0o755}

    libdir = stage / "opt/hg/lib/multiarch"
    flags = ["-I/opt/hg/include", "-L/opt/hg/lib/multiarch", "-lhashgrove"]
    assert pkg_config(libdir, "--cflags", "--libs") == flags
    plain, installed = source / "build/libhashgrove.so", libdir / "libhashgrove.so"
    assert run("nm", "-Dj", plain) == run("nm", "-Dj", installed)
    assert "SONAME" not in run("readelf", "-d", plain)

    make(source, "install", *variables)
    (libdir / "libother.so").touch()
    make(source, "uninstall", *variables)
    assert files(stage) == {"opt/hg/lib/multiarch/libother.so"}

    for wrong in ("PREFIX=relative", "LIBDIR=/a#b"):
        with pytest.raises(subprocess.CalledProcessError):
            make(source, "install", QUICK, f"DESTDIR={stage}/", wrong)
    assert len(files(stage)) == 1


@(pytest.mark.install if shutil.which("cmake") else pytest.mark.slow)
def test_cmake_finds_it_in_a_moved_tree(staged, tmp_path):
    cmake = shutil.which("cmake") or wheel("cmake") / "data/bin/cmake"
    moved = (staged[1] / "opt/hg").rename(tmp_path / "moved")
    where = f"-DCMAKE_PREFIX_PATH={moved}/lib/multiarch/cmake"
    run(cmake, "-S", USER, "-B", tmp_path / "user", where)
    run(cmake, "--build", tmp_path / "user")
    for name, shared in (("with_shared", True), ("with_static", False)):
        assert ("[libhashgrove.so.0]" in run("readelf", "-d", tmp_path / "user" / name)) == shared
        (tmp_path / name).mkdir()
        assert run(tmp_path / "user" / name, cwd=tmp_path / name) == f"{VERSION}\n"


@pytest.mark.install
def test_the_tarball_is_the_same_from_anywhere(tarball, repository, tmp_path):
    clone = tmp_path / "other"
    settings = tmp_path / "gitconfig"
    settings.write_text(f"[tar]\numask = user\n[core]\nattributesFile = {tmp_path}/attributes\n")
    (tmp_path / "attributes").write_text("*.md export-ignore\n")
    git("clone", "-q", "--depth=1", repository.as_uri(), clone, umask=0o077)
    git("config", "core.autocrlf", "true", cwd=clone)
    for path in clone.rglob("*.c"):
        os.utime(path, (1, 1))
    (clone / "stray.c").touch()
    how = {"TZ": "NZST-12", "LC_ALL": "C.UTF-8", "GZIP": "-1", "GIT_CONFIG_GLOBAL": settings}
    assert (clone / make(clone, "dist", umask=0o077, **how).strip()).read_bytes() == (
        tarball.read_bytes()
    )
    # The clock shows neither in gzip's header nor in a member.
    assert tarball.read_bytes()[4:8] == bytes(4)
    with tarfile.open(tarball) as archive:
        stamps = {(member.mtime, member.uid, member.gid) for member in archive}
    assert stamps == {(int(git("log", "--format=%ct", cwd=clone)), 0, 0)}
