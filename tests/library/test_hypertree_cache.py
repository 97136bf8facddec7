"""A hypertree's signatures depend on the seed, the index and the message alone, and none stalls."""

import functools
import hashlib
import itertools
import struct

import pytest
from support.files import CACHE_HEADER, cache_of, flipped, patch, shake
from support.hashgrove import DETERMINISTIC, Error, Library, error_of
from support.stateful import indices, layers, parts, seed_of

TWO = "HSS-SHA256_M24_H5_W2+H5_W1"
THREE = "HSS-SHA256_M32_H5_W2+SHA256_M24_H5_W1+H5_W2"
UNEVEN = "HSS-SHA256_M24_H5_W2+H10_W2"
MT = "XMSSMT-SHA2_20/4_192"
TALL_HSS = "HSS-SHA256_M24_H10_W2" + "+H10_W2" * 5 + "+H5_W2"

# The layout of TWO's cache, from docs/state.md.
RECORD, TREE, PART = 24 + 32, 63 * (24 + 32), 12 + 24 * (1 + 101 + 5) + 48
TOP_AT = len(CACHE_HEADER)
PART_AT = TOP_AT + 27 * RECORD
LOWER_AT = PART_AT + PART + 32


@pytest.fixture
def fast(testing):
    """The library without syncs."""
    testing.switch("skip_sync").value = 1
    return testing


@pytest.fixture(scope="module")
def expected(build):
    """The signature at an index, from a key that has computed only what that one needs."""
    library = Library(build / "libhashgrove.so")

    @functools.cache
    def at(name, index):
        key = library.from_seed(name, seed_of(name))
        signature = key.sign(b"m", index=index, flags=DETERMINISTIC)
        assert library.index(name, signature) == index
        assert library.verify(name, key.public(), signature, b"m")
        return signature

    return at


@pytest.fixture
def make(fast, tmp_path):
    def made(name, file="key", seed=None, **chosen):
        fast.create(tmp_path / file, name, seed or seed_of(name), **chosen)
        return tmp_path / file

    return made


def sign(key, **chosen):
    """A signature, and whether anything had to be rebuilt for it."""
    reports = []
    signature = key.sign(
        b"m", flags=DETERMINISTIC, progress=lambda *report: reports.append(report), **chosen
    )
    assert reports == sorted(reports) and all(done <= total for done, total in reports)
    return signature, bool(reports)


def handles(library, path, reload):
    return (
        map(library.open, itertools.repeat(path))
        if reload
        else itertools.repeat(library.open(path))
    )


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize(("name", "count"), [(TWO, 1024), (THREE, 1100), (UNEVEN, 1100)])
def test_no_signature_of_a_new_key_rebuilds(fast, make, expected, name, count, reload):
    path = make(name)
    for index, key in zip(range(count), handles(fast, path, reload), strict=False):
        signature, rebuilt = sign(key)
        assert not rebuilt, index
        if index in (0, 31, 32, 1023, 1024, count - 1):
            assert signature == expected(name, index)
    assert fast.open(path).range() == (count, indices(name))


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("name", [THREE, MT])
def test_every_boundary_of_every_layer(fast, make, expected, name, reload):
    path, below, boundaries = make(name), 0, []
    for layer in layers(name):
        # The end of the second subtree, of the last but one, and of the tree.
        boundaries += [leaves << below for leaves in (8, 28, 32)]
        below += layer.height
    keys = handles(fast, path, reload)
    for boundary in boundaries:
        next(keys).advance(boundary - 2)
        run = [sign(next(keys)) for _ in range(boundary - 2, min(boundary + 2, indices(name)))]
        assert not any(rebuilt for _, rebuilt in run[1:]), boundary
        assert run[-1][0] == expected(name, boundary - 3 + len(run))
    assert error_of(next(keys).sign, b"m") == Error.KEY_SPENT


@pytest.mark.parametrize("name", ["XMSSMT-SHA2_60/12_192", TALL_HSS])
def test_indices_beyond_32_bits_and_the_last(fast, make, name):
    path, last = make(name), indices(name) - 1
    assert last in (2**60 - 1, 2**64 - 2)
    assert error_of(fast.open(path).sign, b"m", index=last + 1) == Error.INDEX
    for index in (2**32 - 1, 2**32, last):
        key = fast.open(path)
        signature, rebuilt = sign(key, index=index)
        assert rebuilt == (index != 2**32)
        assert fast.index(name, signature) == index
        assert fast.verify(name, key.public(), signature, b"m")
    assert key.range() == (last + 1, last + 1)
    assert error_of(key.sign, b"m") == Error.KEY_SPENT


@pytest.mark.parametrize("name", [THREE, MT])
def test_upper_layers_never_change(fast, make, name):
    """Whatever the message, the randomness and the fate of the cache."""
    path = make(name)
    signatures = [fast.open(path).sign(b"first", index=1024 + 64)]
    cache_of(path).unlink()
    signatures.append(fast.open(path).sign(b"no cache"))
    fast.open(path).advance(1024 + 64 + 29)
    signatures.append(fast.open(path).sign(b"advanced"))
    signatures.append(fast.from_seed(name, seed_of(name)).sign(b"in memory", index=1024 + 64 + 31))
    counts = [len({signature[part] for signature in signatures}) for part in parts(name)]
    assert counts == [4] + [1] * (len(counts) - 1)


def tag(name, seed, layer, tree, level, position, data):
    assert name == TWO
    # The LMS type, the OTS type, the hash's row, n, w and the height, from the bottom up.
    shape = bytes([4, 2, 10, 5, 0, 24, 1, 5, 10, 6, 0, 24, 2, 5])
    key = shake(b"hashgrove hypertree cache v1", shape, seed)
    return hashlib.sha256(key + struct.pack("<IQIQ", layer, tree, level, position) + data).digest()


def test_layout_is_as_documented(fast, make, expected):
    path = make(TWO)
    key = fast.open(path)
    key.sign(b"m", index=3 * 32)
    data, tagged = cache_of(path).read_bytes(), functools.partial(tag, TWO, seed_of(TWO))
    assert data.startswith(CACHE_HEADER) and len(data) == LOWER_AT + 2 * TREE
    root, part = key.public()[-24:], expected(TWO, 3 * 32)[parts(TWO)[1]]
    assert data[TOP_AT:][:RECORD] == root + tagged(1, 0, 5, 0, root)
    assert data[PART_AT:LOWER_AT] == part + tagged(1, 0, 2**32 - 1, 3, part)
    assert data[LOWER_AT + TREE :][:RECORD] == part[-24:] + tagged(0, 3, 5, 0, part[-24:])


DAMAGE = {
    "empty": lambda data: b"",
    "cut in the part": lambda data: data[: PART_AT + 100],
    "cut in the last tree": lambda data: data[:-TREE],
    "zeroed": lambda data: CACHE_HEADER + bytes(len(data) - TOP_AT),
    "zeroed with its header": lambda data: bytes(len(data)),
    "trees swapped": lambda data: data[:LOWER_AT] + data[-TREE:] + data[LOWER_AT:-TREE],
    "a lower tree on top": lambda data: CACHE_HEADER + data[-TREE:][: 27 * RECORD] + data[PART_AT:],
}


@pytest.mark.parametrize("damage", [*DAMAGE, "lost", "foreign", "other set", "stale", "torn"])
def test_a_bad_cache_changes_no_signature(fast, make, expected, damage):
    path = make(TWO)
    cache, key = cache_of(path), fast.open(path)
    sign(key, index=45)
    stale = cache.read_bytes()
    sign(key, index=64 + 45)
    good = cache.read_bytes()
    if damage == "lost":
        cache.unlink()
    elif damage == "foreign":
        cache_of(make(TWO, "other", seed_of(TWO)[::-1])).replace(cache)
    elif damage == "other set":
        # This has the same seed, and the same top tree.
        cache_of(make("HSS-SHA256_M24_H5_W2+H5_W2", "other")).replace(cache)
    elif damage == "torn":
        pieces = range(0, len(good), 512)
        cache.write_bytes(b"".join((good, stale)[k // 512 % 2][k : k + 512] for k in pieces))
    else:
        cache.write_bytes(stale if damage == "stale" else DAMAGE[damage](good))
    fast.switch("skip_self_check").value = 1
    run = {index: sign(fast.open(path)) for index in range(64 + 46, 170)}
    assert all(run[index][0] == expected(TWO, index) for index in (110, 127, 128, 160, 169))
    assert not any(rebuilt for index, (_, rebuilt) in run.items() if index > 128)
    assert cache.stat().st_size == len(good)


def test_a_flipped_bit_in_any_record_changes_no_signature(fast, make, expected):
    """That includes the root which the upper key is about to sign, and the part that it signed."""
    path = make(TWO)
    sign(fast.open(path), index=30)
    fast.switch("skip_self_check").value = 1
    key, cache = path.read_bytes(), cache_of(path).read_bytes()
    for offset in range(TOP_AT, len(cache), RECORD // 2):
        path.write_bytes(key)
        cache_of(path).write_bytes(flipped(cache, offset, offset % 7))
        assert [sign(fast.open(path))[0] for _ in range(2)] == [expected(TWO, i) for i in (31, 32)]


@pytest.mark.parametrize("authentic", [False, True])
def test_a_forged_root_is_signed_only_with_the_secret(fast, make, expected, authentic):
    """The second case shows that the forgery stands where the signer looks."""
    path = make(TWO)
    sign(fast.open(path), index=31)
    root, seed = bytes(24), seed_of(TWO) if authentic else seed_of(TWO)[::-1]
    patch(cache_of(path), LOWER_AT + TREE, root + tag(TWO, seed, 0, 1, 5, 0, root))
    if authentic:
        assert error_of(fast.open(path).sign, b"m") == Error.SELF_CHECK
    else:
        assert sign(fast.open(path))[0] == expected(TWO, 32)


@pytest.mark.parametrize("name", [TWO, MT])
def test_a_faulty_upper_signature_reaches_neither_caller_nor_cache(fast, make, expected, name):
    path = make(name)
    key, chains = fast.open(path), expected(name, 32)[parts(name)[1]][100:200]
    sign(key, index=31)
    fast.switch("faulty_part").value = 1
    assert error_of(key.sign, b"m") == Error.SELF_CHECK
    assert key.range()[0] == 32 and chains not in cache_of(path).read_bytes()
    fast.switch("faulty_part").value = 0
    assert sign(key)[0] == expected(name, 32)
    assert chains in cache_of(path).read_bytes()


def test_handles_that_take_turns_share_the_work(fast, make, expected):
    path = make(THREE)
    keys = [fast.open(path) for _ in range(3)]
    run = [sign(keys[index * index // 50 % 3]) for index in range(200)]
    assert not any(rebuilt for _, rebuilt in run)
    assert run[-1][0] == expected(THREE, 199)


def test_a_handle_without_a_cache_file_rebuilds_once(fast, make, expected):
    path = make(THREE)
    cache_of(path).write_text("hashgrove notes")
    key = fast.open(path)
    run = [sign(key) for _ in range(100)]
    assert [rebuilt for _, rebuilt in run] == [True] + [False] * 99
    assert run[-1][0] == expected(THREE, 99)
    assert cache_of(path).read_text() == "hashgrove notes"


@pytest.mark.parametrize("reports", [0, 12, 25, 40])
def test_a_rebuild_cancelled_in_any_layer_costs_no_index(fast, make, expected, reports):
    key, count = fast.open(make(THREE)), itertools.count()
    cancel = {"threads": 1, "progress": lambda *_: next(count) == reports}
    assert error_of(key.sign, b"m", index=20 * 1057, **cancel) == Error.CANCELLED
    assert key.range()[0] == 0
    assert sign(key, index=20 * 1057)[0] == expected(THREE, 20 * 1057)


@pytest.mark.parametrize("name", [UNEVEN, MT])
def test_any_number_of_threads_gives_the_same_bytes(fast, make, name):
    results = set()
    for threads in (1, 2, 7):
        path = make(name, f"key{threads}", threads=threads)
        new, key = cache_of(path).read_bytes(), fast.open(path)
        signature, _ = sign(key, index=2000, threads=threads)
        results.add((key.public(), new, signature, cache_of(path).read_bytes()))
    assert len(results) == 1
