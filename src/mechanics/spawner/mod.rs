//! Pools of copies of a template.

mod placement;
pub(crate) mod pool;
pub(crate) mod saving;
pub(super) mod template;

use glam::Vec3;
pub use placement::SpawnShape;
use smallvec::SmallVec;

use crate::limits::MAX_COPIES;
use crate::world::offer::Plans;
use crate::world::part::Part;
use crate::{DetectorId, Error, InteractableId, Outcome, Reason, Result, World, check};

/// What a spawner copies, how many times and where. Sizes are in its own space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpawnerDef {
    /// What to copy, with its actions, links, parts and children. It is usually inactive.
    pub template: Option<InteractableId>,
    /// Names the template by its key instead, so that it may register later.
    pub template_key: u64,
    /// The size of the pool. Default 12.
    pub count: u32,
    /// Where the copies go.
    pub shape: SpawnShape,
    /// Of a dome, sphere, disc or ring. Default 5.
    pub radius: f32,
    /// Of the hollow in a dome, sphere or disc.
    pub inner_radius: f32,
    /// Of a box, plane, grid or line, across the world's up and forward axes. Default 2.
    pub width: f32,
    /// Of a box, along the up axis. Default 2.
    pub height: f32,
    /// Of a box, plane or grid, along the forward axis. Default 2.
    pub depth: f32,
    /// Of a grid. Zero makes it as square as it can be.
    pub columns: u32,
    /// The least distance between two random places in use.
    pub min_spacing: f32,
    /// The same seed gives the same places.
    pub seed: u64,
    /// A copy that returns to the pool comes back. Default true.
    pub respawns: bool,
    /// How long it stays away.
    pub respawn_seconds: f32,
}

impl Default for SpawnerDef {
    fn default() -> Self {
        Self {
            template: None,
            template_key: 0,
            count: 12,
            shape: SpawnShape::UpperDome,
            radius: 5.0,
            inner_radius: 0.0,
            width: 2.0,
            height: 2.0,
            depth: 2.0,
            columns: 0,
            min_spacing: 0.0,
            seed: 0,
            respawns: true,
            respawn_seconds: 0.0,
        }
    }
}

impl SpawnerDef {
    fn check(&self) -> Result {
        if self.template.is_some() && self.template_key != 0 {
            return Err(Error::invalid("template_key", self.template_key, "zero when there is a template handle"));
        }
        check::count("copies", self.count as usize, MAX_COPIES)?;
        check::length("radius", self.radius)?;
        check::between("inner_radius", self.inner_radius, 0.0, self.radius)?;
        check::length("width", self.width)?;
        check::length("height", self.height)?;
        check::length("depth", self.depth)?;
        check::length("min_spacing", self.min_spacing)
    }
}

/// A spawner as it is now.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpawnerStatus {
    /// How many copies are out of the pool.
    pub active: u32,
    /// Why it could not place a copy that is due, if so: there is no template, or no room.
    pub stalled: Reason,
}

/// Where a copy came from.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CopyOrigin {
    /// What made it.
    pub spawner: InteractableId,
    /// Its slot in the pool.
    pub slot: u32,
    /// Zero.
    pub reserved: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PoolSlot {
    /// Those of the copy and then its descendants. Empty while it is in the pool.
    pub keys: SmallVec<[u64; 2]>,
    /// Where it was put, in the spawner's space.
    pub place: Vec3,
    /// When it may come back, on the world's clock. Zero is at once, even with respawning off.
    pub due: u64,
}

/// What play changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SpawnerState {
    pub random: u64,
    pub slots: Vec<PoolSlot>,
    pub stalled: Reason,
    /// It has made a copy, although none may be loaded now.
    pub has_started: bool,
}

pub(crate) struct Spawner {
    pub def: SpawnerDef,
    /// In nanoseconds.
    delay: u64,
    /// From the def, or else that of the template that the def gave by handle, which finds it after a reload.
    template_key: u64,
    /// The place of its pool among all of them.
    pool: usize,
    pub state: SpawnerState,
}

impl Spawner {
    fn new(def: SpawnerDef, delay: u64, template_key: u64) -> Self {
        let slots = vec![PoolSlot::default(); def.count as usize];
        let state = SpawnerState { random: def.seed, slots, ..SpawnerState::default() };
        Self { def, delay, template_key, pool: 0, state }
    }
}

impl Part for Spawner {
    fn offer(&self, world: &World, _: DetectorId, target: InteractableId, plans: &mut Plans) {
        world.drop_wordless_use(target, plans);
    }

    fn fresh(&self) -> Box<dyn Part> {
        Box::new(Self::new(self.def, self.delay, self.template_key))
    }

    /// A template that spawned would multiply without end.
    fn is_copied(&self) -> bool {
        false
    }
}

impl World {
    /// Makes an interactable a spawner, which fills its pool at the next update in which it is active. With no prompt
    /// or action of its own it is never a focus.
    ///
    /// Changing anything but `respawns` and `respawn_seconds` removes its copies and starts again.
    pub fn set_spawner(&mut self, id: InteractableId, def: &SpawnerDef) -> Result {
        let old = self.spawner(id)?;
        def.check()?;
        let delay = check::time_needed(check::duration("respawn_seconds", def.respawn_seconds)?);
        if let Some(template) = def.template.filter(|&template| !self.has_interactable(template)) {
            return Err(Error::stale("template", template.bits));
        }
        let retimed = old.map(|old| SpawnerDef { respawns: def.respawns, respawn_seconds: def.respawn_seconds, ..old });
        if retimed != Some(*def) {
            let spawner = Spawner::new(*def, delay, def.template.map_or(def.template_key, |id| self.key_of(id)));
            self.close_pool(id);
            self.open_pool(id, spawner);
        } else if old != Some(*def) {
            let spawner = self.part_mut::<Spawner>(id).expect("it has a def");
            (spawner.def, spawner.delay) = (*def, delay);
        }
        Ok(())
    }

    /// An interactable's spawner, if it has one.
    pub fn spawner(&self, id: InteractableId) -> Result<Option<SpawnerDef>> {
        self.targets.get(id).map(|_| self.part::<Spawner>(id).map(|spawner| spawner.def))
    }

    /// Takes away an interactable's spawner, if it has one, and its copies.
    pub fn remove_spawner(&mut self, id: InteractableId) -> Result {
        if self.spawner(id)?.is_some() {
            self.close_pool(id);
            self.parts_mut(id).remove::<Spawner>();
        }
        Ok(())
    }

    /// How full a spawner's pool is, if the interactable has one.
    pub fn spawner_status(&self, id: InteractableId) -> Result<Option<SpawnerStatus>> {
        self.targets.get(id)?;
        Ok(self.part::<Spawner>(id).map(|Spawner { state, .. }| SpawnerStatus {
            active: state.slots.iter().filter(|slot| !slot.keys.is_empty()).count() as u32,
            stalled: state.stalled,
        }))
    }

    /// A spawner's copies by pool slot, with the null handle for each that is in the pool.
    pub fn copies(&self, id: InteractableId) -> Result<&[InteractableId]> {
        self.required_part::<Spawner>(id, "spawner").map(|_| self.copies_of(id))
    }

    /// Which spawner made an interactable, if it is a copy.
    pub fn copy_origin(&self, id: InteractableId) -> Result<Option<CopyOrigin>> {
        self.targets.get(id).map(|_| self.mechanics.pools.origin(id))
    }

    /// Returns a copy to its pool now, which makes its handle stale. One that is disabled or deactivated returns at
    /// the next update. [`Outcome::Nothing`] if it is not a copy.
    pub fn despawn(&mut self, id: InteractableId) -> Result<Outcome> {
        let Some(CopyOrigin { spawner, slot, .. }) = self.copy_origin(id)? else { return Ok(Outcome::Nothing) };
        self.return_copy(spawner, slot, Reason::Removed);
        Ok(Outcome::Done)
    }

    /// Brings back every pooled copy at the next update, without its delay and even with respawning off.
    pub fn refill(&mut self, id: InteractableId) -> Result {
        let state = &self.required_part::<Spawner>(id, "spawner")?.state;
        if state.stalled == Reason::NoRoom || state.slots.iter().any(|slot| slot.due != 0) {
            let state = &mut self.part_mut::<Spawner>(id).expect("just read").state;
            state.slots.iter_mut().for_each(|slot| slot.due = 0);
            state.stalled = Reason::None;
        }
        Ok(())
    }
}
