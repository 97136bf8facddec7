"""Keys and signatures, to and from Bouncy Castle, which Maven fetches."""

import hashlib
import shutil
import subprocess
from pathlib import Path

import pytest
from support.compiler import ROOT, tool

pytestmark = pytest.mark.slow

VERSION = "1.87"
SHA256 = "12d2d3dd82a9ec15e92ec7c7943ee64f6097c6dc12c07e984f1693b77565b9aa"

# Our name, and Peer.java's words for the family and the set. XMSS with n = 24 is absent: this
# version starts its hashes with a number of 24 bytes, where SP 800-208 has one of 4.
SETS = {
    "SLH-DSA-SHA2-192f": "SLH-DSA slh-dsa-sha2-192f",
    "SLH-DSA-SHAKE-128f": "SLH-DSA slh-dsa-shake-128f",
    "XMSS-SHA2_10_256": "XMSS 10 SHA256",
    "XMSSMT-SHA2_60/12_256": "XMSSMT 60 12 SHA256",
    "XMSSMT-SHA2_20/4_512": "XMSSMT 20 4 SHA512",
    "XMSSMT-SHAKE_20/4_256": "XMSSMT 20 4 SHAKE128",
    "XMSSMT-SHAKE256_20/4_256": "XMSSMT 20 4 SHAKE256/256",
    "HSS-SHA256_M32_H10_W4": "LMS lms-sha256-n32-h10/sha256-n32-w4",
    "HSS-SHA256_M32_H5_W8+H5_W1": (
        "LMS lms-sha256-n32-h5/sha256-n32-w8 lms-sha256-n32-h5/sha256-n32-w1"
    ),
    "HSS-SHAKE_M24_H5_W2": "LMS lms-shake256-n24-h5/shake256-n24-w2",
}


@pytest.fixture(scope="module")
def java():
    jar = ROOT / ".tools" / "maven" / f"bcprov-jdk18on-{VERSION}.jar"
    if not shutil.which("javac") or not (jar.exists() or shutil.which("mvn")):
        pytest.skip("Bouncy Castle needs a JDK 17 and Maven on PATH")
    if not jar.exists():
        artifact = f"-Dartifact=org.bouncycastle:bcprov-jdk18on:{VERSION}"
        tool("mvn", "-q", "-B", "dependency:copy", artifact, f"-DoutputDirectory={jar.parent}")
    assert hashlib.sha256(jar.read_bytes()).hexdigest() == SHA256
    command = ["java", "-cp", jar, Path(__file__).with_name("Peer.java")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        yield run


@pytest.fixture
def peer(bare, java):
    Path("a").write_text("release")
    Path("b").write_text("another")

    def ask(command, name, key, message):
        family, *parameters = SETS[name].split()
        files = [bare.folder / file for file in (key, message, "a.sig")]
        print(command, family, *files, *parameters, sep="\t", file=java.stdin, flush=True)
        return java.stdout.readline().strip()

    return ask


@pytest.mark.parametrize("name", SETS)
def test_our_key_there(bare, peer, name):
    bare.ok("keygen", "key", "--alg", name)
    if name.startswith("SLH"):
        assert peer("sign", name, "key", "a") == "true"
        bare.ok("verify", "key.pub", "a")
    else:
        bare.ok("advance", "key", "--to", int(bare.json("info", "key")["end"]) - 1)
    bare.ok("sign", "key", "a")
    assert [peer("verify", name, "key.pub", file) for file in "ab"] == ["true", "false"]


@pytest.mark.parametrize("name", SETS)
def test_their_key_here(bare, peer, name):
    assert peer("make", name, "key.der", "a") == "true"
    assert name in bare.ok("verify", "key.der", "a").decode()
    bare.fails("verify", "key.der", "b", "--sig", "a.sig", code=1)
