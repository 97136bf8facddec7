//! thash on several lanes at once, for every suite that has it.

use crate::bytes::{load_be32, store_be, store_be32, xor_bytes};
use crate::hash_laned::{
    DIGESTS_BYTES, MAX_LANES, Messages, messages_empty, messages_fit, messages_hash, messages_pad,
    messages_place, messages_put, messages_start,
};
use crate::instance::{Instance, Suite, Tree};
use crate::thash::thash_address;
use crate::tweak::{Role, Tweak, item_tweak};
use crate::xmss_hash::{XMSS_KEY_AND_MASK_AT, XmssFunction, xmss_function, xmss_keyed};

/// thash on several lanes, for one role, level and length of input.
pub struct Hasher {
    /// The messages that hold the addresses. If `masked`, they give the keys and masks.
    pub addressed: Messages,
    /// If `masked`, the messages of F or H.
    pub outer: Messages,
    /// A key or a mask for each lane.
    pub masks: [u8; DIGESTS_BYTES],
    /// Whether inputs are masked, as in XMSS.
    pub masked: bool,
    /// Whether the padded messages fit in the rows.
    pub fits: bool,
    /// The length of a node.
    pub n: usize,
    /// The length of an input.
    pub size: usize,
    /// The length of all that comes before an input in `addressed`, after the common start.
    pub head: usize,
    /// The place of the first lane's key pair in the rows of `addressed`.
    pub key_pair_at: usize,
    /// That of its position.
    pub position_at: usize,
    /// That of its step.
    pub step_at: usize,
    /// That of its keyAndMask.
    pub key_and_mask_at: usize,
    /// What stands at `position_at` for position 0.
    pub position_base: u32,
    /// Whether that takes two bytes, and not four.
    pub position_short: bool,
}

/// A hasher that is yet to be started.
pub fn hasher_empty() -> Hasher {
    Hasher {
        addressed: messages_empty(),
        outer: messages_empty(),
        masks: [0; DIGESTS_BYTES],
        masked: false,
        fits: true,
        n: 0,
        size: 0,
        head: 0,
        key_pair_at: 0,
        position_at: 0,
        step_at: 0,
        key_and_mask_at: 0,
        position_base: 0,
        position_short: false,
    }
}

/// Readies an empty hasher for tweaks like `model`. For secrets, `seed` is every lane's input.
pub fn hasher_start(
    h: &mut Hasher,
    instance: &Instance,
    tree: &Tree,
    model: &Tweak,
    size: usize,
    seed: &[u8],
) {
    let n = instance.node_bytes;
    let mut tweak = *model;
    tweak.position = 0;
    let address = thash_address(instance, tree, &tweak);
    let xmss = instance.suite == Suite::Xmss;
    let secret = model.role == Role::Secret;
    let before: usize = if xmss && secret { n } else { 0 };
    if xmss && secret {
        let keyed = xmss_keyed(instance.hash, n, XmssFunction::PrfKeygen, seed);
        messages_start(&mut h.addressed, &keyed);
    } else {
        messages_start(&mut h.addressed, &instance.seeded[(size > n) as usize]);
    }
    let lanes = h.addressed.lanes;
    h.masked = xmss && !secret;
    h.n = n;
    h.size = size;
    h.head = before + address.length;
    messages_put(&mut h.addressed, 0, before, &instance.public_seed, 0, lanes);
    messages_put(&mut h.addressed, before, address.length, &address.bytes, 0, lanes);
    if secret && !xmss {
        messages_put(&mut h.addressed, h.head, n, seed, 0, lanes);
    }
    let length = if xmss { h.head } else { h.head + size };
    h.fits = messages_fit(&h.addressed, length);
    if h.fits {
        messages_pad(&mut h.addressed, length);
    }
    if h.masked {
        let unkeyed = xmss_keyed(instance.hash, n, xmss_function(model.role), &seed[..0]);
        messages_start(&mut h.outer, &unkeyed);
        messages_pad(&mut h.outer, n + size);
        h.key_and_mask_at = messages_place(&h.addressed, XMSS_KEY_AND_MASK_AT);
    }
    h.key_pair_at = messages_place(&h.addressed, before + address.key_pair_at);
    h.position_at = messages_place(&h.addressed, before + address.position_at);
    h.step_at = messages_place(&h.addressed, before + address.step_at);
    let word = load_be32(&address.bytes, address.position_at);
    h.position_base = if address.position_short { word >> 16 } else { word };
    h.position_short = address.position_short;
}

/// Gives each lane its key pair.
#[inline]
pub fn hasher_key_pairs(h: &mut Hasher, key_pairs: &[u32; MAX_LANES]) {
    let place = h.key_pair_at;
    let pitch = h.addressed.pitch;
    for lane in 0..h.addressed.lanes {
        store_be32(&mut h.addressed.rows, place + pitch * lane, key_pairs[lane]);
    }
}

/// Gives each lane its position.
#[inline]
pub fn hasher_positions(h: &mut Hasher, positions: &[u32; MAX_LANES]) {
    let place = h.position_at;
    let pitch = h.addressed.pitch;
    let base = h.position_base;
    let is_short = h.position_short;
    for lane in 0..h.addressed.lanes {
        let start = place + pitch * lane;
        if is_short {
            store_be(&mut h.addressed.rows[start..start + 2], (base + positions[lane]) as u64);
        } else {
            store_be32(&mut h.addressed.rows, start, base + positions[lane]);
        }
    }
}

/// Gives each lane the step that it starts from.
#[inline]
pub fn hasher_steps(h: &mut Hasher, steps: &[u8; MAX_LANES]) {
    let place = h.step_at;
    let pitch = h.addressed.pitch;
    for lane in 0..h.addressed.lanes {
        h.addressed.rows[place + pitch * lane] = steps[lane];
    }
}

/// Aims the lanes at the next `count` items of hash_items. `next` holds the run and the number in it
/// of the first, and is moved on.
#[inline]
pub fn hasher_aim(
    h: &mut Hasher,
    next: &mut [usize; 2],
    count: usize,
    first: &Tweak,
    width: usize,
    positions: &[u32],
) {
    let mut key_pairs: [u32; MAX_LANES] = [0; MAX_LANES];
    let mut own: [u32; MAX_LANES] = [0; MAX_LANES];
    for lane in 0..count {
        let tweak = item_tweak(first, next[0], next[1], positions);
        let ended = next[1] + 1 == width;
        key_pairs[lane] = tweak.key_pair;
        own[lane] = tweak.position;
        next[0] += ended as usize;
        next[1] = if ended { 0 } else { next[1] + 1 };
    }
    hasher_key_pairs(h, &key_pairs);
    hasher_positions(h, &own);
}

/// Gives the first `count` lanes their inputs, which stand `stride` bytes apart.
pub fn hasher_load(h: &mut Hasher, inputs: &[u8], stride: usize, count: usize) {
    if !h.masked {
        messages_put(&mut h.addressed, h.head, h.size, inputs, stride, count);
        return;
    }
    let n = h.n;
    let pitch = h.addressed.pitch;
    let digest_pitch = h.addressed.digest_pitch;
    let place = h.key_and_mask_at;
    let parts: usize = if h.size > n { 3 } else { 2 };
    for which in 0..parts {
        for lane in 0..count {
            h.addressed.rows[place + pitch * lane] = which as u8;
        }
        messages_hash(&mut h.masks, &mut h.addressed);
        if which > 0 {
            for lane in 0..count {
                let start = stride * lane + n * (which - 1);
                xor_bytes(
                    &mut h.masks[digest_pitch * lane..digest_pitch * lane + n],
                    &inputs[start..start + n],
                );
            }
        }
        messages_put(&mut h.outer, n * which, n, &h.masks, digest_pitch, count);
    }
}

/// Each lane's thash.
pub fn hasher_run(digests: &mut [u8; DIGESTS_BYTES], h: &mut Hasher) {
    if h.masked {
        messages_hash(digests, &mut h.outer);
    } else {
        messages_hash(digests, &mut h.addressed);
    }
}
