"""Each Cryptol property stands in the ledger, so `make prove` proves it, and gives its command."""

from proofs.check import ledger
from tools.cryptol import SPEC, properties


def test_every_property_is_claimed_and_gives_its_command(root):
    claimed = {name for claim in ledger.read(root) for name in claim.instances()}
    found = [(file, name) for file in SPEC.glob("*.cry") for name in properties(file.stem)]
    assert {f"cryptol/{name}" for _, name in found} == {c for c in claimed if c[:8] == "cryptol/"}
    for file, name in found:
        assert f"python3 -m tools.cryptol {file.stem} {name}\n" in file.read_text()
