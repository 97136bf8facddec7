"""Each kernel against the one-at-a-time definition in portable C, on seeded and extreme inputs."""

import ctypes
import itertools
import random
import re

import pytest
from support.hashgrove import ALLOW_BROKEN, Library
from support.internals import HASH_KERNELS, KERNELS, from_halves, halves, interleave, separate

from tools.swifft_tables import nibble_tables, weight


def check_swifft(internals, keys, inputs):
    expected = [internals.swifft_packed(*pair) for pair in zip(keys, inputs, strict=True)]
    assert internals.swifft_x8(keys, inputs) == expected


def extreme_rows(j):
    """The 256 rows in which each byte makes its look-up for output j as small or large as it gets.

    Every value that the transform multiplies first, and every plain sum in it, is linear in the
    eight look-ups, so it has its least and greatest value among these.
    """
    (c0, c1), tables = nibble_tables(j)
    ends = []
    for table in tables:
        ordered = sorted(range(256), key=lambda v, t=table: c0 * t[v % 16] + c1 * t[v // 16])
        ends.append((ordered[0], ordered[-1]))
    return [bytes(row) for row in itertools.product(*ends)]


def test_every_kernel_is_tested(root):
    listed = re.findall(r"X\((\w+),", (root / "extracted-c" / "kernels.h").read_text())
    twins = {file.stem.removesuffix("_shani") for file in root.glob("jasmin/*.jazz")}
    assert set(listed) == set(KERNELS) == twins


@pytest.mark.parametrize("rows", [16, 18])
def test_swifft_on_arbitrary_inputs(internals, rows):
    generator = random.Random(rows)
    for _ in range(100):
        keys = [generator.randbytes(64 * rows) for _ in range(8)]
        check_swifft(internals, keys, [generator.randbytes(8 * rows) for _ in range(8)])


@pytest.mark.parametrize("rows", [16, 18])
@pytest.mark.parametrize("j", range(8))
def test_swifft_on_extreme_inputs(internals, rows, j):
    # The same row throughout, under the largest key, also takes the 32-bit sums furthest.
    inputs = [row * rows for row in extreme_rows(j)]
    for start in range(0, len(inputs), 8):
        check_swifft(internals, [b"\xff" * 64 * rows] * 8, inputs[start : start + 8])


@pytest.mark.parametrize("rows", [16, 18])
def test_swifft_on_every_byte_in_every_place(internals, rows):
    generator = random.Random(2)
    for start in range(0, 256, 8):
        keys = [generator.randbytes(64 * rows) for _ in range(8)]
        check_swifft(internals, keys, [bytes([start + lane]) * 8 * rows for lane in range(8)])


def test_gswifft(internals):
    generator = random.Random(3)
    keys = [[entry] * 1024 for entry in (0, 256, 0x8000, 0xFFFF)]
    keys += [from_halves(generator.randbytes(2048)) for _ in range(4)]
    inputs = [bytes([byte]) * 1024 for byte in (0, 131, 255)]
    inputs += [generator.randbytes(1024) for _ in range(10)]
    inputs += [bytes(255 * (weight(i, p) > 128) for p in range(64)) * 16 for i in range(0, 64, 9)]
    for key, x in itertools.product(keys, inputs):
        expected = internals.call("gswifft", 128, halves(key), 1024, x, 1024)
        assert internals.gswifft16(key, x) == from_halves(expected)


@pytest.mark.parametrize("blocks", [2, 21])
def test_chacha20(internals, blocks):
    generator = random.Random(blocks)
    for _ in range(30):
        inputs = [generator.randbytes(48) for _ in range(6)] + [bytes(48), b"\xff" * 48]
        generator.shuffle(inputs)
        streams = separate(internals.kernel(f"chacha20_blocks{blocks}_x8", interleave(inputs)))
        for data, stream in zip(inputs, streams, strict=True):
            counter = int.from_bytes(data[32:36], "little")
            assert stream == internals.chacha20(data[:32], counter, data[36:], 64 * blocks)


@pytest.mark.parametrize("name", [name for name in KERNELS if name not in HASH_KERNELS])
def test_kernels_take_unaligned_buffers(internals, name):
    data = halves(list(random.Random(4).randbytes(8192)))
    arity = 1 if name.startswith("chacha20") else 2
    expected = internals.kernel(name, *[data] * arity)
    for shift in (4, 12, 16):
        moved = ctypes.create_string_buffer(bytes(shift) + data)
        assert internals.kernel(name, *[ctypes.byref(moved, shift)] * arity) == expected


@pytest.mark.parametrize(("name", "row"), [("K2SN-OPEN-4", 0), ("K2SN-SUM-4", 4)])
def test_extracted_definitions_agree_with_laned_forms(internals, build, name, row):
    """The library signs with the laned forms and the cache; k2sn_sign here has neither."""
    seed, message = random.Random(row).randbytes(64), b"both forms"
    key = Library(build / "testing" / "libhashgrove.so").from_seed(name, seed, flags=ALLOW_BROKEN)
    pk, sig = key.public(), key.sign(message, index=11, flags=ALLOW_BROKEN)

    class Set(ctypes.Structure):
        _fields_ = (
            ("name", ctypes.c_char_p),
            ("status", ctypes.c_int),
            ("rest", ctypes.c_char * 2),
        )

    chosen = (Set * 8).in_dll(internals.c, "hg_spec_K2SN_SETS")[row]
    assert chosen.name.decode() == name
    definition = 0
    signer = internals.call("k2sn_signer", 4096, ctypes.byref(chosen), definition, seed)
    assert internals.call("k2sn_keygen", len(pk), signer) == pk
    arguments = (len(sig), signer, pk, 11, message, len(message))
    assert internals.call("k2sn_sign", len(sig), *arguments) == sig
    internals.c.hg_spec_k2sn_verify.restype = ctypes.c_bool
    for text in (message, b"another one"):
        lengths = [(part, ctypes.c_size_t(len(part))) for part in (pk, text, sig)]
        valid = internals.c.hg_spec_k2sn_verify(definition, *itertools.chain(*lengths))
        assert valid == (text == message)
