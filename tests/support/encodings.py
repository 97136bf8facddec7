"""DER and PEM, written from their standards and not from the library."""

import base64


def element(tag, contents):
    count = len(contents)
    long_form = [0x81, count] if count < 256 else [0x82, *count.to_bytes(2, "big")]
    return bytes([tag, *([count] if count < 128 else long_form)]) + contents


def pem_block(label, contents):
    text = base64.b64encode(contents).decode()
    lines = [text[k : k + 64] for k in range(0, len(text), 64)]
    return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----\n"]).encode()
