//! Variables.
//!
//! Named values on an interactable, a detector or the world, which are saved and replicated like any state.

use libc::c_char;
use nearhand_macros::{Def, export};

use super::defs::{read_def, read_def_array, write_found};
use super::guard::with_world;
use super::pointers::{OutList, text};
use super::value::{list_fields, read_value, write_value};
use super::{AnyAudience, Bool, Status, WorldId, nh_field, nh_value};
use crate::limits::MAX_VARIABLES;
use crate::{DetectorId, InteractableId, ObjectId};

/// A named value that play changes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
pub struct nh_variable_def {
    /// Set by `nh_variable_def_init`.
    pub struct_size: u32,
    /// Which clients may know it.
    pub audience: AnyAudience,
    /// Identifies it everywhere, saves included.
    pub name: *const c_char,
    /// How it starts, which also gives its type.
    #[nh(initial)]
    pub value: nh_value,
    /// Makes `min` count.
    pub has_min: Bool,
    /// Makes `max` count.
    pub has_max: Bool,
    /// The least that it can be, or the fewest bytes of a text or of bytes.
    #[nh(when = has_min)]
    pub min: f64,
    /// The most that it can be, or the most bytes.
    #[nh(when = has_max)]
    pub max: f64,
}

/// Replaces the variables of an interactable, all or none. One that play has changed keeps its value.
#[export(raises_events)]
pub unsafe extern "C" fn nh_interactable_set_variables(
    world: WorldId,
    interactable: InteractableId,
    #[nh(len = count)] defs: *const nh_variable_def,
    count: u32,
) -> Status {
    with_world(world, |world| {
        world.set_variables(interactable, &unsafe { read_def_array("variables", defs, count, MAX_VARIABLES) }?)
    })
}

/// Reads the def of a variable of an interactable.
#[export(none = "`index` is past the last")]
pub unsafe extern "C" fn nh_interactable_get_variable_def(
    world: WorldId,
    interactable: InteractableId,
    index: u32,
    out_def: *mut nh_variable_def,
) -> Status {
    with_world(world, |world| unsafe {
        write_found(out_def, world.variable_defs(interactable)?.get(index as usize).copied())
    })
}

/// Reads a variable of an interactable, and lends any text or bytes.
#[export(none = "this is a client that may not know it")]
pub unsafe extern "C" fn nh_interactable_get_variable(
    world: WorldId,
    interactable: InteractableId,
    name: *const c_char,
    out: *mut nh_value,
) -> Status {
    with_world(world, |world| unsafe { write_value(out, world.variable(interactable, text("name", name)?)?) })
}

/// Sets a variable of an interactable from a script. An integer serves for a number.
#[export(raises_events)]
pub unsafe extern "C" fn nh_interactable_set_variable(
    world: WorldId,
    interactable: InteractableId,
    name: *const c_char,
    value: *const nh_value,
) -> Status {
    with_world(world, |world| unsafe { world.set_variable(interactable, text("name", name)?, read_value(value)?) })
}

/// Lists each variable of an interactable whose value is known here.
#[export(method = "GetVariables")]
pub unsafe extern "C" fn nh_interactable_variables(
    world: WorldId,
    interactable: InteractableId,
    #[nh(len = capacity, total = out_total)] out: *mut nh_field,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(list_fields(unsafe { OutList::new(out, capacity, out_total) }?, &world.variables(interactable)?))
    })
}

/// Replaces the variables of a detector, all or none. One that play has changed keeps its value.
#[export(raises_events)]
pub unsafe extern "C" fn nh_detector_set_variables(
    world: WorldId,
    detector: DetectorId,
    #[nh(len = count)] defs: *const nh_variable_def,
    count: u32,
) -> Status {
    with_world(world, |world| {
        world.set_variables(detector, &unsafe { read_def_array("variables", defs, count, MAX_VARIABLES) }?)
    })
}

/// Reads the def of a variable of a detector.
#[export(none = "`index` is past the last")]
pub unsafe extern "C" fn nh_detector_get_variable_def(
    world: WorldId,
    detector: DetectorId,
    index: u32,
    out_def: *mut nh_variable_def,
) -> Status {
    with_world(world, |world| unsafe {
        write_found(out_def, world.variable_defs(detector)?.get(index as usize).copied())
    })
}

/// Reads a variable of a detector, and lends any text or bytes.
#[export(none = "this is a client that may not know it")]
pub unsafe extern "C" fn nh_detector_get_variable(
    world: WorldId,
    detector: DetectorId,
    name: *const c_char,
    out: *mut nh_value,
) -> Status {
    with_world(world, |world| unsafe { write_value(out, world.variable(detector, text("name", name)?)?) })
}

/// Sets a variable of a detector from a script. An integer serves for a number.
#[export(raises_events)]
pub unsafe extern "C" fn nh_detector_set_variable(
    world: WorldId,
    detector: DetectorId,
    name: *const c_char,
    value: *const nh_value,
) -> Status {
    with_world(world, |world| unsafe { world.set_variable(detector, text("name", name)?, read_value(value)?) })
}

/// Lists each variable of a detector whose value is known here.
#[export(method = "GetVariables")]
pub unsafe extern "C" fn nh_detector_variables(
    world: WorldId,
    detector: DetectorId,
    #[nh(len = capacity, total = out_total)] out: *mut nh_field,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(list_fields(unsafe { OutList::new(out, capacity, out_total) }?, &world.variables(detector)?))
    })
}

/// Replaces the variables of the world, all or none. One that play has changed keeps its value.
#[export(raises_events)]
pub unsafe extern "C" fn nh_world_set_variables(
    world: WorldId,
    #[nh(len = count)] defs: *const nh_variable_def,
    count: u32,
) -> Status {
    with_world(world, |world| {
        world.set_variables(ObjectId::World, &unsafe { read_def_array("variables", defs, count, MAX_VARIABLES) }?)
    })
}

/// Adds one variable to those of the world, or changes the def of that name.
#[export(raises_events)]
pub unsafe extern "C" fn nh_world_define_variable(world: WorldId, def: *const nh_variable_def) -> Status {
    with_world(world, |world| world.define_variable(ObjectId::World, &unsafe { read_def(def) }?))
}

/// Reads the def of a variable of the world.
#[export(none = "`index` is past the last")]
pub unsafe extern "C" fn nh_world_get_variable_def(
    world: WorldId,
    index: u32,
    out_def: *mut nh_variable_def,
) -> Status {
    with_world(world, |world| unsafe {
        write_found(out_def, world.variable_defs(ObjectId::World)?.get(index as usize).copied())
    })
}

/// Reads a variable of the world, and lends any text or bytes.
#[export(none = "this is a client that may not know it")]
pub unsafe extern "C" fn nh_world_get_variable(world: WorldId, name: *const c_char, out: *mut nh_value) -> Status {
    with_world(world, |world| unsafe { write_value(out, world.variable(ObjectId::World, text("name", name)?)?) })
}

/// Sets a variable of the world from a script. An integer serves for a number.
#[export(raises_events)]
pub unsafe extern "C" fn nh_world_set_variable(world: WorldId, name: *const c_char, value: *const nh_value) -> Status {
    with_world(world, |world| unsafe { world.set_variable(ObjectId::World, text("name", name)?, read_value(value)?) })
}

/// Lists each variable of the world whose value is known here.
#[export(method = "GetVariables")]
pub unsafe extern "C" fn nh_world_variables(
    world: WorldId,
    #[nh(len = capacity, total = out_total)] out: *mut nh_field,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(list_fields(unsafe { OutList::new(out, capacity, out_total) }?, &world.variables(ObjectId::World)?))
    })
}

/// Returns the world's own variables to their starts, as for a new round. Resetting an object does that for its own.
#[export(raises_events)]
pub extern "C" fn nh_world_reset_variables(world: WorldId) -> Status {
    with_world(world, |world| {
        world.reset_own_state();
        Ok(())
    })
}

/// Reads the value to display for a variable of an interactable: on a client that predicts, what its unanswered presses
/// will make it, and otherwise the real one.
#[export(none = "this is a client that may not know it")]
pub unsafe extern "C" fn nh_interactable_get_shown_variable(
    world: WorldId,
    interactable: InteractableId,
    name: *const c_char,
    out: *mut nh_value,
) -> Status {
    with_world(world, |world| unsafe { write_value(out, world.shown_variable(interactable, text("name", name)?)?) })
}

/// The same for a variable of a detector.
#[export(none = "this is a client that may not know it")]
pub unsafe extern "C" fn nh_detector_get_shown_variable(
    world: WorldId,
    detector: DetectorId,
    name: *const c_char,
    out: *mut nh_value,
) -> Status {
    with_world(world, |world| unsafe { write_value(out, world.shown_variable(detector, text("name", name)?)?) })
}

/// The same for a variable of the world.
#[export(none = "this is a client that may not know it")]
pub unsafe extern "C" fn nh_world_get_shown_variable(
    world: WorldId,
    name: *const c_char,
    out: *mut nh_value,
) -> Status {
    with_world(world, |world| unsafe { write_value(out, world.shown_variable(ObjectId::World, text("name", name)?)?) })
}
