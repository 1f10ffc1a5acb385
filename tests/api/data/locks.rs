use super::*;

#[test]
fn a_code_that_a_player_sets_is_saved_and_reaches_no_client() -> Result {
    let level = |world: &mut World, door| {
        let set_code = EffectDef { payload_field: "code", ..effect(EffectKind::SetCode, "", 0) };
        let unlocked = ConditionDef { kind: CheckKind::Locked, value: false.into(), hides: true, ..default() };
        let actions = [
            action("open"),
            ActionDef { slot: 1, conditions: vec![unlocked], ..doing([set_code, effect(EffectKind::Lock, "", 0)]) },
        ];
        world
            .set_lock(door, &LockDef { locked: false, code: "0000", retry_seconds: 0.0, ..default() })
            .and(world.set_actions(door, &actions))
    };
    let mut game = online(level);
    let (client, ann) = (&mut game.clients[0], |client: &World| character(client, ANN));
    assert_eq!(
        client.interact_with_payload(ann(client), None, 1, &[Field::new("code", "")])?,
        Outcome::Refused(Reason::NeedsPayload)
    );
    client.interact_with_payload(ann(client), None, 1, &[Field::new("code", "hush")])?;
    deliver(&mut game.server, ANN, &messages(client, ANN));
    game.server.step();
    game.server.restore(&game.server.save()?)?;
    assert!([ANN, BOB].iter().all(|&key| !mentions(&messages(&mut game.server, key), "hush")));

    let (mut later, ann, door, _) = workshop();
    later.restore(&game.server.save()?).and(level(&mut later, door))?;
    later.step();
    let outcomes =
        ["0000", "hush"].map(|code| later.command(ann, None, Command::EnterCode { code: code.into() }).unwrap());
    assert_eq!(outcomes, [Outcome::Refused(Reason::WrongCode), DONE]);
    later.reset(door)?;
    assert_eq!(later.code(door)?, "0000");
    Ok(())
}

#[test]
fn a_key_locks_a_shut_door_again_only_if_the_def_says_so() -> Result {
    for key_locks_again in [false, true] {
        let (mut world, ann, door, _) = workshop();
        world
            .set_door(door, &default())
            .and(world.set_lock(door, &LockDef { key_tag: "brass", key_locks_again, ..default() }))?;
        world.set_tag(ann, "brass", true)?;
        let offered = |world: &mut World| {
            world.step();
            world.offers(ann, None).unwrap().any(|offer| (offer.kind, offer.slot) == (ActionKind::Lock, 1))
        };
        let while_locked_open_and_shut = [(); 3].map(|()| (offered(&mut world), world.try_interact(ann)).0);
        assert_eq!(while_locked_open_and_shut, [false, false, key_locks_again]);
        press(&mut world, ann);
        world.set_tag(ann, "brass", false)?;
        assert!(!offered(&mut world));
        world.set_tag(ann, "brass", true)?;
        world.step();
        world.press(ann, 1)?;
        assert_eq!((world.is_locked(door)?, of_kind(&world.events(), Interacted).len()), (key_locks_again, 0));
    }
    Ok(())
}
