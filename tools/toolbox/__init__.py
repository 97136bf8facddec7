"""Finds the project's outside tools, or unpacks pinned Debian packages of them into `.tools/`.

    python3 -m tools.toolbox path NAME    print a usable executable, unpacking it if need be
    python3 -m tools.toolbox doctor       list every tool, its version and what depends on it
    python3 -m tools.toolbox lock         pin the packages that the mirror holds now

Packages come from the Debian mirrors in this machine's apt sources, through apt's proxy.
HASHGROVE_DEBIAN_MIRROR replaces those with its own addresses, separated by spaces.
"""

from .errors import ToolboxError
from .locate import files, packages, path

__all__ = ["ToolboxError", "files", "packages", "path"]
