//! What a detector with a crosshair, or a pointer, chooses.

use crate::scene::*;

fn first_person() -> (World, DetectorId) {
    scene_with(DetectorDef { aim_weight: 1.0, crosshair_radius: 0.12, min_facing_dot: 0.98, ..Default::default() })
}

fn cube(x: f64, z: f64, side: f32) -> InteractableDef<'static> {
    InteractableDef { shape: Shape::Box { half_extents: Vec3::splat(side / 2.0) }, ..at(x, 0.0, z) }
}

#[test]
fn what_is_under_the_crosshair_beats_a_higher_priority_beside_it() {
    let (mut world, player) = first_person();
    let gem = world.add(InteractableDef { priority: 9, ..at(0.25, 0.0, 1.5) });
    let door = world.add(cube(0.0, 2.5, 1.0));
    assert_eq!(world.ranked(player), [door, gem]);
}

#[test]
fn a_near_miss_on_a_small_thing_beats_the_big_thing_behind_it() {
    let (mut world, player) = first_person();
    let desk = world.add(cube(0.0, 2.0, 1.0));
    let coin = world.add(at(0.1, 0.0, 1.5));
    assert_eq!(world.ranked(player), [coin, desk]);
    world.put(coin, 0.15, 0.0, 1.5);
    assert_eq!(world.ranked(player), [desk, coin]);
}

#[test]
fn a_hit_on_a_small_thing_beats_a_near_miss_on_a_nearer_one() {
    let (mut world, player) = first_person();
    let beside = world.add(cube(-0.03, 1.0, 0.04));
    let aimed_at = world.add(cube(0.045, 1.2, 0.1));
    assert_eq!(world.ranked(player), [aimed_at, beside]);
}

#[test]
fn a_shape_around_the_eye_does_not_take_the_crosshair() {
    let (mut world, player) = first_person();
    let zone = world.add(cube(0.0, 0.0, 2.0));
    let chest = world.add(cube(0.0, 2.5, 0.5));
    assert_eq!(world.ranked(player), [chest, zone]);
}

#[test]
fn a_pointed_target_can_be_held_from_behind_but_not_from_afar() {
    let (mut world, player) = scene();
    let behind = world.add_with(ahead(-1.0), &[hold(1.0)]);
    world.set_pinned(player, Some(behind)).unwrap();
    assert_eq!(world.ranked(player), []);
    world.set_pointed(player, Some(behind)).unwrap();
    assert_eq!(world.ranked(player), [behind]);
    assert_eq!(world.press(player, 0), Ok(Outcome::Done));
    assert!(kinds(&world.tick(1.0)).contains(&Interacted));
    world.put(behind, 0.0, 0.0, -4.0);
    assert_eq!(world.ranked(player), []);
}

#[test]
fn a_pointed_target_says_why_it_is_not_the_focus() {
    let (mut world, player) = scene_with(DetectorDef { sight: true, ..Default::default() });
    let (behind, crank) = (world.add(ahead(-1.0)), world.add_with(ahead(1.0), &[hold(1.0)]));
    world.set_pointed(player, Some(behind)).unwrap();
    world.step_hiding(&[behind]);
    assert_eq!(world.explain(player, behind).unwrap().reason, Reason::Blocked);
    assert_eq!(world.press(player, 0), Ok(Outcome::Done));
    world.step_hiding(&[]);
    assert_eq!(world.in_range(player).unwrap(), [crank]);
    assert_eq!(world.explain(player, behind).unwrap().reason, Reason::OutsideCone);
}
