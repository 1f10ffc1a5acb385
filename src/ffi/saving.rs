//! Saving and streaming.

use nearhand_macros::export;

use super::guard::with_world;
use super::pointers::{Out, lend_bytes, slice};
use super::{Status, WorldId};
use crate::{DetectorId, InteractableId, Owner};

/// Makes a snapshot of everything that play has changed about keyed objects, loaded or not. The same state gives the
/// same bytes.
#[export]
pub unsafe extern "C" fn nh_world_save(
    world: WorldId,
    #[nh(len = out_length)] out_bytes: *mut *const u8,
    out_length: *mut u32,
) -> Status {
    with_world(world, |world| unsafe { lend_bytes(out_bytes, out_length, || world.save().map(Some)) })
}

/// Makes a snapshot of one character with what it holds or rides, by its key. Restoring it replaces only those.
#[export]
pub unsafe extern "C" fn nh_world_save_character(
    world: WorldId,
    #[nh(unit = opaque)] key: u64,
    #[nh(len = out_length)] out_bytes: *mut *const u8,
    out_length: *mut u32,
) -> Status {
    unsafe { save_only(world, Owner::Character(key), out_bytes, out_length) }
}

/// Makes a snapshot of what belongs to one area, loaded or not. Restoring it replaces only that, and takes nothing from
/// a character or another area. Area zero is all that is in no area and with no character.
#[export]
pub unsafe extern "C" fn nh_world_save_area(
    world: WorldId,
    #[nh(unit = opaque)] area: u64,
    #[nh(len = out_length)] out_bytes: *mut *const u8,
    out_length: *mut u32,
) -> Status {
    unsafe { save_only(world, Owner::area(area), out_bytes, out_length) }
}

unsafe fn save_only(world: WorldId, owner: Owner, out_bytes: *mut *const u8, out_length: *mut u32) -> Status {
    with_world(world, |world| unsafe { lend_bytes(out_bytes, out_length, || world.save_only(owner).map(Some)) })
}

/// Puts every keyed object that a snapshot covers in the saved state, and queues the events that let the host show it,
/// ending with `NH_EVENT_RESTORED`. State for a key that is not loaded is kept until it is. A snapshot that is damaged
/// or newer is an error, and changes nothing.
#[export(raises_events)]
pub unsafe extern "C" fn nh_world_restore(
    world: WorldId,
    #[nh(len = length, name = snapshot)] bytes: *const u8,
    length: u32,
) -> Status {
    with_world(world, |world| world.restore(unsafe { slice("bytes", bytes, length) }?))
}

/// Removes an interactable for good, as when it is collected, and queues `NH_EVENT_CONSUMED`.
/// If its key is registered again, the next update consumes that too. An instance leaves nothing behind. A spawner's
/// copy returns to its pool instead, and a spawner or its template takes the copies with it.
#[export(raises_events)]
pub extern "C" fn nh_interactable_consume(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.consume(interactable))
}

/// Undoes all that play has done to an interactable, as for reuse from a pool: its claims and holds end, and its
/// gate, actions and parts return to their defs.
#[export(raises_events)]
pub extern "C" fn nh_interactable_reset(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.reset(interactable))
}

/// Undoes all that play has done to a detector, as when its character respawns: it loses its hold, claims, tags and
/// belongings.
#[export(raises_events)]
pub extern "C" fn nh_detector_reset(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.reset_detector(detector))
}

/// Whether the object with this key was consumed, so that there is no need to make it.
#[export(none = "it was not")]
pub extern "C" fn nh_world_is_consumed(world: WorldId, #[nh(unit = opaque)] key: u64) -> Status {
    with_world(world, |world| Ok(world.is_consumed(key)))
}

/// Drops whatever is kept for a key, so that it next registers as new.
#[export(none = "nothing was kept")]
pub extern "C" fn nh_world_forget(world: WorldId, #[nh(unit = opaque)] key: u64) -> Status {
    with_world(world, |world| Ok(world.forget(key)))
}

/// Brings back an instance, such as a dropped item, after the host unregistered it, and gives what
/// now has the key.
#[export(none = "nothing has the key")]
pub unsafe extern "C" fn nh_world_reload(
    world: WorldId,
    #[nh(unit = opaque)] key: u64,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.reload(key))))
}
