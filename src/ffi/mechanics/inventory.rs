//! Inventories, cash and the item keys.

use libc::c_char;

use super::item::{lend_stacks, list_stacks, nh_item_stack, read_stacks};
use crate::ffi::defs::{Def, init, read_def, write_lent};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Lender, Out, OutList, text};
use crate::ffi::{Status, WorldId};
use crate::{Command, DetectorId, InventoryDef, Result};

/// A character's inventory.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_inventory_def {
    /// Set by `nh_inventory_def_init`.
    pub struct_size: u32,
    /// How many stacks it holds. Default 8.
    pub slots: u32,
    /// The cash that it starts with.
    pub cash: u64,
    /// The items that it starts with.
    pub items: *const nh_item_stack,
    /// The length of `items`.
    pub item_count: u32,
    /// The reach of what the character drops. Default 1, the preset's.
    pub drop_reach: f32,
    /// The priority of what the character drops.
    pub drop_priority: i32,
    /// The layers of what the character drops. Default 1.
    pub drop_layers: u32,
}

impl Def for nh_inventory_def {
    fn defaults() -> Self {
        Self::new(&InventoryDef::default(), &mut None)
    }
}

impl nh_inventory_def {
    fn new(def: &InventoryDef<'_>, lender: &mut Option<Lender>) -> Self {
        Self {
            struct_size: 0,
            slots: def.slots,
            cash: def.cash,
            items: lend_stacks(&def.items, lender),
            item_count: def.items.len() as u32,
            drop_reach: def.drop_reach,
            drop_priority: def.drop_priority,
            drop_layers: def.drop_layers,
        }
    }

    unsafe fn to_rust<'a>(self) -> Result<InventoryDef<'a>> {
        Ok(InventoryDef {
            slots: self.slots,
            cash: self.cash,
            items: unsafe { read_stacks("items", self.items, self.item_count) }?,
            drop_reach: self.drop_reach,
            drop_priority: self.drop_priority,
            drop_layers: self.drop_layers,
        })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_inventory_def_init(def: *mut nh_inventory_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Gives a detector an inventory, or changes its def. It cannot lose a slot that is in use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_inventory_set(
    world: WorldId,
    detector: DetectorId,
    def: *const nh_inventory_def,
) -> Status {
    with_world(world, |world| world.set_inventory(detector, &unsafe { read_def(def)?.to_rust() }?))
}

/// Reads the def of an inventory into an initialised def, or returns `NH_NONE`. What it points to is lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_inventory_get(
    world: WorldId,
    detector: DetectorId,
    out_def: *mut nh_inventory_def,
) -> Status {
    with_world(world, |world| unsafe { write_lent(out_def, world.inventory(detector)?, nh_inventory_def::new) })
}

/// Takes the inventory off a detector, if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn nh_inventory_remove(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.remove_inventory(detector))
}

/// Lists what is in each slot of an inventory. The names are lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_inventory_items(
    world: WorldId,
    detector: DetectorId,
    out: *mut nh_item_stack,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(list_stacks(unsafe { OutList::new(out, capacity, out_total) }?, &world.inventory_items(detector)?))
    })
}

/// Reads the slot that is used or dropped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_inventory_get_selected_slot(world: WorldId, detector: DetectorId, out: *mut u32) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.selected_slot(detector)?)))
}

/// Reads the cash in an inventory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_inventory_get_cash(world: WorldId, detector: DetectorId, out: *mut u64) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.cash(detector)?)))
}

/// Sets the cash in an inventory from a script.
#[unsafe(no_mangle)]
pub extern "C" fn nh_inventory_set_cash(world: WorldId, detector: DetectorId, cash: u64) -> Status {
    with_world(world, |world| world.set_cash(detector, cash))
}

/// Puts items into an inventory from a script: all of them, or none and `NH_REFUSED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_inventory_give_items(
    world: WorldId,
    detector: DetectorId,
    item: *const c_char,
    count: u32,
) -> Status {
    with_world(world, |world| world.give_items(detector, unsafe { text("item", item) }?, count))
}

/// Takes items out of an inventory's slots from a script: all of them, or none and `NH_REFUSED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_inventory_remove_items(
    world: WorldId,
    detector: DetectorId,
    item: *const c_char,
    count: u32,
) -> Status {
    with_world(world, |world| world.remove_items(detector, unsafe { text("item", item) }?, count))
}

/// Chooses the inventory's slot to use or drop.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_select_slot(world: WorldId, detector: DetectorId, slot: u32) -> Status {
    with_world(world, |world| world.command(detector, None, Command::SelectSlot { slot }))
}

/// Uses one of the selected items: `NH_OK` or `NH_REFUSED`.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_use_item(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.command(detector, None, Command::UseItem))
}

/// Makes a ground item of at most `count` of the selected items, where the character stands.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_drop_items(world: WorldId, detector: DetectorId, count: u32) -> Status {
    with_world(world, |world| world.command(detector, None, Command::DropItems { count }))
}
