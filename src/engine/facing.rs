//! Which way a character looks, and what it looks at.

use glam::Vec3;

use super::EngineSpace;

/// A slower character is drifting, in metres a second.
const WALK_SPEED: f32 = 0.5;
/// The cosine beyond which a body has turned.
const TURN_DOT: f32 = 0.99;
/// A body that has walked backwards for this many metres faces that way.
const BACKWARD: f32 = 0.3;
/// No more than this many count, so that a player who began by backing away soon undoes it.
const MOST_BACKWARD: f32 = 1.5;
/// A body that has walked forwards for this many faces that way for good.
const FORWARD: f32 = 3.0;

/// What walking has shown of the way that a character faces. It starts as all zeros.
///
/// Some games never turn the body, only its model, and some turn it so that its back leads.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gait {
    /// The way that the character faces.
    pub facing: Vec3,
    /// The body's first forward, or zero once it has turned from that.
    pub first_forward: Vec3,
    /// How much farther the body has walked forwards than backwards.
    pub lead: f32,
    /// The body's back leads.
    pub is_backward: u32,
}

impl Gait {
    /// The way that the character faces if its body now has this `forward`.
    #[inline]
    pub fn facing_of(&self, forward: Vec3) -> Vec3 {
        if self.facing == Vec3::ZERO {
            return forward;
        }
        if forward.normalize_or_zero().dot(self.first_forward) >= TURN_DOT {
            self.facing
        } else if self.is_backward != 0 {
            -forward
        } else {
            forward
        }
    }

    /// After a frame in which a body with this `forward` walked freely at `velocity`, which is zero against a wall.
    pub fn after(self, space: &EngineSpace, forward: Vec3, velocity: Vec3, seconds: f32) -> Self {
        let Some(forward) = forward.try_normalize() else { return self };
        if self.facing == Vec3::ZERO {
            return Self { facing: forward, first_forward: forward, ..Self::default() };
        }
        let level = velocity.reject_from_normalized(space.up.normalize_or_zero());
        let walk = if level.length() >= WALK_SPEED * space.metre { level } else { Vec3::ZERO };
        let is_settled = self.lead >= FORWARD * space.metre;
        let step = if is_settled { 0.0 } else { walk.dot(forward) * seconds };
        let lead = (self.lead + step).max(-MOST_BACKWARD * space.metre);
        if forward.dot(self.first_forward) >= TURN_DOT {
            return Self { facing: walk.normalize_or(self.facing), lead: lead.min(0.0), ..self };
        }
        let is_backward = lead < -BACKWARD * space.metre;
        let facing = if is_backward { -forward } else { forward };
        Self { facing, first_forward: Vec3::ZERO, lead, is_backward: is_backward.into() }
    }
}

/// The `min_facing_dot` that allows `degrees` around the crosshair, but nothing off screen. `half_view` is the tangent
/// of the angle from the middle of the view to its nearest edge, and is infinite if there is no such limit.
pub fn crosshair_cone(degrees: f32, half_view: f32) -> f32 {
    let on_screen = 1.0 / (1.0 + half_view * half_view).sqrt();
    degrees.to_radians().cos().max(on_screen)
}
