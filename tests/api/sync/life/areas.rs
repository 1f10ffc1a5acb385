//! Areas, and what characters take from one to another.

use super::*;

pub const YARD: u64 = 1;
pub const CAVE: u64 = 2;
pub const CRATE: u64 = 10;

pub fn add_crate(world: &mut World) -> InteractableId {
    let id = world.add(keyed(CRATE, 1.0));
    world.set_area(id, YARD).and(world.set_grabbable(id, &default())).unwrap();
    id
}

/// Ann stands in the yard with its crate.
pub fn yard() -> (World, DetectorId) {
    let mut world = mine();
    let ann = miner(&mut world, ANN, 9);
    chest_template(&mut world, 1);
    world.load_area(YARD, "yard").and(world.set_detector_area(ann, YARD)).unwrap();
    add_crate(&mut world);
    (world, ann)
}

/// Ann leaves one area for the other, and stands at `x`.
pub fn travel(world: &mut World, to: u64, x: f64) -> Vec<Event> {
    let ann = character(world, ANN);
    world.unload_area(YARD + CAVE - to).unwrap();
    world.load_area(to, if to == YARD { "yard" } else { "cave" }).and(world.set_detector_area(ann, to)).unwrap();
    world.walk(ann, x, 0.0, 0.0);
    world.step()
}

#[test]
fn a_drop_and_a_built_chest_leave_and_return_with_their_area() -> Result {
    let (mut world, ann) = yard();
    drop_gold(&mut world, ann, 4);
    world.instantiate(object(&world, 1), pose_at(5.0), YARD)?;
    assert_eq!(of_kind(&travel(&mut world, CAVE, 0.0), Unloaded).len(), 3);
    world.restore(&world.save()?)?;
    assert_eq!(world.interactables(), []);
    travel(&mut world, YARD, 0.0);
    assert_eq!(Vec::from_iter(made(&world).iter().map(|&id| gold_in(&world, id))), [4, 0]);
    Ok(())
}

#[test]
fn a_crate_goes_with_its_carrier_and_joins_the_area_where_it_is_put_down() -> Result {
    let (mut world, ann) = yard();
    let id = object(&world, CRATE);
    world.give(ann, 0, id)?;
    travel(&mut world, CAVE, 40.0);
    assert_eq!((world.held(ann, 0)?, world.owner_of(CRATE)), (Some(id), Owner::Character(ANN)));
    world.free_item(id)?;
    travel(&mut world, YARD, 0.0);
    assert!(world.has_left_its_area(CRATE) && world.owner_of(CRATE) == Owner::Area(CAVE));

    // A host that does not ask.
    let unwanted = add_crate(&mut world);
    assert_eq!(story(&world.step()), [(Unloaded, unwanted, Reason::None)]);

    let [asked] = of_kind(&travel(&mut world, CAVE, 0.0), Revived)[..] else { panic!("not asked for once") };
    assert_eq!((asked.amount, world.text(asked.name)?), (CRATE as i64, "yard"));
    let id = add_crate(&mut world);
    assert_eq!((of_kind(&world.step(), PoseRestored).len(), world.pose(id)?), (1, pose_at(40.0)));
    Ok(())
}

#[test]
fn what_a_character_holds_leaves_and_returns_with_it() -> Result {
    let (mut world, ann) = yard();
    let chest = world.instantiate(object(&world, 1), pose_at(5.0), YARD)?;
    world.give(ann, 0, chest).and(world.give(ann, 1, object(&world, CRATE)))?;
    world.destroy_detector(ann)?;
    assert_eq!((of_kind(&world.step(), Unloaded).len(), world.interactables()), (2, vec![]));
    let ann = miner(&mut world, ANN, 9);
    assert_eq!(of_kind(&world.step(), Revived).len(), 1);
    let id = add_crate(&mut world);
    world.step();
    assert_eq!([world.held(ann, 0)?, world.held(ann, 1)?], [Some(made(&world)[0]), Some(id)]);
    Ok(())
}

#[test]
fn a_car_stays_under_its_driver_and_its_spawner_makes_no_other() -> Result {
    let (mut world, ann) = yard();
    let template = dormant(&mut world, 3);
    world.set_seat(template, &SeatDef { kind: SeatKind::Driver, ..default() })?;
    let garage = |world: &mut World| {
        let id = spawner_of(world, 4, 3, 1);
        world.set_area(id, YARD).unwrap();
        world.step();
    };
    garage(&mut world);
    let car = made(&world)[0];
    world.mount(ann, car)?;
    travel(&mut world, CAVE, 0.0);
    assert_eq!(world.seat_of(ann)?, Some(car));
    world.put(car, 70.0, 0.0, 0.0);
    world.eject(car)?;
    travel(&mut world, YARD, 0.0);
    garage(&mut world);
    assert_eq!(made(&world), []);
    travel(&mut world, CAVE, 0.0);
    assert_eq!(Vec::from_iter(made(&world).iter().map(|&id| world.pose(id).unwrap())), [pose_at(70.0)]);
    Ok(())
}

#[test]
fn a_car_stays_with_its_passenger_when_its_driver_logs_off() -> Result {
    let mut world = town::town(Build::Server, 2);
    world.load_area(YARD, "").and(world.set_area(object(&world, 15), YARD))?;
    let [driver, passenger] = [1, 0].map(|number| character(&world, FIRST_PLAYER + number));
    world.mount(passenger, object(&world, 17)).and(world.mount(driver, object(&world, 16)))?;
    assert_eq!(world.owner_of(18), Owner::Character(FIRST_PLAYER + 1));
    world.destroy_detector(driver).and(world.unload_area(YARD))?;
    assert_eq!(
        (world.seat_of(passenger)?, world.owner_of(18)),
        (Some(object(&world, 17)), Owner::Character(FIRST_PLAYER))
    );
    Ok(())
}

#[test]
fn only_a_prop_that_play_has_moved_saves_its_pose_and_an_earlier_save_puts_it_back() -> Result {
    let (mut world, ann) = yard();
    let id = object(&world, CRATE);
    world.put(id, 3.0, 0.0, 0.0);
    let untouched = world.save()?;
    assert_eq!(saved_keys(&world), []);
    world.give(ann, 0, id).and(world.free_item(id))?;
    world.put(id, 8.0, 0.0, 0.0);
    world.shift_origin(DVec3::X * 100.0)?;
    for (snapshot, x) in [(untouched, 103.0), (world.save()?, 108.0)] {
        world.restore(&snapshot)?;
        assert_eq!(world.pose(id)?, pose_at(x));
    }
    Ok(())
}

#[test]
fn a_reset_leaves_a_prop_in_the_area_where_it_is() -> Result {
    let (mut world, ann) = yard();
    let id = object(&world, CRATE);
    world.give(ann, 0, id)?;
    travel(&mut world, CAVE, 40.0);
    world.reset(id).and(world.restore(&world.save()?))?;
    assert_eq!((world.pose(id)?, world.owner_of(CRATE)), (pose_at(40.0), Owner::Area(CAVE)));
    Ok(())
}

#[test]
fn a_child_that_is_attached_later_joins_its_parents_area() -> Result {
    let (mut world, _) = yard();
    let lid = world.add(keyed(3, 1.0));
    world.set_parent(lid, Some(object(&world, CRATE)), None).and(world.unload_area(YARD))?;
    assert_eq!(world.interactables(), []);
    Ok(())
}

#[test]
fn a_prop_that_leaves_the_server_with_its_carrier_leaves_the_clients() -> Result {
    let mut game = Game::new(|world| {
        world.load_area(YARD, "yard").unwrap();
        add_crate(world);
    });
    let bob = character(&game.server, BOB);

    game.server.set_hands(bob, &default()).and(game.server.give(bob, 0, object(&game.server, CRATE)))?;
    game.server.destroy_detector(bob)?;
    deliver(&mut game.clients[0], ANN, &messages(&mut game.server, ANN));
    assert_eq!((of_kind(&game.clients[0].step(), Unloaded).len(), game.clients[0].interactables()), (1, vec![]));
    Ok(())
}

#[test]
fn a_client_has_the_instances_of_the_areas_that_it_has_loaded() -> Result {
    let mut game = Game::new(|world| _ = chest_template(world, 1));
    game.server.load_area(YARD, "").and(game.clients[0].load_area(YARD, ""))?;
    game.server.instantiate(object(&game.server, 1), pose_at(5.0), YARD)?;
    game.frame(0.0);
    assert_eq!((game.clients.each_ref().map(|client| made(client).len()), game.agrees()), ([1, 0], true));
    game.clients[0].unload_area(YARD).and(game.clients[1].load_area(YARD, ""))?;
    game.frame(0.0);
    assert_eq!((game.clients.each_ref().map(|client| made(client).len()), game.agrees()), ([0, 1], true));
    Ok(())
}
