//! Grabbables.

use glam::Vec3;
use libc::c_char;
use nearhand_macros::{Def, export};

use crate::ffi::guard::with_world;
use crate::ffi::pointers::Out;
use crate::ffi::{Bool, Status, WorldId};
use crate::{GrabbableStatus, InteractableId, Rotation};

/// How a thing is picked up, held and thrown.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable, owner = item)]
#[nh(on_set = "It stays in any hand or socket. Grabbing and letting go are reported as `NH_CLAIM_HAND`.")]
#[nh(on_remove = "That takes it out of any hand or socket.")]
pub struct nh_grabbable_def {
    /// Set by `nh_grabbable_def_init`.
    pub struct_size: u32,
    /// The input slot that grabs it.
    #[nh(unit = input_slot)]
    pub slot: u32,
    /// What sockets filter by.
    #[nh(len = tag_count, limit = MAX_TAGS)]
    pub tags: *const *const c_char,
    /// The length of `tags`.
    pub tag_count: u32,
    /// How near to its shape a hand must be. May be infinite.
    #[nh(unit = distance, default = 1.0)]
    pub grab_distance: f32,
    /// Where it goes, in the hand's space.
    #[nh(unit = distance)]
    pub offset: Vec3,
    /// How it is turned, in the hand's space.
    pub rotation: Rotation,
    /// Keeps it as it was relative to the hand when grabbed, whatever its offset and rotation are.
    pub keeps_pose: Bool,
    /// Lets another character take it out of a hand.
    pub can_be_snatched: Bool,
    /// Scales the linear velocity that it leaves the hand with.
    #[nh(min = 0, default = 1.0)]
    pub throw_multiplier: f32,
    /// Caps the speed of any throw.
    #[nh(unit = speed, default = 30.0)]
    pub max_speed: f32,
    /// Caps the spin of any throw, in radians a second.
    #[nh(unit = spin, default = 50.0)]
    pub max_spin: f32,
    /// The grip breaks when the host moves it farther than this from its last carried pose.
    #[nh(unit = distance, default = f32::INFINITY)]
    pub break_distance: f32,
    /// Zero.
    pub reserved: u32,
}

/// Reads who holds an interactable and how it was last thrown.
#[export(none = "it is not grabbable")]
pub unsafe extern "C" fn nh_grabbable_get_status(
    world: WorldId,
    item: InteractableId,
    out: *mut GrabbableStatus,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.grabbable_status(item)?)))
}

/// Takes a grabbable out of any hand or socket from a script.
#[export(method = "FreeItem", none = "it is in none", raises_events)]
pub extern "C" fn nh_grabbable_free(world: WorldId, item: InteractableId) -> Status {
    with_world(world, |world| world.free_item(item))
}

/// Finds the socket that would capture a grabbable if it were let go where it is.
#[export(method = "GetCapturingSocket", none = "there is none")]
pub unsafe extern "C" fn nh_grabbable_capturing_socket(
    world: WorldId,
    item: InteractableId,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.capturing_socket(item)?)))
}
