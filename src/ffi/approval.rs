//! Payloads and approval.

use libc::c_char;
use nearhand_macros::export;

use super::defs::read_array;
use super::guard::with_world;
use super::pointers::{Out, OutList, text};
use super::value::list_fields;
use super::{Status, WorldId, nh_field};
use crate::limits::MAX_PAYLOAD_BYTES;
use crate::{DetectorId, InteractableId, TextId};

/// As `nh_detector_interact`, with named values for the action's effects and for the authority's host.
#[export(method = "TryInteractWithPayload", none = "there is no focus", refusable, raises_events)]
pub unsafe extern "C" fn nh_detector_interact_with_payload(
    world: WorldId,
    detector: DetectorId,
    #[nh(len = count)] payload: *const nh_field,
    count: u32,
    #[nh(optional)] slot: u32,
    #[nh(optional)] target: InteractableId,
) -> Status {
    with_world(world, |world| {
        let payload = unsafe { read_array("fields in a payload", payload, count, MAX_PAYLOAD_BYTES) }?;
        world.interact_with_payload(detector, target.non_null(), slot, &payload)
    })
}

/// Lists the named values that the `message` of an event stands for: the payload of a press, or the data of an item
/// that was used. They can be read for as long as the event's texts.
#[export(method = "GetPayload")]
pub unsafe extern "C" fn nh_world_payload(
    world: WorldId,
    message: TextId,
    #[nh(len = capacity, total = out_total)] out: *mut nh_field,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(list_fields(unsafe { OutList::new(out, capacity, out_total) }?, &world.payload(message)?.fields()))
    })
}

/// Allows the press that `NH_EVENT_APPROVAL_REQUESTED` announced. It is carried out if the target is still in reach and
/// the action is still allowed.
#[export(method = "TryApprove", none = "it is no longer waiting", refusable, raises_events)]
pub extern "C" fn nh_world_approve(world: WorldId, request: u64) -> Status {
    with_world(world, |world| world.approve(request))
}

/// Refuses that press as `NH_REASON_DENIED`, with the game's own text, which may be empty.
#[export(none = "it is no longer waiting", raises_events)]
pub unsafe extern "C" fn nh_world_deny(world: WorldId, request: u64, message: *const c_char) -> Status {
    with_world(world, |world| world.deny(request, unsafe { text("message", message) }?))
}

/// On the authority, reads the number of the request that a detector is waiting on.
#[export(method = "GetPendingApproval", none = "it is not waiting")]
pub unsafe extern "C" fn nh_detector_pending_approval(world: WorldId, detector: DetectorId, out: *mut u64) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.pending_approval(detector)?)))
}
