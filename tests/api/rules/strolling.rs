//! Updates remember shapes and offers from frame to frame. None of that may show.

use super::*;

/// What a detector lists, with each one's offers.
fn shown(world: &World, id: DetectorId) -> Vec<(InteractableId, Vec<Offer>)> {
    let offers = |&target| (target, world.offers(id, Some(target)).unwrap().collect());
    world.in_range(id).unwrap().iter().map(offers).collect()
}

struct Stroll {
    world: World,
    rng: fastrand::Rng,
    walkers: Vec<(DetectorId, DVec3)>,
    cars: Vec<Car>,
    people: Vec<InteractableId>,
    doors: Vec<InteractableId>,
}

impl Stroll {
    fn new(seed: u64) -> Self {
        let (mut world, mut rng) = (street().0, fastrand::Rng::with_seed(seed));
        let (mut walkers, mut cars, mut people, mut doors) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for number in 0..3 {
            let mut spots = std::iter::repeat_with(|| (rng.f64() * 10.0 - 5.0, rng.f64() * 10.0 - 5.0));
            let [a, b, c, d, e, f, g, h] = std::array::from_fn(|_| spots.next().unwrap());
            cars.push(world.add_car(a.0, a.1));
            doors.push(world.add_door(b.0, b.1));
            let role = [PersonRole::Npc, PersonRole::Contact, PersonRole::Pedestrian][number];
            people.push(world.add_person(c.0, c.1, role, Condition::Standing));
            world.add_crate(d.0, d.1, &[("key", 1)]);
            world.add_items(e.0, e.1, "brick", 3);
            world.add_garage(f.0 * 2.0, f.1 * 2.0, &["van", "bus"]);
            world
                .add_with(preset(Preset::Terminal, g.0, g.1), &[ActionDef { cooldown_seconds: 0.3, ..action("hack") }]);
            world.set_lock(cars[number].body, &brass_lock()).unwrap();
            let def = [DetectorDef::default().with_preset(), all_round(), DetectorDef::default()][number];
            let walker = world.character(h.0, h.1);
            let margin = [0.0, 0.1][seed as usize % 2];
            let def = DetectorDef { position: dvec3(h.0, 0.0, h.1), switch_margin: margin, exit_margin: margin, ..def };
            world.set_detector_def(walker, &def).unwrap();
            walkers.push((walker, DVec3::ZERO));
        }
        Self { world, rng, walkers, cars, people, doors }
    }

    fn walk(&mut self) {
        for (id, step) in &mut self.walkers {
            let position = self.world.detector_def(*id).unwrap().position;
            if *step == DVec3::ZERO || self.rng.u8(..60) == 0 {
                let goal = dvec3(self.rng.f64() - 0.5, 0.0, self.rng.f64() - 0.5) * 12.0;
                *step = (goal - position).normalize() * 0.06;
            }
            self.world.move_detector(*id, position + *step, step.as_vec3()).unwrap();
        }
        let body = self.cars[0].body;
        self.world.move_interactables(&[body], &[self.world.pose(body).unwrap().position + DVec3::X * 0.004]).unwrap();
    }

    /// In about one frame in five.
    fn change_something(&mut self) {
        let [a, b] = [(); 2].map(|()| self.rng.usize(0..3));
        let (walker, car, yes) = (self.walkers[a].0, self.cars[b], self.rng.bool());
        let world = &mut self.world;
        match self.rng.u8(..70) {
            0..4 => _ = world.try_interact(walker).unwrap(),
            4 => world.set_tag(walker, "brass", yes).unwrap(),
            5 => world.set_npc(walker, yes).unwrap(),
            6 => world.set_locked(car.body, yes).unwrap(),
            7 => {
                world.set_condition(self.people[b], if yes { Condition::Asleep } else { Condition::Standing }).unwrap()
            }
            8 => world.set_prompt(self.doors[b], if yes { "Push" } else { "" }).unwrap(),
            9 => world.set_actions(self.people[b], &[action("wave")][..usize::from(yes)]).unwrap(),
            10 => world
                .set_verb(ActionKind::Open, Verb { prompt: if yes { "Ouvrir" } else { "Open" }, ..Verb::default() })
                .unwrap(),
            11 => {
                let rotation = Quat::from_rotation_y(self.rng.f32() * 6.0).into();
                world.set_poses(&[car.body], &[Pose { rotation, ..world.pose(car.body).unwrap() }]).unwrap();
            }
            12 => world.put(car.body, self.rng.f64() * 10.0 - 5.0, 0.0, self.rng.f64() * 10.0 - 5.0),
            13 => _ = world.act(walker, Command::Dismount),
            _ => {}
        }
    }
}

#[test]
fn updates_show_what_working_everything_out_afresh_shows() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..6 {
        let [mut updated, mut afresh] = [(); 2].map(|()| Stroll::new(seed));
        for &(id, _) in &afresh.walkers {
            let def = DetectorDef { auto_refresh: false, ..afresh.world.detector_def(id).unwrap() };
            afresh.world.set_detector_def(id, &def).unwrap();
        }
        for frame in 0..1500 {
            for stroll in [&mut updated, &mut afresh] {
                stroll.walk();
                stroll.change_something();
                stroll.world.tick(1.0 / 60.0);
            }
            for (&(one, _), &(other, _)) in updated.walkers.iter().zip(&afresh.walkers) {
                afresh.world.refresh(other).unwrap();
                let [got, wanted] = [(&updated.world, one), (&afresh.world, other)].map(|(world, id)| {
                    let readable = |offer: &Offer| (offer.kind, offer.refusal, world.text(offer.prompt).unwrap());
                    let row = |row: &(InteractableId, Vec<Offer>)| {
                        (row.0.index(), Vec::from_iter(row.1.iter().map(readable)))
                    };
                    Vec::from_iter(shown(world, id).iter().map(row))
                });
                assert_eq!(got, wanted, "seed {seed}, frame {frame}");
                kinds.extend(got.iter().flat_map(|row| &row.1).map(|offer| offer.0));
            }
        }
    }
    assert!(kinds.len() >= 12, "only {kinds:?} were offered");
}

#[test]
fn a_silent_person_is_offered_as_soon_as_it_has_something_to_offer() {
    let (mut world, player) = street();
    let person = world.add_person(0.0, 1.0, PersonRole::Npc, Condition::Standing);
    (0..3).for_each(|_| assert_eq!(world.prompt(player), ""));
    world.set_condition(person, Condition::Dead).unwrap();
    assert_eq!(world.prompt(player), "Search");
}

#[test]
fn queries_find_what_offers_nothing() {
    let (mut world, _) = street();
    let person = world.add_person(0.0, 1.0, PersonRole::Pedestrian, Condition::Standing);
    world.step();
    assert_eq!(
        world.rank_around(&PointQuery { position: DVec3::ZERO, range: 3.0, tie_band: 0.0 }, 1).unwrap(),
        [person]
    );
}
