"""The Cryptol node hash, L-tree and Merkle tree against the Rust definitions."""

from random import Random

import pytest

from tools.cryptol import evaluate, literal

MODULES = ["K2sn", "LTree", "Merkle", "NodeHash", "Streams"]
NAME, ALG = "K2SN-OPEN-4", "{ mode = OPEN, h = 4 }"
PUB = Random(10).randbytes(32)
TREE_HASH = f"(tree_hash {ALG} {literal(PUB)})"

# A cheap hash on 64-bit nodes that depends on the level, the position and the children's order.
TOY_HASH = "(\\l u L R -> ((L * 0x9e3779b97f4a7c15) <<< 0x1d) + R * 3 + (0 # l # u) : [64])"


def toy_hash(level, u, left, right):
    product = left * 0x9E3779B97F4A7C15 % 2**64
    return ((product << 29 | product >> 35) + right * 3 + (level << 32 | u)) % 2**64


def random_nodes(seed, count):
    random = Random(seed)
    return [random.randbytes(72) for _ in range(count)]


def levels(node_hash, leaves):
    """Every level of a perfect tree, the leaves first."""
    tree = [leaves]
    while len(below := tree[-1]) > 1:
        pairs = enumerate(zip(below[::2], below[1::2], strict=True))
        tree.append([node_hash(len(tree), u, left, right) for u, (left, right) in pairs])
    return tree


def ltree(node_hash, y):
    paired = [node_hash(0, u, y[2 * u], y[2 * u + 1]) for u in range(6)]
    return levels(node_hash, paired + y[12:])[-1][0]


def rust_hash(spec, role, i):
    def node_hash(level, u, left, right):
        address = {"type": role, "l": level, "i": i, "u": u}
        return spec("k2sn_t", alg=NAME, public_seed=PUB, left=left, right=right, **address)

    return node_hash


def test_the_node_hash(spec):
    cases = [
        (3, 8, 11, 5, *random_nodes(11, 2)),
        (4, 20, 2**32 - 1, 2**32 - 2, b"\xff" * 72, bytes(72)),
    ]
    calls = [f"k2sn_t {ALG} {literal(PUB)} {' '.join(map(literal, case))}" for case in cases]
    expected = [list(rust_hash(spec, role, i)(level, *rest)) for role, level, i, *rest in cases]
    assert evaluate(MODULES, calls) == expected


def test_a_root_and_a_climb(spec):
    leaves = random_nodes(12, 16)
    tree = levels(rust_hash(spec, 4, 0), leaves)
    root = spec("merkle_root", alg=NAME, public_seed=PUB, leaves=b"".join(leaves))
    assert tree[4] == [root]
    leaf, *path = random_nodes(13, 5)
    top = spec("merkle_climb", alg=NAME, public_seed=PUB, index=6, leaf=leaf, path=b"".join(path))
    calls = [
        f"merkle_root`{{2}} {TREE_HASH} {literal(leaves[:4])}",
        f"merkle_climb {TREE_HASH} 6 {literal(leaf)} {literal(path)}",
    ]
    assert evaluate(MODULES, calls) == [list(tree[2][0]), list(top)]


def test_the_shapes_of_the_trees(spec):
    """This file's trees are Rust's under the real hash, and Cryptol's under a cheap one."""
    y = random_nodes(14, 262)
    leaf = spec("ltree", alg=NAME, public_seed=PUB, index=9, y=b"".join(y))
    assert ltree(rust_hash(spec, 3, 9), y) == leaf

    words = [int.from_bytes(node[:8]) for node in y]
    tree = levels(toy_hash, words[:16])
    paths = [[tree[level][i >> level ^ 1] for level in range(4)] for i in range(16)]
    calls = [
        f"ltree {TOY_HASH} {literal(words)}",
        f"merkle_root`{{4}} {TOY_HASH} {literal(tree[0])}",
        f"map (merkle_path`{{4}} {TOY_HASH} {literal(tree[0])}) [0 .. 15]",
    ]
    assert evaluate(["LTree", "Merkle"], calls) == [ltree(toy_hash, words), tree[4][0], paths]


@pytest.mark.slow
def test_a_whole_merkle_tree(spec):
    leaves = random_nodes(15, 16)
    root = spec("merkle_root", alg=NAME, public_seed=PUB, leaves=b"".join(leaves))
    assert evaluate(MODULES, [f"merkle_root`{{4}} {TREE_HASH} {literal(leaves)}"]) == [list(root)]
