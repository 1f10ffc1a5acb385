//! A world that was a client, and so has only its own defs for all that its server kept from it.

use hashbrown::HashSet;

use crate::{Audience, Error, ErrorKind, Kernel, ObjectId, Result};

pub(super) struct CutOff {
    /// The keys of the objects whose insides it knows: what it had open, and what it has made or reset since.
    known: HashSet<u64>,
    lacks_state: bool,
}

impl Kernel {
    /// Call on a replica that has had word from its server, just before it becomes an authority.
    pub(super) fn cut_off(&mut self) {
        let is_open = |&(_, object): &(u64, ObjectId)| self.knows(Audience::Opener, object);
        let known = self.keyed_objects().filter(is_open).map(|pair| pair.0).collect();
        self.store.cut_off = Some(CutOff { known, lacks_state: self.replica_lacks_state() });
    }

    /// Whether this world was a client, and has not been restored or taken over since.
    #[doc(alias = "World::is_cut_off")]
    pub fn is_cut_off(&self) -> bool {
        self.store.cut_off.is_some() && !self.is_replica()
    }

    /// Has a world that was a client take what it knows for the truth, as when the host has left and it goes on alone.
    /// It can then be saved, and containers that it was not looking into have what its own defs give them.
    #[doc(alias = "World::take_over")]
    pub fn take_over(&mut self) {
        if !self.is_replica() && self.store.cut_off.take().is_some() {
            self.invalidate_all_offers();
        }
    }

    /// An error if this world is or was a client, and a save would therefore undo play that it was never told of.
    pub fn check_knows_everything(&self) -> Result {
        let is_lacking = match &self.store.cut_off {
            _ if self.is_replica() => self.replica_lacks_state(),
            Some(cut_off) => cut_off.lacks_state || self.has_insides(),
            None => false,
        };
        let message = "a client is not told all of the state, so save on the server, or disconnect and take over first";
        if is_lacking { Err(Error::new(ErrorKind::InvalidArgument, message)) } else { Ok(()) }
    }

    #[inline]
    pub(crate) fn is_cut_off_from(&self, object: ObjectId) -> bool {
        self.store.cut_off.as_ref().is_some_and(|cut_off| {
            !self.is_replica() && self.key_of(object) != 0 && !cut_off.known.contains(&self.key_of(object))
        })
    }

    /// Call when the state of a key is decided here from scratch.
    #[inline]
    pub(crate) fn note_known(&mut self, key: u64) {
        self.store.cut_off.iter_mut().for_each(|cut_off| _ = cut_off.known.insert(key));
    }

    fn replica_lacks_state(&self) -> bool {
        let has_secrets = |(_, object): (u64, ObjectId)| {
            let mut parts = self.parts_of(object).into_iter().flat_map(|parts| parts.iter());
            let is_owned = || self.knows(Audience::Owner, object);
            parts.any(|part| part.is_private() && !(part.ops().audience == Audience::Owner && is_owned()))
        };
        let is_partial = self.store.replica.as_ref().is_some_and(|replica| replica.is_partial);
        is_partial || self.has_insides() || self.keyed_objects().any(has_secrets)
    }

    /// Whether any object, loaded or not, has had state that only its opener is told.
    fn has_insides(&self) -> bool {
        self.mechanics.iter().any(|ops| ops.audience == Audience::Opener && self.mechanics.has_been_set(ops))
    }
}
