//! Natural numbers below 2^288, for the binomial coefficients of the cover-free encoding.
//! They are public, so nothing here is constant-time.

use crate::prelude::{array_at, load_le32};

/// The number of 32-bit digits.
pub const NATURAL_DIGITS: usize = 9;

/// A number as its digits in base 2^32, the least significant first.
pub type Natural = [u32; NATURAL_DIGITS];

/// A string of 32 bytes, read as a little-endian integer.
pub fn natural_from_bytes(bytes: &[u8; 32]) -> Natural {
    let mut n: Natural = [0; NATURAL_DIGITS];
    for d in 0..NATURAL_DIGITS - 1 {
        n[d] = load_le32(array_at(bytes, 4 * d));
    }
    n
}

/// Whether a < b.
pub fn natural_less(a: &Natural, b: &Natural) -> bool {
    for k in 0..NATURAL_DIGITS {
        let d = NATURAL_DIGITS - 1 - k;
        if a[d] != b[d] {
            return a[d] < b[d];
        }
    }
    false
}

/// Replaces a by a − b, for b ≤ a.
pub fn natural_subtract(a: &mut Natural, b: &Natural) {
    let mut borrow: u64 = 0;
    for d in 0..NATURAL_DIGITS {
        let difference = (a[d] as u64).wrapping_sub(b[d] as u64 + borrow);
        a[d] = difference as u32;
        borrow = difference >> 63;
    }
}

/// Replaces a by ⌊a · numerator / denominator⌋, for a · numerator below 2^288.
#[hax_lib::requires(denominator > 0)]
pub fn natural_scale(a: &mut Natural, numerator: u32, denominator: u32) {
    let mut carry: u64 = 0;
    for d in 0..NATURAL_DIGITS {
        let product = a[d] as u64 * numerator as u64 + carry;
        a[d] = product as u32;
        carry = product >> 32;
    }
    let mut remainder: u64 = 0;
    for k in 0..NATURAL_DIGITS {
        let d = NATURAL_DIGITS - 1 - k;
        let dividend = remainder << 32 | a[d] as u64;
        // Half of the digits are leading zeros, and dividing is slow.
        if dividend != 0 {
            a[d] = (dividend / denominator as u64) as u32;
            remainder = dividend % denominator as u64;
        }
    }
}

/// C(n, k), which is 0 for k > n.
#[hax_lib::requires(n <= 262)]
pub fn binomial(n: u32, k: u32) -> Natural {
    let mut c: Natural = [0; NATURAL_DIGITS];
    if k <= n {
        c[0] = 1;
        for j in 0..k {
            natural_scale(&mut c, n - j, j + 1);
        }
    }
    c
}
