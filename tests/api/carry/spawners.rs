use super::*;

/// One copy, half a unit ahead.
fn one() -> SpawnerDef {
    SpawnerDef { count: 1, shape: SpawnShape::Ring, radius: 0.5, ..SpawnerDef::default() }
}

fn spawns(events: &[Event]) -> Vec<(EventKind, u32, Reason)> {
    let about_pools = events.iter().filter(|event| matches!(event.kind, Spawned | Despawned | SpawnStalled));
    about_pools.map(|event| (event.kind, event.slot, event.reason)).collect()
}

fn first_copy(world: &mut World, spawner: InteractableId) -> InteractableId {
    world.step();
    world.copies(spawner).unwrap()[0]
}

#[test]
fn a_spawner_fills_its_pool_and_names_each_slot() {
    let (mut world, _) = scene();
    let (spawner, _) = world.add_spawner(SpawnerDef::default());
    let events: Vec<_> = world.step().into_iter().filter(|event| event.kind == Spawned).collect();
    assert_eq!((events.len(), world.spawner_status(spawner).unwrap().unwrap().active), (12, 12));
    for (slot, event) in (0..).zip(events) {
        assert_eq!((event.other, event.slot, event.interactable_user_data), (spawner, slot, 7));
        assert_eq!(world.copy_origin(event.interactable), Ok(Some(CopyOrigin { spawner, slot, reserved: 0 })));
        let key = world.interactable_def(event.interactable).unwrap().key;
        assert_eq!(world.interactable_with_key(key), Some(event.interactable));
    }
}

#[test]
fn copies_are_focused_but_their_spawner_is_not() {
    let (mut world, player) = scene();
    let (spawner, _) = world.add_spawner(one());
    assert_eq!(world.ranked(player), world.copies(spawner).unwrap());
}

#[test]
fn copies_bring_children_and_links_and_ride_on_the_spawner() {
    let (mut world, _) = scene();
    let (spawner, template) = world.add_spawner(one());
    let (bell, lid) =
        (world.add(ahead(9.0)), world.add(InteractableDef { prompt: "Lift", active: false, ..at(0.0, 1.0, 100.0) }));
    world.set_parent(lid, Some(template), None).unwrap();
    world.set_links(template, &[lid, bell].map(|target| Link { target, action: "ring" })).unwrap();
    let [copy, copied_lid] = [0, 1].map({
        let events = world.step();
        move |at| events[at].interactable
    });
    assert_eq!(world.links(copy).unwrap().map(|link| link.target).collect::<Vec<_>>(), [copied_lid, bell]);
    let def = world.interactable_def(copied_lid).unwrap();
    assert_eq!((def.prompt, def.active), ("Lift", true));

    world.set_poses(&[spawner], &[Pose { position: DVec3::X, rotation: quarter_turn() }]).unwrap();
    assert_eq!(world.pose(copy).unwrap().rotation, quarter_turn());
    assert_near(world.position(copied_lid), dvec3(1.5, 1.0, 0.0));
    world.despawn(copy).unwrap();
    assert!(!world.has_interactable(copied_lid));
}

#[test]
fn a_copy_that_is_shut_off_in_any_way_comes_back_elsewhere_under_a_new_handle() {
    type Loss = fn(&mut World, InteractableId) -> Result;
    let losses: [(Loss, Reason); 5] = [
        (|world, copy| world.set_enabled(copy, false), Reason::Disabled),
        (|world, copy| world.set_active(copy, false), Reason::Inactive),
        (|world, copy| world.despawn(copy).map(drop), Reason::Removed),
        (|world, copy| world.unregister(copy), Reason::Removed),
        (|world, copy| world.consume(copy), Reason::Removed),
    ];
    for (lose, reason) in losses {
        let (mut world, _) = scene();
        let (spawner, _) = world.add_spawner(SpawnerDef { count: 3, ..Default::default() });
        world.step();
        let old = world.copies(spawner).unwrap()[1];
        let (place, key) = (world.position(old), world.interactable_def(old).unwrap().key);
        lose(&mut world, old).unwrap();
        assert_eq!(spawns(&world.step()), [(Despawned, 1, reason), (Spawned, 1, Reason::None)]);
        let new = world.copies(spawner).unwrap()[1];
        assert_ne!(world.position(new), place);
        assert_eq!(world.set_enabled(old, true).unwrap_err().kind(), ErrorKind::StaleHandle);
        assert!(!world.forget(key), "nothing is kept of a pooled copy");
    }
}

#[test]
fn a_copy_waits_out_its_delay_and_a_pause_does_not_count() {
    let (mut world, _) = scene();
    let (spawner, _) = world.add_spawner(SpawnerDef { respawn_seconds: 2.0, ..one() });
    let copy = first_copy(&mut world, spawner);
    world.despawn(copy).unwrap();
    world.tick(1.5);
    assert!((0..600).all(|_| spawns(&world.step()).is_empty()));
    assert_eq!(spawns(&world.tick(0.5)), [(Spawned, 0, Reason::None)]);
}

#[test]
fn a_respawn_with_no_delay_needs_no_time_to_pass() {
    let (mut world, _) = scene();
    let (spawner, _) = world.add_spawner(one());
    let copy = first_copy(&mut world, spawner);
    world.despawn(copy).unwrap();
    assert_ne!(first_copy(&mut world, spawner), InteractableId::NULL);
}

#[test]
fn without_respawning_a_copy_stays_pooled_until_a_refill() {
    let (mut world, _) = scene();
    let (spawner, _) = world.add_spawner(SpawnerDef { respawns: false, ..one() });
    let copy = first_copy(&mut world, spawner);
    world.despawn(copy).unwrap();
    assert_eq!(spawns(&world.tick(100.0)), [(Despawned, 0, Reason::Removed)]);
    world.refill(spawner).unwrap();
    assert_eq!(spawns(&world.step()), [(Spawned, 0, Reason::None)]);
}

#[test]
fn a_pooled_copy_keeps_no_old_state() {
    let (mut world, player) = handed();
    let helper = world.join(all_round());
    let (spawner, template) = world.add_spawner(one());
    let once = ActionDef { slot: 1, single_use: true, ..action("once") };
    world.set_actions(template, &[once, ActionDef { slot: 2, ..hold(2.0) }]).unwrap();
    world.set_grabbable(template, &GrabbableDef::default()).unwrap();
    world.set_lock(template, &LockDef { key_tag: "key", ..Default::default() }).unwrap();
    let old = first_copy(&mut world, spawner);
    let as_new = world.offers(player, Some(old)).unwrap().collect::<Vec<_>>();
    assert_eq!(world.press(player, 1), Ok(Outcome::Done));
    world.set_locked(old, false).unwrap();
    world.pick_up(player, old);
    world.throw(player, 0, Velocity { linear: Vec3::X, angular: Vec3::X }).unwrap();
    world.pick_up(player, old);
    assert_eq!(world.press(helper, 2), Ok(Outcome::Done));
    world.tick(1.0);

    world.despawn(old).unwrap();
    let new = first_copy(&mut world, spawner);
    assert_eq!(world.offers(player, Some(new)).unwrap().collect::<Vec<_>>(), as_new);
    assert_eq!(world.is_locked(new), Ok(true));
    assert_eq!(world.grabbable_status(new), Ok(Some(GrabbableStatus::default())));
    assert_eq!((world.held(player, 0), world.hold(helper), world.parent(new)), (Ok(None), Ok(None), Ok(Some(spawner))));
    assert_eq!(world.grab(player, 0, Some(old)).unwrap_err().kind(), ErrorKind::StaleHandle);
}

#[test]
fn a_template_may_register_later() {
    let (mut world, _) = scene();
    let spawner = world.add(ahead(0.0));
    world.set_spawner(spawner, &SpawnerDef { template_key: 5, ..one() }).unwrap();
    assert_eq!(spawns(&world.step()), [(SpawnStalled, 0, Reason::NoTemplate)]);
    world.add(InteractableDef { key: 5, ..ahead(50.0) });
    assert_eq!(spawns(&world.step()), [(Spawned, 0, Reason::None)]);
    assert_eq!(world.spawner_status(spawner), Ok(Some(SpawnerStatus { active: 1, stalled: Reason::None })));
}

#[test]
fn a_removed_template_leaves_the_copies_and_stalls_the_spawner_once() {
    let (mut world, _) = scene();
    let (spawner, template) = world.add_spawner(one());
    let copy = first_copy(&mut world, spawner);
    world.unregister(template).unwrap();
    assert_eq!(spawns(&world.step()), []);
    world.despawn(copy).unwrap();
    assert_eq!(spawns(&world.step()), [(Despawned, 0, Reason::Removed), (SpawnStalled, 0, Reason::NoTemplate)]);
    assert_eq!(spawns(&world.step()), []);
    assert_invalid(world.set_spawner(spawner, &SpawnerDef { template: Some(template), ..one() }), "template");
}

#[test]
fn a_spawner_takes_its_copies_with_it() {
    for remove in [World::unregister, World::remove_spawner] {
        let (mut world, _) = scene();
        let (spawner, _) = world.add_spawner(one());
        let copy = first_copy(&mut world, spawner);
        remove(&mut world, spawner).unwrap();
        assert_eq!(spawns(&world.step()), [(Despawned, 0, Reason::Removed)]);
        assert!(!world.has_interactable(copy));
    }
}

#[test]
fn a_change_of_def_keeps_the_copies_until_a_reset() {
    let (mut world, _) = scene();
    let (spawner, _) = world.add_spawner(one());
    let (copy, def) = (first_copy(&mut world, spawner), world.spawner(spawner).unwrap().unwrap());
    world.set_spawner(spawner, &SpawnerDef { respawn_seconds: 3.0, ..def }).unwrap();
    assert_eq!(first_copy(&mut world, spawner), copy);
    world.set_spawner(spawner, &SpawnerDef { radius: 2.0, ..def }).unwrap();
    assert_eq!(first_copy(&mut world, spawner), copy);
    world.reset(spawner).unwrap();
    let moved = first_copy(&mut world, spawner);
    assert_eq!(world.position(moved), DVec3::Z * 2.0);
}

#[test]
fn a_spawner_that_copies_itself_does_not_multiply() {
    let (mut world, _) = scene();
    let spawner = world.add(ahead(0.0));
    world.set_spawner(spawner, &SpawnerDef { template: Some(spawner), ..Default::default() }).unwrap();
    (0..3).for_each(|_| drop(world.step()));
    assert_eq!(world.interactables().len(), 13);
}

#[test]
fn a_dormant_spawner_places_nothing() {
    let (mut world, _) = scene();
    let (spawner, _) = world.add_spawner(one());
    world.set_active(spawner, false).unwrap();
    assert_eq!(spawns(&world.step()), []);
    world.set_active(spawner, true).unwrap();
    assert_eq!(spawns(&world.step()), [(Spawned, 0, Reason::None)]);
}

#[test]
fn bad_spawners_are_refused_by_name_and_change_nothing() {
    let (mut world, _) = scene();
    let (spawner, _) = world.add_spawner(one());
    let (copy, def) = (first_copy(&mut world, spawner), world.spawner(spawner).unwrap().unwrap());
    for (bad, words) in [
        (SpawnerDef { radius: -1.0, ..def }, "radius is -1"),
        (SpawnerDef { inner_radius: 1.0, ..def }, "inner_radius"),
        (SpawnerDef { width: -1.0, ..def }, "width"),
        (SpawnerDef { depth: f32::INFINITY, ..def }, "depth"),
        (SpawnerDef { min_spacing: f32::NAN, ..def }, "min_spacing"),
        (SpawnerDef { respawn_seconds: -1.0, ..def }, "respawn_seconds"),
        (SpawnerDef { count: 100_001, ..def }, "too many copies"),
        (SpawnerDef { template_key: 1, ..def }, "template_key"),
    ] {
        assert_invalid(world.set_spawner(spawner, &bad), words);
    }
    assert_eq!((world.spawner(spawner), first_copy(&mut world, spawner)), (Ok(Some(def)), copy));
}

#[test]
fn spawners_fill_in_registration_order_however_they_came_and_went() {
    let (mut world, _) = scene();
    let def = SpawnerDef { template: Some(world.add(ahead(100.0))), ..one() };
    let spawners = [(); 4].map(|()| world.add(ahead(50.0)));
    for (added, removed, filled) in [([3, 2, 0], 3, [0, 2]), ([3, 1, 2], 0, [1, 3])] {
        added.into_iter().for_each(|number| world.set_spawner(spawners[number], &def).unwrap());
        world.remove_spawner(spawners[removed]).unwrap();
        let spawned = world.step().into_iter().filter(|event| event.kind == Spawned);
        assert_eq!(spawned.map(|event| event.other).collect::<Vec<_>>(), filled.map(|number| spawners[number]));
    }
}
