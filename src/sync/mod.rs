//! Saving, streaming and server authority.
//!
//! All three rest on the [`record`]: the bytes that say what play has changed about one keyed object. A snapshot is
//! every record, an unloaded object leaves its record behind, and a delta is the records that changed.

mod adopt;
mod client;
mod codec;
mod journal;
mod judge;
mod keep;
mod link;
mod message;
pub(crate) mod persistent;
mod record;
mod server;
mod snapshot;
mod write;

use std::collections::BTreeSet;

use glam::DVec3;
use hashbrown::HashMap;
use smallvec::SmallVec;

use crate::check::within_limits;
use crate::world::handle::Party;
use crate::{InteractableId, Pose, World};

#[derive(Default)]
pub(crate) struct State {
    /// By key, the pieces that no live object has taken. A replica keeps all that the server sent.
    kept: HashMap<u64, SmallVec<[u8; 16]>>,
    /// The keys whose kept pieces wait for a second object: a claimant, or the spawner of a copy.
    waiting: BTreeSet<u64>,
    are_more_waiting: bool,
    /// Something has appeared that those may be waiting for.
    retry: bool,
    /// Those that were registered although their key is consumed.
    doomed: Vec<InteractableId>,
    registered_gates: RegisteredGates,
    /// How many clients this world has ever served.
    sessions: u64,
    role: Role,
}

/// For each interactable whose gate has been changed, the gate that it was registered with. By its index.
#[derive(Default)]
struct RegisteredGates(Vec<Option<bool>>);

impl RegisteredGates {
    #[inline]
    fn has(&self, id: InteractableId) -> bool {
        self.0.get(id.index()).is_some_and(Option::is_some)
    }

    /// Only the first counts.
    #[inline]
    fn note(&mut self, id: InteractableId, enabled: bool) {
        self.0.resize(self.0.len().max(id.index() + 1), None);
        self.0[id.index()].get_or_insert(enabled);
    }

    #[inline]
    fn take(&mut self, id: InteractableId) -> Option<bool> {
        self.0.get_mut(id.index())?.take()
    }
}

#[derive(Default)]
enum Role {
    #[default]
    Alone,
    Server(Box<server::Server>),
    Client(Box<client::Client>),
}

impl World {
    /// Whether this world follows a server, and so decides nothing itself.
    #[inline]
    pub fn is_replica(&self) -> bool {
        matches!(self.sync.role, Role::Client(_))
    }

    /// Call when anything in an object's record may have changed.
    #[inline]
    pub(crate) fn touch(&mut self, party: impl Into<Party>) {
        let party = party.into();
        self.forget_offers(party);
        if let Role::Server(server) = &mut self.sync.role {
            server.touch(party);
        }
    }

    /// Where a live interactable is, less all shifts of the origin, which other worlds and later times need not share.
    pub(crate) fn pose_to_save(&self, id: InteractableId) -> Pose {
        let pose = self.targets.pose(id);
        // Adding zero turns -0 into the +0 that loading would.
        Pose { position: within_limits(pose.position - self.origin_shift()) + DVec3::ZERO, ..pose }
    }

    /// The inverse of [`pose_to_save`](Self::pose_to_save).
    pub(crate) fn loaded_pose(&self, saved: Pose) -> Pose {
        Pose { position: within_limits(saved.position + self.origin_shift()), ..saved }
    }

    /// Zero if the live object has none.
    pub(crate) fn key_of(&self, party: impl Into<Party>) -> u64 {
        match party.into() {
            Party::Interactable(id) => self.keys.of_interactable(id),
            Party::Detector(id) => self.detectors[id].def.key,
        }
    }
}
