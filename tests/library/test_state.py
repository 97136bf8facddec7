"""Reservation, split and the witness."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import files
from support.files import SEED, SLOT_BYTES, SLOTS, SMALL, flipped, key_id, names, patch
from support.hashgrove import Error, MemoryStore, error_of, index_of
from support.slh import FAST


def signed(key, **chosen):
    return index_of(key.sign(b"", **chosen))


@pytest.fixture
def witnessed(hg, tmp_path):
    """The paths of a new key and of its witness."""
    hg.create(tmp_path / "key", SMALL, SEED, witness=tmp_path / "witness")
    return tmp_path / "key", tmp_path / "witness"


def test_a_run_takes_one_save_and_ends_with_the_range(hg):
    key = hg.from_seed(SMALL, SEED, MemoryStore(7))
    assert [signed(key, reserve=5) for _ in range(7)] == [*range(7)]
    assert key.store.calls.count("save") == 2
    assert error_of(key.sign, b"", reserve=5) == Error.KEY_SPENT


def test_release_and_close_give_the_rest_back(hg, small):
    key = hg.open(small)
    assert (signed(key, reserve=2**64 - 1), key.range()) == (0, (16, 16))
    key.release()
    assert (key.range(), signed(key, reserve=5), signed(key)) == ((1, 16), 1, 2)
    del key
    assert hg.open(small).range() == (3, 16)


def test_nothing_goes_back_once_the_store_has_moved_on(hg, small):
    first, second = hg.open(small), hg.open(small)
    assert (signed(first, reserve=5), signed(second, reserve=5), signed(first)) == (0, 5, 1)
    second.release()
    first.release()
    assert signed(first) == 6


def test_nothing_goes_back_with_a_witness(hg, witnessed):
    signed(hg.open(witnessed[0]), reserve=5)
    assert hg.open(witnessed[0]).witnessed() == (Error.OK, 5, 16)
    assert signed(hg.open(witnessed[0])) == 5


def test_a_failed_save_leaves_no_run(hg):
    key = hg.from_seed(SMALL, SEED)
    key.store.failing = "save"
    assert error_of(key.sign, b"", reserve=5) == Error.STORE
    key.store.failing = None
    assert (signed(key, reserve=5), key.store.next) == (0, 5)
    key.store.failing = "save"
    assert error_of(key.release) == Error.STORE
    key.store.failing = None
    assert signed(key) == 5


def test_a_chosen_index_and_a_run(hg, small):
    key = hg.open(small)
    assert (signed(key, index=2, reserve=4), signed(key, index=4)) == (2, 4)
    assert error_of(key.sign, b"", index=3) == Error.INDEX
    assert (signed(key, index=8, reserve=3), key.range()) == (8, (11, 16))
    key.advance(11)
    assert signed(key) == 11


def test_a_store_that_returns_into_a_run_is_refused(hg):
    key = hg.from_seed(SMALL, SEED)
    signed(key, reserve=5)
    key.store.next = 3
    assert error_of(key.sign, b"") == Error.KEY_DAMAGED


@pytest.mark.parametrize("signs", [True, False])
def test_a_child_neither_uses_nor_gives_back_its_parents_run(hg, small, signs):
    key = hg.open(small)
    signed(key, reserve=5)
    if (child := os.fork()) == 0:
        try:
            key.release()
            os._exit(signed(key) if signs else key.range()[0])
        finally:
            os._exit(99)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 5
    assert (signed(key), key.range()) == (1, (5 + signs, 16))


def test_a_child_signs_inside_no_inherited_run(hg, small):
    key = hg.open(small)
    signed(key, reserve=5)
    if (child := os.fork()) == 0:
        try:
            os._exit(signed(key))
        finally:
            os._exit(99)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 5


def test_split_keys_share_out_every_index(hg, small):
    paths = [small.with_name(name) for name in ("key", "b", "c")]
    assert hg.open(small).split(9, paths[1]) == (7, 16)
    assert hg.open(paths[1]).split(2, paths[2]) == (14, 16)
    assert len({key_id(path) for path in paths}) == 3
    assert paths[2].stat().st_mode & 0o777 == 0o600
    assert files.cache_of(paths[2]).read_bytes() == files.cache_of(small).read_bytes()
    pk, seen = hg.open(small).public(), []
    for key in map(hg.open, paths):
        seen += [key.sign(b"") for _ in range(*key.range())]
        assert error_of(key.sign, b"") == Error.KEY_SPENT
    assert [*map(index_of, seen)] == [*range(16)]
    assert all(hg.verify(SMALL, pk, signature, b"") for signature in seen)


def test_racing_splits_and_signers_never_overlap(hg, medium):
    def work(number):
        key = hg.open(medium)
        taken = key.split(number + 1, medium.with_name(f"part{number}"))
        assert hg.open(medium.with_name(f"part{number}")).range() == taken
        return [*range(*taken), signed(key, reserve=3)]

    with ThreadPoolExecutor(4) as pool:
        every = [index for part in pool.map(work, range(12)) for index in part]
    every += range(*hg.open(medium).range())
    assert len(every) == len(set(every))


def test_a_refused_split_changes_nothing(hg, small):
    key, new, before = hg.open(small), small.with_name("new"), small.read_bytes()
    for count, path, witness, error in [
        (0, new, None, Error.ARGUMENT),
        (17, new, None, Error.INDEX),
        (1, small, None, Error.EXISTS),
        (1, new / "key", None, Error.IO),
        (1, new, small, Error.EXISTS),
        (1, new, f"{new.parent}/./new", Error.ARGUMENT),
        (1, new, files.cache_of(new), Error.ARGUMENT),
    ]:
        assert error_of(key.split, count, path, witness=witness) == error
    assert (small.read_bytes(), names(small.parent)) == (before, ["key", "key.cache"])


def test_split_with_a_callers_store(hg, tmp_path):
    key = hg.from_seed(SMALL, SEED)
    assert error_of(key.split, 1, tmp_path / "new") == Error.UNSUPPORTED
    assert (key.split(4), key.store.end) == ((12, 16), 12)
    assert signed(hg.from_seed(SMALL, SEED, MemoryStore(16, 12))) == 12
    key.store.end = 16
    assert error_of(key.sign, b"") == Error.KEY_DAMAGED


def test_what_has_no_use_for_a_witness_refuses_one(hg, tmp_path):
    chosen = {"witness": tmp_path / "witness"}
    assert error_of(hg.create, tmp_path / "key", FAST, **chosen) == Error.UNSUPPORTED
    assert error_of(hg.from_seed, SMALL, SEED, **chosen) == Error.UNSUPPORTED
    assert names(tmp_path) == []


def test_layout_with_a_witness_is_as_documented(hg, witnessed):
    path, witness = witnessed
    key = hg.open(path)
    signed(key)
    fields = [SMALL.encode(), key.public(), SEED, b"", bytes(witness.resolve())]
    assert path.read_bytes() == files.key_file(key_id(path), fields, 1, 16)
    assert witness.read_bytes() == files.witness_file(key_id(path), 1, 16)
    assert hg.c.hg_key_witness(key.handle) == fields[4]


@pytest.mark.parametrize(
    ("step", "seen"),
    [(signed, (1, 16)), (lambda key: key.advance(3), (3, 16)), (lambda key: key.split(4), (0, 12))],
    ids=["sign", "advance", "split"],
)
def test_a_restored_copy_is_refused_until_it_catches_up(hg, witnessed, step, seen):
    path, backup = witnessed[0], witnessed[0].read_bytes()
    step(hg.open(path))
    path.write_bytes(backup)
    key = hg.open(path)
    assert key.witnessed() == (Error.KEY_RESTORED, *seen)
    assert error_of(key.sign, b"") == error_of(key.sign, b"", index=5) == Error.KEY_RESTORED
    assert error_of(key.split, 1) == Error.KEY_RESTORED
    assert seen[0] == 0 or error_of(key.advance, seen[0] - 1) == Error.KEY_RESTORED
    assert path.read_bytes() == backup
    key.advance(seen[0])
    assert (key.range(), signed(key)) == (seen, seen[0])


def test_racing_copies_with_one_witness_share_no_index(hg, witnessed):
    def work(number):
        key, got = hg.open(shutil.copy(witnessed[0], f"{witnessed[0]}{number}")), []
        while (state := key.witnessed())[1] < 16:
            error_of(key.advance, state[1])
            error_of(lambda: got.append(signed(key)))
        return got

    with ThreadPoolExecutor(4) as pool:
        assert sorted(index for part in pool.map(work, range(4)) for index in part) == [*range(16)]


@pytest.mark.parametrize("kind", ["missing", "empty", "foreign", "copy", "link", "fifo"])
def test_a_key_without_its_witness_opens_and_does_nothing(hg, witnessed, kind):
    path, witness = witnessed
    witness.unlink()
    {
        "missing": lambda: None,
        "empty": witness.touch,
        "foreign": lambda: witness.write_bytes(files.witness_file(bytes(16), 0, 16)),
        "copy": lambda: shutil.copy(path, witness),
        "link": lambda: os.link(path, witness),
        "fifo": lambda: os.mkfifo(witness),
    }[kind]()
    key = hg.open(path)
    assert error_of(key.sign, b"") == error_of(key.advance, 1) == Error.WITNESS
    assert error_of(key.split, 1) == key.witnessed()[0] == Error.WITNESS
    assert key.range() == (0, 16)


@pytest.mark.parametrize("order", [SLOTS, SLOTS[::-1]])
@pytest.mark.parametrize("after", [(8, 16), (12, 16), (7, 10)], ids=["sign", "reserve", "split"])
def test_a_save_torn_at_any_byte_of_key_or_witness_stops_nothing(hg, witnessed, order, after):
    key = hg.open(witnessed[0])
    key.advance(7)
    new = files.slot(key_id(witnessed[0]), *after)
    for path in witnessed:
        for start in order:
            for count in range(SLOT_BYTES + 1):
                patch(path, start, new[:count])
                assert key.range() in ((7, 16), after)
                assert key.witnessed()[0] == Error.OK
    assert key.witnessed() == (Error.OK, *after)


def test_a_give_back_torn_at_any_byte_gives_no_used_index(hg, small):
    hg.open(small).advance(9)
    for start in SLOTS:
        for count in range(SLOT_BYTES + 1):
            patch(small, start, files.slot(key_id(small), 3, 16)[:count])
            assert hg.open(small).range() in ((9, 16), (3, 16))


def test_no_flipped_bit_of_a_witness_lets_a_restored_copy_sign(hg, witnessed):
    path, witness = witnessed
    backup = path.read_bytes()
    signed(hg.open(path))
    path.write_bytes(backup)
    key, data = hg.open(path), witness.read_bytes()
    for offset in (start + k for start in (0, *SLOTS) for k in range(SLOT_BYTES)):
        for bit in range(8):
            patch(witness, offset, flipped(data[offset : offset + 1], 0, bit))
            assert error_of(key.sign, b"") == (Error.WITNESS if offset < 16 else Error.KEY_RESTORED)
        patch(witness, offset, data[offset : offset + 1])
