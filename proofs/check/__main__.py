"""The commands behind the `make prove` targets, `claim`, `check-record` and `ledger`."""

import argparse
import sys

from proofs.check import claim, hygiene, ledger, record, table, tiers
from proofs.check.results import ROOT
from tools.toolbox import ToolboxError


def prove(tier: str) -> bool:
    claims = ledger.read(ROOT)
    problems = [*ledger.problems(ROOT, claims), *hygiene.problems(ROOT)]
    if table.page(ROOT).read_text() != table.updated(ROOT, claims):
        problems.append("the table in docs/assurance.md is stale: run make ledger")
    for problem in problems:
        print(f"FAILED  ledger: {problem}")
    for name in ledger.statuses(claims, ""):
        print(f"NOT PROVED  {name}")
    # Taken first, so that a file that changes during the run is not recorded as checked.
    digests = record.current(ROOT, tier) if tier in record.CHECKED else None
    passed = tiers.report(ledger.statuses(claims, tier), tiers.run(ROOT, tier)) and not problems
    if passed and digests:
        record.path(ROOT, tier).write_text(digests)
    return passed


def is_fresh(tier: str) -> bool:
    stale = record.stale(ROOT, tier)
    for name in stale:
        print(f"STALE  {name} is not as the last make {tier} saw it")
    if not stale:
        print(f"SKIPPED: the claims of make {tier}; their inputs are as its last run saw them")
    return not stale


def check_record() -> bool:
    fresh = [is_fresh(tier) for tier in record.CHECKED]
    return all(fresh)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m proofs.check", description=__doc__)
    parser.add_argument(
        "command", choices=["prove", *record.CHECKED, "claim", "check-record", "ledger"]
    )
    parser.add_argument("name", nargs="?", default="", help="of the claim")
    given = parser.parse_args()
    command = given.command
    if command == "ledger":
        table.page(ROOT).write_text(table.updated(ROOT, ledger.read(ROOT)))
        return 0
    try:
        if command == "claim":
            return 0 if claim.check(ROOT, given.name) else 1
        return 0 if (check_record() if command == "check-record" else prove(command)) else 1
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except (ToolboxError, OSError) as error:
        print(f"error: {error}; `make doctor` lists the tools", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
