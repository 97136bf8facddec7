"""Puts together the program that proves one extracted function, from the extractor's parts."""

import json
import os
import re
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from proofs.check.cbmc_run import Program
from proofs.check.results import ROOT, failure_of

# It starts each line that the shipped C does not have.
GHOST = "//\x01"
# Within a line: what a proof reads, and what the shipped C has in its place.
INSTEAD = re.compile("\x02(.*?)\x03(.*?)\x04")


@dataclass(frozen=True)
class Part:
    """An item of the specification. tools/extract/src/c/cbmc.rs describes the fields."""

    name: str
    module: str
    defines: list[str]
    code: str
    shipped: bool
    stub: str
    harness: str

    @property
    def is_boot(self) -> bool:
        """Whether it is no part of the library, but of the verifier for boot loaders."""
        return self.module.split("_")[0] == "boot"

    @property
    def plain(self) -> str:
        """Its C without what a proof adds."""
        return re.sub(f"{GHOST}.*", "", INSTEAD.sub(r"\2", self.code))

    @property
    def is_function(self) -> bool:
        return self.shipped and self.code.endswith("}")


def _words(code: str) -> list[str]:
    """The identifiers of some C, but for fields and comments."""
    return re.findall(r"(?<![\w.])(?<!->)[A-Za-z_]\w*", re.sub(r'//.*|".*?"', "", code))


def _revealed(part: Part, requires: str) -> str:
    code = INSTEAD.sub(r"\1", part.code.replace(GHOST, ""))
    return f"#undef REQUIRES\n#define REQUIRES(test) {requires}\n{code}"


class Extracted:
    def __init__(self, specification: Path) -> None:
        with tempfile.TemporaryDirectory() as folder:
            run = [os.environ.get("CARGO", "cargo"), "run", "--locked", "--quiet", "--release"]
            arguments = ["-p", "hashgrove-extract", "--", "cbmc", str(specification), folder]
            if failure := failure_of([*run, *arguments], ROOT):
                raise ValueError(f"the extractor failed: {failure}")
            parts = [Part(**each) for each in json.loads(Path(folder, "cbmc.json").read_text())]
        self.parts = {part.name: part for part in parts}
        self._owners = {name: part for part in parts for name in (part.name, *part.defines)}

    def differences(self, shipped: Path) -> Iterator[str]:
        """The items whose C, without the added lines, is not in their module's shipped files."""
        modules: dict[str, str] = {}
        for part in self.parts.values():
            if part.module not in modules:
                files = shipped.glob(f"{part.module}.[ch]")
                modules[part.module] = " ".join("".join(f.read_text() for f in files).split())
            plain = " ".join(part.plain.split())
            if part.shipped and not part.is_boot and plain not in modules[part.module]:
                yield part.name

    def below(self, code: str) -> list[Part]:
        """All that some code needs, each after what it needs itself."""
        seen: set[str] = set()
        found: list[Part] = []

        def visit(text: str) -> None:
            for word in _words(text):
                part = self._owners.get(word)
                if part and part.name not in seen:
                    seen.add(part.name)
                    visit(part.stub or part.code.replace(GHOST, ""))
                    found.append(part)

        visit(code)
        return found

    def needs(self, name: str) -> list[Part]:
        """What the proof of an item uses, itself among them."""
        part = self.parts[name]
        return self.below(part.code.replace(GHOST, "") + part.harness)

    def _text(self, parts: Iterable[Part]) -> str:
        texts = (part.stub or _revealed(part, "DEMAND(test)") for part in parts)
        return '#include "proofs/cbmc/extracted.h"\n' + "\n".join(texts) + "\n"

    def source(self, name: str) -> str:
        """The C that proves a function or a table."""
        part = self.parts[name]
        harness = f"void harness(void) {{\n{part.harness}\nreached();\n}}\n"
        own = ""
        if part.is_function:
            # The body gets another name, so that it meets its own contract if it calls itself.
            call = re.compile(rf"\b{name}(_portable)?\(")
            own = call.sub("BODY(", _revealed(part, ""), count=1)
            start = r"^([\w *]+\bresult = )?"
            harness, count = re.subn(start + call.pattern, r"\1BODY(", harness, flags=re.M)
            if count != 1:
                raise ValueError(f"the harness of {name} does not call it once")
        needs = self._text(self.needs(name))
        return f"#define WRITTEN(array)\n{needs}{own}\n{harness}"

    def program(self, name: str) -> Program:
        return Program({name: self.source(name)})

    def contracts(self, names: Iterable[str]) -> str:
        """Some functions as lib/ links to them, for callers that forget no array themselves."""
        renames = "".join(f"#define {name} hg_spec_{name}\n" for name in names)
        return f"#define WRITTEN FORGET\n{renames}{self._text(self.below(' '.join(names)))}"
