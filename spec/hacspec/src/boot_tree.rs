//! `thash`, `wots_recover` and `merkle_climb` again, in an order of work that holds one node at a
//! time: each chain's end is absorbed as soon as it is known.

#[cfg(hax)]
use crate::boot_hash::boot_hash_is_started;
use crate::boot_hash::{BootHash, boot_hash_absorb, boot_hash_finish, boot_hash_start};
use crate::boot_set::{BOOT_HASH, BOOT_HOOKED, BOOT_N, BOOT_SUITE};
use crate::bytes::{digit_of, xor_bytes};
use crate::hash::HASH_SHA512;
#[cfg(hax)]
use crate::instance::{MAX_HEIGHT, has_digits};
use crate::instance::{Suite, Tree, TreeKind};
use crate::lms_hash::lms_tree_address;
use crate::slh_hash::slh_address;
use crate::tweak::{Role, Tweak, chain_tweak, node_tweak, public_key_tweak};
#[cfg(hax)]
use crate::wots::wots_chains;
use crate::wots::wots_checksum_digit;
use crate::xmss_hash::{
    XMSS_KEY_AND_MASK_AT, XmssFunction, xmss_address, xmss_function, xmss_number_bytes,
};

/// A node, or what a one-time key signs.
pub type BootNode = [u8; BOOT_N];

/// The two hashes that are ever in progress.
pub type BootHashes = [BootHash; 2];
/// The one that stays open while the other is used: for a message, or the ends of chains.
pub const BOOT_OUTER: usize = 0;
/// The one that is always finished before the outer one goes on.
pub const BOOT_INNER: usize = 1;

/// A tree, with the public inputs of its hashes.
#[hax_lib::attributes]
pub struct BootTree {
    /// Which of the key's trees it is.
    pub tree: Tree,
    /// The public seed. For LMS, it starts with I.
    pub seed: BootNode,
    /// Its height.
    #[hax_lib::refine(height as usize <= MAX_HEIGHT)]
    pub height: u32,
    /// The bits of a Winternitz digit.
    #[hax_lib::refine(has_digits(BOOT_N, log_w))]
    pub log_w: usize,
}

/// Absorbs toByte(value, length).
#[hax_lib::requires(boot_hash_is_started(hash))]
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
pub fn boot_absorb_number(hash: &mut BootHash, value: u64, length: usize) {
    for k in 0..length {
        hax_lib::loop_invariant!(|_| boot_hash_is_started(hash));
        let shift = 8 * (length - 1 - k);
        let byte: [u8; 1] = [if shift < 64 { (value >> shift) as u8 } else { 0 }];
        boot_hash_absorb(hash, &byte);
    }
}

/// Starts what xmss_keyed gives.
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
#[hax_lib::requires(BOOT_SUITE == Suite::Xmss)]
pub fn boot_keyed(hash: &mut BootHash, function: XmssFunction, key: &[u8]) {
    boot_hash_start(hash, BOOT_HASH);
    boot_absorb_number(hash, function as u64, xmss_number_bytes(BOOT_N));
    boot_hash_absorb(hash, key);
}

/// Starts a hash of SLH-DSA or LMS, up to its address. `several` says that its input is longer
/// than one node.
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
#[hax_lib::requires(BOOT_SUITE != Suite::Xmss)]
fn boot_seeded(hash: &mut BootHash, place: &BootTree, several: bool) {
    let wide = BOOT_SUITE == Suite::SlhSha2 && BOOT_N > 16 && several;
    boot_hash_start(hash, if wide { HASH_SHA512 } else { BOOT_HASH });
    if BOOT_SUITE != Suite::Lms {
        boot_hash_absorb(hash, &place.seed);
    }
    if BOOT_SUITE == Suite::SlhSha2 {
        let size: usize = if wide { 128 } else { 64 };
        boot_absorb_number(hash, 0, size - BOOT_N);
    }
}

/// Whether the suite has an address for a tweak.
pub fn boot_has_address(place: &BootTree, tweak: &Tweak) -> bool {
    let inner = tweak.role == Role::Node && tweak.level > 0;
    (BOOT_SUITE != Suite::Lms || tweak.level <= place.height)
        && (BOOT_SUITE != Suite::Xmss || tweak.role == Role::Chain || inner)
}

#[hax_lib::requires(boot_hash_is_started(hash))]
#[hax_lib::requires(boot_has_address(place, tweak))]
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
#[hax_lib::requires(BOOT_SUITE != Suite::Xmss)]
fn boot_absorb_address(hash: &mut BootHash, place: &BootTree, tweak: &Tweak) {
    if BOOT_SUITE == Suite::Lms {
        let address = lms_tree_address(&place.seed, place.height, tweak);
        boot_hash_absorb(hash, &address.bytes[..address.length]);
    } else {
        let address = slh_address(BOOT_SUITE, &place.tree, tweak);
        boot_hash_absorb(hash, &address.bytes[..address.length]);
    }
}

/// Starts the hash that compresses the chains' ends, or the FORS roots, of a key.
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
#[hax_lib::requires(BOOT_SUITE != Suite::Xmss)]
pub fn boot_public_key_start(hash: &mut BootHash, place: &BootTree, key_pair: u32) {
    let tweak = public_key_tweak(key_pair);
    boot_seeded(hash, place, true);
    boot_absorb_address(hash, place, &tweak);
}

/// As boot_thash, for XMSS. It uses both hashes.
#[hax_lib::requires(sibling.len() <= BOOT_N && side <= sibling.len() / BOOT_N)]
#[hax_lib::requires(BOOT_SUITE == Suite::Xmss)]
#[hax_lib::requires(boot_has_address(place, tweak))]
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
#[hax_lib::ensures(|_| boot_hash_is_started(&future(hashes)[BOOT_OUTER]))]
fn boot_masked(
    hashes: &mut BootHashes,
    node: &mut BootNode,
    place: &BootTree,
    tweak: &Tweak,
    sibling: &[u8],
    side: usize,
) {
    let mut address = xmss_address(&place.tree, tweak);
    let mut part: BootNode = [0; BOOT_N];
    for which in 0..2 + sibling.len() / BOOT_N {
        hax_lib::loop_invariant!(|_| boot_hash_is_started(&hashes[BOOT_OUTER]));
        address.bytes[XMSS_KEY_AND_MASK_AT] = which as u8;
        boot_keyed(&mut hashes[BOOT_INNER], XmssFunction::Prf, &place.seed);
        boot_hash_absorb(&mut hashes[BOOT_INNER], &address.bytes);
        boot_hash_finish(&mut hashes[BOOT_INNER], &mut part);
        if which == 0 {
            boot_keyed(&mut hashes[BOOT_OUTER], xmss_function(tweak.role), &part);
        } else {
            if which == 1 + side {
                xor_bytes(&mut part, node);
            } else {
                xor_bytes(&mut part, sibling);
            }
            boot_hash_absorb(&mut hashes[BOOT_OUTER], &part);
        }
    }
    boot_hash_finish(&mut hashes[BOOT_OUTER], node);
}

/// Replaces `node` by the hash that `tweak` names: of the node alone, or of it and a sibling, on
/// whose left it stands for side 0, and on whose right for side 1.
#[hax_lib::requires((sibling.len() == BOOT_N && side < 2) || (sibling.len() < BOOT_N && side == 0))]
#[hax_lib::requires(boot_has_address(place, tweak))]
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
#[hax_lib::ensures(|_| boot_hash_is_started(&future(hashes)[BOOT_OUTER]))]
pub fn boot_thash(
    hashes: &mut BootHashes,
    node: &mut BootNode,
    place: &BootTree,
    tweak: &Tweak,
    sibling: &[u8],
    side: usize,
) {
    if BOOT_SUITE == Suite::Xmss {
        boot_masked(hashes, node, place, tweak, sibling, side);
        return;
    }
    let hash = &mut hashes[BOOT_INNER];
    boot_seeded(hash, place, sibling.len() == BOOT_N);
    boot_absorb_address(hash, place, tweak);
    boot_hash_absorb(hash, &sibling[..BOOT_N * side]);
    boot_hash_absorb(hash, node);
    boot_hash_absorb(hash, &sibling[BOOT_N * side..]);
    boot_hash_finish(hash, node);
}

/// Takes the value of chain c from step `from` to its end.
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
#[hax_lib::ensures(|_| boot_hash_is_started(&future(hashes)[BOOT_OUTER]))]
fn boot_chain(
    hashes: &mut BootHashes,
    value: &mut BootNode,
    place: &BootTree,
    key_pair: u32,
    c: u32,
    from: u32,
) {
    let last: u32 = (1 << place.log_w) - 1;
    if BOOT_SUITE == Suite::SlhSha2 && !BOOT_HOOKED {
        // Half of each step would be the block of the seed, so that is hashed once for all steps.
        let hash = &mut hashes[BOOT_INNER];
        boot_seeded(hash, place, false);
        let seeded = *hash;
        for step in from..last {
            hax_lib::loop_invariant!(|_| boot_hash_is_started(&hashes[BOOT_OUTER]));
            let tweak = chain_tweak(key_pair, c, step as u8);
            *hash = seeded;
            boot_absorb_address(hash, place, &tweak);
            boot_hash_absorb(hash, value);
            boot_hash_finish(hash, value);
        }
    } else {
        for step in from..last {
            hax_lib::loop_invariant!(|_| boot_hash_is_started(&hashes[BOOT_OUTER]));
            let tweak = chain_tweak(key_pair, c, step as u8);
            boot_thash(hashes, value, place, &tweak, &place.seed[..0], 0);
        }
    }
}

/// Sets `value` to the end of chain c, for the signature `ots` of `message`. It takes the checksum of
/// the chains before that one, and gives the checksum for the next.
#[hax_lib::requires(ots.len() == BOOT_N * wots_chains(BOOT_N, place.log_w))]
#[hax_lib::requires(c < ots.len() / BOOT_N)]
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
#[hax_lib::ensures(|_| boot_hash_is_started(&future(hashes)[BOOT_OUTER]))]
#[allow(clippy::too_many_arguments)]
pub fn boot_chain_of(
    hashes: &mut BootHashes,
    value: &mut BootNode,
    place: &BootTree,
    key_pair: u32,
    message: &BootNode,
    ots: &[u8],
    c: usize,
    checksum: u32,
) -> u32 {
    let of_message = place.log_w * c < 8 * BOOT_N;
    let digit = if of_message {
        digit_of(message, place.log_w, c)
    } else {
        wots_checksum_digit(checksum, place.log_w, ots.len() / BOOT_N, c)
    };
    let last: u32 = (1 << place.log_w) - 1;
    value.copy_from_slice(&ots[BOOT_N * c..BOOT_N * c + BOOT_N]);
    boot_chain(hashes, value, place, key_pair, c as u32, digit);
    if of_message { checksum + (last - digit) } else { checksum }
}

/// Replaces the message in `node` by the one-time public key of SLH-DSA or LMS under which `ots`
/// signs it.
#[hax_lib::requires(BOOT_SUITE != Suite::Xmss)]
#[hax_lib::requires(ots.len() == BOOT_N * wots_chains(BOOT_N, place.log_w))]
#[hax_lib::ensures(|_| boot_hash_is_started(&future(hashes)[BOOT_OUTER]))]
pub fn boot_recover(
    hashes: &mut BootHashes,
    node: &mut BootNode,
    place: &BootTree,
    key_pair: u32,
    ots: &[u8],
) {
    let mut checksum: u32 = 0;
    let mut value: BootNode = [0; BOOT_N];
    boot_public_key_start(&mut hashes[BOOT_OUTER], place, key_pair);
    for c in 0..ots.len() / BOOT_N {
        hax_lib::loop_invariant!(|_| boot_hash_is_started(&hashes[BOOT_OUTER]));
        let next = boot_chain_of(hashes, &mut value, place, key_pair, node, ots, c, checksum);
        checksum = next;
        boot_hash_absorb(&mut hashes[BOOT_OUTER], &value);
    }
    boot_hash_finish(&mut hashes[BOOT_OUTER], node);
}

/// Replaces `node` by the root that the path of leaf `index` leads to. The node is that leaf, or in
/// LMS and FORS what the leaf is the hash of.
#[hax_lib::requires(path.len() <= BOOT_N * MAX_HEIGHT)]
#[hax_lib::requires(BOOT_SUITE != Suite::Lms || path.len() <= BOOT_N * place.height as usize)]
#[hax_lib::requires(BOOT_SUITE != Suite::Xmss || place.tree.kind != TreeKind::Fors)]
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
#[hax_lib::ensures(|_| boot_hash_is_started(&future(hashes)[BOOT_OUTER]))]
pub fn boot_climb(
    hashes: &mut BootHashes,
    node: &mut BootNode,
    place: &BootTree,
    index: u32,
    path: &[u8],
) {
    let key_pair = place.tree.key_pair;
    if BOOT_SUITE == Suite::Lms || place.tree.kind == TreeKind::Fors {
        let tweak = node_tweak(key_pair, 0, index);
        boot_thash(hashes, node, place, &tweak, &path[..0], 0);
    }
    for level in 0..path.len() / BOOT_N {
        hax_lib::loop_invariant!(|_| boot_hash_is_started(&hashes[BOOT_OUTER]));
        let tweak = node_tweak(key_pair, level as u32 + 1, index >> (level + 1));
        let sibling = &path[BOOT_N * level..BOOT_N * level + BOOT_N];
        boot_thash(hashes, node, place, &tweak, sibling, ((index >> level) & 1) as usize);
    }
}

/// A Merkle tree of layer 0.
#[hax_lib::requires(height as usize <= MAX_HEIGHT && has_digits(BOOT_N, log_w))]
#[hax_lib::ensures(|result| result.height == height && result.log_w == log_w)]
#[hax_lib::ensures(|result| result.tree.kind == TreeKind::Merkle)]
pub fn boot_place(seed: &BootNode, height: u32, log_w: usize) -> BootTree {
    BootTree {
        tree: Tree { kind: TreeKind::Merkle, layer: 0, number: 0, key_pair: 0 },
        seed: *seed,
        height,
        log_w,
    }
}
