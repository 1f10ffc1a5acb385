//! Actions that take time, and reservations.

use crate::actions::facing;
use crate::scene::*;

fn holding(def: ActionDef<'_>) -> (World, DetectorId, InteractableId) {
    let (mut world, player, target) = facing(&[def, ActionDef { slot: 1, ..action("knock") }]);
    assert_eq!(world.press(player, 0), Ok(Outcome::Done));
    assert_eq!(story(&world.events()), [(HoldStarted, target, Reason::None)]);
    (world, player, target)
}

fn newcomer(world: &mut World) -> DetectorId {
    let other = world.join(DetectorDef::default());
    world.step();
    other
}

#[test]
fn a_hold_reports_progress_and_then_acts_once() {
    let (mut world, player, _) = holding(hold(2.0));
    assert_eq!(
        world.tick(0.5).iter().map(|event| (event.kind, event.value)).collect::<Vec<_>>(),
        [(HoldProgress, 0.25)]
    );
    let events = world.tick(100.0);
    assert_eq!((kinds(&events), events[0].value), (vec![HoldProgress, Interacted], 1.0));
    assert_eq!((world.hold(player), world.release(player, 0)), (Ok(None), Ok(Outcome::Nothing)));
}

#[test]
fn holds_and_cooldowns_take_the_same_time_at_any_frame_rate() {
    for rate in [24, 30, 50, 60, 72, 90, 120, 144, 165, 240, 1000, 3000] {
        let (mut world, player, _) = holding(ActionDef { cooldown_seconds: 1.0, ..hold(2.0) });
        let mut frames_until = |kind| (1..).find(|_| kinds(&world.tick(1.0 / rate as f32)).contains(&kind));
        assert_eq!([Interacted, PromptChanged].map(&mut frames_until), [Some(2 * rate), Some(rate)], "{rate} Hz");
        assert_eq!(world.try_interact(player), Ok(Outcome::Done));
    }
}

#[test]
fn a_hold_keeps_the_focus_while_it_lasts() {
    let (mut world, player, valve) = holding(hold(2.0));
    let vip = world.add(InteractableDef { priority: 9, ..ahead(0.5) });
    world.set_pinned(player, Some(vip)).unwrap();
    assert_eq!(world.ranked(player), [valve, vip]);
    world.release(player, 0).unwrap();
    assert_eq!(world.ranked(player), [vip, valve]);
}

#[test]
fn another_key_neither_acts_nor_cancels() {
    let (mut world, player, _) = holding(hold(2.0));
    assert_eq!(world.press(player, 1), Ok(Outcome::Refused(Reason::Busy)));
    assert_eq!(world.release(player, 1), Ok(Outcome::Nothing));
    assert!(world.hold(player).unwrap().is_some());
}

#[test]
fn a_hold_cancels_once_and_says_why() {
    type Change = fn(&mut World, DetectorId, InteractableId) -> Result;
    let changes: [(Reason, Change); 10] = [
        (Reason::Released, |world, player, _| world.release(player, 0).map(drop)),
        (Reason::Moved, |world, player, _| world.move_detector(player, DVec3::X * 0.3, Vec3::Z)),
        (Reason::OutsideCone, |world, player, _| world.move_detector(player, DVec3::ZERO, Vec3::X)),
        (Reason::Disabled, |world, player, _| world.set_detector_enabled(player, false)),
        (Reason::Removed, |world, player, _| world.destroy_detector(player)),
        (Reason::ForbiddenTag, |world, player, _| world.set_tag(player, "stunned", true)),
        (Reason::Disabled, |world, _, target| world.set_enabled(target, false)),
        (Reason::Inactive, |world, _, target| world.set_active(target, false)),
        (Reason::Removed, |world, _, target| world.unregister(target)),
        (Reason::OfferChanged, |world, _, target| world.set_actions(target, &[hold(3.0)])),
    ];
    for (shared, (reason, change)) in [false, true].into_iter().flat_map(|shared| changes.map(|one| (shared, one))) {
        let def = ActionDef { shared, still_within: 0.25, forbidden_tags: vec!["stunned"], ..hold(2.0) };
        let (mut world, player, target) = holding(def);
        change(&mut world, player, target).unwrap();
        let mut events = [world.tick(5.0), world.tick(5.0)].concat();
        events.retain(|event| matches!(event.kind, HoldCancelled | HoldProgress | Interacted));
        assert_eq!(story(&events), [(HoldCancelled, target, reason)]);
        assert_eq!(world.interactable_claims(target).unwrap_or_default(), []);
    }
}

#[test]
fn standing_still_on_a_moving_platform_is_standing_still() {
    let (mut world, player, target) = holding(ActionDef { still_within: 0.1, ..hold(1.0) });
    world.put(target, 20.0, 0.0, 1.0);
    world.walk(player, 20.05, 0.0, 0.0);
    assert_eq!(kinds(&world.tick(1.0)), [HoldProgress, Interacted]);
}

#[test]
fn a_hold_is_exclusive_until_it_ends() {
    let (mut world, player, target) = holding(hold(2.0));
    let other = newcomer(&mut world);
    assert_eq!(world.try_interact(other), Ok(Outcome::Refused(Reason::Taken)));
    assert_eq!(world.reserve(other, target), Ok(Outcome::Refused(Reason::Taken)));
    world.release(player, 0).unwrap();
    world.step();
    assert_eq!(world.try_interact(other), Ok(Outcome::Done));
}

#[test]
fn of_two_shared_holds_on_a_single_use_action_only_one_finishes() {
    let (mut world, _, _) = holding(ActionDef { shared: true, single_use: true, ..hold(2.0) });
    let other = newcomer(&mut world);
    assert_eq!(world.press(other, 0), Ok(Outcome::Done));
    assert_eq!(kinds(&world.tick(2.0))[..4], [HoldStarted, HoldProgress, Interacted, HoldCancelled]);
}

#[test]
fn the_first_reservation_wins_and_only_its_owner_can_end_it() {
    let (mut world, player, bench) = facing(&[]);
    let other = newcomer(&mut world);
    assert_eq!(world.reserve(player, bench), Ok(Outcome::Done));
    assert_eq!(world.reserve(other, bench), Ok(Outcome::Refused(Reason::Taken)));
    assert_eq!(world.release_reservation(other, bench), Ok(Outcome::Nothing));
    assert_eq!(world.try_interact(other), Ok(Outcome::Refused(Reason::Taken)));
    assert_eq!(world.try_interact(player), Ok(Outcome::Done));
    let claim = Claim { kind: ClaimKind::Reservation, detector: player, target: bench, ..Default::default() };
    assert_eq!([world.detector_claims(player), world.interactable_claims(bench)], [Ok(&[claim][..]), Ok(&[claim][..])]);
    assert_eq!(world.release_reservation(player, bench), Ok(Outcome::Done));
    assert_eq!(world.try_interact(other), Ok(Outcome::Done));
}

#[test]
fn a_claim_does_not_outlive_either_party() {
    for reason in [Reason::Removed, Reason::Inactive] {
        for of_the_target in [false, true] {
            let (mut world, player) = scene();
            let bench = world.add(ahead(50.0));
            world.reserve(player, bench).unwrap();
            let (ended, reason) = match (reason, of_the_target) {
                (Reason::Removed, true) => (world.unregister(bench), reason),
                (Reason::Removed, false) => (world.destroy_detector(player), reason),
                (_, true) => (world.set_active(bench, false), reason),
                (_, false) => (world.set_detector_enabled(player, false), Reason::Disabled),
            };
            ended.unwrap();
            assert_eq!(story(&world.events()), [(ClaimTaken, bench, Reason::None), (ClaimReleased, bench, reason)]);
            assert_eq!(world.detector_claims(player).unwrap_or_default(), []);
            assert_eq!(world.interactable_claims(bench).unwrap_or_default(), []);
        }
    }
}

#[test]
fn reserving_again_changes_nothing() {
    let (mut world, player, bench) = facing(&[]);
    assert_eq!([(); 2].map(|()| world.reserve(player, bench).unwrap()), [Outcome::Done; 2]);
    assert_eq!(kinds(&world.events()), [ClaimTaken]);
}

#[test]
fn a_player_can_reserve_what_they_are_in_a_hold_on() {
    let (mut world, player, valve) = holding(hold(2.0));
    assert_eq!(world.reserve(player, valve), Ok(Outcome::Done));
}

#[test]
fn a_dormant_target_cannot_be_reserved() {
    let (mut world, player) = scene();
    let bench = world.add(InteractableDef { active: false, ..ahead(1.0) });
    assert_eq!(world.reserve(player, bench), Ok(Outcome::Refused(Reason::Inactive)));
}

#[test]
fn an_exclusive_hold_ends_with_its_claim_and_not_at_the_next_update() {
    let (mut world, player, valve) = holding(hold(2.0));
    world.set_active(valve, false).unwrap();
    assert_eq!(story(&world.events()), [(HoldCancelled, valve, Reason::Inactive)]);
    assert_eq!(world.hold(player), Ok(None));
}
