//! Objects that a game builds from a template.

use super::*;

fn with_template(world: &mut World) {
    let (chest, lid) = (chest_template(world, 1), dormant(world, 0));
    world.set_parent(lid, Some(chest), Some(Pose::at(DVec3::Y))).unwrap();
}

#[test]
fn an_instance_is_announced_saved_undone_and_destroyed() -> Result {
    let mut world = mine();
    with_template(&mut world);
    let (before, template) = (world.save()?, object(&world, 1));
    let chest = world.instantiate(template, pose_at(5.0), 0)?;
    let announced = Vec::from_iter(world.events().iter().map(|event| (event.kind, event.other, event.detail)));
    assert_eq!(announced, [(Instantiated, template, 0), (Instantiated, template, 1)]);
    world.add_contents(chest, "gold", 7)?;
    let after = world.save()?;

    world.restore(&before)?;
    assert_eq!((made(&world), of_kind(&world.events(), Consumed).len()), (vec![], 2));
    world.restore(&after)?;
    let [chest, lid] = made(&world)[..] else { panic!("not a chest and its lid") };
    assert_eq!((gold_in(&world, chest), world.pose(lid)?.position), (7, dvec3(5.0, 1.0, 0.0)));
    world.consume(chest)?;
    assert_eq!((made(&world), saved_keys(&world)), (vec![], vec![]));
    Ok(())
}

#[test]
fn an_instance_waits_for_its_template_and_stays_in_saves() -> Result {
    let (mut built, mut world) = (mine(), mine());
    with_template(&mut built);
    built.instantiate(object(&built, 1), pose_at(5.0), 0)?;
    world.restore(&built.save()?)?;
    world.step();
    assert_saves(&world, &built.save()?);
    with_template(&mut world);
    assert_eq!(of_kind(&world.step(), Instantiated).len(), 2);
    Ok(())
}

#[test]
fn an_unregistered_instance_returns_with_its_children_when_it_is_reloaded() -> Result {
    let mut world = mine();
    with_template(&mut world);
    let chest = world.instantiate(object(&world, 1), pose_at(5.0), 0)?;
    let key = key(&world, chest);
    world.add_contents(chest, "gold", 7).and(world.unregister(chest))?;
    world.step();
    assert_eq!(made(&world), []);
    let chest = world.reload(key).unwrap();
    assert_eq!((made(&world).len(), gold_in(&world, chest)), (2, 7));
    Ok(())
}

#[test]
fn clients_make_and_destroy_an_instance_with_their_server() -> Result {
    let mut game = Game::new(with_template);
    let chest = game.server.instantiate(object(&game.server, 1), pose_at(5.0), 0)?;
    let [_, on_ann, _] = game.frame(0.0);
    assert_eq!(of_kind(&on_ann, Instantiated).len(), 2);
    let client = &mut game.clients[0];
    assert_eq!(client.pose(object(client, key(&game.server, chest)))?, pose_at(5.0));
    assert!(client.instantiate(object(client, 1), pose_at(1.0), 0).is_err() && game.agrees());
    game.server.consume(chest)?;
    assert_eq!(of_kind(&game.frame(0.0)[1], Consumed).len(), 2);
    assert!(made(&game.clients[0]).is_empty() && game.agrees());
    Ok(())
}

#[test]
fn an_instance_needs_a_keyed_template_a_loaded_area_and_a_pose() {
    let mut world = mine();
    let (keyed, unkeyed) = (dormant(&mut world, 1), dormant(&mut world, 0));
    let cases = [(unkeyed, 0.0, 0, "template's key"), (keyed, 0.0, 9, "area is 9"), (keyed, f64::NAN, 0, "position")];
    for (template, x, area, cause) in cases {
        let error = world.instantiate(template, pose_at(x), area).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(made(&world), []);
}

#[test]
fn a_copy_of_a_dropped_item_keeps_its_count_when_that_is_partly_collected() -> Result {
    let mut world = mine();
    let (ann, bob) = (miner(&mut world, ANN, 9), miner(&mut world, BOB, 95));
    world.set_inventory(bob, &InventoryDef { slots: 1, items: vec![ItemStack::new("gold", 95)], ..default() })?;
    let drop = drop_gold(&mut world, ann, 9);
    let copy = world.instantiate(drop, pose_at(50.0), 0).map(|id| key(&world, id))?;
    world.step();
    assert_eq!((world.try_interact(bob)?, gold_in(&world, drop)), (Outcome::Done, 5));
    world.restore(&world.save()?)?;
    assert_eq!(gold_in(&world, object(&world, copy)), 9);
    Ok(())
}
