//! What a detector learned of the targets with extras that were near it in the last pass.
//!
//! Their shapes and parts are scattered through memory, and seldom change. A detector keeps each one's profile until
//! the target or its parent changes, and its verdict until the two have also moved apart by a stated distance. The
//! offers that go with a verdict are those in the detector's snapshot. Debug builds check all of it in every pass.

use fearless_simd::{prelude::*, u32x16};
use glam::{DVec3, Vec3};

use super::detector::Detector;
use super::eligibility::{Allowance, Located, Profile, Score};
use super::handle::Party;
use super::offer::{Distance, Plan, Plans, Terms};
use super::targets::{Target, Targets};
use crate::geometry::{length_sqr, offset_between};
use crate::simd::prefetch_at;
use crate::{DetectorId, Explanation, InteractableId, Reason, World};

const PLACES: usize = 16;

/// By detector slot.
#[derive(Default)]
pub(super) struct Memories(Vec<Option<Box<Memory>>>);

impl Memories {
    #[inline]
    pub fn make_room(&mut self, detectors: usize) {
        self.0.resize_with(detectors, || None);
    }

    #[inline(always)]
    pub fn expect_to_recall(&self, id: DetectorId) {
        if let Some(Some(memory)) = self.0.get(id.index()) {
            prefetch_at(&memory.slots);
            prefetch_at(&memory.verdicts[0]);
            prefetch_at(&memory.verdicts[2]);
        }
    }

    #[inline(always)]
    pub fn of(&mut self, id: DetectorId) -> &mut Memory {
        self.0[id.index()].get_or_insert_with(Memory::empty)
    }
}

/// Its detector's snapshot says which places are in use.
#[repr(C, align(64))]
#[derive(Default)]
pub(super) struct Memory {
    slots: [u32; PLACES],
    /// The last place serves any target that finds no other, and is never recalled.
    verdicts: [Verdict; PLACES + 1],
    profiles: [Profile; PLACES + 1],
}

#[repr(align(32))]
#[derive(Clone, Copy, Default)]
struct Verdict {
    /// From the detector to the target, when it was reached.
    offset: Vec3,
    /// It stands while the offset differs by less than the root of this.
    leeway_sqr: f32,
    /// The slot of the parent, or else the target's own.
    parent: u32,
    /// `None` if the target is not eligible.
    distance: Option<Distance>,
    priority: i32,
}

/// How much a detector remembers of a target.
#[derive(Clone, Copy, Default)]
pub(super) struct Recall {
    /// [`PLACES`] if it has no profile.
    place: u8,
    has_verdict: bool,
    is_offered: bool,
}

impl Recall {
    #[inline(always)]
    pub fn kept_place(self) -> u16 {
        (1_u32 << self.place) as u16
    }

    /// Only where it is needs to be judged again. Debug builds say so of the absent too, to check them.
    #[inline(always)]
    pub fn stands(self) -> bool {
        self.has_verdict & (self.is_offered | cfg!(debug_assertions))
    }

    #[inline(always)]
    pub fn is_doubtful(self) -> bool {
        !self.has_verdict
    }

    #[inline(always)]
    pub fn needs_extras(self) -> bool {
        (usize::from(self.place) == PLACES) | (self.is_offered & !self.has_verdict)
    }
}

impl Memory {
    #[cold]
    fn empty() -> Box<Self> {
        Box::default()
    }

    /// `inherited` has a bit for each place that is in use.
    #[inline(always)]
    pub fn recall<S: Simd>(&self, simd: S, targets: &Targets, from: DVec3, slot: u32, inherited: u16) -> Recall {
        let found = u32x16::from_slice(simd, &self.slots).simd_eq(slot).to_bitmask() as u16 & inherited;
        let place = found.trailing_zeros() as usize;
        let (target, verdict) = (&targets.slots[slot as usize], &self.verdicts[place]);
        let parent = std::hint::select_unpredictable(place < PLACES, verdict.parent, slot);
        let has_changed = targets.has_changed(target) | targets.has_changed(&targets.slots[parent as usize]);
        let place = std::hint::select_unpredictable(has_changed, PLACES, place);
        let drift = offset_between(from, target.position) - verdict.offset;
        let has_verdict = (place < PLACES) & (length_sqr(drift) < verdict.leeway_sqr);
        let is_offered = verdict.distance.is_some();
        self.profiles[std::hint::select_unpredictable(is_offered | !has_verdict, place, 0)].expect_to_read();
        Recall { place: place as u8, has_verdict, is_offered }
    }

    /// [`World::assess`] for a target whose verdict stands.
    #[inline(always)]
    pub fn confirm(&mut self, world: &World, detector: &Detector, slot: u32, recall: Recall) -> Option<Score> {
        let (target, place) = (&world.targets.slots[slot as usize], usize::from(recall.place) % PLACES);
        let verdict = &mut self.verdicts[place];
        let score = verdict.terms().and_then(|terms| {
            let located = detector.locate(target, &self.profiles[place], Allowance::default(), world.axes.up);
            verdict.score(detector, target, located, terms)
        });
        if cfg!(debug_assertions) {
            check(world, detector, world.targets.id_of(slot, target), score);
        }
        score
    }

    /// [`World::assess`] for any target with extras that the detector admits. `in_use` has a bit for each place that
    /// this pass has filled or confirmed.
    #[inline(always)]
    pub fn assess(
        &mut self,
        world: &World,
        detector: &Detector,
        slot: u32,
        recall: Recall,
        in_use: &mut u16,
        plans: &mut Plans,
    ) -> Option<Score> {
        let target = &world.targets.slots[slot as usize];
        let id = world.targets.id_of(slot, target);
        let place = match usize::from(recall.place) {
            PLACES => self.learn(world, detector, id, in_use),
            place => place,
        };
        let located = detector.locate(target, &self.profiles[place], Allowance::default(), world.axes.up);
        let verdict = &mut self.verdicts[place];
        if located.is_ok() {
            let terms = world.terms(detector.id, id, plans);
            verdict.reach(detector, target, terms, plans.leeway());
            terms?;
        }
        verdict.score(detector, target, located, verdict.terms().unwrap_or_default())
    }

    /// Returns the place of the target's new profile.
    #[inline(never)]
    fn learn(&mut self, world: &World, detector: &Detector, id: InteractableId, in_use: &mut u16) -> usize {
        let parent = world.parent_of(id);
        // Nothing would tell it of a change further up.
        let can_be_kept = parent.is_none_or(|parent| world.parent_of(parent).is_none());
        let place = if can_be_kept { in_use.trailing_ones() as usize } else { PLACES };
        if place < PLACES {
            self.slots[place] = id.index() as u32;
            *in_use |= 1 << place;
        }
        self.profiles[place] = world.profile(detector.id, id);
        self.verdicts[place].parent = parent.unwrap_or(id).index() as u32;
        place
    }
}

impl Verdict {
    #[inline(always)]
    fn terms(&self) -> Option<Terms> {
        self.distance.map(|distance| Terms { priority: Some(self.priority), distance })
    }

    /// Becomes one of absence if there is no score.
    #[inline(always)]
    fn score(
        &mut self,
        detector: &Detector,
        target: &Target,
        located: Result<Located, Explanation>,
        terms: Terms,
    ) -> Option<Score> {
        let gap = match located {
            Ok(located) => match detector.weigh(target, &located, terms, Allowance::default()) {
                Ok(score) => return Some(score),
                Err(_) => 0.0,
            },
            Err(failure) if failure.reason == Reason::OutOfRange => failure.value * 0.9999 - failure.limit,
            Err(_) => 0.0,
        };
        self.reach(detector, target, None, gap);
        None
    }

    #[inline(always)]
    fn reach(&mut self, detector: &Detector, target: &Target, terms: Option<Terms>, leeway: f32) {
        self.offset = offset_between(detector.def.position, target.position);
        // Covers the rounding of offsets, and of a child's position.
        let rounding = self.offset.abs().element_sum() * 1e-6 + target.position.abs().element_sum() as f32 * 1e-15;
        let leeway = (leeway * 0.9999 - rounding).max(0.0);
        (self.distance, self.leeway_sqr) = (terms.map(|terms| terms.distance), leeway * leeway);
        self.priority = terms.and_then(|terms| terms.priority).unwrap_or(target.priority);
    }
}

impl World {
    /// Call when something about a party changes that an offer could rest on. Changing a target's extras does so.
    #[inline]
    pub(crate) fn forget_offers(&mut self, party: Party) {
        match party {
            _ if !self.exists(party) => {}
            Party::Interactable(id) => self.targets.note_change(id),
            Party::Detector(id) => self.detectors[id].snapshot.pass = 0,
        }
    }

    /// Call when something about the whole world changes that an offer could rest on.
    pub(crate) fn forget_all_offers(&mut self) {
        self.targets.pass += 1;
    }
}

/// Panics unless working it all out afresh gives the same.
fn check(world: &World, detector: &Detector, id: InteractableId, score: Option<Score>) {
    let (record, mut fresh) = (score.map(|score| score.record(id, &world.targets[id])), Plans::default());
    assert_eq!(record, world.assess(detector, id, Allowance::default(), &mut fresh).ok(), "a stale verdict");
    let essence = |plan: &Plan| (plan.offer, plan.action, plan.preliminary);
    assert!(
        record.is_none() || detector.snapshot.plans_of(id).map(essence).eq(fresh.iter().map(essence)),
        "a stale offer"
    );
}
