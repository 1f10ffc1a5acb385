//! Who may be focused.

use crate::scene::*;

/// The first rule that fails.
fn verdict(player: DetectorDef, target: InteractableDef<'_>) -> Reason {
    let (mut world, player) = scene_with(player);
    let target = world.add(target);
    let listed = world.ranked(player) == [target];
    let reason = world.explain(player, target).unwrap().reason;
    assert_eq!(listed, reason == Reason::None);
    reason
}

fn by_default(target: InteractableDef<'_>) -> Reason {
    verdict(DetectorDef::default(), target)
}

#[test]
fn the_default_range_is_three_and_is_inclusive() {
    assert_eq!(by_default(ahead(3.0)), Reason::None);
    assert_eq!(by_default(ahead(3f32.next_up().into())), Reason::OutOfRange);
}

#[test]
fn positions_are_subtracted_as_doubles_and_compared_as_floats() {
    assert_eq!(by_default(ahead(3.0 + 1e-9)), Reason::None);
    let distant = DetectorDef { position: dvec3(0.0, 0.0, 1e9), ..Default::default() };
    assert_eq!([3.0, 3.001].map(|z| verdict(distant, ahead(1e9 + z))), [Reason::None, Reason::OutOfRange]);
}

#[test]
fn the_default_cone_is_sixty_degrees_to_each_side() {
    let at_angle = |degrees: f64| by_default(at(degrees.to_radians().sin(), 0.0, degrees.to_radians().cos()));
    assert_eq!([59.9, -59.9].map(at_angle), [Reason::None; 2]);
    assert_eq!([60.1, -60.1, 180.0].map(at_angle), [Reason::OutsideCone; 3]);
}

#[test]
fn the_cone_is_inclusive_at_any_width() {
    for (min_facing_dot, target) in [(1.0, ahead(2.0)), (0.0, at(1.0, 0.0, 0.0)), (-1.0, ahead(-2.0))] {
        assert_eq!(verdict(DetectorDef { min_facing_dot, ..Default::default() }, target), Reason::None);
    }
}

#[test]
fn range_zero_reaches_only_what_it_overlaps_whatever_the_cone() {
    let player = DetectorDef { range: 0.0, min_facing_dot: 1.0, ..Default::default() };
    assert_eq!(verdict(player, ahead(0.0)), Reason::None);
    assert_eq!(verdict(player, InteractableDef { shape: Shape::Sphere { radius: 2.0 }, ..ahead(-1.0) }), Reason::None);
    assert_eq!(verdict(player, ahead(0.001)), Reason::OutOfRange);
    assert_eq!(verdict(player, InteractableDef { reach: 2.0, ..ahead(2.0) }), Reason::None);
}

#[test]
fn gates_and_layers_each_shut_a_target_out() {
    assert_eq!(by_default(InteractableDef { enabled: false, ..ahead(1.0) }), Reason::Disabled);
    assert_eq!(by_default(InteractableDef { active: false, ..ahead(1.0) }), Reason::Inactive);
    let on = |layers| verdict(DetectorDef { layers: 0b110, ..all_round() }, InteractableDef { layers, ..ahead(1.0) });
    assert_eq!([0b011, 0b001, 0].map(on), [Reason::None, Reason::WrongLayer, Reason::WrongLayer]);
}

#[test]
fn a_detector_ignores_its_own_parts_and_their_children() {
    let (mut world, player) = scene();
    let thief = world.join(DetectorDef::default());
    let backpack = world.add(InteractableDef { owner: Some(player), ..ahead(1.0) });
    let pocket = world.add(ahead(2.0));
    world.set_parent(pocket, Some(backpack), None).unwrap();
    assert_eq!((world.ranked(player), world.ranked(thief)), (vec![], vec![backpack, pocket]));
}

#[test]
fn a_side_turns_with_its_target() {
    let locker = InteractableDef { side: Vec3::Z, ..ahead(1.0) };
    assert_eq!(by_default(locker), Reason::WrongSide);
    let rotation = Quat::from_rotation_y(3.0).into();
    assert_eq!(by_default(InteractableDef { rotation, ..locker }), Reason::None);
    assert_eq!(by_default(InteractableDef { rotation, side_min_dot: 0.999, ..locker }), Reason::WrongSide);
}

#[test]
fn distance_runs_to_the_nearest_point_of_each_shape() {
    let distance = |def| {
        let (mut world, player) = scene();
        let target = world.add(def);
        world.explain(player, target).unwrap().value
    };
    let shaped = |shape| InteractableDef { shape, ..ahead(10.0) };
    let plank = shaped(Shape::Box { half_extents: vec3(4.0, 0.0, 1.0) });
    let quarter_turn = Quat::from_rotation_y(std::f32::consts::FRAC_PI_2).into();
    for (def, expected) in [
        (shaped(Shape::Sphere { radius: 2.0 }), 8.0),
        (shaped(Shape::Capsule { radius: 1.0, half_segment: Vec3::Y * 4.0 }), 9.0),
        (shaped(Shape::Capsule { radius: 1.0, half_segment: Vec3::Z * 4.0 }), 5.0),
        (plank, 9.0),
        (InteractableDef { shape_rotation: quarter_turn, ..plank }, 6.0),
        (InteractableDef { shape_offset: Vec3::X * 2.0, rotation: quarter_turn, ..plank }, 4.0),
        (InteractableDef { shape_offset: vec3(0.0, 4.0, -7.0), ..ahead(10.0) }, 5.0),
    ] {
        assert!((distance(def) - expected).abs() < 1e-5, "{def:?}");
    }
}

#[test]
fn a_shape_that_the_forward_ray_hits_is_in_the_cone() {
    let wall =
        |length| InteractableDef { shape: Shape::Box { half_extents: vec3(0.1, 1.0, length) }, ..at(1.0, 0.0, 0.0) };
    let player = DetectorDef { forward: vec3(0.2, 0.0, 1.0), ..Default::default() };
    assert_eq!([10.0, 2.0].map(|length| verdict(player, wall(length))), [Reason::None, Reason::OutsideCone]);
}

#[test]
fn level_facing_keeps_a_coin_at_the_feet_in_the_cone() {
    let level = DetectorDef { level_facing: true, ..Default::default() };
    assert_eq!(by_default(at(0.0, -1.0, 0.2)), Reason::OutsideCone);
    assert_eq!(verdict(level, at(0.0, -1.0, 0.2)), Reason::None);
    assert_eq!(verdict(level, at(0.0, -1.0, -0.2)), Reason::OutsideCone);
}

#[test]
fn a_vector_that_flattens_to_nothing_passes() {
    let level = DetectorDef { level_facing: true, ..Default::default() };
    assert_eq!(verdict(level, at(0.0, -1.0, 0.0)), Reason::None);
    assert_eq!(verdict(DetectorDef { forward: Vec3::NEG_Y, ..level }, ahead(-1.0)), Reason::None);
}

#[test]
fn a_detector_follows_the_axes_of_its_world() {
    let (mut world, player) = scene_with(DetectorDef { level_facing: true, ..Default::default() });
    let [along_z, along_x] = [at(-0.1, 0.0, 1.0), at(0.2, 0.0, -2.0)].map(|def| world.add(def));
    assert_eq!(world.ranked(player), [along_z]);
    world.set_def(&WorldDef { up: Vec3::Z, forward: Vec3::X, ..Default::default() }).unwrap();
    assert_eq!(world.ranked(player), [along_x]);
}

#[test]
fn the_hosts_candidates_replace_the_index_but_no_rule() {
    let (mut world, player) = scene();
    let [near, sensed, distant] = [1.0, 2.0, 9.0].map(|z| world.add(ahead(z)));
    world.set_candidates(player, Some(&[distant, sensed, sensed])).unwrap();
    assert_eq!(world.ranked(player), [sensed]);
    world.set_candidates(player, None).unwrap();
    assert_eq!(world.ranked(player), [near, sensed]);
}

#[test]
fn explain_gives_the_numbers_or_the_rival() {
    let (mut world, player) = scene();
    let [focus, second, distant, behind, barely] = [1.0, 2.0, 3.4, -1.0, 3.002].map(|z| world.add(ahead(z)));
    assert_eq!(world.explain(player, focus).unwrap().reason, Reason::NotUpdated);
    world.step();
    let why = |target| world.explain(player, target).unwrap();
    assert_eq!(why(focus).to_string(), "focused");
    assert_eq!((why(second).reason, why(second).rank, why(second).rival), (Reason::Outranked, 2, focus));
    assert_eq!(why(distant).to_string(), "0.40 out of range (at 3.40, limit 3.00)");
    assert_eq!(why(behind).to_string(), "outside the cone (facing -1.00, needs 0.50)");
    assert_eq!(why(barely).to_string(), "0.002 out of range (at 3.002, limit 3.000)");
}

#[test]
fn a_target_too_near_to_have_a_distance_is_in_the_cone() {
    assert_eq!(by_default(ahead(-1e-30)), Reason::None);
}

#[test]
fn explain_counts_the_exit_margin_in_the_limit_of_the_focus() {
    let (mut world, player) = scene_with(DetectorDef { exit_margin: 0.5, ..Default::default() });
    let focus = world.add(ahead(1.0));
    world.step();
    world.put(focus, 0.0, 0.0, 4.0);
    assert_eq!(world.explain(player, focus).unwrap().to_string(), "0.50 out of range (at 4.00, limit 3.50)");
}

#[test]
fn a_forward_that_points_nowhere_is_refused_and_changes_nothing() {
    let (mut world, player) = scene();
    let coin = world.add(ahead(1.0));
    for forward in [Vec3::ZERO, vec3(0.0, 0.0, f32::INFINITY), Vec3::NAN] {
        let error = world.move_detector(player, DVec3::splat(50.0), forward).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidArgument);
        assert_eq!(world.ranked(player), [coin]);
    }
}
