"""Jasmin's checkers, as `make prove-full` runs them, must notice faults planted in kernels."""

import shutil

import pytest

from proofs.check import flatten, jasmin_checkers
from proofs.check.jasmin_checkers import constant_time, results, safety, speculative

pytestmark = pytest.mark.full

CT = '#[ct = "secret * secret -> secret"]'
SECRET = "{ ptr: transient, val: secret }"
SCT = f'#[sct = "{SECRET} * {SECRET} -> {{ ptr: public, val: secret }}"]'

# Like the real ones, it fills a stack array in a loop, and passes arrays to inline functions.
KERNEL = f"""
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
  k = 0;
  while (k < 4) {{
    word = words[(uint)k];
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


@pytest.mark.parametrize(
    ("old", "new", "violation"),
    [
        ("out.[8 * (uint)k]", "out.[8 * (uint)k + 1]", "in_bound: out"),
        ("input.[(uint)at]", "input.[(uint)at + 1]", "in_bound: input"),
        ("at < 32", "at < 24", "is_init words"),
        ("k += 1;", "k += 0;", "termination"),
        ("while (k", "#[no_termination_check] while (k", "termination has not been checked"),
    ],
    ids=["write past", "read past", "uninitialised", "endless", "check switched off"],
)
def test_an_unsafe_kernel_is_found(planted, old, new, violation):
    assert violation in safety(planted(old, new))


@pytest.mark.parametrize("shift", [0, 1])
def test_a_large_input_is_held_to_its_size(planted, monkeypatch, shift):
    monkeypatch.setattr(flatten, "LARGE_INPUT_BYTES", 32)
    failure = safety(planted("input.[(uint)at]", f"input.[(uint)at + {shift}]"))
    assert "∊ [0; 33]" in failure if shift else failure is None


def test_a_real_kernel_may_not_write_one_byte_too_far(root, tmp_path):
    folder = shutil.copytree(root / "jasmin", tmp_path / "jasmin")
    shared = folder / "chacha20_x8.jinc"
    shared.write_text(shared.read_text().replace("(uint)offset +", "(uint)offset + 1 +"))
    assert safety(folder / "chacha20_blocks2_x8.jazz").count("in_bound: stream") == 1


def test_a_precondition_is_no_pass(tmp_path):
    source = tmp_path / "raw.jazz"
    source.write_text("export fn raw(reg u64 p) { [:u64 p + 8] = 0; }")
    failure = safety(source)
    assert "No Safety Violation" in failure
    assert "mem_p" in failure


def test_a_run_that_analyses_nothing_is_no_pass(planted, tmp_path, monkeypatch):
    # jasminc accepts this pass, never starts the checker, and exits with 0.
    config = tmp_path / "late.json"
    config.write_text('{"compilation_pass": "stkalloc"}')
    monkeypatch.setattr(jasmin_checkers, "SAFETY_CONFIG", config)
    assert safety(planted()).startswith("Configuration file loaded")


def test_flattening_may_not_change_the_code(planted, monkeypatch):
    def hiding_the_fault(source):
        text, sizes = flatten.flattened(source)
        return text.replace("(64u) 5", "(64u) 4"), sizes

    monkeypatch.setattr(jasmin_checkers, "flattened", hiding_the_fault)
    assert "other instructions" in safety(planted("k < 4", "k < 5"))
