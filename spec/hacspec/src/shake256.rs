//! SHAKE256 (FIPS 202, section 6.2).

use crate::keccak::{SHAKE_SUFFIX, Sponge, sponge_absorb, sponge_finish, sponge_start};
use crate::prelude::Secret;

/// SHAKE256 while it is absorbing.
pub type Shake256 = Sponge;

/// The sponge that has absorbed nothing.
pub fn shake256_start() -> Shake256 {
    sponge_start(136)
}

/// Absorbs the next piece of the message.
pub fn shake256_absorb(sponge: &mut Shake256, piece: &[u8]) {
    sponge_absorb(sponge, piece);
}

/// Fills `output`. This uses the sponge up.
pub fn shake256_finish(output: &mut [u8], sponge: &mut Shake256) {
    sponge_finish(output, sponge, SHAKE_SUFFIX);
}

/// Fills `output` with SHAKE256(message).
pub fn shake256(output: &mut [u8], message: &[u8]) {
    let mut sponge = Secret(shake256_start());
    shake256_absorb(&mut sponge, message);
    shake256_finish(output, &mut sponge);
}
