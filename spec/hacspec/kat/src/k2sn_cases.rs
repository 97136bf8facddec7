//! Known answers for K2SN-MSS: keys, signatures with traces, and what a verifier must reject.

use crate::key::{Key, levels, sign_with_path};
use crate::primitive_cases::sample;
use hashgrove_spec::batch::hash_level;
use hashgrove_spec::cff::{CFF_W, cff_unrank};
use hashgrove_spec::chacha20::chacha20;
use hashgrove_spec::instance::{Form, NodeId, Tree, TreeKind};
use hashgrove_spec::k2sn::*;
use hashgrove_spec::k2sn_hash::{K2SN_NODE_STREAM_BYTES, K2snType, k2sn_nonce, ksn_x};
use hashgrove_spec::k2sn_params::{K2SN_NODE_BYTES as N, *};
use hashgrove_spec::ksn::{ksn_a, ksn_public_key, ksn_seeds};
use hashgrove_spec::ltree::{LTREE_SURPLUS_BYTES, ltree};
use hashgrove_spec::merkle::{merkle_ancestor, merkle_climb};
use hashgrove_spec::prelude::{Secret, array_at, array_at_mut};
use hashgrove_spec::swifft::{pack9, unpack9};
use hashgrove_spec::treehash::Signer;
use hex::encode as hex;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// How much of a signature's making a case shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// The hash of the signature, and the short values.
    Digest,
    /// The whole signature as well.
    Whole,
    /// Every value from the seeds to the root.
    Full,
}

fn hex_items(bytes: &[u8], size: usize) -> Vec<String> {
    bytes.chunks(size).map(hex).collect()
}

fn one_time_public_key(signer: &Signer, index: u32) -> [u8; KSN_Y_BYTES] {
    let mut y = [0; KSN_Y_BYTES];
    ksn_public_key(&mut y, &signer.instance, &signer.sk, index);
    y
}

/// The values between the seed and leaf `index`.
fn leaf_trace(key: &Key, index: u32) -> Value {
    let instance = &key.signer.instance;
    let mut seeds = Secret([0; KSN_SEEDS_BYTES]);
    ksn_seeds(&mut seeds, instance, &key.signer.sk, index);
    let y = one_time_public_key(&key.signer, index);

    let mut stream = [0; K2SN_NODE_STREAM_BYTES];
    chacha20(
        &mut stream,
        array_at(&instance.public_seed, 0),
        0,
        &k2sn_nonce(instance, K2snType::LTree, 0, index, 0),
    );
    let tree = Tree { kind: TreeKind::LTree, layer: 0, number: index.into(), key_pair: 0 };
    let (paired, rest) = y.split_at(2 * LTREE_SURPLUS_BYTES);
    let mut parents = [0; LTREE_SURPLUS_BYTES];
    hash_level(&mut parents, instance, &tree, &NodeId { level: 0, position: 0 }, paired);
    let mut rows = levels(instance, &tree, [&parents, rest].concat());
    rows[0].truncate(LTREE_SURPLUS_BYTES);
    assert_eq!(rows[8], key.node(merkle_ancestor(index, 0)), "the trace leads to the leaf");

    json!({
        "s": hex_items(&seeds.0, 32),
        "x_0": hex(ksn_x(instance, array_at(&seeds.0, 0), index, 0)),
        "A": hex(ksn_a(instance, index)),
        "y": hex_items(&y, N),
        "first_node_stream": hex(stream),
        "ltree": rows.iter().map(|row| hex_items(row, N)).collect::<Vec<_>>(),
    })
}

pub fn keygen_case(key: &Key) -> Value {
    json!({"alg": key.set.name, "op": "keygen", "seed": hex(key.seed), "pk": hex(key.pk)})
}

pub fn sign_case(key: &Key, index: u32, message: &[u8], detail: Detail) -> Value {
    let sig = key.sign(index, message);
    assert!(k2sn_verify(Form::Definition, &key.pk, message, &sig));
    let digest = k2sn_digest(&key.pk, array_at(&sig, 0), message);
    let mut trace = if detail == Detail::Full { leaf_trace(key, index) } else { json!({}) };
    trace["R"] = hex(&sig[4..K2SN_PREFIX_BYTES]).into();
    trace["digest"] = hex(digest).into();
    trace["subset"] = cff_unrank(&digest).to_vec().into();
    trace["ancestors"] =
        (0..=key.set.h).map(|l| hex(key.node(merkle_ancestor(index, l.into())))).collect();

    let mut case = json!({"alg": key.set.name, "op": "sign", "seed": hex(key.seed), "pk": hex(key.pk),
        "index": index.to_string(), "msg": hex(message), "sig_sha256": hex(Sha256::digest(&sig))});
    if detail != Detail::Digest {
        case["sig"] = hex(sig).into();
    }
    case["trace"] = trace;
    case
}

/// A public key, a message and a signature, which need not belong together.
#[derive(Clone)]
struct Triple {
    pk: Vec<u8>,
    msg: Vec<u8>,
    sig: Vec<u8>,
}

impl Triple {
    /// A case that is valid unless it has a `reason`. The specification must agree.
    fn case(&self, set: &K2snSet, reason: Option<&str>, note: &str) -> Value {
        let valid = k2sn_verify(Form::Definition, &self.pk, &self.msg, &self.sig);
        assert_eq!(valid, reason.is_none(), "{}: {note}", set.name);
        let mut case = json!({"alg": set.name, "op": "verify", "valid": valid, "note": note});
        if let Some(reason) = reason {
            case["reason"] = reason.into();
        }
        for (field, bytes) in [("pk", &self.pk), ("msg", &self.msg), ("sig", &self.sig)] {
            case[field] = hex(bytes).into();
        }
        case
    }
}

/// A signature under a key that is made to fit it: the one-time key is real, but for `change`,
/// the path is arbitrary bytes, and the root is wherever they lead. No tree is needed.
fn fitted(set: &K2snSet, index: u32, change: impl Fn(&mut [u8; KSN_Y_BYTES])) -> Triple {
    let signer = k2sn_signer(set, Form::Definition, array_at(&sample(set.name, 64), 0));
    let path = sample("path", N * usize::from(set.h));
    let mut y = one_time_public_key(&signer, index);
    change(&mut y);
    let mut root = [0; N];
    ltree(&mut root, &signer.instance, index, &mut y.clone());
    merkle_climb(&mut root, &signer.instance, &K2SN_TREE, index, &path);

    let (pk, msg) = (k2sn_public_key(&signer.instance, &root), b"fitted".to_vec());
    let mut sig = sign_with_path(set, &signer, &pk, index, &msg, &path);
    if set.mode == K2SN_SUM {
        sig[K2SN_PREFIX_BYTES + KSN_SIGMA_BYTES..][..KSN_Y_BYTES].copy_from_slice(&y);
    }
    Triple { pk: pk.to_vec(), msg, sig }
}

/// The cases that isolate SUM's two range checks: in each, the equation and the root still hold.
fn sum_range_cases(set: &K2snSet) -> [Value; 2] {
    let unreduced = fitted(set, 3, |y| {
        let packed = array_at_mut(y, 0);
        let mut fields = unpack9(packed);
        *fields.iter_mut().find(|field| **field < 255).expect("some field is small") += 257;
        *packed = pack9(&fields);
    });
    let mut wide = fitted(set, 3, |_| {});
    let sigma: &mut [u8; KSN_SIGMA_BYTES] = array_at_mut(&mut wide.sig, K2SN_PREFIX_BYTES);
    let signer = k2sn_signer(set, Form::Definition, array_at(&sample(set.name, 64), 0));
    add_kernel_vector(sigma, &ksn_a(&signer.instance, 3));
    assert!(sigma.iter().any(|entry| usize::from(*entry) > CFF_W));
    [
        unreduced.case(set, Some("y-range"), "257 added to a field of y_0, under a root that fits"),
        wide.case(
            set,
            Some("sigma-range"),
            "another solution of the equation, with entries above 131",
        ),
    ]
}

/// Changes σ without changing G_A(σ). With p_0 and p_1 the ring elements that rows 0 and 1 of A
/// stand for, (c·p_1, −c·p_0) is in the kernel for any c; the first c that leaves bytes is taken.
fn add_kernel_vector(sigma: &mut [u8; KSN_SIGMA_BYTES], a: &[u8]) {
    use hashgrove_spec::swifft::{omega_powers, swifft_e};
    let powers = omega_powers();
    // The inverse transform of a row, up to the factor 64.
    let coefficient = |row: usize, p: usize| {
        let term = |i: usize| {
            usize::from(a[16 * i + row])
                * usize::from(powers[(128 - (2 * i + 1) * swifft_e(p) % 128) % 128])
        };
        (0..64).map(term).sum::<usize>() % 257
    };
    let shifted = |c: usize| {
        let delta =
            |k: usize| if k < 64 { coefficient(1, k) } else { 257 - coefficient(0, k - 64) };
        (0..128)
            .map(|k| u8::try_from((usize::from(sigma[k]) + c * delta(k)) % 257).ok())
            .collect::<Option<Vec<_>>>()
    };
    let rows = (1..257).find_map(shifted).expect("some multiple avoids 256");
    sigma[..128].copy_from_slice(&rows);
}

/// One valid signature, and the same with one change at a time.
fn changed_cases(key: &Key) -> Vec<Value> {
    let msg = b"change one thing".to_vec();
    let honest = Triple { pk: key.pk.to_vec(), sig: key.sign(5, &msg), msg };
    let (last, path) = (honest.sig.len() - 1, honest.sig.len() - N * usize::from(key.set.h));
    let signed = if key.set.mode == K2SN_SUM { "sum" } else { "root" };
    let case = |reason, note, change: &dyn Fn(&mut Triple)| {
        let mut changed = honest.clone();
        change(&mut changed);
        changed.case(key.set, Some(reason), note)
    };
    vec![
        honest.case(key.set, None, "the signature that the following cases change"),
        case("length", "no signature at all", &|t| t.sig.clear()),
        case("length", "one byte too short", &|t| t.sig.truncate(last)),
        case("length", "one byte too long", &|t| t.sig.push(0)),
        case("index", "2^h added to the index", &|t| t.sig[0] += 1 << key.set.h),
        case(signed, "another index", &|t| t.sig[0] ^= 1),
        case(signed, "one bit of R", &|t| t.sig[4] ^= 1),
        case(signed, "a zero byte after the message", &|t| t.msg.push(0)),
        case(signed, "the first bit of the body", &|t| t.sig[K2SN_PREFIX_BYTES] ^= 1),
        case("root", "the last bit of the path", &|t| t.sig[last] ^= 0x80),
        case("root", "the first two path entries swapped", &|t| {
            t.sig[path..path + 2 * N].rotate_left(N)
        }),
        case(signed, "the last bit of the root", &|t| t.pk[K2SN_PUBLIC_KEY_BYTES - 1] ^= 0x80),
    ]
}

fn set_cases(set: &'static K2snSet) -> Vec<Value> {
    let last = (1 << set.h) - 1;
    let mut cases = vec![fitted(set, last, |_| {}).case(
        set,
        None,
        "the last index, with an arbitrary path and a root that fits",
    )];
    if set.h > 10 {
        return cases;
    }
    let seed = *array_at(&sample(set.name, 64), 0);
    let key = Key::generate(set, seed);
    cases.push(keygen_case(&key));
    let small = set.h == 4;
    let detail = if small { Detail::Whole } else { Detail::Digest };
    // With what precedes them, 122 bytes fill SHAKE256's second block exactly.
    for (index, length) in [(0, 0), (1, 121), (last / 2, 122), (last / 2 + 1, 1), (last, 1000)] {
        cases.push(sign_case(&key, index, &sample("message", length), detail));
    }
    if small {
        let mut direct = vec![0; k2sn_signature_bytes(set)];
        k2sn_sign(&mut direct, &key.signer, &k2sn_keygen(&key.signer), 6, b"abc");
        assert_eq!(direct, key.sign(6, b"abc"), "keeping the tree changes nothing");
        cases.push(sign_case(&key, 6, b"abc", Detail::Full));
        cases.extend(changed_cases(&key));
        if set.mode == K2SN_SUM {
            cases.extend(sum_range_cases(set));
        }
    }
    cases
}

pub fn all() -> Vec<Value> {
    K2SN_SETS.iter().flat_map(set_cases).collect()
}
