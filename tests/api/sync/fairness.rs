//! A player gets what it saw, is not refused for its lag, and everyone hears of the outcome.

use super::net::*;
use super::*;

fn shop(world: &mut World, item: &str, price: u64) -> Result {
    let id = world.interactable_with_key(1).unwrap_or_else(|| world.add(keyed(1, 1.0)));
    let line = |price| vec![ItemStack { item, count: 5, price }];
    world.set_shop(id, &ShopDef { stock: line(price), wanted: line(price / 2), ..default() })
}

#[test]
fn a_client_sees_the_servers_prices_and_pays_no_other() -> Result {
    let mut net = Net::joined(|world| shop(world, "gold", 30));
    net.server.set_cash(net.served, 1000).and(shop(&mut net.server, "nail", 100))?;
    net.press();
    let on_client = object(&net.client, 1);
    assert_eq!(net.client.contents(on_client)?, [ItemStack { item: "nail", count: 5, price: 100 }]);
    assert!(net.client.shop(on_client)?.unwrap().wanted[0].price == 50 && net.agrees());
    let (buy, sell) = (Command::BuyItems { line: 0, count: 2 }, Command::SellItems { slot: 0, count: 1 });
    assert_eq!(net.ask(buy.clone()), Reason::None);
    for (command, item, price) in [(buy.clone(), "nail", 200), (sell, "nail", 2), (buy, "gold", 2)] {
        shop(&mut net.server, item, price)?;
        assert_eq!((net.ask(command), net.server.cash(net.served)?), (Reason::OfferChanged, 800));
    }
    Ok(())
}

#[test]
fn a_request_for_a_stack_is_refused_if_it_would_move_something_else() -> Result {
    let mut net = Net::joined(|world| {
        let id = world.add(keyed(1, 1.0));
        world.set_container(id, &ContainerDef { items: vec![ItemStack::new("gold", 9)], ..default() })
    });
    let (chest, take) = (object(&net.server, 1), |count| Command::TakeItems { slot: 0, count });
    net.press();
    net.server.remove_contents(chest, "gold", 2)?;
    assert_eq!(net.ask(take(u32::MAX)), Reason::OfferChanged);
    net.server.remove_contents(chest, "gold", 2)?;
    assert_eq!(net.ask(take(1)), Reason::None);
    net.server.remove_contents(chest, "gold", 4).and(net.server.add_contents(chest, "nail", 4))?;
    assert_eq!(net.ask(take(1)), Reason::OfferChanged);
    for command in [Command::UseItem, Command::DropItems { count: 1 }, Command::PutItems { slot: 0, count: 1 }] {
        let held = net.server.inventory_items(net.served)?[0].item.to_owned();
        net.server.remove_items(net.served, &held, 1)?;
        net.server.give_items(net.served, if held == "gold" { "nail" } else { "gold" }, 1)?;
        assert_eq!(net.ask(command), Reason::OfferChanged);
    }
    Ok(())
}

#[test]
fn a_press_is_refused_if_the_pile_or_the_toll_is_not_the_one_shown() -> Result {
    let mut net = Net::joined(|world| {
        let id = world.add(keyed(1, 1.0));
        world.set_ground_item(id, &GroundItemDef { item: "gold", count: 9 })
    });
    net.server.give_items(net.bob(), "gold", 8 * 99 - 2)?;
    net.bob_presses(0.0, 0);
    assert_eq!(net.press(), Reason::OfferChanged);
    assert_eq!(net.press(), Reason::None);

    let toll = |cash: i64| {
        [ActionDef {
            effects: vec![EffectDef { kind: EffectKind::TakeCash, value: cash.into(), ..default() }],
            ..default()
        }]
    };
    let mut net = Net::joined(|world| Ok(_ = world.add_with(keyed(1, 1.0), &toll(1))));
    net.server.set_cash(net.served, 100).and(net.server.set_actions(object(&net.server, 1), &toll(90)))?;
    net.frames(2);
    assert_eq!((net.press(), net.server.cash(net.served)?), (Reason::OfferChanged, 100));
    Ok(())
}

#[test]
fn a_moving_target_is_in_reach_where_the_client_saw_it_but_no_earlier() -> Result {
    for (frames_past, answer) in [(12, Reason::None), (30, Reason::OutOfRange)] {
        let mut net = Net::joined(|world| Ok(_ = world.add(keyed(1, 1.0))));
        let car = object(&net.server, 1);
        for frame in 1..=frames_past {
            net.server.put(car, f64::from(frame) / 3.0, 0.0, 1.0);
            net.frames(usize::from(frame < frames_past));
        }
        assert_eq!(net.press(), answer);
    }
    Ok(())
}

#[test]
fn a_target_that_has_since_slowed_is_in_reach_where_the_client_saw_it() {
    let mut net = Net::joined(|world| Ok(_ = world.add(keyed(1, 1.0))));
    for frame in -40..=22 {
        let x = f64::from(frame.min(16)) / 4.0 + f64::from((frame - 16).max(0)) / 60.0;
        net.server.put(object(&net.server, 1), x, 0.0, 1.0);
        net.frames(usize::from(frame < 22));
    }
    assert_eq!(net.press(), Reason::None);
}

#[test]
fn teleports_gain_no_reach() {
    for (frames_between, jumps) in [(1, 3), (40, 6)] {
        let mut net = Net::joined(|world| Ok(_ = world.add(keyed(1, 1.0))));
        for jump in (1..=jumps).rev() {
            net.server.walk(net.served, f64::from(jump) * 200.0 - 150.0, 0.0, 0.0);
            net.frames(if jump > 1 { frames_between } else { 0 });
        }
        assert_eq!(net.press(), Reason::OutOfRange);
    }
}

#[test]
fn a_trade_is_refused_if_it_would_give_something_else() -> Result {
    let trade = |name| {
        let pay = EffectDef { kind: EffectKind::TakeCash, ..default() };
        [ActionDef { effects: vec![pay, EffectDef { kind: EffectKind::GiveItems, name, ..default() }], ..default() }]
    };
    let mut net = Net::joined(|world| Ok(_ = world.add_with(keyed(1, 1.0), &trade("gold"))));
    net.server.set_cash(net.served, 100).and(net.server.set_actions(object(&net.server, 1), &trade("nail")))?;
    net.frames(2);
    assert_eq!((net.press(), net.server.cash(net.served)?), (Reason::OfferChanged, 100));
    Ok(())
}

#[test]
fn levels_are_compared_in_the_areas_that_both_ends_have() -> Result {
    let mut net = Net::new(|world| world.load_area(7, "hall"));
    net.server.load_area(8, "cellar").and(net.server.set_interest_areas(net.served, Some(&[7, 8])))?;
    for (key, area) in [(1, 0), (2, 7), (3, 8)] {
        let id = net.server.add(keyed_at(key, key as f64));
        net.server.set_area(id, area)?;
    }
    assert_eq!(Vec::from_iter(of_kind(&net.frames(1), LevelDiffers).iter().map(|event| event.amount)), [1, 2]);
    Ok(())
}

#[test]
fn a_runner_reaches_what_the_server_has_yet_to_see_it_arrive_at() -> Result {
    for (speed, lag, answer) in
        [(8.0, 0.3, Reason::None), (-8.0, 0.3, Reason::OutOfRange), (8.0, 0.0, Reason::OutOfRange)]
    {
        let mut net = Net::joined(|world| Ok(_ = world.add(keyed(1, 1.0))));
        net.server.set_lag(net.served, lag)?;
        for frame in (0..5).rev() {
            net.server.walk(net.served, 0.0, 0.0, -3.0 - speed * f64::from(frame) / 60.0);
            net.frames(usize::from(frame > 0));
        }
        assert_eq!(net.press(), answer);
    }
    Ok(())
}

#[test]
fn standing_still_is_judged_where_the_player_really_is() -> Result {
    for (creeps, last) in [(false, Interacted), (true, HoldCancelled)] {
        let mut net =
            Net::joined(|world| Ok(_ = world.add_with(keyed(1, 1.0), &[ActionDef { still_within: 0.1, ..hold(1.0) }])));
        let (z, mut events) = (|frame: i32| f64::from(frame.min(20) - 20) * 5.0 / 60.0, Vec::new());
        for frame in 0..100 {
            net.client.walk(net.own, if creeps && frame > 40 { 0.2 } else { 0.0 }, 0.0, z(frame));
            net.server.walk(net.served, 0.0, 0.0, z(frame - 12));
            if frame == 20 {
                net.client.press(net.own, 0)?;
            }
            events.extend(net.frames(1).into_iter().filter(|event| matches!(event.kind, Interacted | HoldCancelled)));
        }
        assert_eq!((kinds(&events), events[0].reason), (vec![last], if creeps { Reason::Moved } else { Reason::None }));
    }
    Ok(())
}

#[test]
fn a_release_after_a_finished_hold_is_no_failure() {
    let mut net = Net::joined(|world| Ok(_ = world.add_with(keyed(1, 1.0), &[hold(0.1)])));
    net.ask(Command::Press { slot: 0 });
    assert_eq!(of_kind(&net.frames(10), Interacted).len(), 1);
    assert_eq!(net.ask(Command::Release { slot: 0 }), Reason::None);
}

#[test]
fn the_server_has_one_event_for_each_refusal_and_explains_with_the_slack() -> Result {
    let mut net = Net::joined(|world| Ok(_ = world.add(keyed(1, 1.0))));
    let lever = object(&net.server, 1);
    net.server.walk(net.served, 0.0, 0.0, -1.4);
    net.frames(30);
    assert_eq!(net.server.explain_in_words(net.served, lever)?, "in reach");
    net.server.walk(net.served, 0.0, 0.0, -2.0);
    assert_eq!(net.server.explain(net.served, lever)?.limit, 2.5);
    let mut reasons = vec![net.press()];
    net.server.set_active(lever, false)?;
    reasons.push(net.press());
    net.server.unregister(lever)?;
    reasons.extend([net.press(), net.ask(Command::CloseContainer)]);
    assert_eq!(reasons, [Reason::OutOfRange, Reason::Inactive, Reason::Removed, Reason::NoOffer]);
    assert_eq!(Vec::from_iter(of_kind(&net.on_server, Refused).iter().map(|event| event.reason)), reasons);
    Ok(())
}

#[test]
fn what_is_consumed_and_forgotten_is_gone_until_the_server_makes_it_again() -> Result {
    for frames_between in [0, 2] {
        let mut net = Net::joined(|world| Ok(_ = world.add(keyed(1, 1.0))));
        net.server.consume(object(&net.server, 1))?;
        let mut events = net.frames(frames_between);
        net.server.forget(1);
        events.extend(net.frames(2));
        assert!(kinds(&events) == [Consumed] && net.client.interactable_with_key(1).is_none() && net.agrees());
        net.server.add(keyed(1, 1.0));
        assert_eq!(kinds(&net.frames(2)), [Revived]);
    }
    Ok(())
}

#[test]
fn what_the_server_makes_again_while_a_client_is_away_is_revived() -> Result {
    let mut net = Net::joined(|world| Ok(_ = world.add(keyed(1, 1.0))));
    net.server.consume(object(&net.server, 1))?;
    net.server.forget(1);
    net.frames(2);
    net.server.disconnect(net.served)?;
    net.server.add(keyed(1, 1.0));
    net.server.serve(net.served, 0.5).and(net.client.connect(net.own))?;
    assert_eq!(kinds(&net.frames(2)), [Revived, Restored]);
    Ok(())
}

#[test]
fn a_claim_that_a_message_brings_about_is_not_lost_behind_another_on_the_same_target() -> Result {
    let item = |world: &mut World| {
        let id = world.add(keyed(2, 1.0));
        world.set_grabbable(id, &default()).map(|()| id)
    };
    let mut net = Net::new(|world| {
        let id = world.add(keyed(1, 1.0));
        world.set_socket(id, &default())
    });
    let on_server = item(&mut net.server)?;
    net.server.insert_in_socket(object(&net.server, 1), on_server)?;
    net.frames(2);
    item(&mut net.client)?;
    net.server.reserve(net.served, on_server)?;
    let details = Vec::from_iter(of_kind(&net.frames(1), ClaimTaken).iter().map(|event| event.detail));
    assert_eq!(details, [ClaimKind::Socket as u32, ClaimKind::Reservation as u32]);
    Ok(())
}

#[test]
fn a_client_is_told_once_of_each_key_at_which_its_level_differs() -> Result {
    let mut net = Net::new(|world| {
        Ok([(1, 9.0), (4, 100.0), (5, 8.0)].into_iter().for_each(|(key, x)| _ = world.add(keyed_at(key, x))))
    });
    let differences = |events: Vec<Event>| {
        Vec::from_iter(of_kind(&events, LevelDiffers).iter().map(|event| (event.amount, event.reason)))
    };
    net.server.set_door(object(&net.server, 1), &default())?;
    net.server.set_actions(object(&net.server, 4), &[hold(1.0)])?;
    net.server.add(keyed_at(2, 10.0));
    net.client.add(keyed_at(3, 0.0));
    assert_eq!(differences(net.frames(1)), [(1, Reason::OfferChanged), (2, Reason::NotLoaded)]);
    for (x, expected) in [(0.0, vec![(3, Reason::Removed)]), (0.0, vec![]), (100.0, vec![(4, Reason::OfferChanged)])] {
        net.go(x);
        net.client.try_interact(net.own)?;
        assert_eq!(differences(net.frames(1)), expected);
    }
    Ok(())
}
