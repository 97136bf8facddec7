"""Our LMS signatures in Mbed TLS, which verifies one set, from a raw key, as boot loaders do."""

import subprocess
from pathlib import Path

import pytest
from support.compiler import tool

from tools import toolbox

pytestmark = pytest.mark.slow

VERIFIER = r"""
#include <mbedtls/lms.h>
#include <psa/crypto.h>
#include <stdio.h>
#include <string.h>

#include "key.h"

/* Exits with 0 if the signature on standard input signs the argument, and with 1 if it does not. */
int main(int count, char **words) {
    unsigned char signature[4096];
    size_t length = fread(signature, 1, sizeof signature, stdin);
    mbedtls_lms_public_t key;
    mbedtls_lms_public_init(&key);
    if (count != 2 || psa_crypto_init() != PSA_SUCCESS ||
        mbedtls_lms_import_public_key(&key, hashgrove_public_key, sizeof hashgrove_public_key)) {
        return 2;
    }
    const unsigned char *message = (const unsigned char *)words[1];
    return mbedtls_lms_verify(&key, message, strlen(words[1]), signature, length) != 0;
}
"""


def test_our_signatures_there(bare):
    bare.ok("keygen", "key", "--alg", "LMS-SHA256_M32_H10_W8")
    bare.ok("export", "key.pub", "--format", "c", "-o", "key.h")
    Path("verifier.c").write_text(VERIFIER)
    usr = toolbox.files("mbedtls") / "usr"
    library = usr / "lib/x86_64-linux-gnu/libmbedcrypto.a"
    tool("cc", "-pthread", f"-I{usr}/include", "verifier.c", library, "-o", "verifier")
    for index, message in [(0, ""), (1, "firmware"), (682, "x" * 1000), (1023, "the last")]:
        Path("a").write_text(message)
        signature = bare.ok("sign", "key", "a", "--index", index, "-o", "-")
        runs = [subprocess.run(["./verifier", m], input=signature) for m in (message, "another")]
        assert [run.returncode for run in runs] == [0, 1]
