//! The Winternitz one-time signature WOTS+, with w = 16 (FIPS 205, section 5).

use crate::batch::hash_chains;
use crate::bytes::{digit_of, store_be};
use crate::instance::{Instance, SEED_BYTES, Tree};
use crate::prelude::{Secret, declassify};
use crate::slh_hash::{SlhType, slh_adrs, slh_hash};

/// The last step of a chain: w − 1.
const WOTS_END: u8 = 15;
/// The most chains of a key.
const WOTS_MAX_LEN: usize = 67;

/// len, the number of chains for messages of n bytes: two for each byte, and three of checksum.
pub fn wots_chains(n: usize) -> usize {
    2 * n + 3
}

/// The step that each chain shows for `message`: its digits, and then those of its checksum.
fn wots_digits(message: &[u8]) -> [u8; WOTS_MAX_LEN] {
    let mut digits: [u8; WOTS_MAX_LEN] = [0; WOTS_MAX_LEN];
    let mut sum: u64 = 0;
    for c in 0..2 * message.len() {
        digits[c] = digit_of(message, 4, c) as u8;
        sum += (WOTS_END - digits[c]) as u64;
    }
    let mut checksum: [u8; 2] = [0; 2];
    store_be(&mut checksum, sum << 4);
    for c in 0..3_usize {
        digits[2 * message.len() + c] = digit_of(&checksum, 4, c) as u8;
    }
    digits
}

/// Step `to[c]` of each chain c, from the secret seed.
fn wots_steps(
    values: &mut [u8],
    instance: &Instance,
    sk: &Secret<[u8; SEED_BYTES]>,
    tree: &Tree,
    key_pair: u32,
    to: &[u8; WOTS_MAX_LEN],
) {
    let n = instance.node_bytes;
    let len = wots_chains(n);
    for c in 0..len {
        let adrs = slh_adrs(tree, SlhType::WotsPrf, key_pair, c as u32, 0);
        slh_hash(&mut values[n * c..n * c + n], instance, &adrs, &sk[..n]);
    }
    let starts: [u8; WOTS_MAX_LEN] = [0; WOTS_MAX_LEN];
    hash_chains(values, instance, tree, key_pair, &starts[..len], &to[..len]);
    declassify(values);
}

/// wots_pkGen (algorithm 6).
#[hax_lib::requires(pk.len() == instance.node_bytes)]
pub fn wots_public_key(
    pk: &mut [u8],
    instance: &Instance,
    sk: &Secret<[u8; SEED_BYTES]>,
    tree: &Tree,
    key_pair: u32,
) {
    let length = pk.len() * wots_chains(pk.len());
    let ends: [u8; WOTS_MAX_LEN] = [WOTS_END; WOTS_MAX_LEN];
    let mut values: [u8; SEED_BYTES * WOTS_MAX_LEN] = [0; SEED_BYTES * WOTS_MAX_LEN];
    wots_steps(&mut values[..length], instance, sk, tree, key_pair, &ends);
    let adrs = slh_adrs(tree, SlhType::WotsPk, key_pair, 0, 0);
    slh_hash(pk, instance, &adrs, &values[..length]);
}

/// wots_sign (algorithm 7).
#[hax_lib::requires(message.len() == instance.node_bytes && sig.len() == message.len() * wots_chains(message.len()))]
pub fn wots_sign(
    sig: &mut [u8],
    instance: &Instance,
    sk: &Secret<[u8; SEED_BYTES]>,
    tree: &Tree,
    key_pair: u32,
    message: &[u8],
) {
    let digits = wots_digits(message);
    wots_steps(sig, instance, sk, tree, key_pair, &digits);
}

/// wots_pkFromSig (algorithm 8): replaces the message in `node` by the key under which it is signed.
#[hax_lib::requires(node.len() == instance.node_bytes && sig.len() == node.len() * wots_chains(node.len()))]
pub fn wots_recover(node: &mut [u8], instance: &Instance, tree: &Tree, key_pair: u32, sig: &[u8]) {
    let len = wots_chains(node.len());
    let digits = wots_digits(node);
    let ends: [u8; WOTS_MAX_LEN] = [WOTS_END; WOTS_MAX_LEN];
    let mut values: [u8; SEED_BYTES * WOTS_MAX_LEN] = [0; SEED_BYTES * WOTS_MAX_LEN];
    values[..sig.len()].copy_from_slice(sig);
    hash_chains(&mut values[..sig.len()], instance, tree, key_pair, &digits[..len], &ends[..len]);
    let adrs = slh_adrs(tree, SlhType::WotsPk, key_pair, 0, 0);
    slh_hash(node, instance, &adrs, &values[..sig.len()]);
}
