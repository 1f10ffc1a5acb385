//! Caps on what a client is sent, and restoring under live clients.

use super::net::*;
use super::*;

const DOORS: u64 = 3000;

/// The keys are in no order of distance, and the first is in reach.
fn street(world: &mut World) -> Result {
    (0..DOORS).try_for_each(|number| door_at(world, 1000 + number, (number * 7 % DOORS) as f64 * 5.0))
}

fn open_street(message_bytes: u32, update_bytes: u32) -> Net {
    let mut net = Net::new(street);
    (1000..1000 + DOORS).for_each(|key| net.set_door(key, DoorState::OpenForward));
    net.server.set_budget(net.served, message_bytes, update_bytes).unwrap();
    net
}

#[test]
fn a_join_streams_in_nearest_first_and_behind_answers() {
    for radius in [f32::INFINITY, 8000.0] {
        let (mut net, mut farthest, mut frames) = (open_street(300, 1000), Vec::new(), 0);
        net.server.set_interest(net.served, radius).unwrap();
        while let events = net.frames(1)
            && of_kind(&events, Restored).is_empty()
        {
            assert!(net.sent.iter().all(|message| message.len() <= 300) && net.bytes_sent() <= 1000);
            let xs = of_kind(&events, DoorChanged)
                .into_iter()
                .map(|event| net.client.pose(event.interactable).unwrap().position.x);
            farthest.push(xs.fold(0.0, f64::max));
            frames += 1;
            if frames == 16 {
                assert_eq!(net.press(), Reason::None);
                net.bytes_sent();
            }
        }
        assert!(frames > 16 && farthest[..16].is_sorted() && farthest[0] < 500.0, "{farthest:?}");
        assert!(net.agrees());
    }
}

#[test]
fn a_record_or_a_frame_that_is_over_the_cap_goes_in_pieces() -> Result {
    let mut net =
        Net::new(|world| world.set_variables(ObjectId::World, &[VariableDef::new("story", "")]).and(street(world)));
    net.server.set_budget(net.served, 64, 0)?;
    assert_eq!(kinds(&net.frames(1)), [Restored]);
    let story = "x".repeat(4000);
    net.server.set_variable(ObjectId::World, "story", &*story)?;
    (1000..1100).for_each(|key| net.set_door(key, DoorState::OpenForward));
    assert_eq!(net.frames(1).len(), 101);
    assert!(net.sent.iter().all(|message| message.len() <= 64) && net.agrees());
    Ok(())
}

#[test]
fn a_lost_or_repeated_piece_is_made_good() -> Result {
    let mut net = open_street(64, 0);
    net.frames(1);
    for is_lost in [false, true] {
        (1000..1100).for_each(|key| net.set_door(key, if is_lost { DoorState::OpenBackward } else { DoorState::Shut }));
        let mut pieces = messages(&mut net.server, ANN);
        if is_lost {
            _ = pieces.remove(3)
        } else {
            pieces.splice(3..3, pieces[..3].to_vec()).for_each(drop)
        }
        deliver(&mut net.client, ANN, &pieces);
        assert_eq!(net.agrees(), !is_lost);
    }
    assert!(of_kind(&net.frames(32), Restored).len() == 1 && net.agrees());
    Ok(())
}

#[test]
fn a_busy_world_cannot_hold_up_a_join() {
    let mut net = open_street(0, 400);
    let has_joined = (0..3000).any(|frame| {
        let state = if frame % 2 == 0 { DoorState::Shut } else { DoorState::OpenBackward };
        (1000..1015).for_each(|key| net.set_door(key, state));
        !of_kind(&net.frames(1), Restored).is_empty()
    });
    assert!(has_joined);
}

#[test]
fn a_restore_sends_only_what_differs() -> Result {
    for radius in [f32::INFINITY, 100.0] {
        let mut net = open_street(0, 0);
        let bob = net.bob();
        net.server.set_interest(net.served, radius)?;
        net.server.give_items(bob, "gold", 3).and(net.server.command(bob, None, Command::DropItems { count: 3 }))?;
        let saved = net.server.save()?;
        net.frames(1);
        net.set_door(1000, DoorState::Shut);
        net.frames(1);
        net.bytes_sent();
        net.server.restore(&saved)?;
        assert_eq!(kinds(&net.frames(1)), [DoorChanged, Restored]);
        assert!(net.bytes_sent() < 40 && net.agrees());
    }
    Ok(())
}

#[test]
fn a_burst_of_changes_goes_behind_an_answer() {
    let mut net = Net::joined(street);
    net.server.set_budget(net.served, 0, 400).unwrap();
    (1001..1000 + DOORS).for_each(|key| net.set_door(key, DoorState::OpenForward));
    let mut events = net.frames(1);
    net.client.try_interact(net.own).unwrap();
    events.extend(net.frames(2));
    assert!(answers(&events) == [Reason::None] && is_open(&net.client, 1000));
    events.extend(net.frames(150));
    assert!(of_kind(&events, DoorChanged).len() == DOORS as usize && net.agrees());
}

#[test]
fn a_returning_client_is_put_right_nearest_first() -> Result {
    for radius in [f32::INFINITY, 8000.0] {
        let mut net = open_street(0, 0);
        net.frames(1);
        net.server.disconnect(net.served).and(net.client.disconnect(net.own))?;
        net.set_door(1000, DoorState::Shut);
        net.server.set_budget(net.served, 0, 400).and(net.server.set_interest(net.served, radius))?;
        net.server.serve(net.served, 0.5).and(net.client.connect(net.own))?;
        assert!(of_kind(&net.frames(5), Restored).is_empty() && !is_open(&net.client, 1000));
    }
    Ok(())
}

#[test]
fn a_budget_can_be_lifted_in_the_middle_of_a_message() -> Result {
    let mut net = Net::joined(|world| world.set_variables(ObjectId::World, &[VariableDef::new("story", "")]));
    net.server.set_budget(net.served, 0, 64).and(net.server.set_variable(
        ObjectId::World,
        "story",
        &*"x".repeat(900),
    ))?;
    assert!(net.frames(2).is_empty());
    net.server.set_budget(net.served, 0, 0)?;
    assert!(kinds(&net.frames(1)) == [VariableChanged] && net.agrees());
    Ok(())
}
