"""Pins packages from the archive's signed indices: key ring, InRelease, Packages, digest."""

import lzma
import re
import subprocess
from pathlib import Path

from . import lock, mirror
from .catalogue import all_packages
from .errors import ToolboxError

DEBIAN_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
INDEX = "main/binary-amd64/Packages.xz"


def refresh(keyring: Path) -> dict[str, lock.Pin]:
    """Rewrites the lock with the mirror's present versions, and returns the pins."""
    indices: dict[str, str] = {}
    pins = {}
    for package in all_packages():
        suite, name = package.split("/")
        if suite not in indices:
            indices[suite] = _index(suite, keyring)
        stanza = re.search(rf"^Package: {re.escape(name)}\n(.+\n)+", indices[suite], re.MULTILINE)
        if not stanza:
            raise ToolboxError(f"{suite} has no package {name}; change tools/toolbox/catalogue.py")
        fields = dict(re.findall(r"^(\S+): (.*)$", stanza[0], re.MULTILINE))
        pins[package] = lock.Pin(fields["Version"], fields["Filename"], fields["SHA256"])
    lock.write(pins)
    return pins


def _index(suite: str, keyring: Path) -> str:
    release = _signed_release(suite, keyring)
    entry = re.search(rf"^ ([0-9a-f]{{64}}) +\d+ {re.escape(INDEX)}$", release, re.MULTILINE)
    if not entry or f"Codename: {suite}" not in release.splitlines():
        raise ToolboxError(
            f"the mirror has no {INDEX} of {suite}; set {mirror.OVERRIDE} to another"
        )
    return lzma.decompress(mirror.download(f"dists/{suite}/{INDEX}", entry[1])).decode()


def _signed_release(suite: str, keyring: Path) -> str:
    """The part of a suite's InRelease that a key of the ring has signed."""
    document = mirror.download(f"dists/{suite}/InRelease", None)
    command = ["gpgv", "--keyring", str(keyring.resolve()), "--status-fd", "2", "--output", "-"]
    try:
        result = subprocess.run(command, input=document, capture_output=True, check=False)
    except FileNotFoundError as error:
        raise ToolboxError("refreshing the lock needs gpgv; install it") from error
    # Several keys sign a release, and gpgv's exit status is a failure if the ring lacks any one.
    verdicts = re.findall(rb"^\[GNUPG:\] (GOODSIG|BADSIG) ", result.stderr, re.MULTILINE)
    if set(verdicts) != {b"GOODSIG"}:
        raise ToolboxError(
            f"no key in {keyring} has signed the mirror's {suite}; "
            "update debian-archive-keyring, or name another ring with --keyring"
        )
    return result.stdout.decode()
