//! A world that has been a client, and so has only its defs for what it was not told.

use super::net::*;
use super::*;

fn looted() -> Net {
    let mut net = Net::joined(|world| {
        let id = world.add(keyed(1, 1.0));
        world
            .set_container(id, &ContainerDef { items: vec![ItemStack::new("gold", 50)], ..default() })
            .and(door_at(world, 2, 9.0))
    });
    net.press();
    net.ask(Command::TakeItems { slot: 0, count: 40 });
    net
}

#[test]
fn a_container_cannot_be_looted_again_or_saved_as_full() -> Result {
    let mut net = looted();
    net.ask(Command::CloseContainer);
    let Net { server, mut client, own, .. } = net;
    assert!(client.save().is_err() && !client.is_cut_off());
    client.disconnect(own)?;
    client.step();
    assert_eq!((client.is_cut_off(), client.try_interact(own)?), (true, Outcome::Refused(Reason::Disconnected)));
    assert!(client.save().is_err() && client.save_only(Owner::Rest).is_err());
    client.walk(own, 9.0, 0.0, 0.0);
    client.step();
    assert_eq!(client.try_interact(own)?, Outcome::Done);

    client.restore(&server.save()?)?;
    assert_eq!((client.is_cut_off(), client.save()), (false, server.save()));
    Ok(())
}

#[test]
fn what_it_had_open_is_still_its_to_use_and_the_host_can_take_over_the_rest() -> Result {
    let Net { mut client, own, .. } = looted();
    client.disconnect(own).and(client.command(own, None, Command::CloseContainer))?;
    client.step();
    client.try_interact(own).and(client.command(own, None, Command::TakeItems { slot: 0, count: 50 }))?;
    assert_eq!(client.inventory_items(own)?[0].count, 50);
    client.take_over();
    client.save().map(drop)
}

#[test]
fn a_client_that_was_told_everything_can_be_saved() -> Result {
    for radius in [f32::INFINITY, 50.0] {
        let mut net =
            Net::within(radius, |world| door_at(world, 1, 0.0).and(world.remove_inventory(character(world, BOB))));
        net.client.disconnect(net.own)?;
        assert_eq!(net.client.save().is_ok(), radius.is_infinite());
    }
    Ok(())
}

#[test]
fn a_checksum_holds_while_a_client_has_unloaded_what_it_has_open() -> Result {
    let mut net = looted();
    net.client.unregister(object(&net.client, 1))?;
    net.frames(2);
    assert!(net.agrees());
    Ok(())
}

#[test]
fn a_rule_cannot_go_by_a_variable_that_it_was_never_told() -> Result {
    let Net { mut client, own, .. } = Net::joined(|world| {
        let action = ActionDef { conditions: vec![ConditionDef { name: "left", ..default() }], ..default() };
        let id = world.add(keyed(1, 1.0));
        world.set_variables(id, &[VariableDef { audience: Audience::Server, ..VariableDef::new("left", 1) }])?;
        world.set_actions(id, &[action])
    });
    client.disconnect(own)?;
    client.step();
    assert_eq!(client.try_interact(own)?, Outcome::Refused(Reason::Disconnected));
    client.take_over();
    client.step();
    assert_eq!(client.try_interact(own)?, Outcome::Done);
    Ok(())
}
