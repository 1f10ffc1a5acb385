//! Save games: the magic bytes, the format version, the count of made keys, the records and a checksum.

use super::codec::{bad_data, put, seal, take, unseal};
use super::record::Records;
use super::write::Reader;
use crate::limits::MAX_SNAPSHOT_BYTES;
use crate::world::key::MOST_MADE;
use crate::{Error, ErrorKind, Event, EventKind, Result, World, check};

const MAGIC: [u8; 4] = *b"NHSV";
const FORMAT_VERSION: u32 = 1;

impl World {
    /// Everything that play has changed about keyed objects, loaded or not. The same state gives the same bytes.
    pub fn save(&self) -> Result<Vec<u8>> {
        let mut out = [MAGIC, FORMAT_VERSION.to_le_bytes()].concat();
        put(&mut out, &self.keys.made);
        self.put_all_records(Reader::Save, &mut out);
        seal(&mut out);
        check::count("bytes in a snapshot", out.len(), MAX_SNAPSHOT_BYTES)?;
        Ok(out)
    }

    /// Puts every keyed object in the saved state, and queues the events that let the host show it, ending with
    /// [`EventKind::Restored`]. State for a key that is not loaded is kept until it is.
    ///
    /// Bytes that are truncated, corrupt or from a newer version are refused, and change nothing.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result {
        if self.is_replica() {
            return Err(Error::new(ErrorKind::InvalidArgument, "a client takes its state from the server"));
        }
        self.events.check_room()?;
        if !snapshot.starts_with(&MAGIC[..snapshot.len().min(MAGIC.len())]) {
            return Err(bad_data("these bytes are not a Nearhand snapshot"));
        }
        let mut bytes = unseal("snapshot", snapshot, MAX_SNAPSHOT_BYTES)?;
        let (_, version) = take::<([u8; 4], [u8; 4])>(&mut bytes)?;
        match u32::from_le_bytes(version) {
            FORMAT_VERSION => {}
            0 => return Err(bad_data("the snapshot has no format version")),
            newer => {
                let message =
                    format_args!("the snapshot has format {newer}, and this library reads up to {FORMAT_VERSION}");
                return Err(Error::new(ErrorKind::NewerFormat, message));
            }
        }
        let (made, records) = (take::<u64>(&mut bytes)?, Records::take(&mut bytes)?);
        if !bytes.is_empty() || made > MOST_MADE {
            return Err(bad_data("the snapshot is malformed"));
        }
        self.keys.made = made;
        self.adopt_everything(records);
        self.events.push(Event::new(EventKind::Restored));
        self.resend_everything();
        Ok(())
    }
}
