//! Errors, messages and the ABI version.

use std::cell::Cell;
use std::ffi::CStr;

use libc::c_char;
use nearhand_macros::export;

use super::{AnyReason, AnyStatus};
use crate::{Error, ErrorKind, Outcome, Reason};

/// Changes only when a program built against an older header would stop working.
pub const NH_ABI_VERSION: u32 = 1;

/// What a call returns. Errors are negative, change nothing, and leave a message for `nh_last_error`.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It worked.
    Ok = 0,
    /// There is nothing to report or act on. Not an error.
    None = 1,
    /// A game rule said no. Not an error.
    Refused = 2,
    /// A null pointer, a NaN, a value out of range, invalid UTF-8, an unknown enum or a def that was not initialised.
    ErrorInvalidArgument = -1,
    /// A handle was removed, never issued, or belongs to another world.
    ErrorStaleHandle = -2,
    /// One of the `NH_MAX_` limits was reached.
    ErrorLimit = -3,
    /// Too many events are waiting. Poll them and call again.
    ErrorEventsNotPolled = -4,
    /// A bug in the library. The world now refuses everything but `nh_world_destroy`.
    ErrorPanic = -5,
    /// A snapshot or a message is truncated, corrupt or not what it should be.
    ErrorBadData = -6,
    /// A snapshot or a message comes from a newer version of the library.
    ErrorNewerFormat = -7,
}

const MESSAGES: &[(Status, &CStr)] = &[
    (Status::Ok, c"ok"),
    (Status::None, c"nothing to report or act on"),
    (Status::Refused, c"refused by a game rule"),
    (Status::ErrorInvalidArgument, c"invalid argument"),
    (Status::ErrorStaleHandle, c"stale handle"),
    (Status::ErrorLimit, c"a limit was reached"),
    (Status::ErrorEventsNotPolled, c"too many events are waiting to be polled"),
    (Status::ErrorPanic, c"internal error"),
    (Status::ErrorBadData, c"truncated or corrupt data"),
    (Status::ErrorNewerFormat, c"data from a newer version"),
];

impl From<()> for Status {
    fn from((): ()) -> Self {
        Self::Ok
    }
}

impl From<bool> for Status {
    fn from(yes: bool) -> Self {
        if yes { Self::Ok } else { Self::None }
    }
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Done => Self::Ok,
            Outcome::Nothing => Self::None,
            Outcome::Refused(_) => Self::Refused,
        }
    }
}

impl From<Error> for Status {
    #[cold]
    #[inline(never)]
    fn from(error: Error) -> Self {
        set_last_error(&error.to_string());
        match error.kind() {
            ErrorKind::InvalidArgument => Self::ErrorInvalidArgument,
            ErrorKind::StaleHandle => Self::ErrorStaleHandle,
            ErrorKind::Limit => Self::ErrorLimit,
            ErrorKind::EventsNotPolled => Self::ErrorEventsNotPolled,
            ErrorKind::BadData => Self::ErrorBadData,
            ErrorKind::NewerFormat => Self::ErrorNewerFormat,
        }
    }
}

const MESSAGE_BYTES: usize = 512;

thread_local! {
    static LAST_ERROR: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
}

pub(super) fn set_last_error(message: &str) {
    let mut terminated = [0; MESSAGE_BYTES];
    let length = message.floor_char_boundary(MESSAGE_BYTES - 1);
    terminated[..length].copy_from_slice(&message.as_bytes()[..length]);
    LAST_ERROR.set(terminated);
}

/// The `NH_ABI_VERSION` that the library was built with.
#[export]
pub extern "C" fn nh_abi_version() -> u32 {
    NH_ABI_VERSION
}

/// A fixed description of a status. Never null.
#[export]
pub extern "C" fn nh_status_message(status: AnyStatus) -> *const c_char {
    MESSAGES.iter().find(|row| row.0 as i32 == status).map_or(c"unknown status", |row| row.1).as_ptr()
}

/// This thread's latest error, naming the argument and its value. Never null; overwritten by the next error.
#[export]
pub extern "C" fn nh_last_error() -> *const c_char {
    LAST_ERROR.with(|message| message.as_ptr().cast_const().cast())
}

/// English text for a reason, to show a player. Never null; empty when there is nothing to say.
#[export]
pub extern "C" fn nh_reason_message(reason: AnyReason) -> *const c_char {
    Reason::from_value(reason).unwrap_or_default().c_texts().1.as_ptr()
}

/// The stable localisation key of a reason, such as `NH_REASON_TAKEN`. Never null.
#[export]
pub extern "C" fn nh_reason_key(reason: AnyReason) -> *const c_char {
    Reason::from_value(reason).unwrap_or_default().c_texts().0.as_ptr()
}
