//! Byte strings and little-endian integers.

use crate::prelude::{array_at, array_at_mut, load_le32, store_le32};

/// The integer whose eight little-endian bytes these are.
#[inline]
pub fn load_le64(bytes: &[u8; 8]) -> u64 {
    load_le32(array_at(bytes, 0)) as u64 | (load_le32(array_at(bytes, 4)) as u64) << 32
}

/// LE64(value).
#[inline]
pub fn store_le64(bytes: &mut [u8; 8], value: u64) {
    store_le32(array_at_mut(bytes, 0), value as u32);
    store_le32(array_at_mut(bytes, 4), (value >> 32) as u32);
}

/// The smaller of two lengths.
#[inline]
pub fn min_length(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}

/// Copies item j of `from` to item k of `to`, where both are lists of items of `size` bytes.
#[hax_lib::requires(size * (k + 1) <= to.len() && size * (j + 1) <= from.len())]
#[inline]
pub fn copy_item(to: &mut [u8], k: usize, from: &[u8], j: usize, size: usize) {
    to[size * k..size * k + size].copy_from_slice(&from[size * j..size * j + size]);
}

/// Whether two strings agree in every byte. The time does not show where they differ.
#[hax_lib::requires(a.len() == b.len())]
pub fn bytes_equal(a: &[u8], b: &[u8]) -> bool {
    let mut difference: u8 = 0;
    for k in 0..a.len() {
        difference |= a[k] ^ b[k];
    }
    difference == 0
}
