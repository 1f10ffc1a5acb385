//! A child that is taken off an instance, and an instance that is built on something.

use super::areas::{CAVE, YARD, travel, yard};
use super::*;

const RACK: u64 = 70;
const SPAWNER: u64 = 71;

/// A spawner in the yard with one rack, which has a gun.
fn arm(world: &mut World, rack_key: u64) -> Result {
    let (rack, gun) = (dormant(world, rack_key), chest_template(world, 0));
    let spawner = world.add(keyed(SPAWNER, 50.0));
    world.set_parent(gun, Some(rack), None).and(world.set_area(spawner, YARD))?;
    world.set_spawner(spawner, &SpawnerDef { template: Some(rack), count: 1, ..default() })
}

fn guns(world: &World) -> Vec<InteractableId> {
    made(world).into_iter().filter(|&id| world.grabbable(id).unwrap().is_some()).collect()
}

/// With the yard as it was before Ann took the gun.
fn armed() -> Result<(World, DetectorId, InteractableId, Vec<u8>)> {
    let (mut world, ann) = yard();
    arm(&mut world, RACK)?;
    world.step();
    let (older, gun) = (world.save_only(Owner::Area(YARD))?, guns(&world)[0]);
    world.add_contents(gun, "gold", 3).and(world.give(ann, 0, gun))?;
    Ok((world, ann, gun, older))
}

#[test]
fn a_gun_from_a_spawned_rack_goes_along_and_is_not_made_again() -> Result {
    let (mut world, ann, gun, _) = armed()?;
    assert_eq!(story(&of_kind(&world.events(), Separated)), [(Separated, gun, Reason::None)]);
    let gun_key = key(&world, gun);
    travel(&mut world, CAVE, 0.0);
    assert_eq!((made(&world), world.held(ann, 0)?), (vec![gun], Some(gun)));
    world.free_item(gun).and(world.load_area(YARD, ""))?;
    arm(&mut world, 0)?;
    world.step();
    assert_eq!((made(&world).len(), guns(&world), world.owner_of(gun_key)), (2, vec![gun], Owner::Area(CAVE)));
    world.restore(&world.save()?)?;
    assert_eq!((made(&world).len(), gold_in(&world, object(&world, gun_key))), (2, 3));
    Ok(())
}

#[test]
fn an_older_area_does_not_repeat_a_gun_whether_it_is_restored_before_or_after_the_character() -> Result {
    let (world, _, _, older) = armed()?;
    let character = world.save_only(Owner::Character(ANN))?;
    for files in [[&older, &character], [&character, &older]] {
        let (mut world, ann) = yard();
        arm(&mut world, RACK)?;
        files.into_iter().try_for_each(|file| world.restore(file))?;
        world.step();
        let gun = world.held(ann, 0)?.expect("she has it");
        assert_eq!((guns(&world), gold_in(&world, gun), made(&world).len()), (vec![gun], 3, 2));
    }
    Ok(())
}

#[test]
fn a_gun_outlasts_its_rack_but_not_the_spawner() -> Result {
    let (mut world, ann, gun, _) = armed()?;
    world.despawn(world.copies(object(&world, SPAWNER))?[0])?;
    world.step();
    assert_eq!((world.held(ann, 0)?, guns(&world).len()), (Some(gun), 2));
    world.consume(object(&world, SPAWNER))?;
    assert!(made(&world).is_empty() && !saved_keys(&world).into_iter().any(kernel::is_generated_key));
    Ok(())
}

#[test]
fn a_client_follows_a_gun_off_its_rack_and_back() -> Result {
    let [(mut server, ann), (mut client, own)] = [yard(), yard()];
    arm(&mut server, RACK).and(arm(&mut client, RACK))?;
    server.serve(ann, 0.0).and(client.connect(own))?;
    let mut follow = |server: &mut World| -> Result<(Vec<InteractableId>, Vec<Event>)> {
        server.step();
        while let Some(message) = server.take_message(ann)? {
            client.receive_message(own, &message)?;
        }
        let events = client.step();
        assert_eq!((client.view_checksum(own), made(&client).len()), (server.view_checksum(ann), made(server).len()));
        Ok((guns(&client), events))
    };
    let (before, _) = follow(&mut server)?;
    let (older, gun) = (server.save_only(Owner::Area(YARD))?, guns(&server)[0]);
    server.give(ann, 0, gun)?;
    let (after, events) = follow(&mut server)?;
    assert_eq!((after, of_kind(&events, Separated).len()), (before, 1));
    server.free_item(gun).and(server.restore(&older))?;
    assert_eq!(follow(&mut server)?.0.len(), 1);
    server.give(ann, 0, guns(&server)[0]).and(server.unload_area(YARD))?;
    assert_eq!(follow(&mut server)?.0.len(), 1);
    Ok(())
}

#[test]
fn what_is_built_on_a_ship_leaves_and_returns_with_it() -> Result {
    let mut world = mine();
    let (template, ship) = (chest_template(&mut world, 1), world.add(keyed(2, 0.0)));
    let chest = world.instantiate(template, pose_at(0.0), 0)?;
    world.set_parent(chest, Some(ship), Some(pose_at(3.0)))?;
    let chest = key(&world, chest);
    world.unregister(ship).and(world.restore(&world.save()?))?;
    assert_eq!(made(&world), []);
    let ship = world.add(InteractableDef { key: 2, ..at(10.0, 0.0, 0.0) });
    world.step();
    assert_eq!((world.parent(object(&world, chest))?, world.pose(object(&world, chest))?), (Some(ship), pose_at(13.0)));
    Ok(())
}

/// A vehicle with its driver's seat.
fn boat(world: &mut World, def: InteractableDef<'_>) -> Result<InteractableId> {
    let (boat, seat) = (world.add(def), world.add(InteractableDef { key: def.key + 1, ..def }));
    world.set_vehicle(boat, &default()).and(world.set_seat(seat, &SeatDef { kind: SeatKind::Driver, ..default() }))?;
    world.set_parent(seat, Some(boat), None).map(|()| boat)
}

#[test]
fn what_is_built_on_a_ship_under_way_goes_along() -> Result {
    let (mut world, ann) = yard();
    let ship = boat(&mut world, keyed(20, 0.0))?;
    world.set_area(ship, YARD).and(world.mount(ann, object(&world, 21)))?;
    let chest = world.instantiate(object(&world, 1), pose_at(1.0), YARD)?;
    world.set_parent(chest, Some(ship), None)?;
    travel(&mut world, CAVE, 0.0);
    world.eject(object(&world, 21))?;
    assert_eq!(world.owner_of(key(&world, chest)), Owner::Area(CAVE));
    Ok(())
}

#[test]
fn a_boat_leaves_the_dock_that_it_was_built_with() -> Result {
    let (mut world, ann) = yard();
    let (dock, moored) =
        (dormant(&mut world, 19), boat(&mut world, InteractableDef { active: false, ..keyed(20, 0.0) })?);
    world.set_parent(moored, Some(dock), None).and(world.instantiate(dock, pose_at(1.0), YARD))?;
    let [_, boat, seat] = made(&world)[..] else { panic!("a dock has three parts") };
    world.mount(ann, seat)?;
    travel(&mut world, CAVE, 0.0);
    assert_eq!((made(&world), world.seat_of(ann)?), (vec![boat, seat], Some(seat)));
    Ok(())
}

#[test]
fn a_client_puts_a_chest_on_the_base_that_its_server_gives_it_later() -> Result {
    let [(mut server, ann), (mut client, own)] = [yard(), yard()];
    server.serve(ann, 0.0).and(client.connect(own))?;
    let chest = server.instantiate(object(&server, 1), pose_at(5.0), YARD)?;
    for base in [None, Some(super::areas::CRATE), None] {
        server.set_parent(chest, base.map(|key| object(&server, key)), None)?;
        while let Some(message) = server.take_message(ann)? {
            client.receive_message(own, &message)?;
        }
        assert_eq!(client.parent(made(&client)[0])?, base.map(|key| object(&client, key)));
    }
    Ok(())
}

#[test]
fn a_gun_and_its_rack_still_name_each_other_after_a_restore() -> Result {
    let (mut world, ann) = yard();
    let (rack, gun) = (dormant(&mut world, RACK), chest_template(&mut world, 72));
    world.set_parent(gun, Some(rack), None)?;
    for (id, other) in [(rack, gun), (gun, rack)] {
        let effects = vec![EffectDef { kind: EffectKind::Consume, other: Some(other), ..default() }];
        world.set_actions(id, &[ActionDef { effects, ..default() }])?;
    }
    world.instantiate(rack, pose_at(0.0), YARD)?;
    let keys = Vec::from_iter(made(&world).into_iter().map(|id| key(&world, id)));
    world.give(ann, 0, object(&world, keys[1]))?;
    world.restore(&world.save()?)?;
    let named = |key| world.actions(object(&world, key)).unwrap().next().unwrap().effects[0].other_key;
    assert_eq!([named(keys[1]), named(keys[0])], keys[..]);
    Ok(())
}
