//! A key that both uses and drops.

use crate::{DetectorId, Reason, Result, World};

/// Whether a press of an input slot's key goes to the focus. Otherwise a hand that shares the key drops what it holds.
pub fn focus_takes_key(world: &World, detector: DetectorId, slot: u32) -> Result<bool> {
    Ok(world.offers(detector, None)?.any(|offer| offer.slot == slot && offer.refusal == Reason::None))
}
