"""The claims, and the ways in which checking them can stop."""

from enum import StrEnum


class Claim(StrEnum):
    EQUALS_SPEC = "equals-spec"
    MEMORY = "memory"
    CALLING_CONVENTION = "calling-convention"
    CONSTANT_TIME = "constant-time"
    NO_RESIDUE = "no-residue"


class Unproved(Exception):
    """A step that no rule covers. What depends on it may be true or false; it counts as false."""


class Violation(Unproved):
    """An instruction breaks one claim in particular, and the run cannot go on."""

    def __init__(self, claim: Claim, what: str) -> None:
        super().__init__(what)
        self.claim = claim


class Unusable(Exception):
    """A file, argument or tool with which checking cannot start."""
