use super::*;

fn is_on<'a>() -> ConditionDef<'a> {
    ConditionDef { name: "on", message: "Switch it on", ..default() }
}

#[test]
fn each_comparison_holds_for_exactly_the_values_that_it_should() -> Result {
    use Comparison::*;
    let (mut world, ann, machine, _) = workshop();
    let cases = [
        (Auto, "-x-"),
        (Equal, "-x-"),
        (NotEqual, "x-x"),
        (Less, "x--"),
        (AtMost, "xx-"),
        (Greater, "--x"),
        (AtLeast, "-xx"),
    ];
    for ((comparison, expected), value) in
        cases.into_iter().flat_map(|case| [(case, Value::Integer(5)), (case, 5.0.into())])
    {
        world.set_actions(machine, &[when(ConditionDef { name: "fuel", comparison, value, ..default() })])?;
        let met = [4, 5, 6].map(|fuel| {
            world.set_variable(machine, "fuel", fuel).unwrap();
            if shown(&mut world, ann) == ALLOWED { 'x' } else { '-' }
        });
        assert_eq!(String::from_iter(met), expected, "{comparison:?}");
    }
    Ok(())
}

#[test]
fn the_prompt_follows_a_variable_of_any_subject() -> Result {
    for (subject, other_key) in [(Subject::Auto, 0), (Subject::Actor, 0), (Subject::World, 0), (Subject::Auto, OTHER)] {
        let (mut world, ann, machine, other) = workshop();
        let holder = match subject {
            Subject::Actor => ann.into(),
            Subject::World => ObjectId::World,
            _ => ObjectId::from(if other_key == 0 { machine } else { other }),
        };
        world.define_variable(holder, &VariableDef::new("on", false))?;
        world.set_actions(machine, &[when(ConditionDef { subject, other_key, ..is_on() })])?;
        let gained = of_kind(&world.step(), FocusGained)[0];
        assert_eq!((gained.reason, world.text(gained.message)?), (Reason::Unmet, "Switch it on"));
        assert_eq!(
            (world.try_interact(ann)?, world.last_refusal_message(ann)?),
            (Outcome::Refused(Reason::Unmet), "Switch it on")
        );
        world.set_variable(holder, "on", true)?;
        assert_eq!(shown(&mut world, ann), ALLOWED);
    }
    Ok(())
}

#[test]
fn built_in_state_reads_as_a_flag() -> Result {
    type Step = fn(&mut World, InteractableId) -> Result;
    let cases: [(CheckKind, Step, Step); 5] = [
        (
            CheckKind::DoorOpen,
            |world, id| world.set_door(id, &default()),
            |world, id| world.set_door_state(id, DoorState::OpenBackward),
        ),
        (
            CheckKind::Locked,
            |world, id| world.set_lock(id, &LockDef { locked: false, ..default() }),
            |world, id| world.set_locked(id, true),
        ),
        (CheckKind::Enabled, |world, id| world.set_enabled(id, false), |world, id| world.set_enabled(id, true)),
        (
            CheckKind::SeatOccupied,
            |world, id| world.set_seat(id, &default()),
            |world, id| {
                let bob = world.join(player(BOB));
                world.mount(bob, id).map(drop)
            },
        ),
        (
            CheckKind::SocketFilled,
            |world, id| world.set_socket(id, &default()),
            |world, id| {
                let fuse = world.add(ahead(50.0));
                world.set_grabbable(fuse, &default()).and(world.insert_in_socket(id, fuse)).map(drop)
            },
        ),
    ];
    for (kind, set_up, switch_on) in cases {
        let (mut world, ann, machine, other) = workshop();
        set_up(&mut world, other)
            .and(world.set_actions(machine, &[when(ConditionDef { kind, other: Some(other), ..default() })]))?;
        assert_eq!(shown(&mut world, ann), Some((Reason::Unmet, "")), "{kind:?}");
        switch_on(&mut world, other)?;
        assert_eq!(shown(&mut world, ann), ALLOWED, "{kind:?}");
    }
    Ok(())
}

#[test]
fn items_and_cash_are_required_of_the_actor_and_are_not_taken() -> Result {
    let (mut world, ann, machine, _) = workshop();
    let iron = ConditionDef { kind: CheckKind::Items, name: "iron", value: 6.into(), ..default() };
    let cash = ConditionDef { kind: CheckKind::Cash, value: 11.into(), ..default() };
    world.set_actions(machine, &[ActionDef { conditions: vec![iron, cash], ..default() }])?;
    assert_eq!(shown(&mut world, ann), Some((Reason::TooFew, "")));
    world.give_items(ann, "iron", 7)?;
    assert_eq!(shown(&mut world, ann), Some((Reason::TooExpensive, "")));
    world.set_cash(ann, 11)?;
    assert_eq!((press(&mut world, ann), world.cash(ann)?, world.inventory_items(ann)?[1].count), (DONE, 11, 2));
    Ok(())
}

#[test]
fn one_that_hides_does_so_whatever_fails_before_it_and_explain_names_it() -> Result {
    let (mut world, ann, machine, _) = workshop();
    let fuelled =
        ConditionDef { name: "fuel", other_key: OTHER, comparison: Comparison::AtLeast, hides: true, ..default() };
    world.set_actions(machine, &[ActionDef { conditions: vec![is_on(), fuelled], ..action("pull") }])?;
    assert_eq!(shown(&mut world, ann), None);
    let words =
        r#"nothing to do; action 0 "pull" fails at condition 1: Variable "fuel" of key 2 is 0, and must be AtLeast 1"#;
    assert_eq!(world.explain_in_words(ann, machine)?, words);
    Ok(())
}

#[test]
fn a_subject_refuses_while_it_is_not_loaded_or_lacks_the_variable() -> Result {
    let (mut world, ann, machine, other) = workshop();
    world.set_variable(other, "on", true)?;
    world.set_actions(machine, &[when(ConditionDef { other: Some(other), ..is_on() })]).and(world.unregister(other))?;
    assert_eq!(shown(&mut world, ann), Some((Reason::NotLoaded, "Switch it on")));
    let other = world.add(keyed(OTHER, 50.0));
    assert_eq!(shown(&mut world, ann), Some((Reason::Undefined, "Switch it on")));
    world.set_variables(other, &[VariableDef::new("on", false)])?;
    assert_eq!(shown(&mut world, ann), ALLOWED);
    Ok(())
}

#[test]
fn a_hold_ends_with_the_text_of_the_condition_that_stops_holding() -> Result {
    let (mut world, ann, machine, _) = workshop();
    world
        .set_variable(machine, "on", true)
        .and(world.set_actions(machine, &[ActionDef { hold_seconds: 1.0, ..when(is_on()) }]))?;
    press(&mut world, ann);
    world.set_variable(machine, "on", false)?;
    let cancelled = of_kind(&world.tick(2.0), HoldCancelled)[0];
    assert_eq!((cancelled.reason, world.text(cancelled.message)?), (Reason::Unmet, "Switch it on"));
    Ok(())
}

#[test]
fn a_copy_reads_its_own_sibling_and_not_its_templates() -> Result {
    let (mut world, ann, machine, other) = workshop();
    world.set_actions(machine, &[when(ConditionDef { other_key: OTHER, ..is_on() })])?;
    world.set_parent(other, Some(machine), None).and(world.set_active(machine, false))?;
    world.instantiate(machine, Pose::at(DVec3::Z), 0).and(world.restore(&world.save()?))?;
    let sibling = of_kind(&world.events(), Instantiated).last().unwrap().interactable;
    world.set_variable(other, "on", true)?;
    assert_eq!(shown(&mut world, ann), Some((Reason::Unmet, "Switch it on")));
    world.set_variable(sibling, "on", true)?;
    assert_eq!(shown(&mut world, ann), ALLOWED);
    Ok(())
}

#[test]
fn a_client_takes_a_secret_as_met_and_the_server_decides() -> Result {
    let mut game = online(|world, machine| {
        world.set_variables(machine, &[VariableDef { audience: Audience::Server, ..VariableDef::new("on", false) }])?;
        world.set_actions(machine, &[when(is_on())])
    });
    let ann = character(&game.clients[0], ANN);
    assert_eq!((shown(&mut game.clients[0], ann) == ALLOWED, game.ask()), (true, Reason::Unmet));
    assert_eq!(game.clients[0].last_refusal_message(ann)?, "Switch it on");
    game.server.set_variable(object(&game.server, MACHINE), "on", true)?;
    assert_eq!(game.ask(), Reason::None);
    Ok(())
}

#[test]
fn one_that_could_never_work_is_an_error() {
    let (mut world, _, machine, _) = workshop();
    let cases = [
        (r#"condition 0: the variable is "onn""#, ConditionDef { name: "onn", ..default() }),
        ("declared", ConditionDef { name: "onn", other_key: OTHER, ..default() }),
        ("declared", ConditionDef { subject: Subject::World, ..is_on() }),
        ("some kind of item", ConditionDef { subject: Subject::SelectedItem, ..is_on() }),
        ("of the type Integer", ConditionDef { value: "yes".into(), ..is_on() }),
        ("a defined item", ConditionDef { kind: CheckKind::Items, name: "gold", ..default() }),
        ("subject is World", ConditionDef { kind: CheckKind::Locked, subject: Subject::World, ..default() }),
        ("other_key is 0", ConditionDef { subject: Subject::Other, ..is_on() }),
        ("another object is named", ConditionDef { subject: Subject::Actor, other_key: OTHER, ..is_on() }),
    ];
    cases
        .into_iter()
        .for_each(|(words, def)| assert_refused(&mut world, words, |world| world.set_actions(machine, &[when(def)])));
}
