"""Which lemmas a proof in proofs/schemes rests on, as far as its text names them."""

import functools
import re

from proofs.check.hygiene import code_of

LEMMA = re.compile(
    r"^lemma (\w+).*?(?:\bproof\.(.*?)\bqed\.|\bby\b(.*?)\.(?=\s|\Z))", re.MULTILINE | re.DOTALL
)


@functools.cache
def proofs_in(file):
    """The words of each lemma's proof, in the file's order. Hints to smt are among them."""
    return {
        name: set(re.findall(r"[\w']+", long + short))
        for name, long, short in LEMMA.findall(code_of(file))
    }


@functools.cache
def files_before(file):
    """The files that a file requires, directly or not, in the order in which they are loaded."""
    names = " ".join(re.findall(r"\brequire\b([^.]*)\.", code_of(file))).split()
    direct = [other for name in names if (other := file.with_name(f"{name}.ec")).exists()]
    return list(dict.fromkeys(each for other in direct for each in [*files_before(other), other]))


@functools.cache
def cited(file, lemma):
    """The lemmas that one proof names, each with its file. Only earlier ones can be meant."""
    own = list(proofs_in(file))
    known = {name: other for other in files_before(file) for name in proofs_in(other)}
    known |= dict.fromkeys(own[: own.index(lemma)], file)
    return {(known[word], word) for word in proofs_in(file)[lemma] if word in known}


def reached(file, lemma):
    """A lemma, those that its proof names, those that theirs name, and so on."""
    found, pending = set(), {(file, lemma)}
    while pending:
        found |= pending
        pending = {other for each in pending for other in cited(*each)} - found
    return found
