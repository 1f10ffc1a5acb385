//! Which clients may know a piece of state.

use smallvec::SmallVec;

use crate::{Audience, Control, DetectorId, Kernel, ObjectId};

impl Kernel {
    /// The detectors in an audience other than everyone. Empty if the object is not live.
    ///
    /// The owner of an interactable is the detector that it is part of, and the one that carries it.
    pub fn audience_members(&self, audience: Audience, object: ObjectId) -> SmallVec<[DetectorId; 2]> {
        let mut members = SmallVec::new();
        match (audience, object) {
            _ if !self.exists(object) => {}
            (Audience::Owner, ObjectId::Detector(id)) => members.push(id),
            (Audience::Owner, ObjectId::Interactable(id)) => {
                members.extend(self.targets.extras(id).and_then(|extras| extras.owner.non_null()));
                if let Some(ObjectId::Detector(carrier)) = self.carrier_of(id) {
                    members.push(carrier);
                }
                members.dedup();
            }
            (Audience::Opener, ObjectId::Interactable(id)) => members.extend(self.openers_of(id)),
            _ => {}
        }
        members
    }

    /// Whether this world knows what an object's state for an audience is. Only a client does not know it all.
    #[inline]
    pub fn knows(&self, audience: Audience, object: ObjectId) -> bool {
        let is_own = |&id: &DetectorId| self.detectors.find(id).is_some_and(|one| one.control == Control::Client);
        !self.is_replica()
            || audience == Audience::Everyone
            || self.audience_members(audience, object).iter().any(is_own)
    }
}
