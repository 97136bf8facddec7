"""The toolbox's command line. Exit 1 is `doctor` missing an essential tool; 2 is any failure."""

import argparse
import sys
from pathlib import Path

from .doctor import doctor
from .errors import ToolboxError
from .locate import path
from .refresh import DEBIAN_KEYRING, refresh


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python3 -m tools.toolbox",
        description="Finds the project's tools, or unpacks pinned Debian packages into .tools/.",
        epilog="HASHGROVE_DEBIAN_MIRROR replaces the mirrors of apt's sources.",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("path", help="print a usable executable of a tool").add_argument("name")
    commands.add_parser("doctor", help="list each tool, its version and what depends on it")
    commands.add_parser("lock", help="pin the packages that the mirror holds now").add_argument(
        "--keyring", type=Path, default=DEBIAN_KEYRING, help="the keys that sign the archive"
    )
    return parser


def main() -> int:
    """Runs one command, and returns the exit status."""
    arguments = _parser().parse_args()
    try:
        if arguments.command == "doctor":
            return 0 if doctor() else 1
        if arguments.command == "path":
            print(path(arguments.name))
        else:
            for package, pin in refresh(arguments.keyring).items():
                print(package, pin.version)
    except (ToolboxError, OSError) as error:
        print(f"toolbox: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
