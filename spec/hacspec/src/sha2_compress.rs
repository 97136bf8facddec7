//! The compression functions of SHA-256 and SHA-512 (FIPS 180-4). A state is its eight words in
//! big-endian bytes, so the last one is the digest.

use crate::bytes::{load_be32, load_be64, store_be32, store_be64};
use crate::prelude::Secret;

/// The constants of section 4.2.3. SHA-256 takes the upper halves of the first 64.
const SHA2_K: [u64; 80] = [
    0x428a_2f98_d728_ae22,
    0x7137_4491_23ef_65cd,
    0xb5c0_fbcf_ec4d_3b2f,
    0xe9b5_dba5_8189_dbbc,
    0x3956_c25b_f348_b538,
    0x59f1_11f1_b605_d019,
    0x923f_82a4_af19_4f9b,
    0xab1c_5ed5_da6d_8118,
    0xd807_aa98_a303_0242,
    0x1283_5b01_4570_6fbe,
    0x2431_85be_4ee4_b28c,
    0x550c_7dc3_d5ff_b4e2,
    0x72be_5d74_f27b_896f,
    0x80de_b1fe_3b16_96b1,
    0x9bdc_06a7_25c7_1235,
    0xc19b_f174_cf69_2694,
    0xe49b_69c1_9ef1_4ad2,
    0xefbe_4786_384f_25e3,
    0x0fc1_9dc6_8b8c_d5b5,
    0x240c_a1cc_77ac_9c65,
    0x2de9_2c6f_592b_0275,
    0x4a74_84aa_6ea6_e483,
    0x5cb0_a9dc_bd41_fbd4,
    0x76f9_88da_8311_53b5,
    0x983e_5152_ee66_dfab,
    0xa831_c66d_2db4_3210,
    0xb003_27c8_98fb_213f,
    0xbf59_7fc7_beef_0ee4,
    0xc6e0_0bf3_3da8_8fc2,
    0xd5a7_9147_930a_a725,
    0x06ca_6351_e003_826f,
    0x1429_2967_0a0e_6e70,
    0x27b7_0a85_46d2_2ffc,
    0x2e1b_2138_5c26_c926,
    0x4d2c_6dfc_5ac4_2aed,
    0x5338_0d13_9d95_b3df,
    0x650a_7354_8baf_63de,
    0x766a_0abb_3c77_b2a8,
    0x81c2_c92e_47ed_aee6,
    0x9272_2c85_1482_353b,
    0xa2bf_e8a1_4cf1_0364,
    0xa81a_664b_bc42_3001,
    0xc24b_8b70_d0f8_9791,
    0xc76c_51a3_0654_be30,
    0xd192_e819_d6ef_5218,
    0xd699_0624_5565_a910,
    0xf40e_3585_5771_202a,
    0x106a_a070_32bb_d1b8,
    0x19a4_c116_b8d2_d0c8,
    0x1e37_6c08_5141_ab53,
    0x2748_774c_df8e_eb99,
    0x34b0_bcb5_e19b_48a8,
    0x391c_0cb3_c5c9_5a63,
    0x4ed8_aa4a_e341_8acb,
    0x5b9c_ca4f_7763_e373,
    0x682e_6ff3_d6b2_b8a3,
    0x748f_82ee_5def_b2fc,
    0x78a5_636f_4317_2f60,
    0x84c8_7814_a1f0_ab72,
    0x8cc7_0208_1a64_39ec,
    0x90be_fffa_2363_1e28,
    0xa450_6ceb_de82_bde9,
    0xbef9_a3f7_b2c6_7915,
    0xc671_78f2_e372_532b,
    0xca27_3ece_ea26_619c,
    0xd186_b8c7_21c0_c207,
    0xeada_7dd6_cde0_eb1e,
    0xf57d_4f7f_ee6e_d178,
    0x06f0_67aa_7217_6fba,
    0x0a63_7dc5_a2c8_98a6,
    0x113f_9804_bef9_0dae,
    0x1b71_0b35_131c_471b,
    0x28db_77f5_2304_7d84,
    0x32ca_ab7b_40c7_2493,
    0x3c9e_be0a_15c9_bebc,
    0x431d_67c4_9c10_0d4c,
    0x4cc5_d4be_cb3e_42b6,
    0x597f_299c_fc65_7e2a,
    0x5fcb_6fab_3ad6_faec,
    0x6c44_198c_4a47_5817,
];

/// One block of section 6.2.2. Rotations are to the left, so by 32 minus the standard's count.
#[cfg_attr(extract, easycrypt)]
pub fn sha256_compress(next: &mut [u8; 32], state: &[u8; 32], block: &[u8; 64]) {
    let mut w: Secret<[u32; 64]> = Secret([0; 64]);
    for t in 0..16_usize {
        w[t] = load_be32(block, 4 * t);
    }
    for t in 16..64_usize {
        let s0 = w[t - 15].rotate_left(25) ^ w[t - 15].rotate_left(14) ^ (w[t - 15] >> 3);
        let s1 = w[t - 2].rotate_left(15) ^ w[t - 2].rotate_left(13) ^ (w[t - 2] >> 10);
        w[t] = s1.wrapping_add(w[t - 7]).wrapping_add(s0).wrapping_add(w[t - 16]);
    }
    // Round t finds a, b, …, h at v[8 − t mod 8] and on, so that no variable moves.
    let mut v: Secret<[u32; 8]> = Secret([0; 8]);
    for k in 0..8_usize {
        v[k] = load_be32(state, 4 * k);
    }
    for eighth in 0..8_usize {
        for k in 0..8_usize {
            let t = 8 * eighth + k;
            let a = v[(8 - k) % 8];
            let e = v[(12 - k) % 8];
            let choice = (e & v[(13 - k) % 8]) ^ (!e & v[(14 - k) % 8]);
            let majority = (a & v[(9 - k) % 8]) ^ ((a ^ v[(9 - k) % 8]) & v[(10 - k) % 8]);
            let sum0 = a.rotate_left(30) ^ a.rotate_left(19) ^ a.rotate_left(10);
            let sum1 = e.rotate_left(26) ^ e.rotate_left(21) ^ e.rotate_left(7);
            let given = ((SHA2_K[t] >> 32) as u32).wrapping_add(w[t]).wrapping_add(v[7 - k]);
            let t1 = given.wrapping_add(choice).wrapping_add(sum1);
            v[(11 - k) % 8] = v[(11 - k) % 8].wrapping_add(t1);
            v[7 - k] = t1.wrapping_add(sum0).wrapping_add(majority);
        }
    }
    for k in 0..8_usize {
        store_be32(next, 4 * k, load_be32(state, 4 * k).wrapping_add(v[k]));
    }
}

/// One block of section 6.4.2, arranged as sha256_compress is.
#[cfg_attr(extract, easycrypt)]
pub fn sha512_compress(next: &mut [u8; 64], state: &[u8; 64], block: &[u8; 128]) {
    let mut w: Secret<[u64; 80]> = Secret([0; 80]);
    for t in 0..16_usize {
        w[t] = load_be64(block, 8 * t);
    }
    for t in 16..80_usize {
        let s0 = w[t - 15].rotate_left(63) ^ w[t - 15].rotate_left(56) ^ (w[t - 15] >> 7);
        let s1 = w[t - 2].rotate_left(45) ^ w[t - 2].rotate_left(3) ^ (w[t - 2] >> 6);
        w[t] = s1.wrapping_add(w[t - 7]).wrapping_add(s0).wrapping_add(w[t - 16]);
    }
    let mut v: Secret<[u64; 8]> = Secret([0; 8]);
    for k in 0..8_usize {
        v[k] = load_be64(state, 8 * k);
    }
    for tenth in 0..10_usize {
        for k in 0..8_usize {
            let t = 8 * tenth + k;
            let a = v[(8 - k) % 8];
            let e = v[(12 - k) % 8];
            let choice = (e & v[(13 - k) % 8]) ^ (!e & v[(14 - k) % 8]);
            let majority = (a & v[(9 - k) % 8]) ^ ((a ^ v[(9 - k) % 8]) & v[(10 - k) % 8]);
            let sum0 = a.rotate_left(36) ^ a.rotate_left(30) ^ a.rotate_left(25);
            let sum1 = e.rotate_left(50) ^ e.rotate_left(46) ^ e.rotate_left(23);
            let given = SHA2_K[t].wrapping_add(w[t]).wrapping_add(v[7 - k]);
            let t1 = given.wrapping_add(choice).wrapping_add(sum1);
            v[(11 - k) % 8] = v[(11 - k) % 8].wrapping_add(t1);
            v[7 - k] = t1.wrapping_add(sum0).wrapping_add(majority);
        }
    }
    for k in 0..8_usize {
        store_be64(next, 8 * k, load_be64(state, 8 * k).wrapping_add(v[k]));
    }
}
