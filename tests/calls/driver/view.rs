//! What a host can read of a world after each call, and what must hold of it.

use nearhand::ffi::*;
use nearhand::*;

use crate::c_calls::*;

pub struct Thing {
    pub id: InteractableId,
    pub def: nh_interactable_def,
    pub is_shop: bool,
    pub claims: Vec<Claim>,
}

pub struct Character {
    pub id: DetectorId,
    pub def: nh_detector_def,
    pub focus: Option<InteractableId>,
    pub list: Vec<InteractableId>,
    pub hold: Option<HoldState>,
    pub claims: Vec<Claim>,
    pub is_connected: bool,
}

/// Every live object, dormant ones too. The texts in its defs are no longer readable.
#[derive(Default)]
pub struct View {
    pub things: Vec<Thing>,
    pub characters: Vec<Character>,
    /// Handles that the world may not list.
    expected: Vec<InteractableId>,
}

fn has_no_repeats<T: PartialEq>(list: &[T]) -> bool {
    (0..list.len()).all(|index| !list[..index].contains(&list[index]))
}

impl View {
    pub fn thing(&self, id: InteractableId) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.id == id)
    }

    pub fn character(&self, id: DetectorId) -> Option<&Character> {
        self.characters.iter().find(|character| character.id == id)
    }

    pub fn expect(&mut self, id: InteractableId) {
        self.expected.push(id);
    }

    /// Each claim once.
    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        self.things.iter().flat_map(|thing| thing.claims.iter().copied().filter(|claim| claim.target == thing.id))
    }

    /// Returns the handles that are new.
    pub fn read(&mut self, world: WorldId) -> Vec<u64> {
        let active = listed(|out, capacity, total| unsafe { nh_world_interactables(world, out, capacity, total) });
        let detectors = listed(|out, capacity, total| unsafe { nh_world_detectors(world, out, capacity, total) });
        assert!(has_no_repeats(&active) && has_no_repeats(&detectors));
        let mut ids: Vec<_> = self.things.iter().map(|thing| thing.id).collect();
        let mut new: Vec<_> = detectors.iter().filter(|&&id| self.character(id).is_none()).map(|id| id.bits).collect();
        let claimed = self.characters.iter().flat_map(|character| &character.claims).map(|claim| claim.target);
        for id in std::mem::take(&mut self.expected).into_iter().chain(active.iter().copied()).chain(claimed) {
            if !ids.contains(&id) {
                ids.push(id);
                new.push(id.bits);
            }
        }
        self.things = ids.into_iter().filter_map(|id| Thing::read(world, id)).collect();
        self.characters = detectors.into_iter().map(|id| Character::read(world, id)).collect();
        assert!(self.things.iter().all(|thing| active.contains(&thing.id) == (thing.def.active != 0)));
        assert!(active.iter().all(|&id| self.thing(id).is_some()), "the world lists a removed interactable");
        new
    }

    /// What holds at all times.
    pub fn check(&self, world: WorldId, is_client: bool) {
        self.check_claims();
        for Thing { id, def, .. } in &self.things {
            let Rotation { x, y, z, w } = def.rotation;
            assert!(def.position.is_finite() && (x + y + z + w).is_finite(), "{def:?}");
            let by_key = found(|out| unsafe { nh_world_find_interactable(world, def.key, out) });
            assert_eq!(by_key, (def.key != 0).then_some(*id), "key {}", def.key);
        }
        for character in &self.characters {
            character.check(world, is_client);
        }
    }

    fn check_claims(&self) {
        let lists = self.things.iter().map(|thing| &thing.claims).chain(self.characters.iter().map(|one| &one.claims));
        for claim in lists.inspect(|list| assert!(has_no_repeats(list))).flatten() {
            let has_it = |id| self.thing(id).is_some_and(|thing| thing.def.active != 0 && thing.claims.contains(claim));
            let claimant_has_it = match claim.detector.non_null() {
                Some(id) => self.character(id).is_some_and(|one| one.def.enabled != 0 && one.claims.contains(claim)),
                None => has_it(claim.holder),
            };
            assert!(has_it(claim.target) && claimant_has_it, "{claim:x?} outlives a party, or one does not list it");
            assert_ne!(claim.detector.non_null().is_some(), claim.holder.non_null().is_some(), "{claim:x?}");
        }
        let contest = |kind| if kind == ClaimKind::Socket { ClaimKind::Hand } else { kind };
        let is_at_a_shop = |claim: &Claim| {
            claim.kind == ClaimKind::Container && self.thing(claim.target).is_some_and(|thing| thing.is_shop)
        };
        let prizes: Vec<_> = self
            .claims()
            .filter(|claim| !is_at_a_shop(claim))
            .map(|claim| (claim.target, contest(claim.kind)))
            .collect();
        assert!(has_no_repeats(&prizes), "something has two owners: {prizes:x?}");
        let limited = self.claims().filter(|claim| claim.kind != ClaimKind::Reservation);
        let places: Vec<_> = limited.map(|claim| (claim.detector, claim.holder, claim.kind, claim.place)).collect();
        assert!(has_no_repeats(&places), "a place holds two things: {places:x?}");
    }

    /// What holds right after an update. Explaining asks the rules about one target, so it checks the search.
    pub fn check_ranked(&self, world: WorldId) {
        for Character { id, def, list, is_connected, .. } in
            self.characters.iter().filter(|one| one.def.auto_refresh != 0)
        {
            assert!(list.len() <= def.max_in_range as usize);
            assert!(list.iter().all(|&target| self.thing(target).is_some()), "{id:x?} lists a removed target");
            for thing in &self.things {
                let why = output(|out| unsafe { nh_detector_explain(world, *id, thing.id, out, std::ptr::null_mut()) });
                let agrees = match list.iter().position(|&listed| listed == thing.id) {
                    Some(0) => why.reason == Reason::None,
                    Some(_) => why.reason == Reason::Outranked,
                    // A served detector can reach further than it ranks.
                    None if why.reason == Reason::None => *is_connected,
                    None => why.reason != Reason::NotUpdated,
                };
                assert!(agrees, "{id:x?} lists {list:x?}, but of {:x?} says {why:?}", thing.id);
            }
        }
    }
}

impl Thing {
    fn read(world: WorldId, id: InteractableId) -> Option<Self> {
        let mut def = def(nh_interactable_def_init);
        match unsafe { nh_interactable_get_def(world, id, &mut def) } {
            Status::ErrorStaleHandle => return None,
            status => ok(status),
        }
        let claims = listed(|out, capacity, total| unsafe { nh_interactable_claims(world, id, out, capacity, total) });
        Some(Self { id, def, is_shop: unsafe { nh_shop_get_takings(world, id, &mut 0) } == Status::Ok, claims })
    }
}

impl Character {
    fn read(world: WorldId, id: DetectorId) -> Self {
        let mut def = def(nh_detector_def_init);
        ok(unsafe { nh_detector_get_def(world, id, &mut def) });
        Self {
            id,
            def,
            focus: found(|out| unsafe { nh_detector_focus(world, id, out) }),
            list: listed(|out, capacity, total| unsafe { nh_detector_in_range(world, id, out, capacity, total) }),
            hold: found(|out| unsafe { nh_detector_hold(world, id, out) }),
            claims: listed(|out, capacity, total| unsafe { nh_detector_claims(world, id, out, capacity, total) }),
            is_connected: nh_detector_is_connected(world, id) == Status::Ok,
        }
    }

    fn claimed(&self, kind: ClaimKind) -> Option<InteractableId> {
        self.claims.iter().find(|claim| claim.kind == kind).map(|claim| claim.target)
    }

    fn check(&self, world: WorldId, is_client: bool) {
        let Self { id, def, focus, list, hold, .. } = self;
        assert!(def.position.is_finite() && def.forward.is_finite(), "{def:?}");
        assert!(has_no_repeats(list), "{list:x?}");
        assert_eq!(*focus, list.first().copied());
        assert!(
            def.enabled != 0 || (list.is_empty() && (hold.is_none() || is_client)),
            "a disabled detector has a list or a hold"
        );
        assert!(hold.is_none_or(|hold| (0.0..=1.0).contains(&hold.progress)), "{hold:?}");
        // A client knows of the claims of others' holds, but not of the holds.
        if let Some(target) = self.claimed(ClaimKind::Hold).filter(|_| !is_client) {
            assert_eq!(hold.map(|hold| hold.target), Some(target), "a claim outlives its hold");
        }
        assert_eq!(found(|out| unsafe { nh_detector_seat(world, *id, out) }), self.claimed(ClaimKind::Seat));
        let open = found(|out| unsafe { nh_detector_open_container(world, *id, out) });
        assert_eq!(open, self.claimed(ClaimKind::Container));
        for claim in self.claims.iter().filter(|claim| claim.kind == ClaimKind::Hand) {
            assert_eq!(output(|out| unsafe { nh_hand_item(world, *id, claim.place, out) }), claim.target);
            let throw = output(|out| unsafe { nh_hand_throw_velocity(world, *id, claim.place, out) });
            assert!(throw.linear.is_finite() && throw.angular.is_finite(), "{throw:?}");
        }
    }
}
