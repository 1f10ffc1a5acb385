//! Whether a vehicle is still, worked out from its moves. One that is parked costs nothing.

use glam::DVec3;

use crate::world::part::{Part, Voice, overwrite};
use crate::world::targets::Flags;
use crate::{InteractableId, VehicleDef, World};

/// Speed is judged over at least this long, in nanoseconds, since a host may move things less often than it updates.
const WINDOW: u64 = 250_000_000;

/// The vehicles that have moved since they were last found to be still.
#[derive(Default)]
pub(super) struct Movers {
    all: Vec<Mover>,
    /// A vehicle's def has changed since their copies were made, or there has been a restore.
    pub is_outdated: bool,
    /// The clock at the latest restore.
    restored_at: Option<u64>,
}

/// A copy of what measuring needs, since a vehicle's parts are slow to reach.
struct Mover {
    id: InteractableId,
    /// Where the window began, less the origin shifts.
    from: Option<DVec3>,
    elapsed: u64,
    still_speed: f32,
    is_moving: bool,
}

/// A measurement rather than something that play changes, so it is not written through `part_mut`.
#[derive(Default)]
struct Speed {
    /// Where it was last found still, less the origin shifts.
    rested_at: Option<DVec3>,
    is_moving: bool,
}

impl Part for Speed {
    fn voice(&self, _: &World, _: InteractableId) -> Voice {
        Voice::Neutral
    }

    fn fresh(&self) -> Box<dyn Part> {
        Box::new(Self::default())
    }

    fn renew(&self, old: &mut Box<dyn Part>) {
        overwrite(old, Self::default());
    }
}

impl World {
    pub(super) fn start_measuring_speed(&mut self, id: InteractableId) {
        if self.part::<Speed>(id).is_none() {
            let rested_at = Some(self.unshifted_position(id));
            self.parts_mut(id).insert(Box::new(Speed { rested_at, is_moving: false }));
            self.targets[id].flags.insert(Flags::WATCHED);
            self.set_index_flag(id, Flags::TRACKED, true);
        }
    }

    fn unshifted_position(&self, id: InteractableId) -> DVec3 {
        self.targets[id].position - self.mechanics.origin_shift
    }

    fn still_speed(&self, id: InteractableId) -> f32 {
        self.rule::<VehicleDef>(id).map_or(f32::INFINITY, |vehicle| vehicle.def.still_speed)
    }

    pub(super) fn is_moving(&self, id: InteractableId) -> bool {
        self.part::<Speed>(id).is_some_and(|speed| speed.is_moving)
    }
}

pub(super) fn note_move(world: &mut World, id: InteractableId) {
    let Some(speed) = world.part::<Speed>(id) else { return };
    let mover = Mover { id, from: speed.rested_at, elapsed: 0, still_speed: world.still_speed(id), is_moving: false };
    let mut movers = std::mem::take(&mut world.mechanics.movers.all);
    // Measuring drops those that are gone, but only when time passes.
    if movers.len() > 2 * world.targets.handles.live() {
        movers.retain(|mover| world.has_interactable(mover.id));
    }
    movers.push(mover);
    world.mechanics.movers.all = movers;
}

/// Makes every vehicle still. Its moves before time next passes are the host putting it back, and not motion.
pub(super) fn start_again(world: &mut World) {
    let mut movers = std::mem::take(&mut world.mechanics.movers.all);
    for mover in &mut movers {
        (mover.elapsed, mover.is_moving) = (0, false);
        if world.is_moving(mover.id) {
            world.targets.extras_mut(mover.id).parts.get_mut::<Speed>().expect("it is moving").is_moving = false;
        }
    }
    let state = &mut world.mechanics.movers;
    (state.all, state.is_outdated, state.restored_at) = (movers, true, Some(world.clock));
}

#[inline]
pub(super) fn measure(world: &mut World, nanoseconds: u64) {
    if nanoseconds > 0 && !world.mechanics.movers.all.is_empty() {
        let mut movers = std::mem::take(&mut world.mechanics.movers.all);
        if std::mem::take(&mut world.mechanics.movers.is_outdated) {
            let has_jumped = world.mechanics.movers.restored_at.take() == Some(world.clock - nanoseconds);
            for mover in &mut movers {
                mover.still_speed = world.still_speed(mover.id);
                mover.from.take_if(|_| has_jumped);
            }
        }
        movers.retain_mut(|mover| mover.measure(world, nanoseconds));
        world.mechanics.movers.all = movers;
    }
}

impl Mover {
    /// Returns whether it has to be measured again.
    fn measure(&mut self, world: &mut World, nanoseconds: u64) -> bool {
        if !world.has_interactable(self.id) {
            return false;
        }
        let position = world.unshifted_position(self.id);
        self.elapsed += nanoseconds;
        let allowed = f64::from(self.still_speed) * self.elapsed.max(WINDOW).cast_signed() as f64 * 1e-9;
        let is_moving = position.distance_squared(*self.from.get_or_insert(position)) > allowed * allowed;
        if !is_moving && self.elapsed < WINDOW {
            return true;
        }
        if !(is_moving && self.is_moving) {
            let speed = world.targets.extras_mut(self.id).parts.get_mut().expect("no call removes it");
            *speed = Speed { rested_at: Some(position), is_moving };
            world.targets[self.id].flags.set(Flags::WATCHED, !is_moving);
        }
        (self.from, self.elapsed, self.is_moving) = (Some(position), 0, is_moving);
        is_moving
    }
}
