//! Writing the first snapshot format, by undoing what the second changed.

use super::observe::{Piece, pieces};
use super::reseal;

const STATES: [(&str, u8); 12] = [
    ("lock", 16),
    ("door", 17),
    ("person", 18),
    ("container", 19),
    ("shop", 20),
    ("ground item", 21),
    ("inventory", 22),
    ("garage", 23),
    ("seat", 32),
    ("grabbable", 33),
    ("spawner", 34),
    ("copy", 35),
];

fn numbered((tag, name, content): Piece<'_>) -> (u8, Vec<u8>) {
    match tag {
        ..6 => (tag, content.into()),
        6 => {
            let (mechanic, left) = postcard::take_from_bytes::<&str>(content).unwrap();
            (if mechanic == "lock" { 24 } else { 25 }, left.into())
        }
        _ => (STATES.iter().find(|row| row.0 == name).unwrap().1, content.into()),
    }
}

/// The same state as format 1 had it.
pub fn downgraded(snapshot: &[u8]) -> Vec<u8> {
    let record = |(key, pieces): (u64, Vec<Piece<'_>>)| {
        let mut pieces = Vec::from_iter(pieces.into_iter().map(numbered));
        pieces.sort_by_key(|piece| piece.0);
        (key.to_le_bytes(), Vec::from_iter(pieces.iter().flat_map(|piece| postcard::to_stdvec(piece).unwrap())))
    };
    let (generated, records): (u64, _) = (postcard::from_bytes(&snapshot[9..]).unwrap(), pieces(snapshot));
    let content = (*b"NHSV", 1u32.to_le_bytes(), generated, Vec::from_iter(records.into_iter().map(record)), [0u8; 4]);
    let mut bytes = postcard::to_stdvec(&content).unwrap();
    reseal(&mut bytes);
    bytes
}
