//! The physics queries that answer probes, and where sight starts.

use glam::{DVec3, Vec3};

use super::returns_to_entry;
use crate::{Error, Probe, ProbeKind, Result, World};

/// A line of sight stops this many metres short, so that what a target rests on does not hide it.
const SIGHT_GAP: f32 = 0.02;
/// And at least this many pixels, since 2D physics lets a resting body sink by a part of one.
const SIGHT_GAP_PIXELS: f32 = 0.5;
/// A target may be sunk this many metres into a floor and still be seen.
const FLOOR_SINK: f32 = 0.1;
/// And this many into any other surface.
const WALL_SINK: f32 = 0.03;
/// In a 2D game it is at least this many pixels.
const SINK_PIXELS: f32 = 3.0;
/// The cosine of the steepest floor.
const FLOOR_DOT: f32 = 0.7;
/// The room at an exit starts this many metres above it, so that the floor or a slope does not fill it.
const FLOOR_GAP: f32 = 0.1;
/// How far up a body its eye is.
const EYE_FRACTION: f32 = 0.9;

/// An engine's unit of length, and which way its characters stand.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EngineSpace {
    /// The direction from a character's feet to its head. Zero for a view from above, where there is no floor to
    /// stand on and the room at an exit is centred on it.
    pub up: Vec3,
    /// The length of a metre, such as 100 in centimetres.
    pub metre: f32,
    /// The length of a pixel, in an engine whose physics works in them, and otherwise zero.
    pub pixel: f32,
}

/// What to ask an engine's physics for one probe. The probe is clear if both the line and the capsule are.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PhysicsQuery {
    /// Where the line starts. Both parties' own colliders never block it, and a line of no length is clear.
    pub from: DVec3,
    /// Where the line ends, which is also the capsule's centre.
    pub to: DVec3,
    /// The radius of an upright capsule that must touch nothing but the detector's own colliders. Zero for none.
    pub radius: f32,
    /// The capsule's height, both caps included.
    pub height: f32,
    /// Lets the capsule touch the interactable's colliders too.
    pub may_touch_target: u32,
    /// Zero.
    pub reserved: u32,
}

impl EngineSpace {
    /// The query for a probe of `world`. `above_feet` is how far the detector is above the bottom of its body, and
    /// matters only for an exit.
    #[inline]
    pub fn query(&self, world: &World, probe: &Probe, above_feet: f32) -> Result<PhysicsQuery> {
        check_length("metre", self.metre)?;
        check_length("pixel", self.pixel)?;
        match probe.kind {
            ProbeKind::Sight => {
                let to = probe.to.move_towards(probe.from, self.sight_gap());
                Ok(PhysicsQuery { from: probe.from, to, ..PhysicsQuery::default() })
            }
            ProbeKind::Exit => self.exit_query(world, probe, above_feet),
        }
    }

    /// A second chance for a line of sight that has hit a surface, at `hit` with the unit `normal`, if its `end` is
    /// only just under that: the point above the end. The probe is clear if the lines to that point from both of the
    /// probe's ends are, which they are not for a thing behind a thin wall.
    pub fn surfaced(&self, end: DVec3, hit: DVec3, normal: Vec3) -> Option<DVec3> {
        let (limit, normal) = (self.sink(normal), normal.as_dvec3());
        let depth = (hit - end).dot(normal);
        (normal != DVec3::ZERO && depth <= limit.into()).then(|| end + normal * (depth + self.sight_gap()))
    }

    /// How deep under a surface with this unit normal a target can still be seen.
    pub fn sink(&self, normal: Vec3) -> f32 {
        let is_floor = normal.dot(self.up.normalize_or_zero()) >= FLOOR_DOT;
        if is_floor { self.wall_sink().max(FLOOR_SINK * self.metre) } else { self.wall_sink() }
    }

    /// The least of those, which is also how near a collider a point counts as on it.
    pub fn wall_sink(&self) -> f32 {
        (WALL_SINK * self.metre).max(SINK_PIXELS * self.pixel)
    }

    fn sight_gap(&self) -> f64 {
        (SIGHT_GAP * self.metre).max(SIGHT_GAP_PIXELS * self.pixel).into()
    }

    pub(crate) fn check(&self, above_feet: f32) -> Result {
        if !above_feet.is_finite() {
            return Err(Error::invalid("above_feet", above_feet, "finite"));
        } else if !self.up.is_finite() {
            return Err(Error::invalid("up", self.up.to_array(), "finite"));
        }
        check_length("metre", self.metre)
    }

    fn exit_query(&self, world: &World, probe: &Probe, above_feet: f32) -> Result<PhysicsQuery> {
        self.check(above_feet)?;
        let up = self.up.as_dvec3().normalize_or_zero();
        let gap = if up == DVec3::ZERO { 0.0 } else { FLOOR_GAP * self.metre };
        // The place where it got on is the detector's own, which may be at eye level and right against the seat.
        let is_entry = returns_to_entry(world, probe.interactable)?;
        let feet = probe.to - up * f64::from(if is_entry { above_feet } else { 0.0 });
        let height = (probe.height - gap).max(probe.radius * 2.0);
        Ok(PhysicsQuery {
            from: probe.from + up * f64::from(gap),
            to: feet + up * f64::from(gap + height / 2.0),
            radius: probe.radius,
            height,
            may_touch_target: is_entry.into(),
            reserved: 0,
        })
    }
}

pub(super) fn check_length(name: &str, value: f32) -> Result {
    if (0.0..f32::INFINITY).contains(&value) {
        Ok(())
    } else {
        Err(Error::invalid(name, value, "finite and not negative"))
    }
}

/// How far above a detector its eye is, given the heights of its body's bottom and top relative to the detector.
/// It is never negative, since the body may be a floor that the detector is a child of.
pub fn eye_height(bottom: f32, top: f32) -> f32 {
    (bottom + (top - bottom) * EYE_FRACTION).max(0.0)
}
