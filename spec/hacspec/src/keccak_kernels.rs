//! Keccak on one state or on several at once. Each buffer holds one string for each lane, one after
//! the other.

use crate::bytes::{load_le64, store_le64};
use crate::keccak_permutation::{KECCAK_BYTES, keccak_f1600};
use crate::prelude::{Secret, array_at, array_at_mut};

/// Keccak-f on a state that is given as a string (FIPS 202, section 3.1.2).
#[cfg_attr(extract, easycrypt)]
pub fn keccak_permute(next: &mut [u8; KECCAK_BYTES], state: &[u8; KECCAK_BYTES]) {
    let mut a: Secret<[u64; 25]> = Secret([0; 25]);
    for w in 0..25_usize {
        a[w] = load_le64(array_at(state, 8 * w));
    }
    keccak_f1600(&mut a);
    for w in 0..25_usize {
        store_le64(array_at_mut(next, 8 * w), a[w]);
    }
}

/// One permutation.
#[cfg_attr(extract, kernel(avx2))]
pub fn keccak_x1(next: &mut [u8; KECCAK_BYTES], state: &[u8; KECCAK_BYTES]) {
    keccak_permute(next, state);
}

/// One permutation in each of four lanes.
#[cfg_attr(extract, kernel(avx2))]
pub fn keccak_x4(next: &mut [u8; 800], states: &[u8; 800]) {
    for lane in 0..4_usize {
        keccak_permute(
            array_at_mut(next, KECCAK_BYTES * lane),
            array_at(states, KECCAK_BYTES * lane),
        );
    }
}
