//! One hash function of several messages at once, which have one start and one length.
//!
//! The messages lie padded in *rows*, as the kernels take them: block 0 of every lane, then block 1,
//! and so on. A caller changes the few bytes that differ, and runs the rows again.

use crate::ascon_kernels::ascon_x8;
use crate::bytes::{copy_items, copy_short, max_length, min_length, xor_bytes};
use crate::chacha12_kernels::chacha12_x8;
#[cfg(hax)]
use crate::compression::has_block;
use crate::compression::{HASH_MAX_BLOCK_BYTES, HashFamily, block_rest, hash_padding};
use crate::hash::{Hash, hash_leaves};
use crate::keccak_kernels::keccak_x4;
use crate::keccak_permutation::KECCAK_BYTES;
use crate::lsh_kernels::{lsh256_x8, lsh512_x4};
use crate::prelude::{Secret, array_at, array_at_mut};
use crate::sha2_kernels::{sha256_x8, sha512_x4};
use crate::tandem_dm::{tandem_dm_cham_x8, tandem_dm_lea_x8};
#[cfg(hax)]
use crate::tweak::MAX_ITEM_BYTES;

/// The most lanes.
pub const MAX_LANES: usize = 8;
/// Room for the state, or the digest, of each lane.
pub const DIGESTS_BYTES: usize = 800;
/// Room for the rows: two of the longest.
pub const ROWS_BYTES: usize = 2048;
/// The length of the states of Ascon in all lanes.
const ASCON_LANES_BYTES: usize = 320;

/// Messages side by side.
pub struct Messages {
    /// The padded blocks. For SHAKE each is followed by zeros, up to the length of a state.
    pub rows: [u8; ROWS_BYTES],
    /// Each lane's state, after every other block.
    pub between: [u8; DIGESTS_BYTES],
    /// Each lane's state before its first block. SHAKE needs none.
    pub start: [u8; 512],
    /// How the hash is built.
    pub family: HashFamily,
    /// Whether it pads.
    pub padded: bool,
    /// How many lanes there are.
    pub lanes: usize,
    /// The length of a block.
    pub block_bytes: usize,
    /// From one lane's block to the next lane's.
    pub pitch: usize,
    /// From one lane's digest to the next lane's.
    pub digest_pitch: usize,
    /// How much of each digest is wanted.
    pub output_bytes: usize,
    /// How many bytes the common start has in the first block.
    pub offset: usize,
    /// How many it has in all.
    pub absorbed: u64,
    /// How many blocks a padded message has in the rows.
    pub blocks: usize,
}

/// Whether messages have these blocks, lanes and pitches.
fn has_shape(
    m: &Messages,
    block_bytes: usize,
    lanes: usize,
    pitch: usize,
    digest_pitch: usize,
) -> bool {
    m.block_bytes == block_bytes
        && m.lanes == lanes
        && m.pitch == pitch
        && m.digest_pitch == digest_pitch
}

/// Whether messages lie as the kernel of their family takes them.
fn has_kernel(m: &Messages) -> bool {
    match m.family {
        HashFamily::Sha2 => has_shape(m, 64, 8, 64, 32) || has_shape(m, 128, 4, 128, 64),
        HashFamily::Shake => has_shape(m, 136, 4, 200, 200) || has_shape(m, 168, 4, 200, 200),
        HashFamily::Ascon => has_shape(m, 8, 8, 8, 64),
        HashFamily::ChaCha12 => has_shape(m, 32, 8, 32, 64),
        HashFamily::Lsh => has_shape(m, 128, 8, 128, 64) || has_shape(m, 256, 4, 256, 128),
        HashFamily::TandemCham => has_shape(m, 16, 8, 16, 32),
        HashFamily::TandemLea => has_shape(m, 16, 8, 16, 32),
        _ => false,
    }
}

/// Whether `compress_lanes` has a kernel for a family.
fn compresses_lanes(family: HashFamily) -> bool {
    let tandem = family == HashFamily::TandemCham || family == HashFamily::TandemLea;
    let sponge = family == HashFamily::Ascon || family == HashFamily::ChaCha12;
    family == HashFamily::Sha2 || family == HashFamily::Lsh || tandem || sponge
}

/// Whether `hash` has a kernel, and has absorbed at most `most` bytes.
pub fn hash_has_lanes(hash: &Hash, most: u64) -> bool {
    let shake =
        hash.family == HashFamily::Shake && (hash.block_bytes == 136 || hash.block_bytes == 168);
    (shake || compresses_lanes(hash.family))
        && hash.length <= most
        && hash_leaves(hash, hash.length)
}

/// Whether messages are as `messages_start` leaves them.
pub fn messages_started(m: &Messages) -> bool {
    has_kernel(m)
        && m.output_bytes <= 64
        && m.offset < m.block_bytes
        && m.absorbed <= 256
        && (m.padded || m.block_bytes == 16 || m.block_bytes == 32)
        && (m.family != HashFamily::Sha2
            || m.offset as u64 == block_rest(m.block_bytes, m.absorbed))
}

/// How many bytes of each message the rows hold. That is at least 256.
pub fn messages_room(m: &Messages) -> usize {
    if m.family == HashFamily::Shake {
        return if m.block_bytes == 136 { 272 } else { 336 };
    }
    if m.lanes == 8 { 256 } else { 512 }
}

/// Whether the rows hold `length` bytes of each lane's own.
pub fn messages_hold(m: &Messages, length: usize) -> bool {
    m.offset <= messages_room(m) && length <= messages_room(m) - m.offset
}

/// Whether the rows hold so many blocks of each message.
#[hax_lib::requires(m.block_bytes <= HASH_MAX_BLOCK_BYTES)]
pub fn messages_hold_blocks(m: &Messages, blocks: usize) -> bool {
    blocks <= 32 && m.block_bytes * blocks <= messages_room(m)
}

/// Whether each lane has a word of four bytes in the rows, if the first has it at `place`.
pub fn messages_hold_word(m: &Messages, place: usize) -> bool {
    let last = if m.lanes == 8 { 7 * m.pitch } else { 3 * m.pitch };
    place < ROWS_BYTES && place + last + 4 <= ROWS_BYTES
}

/// No messages yet.
pub fn messages_empty() -> Messages {
    Messages {
        rows: [0; ROWS_BYTES],
        between: [0; DIGESTS_BYTES],
        start: [0; 512],
        family: HashFamily::Sha2,
        padded: false,
        lanes: 0,
        block_bytes: 0,
        pitch: 0,
        digest_pitch: 0,
        output_bytes: 0,
        offset: 0,
        absorbed: 0,
        blocks: 0,
    }
}

/// How many lanes the kernel of a hash has.
#[inline]
pub fn hash_lanes(hash: &Hash) -> usize {
    let widest: usize = if hash.family == HashFamily::Lsh { 128 } else { 64 };
    if hash.block_bytes <= widest { 8 } else { 4 }
}

/// Gives every lane of empty messages the start that `hash` has absorbed. SHAKE must not have filled a
/// block yet.
#[hax_lib::requires(hash_has_lanes(hash, 256))]
#[hax_lib::requires(hash.family != HashFamily::Shake || hash.length == hash.filled as u64)]
#[hax_lib::requires(output_bytes <= 64)]
#[hax_lib::ensures(|_| messages_started(future(m)) && future(m).offset == hash.filled)]
#[hax_lib::ensures(|_| future(m).family == hash.family && future(m).block_bytes == hash.block_bytes)]
#[hax_lib::ensures(|_| future(m).padded || !hash.padded)]
pub fn messages_start(m: &mut Messages, hash: &Hash, output_bytes: usize) {
    let size = hash.block_bytes;
    let lanes = hash_lanes(hash);
    let pitch = if hash.family == HashFamily::Shake { KECCAK_BYTES } else { size };
    m.family = hash.family;
    m.padded = hash.padded;
    m.lanes = lanes;
    m.block_bytes = size;
    m.pitch = pitch;
    m.output_bytes = output_bytes;
    m.offset = hash.filled;
    m.absorbed = hash.length;
    if hash.filled > 0 {
        copy_items(&mut m.rows, pitch, &hash.block, 0, hash.filled, lanes);
    }
    if hash.family == HashFamily::Shake {
        m.digest_pitch = KECCAK_BYTES;
    } else if hash.family == HashFamily::Ascon {
        m.digest_pitch = 64;
        for word in 0..5_usize {
            copy_items(&mut m.start[64 * word..], 8, &hash.state[8 * word..], 0, 8, 8);
        }
    } else {
        // The state of SHA-2 and of LSH is half a block, and that of the others two blocks.
        let state_bytes = if size >= 64 { size / 2 } else { 2 * size };
        m.digest_pitch = state_bytes;
        copy_items(&mut m.start, state_bytes, &hash.state, 0, state_bytes, lanes);
    }
}

/// The block that holds byte `at`, counted from the end of the common start. Most are in the first two.
#[hax_lib::requires(m.block_bytes > 0)]
#[inline]
fn messages_block(m: &Messages, at: usize) -> usize {
    let own = m.offset + at;
    if own < 2 * m.block_bytes { (own >= m.block_bytes) as usize } else { own / m.block_bytes }
}

/// The place of the first lane's byte `at` in the rows.
#[hax_lib::requires(messages_started(m) && messages_hold(m, at + 4))]
#[hax_lib::ensures(|result| messages_hold_word(m, result))]
pub fn messages_place(m: &Messages, at: usize) -> usize {
    m.offset + at + messages_block(m, at) * (m.lanes * m.pitch - m.block_bytes)
}

/// Writes `size` bytes from byte `at` on, in each of the first `count` lanes. Those of each lane
/// start `stride` bytes after the last one's.
#[hax_lib::requires(messages_started(m) && messages_hold(m, at + size))]
#[hax_lib::requires(count > 0 && count <= m.lanes && stride * (count - 1) + size <= from.len())]
pub fn messages_put(
    m: &mut Messages,
    at: usize,
    size: usize,
    from: &[u8],
    stride: usize,
    count: usize,
) {
    let pitch = m.pitch;
    let block_bytes = m.block_bytes;
    if m.offset + at + size <= block_bytes {
        let start = m.offset + at;
        copy_items(&mut m.rows[start..], pitch, from, stride, size, count);
        return;
    }
    let row_bytes = m.lanes * pitch;
    let first = messages_block(m, at);
    let mut within = m.offset + at - block_bytes * first;
    let mut done: usize = 0;
    for block in first..first + size {
        hax_lib::loop_invariant!(|block: usize| block <= 32
            && within < block_bytes
            && done < size
            && block_bytes * block + within == m.offset + at + done);
        let piece = min_length(size - done, block_bytes - within);
        let place = row_bytes * block + within;
        copy_items(&mut m.rows[place..], pitch, &from[done..], stride, piece, count);
        done += piece;
        within = 0;
        if done == size {
            return;
        }
    }
}

/// Turns zeros into the padding after `length` bytes of a lane's own, and gives its length.
#[hax_lib::requires(messages_started(m) && length <= 2 * MAX_ITEM_BYTES)]
#[hax_lib::ensures(|result| result <= HASH_MAX_BLOCK_BYTES && (m.padded || result == 0))]
#[hax_lib::ensures(|result| result <= m.block_bytes + if m.family == HashFamily::Shake { 0 } else { 16 })]
#[hax_lib::ensures(|result| !m.padded || (m.offset + length + result) % m.block_bytes == 0)]
fn messages_padding(zeros: &mut [u8; HASH_MAX_BLOCK_BYTES], m: &Messages, length: usize) -> usize {
    if !m.padded {
        return 0;
    }
    let filled = m.offset + length - m.block_bytes * messages_block(m, length);
    hash_padding(zeros, m.family, m.block_bytes, filled, m.absorbed + length as u64)
}

/// Ends every message after `length` bytes of its own, and says whether they fit in the rows. Without
/// padding, messages that do not fit must be whole blocks. Up to 224 bytes always fit, or 256 in four lanes.
#[hax_lib::requires(messages_started(m) && length <= 2 * MAX_ITEM_BYTES)]
#[hax_lib::requires(m.padded || messages_hold(m, length)
    || block_rest(m.block_bytes, (m.offset + length) as u64) == 0)]
#[hax_lib::ensures(|result| !result || (messages_hold(m, length) && messages_hold_blocks(m, future(m).blocks)))]
#[hax_lib::ensures(|result| result || m.offset + length > if m.lanes == 8 { 224 } else { 256 })]
pub fn messages_pad(m: &mut Messages, length: usize) -> bool {
    let mut padding: [u8; HASH_MAX_BLOCK_BYTES] = [0; HASH_MAX_BLOCK_BYTES];
    let count = messages_padding(&mut padding, m, length);
    let lanes = m.lanes;
    m.blocks = messages_block(m, length + count);
    let fit = m.blocks * lanes * m.pitch <= ROWS_BYTES;
    if fit {
        messages_put(m, length, count, &padding, 0, lanes);
    }
    fit
}

/// Takes the state of each lane through its block of `size` bytes.
#[hax_lib::requires(compresses_lanes(family) && has_block(family, size))]
#[hax_lib::requires(next.len() >= 512 && states.len() >= 512)]
#[hax_lib::requires(row.len() >= if family == HashFamily::Lsh { 1024 }
    else if size == 128 { 512 } else { 8 * size })]
fn compress_lanes(next: &mut [u8], family: HashFamily, size: usize, states: &[u8], row: &[u8]) {
    if family == HashFamily::Sha2 && size == 64 {
        sha256_x8(array_at_mut(next, 0), array_at(states, 0), array_at(row, 0));
    } else if family == HashFamily::Sha2 {
        sha512_x4(array_at_mut(next, 0), array_at(states, 0), array_at(row, 0));
    } else if family == HashFamily::Ascon {
        ascon_x8(array_at_mut(next, 0), array_at(states, 0), array_at(row, 0));
    } else if family == HashFamily::ChaCha12 {
        chacha12_x8(array_at_mut(next, 0), array_at(states, 0), array_at(row, 0));
    } else if family == HashFamily::TandemCham {
        tandem_dm_cham_x8(array_at_mut(next, 0), array_at(states, 0), array_at(row, 0));
    } else if family == HashFamily::TandemLea {
        tandem_dm_lea_x8(array_at_mut(next, 0), array_at(states, 0), array_at(row, 0));
    } else if size == 128 {
        lsh256_x8(array_at_mut(next, 0), array_at(states, 0), array_at(row, 0));
    } else {
        lsh512_x4(array_at_mut(next, 0), array_at(states, 0), array_at(row, 0));
    }
}

/// The same for SHAKE, whose first states are its first row. This changes `states`.
#[hax_lib::requires(row.len() >= DIGESTS_BYTES)]
fn keccak_lanes(
    next: &mut [u8; DIGESTS_BYTES],
    states: &mut [u8; DIGESTS_BYTES],
    row: &[u8],
    first: bool,
) {
    if first {
        keccak_x4(next, array_at(row, 0));
    } else {
        xor_bytes(states, &row[..DIGESTS_BYTES]);
        keccak_x4(next, states);
    }
}

/// Takes the lanes through block `b` of `blocks`, which lies in `row`. The states pass to and fro between
/// `digests` and `m.between`, and end in `digests`.
#[hax_lib::requires(messages_started(m) && messages_hold_blocks(m, row + 1))]
#[inline]
fn messages_compress(
    digests: &mut [u8; DIGESTS_BYTES],
    m: &mut Messages,
    row: usize,
    b: usize,
    blocks: usize,
) {
    let family = m.family;
    let size = m.block_bytes;
    let own = &m.rows[m.lanes * m.pitch * row..];
    if (blocks - b) % 2 == 1 {
        if family == HashFamily::Shake {
            keccak_lanes(digests, &mut m.between, own, b == 0);
        } else if b == 0 {
            compress_lanes(digests, family, size, &m.start, own);
        } else {
            compress_lanes(digests, family, size, &m.between, own);
        }
    } else if family == HashFamily::Shake {
        keccak_lanes(&mut m.between, digests, own, b == 0);
    } else if b == 0 {
        compress_lanes(&mut m.between, family, size, &m.start, own);
    } else {
        compress_lanes(&mut m.between, family, size, digests, own);
    }
}

/// Turns the last states of Ascon into `length` bytes for each lane.
#[hax_lib::requires(length <= 64)]
fn ascon_squeeze_lanes(digests: &mut [u8; DIGESTS_BYTES], length: usize) {
    let zeros: [u8; 64] = [0; 64];
    let mut even: Secret<[u8; ASCON_LANES_BYTES]> = Secret(*array_at(digests, 0));
    let mut odd: Secret<[u8; ASCON_LANES_BYTES]> = Secret([0; ASCON_LANES_BYTES]);
    for word in 0..(length + 7) / 8 {
        if word % 2 == 1 {
            ascon_x8(&mut odd, &even, &zeros);
            copy_items(&mut digests[8 * word..], 64, &odd.0, 8, 8, 8);
        } else {
            if word > 0 {
                ascon_x8(&mut even, &odd, &zeros);
            }
            copy_items(&mut digests[8 * word..], 64, &even.0, 8, 8, 8);
        }
    }
}

/// Turns the last states of LSH into digests, each in the first half of its state.
#[hax_lib::requires(half == 32 || half == 64)]
fn lsh_fold_lanes(digests: &mut [u8; DIGESTS_BYTES], half: usize) {
    let mut upper: Secret<[u8; 32]> = Secret([0; 32]);
    for k in 0..8_usize {
        let at = 64 * k - 32 * (k % 2) * (half / 64);
        copy_short(&mut upper.0, 0, digests, at + half, 32);
        xor_bytes(&mut digests[at..at + 32], &upper.0);
    }
}

/// Turns the last states into digests, where they do not start with them.
#[hax_lib::requires(messages_started(m))]
#[inline]
fn messages_output(digests: &mut [u8; DIGESTS_BYTES], m: &Messages) {
    if m.family == HashFamily::Ascon {
        ascon_squeeze_lanes(digests, m.output_bytes);
    } else if m.family == HashFamily::Lsh {
        lsh_fold_lanes(digests, m.digest_pitch / 2);
    }
}

/// The digest of each padded message.
#[hax_lib::requires(messages_started(m) && messages_hold_blocks(m, m.blocks))]
pub fn messages_hash(digests: &mut [u8; DIGESTS_BYTES], m: &mut Messages) {
    let blocks = m.blocks;
    for b in 0..blocks {
        messages_compress(digests, m, b, b, blocks);
    }
    messages_output(digests, m);
}

/// Copies what two strings have in common, which start at these places of one message.
#[hax_lib::requires(to_start <= 2 * MAX_ITEM_BYTES && from_start <= 2 * MAX_ITEM_BYTES)]
fn copy_overlap(to: &mut [u8], to_start: usize, from: &[u8], from_start: usize) {
    let start = max_length(to_start, from_start);
    let end = min_length(to_start + to.len(), from_start + from.len());
    if start < end {
        copy_short(to, start - to_start, from, start - from_start, end - start);
    }
}

/// The digests of `count` messages that need not fit. Each has its first `head` bytes in the rows,
/// and then its share of `bodies`.
#[hax_lib::requires(count > 0 && count <= m.lanes && bodies.len() % count == 0 && head > 0)]
#[hax_lib::requires(messages_started(m) && m.offset + head <= 64 && bodies.len() / count <= MAX_ITEM_BYTES)]
pub fn messages_hash_long(
    digests: &mut [u8; DIGESTS_BYTES],
    m: &mut Messages,
    head: usize,
    bodies: &[u8],
    count: usize,
) {
    let size = bodies.len() / count;
    let mut padding: [u8; HASH_MAX_BLOCK_BYTES] = [0; HASH_MAX_BLOCK_BYTES];
    let padding_bytes = messages_padding(&mut padding, m, head + size);
    let start = m.offset + head;
    let block_bytes = m.block_bytes;
    let blocks = messages_block(m, head + size + padding_bytes);
    let free_row = messages_block(m, head - 1) + 1;
    for b in 0..blocks {
        let row = min_length(b, free_row);
        for lane in 0..count {
            let place = m.pitch * (m.lanes * row + lane);
            let block = &mut m.rows[place..place + block_bytes];
            copy_overlap(block, block_bytes * b, &bodies[size * lane..size * lane + size], start);
            copy_overlap(block, block_bytes * b, &padding[..padding_bytes], start + size);
        }
        messages_compress(digests, m, row, b, blocks);
    }
    messages_output(digests, m);
}
