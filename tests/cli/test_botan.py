"""Keys and signatures, to and from Botan 3."""

import base64
from pathlib import Path

import pytest
from support.compiler import tool
from support.encodings import element, pem_block

from tools import toolbox

pytestmark = pytest.mark.slow

# Botan 3.7 has XMSS under an identifier from before RFC 9802, so the tests exchange the raw key.
OLD_XMSS = element(0x30, bytes.fromhex("060904007f000f01010d00"))
SLH_DSA = ["SLH-DSA-SHA2-128s", "SLH-DSA-SHA2-256f", "SLH-DSA-SHAKE-192f"]
XMSS = ["XMSS-SHA2_10_256", "XMSS-SHA2_10_192", "XMSS-SHAKE256_10_192"]
HSS = {
    "HSS-SHA256_M32_H10_W4": "SHA-256,HW(10,4)",
    "HSS-SHA256_M24_H5_W8+H5_W1": "Truncated(SHA-256,192),HW(5,8),HW(5,1)",
    "HSS-SHAKE_M32_H5_W2+H5_W4+H5_W1": "SHAKE-256(256),HW(5,2),HW(5,4),HW(5,1)",
    "HSS-SHAKE_M24_H5_W4": "SHAKE-256(192),HW(5,4)",
}


@pytest.fixture
def botan(bare):
    program = toolbox.path("botan")
    Path("a").write_text("release")
    Path("b").write_text("another")
    return lambda line: tool(program, *line.split())


def sign(botan):
    Path("a.sig").write_bytes(base64.b64decode(botan("sign --hash= key a")))


@pytest.mark.parametrize("name", [*SLH_DSA, *XMSS, *HSS])
def test_our_key_there(bare, botan, name):
    bare.ok("keygen", "key", "--alg", name)
    if name in SLH_DSA:
        sign(botan)
        bare.ok("verify", "key.pub", "a")
    else:
        bare.ok("advance", "key", "--to", int(bare.json("info", "key")["end"]) - 1)
    if name in XMSS:
        bits = element(3, b"\0" + element(4, bare.ok("export", "key", "--format", "raw")))
        Path("key.pub").write_bytes(pem_block("PUBLIC KEY", element(0x30, OLD_XMSS + bits)))
    Path("ours").write_bytes(base64.b64encode(bare.ok("sign", "key", "a", "-o", "-")))
    assert botan("verify --hash= key.pub a ours") == "Signature is valid\n"
    assert botan("verify --hash= key.pub b ours") == "Signature is invalid\n"


@pytest.mark.parametrize("name", [*SLH_DSA, *XMSS, *HSS])
def test_their_key_here(bare, botan, name):
    family = "SLH-DSA" if name in SLH_DSA else "XMSS" if name in XMSS else "HSS-LMS"
    Path("key").write_text(botan(f"keygen --algo={family} --params={HSS.get(name, name)}"))
    public = botan("pkcs8 --pub-out key")
    if name in XMSS:
        der = base64.b64decode("".join(public.splitlines()[1:-1]))
        Path("key.pub").write_bytes(der[-(4 + int(name[-3:]) // 4) :])
    else:
        Path("key.pub").write_text(public)
    named = ["--alg", "XMSS"] if name in XMSS else []
    sign(botan)
    assert name in bare.ok("verify", "key.pub", "a", *named).decode()
    bare.fails("verify", "key.pub", "b", "--sig", "a.sig", *named, code=1)
