//! The cover-free encoding: a 256-bit number selects 131 of 262 positions.
//!
//! Two different subsets of one size cannot contain each other, so the secrets that one signature
//! reveals do not suffice for another. The number is public, and so is the time that this takes.

use crate::natural::{
    NATURAL_DIGITS, Natural, binomial, natural_from_bytes, natural_less, natural_scale,
    natural_subtract,
};

/// t, the number of positions.
pub const CFF_T: usize = 262;
/// w, the size of a subset.
pub const CFF_W: usize = 131;

/// C(261, 130), the number of subsets that contain 0.
const CFF_WITH_ZERO: Natural = [
    0x894e_5bbc,
    0xaef7_9f09,
    0x94e0_cc88,
    0x63e0_5065,
    0xbcca_5e7c,
    0xe2f0_a975,
    0xa6a5_ec3e,
    0x936d_4faa,
    0x0000_0001,
];

/// A subset of 0..t, as its elements in ascending order.
pub type Subset = [u16; CFF_W];

/// Whether element u leaves room for those after it, and is below the next of the first `count`.
#[hax_lib::requires(u < count && count <= CFF_W)]
pub fn in_order(subset: &Subset, u: usize, count: usize) -> bool {
    subset[u] as usize <= CFF_T - CFF_W + u && (u + 1 == count || subset[u] < subset[u + 1])
}

/// unrank(N): subset number N in lexicographic order, N being `digest` read little-endian.
#[hax_lib::ensures(|result| hax_lib::forall(|u: usize| u >= CFF_W
    || result[u] as usize <= CFF_T - CFF_W + u))]
#[hax_lib::ensures(|result| hax_lib::forall(|u: usize| u >= CFF_W - 1 || result[u] < result[u + 1]))]
pub fn cff_unrank(digest: &[u8; 32]) -> Subset {
    let mut n = natural_from_bytes(digest);
    let mut subset: Subset = [0; CFF_W];
    let mut k = CFF_W;
    // s = C(261 − c, k − 1) counts the subsets that take c next. Each follows from the last.
    let mut s = CFF_WITH_ZERO;
    for c in 0..CFF_T {
        hax_lib::loop_invariant!(|c: usize| (k <= CFF_W && k + c <= CFF_T)
            & (k == CFF_W || (subset[CFF_W - 1 - k] as usize) < c)
            & hax_lib::forall(|u: usize| u >= CFF_W
                || u >= CFF_W - k
                || in_order(&subset, u, CFF_W - k)));
        if k > 0 {
            let after = CFF_T - 1 - c;
            // If k > after then n < s = 1. Saying so keeps the indices right whatever n and s are.
            let taken = natural_less(&n, &s) || k > after;
            if taken {
                subset[CFF_W - k] = c as u16;
                k -= 1;
            } else {
                natural_subtract(&mut n, &s);
            }
            if k > 0 {
                let numerator = if taken { k } else { after + 1 - k };
                natural_scale(&mut s, numerator as u32, after as u32);
            }
        }
    }
    subset
}

/// `rank(B) = C(262, 131) − 1 − Σ_u C(261 − c_u, 131 − u)`, the inverse of unrank.
#[hax_lib::requires(hax_lib::forall(|u: usize| u >= CFF_W || in_order(subset, u, CFF_W)))]
#[cfg_attr(extract, model)]
pub fn cff_rank(subset: &Subset) -> Natural {
    let mut rank = binomial(CFF_T as u32, CFF_W as u32);
    let mut one: Natural = [0; NATURAL_DIGITS];
    one[0] = 1;
    natural_subtract(&mut rank, &one);
    for u in 0..CFF_W {
        let later = binomial(CFF_T as u32 - 1 - subset[u] as u32, (CFF_W - u) as u32);
        natural_subtract(&mut rank, &later);
    }
    rank
}

/// The 131 positions that a subset leaves out.
#[hax_lib::requires(hax_lib::forall(|u: usize| u >= CFF_W || in_order(subset, u, CFF_W)))]
#[hax_lib::ensures(|result| hax_lib::forall(|u: usize| u >= CFF_W || (result[u] as usize) < CFF_T))]
pub fn cff_complement(subset: &Subset) -> Subset {
    let mut others: Subset = [0; CFF_W];
    let mut passed: usize = 0;
    for c in 0..CFF_T {
        hax_lib::loop_invariant!(|c: usize| (passed <= c && passed <= CFF_W)
            & (passed == CFF_W || c <= subset[passed] as usize)
            & hax_lib::forall(|u: usize| u >= CFF_W || (others[u] as usize) < CFF_T));
        if passed < CFF_W && subset[passed] as usize == c {
            passed += 1;
        } else {
            others[c - passed] = c as u16;
        }
    }
    others
}
