//! Values to bytes and back, as every record, snapshot and message has them.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind, Result};

/// An error of the class [`ErrorKind::BadData`].
#[cold]
pub fn bad_data(what: impl Display) -> Error {
    Error::new(ErrorKind::BadData, what)
}

/// Appends to a vector. Every field of every saved type comes through here, so it is kept out of line.
struct Appender<'a>(&'a mut Vec<u8>);

impl postcard::ser_flavors::Flavor for Appender<'_> {
    type Output = ();

    #[inline(never)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    #[inline(never)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match *bytes {
            [byte] => self.0.push(byte),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

/// Appends a value.
///
/// # Panics
/// If its `Serialize` fails, as it does for a sequence of unknown length.
pub fn put(out: &mut Vec<u8>, value: &(impl Serialize + ?Sized)) {
    postcard::serialize_with_flavor(value, Appender(out)).expect("the value can be encoded");
}

/// Writes whatever `fill` appends, preceded by its length.
#[inline]
pub fn put_sized(out: &mut Vec<u8>, fill: impl FnOnce(&mut Vec<u8>)) {
    let start = out.len();
    out.push(0);
    fill(out);
    let length = out.len() - start - 1;
    if length < 0x80 {
        out[start] = length as u8;
    } else {
        insert_long_length(out, start, length);
    }
}

/// Replaces the byte at `start`.
#[inline(never)]
fn insert_long_length(out: &mut Vec<u8>, start: usize, length: usize) {
    let content = out.split_off(start + 1);
    out.truncate(start);
    put(out, &length);
    out.extend_from_slice(&content);
}

/// Nothing accepts so many bytes, so their writer can stop.
#[inline(always)]
pub fn is_past_the_limit(out: &[u8]) -> bool {
    out.len() > crate::limits::MAX_SNAPSHOT_BYTES as usize
}

/// Reads a value from the front of `bytes`, and moves past it.
pub fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T> {
    let (value, rest) =
        postcard::take_from_bytes(bytes).map_err(|error| bad_data(format_args!("malformed data: {error}")))?;
    *bytes = rest;
    Ok(value)
}

/// Reads a length and that many bytes, if they are there.
#[inline(always)]
pub fn take_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (taken, rest) = match **bytes {
        [length @ ..0x80, ref rest @ ..] => rest.split_at_checked(length.into())?,
        _ => take_long(bytes)?,
    };
    *bytes = rest;
    Some(taken)
}

#[inline(never)]
fn take_long(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    postcard::take_from_bytes(bytes).ok()
}

/// Reads a value that fills `bytes`.
pub fn take_all<'a, T: Deserialize<'a>>(mut bytes: &'a [u8]) -> Result<T> {
    let value = take(&mut bytes)?;
    if bytes.is_empty() { Ok(value) } else { Err(bad_data("malformed data: bytes are left over")) }
}
