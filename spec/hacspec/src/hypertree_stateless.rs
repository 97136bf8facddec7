//! The hypertree of a stateless scheme, whose layers have one height and which signs the public key
//! of one few-time key (FIPS 205, section 7).
//!
//! Its signature has one part for each layer from the bottom up: a WOTS+ signature, then a path.

use crate::hypertree::{Place, hypertree_climb};
#[cfg(hax)]
use crate::instance::Suite;
use crate::instance::{Instance, Tree, TreeKind};
#[cfg(hax)]
use crate::thash::has_secrets;
use crate::treehash::Signer;
#[cfg(hax)]
use crate::wots::has_chains;
use crate::wots::{wots_chain_count, wots_sign};

/// The leaf of `layer` that the signature of the few-time key `few` passes through.
#[hax_lib::requires(height < 32)]
#[hax_lib::ensures(|result| result.tree.kind == TreeKind::Merkle && result.tree.number <= few.number)]
#[hax_lib::ensures(|result| result.leaf == few.key_pair || result.leaf < 1 << height)]
pub fn ht_place(few: &Tree, height: u32, layer: usize) -> Place {
    let mut number = few.number;
    let mut leaf = few.key_pair;
    for _below in 0..layer {
        hax_lib::loop_invariant!(
            |_below: usize| number <= few.number && (leaf == few.key_pair || leaf < 1 << height)
        );
        leaf = (number - (number >> height << height)) as u32;
        number >>= height;
    }
    Place { tree: Tree { kind: TreeKind::Merkle, layer: layer as u32, number, key_pair: 0 }, leaf }
}

/// The length of a layer's WOTS+ signature.
#[hax_lib::requires(has_chains(instance))]
pub fn ht_ots_bytes(instance: &Instance) -> usize {
    instance.node_bytes * wots_chain_count(instance)
}

/// The length of a layer's part.
#[hax_lib::requires(has_chains(instance))]
pub fn ht_part_bytes(instance: &Instance) -> usize {
    ht_ots_bytes(instance) + instance.node_bytes * instance.height as usize
}

/// ht_sign (algorithm 12), but for the paths. `messages` holds what each layer signs: the few-time
/// public key, and then the root of each layer but the top one.
#[hax_lib::requires(has_chains(&signer.instance))]
#[hax_lib::requires(has_secrets(&signer.instance, few, few.key_pair as u64))]
#[hax_lib::requires(signer.instance.suite != Suite::Sphincs256 || signer.instance.height <= 5)]
#[hax_lib::requires(sig.len() == messages.len() / signer.instance.node_bytes * ht_part_bytes(&signer.instance))]
pub fn ht_sign(sig: &mut [u8], signer: &Signer, few: &Tree, messages: &[u8]) {
    let instance = &signer.instance;
    let n = instance.node_bytes;
    let size = ht_part_bytes(instance);
    for layer in 0..messages.len() / n {
        let place = ht_place(few, instance.height, layer);
        let ots = &mut sig[size * layer..size * layer + ht_ots_bytes(instance)];
        let message = &messages[n * layer..n * layer + n];
        wots_sign(ots, instance, &signer.sk[..n], &place.tree, place.leaf, message);
    }
}

/// Replaces the few-time public key in `node` by the top root that `sig` leads to: ht_verify
/// (algorithm 13), but for its comparison.
#[hax_lib::requires(has_chains(instance))]
#[hax_lib::requires(sig.len() % ht_part_bytes(instance) == 0)]
#[hax_lib::requires(node.len() == instance.node_bytes && (instance.suite != Suite::Sphincs256 || instance.height <= 9))]
pub fn ht_root(node: &mut [u8], instance: &Instance, few: &Tree, sig: &[u8]) {
    let size = ht_part_bytes(instance);
    let path = ht_ots_bytes(instance);
    for layer in 0..sig.len() / size {
        let place = ht_place(few, instance.height, layer);
        let part = &sig[size * layer..size * (layer + 1)];
        hypertree_climb(node, instance, &place.tree, place.leaf, &part[..path], &part[path..]);
    }
}
