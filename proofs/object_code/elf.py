"""Reads x86-64 ELF files, linked or not, and archives of them."""

import io
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from elftools.common.exceptions import ELFError
from elftools.elf.constants import P_FLAGS, SH_FLAGS
from elftools.elf.dynamic import DynamicSegment
from elftools.elf.elffile import ELFFile
from elftools.elf.enums import ENUM_RELOC_TYPE_x64
from elftools.elf.relocation import RelocationSection
from elftools.elf.sections import Section, Symbol, SymbolTableSection

from .errors import Unusable

ELF_MAGIC = b"\x7fELF"
ARCHIVE_MAGIC = b"!<arch>\n"
FIELD_BYTES = 4  # of a displacement
SECTION_SPACING = 1 << 40  # the sections of an unlinked file get addresses this far apart


@dataclass(frozen=True)
class Chunk:
    address: int
    content: bytes
    executable: bool


@dataclass
class Image:
    """What a file puts in memory."""

    chunks: list[Chunk] = field(default_factory=list)
    symbols: list[tuple[str, int]] = field(default_factory=list)
    exported: list[tuple[str, int]] = field(default_factory=list)
    # Each place that the linker or the loader will change. If it is a displacement that leads to
    # this file's own bytes, then with its own address plus the value that it will hold.
    relocations: dict[int, int | None] = field(default_factory=dict)

    def chunk(self, address: int) -> Chunk | None:
        return next((c for c in self.chunks if 0 <= address - c.address < len(c.content)), None)

    def read(self, address: int, size: int) -> bytes:
        """As many of these bytes as there are."""
        chunk = self.chunk(address)
        return chunk.content[address - chunk.address :][:size] if chunk else b""

    def relocated(self, address: int, size: int) -> list[int]:
        """The offsets from `address` of the relocations that may change these bytes."""
        offsets = (place - address for place in self.relocations)
        return sorted(offset for offset in offsets if -8 < offset < size)

    def target(self, place: int) -> int | None:
        """The address of a displacement plus its value."""
        if place in self.relocations:
            return self.relocations[place]
        return place + int.from_bytes(self.read(place, FIELD_BYTES), "little", signed=True)


def load(path: Path) -> list[Image]:
    """The file, or each ELF member of an archive."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise Unusable(f"cannot read {path}: {error.strerror}") from error
    try:
        files = _members(content) if content.startswith(ARCHIVE_MAGIC) else [content]
        parsed = [ELFFile(io.BytesIO(file)) for file in files if file.startswith(ELF_MAGIC)]
        if not parsed or any((e["e_machine"], e.elfclass) != ("EM_X86_64", 64) for e in parsed):
            raise Unusable(f"{path} is not an x86-64 ELF file or an archive of such files")
        return [_image(elf) for elf in parsed]
    except (ELFError, LookupError, OverflowError, ValueError) as error:
        raise Unusable(f"{path} is damaged: {error}") from error


def _members(archive: bytes) -> Iterator[bytes]:
    at, header_bytes = len(ARCHIVE_MAGIC), 60
    while at < len(archive):
        size = int(archive[at + 48 : at + 58])
        at += header_bytes
        if not 0 <= size <= len(archive) - at:
            raise ValueError("a member does not fit in the archive")
        yield archive[at : at + size]
        at += size + size % 2


def _image(elf: ELFFile) -> Image:
    linked = elf["e_type"] != "ET_REL"
    sections = list(elf.iter_sections())
    tables = {
        index: list(section.iter_symbols())
        for index, section in enumerate(sections)
        if isinstance(section, SymbolTableSection)
    }
    image = _segments(elf) if linked else _sections(sections, tables)
    for symbol in itertools.chain(*tables.values()):
        if symbol["st_shndx"] != "SHN_UNDEF":
            entry = symbol.name, symbol["st_value"] if linked else _address(symbol)
            image.symbols.append(entry)
            if symbol["st_info"]["bind"] != "STB_LOCAL":
                image.exported.append(entry)
    return image


def _segments(elf: ELFFile) -> Image:
    image = Image()
    for segment in elf.iter_segments():
        if segment["p_type"] == "PT_LOAD":
            executable = bool(segment["p_flags"] & P_FLAGS.PF_X)
            image.chunks.append(Chunk(segment["p_vaddr"], segment.data(), executable))
        elif isinstance(segment, DynamicSegment):
            tables: dict[str, Any] = dict(segment.get_relocation_tables())
            for table in tables.values():
                image.relocations |= {entry["r_offset"]: None for entry in table.iter_relocations()}
    return image


def _sections(sections: list[Section], tables: dict[int, list[Symbol]]) -> Image:
    image = Image()
    for index, section in enumerate(sections):
        if section["sh_flags"] & SH_FLAGS.SHF_ALLOC and section["sh_type"] == "SHT_PROGBITS":
            executable = bool(section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR)
            image.chunks.append(Chunk(index * SECTION_SPACING, section.data(), executable))
        elif isinstance(section, RelocationSection):
            for entry in section.iter_relocations():
                place = section["sh_info"] * SECTION_SPACING + entry["r_offset"]
                symbol = tables[section["sh_link"]][entry["r_info_sym"]]
                # Another file could replace a symbol that is not local.
                plain = (
                    entry.is_RELA()
                    and entry["r_info_type"] == ENUM_RELOC_TYPE_x64["R_X86_64_PC32"]
                    and symbol["st_info"]["bind"] == "STB_LOCAL"
                    and place not in image.relocations
                )
                image.relocations[place] = _address(symbol) + entry["r_addend"] if plain else None
    return image


def _address(symbol: Symbol) -> int:
    """In an unlinked file. A symbol without a section gets an address where there is nothing."""
    section = symbol["st_shndx"]
    if not isinstance(section, int):
        return -SECTION_SPACING
    return section * SECTION_SPACING + int(symbol["st_value"])
