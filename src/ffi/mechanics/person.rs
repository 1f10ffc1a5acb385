//! Contacts and bodies.

use nearhand_macros::{Def, export};

use crate::ffi::defs::known;
use crate::ffi::guard::with_world;
use crate::ffi::pointers::Out;
use crate::ffi::{Bool, Status, WorldId};
use crate::{Condition, DetectorId, InteractableId};

/// Any value, for a [`PersonRole`](crate::PersonRole).
pub type AnyPersonRole = u32;

/// Any value, for a [`Condition`].
pub type AnyCondition = u32;

/// A person. A container on the same interactable is its pockets; without one, a search only raises the event.
/// A body is measured from the centre of its shape.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable)]
pub struct nh_person_def {
    /// Set by `nh_person_def_init`.
    pub struct_size: u32,
    /// Who it is. Only a contact talks, and players and pedestrians are never bodies.
    pub role: AnyPersonRole,
    /// How it starts.
    #[nh(initial)]
    pub condition: AnyCondition,
    /// Makes `body_priority` count.
    pub overrides_priority: Bool,
    /// Replaces the interactable's priority while it is a body.
    #[nh(when = overrides_priority)]
    pub body_priority: i32,
}

/// Reads how a person is now.
#[export(method = "GetCondition")]
pub unsafe extern "C" fn nh_person_get_condition(
    world: WorldId,
    #[nh(name = person)] interactable: InteractableId,
    out: *mut Condition,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.condition(interactable)?)))
}

/// Puts a person to sleep, knocks it out, kills it or stands it up.
#[export(method = "SetCondition", raises_events)]
pub extern "C" fn nh_person_set_condition(
    world: WorldId,
    #[nh(name = person)] interactable: InteractableId,
    condition: AnyCondition,
) -> Status {
    with_world(world, |world| world.set_condition(interactable, known("condition", condition, Condition::from_value)?))
}

/// Makes a detector an NPC, which wakes a body that a player would search.
#[export]
pub extern "C" fn nh_detector_set_npc(
    world: WorldId,
    detector: DetectorId,
    #[nh(default = true)] is_npc: Bool,
) -> Status {
    with_world(world, |world| world.set_npc(detector, is_npc != 0))
}

/// Reads whether a detector is an NPC.
#[export(method = "IsNpc")]
pub unsafe extern "C" fn nh_detector_get_npc(world: WorldId, detector: DetectorId, out: *mut Bool) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.is_npc(detector)?.into())))
}
