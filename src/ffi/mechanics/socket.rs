//! Sockets.

use glam::Vec3;
use libc::c_char;

use crate::ffi::defs::{Def, init, lend_texts, read_def, write_lent};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Lender, Out, texts};
use crate::ffi::{Status, WorldId};
use crate::limits::MAX_TAGS;
use crate::{InteractableId, Rotation, SocketDef};

/// A place that captures a grabbable let go nearby, and gives it up to a grab. Unless stated, defaults are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_socket_def {
    /// Set by `nh_socket_def_init`.
    pub struct_size: u32,
    /// How near to its place an item's shape must be when it is let go. Default 0.3.
    pub capture_distance: f32,
    /// It accepts an item with any of these tags. With none it accepts all.
    pub tags: *const *const c_char,
    /// The length of `tags`.
    pub tag_count: u32,
    /// Where the item goes, in local space.
    pub offset: Vec3,
    /// How the item is turned, in local space. Default none.
    pub rotation: Rotation,
}

impl Def for nh_socket_def {
    fn defaults() -> Self {
        Self::new(&SocketDef::default(), &mut None)
    }
}

impl nh_socket_def {
    fn new(def: &SocketDef<'_>, lender: &mut Option<Lender>) -> Self {
        let SocketDef { offset, rotation, capture_distance, .. } = *def;
        let tags = lend_texts(&def.tags, lender);
        Self { struct_size: 0, capture_distance, tags, tag_count: def.tags.len() as u32, offset, rotation }
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_socket_def_init(def: *mut nh_socket_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Makes an interactable a socket, or changes its def. It keeps any item. A disabled socket captures nothing, and one
/// with no prompt or action of its own is never a focus. Items come and go as claims of kind `NH_CLAIM_SOCKET`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_socket_set(world: WorldId, socket: InteractableId, def: *const nh_socket_def) -> Status {
    with_world(world, |world| {
        let nh_socket_def { capture_distance, tags, tag_count, offset, rotation, .. } = unsafe { read_def(def) }?;
        let tags = unsafe { texts("tags", tags, tag_count, MAX_TAGS) }?;
        world.set_socket(socket, &SocketDef { offset, rotation, capture_distance, tags })
    })
}

/// Reads a socket into an initialised def, or returns `NH_NONE`. Its tags are lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_socket_get(world: WorldId, socket: InteractableId, out_def: *mut nh_socket_def) -> Status {
    with_world(world, |world| unsafe { write_lent(out_def, world.socket(socket)?, nh_socket_def::new) })
}

/// Takes away an interactable's socket, if it has one, dropping any item.
#[unsafe(no_mangle)]
pub extern "C" fn nh_socket_remove(world: WorldId, socket: InteractableId) -> Status {
    with_world(world, |world| world.remove_socket(socket))
}

/// Returns `NH_OK` and what is in a socket, or `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_socket_item(world: WorldId, socket: InteractableId, out: *mut InteractableId) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.socket_item(socket)?)))
}

/// Puts a grabbable in a socket from a script, from any distance and out of any hand, seat or other socket:
/// `NH_OK` or `NH_REFUSED`.
#[unsafe(no_mangle)]
pub extern "C" fn nh_socket_insert(world: WorldId, socket: InteractableId, item: InteractableId) -> Status {
    with_world(world, |world| world.insert_in_socket(socket, item))
}
