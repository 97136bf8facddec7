"""Whatever happens to a cache, the signatures stay the same."""

import contextlib
import os
import struct

import pytest
from support.files import (
    CACHE_HEADER,
    MEDIUM,
    RECORD_BYTES,
    SEED,
    SMALL,
    cache_of,
    flipped,
    names,
    shake,
)
from support.hashgrove import Error, Library, error_of


@pytest.fixture(scope="module")
def expected(build):
    key = Library(build / "libhashgrove.so").from_seed(SMALL, SEED)
    return [key.sign(b"m") for _ in range(16)]


def records(data):
    return [data[k : k + RECORD_BYTES] for k in range(len(CACHE_HEADER), len(data), RECORD_BYTES)]


def rebuilds(key, signature):
    """Whether a key had to rebuild in order to give this signature."""
    reports = []
    assert key.sign(b"m", progress=lambda *report: reports.append(report)) == signature
    return bool(reports)


def test_layout_is_as_documented(hg, small):
    data = cache_of(small).read_bytes()
    root = hg.open(small).public()[34:]
    tag_key = shake(b"hashgrove cache v1", bytes([1, 1, 4]), SEED[32:], SEED[:32])
    assert data.startswith(CACHE_HEADER)
    assert len(data) == len(CACHE_HEADER) + 19 * RECORD_BYTES
    assert records(data)[0] == root + shake(tag_key, struct.pack("<IQIQ", 0, 0, 4, 0), root)


DAMAGE = {
    "empty": lambda data: b"",
    "cut in the magic": lambda data: data[:7],
    "header alone": lambda data: CACHE_HEADER,
    "cut in a record": lambda data: data[:500],
    "zeroed": lambda data: CACHE_HEADER + bytes(len(data)),
    "zeroed with its header": lambda data: bytes(len(data)),
    "swapped": lambda data: CACHE_HEADER + b"".join(reversed(records(data))),
    "later version": lambda data: data[:16] + b"\x02" + os.urandom(5000),
}


@pytest.mark.parametrize("damage", [*DAMAGE, "lost", "foreign", "stale"])
def test_a_bad_cache_is_mended_by_one_signature(hg, small, expected, damage):
    cache = cache_of(small)
    fresh = cache.read_bytes()
    for _ in range(6):
        hg.open(small).sign(b"m")
    if damage == "lost":
        cache.unlink()
    elif damage == "foreign":
        hg.create(small.with_name("other"), SMALL)
        cache_of(small.with_name("other")).replace(cache)
    else:
        cache.write_bytes(fresh if damage == "stale" else DAMAGE[damage](cache.read_bytes()))
    assert [rebuilds(hg.open(small), s) for s in expected[6:]] == [True] + [False] * 9
    assert cache.read_bytes().startswith(CACHE_HEADER)
    assert cache.stat().st_size == len(fresh)


def test_a_flipped_bit_in_any_record_changes_no_signature(testing, small, expected):
    testing.switch("skip_sync").value = 1
    testing.switch("skip_self_check").value = 1
    key, cache = small.read_bytes(), cache_of(small).read_bytes()
    for offset in range(0, len(cache), RECORD_BYTES // 2):
        small.write_bytes(key)
        cache_of(small).write_bytes(flipped(cache, offset, offset % 7))
        for index in (0, 3, 6, 13):
            assert testing.open(small).sign(b"m", index=index) == expected[index]


@pytest.mark.parametrize("kind", ["key", "text", "link", "dangling link", "fifo", "folder"])
def test_what_is_not_a_cache_is_left_alone(hg, tmp_path, expected, kind):
    path, cache, other = tmp_path / "key", tmp_path / "key.cache", tmp_path / "other"
    other.write_bytes(CACHE_HEADER)
    {
        "key": lambda: hg.create(cache, SMALL),
        "text": lambda: cache.write_text("hashgrove notes"),
        "link": lambda: cache.symlink_to(other),
        "dangling link": lambda: cache.symlink_to("nowhere"),
        "fifo": lambda: os.mkfifo(cache),
        "folder": cache.mkdir,
    }[kind]()

    def state():
        return cache.lstat().st_mode, cache.is_file() and cache.read_bytes(), other.read_bytes()

    before = state()
    hg.create(path, SMALL, SEED)
    key = hg.open(path)
    assert [rebuilds(key, s) for s in expected] == [True] + [False] * 15
    assert state() == before
    assert "nowhere" not in names(tmp_path)


def test_a_symbolic_link_to_a_key_uses_the_keys_own_cache(hg, small, expected):
    link = small.with_name("link")
    link.symlink_to(small.name)
    assert not any(rebuilds(hg.open(link), s) for s in expected[:6])
    assert names(small.parent) == ["key", "key.cache", "link"]


def test_a_cancelled_rebuild_costs_no_index(hg, small, expected):
    cache_of(small).unlink()
    key = hg.open(small)
    assert (
        error_of(key.sign, b"m", threads=1, progress=lambda done, _: done == 2) == Error.CANCELLED
    )
    assert key.range() == (0, 16)
    assert rebuilds(key, expected[0])


def test_one_rebuild_is_enough_for_a_handle_that_others_have_passed(hg, tmp_path):
    maker = hg.create(tmp_path / "key", MEDIUM, SEED)
    for _ in range(80):
        hg.open(tmp_path / "key").sign(b"m")
    maker.advance(81)
    rebuilt = set()
    for index in range(81, 140):
        maker.sign(b"m", progress=lambda *_, index=index: rebuilt.add(index))
    assert rebuilt <= {81}


def test_printing_to_a_closed_stream_does_not_reach_the_key(hg, small):
    def report(*_):
        with contextlib.suppress(OSError):
            os.write(2, b"rebuilding the cache")

    cache_of(small).unlink()
    header, key, saved = small.read_bytes()[:8192], hg.open(small), os.dup(2)
    os.close(2)
    try:
        key.sign(b"m", progress=report)
    finally:
        os.dup2(saved, 2)
        os.close(saved)
    assert small.read_bytes()[:8192] == header
