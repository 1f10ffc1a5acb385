//! Ranking for every detector in an update. Each step is taken for a whole batch of them before the next, so that
//! their targets load from memory together and the loops are long enough to be predicted.

use std::ops::{Index, IndexMut, Range};

use fearless_simd::Simd;

use super::eligibility::Score;
use super::focus::Scratch;
use super::memory::{Memory, Met, Recall, Sighting};
use super::offer::{Plan, Plans};
use super::targets::Flags;
use crate::geometry::offset_between;
use crate::resolver::{FEW, Pattern};
use crate::simd::{dispatch, prefetch_at};
use crate::spatial::Hits;
use crate::{DetectorId, InteractableId, World};

const MOST_MEMBERS: usize = 128;
/// A detector with more hits than this ends its batch, and is ranked by itself.
const SHORT: usize = 32;
/// A byte can name any hit.
const ROOM: usize = 256;
/// A batch takes no further member once it has this many hits.
const MOST_HITS: usize = ROOM - SHORT - FEW;

#[derive(Clone, Copy, Default)]
struct Member {
    id: DetectorId,
    /// Its hits start here, and so do its scores, which are never more.
    start: u8,
    end_of_scores: u8,
    /// Something may have changed that its pattern does not show.
    is_stirred: bool,
    /// The places in its memory that the last pass filled or confirmed, and those that this one has.
    inherited: u16,
    remembered: u16,
    /// Its part of `Batch::planned`.
    planned: (u16, u16),
}

/// Indexed by a byte, which wraps around in place of a bounds check.
struct Members([Member; MOST_MEMBERS]);

/// A member, and a hit of its that has extras.
#[derive(Clone, Copy, Default)]
struct Pair {
    slot: u32,
    member: u8,
    recall: Recall,
}

/// The eligible hits.
struct Scores {
    slots: [u32; ROOM + FEW],
    priorities: [i32; ROOM],
    distances: [f32; ROOM + FEW],
    ties: [f32; ROOM + FEW],
}

pub(super) struct Batch {
    members: Members,
    len: usize,
    /// The members that have to be ranked.
    changed: [u8; MOST_MEMBERS],
    /// How many hits the members have in all.
    hits: usize,
    /// The detector that ended the batch by having too many hits, which follow the others.
    crowded: Option<DetectorId>,
    /// The member that each hit belongs to.
    owners: [u8; ROOM + SHORT],
    scores: Scores,
    /// The hits that have extras and might be in reach, each with its member.
    sightings: [(u8, Sighting); ROOM],
    /// The pairs whose verdicts stand.
    pairs: [Pair; ROOM],
    /// The pairs whose verdicts do not stand.
    doubtful: [Pair; ROOM],
    /// The slots of the doubtful that have no profile.
    new: Vec<u32>,
    /// The doubtful that are in reach, each with its member.
    met: Vec<(u8, InteractableId, Met)>,
    /// The offers that were worked out afresh, in the order of their members.
    planned: Vec<(InteractableId, Plan)>,
    memory: Memory,
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            members: Members([Member::default(); _]),
            len: 0,
            changed: [0; _],
            hits: 0,
            crowded: None,
            owners: [0; _],
            scores: Scores { slots: [0; _], priorities: [0; _], distances: [0.0; _], ties: [0.0; _] },
            sightings: [Default::default(); _],
            pairs: [Pair::default(); _],
            doubtful: [Pair::default(); _],
            new: Vec::new(),
            met: Vec::new(),
            planned: Vec::new(),
            memory: Memory::default(),
        }
    }
}

impl Index<u8> for Members {
    type Output = Member;

    #[inline(always)]
    fn index(&self, number: u8) -> &Member {
        &self.0[usize::from(number) % MOST_MEMBERS]
    }
}

impl IndexMut<u8> for Members {
    #[inline(always)]
    fn index_mut(&mut self, number: u8) -> &mut Member {
        &mut self.0[usize::from(number) % MOST_MEMBERS]
    }
}

impl Member {
    #[inline(always)]
    fn scores(&self) -> Range<usize> {
        self.start.into()..self.end_of_scores.into()
    }
}

impl Scores {
    /// Writes a member's next score, and keeps it if it is eligible.
    #[inline(always)]
    fn add(&mut self, member: &mut Member, slot: u32, score: Score, is_eligible: bool) {
        let place = usize::from(member.end_of_scores);
        (self.slots[place], self.priorities[place]) = (slot, score.priority);
        (self.distances[place], self.ties[place]) = (score.distance, score.tie_sqr);
        member.end_of_scores += u8::from(is_eligible);
    }

    #[inline(always)]
    fn get(&self, place: usize) -> Score {
        Score { priority: self.priorities[place], distance: self.distances[place], tie_sqr: self.ties[place] }
    }

    #[inline(always)]
    fn pattern<S: Simd>(&self, simd: S, member: &Member, tie_band: f32) -> Pattern {
        #[inline(always)]
        fn few<T>(column: &[T; ROOM + FEW], start: u8) -> &[T; FEW] {
            column[start.into()..].first_chunk().expect("there is room after the last")
        }
        let columns =
            (few(&self.slots, member.start), few(&self.distances, member.start), few(&self.ties, member.start));
        Pattern::new(simd, columns, usize::from(member.end_of_scores - member.start), tie_band)
    }
}

impl World {
    #[inline]
    pub(super) fn refresh_all(&mut self) {
        self.with_scratch(|world, scratch| {
            world.index.neighbourhoods.resize_with(world.detectors.slots().len(), Default::default);
            let mut next = 0;
            while next < world.detectors.in_creation_order.len() {
                let Scratch { batch, hits, plans, .. } = scratch;
                let changed = dispatch!(world.simd, simd => {
                    next = world.find_for_batch(simd, next, batch, hits);
                    let pairs = world.assess_hits(batch, hits);
                    batch.planned.clear();
                    if pairs > 0 {
                        let (standing, doubtful) = world.recall_pairs(simd, pairs, batch);
                        world.assess_pairs(standing, doubtful, batch, plans);
                    }
                    world.changed_members(simd, batch)
                });
                (0..changed).for_each(|turn| world.refresh_member(scratch.batch.changed[turn], scratch));
                if let Some(id) = scratch.batch.crowded {
                    world.refresh_among(id, scratch.batch.hits..scratch.hits.entries().len(), scratch);
                }
            }
            world.index.grid.end_pass();
            world.targets.end_pass();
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
            batch.memory.expect_to_recall(id);
            if !self.add_candidates(detector, hits) {
                let around = &mut self.index.neighbourhoods[id.index()];
                if !self.index.grid.add_hits_near(simd, around, detector.query(), true, hits) {
                    self.search(detector, hits);
                }
            }
            if hits.entries().len() > start + SHORT {
                batch.crowded = Some(id);
                break;
            }
            let is_continued = detector.snapshot.pass == pass;
            batch.members.0[len] = Member {
                id,
                start: start as u8,
                end_of_scores: start as u8,
                is_stirred: !is_continued | detector.has_pin(),
                inherited: if is_continued { detector.snapshot.remembered } else { 0 },
                remembered: 0,
                planned: (0, 0),
            };
            batch.owners[start..][..SHORT].fill(len as u8);
            (len, start) = (len + 1, hits.entries().len());
        }
        (batch.len, batch.hits) = (len, start);
        next
    }

    /// Scores the hits that have no extras, and lists the others as sightings, with no branch on the outcome. Returns
    /// how many sightings there are.
    #[inline(always)]
    fn assess_hits(&self, batch: &mut Batch, hits: &Hits) -> usize {
        let (hits, mut pairs) = (&hits.entries()[..batch.hits], 0_u8);
        let (targets, detectors) = (&self.targets.slots[..], self.detectors.slots());
        self.targets.prefetch_slots(hits);
        for (&slot, &owner) in hits.iter().zip(&batch.owners) {
            let (target, member) = (&targets[slot as usize], &mut batch.members[owner]);
            let detector = &detectors[member.id.index()];
            if target.is(Flags::EXTRAS) {
                let offset = offset_between(detector.def.position, target.position);
                let sighting = Sighting { slot, offset, has_changed: self.targets.has_changed(target) };
                batch.sightings[usize::from(pairs)] = (owner, sighting);
                pairs += u8::from(detector.might_reach(target, offset));
                continue;
            }
            let (eligible, score) = detector.assess_plain(target, self.axes.up);
            batch.scores.add(member, slot, score, eligible);
            if self.targets.has_changed(target) {
                member.is_stirred |= eligible;
            }
        }
        pairs.into()
    }

    /// Sorts sightings into standing and doubtful pairs, and drops those known not to be eligible. Returns both counts.
    #[inline(always)]
    fn recall_pairs<S: Simd>(&self, simd: S, count: usize, batch: &mut Batch) -> (usize, usize) {
        let Batch { members, sightings, pairs, doubtful, memory, .. } = batch;
        memory.make_room(self.detectors.slots().len());
        let (mut standing, mut doubts) = (0, 0);
        for &(number, ref sighting) in &sightings[..count] {
            let member = &mut members[number];
            let recall = memory.recall(simd, &self.targets, member.id, sighting, member.inherited);
            member.remembered |= recall.kept_place();
            let pair = Pair { slot: sighting.slot, member: number, recall };
            (pairs[standing % ROOM], doubtful[doubts % ROOM]) = (pair, pair);
            standing += usize::from(recall.stands());
            doubts += usize::from(recall.is_doubtful());
        }
        (standing, doubts)
    }

    /// Scores the hits that have extras. Each loop runs while memory loads for the next.
    #[inline(never)]
    fn assess_pairs(&self, standing: usize, doubts: usize, batch: &mut Batch, plans: &mut Plans) {
        let Batch { members, scores, pairs, doubtful, new, met, planned, memory, .. } = batch;
        let doubtful = &doubtful[..doubts];
        new.clear();
        new.extend(doubtful.iter().filter(|pair| pair.recall.is_new()).map(|pair| pair.slot));
        let mut confirm = |pairs: &[Pair]| {
            for &Pair { slot, member, recall } in pairs {
                let member = &mut members[member];
                if let Some(score) = memory.confirm(self, &self.detectors[member.id], slot, recall) {
                    scores.add(member, slot, score, true);
                }
            }
        };
        let (first_half, second_half) = pairs[..standing].split_at(standing / 2);
        new.iter().for_each(|&slot| self.targets.expect_to_find_extras(slot as usize));
        confirm(first_half);
        new.iter().for_each(|&slot| self.targets.expect_to_read_extras(slot as usize));
        confirm(second_half);

        met.clear();
        for &Pair { slot, member: number, recall } in doubtful {
            let Member { id, remembered, .. } = &mut members[number];
            if let Some(meeting) = memory.meet(self, &self.detectors[*id], slot, recall, remembered) {
                self.targets.expect_to_find_extras(slot as usize);
                self.detectors[*id].snapshot.expect_to_publish();
                prefetch_at(&self.detectors[*id].parts);
                met.push((number, self.targets.id_of(slot, &self.targets.slots[slot as usize]), meeting));
            }
        }
        met.iter().for_each(|row| self.targets.expect_to_read_extras(row.1.index()));
        for &(number, id, _) in met.iter() {
            self.targets.expect_to_plan(id);
            self.detectors[members[number].id].parts.iter().for_each(prefetch_at);
        }

        for &(number, id, ref meeting) in met.iter() {
            let member = &mut members[number];
            if let Some(score) = memory.judge(self, &self.detectors[member.id], id, meeting, plans) {
                let start = if member.planned.1 == 0 { planned.len() as u16 } else { member.planned.0 };
                plans.iter().for_each(|&plan| planned.push((id, plan)));
                member.planned = (start, planned.len() as u16);
                scores.add(member, id.index() as u32, score, true);
                member.is_stirred = true;
            }
        }
    }

    /// Lists the members that may have something new to show, and returns how many. The others are done.
    #[inline(always)]
    fn changed_members<S: Simd>(&mut self, simd: S, batch: &mut Batch) -> usize {
        let (mut changed, pass) = (0, self.targets.pass);
        for (place, member) in batch.members.0[..batch.len].iter().enumerate() {
            let def = &self.detectors[member.id].def;
            let sight = if def.sight { self.sight_code(member.id, &batch.scores.slots[member.scores()]) } else { 0 };
            let pattern = batch.scores.pattern(simd, member, def.tie_band).marked(sight);
            let snapshot = &mut self.detectors[member.id].snapshot;
            let is_same = pattern.matches(&snapshot.pattern) & !member.is_stirred;
            batch.changed[changed % MOST_MEMBERS] = place as u8;
            changed += usize::from(!is_same);
            (snapshot.pattern, snapshot.remembered) = (pattern, member.remembered);
            snapshot.pass = if is_same { pass + 1 } else { snapshot.pass };
        }
        for &place in &batch.changed[..changed] {
            let member = &batch.members[place];
            self.detectors[member.id].snapshot.expect_to_publish();
            for &slot in &batch.scores.slots[member.start.into()..][..2] {
                self.targets.expect_to_read_identity(slot as usize);
            }
        }
        if self.targets.any_extras {
            // Saying why a focus was lost reads its extras.
            let snapshot = |&place: &u8| &self.detectors[batch.members[place].id].snapshot;
            self.targets.prefetch_shapes(
                batch.changed[..changed].iter().filter_map(|place| Some(snapshot(place).focus()?.index())),
            );
        }
        changed
    }

    /// Two bits for what is known of the sight of each of a few targets.
    #[inline(never)]
    fn sight_code(&self, id: DetectorId, slots: &[u32]) -> u8 {
        let code = |(target, _)| self.sight_answer(id, target).map_or(0, |is_clear| 1 + u8::from(is_clear));
        self.targets.in_slots(slots).take(FEW).fold(0, |all, row| all << 2 | code(row))
    }

    #[inline(never)]
    fn refresh_member(&mut self, number: u8, scratch: &mut Scratch) {
        let Scratch { batch, records, shown, .. } = scratch;
        let member = batch.members[number];
        let (detector, slots) = (&self.detectors[member.id], &batch.scores.slots[member.scores()]);
        let targets = self.targets.in_slots(slots).zip(member.scores());
        records.clear();
        records.extend(targets.map(|((id, target), place)| batch.scores.get(place).record(id, target)));
        shown.clear();
        if self.targets.any_extras {
            let planned = batch.planned[member.planned.0.into()..member.planned.1.into()].iter();
            let stands = |id: InteractableId| {
                records.iter().any(|record| record.handle == id.bits) && planned.clone().all(|row| row.0 != id)
            };
            shown.extend(detector.snapshot.shown.iter().filter(|row| stands(row.0)));
            shown.extend(planned);
        }
        self.rank_and_publish(member.id, scratch);
        let snapshot = &mut self.detectors[member.id].snapshot;
        if scratch.is_favoured {
            snapshot.pattern = Pattern::default();
        }
        snapshot.pass = self.targets.pass + 1;
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec3, dvec3};

    use crate::{DetectorDef, InteractableDef, Shape, World, WorldDef};

    /// Skipping the work shows in no result, so this looks at what the work would have left behind.
    #[test]
    fn a_stroll_that_changes_nothing_is_neither_judged_nor_ranked_again() {
        let mut world = World::new(&WorldDef::default()).unwrap();
        let shape = Shape::Box { half_extents: Vec3::new(5.0, 0.1, 0.1) };
        for z in [1.0, 2.0, 2.5, 6.0] {
            world.register(&InteractableDef { position: dvec3(0.0, 0.0, z), shape, ..Default::default() }).unwrap();
        }
        let player = world.create_detector(&DetectorDef::default()).unwrap();
        for step in 0..5 {
            world.move_detector(player, dvec3(0.0, 0.0, 0.01 * f64::from(step)), Vec3::Z).unwrap();
            world.update(0.0).unwrap();
            let scratch = world.scratch.as_mut().unwrap();
            let work = (scratch.batch.new.len(), scratch.batch.met.len(), std::mem::take(&mut scratch.list).len());
            assert_eq!(work, if step == 0 { (4, 3, 3) } else { (0, 0, 0) });
        }
    }
}
