//! The one-time signatures of K2SN-MSS. Key i has 262 secrets x_ij, each expanded from a seed
//! s_ij, and publishes their hashes y_ij. A digest selects the subset B of them that a signature
//! opens (OPEN) or adds up (SUM).

use crate::batch::{key_stream, ksn_public_values, ksn_sigma};
use crate::bytes::copy_item;
#[cfg(hax)]
use crate::cff::in_order;
use crate::cff::{CFF_T, CFF_W, Subset, cff_complement, cff_unrank};
use crate::instance::{Form, Instance, MAX_SEED_BYTES, SEED_BYTES};
use crate::k2sn_hash::{K2snType, k2sn_nonce};
#[cfg(hax)]
use crate::k2sn_params::ksn_body_bytes;
use crate::k2sn_params::{
    K2SN_NODE_BYTES, K2SN_OPEN, KSN_SEEDS_BYTES, KSN_SIGMA_BYTES, KSN_Y_BYTES,
};
use crate::prelude::{Secret, array_at, array_at_mut, declassify};
use crate::swifft::{SWIFFT_N, SWIFFT_Q, gswifft, mat, unpack9};
use crate::swifft_kernels::gswifft16;

/// Where the y_ij for j ∉ B start in the body of an OPEN signature.
const OPEN_Y_START: usize = CFF_W * SEED_BYTES;

/// `s_i0 ‖ … ‖ s_i261 = S(SK, 0, 0, i, 0, 8384)`.
pub fn ksn_seeds(
    seeds: &mut Secret<[u8; KSN_SEEDS_BYTES]>,
    instance: &Instance,
    sk: &Secret<[u8; MAX_SEED_BYTES]>,
    i: u32,
) {
    let nonce = k2sn_nonce(instance, K2snType::Seeds, 0, i, 0);
    key_stream(&mut seeds.0, instance.form, array_at(&sk.0, 0), &nonce);
}

/// `S(PUB, 2, 0, i, 0, 1024)`, of which the key A_i is the matrix.
pub fn ksn_a(instance: &Instance, i: u32) -> [u8; KSN_SIGMA_BYTES] {
    let nonce = k2sn_nonce(instance, K2snType::OneTimeKey, 0, i, 0);
    let mut a: [u8; KSN_SIGMA_BYTES] = [0; KSN_SIGMA_BYTES];
    key_stream(&mut a, instance.form, array_at(&instance.public_seed, 0), &nonce);
    a
}

/// Hashes all secrets of key i.
fn ksn_hash_all(
    y: &mut [u8; KSN_Y_BYTES],
    instance: &Instance,
    seeds: &Secret<[u8; KSN_SEEDS_BYTES]>,
    i: u32,
) {
    let a = ksn_a(instance, i);
    let mut all: [u16; CFF_T] = [0; CFF_T];
    for j in 0..CFF_T {
        hax_lib::loop_invariant!(|j: usize| hax_lib::forall(
            |k: usize| k >= CFF_T || (all[k] as usize) < CFF_T
        ));
        all[j] = j as u16;
    }
    ksn_public_values(y, instance, &a, seeds, i, &all);
}

/// The one-time public key `y_i0 ‖ … ‖ y_i261`.
pub fn ksn_public_key(
    y: &mut [u8; KSN_Y_BYTES],
    instance: &Instance,
    sk: &Secret<[u8; MAX_SEED_BYTES]>,
    i: u32,
) {
    let mut seeds: Secret<[u8; KSN_SEEDS_BYTES]> = Secret([0; KSN_SEEDS_BYTES]);
    ksn_seeds(&mut seeds, instance, sk, i);
    ksn_hash_all(y, instance, &seeds, i);
    declassify(y);
}

/// The body of an OPEN signature: s_ij for j ∈ B, then y_ij for j ∉ B.
#[hax_lib::requires(body.len() == ksn_body_bytes(K2SN_OPEN))]
#[hax_lib::requires(hax_lib::forall(|u: usize| u >= CFF_W || in_order(subset, u, CFF_W)))]
fn ksn_sign_open(
    body: &mut [u8],
    instance: &Instance,
    seeds: &Secret<[u8; KSN_SEEDS_BYTES]>,
    i: u32,
    subset: &Subset,
) {
    let a = ksn_a(instance, i);
    let others = cff_complement(subset);
    let mut y: [u8; KSN_Y_BYTES] = [0; KSN_Y_BYTES];
    ksn_public_values(&mut y, instance, &a, seeds, i, &others);
    for k in 0..CFF_W {
        copy_item(body, k, &seeds.0, subset[k] as usize, SEED_BYTES);
        copy_item(&mut body[OPEN_Y_START..], k, &y, others[k] as usize, K2SN_NODE_BYTES);
    }
}

/// Signs `digest` with one-time key i.
#[hax_lib::requires(body.len() == ksn_body_bytes(instance.mode))]
pub fn ksn_sign(
    body: &mut [u8],
    instance: &Instance,
    sk: &Secret<[u8; MAX_SEED_BYTES]>,
    i: u32,
    digest: &[u8; 32],
) {
    let subset = cff_unrank(digest);
    let mut seeds: Secret<[u8; KSN_SEEDS_BYTES]> = Secret([0; KSN_SEEDS_BYTES]);
    ksn_seeds(&mut seeds, instance, sk, i);
    if instance.mode == K2SN_OPEN {
        ksn_sign_open(body, instance, &seeds, i, &subset);
    } else {
        ksn_sigma(array_at_mut(body, 0), instance, &seeds, i, &subset);
        ksn_hash_all(array_at_mut(body, KSN_SIGMA_BYTES), instance, &seeds, i);
    }
    declassify(body);
}

/// The one-time public key of an OPEN body: the opened seeds hashed, and the rest as it stands.
#[hax_lib::requires(body.len() == ksn_body_bytes(K2SN_OPEN))]
#[hax_lib::requires(hax_lib::forall(|u: usize| u >= CFF_W || in_order(subset, u, CFF_W)))]
fn ksn_recover_open(
    y: &mut [u8; KSN_Y_BYTES],
    instance: &Instance,
    i: u32,
    subset: &Subset,
    body: &[u8],
) {
    let a = ksn_a(instance, i);
    let others = cff_complement(subset);
    let mut seeds: [u8; KSN_SEEDS_BYTES] = [0; KSN_SEEDS_BYTES];
    for k in 0..CFF_W {
        copy_item(&mut seeds, subset[k] as usize, body, k, SEED_BYTES);
        copy_item(y, others[k] as usize, &body[OPEN_Y_START..], k, K2SN_NODE_BYTES);
    }
    ksn_public_values(y, instance, &a, &seeds, i, subset);
}

/// Whether σ ≤ 131 and y ≤ 256 throughout, and `G_A(σ) = Σ_(j∈B) y_j` in every coordinate.
fn ksn_sum_holds(
    instance: &Instance,
    i: u32,
    subset: &Subset,
    sigma: &[u8; KSN_SIGMA_BYTES],
    y: &[u8; KSN_Y_BYTES],
) -> bool {
    for p in 0..KSN_SIGMA_BYTES {
        if sigma[p] as usize > CFF_W {
            return false;
        }
    }
    let mut sum: [u32; SWIFFT_N] = [0; SWIFFT_N];
    let mut largest: u16 = 0;
    let mut passed: usize = 0;
    for j in 0..CFF_T {
        let fields = unpack9(array_at(y, K2SN_NODE_BYTES * j));
        for k in 0..SWIFFT_N {
            largest = if fields[k] > largest { fields[k] } else { largest };
        }
        if passed < CFF_W && subset[passed] as usize == j {
            passed += 1;
            for k in 0..SWIFFT_N {
                sum[k] += fields[k] as u32;
            }
        }
    }
    if largest as u32 >= SWIFFT_Q {
        return false;
    }

    let s = ksn_a(instance, i);
    let mut a: [u16; KSN_SIGMA_BYTES] = [0; KSN_SIGMA_BYTES];
    mat(&mut a, &s);
    let mut z: [u16; SWIFFT_N] = [0; SWIFFT_N];
    match instance.form {
        Form::Definition => z = gswifft(&a, sigma),
        Form::Laned => gswifft16(&mut z, &a, sigma),
    }
    for k in 0..SWIFFT_N {
        if z[k] as u32 != sum[k] % SWIFFT_Q {
            return false;
        }
    }
    true
}

/// Sets `y` to the one-time public key under which `body` signs `digest`, if there is one.
#[hax_lib::requires(body.len() == ksn_body_bytes(instance.mode))]
pub fn ksn_recover(
    y: &mut [u8; KSN_Y_BYTES],
    instance: &Instance,
    i: u32,
    digest: &[u8; 32],
    body: &[u8],
) -> bool {
    let subset = cff_unrank(digest);
    if instance.mode == K2SN_OPEN {
        ksn_recover_open(y, instance, i, &subset, body);
        true
    } else {
        y.copy_from_slice(&body[KSN_SIGMA_BYTES..]);
        ksn_sum_holds(instance, i, &subset, array_at(body, 0), y)
    }
}
