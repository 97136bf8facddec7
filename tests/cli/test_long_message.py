"""A message of 5 GiB, in constant memory."""

import hashlib
import os
from pathlib import Path

import pytest
from support.compiler import tool
from support.files import patch

pytestmark = pytest.mark.slow

SIZE = 5 << 30
PIPED = ["sh", "-c", 'cat a | "$@"', "sh"]

# A child inherits its parent's peak, so the command must not be Python's own child.
GAUGE = """
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
int main(int count, char **words) {
    struct rusage used;
    int status = 0;
    if (count < 2 || fork() == 0) return execv(words[1], words + 1);
    if (wait3(&status, 0, &used) < 0 || !WIFEXITED(status)) return 99;
    fprintf(fopen("peak", "w"), "%ld", used.ru_maxrss);
    return WEXITSTATUS(status);
}
"""


@pytest.fixture
def small(stateless, tmp_path):
    """Runs the command beside a sparse file `a`, and holds its peak memory under 16 MiB."""
    tool("cc", "-xc", "-", "-o", tmp_path / "gauge", source=GAUGE)
    os.truncate("a", SIZE)

    def run(*words, code=0, before=()):
        result = stateless.run(*words, before=[*before, tmp_path / "gauge"])
        assert result.returncode == code, result.stderr
        kibibytes = int(Path("peak").read_text())
        print(*words, f"took {kibibytes} KiB")
        assert 0 < kibibytes < 16 * 1024

    yield run
    os.remove("a")


def test_pure_slh_dsa(small):
    small("sign", "key", "a")
    small("verify", "key.pub", "a")
    patch("a", SIZE - 1, b"\1")
    small("verify", "key.pub", "a", code=1)


def test_a_prehash_agrees_with_another_sha256(small):
    small("sign", "key", "a", "--prehash", "SHA256")
    with open("a", "rb") as file:
        Path("d").write_bytes(hashlib.file_digest(file, "sha256").digest())
    small("verify", "key.pub", "d", "--sig", "a.sig", "--prehash", "SHA256", "--digest")


def test_a_stateful_key_and_a_pipe(small):
    small("keygen", "lms", "--alg", "LMS-SHA256_M32_H5_W4")
    small("sign", "lms", "-", "-o", "a.sig", before=PIPED)
    small("verify", "lms.pub", "-", "--sig", "a.sig", before=PIPED)


def test_a_spooled_pipe(small):
    """This one is shorter, since its copy takes real room on the disk."""
    os.truncate("a", 256 << 20)
    small("sign", "key", "-", "-o", "a.sig", before=PIPED)
    small("verify", "key.pub", "a")
