//! The addresses and tweakable hash functions of SLH-DSA (FIPS 205, sections 4 and 11).

use crate::bytes::store_be;
use crate::instance::{Instance, SEED_BYTES, Suite, Tree};
use crate::prelude::Secret;
use crate::sha2::{Sha2, sha2_absorb, sha2_finish, sha2_start};
use crate::shake256::{shake256_absorb, shake256_finish, shake256_start};

/// ADRS.
pub type Adrs = [u8; 32];

/// The types of address, of section 4.2.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SlhType {
    /// A step of a chain.
    WotsHash = 0,
    /// The compression of a one-time public key.
    WotsPk = 1,
    /// A node of the hypertree.
    Tree = 2,
    /// A leaf or a node of a FORS tree.
    ForsTree = 3,
    /// The compression of the FORS roots.
    ForsRoots = 4,
    /// The start of a chain.
    WotsPrf = 5,
    /// A FORS secret.
    ForsPrf = 6,
}

/// The address whose last three words are `key_pair`, then the chain or the height, then the step
/// or the index.
pub fn slh_adrs(tree: &Tree, kind: SlhType, key_pair: u32, second: u32, third: u32) -> Adrs {
    let mut adrs: Adrs = [0; 32];
    store_be(&mut adrs[..4], tree.layer as u64);
    store_be(&mut adrs[8..16], tree.number);
    adrs[19] = kind as u8;
    store_be(&mut adrs[20..24], key_pair as u64);
    store_be(&mut adrs[24..28], second as u64);
    store_be(&mut adrs[28..], third as u64);
    adrs
}

/// The states of SHA-256 and SHA-512 after PK.seed and the zeros that fill its block.
pub fn slh_seeded(public_seed: &[u8; SEED_BYTES]) -> [[u64; 8]; 2] {
    let mut block: [u8; 128] = [0; 128];
    block[..SEED_BYTES].copy_from_slice(public_seed);
    let mut seeded: [[u64; 8]; 2] = [[0; 8]; 2];
    for wide in 0..2_usize {
        let mut hash = sha2_start(64 << wide, 32 << wide);
        sha2_absorb(&mut hash, &block[..64 << wide]);
        seeded[wide] = hash.state;
    }
    seeded
}

/// PRF and F for an input of n bytes, H for 2n, and T_l for more: they differ in nothing else.
#[hax_lib::requires(output.len() == instance.node_bytes && input.len() % output.len() == 0)]
pub fn slh_hash(output: &mut [u8], instance: &Instance, adrs: &Adrs, input: &[u8]) {
    let n = instance.node_bytes;
    if instance.suite == Suite::SlhShake {
        let mut sponge = Secret(shake256_start());
        shake256_absorb(&mut sponge, &instance.public_seed[..n]);
        shake256_absorb(&mut sponge, adrs);
        shake256_absorb(&mut sponge, input);
        shake256_finish(output, &mut sponge);
    } else {
        // Above category 1, H and T_l take SHA-512.
        let wide = (n > 16 && input.len() > n) as usize;
        let block_bytes: usize = 64 << wide;
        let mut hash = Secret(Sha2 {
            block_bytes,
            state: instance.seeded[wide],
            block: [0; 128],
            length: block_bytes as u64 + 22,
        });
        // ADRS^c, the compressed address, starts the second block.
        hash.block[0] = adrs[3];
        hash.block[1..9].copy_from_slice(&adrs[8..16]);
        hash.block[9..22].copy_from_slice(&adrs[19..]);
        sha2_absorb(&mut hash, input);
        sha2_finish(output, &mut hash);
    }
}
