//! Ranking for every detector in an update. Each step is taken for a whole batch of them before the next, so that
//! their targets load from memory together and the loops are long enough to be predicted.

use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use super::detector::Detector;
use super::focus::Scratch;
use super::memory::{Memories, Recall};
use super::offer::Plan;
use super::targets::Flags;
use crate::resolver::{FEW, Record, ranks_as};
use crate::spatial::Hits;
use crate::{DetectorId, InteractableId, World};

const MOST_MEMBERS: usize = 64;
/// A detector with more hits than this ends its batch, and is ranked by itself.
const SHORT: usize = 32;
/// A byte can name any hit.
const ROOM: usize = 256;
const MOST_HITS: usize = ROOM - SHORT - FEW;

#[derive(Clone, Copy, Default)]
struct Member {
    id: DetectorId,
    /// Its hits start here, and so do its records, which are never more.
    start: u8,
    end_of_records: u8,
    /// Something besides the order of its list may have changed.
    is_stirred: bool,
    /// Its part of `Batch::planned`.
    planned: (u16, u16),
}

/// A member, and a hit of its that has extras.
#[derive(Clone, Copy, Default)]
struct Pair {
    slot: u32,
    member: u8,
    recall: Recall,
}

pub(super) struct Batch {
    members: [Member; MOST_MEMBERS],
    len: usize,
    /// The hits of all the members.
    hits: usize,
    /// The detector that ended the batch by having too many hits, which follow the others.
    crowded: Option<DetectorId>,
    /// The member that each hit belongs to.
    owners: [u8; ROOM + SHORT],
    records: [Record; ROOM + FEW],
    pairs: [Pair; ROOM],
    /// The offers that were worked out afresh.
    planned: Vec<(InteractableId, Plan)>,
    memories: Memories,
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            members: [Member::default(); _],
            len: 0,
            hits: 0,
            crowded: None,
            owners: [0; _],
            records: [Record::default(); _],
            pairs: [Pair::default(); _],
            planned: Vec::new(),
            memories: Memories::default(),
        }
    }
}

impl Member {
    #[inline(always)]
    fn records(&self) -> Range<usize> {
        self.start.into()..self.end_of_records.into()
    }
}

impl World {
    #[inline]
    pub(super) fn refresh_all(&mut self) {
        self.with_scratch(|world, scratch| {
            world.index.neighbourhoods.resize_with(world.detectors.slots().len(), Default::default);
            let mut next = 0;
            while next < world.detectors.in_creation_order.len() {
                let Scratch { batch, hits, .. } = scratch;
                let mut changed = dispatch!(world.simd, simd => {
                    next = world.find_for_batch(simd, next, batch, hits);
                    let pairs = world.assess_hits(batch, hits);
                    if pairs > 0 {
                        world.assess_pairs(pairs, batch, &mut scratch.plans);
                    }
                    world.changed_members(batch)
                });
                while changed != 0 {
                    world.refresh_member(changed.trailing_zeros() as usize, scratch);
                    changed &= changed - 1;
                }
                if let Some(id) = scratch.batch.crowded {
                    world.refresh_among(id, scratch.batch.hits..scratch.hits.entries().len(), scratch);
                }
            }
            world.index.grid.end_pass();
            world.targets.pass += 1;
        });
    }

    /// Fills a batch, starting at a place in the creation order. Returns the place to go on from.
    #[inline(always)]
    fn find_for_batch<S: Simd>(&mut self, simd: S, mut next: usize, batch: &mut Batch, hits: &mut Hits) -> usize {
        let (mut len, mut start, pass) = (0, 0, self.targets.pass);
        hits.clear();
        batch.crowded = None;
        while let Some(&id) = self.detectors.in_creation_order.get(next)
            && len < MOST_MEMBERS
            && start < MOST_HITS
        {
            next += 1;
            let Some(detector) = self.detectors.find(id).filter(|found| found.def.enabled && found.def.auto_refresh)
            else {
                continue;
            };
            if !self.add_candidates(detector, hits) {
                let around = &mut self.index.neighbourhoods[id.index()];
                if !self.index.grid.add_hits_near(simd, around, detector.query(), hits) {
                    self.search(detector, hits);
                }
            }
            if hits.entries().len() > start + SHORT {
                batch.crowded = Some(id);
                break;
            }
            let is_stirred = (detector.snapshot.pass != pass) | detector.def.sight | detector.has_pin();
            let member = Member { id, start: start as u8, end_of_records: start as u8, is_stirred, planned: (0, 0) };
            batch.members[len] = member;
            batch.owners[start..][..SHORT].fill(len as u8);
            (len, start) = (len + 1, hits.entries().len());
        }
        (batch.len, batch.hits) = (len, start);
        next
    }

    /// Writes the records of the hits that have no extras, and pairs up the others, with no branch on the outcome.
    /// Returns how many pairs there are.
    #[inline(always)]
    fn assess_hits(&self, batch: &mut Batch, hits: &Hits) -> usize {
        let (hits, mut pairs) = (&hits.entries()[..batch.hits], 0_u8);
        self.targets.prefetch_slots(hits);
        for (&slot, &owner) in hits.iter().zip(&batch.owners) {
            let (target, member) =
                (&self.targets.slots[slot as usize], &mut batch.members[owner as usize % MOST_MEMBERS]);
            let detector = &self.detectors[member.id];
            let (eligible, record) = detector.assess_plain(self.targets.id_of(slot, target), target, self.axes.up);
            let has_extras = target.is(Flags::EXTRAS);
            batch.records[usize::from(member.end_of_records)] = record;
            member.end_of_records += u8::from(eligible & !has_extras);
            if self.targets.has_changed(target) {
                member.is_stirred |= eligible;
            }
            if has_extras {
                batch.pairs[usize::from(pairs)] = Pair { slot, member: owner, recall: Recall::default() };
                pairs += u8::from(eligible | (target.is(Flags::SHAPED) & detector.admits(target)));
            }
        }
        pairs.into()
    }

    /// Adds the records of the hits that have extras.
    #[inline(never)]
    fn assess_pairs(&self, count: usize, batch: &mut Batch, plans: &mut super::offer::Plans) {
        let Batch { members, records, pairs, planned, memories, .. } = batch;
        memories.make_room(self.detectors.slots().len());
        let (mut open, mut unknown, mut unknown_count) = (0, [0; ROOM], 0);
        for place in 0..count {
            let Pair { slot, member, .. } = pairs[place];
            let detector = &self.detectors[members[usize::from(member) % MOST_MEMBERS].id];
            let recall = memories.of(detector).recall(&self.targets, detector, slot);
            pairs[open % ROOM] = Pair { slot, member, recall };
            open += usize::from(!recall.is_surely_absent());
            unknown[unknown_count % ROOM] = slot;
            unknown_count += usize::from(recall.needs_extras());
        }
        self.targets.prefetch_extras(&unknown[..unknown_count]);

        planned.clear();
        for &Pair { slot, member, recall } in &pairs[..open] {
            let member = &mut members[usize::from(member) % MOST_MEMBERS];
            let detector = &self.detectors[member.id];
            plans.clear();
            let Some(record) = memories.of(detector).assess(self, detector, slot, recall, plans) else { continue };
            records[usize::from(member.end_of_records)] = record;
            member.end_of_records += 1;
            if !plans.is_empty() {
                let start = if member.planned.1 == 0 { planned.len() as u16 } else { member.planned.0 };
                planned.extend(plans.iter().map(|&plan| (InteractableId { bits: record.handle }, plan)));
                member.planned = (start, planned.len() as u16);
                member.is_stirred = true;
            }
        }
    }

    /// A bit for each member that may have something new to show. The others are done.
    #[inline(always)]
    fn changed_members(&mut self, batch: &Batch) -> u64 {
        let mut changed = 0;
        for (place, member) in batch.members[..batch.len].iter().enumerate() {
            let Detector { def, snapshot, .. } = &mut self.detectors[member.id];
            let records = batch.records[member.start.into()..].first_chunk().expect("there is room after the last");
            let (count, listed) = (member.records().len(), snapshot.len);
            // Margins favour the focus, so they change nothing while it wins without them.
            let is_same = ranks_as(records, count, def.tie_band, &snapshot.leaders, listed)
                & (listed == count.min(def.max_in_range as usize));
            changed |= u64::from(member.is_stirred | !is_same) << place;
            snapshot.pass += u64::from(!member.is_stirred & is_same);
        }
        for place in crate::spatial::bits(changed) {
            let member = &batch.members[place as usize % MOST_MEMBERS];
            self.detectors[member.id].snapshot.expect_to_publish();
            for record in batch.records[member.start.into()..].iter().take(2) {
                self.targets.expect_to_read_identity(InteractableId { bits: record.handle });
            }
        }
        changed
    }

    #[inline(never)]
    fn refresh_member(&mut self, place: usize, scratch: &mut Scratch) {
        let Scratch { batch, records, shown, .. } = scratch;
        let member = batch.members[place];
        let snapshot = &self.detectors[member.id].snapshot;
        records.clear();
        records.extend_from_slice(&batch.records[member.records()]);
        shown.clear();
        let planned = &batch.planned[member.planned.0.into()..member.planned.1.into()];
        let is_remembered = |id: InteractableId| {
            records.iter().any(|record| record.handle == id.bits) && planned.iter().all(|row| row.0 != id)
        };
        shown.extend(snapshot.shown.iter().filter(|row| is_remembered(row.0)).chain(planned));
        self.rank_and_publish(member.id, scratch);
        self.detectors[member.id].snapshot.pass = self.targets.pass + 1;
    }
}
