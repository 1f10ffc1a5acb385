//! Spawners.

use crate::check::known;
use crate::ffi::defs::{Def, init, read_def, write_found};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Out, OutList};
use crate::ffi::{Bool, Status, WorldId};
use crate::{CopyOrigin, InteractableId, Result, SpawnShape, SpawnerDef, SpawnerStatus};

/// Any value, for a [`SpawnShape`].
pub type AnySpawnShape = u32;

/// What a spawner copies, how many times and where. Sizes are in its own space. Unless stated, defaults are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_spawner_def {
    /// Set by `nh_spawner_def_init`.
    pub struct_size: u32,
    /// The size of the pool. Default 12.
    pub count: u32,
    /// What to copy, with its actions, links, parts and children. It is usually inactive.
    pub template_id: InteractableId,
    /// Names the template by its key instead, so that it may register later.
    pub template_key: u64,
    /// The same seed gives the same places.
    pub seed: u64,
    /// Where the copies go.
    pub shape: AnySpawnShape,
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
    /// Non-zero brings back a copy that returns to the pool. Default 1.
    pub respawns: Bool,
    /// How long it stays away.
    pub respawn_seconds: f32,
}

impl Def for nh_spawner_def {
    fn defaults() -> Self {
        Self::new(&SpawnerDef::default())
    }
}

impl nh_spawner_def {
    fn new(def: &SpawnerDef) -> Self {
        Self {
            struct_size: 0,
            count: def.count,
            template_id: def.template.unwrap_or_default(),
            template_key: def.template_key,
            seed: def.seed,
            shape: def.shape as u32,
            radius: def.radius,
            inner_radius: def.inner_radius,
            width: def.width,
            height: def.height,
            depth: def.depth,
            columns: def.columns,
            min_spacing: def.min_spacing,
            respawns: def.respawns.into(),
            respawn_seconds: def.respawn_seconds,
        }
    }

    fn to_rust(self) -> Result<SpawnerDef> {
        Ok(SpawnerDef {
            template: self.template_id.non_null(),
            template_key: self.template_key,
            count: self.count,
            shape: known("shape", self.shape, SpawnShape::from_value)?,
            radius: self.radius,
            inner_radius: self.inner_radius,
            width: self.width,
            height: self.height,
            depth: self.depth,
            columns: self.columns,
            min_spacing: self.min_spacing,
            seed: self.seed,
            respawns: self.respawns != 0,
            respawn_seconds: self.respawn_seconds,
        })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_spawner_def_init(def: *mut nh_spawner_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Makes an interactable a spawner, which fills its pool at the next update in which it is active. With no prompt or
/// action of its own it is never a focus.
/// Changing anything but `respawns` and `respawn_seconds` removes its copies and starts again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_spawner_set(world: WorldId, spawner: InteractableId, def: *const nh_spawner_def) -> Status {
    with_world(world, |world| world.set_spawner(spawner, &unsafe { read_def(def) }?.to_rust()?))
}

/// Reads a spawner into an initialised def, or returns `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_spawner_get(
    world: WorldId,
    spawner: InteractableId,
    out_def: *mut nh_spawner_def,
) -> Status {
    with_world(world, |world| unsafe {
        write_found(out_def, world.spawner(spawner)?.map(|def| nh_spawner_def::new(&def)))
    })
}

/// Takes away an interactable's spawner, if it has one, and its copies.
#[unsafe(no_mangle)]
pub extern "C" fn nh_spawner_remove(world: WorldId, spawner: InteractableId) -> Status {
    with_world(world, |world| world.remove_spawner(spawner))
}

/// Reads how full a spawner's pool is, or without a spawner returns `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_spawner_get_status(
    world: WorldId,
    spawner: InteractableId,
    out: *mut SpawnerStatus,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.spawner_status(spawner)?)))
}

/// Lists a spawner's copies by pool slot, with the null handle for each that is in the pool.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_spawner_copies(
    world: WorldId,
    spawner: InteractableId,
    out: *mut InteractableId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.copies(spawner)?.iter().copied()))
    })
}

/// Brings back every pooled copy at the next update, without its delay and even with respawning off.
#[unsafe(no_mangle)]
pub extern "C" fn nh_spawner_refill(world: WorldId, spawner: InteractableId) -> Status {
    with_world(world, |world| world.refill(spawner))
}

/// Returns `NH_OK` and which spawner made an interactable, or `NH_NONE` if it is not a copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_copy_origin(
    world: WorldId,
    copy: InteractableId,
    out: *mut CopyOrigin,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.copy_origin(copy)?)))
}

/// Returns a copy to its pool now, which makes its handle stale. One that is disabled or deactivated returns at the
/// next update. `NH_NONE` if it is not a copy.
#[unsafe(no_mangle)]
pub extern "C" fn nh_interactable_despawn(world: WorldId, copy: InteractableId) -> Status {
    with_world(world, |world| world.despawn(copy))
}
