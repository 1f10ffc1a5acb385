//! What the world keeps from one update to the next, to spare itself work, changes no result and wastes no memory.

use crate::scene::*;

#[test]
fn a_crowd_among_turning_targets_allocates_nothing() {
    let mut world = World::new(&WorldDef::default()).unwrap();
    let shape = Shape::Box { half_extents: Vec3::splat(0.2) };
    let coins = [0.5, 1.0, 1.5, 2.0].map(|z| world.add(InteractableDef { shape, ..ahead(z) }));
    let crowd = [(); 40].map(|()| world.join(DetectorDef::default()));
    let mut frame = |number: u8| {
        let rotation = Quat::from_rotation_y(number.into()).into();
        let poses = coins.map(|coin| Pose { rotation, ..world.pose(coin).unwrap() });
        world.set_poses(&coins, &poses).unwrap();
        world.update(1.0 / 60.0).unwrap();
        world.poll_events().for_each(drop);
    };
    (0..10).for_each(&mut frame);
    assert_eq!(allocation_counter::measure(|| (10..20).for_each(frame)).count_total, 0);
    assert_eq!(world.in_range(crowd[39]).unwrap(), coins);
}

#[test]
fn vehicles_that_come_and_go_while_paused_leave_nothing_behind() {
    let (mut world, _) = scene();
    let add_moving_car = |world: &mut World| {
        let car = world.add(ahead(10.0));
        world.set_vehicle(car, &VehicleDef::default()).unwrap();
        world.put(car, 0.0, 0.0, 20.0);
        car
    };
    let kept = add_moving_car(&mut world);
    let mut frame = |_| {
        let car = add_moving_car(&mut world);
        world.step();
        world.unregister(car).unwrap();
    };
    (0..2000).for_each(&mut frame);
    assert_eq!(allocation_counter::measure(|| (0..4000).for_each(frame)).bytes_current, 0);
    world.tick(0.1);
    assert_eq!(world.is_still(kept), Ok(false));
}

#[test]
fn the_side_of_a_car_is_judged_again_where_positions_are_coarser() {
    let (mut world, player) = scene_with(DetectorDef { position: dvec3(-3e-5, 0.0, 0.0), ..all_round() });
    let [car, door] = [ahead(0.0); 2].map(|def| world.add(def));
    world.set_vehicle(car, &VehicleDef::default()).unwrap();
    world.set_seat(door, &SeatDef::default()).unwrap();
    world.set_parent(door, Some(car), Some(Pose::at(dvec3(1.0 - 3e-5, 0.0, 0.0)))).unwrap();
    assert_eq!(world.ranked(player), []);

    // Out there the player rounds onto the car's middle, but is as far from the door as before.
    world.shift_origin(dvec3(9e11, 0.0, 0.0)).unwrap();
    assert_eq!(world.ranked(player), [door]);
}

#[test]
fn hundreds_of_detectors_each_get_their_own_list_however_long() {
    // Each has its own heap, far from the others. The lengths fill batches to every degree.
    let patterns: [fn(usize) -> usize; 5] =
        [|_| 0, |_| 32, |number| number % 2, |number| number % 37, |number| 32 - number % 2];
    for length in patterns {
        let mut world = World::new(&WorldDef::default()).unwrap();
        let mut wanted = Vec::new();
        for number in 0..300 {
            let x = 100.0 * number as f64;
            let heap =
                Vec::from_iter((0..length(number)).map(|place| world.add(at(x, 0.0, 1.0 + 0.05 * place as f64))));
            heap.iter().step_by(3).for_each(|&id| world.set_actions(id, &[action("take")]).unwrap());
            wanted.push((world.join(DetectorDef { position: dvec3(x, 0.0, 0.0), ..all_round() }), heap));
        }
        for _ in 0..3 {
            world.step();
            wanted.iter().for_each(|(id, heap)| assert_eq!(world.in_range(*id).unwrap(), heap));
        }
    }
}

#[test]
fn a_pin_changes_a_list_that_has_long_been_steady() {
    let (mut world, player) = scene();
    let [near, far] = [1.0, 2.0].map(|z| world.add(ahead(z)));
    for (pin, list) in [(None, [near, far]), (Some(far), [far, near]), (None, [near, far])] {
        world.set_pinned(player, pin).unwrap();
        (0..3).for_each(|_| assert_eq!(world.ranked(player), list));
    }
    world.set_pinned(player, Some(far)).unwrap();
    world.set_detector_def(player, &all_round()).unwrap();
    assert_eq!(world.ranked(player), [far, near]);
}

#[test]
fn a_new_def_changes_a_list_that_has_long_been_steady() {
    let (mut world, player) = scene();
    let coins = [1.0, 2.0].map(|z| world.add(ahead(z)));
    for max_in_range in [2, 1, 2] {
        world.set_detector_def(player, &DetectorDef { max_in_range, ..DetectorDef::default() }).unwrap();
        (0..3).for_each(|_| assert_eq!(world.ranked(player), coins[..max_in_range as usize]));
    }
}

#[test]
fn every_change_of_sight_reaches_a_steady_list() {
    let (mut world, player) = scene_with(DetectorDef { sight: true, ..DetectorDef::default() });
    let coins = [0.5, 1.0, 1.5, 2.0].map(|z| world.add(ahead(z)));
    let subset = |mask: usize| Vec::from_iter((0..4).filter(|bit| mask >> bit & 1 != 0).map(|bit| coins[bit]));
    for pair in 0..256 {
        for hidden in [pair / 16, pair % 16] {
            world.step_hiding(&subset(hidden));
            assert_eq!(world.in_range(player).unwrap(), subset(!hidden));
        }
        world.step();
        assert_eq!(world.in_range(player).unwrap(), []);
    }
}

#[test]
fn a_target_is_not_called_blocked_once_nobody_asks_about_it() {
    let (mut world, player) = scene_with(DetectorDef { sight: true, max_in_range: 1, ..DetectorDef::default() });
    let [near, far] = [1.0, 2.0].map(|z| world.add(ahead(z)));
    world.step_hiding(&[near]);
    for reason in [Reason::Blocked, Reason::Outranked] {
        world.step_hiding(&[far]);
        assert_eq!(world.explain(player, far).unwrap().reason, reason);
    }
}

#[test]
fn a_long_wall_comes_into_range_on_the_very_step_that_reaches_it() {
    let shape = Shape::Box { half_extents: vec3(30.0, 1.0, 0.0) };
    for start in [-3.01, -3.5, -10.0, -25.0] {
        let (mut world, player) = scene_with(all_round());
        let wall = world.add(InteractableDef { shape, ..at(0.5, 0.5, 0.0) });
        for (z, list) in [(start, &[][..]), (start, &[]), (-3.0, &[wall])] {
            world.walk(player, 0.0, 0.0, z);
            assert_eq!(world.ranked(player), list);
        }
    }
}

#[test]
fn the_side_of_a_car_is_judged_again_after_a_long_way_round_to_its_middle() {
    let (mut world, player) = scene_with(DetectorDef { range: 100.0, ..all_round() });
    let [car, door] = [ahead(0.0); 2].map(|def| world.add(def));
    world.set_vehicle(car, &VehicleDef::default()).unwrap();
    world.set_seat(door, &SeatDef::default()).unwrap();
    world.set_parent(door, Some(car), Some(Pose::at(DVec3::X))).unwrap();
    for (x, list) in [(-80.0, &[][..]), (-80.0, &[]), (0.001, &[door])] {
        world.walk(player, x, 0.0, 0.0);
        assert_eq!(world.ranked(player), list);
    }
}
