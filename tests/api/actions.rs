//! Offers, presses and links.

use crate::scene::*;

/// A player who has been shown a target with these actions.
pub fn facing(actions: &[ActionDef<'_>]) -> (World, DetectorId, InteractableId) {
    let (mut world, player) = scene();
    let target = world.add_with(ahead(1.0), actions);
    world.step();
    (world, player, target)
}

/// The name and the refusal of each offer of the focus.
fn shown(world: &mut World, player: DetectorId) -> Vec<(&str, Reason)> {
    world.step();
    world.offers(player, None).unwrap().map(|offer| (world.text(offer.name).unwrap(), offer.refusal)).collect()
}

#[test]
fn a_target_with_no_actions_and_no_prompt_offers_a_plain_use() {
    let (mut world, player, target) = facing(&[]);
    assert_eq!(world.offers(player, None).unwrap().collect::<Vec<_>>(), [Offer::default()]);
    assert_eq!(world.press(player, 1), Ok(Outcome::Nothing));
    assert_eq!([(); 2].map(|()| world.try_interact(player).unwrap()), [Outcome::Done; 2]);
    assert_eq!(story(&world.events()), [(Interacted, target, Reason::None); 2]);
}

#[test]
fn only_a_member_of_the_list_can_be_chosen() {
    let (mut world, player) = scene();
    let [_focus, listed, distant] = [1.0, 2.0, 9.0].map(|z| world.add(ahead(z)));
    assert_eq!(world.try_interact(player), Ok(Outcome::Nothing));
    world.step();
    assert_eq!(world.try_interact_with(player, distant), Ok(Outcome::Refused(Reason::OutOfRange)));
    assert_eq!(world.last_refusal(player), Ok(Reason::OutOfRange));
    assert_eq!(world.try_interact_with(player, listed), Ok(Outcome::Done));
    assert_eq!(world.last_refusal(player), Ok(Reason::None));
    world.set_active(listed, false).unwrap();
    assert_eq!(world.try_interact_with(player, listed), Ok(Outcome::Refused(Reason::Inactive)));
    assert_eq!(story(&world.events()), [(Interacted, listed, Reason::None)]);
}

#[test]
fn each_slot_performs_its_own_action() {
    let knock = ActionDef { slot: 31, kind: ActionKind::Talk, ..action("knock") };
    let (mut world, player, _) = facing(&[knock, action("open")]);
    assert_eq!(shown(&mut world, player), [("open", Reason::None), ("knock", Reason::None)]);
    world.press(player, 31).unwrap();
    let &[event] = &world.events()[..] else { panic!("one press causes one action") };
    assert_eq!((world.text(event.name), event.slot, event.action), (Ok("knock"), 31, ActionKind::Talk));
}

#[test]
fn tags_refuse_or_hide_an_action() {
    let unlock = ActionDef { required_tags: vec!["key"], forbidden_tags: vec!["cuffed"], ..action("unlock") };
    for hide_when_refused in [false, true] {
        let (mut world, player, _) = facing(&[ActionDef { hide_when_refused, ..unlock.clone() }]);
        for (tag, refusal) in [("Key", Reason::MissingTag), ("key", Reason::None), ("cuffed", Reason::ForbiddenTag)] {
            world.set_tag(player, tag, true).unwrap();
            let (offers, outcome) = match refusal {
                Reason::None => (vec![("unlock", refusal)], Outcome::Done),
                _ if hide_when_refused => (vec![], Outcome::Nothing),
                _ => (vec![("unlock", refusal)], Outcome::Refused(refusal)),
            };
            assert_eq!(shown(&mut world, player), offers);
            assert_eq!(world.try_interact(player), Ok(outcome));
        }
    }
}

#[test]
fn a_slot_offers_its_first_allowed_action_or_else_its_first_shown() {
    let needing = |tag| ActionDef { required_tags: vec![tag], ..action(tag) };
    let (mut world, player, _) = facing(&[needing("key"), needing("crowbar")]);
    assert_eq!(shown(&mut world, player), [("key", Reason::MissingTag)]);
    for tag in ["crowbar", "key"] {
        world.set_tag(player, tag, true).unwrap();
        assert_eq!(shown(&mut world, player), [(tag, Reason::None)]);
    }
}

#[test]
fn a_press_needs_both_the_prompt_and_the_present_state_to_allow_it() {
    let (mut world, player, _) = facing(&[ActionDef { required_tags: vec!["key"], ..action("unlock") }]);
    world.set_tag(player, "key", true).unwrap();
    assert_eq!(world.try_interact(player), Ok(Outcome::Refused(Reason::MissingTag)));
    assert_eq!(kinds(&world.step()), [Refused, PromptChanged]);
    world.set_tag(player, "key", false).unwrap();
    assert_eq!(world.try_interact(player), Ok(Outcome::Refused(Reason::MissingTag)));
}

#[test]
fn a_refusal_describes_the_action_that_was_pressed() {
    let sign = ActionDef { slot: 2, label_only: true, prompt: "Exit", ..action("sign") };
    let (mut world, player, target) = facing(&[action("open"), sign]);
    assert_eq!(world.press(player, 2), Ok(Outcome::Refused(Reason::LabelOnly)));
    let events = world.events();
    assert_eq!(story(&events), [(Refused, target, Reason::LabelOnly)]);
    assert_eq!((events[0].slot, world.text(events[0].name), world.text(events[0].prompt)), (2, Ok("sign"), Ok("Exit")));
}

#[test]
fn when_two_players_see_open_the_second_does_not_shut_the_door() {
    let shut_by_action = |world: &mut World, door| world.set_actions(door, &[action("shut")]).unwrap();
    let shut_by_prompt = |world: &mut World, door| world.set_prompt(door, "Shut").unwrap();
    let doors = [(vec![action("open")], shut_by_action as fn(&mut World, InteractableId)), (vec![], shut_by_prompt)];
    for (actions, offer_to_shut) in doors {
        let (mut world, first, door) = facing(&actions);
        let second = world.join(DetectorDef::default());
        world.step();
        assert_eq!(world.try_interact(first), Ok(Outcome::Done));
        offer_to_shut(&mut world, door);
        assert_eq!(world.try_interact(second), Ok(Outcome::Refused(Reason::OfferChanged)));
        world.refresh(second).unwrap();
        assert_eq!(world.try_interact(second), Ok(Outcome::Done));
    }
}

#[test]
fn a_countdown_in_a_prompt_refuses_nothing() {
    for actions in [vec![], vec![action("defuse")]] {
        let (mut world, player, bomb) = facing(&actions);
        for prompt in ["3", "2", "1"] {
            world.set_prompt(bomb, prompt).unwrap();
            assert_eq!(world.try_interact(player), Ok(Outcome::Done));
            world.step();
        }
    }
}

#[test]
fn a_cooldown_refuses_everyone_until_its_time_has_passed() {
    let ring = [ActionDef { cooldown_seconds: 1.0, ..action("ring") }];
    let (mut world, player, bell) = facing(&ring);
    let other = world.join(DetectorDef::default());
    world.step();
    world.try_interact(player).unwrap();
    assert_eq!(world.try_interact(other), Ok(Outcome::Refused(Reason::CoolingDown)));
    world.set_actions(bell, &ring).unwrap();
    (0..59).for_each(|_| _ = world.tick(1.0 / 60.0));
    assert_eq!(shown(&mut world, player), [("ring", Reason::CoolingDown)]);
    assert_eq!(story(&world.tick(1.0 / 60.0)), [(PromptChanged, bell, Reason::None); 2]);
    assert_eq!(world.try_interact(player), Ok(Outcome::Done));
}

#[test]
fn a_spent_action_gives_way_to_the_next_but_only_once_that_is_shown() {
    let (mut world, player, _) = facing(&[ActionDef { single_use: true, ..action("unseal") }, action("read")]);
    assert_eq!(world.try_interact(player), Ok(Outcome::Done));
    assert_eq!(world.try_interact(player), Ok(Outcome::Refused(Reason::OfferChanged)));
    assert_eq!(shown(&mut world, player), [("read", Reason::None)]);
}

#[test]
fn an_action_shows_its_own_verb_or_its_targets_or_its_kinds() {
    let talk = ActionDef { kind: ActionKind::Talk, ..action("talk") };
    let (mut world, player, npc) = facing(std::slice::from_ref(&talk));
    let verb = |world: &mut World| {
        world.step();
        let offer = world.offers(player, None).unwrap().next().unwrap();
        [offer.prompt, offer.verb_key].map(|text| world.text(text).unwrap().to_owned())
    };
    assert_eq!(verb(&mut world), ["Talk", "NH_VERB_TALK"]);
    world.set_verb(ActionKind::Talk, Verb { prompt: "Parler", table: "", key: "FR" }).unwrap();
    assert_eq!(verb(&mut world), ["Parler", "FR"]);
    world.set_prompt(npc, "Greet").unwrap();
    assert_eq!(verb(&mut world), ["Greet", ""]);
    world.set_actions(npc, &[ActionDef { prompt: "Bribe", ..talk }]).unwrap();
    assert_eq!(verb(&mut world), ["Bribe", ""]);
}

#[test]
fn a_script_fires_a_target_with_no_checks_and_no_detector() {
    let (mut world, _) = scene();
    let remote = world.add(InteractableDef { enabled: false, ..ahead(500.0) });
    world.trigger(remote).unwrap();
    let events = world.events();
    assert_eq!((story(&events), events[0].detector), (vec![(Triggered, remote, Reason::None)], DetectorId::NULL));
}

#[test]
fn one_button_announces_each_living_link_with_the_detector() {
    let (mut world, player, button) = facing(&[]);
    let [left, gone, right] = [(); 3].map(|()| world.add(ahead(50.0)));
    let links = [(left, "open"), (gone, "open"), (right, "shut")].map(|(target, action)| Link { target, action });
    world.set_links(button, &links).unwrap();
    world.set_links(left, &[Link { target: button, action: "loop" }]).unwrap();
    world.unregister(gone).unwrap();
    world.try_interact(player).unwrap();
    let events = world.events();
    assert_eq!(kinds(&events), [Interacted, Linked, Linked]);
    for (event, Link { target, action }) in events[1..].iter().zip([links[0], links[2]]) {
        assert_eq!((event.interactable, world.text(event.name)), (target, Ok(action)));
        assert_eq!((event.detector, event.other), (player, button));
    }
}

#[test]
fn contradictory_actions_are_refused_and_the_old_ones_stay() {
    let (mut world, player, target) = facing(&[action("old")]);
    let both = ActionDef { required_tags: vec!["a"], forbidden_tags: vec!["a"], ..action("both") };
    for bad in [both, hold(-1.0), hold(f32::NAN), ActionDef { slot: 32, ..action("far") }] {
        let error = world.set_actions(target, &[action("new"), bad]).unwrap_err();
        assert!(error.to_string().starts_with("entry 1: "), "{error}");
    }
    assert_eq!(shown(&mut world, player), [("old", Reason::None)]);
}

#[test]
fn each_slot_stays_down_until_it_is_released_itself() {
    let (mut world, player, _) = facing(&[0, 1, 31].map(|slot| ActionDef { slot, ..action("play") }));
    let press_all = |world: &mut World| [0, 1, 31].map(|slot| world.press(player, slot) == Ok(Outcome::Done));
    assert_eq!([press_all(&mut world), press_all(&mut world)], [[true; 3], [false; 3]]);
    world.release(player, 1).unwrap();
    assert_eq!(press_all(&mut world), [false, true, false]);
}

#[test]
fn choosing_a_listed_target_on_a_slot_that_it_lacks_says_so() {
    let (mut world, player, target) = facing(&[]);
    assert_eq!(world.command(player, Some(target), Command::Press { slot: 1 }), Ok(Outcome::Refused(Reason::NoOffer)));
}
