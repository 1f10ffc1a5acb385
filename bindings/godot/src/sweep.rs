//! Asks the physics server what is in a body's way, and what it overlaps.

use godot::classes::{
    PhysicsBody2D, PhysicsBody3D, PhysicsPointQueryParameters3D, PhysicsServer2D, PhysicsServer3D,
    PhysicsShapeQueryParameters2D, PhysicsShapeQueryParameters3D, PhysicsTestMotionParameters2D,
    PhysicsTestMotionParameters3D, PhysicsTestMotionResult2D, PhysicsTestMotionResult3D, RigidBody2D, RigidBody3D,
};
use godot::prelude::*;
use nearhand::engine::HeldContact;
use nearhand::glam::Vec3;

use crate::frame::Frame;
use crate::space::Convert;

/// How many bodies one shape is tested against.
const MAX_OVERLAPS: i32 = 64;

pub struct Hit {
    pub obstacle: Rid,
    /// How far the body gets, having first been moved out of whatever it was in.
    pub travel: Vec3,
    pub contact: HeldContact,
    depth: f32,
}

/// The first thing that a body at `from` would meet. `None` also for a node that is not a physics body.
pub fn sweep(node: &Gd<Node>, from: Frame, motion: Vec3, ignored: &Array<Rid>) -> Option<Hit> {
    test_motion(node, from, motion, ignored, false)
}

/// About how far a body at this frame would be inside something that is not dynamic.
pub fn depth_in_fixed(node: &Gd<Node>, at: Frame) -> f32 {
    let hit = test_motion(node, at, Vec3::ZERO, &Array::new(), true);
    hit.filter(|hit| hit.contact.mass.is_infinite()).map_or(0.0, |hit| hit.travel.length().max(hit.depth))
}

fn test_motion(node: &Gd<Node>, from: Frame, motion: Vec3, ignored: &Array<Rid>, hits_overlap: bool) -> Option<Hit> {
    macro_rules! sweep {
        ($body:ident, $Server:ident, $Query:ident, $Answer:ident) => {{
            let (mut query, answer) = ($Query::new_gd(), $Answer::new_gd());
            query.set_from(from.into());
            query.set_motion(motion.convert());
            query.set_exclude_bodies(ignored);
            query.set_recovery_as_collision_enabled(hits_overlap);
            let is_hit = $Server::singleton().body_test_motion_ex($body.get_rid(), &query).result(&answer).done();
            is_hit.then(|| {
                let (travel, normal): (Vec3, Vec3) =
                    (answer.get_travel().convert(), answer.get_collision_normal().convert());
                let contact = HeldContact {
                    normal,
                    gap: -travel.dot(normal),
                    velocity: answer.get_collider_velocity().convert(),
                    mass: answer.get_collider().map_or(f32::INFINITY, mass_of),
                    held_mass: mass_of(node.clone().upcast()),
                };
                Hit { obstacle: answer.get_collider_rid(), travel, contact, depth: answer.get_collision_depth() }
            })
        }};
    }
    match_class! { node.clone(),
        body @ PhysicsBody3D => sweep!(body, PhysicsServer3D, PhysicsTestMotionParameters3D, PhysicsTestMotionResult3D),
        body @ PhysicsBody2D => sweep!(body, PhysicsServer2D, PhysicsTestMotionParameters2D, PhysicsTestMotionResult2D),
        _ => None,
    }
}

/// Whether a body in the tree overlaps another, even one that it passes through.
pub fn overlaps(node: &Gd<Node>, other: Rid) -> bool {
    macro_rules! overlaps {
        ($body:ident, $world:ident, $Query:ident) => {{
            let Some(mut space) = $body.$world().and_then(|world| world.get_direct_space_state()) else { return false };
            let (mut query, owners) = ($Query::new_gd(), $body.get_shape_owners());
            let owners = owners.as_slice().iter().map(|owner| owner.cast_unsigned());
            owners.filter(|&owner| !$body.is_shape_owner_disabled(owner)).any(|owner| {
                query.set_transform($body.get_global_transform() * $body.shape_owner_get_transform(owner));
                let shapes = 0..$body.shape_owner_get_shape_count(owner);
                shapes.filter_map(|index| $body.shape_owner_get_shape(owner, index)).any(|shape| {
                    query.set_shape(&shape);
                    let hits = space.intersect_shape_ex(&query).max_results(MAX_OVERLAPS).done();
                    hits.iter_shared().any(|hit| hit.at("rid").to::<Rid>() == other)
                })
            })
        }};
    }
    match_class! { node.clone(),
        mut body @ PhysicsBody3D => overlaps!(body, get_world_3d, PhysicsShapeQueryParameters3D),
        mut body @ PhysicsBody2D => overlaps!(body, get_world_2d, PhysicsShapeQueryParameters2D),
        _ => false,
    }
}

/// Whether a node is a 3D body with a point inside one of its shapes.
pub fn encloses(node: &Gd<Node>, point: Vec3) -> bool {
    let Ok(body) = node.clone().try_cast::<PhysicsBody3D>() else { return false };
    let Some(mut space) = body.get_world_3d().and_then(|world| world.get_direct_space_state()) else { return false };
    let mut query = PhysicsPointQueryParameters3D::new_gd();
    query.set_position(point.convert());
    space.intersect_point(&query).iter_shared().any(|hit| hit.at("rid").to::<Rid>() == body.get_rid())
}

/// Infinite unless it is dynamic.
fn mass_of(object: Gd<Object>) -> f32 {
    match_class! { object,
        body @ RigidBody3D => if body.is_freeze_enabled() { f32::INFINITY } else { body.get_mass() },
        body @ RigidBody2D => if body.is_freeze_enabled() { f32::INFINITY } else { body.get_mass() },
        _ => f32::INFINITY,
    }
}
