//! Multiplayer.
//!
//! A connection is named by the detector that it controls. The host carries the messages.

use nearhand_macros::export;

use super::guard::with_world;
use super::pointers::{Out, lend_bytes, slice};
use super::{Status, WorldId};
use crate::DetectorId;

/// Makes this world the server of a client that controls the keyed detector. The client's first message is the
/// full state. Its requests are in range up to `slack` farther than the detector's own, to allow for latency.
#[export]
pub extern "C" fn nh_detector_serve(
    world: WorldId,
    detector: DetectorId,
    #[nh(unit = distance, default = 0.5)] slack: f32,
) -> Status {
    with_world(world, |world| world.serve(detector, slack))
}

/// Makes this world a client that controls the keyed detector. Call it again for each new connection. Commands then
/// become requests: success means that one is on its way, and `NH_EVENT_ANSWERED` follows.
#[export]
pub extern "C" fn nh_detector_connect(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.connect(detector))
}

/// Ends the detector's connection, if it has one. On a server its hold and claims end, and it stays in the world.
/// A client keeps the state that it has and decides for itself again.
#[export]
pub extern "C" fn nh_detector_disconnect(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.disconnect(detector))
}

/// Whether the detector is served or connected.
#[export(none = "it is neither")]
pub extern "C" fn nh_detector_is_connected(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.detector_def(detector).map(|_| world.is_connected(detector)))
}

/// Takes the next message to send on the detector's connection. Take them all, each frame after the update. The channel
/// must be reliable and ordered. A server's message that would pass `NH_MAX_SNAPSHOT_BYTES` is an error, and a later
/// full state takes its place.
#[export(method = "TryTakeMessage", none = "none is waiting")]
pub unsafe extern "C" fn nh_detector_take_message(
    world: WorldId,
    detector: DetectorId,
    #[nh(len = out_length)] out_bytes: *mut *const u8,
    out_length: *mut u32,
) -> Status {
    with_world(world, |world| unsafe { lend_bytes(out_bytes, out_length, || world.take_message(detector)) })
}

/// Accepts a message that arrived on the detector's connection.
/// On a server, the detector must come from the connection and never from the client's own word.
#[export(raises_events)]
pub unsafe extern "C" fn nh_detector_receive_message(
    world: WorldId,
    detector: DetectorId,
    #[nh(len = length)] bytes: *const u8,
    length: u32,
) -> Status {
    with_world(world, |world| world.receive_message(detector, unsafe { slice("bytes", bytes, length) }?))
}

/// Reads a checksum of all that the detector's client may know, cooldowns and positions aside. It is the same on
/// the server and on that client once every message has arrived.
#[export(method = "GetViewChecksum")]
pub unsafe extern "C" fn nh_detector_view_checksum(
    world: WorldId,
    detector: DetectorId,
    #[nh(unit = opaque)] out: *mut u32,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.view_checksum(detector)?)))
}
