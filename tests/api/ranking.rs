//! Who comes first.

use crate::scene::*;

fn with_priority(z: f64, priority: i32) -> InteractableDef<'static> {
    InteractableDef { priority, ..ahead(z) }
}

#[test]
fn priority_wins_then_distance_then_registration_order() {
    let (mut world, player) = scene();
    let [far, first, second, vip] =
        [(2.0, 0), (1.0, 0), (1.0, 0), (3.0, 1)].map(|(z, p)| world.add(with_priority(z, p)));
    assert_eq!(world.ranked(player), [vip, first, second, far]);
    assert_eq!(world.focus(player), Ok(Some(vip)));
}

#[test]
fn reach_does_not_alter_the_rank() {
    let (mut world, player) = scene();
    let wide = world.add(InteractableDef { reach: 50.0, ..ahead(2.0) });
    let near = world.add(ahead(1.0));
    assert_eq!(world.ranked(player), [near, wide]);
}

#[test]
fn registration_order_survives_dormancy_disabling_and_slot_reuse() {
    let (mut world, player) = scene();
    let [gone, first, second, third] = [(); 4].map(|()| world.add(ahead(1.0)));
    world.unregister(gone).unwrap();
    let last = world.add(ahead(1.0));
    world.set_active(first, false).unwrap();
    world.set_enabled(second, false).unwrap();
    assert_eq!((world.ranked(player), world.interactables()), (vec![third, last], vec![second, third, last]));
    world.set_active(first, true).unwrap();
    world.set_enabled(second, true).unwrap();
    assert_eq!(world.ranked(player), [first, second, third, last]);
    assert_eq!(world.interactables(), [first, second, third, last]);
}

#[test]
fn the_tie_band_is_inclusive_and_runs_from_the_nearest_that_remains() {
    for (tie_band, order) in [(f32::INFINITY, [2, 1, 0]), (0.25, [1, 0, 2]), (0.0, [0, 1, 2])] {
        let (mut world, player) = scene_with(DetectorDef { tie_band, ..Default::default() });
        let ids = [(1.0, 0), (1.25, 1), (1.5, 2)].map(|(z, priority)| world.add(with_priority(z, priority)));
        assert_eq!(world.ranked(player), order.map(|index| ids[index]), "band {tie_band}");
    }
}

#[test]
fn a_cut_list_reports_nothing_beyond_the_cut() {
    let (mut world, player) = scene_with(DetectorDef { max_in_range: 1, ..Default::default() });
    let focus = world.add(ahead(1.0));
    world.step();
    let beyond = world.add(ahead(2.0));
    assert_eq!((world.step(), world.ranked(player)), (vec![], vec![focus]));
    assert_eq!(world.try_interact_with(player, beyond), Ok(Outcome::Refused(Reason::Outranked)));
}

#[test]
fn an_offer_can_override_priority_and_distance() {
    let (mut world, player) = scene();
    let plain = world.add(ahead(1.5));
    let as_if_near = world.add_with(ahead(2.0), &[ActionDef { ranking_distance: Some(1.0), ..action("a") }]);
    let urgent = world.add_with(ahead(3.0), &[ActionDef { priority: Some(1), ..action("b") }]);
    assert_eq!(world.ranked(player), [urgent, as_if_near, plain]);
}

#[test]
fn a_pinned_target_ranks_first_while_it_is_eligible() {
    let (mut world, player) = scene();
    let [vip, chosen] = [(1.0, 9), (2.0, 0)].map(|(z, priority)| world.add(with_priority(z, priority)));
    world.set_pinned(player, Some(chosen)).unwrap();
    assert_eq!(world.ranked(player), [chosen, vip]);
    world.put(chosen, 0.0, 0.0, 4.0);
    assert_eq!(world.ranked(player), [vip]);
}

#[test]
fn a_focus_that_loses_with_its_margins_ranks_without_them() {
    let (mut world, player) = scene_with(DetectorDef { switch_margin: 0.5, ..Default::default() });
    let old = world.add(ahead(2.0));
    world.step();
    let slightly_nearer = world.add(ahead(1.8));
    assert_eq!(world.ranked(player), [old, slightly_nearer]);
    let much_nearer = world.add(ahead(1.0));
    assert_eq!(world.ranked(player), [much_nearer, slightly_nearer, old]);
    assert_eq!(world.step(), []);
}

#[test]
fn aim_weight_trades_distance_for_facing() {
    // The nearer one faces 0.6, so they score 1 - 0.4w and 2 - 2w, and change places at 0.625.
    for (aim_weight, order) in [(0.0, [0, 1]), (0.62, [0, 1]), (0.63, [1, 0]), (1.0, [1, 0])] {
        let (mut world, player) = scene_with(DetectorDef { aim_weight, ..Default::default() });
        let ids = [at(0.8, 0.0, 0.6), ahead(2.0)].map(|def| world.add(def));
        assert_eq!(world.ranked(player), order.map(|index| ids[index]), "weight {aim_weight}");
    }
}

#[test]
fn the_switch_margin_never_makes_aiming_sticky() {
    let (mut world, player) = scene_with(DetectorDef { aim_weight: 1.0, switch_margin: 1.0, ..Default::default() });
    let [left, right] = [-0.02, 0.02].map(|x| world.add(at(x, 0.0, 1.0)));
    for (x, focus) in [(-0.02, left), (0.02, right), (-0.02, left)] {
        world.move_detector(player, DVec3::ZERO, vec3(x, 0.0, 1.0)).unwrap();
        assert_eq!(world.ranked(player)[0], focus);
    }
}

#[test]
fn a_query_around_a_point_needs_no_detector_and_queues_nothing() {
    let mut world = World::new(&WorldDef::default()).unwrap();
    let [far, behind, _out] = [150.0, -20.0, 201.0].map(|z| world.add(ahead(z)));
    world.add(InteractableDef { enabled: false, ..ahead(1.0) });
    assert_eq!(world.rank_around(&PointQuery::new(DVec3::ZERO, 200.0), u32::MAX), Ok(vec![behind, far]));
    assert_eq!(world.events(), []);
}

#[test]
fn a_pick_hits_the_first_enabled_shape() {
    let (mut world, _) = scene();
    let ball = |z| InteractableDef { shape: Shape::Sphere { radius: 1.0 }, ..ahead(z) };
    let [_behind, _far, near] = [-5.0, 900.0, 50.0].map(|z| world.add(ball(z)));
    let point = world.add(ahead(20.0));
    world.add(InteractableDef { enabled: false, ..ball(10.0) });
    let ray = Ray::new(DVec3::ZERO, Vec3::Z * 7.0);
    assert_eq!(world.pick(&ray), Ok(Some(RayHit { interactable: near, distance: 49.0 })));
    assert_eq!(world.pick(&Ray { max_distance: 48.0, ..ray }), Ok(None));
    assert_eq!(world.pick(&Ray { point_radius: 0.5, ..ray }), Ok(Some(RayHit { interactable: point, distance: 19.5 })));
}

#[test]
fn a_pick_finds_a_speck_at_any_distance() {
    for step in 0..200 {
        let (mut world, _) = scene_with(DetectorDef { range: 1e-4, ..Default::default() });
        let shape = Shape::Sphere { radius: 1e-5 };
        let speck = world.add(InteractableDef { shape, ..ahead(9e11 + f64::from(step) * 1.3e-4) });
        let hit = world.pick(&Ray::new(dvec3(0.0, 0.0, -9e11 - f64::from(step % 7) * 1.3e-4), Vec3::Z)).unwrap();
        assert_eq!(hit.map(|hit| hit.interactable), Some(speck), "step {step}");
    }
}

#[test]
fn a_cut_list_keeps_the_best_wherever_they_were_registered() {
    let (mut world, player) = scene_with(DetectorDef { max_in_range: 3, ..Default::default() });
    let ids = [9, 3, 8, 7, 1, 6, 5, 4, 2].map(|tenths| world.add(ahead(f64::from(tenths) / 10.0)));
    assert_eq!(world.ranked(player), [ids[4], ids[8], ids[1]]);
}

#[test]
fn a_switch_margin_can_rank_the_focus_nearer_than_zero() {
    // The focus ranks at -0.25, so the tie band ends at 0.25.
    for (z, priority, wins) in [(0.0, 0, false), (0.25, 1, true), (0.26, 1, false)] {
        let (mut world, player) = scene_with(DetectorDef { switch_margin: 0.5, tie_band: 0.5, ..Default::default() });
        world.add(ahead(0.25));
        world.step();
        let rival = world.add(with_priority(z, priority));
        assert_eq!(world.ranked(player)[0] == rival, wins, "a rival at {z}");
    }
}

#[test]
fn a_detector_without_a_cone_still_aims() {
    let (mut world, player) = scene_with(DetectorDef { aim_weight: 1.0, ..all_round() });
    let [behind, in_front] = [-1.0, 2.0].map(|z| world.add(ahead(z)));
    assert_eq!(world.ranked(player), [in_front, behind]);
}

#[test]
fn only_pure_aim_prefers_the_shape_that_the_ray_meets_first() {
    for (aim_weight, order) in [(0.5, [0, 1]), (1.0, [1, 0])] {
        let forward = vec3(3.0, 0.0, 4.0);
        let (mut world, player) = scene_with(DetectorDef { aim_weight, forward, ..Default::default() });
        let wall = |half_extents, def| InteractableDef { shape: Shape::Box { half_extents }, ..def };
        let walls = [wall(vec3(1.0, 9.0, 9.0), at(2.0, 0.0, 0.0)), wall(vec3(9.0, 9.0, 1.0), ahead(2.0))];
        let ids = walls.map(|def| world.add(def));
        assert_eq!(world.ranked(player), order.map(|index| ids[index]), "weight {aim_weight}");
    }
}

#[test]
fn the_switch_margin_works_at_an_endless_range() {
    let (mut world, player) = scene_with(DetectorDef { range: f32::INFINITY, switch_margin: 0.5, ..all_round() });
    let old = world.add(ahead(2.0));
    world.step();
    let slightly_nearer = world.add(ahead(1.8));
    assert_eq!(world.ranked(player), [old, slightly_nearer]);
}

#[test]
fn a_ranking_distance_ties_with_a_target_that_is_really_that_far() {
    let (mut world, player) = scene();
    let as_if = [ActionDef { ranking_distance: Some(1.5), ..action("a") }];
    let in_order = [(1.5, &[][..]), (2.0, &as_if), (1.0, &as_if), (1.5, &[])];
    let ids = in_order.map(|(z, actions)| world.add_with(ahead(z), actions));
    assert_eq!(world.ranked(player), ids);
}

#[test]
fn a_query_around_a_point_also_finds_what_offers_nothing() {
    let (mut world, player) = scene();
    let idle = world.add_with(ahead(1.0), &[ActionDef { enabled: false, ..action("a") }]);
    let car = world.add(ahead(2.0));
    world.set_vehicle(car, &VehicleDef::default()).unwrap();
    assert_eq!(world.ranked(player), []);
    assert_eq!(world.rank_around(&PointQuery::new(DVec3::ZERO, 3.0), u32::MAX), Ok(vec![idle, car]));
}

#[test]
fn a_pinned_target_takes_one_of_the_places_in_a_cut_list() {
    let (mut world, player) = scene_with(DetectorDef { max_in_range: 2, ..Default::default() });
    let [near, _, chosen] = [1.0, 2.0, 3.0].map(|z| world.add(ahead(z)));
    world.set_pinned(player, Some(chosen)).unwrap();
    assert_eq!(world.ranked(player), [chosen, near]);
}

#[test]
fn in_a_crowd_a_cut_list_is_the_start_of_the_whole_list() {
    let plain = DetectorDef::default();
    let defs = [plain, DetectorDef { tie_band: 0.25, ..plain }, DetectorDef { aim_weight: 1.0, ..plain }];
    let urgent = [ActionDef { priority: Some(2), ..action("a") }];
    for (def, max_in_range) in defs.into_iter().flat_map(|def| [(def, 1), (def, 3)]) {
        let (mut world, whole) = scene_with(DetectorDef { max_in_range: u32::MAX, ..def });
        let cut = world.join(DetectorDef { max_in_range, ..def });
        let mut rng = fastrand::Rng::with_seed(1);
        world.add(InteractableDef { layers: 0, ..ahead(0.1) });
        world.add(at(0.1, 0.0, 0.2));
        (0..60).for_each(|_| _ = world.add(at(rng.f64() - 0.5, rng.f64() - 0.5, 1.0 + rng.f64())));
        let mut compare_after = |change: &dyn Fn(&mut World)| {
            change(&mut world);
            for _ in 0..2 {
                let shown = world.ranked(cut);
                assert_eq!(shown, world.in_range(whole).unwrap()[..max_in_range as usize], "{def:?}");
            }
        };
        compare_after(&|_| {});
        compare_after(&|world| _ = world.add(with_priority(2.0, 1)));
        compare_after(&|world| _ = world.add(InteractableDef { priority: 1, ..at(0.1, 0.0, 0.3) }));
        compare_after(&|world| _ = world.add(with_priority(0.0, 1)));
        compare_after(&|world| _ = world.add_with(ahead(2.9), &urgent));
    }
}

#[test]
fn the_tie_band_is_inclusive_in_a_list_of_any_length() {
    for others in 0..4 {
        let (mut world, player) = scene_with(DetectorDef { tie_band: 0.25, ..Default::default() });
        let [near, vip] = [(1.0, 0), (1.25, 1)].map(|(z, priority)| world.add(with_priority(z, priority)));
        (0..others).for_each(|step| _ = world.add(ahead(2.0 + f64::from(step) / 2.0)));
        assert_eq!(world.ranked(player)[..2], [vip, near], "with {others} others");
    }
}

#[test]
fn pure_aim_prefers_a_point_under_the_crosshair_to_the_wall_behind_it() {
    let (mut world, player) = scene_with(DetectorDef { aim_weight: 1.0, range: 9.0, ..Default::default() });
    let wall = world.add(InteractableDef { shape: Shape::Box { half_extents: Vec3::ONE }, ..ahead(5.0) });
    let point = world.add(ahead(3.0));
    assert_eq!(world.ranked(player), [point, wall]);
}

#[test]
fn priority_counts_for_nothing_beyond_the_tie_band() {
    let (mut world, player) = scene_with(DetectorDef { tie_band: 0.5, ..Default::default() });
    let ids = [(0.5, 0), (1.0, 1), (1.5, 1), (2.5, 1)].map(|(z, priority)| world.add(with_priority(z, priority)));
    assert_eq!(world.ranked(player), [ids[1], ids[0], ids[2], ids[3]]);
}

#[test]
fn a_distant_high_priority_does_not_hide_a_crowd_inside_the_tie_band() {
    let (mut world, player) = scene_with(DetectorDef { tie_band: 0.5, max_in_range: 1, ..Default::default() });
    let mut ids = vec![world.add(with_priority(3.0, 1))];
    ids.extend((0..60).map(|_| world.add(ahead(1.0))));
    world.set_candidates(player, Some(&ids)).unwrap();
    assert_eq!(world.ranked(player), [ids[1]]);
}

#[test]
fn in_a_crowd_the_next_focus_may_be_much_farther_than_the_last() {
    let (mut world, player) = scene_with(DetectorDef { max_in_range: 1, ..Default::default() });
    let [old, next] = [0.25, 2.0].map(|z| world.add(with_priority(z, 1)));
    world.add(InteractableDef { reach: 3.0, ..with_priority(2.5, 1) });
    (0..60).for_each(|step| _ = world.add(ahead(0.3 + f64::from(step) / 25.0)));
    assert_eq!(world.ranked(player), [old]);
    world.put(old, 0.25, 0.0, 0.1);
    assert_eq!(world.ranked(player), [next]);
}
