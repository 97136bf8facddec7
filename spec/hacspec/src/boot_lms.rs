//! LMS and HSS for boot loaders. `types` has the LMS type and the LM-OTS type of each level from the
//! top down. They alone fix where each part of a signature stands.

#[cfg(hax)]
use crate::boot_hash::boot_hash_is_started;
use crate::boot_hash::{BootHash, boot_hash_absorb, boot_hash_finish, boot_hash_start};
#[cfg(hax)]
use crate::boot_set::BOOT_SUITE;
use crate::boot_set::{BOOT_HASH, BOOT_LEAD_BYTES, BOOT_N};
use crate::boot_tree::{BOOT_OUTER, BootHashes, BootNode, boot_climb, boot_place, boot_recover};
use crate::bytes::{bytes_equal, load_be32};
use crate::hypertree::HSS_MAX_LEVELS;
#[cfg(hax)]
use crate::instance::Suite;
use crate::lms::{D_MESG, LMS_C_AT, LMS_I_AT, LMS_ROOT_AT, lms_layer, lms_part_at};
use crate::prelude::array_at;

/// The length of an LMS public key.
const BOOT_LMS_KEY_BYTES: usize = LMS_ROOT_AT + BOOT_N;

/// The length of an LMS signature with these types, or 0 unless they are a pair with the set's nodes.
#[hax_lib::requires(BOOT_SUITE == Suite::Lms)]
#[hax_lib::ensures(|result| result == 0 || (result >= LMS_C_AT + BOOT_N && result < 0x10000))]
#[cfg_attr(extract, folded)]
pub fn boot_lms_bytes(code: u32, ots_code: u32) -> usize {
    let layer = lms_layer(code, ots_code);
    if layer.n != BOOT_N {
        return 0;
    }
    let part = lms_part_at(&layer, 0);
    part.end
}

/// What boot_lms_at gives, as the sum with which the contracts are stated.
#[hax_lib::requires(BOOT_SUITE == Suite::Lms)]
#[hax_lib::requires(level <= types.len() / 2)]
pub fn boot_lms_sum(types: &[u32], level: usize) -> usize {
    let mut sum = BOOT_LEAD_BYTES;
    for above in 0..HSS_MAX_LEVELS {
        if above < level {
            sum += boot_lms_bytes(types[2 * above], types[2 * above + 1]) + BOOT_LMS_KEY_BYTES;
        }
    }
    sum
}

/// Whether `types` has a pair for each of 1 to 8 levels.
#[hax_lib::requires(BOOT_SUITE == Suite::Lms)]
pub fn boot_lms_has_levels(types: &[u32]) -> bool {
    let d = types.len() / 2;
    for level in 0..HSS_MAX_LEVELS {
        if level < d && boot_lms_bytes(types[2 * level], types[2 * level + 1]) == 0 {
            return false;
        }
    }
    d > 0 && d <= HSS_MAX_LEVELS
}

/// Whether a key and a signature of these types have these lengths.
#[hax_lib::requires(BOOT_SUITE == Suite::Lms)]
pub fn boot_lms_fits(types: &[u32], key_bytes: usize, signature_bytes: usize) -> bool {
    boot_lms_has_levels(types)
        && key_bytes == BOOT_LEAD_BYTES + BOOT_LMS_KEY_BYTES
        && signature_bytes == boot_lms_sum(types, types.len() / 2) - BOOT_LMS_KEY_BYTES
}

/// Where the LMS signature of a level starts. Below the top, its key stands just before it.
#[hax_lib::requires(BOOT_SUITE == Suite::Lms)]
#[hax_lib::requires(boot_lms_has_levels(types) && level <= types.len() / 2)]
#[hax_lib::ensures(|result| result == boot_lms_sum(types, level))]
fn boot_lms_at(types: &[u32], level: usize) -> usize {
    let mut at = BOOT_LEAD_BYTES;
    for above in 0..level {
        hax_lib::loop_invariant!(|above: usize| at == boot_lms_sum(types, above));
        hax_lib::assert_prop!(boot_lms_bytes(types[2 * above], types[2 * above + 1]) > 0);
        let layer = lms_layer(types[2 * above], types[2 * above + 1]);
        let part = lms_part_at(&layer, at);
        at = part.end + BOOT_LMS_KEY_BYTES;
    }
    at
}

/// Starts what lms_digest_start gives, for the LMS signature at the start of `own`.
#[hax_lib::requires(BOOT_SUITE == Suite::Lms)]
#[hax_lib::requires(key.len() >= LMS_ROOT_AT && own.len() >= LMS_C_AT + BOOT_N)]
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
fn boot_lms_digest_start(hash: &mut BootHash, key: &[u8], own: &[u8]) {
    let separator: [u8; 2] = [D_MESG; 2];
    boot_hash_start(hash, BOOT_HASH);
    boot_hash_absorb(hash, &key[LMS_I_AT..LMS_ROOT_AT]);
    boot_hash_absorb(hash, &own[..4]);
    boot_hash_absorb(hash, &separator);
    boot_hash_absorb(hash, &own[LMS_C_AT..LMS_C_AT + BOOT_N]);
}

/// Starts the hash of what a level signs.
#[hax_lib::requires(BOOT_SUITE == Suite::Lms)]
#[hax_lib::requires(boot_lms_fits(types, pk.len(), sig.len()))]
#[hax_lib::requires(level < types.len() / 2)]
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
pub fn boot_lms_start(hash: &mut BootHash, types: &[u32], level: usize, pk: &[u8], sig: &[u8]) {
    let at = boot_lms_at(types, level);
    if level == 0 {
        boot_lms_digest_start(hash, &pk[BOOT_LEAD_BYTES..], &sig[at..]);
    } else {
        boot_lms_digest_start(hash, &sig[at - BOOT_LMS_KEY_BYTES..at], &sig[at..]);
    }
}

/// Whether the LMS signature at the start of `own` and its key have the two types, and it signs
/// what the outer hash has absorbed.
#[hax_lib::requires(BOOT_SUITE == Suite::Lms)]
#[hax_lib::requires(boot_lms_bytes(code, ots_code) > 0)]
#[hax_lib::requires(key.len() >= BOOT_LMS_KEY_BYTES && own.len() >= boot_lms_bytes(code, ots_code))]
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
#[hax_lib::ensures(|_| boot_hash_is_started(&future(hashes)[BOOT_OUTER]))]
fn boot_lms_level(
    hashes: &mut BootHashes,
    code: u32,
    ots_code: u32,
    key: &[u8],
    own: &[u8],
) -> bool {
    hax_lib::assert_prop!(boot_lms_bytes(code, ots_code) > 0);
    let layer = lms_layer(code, ots_code);
    let part = lms_part_at(&layer, 0);
    let q = load_be32(own, 0);
    let mut node: BootNode = [0; BOOT_N];
    boot_hash_finish(&mut hashes[BOOT_OUTER], &mut node);
    if load_be32(key, 0) != layer.code
        || load_be32(key, 4) != layer.ots_code
        || load_be32(own, part.after_ots) != layer.code
        || load_be32(own, 4) != layer.ots_code
        || q >> layer.height != 0
    {
        return false;
    }
    let place = boot_place(array_at(key, LMS_I_AT), layer.height, layer.log_w);
    boot_recover(hashes, &mut node, &place, q, &own[part.ots..part.after_ots]);
    boot_climb(hashes, &mut node, &place, q, &own[part.path..part.end]);
    bytes_equal(&node, &key[LMS_ROOT_AT..BOOT_LMS_KEY_BYTES])
}

/// Whether `sig` signs the message that the outer hash has absorbed.
#[hax_lib::requires(BOOT_SUITE == Suite::Lms)]
#[hax_lib::requires(boot_lms_fits(types, pk.len(), sig.len()))]
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
pub fn boot_lms_finish(hashes: &mut BootHashes, types: &[u32], pk: &[u8], sig: &[u8]) -> bool {
    let d = types.len() / 2;
    for layer in 1..d {
        hax_lib::loop_invariant!(|_| boot_hash_is_started(&hashes[BOOT_OUTER]));
        let level = d - layer;
        let at = boot_lms_at(types, level);
        let key = &sig[at - BOOT_LMS_KEY_BYTES..at];
        let holds = boot_lms_level(hashes, types[2 * level], types[2 * level + 1], key, &sig[at..]);
        if !holds {
            return false;
        }
        boot_lms_start(&mut hashes[BOOT_OUTER], types, level - 1, pk, sig);
        boot_hash_absorb(&mut hashes[BOOT_OUTER], key);
    }
    let top =
        boot_lms_level(hashes, types[0], types[1], &pk[BOOT_LEAD_BYTES..], &sig[BOOT_LEAD_BYTES..]);
    let counted = load_be32(pk, 0) == d as u32 && load_be32(sig, 0) == d as u32 - 1;
    top && (BOOT_LEAD_BYTES != 4 || counted)
}
