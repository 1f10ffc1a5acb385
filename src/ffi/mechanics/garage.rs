//! Garages.

use libc::c_char;
use nearhand_macros::{Def, export};

use crate::InteractableId;
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Lender, OutList, text};
use crate::ffi::{Status, WorldId};

/// A garage. The interactable's shape is its bay, which also takes in what is above or below it within its reach.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable)]
#[nh(on_set = "It must have room for the cars that it stores.")]
pub struct nh_garage_def {
    /// Set by `nh_garage_def_init`.
    pub struct_size: u32,
    /// How many cars it stores.
    #[nh(min = 1, default = 1)]
    pub capacity: u32,
    /// The cars that it starts with, by names of the game's choosing. The last comes out first.
    #[nh(len = car_count, limit = MAX_ITEM_SLOTS, initial)]
    pub cars: *const *const c_char,
    /// The length of `cars`.
    pub car_count: u32,
    /// It ranks as if it were this far away.
    #[nh(unit = distance, default = 1.0)]
    pub ranking_distance: f32,
}

/// Lists the cars in a garage now. The last comes out first.
#[export(method = "GetCars")]
pub unsafe extern "C" fn nh_garage_cars(
    world: WorldId,
    #[nh(name = garage)] interactable: InteractableId,
    #[nh(len = capacity, total = out_total)] out: *mut *const c_char,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        let (out, mut lender) = (unsafe { OutList::new(out, capacity, out_total) }?, Lender::default());
        Ok(out.copy(world.stored_cars(interactable)?.into_iter().map(|car| lender.text(car))))
    })
}

/// Stores a car by name, unless the garage is full. The game removes the car itself.
#[export(method = "TryStoreCar", refusable, raises_events)]
pub unsafe extern "C" fn nh_garage_store_car(
    world: WorldId,
    #[nh(name = garage)] interactable: InteractableId,
    car: *const c_char,
) -> Status {
    with_world(world, |world| world.store_car(interactable, unsafe { text("car", car) }?))
}
