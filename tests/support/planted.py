"""Planting a fault in a copy of a source, and seeing that a proof which held then fails."""

import re
import subprocess

# A comment, or the start of an annotation of hax-lib up to its first bracket.
ASIDE = re.compile(r"//.*|#\[(?=hax_lib::)|\bhax_lib::\w+!\(")


def asides(rust):
    """The ranges of the comments and annotations, which no definition is extracted from."""
    end = 0
    while found := ASIDE.search(rust, end):
        end, depth = found.end(), int(not found[0].startswith("//"))
        while depth:
            depth += (rust[end] in "([") - (rust[end] in ")]")
            end += 1
        yield range(found.start(), end)


def planted(file, before, after):
    """The file's text with `after` for its one `before`. In Rust, only the code itself counts."""
    text = file.read_text()
    skipped = list(asides(text)) if file.suffix == ".rs" else []
    starts = (found.start() for found in re.finditer(f"(?={re.escape(before)})", text))
    places = [start for start in starts if not any(start in aside for aside in skipped)]
    if len(places) != 1:
        raise ValueError(f"the code of {file.name} has {before!r} {len(places)} times, not once")
    return text[: places[0]] + after + text[places[0] + len(before) :]


def failure_after(file, before, after, extract, check):
    """What `check` reports once the one `before` in `file` has become `after`, or "" for nothing.

    `extract` is the command that regenerates the definitions. The proof must hold at first.
    """
    faulty = planted(file, before, after)
    subprocess.run(extract, check=True)
    assert check() is None
    file.write_text(faulty)
    subprocess.run(extract, check=True)
    return check() or ""
