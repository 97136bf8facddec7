//! The hashes of a key file, and the rule that reads a range of indices from its two slots.
//! `docs/state.md` has the whole layout.

use crate::bytes::{bytes_equal, load_le64, store_le64};
use crate::prelude::{Secret, array_at, array_at_mut, declassify};
use crate::shake256::{shake256_absorb, shake256_finish, shake256_start};

/// The length of a checksum or a fingerprint.
pub const KEYFILE_HASH_BYTES: usize = 32;
/// The length of the random name that tells one key file from another of the same key.
pub const KEYFILE_ID_BYTES: usize = 16;
/// The length of LE64(next) ‖ LE64(end) ‖ checksum.
pub const KEYFILE_SLOT_BYTES: usize = 16 + KEYFILE_HASH_BYTES;

const KEYFILE_HEADER_LABEL: [u8; 20] = *b"hashgrove header v1\0";
const KEYFILE_SLOT_LABEL: [u8; 18] = *b"hashgrove slot v1\0";
const FINGERPRINT_LABEL: [u8; 25] = *b"hashgrove fingerprint v1\0";

/// The indices that a key may still sign at: next ≤ i < end.
pub struct IndexRange {
    /// The lowest of them.
    pub next: u64,
    /// One more than the highest. The key is spent when next ≥ end.
    pub end: u64,
}

/// The first 32 bytes of SHAKE256(label ‖ first ‖ second).
fn labelled_hash(label: &[u8], first: &[u8], second: &[u8]) -> [u8; KEYFILE_HASH_BYTES] {
    let mut sponge = Secret(shake256_start());
    shake256_absorb(&mut sponge, label);
    shake256_absorb(&mut sponge, first);
    shake256_absorb(&mut sponge, second);
    let mut hash: [u8; KEYFILE_HASH_BYTES] = [0; KEYFILE_HASH_BYTES];
    shake256_finish(&mut hash, &mut sponge);
    declassify(&hash);
    hash
}

/// The checksum of the part of a key file that never changes. It finds damage, not tampering.
pub fn keyfile_header_checksum(header: &[u8]) -> [u8; KEYFILE_HASH_BYTES] {
    labelled_hash(&KEYFILE_HEADER_LABEL, header, &header[..0])
}

/// A short name for a public key: the hash of the algorithm's name, a zero byte and the raw key.
/// `name` includes that zero byte.
pub fn key_fingerprint(name: &[u8], pk: &[u8]) -> [u8; KEYFILE_HASH_BYTES] {
    labelled_hash(&FINGERPRINT_LABEL, name, pk)
}

/// The slot that records `range` in the key file named `id`.
pub fn keyfile_slot(id: &[u8; KEYFILE_ID_BYTES], range: &IndexRange) -> [u8; KEYFILE_SLOT_BYTES] {
    let mut slot: [u8; KEYFILE_SLOT_BYTES] = [0; KEYFILE_SLOT_BYTES];
    store_le64(array_at_mut(&mut slot, 0), range.next);
    store_le64(array_at_mut(&mut slot, 8), range.end);
    let checksum = labelled_hash(&KEYFILE_SLOT_LABEL, id, &slot[..16]);
    slot[16..].copy_from_slice(&checksum);
    slot
}

/// Says whether a slot is valid, and if so narrows `range` to the higher next and the lower end.
/// Loading starts from the range of all indices and applies this to both slots.
pub fn keyfile_narrow(
    range: &mut IndexRange,
    id: &[u8; KEYFILE_ID_BYTES],
    slot: &[u8; KEYFILE_SLOT_BYTES],
) -> bool {
    let stored =
        IndexRange { next: load_le64(array_at(slot, 0)), end: load_le64(array_at(slot, 8)) };
    let expected = keyfile_slot(id, &stored);
    if !bytes_equal(slot, &expected) {
        return false;
    }
    if stored.next > range.next {
        range.next = stored.next;
    }
    if stored.end < range.end {
        range.end = stored.end;
    }
    true
}
