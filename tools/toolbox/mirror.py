"""Downloads files of the Debian archive."""

import base64
import hashlib
import os
import urllib.request
from collections.abc import Mapping
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import quote, unquote, urlsplit

from . import apt
from .errors import ToolboxError

OVERRIDE = "HASHGROVE_DEBIAN_MIRROR"
ATTEMPTS = 3
TIMEOUT_SECONDS = 60


def download(filename: str, sha256: str | None) -> bytes:
    """A file from the first mirror that has it, with this digest unless that is None."""
    config = apt.settings()
    mirrors = os.environ.get(OVERRIDE, "").split() or apt.mirrors(config)
    if not mirrors:
        raise ToolboxError(f"apt's sources name no Debian mirror; set {OVERRIDE} to one")
    failures = []
    for mirror in mirrors:
        address, credentials = _split_credentials(mirror.rstrip("/"))
        try:
            data = _get(f"{address}/{quote(filename)}", credentials, apt.proxies(config, address))
        except (OSError, HTTPException, ValueError) as error:
            failures.append(f"{address}: {error}")
            continue
        if sha256 in (None, hashlib.sha256(data).hexdigest()):
            return data
        failures.append(f"{address}: its SHA-256 is not the expected {sha256}")
    raise ToolboxError(
        f"cannot get {filename} ({'; '.join(failures)}); set {OVERRIDE} to another mirror, "
        "or run `python3 -m tools.toolbox lock` if Debian has replaced the package"
    )


def _split_credentials(mirror: str) -> tuple[str, str]:
    """Separates `user:password` from an address, so that no message shows it."""
    credentials = urlsplit(mirror).netloc.rpartition("@")[0]
    if not credentials:
        return mirror, ""
    return mirror.replace(f"{credentials}@", "", 1), unquote(credentials)


def _get(url: str, credentials: str, proxies: Mapping[str, str] | None) -> bytes:
    request = urllib.request.Request(url)
    if credentials:
        token = base64.b64encode(credentials.encode()).decode()
        request.add_unredirected_header("Authorization", f"Basic {token}")
    handler = urllib.request.ProxyHandler(None if proxies is None else dict(proxies))
    opener = urllib.request.build_opener(handler)
    attempts_left = ATTEMPTS
    while True:
        attempts_left -= 1
        try:
            with opener.open(request, timeout=TIMEOUT_SECONDS) as response:
                return bytes(response.read())
        except (OSError, HTTPException) as error:
            if not attempts_left or (isinstance(error, HTTPError) and error.code < 500):
                raise
