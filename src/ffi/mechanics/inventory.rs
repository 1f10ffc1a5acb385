//! Inventories and cash.

use libc::c_char;
use nearhand_macros::{Def, export};

use super::item::{list_stacks, nh_item_stack};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Out, OutList, text};
use crate::ffi::{Status, WorldId};
use crate::{Command, DetectorId};

/// A character's inventory.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = detector)]
#[nh(on_set = "What no longer fits stays until it is taken out.")]
pub struct nh_inventory_def {
    /// Set by `nh_inventory_def_init`.
    pub struct_size: u32,
    /// How many stacks it holds.
    #[nh(min = 1, default = 8)]
    pub slots: u32,
    /// The cash that it starts with.
    #[nh(initial)]
    pub cash: u64,
    /// The items that it starts with. Leave their prices at zero.
    #[nh(len = item_count, limit = MAX_ITEM_SLOTS, initial)]
    pub items: *const nh_item_stack,
    /// The length of `items`.
    pub item_count: u32,
    /// The reach of what the character drops.
    #[nh(unit = distance, default = 1.0)]
    pub drop_reach: f32,
    /// The priority of what the character drops.
    pub drop_priority: i32,
    /// The layers of what the character drops.
    #[nh(unit = layers, default = 1)]
    pub drop_layers: u32,
}

/// Lists what is in each slot of an inventory.
#[export(method = "GetItems")]
pub unsafe extern "C" fn nh_inventory_items(
    world: WorldId,
    detector: DetectorId,
    #[nh(len = capacity, total = out_total)] out: *mut nh_item_stack,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(list_stacks(unsafe { OutList::new(out, capacity, out_total) }?, &world.inventory_items(detector)?))
    })
}

/// Reads the slot that is used or dropped.
#[export(method = "GetSelectedSlot")]
pub unsafe extern "C" fn nh_inventory_get_selected_slot(world: WorldId, detector: DetectorId, out: *mut u32) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.selected_slot(detector)?)))
}

/// Reads the slot to draw as selected: on a client that predicts, the one that it last asked for, and otherwise the real one.
#[export(method = "GetShownSlot")]
pub unsafe extern "C" fn nh_inventory_get_shown_slot(world: WorldId, detector: DetectorId, out: *mut u32) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.shown_slot(detector)?)))
}

/// Reads the cash in an inventory.
#[export(method = "GetCash")]
pub unsafe extern "C" fn nh_inventory_get_cash(world: WorldId, detector: DetectorId, out: *mut u64) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.cash(detector)?)))
}

/// Sets the cash in an inventory from a script.
#[export(method = "SetCash", raises_events)]
pub extern "C" fn nh_inventory_set_cash(world: WorldId, detector: DetectorId, cash: u64) -> Status {
    with_world(world, |world| world.set_cash(detector, cash))
}

/// Puts items into an inventory from a script: all of them, or none.
#[export(method = "TryGiveItems", refusable, raises_events)]
pub unsafe extern "C" fn nh_inventory_give_items(
    world: WorldId,
    detector: DetectorId,
    item: *const c_char,
    #[nh(default = 1)] count: u32,
) -> Status {
    with_world(world, |world| world.give_items(detector, unsafe { text("item", item) }?, count))
}

/// Takes items out of an inventory's slots from a script: all of them, or none.
#[export(method = "TryRemoveItems", refusable, raises_events)]
pub unsafe extern "C" fn nh_inventory_remove_items(
    world: WorldId,
    detector: DetectorId,
    item: *const c_char,
    #[nh(default = 1)] count: u32,
) -> Status {
    with_world(world, |world| world.remove_items(detector, unsafe { text("item", item) }?, count))
}

/// Chooses the inventory's slot to use or drop.
#[export(method = "TrySelectSlot", refusable, raises_events)]
pub extern "C" fn nh_detector_select_slot(world: WorldId, detector: DetectorId, slot: u32) -> Status {
    with_world(world, |world| world.command(detector, None, Command::SelectSlot { slot }))
}

/// Uses one of the selected items, which queues `NH_EVENT_ITEM_USED`.
#[export(method = "TryUseItem", refusable, raises_events)]
pub extern "C" fn nh_detector_use_item(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.command(detector, None, Command::UseItem))
}

/// Makes a ground item of at most `count` of the selected items, where the character stands.
#[export(method = "TryDropItems", refusable, raises_events)]
pub extern "C" fn nh_detector_drop_items(
    world: WorldId,
    detector: DetectorId,
    #[nh(default = u32::MAX)] count: u32,
) -> Status {
    with_world(world, |world| world.command(detector, None, Command::DropItems { count }))
}
