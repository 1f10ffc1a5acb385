//! Hands: posing them, grabbing and throwing.

use crate::ffi::defs::{Def, init, read_def, write_found};
use crate::ffi::guard::{with_world, with_world_inlined};
use crate::ffi::pointers::{Out, read_optional, slice};
use crate::ffi::{Status, WorldId};
use crate::{DetectorId, HandPose, HandsDef, InteractableId, Pose, Velocity};

/// What a character grabs with.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_hands_def {
    /// Set by `nh_hands_def_init`.
    pub struct_size: u32,
    /// How many, numbered from zero. Default 2.
    pub count: u32,
}

impl Def for nh_hands_def {
    fn defaults() -> Self {
        Self::new(HandsDef::default())
    }
}

impl nh_hands_def {
    fn new(HandsDef { count }: HandsDef) -> Self {
        Self { struct_size: 0, count }
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_hands_def_init(def: *mut nh_hands_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Gives a character hands, or changes how many. A hand that goes drops what it holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_hands_set(world: WorldId, detector: DetectorId, def: *const nh_hands_def) -> Status {
    with_world(world, |world| world.set_hands(detector, &HandsDef { count: unsafe { read_def(def) }?.count }))
}

/// Reads a character's hands into an initialised def, or returns `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_hands_get(world: WorldId, detector: DetectorId, out_def: *mut nh_hands_def) -> Status {
    with_world(world, |world| unsafe { write_found(out_def, world.hands(detector)?.map(nh_hands_def::new)) })
}

/// Takes away a character's hands, if it has any, dropping what they hold.
#[unsafe(no_mangle)]
pub extern "C" fn nh_hands_remove(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.remove_hands(detector))
}

/// Moves and turns hands. Until its first move, a hand is at its detector's position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_hands_move(world: WorldId, poses: *const HandPose, count: u32) -> Status {
    with_world_inlined(world, |world| world.move_hands(unsafe { slice("poses", poses, count) }?))
}

/// Says that the character's hands jump between the last update and the next. That is not motion: it neither throws
/// what they hold nor breaks a grip.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_declare_teleport(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.declare_teleport(detector))
}

/// Reads where a hand is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_hand_get_pose(world: WorldId, detector: DetectorId, hand: u32, out: *mut Pose) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.hand_pose(detector, hand)?)))
}

/// Returns `NH_OK` and what a hand holds, or `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_hand_item(
    world: WorldId,
    detector: DetectorId,
    hand: u32,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.held(detector, hand)?)))
}

/// Closes one hand on `item`, or with the null handle on the nearest thing that the hand can take, which may be in
/// the character's other hand or in a socket: `NH_OK`, `NH_NONE` or `NH_REFUSED`. The facing cone plays no part
/// unless the detector requires sight: then the item must be in its list.
#[unsafe(no_mangle)]
pub extern "C" fn nh_hand_grab(world: WorldId, detector: DetectorId, hand: u32, item: InteractableId) -> Status {
    with_world(world, |world| world.grab(detector, hand, item.non_null()))
}

/// Returns `NH_OK` and what `nh_hand_grab` would close on with the null handle, or `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_hand_candidate(
    world: WorldId,
    detector: DetectorId,
    hand: u32,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.grab_candidate(detector, hand)?)))
}

/// Puts a grabbable in a hand from a script, from any distance and out of any other hand, socket or seat:
/// `NH_OK` or `NH_REFUSED`.
#[unsafe(no_mangle)]
pub extern "C" fn nh_hand_give(world: WorldId, detector: DetectorId, hand: u32, item: InteractableId) -> Status {
    with_world(world, |world| world.give(detector, hand, item))
}

/// Opens a hand. What it held leaves with the velocity that it had, or goes into a socket: read the result with
/// `nh_grabbable_get_status`. `NH_NONE` if the hand is empty.
#[unsafe(no_mangle)]
pub extern "C" fn nh_hand_let_go(world: WorldId, detector: DetectorId, hand: u32) -> Status {
    with_world(world, |world| world.let_go(detector, hand))
}

/// The same with a velocity of the game's own, which is capped but not multiplied. Null is a drop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_hand_throw(
    world: WorldId,
    detector: DetectorId,
    hand: u32,
    velocity: *const Velocity,
) -> Status {
    with_world(world, |world| {
        world.throw(detector, hand, unsafe { read_optional("velocity", velocity) }?.unwrap_or_default())
    })
}

/// Reads what `nh_hand_let_go` would throw with, as of the latest update. Zero for an empty hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_hand_throw_velocity(
    world: WorldId,
    detector: DetectorId,
    hand: u32,
    out: *mut Velocity,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.throw_velocity(detector, hand)?)))
}
