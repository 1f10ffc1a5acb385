//! Forgetting an owner, and what a home then knows of the objects that had left it.

use super::record::{CONSUMED, Piece, filtered, place_in, with_place};
use crate::area::place::{Location, SavedPlace};
use crate::{Kernel, Owner, is_generated_key};

/// The count of moves in the mark of a destroyed instance, which is later than any record of it.
pub(super) const DESTROYED: u32 = u32::MAX;

impl Kernel {
    /// Drops what is kept for all of an area's objects, as after saving it to a file of its own.
    #[doc(alias = "World::forget_area")]
    pub fn forget_area(&mut self, area: u64) {
        self.forget_members(Owner::Area(area));
    }

    /// An object from another area is noted as gone, so that its home does not make it again.
    pub(super) fn forget_members(&mut self, owner: Owner) {
        let members: Vec<_> = self.areas.kept.of(owner).filter(|&key| self.owner_of(key) == owner).collect();
        for key in members {
            let gone = self.store.kept.get(&key).filter(|_| !self.is_gone(key)).map(|kept| self.as_gone(key, kept));
            match gone.filter(|gone| !gone.is_empty()) {
                Some(gone) => {
                    self.log_key(key);
                    self.take_kept(key);
                    self.drop_waiting_claims_by(key);
                    self.keep(key, &gone);
                }
                None => _ = self.forget(key),
            }
        }
    }

    /// What the home of an object that has left it knows of it: no state, but of an instance enough for its maker to
    /// keep its place. Empty for any other object.
    pub(super) fn as_gone(&self, key: u64, record: &[u8]) -> Vec<u8> {
        let makes_it = |piece: Piece<'_>| {
            is_generated_key(key)
                && self.mechanics.named(piece.name()).is_some_and(|ops| (ops.needs)(piece.bytes).is_some())
        };
        let maker = filtered(record, makes_it);
        match place_in(record).filter(|place| place.has_left() && is_generated_key(key) != maker.is_empty()) {
            Some(place) => with_place(&maker, SavedPlace { location: Location::Gone, home_name: "", ..place }),
            None => Vec::new(),
        }
    }

    /// Call just after forgetting an instance that was destroyed away from its home, whose record has been forgotten
    /// too. The mark lasts until that home is restored, and tells it that the instance will not be back.
    pub fn mark_as_destroyed(&mut self, key: u64, home: u64) {
        let place = SavedPlace { home, location: Location::Away(Owner::Rest), moves: DESTROYED, home_name: "" };
        self.keep(key, &with_place(&[CONSUMED, 0], place));
    }

    /// The area that an object has been taken out of.
    pub fn area_left_by(&self, key: u64) -> Option<u64> {
        Some(self.place_of_key(key)).filter(SavedPlace::has_left).map(|place| place.home)
    }
}
