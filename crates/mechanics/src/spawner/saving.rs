//! Saving a spawner and its copies. Each copy describes itself, so one respawn does not resend the pool.

use glam::Vec3;
use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use super::pool::{Pools, copies_of, make_copy, pool_mut, pool_of, return_copies};
use super::{CopyOrigin, SpawnerState, schedule};
use nearhand_kernel::{
    EventKind, InteractableId, Kernel, Mechanic, NoCommand, ObjectId, Part, Persist, Pose, Reason, Result, check,
    is_generated_key,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedSpawner {
    random: u64,
    out_of_room: bool,
    /// The slots whose copies have returned, each with the nanoseconds until it may come back.
    pub respawning: Vec<(u32, u64)>,
}

impl Persist for SpawnerState {
    type Saved = SavedSpawner;

    fn save(&self, kernel: &Kernel, object: ObjectId) -> SavedSpawner {
        let pool = if let ObjectId::Interactable(id) = object { pool_of(kernel, id) } else { None };
        let respawning = (0..).zip(pool.into_iter().flat_map(|pool| &pool.slots)).filter(|(_, slot)| slot.due != 0);
        SavedSpawner {
            random: self.random,
            out_of_room: self.stalled == Reason::NoRoom,
            respawning: respawning.map(|(number, slot)| (number, slot.due.saturating_sub(kernel.clock()))).collect(),
        }
    }

    fn load(saved: SavedSpawner, _: &mut Kernel, _: ObjectId) -> Self {
        let stalled = if saved.out_of_room { Reason::NoRoom } else { Reason::None };
        Self { random: saved.random, stalled, has_started: true }
    }
}

/// Empties the pool. The copies' own records fill it again.
pub(super) fn restore_spawner(kernel: &mut Kernel, id: InteractableId, saved: Option<SavedSpawner>) {
    return_copies(kernel, id, Reason::Restored);
    let (clock, slots) = (kernel.clock(), &mut pool_mut(kernel, id).slots);
    slots.iter_mut().for_each(|slot| slot.due = 0);
    for &(number, left) in saved.iter().flat_map(|saved| &saved.respawning) {
        if let Some(slot) = slots.get_mut(number as usize) {
            slot.due = clock.saturating_add(left).max(1);
        }
    }
    kernel.load_state::<super::Spawner>(id.into(), saved);
    schedule::wake(kernel, id);
}

/// The keys of the copies that wait for their spawners, by the spawner's key.
#[derive(Default)]
pub(super) struct WaitingCopies {
    by_spawner: HashMap<u64, Vec<u64>>,
    /// [`Kernel::waits_begun`] when they were listed.
    listed_at: u64,
}

/// Drops the copies that are waiting for the spawner with this key.
pub(super) fn forget_waiting_copies(kernel: &mut Kernel, spawner: u64) {
    if kernel.is_replica() {
        return;
    }
    let mut waiting = std::mem::take(&mut kernel.system_mut::<Pools>().waiting);
    if waiting.listed_at != kernel.waits_begun() {
        waiting = WaitingCopies { by_spawner: HashMap::new(), listed_at: kernel.waits_begun() };
        for key in kernel.waiting_keys() {
            if let Some(copy) = kernel.waiting_state::<Spawned>(key) {
                waiting.by_spawner.entry(copy.spawner).or_default().push(key);
            }
        }
    }
    for key in waiting.by_spawner.remove(&spawner).unwrap_or_default() {
        let Some(copy) = kernel.waiting_state::<Spawned>(key) else { continue };
        let keys = copy.descendant_keys.into_iter().chain([key]);
        keys.filter(|&key| is_generated_key(key)).for_each(|key| kernel.drop_kept(key));
    }
    kernel.system_mut::<Pools>().waiting = waiting;
}

/// Marks a copy of a keyed spawner.
#[derive(Clone, PartialEq)]
pub(crate) struct Spawned;

/// The state of a copy, which is all in its pool and its pose.
#[derive(Clone, PartialEq)]
pub(crate) struct CopyState;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedCopy {
    spawner: u64,
    slot: u32,
    descendant_keys: Vec<u64>,
    /// Where it was put, in the spawner's space.
    place: Vec3,
    pose: SavedPose,
}

#[derive(Serialize, Deserialize)]
enum SavedPose {
    AtItsPlace,
    OnTheSpawner(Pose),
    InTheWorld(Pose),
}

impl Persist for CopyState {
    type Saved = SavedCopy;

    fn save(&self, kernel: &Kernel, object: ObjectId) -> SavedCopy {
        let ObjectId::Interactable(id) = object else { unreachable!("only a copy has the part") };
        let CopyOrigin { spawner, slot, .. } = Pools::origin(kernel, id).expect("only a copy has the part");
        let filled = &pool_of(kernel, spawner).expect("a copy has a pool").slots[slot as usize];
        let copy = kernel.interactable(id);
        let pose = match copy.local_pose().filter(|_| copy.parent() == Some(spawner)) {
            None => SavedPose::InTheWorld(kernel.pose_to_save(kernel.pose_of(id))),
            Some(local) if local == Pose::at(filled.place.as_dvec3()) => SavedPose::AtItsPlace,
            Some(local) => SavedPose::OnTheSpawner(local),
        };
        let descendant_keys = filled.keys[1..].to_vec();
        SavedCopy { spawner: kernel.key_of(spawner), slot, descendant_keys, place: filled.place, pose }
    }

    /// A copy takes its pose when it is made.
    fn load(_: SavedCopy, _: &mut Kernel, _: ObjectId) -> Self {
        Self
    }
}

impl Mechanic for Spawned {
    const NAME: &str = "copy";
    type State = CopyState;
    type Command = NoCommand;
    const EVENT: Option<EventKind> = None;
    const IS_COPIED: bool = false;

    fn check_saved(saved: &SavedCopy) -> Result {
        if let SavedPose::OnTheSpawner(pose) | SavedPose::InTheWorld(pose) = saved.pose {
            pose.check_saved()?;
        }
        saved.place.as_dvec3().to_array().into_iter().try_for_each(check::saved_coordinate)
    }

    fn is_changed(_: &Part<Self>) -> bool {
        true
    }

    fn is_instance(&self) -> bool {
        true
    }

    fn instantiate(kernel: &mut Kernel, key: u64, saved: SavedCopy) -> bool {
        let Some(spawner) = kernel.interactable_with_key(saved.spawner).filter(|&id| pool_of(kernel, id).is_some())
        else {
            return true;
        };
        // Otherwise a few bytes each could make and remove a whole template any number of times.
        if copies_of(kernel, spawner).get(saved.slot as usize).is_some_and(|&copy| copy != InteractableId::NULL) {
            kernel.drop_kept(key);
            return false;
        }
        let keys = [&[key], &saved.descendant_keys[..]].concat();
        match (make_copy(kernel, spawner, saved.slot, &keys, saved.place), saved.pose) {
            (Ok(copy), SavedPose::OnTheSpawner(local)) => kernel.join_parent(copy, spawner, Some(local)),
            (Ok(copy), SavedPose::InTheWorld(pose)) => {
                kernel.leave_parent(copy);
                kernel.place(copy, kernel.loaded_pose(pose));
            }
            (Ok(_), SavedPose::AtItsPlace) | (Err(_), _) => {}
        }
        schedule::wake(kernel, spawner);
        true
    }

    fn clear_pose(saved: &mut SavedCopy) {
        saved.pose = SavedPose::AtItsPlace;
    }
}
