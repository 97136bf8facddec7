//! How the ends of a one-time key's chains become a leaf.

use crate::batch::hash_runs;
use crate::bytes::copy_item;
use crate::instance::{Instance, MAX_SEED_BYTES, Suite, Tree, TreeKind};
#[cfg(hax)]
use crate::slh_hash::SLH_MAX_MASK_BYTES;
use crate::tweak::{node_tweak, public_key_tweak};

/// The most keys that are computed together.
pub const WOTS_GROUP_KEYS: usize = 8;
/// Room for their chains. Keys with more than 67 chains of 32 bytes come in smaller groups.
pub const WOTS_GROUP_BYTES: usize = WOTS_GROUP_KEYS * 67 * 32;

/// ltree of RFC 8391, algorithm 8, for each key. A level's odd node moves up as it is.
#[hax_lib::requires(instance.suite == Suite::Xmss || instance.suite == Suite::Sphincs256)]
#[hax_lib::requires(leaves.len() <= WOTS_GROUP_KEYS * instance.node_bytes && nodes.len() <= WOTS_GROUP_BYTES)]
#[hax_lib::requires(leaves.len() % instance.node_bytes == 0)]
#[hax_lib::requires(nodes.len() % leaves.len() == 0 && nodes.len() > 0)]
fn xmss_ltree(
    leaves: &mut [u8],
    nodes: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    key_pair: u32,
) {
    let n = instance.node_bytes;
    let keys = leaves.len() / n;
    hax_lib::assert_prop!(n >= 24 && n <= 64 && keys > 0 && keys <= WOTS_GROUP_KEYS);
    let mut own = *tree;
    own.kind = TreeKind::LTree;
    let mut children: [u8; WOTS_GROUP_BYTES] = [0; WOTS_GROUP_BYTES];
    let mut odd: [u8; WOTS_GROUP_KEYS * MAX_SEED_BYTES] = [0; WOTS_GROUP_KEYS * MAX_SEED_BYTES];
    // Each key has `count` nodes in `nodes`, and then perhaps one in `odd`.
    let mut count = nodes.len() / leaves.len();
    let mut has_odd = false;
    for level in 1..9_u32 {
        hax_lib::loop_invariant!(
            |level: u32| count > 0 && count + has_odd as usize <= nodes.len() / leaves.len()
        );
        let pairs = (count + has_odd as usize) / 2;
        hax_lib::assert_prop!(count <= WOTS_GROUP_BYTES && pairs <= count);
        hax_lib::assert_prop!(
            leaves.len() * count <= nodes.len() && leaves.len() * (2 * pairs) <= nodes.len()
        );
        hax_lib::assert_prop!(leaves.len() == n * keys && 2 * n * pairs == n * (2 * pairs));
        hax_lib::assert_prop!(n * count * keys == leaves.len() * count);
        hax_lib::assert_prop!(n * (2 * pairs) * keys == leaves.len() * (2 * pairs));
        hax_lib::assert_prop!(2 * n * pairs * keys <= nodes.len());
        for key in 0..keys * (pairs > 0) as usize {
            hax_lib::assert_prop!(key < keys && pairs > 0);
            let row = &mut children[2 * n * pairs * key..2 * n * pairs * (key + 1)];
            hax_lib::assert_prop!(row.len() == n * (2 * pairs) && count - count % 2 <= 2 * pairs);
            let last = count * key + count - 1;
            hax_lib::assert_prop!(last + 1 == count * (key + 1) && last < 1 << 20);
            hax_lib::assert_prop!(n * (last + 1) == n * count * (key + 1));
            hax_lib::assert_prop!(2 * n * pairs * key + row.len() <= WOTS_GROUP_BYTES);
            hax_lib::assert_prop!(n * count * key + n * (count - count % 2) <= nodes.len());
            row[..n * (count - count % 2)]
                .copy_from_slice(&nodes[n * count * key..n * (last + 1 - count % 2)]);
            if count % 2 == 1 && has_odd {
                hax_lib::assert_prop!(count + 1 == 2 * pairs);
                copy_item(row, count - 1, nodes, last, n);
                copy_item(row, count, &odd, key, n);
            } else if count % 2 == 1 {
                copy_item(&mut odd, key, nodes, last, n);
            }
        }
        if pairs > 0 {
            hax_lib::assert_prop!(pairs * keys > 0 && pairs * keys < 1 << 20);
            hax_lib::assert_prop!(n * pairs * keys / n == pairs * keys);
            hax_lib::assert_prop!(2 * n * pairs * keys == 2 * n * (n * pairs * keys / n));
            let first = node_tweak(key_pair, level, 0);
            hash_runs(
                &mut nodes[..n * pairs * keys],
                instance,
                &own,
                &first,
                pairs,
                &children[..2 * n * pairs * keys],
            );
            has_odd = (count + has_odd as usize) % 2 == 1;
            count = pairs;
        }
    }
    leaves.copy_from_slice(&nodes[..n * keys]);
}

/// The leaves of the keys from `key_pair` on, from the ends of their chains. This overwrites `ends`.
#[hax_lib::requires(leaves.len() <= WOTS_GROUP_KEYS * instance.node_bytes && ends.len() <= WOTS_GROUP_BYTES)]
#[hax_lib::requires(leaves.len() % instance.node_bytes == 0)]
#[hax_lib::requires(ends.len() % leaves.len() == 0 && ends.len() > 0)]
#[hax_lib::requires(instance.suite != Suite::K2sn)]
#[hax_lib::requires(!instance.robust || ends.len() / leaves.len() * instance.node_bytes <= SLH_MAX_MASK_BYTES)]
pub fn wots_compress(
    leaves: &mut [u8],
    ends: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    key_pair: u32,
) {
    if instance.suite == Suite::Xmss || instance.suite == Suite::Sphincs256 {
        xmss_ltree(leaves, ends, instance, tree, key_pair);
        return;
    }
    let first = public_key_tweak(key_pair);
    hash_runs(leaves, instance, tree, &first, 1, ends);
    if instance.suite == Suite::Lms {
        let length = leaves.len();
        let leaf = node_tweak(0, 0, key_pair);
        ends[..length].copy_from_slice(leaves);
        hash_runs(leaves, instance, tree, &leaf, length / instance.node_bytes, &ends[..length]);
    }
}
