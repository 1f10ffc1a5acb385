//! Worlds.
//!
//! Create one, add interactables and detectors, and each frame move them, update the world and poll its events.

use glam::Vec3;
use nearhand_macros::{Def, export};

use super::defs::{known, read_def, write_def};
use super::guard::{add_world, guard, remove_world, with_world, with_world_inlined};
use super::pointers::Out;
use super::{AnySimdLimit, Status, WorldId};
use crate::{Result, SimdLimit, World};

/// The settings of a world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
pub struct nh_world_def {
    /// Set by `nh_world_def_init`.
    pub struct_size: u32,
    /// The axis that level facing flattens along.
    #[nh(default = Vec3::Y, appended)]
    pub up: Vec3,
    /// Where an unrotated thing faces.
    #[nh(default = Vec3::Z)]
    pub forward: Vec3,
    /// The widest instructions to use. Every level gives the same results.
    #[nh(to_rust = simd)]
    pub simd: AnySimdLimit,
}

fn simd(def: &nh_world_def) -> Result<SimdLimit> {
    known("simd", def.simd, |value| SimdLimit::ALL.get(value as usize).copied())
}

/// Creates an empty world.
#[export]
pub unsafe extern "C" fn nh_world_create(def: *const nh_world_def, out_world: *mut WorldId) -> Status {
    guard(|| unsafe { Ok(Out::new("out_world", out_world)?.set(add_world(World::new(&read_def(def)?)?))) })
}

/// Frees a world and everything in it. Its handles are stale from then on.
#[export]
pub extern "C" fn nh_world_destroy(world: WorldId) -> Status {
    guard(|| remove_world(world).map(drop))
}

/// Reads a world's settings.
#[export]
pub unsafe extern "C" fn nh_world_get_def(world: WorldId, out_def: *mut nh_world_def) -> Status {
    with_world(world, |world| unsafe { write_def(out_def, &world.def()) })
}

/// Changes a world's settings.
#[export]
pub unsafe extern "C" fn nh_world_set_def(world: WorldId, def: *const nh_world_def) -> Status {
    with_world(world, |world| world.set_def(&unsafe { read_def(def) }?))
}

/// Advances time, then ranks for every detector that refreshes automatically and queues what changed.
/// Pass zero while paused. A steady frame allocates nothing.
#[export(raises_events)]
pub extern "C" fn nh_world_update(world: WorldId, #[nh(unit = seconds)] delta_seconds: f32) -> Status {
    with_world_inlined(world, |world| world.update(delta_seconds))
}
