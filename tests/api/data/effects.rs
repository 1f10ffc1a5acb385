use super::*;
use EffectKind::*;

fn on_other(kind: EffectKind) -> EffectDef<'static> {
    EffectDef { kind, other_key: OTHER, ..default() }
}

#[test]
fn they_apply_in_order_before_the_interaction_is_announced() -> Result {
    let (mut world, ann, machine, _) = workshop();
    let effects = [
        effect(Set, "fuel", 9),
        effect(Add, "fuel", -4),
        effect(GiveCash, "", 5),
        effect(TakeCash, "", 15),
        effect(GiveItems, "iron", 6),
    ];
    world.set_actions(machine, &[doing(effects)])?;
    assert_eq!(
        (press(&mut world, ann), kinds(&world.events())),
        (DONE, vec![VariableChanged, ItemsGained, InventoryChanged, Interacted])
    );
    assert_eq!((integer(&world, machine, "fuel"), world.cash(ann)?), (5, 0));
    assert_eq!(world.inventory_items(ann)?, [ItemStack::new("iron", 5), ItemStack::new("iron", 1)]);
    Ok(())
}

#[test]
fn one_that_could_not_apply_refuses_the_prompt_and_stops_all_the_others() -> Result {
    let cases = [
        (effect(Add, "fuel", 10), Reason::OutOfBounds),
        (effect(TakeItems, "iron", 2), Reason::TooFew),
        (effect(GiveItems, "iron", 10), Reason::Full),
        (effect(TakeCash, "", 11), Reason::TooExpensive),
        (on_other(Open), Reason::Undefined),
        (EffectDef { other_key: 99, ..on_other(Consume) }, Reason::NotLoaded),
        (EffectDef { template_key: 99, ..on_other(Instantiate) }, Reason::NotLoaded),
    ];
    for (last, reason) in cases {
        let (mut world, ann, machine, _) = workshop();
        let effects = [
            effect(Add, "fuel", 1),
            effect(GiveItems, "iron", 1),
            on_other(Disable),
            EffectDef { message: "No", ..last },
        ];
        world.set_actions(machine, &[ActionDef { single_use: true, ..doing(effects) }])?;
        let before = world.save()?;
        assert_eq!(shown(&mut world, ann), Some((reason, "No")));
        assert_eq!((world.try_interact(ann)?, world.save()?), (Outcome::Refused(reason), before));
        assert!(world.explain_in_words(ann, machine)?.contains("fails at effect 3"));
    }
    Ok(())
}

#[test]
fn taking_makes_room_for_what_is_given() -> Result {
    let (mut world, ann, machine, _) = workshop();
    world.give_items(ann, "iron", 10)?;
    world.set_actions(machine, &[doing([effect(TakeItems, "iron", 5), effect(GiveItems, "sword", 1)])])?;
    assert_eq!((press(&mut world, ann), world.inventory_items(ann)?[1].item), (DONE, "sword"));
    Ok(())
}

#[test]
fn a_number_stops_at_its_bound_if_it_clamps_and_can_always_move_towards_it() -> Result {
    let (mut world, ann, machine, _) = workshop();
    world.set_actions(machine, &[doing([EffectDef { clamps: true, ..effect(Add, "fuel", i64::MAX) }])])?;
    assert_eq!((press(&mut world, ann), press(&mut world, ann), integer(&world, machine, "fuel")), (DONE, DONE, 10));
    world
        .set_variables(machine, &[bounded("fuel", 0, 3.0)])
        .and(world.set_actions(machine, &[doing([effect(Add, "fuel", -1)])]))?;
    assert_eq!((press(&mut world, ann), integer(&world, machine, "fuel")), (DONE, 9));
    Ok(())
}

#[test]
fn they_work_doors_locks_and_gates() -> Result {
    let (mut world, ann, machine, other) = workshop();
    world.set_door(other, &default()).and(world.set_lock(other, &default()))?;
    for (kinds, is_open) in [([Open, Unlock, Disable], true), ([Shut, Lock, Enable], false)] {
        world.set_actions(machine, &[doing(kinds.map(on_other))])?;
        press(&mut world, ann);
        let now = [
            world.door_state(other)? != DoorState::Shut,
            !world.is_locked(other)?,
            !world.interactable_def(other)?.enabled,
        ];
        assert_eq!(now, [is_open; 3]);
    }
    Ok(())
}

#[test]
fn a_target_is_consumed_after_all_else_that_the_press_does() -> Result {
    let (mut world, ann, machine, other) = workshop();
    world.set_door(machine, &default()).and(world.set_links(machine, &[Link { target: other, action: "" }]))?;
    world.set_actions(machine, &[doing([effect(Consume, "", 0), effect(Consume, "", 0), effect(Toggle, "on", 0)])])?;
    press(&mut world, ann);
    assert_eq!(kinds(&world.events()), [VariableChanged, Interacted, Linked, DoorChanged, Consumed]);
    Ok(())
}

#[test]
fn an_instance_is_made_beside_its_subject_and_in_its_area() -> Result {
    let (mut world, ann, machine, _) = workshop();
    world
        .load_area(5, "")
        .and(world.load_area(6, ""))
        .and(world.set_area(machine, 5))
        .and(world.set_detector_area(ann, 6))?;
    world.move_detector(ann, DVec3::ZERO, Vec3::X)?;
    let make = |subject| EffectDef {
        kind: Instantiate,
        subject,
        template_key: OTHER,
        offset: vec3(0.0, 1.0, 9.0),
        ..default()
    };
    world.set_actions(machine, &[doing([make(Subject::Auto), make(Subject::Actor)])])?;
    press(&mut world, ann);
    let made = of_kind(&world.events(), Instantiated)
        .into_iter()
        .map(|event| world.interactable_def(event.interactable).unwrap());
    let expected = [(dvec3(0.0, 1.0, 10.0), Owner::Area(5)), (dvec3(9.0, 1.0, 0.0), Owner::Area(6))];
    assert_eq!(Vec::from_iter(made.map(|def| (def.position, world.owner_of(def.key)))), expected);
    Ok(())
}

#[test]
fn a_hand_cannot_grab_past_an_effect() -> Result {
    let (mut world, ann, machine, _) = workshop();
    world
        .set_hands(ann, &default())
        .and(world.set_grabbable(machine, &GrabbableDef { grab_distance: 5.0, ..default() }))?;
    world.set_actions(machine, &[doing([effect(TakeCash, "", 7)])])?;
    assert_eq!((world.grab(ann, 0, Some(machine))?, world.cash(ann)?), (DONE, 3));
    world.free_item(machine)?;
    assert_eq!(world.grab(ann, 0, Some(machine))?, Outcome::Refused(Reason::TooExpensive));
    Ok(())
}

#[test]
fn a_value_can_come_from_the_payload_of_a_press_or_of_a_hold() -> Result {
    for hold_seconds in [0.0, 1.0] {
        let (mut world, ann, machine, _) = workshop();
        let by_amount = |kind, name| EffectDef { payload_field: "amount", ..effect(kind, name, 0) };
        world.set_actions(
            machine,
            &[ActionDef { hold_seconds, ..doing([by_amount(TakeCash, ""), by_amount(Add, "fuel")]) }],
        )?;
        assert_eq!(
            (shown(&mut world, ann) == ALLOWED, world.try_interact(ann)?),
            (true, Outcome::Refused(Reason::NeedsPayload))
        );
        let mut pay =
            |value: Value<'_>| world.interact_with_payload(ann, None, 0, &[Field::new("amount", value)]).unwrap();
        assert_eq!([pay((-1).into()), pay("4".into())], [Outcome::Refused(Reason::NeedsPayload); 2]);
        assert_eq!([pay(11.into()), pay(4.into())], [Outcome::Refused(Reason::TooExpensive), DONE]);
        let done = of_kind(&world.tick(1.0), Interacted)[0];
        assert_eq!((world.cash(ann)?, integer(&world, machine, "fuel")), (6, 4));
        assert_eq!(world.payload(done.message)?.fields(), [Field::new("amount", 4)]);
    }
    Ok(())
}

#[test]
fn of_two_who_toggle_at_once_the_second_is_refused_but_both_add() -> Result {
    for (def, second, expected) in
        [(effect(Toggle, "on", 0), Reason::OfferChanged, 1), (effect(Add, "fuel", 1), Reason::None, 2)]
    {
        let (mut world, ann, machine, _) = workshop();
        let bob = world.join(player(BOB));
        world.set_actions(machine, &[doing([def.clone()])])?;
        world.step();
        world.try_interact(ann).and(world.try_interact(bob))?;
        assert_eq!((world.last_refusal(bob)?, integer(&world, machine, def.name)), (second, expected));

        let mut game = online(|world, machine| world.set_actions(machine, &[doing([def.clone()])]));
        assert_eq!([game.press(0), game.press(1)], [DONE; 2]);
        let [_, on_ann, on_bob] = game.frame(0.0);
        assert_eq!([answers(&on_ann), answers(&on_bob)], [[Reason::None], [second]]);
        assert_eq!(integer(&game.clients[1], object(&game.clients[1], MACHINE), def.name), expected);
        assert_eq!(changed(&game.clients[1], &on_bob).len(), expected as usize);
    }
    Ok(())
}

#[test]
fn a_client_can_toggle_what_it_may_not_read_and_fill_a_chest_that_it_cannot_see() -> Result {
    let mut game = online(|world, machine| {
        world.set_container(object(world, OTHER), &ContainerDef { slots: 1, ..default() })?;
        world.set_variables(machine, &[VariableDef { audience: Audience::Server, ..VariableDef::new("on", false) }])?;
        world.set_actions(
            machine,
            &[doing([effect(Toggle, "on", 0), EffectDef { other_key: OTHER, ..effect(GiveItems, "iron", 2) }])],
        )
    });
    assert_eq!([game.ask(), game.ask(), game.ask()], [Reason::None, Reason::None, Reason::Full]);
    Ok(())
}

#[test]
fn one_that_could_never_work_is_an_error() {
    let (mut world, _, machine, _) = workshop();
    world.define_variable(machine, &VariableDef::new("sign", "")).unwrap();
    let cases = [
        (r#"effect 0: the variable is "fule""#, effect(Set, "fule", 1)),
        ("at most 10", effect(Set, "fuel", 11)),
        ("of the type Integer", effect(Add, "fuel", 0.5)),
        ("to be toggled", effect(Toggle, "sign", 0)),
        ("to be added to", effect(Add, "sign", 1)),
        ("an integer from 1", effect(GiveItems, "iron", 0)),
        ("an integer from 0", effect(TakeCash, "", -1)),
        ("at most 3", EffectDef { item_data: vec![Field::new("wear", 4)], ..effect(GiveItems, "sword", 1) }),
        ("template_key", effect(Instantiate, "", 0)),
        ("a text of 1 to 64 bytes", effect(SetCode, "", 1234)),
        ("empty for Open", EffectDef { payload_field: "x", ..on_other(Open) }),
        ("subject is Actor", EffectDef { subject: Subject::Actor, ..effect(Consume, "", 0) }),
    ];
    cases.into_iter().for_each(|(words, def)| {
        assert_refused(&mut world, words, |world| world.set_actions(machine, &[doing([def])]))
    });
}

#[test]
fn an_action_reads_back_as_it_was_set() -> Result {
    let (mut world, _, machine, other) = workshop();
    let give = EffectDef { item_data: vec![Field::new("wear", 1)], message: "Full", ..effect(GiveItems, "sword", 2) };
    let condition = ConditionDef { name: "on", other: Some(other), other_key: OTHER, hides: true, ..default() };
    let def = ActionDef { conditions: vec![condition], needs_approval: true, ..doing([give]) };
    world.set_actions(machine, std::slice::from_ref(&def))?;
    assert_eq!(Vec::from_iter(world.actions(machine)?), [def]);
    Ok(())
}

#[test]
fn a_pickup_needs_room_once_its_effects_have_applied() -> Result {
    let (mut world, ann, machine, _) = workshop();
    world.define_item(&ItemDef { name: "gem", ..default() }).and(world.give_items(ann, "iron", 1))?;
    world.set_ground_item(machine, &GroundItemDef { item: "gem", count: 1 })?;
    world.set_actions(
        machine,
        &[doing([effect(EffectKind::TakeCash, "", 10), effect(EffectKind::GiveItems, "sword", 1)])],
    )?;
    assert_eq!((press(&mut world, ann), world.cash(ann)?), (Outcome::Refused(Reason::Full), 10));
    world
        .give_items(ann, "sword", 1)
        .and(world.set_actions(machine, &[doing([effect(EffectKind::TakeItems, "iron", 1)])]))?;
    assert_eq!((press(&mut world, ann), world.inventory_items(ann)?[0].item), (DONE, "gem"));
    Ok(())
}

#[test]
fn a_grab_with_effects_goes_to_the_hand_that_made_it() -> Result {
    let (mut world, ann, machine, _) = workshop();
    world
        .set_hands(ann, &default())
        .and(world.set_grabbable(machine, &GrabbableDef { grab_distance: 9.0, ..default() }))?;
    world.set_actions(machine, &[doing([effect(EffectKind::Add, "fuel", 1)])])?;
    world.command(ann, Some(machine), Command::Grab { hand: 1 })?;
    assert_eq!((world.held(ann, 1)?, integer(&world, machine, "fuel")), (Some(machine), 1));
    Ok(())
}

#[test]
fn a_container_that_its_own_opening_locks_stays_shut() -> Result {
    let (mut world, ann, machine, _) = workshop();
    world.set_container(machine, &default()).and(world.set_lock(machine, &LockDef { locked: false, ..default() }))?;
    world.set_actions(machine, &[doing([effect(EffectKind::Lock, "", 1)])])?;
    assert_eq!((press(&mut world, ann), world.is_locked(machine)?, world.open_container(ann)?), (DONE, true, None));
    Ok(())
}

#[test]
fn a_rule_that_no_item_could_meet_is_refused() -> Result {
    let (mut world, _, machine, _) = workshop();
    world.define_item(&ItemDef { name: "coin", cash_value: 1, ..default() })?;
    let long = "x".repeat(65);
    for (words, effect) in [
        ("Integer", EffectDef { subject: Subject::SelectedItem, ..effect(EffectKind::Set, "wear", "worn") }),
        ("not cash", effect(EffectKind::TakeItems, "coin", 1)),
        ("payload_field", EffectDef { payload_field: &long, ..effect(EffectKind::Add, "fuel", 1) }),
    ] {
        assert_refused(&mut world, words, |world| world.set_actions(machine, &[doing([effect])]));
    }
    Ok(())
}
