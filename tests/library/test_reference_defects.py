"""We lack the defects of the K2SN-MSS authors' code that docs/k2sn.md lists.

Table look-ups by a secret are ruled out by the proofs, and lost state by test_life and test_races.
"""

import itertools
import math
import random

import pytest
from support.files import SEED
from support.hashgrove import ALLOW_BROKEN

OPEN, SUM = "K2SN-OPEN-4", "K2SN-SUM-4"
MESSAGE = b"a message"
BODY, SEEDS, SIGMA, NODE = 36, 131 * 32, 1024, 72


def xor(a, b):
    return bytes(x ^ y for x, y in zip(a, b, strict=True))


def spliced(data, at, part):
    return data[:at] + part + data[at + len(part) :]


def keeping_the_total(packed):
    """Moves 1 from one 9-bit field to another."""
    value = int.from_bytes(packed, "little")
    i, k = [i for i in range(64) if 0 < (value >> 9 * i) % 512 < 256][:2]
    return (value + (1 << 9 * i) - (1 << 9 * k)).to_bytes(NODE, "little")


class Signed:
    """A key, and its signature at index 0."""

    def __init__(self, hg, name):
        self.hg, self.name, self.key = hg, name, hg.from_seed(name, SEED, flags=ALLOW_BROKEN)
        self.pk, self.sig = self.key.public(), self.key.sign(MESSAGE, flags=ALLOW_BROKEN)
        assert self.accepts(self.sig)

    def accepts(self, sig, message=MESSAGE, pk=None):
        return self.hg.verify(self.name, pk or self.pk, sig, message, flags=ALLOW_BROKEN)


@pytest.fixture(params=[OPEN, SUM])
def signed(request, hg, backend):
    hg.select(backend)
    return Signed(hg, request.param)


def test_roots_with_equal_totals_differ(signed):
    assert not signed.accepts(signed.sig, pk=signed.pk[:34] + keeping_the_total(signed.pk[34:]))


def test_sums_with_equal_totals_differ(hg, spec):
    signed = Signed(hg, SUM)
    nonce = bytes([2, 2, 4, 0]) + bytes(8)
    a = spec("chacha20", key=SEED[32:], nonce=nonce, counter=0, length=1024)
    # Adding c to entry 64r adds c times row r of the key. Find two rows whose totals cancel.
    totals = [sum(a[r::16]) for r in range(16)]
    choices = itertools.product(itertools.combinations(range(16), 2), range(1, 9), range(1, 9))
    (r, s), c, d = next(
        (rows, c, d)
        for rows, c, d in choices
        if (c * totals[rows[0]] + d * totals[rows[1]]) % 257 == 0
    )
    sig = bytearray(signed.sig)
    sig[BODY + 64 * r] += c
    sig[BODY + 64 * s] += d
    assert max(sig[BODY : BODY + SIGMA]) <= 131
    assert not signed.accepts(bytes(sig))


def test_no_forgery_from_the_root_alone(hg):
    signed, generator = Signed(hg, SUM), random.Random(1)
    zeros = bytes(len(signed.sig) - 4 * NODE)
    assert not any(signed.accepts(zeros + generator.randbytes(4 * NODE)) for _ in range(15000))


def test_children_are_hashed_whole(hg, spec):
    """The authors fold L[56:72] and R[0:16] together, so one change to both cancels."""
    signed, change = Signed(hg, OPEN), b"\x01" * 32
    for k in range(130):
        at = BODY + SEEDS + NODE * k + 56
        assert not signed.accepts(spliced(signed.sig, at, xor(signed.sig[at : at + 32], change)))

    def node(pair):
        address = {"type": 3, "l": 1, "i": 0, "u": 0}
        return spec(
            "k2sn_t", alg=OPEN, public_seed=SEED[32:], **address, left=pair[:72], right=pair[72:]
        )

    assert len({node(spliced(bytes(144), at, b"\x01")) for at in range(144)}) == 144


def test_every_address_and_role_has_its_own_key(spec):
    """With keys that differ in a few entries, one change of input would change outputs alike."""

    def effect(alg, kind, level, i, u):
        address = {"alg": alg, "public_seed": SEED[32:], "type": kind, "l": level, "i": i, "u": u}
        packed = [
            spec("k2sn_t", **address, left=bytes([b]) + bytes(71), right=bytes(72)) for b in (0, 1)
        ]
        before, after = (spec("unpack9", packed=p) for p in packed)
        # Up to its sign, this is row 0 of the key.
        return [min((x - y) % 257, (y - x) % 257) for x, y in zip(before, after, strict=True)]

    places = itertools.product([OPEN, SUM, "K2SN-OPEN-10"], [3, 4], [0, 1], [0, 1], [0, 1])
    rows = [effect(*place) for place in places]
    for i in (0, 1):
        nonce = bytes([2, 1, 4, 0, i]) + bytes(7)
        a = spec("chacha20", key=SEED[32:], nonce=nonce, counter=0, length=1024)
        rows.append([min(entry, 257 - entry) for entry in a[::16]])
    for first, second in itertools.combinations(rows, 2):
        assert sum(x == y for x, y in zip(first, second, strict=True)) < 8


def test_one_time_seeds_are_unrelated(hg):
    signed = Signed(hg, OPEN)
    signatures = [signed.sig, *(signed.key.sign(MESSAGE) for _ in range(3))]
    seeds = [sig[BODY + 32 * k :][:32] for sig in signatures for k in range(131)]
    for first, second in itertools.combinations(seeds, 2):
        assert int.from_bytes(xor(first, second)).bit_count() > 64


def test_messages_are_hashed_and_randomised(signed):
    later = signed.key.sign(MESSAGE, flags=ALLOW_BROKEN)
    assert later[4:BODY] != signed.sig[4:BODY]
    assert not signed.accepts(spliced(signed.sig, 4, later[4:BODY]))
    long = bytes(1000)
    sig = signed.key.sign(long, flags=ALLOW_BROKEN)
    assert signed.accepts(sig, long)
    assert not signed.accepts(sig, long[:-1] + b"\x01")


@pytest.mark.parametrize("index", [1, 15, 16, 2**31, 2**32 - 16])
def test_the_index_counts(signed, index):
    assert not signed.accepts(spliced(signed.sig, 0, index.to_bytes(4, "little")))


@pytest.mark.parametrize("reason", ["y-range", "sigma-range"])
def test_ranges_are_checked(hg, backend, kat, reason):
    hg.select(backend)
    (case,) = (case for case in kat("k2sn") if case.get("reason") == reason)
    parts = (bytes.fromhex(case[field]) for field in ("pk", "sig", "msg"))
    assert not hg.verify(SUM, *parts, flags=ALLOW_BROKEN)


def test_unranking_at_equal_numbers(internals):
    """N = s is where the authors' comparison reads out of bounds, and 0 and 1 collide."""
    assert internals.cff_unrank(bytes(32)) == list(range(131))
    for taken in range(3, 131):
        n = math.comb(261 - taken, 130 - taken)
        expected = [*range(taken), *range(taken + 1, 132)]
        assert internals.cff_unrank(n.to_bytes(32, "little")) == expected
        assert internals.cff_unrank((n - 1).to_bytes(32, "little")) != expected
