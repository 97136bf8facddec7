//! The verifier for boot loaders, for the one set of `boot_set`. Between boot_start and boot_finish,
//! the message comes in pieces. `types` is as in `boot_lms`, and other schemes ignore it.

use crate::boot_hash::boot_hash_absorb;
#[cfg(hax)]
use crate::boot_hash::boot_hash_is_started;
#[cfg(hax)]
use crate::boot_lms::boot_lms_fits;
use crate::boot_lms::{boot_lms_finish, boot_lms_start};
use crate::boot_set::{BOOT_KEY_BYTES, BOOT_SIGNATURE_BYTES, BOOT_SUITE};
use crate::boot_slh::{boot_slh_finish, boot_slh_start};
use crate::boot_tree::{BOOT_OUTER, BootHashes};
use crate::boot_xmss::{boot_xmss_finish, boot_xmss_start};
use crate::instance::Suite;
use crate::slh_message::{SLH_MAX_CONTEXT_BYTES, SLH_MAX_HEADER_BYTES, SLH_PURE, slh_header};

/// Starts the hash of the message, or says that a length is wrong. Only SLH-DSA has a context.
#[hax_lib::ensures(|result| !result || boot_hash_is_started(&future(hashes)[BOOT_OUTER]))]
#[hax_lib::requires(BOOT_SUITE != Suite::Lms || boot_lms_fits(types, BOOT_KEY_BYTES, BOOT_SIGNATURE_BYTES))]
pub fn boot_start(
    hashes: &mut BootHashes,
    types: &[u32],
    pk: &[u8],
    sig: &[u8],
    context: &[u8],
) -> bool {
    let stateful = BOOT_SUITE == Suite::Lms || BOOT_SUITE == Suite::Xmss;
    let most: usize = if stateful { 0 } else { SLH_MAX_CONTEXT_BYTES };
    if pk.len() != BOOT_KEY_BYTES || sig.len() != BOOT_SIGNATURE_BYTES || context.len() > most {
        return false;
    }
    let hash = &mut hashes[BOOT_OUTER];
    if BOOT_SUITE == Suite::Lms {
        boot_lms_start(hash, types, types.len() / 2 - 1, pk, sig);
    } else if BOOT_SUITE == Suite::Xmss {
        boot_xmss_start(hash, pk, sig);
    } else {
        let mut header: [u8; SLH_MAX_HEADER_BYTES] = [0; SLH_MAX_HEADER_BYTES];
        let length = slh_header(&mut header, context, SLH_PURE);
        boot_slh_start(hash, pk, sig);
        boot_hash_absorb(hash, &header[..length]);
    }
    true
}

/// Absorbs the next piece of the message.
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
#[hax_lib::ensures(|_| boot_hash_is_started(&future(hashes)[BOOT_OUTER]))]
pub fn boot_update(hashes: &mut BootHashes, piece: &[u8]) {
    boot_hash_absorb(&mut hashes[BOOT_OUTER], piece);
}

/// Whether the signature that boot_start has accepted signs the message. This uses the hashes up.
#[hax_lib::requires(boot_hash_is_started(&hashes[BOOT_OUTER]))]
#[hax_lib::requires(BOOT_SUITE != Suite::Lms || boot_lms_fits(types, BOOT_KEY_BYTES, BOOT_SIGNATURE_BYTES))]
pub fn boot_finish(
    hashes: &mut BootHashes,
    types: &[u32],
    pk: &[u8; BOOT_KEY_BYTES],
    sig: &[u8; BOOT_SIGNATURE_BYTES],
) -> bool {
    if BOOT_SUITE == Suite::Lms {
        return boot_lms_finish(hashes, types, pk, sig);
    }
    if BOOT_SUITE == Suite::Xmss {
        return boot_xmss_finish(hashes, pk, sig);
    }
    boot_slh_finish(hashes, pk, sig)
}
