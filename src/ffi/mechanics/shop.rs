//! Shops.

use nearhand_macros::{Def, export};

use super::item::nh_item_stack;
use crate::ffi::guard::with_world;
use crate::ffi::pointers::Out;
use crate::ffi::{Bool, Status, WorldId};
use crate::{Command, DetectorId, InteractableId};

/// A shop, which opens like a container.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable)]
#[nh(on_set = "Each line that it had keeps its stock.")]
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
    /// The length of `wanted`.
    pub wanted_count: u32,
    /// What it buys, and the price that it pays for one. The counts are ignored.
    #[nh(len = wanted_count, limit = MAX_ITEM_SLOTS, appended)]
    pub wanted: *const nh_item_stack,
    /// How many characters can have it open at once.
    #[nh(min = 1, default = 1)]
    pub max_customers: u32,
    /// Makes `budget` count.
    pub has_budget: Bool,
    /// How much more it pays out than it has taken in.
    #[nh(when = has_budget)]
    pub budget: u64,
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

/// Reads all that a shop has paid for what it bought.
#[export(method = "GetSpent")]
pub unsafe extern "C" fn nh_shop_get_spent(
    world: WorldId,
    #[nh(name = shop)] interactable: InteractableId,
    out: *mut u64,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.spent(interactable)?)))
}

/// Buys `count` items from a line of the open shop: all of them, or none.
#[export(method = "TryBuyItems", refusable, raises_events)]
pub extern "C" fn nh_detector_buy_items(
    world: WorldId,
    detector: DetectorId,
    line: u32,
    #[nh(default = 1)] count: u32,
) -> Status {
    with_world(world, |world| world.command(detector, None, Command::BuyItems { line, count }))
}

/// Sells at most `count` items from a slot of the inventory to the open shop.
#[export(method = "TrySellItems", refusable, raises_events)]
pub extern "C" fn nh_detector_sell_items(
    world: WorldId,
    detector: DetectorId,
    slot: u32,
    #[nh(default = 1)] count: u32,
) -> Status {
    with_world(world, |world| world.command(detector, None, Command::SellItems { slot, count }))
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
