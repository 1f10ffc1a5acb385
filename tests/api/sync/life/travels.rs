//! A game of three areas with a file for each area and each character, played at random through restarts.

use std::collections::BTreeMap;

use super::*;

const AREAS: [u64; 3] = [1, 2, 3];
const CHEST: u64 = 1;
/// What each area makes: its key times ten, plus one of these.
const CRATE: u64 = 1;
const SOCKET: u64 = 2;
const SPAWNER: u64 = 3;
const CAR: u64 = 4;
const DRIVERS_SEAT: u64 = 5;
const TRUNK: u64 = 6;
const GOLD: u32 = 90;

struct Host {
    world: World,
    files: BTreeMap<Owner, Vec<u8>>,
    built: usize,
}

impl Host {
    fn new_world() -> World {
        let mut world = mine();
        // A chest has a box on it, which has another.
        let [chest, outer, inner] = [CHEST, 2, 0].map(|key| chest_template(&mut world, key));
        world.set_parent(outer, Some(chest), Some(pose_at(1.0))).unwrap();
        world.set_parent(inner, Some(outer), Some(pose_at(1.0))).unwrap();
        world
    }

    fn make(&mut self, key: u64) -> Result {
        let world = &mut self.world;
        let id = world.register(&keyed(key, key as f64))?;
        world.set_area(id, key / 10)?;
        match key % 10 {
            CRATE => world.set_container(id, &default()).and(world.set_grabbable(id, &default())),
            SOCKET => world.set_socket(id, &default()),
            SPAWNER => world.set_spawner(id, &SpawnerDef { template_key: CHEST, count: 2, seed: key, ..default() }),
            CAR => world.set_vehicle(id, &default()),
            DRIVERS_SEAT => world.set_seat(id, &SeatDef { kind: SeatKind::Driver, ..default() }),
            _ => world.set_container(id, &default()),
        }?;
        let car = world.interactable_with_key(key / 10 * 10 + CAR).filter(|_| key % 10 > CAR);
        car.map_or(Ok(()), |car| world.set_parent(id, Some(car), Some(pose_at(1.0))))
    }

    /// Updates until the world asks for nothing more.
    fn settle(&mut self) -> Result {
        for _ in 0..2 {
            let mut asked =
                Vec::from_iter(of_kind(&self.world.step(), Revived).iter().map(|event| event.amount as u64));
            asked.sort_unstable();
            asked.dedup();
            asked.retain(|&key| self.world.interactable_with_key(key).is_none());
            asked.into_iter().try_for_each(|key| self.make(key))?;
        }
        Ok(())
    }

    fn read(&mut self, owner: Owner) -> Result {
        self.files.remove(&owner).map_or(Ok(()), |file| self.world.restore(&file))
    }

    fn load(&mut self, area: u64) -> Result {
        if !self.world.is_area_loaded(area) {
            self.read(Owner::Area(area)).and(self.world.load_area(area, ""))?;
            for key in area * 10 + CRATE..=area * 10 + TRUNK {
                if !self.world.has_left_its_area(key) && self.world.interactable_with_key(key).is_none() {
                    self.make(key)?;
                }
            }
        }
        self.settle()
    }

    fn join(&mut self, key: u64) -> Result<DetectorId> {
        if self.world.detector_with_key(key).is_none() {
            miner(&mut self.world, key, GOLD);
            self.read(Owner::Character(key)).and(self.settle())?;
        }
        Ok(character(&self.world, key))
    }

    /// Unloads an area or a character, and perhaps moves its state to a file.
    fn leave(&mut self, owner: Owner, to_a_file: bool) -> Result {
        match owner {
            Owner::Area(area) => self.world.unload_area(area)?,
            Owner::Character(key) => {
                self.world.detector_with_key(key).map_or(Ok(()), |id| self.world.destroy_detector(id))?
            }
            Owner::Rest => unreachable!(),
        }
        if to_a_file && !self.files.contains_key(&owner) {
            self.files.insert(owner, self.world.save_only(owner)?);
            match owner {
                Owner::Area(area) => self.world.forget_area(area),
                Owner::Character(key) => _ = self.world.forget(key),
                Owner::Rest => unreachable!(),
            }
        }
        Ok(())
    }

    fn play(&mut self, rng: &mut fastrand::Rng) -> Result {
        let (key, area) = (*rng.choice(&[ANN, BOB]).unwrap(), *rng.choice(&AREAS).unwrap());
        let id = self.join(key)?;
        self.load(area)?;
        let world = &mut self.world;
        world.set_detector_area(id, area)?;
        world.walk(id, rng.i8(..).into(), 0.0, 0.0);
        let [target, other] = [(); 2].map(|()| *rng.choice(&world.interactables()).unwrap());
        match rng.u32(0..16) {
            0..3 => _ = world.give(id, rng.u32(0..2), target),
            3 | 4 => _ = world.held(id, rng.u32(0..2))?.map(|held| world.free_item(held)),
            5 | 6 => _ = world.mount(id, target),
            7 => _ = world.seat_of(id)?.map(|seat| world.eject(seat)),
            8 => _ = world.insert_in_socket(target, other),
            9 => _ = world.command(id, None, Command::DropItems { count: 1 }),
            10 if world.container(target)?.is_some() && world.remove_items(id, "gold", 2)? == Outcome::Done => {
                world.add_contents(target, "gold", 2)?;
            }
            11 => self.built += world.instantiate(object(world, CHEST), pose_at(rng.f64()), area).map(|_| 1)?,
            12 => self.leave(Owner::Character(key), rng.bool())?,
            13 => {
                let snapshot = world.save()?;
                self.world = Self::new_world();
                self.world.restore(&snapshot)?;
            }
            _ => self.leave(Owner::Area(*rng.choice(&AREAS).unwrap()), rng.bool())?,
        }
        self.settle()
    }

    /// Loads everything, and says where each object lies that no claim places, and whose it is.
    fn census(&mut self, rng: &mut fastrand::Rng) -> Result<BTreeMap<u64, String>> {
        let mut all = [1, 2, 3, ANN, BOB];
        rng.shuffle(&mut all);
        all.into_iter().try_for_each(|key| if key < ANN { self.load(key) } else { self.join(key).map(drop) })?;
        let (world, objects) = (&self.world, self.world.interactables());
        let lying: u32 = objects.iter().map(|&id| gold_in(world, id)).sum();
        assert_eq!(lying + world.detectors().map(|id| gold_on(world, id)).sum::<u32>(), 2 * GOLD);
        let lasting = objects.iter().filter(|&&id| world.ground_item(id).unwrap().is_none());
        assert_eq!(lasting.count(), AREAS.len() * (6 + 2 * 3) + self.built * 3);
        let describe = |id| {
            let claims = world.interactable_claims(id).unwrap().len();
            let mut lineage = std::iter::successors(Some(id), |&id| world.parent(id).unwrap());
            let is_carried = lineage.any(|id| {
                world
                    .interactable_claims(id)
                    .unwrap()
                    .iter()
                    .any(|claim| claim.target == id && claim.kind != ClaimKind::Seat)
            });
            let pose = (claims == 0 && !is_carried).then(|| world.pose(id));
            format!("{:?} {claims} {pose:?}", world.owner_of(key(world, id)))
        };
        Ok(objects.into_iter().map(|id| (key(world, id), describe(id))).collect())
    }
}

#[test]
fn nothing_is_lost_or_repeated_and_all_stays_where_it_was_left() -> Result {
    for mut rng in seeds(40) {
        let mut host = Host { world: Host::new_world(), files: BTreeMap::new(), built: 0 };
        (0..rng.u32(20..200)).try_for_each(|_| host.play(&mut rng))?;
        let before = host.census(&mut rng)?;
        let mut owners = [AREAS.map(Owner::Area).to_vec(), [ANN, BOB].map(Owner::Character).to_vec()].concat();
        rng.shuffle(&mut owners);
        owners.into_iter().try_for_each(|owner| host.leave(owner, true))?;
        let rest = host.world.save_only(Owner::Rest)?;
        host.world = Host::new_world();
        host.world.restore(&rest)?;
        assert_same(&host.census(&mut rng)?, &before, "after a restart from the files");
    }
    Ok(())
}
