//! What travels between a server and a client. Each message is a type byte, a body and a checksum.

use serde::{Deserialize, Serialize};

use crate::checksum::{seal, unseal};
use nearhand_kernel::codec::{bad_data, put, take};
use nearhand_kernel::{Error, ErrorKind, Fingerprint, Intent, Result};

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
    /// A sequence number, [`Notices`], the records to catch up on, the records that changed, then events to the end.
    Update,
    /// A piece of one of those three: see [`Fragments`](crate::fragment::Fragments).
    Fragment,
}

/// A key as it is written.
pub(crate) type WireKey = [u8; 8];

/// How many keys fit in a [`Request::Check`].
pub(crate) const KEYS_IN_A_CHECK: usize = 120;

pub(crate) fn write_message(kind: MessageKind, body: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut out = Vec::with_capacity(128);
    out.push(PROTOCOL << 4 | kind as u8);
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
    pub actors: Vec<(u32, WireKey)>,
    /// A few of the objects nearest to the player, with their areas and the parts in their [`Fingerprint`]s.
    pub nearby: Vec<(WireKey, u64, [u8; 2])>,
    /// The mechanics that short labels stand for.
    pub mechanics: Vec<Box<str>>,
}

/// All that an update says besides records and events.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Notices {
    /// It is the first part of a full state.
    pub welcome: Option<Welcome>,
    /// From here on the server sends every record that the client is to follow.
    pub begins_view: bool,
    /// It has now sent them all.
    pub ends_view: Option<Extent>,
    /// With this the client has caught up on a join or a restore.
    pub is_restored: bool,
    /// It answers a [`Request::Check`].
    pub ends_check: bool,
    /// What the client is no longer told of.
    pub left: Vec<WireKey>,
    /// The host's objects that the server neither has nor keeps anything of, in ascending order.
    pub absent: Vec<WireKey>,
    /// Where the client's level has turned out to differ, and whether the server has the key at all.
    pub differing: Vec<(WireKey, bool)>,
}

impl Notices {
    pub fn is_empty(&self) -> bool {
        let has_flag = self.begins_view || self.ends_view.is_some() || self.is_restored || self.ends_check;
        !has_flag && self.left.len() + self.absent.len() + self.differing.len() == 0
    }
}

/// How much of the world a client follows.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Extent {
    Everything,
    Limited,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Act(Act),
    /// The client could not use the delta with this sequence number.
    FullState {
        after: u64,
    },
    /// The client has state for these from before its full state. The server sends those that have none, or have moved.
    Check {
        session: u64,
        keys: Vec<WireKey>,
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
    /// That of the target, in the client's level.
    pub fingerprint: Fingerprint,
    pub intent: Intent,
}
