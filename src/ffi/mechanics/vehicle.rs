//! Vehicles.

use nearhand_macros::{Def, export};

use crate::ffi::guard::with_world;
use crate::ffi::pointers::Out;
use crate::ffi::{Bool, Status, WorldId};
use crate::{DetectorId, InteractableId};

/// A vehicle, which faces the world's forward axis when it is not rotated.
/// Each child with a seat is a door, and each child with a container is a trunk. A lock on the vehicle bars them all.
/// Unless it has a side of its own, a door is used from its side of the vehicle, and a trunk from behind.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable)]
pub struct nh_vehicle_def {
    /// Set by `nh_vehicle_def_init`.
    pub struct_size: u32,
    /// It has no trunk, and is boarded from either side.
    pub two_wheeler: Bool,
    /// Lets its driver be forced out.
    #[nh(default = true)]
    pub can_be_carjacked: Bool,
    /// How long the key is held to force a driver out; zero acts at once.
    #[nh(unit = seconds)]
    pub carjack_seconds: f32,
    /// Its trunk opens only while it moves no faster than this, in units a second.
    #[nh(unit = speed, default = 0.5)]
    pub still_speed: f32,
}

/// Reads the character in a vehicle's driver's seat.
#[export(method = "GetDriver", none = "there is none")]
pub unsafe extern "C" fn nh_vehicle_get_driver(
    world: WorldId,
    #[nh(name = vehicle)] interactable: InteractableId,
    out: *mut DetectorId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.driver(interactable)?)))
}

/// Reads whether a vehicle has kept to its `still_speed`, as of the latest update.
#[export(method = "IsStill")]
pub unsafe extern "C" fn nh_vehicle_get_still(
    world: WorldId,
    #[nh(name = vehicle)] interactable: InteractableId,
    out: *mut Bool,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.is_still(interactable)?.into())))
}
