//! Carrying a body that stays dynamic: how it is driven, what stops it, and when it is lost.

use glam::{DQuat, DVec3, Vec3};

use super::EngineSpace;
use super::physics::check_length;
use crate::{DetectorId, Error, InteractableId, Pose, Result, Velocity, World};

/// In this many seconds, a body closes all but 1/e of its way to the hand.
const LAG_SECONDS: f64 = 0.025;
/// In radians a second. A turn is not swept, so it must stay slow enough for the solver.
const MAX_SPIN: f64 = 12.0;
/// The same while something firm is in its way.
const MAX_SPIN_IN_CONTACT: f32 = 2.0;
/// The slack of a grip is its item's `grab_distance`, kept within these many metres.
const SLACK: (f32, f32) = (1.0, 3.0);
/// How many seconds a body may stay beyond its slack.
const SNAG_SECONDS: f32 = 0.2;
/// A body sets out from at least this many metres above its holder's feet, to be clear of the floor.
const LOWEST_START: f32 = 0.75;
/// A held body pushes what is no heavier than itself, or than this many kilograms.
const LIGHT_MASS: f32 = 25.0;
/// How many metres a second faster than a light thing it may move into it.
const PUSH_SPEED: f32 = 3.0;

/// A held body, as the engine has it before a physics step. Both poses are at its centre of mass.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeldBody {
    /// Where it is.
    pub pose: Pose,
    /// Where it would be at its carried pose.
    pub target: Pose,
    /// How far its holder's detector is above the bottom of that character's body.
    pub above_feet: f32,
    /// The length of the step. Zero asks only whether it must jump.
    pub seconds: f32,
}

/// What to do with a held body for one physics step. Keep it for the next. Start a grab with all zeros, and
/// with `must_jump` set for an item that a script has given or a save has restored.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeldDrive {
    /// A place inside its holder, where a jump starts.
    pub from: DVec3,
    /// What it should move with during the step, gravity included, unless something is in its way.
    pub velocity: Velocity,
    /// Put it at `from`, turned as its target is if there is room, and sweep it towards the target until something stops it.
    pub must_jump: u32,
    /// Do the same if a fixed body lies between `from` and it.
    pub jumps_if_hidden: u32,
    /// It has had a step.
    pub has_begun: u32,
    /// How long it has been out of reach.
    pub snagged_seconds: f32,
}

/// What a sweep of a held body along its velocity has met.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeldContact {
    /// The unit normal of the obstacle's surface.
    pub normal: Vec3,
    /// How far the body is from that surface.
    pub gap: f32,
    /// The obstacle's velocity.
    pub velocity: Vec3,
    /// The obstacle's mass in kilograms. Infinite unless it is dynamic.
    pub mass: f32,
    /// The held body's mass.
    pub held_mass: f32,
}

impl EngineSpace {
    /// The next step of an item's body. `None` if it is in no hand, or has snagged and is released by this call.
    /// Only the authority releases: on a client, a snagged body jumps.
    pub fn drive(
        &self,
        world: &mut World,
        item: InteractableId,
        body: &HeldBody,
        last: &HeldDrive,
    ) -> Result<Option<HeldDrive>> {
        let (pose, target) = (body.pose.checked()?, body.target.checked()?);
        check_length("seconds", body.seconds)?;
        check_length("snagged_seconds", last.snagged_seconds)?;
        Pose::at(last.from).checked()?;
        let holder = world.grabbable_status(item)?.and_then(|status| status.detector.non_null());
        let (Some(holder), Some(def)) = (holder, world.grabbable(item)?) else { return Ok(None) };
        let from = self.carry_start(world, holder, body.above_feet)?;
        let slack = f64::from(def.grab_distance.max(SLACK.0 * self.metre).min(SLACK.1 * self.metre));
        let (way, seconds) = (target.position - pose.position, f64::from(body.seconds));
        let mut drive =
            HeldDrive { from, has_begun: (last.has_begun != 0 || seconds > 0.0).into(), ..Default::default() };
        if last.has_begun == 0 {
            // It rests for one step, or a holder who stood on it would leave it with its speed.
            let must_jump = last.must_jump != 0 || way.length() > 2.0 * slack;
            return Ok(Some(HeldDrive { must_jump: must_jump.into(), jumps_if_hidden: 1, ..drive }));
        } else if seconds == 0.0 {
            return Ok(Some(HeldDrive { must_jump: 0, jumps_if_hidden: 0, ..*last }));
        } else if from.distance(last.from) > slack {
            return Ok(Some(HeldDrive { must_jump: 1, ..drive }));
        }

        // A wall ahead holds a body nearer than the hand. Only one that is left behind has snagged.
        if pose.position.distance(from) > target.position.distance(from) + slack {
            drive.snagged_seconds = last.snagged_seconds + body.seconds;
        }
        if drive.snagged_seconds > SNAG_SECONDS {
            let jump = HeldDrive { must_jump: 1, snagged_seconds: 0.0, ..drive };
            return if world.is_replica() { Ok(Some(jump)) } else { world.break_grip(item).map(|_| None) };
        }

        let gain = (1.0 - libm::exp(-seconds / LAG_SECONDS)) / seconds;
        // Its holder's own motion is matched outright, so it does not trail a runner or a car.
        let linear = (from - last.from) / seconds + (way * gain).clamp_length_max(def.max_speed.into());
        let angular = (turn_between(pose, target) * gain).clamp_length_max(MAX_SPIN);
        Ok(Some(HeldDrive { velocity: Velocity { linear: linear.as_vec3(), angular: angular.as_vec3() }, ..drive }))
    }

    /// A place inside a character from which what it carries can set out. See [`HeldBody::above_feet`].
    pub fn carry_start(&self, world: &World, holder: DetectorId, above_feet: f32) -> Result<DVec3> {
        self.check(above_feet)?;
        let rise = (LOWEST_START * self.metre - above_feet).max(0.0);
        Ok(world.detector_def(holder)?.position + self.up.as_dvec3().normalize_or_zero() * f64::from(rise))
    }

    /// What is left of a held body's velocity for a step of `seconds` in which it would meet something. It slides along
    /// what is firm or heavy without pressing on it, and pushes what is light.
    pub fn limit(&self, velocity: Velocity, contact: &HeldContact, seconds: f32) -> Result<Velocity> {
        check_length("metre", self.metre)?;
        check_length("seconds", seconds)?;
        let vectors = [velocity.linear, velocity.angular, contact.normal, contact.velocity];
        if let Some(bad) = vectors.into_iter().find(|vector| !vector.is_finite()) {
            return Err(Error::invalid("a velocity or a normal", bad.to_array(), "finite"));
        }
        let (normal, is_light) =
            (contact.normal.normalize_or_zero(), contact.mass <= contact.held_mass.max(LIGHT_MASS));
        let closing = if seconds > 0.0 { contact.gap.max(0.0) / seconds } else { 0.0 };
        let push = if is_light { PUSH_SPEED * self.metre } else { 0.0 };
        let excess = (contact.velocity - velocity.linear).dot(normal) - closing - push;
        Ok(Velocity {
            linear: velocity.linear + normal * excess.max(0.0),
            angular: if is_light { velocity.angular } else { velocity.angular.clamp_length_max(MAX_SPIN_IN_CONTACT) },
        })
    }
}

/// The axis times the angle of the shorter turn.
fn turn_between(from: Pose, to: Pose) -> DVec3 {
    let turn = DQuat::from(to.rotation) * DQuat::from(from.rotation).conjugate();
    let angle = 2.0 * libm::atan2(turn.xyz().length(), turn.w.abs());
    turn.xyz().normalize_or_zero() * angle.copysign(turn.w)
}
