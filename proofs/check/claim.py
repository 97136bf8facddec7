"""Checks one claim of the ledger, with the checker that its tier uses."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from proofs.check import (
    cbmc,
    easycrypt,
    jasmin_checkers,
    ledger,
    schemes,
    store_model,
    store_trace,
    tiers,
    valgrind,
)
from proofs.check.results import Result
from tools import toolbox


def _theorem(root: Path, lemma: str) -> Result:
    """A lemma holds if its file does, and all that this requires."""
    toolbox.path("easycrypt")
    file = schemes.lemmas(root / "proofs/schemes").get(lemma)
    if not file:
        return Result(f"schemes/{lemma}", "no file in proofs/schemes states this lemma")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(schemes.check, schemes.required(file)))
    return Result(f"schemes/{lemma}", next(filter(None, failures), None))


def _results(root: Path, name: str) -> Iterator[Result]:
    """Those of the least run that has the claim."""
    match name.split("/"):
        case ["object-code", kernel, _]:
            yield from tiers.object_code(root, kernel)
        case ["easycrypt", kernel, _]:
            toolbox.path("easycrypt")
            toolbox.path("jasmin2ec")
            yield from easycrypt.results(root, [kernel])
        case ["jasmin", kernel, _]:
            toolbox.path("jasminc")
            yield from jasmin_checkers.results(root, [kernel])
        case ["schemes", lemma]:
            yield _theorem(root, lemma)
        case ["cryptol", wanted]:
            yield from tiers.cryptol_properties(root, wanted)
        case ["valgrind", build, _]:
            yield from valgrind.check_build(root, *build.split("-"))
        case ["spin", "traces"]:
            yield from store_trace.results(root)
        case ["spin", search]:
            yield store_model.result(root, search)
        case ["cbmc", *_]:
            yield from cbmc.results(root, name)


def check(root: Path, name: str) -> bool:
    """Prints the claim's line, and says whether it holds."""
    claims = {each: claim for claim in ledger.read(root) for each in claim.instances()}
    if name not in claims:
        kind = name.split("/")[0]
        near = [each for each in claims if each.startswith(f"{kind}/")]
        known = near or dict.fromkeys(f"{each.split('/')[0]}/" for each in claims)
        raise ValueError(f"the ledger has no claim '{name}'. It has {', '.join(known)}")
    claim = claims[name]
    if not claim.tier.startswith("prove"):
        how = f"`make {claim.tier}` tests it" if claim.tier else "it is assumed"
        raise ValueError(f"no proof checks {name}: {how}")
    own = (result for result in _results(root, name) if result.claim == name)
    return tiers.report({name: claim.status}, own)
