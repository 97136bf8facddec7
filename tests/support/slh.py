"""SLH-DSA's sets and pre-hashes, written from their standards and not from the library."""

import hashlib

FAST = "SLH-DSA-SHA2-128f"

SIGNATURE_BYTES = {
    "128s": 7856,
    "128f": 17088,
    "192s": 16224,
    "192f": 35664,
    "256s": 29792,
    "256f": 49856,
}

# n and the length of a signature, in the order of the object identifiers.
SETS = {
    f"SLH-DSA-{family}-{size}": (int(size[:3]) // 8, length)
    for family in ("SHA2", "SHAKE")
    for size, length in SIGNATURE_BYTES.items()
}

# The draft of SP 800-230: (n, h, a, k, lg w), the length of a digest and that of a signature.
DRAFTS = {
    f"SLH-DSA-{family}-{8 * shape[0]}-24": (shape, m, length)
    for family in ("SHA2", "SHAKE")
    for shape, m, length in [
        ((16, 22, 24, 6, 2), 21, 3856),
        ((24, 21, 25, 9, 3), 32, 7752),
        ((32, 21, 25, 12, 2), 41, 14944),
    ]
}

PREHASHES = [f"SHA{family}-{bits}" for family in (2, 3) for bits in (224, 256, 384, 512)]
PREHASHES += ["SHA2-512/224", "SHA2-512/256", "SHAKE-128", "SHAKE-256"]


def digest(prehash, message):
    name = prehash.lower().replace("sha2-", "sha").replace("-", "_").replace("/", "_")
    length = [int(name[-3:]) // 4] if name.startswith("shake") else []
    return hashlib.new(name, message).digest(*length)
