"""Each instruction's model against the real processor, run on constants and on variables."""

import ctypes
import random

import iced_x86 as iced
import pytest
from object_code.harness import assembled, evaluator, loaded, on_processor

from proofs.check.kernels import function_of
from proofs.object_code import execute, kernels, memory, spec, terms
from proofs.object_code.contracts import CONTRACTS
from proofs.object_code.decode import Address, decode
from proofs.object_code.instructions import MODELS, SHA_MODELS
from proofs.object_code.state import State

EXTREMES = [0, 1, 2, 0x7F, 0x80, 0x81, 0xFE, 0xFF]

# A case may use these registers, the 64 bytes at rdi for writing, and the 64 at rsi for reading.
REGISTERS = {"ymm0": 32, "ymm1": 32, "ymm9": 32, "rax": 8, "rcx": 8, "r9": 8}
BUFFER = 64
FLAG_BITS = {"carry": 0, "zero": 6}
# An instruction that writes to memory reads it first, so it gets a slot on the stack.
SLOT = "movq %rcx, -8(%rsp); {}; movq -8(%rsp), %rcx"

THREE = """addb addw addd addq subw subd mullw mulld minuw and or xor andn maddwd maddubsw shufb
    unpckldq unpckhdq unpcklqdq unpckhqdq"""
IMMEDIATES = ["$1", "$-32", "$128", "$-2147483648"]
SOURCES = ["%ymm9", "%ymm0", "3(%rsi)"]
EITHER_SIZE = [
    *(f"vp{op} {source}, %ymm0, %ymm1" for op in THREE.split() for source in SOURCES),
    *(
        f"vps{way}l{size} ${count}, %ymm9, %ymm0"
        for way in "lr"
        for size in ("w", "d", "q", "dq")
        for count in (0, 1, 7, 15, 16, 31, 32, 63, 64, 255)
    ),
    *(f"vpblendw ${mask}, {source}, %ymm0, %ymm1" for mask in (0xAA, 0x1D) for source in SOURCES),
    *(
        f"vpalignr ${count}, {source}, %ymm0, %ymm1"
        for count in (0, 4, 7, 16, 31, 32, 255)
        for source in SOURCES
    ),
    *(f"vpshufd ${order}, {source}, %ymm0" for order in (0x0E, 0x1B, 0xD8) for source in SOURCES),
    *(f"vmovdqu {source}, %ymm1" for source in SOURCES),
    "{load} vmovdqu %ymm0, %ymm1",
    "{store} vmovdqu %ymm0, %ymm1",
    "vmovdqu %ymm9, 9(%rdi)",
]
CASES = [
    *EITHER_SIZE,
    *(case.replace("ymm", "xmm") for case in EITHER_SIZE),
    *(
        f"sha256{op} %xmm{source}, %xmm{destination}"
        for op in ("rnds2", "msg1", "msg2")
        for source, destination in ((9, 1), (1, 9), (1, 1), (0, 1), (9, 0))
    ),
    *(f"vpbroadcast{size} {source}, %ymm0" for size in "wdq" for source in ("%xmm9", "5(%rsi)")),
    "vbroadcasti128 7(%rsi), %ymm9",
    *(
        case
        for half in (0, 1, 254, 255)
        for case in (
            *(f"vinserti128 ${half}, {source}, %ymm0, %ymm1" for source in ("%xmm9", "5(%rsi)")),
            *(f"vextracti128 ${half}, %ymm9, {to}" for to in ("%xmm1", "%xmm9", "5(%rdi)")),
        )
    ),
    "movq $5, %rax; vmovdqu -3(%rsi,%rax,4), %ymm0",
    "vmovdqu %ymm0, -40(%rsp); movq %rax, -33(%rsp); vmovdqu -40(%rsp), %ymm1",
    *(
        case
        for op in ("addq", "subq", "cmpq", "andq", "orq", "xorq", "movq")
        for case in (
            f"{op} %r9, %rax",
            f"{op} %rax, %rax",
            f"{{load}} {op} %r9, %rax",
            f"{op} 1(%rsi), %r9",
            SLOT.format(f"{op} %rax, -8(%rsp)"),
            *(f"{op} {value}, {to}" for value in IMMEDIATES for to in ("%rax", "%r9")),
            *(SLOT.format(f"{op} {value}, -8(%rsp)") for value in IMMEDIATES),
        )
    ),
    "movabsq $0x8877665544332211, %r9",
    *(
        case
        for op in ("incq", "decq", "negq")
        for case in (f"{op} %r9", SLOT.format(f"{op} -8(%rsp)"))
    ),
    *(f"imulq {value}, {source}, %rax" for value in IMMEDIATES for source in ("%r9", "2(%rsi)")),
    *(f"andnq {source}, %rcx, %rax" for source in ("%r9", "%rcx", "2(%rsi)")),
    *(f"rorx ${n}, {source}, %rax" for n in (0, 1, 63, 64, 200) for source in ("%r9", "2(%rsi)")),
    *(f"shrq ${count}, %r9" for count in (2, 7, 63, 65)),
    SLOT.format("shrq $6, -8(%rsp)"),
    "bswapq %rax",
    "bswapq %r9",
    "imulq $144, %r9, %rax",
    *(f"leaq {at}, %rax" for at in ("-77(%rcx,%r9,8)", "(%r9,%rcx)", "-999(,%r9,2)", "999(%r9)")),
    *(
        f"{far} j{condition} 1f; movq $7, %rax; 1:"
        for condition in ("mp", "b", "ae", "e", "ne", "be", "a")
        for far in ("", "{disp32}")
    ),
    "lfence",
]


def stub(k):
    """Takes the two buffers, and the registers and flags to load before the case and to save."""
    loads, saves, at = [], [], 0
    for name, size in REGISTERS.items():
        move = "vmovdqu" if size == 32 else "movq"
        loads.append(f"{move} {at}(%rdx), %{name}")
        saves.append(f"{move} %{name}, {at}(%rdx)")
        at += size
    loads += [f"pushq {at}(%rdx)", "popfq"]
    saves += ["pushfq", f"popq {at}(%rdx)"]
    return "\n".join([*loads, f"call .Lcase{k}", *saves, "vzeroupper", "ret"])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("instructions")


@pytest.fixture(scope="module")
def cases(folder):
    functions = {f"case{k}": f".Lcase{k}: {case}; ret" for k, case in enumerate(CASES)}
    functions |= {f"stub{k}": stub(k) for k in range(len(CASES))}
    found = assembled(folder, functions)
    return [found[f"case{k}"] for k in range(len(CASES))]


@pytest.fixture(scope="module")
def library(avx2, cases, folder):
    return loaded(folder / "code.s", folder)


def sample(rng, size):
    """Random bytes, or words of some size that lie at the edges of their ranges."""
    word = min(size, rng.choice([0, 1, 2, 4, 8]))
    if word == 0:
        return rng.randbytes(size)

    def extreme():
        low, middle = rng.choice(EXTREMES), rng.choice([0, 0xFF])
        return bytes([low, *[middle] * (word - 2), rng.choice(EXTREMES)][:word])

    pool = [extreme() for _ in range(rng.choice([1, 2, 8]))]
    return b"".join(rng.choice(pool) for _ in range(size // word))


def modelled(kernel, start):
    """Runs a case from a term for each register, each flag and the input."""
    output = memory.output_region("output", BUFFER)
    state = State(b"", [output, memory.input_region("input", terms.split(start["input"], 8))], 8)
    state.registers |= {name: start[name] for name in REGISTERS}
    state.flags |= {name: start[name] for name in FLAG_BITS}
    execute.run(kernel, state)
    end = {name: state.registers[name] for name in REGISTERS}
    if "imul" not in state.writers.get("carry", ""):  # the model leaves its flags unknown
        end |= {name: state.flags[name] for name in FLAG_BITS}
    untouched = terms.const(0, 8), 0, ""
    return end | {"output": memory.content(output.written.get(k, untouched) for k in range(BUFFER))}


def real(function, start):
    flags = sum(start[name] << bit for name, bit in FLAG_BITS.items())
    saved = b"".join(start[name].to_bytes(size, "little") for name, size in REGISTERS.items())
    saved = ctypes.create_string_buffer(saved + flags.to_bytes(8, "little"))
    output = on_processor(function, BUFFER, start["input"].to_bytes(BUFFER, "little"), saved)
    end, rest = {"output": int.from_bytes(output, "little")}, int.from_bytes(saved.raw, "little")
    for name, size in REGISTERS.items():
        rest, end[name] = divmod(rest, 256**size)
    return end | {name: rest >> bit & 1 for name, bit in FLAG_BITS.items()}


@pytest.mark.parametrize("trials", [3, pytest.param(100, marks=pytest.mark.proof)])
@pytest.mark.parametrize("extension", ["avx2", "shani"])
def test_the_models_agree_with_the_processor(request, cases, library, extension, trials):
    request.getfixturevalue(extension)
    rng = random.Random(trials)
    sizes = REGISTERS | {"input": BUFFER}
    widths = {name: 8 * size for name, size in sizes.items()} | dict.fromkeys(FLAG_BITS, 1)
    variables = {name: terms.variable(width) for name, width in widths.items()}
    for k, (text, kernel) in enumerate(zip(CASES, cases, strict=True)):
        if ("sha256" in text) != (extension == "shani"):
            continue
        symbolic = {} if "1f" in text else modelled(kernel, variables)
        for _ in range(trials):
            start = {name: int.from_bytes(sample(rng, n), "little") for name, n in sizes.items()}
            start |= {name: rng.getrandbits(1) for name in FLAG_BITS}
            wanted = real(library[f"stub{k}"], start)
            concrete = modelled(kernel, {n: terms.const(start[n], widths[n]) for n in start})
            evaluate = evaluator({variables[name]: start[name] for name in start})
            for name, term in [*concrete.items(), *symbolic.items()]:
                assert evaluate(term) == wanted[name], (text, name, start)


def test_every_modelled_form_has_a_case(cases):
    """A form that takes a register or memory needs a case for each, unless it refuses memory."""
    seen = set()
    for kernel in cases:
        offset, form = kernel.entry, None
        while form != "RETNQ":
            instruction = decode(kernel, offset)
            offset, form = instruction.end, instruction.form
            seen.add((form, any(isinstance(x, Address) for x in instruction.operands)))
    kinds = vars(iced.OpCodeOperandKind)
    either = {code for name, code in kinds.items() if name.endswith("_OR_MEM")}
    assert {form for form, _ in seen} == MODELS.keys()
    for form in MODELS.keys() - SHA_MODELS.keys():
        if either & set(iced.OpCodeInfo(getattr(iced.Code, form)).op_kinds()):
            assert {(form, False), (form, True)} <= seen


@pytest.mark.proof
@pytest.mark.parametrize("name", CONTRACTS)
def test_a_whole_kernel_runs_as_on_the_processor(request, root, tmp_path, name):
    request.getfixturevalue("shani" if name.endswith("_shani") else "avx2")
    (kernel,) = (k for k in kernels.assemble(root / "jasmin/asm") if k.name == name)
    tree = spec.read_tree(root / "spec/hacspec/src")
    output, *inputs = spec.Spec(tree).buffers(function_of(name))
    contents = [random.Random(buffer.name).randbytes(buffer.size) for buffer in inputs]
    regions = [memory.output_region(output.name, output.size)]
    regions += [memory.input_region("", [terms.const(b, 8) for b in data]) for data in contents]
    execute.run(kernel, State(kernel.constants, regions, 24))
    result = memory.content(regions[0].written[at] for at in range(output.size))
    function = loaded(root / f"jasmin/asm/{name}.s", tmp_path)[kernel.symbol]
    assert result.value.to_bytes(output.size, "little") == on_processor(
        function, output.size, *contents
    )
