//! The encoding of SPHINCS-alpha: a message x becomes entry x, counted from 0, in the lexicographic
//! list of all strings of `len` digits below w that add up to S = ⌊len · (w − 1) / 2⌋.
//!
//! Let D(r, s) count the strings of r digits that add up to s. With r digits and the sum s to go,
//! the next digit is j for D(r − 1, s − j) entries of the list. In the place of a table of D, this
//! keeps a *window* of w + 1 counts, D(r, s − i) for i from 0 to w, which gives the next window.
//! D(r, u) is the coefficient of z^u in ((1 − z^w) / (1 − z))^r. That and its derivative give
//!
//! ```text
//! (1)  u D(r, u) = (r + u − 1) D(r, u − 1) − (rw + w − u) D(r, u − w)
//!                  + (rw + w − u − r + 1) D(r, u − w − 1)
//! (2)  rw D(r − 1, u) = (rw − u) D(r, u) − (rw − u − r + 1) D(r, u − 1)
//! (3)  D(r − 1, u − w) = D(r − 1, u) − D(r, u) + D(r, u − 1)
//! ```
//!
//! The message is public, so nothing here is constant-time.

/// The greatest w.
pub const CONSTANT_SUM_MAX_W: usize = 79;
/// The most digits.
pub const CONSTANT_SUM_MAX_LEN: usize = 72;

/// Whether COUNT_LIMBS limbs hold the counts of a code, at 7 bits for each digit, or at 4.
pub fn constant_sum_fits(w: usize, len: usize) -> bool {
    w > 0 && w <= CONSTANT_SUM_MAX_W && (len <= 42 || (w <= 16 && len <= CONSTANT_SUM_MAX_LEN))
}

/// A code. It must have a string for every message.
#[hax_lib::attributes]
#[derive(Clone, Copy)]
pub struct ConstantSum {
    /// The number of values of a digit.
    pub w: usize,
    /// The number of digits.
    #[hax_lib::refine(len == 0 || constant_sum_fits(w, len))]
    pub len: usize,
}

/// In the place of a code, for another encoding.
pub const NO_CONSTANT_SUM: ConstantSum = ConstantSum { w: 0, len: 0 };

/// Every factor and divisor is below 2^this, so that three products with limbs add up in 64 bits.
const FACTOR_BITS: usize = 14;
const LIMB_BITS: usize = 48;
const LIMB_MASK: u64 = (1 << LIMB_BITS) - 1;
/// The most limbs of a number.
pub const COUNT_LIMBS: usize = 6;

/// A number as its limbs, the least significant first.
pub type Count = [u64; COUNT_LIMBS];

/// Room for a window.
pub type CountWindow = [Count; CONSTANT_SUM_MAX_W + 1];

/// The search for an entry, with r digits to go.
struct SumSearch {
    /// The entry, among the strings of r digits with the sum s.
    x: Count,
    s: usize,
    window: CountWindow,
    /// Room for D(r − 1, s − i): below w by (2), and then by (3) as far as the next window reaches.
    fewer: [Count; 2 * CONSTANT_SUM_MAX_W],
}

/// A small number 2^twos · odd, ready for dividing by it.
#[hax_lib::attributes]
struct Divisor {
    #[hax_lib::refine(twos < FACTOR_BITS)]
    twos: usize,
    odd: u64,
    /// The inverse of `odd` modulo 2^48.
    inverse: u64,
}

/// Enough limbs for any D(r, ·), which is at most w^(r − 1).
#[hax_lib::requires(r > 0)]
#[hax_lib::ensures(|result| !constant_sum_fits(w, r) || result <= COUNT_LIMBS)]
fn count_limbs(w: usize, r: usize) -> usize {
    let mut bits: usize = 0;
    for k in 0..8_usize {
        bits += (w > 1 << k) as usize;
    }
    bits * (r - 1) / LIMB_BITS + 1
}

/// Replaces x by ax − by + cz, which is not negative. Its highest limb may then be wider.
#[hax_lib::requires(limbs <= COUNT_LIMBS)]
#[inline]
fn count_combine(x: &mut Count, limbs: usize, factors: &[usize; 3], y: &Count, z: &Count) {
    let b = factors[1] as u64;
    // This adds b (2^(48 limbs) − y), and then takes b · 2^(48 limbs) from the highest limb.
    let mut carry = b;
    for k in 0..limbs {
        carry += factors[0] as u64 * x[k] + b * (LIMB_MASK - y[k]) + factors[2] as u64 * z[k];
        x[k] = if k + 1 < limbs { carry & LIMB_MASK } else { carry - (b << LIMB_BITS) };
        carry >>= LIMB_BITS;
    }
}

/// The divisor d.
#[hax_lib::requires(d > 0 && d < 1 << FACTOR_BITS)]
#[inline]
fn count_divisor(d: usize) -> Divisor {
    for twos in 0..FACTOR_BITS {
        let odd = (d >> twos) as u64;
        if odd % 2 == 1 {
            // An odd number is its own inverse in 3 bits, and each of Newton's steps doubles that.
            let mut inverse = odd;
            for _step in 0..4_usize {
                inverse = inverse.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(inverse)));
            }
            return Divisor { twos, odd, inverse };
        }
    }
    Divisor { twos: 0, odd: 1, inverse: 1 }
}

/// Divides x by a divisor of it, from the lowest limb up. The processor's division is much slower.
#[hax_lib::requires(limbs <= COUNT_LIMBS)]
#[inline]
fn count_divide(x: &mut Count, limbs: usize, d: &Divisor) {
    let mut carry: u64 = 0;
    for k in 0..limbs {
        let above = if k + 1 < limbs { x[k + 1] } else { 0 };
        let halved = x[k] >> d.twos | above << (LIMB_BITS - d.twos);
        x[k] = halved.wrapping_sub(carry).wrapping_mul(d.inverse) & LIMB_MASK;
        carry = (x[k] * d.odd + carry) >> LIMB_BITS;
    }
}

/// Whether x < y.
#[hax_lib::requires(limbs <= COUNT_LIMBS)]
#[inline]
fn count_less(limbs: usize, x: &Count, y: &Count) -> bool {
    for k in 0..limbs {
        if x[limbs - 1 - k] != y[limbs - 1 - k] {
            return x[limbs - 1 - k] < y[limbs - 1 - k];
        }
    }
    false
}

/// x: each group of eight bytes is big-endian, and the first group is the least significant.
#[hax_lib::requires(message.len() % 8 == 0 && message.len() <= 32)]
fn constant_sum_rank(message: &[u8]) -> Count {
    let mut x: Count = [0; COUNT_LIMBS];
    for k in 0..message.len() {
        x[8 * k / LIMB_BITS] |= (message[k ^ 7] as u64) << (8 * k % LIMB_BITS);
    }
    x
}

/// Fills a window of zeros with that of r digits and the sum s, by (1). On the way, D(r, u) stands
/// at s − u modulo w + 1.
#[hax_lib::requires(limbs <= COUNT_LIMBS && w <= CONSTANT_SUM_MAX_W && s < 1 << FACTOR_BITS)]
#[inline]
fn constant_sum_window(window: &mut CountWindow, limbs: usize, w: usize, r: usize, s: usize) {
    let mut count: Count = [1, 0, 0, 0, 0, 0];
    let mut here = s % (w + 1);
    window[here] = count;
    for u in 1..s + 1 {
        hax_lib::loop_invariant!(|u: usize| here <= w);
        here = if here == 0 { w } else { here - 1 };
        let next = if here == 0 { w } else { here - 1 };
        let factors: [usize; 3] = [r + u - 1, r * w + w - u, r * w + w - u - r + 1];
        count_combine(&mut count, limbs, &factors, &window[next], &window[here]);
        let divisor = count_divisor(u);
        count_divide(&mut count, limbs, &divisor);
        window[here] = count;
    }
}

/// Takes from x the entries that come before its next digit, and returns that digit. Digit j has
/// `counts[j]` entries.
#[hax_lib::requires(limbs <= COUNT_LIMBS && counts.len() > 0)]
#[hax_lib::ensures(|result| result < counts.len())]
#[inline]
fn constant_sum_choose(x: &mut Count, limbs: usize, counts: &[Count]) -> usize {
    let difference: [usize; 3] = [1, 1, 0];
    for j in 0..counts.len() - 1 {
        if count_less(limbs, x, &counts[j]) {
            return j;
        }
        count_combine(x, limbs, &difference, &counts[j], &counts[j]);
    }
    counts.len() - 1
}

/// Returns the next digit, and moves the search on past it.
#[hax_lib::requires(limbs <= COUNT_LIMBS && w <= CONSTANT_SUM_MAX_W)]
#[hax_lib::requires(r * w > 0 && r * w < 1 << FACTOR_BITS)]
#[hax_lib::ensures(|result| result < w)]
#[inline]
fn constant_sum_step(search: &mut SumSearch, limbs: usize, w: usize, r: usize) -> usize {
    let s = search.s;
    let ones: [usize; 3] = [1; 3];
    let divisor = count_divisor(r * w);
    let window = &mut search.window;
    let fewer = &mut search.fewer;
    fewer[..w].copy_from_slice(&window[..w]);
    for i in 0..w {
        let factors: [usize; 3] = [r * w + i - s, r * w + i - s + 1 - r, 0];
        count_combine(&mut fewer[i], limbs, &factors, &window[i + 1], &window[i]);
        count_divide(&mut fewer[i], limbs, &divisor);
    }
    let j = constant_sum_choose(&mut search.x, limbs, &fewer[..w]);
    for i in 0..j + 1 {
        fewer[w + i] = fewer[i];
        count_combine(&mut fewer[w + i], limbs, &ones, &window[i], &window[i + 1]);
    }
    window[..w + 1].copy_from_slice(&fewer[j..j + w + 1]);
    search.s -= j;
    j
}

/// constant_sum_step. The fewest limbs have their own cases, which need no loops.
#[hax_lib::requires(r * w > 0 && r * w < 1 << FACTOR_BITS)]
#[hax_lib::requires(w <= CONSTANT_SUM_MAX_W && count_limbs(w, r) <= COUNT_LIMBS)]
#[hax_lib::ensures(|result| result < w)]
fn constant_sum_next(search: &mut SumSearch, w: usize, r: usize) -> usize {
    let limbs = count_limbs(w, r);
    if limbs == 1 {
        return constant_sum_step(search, 1, w, r);
    }
    if limbs == 2 {
        return constant_sum_step(search, 2, w, r);
    }
    if limbs == 3 {
        return constant_sum_step(search, 3, w, r);
    }
    constant_sum_step(search, limbs, w, r)
}

/// The digits of a message.
#[hax_lib::requires(code.len > 0 && digits.len() == code.len && code.w <= CONSTANT_SUM_MAX_W)]
#[hax_lib::requires(count_limbs(code.w, code.len) <= COUNT_LIMBS)]
#[hax_lib::requires(message.len() % 8 == 0 && message.len() <= 32)]
#[hax_lib::ensures(|_| hax_lib::forall(|k: usize| k >= CONSTANT_SUM_MAX_LEN
    || (k >= code.len || (future(digits)[k] as usize) < code.w)))]
pub fn constant_sum_digits(digits: &mut [u8], code: &ConstantSum, message: &[u8]) {
    let w = code.w;
    let s = code.len * (w - 1) / 2;
    let mut search = SumSearch {
        x: constant_sum_rank(message),
        s,
        window: [[0; COUNT_LIMBS]; CONSTANT_SUM_MAX_W + 1],
        fewer: [[0; COUNT_LIMBS]; 2 * CONSTANT_SUM_MAX_W],
    };
    // As in constant_sum_next, for the set that spends most on this: 128f.
    let limbs = count_limbs(w, code.len);
    if limbs == 3 {
        constant_sum_window(&mut search.window, 3, w, code.len, s);
    } else {
        constant_sum_window(&mut search.window, limbs, w, code.len, s);
    }
    for c in 0..code.len {
        hax_lib::loop_invariant!(|c: usize| hax_lib::forall(
            |k: usize| k >= CONSTANT_SUM_MAX_LEN || (k >= c || (digits[k] as usize) < w)
        ));
        let r = code.len - c;
        let j = constant_sum_next(&mut search, w, r);
        digits[c] = j as u8;
    }
}
