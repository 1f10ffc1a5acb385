//! Cutting a message that is over a client's budget into pieces, and putting it together again.

use crate::message::{MessageKind, write_message};
use nearhand_kernel::codec::{put, take};
use nearhand_kernel::limits::MAX_SNAPSHOT_BYTES;
use nearhand_kernel::{Result, check};

/// The most that a fragment adds to its share of the bytes.
const OVERHEAD: usize = 21;

/// A message on its way in pieces. Each is its sequence number, its place, whether it is the last, and some bytes.
#[derive(Default)]
pub(crate) struct Fragments {
    sequence: u64,
    bytes: Vec<u8>,
    /// How many of them have been sent.
    sent: usize,
}

/// What a fragment did for its message.
pub(crate) enum Assembly {
    Unfinished,
    Finished(Vec<u8>),
    /// An earlier piece of the message with this sequence number is missing.
    Broken(u64),
}

impl Fragments {
    pub fn new(sequence: u64, bytes: Vec<u8>) -> Self {
        Self { sequence, bytes, sent: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// The next piece, or the whole message if that fits in `room`, which is more than a fragment's overhead.
    pub fn take(&mut self, room: usize) -> Vec<u8> {
        if self.sent == 0 && self.bytes.len() <= room {
            return std::mem::take(&mut self.bytes);
        }
        let end = self.bytes.len().min(self.sent.saturating_add(room - OVERHEAD));
        let fragment = write_message(MessageKind::Fragment, |out| {
            put(out, &(self.sequence, self.sent, end == self.bytes.len()));
            out.extend(&self.bytes[self.sent..end]);
        });
        self.sent = end;
        if end == self.bytes.len() {
            *self = Self::default();
        }
        fragment
    }

    /// Takes in the body of a fragment. One that is repeated, or from before `applied`, is passed over.
    pub fn add(&mut self, mut body: &[u8], applied: u64) -> Result<Assembly> {
        let (sequence, place, is_last): (u64, usize, bool) = take(&mut body)?;
        let arrived = if sequence == self.sequence { self.bytes.len() } else { 0 };
        if place > arrived {
            return Ok(if sequence > applied { Assembly::Broken(sequence) } else { Assembly::Unfinished });
        }
        check::count("bytes in a message", place + body.len(), MAX_SNAPSHOT_BYTES)?;
        // A new connection counts from one again, so a first piece is never taken for a repeat.
        if place == arrived || (place == 0 && !self.bytes.starts_with(body)) {
            self.sequence = sequence;
            self.bytes.truncate(place);
            self.bytes.extend(body);
            if is_last {
                return Ok(Assembly::Finished(std::mem::take(self).bytes));
            }
        }
        Ok(Assembly::Unfinished)
    }
}
