//! What a detector learned of the targets with extras that were near it in the last pass.
//!
//! Their shapes and parts are scattered through memory, and seldom change. A detector keeps each one's profile until
//! the target or its parent changes, and its verdict until the two have also moved apart by a stated distance. The
//! offers that go with a verdict are those in the detector's snapshot. Debug builds check all of it in every pass.

use glam::Vec3;

use super::detector::Detector;
use super::eligibility::{Allowance, Profile};
use super::handle::Party;
use super::offer::{Plans, Terms};
use super::targets::{Target, Targets};
use crate::geometry::{length_sqr, offset_between};
use crate::resolver::Record;
use crate::{InteractableId, Reason, World};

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
    pub fn of(&mut self, detector: &Detector) -> &mut Memory {
        self.0[detector.id.index()].get_or_insert_with(Memory::empty)
    }
}

#[repr(C, align(64))]
#[derive(Default)]
pub(super) struct Memory {
    slots: [u32; PLACES],
    /// The latest pass that it was used in,
    pass: u64,
    /// a bit for each place that has been filled or confirmed in that pass,
    current: u16,
    /// and one for each that came from the pass before.
    inherited: u16,
    /// The last place serves any target that finds no other, and is never recalled.
    verdicts: [Verdict; PLACES + 1],
    profiles: [Profile; PLACES + 1],
}

#[derive(Clone, Copy, Default)]
struct Verdict {
    /// From the detector to the target, when it was reached.
    offset: Vec3,
    /// It stands while the offset differs by less than the root of this.
    leeway_sqr: f32,
    /// The slot of the parent, or else the target's own.
    parent: u32,
    /// `None` if the target is not eligible.
    terms: Option<Terms>,
}

/// How much a detector remembers of a target.
#[derive(Clone, Copy, Default)]
pub(super) struct Recall {
    place: u8,
    has_profile: bool,
    has_verdict: bool,
    is_offered: bool,
}

impl Recall {
    /// It need not be assessed. Debug builds do so anyway, to check.
    #[inline(always)]
    pub fn is_surely_absent(self) -> bool {
        self.has_verdict & !self.is_offered & !cfg!(debug_assertions)
    }

    #[inline(always)]
    pub fn needs_extras(self) -> bool {
        !self.has_profile | (self.is_offered & !self.has_verdict)
    }
}

impl Memory {
    #[cold]
    fn empty() -> Box<Self> {
        Box::default()
    }

    /// Call it for all of a detector's targets before [`assess`](Self::assess) for any.
    #[inline(always)]
    pub fn recall(&mut self, targets: &Targets, detector: &Detector, slot: u32) -> Recall {
        let is_continued = (self.pass + 1 == targets.pass) & (detector.snapshot.pass == targets.pass);
        let is_new_pass = self.pass != targets.pass;
        let carried_over = if is_continued { self.current } else { 0 };
        self.inherited = std::hint::select_unpredictable(is_new_pass, carried_over, self.inherited);
        self.current = std::hint::select_unpredictable(is_new_pass, 0, self.current);
        self.pass = targets.pass;

        let matches = (0..PLACES).fold(0, |all, place| all | u16::from(self.slots[place] == slot) << place);
        let found = matches & self.inherited;
        let place = found.trailing_zeros() as usize;
        let (target, verdict) = (&targets.slots[slot as usize], &self.verdicts[place]);
        let parent = &targets.slots[verdict.parent as usize];
        let has_profile = (found != 0) & !targets.has_changed(target) & !targets.has_changed(parent);
        self.current |= if has_profile { found } else { 0 };
        let drift = offset_between(detector.def.position, target.position) - verdict.offset;
        let has_verdict = has_profile & (length_sqr(drift) < verdict.leeway_sqr);
        Recall { place: place as u8, has_profile, has_verdict, is_offered: verdict.terms.is_some() }
    }

    /// [`World::assess`] for a target with extras that the detector admits. Fills `plans`, which is empty, only if
    /// the target is eligible and its offers may differ from those last shown.
    #[inline(always)]
    pub fn assess(
        &mut self,
        world: &World,
        detector: &Detector,
        slot: u32,
        recall: Recall,
        plans: &mut Plans,
    ) -> Option<Record> {
        let target = &world.targets.slots[slot as usize];
        let id = world.targets.id_of(slot, target);
        let place = if recall.has_profile { recall.place.into() } else { self.learn(world, detector, id) };
        let (profile, verdict) = (&self.profiles[place], &mut self.verdicts[place]);
        let record = match detector.locate(target, profile, Allowance::default(), world.axes.up) {
            Ok(located) => {
                if !recall.has_verdict {
                    let terms = world.terms(detector.id, id, plans);
                    verdict.reach(detector, target, terms, plans.leeway());
                }
                let weighed =
                    verdict.terms.map(|terms| detector.weigh(id, target, &located, terms, Allowance::default()));
                weighed.and_then(|weighed| weighed.map_err(|_| verdict.reach(detector, target, None, 0.0)).ok())
            }
            Err(_) if recall.has_verdict && !recall.is_offered => None,
            Err(failure) => {
                let gap =
                    if failure.reason == Reason::OutOfRange { failure.value * 0.9999 - failure.limit } else { 0.0 };
                verdict.reach(detector, target, None, gap);
                None
            }
        };
        if cfg!(debug_assertions) {
            check(world, detector, id, recall, record, plans);
        }
        record
    }

    /// Returns the place of the target's new profile.
    #[inline(never)]
    fn learn(&mut self, world: &World, detector: &Detector, id: InteractableId) -> usize {
        let parent = world.parent_of(id);
        // Nothing would tell it of a change further up.
        let can_be_kept = parent.is_none_or(|parent| world.parent_of(parent).is_none());
        let place = if can_be_kept { self.current.trailing_ones() as usize } else { PLACES };
        if place < PLACES {
            self.slots[place] = id.index() as u32;
            self.current |= 1 << place;
        }
        self.profiles[place] = world.profile(detector.id, id);
        self.verdicts[place] = Verdict { parent: parent.unwrap_or(id).index() as u32, ..Verdict::default() };
        place
    }
}

impl Verdict {
    #[inline(always)]
    fn reach(&mut self, detector: &Detector, target: &Target, terms: Option<Terms>, leeway: f32) {
        self.offset = offset_between(detector.def.position, target.position);
        // Covers the rounding of offsets, and of a child's position.
        let rounding = self.offset.abs().element_sum() * 1e-6 + target.position.abs().element_sum() as f32 * 1e-15;
        let leeway = (leeway * 0.9999 - rounding).max(0.0);
        (self.terms, self.leeway_sqr) = (terms, leeway * leeway);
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
fn check(world: &World, detector: &Detector, id: InteractableId, recall: Recall, record: Option<Record>, new: &Plans) {
    let mut fresh = Plans::default();
    assert_eq!(record, world.assess(detector, id, Allowance::default(), &mut fresh).ok(), "a stale memory");
    assert!(record.is_none() || !recall.has_verdict || recall.is_offered, "a stale absence");
    if record.is_some() && new.is_empty() {
        let shown = detector.snapshot.plans_of(id).map(|plan| (plan.offer, plan.action, plan.preliminary));
        assert!(shown.eq(fresh.iter().map(|plan| (plan.offer, plan.action, plan.preliminary))), "a stale offer");
    }
}
