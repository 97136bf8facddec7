"""BDS traversal gives the cache's signatures, whatever happens to its state."""

import functools
import hashlib
import itertools
import random
import struct
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import stateful
from support.compiler import ROOT, STRICT, skip_if_sanitized, tool
from support.files import CACHE_HEADER, SEED, SMALL, bds_of, cache_of, flipped, names, shake
from support.hashgrove import ALLOW_BROKEN, BDS, DETERMINISTIC, Error, Failure, Library, error_of
from support.slh import FAST

LOW, HIGH = "LMS-SHA256_M24_H5_W1", "LMS-SHA256_M24_H10_W1"
TWO = "HSS-SHA256_M24_H5_W2+H5_W1"
THREE = "HSS-SHA256_M32_H5_W2+SHA256_M24_H5_W1+H5_W2"
MT = "XMSSMT-SHA2_20/4_192"
FLAGS = ALLOW_BROKEN | DETERMINISTIC


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def seed_of(name):
    return SEED if name.startswith("K2SN") else stateful.seed_of(name)


@pytest.fixture
def fast(testing):
    """The library without syncs, and without the check that would hide a wrong signature."""
    testing.switch("skip_sync").value = 1
    testing.switch("skip_self_check").value = 1
    return testing


@pytest.fixture(scope="module")
def expected(build):
    """The signature at an index, from the cache."""
    library = Library(build / "libhashgrove.so")
    keys = {}

    @functools.cache
    def at(name, index):
        if name not in keys or keys[name].store.next > index:
            keys[name] = library.from_seed(name, seed_of(name), flags=FLAGS)
        return keys[name].sign(b"m", index=index, flags=FLAGS)

    return at


@pytest.fixture
def make(fast, tmp_path):
    def made(name, file="key", seed=None, **chosen):
        fast.create(tmp_path / file, name, seed or seed_of(name), flags=FLAGS | BDS, **chosen)
        return tmp_path / file

    return made


@pytest.fixture
def load(fast):
    return functools.partial(fast.open, flags=BDS)


def sign(key, threads=1, **chosen):
    """A signature, and the steps of long work for it: in a lone tree, subtrees or rounds."""
    reports = []
    signature = key.sign(
        b"m", flags=FLAGS, threads=threads, progress=lambda *at: reports.append(at), **chosen
    )
    assert reports == sorted(reports) and all(done <= total for done, total in reports)
    # The start and the end are reported too.
    return signature, len(reports[2:])


@pytest.mark.parametrize(
    ("name", "count"),
    [
        (SMALL, 16),
        ("K2SN-SUM-4", 16),
        (LOW, 32),
        (HIGH, 300),
        (TWO, 100),
        (MT, 70),
        slow("XMSS-SHA2_10_192", 1024),
        slow(HIGH, 1024),
        slow(TWO, 1024),
        slow("K-XMSS-LSH_10_256", 1024),
        slow("K-XMSS-LEA_10_256", 40),
        slow("K2SN-OPEN-10", 1024),
        slow("LMS-SHA256_M24_H15_W1", 2**15),
        slow(THREE, 2**15),
    ],
)
def test_every_index_gives_the_caches_signature(fast, make, load, name, count):
    """Each signature starts from the file alone, and none has long work to do."""
    path, cached = make(name), fast.from_seed(name, seed_of(name), flags=FLAGS)
    assert load(path).public() == cached.public()
    for index in range(count):
        assert sign(load(path)) == (cached.sign(b"m", flags=FLAGS), 0), index
    assert names(path.parent) == ["key", "key.bds"]


@pytest.mark.parametrize(
    ("name", "starts"),
    [(LOW, range(32)), (HIGH, (959,)), slow(SMALL, range(16)), slow(HIGH, range(1, 1024, 13))],
)
def test_a_state_built_at_any_index_keeps_the_schedule(fast, make, load, expected, name, starts):
    path = make(name)
    new, end = path.read_bytes(), load(path).range()[1]
    for start in starts:
        path.write_bytes(new)
        bds_of(path).unlink()
        key = load(path)
        key.advance(start)
        for index in range(start, end):
            signature, steps = sign(key)
            assert (signature, steps > 0) == (expected(name, index), index == start)


def test_a_jump_takes_the_cheaper_of_rounds_and_a_rebuild(make, load, expected):
    """A round counts as 5 leaves, and the tree has 32 subtrees of 32."""
    path, index = make(HIGH), 0
    for distance, steps in [(1, 0), (2, 2), (204, 204), (205, 32), (611, 32)]:
        index += distance
        assert sign(load(path), index=index) == (expected(HIGH, index), steps)
    assert error_of(load(path).sign, b"m") == Error.KEY_SPENT


@pytest.mark.parametrize("name", [THREE, slow(MT)])
def test_every_boundary_of_every_layer(make, load, expected, name):
    path, end = make(name), stateful.indices(name)
    for boundary in (
        leaves << 5 * k for k in range(len(stateful.layers(name))) for leaves in (8, 32)
    ):
        load(path).advance(boundary - 2)
        for index in range(boundary - 2, min(boundary + 2, end)):
            signature, steps = sign(load(path))
            assert signature == expected(name, index) and (index == boundary - 2 or not steps)


@pytest.mark.parametrize("name", [slow(HIGH), TWO])
def test_a_key_may_change_its_traversal_and_jump(fast, make, expected, name):
    path, chance, index = make(name), random.Random(name), 0
    kept = [fast.open(path, flags=flags) for flags in (0, BDS, BDS)]
    while index < 1024:
        key = chance.choice([*kept, fast.open(path), fast.open(path, flags=BDS)])
        assert sign(key, index=index)[0] == expected(name, index)
        index += chance.choice([1, 1, 1, 1, 2, 7, 33, 120])


def test_the_last_index_of_a_tall_key(fast, make, load):
    name = "HSS-SHA256_M24_H5_W1" + "+H5_W1" * 7
    key = load(make(name))
    for index in (2**32 - 1, 2**32, 2**40 - 1):
        assert fast.verify(name, key.public(), sign(key, index=index)[0], b"m")


def test_signers_with_reservations_each_catch_up_once(make, load, expected):
    path = make(HIGH)
    first, second = load(path), load(path)
    for k in range(20):
        assert sign(first, reserve=20) == (expected(HIGH, k), 0)
        assert sign(second, reserve=30) == (expected(HIGH, 20 + k), 20 if k == 0 else 0)
    second.release()
    assert sign(load(path)) == (expected(HIGH, 40), 0)


def test_threads_share_handles_and_a_file(fast, make, load, expected):
    path = make(TWO)
    keys = [load(path), load(path), fast.open(path)]
    with ThreadPoolExecutor(6) as pool:
        made = pool.map(lambda k: keys[k % 3].sign(b"m", flags=FLAGS, reserve=k % 4), range(120))
        by_index = {fast.index(TWO, signature): signature for signature in made}
    assert len(by_index) == 120
    assert all(by_index[index] == expected(TWO, index) for index in sorted(by_index))


def test_a_failed_store_costs_no_rebuild(fast, expected):
    key = fast.from_seed(LOW, seed_of(LOW), flags=BDS)
    sign(key)
    key.store.failing = "save"
    assert error_of(key.sign, b"m") == Error.STORE
    key.store.failing = None
    assert sign(key) == (expected(LOW, 1), 0)


@pytest.mark.parametrize("flags", [0, BDS])
def test_split_copies_the_state(fast, make, load, expected, tmp_path, flags):
    path = make(HIGH)
    fast.open(path, flags=flags).split(1000, tmp_path / "new")
    assert sign(load(tmp_path / "new")) == (expected(HIGH, 24), 24)
    assert sign(load(path)) == (expected(HIGH, 0), 0)
    assert not cache_of(tmp_path / "new").exists()


def test_an_encrypted_key_takes_the_flag(load, expected, tmp_path):
    path = tmp_path / "key"
    path.write_bytes((ROOT / "tests/fixtures/passphrase/stateful").read_bytes())
    assert sign(load(path, passphrase=b"kept"))[0] == expected(SMALL, 0)
    assert names(tmp_path) == ["key", "key.bds"]


def test_a_stateless_key_ignores_the_flag(hg, tmp_path):
    key = hg.create(tmp_path / "key", FAST, flags=BDS)
    assert hg.open(tmp_path / "key", flags=BDS).public() == key.public()
    assert names(tmp_path) == ["key"]


def test_a_witness_cannot_take_the_states_place(make, tmp_path):
    assert error_of(make, LOW, witness=tmp_path / "key.bds") == Error.ARGUMENT


@pytest.mark.parametrize("index", [600, 150])
def test_cancelled_work_costs_neither_an_index_nor_the_file(make, load, expected, index):
    path = make(HIGH)
    key, count, before = load(path), itertools.count(), bds_of(path).read_bytes()
    cancel = {"threads": 1, "progress": lambda *_: next(count) == 20}
    assert error_of(key.sign, b"m", index=index, **cancel) == Error.CANCELLED
    assert (key.range()[0], bds_of(path).read_bytes()) == (0, before)
    assert sign(key, index=index)[0] == expected(HIGH, index)


def test_any_number_of_threads_gives_the_same_state(make, load):
    states = set()
    for threads in (1, 2, 7):
        path = make(HIGH, f"key{threads}", threads=threads)
        new = bds_of(path).read_bytes()
        sign(load(path), index=555, threads=threads)
        states.add((new, bds_of(path).read_bytes()))
    assert len(states) == 1


# The layout of TWO's file, from docs/state.md.
STATE, PART = 4 * 4 + 24 * (5 + 2 + 2 + 4 + 6) + 32, 12 + 24 * (1 + 101 + 5) + 48
TOP_AT = len(CACHE_HEADER)
LOWER_AT = TOP_AT + STATE + PART + 32


def sealed(seed, layer, tree, body):
    shape = bytes([4, 2, 10, 5, 0, 24, 1, 5, 10, 6, 0, 24, 2, 5])
    key = shake(b"hashgrove hypertree cache v1", shape, seed)
    address = struct.pack("<IQIQ", layer, tree, 2**32 - 2, int.from_bytes(body[:4], "little"))
    return body + hashlib.sha256(key + address + body).digest()


def test_layout_is_as_documented(make, load, expected):
    path = make(TWO)
    signature, _ = sign(load(path), index=3 * 32 + 6)
    data = bds_of(path).read_bytes()
    assert data.startswith(CACHE_HEADER) and len(data) == LOWER_AT + 2 * STATE
    top, even, odd = (data[at:][:STATE] for at in (TOP_AT, LOWER_AT, LOWER_AT + STATE))
    for state, layer, tree in [(top, 1, 0), (odd, 0, 3), (even, 0, 4)]:
        assert state == sealed(seed_of(TWO), layer, tree, state[:-32])
    assert [struct.unpack("<2I", state[:8]) for state in (top, odd, even)] == [
        (3, 32),
        (6, 32),
        (0, 7),
    ]

    def path_of(index):
        return [expected(TWO, 96 + index)[-120:][24 * level :][:24] for level in range(5)]

    nodes = [odd[16 + 24 * k :][:24] for k in range(19)]
    assert nodes[:5] == path_of(6) and b"".join(nodes[:5]) == signature[-120:]
    assert nodes[5 + 1] == path_of(0)[2]
    assert nodes[7:9] == [path_of(8)[0], path_of(8)[1]]
    assert nodes[9:13] == [path_of(16)[3], path_of(8)[2], path_of(16)[2], path_of(24)[2]]
    assert nodes[-1] == signature[stateful.parts(TWO)[1]][-24:]
    assert top[-56:-32] == load(path).public()[-24:]


def test_every_flipped_bit_of_a_state_is_noticed(make, load, expected):
    skip_if_sanitized("the fuzzer does this")
    path = make(LOW)
    sign(load(path), index=11)
    key, data = path.read_bytes(), bds_of(path).read_bytes()
    assert len(data) == TOP_AT + STATE
    with bds_of(path).open("r+b", buffering=0) as file:
        for offset in range(TOP_AT, len(data)):
            handle = load(path)
            for bit in range(8):
                file.seek(0)
                file.write(flipped(data, offset, bit))
                assert error_of(handle.sign, b"m", progress=lambda *_: True) == Error.CANCELLED
    for offset in range(0, len(data), 8):
        path.write_bytes(key)
        bds_of(path).write_bytes(flipped(data, offset, offset % 7))
        assert sign(load(path)) == (expected(LOW, 12), 4 if offset >= TOP_AT else 0)


@pytest.mark.slow
def test_no_flipped_bit_of_a_hypertrees_file_changes_a_signature(make, load, expected):
    path = make(TWO)
    sign(load(path), index=30)
    key, data = path.read_bytes(), bds_of(path).read_bytes()
    for offset, bit in itertools.product(range(len(data)), range(8)):
        path.write_bytes(key)
        bds_of(path).write_bytes(flipped(data, offset, bit))
        assert [sign(load(path))[0] for _ in range(2)] == [expected(TWO, i) for i in (31, 32)]


DAMAGE = {
    "empty": lambda data: b"",
    "cut": lambda data: data[:-100],
    "zeroed": lambda data: CACHE_HEADER + bytes(len(data) - TOP_AT),
    "zeroed with its header": lambda data: bytes(len(data)),
    "trees swapped": lambda data: data[:LOWER_AT] + data[-STATE:] + data[LOWER_AT:-STATE],
    "a lower tree on top": lambda data: CACHE_HEADER + data[-STATE:] + data[TOP_AT + STATE :],
}


@pytest.mark.parametrize("damage", [*DAMAGE, "lost", "foreign", "cache", "stale", "ahead", "torn"])
def test_a_bad_state_changes_no_signature(fast, make, load, expected, damage):
    path, twin = make(TWO), make(TWO, "twin")
    sign(load(path), index=45)
    stale = bds_of(path).read_bytes()
    sign(load(path), index=125)
    good = bds_of(path).read_bytes()
    if damage == "lost":
        bds_of(path).unlink()
    elif damage == "foreign":
        bds_of(make(TWO, "other", seed_of(TWO)[::-1])).replace(bds_of(path))
    elif damage == "cache":
        sign(fast.open(twin), index=125)
        cache_of(twin).replace(bds_of(path))
    elif damage == "ahead":
        sign(load(twin), index=159)
        bds_of(twin).replace(bds_of(path))
    elif damage == "torn":
        pieces = range(0, len(good), 256)
        bds_of(path).write_bytes(b"".join((good, stale)[k // 256 % 2][k:][:256] for k in pieces))
    else:
        bds_of(path).write_bytes(stale if damage == "stale" else DAMAGE[damage](good))
    for index in range(126, 132):
        signature, steps = sign(load(path))
        assert signature == expected(TWO, index) and (index <= 128 or not steps)
    assert bds_of(path).stat().st_size == len(good)


@pytest.mark.parametrize("authentic", [False, True])
def test_a_forged_root_is_signed_only_with_the_secret(make, load, expected, authentic):
    """The second case shows that the forgery stands where the signer looks."""
    path = make(TWO)
    sign(load(path), index=31)
    data, seed = bds_of(path).read_bytes(), seed_of(TWO) if authentic else seed_of(TWO)[::-1]
    bds_of(path).write_bytes(data[:-STATE] + sealed(seed, 0, 1, data[-STATE:-56] + bytes(24)))
    assert (sign(load(path))[0] == expected(TWO, 32)) != authentic


@pytest.mark.parametrize("leaf", [3, 29])
def test_forged_counters_give_no_wrong_signature(fast, make, load, expected, leaf):
    """Under a true tag, so that they are used. At leaf 29 a treehash would leave the tree."""
    fast.switch("skip_self_check").value = 0
    path = make(TWO)
    sign(load(path), index=leaf)
    key, data = path.read_bytes(), bds_of(path).read_bytes()
    for counter, value in itertools.product(range(4), (0, 1, 31, 2**32 - 1)):
        body = bytearray(data[LOWER_AT:][: STATE - 32])
        struct.pack_into("<I", body, 4 * counter, value)
        forged = sealed(seed_of(TWO), 0, 0, bytes(body))
        path.write_bytes(key)
        bds_of(path).write_bytes(data[:LOWER_AT] + forged + data[-STATE:])
        for index in (leaf + 1, leaf + 2):
            try:
                assert sign(load(path))[0] == expected(TWO, index)
            except Failure as failure:
                assert failure.error == Error.SELF_CHECK


def test_a_handle_without_its_file_rebuilds_once(make, load, expected):
    path = make(TWO)
    bds_of(path).write_text("hashgrove notes")
    key = load(path)
    run = [sign(key) for _ in range(70)]
    assert [steps > 0 for _, steps in run] == [True] + [False] * 69
    assert (run[-1][0], bds_of(path).read_text()) == (expected(TWO, 69), "hashgrove notes")


@pytest.fixture(scope="module")
def count(build, tmp_path_factory):
    """Runs traversal.c, and gives the numbers that it prints."""
    skip_if_sanitized("the program cannot be linked statically")
    program = tmp_path_factory.mktemp("traversal") / "traversal"
    wrapped = ("hg_spec_wots_leaves", "hg_spec_ksn_public_key", "hg_secret_allocate")
    sources = [ROOT / "tests/library/traversal.c", build / "libhashgrove.a"]
    sources += [f"-Wl,--wrap={name}" for name in wrapped]
    tool("cc", *STRICT, f"-I{ROOT}", "-pthread", *sources, "-o", program)
    return lambda *words: [int(line) for line in tool(program, *map(str, words)).split()]


@pytest.mark.parametrize(
    ("name", "height"), [(SMALL, 4), (LOW, 5), (HIGH, 10), slow("LMS-SHA256_M24_H15_W1", 15)]
)
def test_a_signature_computes_at_most_half_as_many_leaves_as_levels(count, name, height):
    keygen, first, *rest = count("bds", name, "leaves", 2**height)
    assert (keygen, first, len(rest)) == (2**height, 0, 2**height - 1)
    assert 1 < max(rest) <= height // 2


def test_each_layer_that_moves_adds_its_share(count):
    """That is a round, and a leaf of its next tree. The first signature builds the lower trees."""
    for index, leaves in enumerate(count("bds", THREE, "leaves", 1100)[2:], 1):
        moving = 1 + (index % 32 == 0) + (index % 1024 == 0)
        assert 1 <= leaves <= moving * (5 // 2 + 1), index


@pytest.mark.parametrize("name", ["K2SN-OPEN-20", "LMS-SHA256_M32_H25_W4", "XMSSMT-SHA2_60/3_256"])
def test_even_key_generation_holds_little_memory(count, tmp_path, name):
    (cache,), (bds,) = (count(way, name, "memory", tmp_path / "key") for way in ("cache", "bds"))
    assert 0 < bds <= 64 * 1024 and cache >= 30 * bds


@pytest.fixture(scope="module")
def schedule(tmp_path_factory):
    skip_if_sanitized("this program is the same")
    program = tmp_path_factory.mktemp("schedule") / "schedule"
    sources = [
        ROOT / f"extracted-c/{name}.c" for name in ("bds", "bds_build", "bds_state", "merkle")
    ]
    flags = ["-O2", "-DHG_CHECK_CONTRACTS", "-ffunction-sections", "-Wl,--gc-sections", f"-I{ROOT}"]
    tool("cc", *STRICT, *flags, ROOT / "tests/library/bds_schedule.c", *sources, "-o", program)
    return lambda height, step: int(tool(program, str(height), str(step)))


@pytest.mark.parametrize(
    ("height", "step"),
    [*((h, 1) for h in range(1, 11)), (15, 9999), (16, 29999), slow(20, 399999), slow(25, 2**25)],
)
def test_the_schedule_holds_to_the_last_leaf_at_each_height(schedule, height, step):
    assert 1 <= schedule(height, step) <= max(height // 2, 1)
