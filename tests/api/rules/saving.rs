//! The context rules in snapshots, across streaming and on clients.

use fastrand::Rng;

use super::random_play::{random_command, yard};
use super::*;

const PLAYER: u64 = 100;

/// Keys the player, and each interactable from 1 up.
fn keyed(level: impl FnOnce(&mut World) -> InteractableId) -> (World, DetectorId, InteractableId) {
    let (mut world, player) = street();
    world.set_detector_def(player, &DetectorDef { key: PLAYER, ..world.detector_def(player).unwrap() }).unwrap();
    let target = level(&mut world);
    for (id, key) in world.interactables().into_iter().zip(1..) {
        world.edit_interactable(id, |def| def.key = key).unwrap();
    }
    (world, player, target)
}

/// Plays in one copy of a level and restores its snapshot into another, which is returned with its events.
fn restored(
    level: impl Fn(&mut World) -> InteractableId,
    play: impl FnOnce(&mut World, DetectorId, InteractableId),
) -> (World, DetectorId, InteractableId, Vec<Event>) {
    let (mut played, player, target) = keyed(&level);
    play(&mut played, player, target);
    let (snapshot, (mut world, player, target)) = (played.save().unwrap(), keyed(&level));
    world.restore(&snapshot).unwrap();
    assert_eq!(world.save().unwrap(), snapshot);
    let events = world.events();
    (world, player, target, events)
}

fn keypad_door(world: &mut World) -> InteractableId {
    let door = world.add_door(0.0, 1.0);
    world.set_lock(door, &LockDef { code: "secret", ..brass_lock() }).unwrap();
    door
}

#[test]
fn a_lock_a_door_and_an_inventory_are_restored_without_replaying_a_pickup() {
    let (world, player, door, events) = restored(keypad_door, |world, player, _| {
        world.hand_over(player, "key", 1);
        world.hand_over(player, "bill", 3);
        world.act(player, Command::SelectSlot { slot: 1 });
        world.press_on(player, "Unlock");
    });
    assert_eq!(kinds(&events), [LockChanged, DoorChanged, InventoryChanged, Restored]);
    assert_eq!((world.is_locked(door), world.door_state(door)), (Ok(false), Ok(DoorState::OpenForward)));
    assert_eq!(
        (carried(&world, player), world.cash(player), world.selected_slot(player)),
        (vec![("key", 1)], Ok(30), Ok(1))
    );
}

#[test]
fn a_keypad_is_restored_with_the_rest_of_its_wait() {
    let (mut world, player, ..) = restored(keypad_door, |world, player, _| {
        world.tick(50.0);
        world.enter(player, "guess");
        world.tick(0.5);
    });
    let tries = [0.25, 0.25].map(|seconds| world.update(seconds).map(|()| world.enter(player, "secret")).unwrap());
    assert_eq!(tries, [refused(Reason::CoolingDown), DONE]);
}

#[test]
fn a_body_is_restored_with_its_pockets_open_and_as_they_were_left() {
    let level = |world: &mut World| world.add_person(0.0, 1.0, PersonRole::Npc, Condition::Standing);
    let (mut world, player, body, _) = restored(level, |world, player, body| {
        world.set_condition(body, Condition::Dead).unwrap();
        world.press_on(player, "Search");
        world.take(player, 0, 1);
    });
    assert_eq!((inside(&world, body), world.condition(body)), (vec![("bill", 1)], Ok(Condition::Dead)));
    assert_eq!(world.prompt(player), "Close");
}

#[test]
fn a_shop_and_a_garage_are_restored() {
    let (world, _, shop, _) = restored(
        |world| world.add_shop(0.0, 1.0),
        |world, player, _| {
            world.set_cash(player, 5).unwrap();
            world.press_on(player, "Shop");
            world.take(player, 1, 1);
        },
    );
    assert_eq!((inside(&world, shop), world.takings(shop)), (vec![("bandage", 3)], Ok(5)));
    let level = |world: &mut World| world.add_garage(0.0, 0.0, &["van", "bus"]);
    let (mut world, player, garage, _) = restored(level, |world, player, _| _ = world.press_on(player, "Take out"));
    assert_eq!(world.stored_cars(garage).unwrap(), ["van"]);
    assert_eq!(world.prompt(player), "");
}

#[test]
fn a_collected_item_stays_collected_and_a_dropped_one_is_made_again() {
    let (world, _, key, events) = restored(
        |world| world.add_items(0.0, 1.0, "key", 1),
        |world, player, _| {
            world.press_on(player, "Pick up");
            world.walk(player, 7.0, 0.0, 0.0);
            world.act(player, Command::DropItems { count: 1 });
        },
    );
    let dropped = only(&events, ItemsDropped).interactable;
    assert_eq!((world.has_interactable(key), world.interactables()), (false, vec![dropped]));
    assert_eq!((inside(&world, dropped), world.pose(dropped).unwrap().position.x), (vec![("key", 1)], 7.0));
}

#[test]
fn saved_items_outlast_a_missing_kind_and_a_smaller_inventory() {
    let (mut played, player, _) = keyed(keypad_door);
    played.hand_over(player, "brick", 2);
    let (mut world, player) = scene_with(DetectorDef { key: PLAYER, ..Default::default() });
    world.restore(&played.save().unwrap()).unwrap();
    for _ in 0..2 {
        world.set_inventory(player, &InventoryDef { slots: 1, ..Default::default() }).unwrap();
    }
    assert_eq!(carried(&world, player), [("brick", 1); 2]);
    assert_eq!(
        [Command::SelectSlot { slot: 1 }, Command::DropItems { count: 1 }].map(|command| world.act(player, command)),
        [DONE; 2]
    );
}

#[test]
fn a_chest_does_not_refill_when_it_streams_back_in_but_does_when_it_is_reset() {
    let (mut world, player, chest) = keyed(|world| world.add_crate(0.0, 1.0, &[("bandage", 5)]));
    world.press_on(player, "Open");
    world.take(player, 0, 2);
    world.unregister(chest).unwrap();
    let chest = world.add(InteractableDef { key: 1, ..ahead(1.0) });
    world.set_container(chest, &ContainerDef { items: stacks(&[("bandage", 5)]), ..Default::default() }).unwrap();
    assert_eq!(inside(&world, chest), [("bandage", 3)]);
    world.reset(chest).unwrap();
    assert_eq!(inside(&world, chest), [("bandage", 5)]);
}

#[test]
fn any_moment_of_play_restores_to_the_same_snapshot() {
    let (mut played, mut loaded, mut rng) = (yard(), yard(), Rng::with_seed(1));
    for _ in 0..100 {
        (0..20).for_each(|_| played.play(&mut rng));
        let snapshot = played.world.save().unwrap();
        loaded.world.restore(&snapshot).unwrap();
        assert_eq!(loaded.world.save().unwrap(), snapshot);
    }
}

/// Carries the requests up and the deltas down, and returns the deltas' bytes.
fn exchange(server: &mut World, client: &mut World, key: u64) -> Vec<u8> {
    let [served, own] = [&*server, &*client].map(|world| world.detector_with_key(key).unwrap());
    while let Some(request) = client.take_message(own).unwrap() {
        server.receive_message(served, &request).unwrap();
    }
    server.tick(0.1);
    let deltas: Vec<_> = std::iter::from_fn(|| server.take_message(served).unwrap()).collect();
    deltas.iter().for_each(|delta| client.receive_message(own, delta).unwrap());
    deltas.concat()
}

fn online(level: impl Fn(&mut World) -> InteractableId) -> [(World, DetectorId, InteractableId); 2] {
    let [mut server, mut client] = [(); 2].map(|()| keyed(&level));
    server.0.serve(server.1, 0.5).unwrap();
    client.0.connect(client.1).unwrap();
    exchange(&mut server.0, &mut client.0, PLAYER);
    [server, client]
}

#[test]
fn the_server_checks_a_code_that_its_client_never_learns() {
    let [(mut server, ..), (mut client, player, door)] = online(keypad_door);
    client.set_lock(door, &LockDef { code: "?", ..Default::default() }).unwrap();
    client.step();
    assert_eq!(client.enter(player, "secret"), DONE);
    assert!(client.is_locked(door).unwrap());
    assert!(!exchange(&mut server, &mut client, PLAYER).windows(6).any(|bytes| bytes == b"secret"));
    assert_eq!(only(&client.events(), LockChanged).detector, player);
    assert_eq!(client.prompt(player), "Open");
}

#[test]
fn a_client_learns_what_is_in_a_container_when_it_opens_it() {
    let [(mut server, _, filled), (mut client, player, chest)] = online(|world| world.add_crate(0.0, 1.0, &[]));
    server.add_contents(filled, "brick", 1).unwrap();
    assert!(!exchange(&mut server, &mut client, PLAYER).windows(5).any(|bytes| bytes == b"brick"));
    client.press_on(player, "Open");
    exchange(&mut server, &mut client, PLAYER);
    assert_eq!(inside(&client, chest), [("brick", 1)]);
    assert_eq!(client.prompt(player), "Close");
    client.take(player, 0, 1);
    exchange(&mut server, &mut client, PLAYER);
    assert_eq!(kinds(&client.events()), [ItemsGained, InventoryChanged, ContentsChanged, Answered]);
    assert_eq!(carried(&client, player), [("brick", 1)]);
}

#[test]
fn another_characters_door_costs_a_client_under_32_bytes() {
    let [(mut server, _, door), (mut client, ..)] = online(|world| {
        world.join(DetectorDef { key: 200, ..DetectorDef::default().with_preset() });
        world.add_door(0.0, 1.0)
    });
    server.press_on(server.detector_with_key(200).unwrap(), "Open");
    let bytes = exchange(&mut server, &mut client, PLAYER).len();
    assert!((1..32).contains(&bytes), "{bytes} bytes");
    assert_eq!(only(&client.events(), DoorChanged).detail, server.door_state(door).unwrap() as u32);
}

#[test]
fn a_client_agrees_with_its_server_throughout_random_play() {
    let (mut server, mut client, mut rng) = (yard(), yard(), Rng::with_seed(2));
    let (served, own) = (server.characters[0], client.characters[0]);
    server.world.serve(served, 0.5).unwrap();
    client.world.connect(own).unwrap();
    for frame in 0..1500 {
        (0..3).for_each(|_| server.play(&mut rng));
        client.world.move_detector(own, server.world.detector_def(served).unwrap().position, Vec3::Z).unwrap();
        client.world.tick(0.1);
        client.world.act(own, random_command(&mut rng));
        exchange(&mut server.world, &mut client.world, 101);
        assert_eq!(client.world.view_checksum(own), server.world.view_checksum(served), "frame {frame}");
    }
}

#[test]
fn a_trunk_stays_open_when_the_host_puts_its_car_back_after_a_restore() {
    for was_moving in [false, true] {
        let (mut world, player, trunk) = keyed(|world| world.add_car(0.0, 2.5).trunk);
        world.press_on(player, "Open");
        let (snapshot, car) = (world.save().unwrap(), world.parent(trunk).unwrap().unwrap());
        world.put(car, 0.0, 0.0, 50.0);
        (0..if was_moving { 1 } else { 3 }).for_each(|_| _ = world.tick(0.25));
        assert_eq!((world.is_still(car), world.open_container(player)), (Ok(!was_moving), Ok(None)));

        world.restore(&snapshot).unwrap();
        world.put(car, 0.0, 0.0, 2.5);
        for seconds in [0.0, 0.1, 0.25] {
            world.tick(seconds);
            assert_eq!(world.open_container(player), Ok(Some(trunk)));
        }
        world.put(car, 0.0, 0.0, 3.0);
        world.tick(0.1);
        assert_eq!(world.is_still(car), Ok(false));
    }
}
