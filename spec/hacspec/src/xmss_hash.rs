//! The addresses and keyed hash functions of XMSS (RFC 8391, sections 2.5, 3.1.2, 4.1.4 and 5.1;
//! SP 800-208, sections 5 and 7.2.1).

use crate::bytes::{store_be32, store_be64, xor_bytes};
#[cfg(hax)]
use crate::hash::{HASH_COUNT, HASH_MAX_BYTES, hash_is};
use crate::hash::{Hash, hash_absorb, hash_finish, hash_start, hash_start_unpadded};
#[cfg(hax)]
use crate::instance::Suite;
use crate::instance::{Instance, MAX_SEED_BYTES, Tree, TreeKind};
use crate::prelude::Secret;
use crate::tweak::{Address, Role, Tweak};

/// The place in an address of the last byte of keyAndMask.
pub const XMSS_KEY_AND_MASK_AT: usize = 31;

/// The keyed functions, by the number that each starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum XmssFunction {
    /// A step of a chain.
    F = 0,
    /// A node.
    H = 1,
    /// The digest of a message.
    HMsg = 2,
    /// A key, a mask or a randomizer.
    Prf = 3,
    /// The start of a chain.
    PrfKeygen = 4,
}

/// The length of a function's number.
#[inline]
pub fn xmss_number_bytes(n: usize) -> usize {
    if n == 24 { 4 } else { n }
}

/// A keyed function that has absorbed its number and `key`. The input of each but H_msg has a fixed
/// length, so a hash that has no padding of its own gets one for H_msg alone.
#[hax_lib::requires(n >= 4 && n <= MAX_SEED_BYTES)]
#[hax_lib::requires(row < HASH_COUNT)]
#[hax_lib::ensures(|result| hash_is(result, row, (xmss_number_bytes(n) + key.len()) as u64))]
pub fn xmss_keyed(row: usize, n: usize, function: XmssFunction, key: &[u8]) -> Secret<Hash> {
    let length = xmss_number_bytes(n);
    let mut number: [u8; MAX_SEED_BYTES] = [0; MAX_SEED_BYTES];
    number[length - 1] = function as u8;
    let mut hash = Secret(hash_start_unpadded(row));
    if function == XmssFunction::HMsg {
        hash.0 = hash_start(row);
    }
    hash_absorb(&mut hash, &number[..length]);
    hash_absorb(&mut hash, key);
    hash
}

/// F for a step of a chain, and H for a node.
pub fn xmss_function(role: Role) -> XmssFunction {
    if role == Role::Chain { XmssFunction::F } else { XmssFunction::H }
}

/// ADRS, with keyAndMask 0. A node's address has the height of its children.
#[hax_lib::requires(tweak.role != Role::PublicKey && (tweak.role != Role::Node || tweak.level > 0))]
#[hax_lib::ensures(|result| result.length == 32)]
#[cfg_attr(extract, opaque)]
pub fn xmss_address(tree: &Tree, tweak: &Tweak) -> Address {
    let of_node = tweak.role == Role::Node;
    let mut address = Address {
        bytes: [0; 32],
        length: 32,
        key_pair_at: 16,
        position_at: if of_node { 24 } else { 20 },
        position_short: false,
        step_at: 27,
    };
    store_be32(&mut address.bytes, 0, tree.layer);
    store_be64(&mut address.bytes, 4, tree.number);
    store_be32(&mut address.bytes, 16, tweak.key_pair);
    if of_node {
        address.bytes[15] = if tree.kind == TreeKind::LTree { 1 } else { 2 };
        store_be32(&mut address.bytes, 20, tweak.level - 1);
    }
    address.bytes[27] = tweak.step;
    store_be32(&mut address.bytes, address.position_at, tweak.position);
    address
}

/// PRF(SEED, ADRS), with this keyAndMask.
#[hax_lib::requires(output.len() <= HASH_MAX_BYTES)]
fn xmss_key_or_mask(output: &mut [u8], instance: &Instance, address: &Address, which: usize) {
    let mut adrs = address.bytes;
    adrs[XMSS_KEY_AND_MASK_AT] = which as u8;
    let mut hash = instance.seeded[0];
    hash_absorb(&mut hash, &adrs);
    hash_finish(output, &mut hash);
}

/// PRF_keygen(S_XMSS, SEED ‖ ADRS).
#[hax_lib::requires(instance.suite == Suite::Xmss && output.len() == instance.node_bytes)]
pub fn xmss_secret(output: &mut [u8], instance: &Instance, address: &Address, sk: &[u8]) {
    let n = instance.node_bytes;
    let mut hash = xmss_keyed(instance.hash, n, XmssFunction::PrfKeygen, sk);
    hash_absorb(&mut hash, &instance.public_seed[..n]);
    hash_absorb(&mut hash, &address.bytes);
    hash_finish(output, &mut hash);
}

/// F or H, under the address's key, of the input with a mask on each of its nodes.
#[hax_lib::requires(output.len() == instance.node_bytes && input.len() % output.len() == 0)]
#[hax_lib::requires(instance.suite == Suite::Xmss)]
pub fn xmss_masked(
    output: &mut [u8],
    instance: &Instance,
    address: &Address,
    role: Role,
    input: &[u8],
) {
    let n = instance.node_bytes;
    let mut part: Secret<[u8; MAX_SEED_BYTES]> = Secret([0; MAX_SEED_BYTES]);
    xmss_key_or_mask(&mut part[..n], instance, address, 0);
    let mut hash = xmss_keyed(instance.hash, n, xmss_function(role), &part[..n]);
    for k in 0..input.len() / n {
        xmss_key_or_mask(&mut part[..n], instance, address, k + 1);
        xor_bytes(&mut part[..n], &input[n * k..n * k + n]);
        hash_absorb(&mut hash, &part[..n]);
    }
    hash_finish(output, &mut hash);
}
