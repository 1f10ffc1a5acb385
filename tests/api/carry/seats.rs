use super::*;
use ClaimKind::Seat;

const EXITS: [Vec3; 3] = [Vec3::X, Vec3::NEG_X, Vec3::Z];

/// A player sitting on a seat one unit ahead.
fn seated(def: SeatDef<'_>) -> (World, DetectorId, InteractableId) {
    let (mut world, player) = scene();
    let seat = world.add_seat(ahead(1.0), def);
    world.step();
    assert_eq!(world.try_interact(player), Ok(Outcome::Done));
    assert_eq!(claims(&world.step()), [(ClaimTaken, Seat, Reason::None)]);
    (world, player, seat)
}

fn with_exits() -> SeatDef<'static> {
    SeatDef { exits: &EXITS, ..SeatDef::default() }
}

#[test]
fn a_seat_keeps_its_def() {
    let def = SeatDef { kind: SeatKind::Custom, name: "turret", animation: "aim", offset: Vec3::Y, ..with_exits() };
    let (mut world, player, seat) = seated(def);
    assert_eq!(world.seat(seat), Ok(Some(def)));
    assert_eq!(world.seat_status(seat).unwrap().unwrap().detector, player);
    world.set_seat(seat, &SeatDef::default()).unwrap();
    assert_eq!((world.seat_of(player), world.standing_at(player)), (Ok(Some(seat)), DVec3::Z));
}

#[test]
fn the_prompt_says_sit_then_stand_up_and_taken_to_others() {
    let (mut world, player, seat) = seated(SeatDef::default());
    let other = world.join(DetectorDef::default());
    assert_eq!(world.offer_on(player, seat), Some((ActionKind::Dismount, Reason::None)));
    assert_eq!(world.offer_on(other, seat), Some((ActionKind::Mount, Reason::Taken)));
    assert_eq!(world.mount(other, seat), Ok(Outcome::Refused(Reason::Taken)));
    let second = world.add_seat(ahead(2.0), SeatDef::default());
    assert_eq!(world.offer_on(player, second), Some((ActionKind::Mount, Reason::Busy)));
}

#[test]
fn an_occupant_follows_a_seat_on_a_moving_parent_in_the_same_update() {
    let (mut world, player, seat) = seated(SeatDef { offset: Vec3::Y, ..SeatDef::default() });
    let boat = world.add(ahead(0.0));
    world.set_parent(seat, Some(boat), None).unwrap();
    world.set_poses(&[boat], &[Pose { position: dvec3(50.0, 0.0, 0.0), rotation: quarter_turn() }]).unwrap();
    world.step();
    let [carried] = *world.carried_poses() else { panic!() };
    assert_eq!((carried.detector, carried.kind, carried.pose.rotation), (player, Seat, quarter_turn()));
    assert_near(carried.pose.position, dvec3(51.0, 1.0, 0.0));
    assert_near(world.standing_at(player), dvec3(51.0, 1.0, 0.0));
    assert_eq!(world.focus(player), Ok(Some(seat)));
}

#[test]
fn a_long_chain_of_mounts_made_top_first_has_no_lag() {
    let (mut world, _) = scene();
    let stack: Vec<_> =
        (0..200).map(|_| world.add_seat(ahead(9.0), SeatDef { offset: Vec3::Y, ..SeatDef::default() })).collect();
    for pair in stack.windows(2).rev() {
        assert_eq!(world.mount_interactable(pair[1], pair[0]), Ok(Outcome::Done));
    }
    assert_eq!(world.mount_interactable(stack[0], stack[199]), Ok(Outcome::Refused(Reason::Cycle)));
    world.put(stack[0], 5.0, 0.0, 0.0);
    world.step();
    assert_eq!(world.position(stack[199]), dvec3(5.0, 199.0, 0.0));
}

#[test]
fn standing_up_takes_the_first_clear_exit() {
    let (mut world, player, seat) = seated(with_exits());
    assert_eq!(world.try_interact(player), Ok(Outcome::Done));
    let mut asked = Vec::new();
    world
        .cast_probes(None, |probe| {
            asked.push((probe.kind, probe.from, probe.to, probe.radius));
            probe.number == 2
        })
        .unwrap();
    assert_eq!(asked, EXITS.map(|exit| (ProbeKind::Exit, DVec3::Z, DVec3::Z + exit.as_dvec3(), 0.3)));
    assert_eq!(claims(&world.step()), [(ClaimReleased, Seat, Reason::Released)]);
    assert_eq!([world.standing_at(player), world.seat_status(seat).unwrap().unwrap().exit], [DVec3::Z * 2.0; 2]);
    assert!(world.carried_poses().is_empty());
}

#[test]
fn a_clear_exit_ends_the_questions() {
    let (mut world, player, _) = seated(with_exits());
    world.dismount(player).unwrap();
    let mut asked = 0;
    world
        .cast_probes(None, |_| {
            asked += 1;
            true
        })
        .unwrap();
    world.step();
    assert_eq!((asked, world.standing_at(player)), (1, dvec3(1.0, 0.0, 1.0)));
}

#[test]
fn with_every_exit_blocked_the_character_stays_and_is_told_once() {
    for def in [with_exits(), SeatDef::default()] {
        let (mut world, player, seat) = seated(def);
        world.dismount(player).unwrap();
        assert_eq!(story(&world.step_hiding(&[seat])), [(Refused, seat, Reason::Blocked)]);
        assert_eq!(story(&world.step_hiding(&[])), []);
        assert_eq!(world.seat_of(player), Ok(Some(seat)));
    }
}

#[test]
fn an_exit_that_nobody_casts_is_blocked() {
    let (mut world, player, seat) = seated(with_exits());
    world.dismount(player).unwrap();
    assert_eq!(story(&world.step()), [(Refused, seat, Reason::Blocked)]);
}

#[test]
fn asking_to_leave_after_the_probes_were_cast_waits_a_frame() {
    let (mut world, player, _) = seated(with_exits());
    world.cast_probes(None, |_| true).unwrap();
    world.dismount(player).unwrap();
    assert_eq!(story(&world.step()), []);
    assert_eq!(claims(&world.step_hiding(&[])), [(ClaimReleased, Seat, Reason::Released)]);
}

#[test]
fn a_seat_without_exits_needs_no_physics_and_returns_to_where_one_got_on() {
    let (mut world, player, seat) = seated(SeatDef::default());
    world.put(seat, 10.0, 0.0, 1.0);
    world.dismount(player).unwrap();
    world.step();
    assert_eq!((world.seat_of(player), world.standing_at(player)), (Ok(None), DVec3::X * 10.0));
    assert_eq!(world.dismount(player), Ok(Outcome::Nothing));
}

#[test]
fn a_key_that_stays_down_leaves_once_and_does_not_sit_again() {
    let (mut world, player, _) = seated(SeatDef::default());
    let events: Vec<_> = (0..30)
        .flat_map(|_| {
            world.press(player, 0).unwrap();
            world.tick(FRAME)
        })
        .collect();
    assert_eq!(claims(&events), [(ClaimReleased, Seat, Reason::Released)]);
}

#[test]
fn every_way_of_losing_a_seat_frees_it_at_the_first_exit() {
    type Loss = fn(&mut World, DetectorId, InteractableId) -> Result;
    let losses: [(Loss, Reason); 5] = [
        (|world, _, seat| world.eject(seat).map(drop), Reason::Forced),
        (|world, _, seat| world.unregister(seat), Reason::Removed),
        (|world, _, seat| world.remove_seat(seat), Reason::Removed),
        (|world, _, seat| world.set_active(seat, false), Reason::Inactive),
        (|world, player, _| world.set_detector_enabled(player, false), Reason::Disabled),
    ];
    for (lose, reason) in losses {
        let (mut world, player, seat) = seated(with_exits());
        world.dismount(player).unwrap();
        lose(&mut world, player, seat).unwrap();
        let events = world.step();
        assert_eq!(claims(&events), [(ClaimReleased, Seat, reason)]);
        assert!(!kinds(&events).contains(&Refused));
        assert_eq!((world.standing_at(player), world.carried_poses()), (dvec3(1.0, 0.0, 1.0), &[][..]));
    }
}

#[test]
fn a_disabled_seat_can_still_be_left() {
    let (mut world, player, seat) = seated(SeatDef::default());
    world.set_enabled(seat, false).unwrap();
    assert_eq!(world.dismount(player), Ok(Outcome::Done));
    assert_eq!(claims(&world.step()), [(ClaimReleased, Seat, Reason::Released)]);
}

#[test]
fn a_seat_that_does_not_keep_the_focus_lets_its_occupant_use_other_things() {
    for keeps_focus in [true, false] {
        let (mut world, player, seat) = seated(SeatDef { keeps_focus, ..SeatDef::default() });
        let console = world.add(InteractableDef { priority: 1, ..ahead(2.0) });
        assert_eq!(world.ranked(player)[0], if keeps_focus { seat } else { console });
    }
}

#[test]
fn a_hidden_seat_cannot_be_sat_on() {
    let (mut world, player) = scene_with(DetectorDef { sight: true, ..all_round() });
    let seat = world.add_seat(ahead(1.0), SeatDef::default());
    world.step_hiding(&[seat]);
    assert_eq!(world.try_interact_with(player, seat), Ok(Outcome::Refused(Reason::Blocked)));
}

#[test]
fn an_action_on_the_slot_sets_the_terms_of_sitting_but_not_of_leaving() {
    let (mut world, player) = scene();
    let throne = world.add_with(ahead(1.0), &[ActionDef { required_tags: vec!["crown"], ..hold(1.0) }]);
    world.set_seat(throne, &SeatDef::default()).unwrap();
    assert_eq!(world.offer_on(player, throne), Some((ActionKind::Mount, Reason::MissingTag)));
    world.set_tag(player, "crown", true).unwrap();
    world.step();
    world.try_interact(player).unwrap();
    assert_eq!(claims(&world.tick(0.5)), []);
    assert_eq!(claims(&world.tick(0.5)), [(ClaimTaken, Seat, Reason::None)]);
    world.set_tag(player, "crown", false).unwrap();
    assert_eq!(world.offer_on(player, throne), Some((ActionKind::Dismount, Reason::None)));
}

#[test]
fn bad_seats_are_refused_by_name() {
    let (mut world, player) = scene();
    let (id, seat) = (world.add(ahead(1.0)), SeatDef::default());
    assert_invalid(world.set_seat(id, &SeatDef { exit_radius: -1.0, ..seat }), "exit_radius");
    assert_invalid(world.set_seat(id, &SeatDef { offset: Vec3::NAN, ..seat }), "offset");
    assert_invalid(world.set_seat(id, &SeatDef { exits: &[Vec3::X, Vec3::INFINITY], ..seat }), "entry 1: exits");
    assert_invalid(world.set_seat(id, &SeatDef { exits: &[Vec3::X; 65], ..seat }), "too many exits");
    assert_invalid(world.mount(player, id), "must be one with a seat");
}
