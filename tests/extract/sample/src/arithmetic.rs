//! Promotion, shifts, signs and precedence.

const ONE: u64 = 1;
const SUM: u32 = 3 + 4;

pub fn narrow_sum(a: u64, b: u64) -> u64 {
    ((a as u8).wrapping_add(b as u8) / 2) as u64
}

pub fn narrow_difference(a: u64, b: u64) -> u64 {
    ((a as u16).wrapping_sub(b as u16) > 100) as u64
}

pub fn narrow_product(a: u64, b: u64) -> u64 {
    (a as u16).wrapping_mul(b as u16) as u64
}

pub fn narrow_not(a: u64, b: u64) -> u64 {
    (!(a as u8) >> (b % 8)) as u64 + (a as u16).wrapping_neg() as u64
}

pub fn narrow_shift(a: u64, b: u64) -> u64 {
    ((a as u8) << (b % 8) >> 1) as u64 + ((a as u16) << (b % 16)) as u64
}

pub fn narrow_update(a: u64, b: u64) -> u64 {
    let mut x = a as u16;
    x <<= b % 16;
    x ^= b as u16;
    x as u64
}

pub fn literal_shift(a: u64, b: u64) -> u64 {
    let wide: u64 = 1 << (a % 64);
    let word: u32 = 3 << (b % 32);
    let chosen: u64 = (if a < b { 1 } else { 2 }) << 40;
    wide ^ word as u64 ^ chosen ^ ONE << 63 ^ !0 >> (b % 64)
}

pub fn large_literals(a: u64, b: u64) -> u64 {
    let product: u64 = 65536 * 65536;
    (a as u32).wrapping_add(4_000_000_000) as u64 + product + (b & 0xffff_ffff_ffff)
}

pub fn rotation(a: u64, b: u64) -> u64 {
    a.rotate_left(b as u32) ^ (a as u32).rotate_left(b as u32) as u64
}

pub fn signed_remainder(a: u64, b: u64) -> u64 {
    let x = a as u16 as i32 - 40000;
    let y = b as u8 as i32 * 2 - 255;
    (x % y) as u64 ^ ((x / y) as u32 as u64) << 7
}

pub fn sign_extension(a: u64, b: u64) -> u64 {
    let x = -(a as u16 as i32);
    let y = x as i64 * 3_000_000_000 - b as u32 as i64;
    y as u64 ^ x as u8 as u64 ^ (y < -5) as u64
}

pub fn precedence(a: u64, b: u64) -> u64 {
    let low = a & 7 == b & 7;
    let x = a % 1000;
    let y = b % 1000 + 1;
    (2000 - (x - x / y)) * (SUM * 2) as u64 / (y * y / y)
        + (x << 2 + 1 | y)
        + (!low == (x < y)) as u64
}

pub fn short_circuit(a: u64, b: u64) -> u64 {
    let divisor = b % 3;
    (divisor != 0 && a / divisor > 9 || divisor == 0 && a > 5) as u64
}
