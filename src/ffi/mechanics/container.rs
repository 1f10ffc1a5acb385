//! Containers.

use libc::c_char;
use nearhand_macros::{Def, export};

use super::item::{list_stacks, nh_item_stack};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Out, OutList, text};
use crate::ffi::{Status, WorldId};
use crate::{Command, DetectorId, InteractableId};

/// A container. One character has it open at a time. A locker is one whose interactable has a side.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable)]
#[nh(on_set = "What no longer fits stays until it is taken out. Opening is reported as `NH_CLAIM_CONTAINER`.")]
pub struct nh_container_def {
    /// Set by `nh_container_def_init`.
    pub struct_size: u32,
    /// How many stacks it holds.
    #[nh(min = 1, default = 16)]
    pub slots: u32,
    /// The items that it starts with. Leave their prices at zero.
    #[nh(len = item_count, limit = MAX_ITEM_SLOTS, initial)]
    pub items: *const nh_item_stack,
    /// The length of `items`.
    pub item_count: u32,
    /// It closes beyond this distance, or beyond that from which it can be opened if that is more.
    #[nh(unit = distance)]
    pub keep_open: f32,
}

/// Puts items into a container from a script: all of them, or none.
#[export(method = "TryAddContents", refusable, raises_events)]
pub unsafe extern "C" fn nh_container_add_contents(
    world: WorldId,
    #[nh(name = container)] interactable: InteractableId,
    item: *const c_char,
    #[nh(default = 1)] count: u32,
) -> Status {
    with_world(world, |world| world.add_contents(interactable, unsafe { text("item", item) }?, count))
}

/// Takes items out of a container from a script: all of them, or none.
#[export(method = "TryRemoveContents", refusable, raises_events)]
pub unsafe extern "C" fn nh_container_remove_contents(
    world: WorldId,
    #[nh(name = container)] interactable: InteractableId,
    item: *const c_char,
    #[nh(default = 1)] count: u32,
) -> Status {
    with_world(world, |world| world.remove_contents(interactable, unsafe { text("item", item) }?, count))
}

/// Lists what is in each slot of a container, on each line of a shop, or left of a ground item.
#[export(method = "GetContents")]
pub unsafe extern "C" fn nh_interactable_contents(
    world: WorldId,
    interactable: InteractableId,
    #[nh(len = capacity, total = out_total)] out: *mut nh_item_stack,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(list_stacks(unsafe { OutList::new(out, capacity, out_total) }?, &world.contents(interactable)?))
    })
}

/// Reads the container, shop or body that a detector has open.
#[export(method = "GetOpenContainer", none = "nothing is open")]
pub unsafe extern "C" fn nh_detector_open_container(
    world: WorldId,
    detector: DetectorId,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.open_container(detector)?)))
}

/// Moves at most `count` items from a slot of the open container to the inventory, as far as they fit. From a shop's
/// line it buys one.
#[export(method = "TryTakeItems", refusable, raises_events)]
pub extern "C" fn nh_detector_take_items(
    world: WorldId,
    detector: DetectorId,
    slot: u32,
    #[nh(default = u32::MAX)] count: u32,
) -> Status {
    with_world(world, |world| world.command(detector, None, Command::TakeItems { slot, count }))
}

/// Moves at most `count` items from a slot of the inventory to the open container, as far as they fit.
#[export(method = "TryPutItems", refusable, raises_events)]
pub extern "C" fn nh_detector_put_items(
    world: WorldId,
    detector: DetectorId,
    slot: u32,
    #[nh(default = u32::MAX)] count: u32,
) -> Status {
    with_world(world, |world| world.command(detector, None, Command::PutItems { slot, count }))
}

/// Closes the open container, as the key would.
#[export(none = "nothing is open", raises_events)]
pub extern "C" fn nh_detector_close_container(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.command(detector, None, Command::CloseContainer))
}
