"""SLH-DSA's options, readers and threads."""

import ctypes
import io
from ctypes import byref

import pytest
from support import hashgrove as binding
from support.files import SEED, SMALL, flipped
from support.hashgrove import DETERMINISTIC, DIGEST, INTERNAL, RAW, Error, error_of, options
from support.slh import FAST, PREHASHES, digest

LONG = bytes(range(251)) * 600


@pytest.fixture
def key(testing):
    return testing.from_seed(FAST, SEED[:48])


def test_hedged_unless_asked_otherwise(testing, key):
    first, second = key.sign(b""), key.sign(b"")
    assert first != second
    assert testing.verify(FAST, key.public(), first, b"", context=b"")
    assert key.sign(b"", flags=DETERMINISTIC) == key.sign(b"", opt_rand=key.public()[:16])


def test_every_thread_count_gives_the_same_bytes(hg):
    results = set()
    for threads in (1, 2, 3, 100):
        key = hg.from_seed(FAST, SEED[:48], threads=threads)
        results.add((key.public(), key.sign(b"m", flags=DETERMINISTIC, threads=threads)))
    assert len(results) == 1


def test_cancelling(hg, key):
    stop = {"progress": lambda *_: True}
    assert error_of(hg.from_seed, FAST, SEED[:48], **stop) == Error.CANCELLED
    assert error_of(key.sign, b"m", **stop) == Error.CANCELLED


def test_a_signature_has_one_length_context_and_prehash(testing, key):
    context, pk = bytes(255), key.public()
    signature = key.sign(b"m", context=context)
    assert testing.verify(FAST, pk, signature, b"m", context=context)
    for other in ({}, {"context": context[1:]}, {"context": context, "prehash": "SHA256"}):
        assert not testing.verify(FAST, pk, signature, b"m", **other)
    for bad in (b"", signature[:15], signature[:-1], signature + b"\0"):
        assert not testing.verify(FAST, pk, bad, b"m", context=context)
    for bad in (b"", pk[:-1], pk + b"\0"):
        assert error_of(testing.verify, FAST, bad, signature, b"m") == Error.PUBLIC_KEY


@pytest.mark.parametrize(
    ("chosen", "error"),
    [
        ({"context": bytes(256)}, Error.ARGUMENT),
        ({"prehash": "MD5"}, Error.UNKNOWN_ALGORITHM),
        ({"flags": DIGEST}, Error.ARGUMENT),
        ({"flags": INTERNAL, "context": b"c"}, Error.ARGUMENT),
        ({"flags": INTERNAL, "prehash": "SHA256"}, Error.ARGUMENT),
        ({"opt_rand": bytes(15)}, Error.ARGUMENT),
        ({"opt_rand": bytes(17)}, Error.ARGUMENT),
        ({"opt_rand": bytes(16), "flags": DETERMINISTIC}, Error.ARGUMENT),
        ({"index": 0}, Error.UNSUPPORTED),
    ],
)
def test_bad_options(testing, key, chosen, error):
    assert error_of(key.sign, b"m", **chosen) == error
    assert error_of(testing.verify, FAST, key.public(), bytes(17088), b"m", **chosen) == error


def test_k2sn_takes_none_of_them_and_spends_nothing(hg, small):
    key = hg.open(small)
    signature = key.sign(b"m")
    for chosen in (
        {"context": b"c"},
        {"prehash": "SHA256"},
        {"opt_rand": bytes(16)},
        {"flags": DIGEST},
        {"flags": INTERNAL},
    ):
        assert error_of(key.sign, b"m", **chosen) == Error.UNSUPPORTED
        assert (
            error_of(hg.verify, SMALL, key.public(), signature, b"m", **chosen) == Error.UNSUPPORTED
        )
    assert error_of(key.export, RAW) == error_of(hg.load, SEED, SMALL) == Error.UNSUPPORTED
    assert key.range() == (1, 16)


def test_a_stateless_key_has_no_index(hg, key):
    assert error_of(key.range) == error_of(key.advance, 0) == Error.UNSUPPORTED
    arguments = (hg.alg(FAST), bytes(17088), 17088, byref(ctypes.c_uint64()))
    assert hg.c.hg_signature_index(*arguments) == Error.UNSUPPORTED


def test_the_back_end_is_named_truthfully(hg, backend):
    hg.select(backend)
    named = [hg.c.hg_alg_backend(hg.alg(name)).decode() for name in (FAST, SMALL)]
    assert named == [backend, backend.replace("shani", "avx2")]


def test_options_that_end_before_the_context(hg, key):
    old = binding.Options(size=binding.Options.context.offset, context_length=999, prehash=b"?")
    signature = binding.output(key.c.hg_sign, key.handle, b"m", 1, after=[byref(old)])
    assert hg.verify(FAST, key.public(), signature, b"m")


def test_names_of_prehashes(hg, key):
    for name in PREHASHES:
        assert hg.c.hg_prehash_bytes(name.lower().encode()) == len(digest(name, b""))
    for name in (None, b"", b"SHA", b"SHA2", b"SHA-1", b"SHA3-84", b"SHA256 ", b"SHA--256"):
        assert hg.c.hg_prehash_bytes(name) == 0
    for name, *others in [
        ("SHA2-256", "SHA-256", "sha256"),
        ("SHA2-512/256", "SHA-512/256", "sha512-256", "sha512_256"),
        ("SHAKE-128", "SHAKE128", "shake_128"),
    ]:
        signature = key.sign(b"m", prehash=name)
        assert all(hg.verify(FAST, key.public(), signature, b"m", prehash=o) for o in others)


def test_a_ready_digest_has_its_exact_length(testing, key):
    ready, chosen = digest("SHA2-512", LONG), {"prehash": "SHA2-512", "flags": DIGEST}
    signature = key.sign(ready, **chosen)
    assert testing.verify(FAST, key.public(), signature, LONG, prehash="SHA2-512")
    for bad in (b"", ready[:-1], ready + b"\0", LONG):
        verifying = error_of(testing.verify, FAST, key.public(), signature, bad, **chosen)
        assert error_of(key.sign, bad, **chosen) == verifying == Error.DIGEST_LENGTH


def test_a_stream_is_read_twice_or_with_a_prehash_once(key):
    source = io.BytesIO(LONG)
    rewound = []

    def rewind():
        rewound.append(source.tell())
        source.seek(0)
        return Error.OK

    assert key.sign_stream(source.read, rewind, flags=DETERMINISTIC) == key.sign(
        LONG, flags=DETERMINISTIC
    )
    assert rewound == [len(LONG)]
    chosen = {"flags": DETERMINISTIC, "prehash": "SHA3-256"}
    assert key.sign_stream(io.BytesIO(LONG).read, **chosen) == key.sign(LONG, **chosen)
    assert error_of(key.sign_stream, io.BytesIO(b"m").read) == Error.NO_REWIND
    assert error_of(key.sign_stream, io.BytesIO(b"m").read, lambda: Error.STORE) == Error.STORE


def swapped(message, first, second, count):
    parts = bytearray(message)
    parts[first : first + count] = message[second : second + count]
    parts[second : second + count] = message[first : first + count]
    return bytes(parts)


CHANGES = [
    *((LONG, flipped(LONG, at)) for at in (0, 2047, 2048, 4095, 4096, 65535, 65536, -1)),
    *((LONG, swapped(LONG, 0, at, count)) for at, count in [(4, 4), (2048, 2048), (4096, 4096)]),
    (LONG, LONG[:-1]),
    (LONG, LONG + b"\0"),
    (bytes(4096), bytes(8192)),
    (b"", b"\0"),
    (b"m", b""),
]


@pytest.mark.parametrize("flags", [0, DETERMINISTIC])
def test_a_message_that_changes_between_its_readings_is_not_signed(testing, key, backend, flags):
    def sign(first, second, step):
        readings = [io.BytesIO(first), io.BytesIO(second)]

        def read(capacity):
            return readings[0].read(capacity if len(readings) == 2 else min(capacity, step))

        return key.sign_stream(read, lambda: readings.pop(0) and Error.OK, flags=flags)

    testing.select(backend)
    for first, second in CHANGES:
        assert error_of(sign, first, second, 65536) == Error.MESSAGE_CHANGED
    assert testing.verify(FAST, key.public(), sign(LONG, LONG, 1001), LONG)


@pytest.mark.parametrize(("prehash", "flags"), [(None, 0), ("SHA256", 0), ("SHA256", DIGEST)])
def test_verifying_in_pieces_keeps_no_pointer_to_the_context(testing, key, prehash, flags):
    message, pk, chosen = SEED[:32], key.public(), {"prehash": prehash, "flags": flags}
    signature = key.sign(message, context=b"context", **chosen)
    context, verifier = ctypes.create_string_buffer(b"context", 7), byref(binding.Verifier())
    given = binding.Options(context=ctypes.addressof(context), context_length=7, flags=flags)
    given.prehash = prehash and prehash.encode()
    arguments = (testing.alg(FAST), pk, len(pk), signature, len(signature), byref(given))
    assert testing.c.hg_verify_start(verifier, *arguments) == Error.OK
    context.raw = b"changed"
    for piece in (message[:5], message[5:]):
        assert testing.c.hg_verify_update(verifier, piece, len(piece)) == Error.OK
    assert testing.c.hg_verify_finish(verifier) == Error.OK


@pytest.mark.parametrize("byte", [1, 16, 17, 17088])
def test_a_faulty_signature_is_withheld(testing, key, byte):
    testing.switch("faulty_byte").value = byte
    assert error_of(key.sign, b"m") == Error.SELF_CHECK


@pytest.mark.parametrize("offset", [0, 32, 63])
def test_a_root_that_does_not_fit_its_seed_releases_nothing(hg, key, offset):
    damaged = hg.load(flipped(key.export(RAW), offset), FAST)
    out, length = ctypes.create_string_buffer(17088), byref(ctypes.c_size_t())
    assert (
        hg.c.hg_sign(damaged.handle, b"m", 1, out, len(out), length, options()) == Error.SELF_CHECK
    )
    assert not any(out.raw)
