"""Planting a fault in a copy of a source, and seeing that a proof which held then fails."""

import subprocess


def failure_after(file, before, after, extract, check):
    """What `check` reports once the one `before` in `file` has become `after`, or "" for nothing.

    `extract` is the command that regenerates the definitions. The proof must hold at first.
    """
    text = file.read_text()
    assert text.count(before) == 1
    subprocess.run(extract, check=True)
    assert check() is None
    file.write_text(text.replace(before, after))
    subprocess.run(extract, check=True)
    return check() or ""
