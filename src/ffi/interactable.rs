//! Interactables.
//!
//! The things that can be used.

use glam::{DVec3, Vec3};
use libc::c_char;
use nearhand_macros::{Def, export};

use super::defs::{known, read_def, write_def};
use super::guard::{with_world, with_world_inlined};
use super::pointers::{Out, read_optional, slice, text};
use super::{AnyShapeKind, Bool, Status, WorldId};
use crate::{DetectorId, InteractableDef, InteractableId, Pose, Result, Rotation, Shape};

/// What distance is measured to. Inside a shape the distance is zero.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    /// The position itself.
    Point,
    /// Uses `radius`.
    Sphere,
    /// Uses `radius`, and `half_extents` as the vector from the middle to the centre of one rounded end.
    Capsule,
    /// Uses `half_extents`. A flat one is a footprint or a doorway.
    Box,
}

/// Everything about an interactable but its actions, links, parent and parts.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
pub struct nh_interactable_def {
    /// Set by `nh_interactable_def_init`.
    pub struct_size: u32,
    /// Added to a detector's range. It does not alter the rank.
    #[nh(unit = distance)]
    pub reach: f32,
    /// Where it is in the world.
    #[nh(unit = distance)]
    pub position: DVec3,
    /// Higher wins.
    pub priority: i32,
    /// The game's own gate. A disabled interactable stays listed but cannot be focused or used.
    #[nh(default = true, initial)]
    pub enabled: Bool,
    /// The host's own, carried by events.
    #[nh(unit = opaque)]
    pub user_data: u64,
    /// The text to display.
    pub prompt: *const c_char,
    /// A name that events carry.
    #[nh(appended)]
    pub id: *const c_char,
    /// The localisation table of the verb.
    pub verb_table: *const c_char,
    /// The localisation key of the verb.
    pub verb_key: *const c_char,
    /// Names it in saves and over the network. Unique in the world, or zero for none.
    #[nh(unit = opaque)]
    pub key: u64,
    /// The detector that it is part of, which never focuses it or its children.
    pub owner: DetectorId,
    /// Turns its shape, its side and its children.
    pub rotation: Rotation,
    /// False while dormant or pooled, which also takes it out of listings.
    #[nh(default = true)]
    pub active: Bool,
    /// Disables it within the call that uses it.
    pub single_use: Bool,
    /// A detector sees it if their masks overlap.
    #[nh(unit = layers, default = 1)]
    pub layers: u32,
    /// What distance is measured to.
    #[nh(from_rust = shape_kind, to_rust = shape)]
    pub shape: AnyShapeKind,
    /// For a sphere or a capsule.
    #[nh(unit = distance, from_rust = radius)]
    pub radius: f32,
    /// For a box or a capsule.
    #[nh(unit = distance, from_rust = half_extents)]
    pub half_extents: Vec3,
    /// The shape's centre, in local space.
    #[nh(unit = distance)]
    pub shape_offset: Vec3,
    /// The shape's rotation, in local space.
    pub shape_rotation: Rotation,
    /// The local direction from which it can be used, seen from the shape's centre. Zero is any side.
    pub side: Vec3,
    /// The cosine of the widest angle from `side`. Zero is that whole half.
    #[nh(unit = cosine)]
    pub side_min_dot: f32,
    /// Zero.
    pub reserved: u32,
}

fn shape_kind(def: &InteractableDef<'_>) -> AnyShapeKind {
    match def.shape {
        Shape::Point => ShapeKind::Point as u32,
        Shape::Sphere { .. } => ShapeKind::Sphere as u32,
        Shape::Capsule { .. } => ShapeKind::Capsule as u32,
        Shape::Box { .. } => ShapeKind::Box as u32,
    }
}

fn radius(def: &InteractableDef<'_>) -> f32 {
    match def.shape {
        Shape::Sphere { radius } | Shape::Capsule { radius, .. } => radius,
        Shape::Point | Shape::Box { .. } => 0.0,
    }
}

fn half_extents(def: &InteractableDef<'_>) -> Vec3 {
    match def.shape {
        Shape::Box { half_extents } | Shape::Capsule { half_segment: half_extents, .. } => half_extents,
        Shape::Point | Shape::Sphere { .. } => Vec3::ZERO,
    }
}

fn shape(&nh_interactable_def { shape, radius, half_extents, .. }: &nh_interactable_def) -> Result<Shape> {
    let shapes = [
        Shape::Point,
        Shape::Sphere { radius },
        Shape::Capsule { radius, half_segment: half_extents },
        Shape::Box { half_extents },
    ];
    known("shape", shape, |kind| shapes.get(kind as usize).copied())
}

/// Adds an interactable. Detectors see it at their next update.
#[export]
pub unsafe extern "C" fn nh_interactable_register(
    world: WorldId,
    def: *const nh_interactable_def,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| unsafe { Ok(Out::new("out", out)?.set(world.register(&read_def(def)?)?)) })
}

/// Removes an interactable. Its claims end now, its children stay where they are, and detectors report the loss
/// at their next update. If it has a key, its state is kept until that key registers again.
#[export]
pub extern "C" fn nh_interactable_unregister(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.unregister(interactable))
}

/// Reads an interactable as it is now.
#[export]
pub unsafe extern "C" fn nh_interactable_get_def(
    world: WorldId,
    interactable: InteractableId,
    out_def: *mut nh_interactable_def,
) -> Status {
    with_world(world, |world| unsafe { write_def(out_def, &world.interactable_def(interactable)?) })
}

/// Replaces everything that a def holds. The interactable keeps its handle and its registration order.
#[export]
pub unsafe extern "C" fn nh_interactable_set_def(
    world: WorldId,
    interactable: InteractableId,
    def: *const nh_interactable_def,
) -> Status {
    with_world(world, |world| world.set_interactable_def(interactable, &unsafe { read_def(def) }?))
}

/// Opens or closes the game's own gate. A disabled interactable stays listed but cannot be focused or used.
#[export]
pub extern "C" fn nh_interactable_set_enabled(world: WorldId, interactable: InteractableId, enabled: Bool) -> Status {
    with_world(world, |world| world.set_enabled(interactable, enabled != 0))
}

/// A second gate, for a condition that the game works out as it goes. An unavailable interactable cannot be focused
/// or used, but that is neither saved nor replicated, and does not send a spawner's copy back to its pool.
#[export]
pub extern "C" fn nh_interactable_set_available(
    world: WorldId,
    interactable: InteractableId,
    available: Bool,
) -> Status {
    with_world(world, |world| world.set_available(interactable, available != 0))
}

/// Whether the second gate is open.
#[export(none = "it is closed")]
pub extern "C" fn nh_interactable_is_available(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.is_available(interactable))
}

/// Wakes an interactable, or makes it dormant, which ends its claims. It keeps its registration order.
#[export]
pub extern "C" fn nh_interactable_set_active(world: WorldId, interactable: InteractableId, active: Bool) -> Status {
    with_world(world, |world| world.set_active(interactable, active != 0))
}

/// Changes the text to display. Setting the same text again is no change.
#[export]
pub unsafe extern "C" fn nh_interactable_set_prompt(
    world: WorldId,
    interactable: InteractableId,
    prompt: *const c_char,
) -> Status {
    with_world(world, |world| world.set_prompt(interactable, unsafe { text("prompt", prompt) }?))
}

/// Moves interactables, and their children with them.
#[export(method = "Move")]
pub unsafe extern "C" fn nh_interactables_move(
    world: WorldId,
    #[nh(len = count)] interactables: *const InteractableId,
    #[nh(len = count, unit = distance)] positions: *const DVec3,
    count: u32,
) -> Status {
    with_world_inlined(world, |world| unsafe {
        world.move_interactables(slice("interactables", interactables, count)?, slice("positions", positions, count)?)
    })
}

/// Moves and turns interactables, and their children with them.
#[export(method = "SetPoses")]
pub unsafe extern "C" fn nh_interactables_set_poses(
    world: WorldId,
    #[nh(len = count)] interactables: *const InteractableId,
    #[nh(len = count)] poses: *const Pose,
    count: u32,
) -> Status {
    with_world_inlined(world, |world| unsafe {
        world.set_poses(slice("interactables", interactables, count)?, slice("poses", poses, count)?)
    })
}

/// Reads where an interactable is in the world.
#[export]
pub unsafe extern "C" fn nh_interactable_get_pose(
    world: WorldId,
    interactable: InteractableId,
    out: *mut Pose,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.pose(interactable)?)))
}

/// Makes an interactable ride on `parent`, or on nothing for the null handle. It goes to `local` in the parent's space,
/// or without that stays where it is.
#[export]
pub unsafe extern "C" fn nh_interactable_set_parent(
    world: WorldId,
    #[nh(name = child)] interactable: InteractableId,
    parent: InteractableId,
    #[nh(nullable)] local: *const Pose,
) -> Status {
    with_world(world, |world| {
        world.set_parent(interactable, parent.non_null(), unsafe { read_optional("local", local) }?)
    })
}

/// Reads what an interactable rides on.
#[export(none = "it has no parent")]
pub unsafe extern "C" fn nh_interactable_get_parent(
    world: WorldId,
    #[nh(name = child)] interactable: InteractableId,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.parent(interactable)?)))
}
