"""Reads the Debian mirrors and the proxy from this machine's apt configuration."""

import re
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import urlsplit

# Suites of the main archive. The security archive and Ubuntu's have other names and other pools.
DEBIAN_SUITES = frozenset(
    ("bullseye", "bookworm", "trixie", "forky", "sid", "oldstable", "stable", "testing", "unstable")
)


def settings() -> dict[str, str]:
    """apt's settings under lower-case names; none on a machine without apt."""
    try:
        dump = subprocess.run(["apt-config", "dump"], capture_output=True, text=True, check=False)
    except FileNotFoundError:
        return {}
    pairs = re.findall(r'^(\S+) "(.*)";$', dump.stdout, re.MULTILINE)
    return {name.lower(): value for name, value in pairs}


def mirrors(config: Mapping[str, str]) -> list[str]:
    """The addresses of the sources that offer a Debian suite's `main`, the likeliest first."""
    if not config:
        return []
    etc = Path(config["dir"], config["dir::etc"])
    parts = etc / config["dir::etc::sourceparts"]
    files = [etc / config["dir::etc::sourcelist"], *parts.glob("*.list"), *parts.glob("*.sources")]
    found: list[str] = []
    for file in sorted(files):
        for stanza in _deb822(file) if file.suffix == ".sources" else _one_line(file):
            if _offers_debian(stanza):
                found += [address for uri in stanza.get("uris", []) for address in _expand(uri)]
    # Vendors name their suites after Debian's too, but seldom their folders.
    return sorted(dict.fromkeys(found), key=lambda address: not address.endswith("/debian"))


def proxies(config: Mapping[str, str], address: str) -> dict[str, str] | None:
    """apt's proxy for an address, in urllib's form; None leaves the choice to the environment."""
    url = urlsplit(address)
    # apt's settings for https default to those for http.
    for scheme in (url.scheme, "http"):
        for name in (f"acquire::{scheme}::proxy::{url.hostname}", f"acquire::{scheme}::proxy"):
            if proxy := config.get(name):
                return {} if proxy == "DIRECT" else {url.scheme: proxy}
    return None


def _offers_debian(stanza: Mapping[str, list[str]]) -> bool:
    return (
        "deb" in stanza.get("types", [])
        and stanza.get("enabled") not in (["no"], ["false"])
        and "main" in stanza.get("components", [])
        and not DEBIAN_SUITES.isdisjoint(stanza.get("suites", []))
    )


def _lines(file: Path) -> list[str]:
    """A file's lines without the comment lines; none if it is absent or closed to this user."""
    try:
        text = file.read_text(errors="replace")
    except OSError:
        return []
    return [line.rstrip() for line in text.splitlines() if not line.startswith("#")]


def _one_line(file: Path) -> Iterator[dict[str, list[str]]]:
    for line in _lines(file):
        words = re.sub(r"\s\[.*?\]|#.*", " ", line).split()
        yield {
            "types": words[:1],
            "uris": words[1:2],
            "suites": words[2:3],
            "components": words[3:],
        }


def _deb822(file: Path) -> Iterator[dict[str, list[str]]]:
    for stanza in "\n".join(_lines(file)).split("\n\n"):
        fields = (line.partition(":") for line in re.split(r"\n(?![ \t])", stanza))
        yield {name.lower(): value.split() for name, _, value in fields}


def _expand(uri: str) -> list[str]:
    """The addresses behind a source: itself, or those of its local mirror list."""
    url = urlsplit(uri)
    if url.scheme == "mirror+file":
        uris = [line.split()[0] for line in _lines(Path(url.path)) if line]
    else:
        uris = [uri]
    return [each.rstrip("/") for each in uris if urlsplit(each).scheme in ("http", "https", "file")]
