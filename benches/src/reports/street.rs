//! The server workload under the preset, with nearly every object a mechanic, beside the plain one.

use super::Options;
use super::frames::{alone, runner};
use crate::contender::{Change, Contender};
use crate::library::{Library, call, default_def};
use crate::measure::{Table, duration, median, verdict};
use crate::runner::Runner;
use crate::scene::{Frame, Scene};
use crate::workloads::server;
use crate::world::World;
use anyhow::Result;
use glam::{DVec3, Vec3, dvec3, vec3};
use nearhand::ffi::{self, ShapeKind, nh_item_stack};
use nearhand::{Condition, DetectorId, InteractableId, PersonRole, Preset, SeatKind};
use std::ffi::CStr;

const GOAL: f64 = 2.0;
/// A body, two doors and a trunk.
const OBJECTS_IN_A_CAR: usize = 4;
/// One character in this many presses the key in each frame.
const PRESSING: usize = 500;

pub fn run(options: &Options) -> Result<()> {
    let plain = server(options.seed);
    let mut scene = plain.clone();
    // One mover in twenty is a car, which stands for the next three as well. So as many objects move as before.
    scene.movers = plain.movers.chunks(20).flat_map(|group| &group[OBJECTS_IN_A_CAR - 1..]).copied().collect();

    let street = Box::new(Street::new(&options.library, &scene, plain.still()));
    if options.alone {
        println!("street: {}", duration(alone(Runner::new("the street", street, &scene), &scene)));
        return Ok(());
    }
    let [plain, street] = take_turns([runner(&options.library, &plain), Runner::new("the street", street, &scene)]);
    let (ratio, title) = (street / plain, "A street of 100,000 mixed objects and 1,000 characters (medians)");
    let goal = verdict(format!("{GOAL}x"), ratio <= GOAL);
    let table = Table::new(title, &["Plain server", "Street  ", "Ratio", "Goal    "]);
    table.row(&[duration(plain), duration(street), format!("{ratio:.2}x"), goal]);
    Ok(())
}

/// The median frame of each. The first turns, and the first frames of each turn, warm up.
fn take_turns(mut runners: [Runner<'_>; 2]) -> [f64; 2] {
    let mut samples = [Vec::new(), Vec::new()];
    for turn in 0..40 {
        for (runner, samples) in runners.iter_mut().zip(&mut samples) {
            let frames: Vec<_> = (0..16).map(|_| runner.time(1)).collect();
            samples.extend(frames[4..].iter().filter(|_| turn >= 10));
        }
    }
    samples.map(|samples| median(&samples))
}

struct Street<'a> {
    world: World<'a>,
    movers: Vec<InteractableId>,
    frames: usize,
}

impl<'a> Street<'a> {
    fn new(library: &'a Library, scene: &Scene, still: impl Iterator<Item = u32>) -> Self {
        let mut street = Self { world: World::new(library, scene), movers: Vec::new(), frames: 0 };
        let tags = [c"brass".as_ptr()];
        for (name, cash_value, tag_count) in [(c"key", 0, 1), (c"bandage", 0, 0), (c"bill", 10, 0)] {
            let mut def = default_def(library.nh_item_def_init);
            (def.name, def.max_stack, def.cash_value) = (name.as_ptr(), 5, cash_value);
            (def.tags, def.tag_count) = (tags.as_ptr(), tag_count);
            call!(library, nh_item_define(street.world.id, &def));
        }
        let position = |slot: u32| scene.targets[slot as usize].position;
        for (number, &slot) in scene.movers.iter().enumerate() {
            let mover = match number % 17 {
                0 => street.add_car(position(slot)),
                1..5 => street.add_person(position(slot), PersonRole::Contact, Condition::Standing),
                _ => street.add_person(position(slot), PersonRole::Pedestrian, Condition::Standing),
            };
            street.movers.push(mover);
        }
        still.enumerate().for_each(|(number, slot)| street.add_still(number % 100, position(slot)));
        street.add_characters(scene);
        street
    }

    /// `percentile` picks the kind.
    fn add_still(&self, percentile: usize, position: DVec3) {
        let (library, world) = (self.world.library, self.world.id);
        match percentile {
            0..30 => {
                let mut def = default_def(library.nh_ground_item_def_init);
                def.item = [c"bandage", c"bill", c"key"][percentile % 3].as_ptr();
                call!(library, nh_ground_item_set(world, self.add(Preset::Item, position, None), &def));
            }
            30..50 => {
                let door = self.add(Preset::Door, position, Some(vec3(0.5, 1.0, 0.0)));
                call!(library, nh_door_set(world, door, &default_def(library.nh_door_def_init)));
                if percentile < 38 {
                    self.lock(door);
                }
            }
            50..65 => self.fill(self.add(Preset::Container, position, Some(Vec3::splat(0.4)))),
            65..70 => _ = self.add_person(position, PersonRole::Npc, Condition::Asleep),
            70..76 => _ = self.add(Preset::Terminal, position, None),
            76..79 => {
                let (mut def, stock) = (default_def(library.nh_shop_def_init), [stack(c"bandage", 20)]);
                (def.stock, def.line_count) = (stock.as_ptr(), 1);
                call!(library, nh_shop_set(world, self.add(Preset::Terminal, position, None), &def));
            }
            79 => {
                let (mut def, cars) = (default_def(library.nh_garage_def_init), [c"van".as_ptr()]);
                (def.cars, def.car_count) = (cars.as_ptr(), 1);
                let bay = self.add(Preset::StoredCar, position, Some(vec3(1.5, 0.0, 2.5)));
                call!(library, nh_garage_set(world, bay, &def));
            }
            _ if percentile.is_multiple_of(OBJECTS_IN_A_CAR) => self.lock(self.add_car(position)),
            _ => {}
        }
    }

    fn add(&self, kind: Preset, position: DVec3, half_extents: Option<Vec3>) -> InteractableId {
        let (mut def, mut id) = (default_def(self.world.library.nh_interactable_def_init), InteractableId::NULL);
        (def.position, def.reach, def.priority) = (position, kind.reach(), kind.priority());
        if let Some(half_extents) = half_extents {
            (def.shape, def.half_extents) = (ShapeKind::Box as u32, half_extents);
        }
        call!(self.world.library, nh_interactable_register(self.world.id, &def, &mut id));
        id
    }

    fn lock(&self, id: InteractableId) {
        let mut def = default_def(self.world.library.nh_lock_def_init);
        (def.key_tag, def.pick_seconds) = (c"brass".as_ptr(), 3.0);
        call!(self.world.library, nh_lock_set(self.world.id, id, &def));
    }

    fn fill(&self, id: InteractableId) {
        let (mut def, items) = (default_def(self.world.library.nh_container_def_init), [stack(c"bill", 0)]);
        (def.items, def.item_count) = (items.as_ptr(), 1);
        call!(self.world.library, nh_container_set(self.world.id, id, &def));
    }

    fn add_person(&self, position: DVec3, role: PersonRole, condition: Condition) -> InteractableId {
        let (id, mut def) =
            (self.add(Preset::Talk, position, None), default_def(self.world.library.nh_person_def_init));
        (def.role, def.condition) = (role as u32, condition as u32);
        call!(self.world.library, nh_person_set(self.world.id, id, &def));
        self.fill(id);
        id
    }

    fn add_car(&self, position: DVec3) -> InteractableId {
        let (library, world) = (self.world.library, self.world.id);
        let car = self.add(Preset::Car, position, Some(vec3(0.9, 0.7, 2.0)));
        call!(library, nh_vehicle_set(world, car, &default_def(library.nh_vehicle_def_init)));
        let [left, right] = [(0.9, SeatKind::Driver), (-0.9, SeatKind::Passenger)].map(|(x, kind)| {
            let door = self.add(Preset::Car, position + dvec3(x, 0.0, 0.0), Some(vec3(0.0, 0.7, 0.6)));
            let def = ffi::nh_seat_def { kind: kind as u32, ..default_def(library.nh_seat_def_init) };
            call!(library, nh_seat_set(world, door, &def));
            door
        });
        let trunk = self.add(Preset::Trunk, position - dvec3(0.0, 0.0, 2.0), Some(vec3(0.9, 0.4, 0.0)));
        self.fill(trunk);
        for part in [left, right, trunk] {
            call!(library, nh_interactable_set_parent(world, part, car, std::ptr::null()));
        }
        car
    }

    fn add_characters(&mut self, scene: &Scene) {
        let (library, world) = (self.world.library, self.world.id);
        let (mut def, mut id) = (default_def(library.nh_detector_def_init), DetectorId::NULL);
        call!(library, nh_detector_def_apply_preset(&mut def));
        let (mut inventory, items) =
            (default_def(library.nh_inventory_def_init), [c"bandage", c"key"].map(|item| stack(item, 0)));
        for (number, detector) in (0..).zip(&scene.detectors) {
            (def.position, inventory.items, inventory.item_count) = (detector.position, items.as_ptr(), 1 + number % 2);
            call!(library, nh_detector_create(world, &def, &mut id));
            call!(library, nh_inventory_set(world, id, &inventory));
            self.world.detectors.push(id);
        }
    }
}

fn stack(item: &'static CStr, price: u64) -> nh_item_stack {
    nh_item_stack { item: item.as_ptr(), count: 1, reserved: 0, price }
}

impl Contender for Street<'_> {
    fn play(&mut self, frame: &Frame) {
        let (library, world, characters) = (self.world.library, self.world.id, &self.world.detectors);
        for &id in characters.iter().skip(self.frames % PRESSING).step_by(PRESSING) {
            call!(library, nh_detector_try_interact(world, id));
        }
        self.frames += 1;
        let (ids, positions) = (&self.movers, frame.mover_positions.as_ptr());
        call!(library, nh_interactables_move(world, ids.as_ptr(), positions, ids.len() as u32));
        let (positions, forwards) = (frame.detector_positions.as_ptr(), frame.detector_forwards.as_ptr());
        call!(library, nh_detectors_update(world, characters.as_ptr(), positions, forwards, characters.len() as u32));
        self.world.update();
    }

    fn drain_events(&mut self, visit: &mut dyn FnMut(u32, Change)) {
        self.world.drain_events(visit);
    }

    fn in_range(&mut self, detector: usize) -> Vec<u32> {
        self.world.in_range(detector)
    }
}
