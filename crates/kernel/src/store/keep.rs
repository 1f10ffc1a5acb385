//! What happens to an object's state when it leaves the world and comes back.

use smallvec::SmallVec;

use super::apply::Absent;
use super::codec::take_all;
use super::record::{
    CLAIM, CONSUMED, SavedClaim, filtered, has_piece, is_consumed, merge, pieces, put_piece, state_in,
};
use super::write::Reader;
use crate::mechanic::system::notify;
use crate::{
    Claim, DetectorId, EventKind, InteractableId, Kernel, Mechanic, ObjectId, Reason, Result, Saved, is_generated_key,
};

impl Kernel {
    /// Removes an interactable for good, as when it is collected, and queues [`EventKind::Consumed`].
    /// If its key is registered again, the next update consumes that too. A spawner's copy returns to its pool instead,
    /// and a spawner's template takes its copies with it.
    #[doc(alias = "World::consume")]
    pub fn consume(&mut self, id: InteractableId) -> Result {
        self.targets.get(id)?;
        notify!(self, consuming, id);
        if !self.has_interactable(id) {
            return Ok(());
        }
        // An instance needs no mark: without the record it is not made again.
        let (key, mark) = (self.key_of(id), if self.is_instance(id.into()) { &[][..] } else { &[CONSUMED, 0] });
        self.release_claims_of(id, Reason::Removed);
        self.events.push(self.event(EventKind::Consumed, DetectorId::NULL, id));
        self.recycle(id);
        self.keep(key, mark);
        Ok(())
    }

    /// Whether the object with this key was consumed, so that there is no need to make it.
    #[doc(alias = "World::is_consumed")]
    #[inline]
    pub fn is_consumed(&self, key: u64) -> bool {
        self.store.kept.get(&key).is_some_and(|record| is_consumed(record))
    }

    /// Undoes all that play has done to an interactable, as for reuse from a pool: its claims and holds end, and its
    /// gate, actions and parts return to their defs.
    #[doc(alias = "World::reset")]
    pub fn reset(&mut self, id: InteractableId) -> Result {
        self.targets.get(id)?;
        self.cancel_holds_on(id, Reason::Restored);
        self.reset_object(id.into());
        Ok(())
    }

    /// The same for a detector, as when its character respawns: it loses its hold, claims, tags and belongings.
    #[doc(alias = "World::reset_detector")]
    pub fn reset_detector(&mut self, id: DetectorId) -> Result {
        self.detectors.get(id)?;
        self.cancel_hold(id, Reason::Restored);
        self.reset_object(id.into());
        Ok(())
    }

    /// Drops whatever is kept for a key, so that it next registers as new. Returns whether anything was.
    #[doc(alias = "World::forget")]
    pub fn forget(&mut self, key: u64) -> bool {
        self.log_key(key);
        let Some(record) = self.take_kept(key) else { return false };
        for piece in pieces(&record) {
            if let Some(ops) = self.mechanics.named(piece.name()) {
                (ops.forget)(self, key);
            }
        }

        true
    }

    /// Brings back an object that the library made, such as a dropped item, after the host unregistered it.
    /// Returns what now has the key.
    #[doc(alias = "World::reload")]
    pub fn reload(&mut self, key: u64) -> Option<InteractableId> {
        if self.keys.find(key).is_none() {
            self.instantiate_kept(key);
        }
        self.interactable_with_key(key)
    }

    fn reset_object(&mut self, object: ObjectId) {
        self.release_claims_of(object, Reason::Restored);
        let key = self.key_of(object);
        self.apply_record(object, key, &[], Absent::Reset);
        self.mechanics_of(object).into_iter().for_each(|ops| (ops.forget)(self, key));
        self.mark_dirty(object);
    }

    /// Moves a live object from one key to another, either of which may be zero.
    pub(crate) fn rekey(&mut self, object: ObjectId, old: u64, new: u64) {
        self.retry_waiting();
        if old != new {
            self.keys.change(object, old, new);
            self.apply_kept(object);
            self.log_key(old);
            self.mark_dirty(object);
        }
    }

    /// Call when an object appears or wakes.
    #[inline]
    pub(crate) fn retry_waiting(&mut self) {
        self.store.retry = !self.store.waiting.is_empty();
    }

    /// Has an object take the state that was kept for its key. Gaining a key, actions or a part does this.
    pub fn apply_kept(&mut self, object: impl Into<ObjectId>) {
        if self.store.kept.is_empty() {
            return;
        }
        let object = object.into();
        let key = self.key_of(object);
        self.retry_waiting();
        let Some(record) = self.store.kept.get(&key).cloned() else { return };
        self.apply_record(object, key, &record, Absent::Leave);
        self.retry_waiting();
        self.mark_dirty(object);
        if let (ObjectId::Interactable(id), true) = (object, is_consumed(&record)) {
            self.store.to_consume.push(id);
        }
    }

    /// Ends the claims of an interactable that is being unloaded, and keeps those that survive that.
    pub fn unload_claims(&mut self, id: InteractableId) {
        while let Some(&claim) = self.claims.of(id.into()).last() {
            let lasts = self.claims.rules(claim.kind).survives_unloading && !self.is_replica();
            let saved = self.saved_claims(claim.target).find(|pair| lasts && pair.0 == claim).map(|pair| pair.1);
            self.release_claim(claim, Reason::Removed);
            if let Some(saved) = saved {
                let (key, mut piece, mut record) = (self.key_of(claim.target), Vec::new(), Vec::new());
                put_piece(&mut piece, CLAIM, &saved);
                merge(&piece, self.store.kept.get(&key).map_or(&[], |kept| kept), &mut record);
                self.keep(key, &record);
            }
        }
    }

    /// Call when a claim is taken: those that were waiting and compete with it have lost.
    pub(crate) fn drop_rivals_of(&mut self, claim: Claim) {
        let key = self.key_of(claim.target);
        let Some(kept) = self.store.kept.get(&key).filter(|_| !self.is_replica()) else { return };
        let competes = |saved: SavedClaim| self.claims.compete(saved.kind, claim.kind);
        self.keep(key, &filtered(kept, |piece| piece.tag() != CLAIM || !competes(piece.decode())));
    }

    /// Call when a live object is about to be removed, once its claims have ended.
    pub(crate) fn unload(&mut self, object: ObjectId) {
        self.keep_state(object);
        // The host unloaded it, so only the host brings it back.
        self.store.waiting.remove(&self.key_of(object));
        self.log_removal(object);
    }

    /// Keeps the state of an object that is about to be [recycled](Self::recycle). An instance then comes back as
    /// soon as it can.
    pub fn keep_state(&mut self, object: impl Into<ObjectId>) {
        let object = object.into();
        let key = self.key_of(object);
        if key != 0 && !self.is_replica() {
            let mut record = Vec::new();
            self.write_record(key, Some(object), Reader::Save, &mut record);
            self.keep(key, &record);
        }
        if is_generated_key(key) && self.is_kept(key) {
            self.start_waiting(key);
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
        if std::mem::take(&mut self.store.retry) {
            self.resolve_waiting(&self.waiting_keys());
        }
    }

    pub(crate) fn is_kept(&self, key: u64) -> bool {
        self.store.kept.contains_key(&key)
    }

    /// The keys whose kept state waits for another object to load, in ascending order.
    pub fn waiting_keys(&self) -> Vec<u64> {
        self.store.waiting.iter().copied().collect()
    }

    /// Counts up whenever a key begins to wait.
    pub fn waits_begun(&self) -> u64 {
        self.store.waits_begun
    }

    /// The state that a waiting key has for a mechanic.
    pub fn waiting_state<M: Mechanic>(&self, key: u64) -> Option<Saved<M>> {
        let record = self.store.kept.get(&key).filter(|_| self.store.waiting.contains(&key))?;
        take_all(state_in(record, M::NAME)?).ok()
    }

    /// Drops what is kept for a key, telling no mechanic and no client. For state that only waits.
    #[inline]
    pub fn drop_kept(&mut self, key: u64) {
        self.take_kept(key);
    }

    #[inline]
    pub(super) fn keep(&mut self, key: u64, record: &[u8]) {
        if record.is_empty() || key == 0 {
            return self.drop_kept(key);
        }
        self.store.kept.insert(key, record.into());
        if has_piece(record, CLAIM) || (is_generated_key(key) && self.keys.find(key).is_none()) {
            self.start_waiting(key);
        }
    }

    fn start_waiting(&mut self, key: u64) {
        self.store.waiting.insert(key);
        self.store.waits_begun += 1;
    }

    #[inline]
    fn take_kept(&mut self, key: u64) -> Option<SmallVec<[u8; 16]>> {
        if self.store.kept.is_empty() {
            return None;
        }
        self.store.waiting.remove(&key);
        self.store.kept.remove(&key)
    }
}
