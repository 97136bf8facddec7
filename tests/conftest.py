"""What all tests share: the build, the back ends, the outside vectors and the specification."""

import ctypes
import functools
import json
import os
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest
from support.internals import Internals

ROOT = Path(__file__).resolve().parent.parent
VECTORS = Path(os.environ.get("HASHGROVE_VECTORS", ROOT.parent / "shared" / "vectors"))

# A job in the background ignores SIGINT, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def tool_environment():
    """The environment without the sanitizer's runtime, which only the library needs."""
    return {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def build():
    """The folder with the command, the libraries and testing/libhashgrove.so."""
    if "HASHGROVE_BUILD" in os.environ:
        return Path(os.environ["HASHGROVE_BUILD"]).resolve()
    subprocess.run(["make", "-s", "-j2", "all", "testing"], cwd=ROOT, check=True)
    return ROOT / "build"


@pytest.fixture(params=["portable", "avx2", "shani"])
def backend(request, build):
    """The name of each back end that this machine can run."""
    library = ctypes.CDLL(str(build / "libhashgrove.so"))
    refused = library.hg_backend_select(request.param.encode())
    library.hg_backend_select(b"auto")
    if refused:
        pytest.skip(f"this build or processor lacks the {request.param} back end")
    return request.param


@pytest.fixture(scope="session")
def vectors():
    """Loads a file of outside vectors by name."""

    @functools.cache
    def load(name):
        if not VECTORS.is_dir():
            pytest.skip("the outside vectors are absent; HASHGROVE_VECTORS names their folder")
        return json.loads((VECTORS / f"{name}.json").read_text())

    return load


@pytest.fixture(scope="session")
def rust_tool():
    """Builds one of the workspace's programs, and gives its path."""

    @functools.cache
    def built(package):
        command = ["cargo", "build", "--locked", "--release", "--message-format=json"]
        output = subprocess.check_output(
            [*command, "-p", package], cwd=ROOT, env=tool_environment()
        )
        messages = [json.loads(line) for line in output.splitlines()]
        return next(Path(m["executable"]) for m in messages if m.get("executable"))

    return built


@pytest.fixture(scope="session")
def spec(rust_tool):
    """Runs one definition of the Rust specification; spec/hacspec/kat/src/eval.rs lists them."""
    with subprocess.Popen(
        [rust_tool("hashgrove-kat"), "eval"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=tool_environment(),
    ) as process:

        def call(op, **arguments):
            print(json.dumps({"op": op, **arguments}, default=bytes.hex), file=process.stdin)
            process.stdin.flush()
            line = process.stdout.readline()
            assert line, f"the specification failed on {op}"
            answer = json.loads(line)
            return bytes.fromhex(answer) if isinstance(answer, str) else answer

        yield call


@pytest.fixture
def quick_folder():
    """A folder in memory, if there is one, for tests that sync many thousand times."""
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(dir=memory) as folder:
        yield Path(folder)


@pytest.fixture
def internals(build, backend):
    """The extracted functions, with the kernels of each back end in turn."""
    yield Internals(build, backend)
    Internals(build, "auto")


@pytest.fixture(scope="session")
def kat():
    """Loads a file of the project's own known answers by name."""
    return lambda name: json.loads((ROOT / "kat" / f"{name}.json").read_text())
