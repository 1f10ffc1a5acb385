//! Contacts and bodies.

use crate::check::known;
use crate::ffi::defs::{Def, init, read_def, write_found};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::Out;
use crate::ffi::{Bool, Status, WorldId};
use crate::{Condition, DetectorId, InteractableId, PersonDef, PersonRole, Result};

/// Any value, for a [`PersonRole`].
pub type AnyPersonRole = u32;

/// Any value, for a [`Condition`].
pub type AnyCondition = u32;

/// A person. A container on the same interactable is its pockets; without one, a search only raises the event.
/// A body is measured from the centre of its shape.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_person_def {
    /// Set by `nh_person_def_init`.
    pub struct_size: u32,
    /// Who it is. Default an NPC.
    pub role: AnyPersonRole,
    /// How it starts. Default standing.
    pub condition: AnyCondition,
    /// Non-zero makes `body_priority` count.
    pub overrides_priority: Bool,
    /// Replaces the interactable's priority while it is a body.
    pub body_priority: i32,
}

impl Def for nh_person_def {
    fn defaults() -> Self {
        Self::new(&PersonDef::default())
    }
}

impl nh_person_def {
    fn new(def: &PersonDef) -> Self {
        Self {
            struct_size: 0,
            role: def.role as u32,
            condition: def.condition as u32,
            overrides_priority: def.body_priority.is_some().into(),
            body_priority: def.body_priority.unwrap_or(0),
        }
    }

    fn to_rust(self) -> Result<PersonDef> {
        Ok(PersonDef {
            role: known("role", self.role, PersonRole::from_value)?,
            condition: known("condition", self.condition, Condition::from_value)?,
            body_priority: (self.overrides_priority != 0).then_some(self.body_priority),
        })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_person_def_init(def: *mut nh_person_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Makes an interactable a person, or changes its def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_person_set(
    world: WorldId,
    interactable: InteractableId,
    def: *const nh_person_def,
) -> Status {
    with_world(world, |world| world.set_person(interactable, &unsafe { read_def(def) }?.to_rust()?))
}

/// Reads the def of a person into an initialised def, or returns `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_person_get(
    world: WorldId,
    interactable: InteractableId,
    out_def: *mut nh_person_def,
) -> Status {
    with_world(world, |world| unsafe {
        write_found(out_def, world.person(interactable)?.map(|def| nh_person_def::new(&def)))
    })
}

/// Takes the person off an interactable, if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn nh_person_remove(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.remove_person(interactable))
}

/// Reads how a person is now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_person_get_condition(
    world: WorldId,
    interactable: InteractableId,
    out: *mut Condition,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.condition(interactable)?)))
}

/// Puts a person to sleep, knocks it out, kills it or stands it up.
#[unsafe(no_mangle)]
pub extern "C" fn nh_person_set_condition(
    world: WorldId,
    interactable: InteractableId,
    condition: AnyCondition,
) -> Status {
    with_world(world, |world| world.set_condition(interactable, known("condition", condition, Condition::from_value)?))
}

/// Makes a detector an NPC, which wakes a body that a player would search.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_set_npc(world: WorldId, detector: DetectorId, is_npc: Bool) -> Status {
    with_world(world, |world| world.set_npc(detector, is_npc != 0))
}

/// Reads whether a detector is an NPC.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_get_npc(world: WorldId, detector: DetectorId, out: *mut Bool) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.is_npc(detector)?.into())))
}
