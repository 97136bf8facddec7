//! SLH-DSA for boot loaders: slh_verify_internal, one FORS tree and one chain at a time.

#[cfg(hax)]
use crate::boot_hash::boot_hash_is_started;
use crate::boot_hash::{BootHash, boot_hash_absorb, boot_hash_finish, boot_hash_start};
use crate::boot_set::{
    BOOT_A, BOOT_D, BOOT_HASH, BOOT_HEIGHT, BOOT_K, BOOT_LOG_W, BOOT_N, BOOT_STATE_BYTES,
    BOOT_SUITE,
};
#[cfg(hax)]
use crate::boot_set::{BOOT_KEY_BYTES, BOOT_SIGNATURE_BYTES};
use crate::boot_tree::{
    BOOT_OUTER, BootHashes, BootNode, boot_absorb_number, boot_climb, boot_place,
    boot_public_key_start, boot_recover,
};
use crate::bytes::{bytes_equal, min_length};
use crate::instance::{Status, Suite, TreeKind};
use crate::prelude::array_at;
use crate::slh::slh_part;
use crate::slh_message::slh_message_hash;
use crate::slh_params::{SLH_MAX_M, SlhSet, SlhVariant, slh_digest_bytes};

/// The set's row of SLH_SETS, in the fields that verifying reads.
const BOOT_SLH_SET: SlhSet = SlhSet {
    name: "",
    status: Status::Standard,
    variant: SlhVariant::Fips205,
    suite: BOOT_SUITE,
    hash: BOOT_HASH,
    oid: 0,
    n: BOOT_N,
    h: BOOT_HEIGHT * BOOT_D,
    d: BOOT_D,
    a: BOOT_A,
    k: BOOT_K,
    log_w: BOOT_LOG_W,
    w: 0,
    len: 0,
};

/// Starts H_msg, or a block of its MGF1: with R, and PK.seed ‖ PK.root or PK.seed.
#[hax_lib::requires(sig.len() >= BOOT_N)]
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
#[hax_lib::requires(BOOT_SUITE != Suite::Xmss)]
#[hax_lib::requires(BOOT_SUITE != Suite::Lms)]
pub fn boot_slh_start(hash: &mut BootHash, key: &[u8], sig: &[u8]) {
    boot_hash_start(hash, slh_message_hash(&BOOT_SLH_SET));
    boot_hash_absorb(hash, &sig[..BOOT_N]);
    boot_hash_absorb(hash, key);
}

/// What slh_h_msg_finish gives. With SHA-2, the message's hash is as long as the longest state.
#[hax_lib::requires(pk.len() == BOOT_KEY_BYTES && sig.len() == BOOT_SIGNATURE_BYTES)]
#[hax_lib::requires(digest.len() <= SLH_MAX_M)]
#[hax_lib::requires(boot_hash_is_started(hash))]
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
#[hax_lib::requires(BOOT_SUITE != Suite::Xmss)]
#[hax_lib::requires(BOOT_SUITE != Suite::Lms)]
fn boot_slh_digest(hash: &mut BootHash, digest: &mut [u8], pk: &[u8], sig: &[u8]) {
    if BOOT_SUITE == Suite::SlhShake {
        boot_hash_finish(hash, digest);
        return;
    }
    let mut inner: [u8; BOOT_STATE_BYTES] = [0; BOOT_STATE_BYTES];
    boot_hash_finish(hash, &mut inner);
    for counter in 0..(digest.len() + BOOT_STATE_BYTES - 1) / BOOT_STATE_BYTES {
        hax_lib::loop_invariant!(|_| boot_hash_is_started(hash));
        let at = BOOT_STATE_BYTES * counter;
        let end = min_length(at + BOOT_STATE_BYTES, digest.len());
        boot_slh_start(hash, &pk[..BOOT_N], sig);
        boot_hash_absorb(hash, &inner);
        boot_absorb_number(hash, counter as u64, 4);
        boot_hash_finish(hash, &mut digest[at..end]);
    }
}

/// Whether `sig` signs the message M′ that the outer hash has absorbed.
#[hax_lib::requires(pk.len() == BOOT_KEY_BYTES && sig.len() == BOOT_SIGNATURE_BYTES)]
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
#[hax_lib::requires(BOOT_SUITE != Suite::Xmss)]
#[hax_lib::requires(BOOT_SUITE != Suite::Lms)]
pub fn boot_slh_finish(hashes: &mut BootHashes, pk: &[u8], sig: &[u8]) -> bool {
    let mut buffer: [u8; SLH_MAX_M] = [0; SLH_MAX_M];
    let digest = &mut buffer[..slh_digest_bytes(&BOOT_SLH_SET)];
    boot_slh_digest(&mut hashes[BOOT_OUTER], digest, pk, sig);
    let mut place = boot_place(array_at(pk, 0), BOOT_HEIGHT as u32, BOOT_LOG_W);
    let mut node: BootNode = [0; BOOT_N];
    for number in 0..BOOT_K + BOOT_D {
        hax_lib::loop_invariant!(|_| boot_hash_is_started(&hashes[BOOT_OUTER]));
        let part = slh_part(&BOOT_SLH_SET, digest, number);
        let of_fors = part.tree.kind == TreeKind::Fors;
        place.tree = part.tree;
        if number == 0 {
            boot_public_key_start(&mut hashes[BOOT_OUTER], &place, part.tree.key_pair);
        }
        if of_fors {
            node.copy_from_slice(&sig[part.start..part.path]);
        } else {
            boot_recover(hashes, &mut node, &place, part.index, &sig[part.start..part.path]);
        }
        boot_climb(hashes, &mut node, &place, part.index, &sig[part.path..part.end]);
        if of_fors {
            boot_hash_absorb(&mut hashes[BOOT_OUTER], &node);
        }
        if number + 1 == BOOT_K {
            boot_hash_finish(&mut hashes[BOOT_OUTER], &mut node);
        }
    }
    bytes_equal(&node, &pk[BOOT_N..])
}
