"""What each instruction does. MODELS lists all that are known, by iced's names for the encodings.

Only an instruction that needs no alignment, cannot trap, and takes the same time on all data may
be listed. The SHA instructions need alignment of an operand in memory, so they refuse one.
"""

import functools
from collections.abc import Callable

from . import sha256, terms
from .decode import Operand
from .errors import Claim, Unproved, Violation
from .state import State
from .terms import Term, add, binary, concat, const, invert, resize, sign_extend, split

Model = Callable[..., None]  # takes the state, and then the operands in Intel's order


def _assigns(function: Callable[..., Term]) -> Model:
    """The first operand becomes a function of the others, and the flags stay."""
    remembered = functools.cache(function)

    def model(state: State, destination: Operand, *sources: Operand) -> None:
        state.write(destination, remembered(*map(state.read, sources)))

    return model


def _lanewise(width: int, function: Callable[[Term, Term], Term]) -> Model:
    return _assigns(lambda a, b: concat(list(map(function, split(a, width), split(b, width)))))


def _each(width: int, op: str) -> Model:
    return _lanewise(width, functools.partial(binary, op))


def _shifts(width: int, unit: int, shift: Callable[[Term, int], Term]) -> Model:
    return _assigns(lambda a, n: concat([shift(lane, unit * n.value) for lane in split(a, width)]))


def _broadcasts(width: int) -> Model:
    return _assigns(lambda a: concat([resize(a, width)] * (256 // width)))


def _dot(a: Term, b: Term, extend: Callable[[Term, int], Term]) -> Term:
    """In 32 bits, the sum of the products of the halves. Those of b are signed."""
    halves = zip(split(a, a.width // 2), split(b, b.width // 2), strict=True)
    return add(*(binary("mul", extend(x, 32), sign_extend(y, 32)) for x, y in halves))


def _shuffle_bytes(table: Term, indices: Term) -> Term:
    entries = split(table, 8)
    return concat([terms.shuffle(index, entries) for index in split(indices, 8)])


def _blend_words(a: Term, b: Term, mask: Term) -> Term:
    pairs = zip(split(a, 16), split(b, 16), strict=True)
    return concat([pair[mask.value >> k % 8 & 1] for k, pair in enumerate(pairs)])


def _unpacks(width: int, half: int) -> Model:
    def interleaved(a: Term, b: Term) -> Term:
        words = (split(split(source, 64)[half], width) for source in (a, b))
        return concat([word for pair in zip(*words, strict=True) for word in pair])

    return _lanewise(128, interleaved)


def _shuffle_words(a: Term, order: Term) -> Term:
    indices = [index.value for index in split(order, 2)]
    return concat([split(lane, 32)[index] for lane in split(a, 128) for index in indices])


def _align(high: Term, low: Term, count: Term) -> Term:
    pairs = map(concat, zip(split(low, 128), split(high, 128), strict=True))
    return concat([resize(terms.shift_right(pair, 8 * count.value), 128) for pair in pairs])


def _insert_half(a: Term, half: Term, which: Term) -> Term:
    low, high = split(a, 128)
    return concat([low, half] if which.value & 1 else [half, high])


def _sha(function: Callable[..., Term], *implicit: str) -> Model:
    """These have no VEX encoding, so the upper half of the destination's ymm stays."""
    remembered = functools.cache(function)

    def model(state: State, destination: Operand, source: Operand) -> None:
        if not (isinstance(destination, str) and isinstance(source, str)):
            raise Unproved("an operand in memory would have to be aligned")
        whole = "y" + destination[1:]
        result = remembered(*map(state.read, (destination, source, *implicit)))
        state.write(whole, concat([result, split(state.read(whole), 128)[1]]))

    return model


def _unknown_flag(*sources: Term) -> Term:
    """A flag of which only what it may depend on is modelled."""
    return terms.variable(1, secret=any(source.secret for source in sources))


def _is_zero(word: Term) -> Term:
    return binary("less", word, const(1, word.width))


def _adds(op: str, *, writes: bool = True) -> Model:
    def model(state: State, destination: Operand, source: Operand) -> None:
        a, b = state.read(destination), state.read(source)
        result = binary(op, a, b)
        carry = binary("less", result, a) if op == "add" else binary("less", a, b)
        state.set_flags(carry=carry, zero=_is_zero(result), other=_unknown_flag(a, b))
        if writes:
            state.write(destination, result)

    return model


def _steps(step: int) -> Model:
    def model(state: State, destination: Operand) -> None:
        result = add(state.read(destination), const(step, 64))
        state.set_flags(zero=_is_zero(result), other=_unknown_flag(result))
        state.write(destination, result)

    return model


def _negate(state: State, destination: Operand) -> None:
    a = state.read(destination)
    zero = const(0, 64)
    state.set_flags(carry=binary("less", zero, a), zero=_is_zero(a), other=_unknown_flag(a))
    state.write(destination, binary("sub", zero, a))


def _logic_result(state: State, destination: Operand, result: Term, carry: Term) -> None:
    # The adjust flag is undefined, so it may keep its value.
    other = _unknown_flag(result, state.flags["other"])
    state.set_flags(carry=carry, zero=_is_zero(result), other=other)
    state.write(destination, result)


def _logic(op: str) -> Model:
    def model(state: State, destination: Operand, source: Operand) -> None:
        a, b = state.read(destination), state.read(source)
        result = (state.stack.aligned(a, b) if op == "and" else None) or binary(op, a, b)
        _logic_result(state, destination, result, const(0, 1))

    return model


def _and_not(state: State, destination: Operand, a: Operand, b: Operand) -> None:
    result = binary("and", invert(state.read(a)), state.read(b))
    _logic_result(state, destination, result, const(0, 1))


def _shift_right(state: State, destination: Operand, count: Term) -> None:
    a, bits = state.read(destination), count.value % 64
    if bits == 0:
        raise Unproved("unknown operand form")
    _logic_result(state, destination, terms.shift_right(a, bits), terms.extract(a, bits - 1, 1))
    # The overflow flag may come from any bit of the operand.
    state.set_flags(other=_unknown_flag(a, state.flags["other"]))


def _multiply(state: State, destination: Operand, source: Operand, factor: Term) -> None:
    a = state.read(source)
    state.set_flags(**{name: _unknown_flag(a, old) for name, old in state.flags.items()})
    state.write(destination, binary("mul", a, factor))


def _swap_bytes(state: State, destination: Operand) -> None:
    state.write(destination, concat(split(state.read(destination), 8)[::-1]))


def _load_address(state: State, destination: Operand, source: Operand) -> None:
    state.write(destination, state.address(source))


def _jumps(flags: tuple[str, ...], *, if_any_set: bool) -> Model:
    def model(state: State, target: Term) -> None:
        values = [state.flags[name] for name in flags]
        if any(value.secret for value in values):
            raise Violation(Claim.CONSTANT_TIME, "a branch depends on a buffer's contents")
        if any(value.op != "const" for value in values):
            raise Unproved("a branch depends on an unknown value")
        if any(value.value for value in values) == if_any_set:
            state.next = target.value

    return model


def _return(state: State) -> None:
    # The return address is outside the frame, so no store has reached it.
    if state.registers["rsp"] is not state.stack.entry_pointer:
        raise Violation(Claim.CALLING_CONVENTION, "rsp is not at the return address")
    state.next = None


_move = _assigns(lambda source: source)

_THREE_VECTORS = {
    "VPADDB": _each(8, "add"),
    "VPADDW": _each(16, "add"),
    "VPADDD": _each(32, "add"),
    "VPADDQ": _each(64, "add"),
    "VPSUBW": _each(16, "sub"),
    "VPSUBD": _each(32, "sub"),
    "VPMULLW": _each(16, "mul"),
    "VPMULLD": _each(32, "mul"),
    "VPMINUW": _each(16, "min"),
    "VPAND": _each(32, "and"),
    "VPOR": _each(32, "or"),
    "VPXOR": _each(32, "xor"),
    "VPANDN": _lanewise(32, lambda a, b: binary("and", invert(a), b)),
    "VPMADDWD": _lanewise(32, lambda a, b: _dot(a, b, sign_extend)),
    "VPMADDUBSW": _lanewise(16, lambda a, b: terms.saturate(_dot(a, b, resize), 16)),
    "VPSHUFB": _lanewise(128, _shuffle_bytes),
    "VPUNPCKLDQ": _unpacks(32, 0),
    "VPUNPCKHDQ": _unpacks(32, 1),
    "VPUNPCKLQDQ": _unpacks(64, 0),
    "VPUNPCKHQDQ": _unpacks(64, 1),
}
# V stands for a vector register of either size, and W for such a register or memory.
_EITHER_SIZE = {
    **{f"{name}_V_V_W": model for name, model in _THREE_VECTORS.items()},
    **{
        f"{name}{letters}_V_V_IMM8": _shifts(width, unit, shift)
        for name, shift in (("VPSLL", terms.shift_left), ("VPSRL", terms.shift_right))
        for letters, width, unit in (("W", 16, 1), ("D", 32, 1), ("Q", 64, 1), ("DQ", 128, 8))
    },
    "VPALIGNR_V_V_W_IMM8": _assigns(_align),
    "VPBLENDW_V_V_W_IMM8": _assigns(_blend_words),
    "VPSHUFD_V_W_IMM8": _assigns(_shuffle_words),
    "VMOVDQU_V_W": _move,
    "VMOVDQU_W_V": _move,
}
_SIZES = {"V": "XMM", "W": "XMMM128"}, {"V": "YMM", "W": "YMMM256"}
SHA_MODELS = {
    "SHA256RNDS2_XMM_XMMM128": _sha(sha256.two_rounds, "xmm0"),
    "SHA256MSG1_XMM_XMMM128": _sha(sha256.message1),
    "SHA256MSG2_XMM_XMMM128": _sha(sha256.message2),
}
_TWO_WORDS = {
    "ADD": _adds("add"),
    "SUB": _adds("sub"),
    "CMP": _adds("sub", writes=False),
    "AND": _logic("and"),
    "OR": _logic("or"),
    "XOR": _logic("xor"),
}
_JUMPS = {
    "JMP": _jumps((), if_any_set=False),
    "JB": _jumps(("carry",), if_any_set=True),
    "JAE": _jumps(("carry",), if_any_set=False),
    "JE": _jumps(("zero",), if_any_set=True),
    "JNE": _jumps(("zero",), if_any_set=False),
    "JBE": _jumps(("carry", "zero"), if_any_set=True),
    "JA": _jumps(("carry", "zero"), if_any_set=False),
}

MODELS: dict[str, Model] = {
    **{
        "_".join(size.get(part, part) for part in f"VEX_{name}".split("_")): model
        for name, model in _EITHER_SIZE.items()
        for size in _SIZES
    },
    **SHA_MODELS,
    "VEX_VPBROADCASTW_YMM_XMMM16": _broadcasts(16),
    "VEX_VPBROADCASTD_YMM_XMMM32": _broadcasts(32),
    "VEX_VPBROADCASTQ_YMM_XMMM64": _broadcasts(64),
    "VEX_VBROADCASTI128_YMM_M128": _broadcasts(128),
    "VEX_VINSERTI128_YMM_YMM_XMMM128_IMM8": _assigns(_insert_half),
    "VEX_VEXTRACTI128_XMMM128_YMM_IMM8": _assigns(lambda a, which: split(a, 128)[which.value & 1]),
    **{
        f"{name}_{operands}": model
        for name, model in _TWO_WORDS.items()
        for operands in ("RM64_R64", "R64_RM64", "RM64_IMM8", "RM64_IMM32", "RAX_IMM32")
    },
    **{
        f"MOV_{operands}": _move for operands in ("RM64_R64", "R64_RM64", "RM64_IMM32", "R64_IMM64")
    },
    "VEX_ANDN_R64_R64_RM64": _and_not,
    "VEX_RORX_R64_RM64_IMM8": _assigns(lambda a, count: terms.rotate_left(a, -count.value)),
    "SHR_RM64_IMM8": _shift_right,
    "BSWAP_R64": _swap_bytes,
    "INC_RM64": _steps(1),
    "NEG_RM64": _negate,
    "DEC_RM64": _steps(-1),
    "IMUL_R64_RM64_IMM8": _multiply,
    "IMUL_R64_RM64_IMM32": _multiply,
    "LEA_R64_M": _load_address,
    **{f"{name}_REL{bits}_64": model for name, model in _JUMPS.items() for bits in (8, 32)},
    "LFENCE": lambda state: None,
    "RETNQ": _return,
}
