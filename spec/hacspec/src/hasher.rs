//! thash on several lanes at once, for every suite that has it.

use crate::bytes::{copy_items, load_be32, max_length, store_be, store_be32, xor_bytes};
#[cfg(hax)]
use crate::compression::HashFamily;
use crate::hash::{Hash, hash_absorb};
#[cfg(hax)]
use crate::hash_laned::hash_has_lanes;
use crate::hash_laned::{
    DIGESTS_BYTES, MAX_LANES, Messages, messages_empty, messages_hash, messages_hold,
    messages_hold_blocks, messages_hold_word, messages_pad, messages_place, messages_put,
    messages_start, messages_started,
};
#[cfg(hax)]
use crate::instance::seeded_block_bytes;
use crate::instance::{Instance, Suite, Tree};
use crate::prelude::{Secret, array_at_mut};
use crate::slh_hash::{slh_mask_start, slh_seeded};
use crate::sphincs256_hash::{SPHINCS256_N, sphincs256_mask_at};
#[cfg(hax)]
use crate::thash::item_fits;
use crate::thash::thash_address;
use crate::tweak::{Address, MAX_ITEM_BYTES, Role, Tweak, item_tweak};
use crate::xmss_hash::{XMSS_KEY_AND_MASK_AT, XmssFunction, xmss_function, xmss_keyed};

/// What is done to an input before it is hashed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Masking {
    /// Nothing: it follows its address.
    Plain,
    /// As in XMSS, its address gives a key, and a mask for each node.
    Keyed,
    /// As in robust SPHINCS+, its address gives one mask, and then comes before it.
    Robust,
    /// As in SPHINCS-256, its step or its level picks a mask of the public key. No address is hashed.
    Listed,
}

/// thash on several lanes, for one role, level and length of input.
pub struct Hasher {
    /// The messages that hold the addresses. If inputs are masked, they give the keys and masks.
    pub addressed: Messages,
    /// If inputs are masked, the messages that hold them.
    pub outer: Messages,
    /// A key or a mask for each lane, or the listed masks from step 0 on.
    pub masks: [u8; DIGESTS_BYTES],
    /// What is done to inputs.
    pub masking: Masking,
    /// Whether the padded messages fit in the rows.
    pub fits: bool,
    /// The length of a node.
    pub n: usize,
    /// The length of an input.
    pub size: usize,
    /// The length of all that comes before an input in its messages, after the common start.
    pub head: usize,
    /// The place of the first lane's key pair in the rows of `addressed`.
    pub key_pair_at: usize,
    /// That of its position.
    pub position_at: usize,
    /// That of its step.
    pub step_at: usize,
    /// That of its keyAndMask.
    pub key_and_mask_at: usize,
    /// From one step's listed mask to the next one's.
    pub mask_pitch: usize,
    /// For a robust mask, the places of the last three words of its address, and theirs in `outer`.
    pub words_at: [usize; 6],
    /// What stands at `position_at` for position 0.
    pub position_base: u32,
    /// Whether that takes two bytes, and not four.
    pub position_short: bool,
}

/// Whether a hasher is as `hasher_start` leaves it, so that its lanes can be aimed.
pub fn hasher_started(h: &Hasher) -> bool {
    let m = &h.addressed;
    let alike = messages_started(&h.outer) && h.outer.lanes == m.lanes && h.outer.pitch == m.pitch;
    messages_started(m)
        && messages_hold_word(m, h.key_pair_at)
        && messages_hold_word(m, h.position_at)
        && messages_hold_word(m, h.step_at)
        && (h.masking == Masking::Plain || alike)
        && h.n > 0
        && h.n <= 64
}

/// Whether it can also run: its padded messages fit in the rows.
pub fn hasher_runs(h: &Hasher) -> bool {
    hasher_started(h)
        && messages_hold_blocks(&h.addressed, h.addressed.blocks)
        && (h.masking == Masking::Plain || messages_hold_blocks(&h.outer, h.outer.blocks))
}

/// Whether the first `count` words of a robust mask's address lie in the rows, and in those of `outer`.
fn hasher_holds_words(h: &Hasher, count: usize) -> bool {
    let at = &h.words_at;
    (count < 1 || messages_hold_word(&h.addressed, max_length(at[0], at[3])))
        && (count < 2 || messages_hold_word(&h.addressed, max_length(at[1], at[4])))
        && (count < 3 || messages_hold_word(&h.addressed, max_length(at[2], at[5])))
}

/// Whether it can also be loaded with inputs.
pub fn hasher_loads(h: &Hasher) -> bool {
    let m = &h.addressed;
    let size = h.size;
    if !hasher_runs(h) || h.head > 256 || size > 512 {
        return false;
    }
    let nodes = size == h.n || size == 2 * h.n;
    match h.masking {
        Masking::Plain => messages_hold(m, h.head + size),
        Masking::Keyed => {
            nodes && messages_hold(&h.outer, h.n + size) && messages_hold_word(m, h.key_and_mask_at)
        }
        Masking::Robust => {
            size <= 64 && messages_hold(&h.outer, h.head + size) && hasher_holds_words(h, 3)
        }
        _ => {
            h.masking == Masking::Listed
                && size <= 64
                && m.pitch == SPHINCS256_N
                && h.mask_pitch <= SPHINCS256_N
        }
    }
}

/// Whether `length` bytes have an input for each of `count` lanes, `stride` bytes apart.
pub fn hasher_takes(h: &Hasher, length: usize, stride: usize, count: usize) -> bool {
    let in_lanes = count > 0 && count <= h.addressed.lanes;
    in_lanes && stride <= MAX_ITEM_BYTES && stride * (count - 1) + h.size <= length
}

/// A hasher that is yet to be started.
#[hax_lib::ensures(|result| result.masking == Masking::Plain)]
pub fn hasher_empty() -> Hasher {
    Hasher {
        addressed: messages_empty(),
        outer: messages_empty(),
        masks: [0; DIGESTS_BYTES],
        masking: Masking::Plain,
        fits: true,
        n: 0,
        size: 0,
        head: 0,
        key_pair_at: 0,
        position_at: 0,
        step_at: 0,
        key_and_mask_at: 0,
        mask_pitch: 0,
        words_at: [0; 6],
        position_base: 0,
        position_short: false,
    }
}

/// Starts empty messages with all that `hash` has absorbed, then `before`, and then the address. Gives
/// how many of those bytes are a lane's own. Where blocks are short, the first ones of the address are
/// the same in every lane, and are hashed once.
#[hax_lib::requires(hash_has_lanes(hash, 128) && before.len() <= 64 && output_bytes <= 64)]
#[hax_lib::requires(hash.family != HashFamily::Shake || hash.length == hash.filled as u64)]
#[hax_lib::ensures(|_| messages_started(future(m)) && (future(m).padded || !hash.padded))]
#[hax_lib::ensures(|_| future(m).family == hash.family && future(m).block_bytes == hash.block_bytes)]
#[hax_lib::ensures(|result| result >= address.length - address.key_pair_at)]
#[hax_lib::ensures(|result| future(m).offset + result <= hash.filled + before.len() + address.length)]
#[hax_lib::ensures(|result| hash.block_bytes != 16
    || (future(m).offset + result) % 16 == (hash.filled + before.len() + address.length) % 16)]
fn messages_addressed(
    m: &mut Messages,
    hash: &Hash,
    before: &[u8],
    address: &Address,
    output_bytes: usize,
) -> usize {
    if hash.block_bytes < address.length {
        let mut longer = Secret(*hash);
        let own = &address.bytes[address.key_pair_at..address.length];
        hash_absorb(&mut longer, before);
        hash_absorb(&mut longer, &address.bytes[..address.key_pair_at]);
        messages_start(m, &longer, output_bytes);
        let lanes = m.lanes;
        messages_put(m, 0, own.len(), own, 0, lanes);
        return own.len();
    }
    messages_start(m, hash, output_bytes);
    let lanes = m.lanes;
    messages_put(m, 0, before.len(), before, 0, lanes);
    messages_put(m, before.len(), address.length, &address.bytes, 0, lanes);
    before.len() + address.length
}

/// Starts the messages that hold the addresses, and gives where in them an address ends.
#[hax_lib::requires(instance.suite != Suite::K2sn && h.n == instance.node_bytes && (!secret || seed.len() == h.n))]
#[hax_lib::requires(h.masking != Masking::Robust || (instance.robust && h.size <= 64))]
#[hax_lib::requires(instance.suite != Suite::KSphincs || address.length == 32)]
#[hax_lib::ensures(|_| messages_started(&future(h).addressed))]
#[hax_lib::ensures(|result| result >= address.length - address.key_pair_at)]
#[hax_lib::ensures(|result| future(h).addressed.offset + result
    <= if instance.suite == Suite::Xmss { 224 } else { 64 })]
#[hax_lib::ensures(|_| secret || future(h).addressed.family == instance.seeded[0].family)]
#[hax_lib::ensures(|_| secret || future(h).addressed.block_bytes == seeded_block_bytes(instance, h.size))]
#[hax_lib::ensures(|result| secret || future(h).addressed.padded
    || instance.suite == Suite::Xmss || instance.suite == Suite::Sphincs256
    || (instance.suite == Suite::KSphincs && (future(h).addressed.offset + result) % 16 == 0))]
fn hasher_start_addressed(
    h: &mut Hasher,
    instance: &Instance,
    address: &Address,
    secret: bool,
    seed: &[u8],
) -> usize {
    let n = h.n;
    let size = h.size;
    let robust = h.masking == Masking::Robust;
    let m = &mut h.addressed;
    let none = &seed[..0];
    if secret && instance.suite == Suite::Xmss {
        let keyed = xmss_keyed(instance.hash, n, XmssFunction::PrfKeygen, seed);
        return messages_addressed(m, &keyed, &instance.public_seed[..n], address, n);
    }
    if secret && instance.suite == Suite::KSphincs {
        let seeded = Secret(slh_seeded(instance.hash, seed));
        return messages_addressed(m, &seeded, none, address, n);
    }
    if robust {
        let stream = slh_mask_start(instance, size);
        return messages_addressed(m, &stream, none, address, size);
    }
    messages_addressed(m, &instance.seeded[(size > n) as usize], none, address, n)
}

/// Readies an empty hasher for tweaks like `model`. For secrets, `seed` is every lane's input. A
/// robust input is at most two nodes.
#[hax_lib::requires(h.masking == Masking::Plain && instance.suite != Suite::K2sn)]
#[hax_lib::requires((model.role == Role::Chain && model.level == 0 && size == instance.node_bytes)
    || item_fits(instance, tree, model, size))]
#[hax_lib::requires(model.role != Role::Secret || (seed.len() == size && instance.suite != Suite::Sphincs256))]
#[hax_lib::requires(!instance.robust || size <= 2 * instance.node_bytes)]
#[hax_lib::ensures(|_| hasher_started(future(h)) && future(h).n == instance.node_bytes && future(h).size == size)]
#[hax_lib::ensures(|_| !future(h).fits
    || if model.role == Role::Secret { hasher_runs(future(h)) } else { hasher_loads(future(h)) })]
#[hax_lib::ensures(|_| future(h).fits || (size > 2 * instance.node_bytes
    && future(h).head > 0 && future(h).addressed.offset + future(h).head <= 64))]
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
    let secret = model.role == Role::Secret;
    h.n = n;
    h.size = size;
    if !secret && instance.suite == Suite::Xmss {
        h.masking = Masking::Keyed;
    } else if !secret && instance.robust {
        h.masking = Masking::Robust;
    } else if instance.suite == Suite::Sphincs256 {
        h.masking = Masking::Listed;
    }
    let end = hasher_start_addressed(h, instance, &address, secret, seed);
    let mut length = end;
    let mut head = end;
    if h.masking == Masking::Keyed {
        let unkeyed = xmss_keyed(instance.hash, n, xmss_function(model.role), &seed[..0]);
        messages_start(&mut h.outer, &unkeyed, n);
        head = n;
        h.key_and_mask_at = messages_place(&h.addressed, end + XMSS_KEY_AND_MASK_AT - 32);
    } else if h.masking == Masking::Robust {
        let hash = &instance.seeded[(size > n) as usize];
        let before_input = messages_addressed(&mut h.outer, hash, &seed[..0], &address, n);
        head = before_input;
        for word in 0..3_usize {
            hax_lib::loop_invariant!(|word: usize| hasher_holds_words(h, word));
            h.words_at[word] = messages_place(&h.addressed, end + 4 * word - 12);
            h.words_at[3 + word] = messages_place(&h.outer, head + 4 * word - 12);
        }
        // The mask is the first digest of MGF1, whose counter is 0.
        length += 4 * (instance.suite == Suite::SlhSha2) as usize;
    } else if h.masking == Masking::Listed {
        tweak.step = 0;
        h.mask_pitch = if model.role == Role::Chain { n } else { 0 };
        let at = sphincs256_mask_at(tree, &tweak);
        let all = size + 14 * h.mask_pitch;
        h.masks[..all].copy_from_slice(&instance.masks[at..at + all]);
        messages_start(&mut h.outer, &instance.seeded[0], n);
        head = 0;
    } else if !secret {
        length += size;
    } else if instance.suite != Suite::Xmss && instance.suite != Suite::KSphincs {
        let lanes = h.addressed.lanes;
        messages_put(&mut h.addressed, end, n, seed, 0, lanes);
        length += n;
    }
    let fit = messages_pad(&mut h.addressed, length);
    h.fits = fit;
    if h.masking != Masking::Plain {
        let outer_fit = messages_pad(&mut h.outer, head + size);
        h.fits = fit && outer_fit;
    }
    h.head = head;
    h.key_pair_at = messages_place(&h.addressed, end + address.key_pair_at - address.length);
    h.position_at = messages_place(&h.addressed, end + address.position_at - address.length);
    h.step_at = messages_place(&h.addressed, end + address.step_at - address.length);
    let word = load_be32(&address.bytes, address.position_at);
    h.position_base = if address.position_short { word >> 16 } else { word };
    h.position_short = address.position_short;
}

/// Gives each lane its key pair.
#[hax_lib::requires(hasher_started(h))]
#[inline]
pub fn hasher_key_pairs(h: &mut Hasher, key_pairs: &[u32; MAX_LANES]) {
    let place = h.key_pair_at;
    let pitch = h.addressed.pitch;
    for lane in 0..h.addressed.lanes {
        store_be32(&mut h.addressed.rows, place + pitch * lane, key_pairs[lane]);
    }
}

/// Gives each lane its position.
#[hax_lib::requires(hasher_started(h))]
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
#[hax_lib::requires(hasher_started(h))]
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
#[hax_lib::requires(hasher_started(h) && count <= MAX_LANES)]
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

/// Adds `size` bytes of each input to that lane's mask, and puts the sum in `outer` from `at` on.
#[hax_lib::requires(hasher_started(h) && h.masking != Masking::Plain && size <= 64)]
#[hax_lib::requires(messages_hold(&h.outer, at + size))]
#[hax_lib::requires(count > 0 && count <= h.addressed.lanes && stride * (count - 1) + size <= inputs.len())]
#[inline]
fn hasher_mask(h: &mut Hasher, inputs: &[u8], stride: usize, count: usize, at: usize, size: usize) {
    let pitch = h.addressed.digest_pitch;
    for lane in 0..count {
        let input = &inputs[stride * lane..stride * lane + size];
        xor_bytes(&mut h.masks[pitch * lane..pitch * lane + size], input);
    }
    messages_put(&mut h.outer, at, size, &h.masks, pitch, count);
}

/// hasher_load for XMSS.
#[hax_lib::requires(h.masking == Masking::Keyed)]
#[hax_lib::requires(hasher_loads(h) && hasher_takes(h, inputs.len(), stride, count))]
fn hasher_load_keyed(h: &mut Hasher, inputs: &[u8], stride: usize, count: usize) {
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
        if which == 0 {
            messages_put(&mut h.outer, 0, n, &h.masks, digest_pitch, count);
        } else {
            hasher_mask(h, &inputs[n * (which - 1)..], stride, count, n * which, n);
        }
    }
}

/// hasher_load for robust SPHINCS+.
#[hax_lib::requires(h.masking == Masking::Robust)]
#[hax_lib::requires(hasher_loads(h) && hasher_takes(h, inputs.len(), stride, count))]
fn hasher_load_robust(h: &mut Hasher, inputs: &[u8], stride: usize, count: usize) {
    let pitch = h.addressed.pitch;
    let head = h.head;
    let size = h.size;
    for word in 0..3_usize {
        let from = &h.addressed.rows[h.words_at[word]..];
        copy_items(&mut h.outer.rows[h.words_at[3 + word]..], pitch, from, pitch, 4, count);
    }
    messages_hash(&mut h.masks, &mut h.addressed);
    hasher_mask(h, inputs, stride, count, head, size);
}

/// Sets a block of SPHINCS-256 to a node ⊕ its mask.
#[hax_lib::requires(node.len() >= SPHINCS256_N && mask.len() >= SPHINCS256_N)]
fn listed_block(block: &mut [u8; SPHINCS256_N], node: &[u8], mask: &[u8]) {
    for k in 0..SPHINCS256_N {
        block[k] = node[k] ^ mask[k];
    }
}

/// hasher_load for SPHINCS-256, each of whose nodes is a block.
#[hax_lib::requires(h.masking == Masking::Listed)]
#[hax_lib::requires(hasher_loads(h) && hasher_takes(h, inputs.len(), stride, count))]
fn hasher_load_listed(h: &mut Hasher, inputs: &[u8], stride: usize, count: usize) {
    let n = SPHINCS256_N;
    let step_at = h.step_at;
    let mask_pitch = h.mask_pitch;
    for node in 0..h.size / n {
        for lane in 0..count {
            // No step is above 14. The remainder keeps the mask within `masks` whatever the rows hold.
            let step = h.addressed.rows[step_at + n * lane] as usize % 16;
            listed_block(
                array_at_mut(&mut h.outer.rows, n * (MAX_LANES * node + lane)),
                &inputs[stride * lane + n * node..],
                &h.masks[mask_pitch * step + n * node..],
            );
        }
    }
}

/// Gives the first `count` lanes their inputs, which stand `stride` bytes apart.
#[hax_lib::requires(hasher_loads(h) && hasher_takes(h, inputs.len(), stride, count))]
pub fn hasher_load(h: &mut Hasher, inputs: &[u8], stride: usize, count: usize) {
    match h.masking {
        Masking::Plain => messages_put(&mut h.addressed, h.head, h.size, inputs, stride, count),
        Masking::Keyed => hasher_load_keyed(h, inputs, stride, count),
        Masking::Listed => hasher_load_listed(h, inputs, stride, count),
        Masking::Robust => hasher_load_robust(h, inputs, stride, count),
    }
}

/// Each lane's thash.
#[hax_lib::requires(hasher_runs(h))]
pub fn hasher_run(digests: &mut [u8; DIGESTS_BYTES], h: &mut Hasher) {
    if h.masking == Masking::Plain {
        messages_hash(digests, &mut h.addressed);
    } else {
        messages_hash(digests, &mut h.outer);
    }
}
