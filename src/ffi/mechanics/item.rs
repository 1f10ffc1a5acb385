//! Kinds of item, stacks of them, and items on the ground.

use libc::c_char;

use crate::ffi::defs::{Def, init, lend_text, lend_texts, read_def, write_lent};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Lender, OutList, slice, text, texts};
use crate::ffi::{Bool, Status, WorldId};
use crate::limits::{MAX_ITEM_SLOTS, MAX_TAGS};
use crate::{GroundItemDef, InteractableId, ItemDef, ItemStack, Result, check};

/// Some items of one kind. An empty slot has an empty name and a count of zero.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_item_stack {
    /// The name of the kind.
    pub item: *const c_char,
    /// How many.
    pub count: u32,
    /// Zero.
    pub reserved: u32,
    /// What one costs in a shop; zero anywhere else.
    pub price: u64,
}

impl nh_item_stack {
    fn new(stack: &ItemStack<'_>, lender: &mut Lender) -> Self {
        Self { item: lender.text(stack.item), count: stack.count, reserved: 0, price: stack.price }
    }
}

pub(super) unsafe fn read_stacks<'a>(
    name: &str,
    stacks: *const nh_item_stack,
    count: u32,
) -> Result<Vec<ItemStack<'a>>> {
    check::count(name, count as usize, MAX_ITEM_SLOTS)?;
    let read = |(index, &nh_item_stack { item, count, price, .. })| {
        Ok(ItemStack { item: unsafe { text("item", item) }.map_err(|error| error.at(index))?, count, price })
    };
    unsafe { slice(name, stacks, count) }?.iter().enumerate().map(read).collect()
}

pub(super) fn lend_stacks(stacks: &[ItemStack<'_>], lender: &mut Option<Lender>) -> *const nh_item_stack {
    let Some(lender) = lender else { return std::ptr::null() };
    let lent = stacks.iter().map(|stack| nh_item_stack::new(stack, lender)).collect();
    lender.array(lent)
}

pub(super) fn list_stacks(out: OutList<'_, nh_item_stack>, stacks: &[ItemStack<'_>]) -> Status {
    let mut lender = Lender::default();
    out.copy(stacks.iter().map(|stack| nh_item_stack::new(stack, &mut lender)))
}

/// A kind of item.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_item_def {
    /// Set by `nh_item_def_init`.
    pub struct_size: u32,
    /// How many share a slot. Default 1.
    pub max_stack: u32,
    /// Names the kind everywhere, saves included.
    pub name: *const c_char,
    /// The tags that a character has while it carries one. Cash has none.
    pub tags: *const *const c_char,
    /// The length of `tags`.
    pub tag_count: u32,
    /// Above zero, each one that a character gets adds this to its cash and takes no slot.
    pub cash_value: u32,
    /// Non-zero takes one out of the inventory when it is used.
    pub used_up: Bool,
    /// Zero.
    pub reserved: u32,
}

impl Def for nh_item_def {
    fn defaults() -> Self {
        Self::new(&ItemDef::default(), &mut None)
    }
}

impl nh_item_def {
    fn new(def: &ItemDef<'_>, lender: &mut Option<Lender>) -> Self {
        Self {
            struct_size: 0,
            max_stack: def.max_stack,
            name: lend_text(def.name, lender),
            tags: lend_texts(&def.tags, lender),
            tag_count: def.tags.len() as u32,
            cash_value: def.cash_value,
            used_up: def.used_up.into(),
            reserved: 0,
        }
    }

    unsafe fn to_rust<'a>(self) -> Result<ItemDef<'a>> {
        Ok(ItemDef {
            max_stack: self.max_stack,
            name: unsafe { text("name", self.name) }?,
            tags: unsafe { texts("tags", self.tags, self.tag_count, MAX_TAGS) }?,
            cash_value: self.cash_value,
            used_up: self.used_up != 0,
        })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_item_def_init(def: *mut nh_item_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Defines a kind of item. Defining it again may change anything but its cash value, and cannot lower `max_stack`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_item_define(world: WorldId, def: *const nh_item_def) -> Status {
    with_world(world, |world| world.define_item(&unsafe { read_def(def)?.to_rust() }?))
}

/// Reads a kind of item into an initialised def, or returns `NH_NONE`. What it points to is lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_item_get(world: WorldId, name: *const c_char, out_def: *mut nh_item_def) -> Status {
    with_world(world, |world| unsafe { write_lent(out_def, world.item(text("name", name)?), nh_item_def::new) })
}

/// Items on the ground. The interactable is consumed when the last is picked up.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_ground_item_def {
    /// Set by `nh_ground_item_def_init`.
    pub struct_size: u32,
    /// How many there are at the start. Default 1.
    pub count: u32,
    /// The name of their kind.
    pub item: *const c_char,
}

impl Def for nh_ground_item_def {
    fn defaults() -> Self {
        Self::new(&GroundItemDef::default(), &mut None)
    }
}

impl nh_ground_item_def {
    fn new(def: &GroundItemDef<'_>, lender: &mut Option<Lender>) -> Self {
        Self { struct_size: 0, count: def.count, item: lend_text(def.item, lender) }
    }

    unsafe fn to_rust<'a>(self) -> Result<GroundItemDef<'a>> {
        Ok(GroundItemDef { count: self.count, item: unsafe { text("item", self.item) }? })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_ground_item_def_init(def: *mut nh_ground_item_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Makes an interactable a ground item, or changes its def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_ground_item_set(
    world: WorldId,
    interactable: InteractableId,
    def: *const nh_ground_item_def,
) -> Status {
    with_world(world, |world| world.set_ground_item(interactable, &unsafe { read_def(def)?.to_rust() }?))
}

/// Reads the def of a ground item into an initialised def, or returns `NH_NONE`. What it points to is lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_ground_item_get(
    world: WorldId,
    interactable: InteractableId,
    out_def: *mut nh_ground_item_def,
) -> Status {
    with_world(world, |world| unsafe { write_lent(out_def, world.ground_item(interactable)?, nh_ground_item_def::new) })
}

/// Takes the ground item off an interactable, if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn nh_ground_item_remove(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.remove_ground_item(interactable))
}
