//! Probes.
//!
//! Questions for the host's physics: is a target in sight, and is there room to leave a seat?

use nearhand_macros::export;

use super::guard::with_world_inlined;
use super::pointers::{OutList, slice};
use super::{Bool, Status, WorldId};
use crate::{DetectorId, Probe};

/// Takes at most `capacity` of the probes that the next update needs.
/// Move everything, then take, cast and answer until a take returns none, then update.
/// With a detector in `only` it asks what `nh_detector_refresh` needs; otherwise pass the null handle.
#[export]
pub unsafe extern "C" fn nh_world_take_probes(
    world: WorldId,
    only: DetectorId,
    #[nh(len = capacity)] out: *mut Probe,
    capacity: u32,
    out_count: *mut u32,
) -> Status {
    with_world_inlined(world, |world| {
        let out = unsafe { OutList::new(out, capacity, out_count) }?;
        Ok(out.take(world.take_probes(only.non_null(), capacity as usize)?.iter().copied()))
    })
}

/// Answers probes by id: non-zero for clear. An unanswered probe counts as blocked.
#[export]
pub unsafe extern "C" fn nh_world_answer_probes(
    world: WorldId,
    #[nh(len = count, unit = opaque)] ids: *const u64,
    #[nh(len = count)] clear: *const Bool,
    count: u32,
) -> Status {
    with_world_inlined(world, |world| {
        let (ids, clear) = unsafe { (slice("ids", ids, count)?, slice("clear", clear, count)?) };
        world.answer_probes(ids.iter().zip(clear).map(|(&id, &clear)| (id, clear != 0)))
    })
}
