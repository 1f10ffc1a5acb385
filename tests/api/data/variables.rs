use super::*;

const WORLD: ObjectId = ObjectId::World;

fn one_of_each() -> [VariableDef<'static>; 4] {
    let new = VariableDef::new;
    [
        new("count", Value::Integer(1)),
        new("level", 0.5.into()),
        new("sign", "hi".into()),
        new("blob", Value::Bytes(&[])),
    ]
}

#[test]
fn every_type_on_every_holder_is_saved_and_announced_on_loading() -> Result {
    let played = [
        Field::new("count", i64::MIN),
        Field::new("level", -2.25),
        Field::new("sign", "[b]%s ✋"),
        Field::new("blob", &[0, 255][..]),
    ];
    let build = || {
        let (mut world, ann, machine, _) = workshop();
        let holders = [machine.into(), ann.into(), WORLD];
        holders.iter().for_each(|&holder| world.set_variables(holder, &one_of_each()).unwrap());
        world.events();
        (world, holders)
    };
    let ((mut world, holders), (mut later, later_holders)) = (build(), build());
    let unplayed = world.save()?;
    for holder in holders {
        played.iter().try_for_each(|field| world.set_variable(holder, field.name, field.value))?;
    }
    later.restore(&world.save()?)?;
    let events = of_kind(&later.events(), VariableChanged);
    for holder in later_holders {
        assert_eq!(later.variables(holder)?, played);
        assert_eq!(events.iter().filter(|event| event.subject() == holder).count(), 4);
    }
    later.restore(&unplayed)?;
    assert_eq!(of_kind(&later.events(), VariableChanged).len(), 12);
    assert_eq!(later.variable(WORLD, "sign")?, Some("hi".into()));
    Ok(())
}

#[test]
fn only_a_change_is_announced_or_saved() -> Result {
    let (mut world, _, machine, _) = workshop();
    let unplayed = world.save()?;
    world.set_variable(machine, "fuel", 0)?;
    assert_eq!(world.save()?, unplayed);
    [3, 3, 0].into_iter().try_for_each(|fuel| world.set_variable(machine, "fuel", fuel))?;
    let amounts = Vec::from_iter(of_kind(&world.events(), VariableChanged).iter().map(|event| event.amount));
    assert_eq!(amounts, [3, 0]);
    Ok(())
}

#[test]
fn they_outlast_streaming_and_are_reset_and_copied_afresh() -> Result {
    let (mut world, _, machine, _) = workshop();
    world.set_variable(machine, "fuel", 7).and(world.unregister(machine))?;
    let machine = world.add(keyed(MACHINE, 1.0));
    world.events();
    world.set_variables(machine, &[bounded("fuel", 2, 10.0)])?;
    let (copy, events) = (world.instantiate(machine, default(), 0)?, world.events());
    assert_eq!(
        (integer(&world, machine, "fuel"), integer(&world, copy, "fuel"), changed(&world, &events)),
        (7, 2, vec!["fuel"])
    );
    world.reset(machine)?;
    assert_eq!(integer(&world, machine, "fuel"), 2);
    Ok(())
}

#[test]
fn no_change_of_def_loses_a_value() -> Result {
    let (mut world, _, machine, _) = workshop();
    world.set_variable(machine, "fuel", 7)?;
    let edits: [(&[_], _); 5] = [
        (&[bounded("fuel", 1, 5.0)], Ok(Value::Integer(7))),
        (&[], Err(())),
        (&[VariableDef::new("fuel", "none")], Ok("none".into())),
        (&[VariableDef::new("fuel", 0.5)], Ok(Value::Number(7.0))),
        (&[bounded("fuel", 0, 10.0)], Ok(Value::Integer(7))),
    ];
    for (defs, expected) in edits {
        world.set_variables(machine, defs).and(world.restore(&world.save()?))?;
        assert_eq!(world.variable(machine, "fuel").map_err(drop), expected.map(Some));
    }
    Ok(())
}

#[test]
fn the_worlds_are_saved_with_the_rest_and_wait_until_they_are_declared() -> Result {
    let (mut world, ..) = workshop();
    world.define_variable(WORLD, &VariableDef::new("day", 1)).and(world.set_variable(WORLD, "day", 9))?;
    let (mut later, ..) = workshop();
    later.restore(&world.save_only(Owner::Character(ANN))?).and(later.restore(&world.save_only(Owner::Rest)?))?;
    later
        .define_variable(WORLD, &VariableDef::new("night", 0))
        .and(later.define_variable(WORLD, &VariableDef::new("day", 1)))?;
    assert_eq!(later.variables(WORLD)?, [Field::new("night", 0), Field::new("day", 9)]);
    Ok(())
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let (mut world, ann, machine, _) = workshop();
    let (world, long) = (&mut world, "x".repeat(5000));
    assert_refused(world, r#""fule" but must be one that is declared: ["on", "fuel"]"#, |world| {
        world.set_variable(machine, "fule", 1)
    });
    assert_refused(world, "of the type Integer", |world| world.set_variable(machine, "fuel", 1.5));
    assert_refused(world, "at most 10", |world| world.set_variable(machine, "fuel", 11));
    assert_refused(world, "none is", |world| world.variable(ann, "fuel").map(drop));
    let defs = [
        ("finite", vec![VariableDef::new("level", f64::NAN)]),
        ("at least 0", vec![bounded("fuel", -1, 5.0)]),
        ("used only once", vec![VariableDef::new("a", 1); 2]),
        ("a name", vec![VariableDef::new("", 1)]),
        ("the limit is 4096", vec![VariableDef::new("sign", &*long)]),
        ("at most 2 bytes long", vec![VariableDef { max: Some(2.0), ..VariableDef::new("sign", "abc") }]),
        ("for the world", vec![VariableDef { audience: Audience::Owner, ..VariableDef::new("a", 1) }]),
    ];
    defs.iter().for_each(|(words, defs)| assert_refused(world, words, |world| world.set_variables(WORLD, defs)));
}

/// A machine that can be carried and opened, with a text for each audience.
fn secrets() -> Game {
    online(|world, machine| {
        let audiences = [
            ("all", Audience::Everyone),
            ("owner", Audience::Owner),
            ("opener", Audience::Opener),
            ("server", Audience::Server),
        ];
        let defs = audiences.map(|(name, audience)| VariableDef { audience, ..VariableDef::new(name, "") });
        world
            .set_hands(character(world, ANN), &default())
            .and(world.set_variables(character(world, ANN), &defs[..2]))?;
        world
            .set_container(machine, &default())
            .and(world.set_grabbable(machine, &GrabbableDef { slot: 1, ..default() }))?;
        world.set_variables(machine, &defs)
    })
}

fn known(game: &Game, index: usize) -> Vec<&str> {
    let client = &game.clients[index];
    client.variables(object(client, MACHINE)).unwrap().iter().map(|field| field.name).collect()
}

#[test]
fn each_client_knows_only_those_of_its_audiences() -> Result {
    let mut game = secrets();
    let machine = object(&game.server, MACHINE);
    assert_eq!([known(&game, 0), known(&game, 1)], [["all"], ["all"]]);
    game.press(1);
    game.frame(0.0);
    assert_eq!(known(&game, 1), ["all", "opener"]);
    ["all", "owner", "opener", "server"]
        .into_iter()
        .try_for_each(|name| game.server.set_variable(machine, name, "new"))?;
    let [_, on_ann, on_bob] = game.frame(0.0);
    assert_eq!(
        [changed(&game.clients[0], &on_ann), changed(&game.clients[1], &on_bob)],
        [vec!["all"], vec!["all", "opener"]]
    );
    game.server.command(character(&game.server, BOB), None, Command::CloseContainer)?;
    game.server.give(character(&game.server, ANN), 0, machine)?;
    let [_, on_ann, on_bob] = game.frame(0.0);
    assert_eq!([known(&game, 0), known(&game, 1)], [vec!["all", "owner"], vec!["all"]]);
    assert_eq!([changed(&game.clients[0], &on_ann), changed(&game.clients[1], &on_bob)], [vec!["owner"], vec![]]);
    assert!(game.agrees());
    Ok(())
}

#[test]
fn no_message_has_a_private_value_whether_or_not_its_object_is_loaded() -> Result {
    let mut game = secrets();
    let (server, machine) = (&mut game.server, |server: &World| object(server, MACHINE));
    ["owner", "opener", "server"]
        .into_iter()
        .try_for_each(|name| server.set_variable(machine(server), name, "hush"))?;
    server.set_variable(character(server, ANN), "owner", "hush").and(server.set_variable(
        machine(server),
        "all",
        "news",
    ))?;
    for is_loaded in [true, false] {
        if !is_loaded {
            server.unregister(machine(server)).and(server.serve(character(server, BOB), 0.0))?;
        }
        let to_bob = messages(server, BOB);
        assert!(mentions(&to_bob, "news") && !mentions(&to_bob, "hush"));
    }
    assert!(mentions(&messages(server, ANN), "hush"));
    Ok(())
}

#[test]
fn a_character_that_a_client_lacks_is_not_taken_for_the_world() -> Result {
    let mut game = online(|world, _| world.set_variables(WORLD, &[VariableDef::new("score", 0)]));
    for key in [0, 500] {
        let stranger = game.server.join(player(key));
        game.server
            .set_variables(stranger, &[VariableDef::new("score", 0)])
            .and(game.server.set_variable(stranger, "score", 1))?;
    }
    game.server.set_variable(WORLD, "score", 2)?;
    let heard = of_kind(&game.frame(0.0)[1], VariableChanged);
    assert_eq!(Vec::from_iter(heard.iter().map(|event| (event.subject(), event.amount))), [(WORLD, 2)]);
    assert_eq!(integer(&game.clients[0], WORLD, "score"), 2);
    Ok(())
}

#[test]
fn a_value_that_play_has_brought_back_to_its_start_outlasts_a_new_start() -> Result {
    let (mut world, _, machine, _) = workshop();
    [5, 0].into_iter().try_for_each(|fuel| world.set_variable(machine, "fuel", fuel))?;
    world.define_variable(machine, &bounded("fuel", 9, 10.0))?;
    assert_eq!(integer(&world, machine, "fuel"), 0);
    Ok(())
}

#[test]
fn each_restored_variable_is_announced_as_it_is_declared() -> Result {
    let [(mut old, _), (mut world, _)] = [(); 2].map(|()| scene());
    let declare = |world: &mut World, name| world.define_variable(ObjectId::World, &VariableDef::new(name, 0));
    ["a", "b"]
        .into_iter()
        .try_for_each(|name| declare(&mut old, name).and(old.set_variable(ObjectId::World, name, 1)))?;
    world.restore(&old.save()?)?;
    ["a", "b"].into_iter().try_for_each(|name| declare(&mut world, name))?;
    let events = world.events();
    assert_eq!(changed(&world, &events), ["a", "b"]);
    Ok(())
}
