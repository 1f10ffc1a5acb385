//! What a detector was last shown, and the events that say how it changed.

use smallvec::SmallVec;

use super::detector::Detector;
use super::event::Label;
use super::focus::Scratch;
use super::offer::Plan;
use crate::resolver::Pattern;
use crate::simd::{prefetch, prefetch_at, prefetch_whole};
use crate::{DetectorId, Event, EventKind, InteractableId, Offer, Reason, Result, TextId, World};

/// Targets in it may have been removed since.
#[repr(C)]
#[derive(Default)]
pub(crate) struct Snapshot {
    /// The pass that can build on it, because it is from the one before and the detector has not changed since.
    pub(super) pass: u64,
    /// That of the targets which were eligible, if nothing else decided the list.
    pub(super) pattern: Pattern,
    /// A bit for each place that is in use in the detector's memory.
    pub(super) remembered: u16,
    /// The offers of the targets that had extras. The others offered a plain Use.
    pub(super) shown: Vec<(InteractableId, Plan)>,
    /// The focus and its offer on the lowest slot. Null without a focus.
    focus: Label,
    /// The targets announced as entered.
    entered: Vec<Label>,
    /// Those that a probe found to be out of sight.
    pub blocked: Vec<InteractableId>,
    /// Best first.
    pub list: SmallVec<[InteractableId; 24]>,
}

impl Snapshot {
    #[inline]
    pub fn focus(&self) -> Option<InteractableId> {
        self.focus.target.non_null()
    }

    #[inline(always)]
    pub(super) fn expect_to_publish(&self) {
        (0..3).for_each(|row| prefetch(&self.shown, row));
        prefetch_whole(&self.focus);
        prefetch_at(&self.entered);
        prefetch_at(&self.list);
    }

    /// Empty for a target that offered a plain Use.
    pub fn plans_of(&self, target: InteractableId) -> impl Iterator<Item = &Plan> {
        plans_of(&self.shown, target)
    }

    pub fn texts(&self) -> impl Iterator<Item = TextId> {
        let labels = self.entered.iter().chain([&self.focus]).flat_map(Label::texts);
        labels.chain(self.shown.iter().flat_map(|(_, plan)| plan.offer.texts()))
    }
}

fn plans_of(shown: &[(InteractableId, Plan)], target: InteractableId) -> impl Iterator<Item = &Plan> {
    shown.iter().skip_while(move |row| row.0 != target).take_while(move |row| row.0 == target).map(|row| &row.1)
}

impl World {
    /// The first entry of the detector's ranked list.
    pub fn focus(&self, id: DetectorId) -> Result<Option<InteractableId>> {
        Ok(self.detectors.get(id)?.snapshot.focus())
    }

    /// The detector's ranked list as of its last update, best first.
    #[inline]
    pub fn in_range(&self, id: DetectorId) -> Result<&[InteractableId]> {
        Ok(&self.detectors.get(id)?.snapshot.list)
    }

    /// What a member of the detector's list offered it at its last update, by ascending slot. `None` is the focus.
    /// Empty for anything else.
    pub fn offers(&self, id: DetectorId, target: Option<InteractableId>) -> Result<impl Iterator<Item = Offer>> {
        let snapshot = &self.detectors.get(id)?.snapshot;
        let target = self.listed(snapshot, target)?.unwrap_or_default();
        let plain = if target == InteractableId::NULL || snapshot.plans_of(target).next().is_some() {
            None
        } else if snapshot.focus() == Some(target) {
            Some(snapshot.focus.offer)
        } else {
            self.targets.find(target).map(|_| self.plain_offer(target))
        };
        Ok(plain.into_iter().chain(snapshot.plans_of(target).map(|plan| plan.offer)))
    }

    /// The chosen target if it is in the list, or the focus if none is chosen.
    pub(super) fn listed(&self, snapshot: &Snapshot, chosen: Option<InteractableId>) -> Result<Option<InteractableId>> {
        match chosen {
            None => Ok(snapshot.focus()),
            Some(target) if snapshot.list.contains(&target) => Ok(Some(target)),
            Some(target) => self.targets.get(target).map(|_| None),
        }
    }

    /// Makes the results in `scratch` the detector's snapshot.
    #[inline(always)]
    pub(super) fn publish(&mut self, id: DetectorId, scratch: &mut Scratch) {
        let snapshot = &self.detectors[id].snapshot;
        let list_changed = snapshot.list[..] != scratch.list[..];
        let same_plain_focus = snapshot.focus() == scratch.list.first().copied()
            && snapshot.pass == self.targets.pass
            && snapshot.focus().is_none_or(|focus| !self.targets.has_changed(&self.targets[focus]))
            && snapshot.shown.is_empty()
            && scratch.shown.is_empty();
        if !same_plain_focus {
            self.publish_focus(id, scratch);
        }
        let detector = &self.detectors[id];
        let to_report = if detector.def.report_each { scratch.list.len() } else { 0 };
        if detector.snapshot.entered.len() != to_report || (list_changed && to_report > 0) {
            self.publish_members(id, scratch, to_report);
        }
        let detector = &mut self.detectors[id];
        if detector.def.sight {
            detector.snapshot.blocked.clone_from(&scratch.blocked);
        }
        if list_changed {
            detector.snapshot.list.clear();
            if detector.snapshot.list.capacity() < scratch.list.len() {
                // Room to spare, so that a list which hovers around one length soon stops allocating.
                detector.snapshot.list.reserve(2 * scratch.list.len());
            }
            detector.snapshot.list.extend_from_slice(&scratch.list);
            self.events.push(detector.event(EventKind::InRangeChanged));
        }
    }

    pub(super) fn empty_snapshot(&mut self, id: DetectorId, reason: Reason) {
        let detector = &mut self.detectors[id];
        let old = std::mem::take(&mut detector.snapshot);
        if old.focus().is_some() {
            self.events.push(ending(detector, EventKind::FocusLost, &old.focus, reason));
        }
        for label in &old.entered {
            self.events.push(ending(detector, EventKind::Exited, label, Reason::None));
        }
        if !old.list.is_empty() {
            self.events.push(detector.event(EventKind::InRangeChanged));
        }
    }

    #[inline(never)]
    fn publish_focus(&mut self, id: DetectorId, scratch: &mut Scratch) {
        let detector = &self.detectors[id];
        let old = detector.snapshot.focus;
        let new = scratch.list.first().map_or_else(Label::default, |&focus| {
            let offer = plans_of(&scratch.shown, focus).next().map(|plan| plan.offer);
            self.label(focus, offer.unwrap_or_else(|| self.plain_offer(focus)))
        });
        if new.target != old.target {
            if old.target != InteractableId::NULL {
                let reason = self.why_lost(detector, old.target, scratch);
                self.events.push(ending(detector, EventKind::FocusLost, &old, reason));
            }
            if new.target != InteractableId::NULL {
                self.events.push(detector.event(EventKind::FocusGained).about(&new));
            }
        } else {
            let further = |shown| plans_of(shown, new.target).skip(1).map(|plan| plan.offer);
            if new.offer != old.offer || further(&detector.snapshot.shown).ne(further(&scratch.shown)) {
                self.events.push(detector.event(EventKind::PromptChanged).about(&new));
            }
        }
        let snapshot = &mut self.detectors[id].snapshot;
        snapshot.focus = new;
        snapshot.shown.clear();
        // These are too few to repay a call to `memcpy`.
        scratch.shown.iter().for_each(|&row| snapshot.shown.push(row));
    }

    fn why_lost(&self, detector: &Detector, old: InteractableId, scratch: &mut Scratch) -> Reason {
        if scratch.list.contains(&old) {
            return Reason::Outranked;
        }
        let in_sight = |target| self.sight_answer(detector.id, target) == Some(true);
        match self.assess_fully(detector, old, &mut scratch.plans, in_sight).map_err(|failed| failed.reason) {
            Ok(_) => Reason::Outranked,
            Err(reason @ (Reason::Removed | Reason::Blocked)) => reason,
            Err(Reason::OutOfRange | Reason::OutsideCone | Reason::WrongSide | Reason::NotACandidate) => {
                Reason::OutOfRange
            }
            Err(_) => Reason::Disabled,
        }
    }

    /// Announces the difference between those entered and the first `count` of the new list.
    #[inline(never)]
    fn publish_members(&mut self, id: DetectorId, scratch: &mut Scratch, count: usize) {
        let mut entered = std::mem::take(&mut self.detectors[id].snapshot.entered);
        let (detector, list, newcomers) = (&self.detectors[id], &scratch.list[..count], &mut scratch.members);
        newcomers.clear();
        newcomers.extend(list);
        for label in entered.extract_if(.., |label| !newcomers.remove(&label.target)) {
            self.events.push(ending(detector, EventKind::Exited, &label, Reason::None));
        }
        for &target in list.iter().filter(|&target| newcomers.contains(target)) {
            let label = self.label(target, self.plain_offer(target));
            self.events.push(detector.event(EventKind::Entered).about(&label));
            entered.push(label);
        }
        self.detectors[id].snapshot.entered = entered;
    }
}

fn ending(detector: &Detector, kind: EventKind, label: &Label, reason: Reason) -> Event {
    detector.event(kind).about(label).because(reason)
}
