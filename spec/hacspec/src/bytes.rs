//! Byte strings and the integers that they stand for.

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

/// toInt: the integer whose big-endian bytes these are.
#[hax_lib::requires(bytes.len() <= 8)]
#[inline]
pub fn load_be(bytes: &[u8]) -> u64 {
    let mut value: u64 = 0;
    for k in 0..bytes.len() {
        value = value << 8 | bytes[k] as u64;
    }
    value
}

/// toByte: the lowest bytes of `value`, big-endian.
#[hax_lib::requires(bytes.len() <= 8)]
#[inline]
pub fn store_be(bytes: &mut [u8], value: u64) {
    for k in 0..bytes.len() {
        bytes[k] = (value >> (8 * (bytes.len() - 1 - k))) as u8;
    }
}

/// Digit k of a string that is cut into big-endian digits of b bits: base_2b of FIPS 205.
#[hax_lib::requires(b <= 32 && b * (k + 1) <= 8 * bytes.len())]
pub fn digit_of(bytes: &[u8], b: usize, k: usize) -> u32 {
    let end = (b * (k + 1) + 7) / 8;
    let window = load_be(&bytes[b * k / 8..end]);
    ((window >> (8 * end - b * (k + 1))) & ((1 << b) - 1)) as u32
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
