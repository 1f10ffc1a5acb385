//! Item data.
//!
//! The variables of a stack of items, which its kind declares. A ground item's stack is in slot 0.

use libc::c_char;
use nearhand_macros::export;

use crate::ffi::defs::read_array;
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{OutList, text};
use crate::ffi::value::{list_fields, read_value, write_value};
use crate::ffi::{Status, WorldId, nh_field, nh_value};
use crate::limits::MAX_VARIABLES;
use crate::{DetectorId, InteractableId};

/// As `nh_inventory_give_items`, with values for some of their kind's variables.
#[export(method = "TryGiveItemsWithData", refusable, raises_events)]
pub unsafe extern "C" fn nh_inventory_give_items_with_data(
    world: WorldId,
    detector: DetectorId,
    item: *const c_char,
    count: u32,
    #[nh(len = field_count)] data: *const nh_field,
    field_count: u32,
) -> Status {
    with_world(world, |world| unsafe {
        world.give_items_with_data(
            detector,
            text("item", item)?,
            count,
            &read_array("data", data, field_count, MAX_VARIABLES)?,
        )
    })
}

/// Reads a variable of the items in a slot of an inventory, and lends any text or bytes.
#[export(none = "this is a client that may not know it")]
pub unsafe extern "C" fn nh_detector_get_item_variable(
    world: WorldId,
    detector: DetectorId,
    slot: u32,
    name: *const c_char,
    out: *mut nh_value,
) -> Status {
    with_world(world, |world| unsafe { write_value(out, world.item_variable(detector, slot, text("name", name)?)?) })
}

/// Sets a variable of all the items in a slot of an inventory from a script.
#[export(raises_events)]
pub unsafe extern "C" fn nh_detector_set_item_variable(
    world: WorldId,
    detector: DetectorId,
    slot: u32,
    name: *const c_char,
    value: *const nh_value,
) -> Status {
    with_world(world, |world| unsafe {
        world.set_item_variable(detector, slot, text("name", name)?, read_value(value)?)
    })
}

/// Lists each known variable of the items in a slot of an inventory.
#[export(method = "GetItemData")]
pub unsafe extern "C" fn nh_detector_item_data(
    world: WorldId,
    detector: DetectorId,
    slot: u32,
    #[nh(len = capacity, total = out_total)] out: *mut nh_field,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(list_fields(unsafe { OutList::new(out, capacity, out_total) }?, &world.item_data(detector, slot)?))
    })
}

/// As `nh_container_add_contents`, with values for some of their kind's variables.
#[export(method = "TryAddContentsWithData", refusable, raises_events)]
pub unsafe extern "C" fn nh_container_add_contents_with_data(
    world: WorldId,
    interactable: InteractableId,
    item: *const c_char,
    count: u32,
    #[nh(len = field_count)] data: *const nh_field,
    field_count: u32,
) -> Status {
    with_world(world, |world| unsafe {
        world.add_contents_with_data(
            interactable,
            text("item", item)?,
            count,
            &read_array("data", data, field_count, MAX_VARIABLES)?,
        )
    })
}

/// Reads a variable of the items in a slot of a container, a shop or a ground item, and lends any text or bytes.
#[export(none = "this is a client that may not know it")]
pub unsafe extern "C" fn nh_interactable_get_item_variable(
    world: WorldId,
    interactable: InteractableId,
    slot: u32,
    name: *const c_char,
    out: *mut nh_value,
) -> Status {
    with_world(world, |world| unsafe {
        write_value(out, world.item_variable(interactable, slot, text("name", name)?)?)
    })
}

/// Sets a variable of all the items in a slot of a container or a ground item from a script.
#[export(raises_events)]
pub unsafe extern "C" fn nh_interactable_set_item_variable(
    world: WorldId,
    interactable: InteractableId,
    slot: u32,
    name: *const c_char,
    value: *const nh_value,
) -> Status {
    with_world(world, |world| unsafe {
        world.set_item_variable(interactable, slot, text("name", name)?, read_value(value)?)
    })
}

/// Lists each known variable of the items in a slot of a container, a shop or a ground item.
#[export(method = "GetItemData")]
pub unsafe extern "C" fn nh_interactable_item_data(
    world: WorldId,
    interactable: InteractableId,
    slot: u32,
    #[nh(len = capacity, total = out_total)] out: *mut nh_field,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(list_fields(unsafe { OutList::new(out, capacity, out_total) }?, &world.item_data(interactable, slot)?))
    })
}
