use super::*;

fn worn<'a>(wear: i64) -> [Field<'a>; 1] {
    [Field::new("wear", wear)]
}

/// The count and the wear of each slot's swords.
fn swords(world: &World, holder: ObjectId) -> Vec<(u32, i64)> {
    let stacks = match holder {
        ObjectId::Detector(id) => world.inventory_items(id),
        ObjectId::Interactable(id) => world.contents(id),
        ObjectId::World => unreachable!(),
    };
    let with_wear = |(slot, stack): (u32, ItemStack<'_>)| match world.item_variable(holder, slot, "wear") {
        Ok(Some(Value::Integer(wear))) => Some((stack.count, wear)),
        _ => None,
    };
    (0..).zip(stacks.unwrap()).filter_map(with_wear).collect()
}

#[test]
fn stacks_merge_only_when_their_data_is_equal() -> Result {
    let (mut world, ann, ..) = workshop();
    world.give_items(ann, "sword", 1).and(world.give_items_with_data(ann, "sword", 1, &worn(0)))?;
    world.give_items_with_data(ann, "sword", 2, &worn(1)).and(world.give_items_with_data(ann, "sword", 1, &worn(1)))?;
    assert_eq!(world.give_items_with_data(ann, "sword", 1, &worn(2))?, Outcome::Refused(Reason::Full));
    assert_eq!(swords(&world, ann.into()), [(2, 0), (3, 1)]);
    assert_eq!(world.remove_items(ann, "sword", 4)?, DONE);
    assert_eq!(swords(&world, ann.into()), [(1, 0)]);
    Ok(())
}

#[test]
fn it_goes_through_a_chest_a_shop_the_ground_and_a_save() -> Result {
    let (mut world, ann, machine, _) = workshop();
    world.give_items_with_data(ann, "sword", 2, &worn(2))?;
    let act = |world: &mut World, command| {
        assert_eq!(world.command(ann, None, command), Ok(DONE));
        world.restore(&world.save().unwrap()).unwrap();
        world.step();
    };
    let wanted = vec![ItemStack { price: 1, ..ItemStack::new("sword", 0) }];
    let (put, sell) = (Command::PutItems { slot: 0, count: 2 }, Command::SellItems { slot: 0, count: 2 });
    let (take, buy) = (Command::TakeItems { slot: 0, count: 2 }, Command::BuyItems { line: 0, count: 2 });
    world.set_container(machine, &default())?;
    for (there, back) in [(put, take), (sell, buy)] {
        press(&mut world, ann);
        act(&mut world, there);
        assert_eq!(swords(&world, machine.into()), [(2, 2)]);
        act(&mut world, back);
        world
            .remove_container(machine)
            .and(world.set_shop(machine, &ShopDef { wanted: wanted.clone(), ..default() }))?;
    }
    world.consume(machine)?;
    act(&mut world, Command::DropItems { count: 2 });
    assert_eq!(swords(&world, world.focus(ann)?.unwrap().into()), [(2, 2)]);
    act(&mut world, Command::Interact { slot: 0 });
    assert_eq!(swords(&world, ann.into()), [(2, 2)]);
    Ok(())
}

#[test]
fn an_effect_wears_one_item_of_the_selected_stack() -> Result {
    let (mut world, ann, machine, _) = workshop();
    let wear = EffectDef { subject: Subject::SelectedItem, ..effect(EffectKind::Add, "wear", 1) };
    let worn_out = ConditionDef { subject: Subject::SelectedItem, name: "wear", value: 2.into(), ..default() };
    let snap = EffectDef { subject: Subject::SelectedItem, ..effect(EffectKind::Consume, "", 0) };
    world.set_actions(
        machine,
        &[ActionDef { effects: vec![snap], ..when(worn_out) }, ActionDef { name: "chop", ..doing([wear]) }],
    )?;
    world.give_items(ann, "sword", 3)?;
    for expected in [vec![(1, 1), (2, 0)], vec![(1, 2), (2, 0)], vec![(2, 0)]] {
        assert_eq!((press(&mut world, ann), swords(&world, ann.into())), (DONE, expected));
    }
    world.command(ann, None, Command::SelectSlot { slot: 1 }).and(world.give_items(ann, "iron", 1))?;
    assert_ne!(press(&mut world, ann), DONE, "the rest of the stack has nowhere to go");
    assert_eq!(swords(&world, ann.into()), [(2, 0)]);
    Ok(())
}

#[test]
fn the_data_of_an_item_that_is_used_up_comes_with_the_event() -> Result {
    let (mut world, ann, ..) = workshop();
    world.give_items_with_data(ann, "sword", 1, &worn(3)).and(world.command(ann, None, Command::UseItem))?;
    let used = of_kind(&world.step(), ItemUsed)[0];
    assert_eq!(world.payload(used.message)?.fields(), [Field::new("wear", 3), Field::new("curse", "")]);
    Ok(())
}

#[test]
fn it_outlasts_a_version_that_does_not_declare_it() -> Result {
    let (mut world, ann, ..) = workshop();
    world.give_items_with_data(ann, "sword", 1, &worn(3))?;
    let (mut other, own, ..) = workshop();
    other.define_item(&ItemDef { name: "sword", max_stack: 5, ..default() }).and(other.restore(&world.save()?))?;
    other.give_items(own, "sword", 1).and(world.restore(&other.save()?))?;
    assert_eq!(swords(&world, ann.into()), [(1, 3), (1, 0)]);
    Ok(())
}

#[test]
fn a_client_is_not_told_what_only_the_server_may_know() -> Result {
    let mut game = online(|_, _| Ok(()));
    let (server, ann) = (&mut game.server, character(&game.clients[0], ANN));
    server.give_items_with_data(
        character(server, ANN),
        "sword",
        2,
        &[Field::new("wear", 1), Field::new("curse", "hush")],
    )?;
    server.command(character(server, ANN), None, Command::UseItem)?;
    server.give_items_with_data(character(server, ANN), "sword", 1, &[Field::new("curse", "hush")])?;
    server.command(character(server, ANN), None, Command::SelectSlot { slot: 1 })?;
    server.command(character(server, ANN), None, Command::DropItems { count: 1 })?;
    for (client, key) in game.clients.iter_mut().zip([ANN, BOB]) {
        let sent = messages(server, key);
        assert!(!mentions(&sent, "hush"));
        deliver(client, key, &sent);
    }
    assert_eq!(
        (game.clients[0].item_data(ann, 0)?, game.clients[0].item_variable(ann, 0, "curse")?),
        (worn(1).to_vec(), None)
    );
    assert!(game.agrees());
    Ok(())
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let (mut world, ann, ..) = workshop();
    world.give_items(ann, "sword", 1).unwrap();
    assert_refused(&mut world, "at most 3", |world| world.give_items_with_data(ann, "sword", 1, &worn(4)));
    assert_refused(&mut world, "declared", |world| world.give_items_with_data(ann, "iron", 1, &worn(1)));
    assert_refused(&mut world, "of the type Integer", |world| world.set_item_variable(ann, 0, "wear", "some"));
    assert_refused(&mut world, "one that has items", |world| world.set_item_variable(ann, 1, "wear", 1));
    let coin = ItemDef { name: "coin", cash_value: 1, variables: vec![bounded("wear", 0, 1.0)], ..default() };
    assert_refused(&mut world, "cash_value", |world| world.define_item(&coin));
}

#[test]
fn a_client_is_told_a_private_start_and_what_a_new_def_lets_it_know() -> Result {
    let define = |world: &mut World, audience, start: i64| {
        let variables = vec![VariableDef { audience, ..VariableDef::new("charge", start) }];
        world.define_item(&ItemDef { name: "wand", variables, ..default() })
    };
    let mut game = online(|world, _| define(world, Audience::Server, 0));
    game.server.give_items(character(&game.server, ANN), "wand", 1)?;
    game.frame(0.0);
    define(&mut game.server, Audience::Owner, 7).and(define(&mut game.clients[0], Audience::Owner, 0))?;
    game.frame(0.0);
    assert_eq!(game.clients[0].item_variable(character(&game.clients[0], ANN), 0, "charge")?, Some(7.into()));
    assert!(game.agrees());
    Ok(())
}
