//! Making a world agree with records.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::record::{
    CLAIM, COOLDOWN, GATE, NAMED, Piece, Records, SPENT, SavedAction, SavedClaim, SavedTimer, TAG, TIMER, filtered,
    has_piece, is_consumed, pieces, pieces_as, state_in,
};
use crate::interaction::action::ActionState;
use crate::limits::MAX_SLOTS;
use crate::mechanic::registry::Ops;
use crate::mechanic::system::notify;
use crate::{Claim, DetectorId, Event, EventKind, InteractableId, Kernel, ObjectId, Reason, is_generated_key};

/// What becomes of state that a record has no piece for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Absent {
    Reset,
    Leave,
}

/// A record, and the live object that has its key.
struct Entry<'a> {
    key: u64,
    object: Option<ObjectId>,
    record: &'a [u8],
}

impl Kernel {
    /// Replaces all saved state, and queues the events that let the host show it.
    pub fn apply_all_records(&mut self, records: Records<'_>) {
        self.store.replica.iter_mut().for_each(|replica| replica.cooling_since.clear());
        self.note_cooldowns(records);
        for id in self.detectors().collect::<Vec<_>>() {
            self.cancel_hold(id, Reason::Restored);
        }
        notify!(self, restoring);
        self.invalidate_all_offers();
        // The same generated key can name another object in another history, so none is trusted.
        let instances = self.keyed_objects().filter(|&(key, object)| is_generated_key(key) && self.is_instance(object));
        let mut instances: Vec<_> = instances.map(|pair| pair.0).collect();
        instances.sort_unstable();
        let instances: Vec<_> = instances.into_iter().filter_map(|key| self.keys.find(key)).collect();
        instances.into_iter().for_each(|object| self.discard(object));

        let mut claimed = Vec::new();
        if !self.claims.is_empty() {
            claimed.extend(self.keyed_objects().filter(|&(_, object)| !self.claims.of(object).is_empty()));
            claimed.iter().for_each(|&(_, object)| self.release_unsaved_claims(object));
        }
        // Only those with a claim or something kept, and those consumed, have anything to clear away.
        let keys = claimed.iter().map(|pair| pair.0).chain(self.store.kept.keys().copied());
        let mut to_clear: Vec<_> =
            keys.filter_map(|key| self.interactable_with_key(key)).map(|id| id.index() as u64).collect();

        // Interactables go in the order of their storage, which suits the cache, and then all other keys.
        let mut places = vec![u32::MAX; self.targets.slots.len()];
        let others = self.store.kept.keys().copied().chain(self.detectors().map(|id| self.key_of(id)));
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
        self.apply_entries(
            to_clear.into_iter().map(|index| index as usize).chain(places.len()..count),
            count,
            |kernel, number| {
                let Some(&place) = places.get(number) else { return kernel.entry(others[number - places.len()]) };
                records.prefetch(places.get(number + 16).copied().unwrap_or(0));
                let object = kernel.targets.id_at(number).map(ObjectId::from);
                let (key, record) =
                    records.at(place).unwrap_or_else(|| (object.map_or(0, |object| kernel.key_of(object)), &[]));
                Entry { key, object, record }
            },
        );
        self.resolve_waiting(&self.waiting_keys());
    }

    /// Replaces the saved state of these keys.
    pub fn apply_records(&mut self, records: Records<'_>) {
        self.note_cooldowns(records);
        let records: Vec<_> = records.iter().collect();
        self.apply_entries(0..records.len(), records.len(), |kernel, number| kernel.entry(records[number]));
        let waiting = records.iter().map(|record| record.0).filter(|key| self.store.waiting.contains(key));
        self.resolve_waiting(&waiting.collect::<Vec<_>>());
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
        Entry { key, object: self.keys.find(key), record }
    }

    /// Applies so many entries, passing over any without a key. Ending a claim can change other state, so the entries
    /// in `to_clear` first lose whatever their records do not have.
    #[inline]
    fn apply_entries<'a>(
        &mut self,
        to_clear: impl Iterator<Item = usize>,
        count: usize,
        entry: impl Fn(&Self, usize) -> Entry<'a>,
    ) {
        for number in to_clear {
            let Entry { key: key @ 1.., object, record } = entry(self, number) else { continue };
            let (was_consumed, is_consumed) = (self.is_consumed(key), is_consumed(record));
            self.drop_kept(key);
            match object {
                Some(object)
                    if is_consumed || (record.is_empty() && is_generated_key(key) && self.is_instance(object)) =>
                {
                    self.discard(object);
                }
                Some(ObjectId::Interactable(id)) if !self.claims.is_empty() => self.release_claims_not_in(id, record),
                None if was_consumed && !is_consumed && !is_generated_key(key) => {
                    self.events.push(Event { amount: key.cast_signed(), ..Event::new(EventKind::Revived) });
                }
                _ => {}
            }
        }
        for number in 0..count {
            match entry(self, number) {
                Entry { key: key @ 1.., object: Some(object), record } => {
                    self.prefetch_after(object);
                    self.apply_record(object, key, record, Absent::Reset);
                }
                Entry { key, record, .. } => self.keep(key, record),
            }
        }
    }

    /// Applies what the live object can take, and keeps the rest. Claims wait for `resolve_waiting`.
    pub(super) fn apply_record(&mut self, object: ObjectId, key: u64, record: &[u8], absent: Absent) {
        match object {
            ObjectId::Interactable(id) => {
                self.apply_gate(id, pieces_as(record, GATE).next(), absent);
                self.apply_actions(id, key, record, absent);
            }
            ObjectId::Detector(id) => self.apply_tags(id, record, absent),
        }
        let mut taken = self.mechanics_of(object);
        self.apply_timers(object, key, record, absent);
        taken.retain(|ops| {
            let state = state_in(record, ops.name);
            // Restoring one part can remove another, or the object.
            let has_part = self.mechanic_named(object, ops.name.as_bytes()).is_some();
            has_part && (state.is_some() || absent == Absent::Reset) && (ops.restore)(self, object, state)
        });
        if self.is_replica() {
            return self.keep(key, record);
        }
        let left = filtered(record, |piece| match piece.tag() {
            CLAIM => true,
            ..NAMED => !self.has_taken(object, piece),
            _ => taken.iter().all(|ops| ops.name.as_bytes() != piece.name()),
        });
        self.keep(key, &left);
    }

    /// Whether a live object has somewhere to put this piece.
    pub(super) fn has_taken(&self, object: ObjectId, piece: Piece<'_>) -> bool {
        match (piece.tag(), object) {
            (GATE, ObjectId::Interactable(_)) | (TAG, ObjectId::Detector(_)) => true,
            (SPENT | COOLDOWN, ObjectId::Interactable(id)) => self.find_action(id, &piece.decode()).is_some(),
            (CLAIM, ObjectId::Interactable(id)) => self.live_claim(id, &piece.decode()).is_some(),
            (TIMER, _) => self.mechanic_named(object, piece.decode::<SavedTimer<'_>>().mechanic.as_bytes()).is_some(),
            _ => self.mechanic_named(object, piece.name()).is_some(),
        }
    }

    /// Those of an object's parts, in the order in which their states are applied.
    #[inline]
    pub(crate) fn mechanics_of(&self, object: ObjectId) -> SmallVec<[&'static Ops; 4]> {
        let mut found = SmallVec::<[_; 4]>::new();
        self.parts_of(object).into_iter().flat_map(|parts| parts.iter()).for_each(|part| found.push(part.ops()));
        if found.len() > 1 {
            found.sort_unstable_by_key(|ops| self.mechanics.number_of(ops));
        }
        found
    }

    #[inline]
    fn mechanic_named(&self, object: ObjectId, name: &[u8]) -> Option<&'static Ops> {
        self.parts_of(object)?.iter().map(|part| part.ops()).find(|ops| ops.name.as_bytes() == name)
    }

    #[inline]
    fn apply_timers(&mut self, object: ObjectId, key: u64, record: &[u8], absent: Absent) {
        if absent == Absent::Reset {
            self.stop_timers(object);
        }
        let self_starting = self.parts_of(object).into_iter().flat_map(|parts| parts.iter());
        let self_starting = self_starting.filter(|part| part.starting_timer().is_some()).map(|part| part.ops());
        for ops in self_starting.collect::<SmallVec<[_; 2]>>() {
            match (state_in(record, ops.name), absent) {
                (Some(_), _) => self.stop_timer(object, ops),
                (None, Absent::Reset) => self.start_starting_timer(object, ops),
                (None, Absent::Leave) => {}
            }
        }
        for SavedTimer { mechanic, nanoseconds_left } in pieces_as(record, TIMER) {
            if let Some(ops) = self.mechanic_named(object, mechanic.as_bytes()) {
                self.start_timer(object, ops, nanoseconds_left.saturating_sub(self.clock - self.arrival_of(key)));
            }
        }
    }

    /// Makes the objects and takes the claims that were waiting and now can be.
    pub(super) fn resolve_waiting(&mut self, keys: &[u64]) {
        for &key in keys {
            if self.keys.find(key).is_none() && !self.instantiate_kept(key) {
                self.store.waiting.remove(&key);
            }
        }
        for &key in keys {
            if let Some(object) = self.keys.find(key) {
                self.take_kept_claims(object, key);
            }
        }
    }

    /// Returns whether the key's record describes an instance.
    pub(super) fn instantiate_kept(&mut self, key: u64) -> bool {
        let Some(record) = self.store.kept.get(&key).filter(|_| is_generated_key(key)).cloned() else { return false };
        let is_instance = pieces(&record).any(|piece| {
            self.mechanics.named(piece.name()).is_some_and(|ops| (ops.instantiate)(self, key, piece.bytes))
        });
        if is_instance {
            self.note_generated_key(key);
        }
        // A mechanic that is added later may make it.
        is_instance || pieces(&record).any(|piece| piece.tag() > NAMED && self.mechanics.named(piece.name()).is_none())
    }

    fn take_kept_claims(&mut self, object: ObjectId, key: u64) {
        let record = self.store.kept.get(&key).cloned().unwrap_or_default();
        let left = filtered(&record, |piece| {
            let claim = match object {
                ObjectId::Interactable(id) if piece.tag() == CLAIM => self.live_claim(id, &piece.decode()),
                _ => None,
            };
            // One that loses to a claim taken in the meantime is dropped.
            if let Some(claim) = claim.filter(|claim| !self.claims.of(object).contains(claim))
                && self.support(claim).is_none_or(|(rider, _)| self.claim_under(rider).is_none())
            {
                _ = self.take_claim(claim);
            }
            claim.is_none() || self.is_replica()
        });
        self.keep(key, &left);
        if !has_piece(&left, CLAIM) {
            self.store.waiting.remove(&key);
        }
    }

    /// The claim, if both its parties are here and ready for it.
    fn live_claim(&self, target: InteractableId, saved: &SavedClaim) -> Option<Claim> {
        let claimant = self.keys.find(u64::from_le_bytes(saved.claimant))?;
        let claim = Claim { place: saved.place, ..Claim::new(saved.kind, claimant, target) };
        let awake = !matches!(self.check_transfer(claim), Err(Reason::Inactive | Reason::Disabled));
        (awake && (self.claims.rules(claim.kind).can_restore)(self, claim)).then_some(claim)
    }

    /// A claim on something without a key could fill the hand or take the seat that a saved claim needs.
    fn release_unsaved_claims(&mut self, object: ObjectId) {
        let unsaved = self.claims.of(object).iter().filter(|claim| self.key_of(claim.target) == 0);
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
        let enabled = match saved {
            Some(enabled) => {
                self.store.registered_gates.note(id, was);
                enabled
            }
            None if absent == Absent::Reset => self.store.registered_gates.take(id).unwrap_or(was),
            None => was,
        };
        if enabled != was {
            self.toggle_gate(id, enabled);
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
        let since = self.arrival_of(key);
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
        let mut same_name = actions.filter(|(_, action)| action.slot() == slot && action.name().as_str() == saved.name);
        same_name.nth(earlier as usize).map(|(index, _)| index)
    }

    fn apply_tags(&mut self, id: DetectorId, record: &[u8], absent: Absent) {
        if absent == Absent::Reset {
            self.detectors[id].tags.clear();
            self.invalidate_offers(id.into());
        }
        // Only the limit on tags can refuse a checked name, and then the host's own come first.
        pieces_as(record, TAG).for_each(|name| _ = self.set_tag(id, name, true));
    }

    pub(super) fn is_instance(&self, object: ObjectId) -> bool {
        self.parts_of(object).is_some_and(|parts| parts.iter().any(|part| part.is_instance()))
    }

    fn discard(&mut self, object: ObjectId) {
        if let ObjectId::Interactable(id) = object {
            // Discarding one object can take others with it.
            _ = self.consume(id);
        }
    }
}
