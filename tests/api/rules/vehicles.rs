//! Cars, their trunks, and garages.

use super::*;

/// A car at the origin, and a player at its driver's door.
fn kerb() -> (World, DetectorId, Car) {
    let (mut world, player) = street();
    let car = world.add_car(0.0, 0.0);
    world.walk(player, 1.2, 0.0, 0.0);
    (world, player, car)
}

fn behind(world: &mut World, player: DetectorId) -> bool {
    world.prompt_at(player, 0.0, -2.5) == "Open"
}

#[test]
fn a_car_is_boarded_by_the_door_of_the_seat_to_drive_or_to_ride_along() {
    let (mut world, player, car) = kerb();
    world.edit_interactable(car.passenger, |def| def.reach = 9.0).unwrap();
    assert_eq!(world.ranked(player), [car.wheel]);
    world.press_on(player, "Drive");
    let friend = world.character(-1.2, 0.0);
    world.press_on(friend, "Ride along");
    assert_eq!((world.driver(car.body).unwrap(), world.seat_of(friend).unwrap()), (Some(player), Some(car.passenger)));
    let third = world.character(-1.2, 0.0);
    assert_eq!(world.prompt(third), "Ride along (Taken)");
}

#[test]
fn the_doors_and_the_trunk_turn_with_the_car() {
    let (mut world, player, car) = kerb();
    let turned = Pose { rotation: Quat::from_xyzw(0.0, 1.0, 0.0, 0.0).into(), ..Pose::default() };
    world.set_poses(&[car.body], &[turned]).unwrap();
    let prompts = [(1.2, 0.0), (-1.2, 0.0), (0.0, 2.5)].map(|(x, z)| world.prompt_at(player, x, z));
    assert_eq!(prompts, ["Ride along", "Drive", "Open"]);
}

#[test]
fn a_carjack_at_the_drivers_door_forces_the_driver_out_and_transfers_the_seat() {
    let (mut world, driver, car) = kerb();
    world.press_on(driver, "Drive");
    let thief = world.character(-1.2, 0.0);
    assert_eq!(world.prompt(thief), "Ride along");
    world.walk(thief, 1.2, 0.0, 0.0);
    let events = world.press_on(thief, "Carjack");
    let (left, took) = (only(&events, ClaimReleased), only(&events, ClaimTaken));
    assert_eq!((left.detector, left.reason, took.detector), (driver, Reason::Transferred, thief));
    assert_eq!((world.driver(car.body).unwrap(), world.detector_def(driver).unwrap().position.x), (Some(thief), 2.0));
}

#[test]
fn a_press_on_drive_never_becomes_a_carjack() {
    let (mut world, first, _) = kerb();
    let second = world.character(1.2, 0.5);
    world.press_on(first, "Drive");
    assert_eq!(world.try_interact(second).unwrap(), refused(Reason::OfferChanged));
}

#[test]
fn a_carjack_can_take_time_or_be_forbidden() {
    let (mut world, driver, car) = kerb();
    world.press_on(driver, "Drive");
    let thief = world.character(1.2, 0.0);
    world.set_vehicle(car.body, &VehicleDef { can_be_carjacked: false, ..Default::default() }).unwrap();
    assert_eq!(world.prompt(thief), "Drive (Taken)");
    world.set_vehicle(car.body, &VehicleDef { carjack_seconds: 1.0, ..Default::default() }).unwrap();
    world.press_on(thief, "Carjack");
    let drivers = [0.5, 0.5].map(|seconds| world.update(seconds).and(world.driver(car.body)).unwrap());
    assert_eq!(drivers, [Some(driver), Some(thief)]);
}

#[test]
fn a_locked_car_says_so_until_its_key_unlocks_it_on_the_way_in() {
    let (mut world, player, car) = kerb();
    world.set_lock(car.body, &brass_lock()).unwrap();
    assert_eq!(world.prompt(player), "Drive (Locked)");
    world.hand_over(player, "key", 1);
    assert_eq!(only(&world.press_on(player, "Unlock"), LockChanged).interactable, car.body);
    assert_eq!((world.driver(car.body).unwrap(), world.is_locked(car.body).unwrap()), (Some(player), false));
}

#[test]
fn a_locked_car_cannot_be_carjacked_and_does_not_trap_its_driver() {
    let (mut world, driver, car) = kerb();
    world.press_on(driver, "Drive");
    world.set_lock(car.body, &brass_lock()).unwrap();
    let thief = world.character(1.2, 0.0);
    assert_eq!([thief, driver].map(|id| world.prompt(id)), ["Carjack (Locked)", "Get out"]);
}

#[test]
fn holding_the_key_while_standing_still_picks_a_cars_lock() {
    let (mut world, player, car) = kerb();
    world.set_lock(car.body, &LockDef { pick_seconds: 3.0, ..brass_lock() }).unwrap();
    world.press_on(player, "Pick lock");
    world.walk(player, 1.2, 0.0, 0.2);
    assert_eq!(only(&world.tick(3.0), HoldCancelled).reason, Reason::Moved);
    world.press_on(player, "Pick lock");
    assert_eq!(only(&world.tick(1.5), HoldProgress).value, 0.5);
    assert!(world.is_locked(car.body).unwrap());
    assert_eq!(only(&world.tick(1.5), LockChanged).detail, 0);
    assert_eq!(world.prompt(player), "Drive");
}

#[test]
fn a_trunk_opens_from_behind_within_reach_of_the_rear_bumper() {
    let (mut world, player, car) = kerb();
    let mut is_listed_at = |(x, z)| {
        world.walk(player, x, 0.0, z);
        world.ranked(player).contains(&car.trunk)
    };
    assert_eq!([(0.0, -3.0), (0.0, -3.01), (1.1, -1.9)].map(&mut is_listed_at), [true, false, false]);
}

#[test]
fn a_trunk_does_not_open_while_the_car_is_driven_and_closes_when_a_driver_gets_in() {
    let (mut world, driver, car) = kerb();
    let (player, passenger) = (world.character(0.0, -2.5), world.character(-1.2, 0.0));
    world.press_on(passenger, "Ride along");
    world.press_on(player, "Open");
    world.press_on(driver, "Drive");
    assert_eq!(only(&world.step(), ClaimReleased).interactable, car.trunk);
    assert!(!behind(&mut world, player));
}

#[test]
fn the_trunk_of_a_locked_car_opens_only_to_its_key() {
    let (mut world, player, car) = kerb();
    world.set_lock(car.body, &LockDef { pick_seconds: 3.0, ..brass_lock() }).unwrap();
    world.walk(player, 0.0, 0.0, -2.5);
    assert!(!world.ranked(player).contains(&car.trunk));
    world.hand_over(player, "key", 1);
    world.press_on(player, "Unlock");
    assert_eq!(world.open_container(player).unwrap(), Some(car.trunk));
}

#[test]
fn a_two_wheeler_has_no_trunk_and_is_boarded_from_either_side() {
    let (mut world, player, car) = kerb();
    world.set_vehicle(car.body, &VehicleDef { two_wheeler: true, ..Default::default() }).unwrap();
    assert!(!behind(&mut world, player));
    world.walk(player, -0.2, 0.0, 0.0);
    assert!(world.ranked(player).contains(&car.wheel));
}

#[test]
fn a_trunk_opens_only_while_the_car_is_still_at_any_frame_rate() {
    // The last host moves the car at 60 Hz and updates at 240.
    for (rate, updates_a_move) in [(1, 1), (30, 1), (240, 1), (240, 4)] {
        let (mut world, player, car) = kerb();
        let mut z = 0.0;
        for (speed, still) in [(0.4, true), (0.6, false), (20.0, false), (0.0, true)] {
            for frame in 1..=2 * rate {
                if frame % updates_a_move == 0 {
                    z += speed * f64::from(updates_a_move) / f64::from(rate);
                    world.put(car.body, 0.0, 0.0, z);
                }
                world.walk(player, 0.0, 0.0, z - 2.5);
                world.tick(1.0 / rate as f32);
                let seen = [world.is_still(car.body).unwrap(), world.focus(player).unwrap() == Some(car.trunk)];
                assert!(frame <= rate || seen == [still; 2], "{speed} m/s at {rate} Hz, frame {frame}");
            }
        }
    }
}

#[test]
fn a_vehicle_with_nothing_on_it_is_seen_to_move() {
    let (mut world, _) = street();
    let cart = world.add(ahead(0.0));
    world.set_vehicle(cart, &VehicleDef::default()).unwrap();
    world.put(cart, 0.0, 0.0, 1.0);
    world.tick(0.1);
    assert!(!world.is_still(cart).unwrap());
}

#[test]
fn an_origin_shift_is_not_motion() {
    let (mut world, _, car) = kerb();
    world.shift_origin(dvec3(1000.0, 0.0, 0.0)).unwrap();
    world.put(car.body, 1000.0, 0.0, 0.0);
    world.tick(0.1);
    assert!(world.is_still(car.body).unwrap());
}

#[test]
fn a_stored_car_is_taken_out_by_standing_in_the_empty_bay() {
    let (mut world, player) = street();
    let garage = world.add_garage(0.0, 0.0, &[]);
    assert_eq!(world.prompt(player), "");
    let stored = ["van", "coupe", "bus"].map(|car| world.store_car(garage, car).unwrap());
    assert_eq!(stored, [DONE, DONE, refused(Reason::Full)]);
    assert_eq!(world.prompt_at(player, 2.1, 0.0), "");
    world.walk(player, 1.9, 1.0, 0.0);
    let events = world.press_on(player, "Take out");
    assert_eq!(
        (world.text(only(&events, CarTakenOut).name).unwrap(), only(&events, GarageChanged).amount),
        ("coupe", 1)
    );
    assert_eq!(world.stored_cars(garage).unwrap(), ["van"]);
}

#[test]
fn no_car_comes_out_into_a_bay_that_another_is_in_or_about_to_be_put_in() {
    let (mut world, first) = street();
    let (garage, second) = (world.add_garage(0.0, 0.0, &["van", "van"]), world.character(-1.0, 0.0));
    world.press_on(first, "Take out");
    assert_eq!(world.try_interact(second).unwrap(), refused(Reason::OfferChanged));
    let car = world.add_car(0.0, 0.0);
    world.tick(5.0);
    let mut is_offered_with_the_car_at = |z| {
        world.put(car.body, 0.0, 0.0, z);
        world.ranked(second).contains(&garage)
    };
    assert_eq!([0.0, 4.9, 5.1].map(&mut is_offered_with_the_car_at), [false, false, true]);
}

#[test]
fn a_stored_car_ranks_as_if_a_metre_away() {
    let (mut world, player) = street();
    world.add_garage(0.0, 0.0, &["van"]);
    let door = world.add_door(0.0, 0.7);
    assert_eq!(world.prompt(player), "Open");
    world.put(door, 0.0, 0.0, 0.8);
    assert_eq!(world.prompt(player), "Take out");
}
