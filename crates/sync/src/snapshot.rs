//! Save games: the magic bytes, the format version, the scope, the count of generated keys, the records and a checksum.

use crate::checksum::{seal, unseal};
use crate::format_1::{self, Format1Piece};
use crate::server;
use nearhand_kernel::codec::{bad_data, put, take};
use nearhand_kernel::limits::MAX_SNAPSHOT_BYTES;
use nearhand_kernel::{Error, ErrorKind, Event, EventKind, Kernel, Reader, Result, check};

const MAGIC: [u8; 4] = *b"NHSV";
const FORMAT_VERSION: u32 = 2;
/// The one scope that there is: the records are those of every key.
const WHOLE_WORLD: u8 = 0;

/// Everything that play has changed about keyed objects, loaded or not. The same state gives the same bytes.
#[doc(alias = "World::save")]
pub fn save(kernel: &Kernel) -> Result<Vec<u8>> {
    let mut out = [MAGIC, FORMAT_VERSION.to_le_bytes()].concat();
    put(&mut out, &(WHOLE_WORLD, kernel.generated_keys()));
    kernel.put_all_records(Reader::Save, &mut out);
    seal(&mut out);
    check::count("bytes in a snapshot", out.len(), MAX_SNAPSHOT_BYTES)?;
    Ok(out)
}

/// Puts every keyed object in the saved state, or changes nothing if the snapshot is refused. `format_1` says what each
/// numbered piece of the first format has become.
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
            let generated_keys = take(&mut bytes)?;
            apply(kernel, generated_keys, &format_1::upgrade_records(kernel, bytes, format_1)?)
        }
        FORMAT_VERSION => match take(&mut bytes)? {
            (WHOLE_WORLD, generated_keys) => apply(kernel, generated_keys, bytes),
            (scope, _) => Err(newer(format_args!("the snapshot has scope {scope}, which this library does not know"))),
        },
        format => {
            Err(newer(format_args!("the snapshot has format {format}, and this library reads up to {FORMAT_VERSION}")))
        }
    }
}

fn newer(message: std::fmt::Arguments<'_>) -> Error {
    Error::new(ErrorKind::NewerFormat, message)
}

fn apply(kernel: &mut Kernel, generated_keys: u64, mut bytes: &[u8]) -> Result {
    let records = kernel.read_records(&mut bytes)?;
    if !bytes.is_empty() || kernel.set_generated_keys(generated_keys).is_err() {
        return Err(bad_data("the snapshot is malformed"));
    }
    kernel.apply_all_records(records);
    kernel.push_event(Event::new(EventKind::Restored));
    server::resend_everything(kernel);
    Ok(())
}
