//! Which hash of a tree is meant, in the words that SLH-DSA, XMSS and LMS share.

/// The most chains of a one-time key.
pub const MAX_CHAINS: usize = 265;
/// The longest input of one item of hash_items.
pub const MAX_ITEM_BYTES: usize = 65536;

/// What a hash is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It derives the start of a chain, or a FORS secret, from the secret seed.
    Secret,
    /// A step of a chain.
    Chain,
    /// It compresses the ends of chains, or the roots of FORS.
    PublicKey,
    /// A node of a tree. At level 0, a leaf above a FORS secret or an LM-OTS public key.
    Node,
}

/// One hash of a tree. Fields that its role does not have are 0.
#[derive(Clone, Copy)]
pub struct Tweak {
    /// What it is for.
    pub role: Role,
    /// The one-time or few-time key that it belongs to.
    pub key_pair: u32,
    /// The level of the node that it makes.
    pub level: u32,
    /// The position of that node or secret, or the number of the chain.
    pub position: u32,
    /// The step of the chain that it starts from.
    pub step: u8,
}

/// A tweak as a suite spells it, and where the fields that differ between lanes stand in that.
#[hax_lib::attributes]
pub struct Address {
    /// The spelling.
    pub bytes: [u8; 32],
    /// Its length.
    #[hax_lib::refine(length >= 22 && length <= 32)]
    pub length: usize,
    /// The place of `key_pair`, in four big-endian bytes, unless the position takes it.
    #[hax_lib::refine(key_pair_at <= length - 6)]
    pub key_pair_at: usize,
    /// The place of the position, to which a suite may add a constant. It is big-endian.
    #[hax_lib::refine(position_at >= key_pair_at && position_at <= 28)]
    pub position_at: usize,
    /// Whether that takes two bytes, and not four.
    pub position_short: bool,
    /// The place of `step`, in one byte.
    #[hax_lib::refine(step_at >= key_pair_at && step_at < 32)]
    pub step_at: usize,
}

/// The tweak of a secret.
#[inline]
pub fn secret_tweak(key_pair: u32, position: u32) -> Tweak {
    Tweak { role: Role::Secret, key_pair, level: 0, position, step: 0 }
}

/// The tweak of a step of a chain.
#[inline]
pub fn chain_tweak(key_pair: u32, chain: u32, step: u8) -> Tweak {
    Tweak { role: Role::Chain, key_pair, level: 0, position: chain, step }
}

/// The tweak of a compressed public key.
#[inline]
pub fn public_key_tweak(key_pair: u32) -> Tweak {
    Tweak { role: Role::PublicKey, key_pair, level: 0, position: 0, step: 0 }
}

/// The tweak of a node.
#[inline]
pub fn node_tweak(key_pair: u32, level: u32, position: u32) -> Tweak {
    Tweak { role: Role::Node, key_pair, level, position, step: 0 }
}

/// The tweak of item k of a run of hash_items.
#[inline]
pub fn item_tweak(first: &Tweak, run: usize, k: usize, positions: &[u32]) -> Tweak {
    Tweak {
        role: first.role,
        key_pair: first.key_pair + run as u32,
        level: first.level,
        position: if k < positions.len() { positions[k] } else { first.position + k as u32 },
        step: first.step,
    }
}

/// The length of the input of each of the `count` items of hash_items.
#[hax_lib::requires(first.role == Role::Secret || count > 0)]
#[inline]
pub fn item_bytes(first: &Tweak, input_bytes: usize, count: usize) -> usize {
    if first.role == Role::Secret { input_bytes } else { input_bytes / count }
}
