//! Sockets.

use glam::Vec3;
use libc::c_char;
use nearhand_macros::{Def, export};

use crate::ffi::guard::with_world;
use crate::ffi::pointers::Out;
use crate::ffi::{Status, WorldId};
use crate::{InteractableId, Rotation};

/// A place that captures a grabbable let go nearby, and gives it up to a grab. A disabled socket captures nothing,
/// and one with no prompt or action of its own is never a focus.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable, owner = socket)]
#[nh(on_set = "It keeps any item. Items come and go as claims of kind `NH_CLAIM_SOCKET`.")]
#[nh(on_remove = "Any item is dropped.")]
pub struct nh_socket_def {
    /// Set by `nh_socket_def_init`.
    pub struct_size: u32,
    /// How near to its place an item's shape must be when it is let go.
    #[nh(unit = distance, default = 0.3)]
    pub capture_distance: f32,
    /// It accepts an item with any of these tags. With none it accepts all.
    #[nh(len = tag_count, limit = MAX_TAGS)]
    pub tags: *const *const c_char,
    /// The length of `tags`.
    pub tag_count: u32,
    /// Where the item goes, in local space.
    #[nh(unit = distance)]
    pub offset: Vec3,
    /// How the item is turned, in local space.
    pub rotation: Rotation,
}

/// Reads what is in a socket.
#[export(method = "GetSocketItem", none = "it is empty")]
pub unsafe extern "C" fn nh_socket_item(world: WorldId, socket: InteractableId, out: *mut InteractableId) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.socket_item(socket)?)))
}

/// Puts a grabbable in a socket from a script, from any distance and out of any hand, seat or other socket.
#[export(method = "TryInsert", refusable, raises_events)]
pub extern "C" fn nh_socket_insert(world: WorldId, socket: InteractableId, item: InteractableId) -> Status {
    with_world(world, |world| world.insert_in_socket(socket, item))
}
