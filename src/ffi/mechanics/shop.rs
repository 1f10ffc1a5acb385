//! Shops.

use super::item::{lend_stacks, nh_item_stack, read_stacks};
use crate::ffi::defs::{Def, init, read_def, write_lent};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Lender, Out};
use crate::ffi::{Status, WorldId};
use crate::{InteractableId, Result, ShopDef};

/// A shop, which opens like a container. One character has it open at a time.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_shop_def {
    /// Set by `nh_shop_def_init`.
    pub struct_size: u32,
    /// It closes beyond this distance, or beyond that from which it can be opened if that is more.
    pub keep_open: f32,
    /// Its lines: what it sells, how many it starts with, and the price of one. A line stays when it sells out.
    pub stock: *const nh_item_stack,
    /// The length of `stock`.
    pub line_count: u32,
    /// Zero.
    pub reserved: u32,
}

impl Def for nh_shop_def {
    fn defaults() -> Self {
        Self::new(&ShopDef::default(), &mut None)
    }
}

impl nh_shop_def {
    fn new(def: &ShopDef<'_>, lender: &mut Option<Lender>) -> Self {
        Self {
            struct_size: 0,
            keep_open: def.keep_open,
            stock: lend_stacks(&def.stock, lender),
            line_count: def.stock.len() as u32,
            reserved: 0,
        }
    }

    unsafe fn to_rust<'a>(self) -> Result<ShopDef<'a>> {
        Ok(ShopDef { keep_open: self.keep_open, stock: unsafe { read_stacks("stock", self.stock, self.line_count) }? })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_shop_def_init(def: *mut nh_shop_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Makes an interactable a shop, or changes its def. New prices alone leave the stock as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_shop_set(world: WorldId, interactable: InteractableId, def: *const nh_shop_def) -> Status {
    with_world(world, |world| world.set_shop(interactable, &unsafe { read_def(def)?.to_rust() }?))
}

/// Reads the def of a shop into an initialised def, or returns `NH_NONE`. What it points to is lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_shop_get(
    world: WorldId,
    interactable: InteractableId,
    out_def: *mut nh_shop_def,
) -> Status {
    with_world(world, |world| unsafe { write_lent(out_def, world.shop(interactable)?, nh_shop_def::new) })
}

/// Takes the shop off an interactable, if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn nh_shop_remove(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.remove_shop(interactable))
}

/// Reads all that a shop has been paid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_shop_get_takings(world: WorldId, interactable: InteractableId, out: *mut u64) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.takings(interactable)?)))
}

/// Sets how many are left on one of a shop's lines.
#[unsafe(no_mangle)]
pub extern "C" fn nh_shop_restock(world: WorldId, interactable: InteractableId, line: u32, count: u32) -> Status {
    with_world(world, |world| world.restock(interactable, line, count))
}
