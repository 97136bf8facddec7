"""The theory for code that adds, rotates and combines bits, such as ChaCha20 and SHA-2.

A sum is a linear form modulo 2^width in words that are no sums. The form names the atoms that are
its bits, so neither the order nor the grouping of additions matters, and no carry is computed.
"""

from .bits import ONE, ZERO, Theory, Word, constant_word
from .errors import Unproved
from .terms import Term


class _Forms:
    """The linear forms of one width. A form can have thousands of words, so it is one integer.

    That has a field for each coefficient, and a spare bit above each field, which is zero. The
    lowest field is the constant.
    """

    def __init__(self, width: int) -> None:
        self._width = width
        self._spare_bits = 1 << width
        self._forms: dict[Word, int] = {}
        self.words: dict[int, Word] = {}

    def enter(self, word: Word, form: int) -> None:
        self._forms[word], self.words[form] = form, word

    def of(self, word: Word) -> int:
        if all(bit in (ZERO, ONE) for bit in word):
            return sum(1 << k for k, bit in enumerate(word) if bit == ONE)
        if word not in self._forms:
            new_field = 1 << self._spare_bits.bit_length()
            self._spare_bits |= new_field << self._width
            self.enter(word, new_field)
        return self._forms[word]

    def combined(self, op: str, a: int, b: int) -> int:
        """The spare bits take each field's carry or borrow, and are cleared again."""
        total = a + b if op == "add" else (a | self._spare_bits) - b
        return total ^ (total & self._spare_bits)


class Sums(Theory):
    def __init__(self) -> None:
        super().__init__()
        self._by_width: dict[int, _Forms] = {}

    def _arithmetic(self, term: Term) -> Word:
        if term.op not in ("add", "sub"):
            raise Unproved(f"the theory of sums has no rule for `{term.op}`")
        forms = self._by_width.setdefault(term.width, _Forms(term.width))
        form = forms.combined(term.op, *(forms.of(self.bits(arg)) for arg in term.args))
        if form < 1 << term.width:
            return constant_word(form, term.width)
        if form not in forms.words:
            forms.enter(self._atoms(form, term.width), form)
        return forms.words[form]
