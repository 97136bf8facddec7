//! The laned forms of hash_items and hash_chains.

use crate::bytes::{copy_items, copy_short, max_length, min_length};
use crate::compression::HashFamily;
use crate::hash_laned::{DIGESTS_BYTES, MAX_LANES, hash_lanes, messages_hash_long};
#[cfg(hax)]
use crate::hasher::hasher_loads;
use crate::hasher::{
    Hasher, Masking, hasher_aim, hasher_empty, hasher_key_pairs, hasher_load, hasher_positions,
    hasher_run, hasher_start, hasher_steps,
};
#[cfg(hax)]
use crate::instance::Suite;
use crate::instance::{Instance, Tree};
use crate::prelude::{Secret, array_at, array_at_mut};
use crate::sha2_kernels::{SHA256_CHAIN_STEPS, sha256_chain22_x8, sha256_chain23_x8};
#[cfg(hax)]
use crate::thash::item_fits;
use crate::tweak::{MAX_CHAINS, Role, Tweak, chain_tweak, item_bytes};

/// Whether hash_items of these lengths is worth the lanes. It must fill over a quarter of them.
/// A robust mask of more than two nodes has no laned form.
#[inline]
#[cfg_attr(extract, opaque)]
pub fn lanes_pay(instance: &Instance, output_bytes: usize, input_bytes: usize) -> bool {
    let hash = &instance.seeded[(input_bytes > output_bytes) as usize];
    let long_mask = instance.robust && input_bytes > 2 * output_bytes;
    !long_mask && output_bytes > hash_lanes(hash) / 4 * instance.node_bytes
}

/// The laned form of hash_items.
#[hax_lib::requires(outputs.len() >= instance.node_bytes)]
#[hax_lib::requires(item_fits(instance, tree, first,
    item_bytes(first, inputs.len(), outputs.len() / instance.node_bytes)))]
#[hax_lib::requires(first.role != Role::Secret || instance.suite != Suite::Sphincs256)]
#[hax_lib::requires(!instance.robust
    || item_bytes(first, inputs.len(), outputs.len() / instance.node_bytes) <= 2 * instance.node_bytes)]
#[cfg_attr(extract, opaque)]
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
    hax_lib::assert_prop!(first.role == Role::Secret || size.wrapping_mul(total) <= inputs.len());
    let mut h = Secret(hasher_empty());
    let mut digests: Secret<[u8; DIGESTS_BYTES]> = Secret([0; DIGESTS_BYTES]);
    hasher_start(&mut h, instance, tree, first, size, inputs);
    let lanes = h.addressed.lanes;
    let digest_pitch = h.addressed.digest_pitch;
    let head = h.head;
    let mut next: [usize; 2] = [0; 2];
    for group in 0..(total + lanes - 1) / lanes {
        let done = lanes * group;
        let count = min_length(lanes, total - done);
        hax_lib::assert_prop!(count > 0 && done + count <= total);
        hax_lib::assert_prop!(
            size.wrapping_mul(done + count) == size.wrapping_mul(done) + size * count
        );
        hasher_aim(&mut h, &mut next, count, first, width, positions);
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
        copy_items(&mut outputs[n * done..], n, &digests.0, digest_pitch, n, count);
    }
}

/// Takes the value in each lane of `digests` from step `from` to step `to` of its chain.
#[hax_lib::requires(hasher_loads(h) && h.size == h.n)]
fn chains_advance(
    digests: &mut [u8; DIGESTS_BYTES],
    h: &mut Hasher,
    mask: &[u8; 32],
    from: usize,
    to: usize,
) {
    let lanes = h.addressed.lanes;
    let digest_pitch = h.addressed.digest_pitch;
    let plain = h.masking == Masking::Plain;
    let fusable = plain && h.addressed.family == HashFamily::Sha2 && h.addressed.block_bytes == 64;
    let fused: usize = if fusable { (to - from) / SHA256_CHAIN_STEPS } else { 0 };
    let mut step = from;
    for turn in 0..to - from - fused * (SHA256_CHAIN_STEPS - 1) {
        let steps: [u8; MAX_LANES] = [step as u8; MAX_LANES];
        hasher_steps(h, &steps);
        hasher_load(h, digests, digest_pitch, lanes);
        step += if turn < fused { SHA256_CHAIN_STEPS } else { 1 };
        if turn >= fused {
            hasher_run(digests, h);
        } else if h.head == 22 {
            sha256_chain22_x8(
                array_at_mut(digests, 0),
                array_at(&h.addressed.start, 0),
                array_at(&h.addressed.rows, 0),
                mask,
            );
        } else {
            sha256_chain23_x8(
                array_at_mut(digests, 0),
                array_at(&h.addressed.start, 0),
                array_at(&h.addressed.rows, 0),
                mask,
            );
        }
    }
}

/// hash_chains, where all `len` chains of each key take the same steps. They fill the lanes in turn.
#[hax_lib::requires(hasher_loads(h) && h.size == h.n)]
fn chains_even(values: &mut [u8], h: &mut Hasher, first: &Tweak, len: usize, to: u8) {
    let n = h.n;
    let total = values.len() / n;
    let lanes = h.addressed.lanes;
    let digest_pitch = h.addressed.digest_pitch;
    let none: [u32; 1] = [0];
    let mut mask: [u8; 32] = [0; 32];
    for k in 0..min_length(n, 32) {
        mask[k] = 0xff;
    }
    let mut digests: Secret<[u8; DIGESTS_BYTES]> = Secret([0; DIGESTS_BYTES]);
    let mut next: [usize; 2] = [0; 2];
    for group in 0..(total + lanes - 1) / lanes {
        let done = lanes * group;
        let count = min_length(lanes, total - done);
        hasher_aim(h, &mut next, count, first, len, &none[..0]);
        copy_items(&mut digests.0, digest_pitch, &values[n * done..], n, n, count);
        chains_advance(&mut digests, h, &mask, first.step as usize, to as usize);
        copy_items(&mut values[n * done..], n, &digests.0, digest_pitch, n, count);
    }
}

/// hash_chains, for the chains of one key.
///
/// All their steps are laid end to end, and cut into one equal share for each lane: so a lane whose
/// chain ends goes on with the next, and no lane waits. A chain that is cut has its turn at the start
/// of one share, and again at the end of the share before. No share is shorter than a chain, so the two
/// never meet.
#[hax_lib::requires(hasher_loads(h) && h.size == h.n && values.len() == h.n * from.len())]
#[hax_lib::requires(from.len() > 0 && from.len() <= MAX_CHAINS && to.len() == from.len())]
fn chains_uneven(values: &mut [u8], h: &mut Hasher, from: &[u8], to: &[u8]) {
    let n = h.n;
    let lanes = h.addressed.lanes;
    let digest_pitch = h.addressed.digest_pitch;
    // The chains that move, where each ends in the line of steps, and the step that each is at.
    let mut chains: [u16; MAX_CHAINS + 1] = [0; MAX_CHAINS + 1];
    let mut ends: [u16; MAX_CHAINS + 1] = [0; MAX_CHAINS + 1];
    let mut reached: [u8; MAX_CHAINS] = [0; MAX_CHAINS];
    let mut moving: usize = 0;
    let mut total: usize = 0;
    let mut share: usize = 0;
    for c in 0..from.len() {
        hax_lib::loop_invariant!(|c: usize| hax_lib::forall(
            |k: usize| k >= MAX_CHAINS + 1 || (chains[k] as usize) < from.len()
        ) & (ends[MAX_CHAINS] == 0
            && moving <= c
            && total <= 255 * c
            && share <= total));
        let length = (to[c] - from[c]) as usize;
        total += length;
        share = max_length(share, length);
        chains[moving] = c as u16;
        ends[moving] = total as u16;
        reached[c] = from[c];
        moving += (length > 0) as usize;
    }
    share = max_length(share, (total + lanes - 1) / lanes);
    // For each lane, its place among the chains that move.
    let mut cursors: [usize; MAX_LANES] = [0; MAX_LANES];
    for lane in 1..lanes {
        hax_lib::loop_invariant!(|lane: usize| hax_lib::forall(
            |k: usize| k >= MAX_LANES || cursors[k] <= MAX_CHAINS
        ));
        let start = min_length(share * lane, total) as u16;
        let mut passed: u16 = 0;
        for k in 0..moving {
            hax_lib::loop_invariant!(|k: usize| passed as usize <= k);
            passed += (ends[k] <= start) as u16;
        }
        cursors[lane] = passed as usize;
    }

    let mut digests: Secret<[u8; DIGESTS_BYTES]> = Secret([0; DIGESTS_BYTES]);
    let mut positions: [u32; MAX_LANES] = [0; MAX_LANES];
    let mut steps: [u8; MAX_LANES] = [0; MAX_LANES];
    let mut count = lanes;
    for time in 0..share {
        hax_lib::loop_invariant!(|time: usize| hax_lib::forall(
            |k: usize| k >= MAX_LANES || cursors[k] <= MAX_CHAINS
        ) & hax_lib::forall(
            |k: usize| k >= MAX_LANES || (positions[k] as usize) < from.len()
        ) & (count > 0 && count <= lanes));
        if share * (count - 1) + time >= total {
            count = (total - time + share - 1) / share;
        }
        for lane in 0..count {
            hax_lib::loop_invariant!(|lane: usize| hax_lib::forall(
                |k: usize| k >= MAX_LANES || cursors[k] <= MAX_CHAINS
            ) & hax_lib::forall(
                |k: usize| k >= MAX_LANES || (positions[k] as usize) < from.len()
            ));
            let c = chains[cursors[lane]] as usize;
            hax_lib::assert_prop!(c < from.len());
            cursors[lane] += (ends[cursors[lane]] as usize == share * lane + time + 1) as usize;
            positions[lane] = c as u32;
            steps[lane] = reached[c];
            reached[c] += 1;
            copy_short(&mut digests.0, digest_pitch * lane, values, n * c, n);
        }
        hasher_positions(h, &positions);
        hasher_steps(h, &steps);
        hasher_load(h, &digests.0, digest_pitch, count);
        hasher_run(&mut digests, h);
        for lane in 0..count {
            hax_lib::assert_prop!((positions[lane] as usize) < from.len());
            copy_short(values, n * positions[lane] as usize, &digests.0, digest_pitch * lane, n);
        }
    }
}

/// The laned form of hash_chains.
#[hax_lib::requires(instance.suite != Suite::K2sn)]
#[hax_lib::requires(from.len() > 0 && from.len() <= MAX_CHAINS && to.len() == from.len())]
#[cfg_attr(extract, opaque)]
pub fn hash_chains_laned(
    values: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    key_pair: u32,
    from: &[u8],
    to: &[u8],
) {
    let n = instance.node_bytes;
    let mut h = Secret(hasher_empty());
    let first = chain_tweak(key_pair, 0, from[0]);
    hasher_start(&mut h, instance, tree, &first, n, &from[..0]);
    let mut spread: u8 = 0;
    for c in 0..from.len() {
        spread |= (from[c] ^ from[0]) | (to[c] ^ to[0]);
    }
    if spread == 0 {
        chains_even(values, &mut h, &first, from.len(), to[0]);
        return;
    }
    let length = n * from.len();
    for key in 0..values.len() / length {
        let key_pairs: [u32; MAX_LANES] = [key_pair + key as u32; MAX_LANES];
        hasher_key_pairs(&mut h, &key_pairs);
        chains_uneven(&mut values[length * key..length * (key + 1)], &mut h, from, to);
    }
}
