"""WOTS+, FORS, the XMSS tree and the hypertree in Cryptol, against the Rust definitions.

Each hash function is compared at its real sizes. A whole tree is too slow for that, so signing is
compared with nodes of a few bytes, and at real sizes Cryptol verifies what the Rust has signed.
"""

import hashlib
from random import Random

import pytest
from support.trees import LOW_DRAFTS, SLH_FAMILIES, XMSS_HASHES, Shape, Suite

from tools.cryptol import evaluate, literal

MODULES = ["Hypertree", "Sha2", "SlhDsa", "SlhHashes", "Wots", "Xmss", "XmssHashes"]
FAMILIES = {"SlhSha2": "SHA2", "SlhShake": "SHAKE"}
LAYER, NUMBER, KEY_PAIR = 5, 0x8877665544332211, 0x030201
TREE = f"{{ layer = {LAYER}, number = {NUMBER} }}"
MESSAGE = b"a message"


def flat(value):
    return bytes([value]) if isinstance(value, int) else b"".join(map(flat, value))


def nodes(data, n):
    return f"(split {literal(data)} : [{len(data) // n}][{n}][8])"


def agree(cases):
    """`cases` maps Cryptol's expressions to the bytes that they must give."""
    assert dict(zip(cases, map(flat, evaluate(MODULES, list(cases))), strict=True)) == cases


class Key:
    """One key's hashes and secrets in Cryptol, and `rust` to ask about them."""

    def __init__(self, spec, suite):
        n, lgw = suite.n, suite.log_w
        self.random = Random(str(suite))
        sk, seed = self.random.randbytes(n), self.random.randbytes(n)
        fixed = {"sk": sk, "public_seed": seed, "height": 1, "kind": "Merkle", **suite._asdict()}
        fixed |= {"layer": LAYER, "tree": NUMBER, "key_pair": KEY_PAIR, "level": 0, "step": 0}
        self.rust = lambda op, **rest: spec(op, **fixed | rest)
        self.sk = sk
        if suite.suite == "Xmss":
            prefix, functions = "xmss", keyed(suite.hash, n)
        else:
            prefix, functions = "slh", FAMILIES[suite.suite]
        self.hashes = f"({prefix}_hashes`{{{lgw}}} {functions} {literal(seed)})"
        self.secrets = f"({prefix}_secrets {functions} {literal(sk)} {literal(seed)})"


def keyed(name, n):
    sizes = f"`{{{4 if n == 24 else n}, {n}}}"
    return {
        "SHA2-256": f"keyed_sha256{sizes}",
        "SHA2-512": "keyed_sha512",
        "SHAKE-256": f"keyed_shake256{sizes}",
    }[name]


def test_sha2_around_its_padding():
    data = Random(1).randbytes(128)
    lengths = {"sha256": (0, 55, 56, 64), "sha512": (0, 111, 112, 128)}
    agree(
        {
            f"{name} {literal(data[:length])}": hashlib.new(name, data[:length]).digest()
            for name in lengths
            for length in lengths[name]
        }
    )


def test_the_digits_of_every_size(spec):
    sizes = [(n, 4) for n in (16, 24, 32, 64)] + [(16, 2), (24, 3), (32, 2), (32, 1), (24, 8)]
    agree(
        {
            f"wots_digits`{{{lgw}}} {literal(m)}": bytes(spec("wots_digits", n=n, log_w=lgw, msg=m))
            for n, lgw in sizes
            for m in (bytes(n), b"\xff" * n, Random(n).randbytes(n))
        }
    )


def test_the_hashes_of_a_tree_at_their_real_sizes(spec):
    suites = [Suite(*family, n, 4) for family in SLH_FAMILIES.items() for n in (16, 24, 32)]
    suites += [Suite("Xmss", name, n, 4) for name, n in XMSS_HASHES if name != "SHAKE-128"]
    cases = {}
    for suite in suites:
        key = Key(spec, suite)
        left, right = key.random.randbytes(suite.n), key.random.randbytes(suite.n)
        hashes = f"({key.hashes} {TREE})"
        cases |= {
            f"{key.secrets} {TREE} {KEY_PAIR} 33": key.rust(
                "thash", role="Secret", position=33, input=key.sk
            ),
            f"{hashes}.step {KEY_PAIR} 33 14 {literal(left)}": key.rust(
                "thash", role="Chain", position=33, step=14, input=left
            ),
            f"{hashes}.parent 3 0x00060504 {literal(left)} {literal(right)}": key.rust(
                "thash", role="Node", key_pair=0, level=3, position=0x060504, input=left + right
            ),
        }
    agree(cases)


def leaves_agree(spec, suites):
    cases = {}
    for suite in suites:
        key = Key(spec, suite)
        ends = key.random.randbytes(suite.n * suite.chains)
        leaf = f"({key.hashes} {TREE}).leaf {KEY_PAIR} {nodes(ends, suite.n)}"
        cases[leaf] = key.rust("wots_compress", ends=ends)
    agree(cases)


def test_leaves(spec):
    """The L-trees have 10 and 14 ends, so that a node moves up by one level and by two."""
    small = [Suite("Xmss", "SHA2-256", n, 4) for n in (4, 6)]
    leaves_agree(spec, [Suite("SlhSha2", "SHA2-256", 24, 4), *small])


@pytest.mark.slow
def test_the_real_l_trees(spec):
    leaves_agree(spec, [Suite("Xmss", name, n, 4) for name, n in XMSS_HASHES[:3]])


@pytest.mark.parametrize(
    ("log_w", "h", "d", "index"),
    [(2, 1, 1, 1), pytest.param(4, 2, 2, 0b1001, marks=pytest.mark.slow)],
)
def test_signing_with_the_hashes_of_xmss(spec, log_w, h, d, index):
    key = Key(spec, Suite("Xmss", "SHA2-256", 4, log_w))
    message = node = key.random.randbytes(4)
    expected = b""
    for layer in range(d):
        number, leaf = divmod(index >> h * layer, 2**h)
        place = {"layer": layer, "tree": number, "height": h}
        expected += key.rust("wots_sign", key_pair=leaf, msg=node, **place)
        root_and_path = key.rust("treehash", index=leaf, **place)
        node = root_and_path[:4]
        expected += root_and_path[4:]
    sizes = f"`{{{log_w}, {h}, {d}}}"
    sig = f"ht_sign{sizes} {key.hashes} {key.secrets} {index} {literal(message)}"
    root = f"ht_recover{sizes} {key.hashes} {index} sig {literal(message)}"
    agree({f"(sig, {root}) where sig = {sig}": expected + node})


def sizes_of(shape):
    return f"`{{{shape.log_w}, {shape.h // shape.d}, {shape.d}, {shape.k}, {shape.a}}}"


def signed(spec, shape, sk):
    addrnd = Random(3).randbytes(shape.n)
    return addrnd, spec("slh_shape_sign", sk=sk, addrnd=addrnd, msg=MESSAGE, **shape._asdict())


@pytest.mark.parametrize(
    "shape",
    [
        Shape("SlhSha2", 1, 4, 2, 2, 3, 2),
        pytest.param(Shape("SlhShake", 2, 6, 3, 3, 3, 4), marks=pytest.mark.slow),
        pytest.param(Shape("SlhSha2", 3, 5, 1, 5, 2, 3), marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_slh_dsa_signing(spec, shape):
    # Signing takes PK.root as it is given.
    sk = Random(4).randbytes(4 * shape.n)
    addrnd, sig = signed(spec, shape, sk)
    arguments = f"{nodes(sk, shape.n)} {literal(addrnd)} {literal(MESSAGE)}"
    agree({f"slh_sign{sizes_of(shape)} {FAMILIES[shape.suite]} {arguments}": sig})


def test_slh_dsa_key_generation_and_message_hashes(spec):
    shape = Shape("SlhSha2", 1, 6, 2, 2, 3, 2)
    sk = spec("slh_shape_keygen", seed=b"abc", **shape._asdict())
    cases = {f"slh_root`{{2, 3, 2}} SHA2 {literal(b'a')} {literal(b'c')}": sk[3:]}
    for shape in LOW_DRAFTS:
        sk = Random(5).randbytes(4 * shape.n)
        addrnd, sig = signed(spec, shape, sk)
        arguments = " ".join(map(literal, [sk[shape.n : 2 * shape.n], addrnd, MESSAGE]))
        cases[f"slh_prf_msg {FAMILIES[shape.suite]} {arguments}"] = sig[: shape.n]
    agree(cases)


def parsed(shape, sig):
    """A signature's bytes as the type Signature."""
    n, a, chains, h = shape.n, shape.a, shape.chains, shape.h // shape.d
    fors_end = n * (1 + shape.k * (1 + a))
    fors = f"split`{{{shape.k}}} {nodes(sig[n:fors_end], n)}"
    layers = f"split`{{{shape.d}}} {nodes(sig[fors_end:], n)}"
    return (
        f"({literal(sig[:n])}, [ (head x, tail x) | x <- {fors} ], "
        f"[ splitAt`{{{chains}, {h}}} x | x <- {layers} ])"
    )


def verdict(shape, pk, message, sig):
    arguments = f"{nodes(pk, shape.n)} {literal(message)} {parsed(shape, sig)}"
    return f"slh_verify{sizes_of(shape)} {FAMILIES[shape.suite]} {arguments}"


@pytest.mark.parametrize(
    "shape",
    [
        pytest.param(shape, marks=[] if shape == LOW_DRAFTS[1] else pytest.mark.slow)
        for shape in LOW_DRAFTS
    ],
    ids=str,
)
def test_verifying_the_draft_shapes(spec, shape):
    sk = spec("slh_shape_keygen", seed=Random(6).randbytes(3 * shape.n), **shape._asdict())
    _, sig = signed(spec, shape, sk)
    assert evaluate(MODULES, [verdict(shape, sk[2 * shape.n :], MESSAGE, sig)]) == [True]


def test_another_message_is_rejected(spec):
    shape = Shape("SlhSha2", 2, 6, 2, 2, 3, 2)
    sk = spec("slh_shape_keygen", seed=b"seeded", **shape._asdict())
    _, sig = signed(spec, shape, sk)
    calls = [verdict(shape, sk[4:], message, sig) for message in (MESSAGE, b"another")]
    assert evaluate(MODULES, calls) == [True, False]


@pytest.mark.slow
def test_a_real_signature(kat):
    shape = Shape("SlhSha2", 16, 63, 7, 12, 14, 4)
    case = next(c for c in kat("slh-dsa") if c["alg"] == "SLH-DSA-SHA2-128s" and "sig" in c)
    pk, sig, context, message = (bytes.fromhex(case[f]) for f in ("pk", "sig", "ctx", "msg"))
    encoded = bytes([0, len(context)]) + context + message
    assert evaluate(MODULES, [verdict(shape, pk, encoded, sig)]) == [True]
