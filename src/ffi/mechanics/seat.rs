//! Seats and carried poses.

use glam::Vec3;
use libc::c_char;
use nearhand_macros::{Def, export};

use crate::ffi::defs::known;
use crate::ffi::guard::{with_world, with_world_inlined};
use crate::ffi::pointers::{Out, OutList};
use crate::ffi::{Bool, Status, WorldId};
use crate::{CarriedPose, DetectorId, InteractableId, Result, Rotation, SeatKind, SeatStatus};

/// Any value, for a [`SeatKind`].
pub type AnySeatKind = u32;

/// A place for one character or interactable, which then moves with it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable, owner = seat)]
#[nh(on_set = "An occupant stays seated. Sitting down and leaving are reported as `NH_CLAIM_SEAT`.")]
#[nh(on_remove = "Any occupant is forced out.")]
pub struct nh_seat_def {
    /// Set by `nh_seat_def_init`.
    pub struct_size: u32,
    /// What it is for.
    #[nh(to_rust = kind)]
    pub kind: AnySeatKind,
    /// The game's own type of seat, such as "turret".
    pub name: *const c_char,
    /// The animation that the game plays on the occupant.
    pub animation: *const c_char,
    /// Places to stand up, in local space, tried in order. With none, the occupant goes back to where it got on.
    #[nh(unit = distance, len = exit_count)]
    pub exits: *const Vec3,
    /// The length of `exits`.
    pub exit_count: u32,
    /// The radius of the room that standing up needs.
    #[nh(unit = distance, default = 0.3)]
    pub exit_radius: f32,
    /// The height of that room.
    #[nh(unit = distance, default = 1.8)]
    pub exit_height: f32,
    /// The input slot that sits down and stands up.
    #[nh(unit = input_slot)]
    pub slot: u32,
    /// Where the occupant goes, in local space.
    #[nh(unit = distance)]
    pub offset: Vec3,
    /// How the occupant is turned, in local space.
    pub rotation: Rotation,
    /// Keeps the seat as its occupant's focus, so the same key stands up.
    #[nh(default = true)]
    pub keeps_focus: Bool,
}

fn kind(def: &nh_seat_def) -> Result<SeatKind> {
    let kinds = [SeatKind::Plain, SeatKind::Driver, SeatKind::Passenger, SeatKind::Custom];
    known("kind", def.kind, |kind| kinds.get(kind as usize).copied())
}

/// Reads who is on a seat and where.
#[export(none = "it is not a seat")]
pub unsafe extern "C" fn nh_seat_get_status(world: WorldId, seat: InteractableId, out: *mut SeatStatus) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.seat_status(seat)?)))
}

/// Frees a seat now, putting its occupant at the first exit without a probe.
#[export(method = "Eject", none = "it is free", raises_events)]
pub extern "C" fn nh_seat_eject(world: WorldId, seat: InteractableId) -> Status {
    with_world(world, |world| world.eject(seat))
}

/// Seats a character from a script, from any distance. A player sits down by pressing.
#[export(method = "TryMount", refusable, raises_events)]
pub extern "C" fn nh_detector_mount(world: WorldId, detector: DetectorId, seat: InteractableId) -> Status {
    with_world(world, |world| world.mount(detector, seat))
}

/// Puts an interactable on a seat.
#[export(method = "TryMount", refusable, raises_events)]
pub extern "C" fn nh_interactable_mount(
    world: WorldId,
    #[nh(name = rider)] interactable: InteractableId,
    seat: InteractableId,
) -> Status {
    with_world(world, |world| world.mount_interactable(interactable, seat))
}

/// Asks to stand up. The next update releases the seat at the first exit whose probe was clear, or else queues
/// `NH_EVENT_REFUSED` with `NH_REASON_BLOCKED`.
#[export(none = "the character is not seated", raises_events)]
pub extern "C" fn nh_detector_dismount(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.dismount(detector))
}

/// Reads the seat that a character is on.
#[export(method = "GetSeatOf", none = "it is not seated")]
pub unsafe extern "C" fn nh_detector_seat(world: WorldId, detector: DetectorId, out: *mut InteractableId) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.seat_of(detector)?)))
}

/// Lists where everything carried or seated is, as of the latest update or `nh_world_follow`.
/// Give these poses to the engine's objects as kinematic targets.
#[export(method = "GetCarriedPoses")]
pub unsafe extern "C" fn nh_world_carried_poses(
    world: WorldId,
    #[nh(len = capacity, total = out_total)] out: *mut CarriedPose,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world_inlined(world, |world| {
        Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.carried_poses().iter().copied()))
    })
}

/// Moves everything carried or seated to its hand, socket or seat now. Every update does this; call it to draw
/// between updates. No time passes and no event is queued.
#[export]
pub extern "C" fn nh_world_follow(world: WorldId) -> Status {
    with_world(world, |world| {
        world.follow();
        Ok(())
    })
}
