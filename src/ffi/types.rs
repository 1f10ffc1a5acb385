//! Basic types.

pub use glam::{DVec3, Vec3};

pub use super::guard::WorldId;
pub use super::status::Status;
pub use crate::{DetectorId, InteractableId};

/// Zero is false, and anything else is true.
pub type Bool = u32;

// A caller can pass any value for an enum, so it arrives as an integer. The header gives it the enum's own name.
/// Any value, for a [`Status`].
pub type AnyStatus = i32;
/// Any value, for a [`Reason`](crate::Reason).
pub type AnyReason = u32;
/// Any value, for an [`ActionKind`](crate::ActionKind).
pub type AnyActionKind = u32;
/// Any value, for a [`ShapeKind`](super::ShapeKind).
pub type AnyShapeKind = u32;
/// Any value, for a [`SimdLimit`](crate::SimdLimit).
pub type AnySimdLimit = u32;

/// Any value, for a [`ValueKind`](crate::ValueKind).
pub type AnyValueKind = u32;
/// Any value, for an [`Audience`](crate::Audience).
pub type AnyAudience = u32;
/// Any value, for a [`Subject`](crate::Subject).
pub type AnySubject = u32;
/// Any value, for a [`CheckKind`](crate::CheckKind).
pub type AnyCheckKind = u32;
/// Any value, for a [`Comparison`](crate::Comparison).
pub type AnyComparison = u32;
/// Any value, for an [`EffectKind`](crate::EffectKind).
pub type AnyEffectKind = u32;
