//! Puts back a held or newly released body that the physics engine has let through a wall or a floor.
//!
//! A sweep cannot see a turn, and the engine lets a thin body sink through a mesh.

use godot::classes::PhysicsBody3D;
use godot::prelude::*;
use nearhand::engine::{ENGINE_GUARD_SECONDS, ENGINE_SINK_DEPTH};
use nearhand::glam::Vec3;

use super::Stage;
use crate::body;
use crate::frame::Frame;
use crate::object::is_loose;
use crate::space::Spatial;
use crate::sweep::{depth_in_fixed, encloses, sweep};

pub(super) struct Guard {
    body: Spatial,
    /// Its latest frame in which it touched nothing fixed, or else the first in which it was not sunk.
    clear: Option<Frame>,
    /// One look is not enough, since the engine misses some contacts with a mesh.
    was_touching: bool,
    /// Its centre of mass and its speed at the last look.
    last: Option<(Vec3, f32)>,
    seconds_loose: f32,
}

impl Guard {
    /// `None` unless it is a rigid body.
    pub fn of(body: &Spatial) -> Option<Self> {
        body::is_rigid(&body.node()).then(|| Self {
            body: body.clone(),
            clear: None,
            was_touching: false,
            last: None,
            seconds_loose: 0.0,
        })
    }

    /// Call it when the body has been moved on purpose.
    pub fn forget(&mut self) {
        (self.clear, self.last) = (None, None);
    }

    /// Call it when the body has been driven. A release may replace that speed before the next look.
    pub fn note_speed(&mut self) {
        let driven = body::speed(&self.body.node());
        self.last = self.last.map(|(centre, speed)| (centre, speed.max(driven)));
    }

    pub fn is_on(&self, node: InstanceId) -> bool {
        self.body.is_in_tree() && self.body.node().instance_id() == node
    }
}

impl Stage {
    /// One physics frame of a released body. Returns whether it needs more.
    pub(super) fn guard_loose(&self, guard: &mut Guard) -> bool {
        guard.seconds_loose += self.step_seconds();
        let is_free = guard.body.is_in_tree() && !guard.body.node().get("freeze").booleanize();
        is_free && guard.seconds_loose < ENGINE_GUARD_SECONDS && self.guard(guard, false).is_some()
    }

    /// A loose body may sink for a moment as it lands, so it goes back only once its centre is through.
    pub(super) fn guard(&self, guard: &mut Guard, is_held: bool) -> Option<()> {
        let (node, now) = (guard.body.node(), guard.body.global_frame());
        let (centre, speed) = (now.origin + body::centre_and_gravity(&node)?.0, body::speed(&node));
        let allowed = ENGINE_SINK_DEPTH * self.space.metre();
        let last = guard.last.replace((centre, speed));
        // Farther than physics could have taken it, the game has moved it.
        let could_move = |&(from, before): &(Vec3, f32)| {
            from.distance(centre) <= 2.0 * before.max(speed) * self.step_seconds() + 4.0 * allowed
        };
        let last = last.filter(could_move);
        let depth = depth_in_fixed(&node, now);
        let (is_sunk, was_touching) = (depth > allowed, std::mem::replace(&mut guard.was_touching, depth > 0.0));
        let back = guard.clear.zip(last).filter(|&(clear, (from, _))| {
            // Something may have moved into that place since. Going back is then still better than losing the body.
            (is_held && is_sunk && depth_in_fixed(&node, clear) <= allowed)
                || self.has_crossed(&node, (from, centre), clear, now)
        });
        if let Some((clear, _)) = back {
            guard.body.set_global_frame(clear);
            body::halt(&node);
            guard.last = Some((clear.origin + clear.axes * (now.axes.inverse() * (centre - now.origin)), 0.0));
        } else if last.is_none() || guard.clear.is_none() || (depth == 0.0 && !was_touching) {
            guard.clear = (!is_sunk).then_some(now);
        }
        Some(())
    }

    /// A ray alone will not do for a ring, whose centre is a hole, or in 2D, which has one-way platforms.
    fn has_crossed(&self, node: &Gd<Node>, line: (Vec3, Vec3), clear: Frame, now: Frame) -> bool {
        let mask = node.get("collision_mask").try_to().unwrap_or(0);
        let is_ignored = |collider: &Gd<Node>| {
            is_loose(collider)
                || node.is_ancestor_of(collider)
                || passes_through(node, collider)
                || passes_through(collider, node)
        };
        self.rays.try_borrow_mut().is_ok_and(|mut rays| rays.first_surface(line, mask, is_ignored).is_some())
            && (encloses(node, line.1) || sweep(node, clear, now.origin - clear.origin, &Array::new()).is_some())
    }
}

fn passes_through(body: &Gd<Node>, other: &Gd<Node>) -> bool {
    let lists_other =
        |list: Array<Gd<PhysicsBody3D>>| list.iter_shared().any(|one| one.instance_id() == other.instance_id());
    body.clone().try_cast::<PhysicsBody3D>().is_ok_and(|body| lists_other(body.get_collision_exceptions()))
}
