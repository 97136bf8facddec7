//! The Winternitz one-time signature: WOTS+ of FIPS 205, section 5, and of RFC 8391, section 3, and
//! LM-OTS of RFC 8554, section 4. They differ in thash, in w, and in how a public key becomes a leaf.

use crate::batch::{hash_chains, hash_runs};
use crate::bytes::{digit_of, min_length};
use crate::constant_sum::constant_sum_digits;
use crate::instance::{Encoding, Instance, Suite, Tree, has_digits};
#[cfg(hax)]
use crate::instance::{TreeKind, is_node_size};
use crate::prelude::declassify;
#[cfg(hax)]
use crate::thash::has_secrets;
use crate::tweak::{MAX_CHAINS, secret_tweak};
use crate::wots_leaf::{WOTS_GROUP_BYTES, WOTS_GROUP_KEYS, wots_compress};

/// The longest signature.
pub const WOTS_MAX_BYTES: usize = 32 * MAX_CHAINS;
/// The most chains with w = 16 and n ≤ 32. Contracts follow their digits, as SPHINCS-256 has only 15
/// masks for steps.
pub const WOTS_USUAL_CHAINS: usize = 67;

/// len, the number of chains for messages of n bytes: one for each digit of the message, and of the
/// greatest checksum.
#[hax_lib::requires(is_node_size(n) && has_digits(n, log_w))]
#[hax_lib::ensures(|result| result > 8 * n / log_w && log_w * (result - 8 * n / log_w) <= 16)]
#[hax_lib::ensures(|result| result <= MAX_CHAINS && n * result <= WOTS_MAX_BYTES)]
#[hax_lib::ensures(|result| log_w != 4 || result == 2 * n + 3)]
pub fn wots_chains(n: usize, log_w: usize) -> usize {
    let digits = 8 * n / log_w;
    let greatest: usize = digits * ((1 << log_w) - 1);
    for checksum_digits in 1..16_usize {
        if greatest >> (log_w * checksum_digits) == 0 {
            return digits + checksum_digits;
        }
    }
    0
}

/// Whether an instance has Winternitz keys, and of a size that the buffers hold.
pub fn has_chains(instance: &Instance) -> bool {
    let n = instance.node_bytes;
    let code = &instance.constant_sum;
    let plain = !instance.robust && instance.suite != Suite::Sphincs256;
    if instance.encoding == Encoding::ConstantSum {
        return plain && n <= 32 && code.len > 0 && code.len <= MAX_CHAINS;
    }
    let by_checksum = instance.encoding == Encoding::Checksum;
    let low_first = instance.encoding == Encoding::ChecksumLowFirst;
    let usual = (by_checksum || low_first) && instance.log_w == 4 && n <= 32;
    instance.suite != Suite::K2sn
        && (usual || (plain && by_checksum && has_digits(n, instance.log_w)))
}

/// The number of chains of a one-time key.
#[hax_lib::requires(has_chains(instance))]
pub fn wots_chain_count(instance: &Instance) -> usize {
    if instance.encoding == Encoding::ConstantSum {
        return instance.constant_sum.len;
    }
    wots_chains(instance.node_bytes, instance.log_w)
}

/// The last step of each chain: w − 1.
#[hax_lib::requires(has_chains(instance))]
fn wots_ends(instance: &Instance) -> [u8; MAX_CHAINS] {
    let of_sum = instance.encoding == Encoding::ConstantSum;
    let w: usize = if of_sum { instance.constant_sum.w } else { 1 << instance.log_w };
    [(w - 1) as u8; MAX_CHAINS]
}

/// The digit of the checksum that chain c of `len` shows.
#[hax_lib::requires(log_w <= 8 && c < len && log_w * (len - 1 - c) < 32)]
#[inline]
pub fn wots_checksum_digit(checksum: u32, log_w: usize, len: usize, c: usize) -> u32 {
    (checksum >> (log_w * (len - 1 - c))) & ((1 << log_w) - 1)
}

/// The step that each of the `len` chains shows for `message`: its digits, then those of its checksum.
#[hax_lib::requires(is_node_size(message.len()) && has_digits(message.len(), log_w))]
#[hax_lib::requires(len == wots_chains(message.len(), log_w))]
#[hax_lib::ensures(|result| hax_lib::forall(|c: usize| c >= WOTS_USUAL_CHAINS
    || (log_w != 4 || result[c] < 16)))]
pub fn wots_digits(message: &[u8], log_w: usize, len: usize) -> [u8; MAX_CHAINS] {
    let end: u32 = (1 << log_w) - 1;
    let count = 8 * message.len() / log_w;
    let mut digits: [u8; MAX_CHAINS] = [0; MAX_CHAINS];
    let mut checksum: u32 = 0;
    for c in 0..count {
        hax_lib::loop_invariant!(|c: usize| hax_lib::forall(
            |k: usize| k >= WOTS_USUAL_CHAINS || (log_w != 4 || digits[k] < 16)
        ));
        digits[c] = digit_of(message, log_w, c) as u8;
        checksum += end - digits[c] as u32;
    }
    for c in count..len {
        hax_lib::loop_invariant!(|c: usize| hax_lib::forall(
            |k: usize| k >= WOTS_USUAL_CHAINS || (log_w != 4 || digits[k] < 16)
        ));
        digits[c] = wots_checksum_digit(checksum, log_w, len, c) as u8;
    }
    digits
}

/// wots_digits for digits of four bits, in the order of SPHINCS-256.
#[hax_lib::requires(is_node_size(message.len()) && len == wots_chains(message.len(), 4))]
#[hax_lib::requires(len <= WOTS_USUAL_CHAINS)]
#[hax_lib::ensures(|result| hax_lib::forall(|c: usize| c >= WOTS_USUAL_CHAINS || result[c] < 16))]
fn wots_digits_low_first(message: &[u8], len: usize) -> [u8; MAX_CHAINS] {
    let count = 2 * message.len();
    let high_first = wots_digits(message, 4, len);
    let mut digits: [u8; MAX_CHAINS] = [0; MAX_CHAINS];
    for c in 0..len {
        hax_lib::loop_invariant!(|c: usize| hax_lib::forall(
            |k: usize| k >= WOTS_USUAL_CHAINS || digits[k] < 16
        ));
        digits[c] = high_first[if c < count { c ^ 1 } else { count + len - 1 - c }];
    }
    digits
}

/// The step that each of the `len` chains shows for `message`, in the instance's encoding.
#[hax_lib::requires(has_chains(instance))]
#[hax_lib::requires(message.len() == instance.node_bytes && len == wots_chain_count(instance))]
#[hax_lib::ensures(|result| hax_lib::forall(|c: usize| c >= WOTS_USUAL_CHAINS
    || (instance.suite != Suite::Sphincs256 || result[c] < 16)))]
pub fn wots_encode(instance: &Instance, message: &[u8], len: usize) -> [u8; MAX_CHAINS] {
    let mut digits: [u8; MAX_CHAINS] = [0; MAX_CHAINS];
    match instance.encoding {
        Encoding::Checksum => digits = wots_digits(message, instance.log_w, len),
        Encoding::ChecksumLowFirst => digits = wots_digits_low_first(message, len),
        Encoding::Lamport => {}
        Encoding::ConstantSum => {
            constant_sum_digits(&mut digits[..len], &instance.constant_sum, message)
        }
    }
    hax_lib::assert_prop!(hax_lib::forall(|c: usize| c >= WOTS_USUAL_CHAINS
        || (instance.suite != Suite::Sphincs256 || digits[c] < 16)));
    digits
}

/// Step `to[c]` of each chain c of the keys from `key_pair` on, from the secret seed.
#[hax_lib::requires(has_chains(instance) && tree.kind != TreeKind::Fors && sk.len() == instance.node_bytes)]
#[hax_lib::requires(to.len() == wots_chain_count(instance))]
#[hax_lib::requires(values.len() % (instance.node_bytes * to.len()) == 0)]
#[hax_lib::requires(values.len() > 0 && values.len() <= WOTS_GROUP_BYTES)]
#[hax_lib::requires(has_secrets(instance, tree,
    key_pair as u64 + (values.len() / (instance.node_bytes * to.len())) as u64 - 1))]
#[hax_lib::requires(hax_lib::forall(|c: usize| c >= WOTS_USUAL_CHAINS
    || (instance.suite != Suite::Sphincs256 || to[c] < 16)))]
pub fn wots_steps(
    values: &mut [u8],
    instance: &Instance,
    sk: &[u8],
    tree: &Tree,
    key_pair: u32,
    to: &[u8],
) {
    let first = secret_tweak(key_pair, 0);
    hash_runs(values, instance, tree, &first, to.len(), sk);
    let starts: [u8; MAX_CHAINS] = [0; MAX_CHAINS];
    hash_chains(values, instance, tree, key_pair, &starts[..to.len()], to);
    declassify(values);
}

/// The leaves of the keys from `first` on: wots_pkGen (algorithm 6), several keys at a time.
#[hax_lib::requires(sk.len() == instance.node_bytes && leaves.len() % sk.len() == 0)]
#[hax_lib::requires(has_chains(instance) && tree.kind != TreeKind::Fors && leaves.len() < 1 << 31)]
#[hax_lib::requires(leaves.len() == 0
    || has_secrets(instance, tree, first as u64 + (leaves.len() / sk.len()) as u64 - 1))]
pub fn wots_leaves(leaves: &mut [u8], instance: &Instance, sk: &[u8], tree: &Tree, first: u32) {
    let n = instance.node_bytes;
    let len = wots_chain_count(instance);
    let ends = wots_ends(instance);
    let total = leaves.len() / n;
    let most = min_length(WOTS_GROUP_KEYS, WOTS_GROUP_BYTES / (n * len));
    let mut buffer: [u8; WOTS_GROUP_BYTES] = [0; WOTS_GROUP_BYTES];
    for group in 0..(total + most - 1) / most {
        let done = most * group;
        let count = min_length(most, total - done);
        let values = &mut buffer[..n * len * count];
        hax_lib::assert_prop!(values.len() == n * count * len);
        hax_lib::assert_prop!(n * (done + count) == n * done + n * count);
        hax_lib::assert_prop!(values.len() % (n * count) == 0 && values.len() / (n * count) == len);
        wots_steps(values, instance, sk, tree, first + done as u32, &ends[..len]);
        wots_compress(
            &mut leaves[n * done..n * (done + count)],
            values,
            instance,
            tree,
            first + done as u32,
        );
    }
}

/// wots_sign (algorithm 7).
#[hax_lib::requires(has_chains(instance))]
#[hax_lib::requires(tree.kind != TreeKind::Fors && has_secrets(instance, tree, key_pair as u64))]
#[hax_lib::requires(message.len() == instance.node_bytes && sk.len() == message.len())]
#[hax_lib::requires(sig.len() == message.len() * wots_chain_count(instance))]
pub fn wots_sign(
    sig: &mut [u8],
    instance: &Instance,
    sk: &[u8],
    tree: &Tree,
    key_pair: u32,
    message: &[u8],
) {
    let len = sig.len() / message.len();
    let digits = wots_encode(instance, message, len);
    wots_steps(sig, instance, sk, tree, key_pair, &digits[..len]);
}

/// wots_pkFromSig (algorithm 8): replaces the message in `node` by the leaf under which it is signed.
#[hax_lib::requires(has_chains(instance))]
#[hax_lib::requires(node.len() == instance.node_bytes && tree.kind != TreeKind::Fors)]
#[hax_lib::requires(sig.len() == node.len() * wots_chain_count(instance))]
pub fn wots_recover(node: &mut [u8], instance: &Instance, tree: &Tree, key_pair: u32, sig: &[u8]) {
    let len = sig.len() / node.len();
    let digits = wots_encode(instance, node, len);
    let ends = wots_ends(instance);
    let mut buffer: [u8; WOTS_MAX_BYTES] = [0; WOTS_MAX_BYTES];
    let values = &mut buffer[..sig.len()];
    values.copy_from_slice(sig);
    hash_chains(values, instance, tree, key_pair, &digits[..len], &ends[..len]);
    wots_compress(node, values, instance, tree, key_pair);
}
