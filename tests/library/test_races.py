"""Signers that race never share an index."""

import fcntl
import io
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.files import SEED, SMALL, cache_of
from support.hashgrove import Error, MemoryStore, Store, error_of, index_of


def indices(key, count):
    return [index_of(key.sign(b"m")) for _ in range(count)]


def race(keys, count):
    with ThreadPoolExecutor(len(keys)) as pool:
        return sorted(i for part in pool.map(lambda key: indices(key, count), keys) for i in part)


def test_threads_with_one_handle(hg, medium):
    assert race([hg.open(medium)] * 4, 25) == [*range(100)]


def test_threads_with_their_own_handles(hg, medium):
    assert race([hg.open(medium) for _ in range(4)], 25) == [*range(100)]


def test_threads_with_a_store_that_has_no_lock(hg):
    store = MemoryStore(16)
    store.struct = Store(load=store.struct.load, save=store.struct.save)
    assert race([hg.from_seed(SMALL, SEED, store)] * 4, 4) == [*range(16)]


def test_hard_links_are_one_key(hg, small):
    link = small.with_name("link")
    os.link(small, link)
    assert race([hg.open(small), hg.open(link)], 8) == [*range(16)]
    assert small.samefile(link)


def test_children_that_inherit_a_handle(hg, medium):
    key = hg.open(medium)
    signed = indices(key, 1)
    source, sink = os.pipe()
    children = []
    for _ in range(3):
        children.append(os.fork())
        if children[-1] == 0:
            try:
                os.write(sink, bytes(indices(key, 25)))
            finally:
                os._exit(0)
    os.close(sink)
    signed += indices(key, 25)
    with open(source, "rb") as pipe:
        signed += pipe.read()
    for child in children:
        os.waitpid(child, 0)
    assert sorted(signed) == [*range(101)]


def test_the_lock_is_an_flock_on_the_key_and_is_released(hg, small):
    def locked():
        with open(small) as file:
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False

    seen = set()
    cache_of(small).unlink()
    hg.open(small).sign(b"", progress=lambda *_: seen.add(locked()))
    assert seen == {True}
    assert not locked()


@pytest.mark.parametrize(("sent", "spent"), [(100, 0), (65536, 1)])
def test_a_stalled_message_holds_up_nobody(hg, small, sent, spent):
    key, start = hg.open(small), io.BytesIO(bytes(sent))
    stalled, resumed = threading.Event(), threading.Event()

    def read(capacity):
        if piece := start.read(capacity):
            return piece
        stalled.set()
        resumed.wait()
        return Error.STORE

    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(error_of, key.sign_stream, read)
        try:
            assert stalled.wait(600)
            assert index_of(key.sign(b"")) == spent
        finally:
            resumed.set()
    assert result.result() == Error.STORE
    assert key.range() == (spent + 1, 16)
