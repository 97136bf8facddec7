//! SHA-256, SHA-512 or SHAKE of several messages at once, which have one start and one length.
//!
//! The messages lie padded in *rows*, as the kernels take them: block 0 of every lane, then block 1,
//! and so on. A caller changes the few bytes that differ, and runs the rows again.

use crate::bytes::{copy_items, copy_short, max_length, min_length, xor_bytes};
use crate::hash::{Hash, HashFamily};
use crate::keccak::SHAKE_SUFFIX;
use crate::keccak_kernels::keccak_x4;
use crate::keccak_permutation::KECCAK_BYTES;
use crate::prelude::{array_at, array_at_mut};
use crate::sha2::sha2_padding;
use crate::sha2_kernels::{sha256_x8, sha512_x4};

/// The most lanes.
pub const MAX_LANES: usize = 8;
/// Room for the digest of each lane.
pub const DIGESTS_BYTES: usize = 800;
/// The longest padding.
const PADDING_BYTES: usize = 168;

/// Messages side by side.
pub struct Messages {
    /// The padded blocks. For SHAKE each is followed by zeros, up to the length of a state.
    pub rows: [u8; 1600],
    /// Each lane's state before its next block.
    pub before: [u8; DIGESTS_BYTES],
    /// For SHA-2, each lane's state before its first block.
    pub start: [u8; 256],
    /// How many lanes there are.
    pub lanes: usize,
    /// The length of a block.
    pub block_bytes: usize,
    /// From one lane's block to the next lane's.
    pub pitch: usize,
    /// From one lane's digest to the next lane's.
    pub digest_pitch: usize,
    /// How many bytes the common start has in the first block.
    pub offset: usize,
    /// How many it has in all.
    pub absorbed: u64,
    /// How many blocks a padded message has in the rows.
    pub blocks: usize,
}

/// No messages yet.
pub fn messages_empty() -> Messages {
    Messages {
        rows: [0; 1600],
        before: [0; DIGESTS_BYTES],
        start: [0; 256],
        lanes: 0,
        block_bytes: 0,
        pitch: 0,
        digest_pitch: 0,
        offset: 0,
        absorbed: 0,
        blocks: 0,
    }
}

/// Gives every lane of empty messages the start that `hash` has absorbed. A sponge must not have
/// filled a block yet.
#[hax_lib::requires(hash.family != HashFamily::Sha3)]
pub fn messages_start(m: &mut Messages, hash: &Hash) {
    if hash.family == HashFamily::Sha2 {
        let size = hash.sha2.block_bytes;
        m.lanes = if size == 64 { 8 } else { 4 };
        m.block_bytes = size;
        m.pitch = size;
        m.digest_pitch = size / 2;
        m.offset = hash.sha2.length as usize & (size - 1);
        m.absorbed = hash.sha2.length;
        for lane in 0..m.lanes {
            copy_short(&mut m.start, size / 2 * lane, &hash.sha2.state, 0, size / 2);
            if m.offset > 0 {
                copy_short(&mut m.rows, size * lane, &hash.sha2.block, 0, m.offset);
            }
        }
    } else {
        m.lanes = 4;
        m.block_bytes = hash.sponge.rate;
        m.pitch = KECCAK_BYTES;
        m.digest_pitch = KECCAK_BYTES;
        m.offset = hash.sponge.position;
        for lane in 0..4_usize {
            copy_short(&mut m.rows, KECCAK_BYTES * lane, &hash.sponge.state, 0, m.offset);
        }
    }
}

/// The place in the rows of the first lane's byte `at`, counted from the end of the common start.
pub fn messages_place(m: &Messages, at: usize) -> usize {
    let own = m.offset + at;
    let block = (own >= m.block_bytes) as usize + (own >= 2 * m.block_bytes) as usize;
    own + block * (m.lanes * m.pitch - m.block_bytes)
}

/// Writes `size` bytes from byte `at` on, in each of the first `count` lanes. Those of each lane
/// start `stride` bytes after the last one's.
#[hax_lib::requires(count <= m.lanes && m.offset + at + size <= 3 * m.block_bytes)]
pub fn messages_put(
    m: &mut Messages,
    at: usize,
    size: usize,
    from: &[u8],
    stride: usize,
    count: usize,
) {
    let pitch = m.pitch;
    if m.offset + at + size <= m.block_bytes {
        let start = m.offset + at;
        copy_items(&mut m.rows[start..], pitch, from, stride, size, count);
        return;
    }
    let mut done: usize = 0;
    for block in 0..3_usize {
        let end = m.block_bytes * (block + 1);
        if done < size && m.offset + at + done < end {
            let piece = min_length(size - done, end - (m.offset + at + done));
            let place = messages_place(m, at + done);
            copy_items(&mut m.rows[place..], pitch, &from[done..], stride, piece, count);
            done += piece;
        }
    }
}

/// Turns zeros into the padding after `length` bytes of a lane's own, and gives its length.
fn messages_padding(zeros: &mut [u8; PADDING_BYTES], m: &Messages, length: usize) -> usize {
    if m.pitch != KECCAK_BYTES {
        return sha2_padding(zeros, m.block_bytes, m.absorbed + length as u64);
    }
    let count = m.block_bytes - (m.offset + length) % m.block_bytes;
    zeros[0] = SHAKE_SUFFIX;
    zeros[count - 1] ^= 0x80;
    count
}

/// Whether `length` bytes of a lane's own fit in the rows, with any padding.
pub fn messages_fit(m: &Messages, length: usize) -> bool {
    let blocks: usize = if m.pitch == KECCAK_BYTES { 2 } else { 3 };
    let least: usize = if m.pitch == KECCAK_BYTES { 1 } else { 1 + m.block_bytes / 8 };
    m.offset + length + least <= blocks * m.block_bytes
}

/// Ends every message after `length` bytes of its own.
#[hax_lib::requires(messages_fit(m, length))]
pub fn messages_pad(m: &mut Messages, length: usize) {
    let mut padding: [u8; PADDING_BYTES] = [0; PADDING_BYTES];
    let count = messages_padding(&mut padding, m, length);
    let lanes = m.lanes;
    messages_put(m, length, count, &padding, 0, lanes);
    m.blocks = (m.offset + length + count) / m.block_bytes;
}

/// One block of this size in each lane.
fn sha2_lanes(next: &mut [u8; DIGESTS_BYTES], size: usize, states: &[u8; 256], blocks: &[u8; 512]) {
    if size == 64 {
        sha256_x8(array_at_mut(next, 0), states, blocks);
    } else {
        sha512_x4(array_at_mut(next, 0), states, blocks);
    }
}

/// Takes `digests` through the blocks in one row. The first block ignores what they held.
fn messages_compress(digests: &mut [u8; DIGESTS_BYTES], m: &mut Messages, row: usize, first: bool) {
    if m.pitch == KECCAK_BYTES {
        if first {
            keccak_x4(digests, array_at(&m.rows, 800 * row));
        } else {
            m.before = *digests;
            xor_bytes(&mut m.before, &m.rows[800 * row..800 * row + 800]);
            keccak_x4(digests, &m.before);
        }
        return;
    }
    let blocks: &[u8; 512] = array_at(&m.rows, 512 * row);
    if first {
        sha2_lanes(digests, m.block_bytes, &m.start, blocks);
    } else {
        m.before[..256].copy_from_slice(&digests[..256]);
        sha2_lanes(digests, m.block_bytes, array_at(&m.before, 0), blocks);
    }
}

/// The digest of each padded message.
pub fn messages_hash(digests: &mut [u8; DIGESTS_BYTES], m: &mut Messages) {
    for row in 0..m.blocks {
        messages_compress(digests, m, row, row == 0);
    }
}

/// Copies what two strings have in common, which start at these places of one message.
fn copy_overlap(to: &mut [u8], to_start: usize, from: &[u8], from_start: usize) {
    let start = max_length(to_start, from_start);
    let end = min_length(to_start + to.len(), from_start + from.len());
    if start < end {
        to[start - to_start..end - to_start]
            .copy_from_slice(&from[start - from_start..end - from_start]);
    }
}

/// The digests of `count` messages that need not fit. Each has its first `head` bytes in the first
/// row, and then its share of `bodies`.
#[hax_lib::requires(count > 0 && count <= m.lanes && bodies.len() % count == 0 && m.offset + head <= m.block_bytes)]
pub fn messages_hash_long(
    digests: &mut [u8; DIGESTS_BYTES],
    m: &mut Messages,
    head: usize,
    bodies: &[u8],
    count: usize,
) {
    let size = bodies.len() / count;
    let mut padding: [u8; PADDING_BYTES] = [0; PADDING_BYTES];
    let padding_bytes = messages_padding(&mut padding, m, head + size);
    let start = m.offset + head;
    let block_bytes = m.block_bytes;
    for b in 0..(start + size + padding_bytes) / block_bytes {
        let row = min_length(b, 1);
        for lane in 0..count {
            let place = m.pitch * (m.lanes * row + lane);
            let block = &mut m.rows[place..place + block_bytes];
            copy_overlap(block, block_bytes * b, &bodies[size * lane..size * lane + size], start);
            copy_overlap(block, block_bytes * b, &padding[..padding_bytes], start + size);
        }
        messages_compress(digests, m, row, b == 0);
    }
}
