//! What happens to an object's state when it leaves the world and comes back.

use smallvec::SmallVec;

use super::Role;
use super::adopt::Absent;
use super::codec::take_all;
use super::persistent::{Codec, Persistent};
use super::record::{
    CLAIM, CONSUMED, SavedClaim, filtered, has_piece, is_consumed, merge, pieces, pieces_as, put_piece,
};
use super::write::Reader;
use crate::world::handle::Party;
use crate::{Claim, ClaimKind, DetectorId, EventKind, InteractableId, Reason, Result, World, mechanics};

impl World {
    /// Removes an interactable for good, as when it is collected, and queues [`EventKind::Consumed`].
    /// If its key is registered again, the next update consumes that too. A spawner's copy returns to its pool instead,
    /// and a spawner's template takes its copies with it.
    pub fn consume(&mut self, id: InteractableId) -> Result {
        self.targets.get(id)?;
        mechanics::consuming(self, id);
        if !self.has_interactable(id) {
            return Ok(());
        }
        // What the library made from its own record needs no mark: without the record it is not made again.
        let (key, mark) = (self.key_of(id), if self.is_made(id.into()) { &[][..] } else { &[CONSUMED, 0] });
        self.release_claims_of(id.into(), Reason::Removed);
        self.events.push(self.event(EventKind::Consumed, DetectorId::NULL, id));
        self.recycle(id);
        self.keep(key, mark);
        Ok(())
    }

    /// Whether the object with this key was consumed, so that there is no need to make it.
    #[inline]
    pub fn is_consumed(&self, key: u64) -> bool {
        self.sync.kept.get(&key).is_some_and(|record| is_consumed(record))
    }

    /// Undoes all that play has done to an interactable, as for reuse from a pool: its claims and holds end, and its
    /// gate, actions and parts return to their defs.
    pub fn reset(&mut self, id: InteractableId) -> Result {
        self.targets.get(id)?;
        self.cancel_holds_on(id, Reason::Restored);
        self.reset_party(id.into());
        Ok(())
    }

    /// The same for a detector, as when its character respawns: it loses its hold, claims, tags and belongings.
    pub fn reset_detector(&mut self, id: DetectorId) -> Result {
        self.detectors.get(id)?;
        self.cancel_hold(id, Reason::Restored);
        self.reset_party(id.into());
        Ok(())
    }

    /// Drops whatever is kept for a key, so that it next registers as new. Returns whether anything was.
    pub fn forget(&mut self, key: u64) -> bool {
        self.touch_key(key);
        let Some(record) = self.drop_kept(key) else { return false };
        pieces(&record).filter_map(|piece| Codec::with_tag(piece.0)).for_each(|codec| (codec.forget)(self, key));
        true
    }

    /// Brings back an object that the library made, such as a dropped item, after the host unregistered it.
    /// Returns what now has the key.
    pub fn reload(&mut self, key: u64) -> Option<InteractableId> {
        if self.keys.find(key).is_none() {
            self.make_from_kept(key);
        }
        self.interactable_with_key(key)
    }

    fn reset_party(&mut self, party: Party) {
        self.release_claims_of(party, Reason::Restored);
        let key = self.key_of(party);
        self.apply_record(party, key, &[], Absent::Reset);
        self.codecs_of(party).into_iter().for_each(|codec| (codec.forget)(self, key));
        self.touch(party);
    }

    /// Moves a live object from one key to another, either of which may be zero.
    pub(crate) fn rekey(&mut self, party: Party, old: u64, new: u64) {
        self.retry_waiting();
        if old != new {
            self.keys.change(party, old, new);
            self.take_kept(party);
            self.touch_key(old);
            self.touch(party);
        }
    }

    /// Call when an object appears or wakes.
    #[inline]
    pub(crate) fn retry_waiting(&mut self) {
        self.sync.retry = !self.sync.waiting.is_empty();
    }

    /// Call when a live object gains its key, its actions or a part: it takes what was kept for it.
    pub(crate) fn take_kept(&mut self, party: impl Into<Party>) {
        if self.sync.kept.is_empty() {
            return;
        }
        let party = party.into();
        let key = self.key_of(party);
        self.retry_waiting();
        let Some(record) = self.sync.kept.get(&key).cloned() else { return };
        self.apply_record(party, key, &record, Absent::Leave);
        self.retry_waiting();
        self.touch(party);
        if let (Party::Interactable(id), true) = (party, is_consumed(&record)) {
            self.sync.doomed.push(id);
        }
    }

    /// Ends the claims of an interactable that is being unloaded. An item goes back in its socket when both are here.
    pub(crate) fn unload_claims(&mut self, id: InteractableId) {
        while let Some(&claim) = self.claims.of(id.into()).last() {
            let lasts = claim.kind == ClaimKind::Socket && !self.is_replica();
            let saved = self.saved_claims(claim.target).find(|pair| lasts && pair.0 == claim).map(|pair| pair.1);
            self.release_claim(claim, Reason::Removed);
            if let Some(saved) = saved {
                let (key, mut piece, mut record) = (self.key_of(claim.target), Vec::new(), Vec::new());
                put_piece(&mut piece, CLAIM, &saved);
                merge(&piece, self.sync.kept.get(&key).map_or(&[], |kept| kept), &mut record);
                self.keep(key, &record);
            }
        }
    }

    /// Call when a claim is taken: those that were waiting and compete with it have lost.
    pub(crate) fn drop_rivals_of(&mut self, claim: Claim) {
        let key = self.key_of(claim.target);
        let Some(kept) = self.sync.kept.get(&key).filter(|_| !self.is_replica()) else { return };
        let competes = |bytes: &[u8]| take_all::<SavedClaim>(bytes).expect("checked").kind.competes_with(claim.kind);
        self.keep(key, &filtered(kept, |tag, bytes| tag != CLAIM || !competes(bytes)));
    }

    /// Call when a live object is about to be removed, once its claims have ended.
    pub(crate) fn unload(&mut self, party: Party) {
        self.set_aside(party);
        // The host unloaded it, so only the host brings it back.
        self.sync.waiting.remove(&self.key_of(party));
        self.unload_unkept(party);
    }

    /// The same for an object whose state is not worth keeping.
    pub(crate) fn unload_unkept(&mut self, party: Party) {
        if let Party::Interactable(id) = party {
            self.sync.registered_gates.take(id);
        }
        self.note_removal(party, self.key_of(party));
    }

    /// Keeps the state of a live object that is about to go. A made one comes back as soon as it can.
    pub(crate) fn set_aside(&mut self, party: Party) {
        let key = self.key_of(party);
        if key != 0 && !self.is_replica() {
            let mut record = Vec::new();
            self.write_record(key, Some(party), Reader::Save, &mut record);
            self.keep(key, &record);
        }
        if self.keys.is_made(key) && self.is_kept(key) {
            self.start_waiting(key);
        }
    }

    /// Opens or closes the gate of a live interactable.
    #[inline]
    pub(crate) fn change_gate(&mut self, id: InteractableId, enabled: bool) {
        if self.gate(id) != enabled {
            self.put_gate(id, enabled);
            self.sync.registered_gates.note(id, !enabled);
            self.touch(id);
        }
    }

    /// Finishes what registering left open. It waits until now so that a new handle stays valid while the host
    /// sets the object up.
    #[inline]
    pub(crate) fn settle(&mut self) {
        while let Some(id) = self.sync.doomed.pop() {
            if self.has_interactable(id) && self.is_consumed(self.key_of(id)) {
                self.consume(id).expect("it is live");
            }
        }
        if std::mem::take(&mut self.sync.retry) {
            self.settle_waiting(&self.waiting_keys());
        }
    }

    pub(crate) fn is_kept(&self, key: u64) -> bool {
        self.sync.kept.contains_key(&key)
    }

    /// A key's piece of one type, if it is waiting.
    pub(crate) fn waiting_piece<T: Persistent>(&self, key: u64) -> Option<T::Saved> {
        pieces_as(self.sync.kept.get(&key).filter(|_| self.sync.waiting.contains(&key))?, T::TAG).next()
    }

    /// All the keys that are waiting, if any has begun to since the last call.
    pub(crate) fn waiting_keys_if_more(&mut self) -> Option<Vec<u64>> {
        std::mem::take(&mut self.sync.are_more_waiting).then(|| self.waiting_keys())
    }

    pub(super) fn waiting_keys(&self) -> Vec<u64> {
        self.sync.waiting.iter().copied().collect()
    }

    fn start_waiting(&mut self, key: u64) {
        self.sync.waiting.insert(key);
        self.sync.are_more_waiting = true;
    }

    #[inline]
    pub(crate) fn drop_kept(&mut self, key: u64) -> Option<SmallVec<[u8; 16]>> {
        if self.sync.kept.is_empty() {
            return None;
        }
        self.sync.waiting.remove(&key);
        self.sync.kept.remove(&key)
    }

    #[inline]
    pub(super) fn keep(&mut self, key: u64, record: &[u8]) {
        if record.is_empty() || key == 0 {
            self.drop_kept(key);
            return;
        }
        self.sync.kept.insert(key, record.into());
        if has_piece(record, CLAIM) || (self.keys.is_made(key) && self.keys.find(key).is_none()) {
            self.start_waiting(key);
        }
    }

    pub(crate) fn touch_key(&mut self, key: u64) {
        if let Role::Server(server) = &mut self.sync.role {
            server.touch_key(key);
        }
    }
}
