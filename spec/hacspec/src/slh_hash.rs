//! The addresses of SLH-DSA, and what its hash functions read before them (FIPS 205, sections 4
//! and 11). PRF, F, H and T_l differ in nothing but the address and the length of the input.

use crate::bytes::{store_be32, store_be64};
use crate::hash::{HASH_FUNCTIONS, HASH_SHAKE256, Hash, hash_absorb, hash_start};
use crate::instance::{Suite, Tree, TreeKind};
use crate::tweak::{Address, Role, Tweak};

/// The type of an address (section 4.2).
fn slh_type(tree: &Tree, role: Role) -> u8 {
    let fors = tree.kind == TreeKind::Fors;
    match role {
        Role::Secret => 5 + fors as u8,
        Role::Chain => 0,
        Role::PublicKey => 1 + 3 * fors as u8,
        Role::Node => 2 + fors as u8,
    }
}

/// ADRS, or for SHA-2 the compressed ADRS^c. Its last three words are the key pair, then the chain
/// or the height, then the step or the index.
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
    address.bytes[length - 13] = slh_type(tree, tweak.role);
    store_be32(&mut address.bytes, length - 12, tweak.key_pair);
    store_be32(&mut address.bytes, length - 8, tweak.level);
    address.bytes[length - 1] = tweak.step;
    store_be32(&mut address.bytes, address.position_at, tweak.position);
    address
}

/// The hash in `row` that has absorbed PK.seed and, unless it is SHAKE256, zeros to fill its block.
pub fn slh_seeded(row: usize, pk_seed: &[u8]) -> Hash {
    let mut hash = hash_start(row);
    hash_absorb(&mut hash, pk_seed);
    if row != HASH_SHAKE256 {
        let zeros: [u8; 128] = [0; 128];
        hash_absorb(&mut hash, &zeros[pk_seed.len()..HASH_FUNCTIONS[row].block_bytes]);
    }
    hash
}
