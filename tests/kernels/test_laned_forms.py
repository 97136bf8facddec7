"""The laned forms against the definitions, for every suite, n and w, with lanes left idle."""

import ctypes
from ctypes import byref, c_uint32
from random import Random

import pytest
from support import trees
from support.internals import sliced
from support.trees import DEFINITION, EVERY_SUITE, LANED, LOW_DRAFTS, NodeId, SlhSet, Tree, Tweak

# More than an Instance or a Signer takes.
ROOM = 4096
HEIGHT = 25
KEY_PAIR = 0x01FFFFFC
# Around the four and the eight lanes. Counting on from KEY_PAIR, they carry through three bytes.
COUNTS = (1, 2, 3, 4, 5, 7, 8, 9, 17)


def suites(keep=lambda _: True, among=(*EVERY_SUITE, *trees.RESEARCH_SUITES)):
    return pytest.mark.parametrize("suite", list(filter(keep, among)), ids=str)


def tree_of(kind):
    return byref(Tree(kind, 7, 0xFEDCBA9876543210, KEY_PAIR if kind == trees.FORS else 0))


def words(values):
    return [(c_uint32 * max(1, len(values)))(*values), len(values)]


class Forms:
    """One key's public inputs, in each form."""

    def __init__(self, internals, suite, height=HEIGHT):
        self.internals, self.random = internals, Random(str(suite))
        self.sk = self.random.randbytes(suite.n)
        seed = self.random.randbytes(16 if suite.suite == "Lms" else suite.n)
        rest = (trees.HASHES[suite.hash], suite.n, suite.log_w, height, *sliced(seed))
        self.arguments = [(trees.SUITES[suite.suite], form, *rest) for form in (DEFINITION, LANED)]
        self.instances = [internals.call("thash_instance", ROOM, *each) for each in self.arguments]
        if suite.robust:
            row = SlhSet(variant=trees.ROBUST, suite=trees.SUITES[suite.suite], h=height, d=1)
            row.hash, row.n, row.log_w = rest[:3]
            self.remake("slh_instance", lambda form: (byref(row), form, *sliced(seed)))
        elif suite.suite == "Sphincs256":
            masks = self.random.randbytes(1024)
            self.remake("sphincs256_instance", lambda form: (form, *sliced(masks)))

    def remake(self, function, arguments):
        forms = (DEFINITION, LANED)
        self.instances = [self.internals.call(function, ROOM, *arguments(form)) for form in forms]

    def agree(self, name, size, *arguments, start=b""):
        """Calls a function of an output and an instance in each form, and gives the one result."""
        defined, laned = (
            self.internals.call(name, size, size, instance, *arguments, start=start)
            for instance in self.instances
        )
        assert laned == defined
        return laned


def item_kinds(suite):
    """The tree, the role, the level and the nodes of input of each use of hash_items."""
    kinds = [(trees.MERKLE, trees.SECRET, 0, 1), (trees.MERKLE, trees.NODE, 3, 2)]
    if suite.suite == "Xmss":
        return [*kinds, (trees.LTREE, trees.NODE, 1, 2)]
    if suite.suite == "Sphincs256":
        horst = [(trees.FORS, trees.NODE, 0, 1), (trees.FORS, trees.NODE, 16, 2)]
        return [kinds[1], (trees.LTREE, trees.NODE, 1, 2), *horst]
    kinds.append((trees.MERKLE, trees.PUBLIC_KEY, 0, suite.chains))
    if suite.suite == "Lms":
        return [*kinds, (trees.MERKLE, trees.NODE, 0, 1)]
    fors = [(trees.SECRET, 0, 1), (trees.NODE, 0, 1), (trees.NODE, 2, 2)]
    return kinds + [(trees.FORS, *kind) for kind in fors]


@suites()
def test_items(internals, suite):
    forms, n = Forms(internals, suite), suite.n
    for kind, role, level, nodes in item_kinds(suite):
        # One-time keys come several at a time. The nodes of a tree may lie anywhere in a level.
        of_keys = kind == trees.LTREE or (kind == trees.MERKLE and role != trees.NODE)
        key_pair = KEY_PAIR if of_keys or kind == trees.FORS else 0
        position = 0 if role == trees.PUBLIC_KEY else 0xFC if of_keys else 0xFFFC
        first = byref(Tweak(role, key_pair, level, position, 0))
        if role == trees.PUBLIC_KEY:
            layouts = [(count, 1, []) for count in COUNTS[:-1]]
        elif of_keys:
            layouts = [(1, count, []) for count in COUNTS] + [(3, 3, []), (9, 1, []), (5, 7, [])]
        else:
            layouts = [(1, count, []) for count in COUNTS]
            layouts += [(1, count, forms.random.sample(range(2**22), count)) for count in (3, 9)]
        for runs, width, positions in layouts:
            count = runs * width
            inputs = forms.sk if role == trees.SECRET else forms.random.randbytes(n * nodes * count)
            rest = (first, width, *words(positions), *sliced(inputs))
            forms.agree("hash_items", n * count, tree_of(kind), *rest)


@suites(lambda suite: suite.suite not in ("Xmss", "Sphincs256") and suite.log_w == 4)
def test_items_that_end_anywhere_in_a_block(internals, suite):
    forms = Forms(internals, suite)
    first = byref(Tweak(trees.PUBLIC_KEY, KEY_PAIR, 0, 0, 0))
    for nodes in range(1, 36):
        inputs = sliced(forms.random.randbytes(5 * suite.n * nodes))
        forms.agree("hash_runs", 5 * suite.n, tree_of(trees.MERKLE), first, 1, *inputs)


@suites()
def test_chains(internals, suite):
    forms, last = Forms(internals, suite), 2**suite.log_w - 1
    random = forms.random

    def anywhere(count):
        return [sorted([random.randint(0, last), random.randint(0, last)]) for _ in range(count)]

    cases = [(1, anywhere(count)) for count in (1, 3, 5, 8, 9, 17)]
    cases += [(3, anywhere(5)), (1, [(0, last)] * 9), (9, [(0, last)]), (2, [(last, last)] * 3)]
    # One long chain among idle ones, and lengths around the fifteen steps of a fused kernel.
    cases.append((1, [(0, 0)] * 9 + [(0, last)]))
    cases += [(1, [(last - min(last, steps), last)] * 3) for steps in (14, 15, 16, 30, 31)]
    for keys, steps in cases:
        values = random.randbytes(suite.n * keys * len(steps))
        limits = sliced(*map(bytes, zip(*steps, strict=True)))
        rest = (tree_of(trees.MERKLE), KEY_PAIR, *limits)
        after = forms.agree("hash_chains", len(values), *rest, start=values)
        assert (after == values) == all(start == end for start, end in steps)


@suites(among=EVERY_SUITE)
def test_one_time_keys(internals, suite):
    forms, n, tree = Forms(internals, suite), suite.n, tree_of(trees.MERKLE)
    sk = sliced(forms.sk)
    # Nine keys are a full group and one more. With w = 256 that would take too long.
    count = 2 if suite.log_w == 8 else 9
    leaf = forms.agree("wots_leaves", n * count, *sk, tree, KEY_PAIR - count + 1)[-n:]
    for message in (forms.random.choice([b"\0", b"\xff"]) * n, forms.random.randbytes(n)):
        sig = forms.agree("wots_sign", n * suite.chains, *sk, tree, KEY_PAIR, *sliced(message))
        assert forms.agree("wots_recover", n, tree, KEY_PAIR, *sliced(sig), start=message) == leaf


@suites(lambda suite: suite.suite.startswith("Slh") and suite.log_w == 4)
def test_few_time_keys(internals, suite):
    forms, n, tree = Forms(internals, suite), suite.n, tree_of(trees.FORS)
    for count in (*COUNTS, 4096 // n):
        forms.agree("fors_leaves", n * count, *sliced(forms.sk), tree, 0x0BFFFFFC)
    for k, a in [(1, 3), (3, 1), (6, 24), (9, 25), (12, 25), (35, 9)]:
        indices = [t << a | forms.random.getrandbits(a) for t in range(k)]
        sig = forms.random.randbytes(n * k * (1 + a))
        forms.agree("fors_roots", n * k, tree, *words(indices), *sliced(sig))


def signers(forms, tree):
    """A Signer starts with its Instance, so one of SLH-DSA's can be given any other."""
    internals = forms.internals
    shape = byref(SlhSet(suite=trees.SUITES["SlhSha2"], n=32, h=4, d=1, log_w=4))
    made = internals.call("slh_signer", ROOM, shape, LANED, *sliced(Random(1).randbytes(96)))
    made = internals.call("signer_at", ROOM, made, tree)
    return [internals.call("thash_instance", ROOM, *each, start=made) for each in forms.arguments]


@suites(lambda suite: suite.log_w == 4, among=EVERY_SUITE)
def test_treehash(internals, suite):
    """A FORS tree of height 9 is more than one chunk, and one of height 3 fills no group twice."""
    forms, n = Forms(internals, suite), suite.n
    cases = [(trees.MERKLE, 2)] + [(trees.FORS, a) for a in (3, 9) if suite.suite[:3] == "Slh"]
    for kind, height in cases:
        index = 5 << height | forms.random.getrandbits(height)
        found = []
        for signer in signers(forms, tree_of(kind)):
            path = ctypes.create_string_buffer(n * height)
            rest = (*sliced(path), signer, byref(NodeId(height, 5)), index)
            found.append((internals.call("treehash", n, n, *rest), path.raw))
        assert found[0] == found[1]
        root, path = found[0]
        leaf = internals.call("tree_leaves", n, n, signer, index)
        climb = (tree_of(kind), index, *sliced(path))
        assert forms.agree("merkle_climb", n, *climb, start=leaf) == root


@pytest.mark.parametrize("shape", [*LOW_DRAFTS, LOW_DRAFTS[0]._replace(h=6, a=13)], ids=str)
def test_the_draft_shapes_in_pieces(internals, spec, shape):
    """The laned C, with its pieces in the order that threads take them, gives the Rust's bytes."""
    c, n, message = internals.c, shape.n, b"a message"
    c.hg_spec_slh_verify_digest.restype = ctypes.c_bool
    numbers = shape._asdict() | {"suite": trees.SUITES[shape.suite]}
    numbers["hash"] = trees.HASHES[trees.SLH_FAMILIES[shape.suite]]
    chosen, seed = byref(SlhSet(**numbers)), Random(2).randbytes(3 * n)
    sk = spec("slh_shape_keygen", seed=seed, **shape._asdict())
    wanted = spec("slh_shape_sign", sk=sk, addrnd=bytes(n), msg=message, **shape._asdict())

    signer = internals.call("slh_signer", ROOM, chosen, LANED, *sliced(seed))
    roots = ctypes.create_string_buffer(32 * 208)
    for piece in reversed(range(c.hg_spec_slh_keygen_pieces(signer))):
        c.hg_spec_slh_keygen_piece(roots, signer, ctypes.c_size_t(piece))
    pk = internals.call("slh_keygen_finish", 2 * n, 2 * n, roots, signer)
    assert pk == sk[2 * n :]

    m, size = c.hg_spec_slh_digest_bytes(chosen), len(wanted)
    sig = wanted[:n]
    digest = sliced(internals.call("slh_digest", m, m, chosen, *sliced(sig, pk, message)))
    common = (size, size, roots, chosen, signer, *digest)
    for piece in reversed(range(c.hg_spec_slh_sign_pieces(chosen))):
        sig = internals.call("slh_sign_piece", *common, piece, start=sig)
    assert internals.call("slh_sign_finish", *common, start=sig) == wanted

    changed = wanted[:-1] + bytes([wanted[-1] ^ 1])
    for form in (DEFINITION, LANED):
        for sig in (wanted, changed):
            valid = c.hg_spec_slh_verify_digest(chosen, form, *sliced(pk), *digest, *sliced(sig))
            assert valid == (sig == wanted)
