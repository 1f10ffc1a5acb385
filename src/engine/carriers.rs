//! What a carried or seated thing must not push.

use crate::{DetectorId, InteractableId, ObjectId, Result, World};

/// One of the things that something rests on. Exactly one of the two is not null.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Carrier {
    /// A character.
    pub detector: DetectorId,
    /// A socket, a seat, or a parent of either.
    pub interactable: InteractableId,
}

/// All that a character or an interactable moves with, nearest first: its holder, socket or seat, what that rides on,
/// and so on. Its body should pass through each of theirs that it could push.
pub fn carriers(world: &World, rider: ObjectId) -> Result<impl Iterator<Item = Carrier>> {
    let kernel = world.kernel();
    kernel.check_live(rider)?;
    let under = move |&object: &ObjectId| {
        let base = kernel.claim_under(object).and_then(|claim| kernel.support(claim)).map(|pair| pair.1);
        base.or_else(|| match object {
            ObjectId::Interactable(id) => kernel.interactable(id).parent().map(ObjectId::from),
            _ => None,
        })
    };
    Ok(std::iter::successors(under(&rider), under).filter_map(|object| match object {
        ObjectId::Detector(detector) => Some(Carrier { detector, ..Carrier::default() }),
        ObjectId::Interactable(interactable) => Some(Carrier { interactable, ..Carrier::default() }),
        ObjectId::World => None,
    }))
}
