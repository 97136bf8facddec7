//! XMSS and XMSS^MT for boot loaders. `xmss` describes their formats.

#[cfg(hax)]
use crate::boot_hash::boot_hash_is_started;
use crate::boot_hash::{BootHash, boot_hash_absorb, boot_hash_finish};
use crate::boot_set::{BOOT_CODE, BOOT_D, BOOT_HEIGHT, BOOT_LEAD_BYTES, BOOT_LOG_W, BOOT_N};
#[cfg(hax)]
use crate::boot_set::{BOOT_KEY_BYTES, BOOT_SIGNATURE_BYTES, BOOT_SUITE};
use crate::boot_tree::{
    BOOT_OUTER, BootHashes, BootNode, BootTree, boot_absorb_number, boot_chain_of, boot_climb,
    boot_keyed, boot_place, boot_thash,
};
use crate::bytes::{bytes_equal, load_be, load_be32};
#[cfg(hax)]
use crate::instance::Suite;
use crate::instance::TreeKind;
use crate::prelude::array_at;
use crate::tweak::node_tweak;
use crate::wots::wots_chains;
use crate::xmss_hash::XmssFunction;

/// The levels of an L-tree below its root, for up to 256 chains.
const BOOT_LTREE_LEVELS: usize = 8;

/// Replaces the message in `node` by the leaf under which `ots` signs it. Each chain's end climbs the
/// L-tree until it is a left child, and waits there. The last one meets all that still wait.
#[hax_lib::requires(ots.len() == BOOT_N * wots_chains(BOOT_N, place.log_w))]
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
#[hax_lib::ensures(|_| boot_hash_is_started(&future(hashes)[BOOT_OUTER]))]
#[hax_lib::ensures(|_| future(place).tree.kind == TreeKind::Merkle)]
#[hax_lib::requires(BOOT_SUITE == Suite::Xmss)]
fn boot_xmss_leaf(
    hashes: &mut BootHashes,
    node: &mut BootNode,
    place: &mut BootTree,
    key_pair: u32,
    ots: &[u8],
) {
    let len = ots.len() / BOOT_N;
    let mut checksum: u32 = 0;
    let mut value: BootNode = [0; BOOT_N];
    let mut waiting: [u8; BOOT_N * BOOT_LTREE_LEVELS] = [0; BOOT_N * BOOT_LTREE_LEVELS];
    // The address of a chain does not depend on this.
    place.tree.kind = TreeKind::LTree;
    for c in 0..len {
        hax_lib::loop_invariant!(|_| boot_hash_is_started(&hashes[BOOT_OUTER]));
        let next = boot_chain_of(hashes, &mut value, place, key_pair, node, ots, c, checksum);
        checksum = next;
        let mut climbs = true;
        for level in 0..BOOT_LTREE_LEVELS {
            hax_lib::loop_invariant!(|_| boot_hash_is_started(&hashes[BOOT_OUTER]));
            let left = &mut waiting[BOOT_N * level..BOOT_N * level + BOOT_N];
            if climbs && (c >> level) & 1 == 1 {
                let tweak = node_tweak(key_pair, level as u32 + 1, (c >> (level + 1)) as u32);
                boot_thash(hashes, &mut value, place, &tweak, left, 1);
            } else if climbs && c < len - 1 {
                left.copy_from_slice(&value);
                climbs = false;
            }
        }
    }
    place.tree.kind = TreeKind::Merkle;
    *node = value;
}

/// Starts what xmss_digest_start gives.
#[hax_lib::requires(pk.len() == BOOT_KEY_BYTES && sig.len() == BOOT_SIGNATURE_BYTES)]
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
#[hax_lib::requires(BOOT_SUITE == Suite::Xmss)]
pub fn boot_xmss_start(hash: &mut BootHash, pk: &[u8], sig: &[u8]) {
    boot_keyed(hash, XmssFunction::HMsg, &sig[BOOT_LEAD_BYTES..BOOT_LEAD_BYTES + BOOT_N]);
    boot_hash_absorb(hash, &pk[4..4 + BOOT_N]);
    boot_absorb_number(hash, load_be(&sig[..BOOT_LEAD_BYTES]), BOOT_N);
}

/// Whether `sig` signs the message that the outer hash has absorbed.
#[hax_lib::requires(pk.len() == BOOT_KEY_BYTES && sig.len() == BOOT_SIGNATURE_BYTES)]
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
#[hax_lib::requires(BOOT_SUITE == Suite::Xmss)]
pub fn boot_xmss_finish(hashes: &mut BootHashes, pk: &[u8], sig: &[u8]) -> bool {
    let chains = BOOT_N * wots_chains(BOOT_N, BOOT_LOG_W);
    let length = chains + BOOT_N * BOOT_HEIGHT;
    let mut node: BootNode = [0; BOOT_N];
    boot_hash_finish(&mut hashes[BOOT_OUTER], &mut node);
    let mut place = boot_place(array_at(pk, 4 + BOOT_N), BOOT_HEIGHT as u32, BOOT_LOG_W);
    place.tree.number = load_be(&sig[..BOOT_LEAD_BYTES]);
    for layer in 0..BOOT_D {
        hax_lib::loop_invariant!(|_| boot_hash_is_started(&hashes[BOOT_OUTER]));
        let own = &sig[BOOT_LEAD_BYTES + BOOT_N + length * layer..];
        let leaf = (place.tree.number & ((1 << BOOT_HEIGHT) - 1)) as u32;
        place.tree.layer = layer as u32;
        place.tree.number >>= BOOT_HEIGHT;
        boot_xmss_leaf(hashes, &mut node, &mut place, leaf, &own[..chains]);
        boot_climb(hashes, &mut node, &place, leaf, &own[chains..length]);
    }
    // The top tree has the number 0 if the index is that of a leaf.
    load_be32(pk, 0) == BOOT_CODE
        && place.tree.number == 0
        && bytes_equal(&node, &pk[4..4 + BOOT_N])
}
