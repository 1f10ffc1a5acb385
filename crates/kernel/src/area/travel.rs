//! What goes with a character, and joins the area where it is put down.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::Owner;
use super::place::Location;
use crate::mechanic::system::notify;
use crate::record::with_place;
use crate::{Claim, DetectorId, InteractableId, Kernel, ObjectId, Reason, is_generated_key};

/// What a character's claim takes along: see [`ClaimRules::travels`](crate::ClaimRules::travels).
#[derive(Clone, Copy)]
pub struct Travel {
    /// The target, or something that it rides on.
    pub object: InteractableId,
    /// The claimant moves it, and so has it before any that only ride along.
    pub is_leading: bool,
}

#[derive(Default)]
pub(super) struct Journeys {
    objects: HashMap<Claim, InteractableId>,
    /// The claims that take each object along, with whether they lead.
    claims: HashMap<InteractableId, SmallVec<[(Claim, bool); 2]>>,
}

impl Kernel {
    /// Puts a live interactable, with all that rests on it, in the area that a character is in.
    pub fn put_down(&mut self, id: InteractableId, detector: DetectorId) {
        let home = self.place_of(id).map_or(0, |place| place.home);
        let area = match self.detector_area(detector).unwrap_or(0) {
            0 if self.is_area_loaded(home) || !self.has_areas() => home,
            area => area,
        };
        self.hand_over(id, Owner::area(area));
    }

    /// Gives a live interactable, with all that rests on it, to an owner.
    pub(super) fn hand_over(&mut self, id: InteractableId, owner: Owner) {
        let mut rest: SmallVec<[_; 8]> = smallvec::smallvec![id];
        while let Some(id) = rest.pop() {
            let home = self.place_of(id).map_or(0, |place| place.home);
            let name = self.areas.loaded.get(&home).filter(|_| !is_generated_key(self.key_of(id))).cloned();
            self.change_place(id, |place| {
                if place.owner() != owner {
                    (place.location, place.moves) = (Location::Away(owner), place.saved().moved_to(owner).moves);
                }
                name.into_iter().for_each(|name| place.home_name = name);
            });
            if self.is_instance(id.into()) {
                notify!(self, handed_over, id);
            }
            let riders = self.claims.of(id.into()).iter().filter_map(|&claim| match self.support(claim)? {
                (ObjectId::Interactable(rider), base) if base == id.into() => Some(rider),
                _ => None,
            });
            let is_free = |other: &InteractableId| !self.areas.journeys.claims.contains_key(other);
            // One that a host has also given a parent is reached through its claim alone.
            let children = self.children_of(id).filter(|&child| self.claim_under(child.into()).is_none());
            let mut riders: SmallVec<[_; 2]> = riders.filter(is_free).collect();
            rest.extend(children.filter(is_free));
            riders.retain(|&mut rider| self.owner(rider) == owner || self.make_portable(rider));
            rest.extend(riders);
        }
    }

    /// Has the object with this key, loaded or not, belong where a live interactable does.
    pub fn file_with(&mut self, key: u64, leader: InteractableId) {
        let place = self.place_of(leader).cloned().unwrap_or_default();
        match (self.interactable_with_key(key), self.store.kept.get(&key)) {
            (Some(id), _) => self.change_place(id, |own| *own = place),
            (None, Some(kept)) => self.keep(key, &with_place(kept, place.saved())),
            (None, None) => {}
        }
    }

    /// Call when the host has given an instance a parent or taken it off one. It goes where that goes.
    pub(crate) fn change_base(&mut self, id: InteractableId) {
        self.log_change(id.into());
        if self.is_replica() || self.areas.journeys.claims.contains_key(&id) || self.claim_under(id.into()).is_some() {
            return;
        }
        match (self.parent_of(id).map_or(Owner::Rest, |parent| self.owner(parent)), self.owner(id)) {
            (Owner::Rest, Owner::Character(key)) => self.put_down(id, self.detector_with_key(key).unwrap_or_default()),
            (Owner::Rest, _) => {}
            (owner, _) => self.hand_over(id, owner),
        }
    }

    /// Call when a claim has been taken.
    pub(crate) fn start_journey(&mut self, claim: Claim) {
        if let Some(Travel { object, is_leading }) = self.travel_of(claim) {
            self.areas.journeys.objects.insert(claim, object);
            self.areas.journeys.claims.entry(object).or_default().push((claim, is_leading));
            if !self.is_replica() {
                self.note_moved(object);
                self.choose_owner(object, claim.detector);
            }
        } else if let Some((ObjectId::Interactable(rider), ObjectId::Interactable(base))) = self.support(claim)
            && !self.is_replica()
            && self.owner(base) != Owner::Rest
            && (self.owner(rider) == self.owner(base) || self.make_portable(rider))
        {
            self.hand_over(rider, self.owner(base));
        }
    }

    /// Call when a claim has ended. One that `is_kept` for later changes no owner.
    pub(crate) fn end_journey(&mut self, claim: Claim, is_kept: bool) {
        let (changes_owner, journeys) = (!is_kept && !self.is_replica(), &mut self.areas.journeys);
        if let Some(object) = journeys.objects.remove(&claim) {
            let claims = journeys.claims.get_mut(&object).expect("each journey is in both tables");
            claims.retain(|other| other.0 != claim);
            if claims.is_empty() {
                journeys.claims.remove(&object);
            }
            if changes_owner {
                self.choose_owner(if self.has_interactable(object) { object } else { claim.target }, claim.detector);
            }
        } else if let Some((ObjectId::Interactable(rider), _)) = self.support(claim).filter(|_| changes_owner)
            && let Owner::Character(key) = self.owner(rider)
        {
            self.choose_owner(rider, self.detector_with_key(key).unwrap_or_default());
        }
    }

    /// Call when a saved claim is dropped without having been taken.
    pub(crate) fn abandon_journey(&mut self, claim: Claim) {
        if let Some(travel) = self.travel_of(claim).filter(|_| !self.is_replica())
            && self.owner(travel.object) == self.owner(claim.detector)
        {
            self.choose_owner(travel.object, claim.detector);
        }
    }

    /// Whether a claim is part of what travels with a character, and so waits while either party is unloaded.
    pub(crate) fn is_travelling(&self, claim: Claim) -> bool {
        let (Some(place), Some(_)) = (self.place_of(claim.target), self.support(claim)) else { return false };
        matches!(place.owner(), Owner::Character(_))
            && place.owner() == self.owner(claim.claimant())
            && (place.home != 0 || is_generated_key(self.key_of(claim.target)))
    }

    /// Call when a detector is about to be destroyed. A vehicle in which others still ride stays with them.
    pub(crate) fn unload_belongings(&mut self, id: DetectorId) {
        let owner @ Owner::Character(_) = self.owner(id) else { return };
        if self.is_replica() {
            return;
        }
        for claim in self.claims.of(id.into()).to_vec() {
            let journeys = &self.areas.journeys;
            let fellows = journeys.objects.get(&claim).map_or(&[][..], |object| &journeys.claims[object]);
            if fellows.iter().any(|other| other.0.detector != id) {
                self.release_claim(claim, Reason::Removed);
            }
        }
        self.unload_members(owner);
    }

    /// Takes from a character the live objects that pass a test. They are put down where it is.
    pub(crate) fn put_down_belongings(&mut self, character: u64, test: impl Fn(u64) -> bool) {
        let (owner, detector) = (Owner::Character(character), self.detector_with_key(character).unwrap_or_default());
        for claim in self.claims.of(detector.into()).to_vec() {
            let object = self.areas.journeys.objects.get(&claim);
            if object.is_some_and(|&object| self.owner(object) == owner && test(self.key_of(object))) {
                self.release_claim(claim, Reason::Restored);
            }
        }
        for id in self.live_members(owner) {
            let has_base = self.parent_of(id).is_some_and(|parent| self.owner(parent) == owner);
            let has_base = has_base || self.claim_under(id.into()).is_some();
            if self.owner(id) == owner && !has_base && test(self.key_of(id)) {
                self.choose_owner(id, detector);
            }
        }
    }

    fn travel_of(&self, claim: Claim) -> Option<Travel> {
        claim.detector.non_null().and_then(|_| (self.claims.rules(claim.kind).travels)(self, claim))
    }

    /// It is made only with its instance, and so cannot belong anywhere else.
    pub(crate) fn is_descendant_of_instance(&self, id: InteractableId) -> bool {
        is_generated_key(self.key_of(id)) && !self.is_instance(id.into())
    }

    /// Returns whether a live interactable can have an owner of its own. Where there are areas, a descendant of an
    /// instance is taken off it for that.
    fn make_portable(&mut self, id: InteractableId) -> bool {
        if self.is_descendant_of_instance(id) && self.has_areas() {
            self.separate(id);
        }
        !self.is_descendant_of_instance(id)
    }

    /// Has the mechanic that made a descendant of an instance turn it into an instance.
    pub(crate) fn separate(&mut self, id: InteractableId) {
        notify!(self, separating, id);
        if self.is_instance(id.into()) {
            self.areas.moved.remove(id);
        }
    }

    /// Gives an object to whoever takes it along, or else puts it down where `last` is.
    fn choose_owner(&mut self, id: InteractableId, last: DetectorId) {
        if !self.make_portable(id) {
            return;
        }
        let claims = self.areas.journeys.claims.get(&id).map_or(&[][..], |claims| claims);
        // By key among equals, since a restore does not take claims in the order of play.
        let rank = |&&(claim, is_leading): &&(Claim, bool)| {
            let key = self.key_of(claim.detector);
            (key == 0, !is_leading, key)
        };
        match claims.iter().min_by_key(rank) {
            Some(&(claim, _)) => self.hand_over(id, self.owner(claim.detector)),
            None => self.put_down(id, last),
        }
    }
}
