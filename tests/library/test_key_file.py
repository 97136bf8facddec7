"""Making key files, and opening damaged ones."""

import errno
import os
import shutil
import threading

import pytest
from support import files
from support.files import SEED, SLOT_BYTES, SLOTS, SMALL, flipped, key_id, names, patch
from support.hashgrove import Error, Failure, error_of, index_of


def rewritten(hg, path, replace=None, next=0, end=16, **header):
    fields = [SMALL.encode(), hg.open(path).public(), SEED, b"", b""]
    for position, value in (replace or {}).items():
        fields[position] = value
    return files.key_file(key_id(path), fields, next, end, **header)


def test_layout_is_as_documented(hg, small):
    assert small.read_bytes() == rewritten(hg, small)
    hg.open(small).sign(b"")
    assert small.read_bytes() == rewritten(hg, small, next=1)


@pytest.mark.parametrize("mask", [0, 0o277])
def test_a_new_key_is_private_whatever_the_umask(hg, tmp_path, mask):
    before = os.umask(mask)
    try:
        hg.create(tmp_path / "key", SMALL)
    finally:
        os.umask(before)
    assert (tmp_path / "key").stat().st_mode & 0o777 == 0o600
    assert names(tmp_path) == ["key", "key.cache"]


def test_random_keys_and_ids_differ(hg, tmp_path):
    assert hg.create(tmp_path / "a", SMALL).public() != hg.create(tmp_path / "b", SMALL).public()
    assert key_id(tmp_path / "a") != key_id(tmp_path / "b")


def test_a_bad_path_is_refused_before_the_long_work(hg, small):
    small.with_name("link").symlink_to("nowhere")
    for path, error in [
        (small, Error.EXISTS),
        (small.with_name("link"), Error.EXISTS),
        (small.parent / "missing" / "key", Error.IO),
        (small / "key", Error.IO),
        (small.with_name("k" * 300), Error.IO),
        ("", Error.IO),
    ]:
        assert error_of(hg.create, path, SMALL, progress=lambda *_: True) == error
    assert names(small.parent) == ["key", "key.cache", "link"]


def test_a_file_that_appears_meanwhile_is_kept(hg, tmp_path):
    def intrude(*_):
        (tmp_path / "key").write_text("mine")

    assert error_of(hg.create, tmp_path / "key", SMALL, progress=intrude) == Error.EXISTS
    assert (tmp_path / "key").read_text() == "mine"
    assert names(tmp_path) == ["key"]


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("when", [0, 2, 4])
def test_cancelling_leaves_nothing(hg, tmp_path, threads, when):
    chosen = {"threads": threads, "progress": lambda done, _: done >= when}
    assert error_of(hg.create, tmp_path / "key", SMALL, **chosen) == Error.CANCELLED
    assert names(tmp_path) == []


def test_progress_rises_to_its_total_on_the_calling_thread(hg):
    reports = []

    def note(done, total):
        reports.append((done, total, threading.get_ident()))

    hg.from_seed(SMALL, SEED, threads=3, progress=note)
    assert reports == sorted(reports)
    assert reports[-1][0] == 4
    assert {report[1:] for report in reports} == {(4, threading.get_ident())}


def test_every_damaged_byte_of_the_header_is_refused(hg, small):
    data = small.read_bytes()
    for offset in range(SLOTS[0]):
        patch(small, offset, flipped(data[offset : offset + 1], 0, offset % 8))
        wanted = Error.KEY_VERSION if offset < 24 else Error.KEY_DAMAGED
        assert error_of(hg.open, small) == (Error.NOT_A_KEY if offset < 16 else wanted)
        patch(small, offset, data[offset : offset + 1])


@pytest.mark.parametrize("length", [16, 23, 100, 8192, 12288, 16383, 16385])
def test_a_key_of_another_length_is_damaged(hg, small, length):
    os.truncate(small, length)
    assert error_of(hg.open, small) == Error.KEY_DAMAGED


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"version": 2}, Error.KEY_VERSION),
        ({"flags": 1 << 31}, Error.KEY_VERSION),
        ({"replace": {0: b"LATER-1"}}, Error.KEY_VERSION),
        ({"replace": {0: b"K" * 5000}}, Error.KEY_VERSION),
        ({"replace": {3: b"salt"}}, Error.KEY_VERSION),
        ({"replace": {4: b"witness"}}, Error.KEY_VERSION),
        ({"replace": {0: b"K2SN-OPEN-10"}}, Error.KEY_DAMAGED),
        ({"replace": {1: b""}}, Error.KEY_DAMAGED),
        ({"replace": {2: SEED[:63]}}, Error.KEY_DAMAGED),
        ({"end": 17}, Error.KEY_DAMAGED),
        ({"next": 2**32, "end": 16}, Error.KEY_DAMAGED),
    ],
)
def test_a_good_checksum_is_not_enough(hg, small, change, error):
    small.write_bytes(rewritten(hg, small, **change))
    assert error_of(hg.open, small) == error


def test_a_seed_that_is_not_the_public_keys_releases_nothing(hg, small):
    small.write_bytes(rewritten(hg, small, {2: flipped(SEED, 0)}))
    assert error_of(hg.open(small).sign, b"") == Error.SELF_CHECK


@pytest.mark.parametrize("start", SLOTS)
def test_one_damaged_slot_loses_nothing_and_is_mended(hg, small, start):
    hg.open(small).sign(b"", index=6)
    data = small.read_bytes()
    for bit in range(8 * SLOT_BYTES):
        patch(small, start, flipped(data[start : start + SLOT_BYTES], bit // 8, bit % 8))
        assert hg.open(small).range() == (7, 16)
    assert index_of(hg.open(small).sign(b"")) == 7
    assert small.read_bytes() == rewritten(hg, small, next=8)


@pytest.mark.parametrize(("first", "second"), [SLOTS, SLOTS[::-1]])
def test_a_write_torn_at_any_byte_gives_no_lower_index(hg, small, first, second):
    hg.open(small).advance(7)
    new = files.slot(key_id(small), 8, 16)
    seen = []
    for start in (first, second):
        for count in range(SLOT_BYTES + 1):
            patch(small, start, new[:count])
            seen.append(hg.open(small).range()[0])
    assert seen == sorted(seen)
    assert (seen[0], seen[SLOT_BYTES]) == (7, 8)


def test_slots_give_the_higher_next_and_the_lower_end(hg, small):
    patch(small, SLOTS[0], files.slot(key_id(small), 9, 16))
    patch(small, SLOTS[1], files.slot(key_id(small), 2, 10))
    key = hg.open(small)
    assert index_of(key.sign(b"")) == 9
    assert error_of(key.sign, b"") == Error.KEY_SPENT


def test_the_slots_of_another_file_are_refused(hg, small):
    key = hg.open(small)
    for start in SLOTS:
        patch(small, start, files.slot(bytes(16), 0, 16))
    assert error_of(hg.open, small) == error_of(key.sign, b"") == Error.KEY_DAMAGED


def test_an_open_handle_notices_a_restored_or_removed_key(hg, small):
    shutil.copy(small, small.with_name("backup"))
    key = hg.open(small)
    key.sign(b"")
    small.with_name("backup").replace(small)
    assert error_of(key.sign, b"") == Error.KEY_DAMAGED
    small.unlink()
    with pytest.raises(Failure) as raised:
        key.sign(b"")
    assert (raised.value.error, raised.value.errno) == (Error.IO, errno.ENOENT)


def test_a_handle_outlives_a_change_of_directory(hg, small, monkeypatch):
    monkeypatch.chdir(small.parent)
    key = hg.open("key")
    monkeypatch.chdir(small.parent.parent)
    assert index_of(key.sign(b"")) == 0


def test_other_files_are_no_keys(hg, small):
    os.mkfifo(small.with_name("fifo"))
    small.with_name("empty").touch()
    for name in ("fifo", "empty", "key.cache", "."):
        assert error_of(hg.open, small.parent / name) == Error.NOT_A_KEY


def test_files_are_identified(hg, small):
    key, cache = small.read_bytes(), files.cache_of(small).read_bytes()
    cases = [(key, 16), (cache, 16), (key, 15), (bytes(16), 16), (None, 0)]
    assert [hg.c.hg_file_identify(*case) for case in cases] == [1, 2, 0, 0, 0]
