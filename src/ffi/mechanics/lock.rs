//! Locks and keypads.

use libc::c_char;
use nearhand_macros::{Def, export};

use crate::ffi::guard::with_world;
use crate::ffi::pointers::{Lender, Out, text};
use crate::ffi::{Bool, Status, WorldId};
use crate::{Command, DetectorId, InteractableId};

/// A lock on whatever an interactable offers on slot 0. A key comes before the keypad or the pick.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
#[nh(part_of = interactable)]
#[nh(on_set = "Like every part, it keeps what play has changed.")]
pub struct nh_lock_def {
    /// Set by `nh_lock_def_init`.
    pub struct_size: u32,
    /// How it starts.
    #[nh(default = true, initial)]
    pub locked: Bool,
    /// A character with this tag unlocks it and carries on, in one press. Empty for none.
    pub key_tag: *const c_char,
    /// The keypad's code, compared exactly. Empty for no keypad.
    pub code: *const c_char,
    /// The tag that picking takes, such as a tool's. Empty lets anyone pick it.
    pub pick_tag: *const c_char,
    /// How long the keypad refuses every code after a wrong one.
    #[nh(unit = seconds, default = 1.0)]
    pub retry_seconds: f32,
    /// How long the key is held to pick it. Zero cannot be picked; a keypad lock must have zero.
    #[nh(unit = seconds)]
    pub pick_seconds: f32,
    /// Picking is cancelled when the character moves this far.
    #[nh(unit = distance, default = 0.1)]
    pub still_within: f32,
    /// Lets a character with the key lock it again, while it is shut.
    pub key_locks_again: Bool,
    /// The input slot that does that, in place of anything else there.
    #[nh(unit = input_slot, default = 1, appended)]
    pub lock_slot: u32,
    /// Zero.
    pub reserved: u32,
}

/// Reads whether a lock is locked now.
#[export(method = "IsLocked")]
pub unsafe extern "C" fn nh_lock_get_locked(world: WorldId, interactable: InteractableId, out: *mut Bool) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.is_locked(interactable)?.into())))
}

/// Locks or unlocks from a script. Locking closes an open container, but leaves a door as it stands.
#[export(method = "SetLocked", raises_events)]
pub extern "C" fn nh_lock_set_locked(world: WorldId, interactable: InteractableId, locked: Bool) -> Status {
    with_world(world, |world| world.set_locked(interactable, locked != 0))
}

/// Reads the code that opens a keypad now. A client has only that of its own def.
#[export(method = "GetCode")]
pub unsafe extern "C" fn nh_lock_get_code(
    world: WorldId,
    interactable: InteractableId,
    out: *mut *const c_char,
) -> Status {
    with_world(world, |world| {
        let (out, code) = (unsafe { Out::new("out", out) }?, world.code(interactable)?);
        Ok(out.set(Lender::default().text(code)))
    })
}

/// Changes the code of a lock whose def has one. It is saved, and no client is told it.
#[export(method = "SetCode")]
pub unsafe extern "C" fn nh_lock_set_code(world: WorldId, interactable: InteractableId, code: *const c_char) -> Status {
    with_world(world, |world| world.set_code(interactable, unsafe { text("code", code) }?))
}

/// Tries a code on a keypad within reach; the null handle is the focus. The right code unlocks it.
#[export(method = "TryEnterCode", none = "there is no focus", refusable, raises_events)]
pub unsafe extern "C" fn nh_detector_enter_code(
    world: WorldId,
    detector: DetectorId,
    #[nh(name = keypad, optional)] target: InteractableId,
    code: *const c_char,
) -> Status {
    with_world(world, |world| {
        world.command(detector, target.non_null(), Command::EnterCode { code: unsafe { text("code", code) }?.into() })
    })
}
