"""A fault is planted in the code alone, and a proof's text shows which lemmas it rests on."""

import pytest
from support.citations import reached
from support.planted import planted

ANNOTATED = """\
/// Gives a + 1.
#[hax_lib::requires(x[0] < a + 1
    && (a + 1) < 9)]
#[inline]
fn f(a: u32, x: &[u32]) -> u32 {
    hax_lib::assert_prop!((x[0]) < a + 1);
    BODY
}
"""


def test_annotations_and_comments_are_passed_over(tmp_path):
    file = tmp_path / "f.rs"
    file.write_text(ANNOTATED.replace("BODY", "a + 1"))
    assert planted(file, "a + 1", "a + 2") == ANNOTATED.replace("BODY", "a + 2")


@pytest.mark.parametrize(("body", "count"), [("a", 0), ("(a + 1) * (a + 1)", 2)])
def test_a_fault_without_one_place_is_refused(tmp_path, body, count):
    file = tmp_path / "f.rs"
    file.write_text(ANNOTATED.replace("BODY", body))
    with pytest.raises(ValueError, match=f"{count} times"):
        planted(file, "a + 1", "a + 2")


def test_only_what_proofs_name_is_reached(tmp_path):
    base, other, top = (tmp_path / f"{name}.ec" for name in ("Base", "Other", "Top"))
    base.write_text(
        "lemma hint : true by done.\n"
        "lemma unused : true by done.\n"
        "lemma short : true by smt(hint).\n"
    )
    other.write_text("lemma short : true by done.\nlemma apart : true by done.\n")
    top.write_text(
        "require import AllCore Base.\n"
        "lemma step unused : unused.\nproof. (* unused *) have apart := short. qed.\n"
        "lemma goal : true.\nproof. by have later := step. qed.\n"
        "lemma later : true by apply unused.\n"
    )
    assert reached(top, "goal") == {(top, "goal"), (top, "step"), (base, "short"), (base, "hint")}
