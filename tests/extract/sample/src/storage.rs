//! Copies, aliases, the order of evaluation, control flow and wiping.

use crate::prelude::{Secret, array_at, array_at_mut, load_le32, store_le32};

type Row = [u64; 3];

#[derive(Clone, Copy)]
struct Pair {
    first: u64,
    rest: Row,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left = 2,
    Right,
    Neither = 9,
}

fn mix(row: &Row) -> u64 {
    row[0] ^ row[1].rotate_left(21) ^ row[2].rotate_left(42)
}

fn reversed(row: &Row) -> Row {
    [row[2], row[1], row[0]]
}

fn bump(row: &mut Row) -> u64 {
    row[0] = row[0].wrapping_add(1);
    row[0]
}

pub fn arrays_are_values(a: u64, b: u64) -> u64 {
    let mut original: Row = [a, b, 3];
    let mut copy = original;
    copy[0] = 7;
    original[1] = 9;
    let mut grid: [Row; 2] = [copy; 2];
    grid[1][2] = a;
    grid[(a % 2) as usize] = grid[(b % 2) as usize];
    mix(&original) ^ mix(&grid[0]).rotate_left(1) ^ mix(&grid[1]).rotate_left(2)
}

pub fn structs_are_values(a: u64, b: u64) -> u64 {
    let mut pair = Pair { first: a, rest: [b; 3] };
    let before = pair;
    pair = Pair { first: pair.rest[0], rest: [pair.first, pair.rest[1], 1] };
    pair.first ^ mix(&pair.rest) ^ mix(&before.rest).rotate_left(3)
}

pub fn source_is_destination(a: u64, b: u64) -> u64 {
    let mut row: Row = [a, b, 5];
    row = reversed(&row);
    let alias = &row;
    row = reversed(alias);
    row = [row[1], row[0], row[1]];
    let kept = mix(&row);
    row = [row[0].wrapping_add(1); 3];
    kept ^ mix(&row)
}

pub fn index_reads_destination(a: u64, b: u64) -> u64 {
    let mut grid: [Row; 2] = [[a % 2; 3]; 2];
    grid[grid[0][0] as usize] = [1, b, b];
    mix(&grid[0]) ^ mix(&grid[1]).rotate_left(5)
}

pub fn effects_in_order(a: u64, b: u64) -> u64 {
    let mut row: Row = [a, b, 0];
    let first = bump(&mut row);
    let second = bump(&mut row);
    first.wrapping_mul(3) ^ second ^ row[0] << 1
}

pub fn bound_is_read_once(a: u64, b: u64) -> u64 {
    let mut limit = a % 9;
    let mut sum: u64 = 0;
    for k in b % 5..limit {
        limit += 1;
        sum += k;
    }
    sum * 100 + limit
}

pub fn slices(a: u64, b: u64) -> u64 {
    let mut words: [u64; 6] = [1, 2, 3, 4, 5, 6];
    let source: Row = [a, b, a ^ b];
    let mut start = (a % 3) as usize;
    let part = &mut words[start..start + 4];
    start += 1;
    part[1..].copy_from_slice(&source);
    let length = part.len();
    let whole: &[u64] = &words;
    mix(array_at(whole, start)) ^ (length * whole[1..].len()) as u64
}

pub fn byte_order(a: u64, b: u64) -> u64 {
    let mut bytes: [u8; 9] = *b"abcdefgh\xff";
    store_le32(array_at_mut(&mut bytes, (a % 6) as usize), b as u32);
    load_le32(array_at(&bytes, 3)) as u64
}

pub fn matching(a: u64, b: u64) -> u64 {
    let mut side = if a < b {
        Side::Left
    } else if a > b {
        Side::Right
    } else {
        Side::Neither
    };
    // A comment that ends in a backslash must not swallow the next line \
    let mut count = side as u64;
    match side {
        Side::Left => side = Side::Right,
        Side::Right => count += 10,
        Side::Neither => return 77,
    }
    match side {
        Side::Right => count + 100,
        _ => count,
    }
}

/// Wipes 24 bytes, and 8 more for each turn of the loop that it starts.
pub fn secrets(a: u64, b: u64) -> u64 {
    let outer: Secret<Row> = Secret([a, b, 1]);
    for turn in 0..3_u64 {
        let inner: Secret<[u64; 1]> = Secret([a ^ turn]);
        if turn == b {
            return inner[0] ^ mix(&outer);
        }
    }
    outer[1]
}
