"""What the three SHA-256 instructions compute. Words are listed from the lowest up."""

import functools

from .terms import Term, add, binary, concat, rotate_left, shift_right, split


def _xor(*words: Term) -> Term:
    return functools.reduce(functools.partial(binary, "xor"), words)


def _sum(*words: Term) -> Term:
    return functools.reduce(add, words)


def _upper_sigma(x: Term, *counts: int) -> Term:
    return _xor(*(rotate_left(x, -count) for count in counts))


def _lower_sigma(x: Term, first: int, second: int, shift: int) -> Term:
    return _xor(_upper_sigma(x, first, second), shift_right(x, shift))


def two_rounds(cdgh: Term, abef: Term, given: Term) -> Term:
    """SHA256RNDS2. The two lowest words of `given` have the rounds' constants added already."""
    (h, g, d, c), (f, e, b, a) = split(cdgh, 32), split(abef, 32)
    for word in split(given, 32)[:2]:
        choice = _xor(g, binary("and", e, _xor(f, g)))
        majority = _xor(binary("and", a, b), binary("and", c, _xor(a, b)))
        t1 = _sum(word, h, choice, _upper_sigma(e, 6, 11, 25))
        h, g, f, e = g, f, e, add(d, t1)
        d, c, b, a = c, b, a, _sum(t1, _upper_sigma(a, 2, 13, 22), majority)
    return concat([f, e, b, a])


def message1(first: Term, second: Term) -> Term:
    """SHA256MSG1: each word of `first`, plus sigma 0 of the word that follows it."""
    w = split(first, 32) + split(second, 32)
    return concat([add(w[t], _lower_sigma(w[t + 1], 7, 18, 3)) for t in range(4)])


def message2(partial: Term, previous: Term) -> Term:
    """SHA256MSG2: each partial sum, plus sigma 1 of the finished word two places before it."""
    w = list(split(previous, 32))
    for word in split(partial, 32):
        w.append(add(word, _lower_sigma(w[-2], 17, 19, 10)))
    return concat(w[4:])
