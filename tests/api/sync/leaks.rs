//! What no message may give away.

use super::net::*;
use super::*;

#[test]
fn nobody_else_hears_which_item_a_player_uses() -> Result {
    let mut net = Net::joined(|_| Ok(()));
    net.server.give_items(net.bob(), "nail", 1).and(net.server.command(net.bob(), None, Command::UseItem))?;
    assert!(net.frames(2).is_empty() && !net.has_sent("nail"));
    Ok(())
}

#[test]
fn a_hidden_action_is_heard_of_only_by_those_who_are_shown_it() -> Result {
    let sabotage =
        ActionDef { prompt: "Cut the wires", slot: 1, single_use: true, hold_seconds: 0.02, ..action("sabotage") };
    let cash = ConditionDef { kind: CheckKind::Cash, hides: true, ..default() };
    let by_tag = ActionDef { required_tags: vec!["spy"], hide_when_refused: true, ..sabotage.clone() };
    let initiate = |world: &mut World, id| world.set_tag(id, "spy", true).and(world.set_cash(id, 1));
    for action in [by_tag, ActionDef { conditions: vec![cash], ..sabotage }] {
        for (radius, is_shown) in [(f32::INFINITY, false), (50.0, false), (50.0, true)] {
            let mut net =
                Net::within(radius, |world| Ok(_ = world.add_with(keyed_at(1, 0.0), &[default(), action.clone()])));
            let (bob, ann) = (net.bob(), net.served);
            [bob, if is_shown { ann } else { bob }].into_iter().try_for_each(|id| initiate(&mut net.server, id))?;
            net.bob_presses(0.0, 1);
            let events = net.frames(4);
            assert_eq!([HoldStarted, Interacted].map(|kind| of_kind(&events, kind).len()), [usize::from(is_shown); 2]);

            net.server.serve(ann, 0.5)?;
            net.frames(1);
            assert!(net.agrees() && net.has_sent("sabotage") == is_shown && net.has_sent("wires") == is_shown);
            initiate(&mut net.server, ann)?;
            net.frames(1);
            assert_eq!(net.client.offers(net.own, None)?.count(), 1, "she is told that it is spent");
        }
    }
    Ok(())
}

#[test]
fn a_hidden_actions_state_stays_secret_while_its_object_is_not_loaded() -> Result {
    let secret =
        ActionDef { required_tags: vec!["spy"], hide_when_refused: true, single_use: true, ..action("sabotage") };
    let mut net = Net::joined(|world| Ok(_ = world.add_with(keyed_at(1, 0.0), std::slice::from_ref(&secret))));
    net.server.set_tag(net.bob(), "spy", true)?;
    net.bob_presses(0.0, 0);
    net.server.unregister(object(&net.server, 1))?;
    assert!(net.frames(2).is_empty() && !net.has_sent("sabotage") && net.agrees());
    Ok(())
}

#[test]
fn neither_the_hold_nor_the_links_of_a_hidden_action_give_it_away() -> Result {
    let secret = ActionDef { required_tags: vec!["spy"], hide_when_refused: true, ..hold(0.1) };
    let mut net = Net::joined(|world| {
        let [id, target] =
            [world.add_with(keyed_at(1, 0.0), std::slice::from_ref(&secret)), world.add(keyed_at(2, 9.0))];
        world.set_links(id, &[Link { target, action: "sabotage" }])
    });
    net.server.set_tag(net.bob(), "spy", true)?;
    net.bob_presses(0.0, 0);
    assert!(
        net.frames(2).is_empty() && net.client.interactable_claims(object(&net.client, 1))?.is_empty() && net.agrees()
    );
    assert!(net.frames(9).is_empty() && !net.has_sent("sabotage") && of_kind(&net.on_server, Linked).len() == 1);
    Ok(())
}
