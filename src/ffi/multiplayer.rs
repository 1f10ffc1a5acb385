//! Multiplayer.
//!
//! A connection is named by the detector that it controls. The host carries the messages.

use nearhand_macros::export;

use super::guard::with_world;
use super::pointers::{Out, lend_bytes, slice};
use super::{Bool, Status, WorldId};
use crate::{DetectorId, InteractableId};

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

/// On a server, tells the detector's client only of what is within this distance of the detector, and of some things up to
/// a fifth farther. The default is infinite. It lasts from one connection to the next.
#[export]
pub extern "C" fn nh_detector_set_interest(
    world: WorldId,
    detector: DetectorId,
    #[nh(unit = distance)] radius: f32,
) -> Status {
    with_world(world, |world| world.set_interest(detector, radius))
}

/// On a server, tells the detector's client only of what is in these areas or in none.
#[export]
pub unsafe extern "C" fn nh_detector_set_interest_areas(
    world: WorldId,
    detector: DetectorId,
    #[nh(len = count)] areas: *const u64,
    count: u32,
) -> Status {
    with_world(world, |world| world.set_interest_areas(detector, Some(unsafe { slice("areas", areas, count) }?)))
}

/// Tells it of every area again, which is the default.
#[export]
pub extern "C" fn nh_detector_clear_interest_areas(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.set_interest_areas(detector, None))
}

/// Has a server tell every client of an interactable, whatever their interest. A copy of it is the same.
#[export]
pub extern "C" fn nh_interactable_set_always_relevant(
    world: WorldId,
    interactable: InteractableId,
    is_on: Bool,
) -> Status {
    with_world(world, |world| world.set_always_relevant(interactable, is_on != 0))
}

/// The same for what everyone may know of a detector, such as its variables.
#[export]
pub extern "C" fn nh_detector_set_always_relevant(world: WorldId, detector: DetectorId, is_on: Bool) -> Status {
    with_world(world, |world| world.set_always_relevant(detector, is_on != 0))
}

/// On a server, caps the size of each message to the detector's client, and the bytes that it is sent in one update. Zero,
/// the default, is no cap. What has to be caught up on then arrives nearest first, behind any answers.
#[export]
pub extern "C" fn nh_detector_set_budget(
    world: WorldId,
    detector: DetectorId,
    message_bytes: u32,
    update_bytes: u32,
) -> Status {
    with_world(world, |world| world.set_budget(detector, message_bytes, update_bytes))
}

/// Says how far the positions that a served detector's client sees and sends may trail the server's: its round trip and
/// any delay for smoothing. It can use what was in reach that long ago. Default 0.3.
#[export]
pub extern "C" fn nh_detector_set_lag(world: WorldId, detector: DetectorId, seconds: f32) -> Status {
    with_world(world, |world| world.set_lag(detector, seconds))
}

/// Has a client show what this detector's requests will do before its server answers, and rank a target last while a
/// press on it is on its way. It does nothing on an authority. Off by default.
#[export]
pub extern "C" fn nh_detector_set_prediction(world: WorldId, detector: DetectorId, is_on: Bool) -> Status {
    with_world(world, |world| world.set_prediction(detector, is_on != 0))
}

/// Reads the number of the request that a client's latest press or command made, which `NH_EVENT_ANSWERED` will have.
#[export(method = "GetLastRequest", none = "it made none")]
pub unsafe extern "C" fn nh_detector_last_request(world: WorldId, detector: DetectorId, out: *mut u64) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.last_request(detector)?)))
}

/// Whether this world was a client, and has not been restored or taken over since. It then opens no container whose
/// contents it was not told, and is not saved if it lacks any of the state.
#[export(none = "it is not")]
pub extern "C" fn nh_world_is_cut_off(world: WorldId) -> Status {
    with_world(world, |world| Ok(world.is_cut_off()))
}

/// Has a world that was a client take what it knows for the truth, as when the host has left and it goes on alone.
/// It can then be saved, and containers that it was not looking into have what its own defs give them.
#[export]
pub extern "C" fn nh_world_take_over(world: WorldId) -> Status {
    with_world(world, |world| {
        world.take_over();
        Ok(())
    })
}

/// Makes this world a client that controls the keyed detector. Call it again for each new connection. Commands then
/// become requests: success means that one is on its way, and `NH_EVENT_ANSWERED` follows.
#[export]
pub extern "C" fn nh_detector_connect(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.connect(detector))
}

/// Ends the detector's connection, if it has one. On a server its hold and claims end, and it stays in the world.
/// A client keeps the state that it has and decides for itself again, but is cut off.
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

/// Reads a checksum of all that the detector's client may know within its interest, cooldowns and positions aside. It is
/// the same on the server and on that client once every message has arrived.
#[export(method = "GetViewChecksum")]
pub unsafe extern "C" fn nh_detector_view_checksum(
    world: WorldId,
    detector: DetectorId,
    #[nh(unit = opaque)] out: *mut u32,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.view_checksum(detector)?)))
}
