//! A K2SN-MSS key with its whole tree in memory, so that many signatures cost one key generation.

use hashgrove_spec::batch::hash_level;
use hashgrove_spec::instance::{Form, Instance, NodeId, Tree};
use hashgrove_spec::k2sn::{
    K2SN_TREE, K2snPublicKey, k2sn_digest, k2sn_prefix, k2sn_public_key, k2sn_sign_digest,
    k2sn_signer,
};
use hashgrove_spec::k2sn_params::{K2SN_NODE_BYTES as N, K2SN_SETS, K2snSet, k2sn_signature_bytes};
use hashgrove_spec::merkle::merkle_sibling;
use hashgrove_spec::prelude::array_at;
use hashgrove_spec::treehash::{Signer, tree_leaves};
use rayon::prelude::*;

pub fn find_set(name: &str) -> Result<&'static K2snSet, String> {
    let found = K2SN_SETS.iter().find(|set| set.name.eq_ignore_ascii_case(name));
    found.ok_or_else(|| format!("unknown set {name:?}; `hashgrove list` has the names"))
}

/// Every level of the perfect tree over `leaves`, from those up to the root.
pub fn levels(instance: &Instance, tree: &Tree, leaves: Vec<u8>) -> Vec<Vec<u8>> {
    let mut levels = vec![leaves];
    while let Some(children) = levels.last().filter(|nodes| nodes.len() > N) {
        let mut parents = vec![0; children.len() / 2];
        hash_level(
            &mut parents,
            instance,
            tree,
            &NodeId { level: levels.len() as u32, position: 0 },
            children,
        );
        levels.push(parents);
    }
    levels
}

/// A signature at `index` that carries `path`.
pub fn sign_with_path(
    set: &K2snSet,
    signer: &Signer,
    pk: &K2snPublicKey,
    index: u32,
    message: &[u8],
    path: &[u8],
) -> Vec<u8> {
    let digest = k2sn_digest(pk, &k2sn_prefix(signer, index), message);
    let mut sig = vec![0; k2sn_signature_bytes(set)];
    k2sn_sign_digest(&mut sig, signer, index, &digest, path);
    sig
}

pub struct Key {
    pub set: &'static K2snSet,
    pub seed: [u8; 64],
    pub signer: Signer,
    pub pk: K2snPublicKey,
    levels: Vec<Vec<u8>>,
}

impl Key {
    pub fn generate(set: &'static K2snSet, seed: [u8; 64]) -> Key {
        let signer = k2sn_signer(set, Form::Definition, &seed);
        let mut leaves = vec![0; N << set.h];
        leaves
            .par_chunks_mut(N)
            .enumerate()
            .for_each(|(i, leaf)| tree_leaves(leaf, &signer, i as u32));
        let levels = levels(&signer.instance, &K2SN_TREE, leaves);
        let pk = k2sn_public_key(&signer.instance, array_at(&levels[usize::from(set.h)], 0));
        Key { set, seed, signer, pk, levels }
    }

    pub fn node(&self, id: NodeId) -> &[u8] {
        &self.levels[id.level as usize][N * id.position as usize..][..N]
    }

    pub fn sign(&self, index: u32, message: &[u8]) -> Vec<u8> {
        let path: Vec<_> =
            (0..self.set.h).map(|level| self.node(merkle_sibling(index, level.into()))).collect();
        sign_with_path(self.set, &self.signer, &self.pk, index, message, &path.concat())
    }
}
