//! Lamport, WOTS+, the Merkle scheme, HORS and HORST as algorithms of their own, on SHA-256.
//! `docs/schemes/classics.md` defines them byte by byte.
//!
//! They share one frame. A public key is PK.seed and a *body*. A signature is BE32(index) ‖ R and a
//! body, which signs a digest of that prefix, the public key and the message.
//!
//! The last three functions are the whole schemes. The others are their steps.

use crate::batch::hash_chains;
use crate::bytes::{bytes_equal, load_be32, store_be32};
use crate::cache::cache_derive_key;
use crate::classic_params::{
    CLASSIC_CHAINS, CLASSIC_HORS_BITS, CLASSIC_HORS_K, CLASSIC_MAX_DIGEST_BYTES,
    CLASSIC_MERKLE_HEIGHT, CLASSIC_N, CLASSIC_PATH_BYTES, CLASSIC_PREFIX_BYTES, Classic,
    ClassicSet, classic_key_bytes, classic_signature_bytes,
};
use crate::hash::{
    HASH_SHA256, Hash, hash_absorb, hash_finish, hash_start, hmac_finish, hmac_start, mgf1,
};
use crate::hors::{
    LAMPORT_BYTES, hors_indices, hors_sign, hors_values, hors_verify, lamport_indices,
    lamport_recover, lamport_sign_leaf,
};
use crate::horst::{HORST_HEIGHT, HORST_PIECES, horst_recover, horst_sign_piece};
use crate::instance::{Encoding, Form, Instance, MAX_SEED_BYTES, NodeId, Suite, Tree, TreeKind};
use crate::merkle::merkle_climb;
use crate::prelude::{Secret, declassify};
use crate::thash::thash_instance;
use crate::treehash::{Signer, tree_node, tree_path};
use crate::wots::{wots_digits, wots_sign, wots_steps};

/// The last step of a chain of WOTS+.
const CLASSIC_CHAIN_END: u8 = 15;

/// Whether an instance has the hashes and the sizes of a set.
pub fn is_classic_instance(instance: &Instance, set: &ClassicSet) -> bool {
    let of_lamport_keys = set.scheme == Classic::Merkle;
    instance.suite == (if set.scheme == Classic::Wots { Suite::Xmss } else { Suite::SlhSha2 })
        && instance.encoding
            == (if of_lamport_keys { Encoding::Lamport } else { Encoding::Checksum })
        && instance.node_bytes == CLASSIC_N
        && instance.log_w == 4
        && !instance.robust
}

/// The public inputs of the key with this PK.seed. WOTS+ has the hashes of XMSS, and the others those
/// of SLH-DSA, with SHA-256 for inputs of every length.
#[hax_lib::requires(pk_seed.len() == CLASSIC_N)]
#[hax_lib::ensures(|result| is_classic_instance(result, set))]
pub fn classic_instance(set: &ClassicSet, form: Form, pk_seed: &[u8]) -> Instance {
    let suite = if set.scheme == Classic::Wots { Suite::Xmss } else { Suite::SlhSha2 };
    let height = if set.scheme == Classic::Horst { HORST_HEIGHT } else { CLASSIC_MERKLE_HEIGHT };
    let mut instance = thash_instance(suite, form, HASH_SHA256, CLASSIC_N, 4, height, pk_seed);
    instance.mode = set.scheme as u8;
    instance.seeded[1] = instance.seeded[0];
    if set.scheme == Classic::Merkle {
        instance.encoding = Encoding::Lamport;
    }
    instance
}

/// The one tree or few-time key of a set. The scheme's code stands in the place of a layer.
pub fn classic_tree(set: &ClassicSet) -> Tree {
    let few = set.scheme != Classic::Wots && set.scheme != Classic::Merkle;
    let kind = if few { TreeKind::Fors } else { TreeKind::Merkle };
    Tree { kind, layer: set.scheme as u32, number: 0, key_pair: 0 }
}

/// Whether a signer has the instance and the kind of tree of a set.
pub fn is_classic_signer(signer: &Signer, set: &ClassicSet) -> bool {
    let tree = classic_tree(set);
    is_classic_instance(&signer.instance, set) && signer.tree.kind == tree.kind
}

/// The signer of a seed.
#[hax_lib::requires(seed.len() == 3 * CLASSIC_N)]
#[hax_lib::ensures(|result| is_classic_signer(result, set))]
pub fn classic_signer(set: &ClassicSet, form: Form, seed: &[u8]) -> Signer {
    let mut sk: Secret<[u8; MAX_SEED_BYTES]> = Secret([0; MAX_SEED_BYTES]);
    sk[..CLASSIC_N].copy_from_slice(&seed[..CLASSIC_N]);
    let instance = classic_instance(set, form, &seed[2 * CLASSIC_N..]);
    let cache_key = cache_derive_key(&instance, &sk);
    Signer { instance, tree: classic_tree(set), sk, cache_key }
}

/// The body of the public key: all public values, the ends of all chains, or a root.
#[hax_lib::requires(body.len() == set.key_body_bytes && is_classic_signer(signer, set))]
pub fn classic_key_body(body: &mut [u8], set: &ClassicSet, signer: &Signer) {
    let instance = &signer.instance;
    let sk = &signer.sk[..CLASSIC_N];
    if set.scheme == Classic::Merkle || set.scheme == Classic::Horst {
        let root = NodeId { level: instance.height, position: 0 };
        tree_node(body, signer, &root);
    } else if set.scheme == Classic::Wots {
        let ends: [u8; CLASSIC_CHAINS] = [CLASSIC_CHAIN_END; CLASSIC_CHAINS];
        wots_steps(body, instance, sk, &signer.tree, 0, &ends);
    } else {
        hors_values(body, instance, sk, &signer.tree);
    }
}

/// BE32(index) ‖ R, where R = HMAC-SHA-256(SK.prf, code ‖ BE32(index)).
#[hax_lib::requires(prefix.len() == CLASSIC_PREFIX_BYTES && seed.len() == 3 * CLASSIC_N)]
pub fn classic_prefix(prefix: &mut [u8], set: &ClassicSet, seed: &[u8], index: u32) {
    let sk_prf = &seed[CLASSIC_N..2 * CLASSIC_N];
    let code: [u8; 1] = [set.scheme as u8];
    store_be32(prefix, 0, index);
    let mut hash = hmac_start(HASH_SHA256, sk_prf);
    hash_absorb(&mut hash, &code);
    hash_absorb(&mut hash, &prefix[..4]);
    hmac_finish(&mut prefix[4..], HASH_SHA256, sk_prf, &mut hash);
    declassify(prefix);
}

/// The index that a signature claims.
#[hax_lib::requires(sig.len() >= CLASSIC_PREFIX_BYTES)]
pub fn classic_index(sig: &[u8]) -> u32 {
    load_be32(sig, 0)
}

/// Starts SHA-256(code ‖ prefix ‖ pk ‖ ·). hash_absorb then takes the message.
#[hax_lib::requires(sig.len() >= CLASSIC_PREFIX_BYTES && pk.len() == classic_key_bytes(set))]
pub fn classic_digest_start(set: &ClassicSet, pk: &[u8], sig: &[u8]) -> Hash {
    let code: [u8; 1] = [set.scheme as u8];
    let mut hash = hash_start(HASH_SHA256);
    hash_absorb(&mut hash, &code);
    hash_absorb(&mut hash, &sig[..CLASSIC_PREFIX_BYTES]);
    hash_absorb(&mut hash, pk);
    hash
}

/// Gives the digest: MGF1-SHA-256 of that hash.
pub fn classic_digest_finish(digest: &mut [u8], hash: &mut Hash) {
    let mut inner: [u8; CLASSIC_N] = [0; CLASSIC_N];
    hash_finish(&mut inner, hash);
    mgf1(digest, HASH_SHA256, &inner);
}

/// The number of pieces of a signature's body, which can be computed at the same time.
pub fn classic_sign_pieces(set: &ClassicSet) -> usize {
    if set.scheme == Classic::Horst { HORST_PIECES } else { 1 }
}

/// Computes one piece of a signature that has its prefix. No piece has the Merkle scheme's path.
#[hax_lib::requires(sig.len() == classic_signature_bytes(set) && digest.len() == set.digest_bytes)]
#[hax_lib::requires(piece < classic_sign_pieces(set) && is_classic_signer(signer, set))]
pub fn classic_sign_piece(
    sig: &mut [u8],
    set: &ClassicSet,
    signer: &Signer,
    digest: &[u8],
    piece: usize,
) {
    let instance = &signer.instance;
    let tree = &signer.tree;
    let sk = &signer.sk[..CLASSIC_N];
    let index = classic_index(sig);
    let body = &mut sig[CLASSIC_PREFIX_BYTES..];
    match set.scheme {
        Classic::Lamport => {
            let indices = lamport_indices(digest);
            hors_sign(body, instance, sk, tree, &indices);
        }
        Classic::Wots => wots_sign(body, instance, sk, tree, 0, digest),
        Classic::Merkle => {
            lamport_sign_leaf(&mut body[..2 * LAMPORT_BYTES], instance, sk, tree, index, digest)
        }
        Classic::Hors => {
            let indices = hors_indices(digest, CLASSIC_HORS_BITS, CLASSIC_HORS_K);
            hors_sign(body, instance, sk, tree, &indices[..CLASSIC_HORS_K]);
        }
        Classic::Horst => horst_sign_piece(body, signer, digest, piece),
    }
}

/// Whether `sig` signs the message with this digest. R counts only through the digest.
#[hax_lib::requires(pk.len() == classic_key_bytes(set) && sig.len() == classic_signature_bytes(set))]
#[hax_lib::requires(digest.len() == set.digest_bytes)]
pub fn classic_verify_digest(
    set: &ClassicSet,
    form: Form,
    pk: &[u8],
    digest: &[u8],
    sig: &[u8],
) -> bool {
    let index = classic_index(sig);
    if index >= set.signatures {
        return false;
    }
    let instance = classic_instance(set, form, &pk[..CLASSIC_N]);
    let tree = classic_tree(set);
    let key = &pk[CLASSIC_N..];
    let body = &sig[CLASSIC_PREFIX_BYTES..];
    let mut node: [u8; CLASSIC_N] = [0; CLASSIC_N];
    match set.scheme {
        Classic::Lamport => {
            let indices = lamport_indices(digest);
            hors_verify(key, &instance, &tree, &indices, body)
        }
        Classic::Wots => {
            let digits = wots_digits(digest, instance.log_w, CLASSIC_CHAINS);
            let ends: [u8; CLASSIC_CHAINS] = [CLASSIC_CHAIN_END; CLASSIC_CHAINS];
            let mut values: [u8; CLASSIC_N * CLASSIC_CHAINS] = [0; CLASSIC_N * CLASSIC_CHAINS];
            values.copy_from_slice(body);
            hash_chains(&mut values, &instance, &tree, 0, &digits[..CLASSIC_CHAINS], &ends);
            bytes_equal(&values, key)
        }
        Classic::Merkle => {
            node.copy_from_slice(digest);
            lamport_recover(&mut node, &instance, &tree, index, &body[..2 * LAMPORT_BYTES]);
            merkle_climb(&mut node, &instance, &tree, index, &body[2 * LAMPORT_BYTES..]);
            bytes_equal(&node, key)
        }
        Classic::Hors => {
            let indices = hors_indices(digest, CLASSIC_HORS_BITS, CLASSIC_HORS_K);
            hors_verify(key, &instance, &tree, &indices[..CLASSIC_HORS_K], body)
        }
        Classic::Horst => {
            let opened = horst_recover(&mut node, &instance, &tree, digest, body);
            opened && bytes_equal(&node, key)
        }
    }
}

/// The digest of a whole message.
#[hax_lib::requires(sig.len() >= CLASSIC_PREFIX_BYTES && pk.len() == classic_key_bytes(set))]
pub fn classic_digest(digest: &mut [u8], set: &ClassicSet, pk: &[u8], sig: &[u8], message: &[u8]) {
    let mut hash = classic_digest_start(set, pk, sig);
    hash_absorb(&mut hash, message);
    classic_digest_finish(digest, &mut hash);
}

/// The public key of a seed.
#[hax_lib::requires(pk.len() == classic_key_bytes(set) && seed.len() == 3 * CLASSIC_N)]
pub fn classic_keygen(pk: &mut [u8], set: &ClassicSet, seed: &[u8]) {
    let signer = classic_signer(set, Form::Definition, seed);
    pk[..CLASSIC_N].copy_from_slice(&seed[2 * CLASSIC_N..]);
    classic_key_body(&mut pk[CLASSIC_N..], set, &signer);
}

/// The signature at `index`, which must never sign another message.
#[hax_lib::requires(sig.len() == classic_signature_bytes(set) && index < set.signatures)]
#[hax_lib::requires(pk.len() == classic_key_bytes(set) && seed.len() == 3 * CLASSIC_N)]
pub fn classic_sign(
    sig: &mut [u8],
    set: &ClassicSet,
    seed: &[u8],
    pk: &[u8],
    index: u32,
    message: &[u8],
) {
    let signer = classic_signer(set, Form::Definition, seed);
    let mut buffer: [u8; CLASSIC_MAX_DIGEST_BYTES] = [0; CLASSIC_MAX_DIGEST_BYTES];
    let digest = &mut buffer[..set.digest_bytes];
    classic_prefix(&mut sig[..CLASSIC_PREFIX_BYTES], set, seed, index);
    classic_digest(digest, set, pk, sig, message);
    for piece in 0..classic_sign_pieces(set) {
        classic_sign_piece(sig, set, &signer, digest, piece);
    }
    if set.scheme == Classic::Merkle {
        let path = sig.len() - CLASSIC_PATH_BYTES;
        tree_path(&mut sig[path..], &signer, index);
    }
}

/// Whether any bytes are a signature of the message.
pub fn classic_verify(set: &ClassicSet, pk: &[u8], message: &[u8], sig: &[u8]) -> bool {
    if pk.len() != classic_key_bytes(set) || sig.len() != classic_signature_bytes(set) {
        return false;
    }
    let mut buffer: [u8; CLASSIC_MAX_DIGEST_BYTES] = [0; CLASSIC_MAX_DIGEST_BYTES];
    let digest = &mut buffer[..set.digest_bytes];
    classic_digest(digest, set, pk, sig, message);
    classic_verify_digest(set, Form::Definition, pk, digest, sig)
}
