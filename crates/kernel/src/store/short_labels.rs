//! One-byte labels for mechanics' pieces, so that a server names each mechanic to a client only once.
//!
//! A tag of [`SHORT`] or more stands for the mechanic at that place, less [`SHORT`], in the list that the client was sent.

use std::borrow::Cow;

use super::codec::{bad_data, put, put_sized, take, take_sized};
use super::record::{NAMED, cut_short, put_state, take_record};
use crate::limits::MAX_MECHANIC_NAME_BYTES;
use crate::mechanic::registry::Ops;
use crate::{Kernel, Result, check};

const SHORT: u8 = 128;

impl Kernel {
    /// The names of the mechanics that can have short labels. Adding a mechanic only ever adds to the end.
    pub fn short_label_names(&self) -> impl ExactSizeIterator<Item = &'static str> {
        self.mechanics.iter().take(usize::from(u8::MAX - SHORT) + 1).map(|ops| ops.name)
    }

    /// That of a mechanic, for a client that was sent so many names.
    #[inline]
    pub(super) fn short_label(&self, ops: &Ops, names_sent: usize) -> Option<u8> {
        let number = self.mechanics.number_of(ops).filter(|&number| number < names_sent)?;
        u8::try_from(number).ok()?.checked_add(SHORT)
    }
}

/// Reads a count and that many records from the front of `bytes`, and returns the same with every label spelled out.
pub fn expand_labels<'a>(bytes: &mut &'a [u8], names: &[Box<str>]) -> Result<Cow<'a, [u8]>> {
    let (all, mut growth) = (*bytes, 0);
    let count: u64 = take(bytes)?;
    let mut records = *bytes;
    for _ in 0..count {
        let (_, record) = take_record(bytes).ok_or_else(cut_short)?;
        // A longer record may also need a longer length.
        for_each_piece(record, names, |name, _, _| growth += name.map_or(0, |name| name.len() + 1))?;
    }
    let short = &all[..all.len() - bytes.len()];
    if growth == 0 {
        return Ok(Cow::Borrowed(short));
    }
    check::count("bytes of records", short.len().saturating_add(growth), u32::MAX - 1)?;
    let mut out = Vec::with_capacity(short.len() + growth);
    put(&mut out, &count);
    for (key, record) in (0..count).map_while(|_| take_record(&mut records)) {
        out.extend(key.to_le_bytes());
        put_sized(&mut out, |out| {
            let expanded = for_each_piece(record, names, |name, piece, content| match name {
                Some(name) => put_state(out, name, |out| out.extend_from_slice(content)),
                None => out.extend_from_slice(piece),
            });
            expanded.expect("it passed the first time");
        });
    }
    Ok(Cow::Owned(out))
}

/// `visit` gets the name that a piece's short label stands for, if it has one, the whole piece, and its content.
#[inline]
fn for_each_piece(mut record: &[u8], names: &[Box<str>], mut visit: impl FnMut(Option<&str>, &[u8], &[u8])) -> Result {
    while let whole @ &[tag, ref rest @ ..] = record {
        let is_valid = |name: &&str| (1..=MAX_MECHANIC_NAME_BYTES as usize).contains(&name.len());
        let name_of = |number: u8| names.get(usize::from(number)).map(|name| &**name).filter(is_valid);
        let unknown = || bad_data(format_args!("unknown piece {tag}"));
        let name = tag.checked_sub(SHORT).map(|number| name_of(number).ok_or_else(unknown)).transpose()?;
        let spelled = if name.is_some() { 0 } else { tag.saturating_sub(NAMED) };
        record = rest.get(spelled.into()..).ok_or_else(cut_short)?;
        let content = take_sized(&mut record).ok_or_else(cut_short)?;
        visit(name, &whole[..whole.len() - record.len()], content);
    }
    Ok(())
}
