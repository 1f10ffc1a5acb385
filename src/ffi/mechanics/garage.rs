//! Garages.

use libc::c_char;

use crate::ffi::defs::{Def, init, lend_texts, read_def, write_lent};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Lender, OutList, text, texts};
use crate::ffi::{Status, WorldId};
use crate::limits::MAX_ITEM_SLOTS;
use crate::{GarageDef, InteractableId, Result};

/// A garage. The interactable's shape is its bay, which also takes in what is above or below it within its reach.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_garage_def {
    /// Set by `nh_garage_def_init`.
    pub struct_size: u32,
    /// How many cars it stores. Default 1.
    pub capacity: u32,
    /// The cars that it starts with, by names of the game's choosing. The last comes out first.
    pub cars: *const *const c_char,
    /// The length of `cars`.
    pub car_count: u32,
    /// The distance by which it ranks. Default 1.
    pub ranking_distance: f32,
}

impl Def for nh_garage_def {
    fn defaults() -> Self {
        Self::new(&GarageDef::default(), &mut None)
    }
}

impl nh_garage_def {
    fn new(def: &GarageDef<'_>, lender: &mut Option<Lender>) -> Self {
        Self {
            struct_size: 0,
            capacity: def.capacity,
            cars: lend_texts(&def.cars, lender),
            car_count: def.cars.len() as u32,
            ranking_distance: def.ranking_distance,
        }
    }

    unsafe fn to_rust<'a>(self) -> Result<GarageDef<'a>> {
        Ok(GarageDef {
            capacity: self.capacity,
            cars: unsafe { texts("cars", self.cars, self.car_count, MAX_ITEM_SLOTS) }?,
            ranking_distance: self.ranking_distance,
        })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_garage_def_init(def: *mut nh_garage_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Makes an interactable a garage, or changes its def. It must have room for the cars that it stores.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_garage_set(
    world: WorldId,
    interactable: InteractableId,
    def: *const nh_garage_def,
) -> Status {
    with_world(world, |world| world.set_garage(interactable, &unsafe { read_def(def)?.to_rust() }?))
}

/// Reads the def of a garage into an initialised def, or returns `NH_NONE`. What it points to is lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_garage_get(
    world: WorldId,
    interactable: InteractableId,
    out_def: *mut nh_garage_def,
) -> Status {
    with_world(world, |world| unsafe { write_lent(out_def, world.garage(interactable)?, nh_garage_def::new) })
}

/// Takes the garage off an interactable, if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn nh_garage_remove(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.remove_garage(interactable))
}

/// Lists the cars in a garage now. The names are lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_garage_cars(
    world: WorldId,
    interactable: InteractableId,
    out: *mut *const c_char,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        let (out, mut lender) = (unsafe { OutList::new(out, capacity, out_total) }?, Lender::default());
        Ok(out.copy(world.stored_cars(interactable)?.into_iter().map(|car| lender.text(car))))
    })
}

/// Stores a car by name, or returns `NH_REFUSED` if the garage is full. The game removes the car itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_garage_store_car(
    world: WorldId,
    interactable: InteractableId,
    car: *const c_char,
) -> Status {
    with_world(world, |world| world.store_car(interactable, unsafe { text("car", car) }?))
}
