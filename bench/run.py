"""Measures the speed table in one run. `make bench` starts this; docs/speed.md has the method."""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Clears the bits of AVX-512F, BW and VL, and no others, from what OpenSSL finds in CPUID.
OPENSSL_WITHOUT_AVX512 = {"OPENSSL_ia32cap": "~0:~0xc0010000"}


def peer_arguments(options: argparse.Namespace, work: Path) -> Iterator[str | Path]:
    """What the compiler needs for each peer that is there."""
    baseline = Path(options.baseline).resolve()
    if (baseline / "swifft.c").is_file():
        subprocess.run(
            [sys.executable, baseline / "tables.py"], cwd=work, check=True, capture_output=True
        )
        source = baseline / "swifft.c"
        subprocess.run(["gcc", "-O3", "-mavx2", "-I.", "-c", source], cwd=work, check=True)
        yield from ("-DWITH_BASELINE", work / "swifft.o")
    else:
        print("SKIPPED: the baseline SWIFFT; BASELINE names its folder")
    for name, library in (("LIBSWIFFT", options.libswifft), ("OPENSSL", options.openssl)):
        if Path(library).is_file():
            yield from (f"-DWITH_{name}", Path(library).resolve())
        else:
            print(f"SKIPPED: a peer; {name} names its library file")


def timed(*command: str | Path) -> float:
    """The seconds that a command takes."""
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def peak_of_keygen(*command: str | Path) -> tuple[float, float]:
    """The seconds and the peak MiB of a command, read from /proc while it runs."""
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(command) as process:
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM:"):
                    peak = int(line.split()[1])
            time.sleep(0.002)
    if process.returncode:
        raise SystemExit("key generation failed")
    return time.perf_counter() - start, peak / 1024


def best_times(work: Path, names: list[str]) -> dict[str, float]:
    environment = os.environ | OPENSSL_WITHOUT_AVX512
    output = subprocess.check_output(
        [work / "measure", *names], cwd=work, env=environment, text=True
    )
    best: dict[str, float] = {}
    for name, value in (line.split("\t") for line in output.splitlines()):
        best[name] = min(float(value), best.get(name, float("inf")))
    return best


def print_tables(best: dict[str, float]) -> None:
    print("\n| What | ns | Baseline SWIFFTs |\n|---|--:|--:|")
    for name, value in best.items():
        relative = f"{value / best['baseline']:,.2f}" if "baseline" in best else ""
        print(f"| {name} | {value:,.1f} | {relative} |")
    print("\n| Ratio of times | |\n|---|--:|")
    for slower, faster in [
        ("LibSWIFFT", "swifft16_x8"),
        ("baseline", "swifft16_x8"),
        ("OpenSSL", "chacha20_blocks21_x8"),
        ("leaf", "leaf on 2 threads"),
        ("K2SN-OPEN-20 load and sign", "K2SN-OPEN-10 load and sign"),
    ]:
        ratio = f"{best[slower] / best[faster]:.2f}" if {slower, faster} <= set(best) else "skipped"
        print(f"| {slower} / {faster} | {ratio} |")


def print_commands(command: Path, key: Path) -> None:
    """The median of each whole command, from the start of its process to the end."""
    message = key.with_name("message")
    message.write_bytes(bytes(1024))
    sign = statistics.median(timed(command, "sign", key, message) for _ in range(31))
    verify = statistics.median(timed(command, "verify", f"{key}.pub", message) for _ in range(31))
    print(f"{key.name}: `hashgrove sign` {sign * 1e3:.2f} ms, `verify` {verify * 1e3:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for option in ("build", "compile", "baseline", "libswifft", "openssl", "tall"):
        parser.add_argument(f"--{option}", required=True)
    parser.add_argument("sources", nargs="+")
    options = parser.parse_args()
    command = Path(options.build).resolve() / "hashgrove"
    with tempfile.TemporaryDirectory(dir=options.build) as folder:
        work = Path(folder).resolve()
        own = [ROOT / "bench" / name for name in ("measure.c", "peers.c")]
        sources = [*own, *options.sources, *peer_arguments(options, work)]
        compiler = [*shlex.split(options.compile), "-DHG_TESTING", "-fvisibility=hidden"]
        subprocess.run([*compiler, *sources, "-o", work / "measure"], check=True)

        heights = {"K2SN-OPEN-10": 10, "K2SN-SUM-10": 10}
        if options.tall == "yes":
            heights["K2SN-OPEN-20"] = 20
        else:
            print("SKIPPED: height 20, as TALL is not yes")
        for name, height in heights.items():
            common: list[str | Path] = [work / name, "--allow-broken", "--quiet"]
            seconds, peak = peak_of_keygen(command, "keygen", *common, "--alg", name)
            print(f"{name}: `hashgrove keygen` on all cores {seconds:.2f} s, {peak:.1f} MiB")
            # Signatures in the first subtree are cheaper: key generation has built the second.
            timed(command, "advance", *common, "--to", str(2 ** (height // 2)))
        print_tables(best_times(work, list(heights)))

        print()
        timed(command, "keygen", work / "height-10", "--alg", "K2SN-OPEN-10")
        timed(command, "advance", work / "height-10", "--to", "32")
        print_commands(command, work / "height-10")
        if options.tall == "yes":
            print_commands(command, work / "K2SN-OPEN-20")


if __name__ == "__main__":
    main()
