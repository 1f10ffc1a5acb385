//! Reading the first snapshot format, in which each mechanic's piece had a number in place of a name. The kernel's own
//! pieces, and what is inside each mechanic's, are the same in format 2.

use smallvec::SmallVec;

use nearhand_kernel::codec::{bad_data, put, put_sized, take, take_all, take_sized};
use nearhand_kernel::record::{cut_short, label_order, put_state, put_timer, take_record};
use nearhand_kernel::{Kernel, Result};

/// The tags below this were the kernel's own pieces.
const KERNEL_TAGS: u8 = 6;

/// What a numbered piece of format 1 has become.
#[derive(Clone, Copy)]
pub enum Format1Piece {
    /// The state of the mechanic with this name.
    State(&'static str),
    /// The same, followed by these bytes for the fields that it has gained.
    Extended(&'static str, &'static [u8]),
    /// The timer of the mechanic with this name. The piece is its nanoseconds left.
    Timer(&'static str),
}

/// Converts a count and that many records, which fill `bytes`.
pub(crate) fn upgrade_records(kernel: &Kernel, bytes: &[u8], table: &[(u8, Format1Piece)]) -> Result<Vec<u8>> {
    // A first pass keeps nothing, so that a bad snapshot is refused before it costs memory.
    let (mut one, mut size, mut last_key) = (Vec::new(), 0, 0);
    let count = for_each_record(bytes, |key, record| {
        if key <= std::mem::replace(&mut last_key, key) {
            return Err(bad_data(format_args!("key {key} is zero, repeated or out of order")));
        }
        let (own, mechanics) = split(record);
        kernel.check_record(key, own)?;
        one.clear();
        upgrade_pieces(mechanics, table, &mut one)
            .map_err(|error| bad_data(format_args!("the state of key {key} is invalid: {error}")))?;
        size += 9 + own.len() + one.len();
        kernel.check_record(key, &one)
    })?;

    let mut out = Vec::with_capacity(size + size / 64 + 16);
    put(&mut out, &count);
    for_each_record(bytes, |key, record| {
        let (own, mechanics) = split(record);
        out.extend(key.to_le_bytes());
        put_sized(&mut out, |out| {
            out.extend_from_slice(own);
            upgrade_pieces(mechanics, table, out).expect("it passed the first time");
        });
        Ok(())
    })?;
    Ok(out)
}

/// Returns how many there were.
fn for_each_record(mut bytes: &[u8], mut visit: impl FnMut(u64, &[u8]) -> Result) -> Result<u64> {
    let count = take(&mut bytes)?;
    for _ in 0..count {
        let (key, record) = take_record(&mut bytes).ok_or_else(cut_short)?;
        visit(key, record)?;
    }
    if bytes.is_empty() { Ok(count) } else { Err(bad_data("the snapshot is malformed")) }
}

/// The kernel's pieces, which come first, and the rest.
fn split(record: &[u8]) -> (&[u8], &[u8]) {
    let mut rest = record;
    while let [0..KERNEL_TAGS, after_tag @ ..] = rest {
        let mut after = after_tag;
        if take_sized(&mut after).is_none() {
            break;
        }
        rest = after;
    }
    record.split_at(record.len() - rest.len())
}

fn upgrade_pieces(mut pieces: &[u8], table: &[(u8, Format1Piece)], out: &mut Vec<u8>) -> Result {
    let (mut timers, mut states) = (SmallVec::<[_; 2]>::new(), SmallVec::<[_; 4]>::new());
    let mut last_tag = None;
    while let Some(&tag) = pieces.split_off_first() {
        let content = take_sized(&mut pieces).ok_or_else(cut_short)?;
        if tag < KERNEL_TAGS || last_tag.replace(tag) >= Some(tag) {
            return Err(bad_data("its pieces are repeated or out of order"));
        }
        match table.iter().find(|row| row.0 == tag).ok_or_else(|| bad_data(format_args!("unknown piece {tag}")))?.1 {
            Format1Piece::State(mechanic) => states.push((mechanic, [content, &[]])),
            Format1Piece::Extended(mechanic, gained) => states.push((mechanic, [content, gained])),
            Format1Piece::Timer(mechanic) => timers.push((mechanic, take_all::<u64>(content)?)),
        }
    }
    timers.sort_unstable_by_key(|timer| label_order(timer.0));
    states.sort_unstable_by_key(|state| label_order(state.0));
    timers.into_iter().for_each(|(mechanic, left)| put_timer(out, mechanic, left));
    for (mechanic, content) in states {
        put_state(out, mechanic, |out| content.iter().for_each(|bytes| out.extend_from_slice(bytes)));
    }
    Ok(())
}
