"""Chooses the executable for a tool: one on PATH that fits, or else the pinned one."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from . import install
from .catalogue import FILES, TOOLS, Tool
from .errors import ToolboxError

VERSION_TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Candidate:
    """An executable with a tool's name."""

    path: Path
    version: str
    # Why it cannot be used; empty if it can.
    fault: str


def path(name: str) -> Path:
    """A usable executable of the named tool, which is unpacked first if need be."""
    if name not in TOOLS:
        raise ToolboxError(f"unknown tool {name}; choose from {', '.join(TOOLS)}")
    tool = TOOLS[name]
    found = find(tool)
    if found and not found.fault:
        return found.path
    if not tool.bundle:
        cause = f"{found.path} {found.fault}" if found else f"{name} is not on PATH"
        raise ToolboxError(f"{cause}; {remedy(tool)}")
    found = _examine(tool, install.install(tool, tool.bundle))
    if found.fault:
        raise ToolboxError(
            f"{found.path} {found.fault}; delete {install.HOME} and try again, or {remedy(tool)}"
        )
    return found.path


def packages(name: str) -> Path | None:
    """The folder with the files of the tool that `path` gives, or None if it is the machine's."""
    executable, bundle = path(name), TOOLS[name].bundle
    return install.unpacked(bundle) if bundle and executable.parent == install.BIN else None


def files(name: str) -> Path:
    """The folder with the pinned files of a library, which are unpacked first if need be."""
    if not install.supported():
        raise ToolboxError(f"the pinned {name} is for x86-64 Linux; run this there")
    return install.unpack(FILES[name])


def find(tool: Tool) -> Candidate | None:
    """The first usable executable, or else the first unusable one. Nothing is downloaded."""
    first = None
    for candidate in _candidates(tool):
        if not candidate.fault:
            return candidate
        first = first or candidate
    return first


def remedy(tool: Tool) -> str:
    """How users supply the tool themselves."""
    page = f", see {tool.install_page}" if tool.install_page else ""
    return f"put {tool.name} ({tool.wanted}) on PATH{page}"


def _candidates(tool: Tool) -> Iterator[Candidate]:
    lacking = [name for name in tool.companions if not shutil.which(name)]
    # A wrapper may be older than the lock, so it does not count as found on PATH.
    folders = [each for each in os.get_exec_path() if Path(each).resolve() != install.BIN.resolve()]
    for folder in folders:
        for name in (tool.name, *tool.aliases):
            if executable := shutil.which(name, path=folder):
                found = _examine(tool, Path(executable).absolute())
                if lacking and not found.fault:
                    found = Candidate(found.path, found.version, f"lacks {lacking[0]} on PATH")
                yield found
    if tool.bundle and (wrapper := install.installed(tool, tool.bundle)):
        yield _examine(tool, wrapper)


def _examine(tool: Tool, executable: Path) -> Candidate:
    try:
        result = subprocess.run(
            [executable, *tool.version_arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=VERSION_TIMEOUT_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return Candidate(executable, "", f"does not run ({error})")
    if result.returncode:
        last_line = result.stdout.strip().rpartition("\n")[2] or f"status {result.returncode}"
        return Candidate(executable, "", f"does not run ({last_line})")
    match = re.search(tool.version_pattern, result.stdout)
    version = match[1] if match else ""
    if tool.fits(version):
        return Candidate(executable, version, "")
    return Candidate(executable, version, f"is version {version or 'unknown'}, not {tool.wanted}")
