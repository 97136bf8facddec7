//! The executable specification of hashgrove.
//!
//! Every module but [`prelude`] keeps to the subset of Rust that `docs/architecture.md` states,
//! and `tools/extract` turns it into the file of the same name in `extracted-c/`, or into `boot/`.
#![no_std]
#![warn(missing_docs)]
// These lints ask for iterators and methods that the subset does not have.
#![allow(
    clippy::needless_range_loop,
    clippy::manual_div_ceil,
    clippy::manual_is_multiple_of,
    clippy::manual_range_contains
)]

pub mod prelude;

// Primitives.
pub mod ascon;
pub mod blake;
pub mod bytes;
pub mod cff;
pub mod chacha12;
pub mod chacha20;
pub mod cham;
pub mod compression;
pub mod constant_sum;
pub mod hash;
pub mod keccak_permutation;
pub mod lea;
pub mod lsh;
pub mod natural;
pub mod sha2;
pub mod sha2_compress;
pub mod shake256;
pub mod swifft;
pub mod tandem_dm;

// Kernels: the functions with a Jasmin twin.
pub mod ascon_kernels;
pub mod chacha12_kernels;
pub mod chacha20_kernels;
pub mod keccak_kernels;
pub mod lanes;
pub mod lsh_kernels;
pub mod sha2_kernels;
pub mod swifft_kernels;

// What all tree schemes share.
pub mod batch;
pub mod bds;
pub mod bds_build;
pub mod bds_state;
pub mod cache;
pub mod cache_next;
pub mod hash_laned;
pub mod hasher;
pub mod hypertree;
pub mod hypertree_stateless;
pub mod instance;
pub mod keyfile;
pub mod merkle;
pub mod thash;
pub mod thash_laned;
pub mod treehash;
pub mod tweak;
pub mod wots;
pub mod wots_leaf;

// Keys at rest.
pub mod aes;
pub mod aes_modes;
pub mod passphrase;

// K2SN-MSS.
pub mod k2sn;
pub mod k2sn_hash;
pub mod k2sn_laned;
pub mod k2sn_params;
pub mod ksn;
pub mod ltree;

// SLH-DSA and its relatives.
pub mod fors;
pub mod reading;
pub mod slh;
pub mod slh_hash;
pub mod slh_message;
pub mod slh_params;
pub mod slh_relatives;

// SPHINCS-256.
pub mod horst;
pub mod sphincs256;
pub mod sphincs256_hash;
pub mod sphincs256_laned;

// Lamport, WOTS+, the Merkle scheme, HORS and HORST on their own.
pub mod classic;
pub mod classic_params;
pub mod hors;

// XMSS and XMSS^MT.
pub mod xmss;
pub mod xmss_hash;

// LMS and HSS.
pub mod lms;
pub mod lms_hash;

// What those four share.
pub mod stateful;
pub mod stateful_kept;
pub mod stateful_sign;

// The verifier for boot loaders. It is extracted into boot/, with all that it reaches.
pub mod boot;
pub mod boot_hash;
pub mod boot_lms;
pub mod boot_set;
pub mod boot_slh;
pub mod boot_tree;
pub mod boot_xmss;
