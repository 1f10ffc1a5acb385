//! Whether the body or model that an interactable is under is the thing itself, or only what it hangs on.

use glam::Vec3;

use super::EngineSpace;

/// A fixed body up to this many metres long is a prop, wherever in it the interactable is.
const PROP_SIZE: f32 = 2.5;
/// Beyond this many metres it is part of the level.
const LEVEL_SIZE: f32 = 8.0;
/// A metre is a guess in a 2D game, so sizes there are at least this many pixels for each.
const PIXELS_PER_METRE: f32 = 48.0;
/// The middle of a larger body is this fraction of it.
const MIDDLE: f32 = 0.5;

/// Where an interactable's origin is in a body.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BodyMeasure {
    /// Half the size of the box around its colliders, or without any around its meshes, along its own axes.
    pub half_extents: Vec3,
    /// From the centre of that box to the interactable.
    pub from_centre: Vec3,
    /// How far the interactable is from the body's own origin.
    pub from_origin: f32,
    /// How far it is under the surface of a collider. Negative outside them all.
    pub depth: f32,
    /// It is a rigid body or a character, and not a static body or a model with no body.
    pub is_loose: u32,
    /// Zero.
    pub reserved: u32,
}

impl EngineSpace {
    /// Whether a body is the thing itself, as a chest's is and a switch's wall is not. Its bounds can then be the
    /// shape, if it has no other interactable.
    pub fn is_the_thing(&self, body: &BodyMeasure) -> bool {
        let (skin, metre) = (self.wall_sink(), self.metre.max(PIXELS_PER_METRE * self.pixel));
        let (size, is_loose) = (body.half_extents.max_element() * 2.0, body.is_loose != 0);
        // A tree is used at any height, but what is near the top of a slab lies on it.
        let up = self.up.normalize_or_zero();
        let off_middle = body.from_centre - up * body.from_centre.dot(up).min(0.0);
        let is_in_middle = off_middle.abs().cmple(body.half_extents * MIDDLE).all();
        let is_within = body.depth > skin && (is_loose || size <= PROP_SIZE * metre || is_in_middle);
        (body.from_origin <= skin || is_within) && (is_loose || size <= LEVEL_SIZE * metre)
    }

    /// Whether a body is the interactable's own, and so never hides it.
    pub fn is_own_body(&self, body: &BodyMeasure) -> bool {
        body.depth >= -self.wall_sink() && (body.is_loose != 0 || self.is_the_thing(body))
    }
}
