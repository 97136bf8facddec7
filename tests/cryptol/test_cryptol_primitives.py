"""The Cryptol primitives against the Rust definitions, and against outside answers."""

import hashlib
from random import Random

from tools.cryptol import evaluate, literal

SWIFFT = ["Swifft"]


def key_literal(key):
    return f"(split {literal(key)} : Key {len(key) // 64})"


def swifft(key, message):
    return f"fields (swifft {key_literal(key)} {literal(message)})"


def chacha20(key, nonce, counter, length):
    return f"chacha20`{{{length}}} {literal(key)} {literal(nonce)} {counter}"


def unrank(digest):
    return f"elements`{{131}} (cff_unrank {literal(digest)})"


def test_swifft_equals_rust(spec):
    random = Random(1)
    cases = [(random.choices(range(257), k=64 * m), random.randbytes(8 * m)) for m in (1, 16, 18)]
    cases.append(([256] * 64 * 32, b"\xff" * 8 * 32))
    results = evaluate(SWIFFT, [swifft(*case) for case in cases])
    assert results == [spec("swifft", key=key, input=message) for key, message in cases]


def test_gswifft_equals_rust(spec):
    random = Random(2)
    cases = [
        (random.choices(range(257), k=64 * m), random.choices(range(256), k=64 * m))
        for m in (3, 16)
    ]
    cases += [([256] * 1024, [255] * 1024), ([255] * 1024, random.choices((0, 131), k=1024))]
    calls = [f"fields (gswifft {key_literal(key)} {literal(x)})" for key, x in cases]
    assert evaluate(SWIFFT, calls) == [spec("gswifft", key=key, x=x) for key, x in cases]


def test_swifft_equals_libswifft(vectors):
    known = vectors("swifft-libswifft")
    by_name = {case["name"]: case for case in known["vectors"]}
    cases = [by_name[name] for name in ("bit-1", "has-256-and-0-0", "random-144-0", "random-256-0")]
    calls = [swifft(known["key"][: 64 * c["rows"]], bytes.fromhex(c["input"])) for c in cases]
    assert evaluate(SWIFFT, calls) == [case["output"] for case in cases]


def test_pack9_and_unpack9_equal_rust(spec):
    random = Random(3)
    outputs = [[0] * 64, [256] * 64, *(random.choices(range(257), k=64) for _ in range(4))]
    nodes = [b"\xff" * 72, *(random.randbytes(72) for _ in range(4))]
    calls = [f"pack9 {literal(z)}" for z in outputs] + [f"unpack9 {literal(n)}" for n in nodes]
    expected = [list(spec("pack9", z=z)) for z in outputs]
    expected += [spec("unpack9", packed=node) for node in nodes]
    assert evaluate(["Pack9"], calls) == expected


def test_the_encoding_and_its_inverse_equal_rust(spec):
    random = Random(4)
    digests = [bytes(32), b"\x01" + bytes(31), b"\xff" * 32]
    digests += [random.randbytes(32) for _ in range(5)]
    subsets = [spec("cff_unrank", digest=digest) for digest in digests]
    # No digest selects these: their ranks need 258 bits.
    beyond = [list(range(131, 262)), sorted(random.sample(range(1, 262), 131))]
    ranks = [int.from_bytes(spec("cff_rank", subset=s), "little") for s in subsets + beyond]
    calls = [unrank(d) for d in digests] + [f"cff_rank {literal(s)}" for s in subsets + beyond]
    assert evaluate(["CoverFree"], calls) == subsets + ranks


def test_the_encoding_equals_the_authors(vectors):
    cases = vectors("cff-k2sn")["vectors"][::4]
    digests = [bytes.fromhex(case["message"]) for case in cases]
    calls = [
        f"({unrank(digest)}, cff_rank {literal(case['subset'])})"
        for case, digest in zip(cases, digests, strict=True)
    ]
    assert evaluate(["CoverFree"], calls) == [
        (case["subset"], int.from_bytes(digest, "little"))
        for case, digest in zip(cases, digests, strict=True)
    ]


def test_chacha20_equals_rust(spec):
    random = Random(5)
    cases = [
        {"key": random.randbytes(32), "nonce": random.randbytes(12), "counter": c, "length": n}
        for c, n in [(0, 0), (0, 1), (1, 64), (0xFFFF, 65), (random.getrandbits(31), 1296)]
    ]
    cases.append({"key": b"\xff" * 32, "nonce": b"\xff" * 12, "counter": 2**32 - 1, "length": 64})
    results = evaluate(["ChaCha20"], [chacha20(**case) for case in cases])
    assert results == [list(spec("chacha20", **case)) for case in cases]


def test_chacha20_equals_the_published_answers(vectors):
    calls, streams = [], []
    for case in vectors("chacha"):
        if case["alg"] != "ChaCha20" or len(case["nonce"]) != 24:
            continue
        key, nonce, plain, cipher = (bytes.fromhex(case[f]) for f in ("key", "nonce", "in", "out"))
        stream = [a ^ b for a, b in zip(plain, cipher, strict=True)][:192]
        calls.append(chacha20(key, nonce, case["counter"], len(stream)))
        streams.append(stream)
    assert streams
    assert evaluate(["ChaCha20"], calls) == streams


def test_shake256_equals_rust_and_hashlib(spec):
    random = Random(6)
    # At 135 bytes the padding is one byte; at 136 it is a block of its own.
    cases = [(random.randbytes(n), d) for n, d in [(0, 32), (135, 136), (136, 137), (273, 1)]]
    cases.append((b"\xff" * 137, 32))
    results = evaluate(["Shake256"], [f"shake256`{{{d}}} {literal(m)}" for m, d in cases])
    assert results == [list(spec("shake256", input=m, length=d)) for m, d in cases]
    assert results == [list(hashlib.shake_256(m).digest(d)) for m, d in cases]
