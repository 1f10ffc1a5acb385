//! Corners of saving and replication that random play does not reach.

use super::multiplayer::{ANN, Game, character, object};
use super::observe::pieces;
use super::town::{self, Build, FIRST_PLAYER, town};
use super::*;

fn drop_one(world: &mut World, player: DetectorId) -> InteractableId {
    assert_eq!(world.command(player, None, Command::DropItems { count: 1 }), Ok(Outcome::Done));
    of_kind(&world.events(), ItemsDropped)[0].interactable
}

#[test]
fn an_item_is_back_in_its_socket_after_streaming_unless_someone_took_it_meanwhile() {
    let mut world = town(Build::Server, 1);
    world.insert_in_socket(object(&world, 22), object(&world, 20)).unwrap();
    for area in [[20, 22], [22, 20]] {
        town::unload(&mut world, &area);
        town::load(&mut world, &area, Build::Server);
        world.step();
        assert_eq!(world.socket_item(object(&world, 22)), Ok(Some(object(&world, 20))));
    }
    town::unload(&mut world, &[22]);
    world.give(character(&world, FIRST_PLAYER), 0, object(&world, 20)).unwrap();
    world.free_item(object(&world, 20)).unwrap();
    town::load(&mut world, &[22], Build::Server);
    world.step();
    assert_eq!(world.socket_item(object(&world, 22)), Ok(None));
}

#[test]
fn a_client_that_takes_over_does_not_make_the_keys_that_its_server_made() {
    let (mut server, mut client) = (town(Build::Server, 1), town(Build::Client, 1));
    let (player, own) = (character(&server, FIRST_PLAYER), character(&client, FIRST_PLAYER));
    let dropped = drop_one(&mut server, player);
    let key = server.interactable_def(dropped).unwrap().key;
    server.serve(player, 0.0).and(client.connect(own)).unwrap();
    client.receive_message(own, &server.take_message(player).unwrap().unwrap()).unwrap();
    client.disconnect(own).and(client.consume(object(&client, key))).unwrap();
    client.command(own, None, Command::SelectSlot { slot: 1 }).unwrap();
    client.events();
    let next = drop_one(&mut client, own);
    assert!(kernel::making_order(client.interactable_def(next).unwrap().key) > kernel::making_order(key));
}

#[test]
fn a_dropped_item_keeps_its_place_in_the_level_when_the_origin_shifts() {
    let mut world = town(Build::Server, 1);
    let player = character(&world, FIRST_PLAYER);
    world.shift_origin(DVec3::X * 100.0).unwrap();
    let dropped = drop_one(&mut world, player);
    let key = world.interactable_def(dropped).unwrap().key;
    let mut unshifted = town(Build::Server, 1);
    unshifted.restore(&world.save().unwrap()).unwrap();
    assert_eq!(unshifted.pose(object(&unshifted, key)).unwrap().position, DVec3::ZERO);

    world.unregister(dropped).unwrap();
    world.shift_origin(DVec3::X * 20.0).unwrap();
    let back = world.reload(key).unwrap();
    assert_eq!(world.pose(back).unwrap().position, DVec3::X * 120.0);
}

#[test]
fn a_restore_empties_a_hand_for_the_saved_item_and_ends_a_wish_to_stand_up() {
    let mut world = town(Build::Server, 1);
    let (player, item, bench) = (character(&world, FIRST_PLAYER), object(&world, 20), object(&world, 4));
    world.give(player, 0, item).unwrap();
    world.mount(player, bench).unwrap();
    let (snapshot, keyless) = (world.save().unwrap(), world.add(ahead(1.0)));
    world.set_grabbable(keyless, &GrabbableDef::default()).unwrap();
    world.free_item(item).unwrap();
    world.give(player, 0, keyless).unwrap();
    world.dismount(player).unwrap();
    world.restore(&snapshot).unwrap();
    town::update(&mut world, 0.1);
    assert_eq!((world.held(player, 0), world.seat_of(player)), (Ok(Some(item)), Ok(Some(bench))));
}

#[test]
fn a_forgotten_spawner_takes_its_copies_with_it() {
    let mut world = town(Build::Server, 0);
    world.step();
    world.set_enabled(world.copies(object(&world, 26)).unwrap()[0], false).unwrap();
    town::unload(&mut world, &[23, 26]);
    assert!(world.forget(23) && world.forget(26));
    assert_eq!(pieces(&world.save().unwrap()).len(), 0);
}

#[test]
fn the_host_hears_of_a_restored_copy_before_its_state() {
    let mut world = town(Build::Server, 0);
    world.step();
    world.set_enabled(world.copies(object(&world, 26)).unwrap()[0], false).unwrap();
    world.restore(&world.save().unwrap()).unwrap();
    let (events, copy) = (world.events(), world.copies(object(&world, 26)).unwrap()[0]);
    let about_it: Vec<_> = events.into_iter().filter(|event| event.interactable == copy).collect();
    assert_eq!(kinds(&about_it), [Spawned, GateRestored]);
}

#[test]
fn claims_of_players_who_never_return_do_not_pile_up() {
    let mut snapshot = town::empty().save().unwrap();
    for key in 200..220 {
        let mut world = town(Build::Server, 0);
        world.restore(&snapshot).unwrap();
        let visitor = world.join(player(key));
        world.mount(visitor, object(&world, 4)).unwrap();
        snapshot = world.save().unwrap();
    }
    assert_eq!(pieces(&snapshot)[&4].iter().filter(|piece| piece.0 == 5).count(), 1);
}

fn crank(world: &mut World) {
    world.add_with(keyed(1, 1.0), &[ActionDef { cooldown_seconds: 5.0, ..action("crank") }]);
}

#[test]
fn a_cooldown_runs_on_a_client_while_its_object_is_not_loaded() {
    let mut game = Game::new(crank);
    assert_eq!(game.ask(), Reason::None);
    let id = object(&game.clients[0], 1);
    game.clients[0].unregister(id).unwrap();
    game.frame(4.0);
    crank(&mut game.clients[0]);
    game.frame(0.0);
    assert_eq!(game.press(0), Outcome::Refused(Reason::CoolingDown));
    game.frame(1.0);
    assert_eq!(game.ask(), Reason::None);
}

#[test]
fn a_shared_hold_ends_on_the_client_when_either_end_loses_its_target() {
    for is_on_server in [true, false] {
        let mut game = Game::new(|world| _ = world.add_with(keyed(1, 1.0), &[ActionDef { shared: true, ..hold(9.0) }]));
        assert_eq!(game.ask(), Reason::None);
        let world = if is_on_server { &mut game.server } else { &mut game.clients[0] };
        world.unregister(object(world, 1)).unwrap();
        assert_eq!(of_kind(&game.frame(0.1)[1], HoldCancelled).len(), 1);
        assert_eq!(game.clients[0].hold(character(&game.clients[0], ANN)), Ok(None));
    }
}

#[test]
fn a_client_hears_of_changes_that_the_server_had_no_event_for() {
    let mut game = Game::new(|world| {
        let door = world.add(keyed(1, 1.0));
        world.set_door(door, &DoorDef::default()).unwrap();
        world.define_item(&ItemDef { name: "nail", ..ItemDef::default() }).unwrap();
        let inventory = InventoryDef { items: vec![ItemStack::new("nail", 1)], ..InventoryDef::default() };
        world.set_inventory(character(world, ANN), &inventory).unwrap();
    });
    assert_eq!(game.ask(), Reason::None);
    let ann = character(&game.server, ANN);
    let dropped = drop_one(&mut game.server, ann);
    game.frame(0.0);
    game.server.put(dropped, 0.0, -1.0, 0.0);
    assert!(game.agrees(), "a dropped item's position is each host's own");

    [dropped, object(&game.server, 1)].into_iter().for_each(|id| game.server.unregister(id).unwrap());
    game.server.forget(1);
    let [_, heard, _] = game.frame(0.0);
    assert_eq!(kinds(&heard[..2]), [Consumed, DoorChanged]);
    assert!(game.agrees());
}

#[test]
fn opening_a_door_sends_under_32_bytes_with_the_answer() {
    let mut game = Game::new(|world| {
        let door = world.add(keyed(u64::MAX >> 1, 1.0));
        world.set_door(door, &DoorDef::default()).unwrap();
    });
    assert_eq!(game.press(0), Outcome::Done);
    let (client, on_server) = (&mut game.clients[0], character(&game.server, ANN));
    let request = client.take_message(character(client, ANN)).unwrap().unwrap();
    game.server.receive_message(on_server, &request).unwrap();
    assert_eq!(of_kind(&game.server.step(), DoorChanged).len(), 1);
    assert!(game.server.take_message(on_server).unwrap().unwrap().len() < 32);
    assert_eq!(game.server.take_message(on_server), Ok(None));
}

#[test]
fn a_seat_that_was_entered_from_across_the_whole_allowed_space_saves_and_loads() {
    let (mut world, rider) = scene_with(DetectorDef { position: DVec3::Z * -limits::MAX_COORDINATE, ..player(ANN) });
    let seat = world.add(keyed(1, limits::MAX_COORDINATE));
    world.set_seat(seat, &SeatDef::default()).unwrap();
    world.mount(rider, seat).unwrap();
    world.restore(&world.save().unwrap()).unwrap();
    assert_eq!(world.seat_of(rider), Ok(Some(seat)));
}

#[test]
fn a_snapshot_with_a_coordinate_that_is_not_finite_is_refused() {
    let (mut world, rider) = scene_with(player(ANN));
    let seat = world.add(keyed(1, 1234.5));
    world.set_seat(seat, &SeatDef::default()).unwrap();
    world.mount(rider, seat).unwrap();
    let mut snapshot = world.save().unwrap();
    let entered_from = snapshot.windows(4).position(|bytes| bytes == (-1234.5_f32).to_le_bytes()).unwrap();
    for bad in [f32::NAN, f32::INFINITY] {
        snapshot[entered_from..][..4].copy_from_slice(&bad.to_le_bytes());
        reseal(&mut snapshot);
        assert_eq!(world.restore(&snapshot).unwrap_err().kind(), ErrorKind::BadData);
    }
}

#[test]
fn a_client_hears_nothing_of_a_claim_whose_claimant_it_has_not_loaded() {
    let (mut server, mut client) = (town(Build::Server, 1), town(Build::Client, 1));
    let (player, own) = (character(&server, FIRST_PLAYER), character(&client, FIRST_PLAYER));
    let (socket, item) = (object(&server, 22), object(&server, 20));
    town::unload(&mut client, &[22]);
    server.insert_in_socket(socket, item).unwrap();
    server.serve(player, 0.0).and(client.connect(own)).unwrap();
    let changes: [fn(&mut World, _, _) -> _; 3] =
        [|_, _, _| Ok(Outcome::Done), |world, _, item| world.free_item(item), World::insert_in_socket];
    for change in changes {
        assert_eq!(change(&mut server, socket, item), Ok(Outcome::Done));
        client.receive_message(own, &server.take_message(player).unwrap().unwrap()).unwrap();
        assert!(!kinds(&client.step()).iter().any(|kind| matches!(kind, ClaimTaken | ClaimReleased)));
    }
    town::load(&mut client, &[22], Build::Client);
    assert_eq!(of_kind(&client.step(), ClaimTaken).len(), 1);
}

#[test]
fn a_hand_that_the_host_puts_back_after_a_restore_neither_drops_nor_hurls_its_item() {
    for was_dropped in [false, true] {
        let (mut world, holder) = scene_with(player(ANN));
        let item = world.add(keyed(1, 0.0));
        world.set_hands(holder, &HandsDef::default()).unwrap();
        world.set_grabbable(item, &GrabbableDef { break_distance: 1.0, ..Default::default() }).unwrap();
        world.give(holder, 0, item).unwrap();
        let snapshot = world.save().unwrap();
        world.walk(holder, 0.0, 0.0, 50.0);
        world.tick(1.0);
        if was_dropped {
            world.free_item(item).unwrap();
        }

        world.restore(&snapshot).unwrap();
        world.walk(holder, 0.0, 0.0, 0.0);
        world.put(item, 0.0, 0.0, 0.0);
        world.tick(0.02);
        assert_eq!((world.held(holder, 0), world.throw_velocity(holder, 0)), (Ok(Some(item)), Ok(Velocity::default())));
    }
}

#[test]
fn a_dropped_item_that_the_host_gave_another_of_the_librarys_keys_saves_the_same_after_a_load() {
    let mut world = town(Build::Server, 1);
    let player = character(&world, FIRST_PLAYER);
    let dropped = drop_one(&mut world, player);
    world.edit_interactable(dropped, |def| def.key = u64::MAX).unwrap();
    let (snapshot, mut loaded) = (world.save().unwrap(), town::empty());
    loaded.restore(&snapshot).unwrap();
    assert_eq!(loaded.save().unwrap(), snapshot);
}
