use super::*;

const HERO: u64 = 100;

fn enabled(world: &World, id: InteractableId) -> bool {
    world.interactable_def(id).unwrap().enabled
}

fn refusal(world: &mut World, detector: DetectorId) -> Reason {
    world.step();
    world.offers(detector, None).unwrap().next().unwrap().refusal
}

/// A used lever, a collected coin and a tagged hero.
fn played() -> Vec<u8> {
    let (mut world, hero) = scene_with(player(HERO));
    world.add(InteractableDef { single_use: true, ..keyed(1, 1.0) });
    let coin = world.add(keyed(2, 2.0));
    world.step();
    world.try_interact(hero).unwrap();
    world.consume(coin).unwrap();
    world.set_tag(hero, "brave", true).unwrap();
    world.save().unwrap()
}

#[test]
fn a_snapshot_restores_into_a_world_built_in_another_order() {
    let mut world = World::new(&WorldDef::default()).unwrap();
    let (coin, lever, hero) = (world.add(keyed(2, 2.0)), world.add(keyed(1, 1.0)), world.join(player(HERO)));
    world.restore(&played()).unwrap();
    let null = InteractableId::NULL;
    let expected =
        [(Consumed, coin, Reason::None), (GateRestored, lever, Reason::None), (Restored, null, Reason::None)];
    assert_eq!(story(&world.events()), expected);
    assert!(!enabled(&world, lever) && !world.has_interactable(coin) && world.has_tag(hero, "brave").unwrap());
    assert_eq!(world.save().unwrap(), played());
}

#[test]
fn state_for_a_key_that_is_not_loaded_is_saved_again_and_applied_when_it_registers() {
    let mut world = World::new(&WorldDef::default()).unwrap();
    world.restore(&played()).unwrap();
    assert_eq!(world.save().unwrap(), played());
    let (lever, hero) = (world.add(keyed(1, 1.0)), world.join(player(HERO)));
    assert!(!enabled(&world, lever) && world.has_tag(hero, "brave").unwrap());
    assert_eq!(world.save().unwrap(), played());
}

#[test]
fn a_consumed_key_stays_valid_for_setting_up_and_goes_before_anyone_sees_it() {
    let (mut world, _) = scene_with(player(HERO));
    world.restore(&played()).unwrap();
    world.events();
    let coin = world.add_with(keyed(2, 1.0), &[action("take")]);
    assert_eq!(story(&world.step()), [(Consumed, coin, Reason::None)]);
    assert!(world.is_consumed(2));
    assert_eq!(world.save().unwrap(), played());
}

#[test]
fn loading_an_earlier_save_undoes_later_play_and_names_what_to_bring_back() {
    let (mut world, hero) = scene_with(player(HERO));
    let (lever, coin) = (world.add(keyed(1, 1.0)), world.add(keyed(2, 2.0)));
    let earlier = world.save().unwrap();
    world.set_enabled(lever, false).unwrap();
    world.set_tag(hero, "brave", true).unwrap();
    world.consume(coin).unwrap();
    world.restore(&earlier).unwrap();
    assert_eq!(of_kind(&world.events(), Revived).iter().map(|event| event.amount).collect::<Vec<_>>(), [2]);
    assert!(enabled(&world, lever) && !world.is_consumed(2) && !world.has_tag(hero, "brave").unwrap());
    assert_eq!(world.save().unwrap(), earlier);
}

#[test]
fn actions_with_one_name_and_slot_are_saved_apart() {
    let (mut world, hero) = scene();
    let once = ActionDef { single_use: true, ..action("take") };
    world.add_with(keyed(1, 1.0), &[once.clone(), once.clone(), once]);
    for outcome in [Outcome::Done, Outcome::Done, Outcome::Done, Outcome::Nothing] {
        world.restore(&world.save().unwrap()).unwrap();
        world.step();
        assert_eq!(world.try_interact(hero), Ok(outcome));
    }
}

#[test]
fn unloading_keeps_a_cooldown_and_a_spent_action() {
    let actions =
        [ActionDef { single_use: true, ..action("first") }, ActionDef { cooldown_seconds: 2.0, ..action("ring") }];
    let (mut world, hero) = scene();
    let bell = world.add_with(keyed(1, 1.0), &actions);
    for _ in actions.iter() {
        world.step();
        assert_eq!(world.try_interact(hero), Ok(Outcome::Done));
    }
    world.tick(0.5);
    world.unregister(bell).unwrap();
    world.add_with(keyed(1, 1.0), &actions);
    world.tick(1.25);
    assert_eq!(refusal(&mut world, hero), Reason::CoolingDown);
    world.tick(0.25);
    assert_eq!(refusal(&mut world, hero), Reason::None);
}

#[test]
fn a_gate_stays_saved_when_the_object_is_registered_again_already_shut() {
    let (mut world, _) = scene();
    let lever = world.add(keyed(1, 1.0));
    world.set_enabled(lever, false).unwrap();
    let shut = world.save().unwrap();
    world.unregister(lever).unwrap();
    world.add(InteractableDef { enabled: false, ..keyed(1, 1.0) });
    assert_eq!(world.save().unwrap(), shut);
}

#[test]
fn forgetting_a_key_makes_it_new_and_resetting_restores_the_def() {
    let (mut world, hero) = scene_with(player(HERO));
    let untouched = world.save().unwrap();
    world.restore(&played()).unwrap();
    assert_eq!([world.forget(2), world.forget(2)], [true, false]);
    let (lever, coin) = (world.add(keyed(1, 1.0)), world.add(keyed(2, 2.0)));
    world.reset(lever).unwrap();
    world.reset_detector(hero).unwrap();
    assert_eq!(world.ranked(hero), [lever, coin]);
    assert_eq!(world.save().unwrap(), untouched);
}

#[test]
fn a_saved_claim_waits_for_both_of_its_parties() {
    let (mut first, hero) = scene_with(player(HERO));
    let bench = first.add(keyed(1, 1.0));
    first.reserve(hero, bench).unwrap();
    let saved = first.save().unwrap();

    let mut world = World::new(&WorldDef::default()).unwrap();
    world.restore(&saved).unwrap();
    let bench = world.add(keyed(1, 1.0));
    world.step();
    assert_eq!((world.interactable_claims(bench).unwrap().len(), world.save().unwrap()), (0, saved.clone()));
    let hero = world.join(player(HERO));
    assert_eq!(of_kind(&world.step(), ClaimTaken).len(), 1);
    assert_eq!((world.detector_claims(hero).unwrap()[0].target, world.save().unwrap()), (bench, saved));
}

#[test]
fn a_hold_is_not_saved_and_a_restore_cancels_it() {
    let (mut world, hero) = scene_with(player(HERO));
    let valve = world.add_with(keyed(1, 1.0), &[hold(2.0)]);
    let before = world.save().unwrap();
    world.step();
    world.press(hero, 0).unwrap();
    world.tick(1.0);
    assert_eq!(world.save().unwrap(), before);
    world.restore(&before).unwrap();
    assert_eq!(story(&world.events())[0], (HoldCancelled, valve, Reason::Restored));
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused_and_changes_nothing() {
    let (mut world, _) = scene_with(player(HERO));
    world.add(keyed(1, 1.0));
    let (good, before) = (played(), world.save().unwrap());
    let truncated = (0..good.len()).map(|length| good[..length].to_vec());
    let flipped = (0..good.len() * 8).map(|bit| {
        let mut bytes = good.clone();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    });
    for bytes in truncated.chain(flipped) {
        assert_eq!(world.restore(&bytes).unwrap_err().kind(), ErrorKind::BadData, "{bytes:?}");
    }
    assert_eq!((world.events(), world.save().unwrap()), (vec![], before));
}

#[test]
fn the_message_names_a_newer_format_or_another_kind_of_file() {
    let (mut world, _) = scene();
    let mut newer = played();
    newer[4] = 3;
    reseal(&mut newer);
    let error = world.restore(&newer).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NewerFormat);
    assert_eq!(error.to_string(), "the snapshot has format 3, and this library reads up to 2");
    let mut partial = played();
    partial[8] = 2;
    reseal(&mut partial);
    assert_eq!(world.restore(&partial).unwrap_err().kind(), ErrorKind::NewerFormat);
    assert_eq!(world.restore(b"{\"save\": 1}").unwrap_err().to_string(), "these bytes are not a Nearhand snapshot");
}

#[test]
fn being_unavailable_hides_a_target_but_is_not_saved_and_outlasts_a_restore() {
    let (mut world, hero) = scene();
    let lever = world.add(keyed(1, 1.0));
    let untouched = world.save().unwrap();
    world.set_available(lever, false).unwrap();
    assert_eq!((world.ranked(hero), enabled(&world, lever), world.save().unwrap()), (vec![], true, untouched.clone()));
    world.set_enabled(lever, false).unwrap();
    world.restore(&untouched).unwrap();
    assert_eq!((world.ranked(hero), enabled(&world, lever), world.is_available(lever)), (vec![], true, Ok(false)));
    world.set_available(lever, true).unwrap();
    assert_eq!(world.ranked(hero), [lever]);
}
