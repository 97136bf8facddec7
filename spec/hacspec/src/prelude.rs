//! What the extractor knows by name. This module is not extracted; `extracted-c/prelude.h` stands
//! in its place.

use core::ops::{Deref, DerefMut};

/// A value that must not outlive its use. It cannot be copied, compared or printed as a whole,
/// and the C wipes each local variable that holds one on every way out of its scope.
pub struct Secret<T>(pub T);

impl<T> Deref for Secret<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Secret<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

/// Marks the point from which `bytes`, computed from secrets, may steer branches and addresses.
pub fn declassify(_bytes: &[u8]) {}

/// The integer whose four little-endian bytes these are.
pub fn load_le32(bytes: &[u8; 4]) -> u32 {
    u32::from_le_bytes(*bytes)
}

/// LE32(value).
pub fn store_le32(bytes: &mut [u8; 4], value: u32) {
    *bytes = value.to_le_bytes();
}

/// The `N` items of `items` that start at `offset`.
pub fn array_at<T, const N: usize>(items: &[T], offset: usize) -> &[T; N] {
    items[offset..].first_chunk().expect("array_at is out of range")
}

/// The `N` items of `items` that start at `offset`, for writing.
pub fn array_at_mut<T, const N: usize>(items: &mut [T], offset: usize) -> &mut [T; N] {
    items[offset..].first_chunk_mut().expect("array_at_mut is out of range")
}
