"""The Cryptol one-time signatures against the Rust definitions.

A whole public key is 262 SWIFFTs. Cryptol is lazy, so the quick tests ask for a few of its nodes
and pay for those alone; the slow ones ask for all.
"""

from random import Random

import pytest

from tools.cryptol import evaluate, literal

MODULES = ["Ksn", "Streams"]
OPEN, SUM = "K2SN-OPEN-20", "K2SN-SUM-10"
ALG = {OPEN: "{ mode = OPEN, h = 20 }", SUM: "{ mode = SUM, h = 10 }"}
INDEX = {OPEN: 2**20 - 1, SUM: 678}
SEED = Random(7).randbytes(64)
SK, PUB = SEED[:32], SEED[32:]
DIGEST = Random(8).randbytes(32)


def nodes(data):
    return [list(data[start : start + 72]) for start in range(0, len(data), 72)]


def sign(alg, digest):
    function = {OPEN: "ksn_sign_open", SUM: "ksn_sign_sum"}[alg]
    return f"{function} {ALG[alg]} {literal(SK)} {literal(PUB)} {INDEX[alg]} {literal(digest)}"


def recover(alg, digest, body):
    function = {OPEN: "ksn_recover_open", SUM: "ksn_recover_sum"}[alg]
    return f"({function} {ALG[alg]} {literal(PUB)} {INDEX[alg]} {literal(digest)} {literal(body)})"


def rust_sign(spec, alg, digest):
    return spec("ksn_sign", alg=alg, seed=SEED, index=INDEX[alg], digest=digest)


def rust_recover(spec, alg, digest, body):
    return spec("ksn_recover", alg=alg, public_seed=PUB, index=INDEX[alg], digest=digest, body=body)


def pick(expression, places):
    return f"{expression} @@ ({literal(places)} : [{len(places)}][16])"


def test_the_ends_of_a_public_key(spec):
    y = nodes(spec("ksn_public_key", alg=OPEN, seed=SEED, index=0))
    call = f"ksn_public_key {ALG[OPEN]} {literal(SK)} {literal(PUB)} 0"
    assert evaluate(MODULES, [pick(call, [0, 261])]) == [[y[0], y[261]]]


@pytest.mark.parametrize(("alg", "secret_bytes"), [(OPEN, 131 * 32), (SUM, 1024)], ids=[OPEN, SUM])
def test_signing_gives_the_same_secret_part_and_outer_nodes(spec, alg, secret_bytes):
    body = rust_sign(spec, alg, DIGEST)
    front, back = secret_bytes + 72, len(body) - 72
    call = f"take`{{{front}}} body # drop`{{{back}}} body where body = {sign(alg, DIGEST)}"
    assert evaluate(MODULES, [call]) == [list(body[:front] + body[back:])]


def test_open_recovers_the_same_nodes_from_any_body(spec):
    body = Random(9).randbytes(131 * 104)
    calls, expected = [], []
    for digest in (DIGEST, bytes(32), b"\xff" * 32):
        subset = spec("cff_unrank", digest=digest)
        places = [subset[-1], *(j for j in range(262) if j not in subset)]
        y = nodes(rust_recover(spec, OPEN, digest, body))
        calls.append(f"(r.accepted, {pick('r.y', places)}) where r = {recover(OPEN, digest, body)}")
        expected.append((True, [y[j] for j in places]))
    assert evaluate(MODULES, calls) == expected


def with_last_field(body, j, value):
    """A SUM body in which field 63 of y_j is replaced."""
    end = 1024 + 72 * (j + 1)
    top = int.from_bytes(body[end - 2 : end], "little") & 0x7F | value << 7
    return body[: end - 2] + top.to_bytes(2, "little") + body[end:]


def test_sum_accepts_and_rejects_the_same_bodies(spec):
    honest = rust_sign(spec, SUM, DIGEST)
    unused = max(set(range(262)) - set(spec("cff_unrank", digest=DIGEST)))

    def balanced(entry):
        """Sigma is `entry` throughout, and y_0, which is in every subset, balances it."""
        nonce = bytes([2, 2, 10, 0]) + INDEX[SUM].to_bytes(4, "little") + bytes(4)
        stream = spec("chacha20", key=PUB, nonce=nonce, counter=0, length=1024)
        key = [stream[16 * i + r] for r in range(16) for i in range(64)]
        y_0 = spec("pack9", z=spec("gswifft", key=key, x=[entry] * 1024))
        return bytes([entry] * 1024) + y_0 + bytes(261 * 72)

    cases = [
        (honest, True),
        (bytes([honest[0] ^ 1]) + honest[1:], False),
        (balanced(131), True),
        (balanced(132), False),
        (with_last_field(balanced(0), unused, 256), True),
        (with_last_field(balanced(0), unused, 257), False),
        (with_last_field(balanced(0), 0, 1), False),
    ]
    verdicts = [verdict for _, verdict in cases]
    assert [rust_recover(spec, SUM, DIGEST, body) is not None for body, _ in cases] == verdicts
    calls = [f"{recover(SUM, DIGEST, body)}.accepted" for body, _ in cases]
    *accepted, y = evaluate(MODULES, [*calls, f"{recover(SUM, DIGEST, honest)}.y"])
    assert accepted == verdicts
    assert y == nodes(rust_recover(spec, SUM, DIGEST, honest))


@pytest.mark.slow
@pytest.mark.parametrize("alg", [OPEN, SUM])
def test_a_whole_signature(spec, alg):
    """SUM's body holds the whole public key."""
    assert evaluate(MODULES, [sign(alg, DIGEST)]) == [list(rust_sign(spec, alg, DIGEST))]
