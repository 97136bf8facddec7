"""False contracts and unsafe code, made to slip through the way that proofs are put together."""

import shutil

import pytest

from proofs.check.cbmc_extracted import Extracted
from proofs.check.cbmc_run import check
from proofs.check.results import ROOT

pytestmark = pytest.mark.proof

LIAR = "#[hax_lib::ensures(|result| result == x && x < 4)] pub fn liar(x: usize) -> usize"
CIRCLES = {
    "through a claim": LIAR + "{\n hax_lib::assert_prop!(liar(x) < 4);\n x }",
    "through a callee's postcondition": LIAR
    + """{ echoed(x) }
        #[hax_lib::ensures(|result| result == x && liar(x) < 4)]
        pub fn echoed(x: usize) -> usize { x }""",
    "through a refinement": LIAR
    + """{\n let boxed = Boxed { at: x };\n unboxed(&boxed) }
        #[hax_lib::attributes]
        pub struct Boxed { #[hax_lib::refine(liar(at) < 4)] pub at: usize }
        #[hax_lib::ensures(|result| result == boxed.at)]
        pub fn unboxed(boxed: &Boxed) -> usize { boxed.at }""",
}

# The function `bad`, and what is said.
UNSAFE = {
    "an item as it was before a call": (
        """#[hax_lib::ensures(|result| result == v)]
        pub fn swap(v: u8, a: &mut [u8; 4]) -> u8 {
            a[0] = 200;
            v
        }
        pub fn bad(a: &mut [u8; 4], t: &[u8; 4]) -> u8 {
            let old = swap(a[0], a);
            if old < 4 { t[a[0] as usize] } else { 0 }
        }""",
        "reads an array that it fills",
    ),
    "a field that a callee's callee changes": (
        """pub struct Cursor { pub at: usize, pub end: usize }
        pub fn leap(c: &mut Cursor) { c.at = 4; }
        pub fn walk(c: &mut Cursor) { leap(c); }
        #[hax_lib::requires(c.at < 4 && c.end < 4)]
        pub fn bad(c: &mut Cursor, t: &[u8; 4]) -> u8 {
            walk(c);
            t[c.end] ^ t[c.at]
        }""",
        "c->at < ",
    ),
    "a function that gives a string": (
        """pub fn bad(t: &[u8; 4], x: usize) -> &'static str {
            let mut sum = 0u8;
            for k in 0..x { sum ^= t[k]; }
            "a"
        }""",
        "k < ",
    ),
}


def with_code(folder, code):
    shutil.copytree(ROOT / "spec/hacspec/src", folder / "src")
    with (folder / "src/bytes.rs").open("a") as module:
        module.write(f"\n{code}\n")
    return Extracted(folder / "src")


@pytest.mark.parametrize("circle", CIRCLES)
def test_no_proof_rests_on_itself(circle, tmp_path):
    with pytest.raises(ValueError, match="its proof would rest on its own contract"):
        with_code(tmp_path, CIRCLES[circle])


@pytest.mark.parametrize("fault", UNSAFE)
def test_it_is_not_proved(fault, tmp_path):
    code, said = UNSAFE[fault]
    assert said in (check(ROOT, with_code(tmp_path, code).program("bad"), "z3") or "")
