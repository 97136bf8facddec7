"""Whole lives of keys."""

import pytest
from support.files import MEDIUM, SEED, SMALL, cache_of
from support.hashgrove import Error, error_of, index_of


def sign_without_rebuilding(key, message):
    """Only a rebuild reports progress, and this would cancel it."""
    return key.sign(message, progress=lambda *_: True)


@pytest.mark.parametrize("reopen", [False, True])
@pytest.mark.parametrize(
    ("fixture", "name", "end"), [("small", SMALL, 16), ("medium", MEDIUM, 1024)]
)
def test_every_index_and_then_none(testing, request, fixture, name, end, reopen):
    testing.switch("skip_sync").value = 1
    testing.switch("skip_self_check").value = 1
    path = request.getfixturevalue(fixture)
    key = testing.open(path)
    for index in range(end):
        key = testing.open(path) if reopen else key
        signature = sign_without_rebuilding(key, b"%d" % index)
        assert index_of(signature) == index
        assert testing.verify(name, key.public(), signature, b"%d" % index)
    assert key.range() == (end, end)
    assert error_of(key.sign, b"") == Error.KEY_SPENT
    assert error_of(testing.open(path).sign, b"", index=0) == Error.KEY_SPENT


def test_the_caller_cannot_choose_a_used_index(hg, small):
    """The authors' code signs at any index that it is given."""
    key = hg.open(small)
    assert index_of(key.sign(b"a", index=5)) == 5
    for index in (0, 4, 5, 16, 2**32 + 6, 2**64 - 1):
        assert error_of(key.sign, b"b", index=index) == Error.INDEX
    assert index_of(hg.open(small).sign(b"b")) == 6


def test_advance_goes_only_forwards(hg, small):
    key = hg.open(small)
    key.advance(9)
    key.advance(9)
    for index in (0, 8, 17, 2**32 + 10):
        assert error_of(key.advance, index) == Error.INDEX
    assert hg.open(small).range() == (9, 16)
    key.advance(16)
    assert error_of(key.sign, b"") == Error.KEY_SPENT


def test_handles_that_take_turns_never_rebuild(hg, tmp_path):
    keys = [
        hg.create(tmp_path / "key", SMALL),
        hg.open(tmp_path / "key"),
        hg.open(tmp_path / "key"),
    ]
    assert [index_of(sign_without_rebuilding(keys[k % 3], b"")) for k in range(16)] == [*range(16)]


@pytest.mark.parametrize("index", [31, 500, 990])
def test_only_the_first_signature_after_advance_may_rebuild(hg, medium, index):
    hg.open(medium).advance(index)
    assert index_of(hg.open(medium).sign(b"")) == index
    for later in range(index + 1, index + 34):
        assert index_of(sign_without_rebuilding(hg.open(medium), b"")) == later


def test_any_thread_count_gives_the_same_key(hg, tmp_path):
    made = set()
    for threads in (1, 2, 3, 2**32 - 1):
        path = tmp_path / str(threads)
        made.add(
            (hg.create(path, SMALL, SEED, threads=threads).public(), cache_of(path).read_bytes())
        )
    assert len(made) == 1


@pytest.mark.slow
@pytest.mark.parametrize("height", [16, 20])
def test_tall_key(hg, tmp_path, height):
    name, path, subtree = f"K2SN-OPEN-{height}", tmp_path / "key", 2 ** (height // 2)
    pk = hg.create(path, name).public()
    for start, count in [(0, 2 * subtree + 2), (2 ** (height - 1) - 2, 4), (2**height - 2, 2)]:
        hg.open(path).advance(start)
        for index in range(start, start + count):
            key = hg.open(path)
            signature = key.sign(b"m") if index == start else sign_without_rebuilding(key, b"m")
            assert index_of(signature) == index
            assert hg.verify(name, pk, signature, b"m")
    assert error_of(key.sign, b"m") == Error.KEY_SPENT
