//! Doors.

use glam::Vec3;
use nearhand_macros::{Def, export};

use crate::ffi::defs::known;
use crate::ffi::guard::with_world;
use crate::ffi::pointers::Out;
use crate::ffi::{Status, WorldId};
use crate::{DoorState, InteractableId};

/// Any value, for a [`DoorState`].
pub type AnyDoorState = u32;

/// A door. The interactable is the doorway, which stays put while the game swings the leaf.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable)]
pub struct nh_door_def {
    /// Set by `nh_door_def_init`.
    pub struct_size: u32,
    /// The local direction through the doorway. Zero is the world's forward axis.
    pub forward: Vec3,
    /// How it starts.
    #[nh(initial)]
    pub state: AnyDoorState,
}

/// Reads how a door stands now.
#[export]
pub unsafe extern "C" fn nh_door_get_state(
    world: WorldId,
    #[nh(name = door)] interactable: InteractableId,
    out: *mut DoorState,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.door_state(interactable)?)))
}

/// Reads how to draw a door: on a client that predicts, as its unanswered presses will leave it, and otherwise as it stands.
#[export]
pub unsafe extern "C" fn nh_door_get_shown_state(
    world: WorldId,
    #[nh(name = door)] interactable: InteractableId,
    out: *mut DoorState,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.shown_door_state(interactable)?)))
}

/// Opens or shuts a door from a script, whatever its lock says.
#[export(raises_events)]
pub extern "C" fn nh_door_set_state(
    world: WorldId,
    #[nh(name = door)] interactable: InteractableId,
    state: AnyDoorState,
) -> Status {
    with_world(world, |world| world.set_door_state(interactable, known("state", state, DoorState::from_value)?))
}
