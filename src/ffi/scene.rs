//! Calls about a whole scene.

use glam::DVec3;

use super::guard::{with_world, with_world_inlined};
use super::pointers::{Out, OutList, read};
use super::{Status, WorldId};
use crate::{DetectorId, InteractableId, PointQuery, Ray, RayHit};

/// Lists every active interactable, disabled ones included, in registration order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_interactables(
    world: WorldId,
    out: *mut InteractableId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.interactables())))
}

/// Lists every detector, in creation order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_detectors(
    world: WorldId,
    out: *mut DetectorId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.detectors())))
}

/// Returns `NH_OK` and the interactable that has this key, or `NH_NONE` and the null handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_find_interactable(world: WorldId, key: u64, out: *mut InteractableId) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.interactable_with_key(key))))
}

/// Returns `NH_OK` and the detector that has this key, or `NH_NONE` and the null handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_find_detector(world: WorldId, key: u64, out: *mut DetectorId) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.detector_with_key(key))))
}

/// Lists the enabled interactables on `layers` that are in range of a point, best first.
/// Shapes and sides count; facing, sight and offers do not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_rank_around(
    world: WorldId,
    query: *const PointQuery,
    layers: u32,
    out: *mut InteractableId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| unsafe {
        Ok(OutList::new(out, capacity, out_total)?.copy(world.rank_around(&read("query", query)?, layers)?))
    })
}

/// Returns `NH_OK` and the first enabled shape that a ray hits, or `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_pick(world: WorldId, ray: *const Ray, out_hit: *mut RayHit) -> Status {
    with_world_inlined(world, |world| unsafe {
        Ok(Out::new("out_hit", out_hit)?.set_or_none(world.pick(&read("ray", ray)?)?))
    })
}

/// Adds `offset` to every position in the world. It is not motion, and causes no event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_shift_origin(world: WorldId, offset: *const DVec3) -> Status {
    with_world(world, |world| world.shift_origin(unsafe { read("offset", offset) }?))
}
