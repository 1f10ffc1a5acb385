//! Saved and replicated copies, when the template that they are made again from has gone.

use super::multiplayer::{ANN, Game, character, object};
use super::*;

const SPAWNER: u64 = 1;
const TEMPLATE: u64 = 2;
const LID: u64 = 3;
const TRAP: u64 = 4;

/// A chest that rings its lid, and has a dormant child too.
fn add_template(world: &mut World, key: u64) -> InteractableId {
    let chest = world.add(InteractableDef { key, id: "chest", ..ahead(50.0) });
    let [lid, _] = [(LID, "lid", true), (TRAP, "trap", false)].map(|(key, id, active)| {
        if let Some(old) = world.interactable_with_key(key) {
            world.unregister(old).unwrap();
        }
        let child = world.add(InteractableDef { key, id, active, ..at(0.0, 1.0, 50.0) });
        world.set_parent(child, Some(chest), None).unwrap();
        child
    });
    world.set_door(lid, &DoorDef::default()).unwrap();
    world.set_links(chest, &[Link { target: lid, action: "ring" }]).unwrap();
    chest
}

#[derive(Clone, Copy, PartialEq)]
enum Naming {
    Key,
    HandleOfKeyed,
    HandleOfKeyless,
}

const NAMINGS: [Naming; 3] = [Naming::Key, Naming::HandleOfKeyed, Naming::HandleOfKeyless];

fn level(world: &mut World, naming: Naming) {
    let template = add_template(world, if naming == Naming::HandleOfKeyless { 0 } else { TEMPLATE });
    let (template, template_key) = if naming == Naming::Key { (None, TEMPLATE) } else { (Some(template), 0) };
    let spawner = world.add(keyed(SPAWNER, 20.0));
    world.set_spawner(spawner, &SpawnerDef { template, template_key, count: 3, ..Default::default() }).unwrap();
}

fn filled(naming: Naming) -> World {
    let (mut world, _) = scene();
    level(&mut world, naming);
    world.step();
    world
}

fn template(world: &World) -> InteractableId {
    world.spawner(object(world, SPAWNER)).unwrap().unwrap().template.unwrap_or_else(|| object(world, TEMPLATE))
}

/// The key, name and place of each active object that the spawner made, and the keys that it links to.
fn made(world: &World) -> Vec<(u64, String, DVec3, Vec<u64>)> {
    let def = |id| world.interactable_def(id).unwrap();
    let links = |id| world.links(id).unwrap().map(|link| def(link.target).key).collect();
    let made = world.interactables().into_iter().filter(|&id| def(id).key > u64::MAX >> 1);
    made.map(|id| (def(id).key, def(id).id.into(), def(id).position, links(id))).collect()
}

fn resend_everything(game: &mut Game) {
    game.server.serve(character(&game.server, ANN), 0.5).unwrap();
    assert_eq!(of_kind(&game.frame(0.0)[1], Restored).len(), 1);
}

#[test]
fn a_consumed_template_takes_its_copies_from_the_server_and_its_clients_alike() {
    for naming in NAMINGS {
        let mut game = Game::new(|world| level(world, naming));
        game.server.consume(template(&game.server)).unwrap();
        let despawns = game.frame(0.0).map(|events| of_kind(&events, Despawned).len());
        resend_everything(&mut game);
        assert!(game.agrees());
        assert_eq!((despawns, made(&game.server), made(&game.clients[0])), ([9; 3], vec![], vec![]));
    }
}

#[test]
fn a_save_from_after_a_template_was_consumed_loads_as_it_was() {
    let mut played = filled(Naming::Key);
    played.consume(template(&played)).unwrap();
    let mut loaded = filled(Naming::Key);
    loaded.restore(&played.save().unwrap()).unwrap();
    assert_eq!(made(&loaded), made(&played));
}

#[test]
fn a_save_from_before_a_template_was_consumed_brings_the_copies_back() {
    for naming in NAMINGS {
        let mut world = filled(naming);
        let (snapshot, before) = (world.save().unwrap(), made(&world));
        world.consume(template(&world)).unwrap();
        world.restore(&snapshot).unwrap();
        for revived in of_kind(&world.events(), Revived) {
            add_template(&mut world, revived.amount as u64);
        }
        world.step();
        assert_eq!((before.len(), made(&world), world.save().unwrap()), (6, before, snapshot));
    }
}

#[test]
fn copies_outlast_their_unregistered_template_through_a_restore() {
    for naming in NAMINGS {
        let mut world = filled(naming);
        world.unregister(template(&world)).unwrap();
        let (before, listed) = (made(&world), world.interactables().len());
        world.set_door_state(object(&world, before[1].0), DoorState::OpenForward).unwrap();
        let snapshot = world.save().unwrap();
        world.despawn(object(&world, before[0].0)).unwrap();
        world.restore(&snapshot).unwrap();
        assert_eq!((made(&world), world.interactables().len()), (before.clone(), listed));
        assert_eq!(world.door_state(object(&world, before[1].0)), Ok(DoorState::OpenForward));
        assert_eq!(world.save().unwrap(), snapshot);
    }
}

#[test]
fn a_client_that_has_unregistered_a_template_keeps_the_copies_and_follows_respawns() {
    for naming in NAMINGS {
        let mut game = Game::new(|world| level(world, naming));
        game.clients[0].unregister(template(&game.clients[0])).unwrap();
        resend_everything(&mut game);
        assert_eq!((made(&game.server).len(), made(&game.clients[0])), (6, made(&game.server)));
        game.server.despawn(object(&game.server, made(&game.server)[0].0)).unwrap();
        game.frame(0.0);
        assert_eq!((made(&game.server).len(), made(&game.clients[0])), (6, made(&game.server)));
    }
}

#[test]
fn a_spawner_leaves_nothing_of_its_unregistered_template_behind() {
    let mut world = filled(Naming::Key);
    world.unregister(template(&world)).unwrap();
    let again = add_template(&mut world, TEMPLATE);
    world.unregister(again).and(world.remove_spawner(object(&world, SPAWNER))).unwrap();
    // The spawner, the lid and the trap.
    assert_eq!(format!("{world:?}"), "World(3 interactables, 1 detectors)");
}

/// The lid and the trap of the template.
fn children(world: &World) -> [InteractableId; 2] {
    [LID, TRAP].map(|key| object(world, key))
}

/// Opens the lid of the first copy, and returns its key.
fn open_a_lid(world: &mut World) -> u64 {
    let key = made(world)[1].0;
    world.set_door_state(object(world, key), DoorState::OpenForward).unwrap();
    key
}

#[test]
fn copies_keep_their_children_when_the_templates_are_unregistered_first() {
    for naming in NAMINGS {
        let mut world = filled(naming);
        let (lid, before) = (open_a_lid(&mut world), made(&world));
        for id in children(&world).into_iter().chain([template(&world)]) {
            world.unregister(id).unwrap();
            world.step();
        }
        let snapshot = world.save().unwrap();
        world.restore(&snapshot).unwrap();
        assert_eq!((made(&world), world.save().unwrap()), (before, snapshot));
        assert_eq!(world.door_state(object(&world, lid)), Ok(DoorState::OpenForward));
    }
}

#[test]
fn the_state_of_a_child_that_the_template_lacks_lasts_as_long_as_its_copy() {
    let mut played = filled(Naming::Key);
    let lid = open_a_lid(&mut played);
    let (snapshot, (mut lacking, _)) = (played.save().unwrap(), scene());
    level(&mut lacking, Naming::Key);
    children(&lacking).into_iter().for_each(|child| lacking.set_parent(child, None, None).unwrap());
    lacking.restore(&snapshot).unwrap();
    assert_eq!((made(&lacking).len(), lacking.save().unwrap()), (3, snapshot));
    lacking.despawn(object(&lacking, made(&lacking)[0].0)).unwrap();
    assert!(!lacking.forget(lid));
}

#[test]
fn a_template_that_has_come_back_is_not_mistaken_for_the_one_that_left() {
    let mut world = filled(Naming::Key);
    let snapshot = world.save().unwrap();
    unload_template(&mut world);
    let again = add_template(&mut world, TEMPLATE);
    world.consume(again).and(world.restore(&snapshot)).unwrap();
    assert_eq!(made(&world), []);
}

fn unload_template(world: &mut World) {
    children(world).into_iter().chain([template(world)]).for_each(|id| world.unregister(id).unwrap());
}

#[test]
fn a_template_that_comes_and_goes_shows_nowhere_and_leaves_nothing_behind() {
    let mut game = Game::new(|world| level(world, Naming::Key));
    let count = format!("{:?}", game.server);
    for _ in 0..3 {
        let snapshot = game.server.save().unwrap();
        unload_template(&mut game.server);
        assert_eq!((game.frame(0.1), game.server.save().unwrap()), (Default::default(), snapshot));
        let around = PointQuery { position: DVec3::ZERO, range: f32::INFINITY, tie_band: 0.0 };
        // The spawner, and three chests with their lids.
        assert_eq!([game.server.interactables().len(), game.server.rank_around(&around, !0).unwrap().len()], [7; 2]);

        add_template(&mut game.server, TEMPLATE);
        game.server.despawn(object(&game.server, made(&game.server)[0].0)).unwrap();
        game.frame(0.1);
        assert!(game.agrees());
        assert_eq!(format!("{:?}", game.server), count);
    }
}

#[test]
fn loading_and_unloading_a_level_in_any_order_leaves_memory_flat() {
    for naming in NAMINGS {
        let mut world = filled(naming);
        let mut reload = |first: usize| {
            let [lid, trap] = children(&world);
            let mut all = [lid, trap, template(&world), object(&world, SPAWNER)];
            all.rotate_left(first % 4);
            all.into_iter().for_each(|id| world.unregister(id).unwrap());
            assert_eq!(format!("{world:?}"), "World(0 interactables, 1 detectors)");
            level(&mut world, naming);
            assert_eq!(of_kind(&world.step(), Spawned).len(), 9);
        };
        (0..100).for_each(&mut reload);
        assert_eq!(allocation_counter::measure(|| (0..100).for_each(reload)).bytes_current, 0);
    }
}

#[test]
fn forgetting_a_spawner_drops_its_waiting_copies_and_no_others() {
    let (mut world, _) = scene();
    add_template(&mut world, TEMPLATE);
    let load = |world: &mut World, key| {
        let spawner = world.add(keyed(key, 20.0));
        world.set_spawner(spawner, &SpawnerDef { template_key: TEMPLATE, count: 2, ..Default::default() }).unwrap();
        world.step();
        let copies = world.copies(spawner).unwrap().to_vec();
        let keys = Vec::from_iter(copies.iter().map(|&id| world.interactable_def(id).unwrap().key));
        world.unregister(spawner).unwrap();
        keys
    };
    let [first, second] = [10, 11].map(|key| load(&mut world, key));
    assert!(world.forget(10));
    let third = load(&mut world, 12);
    assert!(world.forget(12));
    assert_eq!(load(&mut world, 11), second);
    assert!(first.into_iter().chain(third).all(|key| !world.forget(key)));
}
