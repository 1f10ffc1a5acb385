//! The calls that both ends of a connection make. A connection is named by the detector that it controls.

use super::Role;
use super::write::Reader;
use crate::limits::MAX_SNAPSHOT_BYTES;
use crate::{DetectorId, Error, ErrorKind, Reason, Result, World, check};

impl World {
    /// The next message to send on the detector's connection, if any. Call it until there is none, each frame after
    /// the update. The channel must be reliable and ordered.
    ///
    /// A server's message that would pass the limit on size is an error, and a later full state takes its place.
    pub fn take_message(&mut self, id: DetectorId) -> Result<Option<Vec<u8>>> {
        self.check_connected(id)?;
        match &mut self.sync.role {
            Role::Client(client) => Ok(client.take_request()),
            _ => self.take_delta(id),
        }
    }

    /// Accepts a message that arrived on the detector's connection. Bad bytes are refused and change nothing.
    ///
    /// On a server, `id` must come from the connection and never from the client's own word.
    pub fn receive_message(&mut self, id: DetectorId, message: &[u8]) -> Result {
        self.check_connected(id)?;
        self.events.check_room()?;
        if self.is_replica() { self.receive_delta(message) } else { self.receive_request(id, message) }
    }

    /// Ends the detector's connection, if it has one. On a server its hold and claims end, and it stays in the world.
    /// A client keeps the state that it has and decides for itself again.
    pub fn disconnect(&mut self, id: DetectorId) -> Result {
        self.detectors.get(id)?;
        if self.is_connected(id) {
            self.cancel_hold(id, Reason::Disconnected);
            if self.is_replica() {
                self.stop_following();
            } else {
                self.release_claims_of(id.into(), Reason::Disconnected);
                self.stop_serving(id);
            }
        }
        Ok(())
    }

    /// Whether [`serve`](Self::serve) or [`connect`](Self::connect) was called for the detector, and it has not disconnected.
    pub fn is_connected(&self, id: DetectorId) -> bool {
        match &self.sync.role {
            Role::Alone => false,
            Role::Server(server) => server.serves(id),
            Role::Client(client) => client.detector == id,
        }
    }

    /// A checksum of all that the detector's client may know, cooldowns and positions aside. It is the same on the server and on
    /// that client once every message has arrived, which makes it a test for drift.
    pub fn view_checksum(&self, id: DetectorId) -> Result<u32> {
        self.detectors.get(id)?;
        let mut bytes = Vec::new();
        self.put_all_records(Reader::Comparison(id), &mut bytes);
        check::count("bytes in a client's view", bytes.len(), MAX_SNAPSHOT_BYTES)?;
        Ok(crc32fast::hash(&bytes))
    }

    fn check_connected(&self, id: DetectorId) -> Result {
        self.detectors.get(id)?;
        if self.is_connected(id) { Ok(()) } else { Err(Error::invalid("detector", id, "served or connected first")) }
    }

    pub(super) fn check_can_connect(&self, id: DetectorId, as_client: bool) -> Result {
        let key = self.detectors.get(id)?.def.key;
        if key == 0 {
            return Err(Error::invalid("the detector's key", key, "set, and the same on the server and the client"));
        }
        match (&self.sync.role, as_client) {
            (Role::Server(_), true) | (Role::Client(_), false) => {
                Err(Error::new(ErrorKind::InvalidArgument, "a world is a server or a client, not both"))
            }
            _ => Ok(()),
        }
    }
}
