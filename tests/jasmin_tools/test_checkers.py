"""Jasmin's checkers, as `make prove-full` runs them, must notice faults planted in kernels."""

import re
import shutil

import pytest

from proofs.check import flatten, jasmin_checkers
from proofs.check.jasmin_checkers import constant_time, results, safety, speculative

pytestmark = pytest.mark.full

CT = '#[ct = "secret * secret -> secret"]'
SECRET = "{ ptr: transient, val: secret }"
SCT = f'#[sct = "{SECRET} * {SECRET} -> {{ ptr: public, val: secret }}"]'

# Like the real ones, it fills a stack array in a loop, reads a table through a pointer, and passes
# arrays to inline functions.
KERNEL = f"""
u64[4] MASKS = {{1, 2, 3, 4}};

inline fn load(reg const ptr u64[4] input) -> stack u64[4] {{
  stack u64[4] words;
  reg u64 at word;
  at = 0;
  while (at < 32) {{
    word = input.[(uint)at];
    words.[(uint)at] = word;
    at += 8;
  }}
  return words;
}}

inline fn store(reg mut ptr u64[4] out, stack u64[4] words) -> reg ptr u64[4] {{
  reg u64 k word;
  reg ptr u64[4] masks;
  masks = MASKS;
  k = 0;
  while (k < 4) {{
    word = words[(uint)k];
    word ^= masks[(uint)k];
    out.[8 * (uint)k] = word;
    k += 1;
  }}
  return out;
}}

{CT}
{SCT}
export fn copy(reg mut ptr u64[4] out, reg const ptr u64[4] input) -> reg ptr u64[4] {{
  stack u64[4] words;
  _ = #init_msf();
  words = load(input);
  out = store(out, words);
  return out;
}}
"""

LOAD = "word = words[(uint)k];"


@pytest.fixture
def planted(tmp_path):
    """Writes the kernel with one piece of its text replaced."""

    def write(old="", new=""):
        assert old in KERNEL
        source = tmp_path / "jasmin" / "copy.jazz"
        source.parent.mkdir()
        source.write_text(KERNEL.replace(old, new, 1))
        return source

    return write


def test_the_sound_kernel_passes(planted):
    found = {result.claim: result.failure for result in results(planted().parents[1], ["copy"])}
    claims = ("constant-time", "speculative", "safety")
    assert found == {f"jasmin/copy/{claim}": None for claim in claims}


@pytest.mark.parametrize("check", [constant_time, speculative])
@pytest.mark.parametrize(
    "leak",
    ["if (word == 0) { word = 1; }", "word &= 3; word = words[(uint)word];"],
    ids=["branch", "look-up"],
)
def test_a_leak_is_found(planted, check, leak):
    failure = check(planted(LOAD, f"{LOAD} {leak}"))
    assert "constant type checker" in failure


def test_a_missing_fence_is_found(planted):
    source = planted("_ = #init_msf();")
    assert constant_time(source) is None
    assert "speculative constant type checker" in speculative(source)


@pytest.mark.parametrize(("check", "annotation"), [(constant_time, CT), (speculative, SCT)])
def test_an_export_needs_its_annotation(planted, check, annotation):
    assert "copy needs one" in check(planted(annotation, f"// {annotation}"))


def test_a_second_export_needs_them_too(planted):
    source = planted(CT, f"export fn other(reg u64 x) -> reg u64 {{ x = x; return x; }}\n{CT}")
    assert "other needs one ct" in constant_time(source)
    assert "other needs one sct" in speculative(source)


@pytest.mark.parametrize(
    ("check", "old", "new"),
    [
        (constant_time, "secret -> secret", "public -> secret"),
        (constant_time, "secret -> secret", "any -> secret"),
        (speculative, "val: secret } ->", "val: public } ->"),
        (speculative, "val: secret } ->", "val: transient } ->"),
        (speculative, f"{SECRET} ->", "{ ptr: public, val: secret } ->"),
    ],
)
def test_a_buffer_may_not_be_called_public(planted, check, old, new):
    assert "annotation of `reg const ptr u64[4] input" in check(planted(old, new))


PAST = r"{}_\d+ has 32 bytes, and is accessed as if it had {}"
STORE = "words.[(uint)at] = word;"
UNSAFE = {
    "past the output": ("8 * (uint)k]", "8 * (uint)k + 1]", PAST.format("out", 33)),
    "past the input": ("input.[(uint)at]", "input.[(uint)at + 1]", PAST.format("input", 33)),
    "past a table": ("masks[(uint)k]", "masks[(uint)k + 1]", PAST.format("MASKS", 40)),
    "narrower, past the output": (
        "8 * (uint)k] = word;",
        "8 * (uint)k] = word; out[:u32 (uint)k + 5] = word;",
        PAST.format("out", 36),
    ),
    "before the input": ("input.[(uint)at]", "input.[(uint)at - 1]", r"- 1\) ∈ \[0; "),
    "an offset that wraps": (
        LOAD,
        "k -= 4; word = masks[(uint)k + 4]; k += 4; word ^= words[(uint)k];",
        r"\+ 4\) ∈ \[0; ",
    ),
    "past the stack": (LOAD, "word = words[(uint)k + 1];", "in_bound: words"),
    "before the stack": (LOAD, "word = words[(uint)k - 1];", "in_bound: words"),
    "a word past the stack": (STORE, f"{STORE} words.[(uint)at + 8] = word;", "in_bound: words"),
    "a byte past the stack": (STORE, "words.[(uint)at + 1] = word;", r"\+ 1 == 8 \*"),
    "narrower, past the stack": (
        STORE,
        f"{STORE} words.[:u16 (uint)at + 7] = word;",
        "in_bound: words",
    ),
    "an index from the stack": (
        LOAD,
        "words[0] = 256; word = words[0]; word = masks[(uint)word];",
        r"word_\d+ ∈ \[0; ",
    ),
    "uninitialised": ("at < 32", "at < 24", "is_init words"),
    "uninitialised again": (
        "out.[8 * (uint)k] = word;",
        "out.[8 * (uint)k] = word; ArrayInit(words); words[0] = word;",
        "is_init words",
    ),
}


@pytest.mark.parametrize(("old", "new", "violation"), UNSAFE.values(), ids=UNSAFE)
def test_an_unsafe_kernel_is_found(planted, old, new, violation):
    assert re.search(violation, safety(planted(old, new)))


@pytest.mark.parametrize("annotation", ["", "#[no_termination_check]"])
def test_an_endless_loop_is_no_pass(planted, monkeypatch, annotation):
    monkeypatch.setattr(jasmin_checkers, "SAFETY_SECONDS", 2)
    source = planted("k += 1;", "k += 0;")
    source.write_text(source.read_text().replace("while (k", f"{annotation} while (k"))
    assert "did not end" in safety(source)


def test_a_name_is_passed_on_only_between_temporaries():
    names = "".join(f"reg u64 {name};\n" for name in "abcde")
    body = "a = 1;\nb = a;\nc = b;\nd = d + c;\ne = 1;\nwhile (e < 2) {\ne = 2;\n}\n"
    shared = flatten._with_shared_temporaries(names + body)
    assert shared == names.replace("reg u64 c;\n", "") + body.replace("c", "a")


def test_a_real_kernel_may_not_write_one_byte_too_far(root, tmp_path):
    folder = shutil.copytree(root / "jasmin", tmp_path / "jasmin")
    shared = folder / "chacha20_x8.jinc"
    shared.write_text(shared.read_text().replace("(uint)offset +", "(uint)offset + 1 +"))
    failure = safety(folder / "chacha20_blocks2_x8.jazz")
    assert re.fullmatch(r"stream_\d+ has 1024 bytes, and is accessed as if it had 1025", failure)


def test_a_precondition_is_no_pass(tmp_path):
    source = tmp_path / "raw.jazz"
    source.write_text("export fn raw(reg u64 p) { [:u64 p + 8] = 0; }")
    assert "has 0 bytes, and is accessed as if it had 16" in safety(source)


def test_a_run_that_analyses_nothing_is_no_pass(planted, monkeypatch):
    # Without an export, jasminc never starts the checker, and exits with 0.
    monkeypatch.setattr(jasmin_checkers, "for_checker", lambda _: ("fn f() {}", {}))
    assert safety(planted()) == "Default checker parameters."


def test_flattening_may_not_change_the_code(planted, monkeypatch):
    def hiding_the_fault(source):
        return flatten.flattened(source).replace("(64u) 5", "(64u) 4")

    monkeypatch.setattr(jasmin_checkers, "flattened", hiding_the_fault)
    assert "other instructions" in safety(planted("k < 4", "k < 5"))
