"""Assembling, running and changing code for the tests."""

import ctypes
import re
import subprocess

from proofs.object_code import kernels, terms


def assembled(folder, functions, data=""):
    """Assembles functions, given by name, to folder/code.s. Gives their kernels by name."""
    text = "".join(f".global {name}\n{name}:\n{body}\n" for name, body in functions.items())
    (folder / "code.s").write_text(f".text\n{text}.data\n{data}\n")
    return {kernel.symbol: kernel for kernel in kernels.assemble(folder)}


def loaded(source, folder):
    """The assembly file as a library for the real processor."""
    library = folder / f"{source.stem}.so"
    subprocess.run(["cc", "-shared", "-Wa,--noexecstack", "-o", library, source], check=True)
    return ctypes.CDLL(str(library))


def on_processor(function, output_bytes, *inputs):
    output = ctypes.create_string_buffer(output_bytes)
    function(output, *inputs)
    return output.raw


def evaluator(values):
    """Evaluates terms, given an integer for each variable."""
    known = {variable: terms.const(value, variable.width) for variable, value in values.items()}

    def evaluate(term):
        result = terms.substitute(term, known)
        assert result.op == "const"
        return result.value

    return evaluate


def plant(file, pattern, replacement, occurrence=0):
    """Replaces one match of the pattern, which must exist and must change."""
    text = file.read_text()
    matches = list(re.finditer(pattern, text, re.MULTILINE))
    assert matches, f"{file.name} no longer has {pattern}"
    match = matches[occurrence]
    new = replacement(match) if callable(replacement) else match.expand(replacement)
    assert new != match[0]
    file.write_text(text[: match.start()] + new + text[match.end() :])
