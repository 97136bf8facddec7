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

/// The integer whose four big-endian bytes start at `at`.
#[hax_lib::requires(at + 4 <= bytes.len())]
#[inline]
pub fn load_be32(bytes: &[u8], at: usize) -> u32 {
    (bytes[at] as u32) << 24
        | (bytes[at + 1] as u32) << 16
        | (bytes[at + 2] as u32) << 8
        | bytes[at + 3] as u32
}

/// Writes BE32(value) from `at` on.
#[hax_lib::requires(at + 4 <= bytes.len())]
#[inline]
pub fn store_be32(bytes: &mut [u8], at: usize, value: u32) {
    let swapped = (value.rotate_left(8) & 0x00ff_00ff) | (value.rotate_left(24) & 0xff00_ff00);
    store_le32(array_at_mut(bytes, at), swapped);
}

/// The integer whose eight big-endian bytes start at `at`.
#[hax_lib::requires(at + 8 <= bytes.len())]
#[inline]
pub fn load_be64(bytes: &[u8], at: usize) -> u64 {
    (load_be32(bytes, at) as u64) << 32 | load_be32(bytes, at + 4) as u64
}

/// Writes BE64(value) from `at` on.
#[hax_lib::requires(at + 8 <= bytes.len())]
#[inline]
pub fn store_be64(bytes: &mut [u8], at: usize, value: u64) {
    store_be32(bytes, at, (value >> 32) as u32);
    store_be32(bytes, at + 4, value as u32);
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
#[hax_lib::ensures(|result| (result as u64) < 1 << b)]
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

/// The greater of two lengths.
#[inline]
pub fn max_length(a: usize, b: usize) -> usize {
    if a > b { a } else { b }
}

/// Copies item j of `from` to item k of `to`, where both are lists of items of `size` bytes.
#[hax_lib::requires(size * (k + 1) <= to.len() && size * (j + 1) <= from.len())]
#[inline]
pub fn copy_item(to: &mut [u8], k: usize, from: &[u8], j: usize, size: usize) {
    to[size * k..size * k + size].copy_from_slice(&from[size * j..size * j + size]);
}

/// Copies `size` bytes. The usual lengths of a node have their own cases, which need no call.
#[hax_lib::requires(at + size <= to.len() && start + size <= from.len())]
#[inline]
pub fn copy_short(to: &mut [u8], at: usize, from: &[u8], start: usize, size: usize) {
    if size == 16 {
        to[at..at + 16].copy_from_slice(&from[start..start + 16]);
    } else if size == 32 {
        to[at..at + 32].copy_from_slice(&from[start..start + 32]);
    } else if size == 24 {
        to[at..at + 24].copy_from_slice(&from[start..start + 24]);
    } else if size == 8 {
        to[at..at + 8].copy_from_slice(&from[start..start + 8]);
    } else {
        to[at..at + size].copy_from_slice(&from[start..start + size]);
    }
}

/// Copies `count` items of `size` bytes, which stand `from_pitch` apart, to stand `to_pitch` apart.
#[hax_lib::requires(count == 0 || to_pitch * (count - 1) + size <= to.len())]
#[hax_lib::requires(count == 0 || from_pitch * (count - 1) + size <= from.len())]
#[inline]
pub fn copy_items(
    to: &mut [u8],
    to_pitch: usize,
    from: &[u8],
    from_pitch: usize,
    size: usize,
    count: usize,
) {
    for k in 0..count {
        copy_short(to, to_pitch * k, from, from_pitch * k, size);
    }
}

/// Sets `to` to `to` ⊕ `from`. One length has its own case, as in copy_short.
#[hax_lib::requires(to.len() == from.len())]
#[inline]
pub fn xor_bytes(to: &mut [u8], from: &[u8]) {
    if to.len() == 32 {
        for k in 0..32_usize {
            to[k] ^= from[k];
        }
    } else {
        for k in 0..to.len() {
            to[k] ^= from[k];
        }
    }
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
