"""Unpacks the files of a Debian package. None of its scripts is run."""

import io
import os
import tarfile
from pathlib import Path

from .errors import ToolboxError

AR_MAGIC = b"!<arch>\n"
AR_HEADER_BYTES = 60


def unpack(package: bytes, root: Path) -> None:
    """Writes a package's files and links under `root`, and nowhere else."""
    root = root.resolve()
    with tarfile.open(fileobj=io.BytesIO(_data_archive(package)), mode="r|*") as archive:
        for member in archive:
            if member.isdir():
                continue
            target = _inside(root, member.name)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.unlink(missing_ok=True)
            if member.issym():
                target.symlink_to(_relative_link(root, target, member.linkname))
            elif member.islnk():
                os.link(_inside(root, member.linkname), target, follow_symlinks=False)
            elif content := archive.extractfile(member):
                target.write_bytes(content.read())
                target.chmod(member.mode & 0o755)


def _data_archive(package: bytes) -> bytes:
    """The member `data.tar.*` of the ar archive that a package is."""
    position = len(AR_MAGIC)
    while package.startswith(AR_MAGIC) and position + AR_HEADER_BYTES <= len(package):
        header = package[position : position + AR_HEADER_BYTES]
        start, size = position + AR_HEADER_BYTES, int(header[48:58])
        if header.startswith(b"data.tar"):
            return package[start : start + size]
        position = start + size + size % 2
    raise ToolboxError("a pinned file is no Debian package; run `python3 -m tools.toolbox lock`")


def _inside(root: Path, name: str) -> Path:
    """Where a member goes, with the links among its folders followed."""
    target = root / name
    folder = target.parent.resolve()
    if target.name == ".." or not folder.is_relative_to(root):
        raise ToolboxError(f"a package's file {name} lies outside its folder; do not pin it")
    return folder / target.name


def _relative_link(root: Path, link: Path, destination: str) -> str:
    """A link's destination, with `root` in the place of the file system's root."""
    if not destination.startswith("/"):
        return destination
    return os.path.relpath(root / destination.lstrip("/"), link.parent)
