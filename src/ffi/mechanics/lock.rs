//! Locks and keypads.

use libc::c_char;

use crate::ffi::defs::{Def, init, lend_text, read_def, write_lent};
use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Lender, Out, text};
use crate::ffi::{Bool, Status, WorldId};
use crate::{Command, DetectorId, InteractableId, LockDef, Result};

/// A lock on whatever an interactable offers on slot 0. A key comes before the keypad or the pick.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_lock_def {
    /// Set by `nh_lock_def_init`.
    pub struct_size: u32,
    /// How it starts. Default 1.
    pub locked: Bool,
    /// A character with this tag unlocks it and carries on, in one press. Empty for none.
    pub key_tag: *const c_char,
    /// The keypad's code, compared exactly. Empty for no keypad.
    pub code: *const c_char,
    /// The tag that picking takes, such as a tool's. Empty lets anyone pick it.
    pub pick_tag: *const c_char,
    /// How long the keypad refuses every code after a wrong one. Default 1.
    pub retry_seconds: f32,
    /// How long the key is held to pick it. Zero cannot be picked; a keypad lock must have zero.
    pub pick_seconds: f32,
    /// Picking is cancelled when the character moves this far. Default 0.1.
    pub still_within: f32,
    /// Zero.
    pub reserved: u32,
}

impl Def for nh_lock_def {
    fn defaults() -> Self {
        Self::new(&LockDef::default(), &mut None)
    }
}

impl nh_lock_def {
    fn new(def: &LockDef<'_>, lender: &mut Option<Lender>) -> Self {
        Self {
            struct_size: 0,
            locked: def.locked.into(),
            key_tag: lend_text(def.key_tag, lender),
            code: lend_text(def.code, lender),
            pick_tag: lend_text(def.pick_tag, lender),
            retry_seconds: def.retry_seconds,
            pick_seconds: def.pick_seconds,
            still_within: def.still_within,
            reserved: 0,
        }
    }

    unsafe fn to_rust<'a>(self) -> Result<LockDef<'a>> {
        Ok(LockDef {
            locked: self.locked != 0,
            key_tag: unsafe { text("key_tag", self.key_tag) }?,
            code: unsafe { text("code", self.code) }?,
            pick_tag: unsafe { text("pick_tag", self.pick_tag) }?,
            retry_seconds: self.retry_seconds,
            pick_seconds: self.pick_seconds,
            still_within: self.still_within,
        })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_lock_def_init(def: *mut nh_lock_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Puts a lock on an interactable, or changes its def. Like every rule, it keeps what play has changed unless the
/// def gives it a different start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_lock_set(world: WorldId, interactable: InteractableId, def: *const nh_lock_def) -> Status {
    with_world(world, |world| world.set_lock(interactable, &unsafe { read_def(def)?.to_rust() }?))
}

/// Reads the def of a lock into an initialised def, or returns `NH_NONE`. What it points to is lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_lock_get(
    world: WorldId,
    interactable: InteractableId,
    out_def: *mut nh_lock_def,
) -> Status {
    with_world(world, |world| unsafe { write_lent(out_def, world.lock(interactable)?, nh_lock_def::new) })
}

/// Takes the lock off an interactable, if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn nh_lock_remove(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.remove_lock(interactable))
}

/// Reads whether a lock is locked now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_lock_get_locked(world: WorldId, interactable: InteractableId, out: *mut Bool) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.is_locked(interactable)?.into())))
}

/// Locks or unlocks from a script. Locking closes an open container, but leaves a door as it stands.
#[unsafe(no_mangle)]
pub extern "C" fn nh_lock_set_locked(world: WorldId, interactable: InteractableId, locked: Bool) -> Status {
    with_world(world, |world| world.set_locked(interactable, locked != 0))
}

/// Tries a code on a keypad within reach; the null handle is the focus. `NH_OK` unlocks it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_enter_code(
    world: WorldId,
    detector: DetectorId,
    target: InteractableId,
    code: *const c_char,
) -> Status {
    with_world(world, |world| {
        world.command(detector, target.non_null(), Command::EnterCode { code: unsafe { text("code", code) }?.into() })
    })
}
