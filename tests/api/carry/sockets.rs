use super::*;
use ClaimKind::{Hand, Socket};

/// A player holding a fuse, and a fuse socket two units ahead.
fn fuse_box() -> (World, DetectorId, InteractableId, InteractableId) {
    let (mut world, player) = handed();
    let fuse = world.add_item(ahead(0.5), GrabbableDef { tags: vec!["small", "fuse"], ..Default::default() });
    let socket =
        world.add_socket(at(0.0, -1.0, 2.0), SocketDef { offset: Vec3::Y, tags: vec!["fuse"], ..Default::default() });
    world.pick_up(player, fuse);
    (world, player, fuse, socket)
}

fn drop_at(world: &mut World, player: DetectorId, z: f64) -> Vec<Event> {
    world.reach(player, 0.0, 0.0, z);
    world.throw(player, 0, Velocity { linear: Vec3::X, angular: Vec3::ZERO }).unwrap();
    world.events()
}

#[test]
fn a_socket_captures_an_item_let_go_nearby_and_carries_it() {
    let (mut world, player, fuse, socket) = fuse_box();
    let events = drop_at(&mut world, player, 1.75);
    assert_eq!(claims(&events), [(ClaimReleased, Hand, Reason::Released), (ClaimTaken, Socket, Reason::None)]);
    assert_eq!((events[1].other, world.socket_item(socket)), (socket, Ok(Some(fuse))));
    assert_eq!((world.position(fuse), world.thrown(fuse)), (DVec3::Z * 2.0, Velocity::default()));
    world.put(socket, 9.0, 0.0, 0.0);
    world.step();
    assert_eq!(world.carried_poses()[0].pose.position, dvec3(9.0, 1.0, 0.0));
}

#[test]
fn a_socket_leaves_what_is_too_far_does_not_fit_or_finds_it_full_or_off() {
    type Obstacle = fn(&mut World, InteractableId, InteractableId);
    let obstacles: [Obstacle; 4] = [
        |world, _, socket| world.put(socket, 0.0, -1.0, 2.31),
        |world, fuse, _| world.set_grabbable(fuse, &GrabbableDef::default()).unwrap(),
        |world, _, socket| world.set_enabled(socket, false).unwrap(),
        |world, _, socket| {
            let other = world.add_item(ahead(9.0), GrabbableDef { tags: vec!["fuse"], ..Default::default() });
            assert_eq!(world.insert_in_socket(socket, other), Ok(Outcome::Done));
        },
    ];
    for obstacle in obstacles {
        let (mut world, player, fuse, socket) = fuse_box();
        obstacle(&mut world, fuse, socket);
        world.events();
        assert_eq!(claims(&drop_at(&mut world, player, 2.0)), [(ClaimReleased, Hand, Reason::Released)]);
        assert_eq!(world.thrown(fuse).linear, Vec3::X);
    }
}

#[test]
fn a_socket_captures_only_if_the_holder_sees_its_place_or_its_origin() {
    for (seen, captures) in [(None, false), (Some(dvec3(0.0, 0.0, 2.0)), true), (Some(dvec3(0.0, -1.0, 2.0)), true)] {
        let (mut world, player, fuse, socket) = fuse_box();
        world.set_detector_def(player, &DetectorDef { sight: true, ..all_round() }).unwrap();
        // Not yet near enough to be captured.
        world.reach(player, 0.0, 0.0, 1.5);
        for seen in [None, seen] {
            world.cast_probes(None, |probe| Some(probe.to) == seen).unwrap();
            world.step();
        }
        drop_at(&mut world, player, 2.0);
        world.step_hiding(&[socket]);
        assert_eq!(world.socket_item(socket), Ok(captures.then_some(fuse)));
    }
}

#[test]
fn a_hidden_socket_gives_way_to_one_in_sight() {
    let (mut world, player, fuse, hidden) = fuse_box();
    let seen = world.add_socket(ahead(1.8), SocketDef::default());
    world.set_detector_def(player, &DetectorDef { sight: true, ..all_round() }).unwrap();
    world.reach(player, 0.0, 0.0, 2.0);
    world.step_hiding(&[hidden]);
    assert_eq!(world.capturing_socket(fuse), Ok(Some(seen)));
}

#[test]
fn the_nearest_socket_wins() {
    let (mut world, player, fuse, _) = fuse_box();
    let nearer = world.add_socket(ahead(1.8), SocketDef::default());
    drop_at(&mut world, player, 1.85);
    assert_eq!(world.grabbable_status(fuse).unwrap().unwrap().socket, nearer);
}

#[test]
fn a_socket_gives_its_item_up_to_a_grab_and_is_no_focus_itself() {
    let (mut world, player, fuse, socket) = fuse_box();
    drop_at(&mut world, player, 2.0);
    assert_eq!(world.ranked(player), [fuse]);
    world.try_interact(player).unwrap();
    assert_eq!(
        claims(&world.events()),
        [(ClaimReleased, Socket, Reason::Transferred), (ClaimTaken, Hand, Reason::None)]
    );
    world.set_prompt(socket, "Needs a fuse").unwrap();
    assert_eq!(world.ranked(player), [socket]);
}

#[test]
fn a_socket_on_a_carried_thing_keeps_up_and_cannot_hold_its_own_carrier() {
    let (mut world, player, fuse, socket) = fuse_box();
    drop_at(&mut world, player, 2.0);
    world.set_grabbable(socket, &GrabbableDef::default()).unwrap();
    world.set_socket(fuse, &SocketDef::default()).unwrap();
    assert_eq!(world.insert_in_socket(fuse, socket), Ok(Outcome::Refused(Reason::Cycle)));
    world.pick_up(player, socket);
    world.reach(player, 5.0, 0.0, 0.0);
    world.step();
    assert_eq!(world.position(fuse), dvec3(5.0, 1.0, 0.0));
}

#[test]
fn a_script_is_told_why_an_item_does_not_go_in() {
    let (mut world, _, fuse, socket) = fuse_box();
    let (ball, spare) = (
        world.add_ball(ahead(1.0)),
        world.add_item(ahead(1.0), GrabbableDef { tags: vec!["fuse"], ..Default::default() }),
    );
    let outcomes = [ball, fuse, spare].map(|item| world.insert_in_socket(socket, item).unwrap());
    assert_eq!(outcomes, [Outcome::Refused(Reason::DoesNotFit), Outcome::Done, Outcome::Refused(Reason::Taken)]);
    world.events();
    world.remove_socket(socket).unwrap();
    assert_eq!(claims(&world.events()), [(ClaimReleased, Socket, Reason::Removed)]);
    assert_invalid(world.insert_in_socket(socket, fuse), "must be one with a socket");
    assert_invalid(
        world.set_socket(socket, &SocketDef { capture_distance: -1.0, ..Default::default() }),
        "capture_distance",
    );
}

#[test]
fn a_dormant_socket_takes_nothing() {
    let (mut world, player, fuse, socket) = fuse_box();
    world.set_active(socket, false).unwrap();
    assert_eq!(world.insert_in_socket(socket, fuse), Ok(Outcome::Refused(Reason::Inactive)));
    assert_eq!(world.held(player, 0), Ok(Some(fuse)));
}
