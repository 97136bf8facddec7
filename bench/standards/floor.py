"""How many compressions or permutations of each hash an operation cannot do without."""

import re
from collections import Counter

Work = Counter[str]

# h, d, a and k of FIPS 205, table 2.
SLH_SHAPES = {
    "128s": (63, 7, 12, 14),
    "128f": (66, 22, 6, 33),
    "192s": (63, 7, 14, 17),
    "192f": (66, 22, 8, 33),
    "256s": (64, 8, 14, 22),
    "256f": (68, 17, 9, 35),
}
# The length of a block, and of the least padding.
BLOCKS = {"sha256": (64, 9), "sha512": (128, 17), "keccak": (136, 1)}


def _hashes(count: int, function: str, length: int) -> Work:
    size, padding = BLOCKS[function]
    return Counter({function: count * -(-(length + padding) // size)})


def _slh(name: str, operation: str) -> Work:
    n, (h, d, a, k) = int(name[-4:-1]) // 8, SLH_SHAPES[name[-4:]]
    chains = 2 * n + 3

    def thash(count: int, nodes: int) -> Work:
        if "SHAKE" in name:
            return _hashes(count, "keccak", n + 32 + n * nodes)
        return _hashes(count, "sha512" if n > 16 and nodes > 1 else "sha256", 22 + n * nodes)

    trees = d if operation == "sign" else 1
    leaves = trees * 2 ** (h // d)
    work = thash(leaves * chains * 16, 1) + thash(leaves, chains) + thash(leaves - trees, 2)
    if operation == "sign":
        work += thash(2 * k * 2**a, 1) + thash(k * (2**a - 1), 2) + thash(1, k)
    return work


def _xmss(name: str, operation: str) -> Work:
    """A key is one tree of each layer. A signature is one leaf and node, and a WOTS+ signature."""
    h, d, bits = (int(x or 1) for x in re.findall(r"_(\d+)/?(\d*)_(\d+)", name)[0])
    n, function = bits // 8, f"sha{bits}"
    chains = 2 * n + 3

    def steps(count: int) -> Work:
        return _hashes(2 * count, function, 32) + _hashes(count, function, 3 * n)

    def starts(keys: int) -> Work:
        return _hashes(keys * chains, function, n + 32)

    leaves = 1 if operation == "sign" else d * 2 ** (h // d)
    nodes = leaves * chains
    work = starts(leaves) + steps(15 * nodes)
    work += _hashes(3 * nodes, function, 32) + _hashes(nodes, function, 4 * n)
    return work + starts(1) + steps(15 * chains // 2) if operation == "sign" else work


def _lms(name: str, operation: str) -> Work:
    """For SHA-256 with n = 32 and W4, and counted as XMSS is."""
    leaves = 1 if operation == "sign" else 2 ** int(re.findall(r"_H(\d+)", name)[0])
    steps = leaves * 67 * 16 + (67 * 17 // 2 if operation == "sign" else 0)
    work = _hashes(steps, "sha256", 55)
    for nodes in (67, 1, 2):
        work += _hashes(leaves, "sha256", 22 + 32 * nodes)
    return work


def work_of(name: str, operation: str) -> Work:
    """Empty for verifying, and for K2SN-MSS."""
    count = {"SLH": _slh, "XMS": _xmss, "LMS": _lms}.get(name[:3])
    return count(name, operation) if count and operation != "verify" else Counter()
