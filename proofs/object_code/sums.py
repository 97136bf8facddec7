"""The theory for code that adds, rotates and combines bits, such as ChaCha20.

A sum is a linear form modulo 2^width in words that are no sums. The form names the atoms that are
its bits, so neither the order nor the grouping of additions matters, and no carry is computed.
"""

from collections import Counter

from .bits import ONE, ZERO, Theory, Word, constant_word
from .errors import Unproved
from .terms import Term


class Sums(Theory):
    def __init__(self) -> None:
        super().__init__()
        self._forms: dict[Word, dict[Word, int]] = {}

    def _form(self, word: Word) -> dict[Word, int]:
        """The word as multiples of words. A constant is a multiple of the word 1."""
        if all(bit in (ZERO, ONE) for bit in word):
            value = sum(1 << k for k, bit in enumerate(word) if bit == ONE)
            return {constant_word(1, len(word)): value}
        return self._forms.get(word, {word: 1})

    def _arithmetic(self, term: Term) -> Word:
        if term.op not in ("add", "sub"):
            raise Unproved(f"the theory of sums has no rule for `{term.op}`")
        left, right = (self._form(self.bits(arg)) for arg in term.args)
        total = Counter(left)
        (total.update if term.op == "add" else total.subtract)(right)
        modulus, one = 1 << term.width, constant_word(1, term.width)
        form = {word: times % modulus for word, times in total.items() if times % modulus}
        if form.keys() <= {one}:
            return constant_word(form.get(one, 0), term.width)
        if list(form.values()) == [1]:
            return next(iter(form))
        word = self._atoms(frozenset(form.items()), term.width)
        self._forms[word] = form
        return word
