//! Save games: the magic bytes, the format version, the scope, the key generator, the records and a checksum.

use crate::checksum::{seal, unseal};
use crate::format_1::{self, Format1Piece};
use crate::server::restore::restoring;
use nearhand_kernel::codec::{bad_data, put, take};
use nearhand_kernel::limits::MAX_SNAPSHOT_BYTES;
use nearhand_kernel::{Error, ErrorKind, Event, EventKind, Kernel, Owner, Reader, Result, check};

const MAGIC: [u8; 4] = *b"NHSV";
const FORMAT_VERSION: u32 = 2;
/// The scope of a snapshot that has the records of every key.
const WHOLE_WORLD: u8 = 0;
/// That of one which has those of an [`Owner`], which follows.
const ONE_OWNER: u8 = 1;

/// Everything that play has changed about keyed objects, loaded or not. The same state gives the same bytes.
#[doc(alias = "World::save")]
pub fn save(kernel: &Kernel) -> Result<Vec<u8>> {
    kernel.check_knows_everything()?;
    write(|out| {
        put(out, &(WHOLE_WORLD, kernel.key_generator()));
        kernel.put_all_records(Reader::Save, out);
    })
}

/// The same for one character, one area or the rest. Restoring it replaces only what belongs there.
#[doc(alias = "World::save_only")]
pub fn save_only(kernel: &Kernel, owner: Owner) -> Result<Vec<u8>> {
    check_owner(owner)?;
    kernel.check_knows_everything()?;
    write(|out| {
        put(out, &(ONE_OWNER, owner, kernel.key_generator()));
        kernel.put_records_of(owner, out);
    })
}

fn check_owner(owner: Owner) -> Result {
    match owner {
        Owner::Area(0) => Err(Error::invalid("area", 0, "the key of an area, which is never zero")),
        Owner::Character(0) => Err(Error::invalid("key", 0, "that of a character, which is never zero")),
        _ => Ok(()),
    }
}

fn write(body: impl FnOnce(&mut Vec<u8>)) -> Result<Vec<u8>> {
    let mut out = [MAGIC, FORMAT_VERSION.to_le_bytes()].concat();
    body(&mut out);
    seal(&mut out);
    check::count("bytes in a snapshot", out.len(), MAX_SNAPSHOT_BYTES)?;
    Ok(out)
}

/// Puts every keyed object that a snapshot covers in the saved state, or changes nothing if it is refused. `format_1`
/// says what each numbered piece of the first format has become.
pub fn restore(kernel: &mut Kernel, snapshot: &[u8], format_1: &[(u8, Format1Piece)]) -> Result {
    if kernel.is_replica() {
        return Err(Error::new(ErrorKind::InvalidArgument, "a client takes its state from the server"));
    }
    kernel.check_event_room()?;
    if !snapshot.starts_with(&MAGIC[..snapshot.len().min(MAGIC.len())]) {
        return Err(bad_data("these bytes are not a Nearhand snapshot"));
    }
    let mut bytes = unseal("snapshot", snapshot, MAX_SNAPSHOT_BYTES)?;
    let (_, version) = take::<([u8; 4], [u8; 4])>(&mut bytes)?;
    match u32::from_le_bytes(version) {
        0 => Err(bad_data("the snapshot has no format version")),
        1 => {
            let generator = take(&mut bytes)?;
            apply(kernel, None, generator, &format_1::upgrade_records(kernel, bytes, format_1)?)
        }
        FORMAT_VERSION => {
            let owner = match take(&mut bytes)? {
                WHOLE_WORLD => None,
                ONE_OWNER => Some(take(&mut bytes)?),
                scope => {
                    return Err(newer(format_args!(
                        "the snapshot has scope {scope}, which this library does not know"
                    )));
                }
            };
            apply(kernel, owner, take(&mut bytes)?, bytes)
        }

        format => {
            Err(newer(format_args!("the snapshot has format {format}, and this library reads up to {FORMAT_VERSION}")))
        }
    }
}

fn newer(message: std::fmt::Arguments<'_>) -> Error {
    Error::new(ErrorKind::NewerFormat, message)
}

fn apply(kernel: &mut Kernel, owner: Option<Owner>, generator: u64, mut bytes: &[u8]) -> Result {
    let records = kernel.read_records(&mut bytes)?;
    let before = kernel.key_generator();
    if !bytes.is_empty()
        || owner.map_or(Ok(()), check_owner).and_then(|()| kernel.set_key_generator(generator)).is_err()
    {
        return Err(bad_data("the snapshot is malformed"));
    }
    if owner.is_some() {
        kernel.advance_key_generator(before);
    }

    let keys_at_stake = |kernel: &Kernel| {
        let mut keys = kernel.keys_under(owner?);
        keys.extend(records.iter().map(|record| record.0));
        keys.sort_unstable();
        keys.dedup();
        Some(keys)
    };
    restoring(kernel, keys_at_stake, |kernel| match owner {
        Some(owner) => kernel.apply_records_of(owner, records),
        None => kernel.apply_all_records(records),
    });
    kernel.push_event(Event::new(EventKind::Restored));
    Ok(())
}
