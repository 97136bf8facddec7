"""The command line. It exits with 0 if all is proved, 1 if a claim fails, and 2 on an error."""

import argparse
import gc
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from proofs.check.kernels import kernel_of

from . import binary, kernels, spec
from .contracts import CONTRACTS
from .errors import Claim, Unusable
from .programs import ROOT
from .prove import prove

Verdict = tuple[str, str | None]  # KERNEL/CLAIM, and why it fails if it does


def _prove(asm: Path, source: Path, names: list[str]) -> Iterator[Verdict]:
    assembled = kernels.assemble(asm)
    present = {kernel.name for kernel in assembled}
    known = present | CONTRACTS.keys()
    wanted = set(map(kernel_of, names)) or known
    if unknown := wanted - known:
        raise Unusable(f"there is no kernel {min(unknown)}; choose from {', '.join(sorted(known))}")
    chosen = [kernel for kernel in assembled if kernel.name in wanted]
    tree = spec.read_tree(source)
    # Terms live as long as their process, so each kernel gets a new one and nothing is collected.
    with ProcessPoolExecutor(os.cpu_count(), initializer=gc.disable, max_tasks_per_child=1) as pool:
        for kernel, job in [(kernel, pool.submit(prove, kernel, tree)) for kernel in chosen]:
            yield from ((f"{kernel.name}/{claim}", job.result().get(claim)) for claim in Claim)
    for name in sorted(wanted - present):
        yield from ((f"{name}/{claim}", "no assembly file defines it") for claim in Claim)


def _check_binary(asm: Path, file: Path) -> Iterator[Verdict]:
    for name, difference in binary.check(file, kernels.assemble(asm)).items():
        yield f"{name}/same-bytes", difference


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m proofs.object_code", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    proving = commands.add_parser("prove", help="prove the claims about the assembled kernels")
    proving.add_argument("--spec", type=Path, default=ROOT / "spec/hacspec/src", metavar="DIR")
    proving.add_argument("kernels", nargs="*", metavar="KERNEL", help="default: all")
    checking = commands.add_parser("check-binary", help="compare a build's kernels with those")
    checking.add_argument("file", type=Path, metavar="FILE", help="a .a, a .so or an executable")
    for command in proving, checking:
        command.add_argument("--asm", type=Path, default=ROOT / "jasmin/asm", metavar="DIR")
    return parser


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if options.command == "prove":
        verdicts = _prove(options.asm, options.spec, options.kernels)
    else:
        verdicts = _check_binary(options.asm, options.file)
    failed = False
    try:
        for claim, why in verdicts:
            name = f"object-code/{claim}"
            print(f"proved  {name}" if why is None else f"FAILED  {name}: {why}", flush=True)
            failed |= why is not None
    except Unusable as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
