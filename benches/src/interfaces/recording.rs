//! A scene and its frames, as data that every driver reads.
//!
//! The file is all little-endian `f32`. It has the numbers of things, characters, movers, changes in a frame, frames,
//! and frames in a piece; then each thing's position; and then for each frame:
//!
//! - the position of each mover, which are the first things;
//! - each character's position, its forward, and the y and w of the rotation that turns +Z to that;
//! - for each change, the number of a still thing and a new position for it.

use crate::scene::{District, Frame, Scene, Script};
use glam::{DVec3, Quat, Vec3};

pub struct Recording {
    pub things: Vec<DVec3>,
    pub frames: Vec<Frame>,
    /// How many frames are timed together.
    pub piece: usize,
}

impl Recording {
    pub fn small(seed: u64) -> Self {
        Self::of(villages(seed, 1, 200, 1), 8_000, 40)
    }

    pub fn large(seed: u64) -> Self {
        Self::of(villages(seed, 10, 1_000, 10), 240, 1)
    }

    /// Positions are rounded to `f32`, which is all that the engines have.
    fn of(scene: Scene, frames: usize, piece: usize) -> Self {
        let round = |position: &mut DVec3| *position = position.as_vec3().as_dvec3();
        let mut things: Vec<_> = scene.targets.iter().map(|target| target.position).collect();
        things.iter_mut().for_each(round);
        let mut script = Script::new(&scene);
        let mut frames: Vec<_> = (0..frames).map(|_| script.next_frame().clone()).collect();
        for frame in &mut frames {
            let changed = frame.replacements.iter_mut().map(|(_, target)| &mut target.position);
            frame.mover_positions.iter_mut().chain(&mut frame.detector_positions).chain(changed).for_each(round);
        }
        Self { things, frames, piece }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Frame { mover_positions, detector_positions, replacements, .. } = &self.frames[0];
        let (characters, movers, changes) = (detector_positions.len(), mover_positions.len(), replacements.len());
        let counts = [self.things.len(), characters, movers, changes, self.frames.len(), self.piece];
        let floats = |position: &DVec3| position.as_vec3().to_array();
        let mut numbers = counts.map(|count| count as f32).to_vec();
        numbers.extend(self.things.iter().flat_map(floats));
        for frame in &self.frames {
            numbers.extend(frame.mover_positions.iter().flat_map(floats));
            for (position, &forward) in frame.detector_positions.iter().zip(&frame.detector_forwards) {
                let turn = turn_to(forward);
                numbers.extend(floats(position).into_iter().chain(forward.to_array()).chain([turn.y, turn.w]));
            }
            for (thing, target) in &frame.replacements {
                numbers.extend([*thing as f32].into_iter().chain(floats(&target.position)));
            }
        }
        numbers.into_iter().flat_map(f32::to_le_bytes).collect()
    }
}

pub fn turn_to(forward: Vec3) -> Quat {
    Quat::from_rotation_y(forward.x.atan2(forward.z))
}

/// Villages whose places, proportions and crowding the seed draws. A quarter of the things are in cellars, which a
/// floor at y = 0 hides. In each frame a tenth of them move, and a hundredth change.
fn villages(seed: u64, count: usize, things: usize, characters: usize) -> Scene {
    let mut scene = Scene::new(seed);
    for _ in 0..count {
        let [x, z, crowding, length] = [(); 4].map(|()| scene.rng.f64());
        let (area, aspect) = (things as f64 * (3.0 + 4.0 * crowding), 1.0 + 7.0 * length);
        let size = DVec3::new((area * aspect).sqrt(), 1.0, (area / aspect).sqrt());
        let storey = |y| District { min: DVec3::new(1_500.0 * (x - 0.5), y, 1_500.0 * (z - 0.5)), size };
        scene = scene.populate(storey(0.3), things - things / 4, characters).populate(storey(-1.3), things / 4, 0);
    }
    let mut scene = scene.moving(0);
    (scene.movers, scene.churn) = ((0..(count * things / 10) as u32).collect(), count * things / 100);
    scene
}
