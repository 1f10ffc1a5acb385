//! Saving and restoring one owner's objects, and no others.

use std::collections::BTreeMap;

use super::codec::{is_past_the_limit, put, put_sized};
use super::discard::gone_from;
use super::record::{CLAIM, Records, SavedClaim, filtered, merge, put_piece};
use crate::area::place::Location;
use crate::{ClaimKind, Kernel, ObjectId, Owner, Reader, Reason, is_generated_key};

impl Kernel {
    /// Writes a count, then the records of one owner's objects in ascending order of key. It stops past the limit.
    ///
    /// An area also notes which of its objects have left. A claim by an outsider is in no partial save.
    pub fn put_records_of(&self, owner: Owner, out: &mut Vec<u8>) {
        let (mut body, mut whole, mut count) = (Vec::new(), Vec::new(), 0_usize);
        for key in self.keys_under(owner) {
            whole.clear();
            // A character that format 1 saved, and that has not loaded since, is known only by its key.
            if self.owner_of(key) == owner || owner == Owner::Character(key) {
                self.write_record(key, self.keys.find(key), Reader::Save, &mut whole);
            } else if !is_generated_key(key) {
                whole = gone_from(owner.key());
            }
            let record = filtered(&whole, |piece| piece.tag() != CLAIM || self.is_inside(owner, piece.decode()));
            if !super::record::says_nothing(&record) && !is_past_the_limit(&body) {
                body.extend(key.to_le_bytes());
                put_sized(&mut body, |out| out.extend(record));
                count += 1;
            }
        }
        put(out, &count);
        out.extend(body);
    }

    /// Replaces the saved state of one owner's objects, and queues the events that let the host show it.
    ///
    /// It takes nothing from a character, and nothing from an area but for a character. What a character has picked up
    /// since is put down.
    pub fn apply_records_of(&mut self, owner: Owner, records: Records<'_>) {
        let mut all: BTreeMap<_, _> = records.iter().filter(|&(key, _)| self.may_take(owner, key)).collect();
        if let Owner::Character(character) = owner {
            self.disown(character, |key| !all.contains_key(&key));
        }
        for key in self.keys_under(owner) {
            if self.owner_of(key) == owner || owner == Owner::Character(key) {
                all.entry(key).or_default();
            }
        }
        let all: Vec<_> = all.into_iter().map(|(key, record)| (key, self.with_outsiders(owner, key, record))).collect();
        for &(key, _) in &all {
            self.log_key(key);
            match self.keys.find(key) {
                Some(ObjectId::Detector(id)) => self.cancel_hold(id, Reason::Restored),
                Some(ObjectId::Interactable(id)) => self.cancel_holds_on(id, Reason::Restored),
                None => {}
            }
        }
        // Clients work out for themselves what has changed: an instance that is made again here stays as it is there.
        let logged = self.events.logged.take();
        self.discard_instances(all.iter().map(|entry| entry.0).collect());
        self.apply_listed(&all.iter().map(|(key, record)| (*key, &record[..])).collect::<Vec<_>>());
        self.events.logged = logged;
    }

    /// In ascending order, the keys of an owner's objects and of those that it is the home of.
    fn keys_under(&self, owner: Owner) -> Vec<u64> {
        let mut keys: Vec<_> = if owner == Owner::Rest {
            let all = self.keyed_objects().map(|pair| pair.0).chain(self.store.kept.keys().copied());
            all.filter(|&key| self.owner_of(key) == owner).collect()
        } else {
            self.live_members(owner).into_iter().map(|id| self.key_of(id)).chain(self.areas.kept.of(owner)).collect()
        };
        keys.extend(Some(owner.key()).filter(|_| matches!(owner, Owner::Character(_))));
        keys.retain(|&key| key != 0);
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    fn may_take(&self, owner: Owner, key: u64) -> bool {
        match (self.locate_key(key).1, owner) {
            (Location::Home | Location::Gone, _) => true,
            (Location::Away(Owner::Area(_) | Owner::Rest), Owner::Character(_)) => true,
            _ => self.owner_of(key) == owner,
        }
    }

    /// A claim that survives unloading may be by something of which the world has no record.
    fn is_inside(&self, owner: Owner, claim: SavedClaim) -> bool {
        self.claims.rules(claim.kind).survives_unloading || self.owner_of(claim.claimant_key()) == owner
    }

    /// A record, with the claims that outsiders now have on its object, so that nobody is turned out of a seat.
    fn with_outsiders(&self, owner: Owner, key: u64, record: &[u8]) -> Vec<u8> {
        let (mut claims, mut merged) = (Vec::new(), Vec::new());
        let staying = self.interactable_with_key(key).filter(|&id| self.owner(id) == owner);
        for (_, claim) in staying.into_iter().flat_map(|id| self.saved_claims(id)) {
            let is_undone = record.is_empty() && is_generated_key(key);
            if claim.kind != ClaimKind::Hold && !self.is_inside(owner, claim) && !is_undone {
                put_piece(&mut claims, CLAIM, &claim);
            }
        }
        merge(&claims, record, &mut merged);
        merged
    }
}
