//! Poses, shapes, nearest points and rays. Only scalar types are used, so every CPU gives the same bits.

mod pose;
mod shape;

use glam::{DVec3, Vec3};

pub use pose::{Pose, Rotation};
pub use shape::{Placed, Shape, Turned};
pub(crate) use shape::{Volume, ray_through_box};

/// The first half of the fixed arithmetic: subtract in `f64`, then round.
#[inline(always)]
pub(crate) fn offset_between(from: DVec3, to: DVec3) -> Vec3 {
    (to - from).as_vec3()
}

/// The second half of the fixed arithmetic: a squared length, summed in this order and never fused.
#[inline(always)]
pub fn length_sqr(offset: Vec3) -> f32 {
    (offset.x * offset.x + offset.y * offset.y) + offset.z * offset.z
}

/// `vector` without its part along the unit `up`, or zero if only rounding is left.
#[inline(always)]
pub fn flatten(vector: DVec3, up: DVec3) -> DVec3 {
    let level = vector - up * vector.dot(up);
    if level.length_squared() > vector.length_squared() * 1e-13 { level } else { DVec3::ZERO }
}

/// The cosine between a unit vector and another vector; 1 if either is zero.
/// Computed in `f64` and rounded once, so that exact alignment gives exactly 1.
#[inline(always)]
pub(crate) fn cosine(unit: DVec3, vector: DVec3) -> f32 {
    let length = vector.length();
    if (length > 0.0) & (unit != DVec3::ZERO) { (unit.dot(vector) / length) as f32 } else { 1.0 }
}
