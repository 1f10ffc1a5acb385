//! The format of records, and checking those that arrive.
//!
//! A record is a run of pieces in ascending order of tag, each a tag, a length and that many bytes. A piece that is
//! absent means "as in the def".

use serde::{Deserialize, Serialize};

use super::codec::{bad_data, put, put_sized, take, take_all, take_sized};
use super::persistent::Codec;
use crate::limits::{MAX_ACTIONS, MAX_TAGS};
use crate::simd::prefetch;
use crate::world::text::check_name;
use crate::{ClaimKind, Error, Result, check};

/// Empty: the object is gone for good.
pub(super) const CONSUMED: u8 = 0;
/// A `bool`.
pub(super) const GATE: u8 = 1;
/// A [`SavedAction`] that has been used up.
pub(super) const SPENT: u8 = 2;
/// A [`SavedAction`] that is cooling down.
pub(super) const COOLDOWN: u8 = 3;
/// A name.
pub(super) const TAG: u8 = 4;
/// A [`SavedClaim`] on the object.
pub(super) const CLAIM: u8 = 5;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedAction<'a> {
    pub name: &'a str,
    /// Plus `MAX_SLOTS` for each earlier action that has the same name and slot.
    pub slot: u32,
    pub nanoseconds_left: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize, PartialEq)]
pub(super) struct SavedClaim {
    pub kind: ClaimKind,
    pub place: u32,
    pub claimant: [u8; 8],
}

#[inline(always)]
fn take_piece<'a>(record: &mut &'a [u8]) -> Option<(u8, &'a [u8])> {
    Some((*record.split_off_first()?, take_sized(record)?))
}

/// The pieces of a record that this world wrote or has checked.
#[inline(always)]
pub(super) fn pieces(mut record: &[u8]) -> impl Iterator<Item = (u8, &[u8])> + Clone {
    std::iter::from_fn(move || take_piece(&mut record))
}

/// Those with one tag, decoded.
#[inline(always)]
pub(super) fn pieces_as<'a, T: Deserialize<'a>>(record: &'a [u8], tag: u8) -> impl Iterator<Item = T> {
    pieces(record).filter(move |piece| piece.0 == tag).map(|piece| take_all(piece.1).expect("checked"))
}

pub(super) fn has_piece(record: &[u8], tag: u8) -> bool {
    pieces(record).any(|piece| piece.0 == tag)
}

/// Its piece has the lowest tag, and so comes first.
#[inline]
pub(super) fn is_consumed(record: &[u8]) -> bool {
    record.first() == Some(&CONSUMED)
}

/// The record with only the pieces that pass.
pub(super) fn filtered(record: &[u8], mut passes: impl FnMut(u8, &[u8]) -> bool) -> Vec<u8> {
    let mut out = Vec::new();
    pieces(record).filter(|&(tag, bytes)| passes(tag, bytes)).for_each(|piece| copy_piece(&mut out, piece));
    out
}

/// Writes the pieces of two records in order, leaving out repeats and any of `second` that would pass a limit.
pub(super) fn merge(first: &[u8], second: &[u8], out: &mut Vec<u8>) {
    let (mut left, mut right) = (pieces(first).peekable(), pieces(second).peekable());
    while let Some(tag) = [left.peek(), right.peek()].into_iter().flatten().map(|piece| piece.0).min() {
        let mut run: Vec<_> = std::iter::from_fn(|| left.next_if(|piece| piece.0 == tag)).collect();
        let own = run.len();
        while let Some(piece) = right.next_if(|piece| piece.0 == tag) {
            if run.len() < most_pieces(tag) as usize && !run[..own].contains(&piece) {
                run.push(piece);
            }
        }
        run.into_iter().for_each(|piece| copy_piece(out, piece));
    }
}

/// How many pieces of one record can have this tag.
fn most_pieces(tag: u8) -> u32 {
    match tag {
        // As many again may be waiting for actions that the object no longer has.
        SPENT | COOLDOWN => 2 * MAX_ACTIONS,
        TAG => MAX_TAGS,
        CLAIM => 16,
        _ => 1,
    }
}

pub(super) fn put_piece(out: &mut Vec<u8>, tag: u8, value: &impl Serialize) {
    out.push(tag);
    put_sized(out, |out| put(out, value));
}

fn copy_piece(out: &mut Vec<u8>, (tag, bytes): (u8, &[u8])) {
    out.push(tag);
    put_sized(out, |out| out.extend_from_slice(bytes));
}

/// Each world counts down cooldowns by its own clock, and has its positions from its own host.
pub(super) fn copy_comparable(out: &mut Vec<u8>, (tag, bytes): (u8, &[u8])) {
    match Codec::with_tag(tag) {
        Some(codec) => {
            out.push(tag);
            put_sized(out, |out| (codec.without_pose)(bytes, out));
        }
        None if tag == COOLDOWN => {}
        None => copy_piece(out, (tag, bytes)),
    }
}

/// Keyed records that have been checked, in ascending order of key.
#[derive(Clone, Copy)]
pub(super) struct Records<'a>(&'a [u8]);

impl<'a> Records<'a> {
    /// Reads a count and that many records from the front of `bytes`.
    pub fn take(bytes: &mut &'a [u8]) -> Result<Self> {
        let (count, mut last_key): (u64, _) = (take(bytes)?, 0);
        let all = *bytes;
        for _ in 0..count {
            let (key, record) = take_record(bytes).ok_or_else(cut_short)?;
            if key <= std::mem::replace(&mut last_key, key) {
                return Err(bad_data(format_args!("key {key} is zero, repeated or out of order")));
            }
            check_record(record)
                .map_err(|error| bad_data(format_args!("the state of key {key} is invalid: {error}")))?;
        }
        Ok(Self(&all[..all.len() - bytes.len()]))
    }

    /// Each key, with the place of its record.
    #[inline(always)]
    pub fn places(self) -> impl Iterator<Item = (u64, u32)> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let place = (self.0.len() - rest.len()) as u32;
            take_record(&mut rest).map(|(key, _)| (key, place))
        })
    }

    /// The key and the record at a place. `None` past the end.
    #[inline(always)]
    pub fn at(self, place: u32) -> Option<(u64, &'a [u8])> {
        take_record(&mut self.0.get(place as usize..)?)
    }

    #[inline(always)]
    pub fn prefetch(self, place: u32) {
        prefetch(self.0, place as usize);
        prefetch(self.0, (place as usize).wrapping_add(16));
    }

    pub fn iter(mut self) -> impl Iterator<Item = (u64, &'a [u8])> {
        std::iter::from_fn(move || take_record(&mut self.0))
    }
}

#[inline(always)]
fn take_record<'a>(bytes: &mut &'a [u8]) -> Option<(u64, &'a [u8])> {
    let (key, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some((u64::from_le_bytes(*key), take_sized(bytes)?))
}

fn cut_short() -> Error {
    bad_data("malformed data: it is cut short")
}

fn check_record(mut record: &[u8]) -> Result {
    let (mut last_tag, mut run) = (None, 0);
    while !record.is_empty() {
        let (tag, bytes) = take_piece(&mut record).ok_or_else(cut_short)?;
        match tag {
            CONSUMED => take_all(bytes)?,
            GATE => _ = take_all::<bool>(bytes)?,
            SPENT | COOLDOWN => _ = take_all::<SavedAction<'_>>(bytes)?,
            TAG => check_name("tag", take_all(bytes)?)?,
            CLAIM => _ = take_all::<SavedClaim>(bytes)?,
            _ => (Codec::with_tag(tag).ok_or_else(|| bad_data(format_args!("unknown piece {tag}")))?.check)(bytes)?,
        }
        if last_tag > Some(tag) {
            return Err(bad_data("its pieces are out of order"));
        }
        run = if last_tag.replace(tag) == Some(tag) { run + 1 } else { 1 };
        check::count("pieces of one kind", run, most_pieces(tag))?;
    }
    Ok(())
}
