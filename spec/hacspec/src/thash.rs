//! The tweakable hash: every hash within the trees of SLH-DSA, XMSS and LMS, one at a time.

use crate::bytes::xor_bytes;
use crate::constant_sum::NO_CONSTANT_SUM;
#[cfg(hax)]
use crate::hash::HASH_MAX_BYTES;
use crate::hash::{HASH_SHA256, HASH_SHA512, hash_absorb, hash_finish, hash_start};
use crate::instance::TreeKind;
use crate::instance::{Encoding, Form, Instance, MASKS_BYTES, MAX_SEED_BYTES, Suite, Tree};
#[cfg(hax)]
use crate::instance::{MAX_HEIGHT, is_suite};
#[cfg(hax)]
use crate::lms_hash::LMS_I_BYTES;
use crate::lms_hash::lms_address;
use crate::prelude::Secret;
use crate::slh_hash::{SLH_MAX_MASK_BYTES, slh_address, slh_mask, slh_secret_30, slh_seeded};
use crate::sphincs256_hash::{sphincs256_masked, sphincs256_secret};
use crate::tweak::{Address, MAX_ITEM_BYTES, Role, Tweak};
use crate::xmss_hash::{XmssFunction, xmss_address, xmss_keyed, xmss_masked, xmss_secret};

/// The public inputs of a key whose suite is built on the hash in `row`, with nodes of n bytes.
/// It has a checksum and is not robust.
#[hax_lib::requires(suite != Suite::K2sn && is_suite(suite, row, n) && height as usize <= MAX_HEIGHT)]
#[hax_lib::requires(seed.len() == if suite == Suite::Lms { LMS_I_BYTES } else { n }
    || (suite == Suite::Sphincs256 && seed.len() == 0))]
#[hax_lib::ensures(|result| result.suite == suite && result.node_bytes == n && result.height == height)]
#[hax_lib::ensures(|result| result.encoding == Encoding::Checksum && result.log_w == log_w && !result.robust)]
#[hax_lib::ensures(|result| result.hash == row)]
#[hax_lib::ensures(|result| suite != Suite::SlhSha2 || n == 16 || result.seeded[1].block_bytes == 128)]
pub fn thash_instance(
    suite: Suite,
    form: Form,
    row: usize,
    n: usize,
    log_w: usize,
    height: u32,
    seed: &[u8],
) -> Instance {
    let mut public_seed: [u8; MAX_SEED_BYTES] = [0; MAX_SEED_BYTES];
    public_seed[..seed.len()].copy_from_slice(seed);
    let mut narrow = hash_start(row);
    if suite == Suite::Xmss {
        let prf = xmss_keyed(row, n, XmssFunction::Prf, seed);
        narrow = prf.0;
    } else if suite != Suite::Lms {
        narrow = slh_seeded(row, seed);
    }
    let mut wide = narrow;
    // Above category 1, SLH-DSA's H and T_l take SHA-512.
    if suite == Suite::SlhSha2 && row == HASH_SHA256 && n > 16 {
        wide = slh_seeded(HASH_SHA512, seed);
    }
    Instance {
        suite,
        form,
        mode: 0,
        height,
        kept_level: height / 2,
        node_bytes: n,
        encoding: Encoding::Checksum,
        log_w,
        constant_sum: NO_CONSTANT_SUM,
        robust: false,
        hash: row,
        public_seed,
        seeded: [narrow, wide],
        masks: [0; MASKS_BYTES],
    }
}

/// Whether the addresses and masks of a tree reach up to this level.
pub fn has_level(instance: &Instance, tree: &Tree, level: u32) -> bool {
    match instance.suite {
        Suite::Lms => level <= instance.height,
        Suite::Sphincs256 => level <= 9 || (level <= 16 && tree.kind != TreeKind::Merkle),
        _ => true,
    }
}

/// Whether the secrets of a key of this tree have addresses. SPHINCS-256 has few bits for those.
pub fn has_secrets(instance: &Instance, tree: &Tree, key_pair: u64) -> bool {
    instance.suite != Suite::K2sn
        && (instance.suite != Suite::Sphincs256 || (tree.number < 1 << 55 && key_pair < 32))
}

/// Whether `thash` is defined for this tweak and an input of `size` bytes.
pub fn thash_takes(instance: &Instance, tree: &Tree, tweak: &Tweak, size: usize) -> bool {
    let n = instance.node_bytes;
    let role = tweak.role;
    let inner = role == Role::Node && tweak.level > 0;
    if !has_level(instance, tree, tweak.level) || size % n != 0 {
        return false;
    }
    if role == Role::Secret {
        return size == n
            && instance.suite != Suite::K2sn
            && (instance.suite != Suite::Sphincs256
                || (tree.number < 1 << 55 && tweak.key_pair < 32));
    }
    match instance.suite {
        Suite::K2sn => false,
        Suite::Xmss => role == Role::Chain || inner,
        Suite::Sphincs256 => {
            (inner && size == 2 * n)
                || (size == n && (role == Role::Node || (role == Role::Chain && tweak.step < 16)))
        }
        _ => !instance.robust || size <= SLH_MAX_MASK_BYTES,
    }
}

/// Whether a batch takes such items. That is so if `thash` does, and the input is at least one node, and in
/// XMSS at most two.
pub fn item_fits(instance: &Instance, tree: &Tree, tweak: &Tweak, size: usize) -> bool {
    let n = instance.node_bytes;
    let most = if instance.suite == Suite::Xmss { 2 * n } else { MAX_ITEM_BYTES };
    thash_takes(instance, tree, tweak, size) && size >= n && size <= most
}

/// The suite's spelling of a tweak.
#[hax_lib::requires(instance.suite != Suite::K2sn)]
#[hax_lib::requires(has_level(instance, tree, tweak.level))]
#[hax_lib::requires(instance.suite != Suite::Xmss || (tweak.role != Role::PublicKey && (tweak.role != Role::Node || tweak.level > 0)))]
#[hax_lib::ensures(|result| instance.suite == Suite::Lms || instance.suite == Suite::SlhSha2
    || result.length == 32)]
#[hax_lib::ensures(|result| !instance.robust || result.key_pair_at == result.length - 12)]
pub fn thash_address(instance: &Instance, tree: &Tree, tweak: &Tweak) -> Address {
    match instance.suite {
        Suite::Xmss => xmss_address(tree, tweak),
        Suite::Lms => lms_address(instance, tweak),
        _ => slh_address(instance.suite, tree, tweak),
    }
}

/// The hash of the seed, the address and the input.
#[hax_lib::requires(output.len() <= HASH_MAX_BYTES)]
#[inline]
fn thash_simple(output: &mut [u8], instance: &Instance, address: &Address, input: &[u8]) {
    let mut hash = Secret(instance.seeded[(input.len() > output.len()) as usize]);
    hash_absorb(&mut hash, &address.bytes[..address.length]);
    hash_absorb(&mut hash, input);
    hash_finish(output, &mut hash);
}

/// thash_simple of the input ⊕ its mask.
#[hax_lib::requires(input.len() <= SLH_MAX_MASK_BYTES)]
#[hax_lib::requires(instance.robust && instance.suite != Suite::K2sn && output.len() <= HASH_MAX_BYTES)]
#[cfg_attr(extract, opaque(fills))]
fn thash_robust(output: &mut [u8], instance: &Instance, address: &Address, input: &[u8]) {
    let mut buffer: Secret<[u8; SLH_MAX_MASK_BYTES]> = Secret([0; SLH_MAX_MASK_BYTES]);
    let masked = &mut buffer[..input.len()];
    slh_mask(masked, instance, address);
    xor_bytes(masked, input);
    thash_simple(output, instance, address, masked);
}

/// The hash that `tweak` names. The input of a secret is the secret seed.
#[hax_lib::requires(output.len() == instance.node_bytes && input.len() % output.len() == 0)]
#[hax_lib::requires(thash_takes(instance, tree, tweak, input.len()))]
pub fn thash(output: &mut [u8], instance: &Instance, tree: &Tree, tweak: &Tweak, input: &[u8]) {
    let address = thash_address(instance, tree, tweak);
    let secret = tweak.role == Role::Secret;
    if instance.suite == Suite::Xmss && secret {
        xmss_secret(output, instance, &address, input);
    } else if instance.suite == Suite::Xmss {
        xmss_masked(output, instance, &address, tweak.role, input);
    } else if instance.suite == Suite::KSphincs && secret {
        slh_secret_30(output, instance, &address, input);
    } else if instance.suite == Suite::Sphincs256 && secret {
        sphincs256_secret(output, tree, tweak, input);
    } else if instance.suite == Suite::Sphincs256 {
        sphincs256_masked(output, instance, tree, tweak, input);
    } else if instance.robust && !secret {
        thash_robust(output, instance, &address, input);
    } else {
        thash_simple(output, instance, &address, input);
    }
}
