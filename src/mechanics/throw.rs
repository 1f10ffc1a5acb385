//! How a held thing is moving, and the ways in which it leaves the hand.

use glam::{DQuat, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::grab::{Grabbable, GrabbableState};
use crate::{ActionKind, Claim, ClaimKind, Command, DetectorId, InteractableId, Outcome, Pose, Reason, Result, World};

/// The age, in seconds, at which past motion counts for 1/e as much in a throw.
const MEMORY_SECONDS: f64 = 0.03;
/// How long a body has to catch up after a grab or a teleport before it can be stuck, in nanoseconds.
const CATCH_UP: u64 = 250_000_000;

/// How fast something moves and turns, along the world's axes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Velocity {
    /// Units a second.
    pub linear: Vec3,
    /// The axis, scaled by radians a second.
    pub angular: Vec3,
}

/// The per-frame data of something in a hand. It tracks the item's own pose, which includes the lever arm.
#[derive(Clone, Copy, Default)]
pub(super) struct Grip {
    /// At the last update, unless it has jumped since.
    pub previous: Option<Pose>,
    velocity: Velocity,
    break_distance: f32,
    /// On the world's clock.
    breakable_from: u64,
}

impl Grip {
    pub fn new(break_distance: f32, clock: u64) -> Self {
        Self { break_distance, breakable_from: clock.saturating_add(CATCH_UP), ..Self::default() }
    }

    #[inline(always)]
    pub fn is_stuck(&self, body: DVec3, carried: DVec3, clock: u64) -> bool {
        clock >= self.breakable_from
            && body.distance_squared(carried) as f32 > self.break_distance * self.break_distance
    }

    /// Decays the estimate by the time passed, not by the frame, so every frame rate gives the same throw.
    #[inline(always)]
    fn advance(&mut self, pose: Pose, kept: f64, gain: f64) {
        let Some(previous) = self.previous.replace(pose) else { return };
        let turn = DQuat::from(pose.rotation) * DQuat::from(previous.rotation).conjugate();
        // The axis times the angle, to within 0.3% for a quarter turn in one frame.
        let angle = turn.xyz() * (6f64.copysign(turn.w) / (2.0 + turn.w.abs()));
        let blend = |old: Vec3, change: DVec3| {
            let new = (old.as_dvec3() * kept + change * gain).as_vec3();
            // Left to decay, it would become subnormal and slow.
            if new.abs().element_sum() > 1e-12 { new } else { Vec3::ZERO }
        };
        self.velocity = Velocity {
            linear: blend(self.velocity.linear, pose.position - previous.position),
            angular: blend(self.velocity.angular, angle),
        };
    }
}

impl World {
    /// Opens a hand. What it held leaves with the [velocity](Self::throw_velocity) that it had, or goes into a socket.
    /// Read the result from [`grabbable_status`](Self::grabbable_status). [`Outcome::Nothing`] if the hand is empty.
    pub fn let_go(&mut self, id: DetectorId, hand: u32) -> Result<Outcome> {
        self.throw(id, hand, self.throw_velocity(id, hand)?)
    }

    /// The same with a velocity of the game's own, which is capped but not multiplied. Zero is a drop.
    pub fn throw(&mut self, id: DetectorId, hand: u32, velocity: Velocity) -> Result<Outcome> {
        self.command(id, self.held(id, hand)?, Command::Throw { hand, velocity })
    }

    /// What [`let_go`](Self::let_go) would throw with, as of the latest update. Zero for an empty hand.
    pub fn throw_velocity(&self, id: DetectorId, hand: u32) -> Result<Velocity> {
        let (item, attachments) = (self.held(id, hand)?, &self.mechanics.attachments);
        let found = item.and_then(|item| Some((attachments.place_of(item.into())?, self.part::<Grabbable>(item)?)));
        Ok(found.map_or_else(Velocity::default, |(place, grabbable)| {
            capped(attachments.all[place].grip.velocity, grabbable.def.throw_multiplier, grabbable)
        }))
    }

    /// Says that the character's hands jump between the last update and the next. That is not motion: it neither
    /// throws what they hold nor breaks a grip.
    pub fn declare_teleport(&mut self, id: DetectorId) -> Result {
        self.detectors.get(id)?;
        self.steady_grips(id);
        if self.mechanics.teleported.last() != Some(&id) {
            self.mechanics.teleported.push(id);
        }
        Ok(())
    }

    /// With `item`, it acts only if that is what the hand holds.
    pub(crate) fn apply_throw(
        &mut self,
        id: DetectorId,
        item: Option<InteractableId>,
        hand: u32,
        velocity: Velocity,
    ) -> Result<Outcome> {
        self.events.check_room()?;
        let claim = self.claim_by(id.into(), ClaimKind::Hand, hand);
        if claim.is_none()
            && self.detectors[id].hold.as_ref().is_some_and(|hold| hold.plan.offer.kind == ActionKind::Grab)
        {
            self.cancel_hold(id, Reason::Released);
        }
        let Some(claim) = claim.filter(|claim| item.is_none_or(|item| item == claim.target)) else {
            return Ok(Outcome::Nothing);
        };
        self.catch_up(claim.target);
        self.release_claim(claim, Reason::Released);
        let velocity = self.part(claim.target).map(|grabbable| capped(velocity, 1.0, grabbable));
        let velocity = velocity.filter(|_| !self.capture(claim.target)).unwrap_or_default();
        self.set_grabbable_state(claim.target, GrabbableState { velocity, ..GrabbableState::default() });
        Ok(self.conclude(id, claim.target, Ok(())))
    }

    /// Forgets the motion of what a hand holds.
    pub(super) fn steady_grip(&mut self, id: DetectorId, hand: u32) {
        let claim = self.claim_by(id.into(), ClaimKind::Hand, hand);
        if let Some(place) = claim.and_then(|claim| self.mechanics.attachments.place_of(claim.target.into())) {
            let grip = &mut self.mechanics.attachments.all[place].grip;
            *grip = Grip::new(grip.break_distance, self.clock);
        }
    }

    fn steady_grips(&mut self, id: DetectorId) {
        (0..self.hand_count(id)).for_each(|hand| self.steady_grip(id, hand));
    }
}

fn capped(velocity: Velocity, multiplier: f32, grabbable: &Grabbable) -> Velocity {
    let cap = |vector: DVec3, limit: f32| {
        vector.clamp_length_max(f64::from(limit).min(crate::limits::MAX_COORDINATE / 2.0)).as_vec3()
    };
    Velocity {
        linear: cap(velocity.linear.as_dvec3() * f64::from(multiplier), grabbable.def.max_speed),
        angular: cap(velocity.angular.as_dvec3(), grabbable.def.max_spin),
    }
}

/// The host is about to put hands and bodies back. That is a teleport, for what the restore puts in a hand too.
pub(super) fn start_again(world: &mut World) {
    world.mechanics.attachments.stuck.clear();
    world.mechanics.teleported.clear();
    for id in world.detectors().collect::<Vec<_>>() {
        if world.hand_count(id) > 0 {
            _ = world.declare_teleport(id);
        }
    }
}

/// Measures how held things have moved. What happens while no time passes is not motion.
#[inline]
pub(super) fn track(world: &mut World, nanoseconds: u64) {
    while let Some(id) = world.mechanics.teleported.pop() {
        world.steady_grips(id);
    }
    let attachments = &mut world.mechanics.attachments;
    if attachments.all.is_empty() {
        return;
    }
    let seconds = nanoseconds as f64 * 1e-9;
    let kept = libm::exp(-seconds / MEMORY_SECONDS);
    let gain = if nanoseconds == 0 { 0.0 } else { (1.0 - kept) / seconds };
    for (attachment, carried) in attachments.all.iter_mut().zip(&attachments.poses) {
        if carried.kind == ClaimKind::Hand {
            attachment.grip.advance(carried.pose, kept, gain);
        }
    }
}

/// Leaves each stuck item where its body is.
#[inline]
pub(super) fn break_grips(world: &mut World) {
    while let Some((claim @ Claim { target, .. }, position)) = world.mechanics.attachments.stuck.pop() {
        if world.release_claim(claim, Reason::Stuck) {
            world.place(target, Pose { position, ..world.targets.pose(target) });
        }
    }
}
