use super::*;

fn paid_for<'a>() -> ActionDef<'a> {
    ActionDef { needs_approval: true, approval_seconds: 2.0, ..doing([effect(EffectKind::TakeCash, "", 10)]) }
}

/// With the number of Ann's request.
fn waiting() -> (World, DetectorId, InteractableId, u64) {
    let (mut world, ann, machine, _) = workshop();
    world.set_actions(machine, &[paid_for()]).unwrap();
    assert_eq!(press(&mut world, ann), DONE);
    let [asked] = world.events()[..] else { panic!("nothing else happens yet") };
    assert_eq!((asked.kind, world.cash(ann)), (ApprovalRequested, Ok(10)));
    (world, ann, machine, asked.amount as u64)
}

#[test]
fn it_happens_once_when_it_is_approved() -> Result {
    let (mut world, ann, _, request) = waiting();
    assert_eq!((world.pending_approval(ann)?, world.release(ann, 0)?), (Some(request), Outcome::Nothing));
    assert_eq!(
        [world.approve(request)?, world.approve(request)?, world.deny(request, "")?],
        [DONE, Outcome::Nothing, Outcome::Nothing]
    );
    assert_eq!((kinds(&world.events()), world.cash(ann)?), (vec![InventoryChanged, Interacted], 0));
    Ok(())
}

#[test]
fn waiting_blocks_only_that_actor() -> Result {
    let (mut world, ann, _, request) = waiting();
    let bob = world.join(player(BOB));
    world.set_inventory(bob, &InventoryDef { cash: 10, ..default() })?;
    assert_eq!([press(&mut world, ann), press(&mut world, bob)], [Outcome::Refused(Reason::Busy), DONE]);
    assert_eq!([world.approve(request + 1)?, world.approve(request)?], [DONE; 2]);
    Ok(())
}

#[test]
fn every_other_ending_is_one_refusal_that_names_the_request() -> Result {
    type Ending = fn(&mut World, DetectorId, InteractableId, u64) -> Result;
    let endings: [(Reason, Ending); 12] = [
        (Reason::Denied, |world, _, _, request| world.deny(request, "Not you").map(drop)),
        (Reason::TimedOut, |world, _, _, _| world.update(1.0).and(world.update(1.0))),
        (Reason::TooExpensive, |world, ann, _, request| world.set_cash(ann, 9).and(world.approve(request)).map(drop)),
        (Reason::OutOfRange, |world, ann, _, request| {
            world.move_detector(ann, DVec3::X * 9.0, Vec3::Z).and(world.approve(request)).map(drop)
        }),
        (Reason::OfferChanged, |world, _, id, request| {
            world.set_actions(id, &[]).and(world.approve(request)).map(drop)
        }),
        (Reason::Removed, |world, _, id, _| world.unregister(id)),
        (Reason::Removed, |world, _, id, _| world.consume(id)),
        (Reason::Removed, |world, ann, _, _| world.destroy_detector(ann)),
        (Reason::Disconnected, |world, ann, _, _| world.disconnect(ann)),
        (Reason::Restored, |world, _, id, _| world.reset(id)),
        (Reason::Restored, |world, _, _, _| world.restore(&world.save()?)),
        (Reason::Restored, |world, _, _, _| world.restore(&world.save_only(Owner::Character(ANN))?)),
    ];
    for (reason, end) in endings {
        let (mut world, ann, machine, request) = waiting();
        end(&mut world, ann, machine, request)?;
        let events = world.events();
        let refusals =
            Vec::from_iter(of_kind(&events, Refused).iter().map(|event| (event.reason, event.amount as u64)));
        assert_eq!(
            (refusals, of_kind(&events, Interacted).len(), world.approve(request)?),
            (vec![(reason, request)], 0, Outcome::Nothing)
        );
    }
    Ok(())
}

#[test]
fn a_hold_comes_first_and_a_paused_game_waits_for_ever() -> Result {
    let (mut world, ann, machine, _) = workshop();
    world.set_actions(machine, &[ActionDef { hold_seconds: 1.0, ..paid_for() }])?;
    press(&mut world, ann);
    let request = of_kind(&world.tick(1.0), ApprovalRequested)[0].amount as u64;
    (0..5).for_each(|_| _ = world.step());
    assert_eq!(world.approve(request)?, DONE);
    Ok(())
}

#[test]
fn a_bad_payload_is_an_error() {
    let (mut world, ann, ..) = workshop();
    world.step();
    let long = "x".repeat(600);
    let cases = [
        ("limit is 512", vec![Field::new("note", &*long)]),
        ("only once", vec![Field::new("a", 1); 2]),
        ("finite", vec![Field::new("a", f64::INFINITY)]),
    ];
    cases.iter().for_each(|(words, payload)| {
        assert_refused(&mut world, words, |world| world.interact_with_payload(ann, None, 0, payload))
    });
}

#[test]
fn a_client_is_answered_when_the_host_decides_and_nobody_else_sees_its_payload() -> Result {
    for message in ["", "Not today"] {
        let mut game = online(|world, machine| world.set_actions(machine, &[paid_for()]));
        let (ann, payload) =
            (character(&game.clients[0], ANN), [Field::new("recipe", "hush"), Field::new("quantity", 3)]);
        game.clients[0].interact_with_payload(ann, None, 0, &payload)?;
        let [on_server, on_ann, _] = game.frame(0.1);
        let asked = of_kind(&on_server, ApprovalRequested)[0];
        assert_eq!((game.server.payload(asked.message)?.fields(), on_ann), (payload.to_vec(), vec![]));
        assert_eq!(game.ask(), Reason::Busy);

        let (server, request) = (&mut game.server, asked.amount as u64);
        if message.is_empty() { server.approve(request) } else { server.deny(request, message) }?;
        let to_bob = messages(server, BOB);
        assert!(!mentions(&to_bob, "hush") && !mentions(&to_bob, "Not today"));
        deliver(&mut game.clients[1], BOB, &to_bob);
        let [answer] = of_kind(&game.frame(0.1)[1], Answered)[..] else { panic!("there is one answer") };
        let (client, reason) = (&game.clients[0], if message.is_empty() { Reason::None } else { Reason::Denied });
        assert_eq!(
            (answer.reason, client.text(answer.message)?, client.cash(ann)? == 0),
            (reason, message, message.is_empty())
        );
    }
    Ok(())
}

#[test]
fn a_client_still_gets_its_answer_after_it_has_needed_a_full_state() -> Result {
    let mut game = online(|world, machine| world.set_actions(machine, &[paid_for()]));
    game.press(0);
    let request = of_kind(&game.frame(0.0)[0], ApprovalRequested)[0].amount as u64;
    for fuel in [1, 2] {
        messages(&mut game.server, ANN);
        game.server.set_variable(object(&game.server, MACHINE), "fuel", fuel)?;
    }
    let meanwhile = Vec::from_iter((0..40).flat_map(|_| game.frame(0.0)[1].clone()));
    assert_eq!((of_kind(&meanwhile, Restored).len(), answers(&meanwhile)), (1, vec![]));
    game.server.approve(request)?;
    assert_eq!(answers(&game.frame(0.0)[1]), [Reason::None]);
    Ok(())
}

#[test]
fn what_is_approved_is_what_was_asked() -> Result {
    let (mut world, ann, machine, _) = workshop();
    let pay = |on: bool, cash| ActionDef {
        conditions: vec![ConditionDef { name: "on", value: on.into(), ..default() }],
        effects: vec![effect(EffectKind::GiveCash, "", cash)],
        needs_approval: true,
        ..default()
    };
    world.set_actions(machine, &[pay(false, 1), pay(true, 1000)])?;
    press(&mut world, ann);
    assert_eq!(world.command(ann, None, Command::SelectSlot { slot: 1 })?, Outcome::Refused(Reason::Busy));
    world.set_variable(machine, "on", true)?;
    assert_eq!(world.approve(world.pending_approval(ann)?.unwrap())?, Outcome::Refused(Reason::OfferChanged));
    Ok(())
}

#[test]
fn a_client_learns_how_an_approval_after_a_hold_has_ended() -> Result {
    for (reason, words) in [(Reason::Denied, "No"), (Reason::Restored, "")] {
        let mut game =
            online(|world, machine| world.set_actions(machine, &[ActionDef { needs_approval: true, ..hold(0.1) }]));
        game.ask();
        game.frame(0.2);
        let request = game.server.pending_approval(character(&game.server, ANN))?.unwrap();
        if reason == Reason::Denied {
            game.server.deny(request, words).map(drop)
        } else {
            game.server.restore(&game.server.save()?)
        }?;
        assert_eq!(of_kind(&game.frame(0.0)[1], Refused).len(), 1);
        let (client, ann) = (&game.clients[0], character(&game.clients[0], ANN));
        assert_eq!((client.last_refusal(ann)?, client.last_refusal_message(ann)?), (reason, words));
    }
    Ok(())
}
