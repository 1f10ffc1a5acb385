//! Items.
//!
//! Kinds of item, stacks of them, and items on the ground.

use libc::c_char;
use nearhand_macros::{Def, export};

use crate::ffi::defs::{Element, read_def, write_found};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Lender, OutList, text};
use crate::ffi::{Bool, Status, WorldId, nh_variable_def};
use crate::{ItemStack, Result};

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

impl Element for nh_item_stack {
    type Rust<'a> = ItemStack<'a>;
    type List<'a> = Vec<ItemStack<'a>>;

    fn lend(stack: &ItemStack<'_>, lender: &mut Lender) -> Self {
        Self { item: lender.text(stack.item), count: stack.count, reserved: 0, price: stack.price }
    }

    unsafe fn read<'a>(_name: &str, stacks: &'a [Self]) -> Result<Self::List<'a>> {
        let read = |(index, &Self { item, count, price, .. })| {
            Ok(ItemStack { item: unsafe { text("item", item) }.map_err(|error| error.at(index))?, count, price })
        };
        stacks.iter().enumerate().map(read).collect()
    }
}

pub(super) fn list_stacks(out: OutList<'_, nh_item_stack>, stacks: &[ItemStack<'_>]) -> Status {
    let mut lender = Lender::default();
    out.copy(stacks.iter().map(|stack| nh_item_stack::lend(stack, &mut lender)))
}

/// A kind of item.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
pub struct nh_item_def {
    /// Set by `nh_item_def_init`.
    pub struct_size: u32,
    /// How many share a slot.
    #[nh(min = 1, default = 1)]
    pub max_stack: u32,
    /// Names the kind everywhere, saves included.
    pub name: *const c_char,
    /// The tags that a character has while it carries one. Cash has none.
    #[nh(len = tag_count, limit = MAX_TAGS)]
    pub tags: *const *const c_char,
    /// The length of `tags`.
    pub tag_count: u32,
    /// Above zero, each one that a character gets adds this to its cash and takes no slot.
    pub cash_value: u32,
    /// Takes one out of the inventory when it is used.
    pub used_up: Bool,
    /// The length of `variables`.
    pub variable_count: u32,
    /// What each stack has of its own, such as wear. Stacks merge only if these are equal. Cash has none.
    #[nh(len = variable_count, limit = MAX_VARIABLES, appended)]
    pub variables: *const nh_variable_def,
}

/// Defines a kind of item, before any def names it. Defining it again may change anything but its cash value.
#[export(method = "DefineItem")]
pub unsafe extern "C" fn nh_item_define(world: WorldId, def: *const nh_item_def) -> Status {
    with_world(world, |world| world.define_item(&unsafe { read_def(def) }?))
}

/// Reads a kind of item.
#[export(none = "there is none of that name")]
pub unsafe extern "C" fn nh_item_get(world: WorldId, name: *const c_char, out_def: *mut nh_item_def) -> Status {
    with_world(world, |world| unsafe { write_found(out_def, world.item(text("name", name)?)) })
}

/// Items on the ground. The interactable is consumed when the last is picked up.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable)]
pub struct nh_ground_item_def {
    /// Set by `nh_ground_item_def_init`.
    pub struct_size: u32,
    /// How many there are at the start.
    #[nh(min = 1, default = 1, initial)]
    pub count: u32,
    /// The name of their kind.
    pub item: *const c_char,
}
