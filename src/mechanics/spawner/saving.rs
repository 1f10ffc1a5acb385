//! Saving a spawner and its copies. Each copy describes itself, so one respawn does not resend the pool.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{CopyOrigin, Spawner};
use crate::limits::MAX_COPIES;
use crate::sync::persistent::{Audience, Persistent};
use crate::world::handle::Party;
use crate::world::part::Part;
use crate::{InteractableId, Pose, Reason, Result, World, check};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedSpawner {
    random: u64,
    out_of_room: bool,
    /// The slots whose copies have returned, each with the nanoseconds until it may come back.
    resting: Vec<(u32, u64)>,
}

impl Persistent for Spawner {
    const TAG: u8 = 34;
    /// A client that knew the random state could predict every spawn.
    const AUDIENCE: Audience = Audience::Nobody;
    type Saved = SavedSpawner;

    fn is_changed(&self, _: &World) -> bool {
        self.state.has_started || self.state.random != self.def.seed
    }

    fn save(&self, world: &World, _: Party) -> SavedSpawner {
        let resting = (0..).zip(&self.state.slots).filter(|(_, slot)| slot.due != 0);
        SavedSpawner {
            random: self.state.random,
            out_of_room: self.state.stalled == Reason::NoRoom,
            resting: resting.map(|(number, slot)| (number, slot.due.saturating_sub(world.clock))).collect(),
        }
    }

    fn check(saved: &SavedSpawner) -> Result {
        check::count("copies", saved.resting.len(), MAX_COPIES)
    }

    /// Copies that are waiting to come back go too.
    fn forget(world: &mut World, key: u64) {
        if world.is_replica() {
            return;
        }
        if let Some(keys) = world.waiting_keys_if_more() {
            world.mechanics.pools.waiting.clear();
            for key in keys {
                if let Some(copy) = world.waiting_piece::<Spawned>(key) {
                    world.mechanics.pools.waiting.entry(copy.spawner).or_default().push(key);
                }
            }
        }
        for key in world.mechanics.pools.waiting.remove(&key).unwrap_or_default() {
            let Some(copy) = world.waiting_piece::<Spawned>(key) else { continue };
            for key in copy.descendant_keys.into_iter().chain([key]) {
                if world.keys.is_made(key) {
                    world.drop_kept(key);
                }
            }
        }
    }

    /// It empties the pool. The copies' own records fill it again.
    fn load(world: &mut World, party: Party, saved: Option<SavedSpawner>) {
        let (Party::Interactable(id), false) = (party, world.is_replica()) else { return };
        world.return_copies(id, Reason::Restored);
        let clock = world.clock;
        let Self { def, state, .. } = world.part_mut(id).expect("it has the part");
        state.has_started = saved.is_some();
        let saved = saved.unwrap_or(SavedSpawner { random: def.seed, out_of_room: false, resting: Vec::new() });
        (state.random, state.stalled) = (saved.random, if saved.out_of_room { Reason::NoRoom } else { Reason::None });
        state.slots.iter_mut().for_each(|slot| slot.due = 0);
        for (number, left) in saved.resting {
            if let Some(slot) = state.slots.get_mut(number as usize) {
                slot.due = clock.saturating_add(left).max(1);
            }
        }
    }
}

/// Marks a copy of a keyed spawner.
pub(crate) struct Spawned;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedCopy {
    spawner: u64,
    slot: u32,
    descendant_keys: Vec<u64>,
    /// Where it was put, in the spawner's space.
    place: Vec3,
    whereabouts: Whereabouts,
}

#[derive(Serialize, Deserialize)]
enum Whereabouts {
    AtItsPlace,
    OnTheSpawner(Pose),
    InTheWorld(Pose),
}

impl Part for Spawned {
    fn fresh(&self) -> Box<dyn Part> {
        Box::new(Self)
    }

    fn is_copied(&self) -> bool {
        false
    }
}

fn origin(world: &World, party: Party) -> Option<(InteractableId, CopyOrigin)> {
    let Party::Interactable(id) = party else { return None };
    Some((id, world.mechanics.pools.origin(id)?))
}

impl Persistent for Spawned {
    const TAG: u8 = 35;
    type Saved = SavedCopy;

    fn is_changed(&self, _: &World) -> bool {
        true
    }

    fn save(&self, world: &World, party: Party) -> SavedCopy {
        let (id, CopyOrigin { spawner, slot, .. }) = origin(world, party).expect("only a copy has the part");
        let filled = &world.part::<Spawner>(spawner).expect("a pool has its part").state.slots[slot as usize];
        let whereabouts = match (world.parent_of(id) == Some(spawner)).then(|| world.local_pose(id)) {
            None => Whereabouts::InTheWorld(world.pose_to_save(id)),
            Some(local) if local == Pose::at(filled.place.as_dvec3()) => Whereabouts::AtItsPlace,
            Some(local) => Whereabouts::OnTheSpawner(local),
        };
        let descendant_keys = filled.keys[1..].to_vec();
        SavedCopy { spawner: world.key_of(spawner), slot, descendant_keys, place: filled.place, whereabouts }
    }

    fn forget_pose(saved: &mut SavedCopy) {
        saved.whereabouts = Whereabouts::AtItsPlace;
    }

    fn check(saved: &SavedCopy) -> Result {
        if let Whereabouts::OnTheSpawner(pose) | Whereabouts::InTheWorld(pose) = saved.whereabouts {
            pose.check_saved()?;
        }
        saved.place.to_array().into_iter().try_for_each(|coordinate| check::saved_coordinate(coordinate.into()))
    }

    fn load(_: &mut World, _: Party, _: Option<SavedCopy>) {}

    fn is_made(&self) -> bool {
        true
    }

    fn make(world: &mut World, key: u64, saved: SavedCopy) -> bool {
        let Some(spawner) = world.interactable_with_key(saved.spawner) else { return true };
        if world.part::<Spawner>(spawner).is_none() {
            return true;
        }
        // Otherwise a few bytes each could make and remove a whole template any number of times.
        if world.copies_of(spawner).get(saved.slot as usize).is_some_and(|&copy| copy != InteractableId::NULL) {
            world.drop_kept(key);
            return false;
        }
        let keys = [&[key], &saved.descendant_keys[..]].concat();
        match (world.make_copy(spawner, saved.slot, &keys, Pose::at(saved.place.as_dvec3())), saved.whereabouts) {
            (Ok(copy), Whereabouts::OnTheSpawner(local)) => world.join_parent(copy, spawner, Some(local)),
            (Ok(copy), Whereabouts::InTheWorld(pose)) => {
                world.leave_parent(copy);
                world.place(copy, world.loaded_pose(pose));
            }
            (Ok(_), Whereabouts::AtItsPlace) | (Err(_), _) => {}
        }
        true
    }
}
