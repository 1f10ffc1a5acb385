//! The optional parts that mechanics put on interactables and detectors.

use std::any::Any;

use smallvec::SmallVec;

use super::handle::Party;
use super::offer::Plans;
use super::text::Text;
use crate::{DetectorId, Error, InteractableId, Result, World};

/// What a part does to its interactable's offers, whoever the detector is. The last that any part has prevails.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Voice {
    /// It adds no offer.
    Neutral,
    /// It withdraws the plain Use, and adds no offer.
    Silences,
    MayOffer,
}

/// A mechanic's data on one object. An object has at most one part of each type.
pub(crate) trait Part: Any + Send + Sync {
    /// Parts change a target's plans in ascending order of this, so a lock can overrule a door.
    fn stage(&self) -> u8 {
        0
    }

    /// Changes what its interactable offers a detector. Detectors remember the result until one of the parties changes,
    /// so whatever else it rests on must be declared: see [`Plans::hold_within`] and [`Plans::hold_for_now`].
    fn offer(&self, _world: &World, _detector: DetectorId, _target: InteractableId, _plans: &mut Plans) {}

    /// Lets searches skip a target that offers nothing. It may rest on the target's parts, and on nothing else.
    fn voice(&self, _world: &World, _target: InteractableId) -> Voice {
        Voice::MayOffer
    }

    /// Changes what a child of its interactable offers, after the child's own parts have. It adds no offer.
    fn offer_on_child(&self, _world: &World, _detector: DetectorId, _child: InteractableId, _plans: &mut Plans) {}

    /// Whether it gives its detector a tag.
    fn grants_tag(&self, _world: &World, _tag: &Text) -> bool {
        false
    }

    /// The part as its def made it, before play changed anything.
    fn fresh(&self) -> Box<dyn Part>;

    /// Makes `old` the same as [`fresh`](Self::fresh). With [`overwrite`], a part respawns without allocating.
    fn renew(&self, old: &mut Box<dyn Part>) {
        *old = self.fresh();
    }

    /// Whether a spawner's copies of its interactable have it too.
    fn is_copied(&self) -> bool {
        true
    }
}

/// Reuses the box if it holds the same type.
pub(crate) fn overwrite<T: Part>(old: &mut Box<dyn Part>, new: T) {
    match (&mut **old as &mut dyn Any).downcast_mut() {
        Some(same) => *same = new,
        None => *old = Box::new(new),
    }
}

#[derive(Default)]
pub(crate) struct Parts(SmallVec<[Box<dyn Part>; 2]>);

impl Parts {
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &dyn Part> {
        self.0.iter().map(|part| &**part)
    }

    pub fn get<T: Part>(&self) -> Option<&T> {
        self.iter().find_map(|part| (part as &dyn Any).downcast_ref())
    }

    pub fn get_mut<T: Part>(&mut self) -> Option<&mut T> {
        self.0.iter_mut().find_map(|part| (&mut **part as &mut dyn Any).downcast_mut())
    }

    /// Replaces any part of the same type.
    pub fn insert(&mut self, part: Box<dyn Part>) {
        self.0.retain(|old| (&**old as &dyn Any).type_id() != (&*part as &dyn Any).type_id());
        self.0.insert(self.0.partition_point(|old| old.stage() <= part.stage()), part);
    }

    /// Becomes a fresh copy of a template's parts.
    pub fn copy_from(&mut self, template: &Self) {
        self.0.retain(|part| part.is_copied());
        let mut count = 0;
        for part in template.iter().filter(|part| part.is_copied()) {
            match self.0.get_mut(count) {
                Some(old) => part.renew(old),
                None => self.0.push(part.fresh()),
            }
            count += 1;
        }
        self.0.truncate(count);
    }

    pub fn remove<T: Part>(&mut self) -> Option<Box<T>> {
        let index = self.iter().position(|part| (part as &dyn Any).is::<T>())?;
        (self.0.remove(index) as Box<dyn Any>).downcast().ok()
    }
}

impl World {
    /// `None` if the object is gone or has no such part.
    pub(crate) fn part<T: Part>(&self, party: impl Into<Party>) -> Option<&T> {
        self.parts_of(party.into())?.get()
    }

    #[inline]
    pub(crate) fn parts_of(&self, party: Party) -> Option<&Parts> {
        match party {
            Party::Interactable(id) => Some(&self.targets.find(id).and_then(|_| self.targets.extras(id))?.parts),
            Party::Detector(id) => Some(&self.detectors.find(id)?.parts),
        }
    }

    pub(crate) fn exists(&self, party: Party) -> bool {
        match party {
            Party::Interactable(id) => self.has_interactable(id),
            Party::Detector(id) => self.has_detector(id),
        }
    }

    /// Gives a live object a part, in place of any of the same type. It takes the state that was kept for it.
    pub(crate) fn insert_part(&mut self, party: impl Into<Party>, part: Box<dyn Part>) {
        let party = party.into();
        self.parts_mut(party).insert(part);
        self.take_kept(party);
    }

    /// The part, or an error saying that the interactable is not a `what`.
    pub(crate) fn required_part<T: Part>(&self, id: InteractableId, what: &str) -> Result<&T> {
        self.targets.get(id)?;
        self.part(id).ok_or_else(|| Error::invalid("interactable", id, format_args!("a {what}")))
    }

    /// Every change to a part goes through here or [`parts_mut`](Self::parts_mut).
    pub(crate) fn part_mut<T: Part>(&mut self, party: impl Into<Party>) -> Option<&mut T> {
        let party = party.into();
        self.part::<T>(party)?;
        self.parts_mut(party).get_mut()
    }

    /// The parts of a live object.
    pub(crate) fn parts_mut(&mut self, party: impl Into<Party>) -> &mut Parts {
        let party = party.into();
        self.touch(party);
        match party {
            Party::Interactable(id) => {
                self.doubt_silence(id);
                &mut self.targets.extras_mut(id).parts
            }
            Party::Detector(id) => &mut self.detectors[id].parts,
        }
    }
}
