//! SPHINCS-256 (Bernstein and others, 2015). `docs/schemes/sphincs-256.md` defines it byte by byte.
//!
//! A signature is R ‖ LE64(index) ‖ a HORST signature ‖ a hypertree's. Its *pieces*, which can be
//! computed at the same time, are the hypertree's twelve trees and then those of HORST.
//!
//! The last three functions are the whole scheme. The others are their steps.

use crate::bytes::{bytes_equal, load_le64, store_le64};
use crate::hash::{HASH_BLAKE512, HASH_CHACHA12, Hash, hash_absorb, hash_finish, hash_start};
use crate::horst::{
    HORST_BYTES, HORST_DIGEST_BYTES, HORST_PIECES, HORST_TOP_BYTES, horst_recover, horst_root,
    horst_sign_piece,
};
use crate::hypertree_stateless::{ht_ots_bytes, ht_part_bytes, ht_place, ht_root, ht_sign};
use crate::instance::{
    Encoding, Form, Instance, MAX_SEED_BYTES, NodeId, SPHINCS256_MASKS_BYTES, Suite, Tree, TreeKind,
};
use crate::prelude::{Secret, array_at, array_at_mut, declassify};
use crate::sphincs256_hash::SPHINCS256_N;
use crate::thash::thash_instance;
use crate::treehash::{Signer, signer_at, tree_node, treehash};

/// The number of layers.
pub const SPHINCS256_D: usize = 12;
/// The height of each.
const SPHINCS256_HEIGHT: u32 = 5;
/// The height of all.
const SPHINCS256_TOTAL_HEIGHT: u32 = 60;
/// The bits of an index.
const SPHINCS256_INDEX_MASK: u64 = (1 << SPHINCS256_TOTAL_HEIGHT) - 1;
/// Where SK2 starts in a private key, which is SK1 ‖ masks ‖ SK2.
pub const SPHINCS256_SK2_AT: usize = SPHINCS256_N + SPHINCS256_MASKS_BYTES;
/// The length of a private key.
pub const SPHINCS256_SK_BYTES: usize = SPHINCS256_SK2_AT + SPHINCS256_N;
/// The length of a public key, which is masks ‖ root.
pub const SPHINCS256_PK_BYTES: usize = SPHINCS256_MASKS_BYTES + SPHINCS256_N;
/// The length of R ‖ LE64(index).
pub const SPHINCS256_PREFIX_BYTES: usize = SPHINCS256_N + 8;
/// Where the hypertree's signature starts.
pub const SPHINCS256_LAYERS_AT: usize = SPHINCS256_PREFIX_BYTES + HORST_BYTES;
/// The length of a signature: each layer has 67 chains and a path of 5 nodes.
pub const SPHINCS256_SIG_BYTES: usize = SPHINCS256_LAYERS_AT + SPHINCS256_D * 72 * SPHINCS256_N;
/// The number of pieces of a signature.
pub const SPHINCS256_PIECES: usize = SPHINCS256_D + HORST_PIECES;

/// HORST's root, and then that of each layer.
pub type Sphincs256Roots = [u8; SPHINCS256_N * (1 + SPHINCS256_D)];

/// Whether an instance has the hashes and the sizes of SPHINCS-256.
pub fn is_sphincs256_instance(instance: &Instance) -> bool {
    instance.suite == Suite::Sphincs256
        && instance.height == SPHINCS256_HEIGHT
        && instance.encoding == Encoding::ChecksumLowFirst
        && instance.log_w == 4
}

/// The public inputs of the key with these masks.
#[hax_lib::requires(masks.len() == SPHINCS256_MASKS_BYTES)]
#[hax_lib::ensures(|result| is_sphincs256_instance(result))]
pub fn sphincs256_instance(form: Form, masks: &[u8]) -> Instance {
    let mut instance = thash_instance(
        Suite::Sphincs256,
        form,
        HASH_CHACHA12,
        SPHINCS256_N,
        4,
        SPHINCS256_HEIGHT,
        &masks[..0],
    );
    instance.encoding = Encoding::ChecksumLowFirst;
    instance.masks[..SPHINCS256_MASKS_BYTES].copy_from_slice(masks);
    instance
}

/// The signer of a private key, at its top tree. It keeps no cache.
#[hax_lib::requires(sk.len() == SPHINCS256_SK_BYTES)]
#[hax_lib::ensures(|result| is_sphincs256_instance(&result.instance))]
#[hax_lib::ensures(|result| result.tree.kind == TreeKind::Merkle && result.tree.number == 0)]
pub fn sphincs256_signer(form: Form, sk: &[u8]) -> Signer {
    let mut sk1: Secret<[u8; MAX_SEED_BYTES]> = Secret([0; MAX_SEED_BYTES]);
    sk1[..SPHINCS256_N].copy_from_slice(&sk[..SPHINCS256_N]);
    let layer = SPHINCS256_D as u32 - 1;
    Signer {
        instance: sphincs256_instance(form, &sk[SPHINCS256_N..SPHINCS256_SK2_AT]),
        tree: Tree { kind: TreeKind::Merkle, layer, number: 0, key_pair: 0 },
        sk: sk1,
        cache_key: Secret([0; 32]),
    }
}

/// The signer's public key.
#[hax_lib::requires(pk.len() == SPHINCS256_PK_BYTES && is_sphincs256_instance(&signer.instance))]
#[hax_lib::requires(signer.tree.kind == TreeKind::Merkle && signer.tree.number == 0)]
pub fn sphincs256_public_key(pk: &mut [u8], signer: &Signer) {
    let root = NodeId { level: SPHINCS256_HEIGHT, position: 0 };
    pk[..SPHINCS256_MASKS_BYTES].copy_from_slice(&signer.instance.masks[..SPHINCS256_MASKS_BYTES]);
    tree_node(&mut pk[SPHINCS256_MASKS_BYTES..], signer, &root);
}

/// Starts BLAKE-512(SK2 ‖ ·), the first reading of the message.
#[hax_lib::requires(sk.len() == SPHINCS256_SK_BYTES)]
pub fn sphincs256_prefix_start(sk: &[u8]) -> Secret<Hash> {
    let mut hash = Secret(hash_start(HASH_BLAKE512));
    hash_absorb(&mut hash, &sk[SPHINCS256_SK2_AT..]);
    hash
}

/// Gives R ‖ LE64(index).
#[hax_lib::requires(prefix.len() == SPHINCS256_PREFIX_BYTES)]
pub fn sphincs256_prefix_finish(prefix: &mut [u8], hash: &mut Hash) {
    let mut z: Secret<[u8; 64]> = Secret([0; 64]);
    hash_finish(&mut z.0, hash);
    let index = load_le64(array_at(&z.0, 0)) & SPHINCS256_INDEX_MASK;
    prefix[..SPHINCS256_N].copy_from_slice(&z[16..16 + SPHINCS256_N]);
    store_le64(array_at_mut(prefix, SPHINCS256_N), index);
    declassify(prefix);
}

/// Starts BLAKE-512(R ‖ pk ‖ ·), the second reading. Its 64 bytes are the digest.
#[hax_lib::requires(prefix.len() >= SPHINCS256_PREFIX_BYTES && pk.len() == SPHINCS256_PK_BYTES)]
pub fn sphincs256_digest_start(prefix: &[u8], pk: &[u8]) -> Hash {
    let mut hash = hash_start(HASH_BLAKE512);
    hash_absorb(&mut hash, &prefix[..SPHINCS256_N]);
    hash_absorb(&mut hash, pk);
    hash
}

/// The HORST key at the index that a signature names.
#[hax_lib::requires(sig.len() >= SPHINCS256_PREFIX_BYTES)]
#[hax_lib::ensures(|result| result.kind == TreeKind::Fors && result.number < 1 << 55 && result.key_pair < 32)]
pub fn sphincs256_horst_key(sig: &[u8]) -> Tree {
    let index = load_le64(array_at(sig, SPHINCS256_N)) & SPHINCS256_INDEX_MASK;
    let number = index >> SPHINCS256_HEIGHT;
    let key_pair = (index - (number << SPHINCS256_HEIGHT)) as u32;
    Tree { kind: TreeKind::Fors, layer: 0, number, key_pair }
}

/// Computes one piece of a signature that has its prefix. It writes only its own bytes of `sig` and
/// of `roots`.
#[hax_lib::requires(sig.len() == SPHINCS256_SIG_BYTES && piece < SPHINCS256_PIECES)]
#[hax_lib::requires(is_sphincs256_instance(&signer.instance) && digest.len() == HORST_DIGEST_BYTES)]
pub fn sphincs256_sign_piece(
    sig: &mut [u8],
    roots: &mut Sphincs256Roots,
    signer: &Signer,
    digest: &[u8],
    piece: usize,
) {
    let horst_key = sphincs256_horst_key(sig);
    if piece < SPHINCS256_D {
        let place = ht_place(&horst_key, SPHINCS256_HEIGHT, piece);
        let size = ht_part_bytes(&signer.instance);
        let start = SPHINCS256_LAYERS_AT + size * piece;
        let path = &mut sig[start + ht_ots_bytes(&signer.instance)..start + size];
        let root = &mut roots[SPHINCS256_N * (piece + 1)..SPHINCS256_N * (piece + 2)];
        let top = NodeId { level: SPHINCS256_HEIGHT, position: 0 };
        let here = signer_at(signer, &place.tree);
        treehash(root, path, &here, &top, place.leaf);
    } else {
        let here = signer_at(signer, &horst_key);
        let horst = &mut sig[SPHINCS256_PREFIX_BYTES..SPHINCS256_LAYERS_AT];
        horst_sign_piece(horst, &here, digest, piece - SPHINCS256_D);
    }
}

/// Completes the signature, once every sphincs256_sign_piece has run.
#[hax_lib::requires(sig.len() == SPHINCS256_SIG_BYTES && is_sphincs256_instance(&signer.instance))]
pub fn sphincs256_sign_finish(sig: &mut [u8], roots: &mut Sphincs256Roots, signer: &Signer) {
    let horst_key = sphincs256_horst_key(sig);
    let top = &sig[SPHINCS256_PREFIX_BYTES..SPHINCS256_PREFIX_BYTES + HORST_TOP_BYTES];
    horst_root(&mut roots[..SPHINCS256_N], &signer.instance, &horst_key, top);
    let messages = &roots[..SPHINCS256_N * SPHINCS256_D];
    ht_sign(&mut sig[SPHINCS256_LAYERS_AT..], signer, &horst_key, messages);
}

/// Whether `sig` signs the message with this digest. R counts only through the digest.
#[hax_lib::requires(pk.len() == SPHINCS256_PK_BYTES && sig.len() == SPHINCS256_SIG_BYTES)]
#[hax_lib::requires(digest.len() == HORST_DIGEST_BYTES)]
pub fn sphincs256_verify_digest(form: Form, pk: &[u8], digest: &[u8], sig: &[u8]) -> bool {
    if load_le64(array_at(sig, SPHINCS256_N)) >> SPHINCS256_TOTAL_HEIGHT != 0 {
        return false;
    }
    let instance = sphincs256_instance(form, &pk[..SPHINCS256_MASKS_BYTES]);
    let horst_key = sphincs256_horst_key(sig);
    let horst = &sig[SPHINCS256_PREFIX_BYTES..SPHINCS256_LAYERS_AT];
    let mut node: [u8; SPHINCS256_N] = [0; SPHINCS256_N];
    let opened = horst_recover(&mut node, &instance, &horst_key, digest, horst);
    ht_root(&mut node, &instance, &horst_key, &sig[SPHINCS256_LAYERS_AT..]);
    opened && bytes_equal(&node, &pk[SPHINCS256_MASKS_BYTES..])
}

/// The digest of a whole message.
#[hax_lib::requires(prefix.len() >= SPHINCS256_PREFIX_BYTES && pk.len() == SPHINCS256_PK_BYTES)]
pub fn sphincs256_digest(prefix: &[u8], pk: &[u8], message: &[u8]) -> [u8; HORST_DIGEST_BYTES] {
    let mut digest: [u8; HORST_DIGEST_BYTES] = [0; HORST_DIGEST_BYTES];
    let mut hash = sphincs256_digest_start(prefix, pk);
    hash_absorb(&mut hash, message);
    hash_finish(&mut digest, &mut hash);
    digest
}

/// The public key of a private one.
#[hax_lib::requires(pk.len() == SPHINCS256_PK_BYTES && sk.len() == SPHINCS256_SK_BYTES)]
pub fn sphincs256_keygen(pk: &mut [u8], sk: &[u8]) {
    let signer = sphincs256_signer(Form::Definition, sk);
    sphincs256_public_key(pk, &signer);
}

/// The signature of a message. There is only one.
#[hax_lib::requires(sig.len() == SPHINCS256_SIG_BYTES && sk.len() == SPHINCS256_SK_BYTES)]
pub fn sphincs256_sign(sig: &mut [u8], sk: &[u8], message: &[u8]) {
    let signer = sphincs256_signer(Form::Definition, sk);
    let mut pk: [u8; SPHINCS256_PK_BYTES] = [0; SPHINCS256_PK_BYTES];
    sphincs256_public_key(&mut pk, &signer);
    let mut hash = sphincs256_prefix_start(sk);
    hash_absorb(&mut hash, message);
    sphincs256_prefix_finish(&mut sig[..SPHINCS256_PREFIX_BYTES], &mut hash);
    let digest = sphincs256_digest(sig, &pk, message);
    let mut roots: Sphincs256Roots = [0; SPHINCS256_N * (1 + SPHINCS256_D)];
    for piece in 0..SPHINCS256_PIECES {
        sphincs256_sign_piece(sig, &mut roots, &signer, &digest, piece);
    }
    sphincs256_sign_finish(sig, &mut roots, &signer);
}

/// Whether any bytes are a signature of the message.
pub fn sphincs256_verify(pk: &[u8], message: &[u8], sig: &[u8]) -> bool {
    if pk.len() != SPHINCS256_PK_BYTES || sig.len() != SPHINCS256_SIG_BYTES {
        return false;
    }
    let digest = sphincs256_digest(sig, pk, message);
    sphincs256_verify_digest(Form::Definition, pk, &digest, sig)
}
