//! Seats, and the poses of everything carried or seated.

use glam::Vec3;
use libc::c_char;

use crate::check::known;
use crate::ffi::defs::{Def, init, lend_text, read_def, write_lent};
use crate::ffi::guard::{with_world, with_world_inlined};
use crate::ffi::pointers::{Lender, Out, OutList, slice, text};
use crate::ffi::{Bool, Status, WorldId};
use crate::{CarriedPose, DetectorId, InteractableId, Result, Rotation, SeatDef, SeatKind, SeatStatus};

/// Any value, for a [`SeatKind`].
pub type AnySeatKind = u32;

/// A place for one character or interactable, which then moves with it. Unless stated, defaults are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_seat_def {
    /// Set by `nh_seat_def_init`.
    pub struct_size: u32,
    /// What it is for.
    pub kind: AnySeatKind,
    /// The game's own type of seat, such as "turret".
    pub name: *const c_char,
    /// The animation that the game plays on the occupant.
    pub animation: *const c_char,
    /// Places to stand up, in local space, tried in order. With none, the occupant goes back to where it got on.
    pub exits: *const Vec3,
    /// The length of `exits`.
    pub exit_count: u32,
    /// The radius of the room that standing up needs. Default 0.3.
    pub exit_radius: f32,
    /// The height of that room. Default 1.8.
    pub exit_height: f32,
    /// The input slot that sits down and stands up.
    pub slot: u32,
    /// Where the occupant goes, in local space.
    pub offset: Vec3,
    /// How the occupant is turned, in local space. Default none.
    pub rotation: Rotation,
    /// Non-zero keeps the seat as its occupant's focus, so the same key stands up. Default 1.
    pub keeps_focus: Bool,
}

impl Def for nh_seat_def {
    fn defaults() -> Self {
        Self::new(&SeatDef::default(), &mut None)
    }
}

impl nh_seat_def {
    fn new(def: &SeatDef<'_>, lender: &mut Option<Lender>) -> Self {
        Self {
            struct_size: 0,
            kind: def.kind as u32,
            name: lend_text(def.name, lender),
            animation: lend_text(def.animation, lender),
            exits: lender.as_mut().map_or(std::ptr::null(), |lender| lender.array(def.exits.into())),
            exit_count: def.exits.len() as u32,
            exit_radius: def.exit_radius,
            exit_height: def.exit_height,
            slot: def.slot,
            offset: def.offset,
            rotation: def.rotation,
            keeps_focus: def.keeps_focus.into(),
        }
    }

    unsafe fn to_rust<'a>(self) -> Result<SeatDef<'a>> {
        let kinds = [SeatKind::Plain, SeatKind::Driver, SeatKind::Passenger, SeatKind::Custom];
        Ok(SeatDef {
            kind: known("kind", self.kind, |kind| kinds.get(kind as usize).copied())?,
            name: unsafe { text("name", self.name) }?,
            animation: unsafe { text("animation", self.animation) }?,
            slot: self.slot,
            offset: self.offset,
            rotation: self.rotation,
            exits: unsafe { slice("exits", self.exits, self.exit_count) }?,
            exit_radius: self.exit_radius,
            exit_height: self.exit_height,
            keeps_focus: self.keeps_focus != 0,
        })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_seat_def_init(def: *mut nh_seat_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Makes an interactable a seat, or changes its def. An occupant stays seated.
/// Sitting down and leaving are reported as claims of kind `NH_CLAIM_SEAT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_seat_set(world: WorldId, seat: InteractableId, def: *const nh_seat_def) -> Status {
    with_world(world, |world| world.set_seat(seat, &unsafe { read_def(def)?.to_rust() }?))
}

/// Reads a seat into an initialised def, or returns `NH_NONE`. Its texts and exits are lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_seat_get(world: WorldId, seat: InteractableId, out_def: *mut nh_seat_def) -> Status {
    with_world(world, |world| unsafe { write_lent(out_def, world.seat(seat)?, nh_seat_def::new) })
}

/// Takes away an interactable's seat, if it has one, forcing out any occupant.
#[unsafe(no_mangle)]
pub extern "C" fn nh_seat_remove(world: WorldId, seat: InteractableId) -> Status {
    with_world(world, |world| world.remove_seat(seat))
}

/// Reads who is on a seat and where, or without a seat returns `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_seat_get_status(world: WorldId, seat: InteractableId, out: *mut SeatStatus) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.seat_status(seat)?)))
}

/// Frees a seat now, putting its occupant at the first exit without a probe. `NH_NONE` if it is free.
#[unsafe(no_mangle)]
pub extern "C" fn nh_seat_eject(world: WorldId, seat: InteractableId) -> Status {
    with_world(world, |world| world.eject(seat))
}

/// Seats a character from a script, from any distance: `NH_OK` or `NH_REFUSED`. A player sits down by pressing.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_mount(world: WorldId, detector: DetectorId, seat: InteractableId) -> Status {
    with_world(world, |world| world.mount(detector, seat))
}

/// Puts an interactable on a seat: `NH_OK` or `NH_REFUSED`.
#[unsafe(no_mangle)]
pub extern "C" fn nh_interactable_mount(world: WorldId, interactable: InteractableId, seat: InteractableId) -> Status {
    with_world(world, |world| world.mount_interactable(interactable, seat))
}

/// Asks to stand up. The next update releases the seat at the first exit whose probe was clear, or else queues
/// `NH_EVENT_REFUSED` with `NH_REASON_BLOCKED`. `NH_NONE` if the character is not seated.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_dismount(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.dismount(detector))
}

/// Returns `NH_OK` and the seat that a character is on, or `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_seat(world: WorldId, detector: DetectorId, out: *mut InteractableId) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.seat_of(detector)?)))
}

/// Lists where everything carried or seated is, as of the latest update or `nh_world_follow`.
/// Give these poses to the engine's objects as kinematic targets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_carried_poses(
    world: WorldId,
    out: *mut CarriedPose,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world_inlined(world, |world| {
        Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.carried_poses().iter().copied()))
    })
}

/// Moves everything carried or seated to its hand, socket or seat now. Every update does this; call it to draw
/// between updates. No time passes and no event is queued.
#[unsafe(no_mangle)]
pub extern "C" fn nh_world_follow(world: WorldId) -> Status {
    with_world(world, |world| {
        world.follow();
        Ok(())
    })
}
