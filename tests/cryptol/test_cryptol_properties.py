"""The properties of the Cryptol specification hold for all inputs."""

import pytest

from tools.cryptol import SPEC, properties, prove

REQUIRED = {
    "ChaCha20": ["quarter_round_is_injective", "double_round_is_the_rfcs"],
    "CoverFree": ["every_digest_has_a_subset", "rank_undoes_unrank_5_of_10"],
    "Merkle": ["path_leads_to_root"],
    "Pack9": ["pack9_round_trip", "unpack9_round_trip", "pack9_is_the_sum"],
    "Streams": ["nonce_is_injective"],
    "Swifft": ["omega_has_order_128", "e_is_a_permutation", "fields_are_reduced"],
}


@pytest.mark.parametrize("module", REQUIRED)
def test_proved(module):
    assert prove(module, REQUIRED[module]) == len(REQUIRED[module])


def test_every_property_is_required_and_gives_its_command():
    for file in SPEC.glob("*.cry"):
        assert properties(file.stem) == REQUIRED.get(file.stem, [])
        for name in properties(file.stem):
            assert f"python3 -m tools.cryptol {file.stem} {name}\n" in file.read_text()
