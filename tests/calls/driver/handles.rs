//! Handles to pass: live ones that suit the call, and hostile ones.

use nearhand::ffi::*;
use nearhand::{ClaimKind, DetectorId, InteractableId};

use super::view::Character;
use super::{Driver, Site};

impl Driver<'_> {
    /// `ordinary`, or if hostile one that is null, stale, of another world or kind, or made up.
    fn handle(&mut self, ordinary: u64, is_valid: impl Fn(&Site, u64) -> bool) -> u64 {
        if !self.is_hostile() {
            return ordinary;
        }
        let seen = [(); 3].map(|()| self.handles[self.rng.usize(..self.handles.len())]);
        let bits = self.any(&[0, u64::MAX, ordinary | 0xFF_FFF0, seen[0], seen[1], seen[2]]);
        self.is_doomed |= !is_valid(&self.sites[self.at], bits);
        bits
    }

    pub(super) fn world(&mut self) -> WorldId {
        let own = self.site().world.bits;
        WorldId { bits: self.handle(own, |_, bits| bits == own) }
    }

    /// Null may be allowed, and a removed target may be named for as long as a detector lists it.
    fn target_handle(&mut self, ordinary: Option<InteractableId>) -> InteractableId {
        let bits = self.handle(ordinary.unwrap_or_default().bits, |site, bits| {
            let id = InteractableId { bits };
            bits == 0 || site.view.thing(id).is_some() || site.view.characters.iter().any(|one| one.list.contains(&id))
        });
        InteractableId { bits }
    }

    /// One that passes a test, if any does.
    pub(super) fn choose_target(&mut self, suits: impl Fn(WorldId, InteractableId) -> bool) -> Option<InteractableId> {
        let Self { sites, at, rng, .. } = self;
        let (world, things) = (sites[*at].world, &sites[*at].view.things);
        let start = rng.usize(..things.len().max(1));
        let mut ids = things[start..].iter().chain(&things[..start]).map(|thing| thing.id);
        ids.clone().find(|&id| suits(world, id)).or(ids.next())
    }

    /// The interactable that the call is about.
    pub(super) fn target(&mut self) -> InteractableId {
        self.target_that(|_, _| true)
    }

    pub(super) fn target_that(&mut self, suits: impl Fn(WorldId, InteractableId) -> bool) -> InteractableId {
        let chosen = self.pins.target.or_else(|| self.choose_target(suits));
        self.target_handle(chosen)
    }

    /// For a probe or an event, whose handles may be stale.
    pub(super) fn unchecked_target(&mut self) -> InteractableId {
        self.choose_target(|_, _| true).filter(|_| self.rng.bool()).unwrap_or(InteractableId { bits: u64::MAX })
    }

    /// A second one.
    pub(super) fn other(&mut self) -> InteractableId {
        let chosen = self.pins.other.or_else(|| self.choose_target(|_, _| true));
        self.target_handle(chosen)
    }

    /// The null handle, a member of some detector's list, or the move's own target.
    pub(super) fn shown(&mut self) -> InteractableId {
        let lists = self.site().view.characters.iter().flat_map(|character| &character.list);
        let choices: Vec<_> = lists.copied().chain([InteractableId::NULL; 4]).collect();
        let chosen = self.pins.target.unwrap_or_else(|| self.any(&choices));
        self.target_handle(Some(chosen))
    }

    pub(super) fn detector(&mut self) -> DetectorId {
        self.detector_that(|_| true)
    }

    pub(super) fn detector_with(&mut self, kind: ClaimKind) -> DetectorId {
        self.detector_that(|character| character.claims.iter().any(|claim| claim.kind == kind))
    }

    /// One that passes a test, if any does.
    pub(super) fn detector_that(&mut self, suits: impl Fn(&Character) -> bool) -> DetectorId {
        let characters = &self.sites[self.at].view.characters;
        let (before, after) = characters.split_at(self.rng.usize(..characters.len().max(1)));
        let chosen = after.iter().chain(before).find(|&character| suits(character)).or(after.first());
        let chosen = self.pins.detector.or(chosen.map(|character| character.id)).unwrap_or_default();
        let is_valid = |site: &Site, bits| bits == 0 || site.view.character(DetectorId { bits }).is_some();
        DetectorId { bits: self.handle(chosen.bits, is_valid) }
    }

    pub(super) fn detector_or_null(&mut self, tenths: u32) -> DetectorId {
        if self.rng.u32(..10) < tenths { self.detector() } else { DetectorId::NULL }
    }
}
