"""DER and PEM, written from their standards and not from the library."""

import base64


def element(tag, contents):
    count = len(contents)
    digits = count.to_bytes((count.bit_length() + 7) // 8, "big")
    long_form = [0x80 + len(digits), *digits]
    return bytes([tag, *([count] if count < 128 else long_form)]) + contents


def pem_block(label, contents):
    text = base64.b64encode(contents).decode()
    lines = [text[k : k + 64] for k in range(0, len(text), 64)]
    return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----\n"]).encode()


def certificate(spki, subject=b"", extensions=b"", signature=bytes(64), version=b"\xa0\3\2\1\2"):
    """It has the shape of one, with empty names and dates and no true signature."""
    empty = element(0x30, b"")
    fields = version + element(2, b"\1") + 3 * empty + element(0x30, subject) + spki + extensions
    return element(0x30, element(0x30, fields) + empty + element(3, b"\0" + signature))


def pem_contents(text):
    return base64.b64decode(b"".join(text.splitlines()[1:-1]))
