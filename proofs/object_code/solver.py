"""Asks Bitwuzla about small terms."""

from typing import Any

import bitwuzla  # type: ignore[import-not-found]

from .terms import Term, fold

TIME_LIMIT_MS = 20_000

_KINDS = {
    "add": "BV_ADD",
    "sub": "BV_SUB",
    "mul": "BV_MUL",
    "and": "BV_AND",
    "or": "BV_OR",
    "xor": "BV_XOR",
    "rem": "BV_UREM",
}


def always_equal(a: Term, b: Term) -> bool:
    """Whether Bitwuzla shows, within its time limit, that no values tell the terms apart."""
    manager = bitwuzla.TermManager()
    known: dict[Term, Any] = {}

    def make(kind: str, *args: Any, indices: tuple[int, ...] = ()) -> Any:
        return manager.mk_term(getattr(bitwuzla.Kind, kind), list(args), list(indices))

    def number(value: int, width: int) -> Any:
        return manager.mk_bv_value(manager.mk_bv_sort(width), str(value % (1 << width)), 10)

    def translated(term: Term) -> Any:
        args, width = [known[arg] for arg in term.args], term.width
        match term.op:
            case "const":
                return number(term.value, width)
            case "variable":
                return manager.mk_const(manager.mk_bv_sort(width))
            case "extract":
                return make("BV_EXTRACT", *args, indices=(term.value + width - 1, term.value))
            case "concat":
                return make("BV_CONCAT", *reversed(args))
            case "sign_extend":
                return make("BV_SIGN_EXTEND", *args, indices=(width - term.args[0].width,))
            case "less":
                return make("ITE", make("BV_ULT", *args), number(1, 1), number(0, 1))
            case "min":
                return make("ITE", make("BV_ULT", *args), *args)
            case "saturate":
                word, limit = args[0], 1 << (width - 1)
                for beyond, value in ("BV_SLT", -limit), ("BV_SGT", limit - 1):
                    bound = number(value, term.args[0].width)
                    word = make("ITE", make(beyond, word, bound), bound, word)
                return make("BV_EXTRACT", word, indices=(width - 1, 0))
            case "shuffle":
                index, chosen = make("BV_AND", args[0], number(0x8F, 8)), number(0, 8)
                for k, entry in enumerate(args[1:]):
                    chosen = make("ITE", make("EQUAL", index, number(k, 8)), entry, chosen)
                return chosen
        return make(_KINDS[term.op], *args)

    options = bitwuzla.Options()
    options.set(bitwuzla.Option.TIME_LIMIT_PER, TIME_LIMIT_MS)
    solver = bitwuzla.Bitwuzla(manager, options)
    solver.assert_formula(make("DISTINCT", fold(a, known, translated), fold(b, known, translated)))
    return bool(solver.check_sat() == bitwuzla.Result.UNSAT)
