"""The interpreter of the specification, against Rust itself and on programs that must fail."""

import hashlib
import math
import random
import shutil
import subprocess

import pytest
from object_code.harness import evaluator

from proofs.object_code import terms
from proofs.object_code.errors import Unproved
from proofs.object_code.residues import Residues
from proofs.object_code.spec import Items, Spec, read_tree

PROGRAM = """
#[derive(Clone, Copy)]
pub enum Way { Up, Down }
pub struct Pair { pub words: [u32; 2], pub way: Way }

fn sample_turn(pair: &mut Pair) {
    match pair.way {
        Way::Up => pair.way = Way::Down,
        Way::Down => pair.words[1] = !pair.words[0],
    }
}

fn first_above(limit: usize) -> usize {
    for k in 0..10_usize {
        if k != 0 && (k * k > limit || k == 9) {
            return k;
        }
    }
    0
}

pub fn mixture(x: u32) -> u32 {
    let original: [u32; 2] = [x, x >> 3];
    let mut pair = Pair { words: original, way: Way::Up };
    sample_turn(&mut pair);
    sample_turn(&mut pair);
    let mut grid: [[u32; 2]; 2] = [[1; 2]; 2];
    grid[0] = pair.words;
    grid[0][0] = x.wrapping_mul(x).wrapping_neg() % 1000;
    let shift: usize = if !(first_above(10) == 4) { 1 } else { 5 };
    let mixed = (original[1] << shift) ^ grid[0][1].rotate_left(9) ^ grid[1][0];
    mixed.wrapping_add(grid[0][0] | pair.words[0] as u8 as u32)
}

pub fn try_sum(a: u8, b: u8) -> u8 { a + b }
pub fn try_difference(a: u8, b: u8) -> u8 { a - b }
pub fn try_product(a: u8, b: u8) -> u8 { a * b }
pub fn try_shifted(a: u8, b: u8) -> u8 { a << b }
pub fn try_ratio(a: u8, b: u8) -> u8 { a / b }
pub fn try_item(a: &[u8; 2], k: usize) -> u8 { a[k] }
pub fn try_part(a: &mut [u8], b: &[u8], k: usize) { a[..k].copy_from_slice(b); }
"""
TWO = Items.of([1, 2])


@pytest.fixture(scope="module")
def tree(root, tmp_path_factory):
    folder = shutil.copytree(root / "spec/hacspec/src", tmp_path_factory.mktemp("spec") / "src")
    (folder / "sample.rs").write_text(PROGRAM)
    return read_tree(folder)


def test_the_definitions_give_what_rust_gives(tree, spec):
    rng, ours = random.Random(3), Spec(tree)
    key, nonce, x = rng.randbytes(32), rng.randbytes(12), rng.randbytes(16)
    a = [rng.getrandbits(16) for _ in range(128)]

    def items(values):
        return Items.of(list(values))

    output = items(bytes(100))
    ours.call("chacha20", output, items(key), 2**32 - 1, items(nonce))
    wanted = spec("chacha20", key=key, counter=2**32 - 1, nonce=nonce, length=100)
    assert bytes(output.values()) == wanted
    ours.call("shake256", output, items(key))
    assert bytes(output.values()) == spec("shake256", input=key, length=100)
    z = ours.call("swifft", items(a), items(x))
    assert z.values() == spec("swifft", key=a, input=x)
    assert bytes(ours.call("pack9", z).values()) == spec("pack9", z=z.values())


@pytest.mark.parametrize(("name", "size"), [("sha256", 32), ("sha512", 64)])
def test_a_compression_gives_the_standard_digest(tree, name, size):
    """Each word of the initial state is the fraction of a prime's square root."""
    roots = (math.isqrt(prime << 2 * size) % 2**size for prime in (2, 3, 5, 7, 11, 13, 17, 19))
    state = b"".join(root.to_bytes(size // 8, "big") for root in roots)
    block = b"abc\x80".ljust(2 * size - 1, b"\0") + bytes([24])
    digest = Items.of([0] * size)
    Spec(tree).call(f"{name}_compress", digest, Items.of(list(state)), Items.of(list(block)))
    assert bytes(digest.values()) == hashlib.new(name, b"abc").digest()


def test_the_other_constructs_act_as_in_rust(tree, tmp_path):
    values = [0, 1, 0x80000000, 0xFFFFFFFF, 0x12345678]
    prints = "".join(f'println!("{{}}", mixture({value}));' for value in values)
    (tmp_path / "sample.rs").write_text(f"{PROGRAM} fn main() {{ {prints} }}")
    subprocess.run(["rustc", "-Awarnings", "sample.rs"], cwd=tmp_path, check=True)
    wanted = list(map(int, subprocess.check_output([tmp_path / "sample"]).split()))
    x = terms.variable(32)
    symbolic = Spec(tree).call("mixture", x)
    assert [Spec(tree).call("mixture", value) for value in values] == wanted
    assert [evaluator({x: value})(symbolic) for value in values] == wanted


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (("try_sum", 255, 1), "overflows"),
        (("try_difference", 0, 1), "overflows"),
        (("try_product", 16, 16), "overflows"),
        (("try_shifted", 1, 8), "by 8 bits"),
        (("try_ratio", 1, 0), "by zero"),
        (("try_item", TWO, 2), "out of range"),
        (("try_item", TWO, terms.variable(64)), "depends on the input"),
        (("try_item", Items.of([1]), 0), "wrong length"),
        (("try_part", TWO, TWO, 3), "out of range"),
        (("try_part", TWO, TWO, 1), "copied over"),
        (("swifft_e", 64), "precondition"),
        (("absent",), "no function"),
    ],
)
def test_what_would_panic_is_refused(tree, call, why):
    with pytest.raises(Unproved, match=why):
        Spec(tree).call(*call)


@pytest.mark.parametrize(
    ("function", "fits", "overflows"),
    [("try_sum", 240, 241), ("try_difference", 15, 14), ("try_product", 17, 18)],
)
def test_checked_arithmetic_on_a_nibble_must_fit(tree, function, fits, overflows):
    for operand in fits, overflows:
        ours = Spec(tree)
        ours.call(function, operand, terms.resize(terms.variable(4), 8))
        ((exact, width),) = ours.must_fit
        assert (Residues().maximum(exact) < 1 << width) == (operand == fits)
