//! Line of sight, through probes.

use crate::scene::*;

fn coins(max_in_range: u32) -> (World, DetectorId, Vec<InteractableId>) {
    let (mut world, player) = scene_with(DetectorDef { sight: true, max_in_range, ..Default::default() });
    let coins = (1..=100).map(|step| world.add(ahead(f64::from(step) / 50.0))).collect();
    (world, player, coins)
}

/// Answers every round, and returns their sizes.
fn rounds(world: &mut World, hidden: &[InteractableId]) -> Vec<usize> {
    let round = || {
        let probes = world.take_probes(None, usize::MAX).unwrap().to_vec();
        world.answer_probes(probes.iter().map(|probe| (probe.id, !hidden.contains(&probe.interactable)))).unwrap();
        Some(probes.len()).filter(|&count| count > 0)
    };
    std::iter::from_fn(round).collect()
}

#[test]
fn tracking_only_the_focus_costs_one_ray() {
    let (mut world, player, coins) = coins(1);
    for _ in 0..2 {
        assert_eq!(rounds(&mut world, &[]), [1]);
        assert_eq!(world.ranked(player), [coins[0]]);
    }
}

#[test]
fn blocked_targets_give_way_in_doubling_rounds() {
    let (mut world, player, coins) = coins(1);
    assert_eq!(rounds(&mut world, &coins[..20]), [1, 2, 4, 8, 16]);
    assert_eq!(world.ranked(player), [coins[20]]);
}

#[test]
fn a_whole_list_is_asked_about_in_one_round() {
    let (mut world, player, coins) = coins(u32::MAX);
    assert_eq!(rounds(&mut world, &coins[..20]), [100]);
    assert_eq!(world.ranked(player), coins[20..]);
}

#[test]
fn answers_last_one_update_and_an_unanswered_probe_is_blocked() {
    let (mut world, player, coins) = coins(1);
    world.step_hiding(&[]);
    assert_eq!(story(&world.step()), [(FocusLost, coins[0], Reason::Blocked)]);
    let late = world.take_probes(None, 1).unwrap()[0].id;
    assert_eq!(world.ranked(player), []);
    assert_eq!(world.answer_probes([(late, true)]).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_probe_starts_at_the_eye_and_names_both_parties() {
    let (mut world, _without_sight) = scene();
    let player = world.join(DetectorDef { sight: true, eye_offset: Vec3::Y, user_data: 1, ..Default::default() });
    let coin = world.add(InteractableDef { user_data: 2, ..ahead(2.0) });
    world.add(ahead(4.0));
    let &[probe] = world.take_probes(None, 8).unwrap() else { panic!("one line matters") };
    assert_eq!((probe.detector, probe.detector_user_data, probe.from), (player, 1, DVec3::Y));
    assert_eq!((probe.interactable, probe.interactable_user_data, probe.to), (coin, 2, DVec3::Z * 2.0));
}

#[test]
fn removing_either_party_between_a_probe_and_its_answer_is_harmless() {
    let (mut world, player, coins) = coins(1);
    let other = world.join(DetectorDef { sight: true, max_in_range: 1, ..Default::default() });
    let probes = world.take_probes(None, 8).unwrap().to_vec();
    world.unregister(coins[0]).unwrap();
    world.destroy_detector(other).unwrap();
    world.answer_probes(probes.iter().map(|probe| (probe.id, true))).unwrap();
    assert_eq!(world.ranked(player), []);
    rounds(&mut world, &[]);
    assert_eq!(world.ranked(player), [coins[1]]);
}

#[test]
fn losing_sight_cancels_a_hold() {
    let (mut world, player) = scene_with(DetectorDef { sight: true, ..Default::default() });
    let valve = world.add_with(ahead(1.0), &[hold(2.0)]);
    world.step_hiding(&[]);
    world.press(player, 0).unwrap();
    assert_eq!(kinds(&world.step_hiding(&[])), [HoldStarted]);
    assert_eq!(story(&world.step_hiding(&[valve]))[0], (HoldCancelled, valve, Reason::Blocked));
}

#[test]
fn a_target_beyond_the_cut_is_outranked_and_not_blocked() {
    let (mut world, player, coins) = coins(1);
    world.step_hiding(&coins[..1]);
    let why = |coin| world.explain(player, coin).unwrap().reason;
    assert_eq!([coins[0], coins[coins.len() - 1]].map(why), [Reason::Blocked, Reason::Outranked]);
}

#[test]
fn the_rival_that_unseats_the_focus_is_asked_about_even_if_it_is_not_listed() {
    let def = DetectorDef { sight: true, max_in_range: 1, tie_band: 0.4, switch_margin: 0.5, ..Default::default() };
    let (mut world, player) = scene_with(def);
    world.add(ahead(1.0));
    world.step_hiding(&[]);
    // With the margin the band ends at 0.9, and the second wins. Without it the band ends at 1.2.
    let rivals =
        [(0.8, 0), (0.85, 1), (1.1, 2)].map(|(z, priority)| world.add(InteractableDef { priority, ..ahead(z) }));
    world.step_hiding(&[]);
    assert_eq!(world.focus(player), Ok(Some(rivals[2])));
}
