//! What each option of the focus rules costs, on the server workload.

use super::Options;
use super::variables::add_machine;
use crate::library::{call, default_def};
use crate::measure::{Table, duration, medians, time};
use crate::runner::Runner;
use crate::scene::Scene;
use crate::workloads::server;
use crate::world::World;
use anyhow::{Result, ensure};
use glam::Vec3;
use nearhand::ffi::{ShapeKind, nh_action_def};
use nearhand::{DetectorId, Probe, Ray, RayHit, Subject};

/// Changes an empty world's defs and hooks.
type SetUp = fn(&mut World);

const FEATURES: &[(&str, SetUp)] = &[
    ("focus only", |world| world.detector_def.max_in_range = 1),
    ("tie band", |world| world.detector_def.tie_band = 0.25),
    ("margins", |world| (world.detector_def.switch_margin, world.detector_def.exit_margin) = (0.2, 0.3)),
    ("level facing", |world| world.detector_def.level_facing = 1),
    ("entered and exited", |world| world.detector_def.report_each = 1),
    ("sight, all clear", |world| (world.detector_def.sight, world.before_update) = (1, answer_probes)),
    ("all spheres", |world| (world.target_def.shape, world.target_def.radius) = (ShapeKind::Sphere as u32, 0.3)),
    ("all boxes", boxes),
    ("all boxes, aiming", |world| {
        boxes(world);
        world.detector_def.aim_weight = 1.0;
    }),
    ("two actions on all", |world| world.after_register = add_actions),
    ("own condition", |world| world.after_register = |world, id| add_machine(world, id, Subject::Target)),
    ("world's condition", |world| world.after_register = |world, id| add_machine(world, id, Subject::World)),
];

pub fn run(options: &Options) -> Result<()> {
    let scene = server(options.seed);
    let table = Table::new("Features (server workload)", &["Feature           ", "Frame   ", "Plain   ", "Cost  "]);
    for &(name, set_up) in FEATURES {
        let mut runners =
            [set_up, |_| {}].map(|set_up| Runner::new(name, Box::new(build(options, &scene, set_up)), &scene));
        let [with, plain] = medians(11, || runners.each_mut().map(|runner| medians(11, || [runner.time(1)])[0]));
        table.row(&[name.into(), duration(with), duration(plain), format!("{:.1}x", with / plain)]);
    }
    table.row(&[
        "one pick, 50 m".into(),
        duration(pick(&build(options, &scene, boxes), &scene)?),
        String::new(),
        String::new(),
    ]);
    Ok(())
}

fn build<'a>(options: &'a Options, scene: &Scene, set_up: SetUp) -> World<'a> {
    let mut world = World::new(&options.library, scene);
    set_up(&mut world);
    world.add_targets(scene);
    world.add_detectors(scene);
    world
}

fn boxes(world: &mut World) {
    (world.target_def.shape, world.target_def.half_extents) = (ShapeKind::Box as u32, Vec3::new(0.3, 0.2, 0.1));
}

fn add_actions(world: &mut World, target: nearhand::InteractableId) {
    let plain = default_def(world.library.nh_action_def_init);
    let actions =
        [(0, c"Open"), (1, c"Knock")].map(|(slot, prompt)| nh_action_def { slot, prompt: prompt.as_ptr(), ..plain });
    call!(world.library, nh_interactable_set_actions(world.id, target, actions.as_ptr(), 2));
}

/// A host whose physics costs nothing.
fn answer_probes(world: &mut World) {
    const BATCH: usize = 256;
    let (mut probes, mut count) = ([Probe::default(); BATCH], 1);
    while count > 0 {
        call!(
            world.library,
            nh_world_take_probes(world.id, DetectorId::NULL, probes.as_mut_ptr(), BATCH as u32, &mut count)
        );
        let ids = probes.each_ref().map(|probe| probe.id);
        call!(world.library, nh_world_answer_probes(world.id, ids.as_ptr(), [1; BATCH].as_ptr(), count));
    }
}

/// Seconds for a level ray from where a detector stands.
fn pick(world: &World, scene: &Scene) -> Result<f64> {
    let (mut hit, mut hits) = (RayHit::default(), 0);
    let [seconds] = medians(11, || {
        [time(|| {
            for detector in &scene.detectors {
                let ray = Ray { max_distance: 50.0, ..Ray::new(detector.position, Vec3::new(0.6, 0.0, 0.8)) };
                call!(world.library, nh_world_pick(world.id, &ray, &mut hit));
                hits += usize::from(hit.interactable.non_null().is_some());
            }
        })]
    });
    ensure!(hits > 0, "no ray hit anything");
    Ok(seconds / scene.detectors.len() as f64)
}
