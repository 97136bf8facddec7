"""A fault in the specification breaks the theorem about the schemes that covers it.

Only the test with the marker `schemes` needs EasyCrypt. The others read the sources.
"""

import re
import shutil

import pytest
from support.citations import reached
from support.planted import failure_after, planted

from proofs.check import ledger, schemes
from proofs.check.results import ROOT

# The module that is changed, the change, the lemma that must notice, and a theorem that needs it.
FAULTS = {
    "a wrong count of subsets": (
        "cff",
        "after + 1 - k",
        "after - k",
        "cff_unrank_is",
        "cff_is_cover_free",
    ),
    "a position beyond the last": (
        "cff",
        "k] = c as u16",
        "k] = (c + 1) as u16",
        "cff_unrank_is",
        "cff_unrank_is_subset",
    ),
    "a lost borrow": (
        "natural",
        "difference >> 63",
        "difference >> 62",
        "natural_subtract_is",
        "cff_rank_undoes_unrank",
    ),
    "an off-by-one in a path": (
        "merkle",
        "merkle_ancestor(index, level + 1)",
        "merkle_ancestor(index, level)",
        "merkle_climb_is",
        "path_leads_to_root",
    ),
    "a step that counts from the chain's start": (
        "batch",
        "c as u32, step)",
        "c as u32, step - from[c])",
        "hash_chains_is",
        "chains_compose",
    ),
    "a tag that leaves out the position": (
        "cache",
        "id.position as u64",
        "id.level as u64",
        "cache_tag_hashes",
        "tags_tell_nodes_apart",
    ),
    "a ring of half the length": (
        "cache",
        "id.position as usize & (ring - 1)",
        "id.position as usize & (ring / 2 - 1)",
        "cache_slot_is",
        "cached_tree_is_defined",
    ),
    "a path that skips a missing record": (
        "cache",
        "return false;",
        "return true;",
        "cache_path_is",
        "k2sn_cached_signature_is_defined",
    ),
    "a restore that stops below the root": (
        "cache",
        "0..signer.instance.height + 1",
        "0..signer.instance.height",
        "cache_restore_readies",
        "cached_tree_is_defined",
    ),
    "an ancestor that is added too early": (
        "cache",
        "((ahead + 1) >> level) << level == ahead + 1",
        "(ahead >> level) << level == ahead",
        "cache_writes_is",
        "cache_advance_suffices",
    ),
    "a subtree beyond the next tree": (
        "cache_next",
        "number + 1",
        "number + 2",
        "cache_next_build_subtree_sound",
        "cache_steps_keep_it_sound",
    ),
    "a next tree without its root": (
        "cache_next",
        "if last || (ends",
        "if (ends",
        "cache_next_top_level",
        "next_tree_is_ready_in_time",
    ),
    "a cut that outgrows the list of slots": (
        "stateful_sign",
        "instance.kept_level = 0",
        "instance.kept_level = own.height",
        "stateful_cut",
        "stateful_trees_can_be_cached",
    ),
    "a signer that stays at a later tree": (
        "stateful_kept",
        "signer.tree.number == place.tree.number",
        "signer.tree.number >= place.tree.number",
        "stateful_follow_is",
        "hypertree_cached_key_is_defined",
    ),
    "a part that outlives its tree": (
        "stateful_kept",
        "made.tree.number == wanted.tree.number && ",
        "",
        "stateful_part_serves_is",
        "hypertree_cached_signature_is_defined",
    ),
    "a part that passes for every leaf": (
        "stateful_kept",
        "cache_part_authentic(signer, place.leaf,",
        "cache_part_authentic(signer, 0,",
        "stateful_part_authentic_is",
        "hypertree_cached_signature_is_defined",
    ),
    "a tag that leaves out the key below": (
        "stateful_kept",
        "&parts[part.start..part.end]);\n    true",
        "&parts[part.start..part.after_path]);\n    true",
        "stateful_part_seal_is",
        "kept_part_is_found",
    ),
    "a part that is copied without the key below": (
        "stateful_kept",
        "sig[part.start..part.end].copy_from_slice(&parts[part.start..part.end])",
        "sig[part.start..part.after_path].copy_from_slice(&parts[part.start..part.after_path])",
        "stateful_part_copy_is",
        "hypertree_cached_signature_is_defined",
    ),
    "a tree's seed that changes with the index": (
        "stateful_sign",
        "above.leaf, LmsDerived::ChildSeed",
        "index as u32, LmsDerived::ChildSeed",
        "same_signer",
        "hypertree_cached_signature_is_defined",
    ),
    "an upper C that changes with the index": (
        "stateful_sign",
        "place.leaf, LmsDerived::Randomizer",
        "index as u32, LmsDerived::Randomizer",
        "lms_upper_is",
        "hypertree_cached_signature_is_defined",
    ),
    "lanes that overlap in the key stream": (
        "k2sn_laned",
        "= 2 * (piece + lane) as u32",
        "= (piece + lane) as u32",
        "key_stream_laned_is",
        "key_stream_forms_agree",
    ),
    "a last lane that is not scattered": (
        "lanes",
        "if lane < count",
        "if lane + 1 < count",
        "lanes_scatter_is",
        "k2sn_level_forms_agree",
    ),
    "values in the first group's places": (
        "k2sn_laned",
        "positions[done + lane] as usize",
        "positions[lane] as usize",
        "ksn_public_values_laned_is",
        "ksn_public_values_forms_agree",
    ),
    "a sum that misses a lane": (
        "k2sn_laned",
        "ones[lane] = 0x0101_0101",
        "ones[lane % 7] = 0x0101_0101",
        "ksn_sigma_laned_is",
        "ksn_sigma_forms_agree",
    ),
    "a wrong key at the top of the L-tree": (
        "k2sn_laned",
        "[7, 0], [7, 1]",
        "[7, 0], [7, 0]",
        "top_node_next",
        "ltree_forms_agree",
    ),
    "a wrong checksum": (
        "wots",
        "checksum += end - digits[c] as u32",
        "checksum += digits[c] as u32",
        "wots_digits_is",
        "checksum_is_undominated",
    ),
    "a digit that no chain shows": (
        "wots",
        "{ c ^ 1 }",
        "{ c | 1 }",
        "wots_digits_low_first_is",
        "low_first_is_undominated",
    ),
    "digits of another key's width": (
        "wots",
        "wots_digits(message, instance.log_w, len)",
        "wots_digits(message, 4, len)",
        "checksum_codeword_is_undominated",
        "checksum_codeword_is_undominated",
    ),
    "a sum that forgets half a digit": (
        "constant_sum",
        "search.s -= j;",
        "search.s -= j / 2;",
        "constant_sum_step_is",
        "constant_sum_is_constant",
    ),
    "an inverse that is right in too few bits": (
        "constant_sum",
        "for _step in 0..4_usize",
        "for _step in 0..3_usize",
        "count_divisor_is",
        "constant_sum_is_constant",
    ),
    "a number that misses bytes of the message": (
        "constant_sum",
        "(message[k ^ 7] as u64)",
        "(message[k | 7] as u64)",
        "constant_sum_rank_is",
        "constant_sum_is_injective",
    ),
    "a code with too few strings": (
        "slh_relatives",
        "HASH_SHA256, oid: 0, n: 16, h: 63, d: 9, a: 13, k: 12, log_w: 0, w: 73",
        "HASH_SHA256, oid: 0, n: 16, h: 63, d: 9, a: 13, k: 12, log_w: 0, w: 72",
        "alpha_tables",
        "constant_sum_is_undominated",
    ),
    "a chain that ends too early": (
        "wots",
        "[(w - 1) as u8; MAX_CHAINS]",
        "[(w - 2) as u8; MAX_CHAINS]",
        "wots_facts",
        "wots_signature_recovers_leaf",
    ),
    "a hash that is not linear": (
        "swifft",
        "(row % SWIFFT_Q)",
        "(row % 256)",
        "gswifft_is",
        "gswifft_is_linear",
    ),
    "a bound that refuses honest sums": (
        "ksn",
        "sigma[p] as usize > CFF_W",
        "sigma[p] as usize >= CFF_W",
        "sum_holds",
        "k2sn_honest_signature_verifies",
    ),
    "a piece in the wrong place": (
        "slh",
        "(top.position << cut) + (piece",
        "top.position + (piece",
        "slh_sign_piece_is",
        "slh_honest_signature_verifies",
    ),
    "a layer that starts too early": (
        "xmss",
        "xmss_index_bytes(set) + own.n + length * layer",
        "xmss_index_bytes(set) + length * layer",
        "xmss_part_is",
        "xmss_honest_signature_verifies",
    ),
    "a frame with the wrong type": (
        "stateful_sign",
        "part.after_ots, set.layers[layer].code",
        "part.after_ots, set.layers[0].code",
        "lms_write_frame_is",
        "lms_honest_signature_verifies",
    ),
    "a missing length check": (
        "k2sn",
        "&& sig.len() == k2sn_signature_bytes(&K2SN_SETS[row])",
        "&& sig.len() >= k2sn_signature_bytes(&K2SN_SETS[row])",
        "k2sn_well_formed_is",
        "k2sn_forgery_gives_preimage",
    ),
    "a dropped last lane": (
        "thash_laned",
        "outputs[n * done..], n, &digests.0, digest_pitch, n, count)",
        "outputs[n * done..], n, &digests.0, digest_pitch, n, count - 1)",
        "items_schedule",
        "laned_items_equal_definition",
    ),
    "a share that is shorter than a chain": (
        "thash_laned",
        "max_length(share, length)",
        "max_length(share, length / 2)",
        "chains_uneven_is",
        "laned_chains_equal_definition",
    ),
    "a padding that forgets the common start": (
        "hash_laned",
        "m.absorbed + length as u64",
        "length as u64",
        "messages_padding_is",
        "laned_items_equal_definition",
    ),
    "a mask on the wrong node": (
        "hasher",
        "inputs[n * (which - 1)..]",
        "inputs[n * which..]",
        "keyed_works",
        "laned_items_equal_definition",
    ),
    "a fused chain that skips steps": (
        "sha2_kernels",
        "block[at - 1].wrapping_add(1)",
        "block[at - 1].wrapping_add(2)",
        "sha256_chain_block_is",
        "laned_chains_equal_definition",
    ),
    "a stream that ignores an odd start": (
        "sphincs256_laned",
        "(first.position % 2)",
        "(first.position % 1)",
        "sphincs256_secrets_are",
        "laned_items_equal_definition",
    ),
}


@pytest.fixture(scope="module")
def stated():
    return schemes.lemmas(ROOT / "proofs" / "schemes")


@pytest.fixture(scope="module")
def table():
    """The theorems and the instances in each row of the table in docs/theorems.md."""
    section = (ROOT / "docs" / "theorems.md").read_text().split("\n## The theorems\n")[1]
    _, _, *rows = re.search(r"(^\|.*\n)+", section, re.MULTILINE)[0].splitlines()
    cells = (row.split("|") for row in rows)
    return [[re.findall(r"`(\w+)`", row[column]) for column in (2, 4)] for row in cells]


def test_each_theorem_has_a_fault(table):
    listed = {theorem for theorems, _ in table for theorem in theorems}
    assert listed == {theorem for *_, theorem in FAULTS.values()}


def test_each_theorem_has_an_instance(root, table, stated):
    claimed = {name for claim in ledger.read(root) for name in claim.instances()}
    for theorems, instances in table:
        assert theorems and instances
        for name in *theorems, *instances:
            assert name in stated
            assert schemes.PREFIX + name in claimed


@pytest.mark.parametrize("fault", FAULTS)
def test_fault_can_be_planted(root, fault):
    module, before, after, _, _ = FAULTS[fault]
    file = root / "spec" / "hacspec" / "src" / f"{module}.rs"
    assert planted(file, before, after) != file.read_text()


@pytest.mark.parametrize("fault", FAULTS)
def test_theorem_rests_on_the_broken_lemma(stated, fault):
    *_, lemma, theorem = FAULTS[fault]
    assert (stated[lemma], lemma) in reached(stated[theorem], theorem)


@pytest.mark.schemes
@pytest.mark.parametrize("fault", FAULTS)
def test_fault_is_caught(root, rust_tool, tmp_path, fault):
    module, before, after, lemma, _ = FAULTS[fault]
    source = shutil.copytree(root / "spec" / "hacspec" / "src", tmp_path / "src")
    folder = shutil.copytree(root / "proofs" / "schemes", tmp_path / "schemes")
    stated = schemes.lemmas(folder)

    # The lemma is checked alone, after the statements before it, so that nothing else can fail.
    whole = stated[lemma].read_text()
    start = re.search(rf"^lemma {lemma}\b", whole, re.MULTILINE).start()
    earlier = re.sub(r"\bproof\..*?\bqed\.", "admitted.", whole[:start], flags=re.DOTALL)
    stated[lemma].write_text(earlier + whole[start : whole.index("qed.", start)] + "qed.\n")

    def check():
        return schemes.check(stated[lemma], solver_seconds=10)

    extract = [rust_tool("hashgrove-extract"), "schemes", source, folder]
    failure = failure_after(source / f"{module}.rs", before, after, extract, check)
    assert f"{stated[lemma].name}: line" in failure
    assert "external theory" not in failure
