//! Doors.

use glam::Vec3;

use crate::check::known;
use crate::ffi::defs::{Def, init, read_def, write_found};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::Out;
use crate::ffi::{Status, WorldId};
use crate::{DoorDef, DoorState, InteractableId, Result};

/// Any value, for a [`DoorState`].
pub type AnyDoorState = u32;

/// A door. The interactable is the doorway, which stays put while the game swings the leaf.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_door_def {
    /// Set by `nh_door_def_init`.
    pub struct_size: u32,
    /// The local direction through the doorway. Zero, the default, is the world's forward axis.
    pub forward: Vec3,
    /// How it starts. Default shut.
    pub state: AnyDoorState,
}

impl Def for nh_door_def {
    fn defaults() -> Self {
        Self::new(&DoorDef::default())
    }
}

impl nh_door_def {
    fn new(def: &DoorDef) -> Self {
        Self { struct_size: 0, forward: def.forward, state: def.state as u32 }
    }

    fn to_rust(self) -> Result<DoorDef> {
        Ok(DoorDef { forward: self.forward, state: known("state", self.state, DoorState::from_value)? })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_door_def_init(def: *mut nh_door_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Makes an interactable a door, or changes its def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_door_set(world: WorldId, interactable: InteractableId, def: *const nh_door_def) -> Status {
    with_world(world, |world| world.set_door(interactable, &unsafe { read_def(def) }?.to_rust()?))
}

/// Reads the def of a door into an initialised def, or returns `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_door_get(
    world: WorldId,
    interactable: InteractableId,
    out_def: *mut nh_door_def,
) -> Status {
    with_world(world, |world| unsafe {
        write_found(out_def, world.door(interactable)?.map(|def| nh_door_def::new(&def)))
    })
}

/// Takes the door off an interactable, if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn nh_door_remove(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.remove_door(interactable))
}

/// Reads how a door stands now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_door_get_state(
    world: WorldId,
    interactable: InteractableId,
    out: *mut DoorState,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.door_state(interactable)?)))
}

/// Opens or shuts a door from a script, whatever its lock says.
#[unsafe(no_mangle)]
pub extern "C" fn nh_door_set_state(world: WorldId, interactable: InteractableId, state: AnyDoorState) -> Status {
    with_world(world, |world| world.set_door_state(interactable, known("state", state, DoorState::from_value)?))
}
