//! Containers, and what a character does with the one that it has open.

use libc::c_char;

use super::item::{lend_stacks, list_stacks, nh_item_stack, read_stacks};
use crate::ffi::defs::{Def, init, read_def, write_lent};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Lender, Out, OutList, text};
use crate::ffi::{Status, WorldId};
use crate::{Command, ContainerDef, DetectorId, InteractableId, Result};

/// A container. One character has it open at a time. A locker is one whose interactable has a side.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_container_def {
    /// Set by `nh_container_def_init`.
    pub struct_size: u32,
    /// How many stacks it holds. Default 16.
    pub slots: u32,
    /// The items that it starts with.
    pub items: *const nh_item_stack,
    /// The length of `items`.
    pub item_count: u32,
    /// It closes beyond this distance, or beyond that from which it can be opened if that is more.
    pub keep_open: f32,
}

impl Def for nh_container_def {
    fn defaults() -> Self {
        Self::new(&ContainerDef::default(), &mut None)
    }
}

impl nh_container_def {
    fn new(def: &ContainerDef<'_>, lender: &mut Option<Lender>) -> Self {
        Self {
            struct_size: 0,
            slots: def.slots,
            items: lend_stacks(&def.items, lender),
            item_count: def.items.len() as u32,
            keep_open: def.keep_open,
        }
    }

    unsafe fn to_rust<'a>(self) -> Result<ContainerDef<'a>> {
        Ok(ContainerDef {
            slots: self.slots,
            items: unsafe { read_stacks("items", self.items, self.item_count) }?,
            keep_open: self.keep_open,
        })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_container_def_init(def: *mut nh_container_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Makes an interactable a container, or changes its def. It cannot lose a slot that is in use.
/// Opening and closing are reported as claims of kind `NH_CLAIM_CONTAINER`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_container_set(
    world: WorldId,
    interactable: InteractableId,
    def: *const nh_container_def,
) -> Status {
    with_world(world, |world| world.set_container(interactable, &unsafe { read_def(def)?.to_rust() }?))
}

/// Reads the def of a container into an initialised def, or returns `NH_NONE`. What it points to is lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_container_get(
    world: WorldId,
    interactable: InteractableId,
    out_def: *mut nh_container_def,
) -> Status {
    with_world(world, |world| unsafe { write_lent(out_def, world.container(interactable)?, nh_container_def::new) })
}

/// Takes the container off an interactable, if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn nh_container_remove(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.remove_container(interactable))
}

/// Puts items into a container from a script: all of them, or none and `NH_REFUSED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_container_add_contents(
    world: WorldId,
    interactable: InteractableId,
    item: *const c_char,
    count: u32,
) -> Status {
    with_world(world, |world| world.add_contents(interactable, unsafe { text("item", item) }?, count))
}

/// Takes items out of a container from a script: all of them, or none and `NH_REFUSED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_container_remove_contents(
    world: WorldId,
    interactable: InteractableId,
    item: *const c_char,
    count: u32,
) -> Status {
    with_world(world, |world| world.remove_contents(interactable, unsafe { text("item", item) }?, count))
}

/// Lists what is in each slot of a container, on each line of a shop, or left of a ground item. The names are lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_contents(
    world: WorldId,
    interactable: InteractableId,
    out: *mut nh_item_stack,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(list_stacks(unsafe { OutList::new(out, capacity, out_total) }?, &world.contents(interactable)?))
    })
}

/// Returns `NH_OK` and the container, shop or body that a detector has open, or `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_open_container(
    world: WorldId,
    detector: DetectorId,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.open_container(detector)?)))
}

/// Moves at most `count` items from a slot of the open container to the inventory, as far as they fit.
/// From a shop's line it buys one. `NH_OK` or `NH_REFUSED`.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_take_items(world: WorldId, detector: DetectorId, slot: u32, count: u32) -> Status {
    with_world(world, |world| world.command(detector, None, Command::TakeItems { slot, count }))
}

/// Moves at most `count` items from a slot of the inventory to the open container, as far as they fit.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_put_items(world: WorldId, detector: DetectorId, slot: u32, count: u32) -> Status {
    with_world(world, |world| world.command(detector, None, Command::PutItems { slot, count }))
}

/// Closes the open container, as the key would. `NH_NONE` without one.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_close_container(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.command(detector, None, Command::CloseContainer))
}
