//! Interactables.

use glam::{DVec3, Vec3};
use libc::c_char;

use super::defs::{Def, init, read_def, write_def};
use super::guard::{with_world, with_world_inlined};
use super::pointers::{Lender, Out, read_optional, slice, text};
use super::{AnyShapeKind, Bool, Status, WorldId};
use crate::check::known;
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

/// Everything about an interactable but its actions, links, parent and parts. Unless stated, defaults are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_interactable_def {
    /// Set by `nh_interactable_def_init`.
    pub struct_size: u32,
    /// Added to a detector's range. It does not alter the rank.
    pub reach: f32,
    /// Where it is in the world.
    pub position: DVec3,
    /// Higher wins.
    pub priority: i32,
    /// The game's own gate. A disabled interactable stays listed but cannot be focused or used. Default 1.
    pub enabled: Bool,
    /// The host's own, carried by events.
    pub user_data: u64,
    /// The text to display.
    pub prompt: *const c_char,
    /// A name that events carry.
    pub id: *const c_char,
    /// The localisation table of the verb.
    pub verb_table: *const c_char,
    /// The localisation key of the verb.
    pub verb_key: *const c_char,
    /// Names it in saves and over the network. Unique in the world, or zero for none.
    pub key: u64,
    /// The detector that it is part of, which never focuses it or its children.
    pub owner: DetectorId,
    /// Turns its shape, its side and its children. Default none.
    pub rotation: Rotation,
    /// Zero while dormant or pooled, which also takes it out of listings. Default 1.
    pub active: Bool,
    /// Non-zero disables it within the call that uses it.
    pub single_use: Bool,
    /// A detector sees it if their masks overlap. Default 1.
    pub layers: u32,
    /// What distance is measured to.
    pub shape: AnyShapeKind,
    /// For a sphere or a capsule.
    pub radius: f32,
    /// For a box or a capsule.
    pub half_extents: Vec3,
    /// The shape's centre, in local space.
    pub shape_offset: Vec3,
    /// The shape's rotation, in local space. Default none.
    pub shape_rotation: Rotation,
    /// The local direction from which it can be used, seen from the shape's centre. Zero is any side.
    pub side: Vec3,
    /// The cosine of the widest angle from `side`. Zero is that whole half.
    pub side_min_dot: f32,
    /// Zero.
    pub reserved: u32,
}

impl Def for nh_interactable_def {
    const OLDEST_SIZE: usize = std::mem::offset_of!(Self, id);

    fn defaults() -> Self {
        Self::new(&InteractableDef::default(), |_| std::ptr::null())
    }
}

impl nh_interactable_def {
    fn new(def: &InteractableDef<'_>, mut text: impl FnMut(&str) -> *const c_char) -> Self {
        let (shape, radius, half_extents) = match def.shape {
            Shape::Point => (ShapeKind::Point, 0.0, Vec3::ZERO),
            Shape::Sphere { radius } => (ShapeKind::Sphere, radius, Vec3::ZERO),
            Shape::Capsule { radius, half_segment } => (ShapeKind::Capsule, radius, half_segment),
            Shape::Box { half_extents } => (ShapeKind::Box, 0.0, half_extents),
        };
        Self {
            struct_size: 0,
            reach: def.reach,
            position: def.position,
            priority: def.priority,
            enabled: def.enabled.into(),
            user_data: def.user_data,
            prompt: text(def.prompt),
            id: text(def.id),
            verb_table: text(def.verb_table),
            verb_key: text(def.verb_key),
            key: def.key,
            owner: def.owner.unwrap_or_default(),
            rotation: def.rotation,
            active: def.active.into(),
            single_use: def.single_use.into(),
            layers: def.layers,
            shape: shape as u32,
            radius,
            half_extents,
            shape_offset: def.shape_offset,
            shape_rotation: def.shape_rotation,
            side: def.side,
            side_min_dot: def.side_min_dot,
            reserved: 0,
        }
    }

    unsafe fn to_rust<'a>(self) -> Result<InteractableDef<'a>> {
        let Self { radius, half_extents, .. } = self;
        let shapes = [
            Shape::Point,
            Shape::Sphere { radius },
            Shape::Capsule { radius, half_segment: half_extents },
            Shape::Box { half_extents },
        ];
        Ok(InteractableDef {
            position: self.position,
            rotation: self.rotation,
            reach: self.reach,
            priority: self.priority,
            enabled: self.enabled != 0,
            active: self.active != 0,
            single_use: self.single_use != 0,
            layers: self.layers,
            shape: known("shape", self.shape, |kind| shapes.get(kind as usize).copied())?,
            shape_offset: self.shape_offset,
            shape_rotation: self.shape_rotation,
            side: self.side,
            side_min_dot: self.side_min_dot,
            owner: self.owner.non_null(),
            id: unsafe { text("id", self.id) }?,
            prompt: unsafe { text("prompt", self.prompt) }?,
            verb_table: unsafe { text("verb_table", self.verb_table) }?,
            verb_key: unsafe { text("verb_key", self.verb_key) }?,
            key: self.key,
            user_data: self.user_data,
        })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_def_init(def: *mut nh_interactable_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Adds an interactable. Detectors see it at their next update.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_register(
    world: WorldId,
    def: *const nh_interactable_def,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| unsafe { Ok(Out::new("out", out)?.set(world.register(&read_def(def)?.to_rust()?)?)) })
}

/// Removes an interactable. Its claims end now, its children stay where they are, and detectors report the loss
/// at their next update. If it has a key, its state is kept until that key registers again.
#[unsafe(no_mangle)]
pub extern "C" fn nh_interactable_unregister(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.unregister(interactable))
}

/// Reads an interactable as it is now into an initialised def. Its texts are lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_get_def(
    world: WorldId,
    interactable: InteractableId,
    out_def: *mut nh_interactable_def,
) -> Status {
    with_world(world, |world| {
        let (def, mut lender) = (world.interactable_def(interactable)?, Lender::default());
        unsafe { write_def(out_def, nh_interactable_def::new(&def, |text| lender.text(text))) }
    })
}

/// Replaces everything that a def holds. The interactable keeps its handle and its registration order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_set_def(
    world: WorldId,
    interactable: InteractableId,
    def: *const nh_interactable_def,
) -> Status {
    with_world(world, |world| world.set_interactable_def(interactable, &unsafe { read_def(def)?.to_rust() }?))
}

/// Opens or closes the game's own gate. A disabled interactable stays listed but cannot be focused or used.
#[unsafe(no_mangle)]
pub extern "C" fn nh_interactable_set_enabled(world: WorldId, interactable: InteractableId, enabled: Bool) -> Status {
    with_world(world, |world| world.set_enabled(interactable, enabled != 0))
}

/// A second gate, for a condition that the game works out as it goes. An unavailable interactable cannot be focused
/// or used, but that is neither saved nor replicated, and does not send a spawner's copy back to its pool.
#[unsafe(no_mangle)]
pub extern "C" fn nh_interactable_set_available(
    world: WorldId,
    interactable: InteractableId,
    available: Bool,
) -> Status {
    with_world(world, |world| world.set_available(interactable, available != 0))
}

/// Returns `NH_OK` if the second gate is open, and otherwise `NH_NONE`.
#[unsafe(no_mangle)]
pub extern "C" fn nh_interactable_is_available(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.is_available(interactable))
}

/// Wakes an interactable, or makes it dormant, which ends its claims. It keeps its registration order.
#[unsafe(no_mangle)]
pub extern "C" fn nh_interactable_set_active(world: WorldId, interactable: InteractableId, active: Bool) -> Status {
    with_world(world, |world| world.set_active(interactable, active != 0))
}

/// Changes the text to display. Setting the same text again is no change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_set_prompt(
    world: WorldId,
    interactable: InteractableId,
    prompt: *const c_char,
) -> Status {
    with_world(world, |world| world.set_prompt(interactable, unsafe { text("prompt", prompt) }?))
}

/// Moves interactables, and their children with them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactables_move(
    world: WorldId,
    interactables: *const InteractableId,
    positions: *const DVec3,
    count: u32,
) -> Status {
    with_world_inlined(world, |world| unsafe {
        world.move_interactables(slice("interactables", interactables, count)?, slice("positions", positions, count)?)
    })
}

/// Moves and turns interactables, and their children with them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactables_set_poses(
    world: WorldId,
    interactables: *const InteractableId,
    poses: *const Pose,
    count: u32,
) -> Status {
    with_world_inlined(world, |world| unsafe {
        world.set_poses(slice("interactables", interactables, count)?, slice("poses", poses, count)?)
    })
}

/// Reads where an interactable is in the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_get_pose(
    world: WorldId,
    interactable: InteractableId,
    out: *mut Pose,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set(world.pose(interactable)?)))
}

/// Makes an interactable ride on `parent`, or on nothing for the null handle.
/// It goes to `local` in the parent's space, or if that is null stays where it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_set_parent(
    world: WorldId,
    interactable: InteractableId,
    parent: InteractableId,
    local: *const Pose,
) -> Status {
    with_world(world, |world| {
        world.set_parent(interactable, parent.non_null(), unsafe { read_optional("local", local) }?)
    })
}

/// Returns `NH_OK` and what an interactable rides on, or `NH_NONE` and the null handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_get_parent(
    world: WorldId,
    interactable: InteractableId,
    out: *mut InteractableId,
) -> Status {
    with_world(world, |world| Ok(unsafe { Out::new("out", out) }?.set_or_none(world.parent(interactable)?)))
}
