//! Saving, streaming and multiplayer.

use super::guard::with_world;
use super::pointers::{Lender, Out, slice};
use super::{Status, WorldId};
use crate::{DetectorId, InteractableId, Result};

/// Checks where bytes go, then lends those that `make` returns. Without any it returns `NH_NONE`.
unsafe fn lend_bytes(
    out_bytes: *mut *const u8,
    out_length: *mut u32,
    make: impl FnOnce() -> Result<Option<Vec<u8>>>,
) -> Result<Status> {
    let (pointer, length) = unsafe { (Out::new("out_bytes", out_bytes)?, Out::new("out_length", out_length)?) };
    let bytes = make()?;
    length.set(bytes.as_ref().map_or(0, Vec::len) as u32);
    Ok(pointer.set_or_none(bytes.map(|bytes| Lender::default().array(bytes))))
}

/// Lends a snapshot of everything that play has changed about keyed objects, loaded or not.
/// The same state gives the same bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_save(world: WorldId, out_bytes: *mut *const u8, out_length: *mut u32) -> Status {
    with_world(world, |world| unsafe { lend_bytes(out_bytes, out_length, || world.save().map(Some)) })
}

/// Puts every keyed object in the saved state, and queues the events that let the host show it, ending with
/// `NH_EVENT_RESTORED`. State for a key that is not loaded is kept until it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_restore(world: WorldId, bytes: *const u8, length: u32) -> Status {
    with_world(world, |world| world.restore(unsafe { slice("bytes", bytes, length) }?))
}

/// Removes an interactable for good, as when it is collected, and queues `NH_EVENT_CONSUMED`.
/// If its key is registered again, the next update consumes that too. A spawner's copy returns to its pool instead,
/// and a spawner's template takes its copies with it.
#[unsafe(no_mangle)]
pub extern "C" fn nh_interactable_consume(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.consume(interactable))
}

/// Undoes all that play has done to an interactable, as for reuse from a pool: its claims and holds end, and its
/// gate, actions and parts return to their defs.
#[unsafe(no_mangle)]
pub extern "C" fn nh_interactable_reset(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.reset(interactable))
}

/// The same for a detector, as when its character respawns: it loses its hold, claims, tags and belongings.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_reset(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.reset_detector(detector))
}

/// Returns `NH_OK` if the object with this key was consumed, and otherwise `NH_NONE`.
#[unsafe(no_mangle)]
pub extern "C" fn nh_world_is_consumed(world: WorldId, key: u64) -> Status {
    with_world(world, |world| Ok(world.is_consumed(key)))
}

/// Drops whatever is kept for a key, so that it next registers as new. `NH_NONE` if nothing was.
#[unsafe(no_mangle)]
pub extern "C" fn nh_world_forget(world: WorldId, key: u64) -> Status {
    with_world(world, |world| Ok(world.forget(key)))
}

/// Brings back an object that the library made, such as a dropped item, after the host unregistered it.
/// Returns `NH_OK` and what now has the key, or `NH_NONE` and the null handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_reload(world: WorldId, key: u64, out: *mut InteractableId) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.reload(key))))
}

/// Makes this world the server of a client that controls the keyed detector. The client's first message is the
/// full state. Its requests are in range up to `slack` farther than the detector's own, to allow for latency.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_serve(world: WorldId, detector: DetectorId, slack: f32) -> Status {
    with_world(world, |world| world.serve(detector, slack))
}

/// Makes this world a client that controls the keyed detector. Call it again for each new connection.
/// Commands then become requests: `NH_OK` means that one is on its way, and `NH_EVENT_ANSWERED` follows.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_connect(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.connect(detector))
}

/// Ends the detector's connection, if it has one. On a server its hold and claims end, and it stays in the world.
/// A client keeps the state that it has and decides for itself again.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_disconnect(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.disconnect(detector))
}

/// Returns `NH_OK` if the detector is served or connected, and otherwise `NH_NONE`.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_is_connected(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.detector_def(detector).map(|_| world.is_connected(detector)))
}

/// Lends the next message to send on the detector's connection, or returns `NH_NONE`. Call it until then, each
/// frame after the update. The channel must be reliable and ordered.
/// A server's message that would pass `NH_MAX_SNAPSHOT_BYTES` is an error, and a later full state takes its place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_take_message(
    world: WorldId,
    detector: DetectorId,
    out_bytes: *mut *const u8,
    out_length: *mut u32,
) -> Status {
    with_world(world, |world| unsafe { lend_bytes(out_bytes, out_length, || world.take_message(detector)) })
}

/// Accepts a message that arrived on the detector's connection.
/// On a server, the detector must come from the connection and never from the client's own word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_receive_message(
    world: WorldId,
    detector: DetectorId,
    bytes: *const u8,
    length: u32,
) -> Status {
    with_world(world, |world| world.receive_message(detector, unsafe { slice("bytes", bytes, length) }?))
}

/// Reads a checksum of all that the detector's client may know, cooldowns and positions aside. It is the same on
/// the server and on that client once every message has arrived.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_view_checksum(world: WorldId, detector: DetectorId, out: *mut u32) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.view_checksum(detector)?)))
}
