//! What a detector learned of the targets with extras that were near it in the last pass.
//!
//! Their shapes and parts are scattered through memory, and seldom change. A detector keeps each one's profile until
//! the detector, the target, its parent or a sibling changes. It keeps the verdict as long, unless the offset between
//! the two first drifts past a leeway. The offers that go with a verdict are those in the detector's snapshot. Debug
//! builds check every verdict that stands against a fresh one.

use std::hint::select_unpredictable;

use fearless_simd::{prelude::*, u32x16};
use glam::Vec3;

use super::detector::Detector;
use super::eligibility::{Allowance, Located, Profile, Score};
use super::handle::Party;
use super::offer::{Distance, Plan, Plans, Terms};
use super::targets::{Target, Targets};
use crate::geometry::{length_sqr, offset_between};
use crate::simd::prefetch;
use crate::{DetectorId, Explanation, InteractableId, Reason, World};

/// How many targets a detector can remember.
const PLACES: usize = 16;

/// Every array is by detector slot, so a pass reads each in order. A detector's snapshot says which places it uses.
#[derive(Default)]
pub(super) struct Memory {
    slots: Vec<Slots>,
    /// The last serves any target that finds no other, and is never recalled.
    places: [Place; PLACES + 1],
}

/// The target in each place.
#[repr(align(64))]
#[derive(Clone, Copy, Default)]
struct Slots([u32; PLACES]);

/// Empty until some detector needs it.
#[derive(Default)]
struct Place {
    verdicts: Vec<Verdict>,
    profiles: Vec<Profile>,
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

/// A target with extras that a detector might reach.
#[derive(Clone, Copy, Default)]
pub(super) struct Sighting {
    pub slot: u32,
    /// From the detector.
    pub offset: Vec3,
    pub has_changed: bool,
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
    /// The bit of its place, or none.
    #[inline(always)]
    pub fn kept_place(self) -> u16 {
        (1_u32 << self.place) as u16
    }

    /// Only where it is needs to be judged again. Debug builds say so of the ineligible too, to check them.
    #[inline(always)]
    pub fn stands(self) -> bool {
        self.has_verdict & (self.is_offered | cfg!(debug_assertions))
    }

    #[inline(always)]
    pub fn is_doubtful(self) -> bool {
        !self.has_verdict
    }

    #[inline(always)]
    pub fn is_new(self) -> bool {
        usize::from(self.place) == PLACES
    }
}

/// A target that is in reach, and whose offers have yet to be worked out.
#[derive(Clone, Copy)]
pub(super) struct Met {
    place: usize,
    located: Located,
}

impl Place {
    #[inline]
    fn make_room(&mut self, detectors: usize) {
        self.verdicts.resize(detectors, Verdict::default());
        self.profiles.resize(detectors, Profile::default());
    }
}

impl Memory {
    #[inline]
    pub fn make_room(&mut self, detectors: usize) {
        self.slots.resize(detectors, Slots::default());
        self.places[0].make_room(detectors);
    }

    /// Starts loading what a detector's first few recalls will read.
    #[inline(always)]
    pub fn expect_to_recall(&self, id: DetectorId) {
        if !self.slots.is_empty() {
            prefetch(&self.slots, id.index());
            self.places[..5].iter().for_each(|place| prefetch(&place.verdicts, id.index()));
        }
    }

    /// `inherited` has a bit for each place that is in use.
    #[inline(always)]
    pub fn recall<S: Simd>(
        &self,
        simd: S,
        targets: &Targets,
        id: DetectorId,
        seen: &Sighting,
        inherited: u16,
    ) -> Recall {
        let row = id.index();
        let found = u32x16::from_slice(simd, &self.slots[row].0).simd_eq(seen.slot).to_bitmask() as u16 & inherited;
        let number = found.trailing_zeros() as usize;
        // Without a place it reads the first, and ignores it.
        let place = &self.places[number % PLACES];
        let verdict = &place.verdicts[row];
        let has_changed = seen.has_changed | targets.has_parent_changed(verdict.parent);
        let number = select_unpredictable(has_changed, PLACES, number);
        let drift = seen.offset - verdict.offset;
        let has_verdict = (number < PLACES) & (length_sqr(drift) < verdict.leeway_sqr);
        let is_offered = verdict.distance.is_some();
        Profile::expect_to_read(&place.profiles, select_unpredictable(is_offered | !has_verdict, row, 0));
        Recall { place: number as u8, has_verdict, is_offered }
    }

    /// [`World::assess`] for a target whose verdict stands.
    #[inline(always)]
    pub fn confirm(&mut self, world: &World, detector: &Detector, slot: u32, recall: Recall) -> Option<Score> {
        let (target, row) = (&world.targets.slots[slot as usize], detector.id.index());
        let Place { verdicts, profiles } = &mut self.places[usize::from(recall.place) % PLACES];
        let verdict = &mut verdicts[row];
        let score = verdict.terms().and_then(|terms| {
            let located = verdict.locate(world, detector, target, &profiles[row])?;
            verdict.weigh(detector, target, &located, terms)
        });
        if cfg!(debug_assertions) {
            check(world, detector, world.targets.id_of(slot, target), score);
        }
        score
    }

    /// The first half of [`World::assess`], for any target with extras that the detector admits. `in_use` has a bit
    /// for each place that this pass has filled or confirmed.
    #[inline(always)]
    pub fn meet(
        &mut self,
        world: &World,
        detector: &Detector,
        slot: u32,
        recall: Recall,
        in_use: &mut u16,
    ) -> Option<Met> {
        let (target, row) = (&world.targets.slots[slot as usize], detector.id.index());
        let place = if recall.is_new() { self.learn(world, detector, slot, in_use) } else { recall.place.into() };
        let Place { verdicts, profiles } = &mut self.places[place];
        verdicts[row].locate(world, detector, target, &profiles[row]).map(|located| Met { place, located })
    }

    /// The second half.
    #[inline(always)]
    pub fn judge(
        &mut self,
        world: &World,
        detector: &Detector,
        id: InteractableId,
        met: &Met,
        plans: &mut Plans,
    ) -> Option<Score> {
        let (target, verdict) = (&world.targets[id], &mut self.places[met.place].verdicts[detector.id.index()]);
        let terms = world.terms(detector.id, id, plans);
        verdict.reach(detector, target, terms, plans.leeway());
        verdict.weigh(detector, target, &met.located, terms?)
    }

    /// Returns the place of the target's new profile.
    #[inline(never)]
    fn learn(&mut self, world: &World, detector: &Detector, slot: u32, in_use: &mut u16) -> usize {
        let (id, row) = (world.targets.id_of(slot, &world.targets.slots[slot as usize]), detector.id.index());
        let parent = world.parent_of(id);
        // Nothing would tell it of a change further up.
        let can_be_kept = parent.is_none_or(|parent| world.parent_of(parent).is_none());
        let number = if can_be_kept { in_use.trailing_ones() as usize } else { PLACES };
        if number < PLACES {
            self.slots[row].0[number] = slot;
            *in_use |= 1 << number;
        }
        let place = &mut self.places[number];
        place.make_room(self.slots.len());
        place.profiles[row] = world.profile(detector.id, id);
        place.verdicts[row].parent = parent.unwrap_or(id).index() as u32;
        world.targets.expect_to_plan(id);
        number
    }
}

impl Verdict {
    #[inline(always)]
    fn terms(&self) -> Option<Terms> {
        self.distance.map(|distance| Terms { priority: Some(self.priority), distance })
    }

    /// Like the next, it becomes a verdict of "not eligible" if the target fails.
    #[inline(always)]
    fn locate(&mut self, world: &World, detector: &Detector, target: &Target, profile: &Profile) -> Option<Located> {
        let located = detector.locate(target, profile, Allowance::default(), world.axes.up);
        if let Err(Explanation { reason, value, limit, .. }) = located {
            self.reach(detector, target, None, if reason == Reason::OutOfRange { value * 0.9999 - limit } else { 0.0 });
        }
        located.ok()
    }

    #[inline(always)]
    fn weigh(&mut self, detector: &Detector, target: &Target, located: &Located, terms: Terms) -> Option<Score> {
        let score = detector.weigh(target, located, terms, Allowance::default()).ok();
        if score.is_none() {
            self.reach(detector, target, None, 0.0);
        }
        score
    }

    #[inline(always)]
    fn reach(&mut self, detector: &Detector, target: &Target, terms: Option<Terms>, leeway: f32) {
        self.offset = offset_between(detector.def.position, target.position);
        // Covers the rounding of offsets.
        let rounding = self.offset.abs().element_sum() * 1e-6;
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
        self.targets.end_pass();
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
