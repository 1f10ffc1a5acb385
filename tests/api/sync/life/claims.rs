//! Links outlast streaming, claims never contradict, and nothing is left behind.

use super::*;

#[test]
fn links_and_templates_outlast_their_targets_streaming_and_reset() -> Result {
    for mut rng in seeds(10) {
        let mut world = town::town(Build::Server, PLAYERS);
        let (button, spawner) = (world.add(keyed(50, 99.0)), world.add(keyed(51, 99.0)));
        let links = Vec::from_iter((1..=26).map(|key| Link { target: object(&world, key), action: "ring" }));
        world.set_links(button, &links)?;
        world.set_spawner(spawner, &SpawnerDef { template: Some(object(&world, 24)), count: 1, ..default() })?;
        for _ in 0..20 {
            let area = *rng.choice(&town::AREAS).unwrap();
            town::play(&mut world, PLAYERS, &mut rng);
            town::unload(&mut world, area);
            world.set_spawner(spawner, &world.spawner(spawner)?.unwrap())?;
            town::load(&mut world, area, Build::Server);
            world.interactable_with_key(rng.u64(1..=26)).map(|id| world.reset(id)).transpose()?;
        }
        world.reset(spawner)?;
        world.step();
        world.trigger(button)?;
        let linked =
            Vec::from_iter(of_kind(&world.events(), Linked).iter().map(|event| key(&world, event.interactable)));
        assert_eq!(linked, Vec::from_iter((1..=26).filter(|&key| !world.is_consumed(key))));
        assert_eq!(world.spawner_status(spawner)?.unwrap().active, 1);
    }
    Ok(())
}

#[test]
fn a_waiting_claim_ends_when_its_claimant_is_reset_forgotten_or_disconnected() -> Result {
    let bench = |world: &mut World| {
        let id = world.add(keyed(1, 1.0));
        world.set_seat(id, &default()).map(|()| id)
    };
    let (mut played, ann) = scene_with(player(ANN));
    bench(&mut played).and_then(|id| played.mount(ann, id))?;
    for (way, is_seated) in [(0, true), (1, false), (2, false), (3, false)] {
        let mut world = mine();
        world.restore(&played.save()?)?;
        assert!(way != 1 || world.forget(ANN));
        let ann = world.join(player(ANN));
        match way {
            2 => world.reset_detector(ann)?,
            3 => world.disconnect(ann)?,
            _ => {}
        }
        bench(&mut world)?;
        world.step();
        assert_eq!(world.seat_of(ann)?.is_some(), is_seated);
    }
    Ok(())
}

#[test]
fn nothing_is_left_in_a_save_once_all_is_consumed_and_forgotten() -> Result {
    for mut rng in seeds(30) {
        let mut world = played_town(&mut rng);
        let mut keys = Vec::from_iter((1..=26).chain(FIRST_PLAYER..FIRST_PLAYER + PLAYERS));
        rng.shuffle(&mut keys);
        for &key in &keys {
            match (world.interactable_with_key(key), world.detector_with_key(key)) {
                (Some(id), _) => world.consume(id)?,
                (_, Some(id)) => world.destroy_detector(id)?,
                _ => {}
            }
            if rng.bool() {
                world.step();
            }
        }
        made(&world).into_iter().for_each(|id| _ = world.consume(id));
        keys.into_iter().for_each(|key| _ = world.forget(key));
        world.reset_own_state();
        assert_eq!(saved_keys(&world), []);
    }
    Ok(())
}

#[test]
fn a_reservation_never_contradicts_another_claim() -> Result {
    let mut refused = 0;
    for mut rng in seeds(10) {
        let mut world = town::town(Build::Server, PLAYERS);
        for _ in 0..150 {
            town::play(&mut world, PLAYERS, &mut rng);
            let id = *rng.choice(&world.interactables()).unwrap();
            let [one, other] = [(); 2].map(|()| character(&world, FIRST_PLAYER + rng.u64(..PLAYERS)));
            refused += u32::from(world.reserve(one, id)? == Outcome::Refused(Reason::Taken));
            _ = (world.mount(other, id), world.give(other, 0, id));
            for id in world.interactables() {
                let claims = Vec::from_iter(world.interactable_claims(id)?.iter().filter(|claim| claim.target == id));
                let reserver =
                    claims.iter().find(|claim| claim.kind == ClaimKind::Reservation).map(|claim| claim.detector);
                let agrees =
                    |claim: &&Claim| claim.kind == ClaimKind::Socket || reserver.is_none_or(|id| id == claim.detector);
                assert!(claims.iter().all(agrees), "{claims:?}");
            }
            if rng.u32(0..4) > 0 && world.has_interactable(id) {
                world.release_reservation(one, id)?;
            }
        }
    }
    assert!(refused > 0);
    Ok(())
}

#[test]
fn a_save_leaves_nothing_open_for_a_client_that_may_not_return() -> Result {
    let mut game = Game::new(|world| {
        let id = world.add(keyed(1, 1.0));
        world.set_shop(id, &default()).unwrap();
    });
    assert_eq!(game.ask(), Reason::None);
    assert!(game.server.open_container(character(&game.server, ANN))?.is_some());
    assert_eq!(saved_keys(&game.server), []);
    Ok(())
}

#[test]
fn losing_sight_of_a_container_closes_it() -> Result {
    let (mut world, ann) = scene_with(DetectorDef { sight: true, ..player(ANN) });
    let id = world.add(keyed(1, 1.0));
    world.set_container(id, &default())?;
    world.step_hiding(&[]);
    world.try_interact(ann)?;
    world.step_hiding(&[]);
    assert_eq!(world.open_container(ann)?, Some(id));
    assert!(story(&world.step_hiding(&[id])).contains(&(ClaimReleased, id, Reason::Blocked)));
    Ok(())
}

#[test]
fn a_disabled_copy_stays_until_it_leaves_its_socket() -> Result {
    let mut world = mine();
    chest_template(&mut world, 1);
    let (spawner, socket) = (spawner_of(&mut world, 2, 1, 1), world.add(keyed(3, 1.0)));
    world.set_socket(socket, &default())?;
    world.step();
    let copy = world.copies(spawner)?[0];
    world.insert_in_socket(socket, copy).and(world.set_enabled(copy, false))?;
    world.step();
    assert_eq!(world.free_item(copy)?, Outcome::Done);
    world.step();
    assert!(!world.has_interactable(copy));
    Ok(())
}
