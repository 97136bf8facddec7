import os
import subprocess

import pytest
from support.command import Command
from support.compiler import ROOT, tool
from support.files import SEED, SMALL
from support.slh import FAST


@pytest.fixture
def bare(build, tmp_path):
    """The command, in an empty folder that is also the current one."""
    folder = tmp_path / "work"
    folder.mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        yield Command(build / "hashgrove", folder)


@pytest.fixture
def cli(bare):
    """The same with a key of height 4, and the files a and b."""
    bare.ok("keygen", "key", "--alg", SMALL, "--seed-file", "-", input=SEED)
    for name in "ab":
        (bare.folder / name).write_text(f"file {name}\n")
    return bare


@pytest.fixture
def stateless(bare):
    """The same with an SLH-DSA key, and the file a."""
    bare.ok("keygen", "key", "--alg", FAST, "--seed-file", "-", input=SEED[:48])
    (bare.folder / "a").write_text("file a\n")
    return bare


@pytest.fixture(scope="session")
def preloaded(tmp_path_factory):
    library = tmp_path_factory.mktemp("faults") / "faults.so"
    tool("cc", "-shared", "-fPIC", ROOT / "tests/support/faults.c", "-o", library, "-ldl")
    return {"LD_PRELOAD": f"{os.environ.get('LD_PRELOAD', '')} {library}"}


@pytest.fixture
def fault(preloaded):
    """The environment in which the nth such call fails; see support/faults.c."""
    return lambda call, nth, cause: {**preloaded, "FAULT": f"{call} {nth} {cause}"}


@pytest.fixture
def calls(bare, preloaded, tmp_path):
    """Runs the command, and lists the calls that support/faults.c saw."""

    def run(*words, **how):
        log = tmp_path / "calls"
        log.write_text("")
        bare.ok(*words, env={**preloaded, "FAULT_LOG": str(log)}, **how)
        return log.read_text().splitlines()

    return run


@pytest.fixture
def unprivileged(tmp_path):
    """What to run the command under so that file modes bind it, even as root."""
    if os.geteuid() != 0:
        return []
    before = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]
    (tmp_path / "closed").touch(0)
    probe = ["sh", "-c", '"$@" sh -c "! test -r closed"', "sh", *before]
    if subprocess.run(probe, cwd=tmp_path).returncode != 0:
        pytest.skip("setpriv cannot take away root's right to ignore file modes here")
    return before
