"""The kernels, as the Jasmin sources define them."""

import re
from pathlib import Path


def kernel_names(root: Path) -> list[str]:
    return sorted(source.stem for source in (root / "jasmin").glob("*.jazz"))


def included(source: Path) -> list[str]:
    """The names of all that a source requires, directly or not, then its own."""
    required = re.findall(r'^require "(.+)"', source.read_text(), re.MULTILINE)
    names = [name for other in required for name in included(source.parent / other)]
    return list(dict.fromkeys([*names, source.stem]))
