//! Making a world agree with records.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::Role;
use super::codec::take_all;
use super::persistent::Codec;
use super::record::{
    CLAIM, COOLDOWN, GATE, Records, SPENT, SavedAction, SavedClaim, TAG, filtered, has_piece, is_consumed, pieces,
    pieces_as,
};
use crate::limits::MAX_SLOTS;
use crate::world::action::ActionState;
use crate::world::handle::Party;
use crate::{Claim, DetectorId, Event, EventKind, InteractableId, Reason, World, mechanics};

/// What becomes of state that a record has no piece for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Absent {
    Reset,
    Leave,
}

/// A record, and the live object that has its key.
struct Entry<'a> {
    key: u64,
    party: Option<Party>,
    record: &'a [u8],
}

impl World {
    /// Replaces all saved state.
    pub(super) fn adopt_everything(&mut self, records: Records<'_>) {
        for id in self.detectors().collect::<Vec<_>>() {
            self.cancel_hold(id, Reason::Restored);
        }
        mechanics::restoring(self);
        self.forget_all_offers();
        // The same made key can name another object in another history, so none is trusted.
        let made = self.keyed_parties().filter(|&(key, party)| self.keys.is_made(key) && self.is_made(party));
        let mut made: Vec<_> = made.map(|pair| pair.0).collect();
        made.sort_unstable();
        let made: Vec<_> = made.into_iter().filter_map(|key| self.keys.find(key)).collect();
        made.into_iter().for_each(|party| self.discard(party));

        let mut entangled = Vec::new();
        if !self.claims.is_empty() {
            entangled.extend(self.keyed_parties().filter(|&(_, party)| !self.claims.of(party).is_empty()));
            entangled.iter().for_each(|&(_, party)| self.release_unsaved_claims(party));
        }
        // Only those with a claim or something kept, and those consumed, have anything to clear away.
        let keys = entangled.iter().map(|pair| pair.0).chain(self.sync.kept.keys().copied());
        let mut to_clear: Vec<_> =
            keys.filter_map(|key| self.interactable_with_key(key)).map(|id| id.index() as u64).collect();

        // Interactables go in the order of their storage, which suits the cache, and then all other keys.
        let mut places = vec![u32::MAX; self.targets.slots.len()];
        let others = self.sync.kept.keys().copied().chain(self.detectors().map(|id| self.key_of(id)));
        let mut left_out = BTreeSet::new();
        left_out.extend(others.filter(|&key| self.interactable_with_key(key).is_none()));
        let (mut others, mut loaded) = (Vec::new(), 0);
        for (key, place, found) in self.look_up(records.places()) {
            match found {
                Some(id) => {
                    (places[id.index()], loaded) = (place, loaded + 1);
                    to_clear.extend(records.at(place).filter(|found| is_consumed(found.1)).map(|_| id.index() as u64));
                }
                None => {
                    left_out.remove(&key);
                    others.extend(records.at(place));
                }
            }
        }
        self.events.reserve(loaded);
        others.extend(left_out.into_iter().map(|key| (key, &[][..])));
        to_clear.sort_unstable();
        to_clear.dedup();
        let count = places.len() + others.len();
        self.adopt(
            to_clear.into_iter().map(|index| index as usize).chain(places.len()..count),
            count,
            |world, number| {
                let Some(&place) = places.get(number) else { return world.entry(others[number - places.len()]) };
                records.prefetch(places.get(number + 16).copied().unwrap_or(0));
                let party = world.targets.id_at(number).map(Party::from);
                let (key, record) =
                    records.at(place).unwrap_or_else(|| (party.map_or(0, |party| world.key_of(party)), &[]));
                Entry { key, party, record }
            },
        );
        self.settle_waiting(&self.waiting_keys());
    }

    /// Replaces the saved state of these keys.
    pub(super) fn adopt_some(&mut self, records: Records<'_>) {
        let records: Vec<_> = records.iter().collect();
        self.adopt(0..records.len(), records.len(), |world, number| world.entry(records[number]));
        let waiting = records.iter().map(|record| record.0).filter(|key| self.sync.waiting.contains(key));
        self.settle_waiting(&waiting.collect::<Vec<_>>());
    }

    /// Finds the interactables of several keys in a loop that does nothing else, so that its cache misses overlap.
    fn look_up(
        &self,
        mut keys: impl Iterator<Item = (u64, u32)>,
    ) -> impl Iterator<Item = (u64, u32, Option<InteractableId>)> {
        let groups = std::iter::from_fn(move || {
            let mut group: SmallVec<[_; 64]> = keys.by_ref().take(64).map(|(key, place)| (key, place, None)).collect();
            group.iter_mut().for_each(|(key, _, found)| *found = self.interactable_with_key(*key));
            Some(group).filter(|group| !group.is_empty())
        });
        groups.flatten()
    }

    fn entry<'a>(&self, (key, record): (u64, &'a [u8])) -> Entry<'a> {
        Entry { key, party: self.keys.find(key), record }
    }

    /// Adopts so many entries, passing over any without a key. Ending a claim can change other state, so the entries in
    /// `to_clear` first lose whatever their records do not have.
    #[inline]
    fn adopt<'a>(
        &mut self,
        to_clear: impl Iterator<Item = usize>,
        count: usize,
        entry: impl Fn(&Self, usize) -> Entry<'a>,
    ) {
        for number in to_clear {
            let Entry { key: key @ 1.., party, record } = entry(self, number) else { continue };
            let (was_consumed, is_consumed) = (self.is_consumed(key), is_consumed(record));
            self.drop_kept(key);
            match party {
                Some(party) if is_consumed || (record.is_empty() && self.keys.is_made(key) && self.is_made(party)) => {
                    self.discard(party);
                }
                Some(Party::Interactable(id)) if !self.claims.is_empty() => self.release_claims_not_in(id, record),
                None if was_consumed && !is_consumed && !self.keys.is_made(key) => {
                    self.events.push(Event { amount: key.cast_signed(), ..Event::new(EventKind::Revived) });
                }
                _ => {}
            }
        }
        for number in 0..count {
            match entry(self, number) {
                Entry { key: key @ 1.., party: Some(party), record } => {
                    self.prefetch_after(party);
                    self.apply_record(party, key, record, Absent::Reset);
                }
                Entry { key, record, .. } => self.keep(key, record),
            }
        }
    }

    /// Applies what the live object can take, and keeps the rest. Claims wait for `settle_waiting`.
    pub(super) fn apply_record(&mut self, party: Party, key: u64, record: &[u8], absent: Absent) {
        match party {
            Party::Interactable(id) => {
                self.apply_gate(id, pieces_as(record, GATE).next(), absent);
                self.apply_actions(id, key, record, absent);
            }
            Party::Detector(id) => self.apply_tags(id, record, absent),
        }
        let codecs = self.codecs_of(party);
        for codec in &codecs {
            let piece = pieces(record).find(|piece| piece.0 == codec.tag).map(|piece| piece.1);
            if piece.is_some() || absent == Absent::Reset {
                (codec.load)(self, party, piece);
            }
        }
        if self.is_replica() {
            return self.keep(key, record);
        }
        let left = filtered(record, |tag, bytes| {
            codecs.iter().all(|codec| codec.tag != tag) && (tag == CLAIM || !self.has_taken(party, tag, bytes))
        });
        self.keep(key, &left);
    }

    /// Whether a live object has somewhere to put this piece.
    pub(super) fn has_taken(&self, party: Party, tag: u8, bytes: &[u8]) -> bool {
        match (tag, party) {
            (GATE, Party::Interactable(_)) | (TAG, Party::Detector(_)) => true,
            (SPENT | COOLDOWN, Party::Interactable(id)) => {
                self.find_action(id, &take_all(bytes).expect("checked")).is_some()
            }
            (CLAIM, Party::Interactable(id)) => self.live_claim(id, &take_all(bytes).expect("checked")).is_some(),
            _ => self.persistent_parts(party).iter().any(|pair| pair.0.tag == tag),
        }
    }

    /// Makes the objects and takes the claims that were waiting and now can be.
    pub(super) fn settle_waiting(&mut self, keys: &[u64]) {
        for &key in keys {
            if self.keys.find(key).is_none() && !self.make_from_kept(key) {
                self.sync.waiting.remove(&key);
            }
        }
        for &key in keys {
            if let Some(party) = self.keys.find(key) {
                self.take_kept_claims(party, key);
            }
        }
    }

    /// Returns whether the key's record describes an object that the library makes.
    pub(super) fn make_from_kept(&mut self, key: u64) -> bool {
        let Some(record) = self.sync.kept.get(&key).filter(|_| self.keys.is_made(key)).cloned() else { return false };
        let is_made = pieces(&record)
            .any(|(tag, bytes)| Codec::with_tag(tag).is_some_and(|codec| (codec.make)(self, key, bytes)));
        if is_made {
            self.note_made_key(key);
        }
        is_made
    }

    fn take_kept_claims(&mut self, party: Party, key: u64) {
        let record = self.sync.kept.get(&key).cloned().unwrap_or_default();
        let left = filtered(&record, |tag, bytes| {
            let claim = match party {
                Party::Interactable(id) if tag == CLAIM => self.live_claim(id, &take_all(bytes).expect("checked")),
                _ => None,
            };
            // One that loses to a claim taken in the meantime is dropped.
            if let Some(claim) = claim.filter(|claim| !self.claims.of(party).contains(claim)) {
                mechanics::restore_claim(self, claim);
            }
            claim.is_none() || self.is_replica()
        });
        self.keep(key, &left);
        if !has_piece(&left, CLAIM) {
            self.sync.waiting.remove(&key);
        }
    }

    /// The claim, if both its parties are here and ready for it.
    fn live_claim(&self, target: InteractableId, saved: &SavedClaim) -> Option<Claim> {
        let claimant = self.keys.find(u64::from_le_bytes(saved.claimant))?;
        let claim = Claim { place: saved.place, ..Claim::new(saved.kind, claimant, target) };
        let awake = !matches!(self.check_transfer(claim), Err(Reason::Inactive | Reason::Disabled));
        (awake && mechanics::is_ready_for(self, claim)).then_some(claim)
    }

    /// A claim on something without a key could fill the hand or take the seat that a saved claim needs.
    fn release_unsaved_claims(&mut self, party: Party) {
        let unsaved = self.claims.of(party).iter().filter(|claim| self.key_of(claim.target) == 0);
        for claim in unsaved.copied().collect::<Vec<_>>() {
            self.release_claim(claim, Reason::Restored);
        }
    }

    fn release_claims_not_in(&mut self, id: InteractableId, record: &[u8]) {
        let on_it = self.claims.of(id.into()).iter().filter(|claim| claim.target == id);
        let mut ending: SmallVec<[Claim; 4]> = on_it.copied().collect();
        for (claim, saved) in self.saved_claims(id) {
            ending.retain(|other| *other != claim || pieces_as::<SavedClaim>(record, CLAIM).all(|kept| kept != saved));
        }
        ending.into_iter().for_each(|claim| _ = self.release_claim(claim, Reason::Restored));
    }

    fn apply_gate(&mut self, id: InteractableId, saved: Option<bool>, absent: Absent) {
        let was = self.gate(id);
        if let Some(enabled) = saved {
            self.sync.registered_gates.note(id, was);
            self.put_gate(id, enabled);
        } else if absent == Absent::Reset {
            let registered = self.sync.registered_gates.take(id);
            self.put_gate(id, registered.unwrap_or(was));
        }
        if self.gate(id) != was {
            let event = self.event(EventKind::GateRestored, DetectorId::NULL, id);
            self.events.push(Event { detail: u32::from(!was), ..event });
        }
    }

    fn apply_actions(&mut self, id: InteractableId, key: u64, record: &[u8], absent: Absent) {
        if self.targets.extras(id).is_none_or(|extras| extras.actions.is_empty()) {
            return;
        }
        if absent == Absent::Reset {
            self.targets.extras_mut(id).actions.iter_mut().for_each(|action| action.state = ActionState::default());
        }
        let since = match &self.sync.role {
            Role::Client(client) => client.cooling_since.get(&key).copied().unwrap_or(self.clock),
            _ => self.clock,
        };
        for tag in [SPENT, COOLDOWN] {
            for saved in pieces_as::<SavedAction<'_>>(record, tag) {
                let Some(index) = self.find_action(id, &saved) else { continue };
                let state = &mut self.targets.extras_mut(id).actions[index].state;
                match tag {
                    SPENT => state.spent = true,
                    _ => state.ready_at = since.saturating_add(saved.nanoseconds_left),
                }
            }
        }
    }

    fn find_action(&self, id: InteractableId, saved: &SavedAction<'_>) -> Option<usize> {
        let (slot, earlier) = (saved.slot % MAX_SLOTS, saved.slot / MAX_SLOTS);
        let actions = self.targets.extras(id)?.actions.iter().enumerate();
        let mut namesakes = actions.filter(|(_, action)| action.slot() == slot && action.name().as_str() == saved.name);
        namesakes.nth(earlier as usize).map(|(index, _)| index)
    }

    fn apply_tags(&mut self, id: DetectorId, record: &[u8], absent: Absent) {
        if absent == Absent::Reset {
            self.detectors[id].tags.clear();
            self.forget_offers(id.into());
        }
        // Only the limit on tags can refuse a checked name, and then the host's own come first.
        pieces_as(record, TAG).for_each(|name| _ = self.set_tag(id, name, true));
    }

    pub(super) fn is_made(&self, party: Party) -> bool {
        self.persistent_parts(party).iter().any(|(codec, part)| (codec.is_made)(*part))
    }

    fn discard(&mut self, party: Party) {
        if let Party::Interactable(id) = party {
            // Discarding one object can take others with it.
            _ = self.consume(id);
        }
    }
}
