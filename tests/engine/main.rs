//! The rules that the engine bindings share.

mod carrying;
mod looking;
mod texts;

use nearhand::engine::*;
use nearhand::glam::{DVec3, Vec3};
use nearhand::*;

const METRES: EngineSpace = EngineSpace { up: Vec3::Y, metre: 1.0, pixel: 0.0 };
const CENTIMETRES: EngineSpace = EngineSpace { up: Vec3::Z, metre: 100.0, pixel: 0.0 };
const FROM_ABOVE: EngineSpace = EngineSpace { up: Vec3::ZERO, metre: 16.0, pixel: 1.0 };

struct Scene {
    world: World,
    rider: DetectorId,
    seat: InteractableId,
}

impl Scene {
    /// A rider whose detector is 1.5 above the origin, and a seat at x = 10.
    fn new(seat: &SeatDef) -> Self {
        let mut world = World::new(&WorldDef::default()).unwrap();
        let rider = DetectorDef { position: DVec3::Y * 1.5, key: 1, ..Default::default() };
        let rider = world.create_detector(&rider).unwrap();
        let id = world.register(&InteractableDef { position: DVec3::X * 10.0, key: 2, ..Default::default() }).unwrap();
        world.set_seat(id, seat).unwrap();
        Self { world, rider, seat: id }
    }

    fn seated(seat: &SeatDef) -> Self {
        let mut scene = Self::new(seat);
        assert_eq!(scene.world.mount(scene.rider, scene.seat), Ok(Outcome::Done));
        scene.world.update(0.0).unwrap();
        assert_eq!(scene.landings(), []);
        scene
    }

    fn exit_query(&mut self, space: EngineSpace, above_feet: f32) -> Result<PhysicsQuery> {
        self.world.dismount(self.rider).unwrap();
        let probe = self.world.take_probes(None, 1).unwrap()[0];
        space.query(&self.world, &probe, above_feet)
    }

    fn landings(&mut self) -> Vec<DVec3> {
        let events: Vec<_> = self.world.poll_events().collect();
        events.iter().filter_map(|event| seat_landing(&self.world, event)).collect()
    }
}

fn with_exit() -> SeatDef<'static> {
    SeatDef { exits: &[Vec3::X], ..Default::default() }
}

#[track_caller]
fn assert_near(actual: DVec3, expected: [f64; 3]) {
    assert!(actual.abs_diff_eq(expected.into(), 1e-5), "{actual} is not {expected:?}");
}

#[test]
fn sight_stops_two_centimetres_or_half_a_pixel_short() {
    let world = World::new(&WorldDef::default()).unwrap();
    let query = |space: EngineSpace, x| space.query(&world, &Probe { to: DVec3::X * x, ..Default::default() }, 0.0);
    assert_near(query(METRES, 3.0).unwrap().to, [2.98, 0.0, 0.0]);
    assert_near(query(CENTIMETRES, 300.0).unwrap().to, [298.0, 0.0, 0.0]);
    assert_near(query(FROM_ABOVE, 48.0).unwrap().to, [47.5, 0.0, 0.0]);
    assert_eq!(query(CENTIMETRES, 1.0), Ok(PhysicsQuery::default()), "a line shorter than the gap has no length");
}

#[test]
fn the_room_at_an_exit_starts_above_the_floor_and_ends_at_its_full_height() {
    let query = Scene::seated(&with_exit()).exit_query(METRES, 1.5).unwrap();
    assert_near(query.from, [10.0, 0.1, 0.0]);
    assert_near(query.to, [11.0, 0.95, 0.0]);
    assert_eq!((query.radius, query.height, query.may_touch_target), (0.3, 1.8 - 0.1, 0));

    let seat = SeatDef { exit_radius: 30.0, exit_height: 180.0, ..with_exit() };
    let query = Scene::seated(&seat).exit_query(CENTIMETRES, 150.0).unwrap();
    assert_near(query.to, [11.0, 0.0, 95.0]);
    assert_eq!(query.height, 170.0);
}

#[test]
fn seen_from_above_the_room_is_centred_on_the_exit_and_is_at_least_a_circle() {
    let seat = SeatDef { exit_radius: 5.0, exit_height: 0.0, ..with_exit() };
    let query = Scene::seated(&seat).exit_query(FROM_ABOVE, 3.0).unwrap();
    assert_eq!((query.from, query.to, query.height), (DVec3::X * 10.0, DVec3::X * 11.0, 10.0));
}

#[test]
fn without_exits_the_room_stands_where_the_feet_were_and_may_touch_the_seat() {
    let mut scene = Scene::seated(&SeatDef::default());
    assert_eq!(returns_to_entry(&scene.world, scene.seat), Ok(true));
    let query = scene.exit_query(METRES, 1.5).unwrap();
    assert_near(query.to, [0.0, 0.95, 0.0]);
    assert_eq!(query.may_touch_target, 1);
}

#[test]
fn a_query_refuses_what_is_not_a_number() {
    let spaces = [EngineSpace { metre: f32::NAN, ..METRES }, EngineSpace { up: Vec3::NAN, ..METRES }];
    for (space, above_feet) in [(spaces[0], 0.0), (spaces[1], 0.0), (METRES, f32::INFINITY)] {
        assert!(Scene::seated(&with_exit()).exit_query(space, above_feet).is_err());
    }
}

#[test]
fn the_eye_is_near_the_top_of_the_body_and_never_below_the_detector() {
    assert_eq!([eye_height(0.0, 10.0), eye_height(-5.0, 5.0), eye_height(-3.0, -1.0)], [9.0, 4.0, 0.0]);
}

#[test]
fn a_rider_lands_at_the_exit_even_if_the_seat_is_gone() {
    let mut scene = Scene::seated(&with_exit());
    scene.world.eject(scene.seat).unwrap();
    assert_eq!(scene.landings(), [DVec3::X * 11.0]);
    assert_eq!(returns_to_entry(&scene.world, scene.seat), Ok(false));

    let mut scene = Scene::seated(&with_exit());
    scene.world.unregister(scene.seat).unwrap();
    assert_eq!(scene.landings(), [DVec3::X * 11.0]);
    assert!(returns_to_entry(&scene.world, scene.seat).is_err());
}

#[test]
fn a_rider_that_is_seated_again_does_not_land() {
    let mut scene = Scene::seated(&with_exit());
    scene.world.eject(scene.seat).unwrap();
    scene.world.mount(scene.rider, scene.seat).unwrap();
    assert_eq!(scene.landings(), []);
}

#[test]
fn a_restore_lands_nobody_but_a_client_follows_its_server() {
    let standing = Scene::new(&with_exit()).world.save().unwrap();
    let mut scene = Scene::seated(&with_exit());
    scene.world.restore(&standing).unwrap();
    assert_eq!((scene.world.seat_of(scene.rider), scene.landings()), (Ok(None), vec![]));

    let (mut server, mut client) = (Scene::seated(&with_exit()), Scene::new(&with_exit()));
    server.world.serve(server.rider, 0.5).unwrap();
    client.world.connect(client.rider).unwrap();
    let mut exchange = |server: &mut Scene| {
        while let Some(request) = client.world.take_message(client.rider).unwrap() {
            server.world.receive_message(server.rider, &request).unwrap();
        }
        server.world.update(0.0).unwrap();
        while let Some(message) = server.world.take_message(server.rider).unwrap() {
            client.world.receive_message(client.rider, &message).unwrap();
        }
        (client.world.seat_of(client.rider).unwrap().is_some(), client.landings().len())
    };
    assert_eq!(exchange(&mut server), (true, 0));
    server.world.restore(&standing).unwrap();
    assert_eq!(exchange(&mut server), (false, 1));
}

#[test]
fn derived_keys_keep_the_values_that_are_in_saves() {
    let keys = ["", "a", "Tür 🚪"].map(key_from_name);
    assert_eq!(keys, [0x65F9_4E72_4211_1192, 0x57B1_EE26_4300_F646, 0x7198_D465_56DB_CBD3]);
    let path = ["Assets/Town.unity", "Crate", "0", "interactable"].map(|name| Vec::from_iter(name.encode_utf16()));
    let hash = path.iter().fold(0, |hash, name| extend_path_hash(hash, name));
    assert_eq!(key_from_path_hash(hash), 1_511_960_624_069_872_429);
    assert_eq!([0, u64::MAX].map(key_from_path_hash), [1, u64::MAX >> 1]);
}
