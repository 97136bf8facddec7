"""The theory for rounds that are linear but for one layer of products, such as Keccak's.

A product is not expanded: its factors name an atom. A bit to which a product is added, as in chi,
names an atom too. So each round starts afresh, and its forms are short and linear.
"""

from .bits import Bit, Theory, Word
from .errors import Unproved
from .terms import Term


class Rounds(Theory):
    def __init__(self) -> None:
        super().__init__()
        self._products: set[Bit] = set()

    def _and(self, a: Bit, b: Bit) -> Bit:
        (product,) = self._atoms(("and", frozenset([a, b])), 1)
        self._products.add(product)
        return product

    def _xor(self, a: Bit, b: Bit) -> Bit:
        if a in self._products or b in self._products:
            return self._atoms(("xor", a ^ b), 1)[0]
        return super()._xor(a, b)

    def _arithmetic(self, term: Term) -> Word:
        raise Unproved(f"the theory of rounds has no rule for `{term.op}`")
