//! What a client shows before its server has answered.

use super::net::*;
use super::*;

fn lagging(level: impl Fn(&mut World) -> Result) -> Net {
    let mut net = Net::joined(level);
    net.client.set_prediction(net.own, true).unwrap();
    net.delay = 5;
    net
}

fn effect(kind: EffectKind, name: &str) -> EffectDef<'_> {
    EffectDef { kind, name, ..default() }
}

fn machine(edit: impl Fn(&mut ActionDef<'_>)) -> Net {
    lagging(|world| {
        let id = world.add(keyed(1, 1.0));
        let secret = VariableDef { audience: Audience::Server, ..VariableDef::new("secret", 1) };
        world.set_variables(id, &[VariableDef::new("on", false), VariableDef::new("count", 0), secret])?;
        let mut action = ActionDef {
            effects: vec![effect(EffectKind::Toggle, "on"), effect(EffectKind::Add, "count")],
            ..default()
        };
        edit(&mut action);
        world.set_actions(id, &[action])
    })
}

fn shown(net: &Net, name: &str) -> Option<i64> {
    let value = net.client.shown_variable(object(&net.client, 1), name).unwrap();
    if let Value::Integer(value) = value? { Some(value) } else { None }
}

#[test]
fn a_door_swings_in_the_same_frame_and_its_events_come_once_from_the_server() -> Result {
    let mut net = lagging(|world| door_at(world, 1, 0.0));
    let door = object(&net.client, 1);
    net.client.try_interact(net.own)?;
    let events = net.client.events();
    assert_eq!((story(&events), events[0].detail), (vec![(PredictionChanged, door, Reason::None)], DoorChanged as u32));
    assert_eq!(
        (net.client.shown_door_state(door)?, net.client.door_state(door)?),
        (DoorState::OpenForward, DoorState::Shut)
    );
    assert!(net.agrees());
    let request = net.client.last_request(net.own)?;
    let events = net.round_trip();
    assert_eq!(kinds(&events), [Interacted, DoorChanged, PredictionChanged, Answered]);
    assert_eq!((request, net.client.shown_door_state(door)?), (Some(events[3].amount as u64), DoorState::OpenForward));
    Ok(())
}

#[test]
fn a_refusal_or_a_disconnection_puts_it_right() -> Result {
    let mut net = lagging(|world| door_at(world, 1, 0.0));
    let door = object(&net.client, 1);
    net.server.walk(net.served, 50.0, 0.0, 0.0);
    net.client.try_interact(net.own)?;
    assert_eq!(kinds(&net.round_trip()), [PredictionChanged, Refused, PredictionChanged, Answered]);
    assert_eq!(net.client.shown_door_state(door)?, DoorState::Shut);
    net.client.try_interact(net.own).and(net.client.disconnect(net.own))?;
    assert_eq!(kinds(&net.client.events()), [PredictionChanged, PredictionChanged, Answered]);
    assert_eq!(net.client.shown_door_state(door)?, DoorState::Shut);
    Ok(())
}

#[test]
fn presses_build_on_what_is_shown_and_never_show_an_older_value() -> Result {
    let mut net = machine(|_| {});
    for count in 1..=3 {
        net.client.try_interact(net.own)?;
        net.frames(2);
        assert_eq!([shown(&net, "on"), shown(&net, "count")], [Some(count % 2), Some(count)]);
    }
    for _ in 0..12 {
        assert!(answers(&net.frames(1)).iter().all(|&reason| reason == Reason::None));
        assert_eq!([shown(&net, "on"), shown(&net, "count")], [Some(1), Some(3)]);
    }
    assert!(net.client.variable(object(&net.client, 1), "count")? == Some(3.into()) && net.agrees());
    Ok(())
}

#[test]
fn no_condition_reads_a_prediction() -> Result {
    let mut net = machine(|action| action.conditions = vec![ConditionDef { name: "on", value: 0.into(), ..default() }]);
    net.client.try_interact(net.own)?;
    net.frames(1);
    assert_eq!((shown(&net, "on"), net.client.offers(net.own, None)?.next().unwrap().refusal), (Some(1), Reason::None));
    Ok(())
}

#[test]
fn what_only_the_server_can_decide_is_not_predicted() -> Result {
    let edits: [fn(&mut ActionDef<'_>); 3] = [
        |action| action.needs_approval = true,
        |action| action.conditions = vec![ConditionDef { name: "secret", ..default() }],
        |action| action.effects.push(effect(EffectKind::Add, "secret")),
    ];
    for edit in edits {
        let mut net = machine(edit);
        assert_eq!(
            (net.client.try_interact(net.own)?, net.client.events(), shown(&net, "on")),
            (Outcome::Done, vec![], Some(0))
        );
    }
    let mut net = machine(|action| action.effects.push(effect(EffectKind::GiveCash, "")));
    net.client.try_interact(net.own)?;
    assert_eq!((shown(&net, "on"), net.client.cash(net.own)?), (Some(1), 0));
    Ok(())
}

#[test]
fn the_selected_slot_shows_at_once_and_is_the_one_that_is_used() -> Result {
    for predicts in [true, false] {
        let mut net = lagging(|_| Ok(()));
        net.client.set_prediction(net.own, predicts)?;
        net.server.give_items(net.served, "gold", 1).and(net.server.give_items(net.served, "nail", 1))?;
        net.round_trip();
        net.client.command(net.own, None, Command::SelectSlot { slot: 1 })?;
        assert_eq!((net.client.shown_slot(net.own)?, net.client.selected_slot(net.own)?), (predicts.into(), 0));
        net.client.command(net.own, None, Command::UseItem)?;
        let events = net.round_trip();
        assert_eq!(
            (answers(&events), net.client.text(of_kind(&events, ItemUsed)[0].name)?),
            (vec![Reason::None; 2], "nail")
        );
    }
    Ok(())
}

#[test]
fn a_bar_starts_at_once_never_goes_back_and_is_honoured_once_it_is_full() -> Result {
    let mut net = lagging(|world| Ok(_ = world.add_with(keyed(1, 1.0), &[hold(0.5)])));
    net.client.press(net.own, 0)?;
    assert_eq!(net.client.hold(net.own)?, None);
    let (mut progress, mut events) = (net.client.shown_hold(net.own)?.unwrap().progress, Vec::new());
    while progress < 1.0 {
        events.extend(net.frames(1));
        let now = net.client.shown_hold(net.own)?.unwrap().progress;
        assert!(now > std::mem::replace(&mut progress, now));
    }
    // The release would overtake the end of the server's hold.
    net.delay = 0;
    net.client.release(net.own, 0)?;
    events.extend(net.frames(12));
    assert_eq!([HoldStarted, Interacted, HoldCancelled].map(|kind| of_kind(&events, kind).len()), [1, 1, 0]);
    assert_eq!(net.client.shown_hold(net.own)?, None);
    Ok(())
}

#[test]
fn a_bar_goes_at_a_release_and_does_not_come_back_with_the_servers_word_of_it() -> Result {
    let mut net = lagging(|world| Ok(_ = world.add_with(keyed(1, 1.0), &[hold(5.0)])));
    for frames in [3, 20] {
        net.client.press(net.own, 0)?;
        net.frames(frames);
        net.client.release(net.own, 0)?;
        for _ in 0..15 {
            assert_eq!(net.client.shown_hold(net.own)?, None);
            net.frames(1);
        }
    }
    Ok(())
}

#[test]
fn pressing_ten_times_a_second_collects_all_the_loot() -> Result {
    for (predicts, max_in_range) in [(true, u32::MAX), (true, 1), (false, u32::MAX)] {
        let mut net = lagging(|world| {
            (1..=20).try_for_each(|key| {
                let id = world.add(keyed(key, key as f64 / 20.0));
                world.set_ground_item(id, &GroundItemDef { item: "gold", count: 1 })
            })
        });
        let def = DetectorDef { max_in_range, switch_margin: 0.2, ..net.client.detector_def(net.own)? };
        net.client.set_detector_def(net.own, &def).and(net.client.set_prediction(net.own, predicts))?;
        for _ in 0..20 {
            net.client.try_interact(net.own)?;
            net.frames(6);
        }
        net.round_trip();
        assert_eq!(net.client.inventory_items(net.own)?[0].count, if predicts { 20 } else { 10 });
    }
    Ok(())
}

#[test]
fn a_press_that_makes_no_request_has_no_number() -> Result {
    let mut net = lagging(|world| door_at(world, 1, 0.0));
    net.client.try_interact(net.own).and(net.client.press(net.own, 3))?;
    assert_eq!((net.client.last_request(net.own)?, net.server.last_request(net.served)?), (None, None));
    Ok(())
}

#[test]
fn a_tap_just_after_a_finished_hold_is_only_a_tap() -> Result {
    let mut net = lagging(|world| {
        world.add_with(keyed_at(1, 0.0), &[hold(0.5)]);
        Ok(_ = world.add_with(keyed_at(2, 9.0), &[hold(1.0)]))
    });
    net.client.press(net.own, 0)?;
    let mut events = net.frames(32);
    net.client.release(net.own, 0)?;
    net.client.walk(net.own, 9.0, 0.0, 0.0);
    net.client.refresh(net.own)?;
    net.client.press(net.own, 0)?;
    events.extend(net.frames(4));
    net.client.release(net.own, 0)?;
    events.extend(net.go(9.0).into_iter().chain(net.frames(100)));
    events.retain(|event| matches!(event.kind, HoldStarted | Interacted | HoldCancelled));
    assert_eq!(kinds(&events), [HoldStarted, Interacted, HoldStarted, HoldCancelled]);
    Ok(())
}

#[test]
fn a_door_can_be_shut_again_before_the_first_answer() -> Result {
    let mut net = lagging(|world| door_at(world, 1, 0.0));
    let mut events = Vec::new();
    for shown in [DoorState::OpenForward, DoorState::Shut] {
        net.client.try_interact(net.own)?;
        assert_eq!(net.client.shown_door_state(object(&net.client, 1))?, shown);
        events.extend(net.frames(2));
    }
    events.extend(net.round_trip());
    assert_eq!((answers(&events), is_open(&net.server, 1)), (vec![Reason::None; 2], false));
    Ok(())
}

#[test]
fn turning_it_off_says_that_what_is_shown_has_changed() -> Result {
    let mut net = lagging(|world| door_at(world, 1, 0.0));
    net.client.try_interact(net.own)?;
    net.client.events();
    net.client.set_prediction(net.own, false)?;
    assert_eq!(kinds(&net.client.events()), [PredictionChanged]);
    Ok(())
}
