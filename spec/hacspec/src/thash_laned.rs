//! The laned forms of hash_items and hash_chains, for every suite that has thash.

use crate::bytes::{copy_short, load_be32, min_length, store_be, store_be32, xor_bytes};
use crate::hash::HashFamily;
use crate::hash_laned::{
    DIGESTS_BYTES, MAX_LANES, Messages, messages_empty, messages_fit, messages_hash,
    messages_hash_long, messages_pad, messages_place, messages_put, messages_start,
};
use crate::instance::{Instance, Suite, Tree};
use crate::prelude::{Secret, array_at, array_at_mut};
use crate::sha2_kernels::{SHA256_CHAIN_STEPS, sha256_chain22_x8, sha256_chain23_x8};
use crate::thash::thash_address;
use crate::tweak::{MAX_CHAINS, Role, Tweak, chain_tweak, item_bytes, item_tweak};
use crate::xmss_hash::{XMSS_KEY_AND_MASK_AT, XmssFunction, xmss_function, xmss_keyed};

/// Later than any chain ends.
const NEVER: usize = 0xffff_ffff;

/// thash on several lanes, for one role, level and length of input.
struct Hasher {
    /// The messages that hold the addresses. If `masked`, they give the keys and masks.
    addressed: Messages,
    /// If `masked`, the messages of F or H.
    outer: Messages,
    /// A key or a mask for each lane.
    masks: [u8; DIGESTS_BYTES],
    /// Whether inputs are masked, as in XMSS.
    masked: bool,
    /// Whether the padded messages fit in the rows.
    fits: bool,
    /// The length of a node.
    n: usize,
    /// The length of an input.
    size: usize,
    /// The length of all that comes before an input in `addressed`, after the common start.
    head: usize,
    /// The places of the first lane's fields in the rows of `addressed`.
    key_pair_at: usize,
    position_at: usize,
    step_at: usize,
    key_and_mask_at: usize,
    /// What stands at `position_at` for position 0, and whether that takes two bytes.
    position_base: u32,
    position_short: bool,
}

fn hasher_empty() -> Hasher {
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
fn hasher_start(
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

/// Gives a lane its key pair and position.
#[inline]
fn hasher_aim(h: &mut Hasher, lane: usize, key_pair: u32, position: u32) {
    let start = h.addressed.pitch * lane;
    let place = start + h.position_at;
    let word = h.position_base + position;
    store_be32(&mut h.addressed.rows, start + h.key_pair_at, key_pair);
    if h.position_short {
        store_be(&mut h.addressed.rows[place..place + 2], word as u64);
    } else {
        store_be32(&mut h.addressed.rows, place, word);
    }
}

/// Gives the first `count` lanes their inputs, which stand `stride` bytes apart.
fn hasher_load(h: &mut Hasher, inputs: &[u8], stride: usize, count: usize) {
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
fn hasher_run(digests: &mut [u8; DIGESTS_BYTES], h: &mut Hasher) {
    if h.masked {
        messages_hash(digests, &mut h.outer);
    } else {
        messages_hash(digests, &mut h.addressed);
    }
}

/// Whether hash_items of these lengths is worth the lanes. SHA-256 is fast on one stream too.
#[inline]
pub fn lanes_pay(instance: &Instance, output_bytes: usize, input_bytes: usize) -> bool {
    let hash = &instance.seeded[(input_bytes > output_bytes) as usize];
    let few: usize =
        if hash.family == HashFamily::Sha2 && hash.sha2.block_bytes == 64 { 2 } else { 1 };
    output_bytes > few * instance.node_bytes
}

/// The laned form of hash_items.
pub fn hash_items_laned(
    outputs: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    first: &Tweak,
    width: usize,
    positions: &[u32],
    inputs: &[u8],
) {
    let n = instance.node_bytes;
    let total = outputs.len() / n;
    let size = item_bytes(first, inputs.len(), total);
    let mut h = Secret(hasher_empty());
    let mut digests: Secret<[u8; DIGESTS_BYTES]> = Secret([0; DIGESTS_BYTES]);
    hasher_start(&mut h, instance, tree, first, size, inputs);
    let lanes = h.addressed.lanes;
    let digest_pitch = h.addressed.digest_pitch;
    let head = h.head;
    let mut run: usize = 0;
    let mut k: usize = 0;
    for group in 0..(total + lanes - 1) / lanes {
        let done = lanes * group;
        let count = min_length(lanes, total - done);
        for lane in 0..count {
            let tweak = item_tweak(first, run, k, positions);
            hasher_aim(&mut h, lane, tweak.key_pair, tweak.position);
            k += 1;
            if k == width {
                run += 1;
                k = 0;
            }
        }
        if first.role == Role::Secret {
            hasher_run(&mut digests, &mut h);
        } else if h.fits {
            hasher_load(&mut h, &inputs[size * done..], size, count);
            hasher_run(&mut digests, &mut h);
        } else {
            messages_hash_long(
                &mut digests,
                &mut h.addressed,
                head,
                &inputs[size * done..size * (done + count)],
                count,
            );
        }
        for lane in 0..count {
            copy_short(outputs, n * (done + lane), &digests.0, digest_pitch * lane, n);
        }
    }
}

/// Takes the value in each lane of `digests` along its chain, whose address is in the hasher.
fn chains_advance(
    digests: &mut [u8; DIGESTS_BYTES],
    h: &mut Hasher,
    mask: &[u8; 32],
    steps: usize,
) {
    let lanes = h.addressed.lanes;
    let pitch = h.addressed.pitch;
    let digest_pitch = h.addressed.digest_pitch;
    let step_at = h.step_at;
    let fused: usize = if h.masked || pitch != 64 { 0 } else { steps / SHA256_CHAIN_STEPS };
    for turn in 0..steps - fused * (SHA256_CHAIN_STEPS - 1) {
        hasher_load(h, digests, digest_pitch, lanes);
        if turn >= fused {
            hasher_run(digests, h);
        } else if h.head == 22 {
            sha256_chain22_x8(
                array_at_mut(digests, 0),
                &h.addressed.start,
                array_at(&h.addressed.rows, 0),
                mask,
            );
        } else {
            sha256_chain23_x8(
                array_at_mut(digests, 0),
                &h.addressed.start,
                array_at(&h.addressed.rows, 0),
                mask,
            );
        }
        let taken: u8 = if turn < fused { SHA256_CHAIN_STEPS as u8 } else { 1 };
        for lane in 0..lanes {
            let place = step_at + pitch * lane;
            h.addressed.rows[place] = h.addressed.rows[place].wrapping_add(taken);
        }
    }
}

/// Lists the chains that have steps to take, the longest first, and gives their number.
fn chains_order(order: &mut [u16; MAX_CHAINS], log_w: usize, from: &[u8], to: &[u8]) -> usize {
    let w: usize = 1 << log_w;
    let mut places: [u16; 256] = [0; 256];
    for c in 0..from.len() {
        places[(to[c] - from[c]) as usize] += 1;
    }
    let mut longer: u16 = 0;
    for k in 0..w {
        let count = places[w - 1 - k];
        places[w - 1 - k] = longer;
        longer += count;
    }
    let moving = places[0] as usize;
    for c in 0..from.len() {
        let steps = (to[c] - from[c]) as usize;
        order[places[steps] as usize] = c as u16;
        places[steps] += 1;
    }
    moving
}

/// The laned form of hash_chains. A lane whose chain has ended takes the longest that is left, so
/// the lanes stay full and end together.
pub fn hash_chains_laned(
    values: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    key_pair: u32,
    from: &[u8],
    to: &[u8],
) {
    let n = instance.node_bytes;
    let keys = values.len() / (n * from.len());
    let mut order: [u16; MAX_CHAINS] = [0; MAX_CHAINS];
    let moving = chains_order(&mut order, instance.log_w, from, to);
    let mut h = Secret(hasher_empty());
    let mut digests: Secret<[u8; DIGESTS_BYTES]> = Secret([0; DIGESTS_BYTES]);
    let model = chain_tweak(key_pair, 0, 0);
    hasher_start(&mut h, instance, tree, &model, n, &from[..0]);
    let lanes = h.addressed.lanes;
    let pitch = h.addressed.pitch;
    let digest_pitch = h.addressed.digest_pitch;
    let step_at = h.step_at;
    let mut mask: [u8; 32] = [0; 32];
    for k in 0..min_length(n, 32) {
        mask[k] = 0xff;
    }

    // Each lane's place in `values`, and the time at which its chain ends.
    let mut homes: [usize; MAX_LANES] = [0; MAX_LANES];
    let mut ends: [usize; MAX_LANES] = [0; MAX_LANES];
    let mut now: usize = 0;
    // The next chain is number `order[rank]` of key `key`.
    let mut rank: usize = 0;
    let mut key: usize = 0;
    for _turn in 0..keys * moving + 1 {
        let mut soonest = NEVER;
        for lane in 0..lanes {
            if ends[lane] == now {
                if now > 0 {
                    copy_short(values, homes[lane], &digests.0, digest_pitch * lane, n);
                }
                ends[lane] = NEVER;
                if rank < moving {
                    let c = order[rank] as usize;
                    homes[lane] = n * (from.len() * key + c);
                    ends[lane] = now + (to[c] - from[c]) as usize;
                    copy_short(&mut digests.0, digest_pitch * lane, values, homes[lane], n);
                    hasher_aim(&mut h, lane, key_pair + key as u32, c as u32);
                    h.addressed.rows[step_at + pitch * lane] = from[c];
                    key += 1;
                    if key == keys {
                        rank += 1;
                        key = 0;
                    }
                }
            }
            soonest = min_length(soonest, ends[lane]);
        }
        if soonest == NEVER {
            return;
        }
        chains_advance(&mut digests, &mut h, &mask, soonest - now);
        now = soonest;
    }
}
