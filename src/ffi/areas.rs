//! Areas and instances.

use libc::c_char;
use nearhand_macros::export;

use super::guard::with_world;
use super::pointers::{Out, read, text};
use super::{Status, WorldId};
use crate::{DetectorId, InteractableId, Owner, Pose};

/// Makes a lasting copy of a keyed template with its actions, links, parts and children, as when a player builds a
/// chest. It gets a key, and is saved and replicated with its pose. `nh_interactable_consume` destroys it and leaves
/// nothing behind. `area` is a loaded area for it to belong to, or zero for none.
#[export(raises_events)]
pub unsafe extern "C" fn nh_interactable_instantiate(
    world: WorldId,
    original: InteractableId,
    pose: *const Pose,
    #[nh(unit = opaque)] area: u64,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| {
        let (pose, out) = unsafe { (read("pose", pose)?, Out::new("out", out)?) };
        world.instantiate(original, pose, area).map(|id| out.set(id))
    })
}

/// Makes the keys of this world's instances differ from those of any world with another seed, even one that has the
/// same level, players and past. It is not saved, and starts as zero.
#[export]
pub extern "C" fn nh_world_set_key_seed(world: WorldId, #[nh(unit = opaque)] seed: u64) -> Status {
    with_world(world, |world| {
        world.set_key_seed(seed);
        Ok(())
    })
}

/// Says that an area, such as a level or a chunk, is here. The next update brings back what was left in it.
/// `name` is whatever finds the area's objects again, such as the path of its file. It is saved with each that leaves
/// the area, and comes back in `NH_EVENT_REVIVED`.
#[export]
pub unsafe extern "C" fn nh_world_load_area(
    world: WorldId,
    #[nh(unit = opaque)] area: u64,
    name: *const c_char,
) -> Status {
    with_world(world, |world| world.load_area(area, unsafe { text("name", name) }?))
}

/// Unregisters all that belongs to an area, each with `NH_EVENT_UNLOADED`, and keeps its state. What has been taken out
/// of the area stays.
#[export(raises_events)]
pub extern "C" fn nh_world_unload_area(world: WorldId, #[nh(unit = opaque)] area: u64) -> Status {
    with_world(world, |world| world.unload_area(area))
}

/// Whether an area has been loaded, and not unloaded since.
#[export(none = "it is not")]
pub extern "C" fn nh_world_is_area_loaded(world: WorldId, #[nh(unit = opaque)] area: u64) -> Status {
    with_world(world, |world| Ok(world.is_area_loaded(area)))
}

/// Drops what is kept for all of an area's objects, as after saving it to a file of its own.
#[export]
pub extern "C" fn nh_world_forget_area(world: WorldId, #[nh(unit = opaque)] area: u64) -> Status {
    with_world(world, |world| {
        world.forget_area(area);
        Ok(())
    })
}

/// Says which area an interactable is made by, or with zero none. Its children go with it unless they have their own.
/// An instance is moved to the area instead, unless a character has it.
#[export]
pub extern "C" fn nh_interactable_set_area(
    world: WorldId,
    interactable: InteractableId,
    #[nh(unit = opaque)] area: u64,
) -> Status {
    with_world(world, |world| world.set_area(interactable, area))
}

/// Says which area a character is in now, or with zero none. What it drops or puts down joins that area, if the area
/// is loaded.
#[export]
pub extern "C" fn nh_detector_set_area(world: WorldId, detector: DetectorId, #[nh(unit = opaque)] area: u64) -> Status {
    with_world(world, |world| world.set_detector_area(detector, area))
}

/// The loaded area that a character is in, or else zero.
#[export]
pub unsafe extern "C" fn nh_detector_get_area(
    world: WorldId,
    detector: DetectorId,
    #[nh(unit = opaque)] out: *mut u64,
) -> Status {
    with_world(world, |world| {
        let out = unsafe { Out::new("out", out) }?;
        world.detector_area(detector).map(|area| out.set(area))
    })
}

/// The area that the object with this key belongs to now, loaded or not.
#[export(none = "it is with a character, or in no area")]
pub unsafe extern "C" fn nh_world_area_of(
    world: WorldId,
    #[nh(unit = opaque)] key: u64,
    #[nh(unit = opaque)] out: *mut u64,
) -> Status {
    with_world(world, |world| {
        let area = if let Owner::Area(area) = world.owner_of(key) { Some(area) } else { None };
        Ok(unsafe { Out::new("out", out) }?.set_or_none(area))
    })
}

/// The key of the character that holds or rides the object with this key, loaded or not. A character has itself.
#[export(none = "no character has it")]
pub unsafe extern "C" fn nh_world_character_of(
    world: WorldId,
    #[nh(unit = opaque)] key: u64,
    #[nh(unit = opaque)] out: *mut u64,
) -> Status {
    with_world(world, |world| {
        let character = if let Owner::Character(key) = world.owner_of(key) { Some(key) } else { None };
        Ok(unsafe { Out::new("out", out) }?.set_or_none(character))
    })
}

/// Whether the object with this key has been taken out of its area, which should then not make it.
#[export(none = "it has not")]
pub extern "C" fn nh_world_has_left_its_area(world: WorldId, #[nh(unit = opaque)] key: u64) -> Status {
    with_world(world, |world| Ok(world.has_left_its_area(key)))
}
