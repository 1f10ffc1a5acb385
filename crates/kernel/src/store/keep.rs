//! What happens to an object's state when it leaves the world and comes back.

use smallvec::SmallVec;

use super::Absent;
use super::record::{CLAIM, SavedClaim, filtered, is_consumed, merge, place_in, put_piece, says_nothing};
use super::write::Reader;
use crate::mechanic::system::notify;
use crate::{Claim, InteractableId, Kernel, ObjectId, Owner, Reason};

impl Kernel {
    /// Brings back an instance, such as a dropped item, after the host unregistered it. Returns what now has the key.
    #[doc(alias = "World::reload")]
    pub fn reload(&mut self, key: u64) -> Option<InteractableId> {
        if self.keys.find(key).is_none() {
            self.unpark(key);
            self.instantiate_kept(key);
        }
        self.interactable_with_key(key)
    }

    /// Moves a live object from one key to another, either of which may be zero.
    #[inline]
    pub(crate) fn rekey(&mut self, object: ObjectId, old: u64, new: u64) {
        if old == new {
            return;
        }
        self.keys.change(object, old, new);
        self.apply_kept(object);
        self.log_key(old);
        self.mark_dirty(object);
        match object {
            _ if new == 0 => {}
            ObjectId::Interactable(id) => notify!(self, keyed, id),
            ObjectId::Detector(_) => self.wake_members(Owner::Character(new)),
            ObjectId::World => {}
        }
    }

    /// Has an object take the state that was kept for its key. Gaining a key, actions or a part does this.
    pub fn apply_kept(&mut self, object: impl Into<ObjectId>) {
        if self.store.kept.is_empty() {
            return;
        }
        let object = object.into();
        let key = self.key_of(object);
        self.wake_waiting(key);
        let Some(record) = self.store.kept.get(&key).cloned() else { return };
        self.apply_record(object, key, &record, Absent::Leave);
        self.mark_dirty(object);
        if let (ObjectId::Interactable(id), true) = (object, is_consumed(&record)) {
            self.store.to_consume.push(id);
        }
    }

    /// Ends the claims of an interactable that is being unloaded, and keeps those that survive that.
    pub fn unload_claims(&mut self, id: InteractableId) {
        while let Some(&claim) = self.claims.of(id.into()).last() {
            let lasts = self.claims.rules(claim.kind).survives_unloading || self.is_travelling(claim);
            let saved = self.saved_claims(claim.target).find(|pair| pair.0 == claim).map(|pair| pair.1);
            let saved = saved.filter(|_| lasts && !self.is_replica() && self.key_of(claim.target) != 0);
            self.end_claim(claim, Reason::Removed, saved.is_some());
            if let Some(saved) = saved {
                let mut piece = Vec::new();
                put_piece(&mut piece, CLAIM, &saved);
                self.keep_also(self.key_of(claim.target), &piece);
            }
        }
    }

    /// Call when a claim is taken: those that were waiting and compete with it have lost.
    pub(crate) fn drop_rivals_of(&mut self, claim: Claim) {
        let key = self.key_of(claim.target);
        let Some(kept) = self.store.kept.get(&key).filter(|_| !self.is_replica()) else { return };
        let competes = |saved: SavedClaim| self.claims.compete(saved.kind, claim.kind) && self.capacity_for(claim) == 1;
        self.keep(key, &filtered(kept, |piece| piece.tag() != CLAIM || !competes(piece.decode())));
    }

    /// Keeps the state of an object that is about to be [recycled](Self::recycle). An instance then comes back as
    /// soon as it can.
    pub fn keep_state(&mut self, object: impl Into<ObjectId>) {
        let object = object.into();
        match self.key_of(object) {
            0 => {}
            key if self.is_replica() => self.unpark(key),
            key => {
                let mut record = Vec::new();
                self.write_record(key, Some(object), Reader::Save, &mut record);
                self.keep(key, &record);
            }
        }
    }

    /// Finishes what registering left open. It waits until now so that a new handle stays valid while the host
    /// sets the object up.
    #[inline]
    pub(crate) fn resolve_pending(&mut self) {
        while let Some(id) = self.store.to_consume.pop() {
            if self.is_consumed(self.key_of(id)) {
                self.consume(id).expect("it has a key, and so is live");
            }
        }
        self.resolve_waiting();
    }

    /// Whether any state is kept for a key that no live object has taken.
    pub fn is_kept(&self, key: u64) -> bool {
        self.store.kept.contains_key(&key)
    }

    /// Drops what is kept for a key, telling no mechanic and no client. For state that only waits.
    #[inline]
    pub fn drop_kept(&mut self, key: u64) {
        self.take_kept(key);
    }

    /// Adds pieces, which are in order, to what the authority keeps for a key.
    pub(crate) fn keep_also(&mut self, key: u64, pieces: &[u8]) {
        if !pieces.is_empty() && !self.is_replica() {
            let mut record = Vec::new();
            merge(pieces, self.store.kept.get(&key).map_or(&[], |kept| kept), &mut record);
            self.keep(key, &record);
        }
    }

    #[inline]
    pub(crate) fn keep(&mut self, key: u64, record: &[u8]) {
        if says_nothing(record) || key == 0 {
            return self.drop_kept(key);
        }
        if let Some(old) = self.store.kept.insert(key, record.into()) {
            self.list_kept(key, &old, false);
        }
        self.list_kept(key, record, true);
        self.start_waiting(key);
    }

    #[inline]
    pub(super) fn take_kept(&mut self, key: u64) -> Option<SmallVec<[u8; 16]>> {
        if self.store.kept.is_empty() {
            return None;
        }
        let record = self.store.kept.remove(&key)?;
        self.store.waiting.remove(key);
        self.list_kept(key, &record, false);
        Some(record)
    }

    #[inline]
    fn list_kept(&mut self, key: u64, record: &[u8], is_member: bool) {
        if let Some(place) = place_in(record) {
            self.areas.kept.set(key, place.home, place.location.owner(key, place.home), is_member);
        }
    }
}
