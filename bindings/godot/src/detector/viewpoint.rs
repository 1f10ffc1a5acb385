//! Where a detector is, which way it faces, where its eye is and what its sensor holds.

use std::cell::Cell;

use godot::classes::{Area2D, Area3D, Camera3D, PhysicsBody3D};
use godot::prelude::*;
use nearhand::glam::Vec3;
use nearhand::{DetectorDef, DetectorId, Result, World, engine};

use super::Detector;
use super::api::{MODE_AIM, MODE_AUTO, MODE_LEVEL};
use crate::frame::Frame;
use crate::interactable::Interactable;
use crate::shape::LocalShape;
use crate::space::{Convert, Space};
use crate::stage::Stage;

/// The colliders are measured this often, to follow a crouch.
const FRAMES_BETWEEN_MEASURES: u8 = 8;

#[derive(Default)]
pub(super) struct Viewpoint {
    is_under_camera: Cell<bool>,
    has_sensor: Cell<bool>,
    eye_height: Cell<f32>,
    frames_to_measure: Cell<u8>,
}

impl Detector {
    pub(super) fn find_camera(&self) {
        let is_under_camera = self.member.node.ancestors().any(|node| node.try_cast::<Camera3D>().is_ok());
        self.viewpoint.is_under_camera.set(is_under_camera);
    }

    /// The core's aim weight and level facing.
    pub(super) fn facing_rule(&self) -> (f32, bool) {
        let settings = self.settings.borrow();
        match settings.mode {
            MODE_AUTO if self.viewpoint.is_under_camera.get() => (settings.aim_weight, false),
            MODE_AUTO => (0.0, self.member.spatial.space() == Space::D3),
            MODE_AIM => (settings.aim_weight, false),
            mode => (0.0, mode == MODE_LEVEL),
        }
    }

    /// Reads the scene.
    #[inline]
    pub(super) fn follow(&self, stage: &Stage, id: DetectorId, is_dirty: bool) {
        if is_dirty {
            self.viewpoint.frames_to_measure.set(0);
            self.viewpoint.has_sensor.set(!self.settings.borrow().sensor.is_empty());
        }
        let Some(frame) = self.member.frame() else { return };
        let moved = self.send_frame(&mut stage.world.borrow_mut(), id, frame);
        self.member.node.or_warn("transform", moved);
        if is_dirty || self.viewpoint.has_sensor.get() {
            let targets = self
                .sensor()
                .map(|sensor| overlapping(sensor).into_iter().flat_map(|node| Interactable::at_or_under(&node)));
            let ids: Option<Vec<_>> = targets.map(|all| all.filter_map(|target| target.member.id_in(stage)).collect());
            self.member.with_world(|world, id| world.set_candidates(id, ids.as_deref()));
        }
    }

    /// From the bottom of its body's colliders up to the detector. Zero in 2D, and without a body.
    pub fn above_feet(&self) -> Vec3 {
        let span = self.member.frame().and_then(|frame| {
            Some(frame.origin.y - vertical_span(Gd::try_from_instance_id(self.member.body.get()).ok()?)?.0)
        });
        Vec3::Y * span.unwrap_or(0.0)
    }

    pub(super) fn sensor(&self) -> Option<Gd<Node>> {
        let area = self.member.spatial.space().class("Area");
        self.member.node.find(&self.settings.borrow().sensor).filter(|node| node.is_class(&area))
    }

    #[inline]
    fn send_frame(&self, world: &mut World, id: DetectorId, frame: Frame) -> Result {
        let settings = self.settings.borrow();
        let forward = match frame.axes * settings.forward {
            forward if forward.length_squared() > 0.0 => forward,
            _ => Some(world.detector_def(id)?.forward).filter(|&last| last != Vec3::ZERO).unwrap_or(settings.forward),
        };
        world.move_detector(id, frame.position(), forward)?;
        if !settings.sight {
            return Ok(());
        }
        let is_measured = settings.auto_eye && !self.viewpoint.is_under_camera.get();
        let eye_height = if is_measured { self.eye_height(frame.origin.y) } else { 0.0 };
        let eye_offset = Vec3::Y * eye_height + frame.axes * settings.eye_offset;
        let def = world.detector_def(id)?;
        if def.eye_offset == eye_offset {
            Ok(())
        } else {
            world.set_detector_def(id, &DetectorDef { eye_offset, ..def })
        }
    }

    fn eye_height(&self, own_height: f32) -> f32 {
        let Viewpoint { eye_height, frames_to_measure, .. } = &self.viewpoint;
        if frames_to_measure.get() == 0 {
            frames_to_measure.set(FRAMES_BETWEEN_MEASURES);
            let span = Gd::try_from_instance_id(self.member.body.get()).ok().and_then(vertical_span);
            eye_height.set(span.map_or(0.0, |(bottom, top)| engine::eye_height(bottom - own_height, top - own_height)));
        }
        frames_to_measure.update(|frames| frames - 1);
        eye_height.get()
    }
}

/// The lowest and highest global y of a body's enabled colliders.
fn vertical_span(body: Gd<PhysicsBody3D>) -> Option<(f32, f32)> {
    let owners = body.get_shape_owners();
    let owners = owners.as_slice().iter().map(|owner| owner.cast_unsigned());
    let spans = owners.filter(|&owner| !body.is_shape_owner_disabled(owner)).flat_map(|owner| {
        let (body, transform) = (&body, body.get_global_transform() * body.shape_owner_get_transform(owner));
        (0..body.shape_owner_get_shape_count(owner)).filter_map(move |index| {
            let shape = LocalShape::of(&body.shape_owner_get_shape(owner, index)?.upcast());
            let upward: Vec3 = transform.basis.rows[1].convert();
            let (middle, half) =
                (transform.origin.y + upward.dot(shape.centre), upward.abs().dot(shape.half_extents()));
            Some((middle - half, middle + half))
        })
    });
    spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

fn overlapping(sensor: Gd<Node>) -> Vec<Gd<Node>> {
    macro_rules! contents {
        ($area:ident) => {{
            let (bodies, areas) = ($area.get_overlapping_bodies(), $area.get_overlapping_areas());
            bodies.iter_shared().map(Gd::upcast).chain(areas.iter_shared().map(Gd::upcast)).collect()
        }};
    }
    match_class! { sensor,
        area @ Area3D => if area.is_monitoring() { contents!(area) } else { Vec::new() },
        area @ Area2D => if area.is_monitoring() { contents!(area) } else { Vec::new() },
        _ => Vec::new(),
    }
}
