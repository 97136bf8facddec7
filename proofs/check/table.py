"""The ledger as the table in docs/assurance.md."""

from pathlib import Path

from proofs.check.ledger import Claim

START = "<!-- Generated from proofs/ledger.toml by `make ledger`. Do not edit. -->\n"
END = "<!-- End of the generated table. -->\n"


def row(claim: Claim) -> str:
    links = ", ".join(f"[{Path(name).name}](../{name})" for name in claim.files)
    how = f"{claim.tool}, in `make {claim.tier}`: {links}" if claim.tier else ""
    # A star within an id stands for kernels, which the claim's words name.
    ends = ", ".join(f"`{each}`" for each in claim.each if claim.id.endswith("/*"))
    cells = [
        f"`{claim.id}`{ends and ': '}{ends}",
        claim.says,
        f"**{claim.status}**",
        how,
        claim.assumes,
    ]
    return "| " + " | ".join(" ".join(cell.split()) for cell in cells) + " |\n"


def page(root: Path) -> Path:
    return root / "docs" / "assurance.md"


def updated(root: Path, claims: list[Claim]) -> str:
    """The page, with the table that the ledger gives now."""
    before, rest = page(root).read_text().split(START)
    head = "| Claim | What it says | Status | Checked by | Rests on |\n|---|---|---|---|---|\n"
    return before + START + head + "".join(map(row, claims)) + END + rest.split(END)[1]
