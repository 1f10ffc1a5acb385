//! Whom each object belongs to: a character, an area, or the rest of the world.

pub(crate) mod moved;
pub(crate) mod place;
mod travel;

use std::collections::BTreeSet;

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use crate::record::place_in;
use crate::{DetectorId, Error, EventKind, InteractableId, Kernel, ObjectId, Result, Text, is_generated_key};
use place::{Location, Place, SavedPlace};
pub use travel::Travel;

/// The one set that an object is in. Each can be saved and restored alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Owner {
    /// Whatever is in no area and with no character.
    Rest,
    /// The area with this key.
    Area(u64),
    /// The detector with this key, and what it holds or rides.
    Character(u64),
}

impl Owner {
    /// That of an area's objects. Area zero is no area.
    pub fn area(key: u64) -> Self {
        if key == 0 { Self::Rest } else { Self::Area(key) }
    }

    /// Zero for the rest.
    pub(crate) fn key(self) -> u64 {
        match self {
            Self::Rest => 0,
            Self::Area(key) | Self::Character(key) => key,
        }
    }
}

/// Numbers listed under owners. An object that is away is also listed under its home.
#[derive(Default)]
pub(crate) struct Members(BTreeSet<(Owner, u64)>);

impl Members {
    pub fn set(&mut self, number: u64, home: u64, owner: Owner, is_member: bool) {
        for owner in [Owner::area(home), owner].into_iter().filter(|&owner| owner != Owner::Rest) {
            _ = if is_member { self.0.insert((owner, number)) } else { self.0.remove(&(owner, number)) };
        }
    }

    pub fn of(&self, owner: Owner) -> impl Iterator<Item = u64> {
        self.0.range((owner, 0)..=(owner, u64::MAX)).map(|entry| entry.1)
    }
}

#[derive(Default)]
pub(crate) struct Areas {
    /// With their names.
    loaded: HashMap<u64, Text>,
    /// Of the live interactables that have a home or are away.
    places: HashMap<InteractableId, Place>,
    /// The bits of their handles.
    live: Members,
    /// The keys of kept records.
    pub kept: Members,
    /// Where each character is.
    of_detectors: HashMap<DetectorId, u64>,
    /// Those that a record has given a new owner, who may be absent.
    to_check: Vec<InteractableId>,
    journeys: travel::Journeys,
    pub moved: moved::MovedProps,
}

impl Areas {
    /// Whether no live object has a home, is away, or has been moved.
    #[inline]
    pub fn is_unused(&self) -> bool {
        self.places.is_empty() && self.moved.is_empty()
    }
}

impl Kernel {
    /// Says that an area, such as a level or a chunk, is here. The next update brings back what was left in it.
    ///
    /// `name` is whatever finds the area's objects again, such as the path of its file. It is saved with each that
    /// leaves the area, and comes back in [`EventKind::Revived`].
    #[doc(alias = "World::load_area")]
    pub fn load_area(&mut self, area: u64, name: &str) -> Result {
        check_area(area)?;
        let name = self.texts.intern("name", name)?;
        if self.areas.loaded.insert(area, name).is_none() {
            self.wake_members(Owner::Area(area));
        }
        Ok(())
    }

    /// Unregisters all that belongs to an area, each with [`EventKind::Unloaded`], and keeps its state. What has been
    /// taken out of the area stays.
    #[doc(alias = "World::unload_area")]
    pub fn unload_area(&mut self, area: u64) -> Result {
        check_area(area)?;

        self.areas.loaded.remove(&area);
        self.unload_members(Owner::Area(area));
        Ok(())
    }

    /// Whether an area has been loaded, and not unloaded since.
    #[doc(alias = "World::is_area_loaded")]
    pub fn is_area_loaded(&self, area: u64) -> bool {
        self.areas.loaded.contains_key(&area)
    }

    /// Whether any area is loaded.
    #[inline]
    pub fn has_areas(&self) -> bool {
        !self.areas.loaded.is_empty()
    }

    /// Says which area an interactable is made by, or with zero none. Its children go with it unless they have their
    /// own. An instance is moved to the area instead, unless a character has it.
    #[doc(alias = "World::set_area")]
    pub fn set_area(&mut self, id: InteractableId, area: u64) -> Result {
        self.targets.get(id)?;
        if self.is_instance(id.into()) {
            if !matches!(self.owner(id), Owner::Character(_)) {
                self.hand_over(id, Owner::area(area));
                self.areas.to_check.push(id);
            }
        } else {
            self.change_place(id, |place| place.is_home_set = true);
            self.set_home(id, area);
        }
        Ok(())
    }

    /// Call when the host has given an interactable a parent, or taken it off one. One in no area goes with that.
    #[inline]
    pub(crate) fn follow_parent(&mut self, child: InteractableId) {
        if self.is_instance(child.into()) {
            self.change_base(child);
        } else if let Some(home @ 1..) = self.parent_of(child).and_then(|id| self.place_of(id)).map(|place| place.home)
            && self.place_of(child).is_none()
        {
            self.set_home(child, home);
        }
    }

    fn set_home(&mut self, id: InteractableId, area: u64) {
        let mut family = vec![id];
        while let Some(member) = family.pop() {
            self.change_place(member, |place| place.home = area);
            let follows = |&child: &InteractableId| {
                is_generated_key(self.key_of(child)) || !self.place_of(child).is_some_and(|place| place.is_home_set)
            };
            family.extend(self.children_of(member).filter(follows));
        }
    }

    /// Says which area a character is in now, or with zero none. What it drops or puts down joins that area, if the
    /// area is loaded.
    #[doc(alias = "World::set_detector_area")]
    pub fn set_detector_area(&mut self, id: DetectorId, area: u64) -> Result {
        self.detectors.get(id)?;
        let all = &mut self.areas.of_detectors;
        if if area == 0 { all.remove(&id) } else { all.insert(id, area) }.unwrap_or(0) != area {
            self.log_move(id.into());
            self.live_members(self.owner(id)).into_iter().for_each(|member| self.log_move(member.into()));
        }
        Ok(())
    }

    /// The loaded area that a character is in, or else zero.
    #[doc(alias = "World::detector_area")]
    pub fn detector_area(&self, id: DetectorId) -> Result<u64> {
        self.detectors.get(id)?;
        Ok(self.areas.of_detectors.get(&id).copied().filter(|&area| self.is_area_loaded(area)).unwrap_or(0))
    }

    /// The area that an owner's objects are in now, or zero.
    pub(crate) fn area_of(&self, owner: Owner) -> u64 {
        let Owner::Character(key) = owner else { return owner.key() };
        self.detector_with_key(key).and_then(|id| self.areas.of_detectors.get(&id).copied()).unwrap_or(0)
    }

    /// Whom the object with this key belongs to, loaded or not.
    #[doc(alias = "World::owner_of")]
    pub fn owner_of(&self, key: u64) -> Owner {
        let place = self.place_of_key(key);
        place.location.owner(key, place.home)
    }

    /// Whom an object belongs to. The rest if it is not live.
    pub fn owner(&self, object: impl Into<ObjectId>) -> Owner {
        match object.into() {
            ObjectId::Interactable(id) => self.place_of(id).map_or(Owner::Rest, Place::owner),
            ObjectId::World => Owner::Rest,
            ObjectId::Detector(id) => {
                Some(self.key_of(id)).filter(|&key| key != 0).map_or(Owner::Rest, Owner::Character)
            }
        }
    }

    /// Whether the object with this key has been taken out of its area, which should then not make it.
    #[doc(alias = "World::has_left_its_area")]
    pub fn has_left_its_area(&self, key: u64) -> bool {
        self.place_of_key(key).has_left()
    }

    /// Whether the object with this key left with an area or a character that this world has since forgotten.
    pub fn is_gone(&self, key: u64) -> bool {
        self.place_of_key(key).location == Location::Gone
    }

    /// Whether an owner's objects can be in the world. A client need not have every character that its server has.
    pub fn is_present(&self, owner: Owner) -> bool {
        match owner {
            Owner::Rest => true,
            Owner::Area(area) => self.is_area_loaded(area),
            Owner::Character(key) => self.is_replica() || self.detector_with_key(key).is_some(),
        }
    }

    pub(crate) fn place_of_key(&self, key: u64) -> SavedPlace<'_> {
        match self.keys.find(key) {
            Some(ObjectId::Detector(_)) => Some(SavedPlace { location: Location::Character, ..SavedPlace::default() }),
            Some(ObjectId::Interactable(id)) => self.place_of(id).map(Place::saved),
            Some(ObjectId::World) => None,
            None => self.store.kept.get(&key).and_then(|kept| place_in(kept)),
        }
        .unwrap_or_default()
    }

    /// The live interactables that an owner has, or is the home of, in registration order.
    pub(crate) fn live_members(&self, owner: Owner) -> Vec<InteractableId> {
        let mut members: Vec<_> = self.areas.live.of(owner).map(|bits| InteractableId { bits }).collect();
        self.sort_by_registration(&mut members);
        members
    }

    fn unload_members(&mut self, owner: Owner) {
        let mut members = self.live_members(owner);
        members.retain(|&id| self.owner(id) == owner && self.leaves_with_its_owner(id));
        members.into_iter().for_each(|id| self.evict(id));
    }

    /// An instance's descendants leave with it, and an object in no area is the host's alone to unload.
    fn leaves_with_its_owner(&self, id: InteractableId) -> bool {
        self.is_instance(id.into())
            || (!is_generated_key(self.key_of(id)) && self.place_of(id).is_some_and(|place| place.home != 0))
    }

    /// Unloads those that a record has given to an owner who is absent.
    #[inline]
    pub(crate) fn evict_strays(&mut self) {
        if self.areas.to_check.is_empty() {
            return;
        }
        for id in std::mem::take(&mut self.areas.to_check) {
            let is_gone = self.place_of(id).is_some_and(|place| place.location == Location::Gone);
            if (is_gone || !self.is_present(self.owner(id))) && self.leaves_with_its_owner(id) {
                self.evict(id);
            }
        }
    }

    pub(crate) fn evict(&mut self, id: InteractableId) {
        if self.has_interactable(id) {
            self.events.push(self.event(EventKind::Unloaded, DetectorId::NULL, id));
            self.unload_interactable(id);
        }
    }

    /// Call when an object is removed.
    #[inline]
    pub(crate) fn leave_areas(&mut self, object: ObjectId) {
        match object {
            ObjectId::Detector(id) => _ = self.areas.of_detectors.remove(&id),
            ObjectId::World => {}
            ObjectId::Interactable(id) => {
                self.areas.moved.remove(id);
                if self.place_of(id).is_some() {
                    self.change_place(id, |place| *place = Place::default());
                }
            }
        }
    }
}

fn check_area(area: u64) -> Result {
    if area == 0 { Err(Error::invalid("area", 0, "the key of an area, which is never zero")) } else { Ok(()) }
}
