//! Shops.

use nearhand_macros::{Def, export};

use super::item::nh_item_stack;
use crate::InteractableId;
use crate::ffi::guard::with_world;
use crate::ffi::pointers::Out;
use crate::ffi::{Status, WorldId};

/// A shop, which opens like a container. One character has it open at a time.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable)]
#[nh(on_set = "New prices alone leave the stock as it is.")]
pub struct nh_shop_def {
    /// Set by `nh_shop_def_init`.
    pub struct_size: u32,
    /// It closes beyond this distance, or beyond that from which it can be opened if that is more.
    #[nh(unit = distance)]
    pub keep_open: f32,
    /// Its lines: what it sells, how many it starts with, and the price of one. A line stays when it sells out.
    #[nh(len = line_count, limit = MAX_ITEM_SLOTS)]
    pub stock: *const nh_item_stack,
    /// The length of `stock`.
    pub line_count: u32,
    /// Zero.
    pub reserved: u32,
}

/// Reads all that a shop has been paid.
#[export(method = "GetTakings")]
pub unsafe extern "C" fn nh_shop_get_takings(
    world: WorldId,
    #[nh(name = shop)] interactable: InteractableId,
    out: *mut u64,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.takings(interactable)?)))
}

/// Sets how many are left on one of a shop's lines.
#[export(method = "Restock", raises_events)]
pub extern "C" fn nh_shop_restock(
    world: WorldId,
    #[nh(name = shop)] interactable: InteractableId,
    line: u32,
    count: u32,
) -> Status {
    with_world(world, |world| world.restock(interactable, line, count))
}
