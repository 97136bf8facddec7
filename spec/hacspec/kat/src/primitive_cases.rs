//! Known answers for SWIFFT, the cover-free encoding, ChaCha20 and SHAKE256.

use hashgrove_spec::cff::cff_unrank;
use hashgrove_spec::chacha20::chacha20;
use hashgrove_spec::prelude::array_at;
use hashgrove_spec::shake256::shake256;
use hashgrove_spec::swifft::{gswifft, mat, pack9, swifft};
use hex::encode as hex;
use serde_json::{Value, json};

/// Arbitrary bytes that anyone can make again.
pub fn sample(label: &str, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    shake256(&mut bytes, format!("hashgrove kat {label}").as_bytes());
    bytes
}

fn swifft_case(alg: &str, note: &str, s: &[u8], input: &[u8]) -> Value {
    let mut a = vec![0; s.len()];
    mat(&mut a, s);
    let z = if alg == "SWIFFT" { swifft(&a, input) } else { gswifft(&a, input) };
    json!({"alg": alg, "note": note, "rows": s.len() / 64, "key": hex(s), "in": hex(input),
           "out": hex(pack9(&z)), "trace": {"z": z.to_vec()}})
}

pub fn swifft_cases() -> Vec<Value> {
    let mut cases = Vec::new();
    for (alg, rows, length) in [("SWIFFT", 16, 128), ("SWIFFT", 18, 144), ("gSWIFFT", 16, 1024)] {
        let key = sample(&format!("{alg} {rows} key"), 64 * rows);
        let one_byte =
            |at: usize, byte: u8| (0..length).map(|k| if k == at { byte } else { 0 }).collect();
        let inputs: [(&str, Vec<u8>); 7] = [
            ("zero", vec![0; length]),
            ("position 0 alone: the output is row 0 of the key", one_byte(0, 1)),
            ("a 1 in byte 1 alone: shows the order of positions", one_byte(1, 1)),
            ("the last bit alone", one_byte(length - 1, 0x80)),
            ("every byte 131", vec![131; length]),
            ("every bit set", vec![255; length]),
            ("arbitrary", sample(&format!("{alg} {rows} input"), length)),
        ];
        cases.extend(inputs.iter().map(|(note, input)| swifft_case(alg, note, &key, input)));
        cases.push(swifft_case(
            alg,
            "the largest key and input",
            &vec![255; 64 * rows],
            &vec![255; length],
        ));
    }
    cases
}

pub fn cff_cases() -> Vec<Value> {
    let small = [0u16, 1, 2, 131, 132, 133].map(|n| [&n.to_le_bytes()[..], &[0; 30]].concat());
    let large = [[vec![0; 31], vec![128]].concat(), vec![255; 32]];
    let arbitrary = (0..8).map(|k| sample(&format!("digest {k}"), 32));
    let case = |digest: Vec<u8>| json!({"alg": "CFF-262-131", "in": hex(&digest), "subset": cff_unrank(array_at(&digest, 0)).to_vec()});
    small.into_iter().chain(large).chain(arbitrary).map(case).collect()
}

pub fn chacha20_cases() -> Vec<Value> {
    let case = |(counter, length): (u32, usize)| {
        let input = sample(&format!("ChaCha20 {counter} {length}"), 44);
        let mut stream = vec![0; length];
        chacha20(&mut stream, array_at(&input, 0), counter, array_at(&input, 32));
        json!({"alg": "ChaCha20", "key": hex(&input[..32]), "nonce": hex(&input[32..]),
               "counter": counter, "out": hex(stream)})
    };
    [(0, 32), (0, 64), (1, 65), (0, 128), (0, 1296), (u32::MAX - 1, 128)].map(case).to_vec()
}

pub fn shake256_cases() -> Vec<Value> {
    let case = |(length, out): (usize, usize)| {
        let input = sample("SHAKE256", length);
        let mut output = vec![0; out];
        shake256(&mut output, &input);
        json!({"alg": "SHAKE256", "in": hex(input), "out": hex(output)})
    };
    [(0, 32), (1, 32), (135, 32), (136, 32), (137, 32), (272, 136), (300, 300)].map(case).to_vec()
}
