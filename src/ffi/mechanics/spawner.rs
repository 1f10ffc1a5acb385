//! Spawners.

use nearhand_macros::{Def, export};

use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Out, OutList};
use crate::ffi::{Bool, Status, WorldId};
use crate::{CopyOrigin, InteractableId, SpawnerStatus};

/// Any value, for a [`SpawnShape`](crate::SpawnShape).
pub type AnySpawnShape = u32;

/// What a spawner copies, how many times and where. Sizes are in its own space. It fills its pool at the next update
/// in which it is active. With no prompt or action of its own it is never a focus.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable, owner = spawner)]
#[nh(on_set = "Changing anything but `respawns` and `respawn_seconds` removes its copies and starts again.")]
#[nh(on_remove = "Its copies go too.")]
pub struct nh_spawner_def {
    /// Set by `nh_spawner_def_init`.
    pub struct_size: u32,
    /// The size of the pool.
    #[nh(default = 12)]
    pub count: u32,
    /// What to copy, with its actions, links, parts and children. It is usually inactive.
    #[nh(rust = template)]
    pub template_id: InteractableId,
    /// Names the template by its key instead, so that it may register later.
    #[nh(unit = opaque)]
    pub template_key: u64,
    /// The same seed gives the same places.
    #[nh(unit = opaque)]
    pub seed: u64,
    /// Where the copies go.
    pub shape: AnySpawnShape,
    /// The radius of a dome, sphere, disc or ring.
    #[nh(unit = distance, default = 5.0)]
    pub radius: f32,
    /// The radius of the hollow in a dome, sphere or disc.
    #[nh(unit = distance)]
    pub inner_radius: f32,
    /// Of a box, plane, grid or line, across the world's up and forward axes.
    #[nh(unit = distance, default = 2.0)]
    pub width: f32,
    /// Of a box, along the up axis.
    #[nh(unit = distance, default = 2.0)]
    pub height: f32,
    /// Of a box, plane or grid, along the forward axis.
    #[nh(unit = distance, default = 2.0)]
    pub depth: f32,
    /// The columns of a grid. Zero makes it as square as it can be.
    pub columns: u32,
    /// The least distance between two random places in use.
    #[nh(unit = distance)]
    pub min_spacing: f32,
    /// Brings back a copy that returns to the pool.
    #[nh(default = true)]
    pub respawns: Bool,
    /// How long a copy stays away.
    #[nh(unit = seconds)]
    pub respawn_seconds: f32,
}

/// Reads how full a spawner's pool is.
#[export(none = "it is not a spawner")]
pub unsafe extern "C" fn nh_spawner_get_status(
    world: WorldId,
    spawner: InteractableId,
    out: *mut SpawnerStatus,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.spawner_status(spawner)?)))
}

/// Lists a spawner's copies by pool slot, with the null handle for each that is in the pool.
#[export(method = "GetCopies")]
pub unsafe extern "C" fn nh_spawner_copies(
    world: WorldId,
    spawner: InteractableId,
    #[nh(len = capacity, total = out_total)] out: *mut InteractableId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.copies(spawner)?.iter().copied()))
    })
}

/// Brings back every pooled copy at the next update, without its delay and even with respawning off.
#[export(method = "Refill")]
pub extern "C" fn nh_spawner_refill(world: WorldId, spawner: InteractableId) -> Status {
    with_world(world, |world| world.refill(spawner))
}

/// Reads which spawner made an interactable.
#[export(method = "GetCopyOrigin", none = "it is not a copy")]
pub unsafe extern "C" fn nh_interactable_copy_origin(
    world: WorldId,
    copy: InteractableId,
    out: *mut CopyOrigin,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.copy_origin(copy)?)))
}

/// Returns a copy to its pool now, which makes its handle stale. One that is disabled or deactivated returns at the
/// next update.
#[export(none = "it is not a copy", raises_events)]
pub extern "C" fn nh_interactable_despawn(world: WorldId, copy: InteractableId) -> Status {
    with_world(world, |world| world.despawn(copy))
}
