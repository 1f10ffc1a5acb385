//! Registering, setting parts, restoring and unloading give the same world in any order.

use std::collections::BTreeMap;

use super::*;

const CHEST: u64 = 1;
const DRAWERS: [u64; 2] = [2, 3];
/// Of the chest, of one of its copies, and of a dropped item.
const SPAWNERS: [u64; 3] = [4, 5, 6];

fn add_template(world: &mut World, drawers: [u64; 2]) {
    let chest = chest_template(world, CHEST);
    for key in drawers {
        let drawer = chest_template(world, key);
        world.edit_interactable(drawer, |def| def.priority = key as i32).unwrap();
        world.set_parent(drawer, Some(chest), None).unwrap();
    }
}

/// Returns the key of each spawner's template.
fn played(rng: &mut fastrand::Rng) -> (World, [u64; 3]) {
    let mut world = mine();
    let ann = miner(&mut world, ANN, 50);
    add_template(&mut world, DRAWERS);
    let first = spawner_of(&mut world, SPAWNERS[0], CHEST, 2);
    world.step();
    world.instantiate(object(&world, CHEST), pose_at(7.0), 0).unwrap();
    let dropped = drop_gold(&mut world, ann, 5);
    let templates = [CHEST, key(&world, world.copies(first).unwrap()[0]), key(&world, dropped)];
    (1..3).for_each(|number| _ = spawner_of(&mut world, SPAWNERS[number], templates[number], 2));
    world.step();
    for id in made(&world) {
        _ = world.add_contents(id, "gold", rng.u32(1..99));
    }
    // Not from the first copy, which is a template.
    let carried = *rng.choice(&made(&world)[3..9]).unwrap();
    world.give(ann, 0, carried).unwrap();
    world.walk(ann, 30.0, 0.0, 0.0);
    world.step();
    world.free_item(carried).unwrap();
    (world, templates)
}

fn everything(world: &World) -> BTreeMap<u64, String> {
    let describe = |id| {
        let (def, parent) = (world.interactable_def(id).unwrap(), world.parent(id).unwrap());
        format!("{} {} {} {:?}", def.priority, def.position, gold_in(world, id), parent.map(|id| key(world, id)))
    };
    made(world).into_iter().map(|id| (key(world, id), describe(id))).collect()
}

#[test]
fn copies_their_children_and_their_copies_load_in_any_order() {
    for mut rng in seeds(60) {
        let (played, templates) = played(&mut rng);
        let (snapshot, mut world, mut steps) = (played.save().unwrap(), mine(), [0, 1, 2, 3, 4, 5]);
        rng.shuffle(&mut steps);
        for step in steps {
            match step {
                0..3 => _ = spawner_of(&mut world, SPAWNERS[step], templates[step], 2),
                3 => add_template(&mut world, if rng.bool() { DRAWERS } else { [DRAWERS[1], DRAWERS[0]] }),
                4 => world.restore(&snapshot).unwrap(),
                _ => _ = miner(&mut world, ANN, 50),
            }
            if rng.bool() {
                world.step();
            }
        }
        world.step();
        assert_eq!(everything(&played).len(), 18);
        assert_same(&everything(&world), &everything(&played), "the copies");
    }
}

#[test]
fn a_level_unloads_to_the_same_save_in_any_order() {
    for mut rng in seeds(30) {
        let mut world = played_town(&mut rng);
        let snapshot = world.save().unwrap();
        let saves = [(); 2].map(|()| {
            let mut world = town::town(Build::Server, PLAYERS);
            world.restore(&snapshot).unwrap();
            // A claim that ends moves its rider, and so makes state of its own.
            world.detectors().collect::<Vec<_>>().into_iter().for_each(|id| world.disconnect(id).unwrap());
            let mut all =
                Vec::from_iter(world.interactables().into_iter().chain([24, 25].map(|key| object(&world, key))));
            rng.shuffle(&mut all);
            all.into_iter().for_each(|id| _ = world.unregister(id));
            world.step();
            world.save().unwrap()
        });
        assert_same(&pieces(&saves[0]), &pieces(&saves[1]), "the save");
        let copies = made(&world).len();
        world.restore(&saves[0]).unwrap();
        assert_eq!(made(&world).len(), copies);
    }
}

#[test]
fn an_unregistered_copy_returns_to_the_pool_unless_its_spawner_follows() -> Result {
    for (spawner_follows, gold) in [(false, 0), (true, 5)] {
        let mut world = mine();
        chest_template(&mut world, 1);
        let spawner = spawner_of(&mut world, 2, 1, 1);
        world.step();
        let copy = world.copies(spawner)?[0];
        world.add_contents(copy, "gold", 5).and(world.unregister(copy))?;
        if spawner_follows {
            world.unregister(spawner)?;
            world.step();
            spawner_of(&mut world, 2, 1, 1);
        }
        world.step();
        assert_eq!(Vec::from_iter(made(&world).iter().map(|&id| gold_in(&world, id))), [gold]);
        assert_eq!(saved_keys(&world).len(), 2);
    }
    Ok(())
}

#[test]
fn consuming_a_spawner_destroys_its_copies_carried_or_waiting() -> Result {
    for has_streamed in [false, true] {
        let mut world = mine();
        let ann = miner(&mut world, ANN, 0);
        chest_template(&mut world, 1);
        let mut spawner = spawner_of(&mut world, 2, 1, 3);
        world.step();
        world.give(ann, 0, world.copies(spawner)?[0])?;
        if has_streamed {
            world.unregister(spawner)?;
            assert_eq!(made(&world), Vec::from_iter(world.held(ann, 0)?));
            spawner = world.add(keyed(2, 0.0));
        }
        world.consume(spawner)?;
        assert_eq!((made(&world), world.held(ann, 0)?, saved_keys(&world)), (vec![], None, vec![2]));
    }
    Ok(())
}
