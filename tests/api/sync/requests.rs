//! What a client may ask, and how the server judges it.

use super::multiplayer::*;
use super::*;

#[test]
fn the_server_allows_its_slack_and_no_more() {
    let mut game = Game::new(lever);
    let lever = object(&game.server, 1);
    game.server.put(lever, 0.0, 0.0, 2.4);
    assert_eq!(game.ask(), Reason::None);
    game.server.put(lever, 0.0, 0.0, 2.6);
    assert_eq!(game.ask(), Reason::OutOfRange);
    game.server.put(lever, 0.0, 0.0, 1.0);
    game.server.set_enabled(lever, false).unwrap();
    assert_eq!(game.ask(), Reason::Disabled);
}

#[test]
fn the_server_acts_on_the_named_target_and_not_its_own_favourite() {
    let mut game = Game::new(lever);
    game.server.add(InteractableDef { priority: 9, ..keyed(2, 0.5) });
    game.press(0);
    assert_eq!(of_kind(&game.frame(0.0)[0], Interacted)[0].interactable_user_data, 1);
}

#[test]
fn of_two_presses_in_one_frame_the_first_wins() {
    let mut game = Game::new(|world| _ = world.add(InteractableDef { single_use: true, ..keyed(1, 1.0) }));
    assert_eq!([game.press(0), game.press(1)], [Outcome::Done; 2]);
    let [on_server, on_ann, on_bob] = game.frame(0.0);
    assert_eq!((answers(&on_ann), answers(&on_bob)), (vec![Reason::None], vec![Reason::Disabled]));
    assert_eq!(of_kind(&on_server, Interacted).len(), 1);
    assert!(game.agrees());
}

#[test]
fn the_server_times_a_hold_itself() {
    let mut game = Game::new(|world| _ = world.add_with(keyed(1, 1.0), &[hold(3.0)]));
    let (ann, bob) = (character(&game.clients[0], ANN), character(&game.clients[1], BOB));
    game.press(0);
    game.frame(0.0);
    game.clients[0].tick(10.0);
    assert_eq!(of_kind(&game.frame(0.75).concat(), Interacted), []);
    assert_eq!(game.clients[0].hold(ann).unwrap().unwrap().progress, 0.25);
    assert_eq!(game.clients[1].offers(bob, None).unwrap().next().unwrap().refusal, Reason::Taken);
    assert_eq!(game.frame(2.25).map(|events| of_kind(&events, Interacted).len()), [1, 1, 1]);
    assert_eq!(game.clients[0].hold(ann), Ok(None));
}

#[test]
fn a_client_that_shortens_a_hold_is_refused() {
    let mut game = Game::new(|world| _ = world.add_with(keyed(1, 1.0), &[hold(3.0)]));
    let cheat = &mut game.clients[0];
    cheat.set_actions(object(cheat, 1), &[hold(0.1)]).unwrap();
    cheat.step();
    assert_eq!(game.ask(), Reason::OfferChanged);
}

#[test]
fn a_request_that_needs_sight_asks_its_own_probe_even_if_the_server_ranks_nothing() {
    let mut game = Game::new(lever);
    let ann = character(&game.server, ANN);
    game.server.set_detector_def(ann, &DetectorDef { sight: true, auto_refresh: false, ..player(ANN) }).unwrap();
    // The lever must not be the server's last focus, which is asked about anyway.
    game.server.refresh(ann).unwrap();
    assert_eq!(game.server.focus(ann), Ok(None));
    for (clear, expected) in [(false, Reason::Blocked), (true, Reason::None)] {
        game.press(0);
        deliver(&mut game.server, ANN, &messages(&mut game.clients[0], ANN));
        game.server.cast_probes(None, |_| clear).unwrap();
        assert_eq!(answers(&game.frame(0.0)[1]), [expected]);
    }
}

#[test]
fn replayed_and_overtaken_requests_do_nothing_and_are_reported() {
    let mut game = Game::new(lever);
    game.press(0);
    game.press(0);
    let sent = messages(&mut game.clients[0], ANN);
    deliver(&mut game.server, ANN, &[&sent[1], &sent[1], &sent[0]].map(Vec::clone));
    let [on_server, on_ann, _] = game.frame(0.0);
    let rejected: Vec<_> = of_kind(&on_server, RequestRejected).iter().map(|event| event.amount).collect();
    assert_eq!((of_kind(&on_server, Interacted).len(), rejected), (1, vec![2, 1]));
    assert_eq!(answers(&on_ann), [Reason::OutOfOrder, Reason::None]);
}

#[test]
fn a_request_works_only_on_the_connection_that_it_was_made_for() {
    let mut game = Game::new(lever);
    game.press(0);
    let sent = messages(&mut game.clients[0], ANN);
    deliver(&mut game.server, BOB, &sent);
    game.server.serve(character(&game.server, ANN), 0.5).unwrap();
    deliver(&mut game.server, ANN, &sent);
    let [on_server, on_ann, _] = game.frame(0.0);
    assert_eq!((of_kind(&on_server, Interacted).len(), of_kind(&on_server, RequestRejected).len()), (0, 2));
    assert_eq!(answers(&on_ann), [Reason::Disconnected]);
}

#[test]
fn malformed_and_oversized_requests_are_refused_and_reported() {
    let mut game = Game::new(lever);
    let ann = character(&game.server, ANN);
    let kinds = [&[1, 2, 3][..], &[0; 2000]].map(|bytes| game.server.receive_message(ann, bytes).unwrap_err().kind());
    assert_eq!(kinds, [ErrorKind::BadData, ErrorKind::Limit]);
    assert_eq!(story(&game.server.events()), [(RequestRejected, InteractableId::NULL, Reason::Malformed); 2]);
}

#[test]
fn a_client_cannot_queue_requests_without_limit() {
    let mut game = Game::new(lever);
    let sent = (0..200).take_while(|_| game.press(0) == Outcome::Done).count();
    assert_eq!((sent, game.press(0)), (64, Outcome::Refused(Reason::TooManyRequests)));
    assert_eq!(answers(&game.frame(0.0)[1]).len(), 64);
}

#[test]
fn a_client_refuses_what_it_cannot_ask_about() {
    let mut game = Game::new(|world| _ = world.add(ahead(1.0)));
    assert_eq!(game.press(0), Outcome::Refused(Reason::NoKey));
    let other = character(&game.clients[0], BOB);
    assert_eq!(game.clients[0].try_interact(other), Ok(Outcome::Refused(Reason::Disconnected)));
}

#[test]
fn the_second_of_two_players_cannot_undo_a_named_action() {
    let mut game = Game::new(|world| _ = world.add_with(keyed(1, 1.0), &[action("open")]));
    assert_eq!([game.press(0), game.press(1)], [Outcome::Done; 2]);
    let together = of_kind(&game.frame(0.0)[0], Interacted);
    assert_eq!(together.iter().map(|event| game.server.text(event.name).unwrap()).collect::<Vec<_>>(), ["open"; 2]);
    game.server.set_actions(object(&game.server, 1), &[action("shut")]).unwrap();
    assert_eq!(game.ask(), Reason::OfferChanged);
}

#[test]
fn a_client_may_word_a_plain_use_in_its_own_language() {
    let mut game = Game::new(lever);
    let ann = &mut game.clients[0];
    ann.set_prompt(object(ann, 1), "Tirer").unwrap();
    ann.step();
    assert_eq!([game.ask(), game.ask()], [Reason::None; 2]);
}

#[test]
fn a_bad_argument_is_the_same_error_on_a_client_and_sends_nothing() {
    let level = |world: &mut World| {
        world.set_inventory(character(world, ANN), &InventoryDef { slots: 2, ..Default::default() }).unwrap()
    };
    let (mut alone, mut game) = (scene_with(player(ANN)).0, Game::new(level));
    level(&mut alone);
    let nowhere = Vec3::NAN;
    for command in [
        Command::SelectSlot { slot: 2 },
        Command::Release { slot: limits::MAX_SLOTS },
        Command::Grab { hand: limits::MAX_HANDS },
        Command::Throw { hand: limits::MAX_HANDS, velocity: Velocity::default() },
        Command::Throw { hand: 0, velocity: Velocity { linear: nowhere, ..Default::default() } },
        Command::Throw { hand: 0, velocity: Velocity { angular: nowhere, ..Default::default() } },
        Command::EnterCode { code: "1".repeat(limits::MAX_CODE_BYTES as usize + 1) },
        Command::TakeItems { slot: 0, count: 0 },
        Command::PutItems { slot: 0, count: 0 },
        Command::DropItems { count: 0 },
    ] {
        let [expected, on_client] =
            [&mut alone, &mut game.clients[0]].map(|world| world.command(character(world, ANN), None, command.clone()));
        assert!(expected.is_err(), "{command:?}");
        assert_eq!(on_client, expected);
    }
    assert_eq!(messages(&mut game.clients[0], ANN).len(), 0);
}

#[test]
fn a_bad_argument_that_reaches_the_server_is_reported_as_malformed() {
    let mut game = Game::new(lever);
    let (cheat, id) = (character(&game.clients[0], ANN), character(&game.server, ANN));
    game.server.set_inventory(id, &InventoryDef { slots: 2, ..Default::default() }).unwrap();
    game.clients[0].command(cheat, None, Command::SelectSlot { slot: 2 }).unwrap();
    let [on_server, on_ann, _] = game.frame(0.0);
    assert_eq!((of_kind(&on_server, RequestRejected).len(), answers(&on_ann)), (1, vec![Reason::Malformed]));
}

#[test]
fn a_limit_that_the_server_meets_is_not_blamed_on_the_client() {
    let mut game = Game::new(lever);
    let [button, door] = [8.0, 9.0].map(|z| game.server.add(ahead(z)));
    game.server.set_links(button, &[Link { target: door, action: "" }; 999]).unwrap();
    (0..limits::MAX_QUEUED_EVENTS / 1000).for_each(|_| game.server.trigger(button).unwrap());
    game.press(0);
    let ann = character(&game.clients[0], ANN);
    game.clients[0].command(ann, None, Command::UseItem).unwrap();
    let [on_server, on_ann, _] = game.frame(0.0);
    assert_eq!((of_kind(&on_server, RequestRejected), answers(&on_ann)), (vec![], vec![Reason::None, Reason::Full]));
}

#[test]
fn a_request_asks_no_probe_if_it_is_out_of_reach_or_needs_no_sight() {
    for (sight, z) in [(true, 9.0), (false, 1.0)] {
        let mut game = Game::new(lever);
        let (ann, lever) = (character(&game.server, ANN), object(&game.server, 1));
        game.server.set_detector_def(ann, &DetectorDef { sight, ..player(ANN) }).unwrap();
        game.server.put(lever, 0.0, 0.0, z);
        game.press(0);
        deliver(&mut game.server, ANN, &messages(&mut game.clients[0], ANN));
        assert_eq!(game.server.take_probes(None, 1), Ok(&[][..]));
    }
}

#[test]
fn a_request_that_has_been_judged_no_longer_counts_towards_the_limit() {
    let mut game = Game::new(lever);
    (0..=limits::MAX_PENDING_REQUESTS).for_each(|_| assert_eq!(game.ask(), Reason::None));
}

#[test]
fn a_press_on_what_the_server_has_removed_is_refused_but_not_reported() {
    let mut game = Game::new(lever);
    game.server.unregister(object(&game.server, 1)).unwrap();
    game.press(0);
    let [on_server, on_ann, _] = game.frame(0.0);
    assert_eq!((of_kind(&on_server, RequestRejected), answers(&on_ann)), (vec![], vec![Reason::Removed]));
}

#[test]
fn the_server_adds_the_exit_margin_to_its_slack() {
    let mut game = Game::new(lever);
    let (ann, lever) = (character(&game.server, ANN), object(&game.server, 1));
    game.server.set_detector_def(ann, &DetectorDef { range: 2.0, exit_margin: 0.25, ..player(ANN) }).unwrap();
    for (z, expected) in [(2.75, Reason::None), (2.76, Reason::OutOfRange)] {
        game.server.put(lever, 0.0, 0.0, z);
        assert_eq!(game.ask(), expected);
    }
}

#[test]
fn the_server_does_not_check_facing() {
    let mut game = Game::new(lever);
    let ann = character(&game.server, ANN);
    let facing_away = DetectorDef { forward: Vec3::NEG_Z, min_facing_dot: 0.5, ..player(ANN) };
    game.server.set_detector_def(ann, &facing_away).unwrap();
    assert_eq!(game.ask(), Reason::None);
}
