//! What travels between a server and a client. Each message is a type byte, a body and a checksum.

use serde::{Deserialize, Serialize};

use crate::checksum::{seal, unseal};
use nearhand_kernel::codec::{bad_data, put, take};
use nearhand_kernel::{Error, ErrorKind, Intent, Result};

/// The high half of the type byte. Both ends must have the same.
const PROTOCOL: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MessageKind {
    /// A [`Request`].
    Request,
    /// A sequence number, the records that changed, then events to the end.
    Delta,
    /// A sequence number, a [`Welcome`], every record, then events to the end.
    FullState,
}

pub(crate) fn write_message(kind: MessageKind, body: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut out = vec![PROTOCOL << 4 | kind as u8];
    body(&mut out);
    seal(&mut out);
    out
}

/// The kind, which is one of `expected`, and the body.
pub(crate) fn read_message<'a>(
    bytes: &'a [u8],
    limit: u32,
    expected: &[MessageKind],
) -> Result<(MessageKind, &'a [u8])> {
    let mut body = unseal("message", bytes, limit)?;
    let first: u8 = take(&mut body)?;
    if first >> 4 != PROTOCOL {
        let kind = if first >> 4 > PROTOCOL { ErrorKind::NewerFormat } else { ErrorKind::BadData };
        let message = format_args!("the message has protocol {}, and this library speaks {PROTOCOL}", first >> 4);
        return Err(Error::new(kind, message));
    }

    let kind = expected.iter().find(|&&kind| first == PROTOCOL << 4 | kind as u8);
    Ok((*kind.ok_or_else(|| bad_data("the message is not of a type that this end receives"))?, body))
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Welcome {
    /// Requests carry it, so that those of an earlier connection cannot be replayed.
    pub session: u64,
    /// The key of the detector that the client controls.
    pub controls: u64,
    pub last_received: u64,
    pub last_judged: u64,
    /// One of those, which is waiting for approval.
    pub unanswered: Option<u64>,
    /// The numbers by which events name detectors, with their keys.
    pub actors: Vec<(u32, [u8; 8])>,
    /// The mechanics that short labels stand for.
    pub mechanics: Vec<Box<str>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Act(Act),
    /// The client could not use the delta with this sequence number.
    FullState {
        after: u64,
    },
}

impl Request {
    pub fn to_message(&self) -> Vec<u8> {
        write_message(MessageKind::Request, |out| put(out, self))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Act {
    pub session: u64,
    /// Counts up from 1.
    pub number: u64,
    /// A key, or zero.
    pub target: u64,
    pub intent: Intent,
}
