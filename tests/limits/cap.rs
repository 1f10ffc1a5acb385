//! Runs a test in a process of its own, with a cap on its memory.

use std::process::{Command, Output};

use nearhand::ffi::Status;

use crate::c_calls::*;

const IS_CHILD: &str = "NEARHAND_CAPPED";

/// The most that a refusal may allocate, which is enough for its message.
pub const FOR_A_MESSAGE: u64 = 2000;

/// In the parent, returns how the child ended. `body` is a closure of the test itself, whose name it gives away.
pub fn in_child(megabytes: u64, body: impl FnOnce()) -> Option<Output> {
    if std::env::var_os(IS_CHILD).is_some() {
        set_cap(megabytes << 20);
        body();
        return None;
    }
    let (_crate, path) = std::any::type_name_of_val(&body).split_once("::").unwrap();
    let arguments = [path.trim_end_matches("::{{closure}}"), "--exact", "--include-ignored", "--nocapture"];
    let mut child = Command::new(std::env::current_exe().unwrap());
    Some(child.args(arguments).env(IS_CHILD, "1").env("RUST_BACKTRACE", "0").output().unwrap())
}

/// Passes if `body` does, within so much memory.
pub fn capped(megabytes: u64, body: impl FnOnce()) {
    if let Some(Output { status, stdout, stderr }) = in_child(megabytes, body) {
        let said = String::from_utf8_lossy(&[stdout, stderr].concat()).into_owned();
        println!("{said}");
        assert!(status.success() && said.contains("1 passed"), "under a cap of {megabytes} MB: {status}");
    }
}

#[cfg(target_os = "linux")]
fn set_cap(bytes: u64) {
    for (resource, most) in [(libc::RLIMIT_DATA, bytes), (libc::RLIMIT_CORE, 0)] {
        assert_eq!(unsafe { libc::setrlimit(resource, &libc::rlimit { rlim_cur: most, rlim_max: most }) }, 0);
    }
}

#[cfg(not(target_os = "linux"))]
fn set_cap(_bytes: u64) {
    println!("Only Linux enforces the cap. Allocations are still counted.");
}

/// What a call returned, and the most that it had allocated at once. An array that grows counts at both its sizes.
#[derive(Debug)]
pub struct Trial {
    pub status: Status,
    pub bytes: u64,
}

pub fn trial(call: impl FnOnce() -> Status) -> Trial {
    let mut status = Status::Ok;
    let bytes = allocation_counter::measure(|| status = call()).bytes_max;
    Trial { status, bytes }
}

impl Trial {
    #[track_caller]
    pub fn worked_within(&self, bytes: u64) {
        ok(self.status);
        assert!(self.bytes <= bytes, "{self:?} is over {bytes} bytes");
    }

    /// With next to no memory, and a message that has these words.
    #[track_caller]
    pub fn was_refused(&self, status: Status, words: impl ToString) {
        let message = last_error();
        assert!(self.status == status && self.bytes <= FOR_A_MESSAGE, "{self:?}: {message}");
        assert!(message.contains(&words.to_string()), "{message}");
    }
}

/// Makes `count` calls, which all work and together take at most `bytes_each`.
#[track_caller]
pub fn fill(count: u32, bytes_each: u64, mut add: impl FnMut(u32) -> Status) {
    let all = trial(|| (0..count).map(&mut add).find(|&status| status != Status::Ok).unwrap_or(Status::Ok));
    println!("{count} took {} bytes each", all.bytes / u64::from(count));
    all.worked_within(bytes_each * u64::from(count));
}
