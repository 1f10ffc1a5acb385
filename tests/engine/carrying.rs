//! Driving a held body.

use super::*;

const STEP: f32 = 1.0 / 60.0;

/// A holder whose detector is 1.5 above the origin, with its hand 1 along x, and a body that nothing obstructs.
struct Carry {
    world: World,
    holder: DetectorId,
    item: InteractableId,
    body: HeldBody,
    drive: HeldDrive,
}

impl Carry {
    fn new(position: DVec3) -> Self {
        let Scene { mut world, rider: holder, .. } = Scene::new(&SeatDef::default());
        let item = grabbable(&mut world);
        world.set_hands(holder, &HandsDef::default()).unwrap();
        assert_eq!(world.give(holder, 0, item), Ok(Outcome::Done));
        let target = Pose::at(DVec3::new(1.0, 1.5, 0.0));
        let body = HeldBody { pose: Pose::at(position), target, above_feet: 1.5, seconds: STEP };
        Self { world, holder, item, body, drive: HeldDrive::default() }
    }

    fn step(&mut self) -> Option<HeldDrive> {
        self.drive = METRES.drive(&mut self.world, self.item, &self.body, &self.drive).unwrap()?;
        Some(self.drive)
    }

    fn walk(&mut self, by: DVec3) {
        let position = self.world.detector_def(self.holder).unwrap().position + by;
        self.world.move_detector(self.holder, position, Vec3::X).unwrap();
        self.body.target.position += by;
    }
}

fn grabbable(world: &mut World) -> InteractableId {
    let item = world.register(&InteractableDef::default()).unwrap();
    world.set_grabbable(item, &GrabbableDef::default()).unwrap();
    item
}

#[test]
fn a_body_rests_for_a_step_and_then_reaches_the_hand_of_a_holder_faster_than_its_own_limit() {
    let mut carry = Carry::new(DVec3::X);
    assert_eq!(carry.step().map(|drive| (drive.velocity, drive.must_jump)), Some((Velocity::default(), 0)));
    for _ in 0..30 {
        carry.walk(DVec3::Z * 0.75);
        let linear = carry.step().unwrap().velocity.linear;
        carry.body.pose.position += (linear * STEP).as_dvec3();
    }
    carry.walk(DVec3::Z * 0.75);
    assert!(carry.body.pose.position.distance(carry.body.target.position) < 1e-3);
}

#[test]
fn a_body_jumps_from_afar_and_after_a_teleport_and_sets_out_above_the_floor() {
    let mut carry = Carry::new(DVec3::X * 9.0);
    assert_eq!(carry.step().unwrap().must_jump, 1);
    carry.body.pose = carry.body.target;
    assert_eq!(carry.step().unwrap().must_jump, 0);
    carry.walk(DVec3::Z * 20.0);
    assert_eq!(carry.step().unwrap().must_jump, 1);
    assert_eq!(METRES.carry_start(&carry.world, carry.holder, 0.0), Ok(DVec3::new(0.0, 2.25, 20.0)));
}

#[test]
fn a_body_is_lost_when_it_is_left_behind_but_not_when_it_is_held_short() {
    let mut carry = Carry::new(DVec3::Y * 1.5);
    carry.body.target.position.x = 2.0;
    assert!((0..60).all(|_| carry.step().is_some()));
    carry.body.pose.position.x = -3.1;
    assert!((10..=13).contains(&std::iter::from_fn(|| carry.step()).take(60).count()));
    let released = carry.world.poll_events().find(|event| event.kind == EventKind::ClaimReleased);
    assert_eq!(released.map(|event| event.reason), Some(Reason::Stuck));
}

#[test]
fn a_body_slides_along_what_is_heavy_and_pushes_what_is_light() {
    let velocity = Velocity { linear: Vec3::new(10.0, 0.0, 4.0), ..Velocity::default() };
    let against = |mass, held_mass| {
        let contact = HeldContact { normal: Vec3::NEG_X, gap: 0.5, velocity: Vec3::X, mass, held_mass };
        METRES.limit(velocity, &contact, 0.5).unwrap().linear
    };
    assert_eq!([against(f32::INFINITY, 1.0), against(26.0, 1.0)], [Vec3::new(2.0, 0.0, 4.0); 2]);
    assert_eq!([against(25.0, 1.0), against(40.0, 40.0)], [Vec3::new(5.0, 0.0, 4.0); 2]);
    assert!(METRES.limit(velocity, &HeldContact { normal: Vec3::NAN, ..HeldContact::default() }, STEP).is_err());
}

#[test]
fn the_carriers_of_a_cup_run_through_a_tray_a_hand_and_a_seat_to_the_car() {
    let Carry { mut world, holder, item: tray, .. } = Carry::new(DVec3::X);
    let (cup, car, seat) = (grabbable(&mut world), grabbable(&mut world), world.interactable_with_key(2).unwrap());
    world.set_socket(tray, &SocketDef::default()).unwrap();
    world.set_parent(seat, Some(car), None).unwrap();
    assert_eq!([world.insert_in_socket(tray, cup), world.mount(holder, seat)], [Ok(Outcome::Done), Ok(Outcome::Done)]);
    let thing = |interactable| Carrier { interactable, ..Carrier::default() };
    let expected = [thing(tray), Carrier { detector: holder, ..Carrier::default() }, thing(seat), thing(car)];
    assert_eq!(Vec::from_iter(carriers(&world, cup.into()).unwrap()), expected);
}
