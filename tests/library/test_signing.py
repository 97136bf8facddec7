"""What must happen before a signature is released."""

import ctypes
import io
from ctypes import byref, c_size_t

import pytest
from support.files import SEED, SMALL
from support.hashgrove import ALLOW_BROKEN, Error, MemoryStore, error_of, index_of


def attempt(key):
    """The result of hg_sign, and whether it left its output untouched."""
    out, length = ctypes.create_string_buffer(b"x" * 20000), c_size_t(77)
    result = key.c.hg_sign(key.handle, b"m", 1, out, 20000, byref(length), None)
    return result, out.value == b"x" * 20000 and length.value == 77


def test_a_store_is_locked_around_load_and_save(hg):
    store = MemoryStore(12, next=3)
    assert index_of(hg.from_seed(SMALL, SEED, store).sign(b"")) == 3
    assert store.calls == ["lock", "load", "save", "unlock"]
    assert (store.next, store.end) == (4, 12)


@pytest.mark.parametrize("call", ["lock", "load", "save"])
def test_nothing_is_released_when_the_store_fails(hg, call):
    key = hg.from_seed(SMALL, SEED)
    key.store.failing = call
    assert attempt(key) == (Error.STORE, True)
    assert key.store.calls.count("unlock") == (call != "lock")
    key.store.failing = None
    assert index_of(key.sign(b"")) == 0


@pytest.mark.parametrize(("next", "end"), [(0, 16), (1, 17), (9, 8), (2**32, 2**32 + 1)])
def test_a_store_that_forgets_or_invents_is_refused(hg, next, end):
    key = hg.from_seed(SMALL, SEED)
    key.sign(b"")
    key.store.next, key.store.end = next, end
    assert attempt(key) == (Error.KEY_DAMAGED, True)


@pytest.mark.parametrize("byte", [1, 4, 5, 36, 37, 5000, 13948], ids=str)
def test_a_faulty_signature_is_withheld(testing, byte):
    key = testing.from_seed(SMALL, SEED)
    testing.switch("faulty_byte").value = byte
    assert attempt(key) == (Error.SELF_CHECK, True)
    assert key.range() == (1, 16)
    testing.switch("skip_self_check").value = 1
    assert not testing.verify(SMALL, key.public(), key.sign(b"m"), b"m")


@pytest.mark.parametrize("piece", [1000, 65535, 65536])
def test_pieces_do_not_matter(hg, piece):
    message = bytes(range(251)) * 600
    source = io.BytesIO(message)
    streamed = hg.from_seed(SMALL, SEED).sign_stream(lambda room: source.read(min(room, piece)))
    assert streamed == hg.from_seed(SMALL, SEED).sign(message)


def test_a_broken_algorithm_needs_consent_at_every_use(hg, tmp_path):
    name = "K2SN-SUM-4"
    assert error_of(hg.create, tmp_path / "key", name) == Error.BROKEN_ALGORITHM
    assert error_of(hg.from_seed, name, SEED) == Error.BROKEN_ALGORITHM
    key = hg.create(tmp_path / "key", name, flags=ALLOW_BROKEN)
    assert error_of(key.sign, b"") == Error.BROKEN_ALGORITHM
    assert error_of(key.sign_stream, lambda _: b"") == Error.BROKEN_ALGORITHM
    signature = key.sign(b"", flags=ALLOW_BROKEN)
    assert index_of(signature) == 0
    assert error_of(hg.verify, name, key.public(), signature, b"") == Error.BROKEN_ALGORITHM
