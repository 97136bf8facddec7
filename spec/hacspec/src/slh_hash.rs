//! The addresses of SLH-DSA, and what its hash functions read before them (FIPS 205, sections 4
//! and 11). PRF, F, H and T_l differ in nothing but the address and the length of the input.
//! Its relatives add the robust masks, and the PRF of SPHINCS+ 3.0.

use crate::bytes::{store_be32, store_be64};
use crate::compression::HashFamily;
#[cfg(hax)]
use crate::hash::{HASH_COUNT, HASH_MAX_BYTES, hash_is, hash_leaves};
use crate::hash::{
    HASH_FUNCTIONS, HASH_SHA256, HASH_SHA512, Hash, hash_absorb, hash_finish, hash_start,
    hash_start_unpadded, mgf1_expand,
};
#[cfg(hax)]
use crate::instance::seeded_block_bytes;
use crate::instance::{Instance, Suite, Tree, TreeKind};
use crate::prelude::Secret;
use crate::tweak::{Address, Role, Tweak};

/// The longest mask: that of the ends of 67 chains.
pub const SLH_MAX_MASK_BYTES: usize = 67 * 32;

/// The type of an address (section 4.2). In SPHINCS+ 3.0, a secret has that of the hash above it.
fn slh_type(suite: Suite, tree: &Tree, role: Role) -> u8 {
    let fors = tree.kind == TreeKind::Fors;
    if suite == Suite::KSphincs && role == Role::Secret {
        return 3 * fors as u8;
    }
    match role {
        Role::Secret => 5 + fors as u8,
        Role::Chain => 0,
        Role::PublicKey => 1 + 3 * fors as u8,
        Role::Node => 2 + fors as u8,
    }
}

/// ADRS, or for SHA-2 the compressed ADRS^c. Its last three words are the key pair, then the chain
/// or the height, then the step or the index.
#[hax_lib::ensures(|result| result.length == if suite == Suite::SlhSha2 { 22 } else { 32 })]
#[hax_lib::ensures(|result| result.key_pair_at == result.length - 12)]
#[cfg_attr(extract, opaque)]
pub fn slh_address(suite: Suite, tree: &Tree, tweak: &Tweak) -> Address {
    let compressed = suite == Suite::SlhSha2;
    let length: usize = if compressed { 22 } else { 32 };
    let of_chain = tree.kind != TreeKind::Fors && tweak.role != Role::Node;
    let mut address = Address {
        bytes: [0; 32],
        length,
        key_pair_at: length - 12,
        position_at: if of_chain { length - 8 } else { length - 4 },
        position_short: false,
        step_at: length - 1,
    };
    if compressed {
        address.bytes[0] = tree.layer as u8;
        store_be64(&mut address.bytes, 1, tree.number);
    } else {
        store_be32(&mut address.bytes, 0, tree.layer);
        store_be64(&mut address.bytes, 8, tree.number);
    }
    address.bytes[length - 13] = slh_type(suite, tree, tweak.role);
    store_be32(&mut address.bytes, length - 12, tweak.key_pair);
    store_be32(&mut address.bytes, length - 8, tweak.level);
    address.bytes[length - 1] = tweak.step;
    store_be32(&mut address.bytes, address.position_at, tweak.position);
    address
}

/// The hash in `row` that has absorbed PK.seed and, if it is SHA-2, zeros to fill its block.
#[hax_lib::requires(row < HASH_COUNT && pk_seed.len() <= 64)]
#[hax_lib::ensures(|result| hash_is(result, row,
    (if result.family == HashFamily::Sha2 { result.block_bytes } else { pk_seed.len() }) as u64))]
pub fn slh_seeded(row: usize, pk_seed: &[u8]) -> Hash {
    let mut hash = hash_start_unpadded(row);
    hash_absorb(&mut hash, pk_seed);
    if HASH_FUNCTIONS[row].family == HashFamily::Sha2 {
        let zeros: [u8; 128] = [0; 128];
        hash_absorb(&mut hash, &zeros[pk_seed.len()..HASH_FUNCTIONS[row].block_bytes]);
    }
    hash
}

/// The hash that gives a robust mask of this length, once it has absorbed PK.seed. With SHA-2 it is the
/// one which takes the input, but PK.seed is not padded.
#[hax_lib::requires(instance.suite != Suite::K2sn)]
#[hax_lib::ensures(|result| !instance.robust || (result.length <= 128 && hash_leaves(result, result.length)
    && result.filled <= 32 && result.family == instance.seeded[0].family
    && result.block_bytes == seeded_block_bytes(instance, length)))]
pub fn slh_mask_start(instance: &Instance, length: usize) -> Hash {
    let n = instance.node_bytes;
    if instance.suite != Suite::SlhSha2 {
        return instance.seeded[0];
    }
    let mut hash = hash_start(if n > 16 && length > n { HASH_SHA512 } else { HASH_SHA256 });
    hash_absorb(&mut hash, &instance.public_seed[..n]);
    hash
}

/// Fills `mask` with the robust mask of an input as long: the stream of PK.seed ‖ ADRS, which with
/// SHA-2 is MGF1.
#[hax_lib::requires(instance.suite != Suite::K2sn)]
#[hax_lib::requires(instance.robust)]
pub fn slh_mask(mask: &mut [u8], instance: &Instance, address: &Address) {
    let mut hash = slh_mask_start(instance, mask.len());
    hash_absorb(&mut hash, &address.bytes[..address.length]);
    if instance.suite == Suite::SlhSha2 {
        mgf1_expand(mask, &hash, hash.block_bytes / 2);
    } else {
        hash_finish(mask, &mut hash);
    }
}

/// PRF of SPHINCS+ 3.0: the hash of SK.seed ‖ ADRS, without PK.seed.
#[hax_lib::requires(output.len() <= HASH_MAX_BYTES && sk_seed.len() <= 64)]
#[cfg_attr(extract, opaque(fills))]
pub fn slh_secret_30(output: &mut [u8], instance: &Instance, address: &Address, sk_seed: &[u8]) {
    let mut hash = Secret(slh_seeded(instance.hash, sk_seed));
    hash_absorb(&mut hash, &address.bytes[..address.length]);
    hash_finish(output, &mut hash);
}
