"""The build for targets that have no assembly."""

import subprocess

from support.compiler import tool


def test_it_signs_on_the_portable_back_end(root, tmp_path):
    command = tmp_path / "hashgrove"
    tool("make", "-s", "-j2", "-C", root, f"BUILD={tmp_path}", "AVX2=no", "CFLAGS=-O2", command)
    assert "hg_avx2" not in tool("nm", command)
    demo = tool("sh", root / "examples" / "demo.sh", command, root / "LICENSE")
    assert demo.count("portable back end") == 6
    refused = subprocess.run(
        [command, "list", "--backend", "avx2"], capture_output=True, check=False
    )
    assert refused.returncode == 2
