//! Events and their texts.

use libc::c_char;
use nearhand_macros::export;

use super::guard::{guard_inlined, is_quiet, with_world, with_world_inlined};
use super::pointers::{Out, OutList};
use super::{Status, WorldId};
use crate::{Event, TextId};

/// Moves the oldest events out, at most `capacity`; the rest stay queued. `NH_OK` even for none.
#[export]
pub unsafe extern "C" fn nh_world_poll_events(
    world: WorldId,
    #[nh(len = capacity)] out: *mut Event,
    capacity: u32,
    out_count: *mut u32,
) -> Status {
    if is_quiet(world) {
        return guard_inlined(|| Ok(unsafe { OutList::new(out, capacity, out_count) }?.take(std::iter::empty())));
    }
    with_world_inlined(world, |world| Ok(unsafe { OutList::new(out, capacity, out_count) }?.take(world.poll_events())))
}

/// Points at the NUL-terminated UTF-8 that an id names. `out_length` is in bytes, without the NUL. For an id from an
/// event, both stay readable until the second update after the event was polled.
#[export]
pub unsafe extern "C" fn nh_world_text(
    world: WorldId,
    text: TextId,
    #[nh(borrowed)] out_text: *mut *const c_char,
    #[nh(nullable)] out_length: *mut u32,
) -> Status {
    with_world(world, |world| unsafe {
        let (text, out) = (world.kernel().terminated_text(text)?, Out::new("out_text", out_text)?);
        if !out_length.is_null() {
            Out::new("out_length", out_length)?.set(text.len() as u32 - 1);
        }
        Ok(out.set(text.as_ptr().cast()))
    })
}
