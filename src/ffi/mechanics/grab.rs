//! Grabbables.

use glam::Vec3;
use libc::c_char;

use crate::ffi::defs::{Def, init, lend_texts, read_def, write_lent};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Lender, Out, texts};
use crate::ffi::{Bool, Status, WorldId};
use crate::limits::MAX_TAGS;
use crate::{GrabbableDef, GrabbableStatus, InteractableId, Result, Rotation};

/// How a thing is picked up, held and thrown. Unless stated, defaults are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_grabbable_def {
    /// Set by `nh_grabbable_def_init`.
    pub struct_size: u32,
    /// The input slot that grabs it.
    pub slot: u32,
    /// What sockets filter by.
    pub tags: *const *const c_char,
    /// The length of `tags`.
    pub tag_count: u32,
    /// How near to its shape a hand must be. May be infinite. Default 1.
    pub grab_distance: f32,
    /// Where it goes, in the hand's space.
    pub offset: Vec3,
    /// How it is turned, in the hand's space. Default none.
    pub rotation: Rotation,
    /// Non-zero keeps it as it was relative to the hand when grabbed, whatever `offset` and `rotation` are.
    pub keeps_pose: Bool,
    /// Non-zero lets another character take it out of a hand.
    pub can_be_snatched: Bool,
    /// Scales the linear velocity that it leaves the hand with. Default 1.
    pub throw_multiplier: f32,
    /// Caps the speed of any throw. Default 30.
    pub max_speed: f32,
    /// Caps the spin of any throw, in radians a second. Default 50.
    pub max_spin: f32,
    /// The grip breaks when the host moves it farther than this from its last carried pose. Default infinite.
    pub break_distance: f32,
    /// Zero.
    pub reserved: u32,
}

impl Def for nh_grabbable_def {
    fn defaults() -> Self {
        Self::new(&GrabbableDef::default(), &mut None)
    }
}

impl nh_grabbable_def {
    fn new(def: &GrabbableDef<'_>, lender: &mut Option<Lender>) -> Self {
        Self {
            struct_size: 0,
            slot: def.slot,
            tags: lend_texts(&def.tags, lender),
            tag_count: def.tags.len() as u32,
            grab_distance: def.grab_distance,
            offset: def.offset,
            rotation: def.rotation,
            keeps_pose: def.keeps_pose.into(),
            can_be_snatched: def.can_be_snatched.into(),
            throw_multiplier: def.throw_multiplier,
            max_speed: def.max_speed,
            max_spin: def.max_spin,
            break_distance: def.break_distance,
            reserved: 0,
        }
    }

    unsafe fn to_rust<'a>(self) -> Result<GrabbableDef<'a>> {
        Ok(GrabbableDef {
            slot: self.slot,
            grab_distance: self.grab_distance,
            offset: self.offset,
            rotation: self.rotation,
            keeps_pose: self.keeps_pose != 0,
            can_be_snatched: self.can_be_snatched != 0,
            throw_multiplier: self.throw_multiplier,
            max_speed: self.max_speed,
            max_spin: self.max_spin,
            break_distance: self.break_distance,
            tags: unsafe { texts("tags", self.tags, self.tag_count, MAX_TAGS) }?,
        })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_grabbable_def_init(def: *mut nh_grabbable_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Makes an interactable grabbable, or changes its def. It stays in any hand or socket.
/// Grabbing and letting go are reported as claims of kind `NH_CLAIM_HAND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_grabbable_set(
    world: WorldId,
    item: InteractableId,
    def: *const nh_grabbable_def,
) -> Status {
    with_world(world, |world| world.set_grabbable(item, &unsafe { read_def(def)?.to_rust() }?))
}

/// Reads a grabbable into an initialised def, or returns `NH_NONE`. Its tags are lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_grabbable_get(
    world: WorldId,
    item: InteractableId,
    out_def: *mut nh_grabbable_def,
) -> Status {
    with_world(world, |world| unsafe { write_lent(out_def, world.grabbable(item)?, nh_grabbable_def::new) })
}

/// Makes an interactable no longer grabbable, which takes it out of any hand or socket.
#[unsafe(no_mangle)]
pub extern "C" fn nh_grabbable_remove(world: WorldId, item: InteractableId) -> Status {
    with_world(world, |world| world.remove_grabbable(item))
}

/// Reads who holds an interactable and how it was last thrown, or if it is not grabbable returns `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_grabbable_get_status(
    world: WorldId,
    item: InteractableId,
    out: *mut GrabbableStatus,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.grabbable_status(item)?)))
}

/// Takes a grabbable out of any hand or socket from a script. `NH_NONE` if it is in none.
#[unsafe(no_mangle)]
pub extern "C" fn nh_grabbable_free(world: WorldId, item: InteractableId) -> Status {
    with_world(world, |world| world.free_item(item))
}

/// Returns `NH_OK` and the socket that would capture a grabbable if it were let go where it is, or `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_grabbable_capturing_socket(
    world: WorldId,
    item: InteractableId,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.capturing_socket(item)?)))
}
