//! Worlds, their events and their texts.

use glam::Vec3;
use libc::c_char;

use super::defs::{Def, init, read_def, write_def};
use super::guard::{add_world, guard, guard_inlined, is_quiet, remove_world, with_world, with_world_inlined};
use super::pointers::{Out, OutList};
use super::{AnySimdLimit, Status, WorldId};
use crate::check::known;
use crate::{Event, Result, SimdLimit, TextId, World, WorldDef};

/// The settings of a world.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_world_def {
    /// Set by `nh_world_def_init`.
    pub struct_size: u32,
    /// The axis that level facing flattens along. Default +Y.
    pub up: Vec3,
    /// Where an unrotated thing faces. Default +Z.
    pub forward: Vec3,
    /// The widest instructions to use. Every level gives the same results.
    pub simd: AnySimdLimit,
}

impl Def for nh_world_def {
    const OLDEST_SIZE: usize = size_of::<u32>();

    fn defaults() -> Self {
        Self::new(WorldDef::default())
    }
}

impl nh_world_def {
    fn new(WorldDef { up, forward, simd }: WorldDef) -> Self {
        Self { struct_size: 0, up, forward, simd: simd as u32 }
    }

    fn to_rust(self) -> Result<WorldDef> {
        let simd = known("simd", self.simd, |value| SimdLimit::ALL.get(value as usize).copied())?;
        Ok(WorldDef { up: self.up, forward: self.forward, simd })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_def_init(def: *mut nh_world_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Creates an empty world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_create(def: *const nh_world_def, out_world: *mut WorldId) -> Status {
    guard(|| unsafe { Ok(Out::new("out_world", out_world)?.set(add_world(World::new(&read_def(def)?.to_rust()?)?))) })
}

/// Frees a world and everything in it. Its handles are stale from then on.
#[unsafe(no_mangle)]
pub extern "C" fn nh_world_destroy(world: WorldId) -> Status {
    guard(|| remove_world(world).map(drop))
}

/// Reads a world's settings into an initialised def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_get_def(world: WorldId, out_def: *mut nh_world_def) -> Status {
    with_world(world, |world| unsafe { write_def(out_def, nh_world_def::new(world.def())) })
}

/// Changes a world's settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_set_def(world: WorldId, def: *const nh_world_def) -> Status {
    with_world(world, |world| world.set_def(&unsafe { read_def(def) }?.to_rust()?))
}

/// Advances time, then ranks for every detector that refreshes automatically and queues what changed.
/// Pass zero while paused. A steady frame allocates nothing.
#[unsafe(no_mangle)]
pub extern "C" fn nh_world_update(world: WorldId, delta_seconds: f32) -> Status {
    with_world_inlined(world, |world| world.update(delta_seconds))
}

/// Moves the oldest events out, at most `capacity`; the rest stay queued. `NH_OK` even for none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_poll_events(
    world: WorldId,
    out: *mut Event,
    capacity: u32,
    out_count: *mut u32,
) -> Status {
    if is_quiet(world) {
        return guard_inlined(|| Ok(unsafe { OutList::new(out, capacity, out_count) }?.take(std::iter::empty())));
    }
    with_world_inlined(world, |world| Ok(unsafe { OutList::new(out, capacity, out_count) }?.take(world.poll_events())))
}

/// Points at the NUL-terminated UTF-8 that an id names. `out_length`, in bytes without the NUL, may be null.
/// For an id from an event, both stay readable until the second update after the event was polled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_text(
    world: WorldId,
    text: TextId,
    out_text: *mut *const c_char,
    out_length: *mut u32,
) -> Status {
    with_world(world, |world| unsafe {
        let (text, out) = (world.terminated_text(text)?, Out::new("out_text", out_text)?);
        if !out_length.is_null() {
            Out::new("out_length", out_length)?.set(text.len() as u32 - 1);
        }
        Ok(out.set(text.as_ptr().cast()))
    })
}
