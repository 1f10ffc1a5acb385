//! The C ABI's conventions, for Rust tests that call it.
#![allow(dead_code, reason = "several test programs share this, and each uses some")]

use std::ffi::CStr;
use std::mem::MaybeUninit;

use nearhand::ffi::*;
use nearhand::{DetectorId, Event, InteractableId};

/// A def's `_init` function.
pub type Init<T> = unsafe extern "C" fn(*mut T, u32) -> Status;

pub fn last_error() -> String {
    unsafe { CStr::from_ptr(nh_last_error()) }.to_str().expect("a message is UTF-8").into()
}

pub fn is_error(status: Status) -> bool {
    (status as i32) < 0
}

#[track_caller]
pub fn ok(status: Status) {
    assert_eq!(status, Status::Ok, "{}", last_error());
}

/// What a call writes through its pointer, unless it returns `NH_NONE`.
#[track_caller]
pub fn found<T>(call: impl FnOnce(*mut T) -> Status) -> Option<T> {
    let mut out = MaybeUninit::uninit();
    let status = call(out.as_mut_ptr());
    if status == Status::None {
        return None;
    }
    ok(status);
    Some(unsafe { out.assume_init() })
}

/// What a call writes through its pointer.
#[track_caller]
pub fn output<T>(call: impl FnOnce(*mut T) -> Status) -> T {
    found(call).expect("a result")
}

/// All that a call lists.
#[track_caller]
pub fn listed<T>(call: impl Fn(*mut T, u32, *mut u32) -> Status) -> Vec<T> {
    let total = output(|total| call(std::ptr::null_mut(), 0, total));
    let mut list = Vec::with_capacity(total as usize);
    if total > 0 {
        assert_eq!(output(|again| call(list.as_mut_ptr(), total, again)), total);
        unsafe { list.set_len(total as usize) };
    }
    list
}

/// A def with its defaults.
pub fn def<T>(init: Init<T>) -> T {
    output(|out| unsafe { init(out, size_of::<T>() as u32) })
}

pub fn new_world() -> WorldId {
    output(|out| unsafe { nh_world_create(&def(nh_world_def_init), out) })
}

pub fn new_interactable(world: WorldId) -> InteractableId {
    output(|out| unsafe { nh_interactable_register(world, &def(nh_interactable_def_init), out) })
}

pub fn keyed(world: WorldId, key: u64) -> InteractableId {
    let def = nh_interactable_def { key, ..def(nh_interactable_def_init) };
    output(|out| unsafe { nh_interactable_register(world, &def, out) })
}

pub fn new_detector(world: WorldId) -> DetectorId {
    output(|out| unsafe { nh_detector_create(world, &def(nh_detector_def_init), out) })
}

pub fn poll_event(world: WorldId) -> Option<Event> {
    let mut event = MaybeUninit::uninit();
    let count = output(|count| unsafe { nh_world_poll_events(world, event.as_mut_ptr(), 1, count) });
    (count == 1).then(|| unsafe { event.assume_init() })
}

pub fn save(world: WorldId) -> Vec<u8> {
    let mut length = 0;
    let bytes = output(|bytes| unsafe { nh_world_save(world, bytes, &mut length) });
    unsafe { std::slice::from_raw_parts(bytes, length as usize) }.to_vec()
}

/// `None` for a world that is or was a client, and lacks some of the state.
pub fn try_save(world: WorldId) -> Option<Vec<u8>> {
    let (mut bytes, mut length) = (std::ptr::null(), 0);
    (unsafe { nh_world_save(world, &mut bytes, &mut length) } != Status::ErrorInvalidArgument).then(|| save(world))
}

pub fn restore(world: WorldId, snapshot: &[u8]) -> Status {
    unsafe { nh_world_restore(world, snapshot.as_ptr(), snapshot.len() as u32) }
}

/// The bytes with the checksum that ends a snapshot or a message.
pub fn sealed(content: &[u8]) -> Vec<u8> {
    [content, &crc32fast::hash(content).to_le_bytes()].concat()
}
