"""What a run refuses, on programs of a few instructions."""

import pytest
from object_code.harness import assembled

from proofs.object_code import execute, memory, terms
from proofs.object_code.errors import Claim, Unproved, Unusable
from proofs.object_code.state import State

SECRET = "movq (%rsi), %rax"
ALLOWED = [
    "vmovdqu (%rsi), %ymm0; vmovdqu %ymm0, (%rdi)",
    "vmovdqu table(%rip), %ymm0; vpblendw $1, table(%rip), %ymm0, %ymm0",
    "movq %rdi, -128(%rsp); movq -128(%rsp), %rax; movq $0, 24(%rax)",
    f"{SECRET}; xorq %rax, %rax; jb 1f; movq (%rsi,%rax), %rax; 1:",
]
REFUSED = [
    ("movq 25(%rsi), %rax", Claim.MEMORY, "reads byte 32 of `input`"),
    ("movq -1(%rsi), %rax", Claim.MEMORY, "reads byte -1 of `input`"),
    ("movq (%rdi), %rax", Claim.MEMORY, "reads byte 0 of `output`"),
    ("movq $0, -1(%rdi)", Claim.MEMORY, "writes byte -1 of `output`"),
    ("movq $0, (%rsi)", Claim.MEMORY, "writes byte 0 of `input`"),
    ("movq $0, table(%rip)", Claim.MEMORY, "writes byte 0 of `constants`"),
    ("vpblendw $1, table+1(%rip), %ymm0, %ymm0", Claim.MEMORY, "reads byte 32 of `constants`"),
    ("movq -8(%rsp), %rax", Claim.MEMORY, "reads the stack at -8"),
    ("movq $0, -7(%rsp)", Claim.MEMORY, "writes the stack at \\+0"),
    ("movq $0, -129(%rsp)", Claim.MEMORY, "writes the stack at -129"),
    (
        "subq $256, %rsp; movq $0, (%rsp); addq $256, %rsp; subq $256, %rsp; movq (%rsp), %rax",
        Claim.MEMORY,
        "reads the stack at -256",
    ),
    ("movq (%rdx), %rax", Claim.MEMORY, "no fixed offset"),
    ("andq $-32, %rsi; movq (%rsi), %rax", Claim.MEMORY, "no fixed offset"),
    ("1: jmp 1b", Claim.MEMORY, "no return"),
    ("subq $8, %rsp", Claim.CALLING_CONVENTION, "not at the return address"),
    ("addq $8, %rsp; subq $8, %rsp", Claim.CALLING_CONVENTION, "rsp leaves"),
    ("subq $20000, %rsp; addq $20000, %rsp", Claim.CALLING_CONVENTION, "rsp leaves"),
    ("andq $-64, %rsp", Claim.CALLING_CONVENTION, "rsp leaves"),
    (f"{SECRET}; subq %rax, %rsp", Claim.CONSTANT_TIME, "rsp leaves"),
    (f"{SECRET}; cmpq $1, %rax; incq %rcx; jb 1f; 1:", Claim.CONSTANT_TIME, "a branch"),
    (f"{SECRET}; imulq $3, %rax, %rax; je 1f; 1:", Claim.CONSTANT_TIME, "a branch"),
    ("cmpq %rsi, %rdi; jb 1f; 1:", None, "an unknown value"),
    ("jb 1f; 1:", None, "an unknown value"),
    ("jmp .+100", None, "leaves the code"),
    ("jmp *%rax", None, "unknown instruction"),
    ("divq %rcx", None, "unknown instruction"),
    ("vmovdqa (%rsi), %ymm0", None, "unknown instruction"),
    ("paddd %xmm0, %xmm0", None, "unknown instruction"),
    ("sha256rnds2 (%rsi), %xmm1", None, "aligned"),
    ("sha256msg1 (%rsi), %xmm1", None, "aligned"),
    ("sha256msg2 (%rsi), %xmm1", None, "aligned"),
    ("shrq $64, %rax", None, "unknown operand form"),
    (f"{SECRET}; shrq $2, %rax; jb 1f; 1:", Claim.CONSTANT_TIME, "a branch"),
    (f"{SECRET}; andnq %rcx, %rax, %rdx; je 1f; 1:", Claim.CONSTANT_TIME, "a branch"),
    ("vmovdqu 17(%rsi), %xmm0", Claim.MEMORY, "reads byte 32 of `input`"),
    ("vextracti128 $1, %ymm0, 17(%rdi)", Claim.MEMORY, "writes byte 32 of `output`"),
    ("movq %fs:(%rsi), %rax", None, "unknown instruction"),
    ("movq (%esi), %rax", None, "unknown instruction"),
    (".byte 0x06", None, "unknown instruction"),
    ("movq 0(%rip), %rax", None, "unknown kind of reference"),
    (".byte 0x48, 0x05; .long table - .", None, "unknown kind of reference"),
]


def run(folder, body):
    kernel = assembled(folder, {"f": f"{body}; ret"}, "table: .zero 32")["f"]
    secret = [terms.variable(8, secret=True) for _ in range(32)]
    buffers = [memory.output_region("output", 32), memory.input_region("input", secret)]
    state = State(kernel.constants, buffers, 8)
    execute.run(kernel, state)
    return state


@pytest.mark.parametrize("body", ALLOWED)
def test_allowed(tmp_path, body):
    assert "ret" in run(tmp_path, body).where


@pytest.mark.parametrize(("body", "claim", "why"), REFUSED)
def test_refused(tmp_path, monkeypatch, body, claim, why):
    monkeypatch.setattr(execute, "MAX_STEPS", 100)
    with pytest.raises(Unproved, match=why) as stop:
        run(tmp_path, body)
    assert getattr(stop.value, "claim", None) == claim


@pytest.mark.parametrize(
    ("body", "data", "why"),
    [
        ("call elsewhere", "", "something other than its constants"),
        ("movq elsewhere(%rip), %rax", "", "something other than its constants"),
        ("ret", ".quad f", "hold an address"),
        ("ret", ".global table; table: .byte 1", "is not code"),
    ],
)
def test_a_kernel_must_stand_alone(tmp_path, body, data, why):
    with pytest.raises(Unusable, match=why):
        assembled(tmp_path, {"f": body}, data)
