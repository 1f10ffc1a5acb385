//! Editing a live def keeps the state that saving, editing and loading would.

use super::*;

/// Changes some def of every mechanic in the town. The same dice make the same changes.
fn patch(world: &mut World, rng: &mut fastrand::Rng) -> Result {
    world.define_item(&ItemDef { name: "nail", max_stack: rng.u32(3..9), ..default() })?;
    for key in FIRST_PLAYER..FIRST_PLAYER + PLAYERS {
        let items = vec![ItemStack::new("nail", rng.u32(1..4))];
        let def = InventoryDef { slots: rng.u32(1..6), cash: rng.u64(..99), items, ..default() };
        world.set_inventory(character(world, key), &def)?;
    }
    for key in 1..=26 {
        let (flag, count) = (rng.bool(), rng.u32(1..4));
        let Some(id) = world.interactable_with_key(key) else { continue };
        let line = |item, count| ItemStack { item, count, price: 3 };
        let crank = ActionDef { name: "crank", prompt: "Wind", slot: count, cooldown_seconds: 2.0, ..default() };
        match key {
            1 => world.set_actions(
                id,
                &[crank, ActionDef { name: "seal", single_use: true, ..default() }][..1 + usize::from(flag)],
            ),
            4 | 16 => world.set_seat(id, &SeatDef { exit_radius: count as f32, ..default() }),
            5..=7 => {
                world.set_door(
                    id,
                    &DoorDef { state: if flag { DoorState::OpenBackward } else { default() }, ..default() },
                )?;
                world.set_lock(id, &LockDef { locked: count > 1, code: "7", ..default() })
            }
            8 | 18 => world
                .set_container(id, &ContainerDef { slots: count, items: vec![ItemStack::new("key", 1)], ..default() }),
            9 => world.set_shop(
                id,
                &ShopDef { stock: [line("key", 2), line("nail", count)][..1 + usize::from(flag)].into(), ..default() },
            ),
            10 | 11 => world.set_ground_item(id, &GroundItemDef { item: "nail", count }),
            12 | 13 => world.set_person(
                id,
                &PersonDef { condition: if flag { Condition::Asleep } else { default() }, ..default() },
            ),
            14 => world.set_garage(id, &GarageDef { capacity: count, cars: vec!["bus"], ..default() }),
            15 => world.set_vehicle(id, &VehicleDef { carjack_seconds: count as f32, ..default() }),
            20 => world.set_grabbable(id, &GrabbableDef { max_speed: count as f32, ..default() }),
            22 => world.set_socket(id, &SocketDef { capture_distance: count as f32, ..default() }),
            23 | 26 => {
                let old = world.spawner(id)?.unwrap();
                world.set_spawner(id, &SpawnerDef { count, seed: count.into(), radius: 4.0, ..old })
            }
            _ => Ok(()),
        }?;
    }
    Ok(())
}

#[test]
fn editing_the_live_town_is_saving_editing_and_loading_it() -> Result {
    for mut rng in seeds(24) {
        let mut live = played_town(&mut rng);
        let (mut loaded, handles) = (town::town(Build::Server, PLAYERS), live.interactables());
        for _ in 0..2 {
            let snapshot = live.save()?;
            patch(&mut live, &mut rng.clone())?;
            patch(&mut loaded, &mut rng)?;
            loaded.restore(&snapshot)?;
            assert_eq!(live.interactables(), handles);
            assert_same(&view(&live, None), &view(&loaded, None), "the town");
        }
    }
    Ok(())
}

#[test]
fn a_hold_outlasts_an_edit() -> Result {
    let (mut world, ann) = scene();
    let id = world.add_with(keyed(1, 1.0), &[hold(2.0)]);
    world.set_container(id, &default())?;
    world.step();
    world.press(ann, 0)?;
    world.tick(1.5);
    world.set_actions(id, &[ActionDef { prompt: "Pry", ..hold(2.0) }, ActionDef { slot: 1, ..action("kick") }])?;
    world.set_container(id, &ContainerDef { slots: 2, ..default() })?;
    world.tick(0.6);
    assert_eq!(world.open_container(ann)?, Some(id));
    Ok(())
}

#[test]
fn what_no_longer_fits_can_be_taken_out_and_adds_no_room() -> Result {
    let mut world = mine();
    let ann = miner(&mut world, ANN, 0);
    world.give_items(ann, "gold", 250)?;
    world.command(ann, None, Command::SelectSlot { slot: 7 })?;
    world.set_inventory(ann, &InventoryDef { slots: 1, ..default() })?;
    assert_eq!((gold_on(&world, ann), world.selected_slot(ann)?), (250, 0));
    assert_eq!(world.give_items(ann, "gold", 1)?, Outcome::Refused(Reason::Full));
    world.remove_items(ann, "gold", 200)?;
    assert_eq!(world.inventory_items(ann)?, [ItemStack::new("gold", 50)]);
    world.set_inventory(ann, &default())?;
    assert_eq!(world.selected_slot(ann)?, 7);
    Ok(())
}

#[test]
fn an_item_whose_kind_is_gone_can_be_removed_dropped_and_picked_up() -> Result {
    let (mut old, mut world) = (mine(), World::new(&default())?);
    let before = miner(&mut old, ANN, 0);
    old.give_items(before, "gold", 4)?;
    let ann = miner(&mut world, ANN, 0);
    world.restore(&old.save()?)?;
    assert_eq!(world.remove_items(ann, "gold", 1)?, Outcome::Done);
    drop_gold(&mut world, ann, 3);
    world.step();
    world.try_interact(ann)?;
    assert_eq!(gold_on(&world, ann), 3);
    assert!(world.give_items(ann, "gold", 1).is_err());
    Ok(())
}

#[test]
fn a_part_that_is_taken_off_keeps_its_state_until_a_reset() -> Result {
    let mut world = mine();
    let id = world.add(keyed(1, 1.0));
    world.set_container(id, &default())?;
    for (is_reset, gold) in [(false, 5), (true, 0)] {
        world.add_contents(id, "gold", 5).and(world.remove_container(id))?;
        if is_reset {
            world.reset(id)?;
        }
        world.set_container(id, &default())?;
        assert_eq!(gold_in(&world, id), gold);
    }
    Ok(())
}

#[test]
fn a_looted_chest_stays_looted_through_a_start_that_happens_to_match() -> Result {
    let stocked = ContainerDef { items: vec![ItemStack::new("gold", 5)], ..default() };
    let (mut world, mut later) = (mine(), mine());
    let id = world.add(keyed(1, 1.0));
    world.set_container(id, &stocked).and(world.remove_contents(id, "gold", 5))?;
    world.set_container(id, &default())?;
    later.restore(&world.save()?)?;
    let id = later.add(keyed(1, 1.0));
    later.set_container(id, &default()).and(later.set_container(id, &stocked))?;
    assert_eq!(gold_in(&later, id), 0);
    Ok(())
}

#[test]
fn a_smaller_pool_keeps_its_copies_but_does_not_respawn_them() -> Result {
    let mut world = mine();
    chest_template(&mut world, 1);
    let spawner = spawner_of(&mut world, 2, 1, 3);
    world.step();
    let (copies, def) = (world.copies(spawner)?.to_vec(), world.spawner(spawner)?.unwrap());
    world.set_spawner(spawner, &SpawnerDef { count: 1, ..def })?;
    world.step();
    assert_eq!(made(&world), copies);
    copies.iter().try_for_each(|&copy| world.consume(copy))?;
    world.step();
    assert_eq!(made(&world).len(), 1);
    Ok(())
}
