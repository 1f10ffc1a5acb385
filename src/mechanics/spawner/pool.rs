//! Making copies and taking them back. A slot keeps its copy's storage, so respawning allocates nothing.

use hashbrown::HashMap;

use super::placement::{self, Crowd};
use super::saving::Spawned;
use super::template::{Mould, Source, Users, place_among};
use super::{CopyOrigin, Spawner, SpawnerState};
use crate::limits::MAX_QUEUED_EVENTS;
use crate::world::copy::Standing;
use crate::world::key::make_room_for_churn;
use crate::world::targets::{Extras, Flags};
use crate::{DetectorId, Event, EventKind, InteractableId, Pose, Reason, World};

/// How many random places one copy tries before the spawner gives up on its spacing.
const ATTEMPTS: usize = 256;

/// A copy or one of its descendants.
#[derive(Default)]
struct Member {
    /// Null while it is in the pool.
    id: InteractableId,
    spare: Option<Box<Extras>>,
}

#[derive(Default)]
struct Pool {
    spawner: InteractableId,
    /// By slot; null while in the pool.
    copies: Vec<InteractableId>,
    /// By slot.
    members: Vec<Vec<Member>>,
    /// Its spawner is being unloaded, so its copies' state outlives them.
    is_unloading: bool,
    mould: Mould,
}

#[derive(Default)]
pub(crate) struct Pools {
    all: Vec<Pool>,
    /// Their spawners in registration order. It is out of date if its length differs.
    in_order: Vec<InteractableId>,
    origins: HashMap<InteractableId, CopyOrigin>,
    /// The most copies that there have been at once.
    most_copies: usize,
    pub(super) users: Users,
    /// By a spawner's key, those of its copies that were waiting to come back when one was last forgotten.
    pub(super) waiting: HashMap<u64, Vec<u64>>,
    /// Working memory for making a copy.
    sources: Vec<Source>,
    crowd: Crowd,
}

impl Pools {
    pub fn origin(&self, copy: InteractableId) -> Option<CopyOrigin> {
        self.origins.get(&copy).copied()
    }
}

impl World {
    fn find_pool(&self, spawner: InteractableId) -> Option<usize> {
        let place = self.part::<Spawner>(spawner)?.pool;
        (self.mechanics.pools.all.get(place)?.spawner == spawner).then_some(place)
    }

    fn spawner_state(&mut self, spawner: InteractableId) -> &mut SpawnerState {
        &mut self.part_mut::<Spawner>(spawner).expect("a pool has its part").state
    }

    /// Gives a live target that has no pool the part and its pool.
    pub(super) fn open_pool(&mut self, spawner: InteractableId, part: Spawner) {
        let members = (0..part.def.count).map(|_| Vec::new()).collect();
        let copies = vec![InteractableId::NULL; part.def.count as usize];
        let Pools { all, in_order, users, .. } = &mut self.mechanics.pools;
        let pool = all.len();
        all.push(Pool { spawner, copies, members, ..Pool::default() });
        in_order.clear();
        users.set(part.template_names(), spawner, true);
        self.insert_part(spawner, Box::new(Spawner { pool, ..part }));
    }

    /// Removes a live target's pool, if it has one, and its copies.
    pub(super) fn close_pool(&mut self, spawner: InteractableId) {
        let Some(template_names) = self.part(spawner).map(Spawner::template_names) else { return };
        self.mechanics.pools.users.set(template_names, spawner, false);
        self.return_copies(spawner, Reason::Removed);
        self.replace_mould(spawner, Mould::default());
        let Some(place) = self.find_pool(spawner) else { return };
        self.mechanics.pools.all.swap_remove(place);
        if let Some(&Pool { spawner: moved, .. }) = self.mechanics.pools.all.get(place) {
            // Not a change that anyone need hear of.
            self.targets.extras_mut(moved).parts.get_mut::<Spawner>().expect("a pool has its part").pool = place;
        }
    }

    pub(super) fn mould_of(&self, spawner: InteractableId) -> Option<&Mould> {
        Some(&self.mechanics.pools.all[self.find_pool(spawner)?].mould).filter(|mould| !mould.parts.is_empty())
    }

    pub(super) fn replace_mould(&mut self, spawner: InteractableId, mould: Mould) {
        let Some(place) = self.find_pool(spawner) else { return };
        for Source { id, .. } in std::mem::replace(&mut self.mechanics.pools.all[place].mould, mould).parts {
            _ = self.unregister(id);
        }
    }

    pub(super) fn copies_of(&self, spawner: InteractableId) -> &[InteractableId] {
        self.find_pool(spawner).map_or(&[], |place| &self.mechanics.pools.all[place].copies)
    }

    /// Fills an empty slot of a live spawner, and announces each object made.
    ///
    /// `keys` are for the copy and then its descendants; any that is missing or in use is replaced by a new one.
    /// The slot keeps those for descendants that the template lacks, so that their state is saved, and goes, with the
    /// copy. Nothing of a spawner without a key is saved, so its copies have none.
    pub(super) fn make_copy(
        &mut self,
        spawner: InteractableId,
        slot: u32,
        keys: &[u64],
        local: Pose,
    ) -> Result<InteractableId, Reason> {
        if self.mould_of(spawner).is_some() && self.template_of(spawner).is_some() {
            self.replace_mould(spawner, Mould::default());
        }
        self.copies_of(spawner).get(slot as usize).ok_or(Reason::NoRoom)?;
        let mut sources = std::mem::take(&mut self.mechanics.pools.sources);
        self.list_sources(spawner, &mut sources)?;
        let (pool, at) = (self.find_pool(spawner).expect("it has slots"), slot as usize);
        let mut members = std::mem::take(&mut self.mechanics.pools.all[pool].members[at]);
        members.resize_with(sources.len(), Member::default);

        let is_keyed = self.key_of(spawner) != 0;
        self.spawner_state(spawner).has_started = true;
        let state = &mut self.spawner_state(spawner).slots[at];
        (state.place, state.due) = (local.position.as_vec3(), 0);
        state.keys.clear();
        for (number, &Source { id: source, parent, is_active: active }) in sources.iter().enumerate() {
            let given =
                keys.get(number).copied().filter(|&key| self.keys.is_made(key) && self.keys.find(key).is_none());
            given.inspect(|&key| self.note_made_key(key));
            let key = if is_keyed { given.unwrap_or_else(|| self.make_key()) } else { 0 };
            let standing = if number == 0 {
                Standing { parent: spawner, local, active: true, enabled: true }
            } else {
                let local = self.local_pose(source);
                Standing { parent: members[parent].id, local, active, enabled: self.gate(source) }
            };
            members[number].id = self.copy_interactable(source, members[number].spare.take(), key, standing);
            self.spawner_state(spawner).slots[at].keys.push(key);
        }
        for &key in keys.iter().skip(sources.len()) {
            if self.keys.is_made(key) {
                self.note_made_key(key);
                self.spawner_state(spawner).slots[at].keys.push(key);
            }
        }
        let copy = members[0].id;
        for (number, member) in (0..).zip(&members) {
            let twin = |id| place_among(&sources, id).map(|number| members[number].id);
            if number > 0 && self.is_consumed(self.key_of(member.id)) {
                self.recycle(member.id);
                continue;
            }
            self.redirect_links(member.id, twin);
            self.announce_copy(EventKind::Spawned, member.id, spawner, slot, number, Reason::None);
        }

        let pools = &mut self.mechanics.pools;
        pools.origins.insert(copy, CopyOrigin { spawner, slot, reserved: 0 });
        if pools.origins.len() > pools.most_copies {
            pools.most_copies = pools.origins.len();
            make_room_for_churn(&mut pools.origins);
            self.keys.make_room_for_churn();
        }
        (pools.all[pool].copies[at], pools.all[pool].members[at], pools.sources) = (copy, members, sources);
        if is_keyed {
            // Only now, so that the host hears of an object before it hears of its state.
            self.insert_part(copy, Box::new(Spawned));
            for number in 1..self.mechanics.pools.all[pool].members[at].len() {
                let id = self.mechanics.pools.all[pool].members[at][number].id;
                if self.has_interactable(id) {
                    self.take_kept(id);
                }
            }
        }
        Ok(copy)
    }

    /// Empties a slot of a live spawner, if it is filled.
    pub(super) fn return_copy(&mut self, spawner: InteractableId, slot: u32, reason: Reason) {
        self.empty_slot(spawner, slot, reason, false);
    }

    /// Empties every slot of a live spawner.
    pub(super) fn return_copies(&mut self, spawner: InteractableId, reason: Reason) {
        for slot in 0..self.copies_of(spawner).len() as u32 {
            self.return_copy(spawner, slot, reason);
        }
    }

    /// With `copy_is_leaving`, the caller removes the copy itself.
    fn empty_slot(&mut self, spawner: InteractableId, slot: u32, reason: Reason, copy_is_leaving: bool) {
        let (Some(pool), at) = (self.find_pool(spawner), slot as usize) else { return };
        let pools = &mut self.mechanics.pools;
        let Some(copy) = pools.all[pool].copies.get_mut(at).and_then(|copy| std::mem::take(copy).non_null()) else {
            return;
        };
        pools.origins.remove(&copy);
        let mut members = std::mem::take(&mut pools.all[pool].members[at]);
        for (number, member) in members.iter_mut().enumerate().rev() {
            let id = std::mem::take(&mut member.id);
            if self.has_interactable(id) {
                self.release_claims_of(id.into(), Reason::Removed);
                self.announce_copy(EventKind::Despawned, id, spawner, slot, number as u32, reason);
                if !(copy_is_leaving && id == copy) {
                    member.spare = self.recycle(id);
                }
            }
        }
        // A member that the host had made a spawner has taken its own pool with it.
        let pool = self.find_pool(spawner).expect("a spawner is no member of its own pool");
        self.mechanics.pools.all[pool].members[at] = members;

        let keys = std::mem::take(&mut self.spawner_state(spawner).slots[at].keys);
        if !self.mechanics.pools.all[pool].is_unloading && !self.is_replica() {
            keys.iter().filter(|&&key| key != 0).for_each(|&key| _ = self.forget(key));
        }
        let clock = self.clock;
        let Spawner { delay, state, .. } = self.part_mut(spawner).expect("a pool has its part");
        state.slots[at].keys = keys;
        state.slots[at].keys.clear();
        (state.slots[at].place, state.slots[at].due) = (glam::Vec3::ZERO, clock.saturating_add(*delay).max(1));
        if state.stalled == Reason::NoRoom {
            state.stalled = Reason::None;
        }
    }

    fn announce_copy(
        &mut self,
        kind: EventKind,
        id: InteractableId,
        spawner: InteractableId,
        slot: u32,
        number: u32,
        reason: Reason,
    ) {
        let event = self.with_other(self.event(kind, DetectorId::NULL, id), spawner);
        self.events.push(Event { slot, detail: number, reason, ..event });
    }

    /// Places the copies that are due, stopping at the first that cannot be.
    fn fill(&mut self, spawner: InteractableId) -> Result<(), Reason> {
        let Spawner { def, state, .. } = self.part(spawner).expect("a pool has its part");
        let (def, mut random, clock) = (*def, state.random, self.clock);
        let next_due = |world: &World, from: usize| {
            let slots = &world.part::<Spawner>(spawner)?.state.slots;
            let is_due = |due| due == 0 || (def.respawns && due <= clock.max(1));
            (from..slots.len()).find(|&at| slots[at].keys.is_empty() && is_due(slots[at].due))
        };
        let Some(mut slot) = next_due(self, 0) else { return Ok(()) };
        self.template_of(spawner).ok_or(Reason::NoTemplate)?;

        let spaced = def.min_spacing > 0.0 && !def.shape.is_formation();
        if spaced {
            let mut crowd = std::mem::take(&mut self.mechanics.pools.crowd);
            crowd.restart(def.min_spacing);
            let slots = &self.part::<Spawner>(spawner).expect("as above").state.slots;
            slots.iter().filter(|slot| !slot.keys.is_empty()).for_each(|slot| crowd.add(slot.place));
            self.mechanics.pools.crowd = crowd;
        }
        // A huge pool fills over several updates rather than overrun the event queue.
        while self.events.len() < MAX_QUEUED_EVENTS as usize {
            let mut places = (0..ATTEMPTS).map(|_| placement::place(&def, slot as u32, self.axes, &mut random));
            let place = places.find(|&place| !spaced || self.mechanics.pools.crowd.has_room(place));
            self.spawner_state(spawner).random = random;
            let place = place.ok_or(Reason::NoRoom)?;
            self.make_copy(spawner, slot as u32, &[], Pose::at(place.as_dvec3()))?;
            if spaced {
                self.mechanics.pools.crowd.add(place);
            }
            let Some(next) = next_due(self, slot + 1) else { break };
            slot = next;
        }
        Ok(())
    }

    fn run_spawners(&mut self) {
        let mut spawners = std::mem::take(&mut self.mechanics.pools.in_order);
        if spawners.len() != self.mechanics.pools.all.len() {
            spawners.clear();
            self.mechanics.pools.all.iter().for_each(|pool| spawners.push(pool.spawner));
            self.targets.sort_by_registration(&mut spawners);
        }
        for &spawner in &spawners {
            // One that is part of a copy goes when that returns.
            if self.has_interactable(spawner) {
                self.run_spawner(spawner);
            }
        }
        self.mechanics.pools.in_order = spawners;
    }

    fn run_spawner(&mut self, spawner: InteractableId) {
        let mut from = 0;
        while let Some((slot, reason)) = self.first_shut_off(spawner, from) {
            self.return_copy(spawner, slot, reason);
            from = slot + 1;
        }
        let before = self.part::<Spawner>(spawner).expect("a pool has its part").state.stalled;
        if before == Reason::NoRoom || !self.targets[spawner].is(Flags::ACTIVE) {
            return;
        }
        let stalled = self.fill(spawner).err().unwrap_or_default();
        if stalled != before {
            self.spawner_state(spawner).stalled = stalled;
        }
        if stalled != before && stalled != Reason::None {
            let amount = self.copies_of(spawner).iter().filter_map(|copy| copy.non_null()).count() as i64;
            let event = self.event(EventKind::SpawnStalled, DetectorId::NULL, spawner);
            self.events.push(Event { amount, ..event.because(stalled) });
        }
    }

    fn first_shut_off(&self, spawner: InteractableId, from: u32) -> Option<(u32, Reason)> {
        let mut copies = (from..).zip(&self.copies_of(spawner)[from as usize..]);
        copies.find_map(|(slot, &copy)| {
            let reason = self.usable(copy.non_null()?).err()?;
            (reason != Reason::Disabled || !self.gate(copy)).then_some((slot, reason))
        })
    }
}

/// Takes back the copies that have been shut off, and places those that are due.
#[inline]
pub(crate) fn respawn(world: &mut World) {
    if !world.mechanics.pools.all.is_empty() {
        world.run_spawners();
    }
}

/// A keyed spawner's copies come back with it, as they were.
pub(crate) fn unloading(world: &mut World, id: InteractableId) {
    let Some(pool) = world.find_pool(id) else { return };
    let mut members: Vec<_> =
        world.mechanics.pools.all[pool].members.iter().flatten().map(|member| member.id).collect();
    members.retain(|&member| world.has_interactable(member));
    world.mechanics.pools.all[pool].is_unloading = true;
    members.iter().for_each(|&member| world.unload_claims(member));
    members.iter().for_each(|&member| world.set_aside(member.into()));
}

/// A spawner takes its copies with it, and a copy that the host removes goes back to its pool.
pub(crate) fn removing(world: &mut World, id: InteractableId) {
    if world.part::<Spawner>(id).is_some() {
        world.close_pool(id);
    }
    if let Some(CopyOrigin { spawner, slot, .. }) = world.mechanics.pools.origin(id) {
        world.empty_slot(spawner, slot, Reason::Removed, true);
    }
}
