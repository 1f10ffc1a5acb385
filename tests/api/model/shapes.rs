//! Shape geometry, worked out another way than the library's: in the shape's own space, with rays by iteration.

use crate::scene::*;

/// A shape as seen from a point.
pub struct Seen {
    shape: Shape,
    turn: DQuat,
    /// From the viewpoint to the shape's centre.
    pub centre: DVec3,
}

impl Seen {
    pub fn new(def: &InteractableDef<'_>, viewpoint: DVec3) -> Self {
        let rotation = DQuat::from(def.rotation);
        let centre = def.position - viewpoint + rotation * def.shape_offset.as_dvec3();
        Self { shape: def.shape, turn: rotation * DQuat::from(def.shape_rotation), centre }
    }

    /// From the viewpoint to the nearest point.
    pub fn nearest(&self) -> DVec3 {
        match self.shape {
            Shape::Point => self.centre,
            Shape::Sphere { .. } => self.gap(-self.centre),
            _ => {
                // Turning back leaves rounding where a component should be zero, which would tip an exact limit.
                let gap = self.turn * self.gap(self.turn.conjugate() * -self.centre);
                gap.map(|part| if part.abs() < gap.length() * 1e-14 { 0.0 } else { part })
            }
        }
    }

    /// The radius of the ball around it.
    pub fn size(&self) -> f32 {
        match self.shape {
            Shape::Point => 0.0,
            Shape::Sphere { radius } => radius,
            Shape::Capsule { radius, half_segment } => half_segment.length() + radius,
            Shape::Box { half_extents } => half_extents.length(),
        }
    }

    /// How far a ray passes from the centre, if that is ahead.
    pub fn miss(&self, direction: DVec3) -> Option<f32> {
        let centre = self.centre.as_vec3().as_dvec3();
        (centre.dot(direction) > 0.0).then(|| centre.cross(direction).length() as f32)
    }

    /// The distance to a convex shape is convex along a ray, so Newton's method walks up to the first hit.
    pub fn ray(&self, direction: DVec3) -> Option<f64> {
        let back = self.turn.conjugate();
        let (origin, direction) = (back * -self.centre, back * direction);
        let mut along = 0.0;
        for _ in (0..200).take_while(|_| self.shape != Shape::Point) {
            let gap = self.gap(origin + direction * along);
            if gap.length() <= origin.length() * 1e-14 {
                return Some(along);
            }
            if gap.dot(direction) <= 0.0 || along > origin.length() * 1e9 {
                break;
            }
            along += gap.length_squared() / gap.dot(direction);
        }
        None
    }

    /// From a point in the shape's space to the nearest point of the shape.
    fn gap(&self, point: DVec3) -> DVec3 {
        let short_by = |gap: DVec3, radius: f32| gap.normalize_or_zero() * (gap.length() - f64::from(radius)).max(0.0);
        match self.shape {
            Shape::Point => -point,
            Shape::Sphere { radius } => short_by(-point, radius),
            Shape::Capsule { radius, half_segment } => {
                let (axis, half) = half_segment.as_dvec3().normalize_and_length();
                short_by(axis * point.dot(axis).clamp(-half, half) - point, radius)
            }
            Shape::Box { half_extents } => point.min(half_extents.as_dvec3()).max(-half_extents.as_dvec3()) - point,
        }
    }
}
