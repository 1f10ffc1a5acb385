//! Saving and restoring one character or one area.

use super::areas::{CAVE, CRATE, YARD, add_crate, travel, yard};
use super::*;

#[test]
fn the_parts_of_a_town_make_up_the_whole_in_any_order() -> Result {
    for mut rng in seeds(20) {
        let build = || {
            let mut world = town::town(Build::Server, PLAYERS);
            for (area, keys) in (1..).zip(&town::AREAS[1..]) {
                world.load_area(area, "").unwrap();
                keys.iter().for_each(|&key| world.set_area(object(&world, key), area).unwrap());
            }
            world
        };
        let (mut played, mut world) = (build(), build());
        for _ in 0..rng.u32(20..150) {
            played.set_detector_area(character(&played, FIRST_PLAYER + rng.u64(..PLAYERS)), rng.u64(0..8))?;
            town::play(&mut played, PLAYERS, &mut rng);
        }
        for def in played.detectors().map(|id| played.detector_def(id).unwrap()) {
            town::walk(&mut world, def.key, def.position);
        }
        let characters = (FIRST_PLAYER..FIRST_PLAYER + PLAYERS).map(Owner::Character);
        let mut owners = Vec::from_iter((0..8).map(Owner::area).chain(characters));
        rng.shuffle(&mut owners);
        owners.iter().try_for_each(|&owner| world.restore(&played.save_only(owner)?))?;
        // A character's claim on what is not its own is in no partial save.
        let without_claims = |world: &World| {
            let snapshot = world.save().unwrap();
            let records =
                pieces(&snapshot).into_iter().flat_map(|(key, all)| all.into_iter().map(move |one| (key, one)));
            let records = records.filter(|(_, piece)| ![5, 9].contains(&piece.0));
            Vec::from_iter(records.map(|(key, piece)| format!("{key:#x} {piece:?} {:?}", world.owner_of(key))))
        };
        assert_eq!(without_claims(&world), without_claims(&played));
    }
    Ok(())
}

#[test]
fn restoring_one_part_leaves_the_others() -> Result {
    let (mut world, ann) = yard();
    world.load_area(CAVE, "")?;
    let [yard, character] = [Owner::Area(YARD), Owner::Character(ANN)].map(|owner| world.save_only(owner).unwrap());
    let kept = [CAVE, 0].map(|area| world.instantiate(object(&world, 1), pose_at(5.0), area).unwrap());
    drop_gold(&mut world, ann, 4);
    world.restore(&yard)?;
    assert_eq!((made(&world), gold_on(&world, ann)), (kept.into(), 5));
    world.restore(&character)?;
    assert_eq!((made(&world), gold_on(&world, ann)), (kept.into(), 9));
    Ok(())
}

#[test]
fn an_older_area_neither_takes_back_nor_repeats_what_a_character_has() -> Result {
    let (mut world, ann) = yard();
    let spawner = spawner_of(&mut world, 2, 1, 1);
    world.set_area(spawner, YARD)?;
    world.step();
    let older = world.save_only(Owner::Area(YARD))?;
    let held = [object(&world, CRATE), world.copies(spawner)?[0]];
    world.give(ann, 0, held[0]).and(world.give(ann, 1, held[1]))?;
    world.restore(&older)?;
    world.step();
    assert_eq!(([world.held(ann, 0)?, world.held(ann, 1)?], made(&world)), (held.map(Some), vec![held[1]]));
    Ok(())
}

#[test]
fn an_older_character_puts_down_what_it_has_picked_up_since() -> Result {
    let (mut world, ann) = yard();
    let (older, chest) =
        (world.save_only(Owner::Character(ANN))?, world.instantiate(object(&world, 1), pose_at(5.0), 0)?);
    world.give(ann, 0, chest).and(world.restore(&older))?;
    assert_eq!((world.held(ann, 0)?, world.owner_of(key(&world, chest))), (None, Owner::Area(YARD)));
    Ok(())
}

#[test]
fn restoring_an_area_turns_nobody_out_of_a_seat_and_seats_nobody() -> Result {
    let (mut world, ann) = yard();
    let bench = world.add(keyed(3, 1.0));
    world.set_seat(bench, &default()).and(world.set_area(bench, YARD)).and(world.mount(ann, bench))?;
    let seated = world.save_only(Owner::Area(YARD))?;
    world.restore(&seated)?;
    assert_eq!(world.seat_of(ann)?, Some(bench));
    world.eject(bench).and(world.restore(&seated))?;
    assert_eq!(world.seat_of(ann)?, None);
    Ok(())
}

#[test]
fn an_areas_own_file_says_what_has_left_it() -> Result {
    let (mut world, ann) = yard();
    world.give(ann, 0, object(&world, CRATE))?;
    travel(&mut world, CAVE, 40.0);
    world.free_item(object(&world, CRATE))?;
    let mut later = mine();
    later.load_area(YARD, "yard").and(later.restore(&world.save_only(Owner::Area(YARD))?))?;
    assert!(later.has_left_its_area(CRATE));
    later.load_area(CAVE, "cave").and(later.restore(&world.save_only(Owner::Area(CAVE))?))?;
    assert_eq!(of_kind(&later.events(), Revived).len(), 1);
    let id = add_crate(&mut later);
    later.step();
    assert_eq!(later.pose(id)?, pose_at(40.0));
    Ok(())
}

#[test]
fn an_older_area_neither_loses_nor_takes_a_prop_that_has_moved_since() -> Result {
    let (mut world, ann) = yard();
    let (id, mut saves) = (object(&world, CRATE), Vec::new());
    world.load_area(CAVE, "")?;
    for area in [CAVE, YARD, CAVE, YARD] {
        world.give(ann, 0, id).and(world.set_detector_area(ann, area))?;
        saves.extend([YARD, CAVE].map(|area| world.save_only(Owner::Area(area)).unwrap()));
        world.free_item(id)?;
        saves.push(world.save_only(Owner::Area(YARD + CAVE - area))?);
        for older in &saves {
            world.restore(older)?;
            assert_eq!((world.has_interactable(id), world.owner_of(CRATE)), (true, Owner::Area(area)));
        }
    }
    Ok(())
}

#[test]
fn a_copy_in_another_file_keeps_its_slot_until_it_is_destroyed() -> Result {
    let (mut world, ann) = yard();
    let build_yard = |world: &mut World| {
        let spawner = spawner_of(world, 2, 1, 1);
        world.set_area(spawner, YARD).unwrap();
        world.step();
    };
    let file = |world: &mut World, area| {
        world.unload_area(area).unwrap();
        let snapshot = world.save_only(Owner::Area(area)).unwrap();
        world.forget_area(area);
        world.step();
        snapshot
    };
    build_yard(&mut world);
    world.load_area(CAVE, "").and(world.set_detector_area(ann, CAVE))?;
    world.give(ann, 0, made(&world)[0]).and(world.free_item(made(&world)[0]))?;
    let cave = file(&mut world, CAVE);
    assert_eq!(made(&world), []);
    let yard = file(&mut world, YARD);
    world.load_area(CAVE, "").and(world.restore(&cave))?;
    world.consume(made(&world)[0])?;
    world.load_area(YARD, "").and(world.restore(&yard))?;
    build_yard(&mut world);
    assert_eq!((made(&world).len(), saved_keys(&world).len()), (1, 2));
    Ok(())
}

#[test]
fn worlds_that_differ_only_in_their_key_seeds_make_different_keys() {
    let [one, other] = [1, 2].map(|seed| {
        let mut world = mine();
        world.set_key_seed(seed);
        chest_template(&mut world, 1);
        spawner_of(&mut world, 2, 1, 1);
        world.step();
        key(&world, made(&world)[0])
    });
    assert_ne!(one, other);
}

#[test]
fn a_passenger_who_is_restored_stays_in_the_drivers_car() -> Result {
    let mut world = town::town(Build::Server, 2);
    let [driver, passenger] = [0, 1].map(|number| character(&world, FIRST_PLAYER + number));
    world.mount(driver, object(&world, 16)).and(world.mount(passenger, object(&world, 17)))?;
    world.restore(&world.save_only(Owner::Character(FIRST_PLAYER + 1))?)?;
    assert_eq!(world.seat_of(passenger)?, Some(object(&world, 17)));
    Ok(())
}

#[test]
fn characters_from_two_worlds_each_keep_what_they_built() -> Result {
    let mut world = mine();
    chest_template(&mut world, 1);
    for (key, gold) in [(ANN, 3), (BOB, 4)] {
        let mut shard = mine();
        let (id, template) = (miner(&mut shard, key, 0), chest_template(&mut shard, 1));
        let chest = shard.instantiate(template, pose_at(0.0), 0)?;
        shard.add_contents(chest, "gold", gold).and(shard.give(id, 0, chest))?;
        world.instantiate(object(&world, 1), pose_at(0.0), 0)?;
        miner(&mut world, key, 0);
        world.restore(&shard.save_only(Owner::Character(key))?)?;
    }
    let gold = [ANN, BOB].map(|key| gold_in(&world, world.held(character(&world, key), 0).unwrap().unwrap()));
    assert_eq!((gold, made(&world).len()), ([3, 4], 4));
    Ok(())
}

#[test]
fn a_partial_restore_reaches_clients_without_a_full_state() -> Result {
    let mut game = Game::new(|world| {
        chest_template(world, 1);
        world.load_area(YARD, "").unwrap();
    });
    let build = |game: &mut Game| game.server.instantiate(object(&game.server, 1), pose_at(5.0), YARD);
    build(&mut game)?;
    let older = game.server.save_only(Owner::Area(YARD))?;
    build(&mut game)?;
    game.frame(0.0);
    game.server.restore(&older)?;
    let [_, on_ann, _] = game.frame(0.0);
    assert_eq!([Consumed, Instantiated, Restored].map(|kind| of_kind(&on_ann, kind).len()), [1, 0, 0]);
    assert!(made(&game.clients[0]).len() == 1 && game.agrees());
    Ok(())
}
