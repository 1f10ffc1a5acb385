//! Queries of the whole scene.

use glam::DVec3;
use nearhand_macros::export;

use super::guard::{with_world, with_world_inlined};
use super::pointers::{Out, OutList, read};
use super::{Status, WorldId};
use crate::{DetectorId, InteractableId, PointQuery, Ray, RayHit};

/// Lists every active interactable, disabled ones included, in registration order.
#[export(method = "ListInteractables")]
pub unsafe extern "C" fn nh_world_interactables(
    world: WorldId,
    #[nh(len = capacity, total = out_total)] out: *mut InteractableId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.interactables())))
}

/// Lists every detector, in creation order.
#[export(method = "ListDetectors")]
pub unsafe extern "C" fn nh_world_detectors(
    world: WorldId,
    #[nh(len = capacity, total = out_total)] out: *mut DetectorId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.detectors())))
}

/// Finds the interactable that has this key.
#[export(none = "there is none")]
pub unsafe extern "C" fn nh_world_find_interactable(
    world: WorldId,
    #[nh(unit = opaque)] key: u64,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.interactable_with_key(key))))
}

/// Finds the detector that has this key.
#[export(none = "there is none")]
pub unsafe extern "C" fn nh_world_find_detector(
    world: WorldId,
    #[nh(unit = opaque)] key: u64,
    out: *mut DetectorId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.detector_with_key(key))))
}

/// Lists the enabled interactables on `layers` that are in range of a point, best first.
/// Shapes and sides count; facing, sight and offers do not.
#[export]
pub unsafe extern "C" fn nh_world_rank_around(
    world: WorldId,
    query: *const PointQuery,
    #[nh(unit = layers, default = u32::MAX)] layers: u32,
    #[nh(len = capacity, total = out_total)] out: *mut InteractableId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| unsafe {
        Ok(OutList::new(out, capacity, out_total)?.copy(world.rank_around(&read("query", query)?, layers)?))
    })
}

/// Finds the first enabled shape that a ray hits.
#[export(method = "TryPick", none = "it hits nothing")]
pub unsafe extern "C" fn nh_world_pick(world: WorldId, ray: *const Ray, out_hit: *mut RayHit) -> Status {
    with_world_inlined(world, |world| unsafe {
        Ok(Out::new("out_hit", out_hit)?.set_or_none(world.pick(&read("ray", ray)?)?))
    })
}

/// Adds `offset` to every position in the world. It is not motion, and causes no event.
#[export]
pub unsafe extern "C" fn nh_world_shift_origin(world: WorldId, #[nh(unit = distance)] offset: *const DVec3) -> Status {
    with_world(world, |world| world.shift_origin(unsafe { read("offset", offset) }?))
}
