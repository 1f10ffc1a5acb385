//! Mechanics written outside the library, with only its public API.

use nearhand::kernel::{Action, Audience, Cx, Mechanic, NoCommand, OfferCx, Offers, Part};
use serde::{Deserialize, Serialize};

use super::multiplayer::*;
use super::observe::pieces;
use super::*;

/// A press adds one, a command adds any number, and its timer empties it. Clients are told unless `IS_SECRET`.
#[derive(Clone, PartialEq)]
struct Counter<const IS_SECRET: bool = false>(Action);

impl<const IS_SECRET: bool> Mechanic for Counter<IS_SECRET> {
    const NAME: &str = if IS_SECRET { "secret counter" } else { "counter" };
    type State = u32;
    type Command = u32;
    const AUDIENCE: Audience = if IS_SECRET { Audience::Server } else { Audience::Everyone };

    fn offer(counter: &Part<Self>, cx: &OfferCx<'_>, offers: &mut Offers) {
        offers.add(cx, &counter.def.0, |cx| cx.set_state::<Self>(cx.part::<Self>().state + 1));
    }

    fn check_command(_: &kernel::Kernel, _: DetectorId, &amount: &u32) -> Result {
        kernel::check::count("points", amount as usize, 100)
    }

    fn perform(cx: &mut Cx<'_>, amount: u32) -> Result<(), Reason> {
        cx.set_state::<Self>(cx.part::<Self>().state + amount);
        Ok(())
    }

    fn wake(cx: &mut Cx<'_>) {
        cx.set_state::<Self>(0);
    }

    fn check_saved(&count: &u32) -> Result {
        kernel::check::count("points", count as usize, 1000)
    }
}

fn set_counter(world: &mut World, object: impl Into<kernel::ObjectId>) -> Result {
    let tally = world.define_action(&ActionDef { prompt: "Tally", ..action("tally") })?;
    world.set_part(object, Counter::<false>(tally), 0)
}

fn counter_level(world: &mut World) {
    let id = world.add(keyed(1, 1.0));
    set_counter(world, id).unwrap();
}

fn count(world: &World, key: u64) -> u32 {
    world.part::<Counter>(world.kernel().object_with_key(key).unwrap()).unwrap().state
}

/// A save in which key 1 has counted to 5 and has 10 seconds left, and Ann has counted to 2.
fn counted() -> Vec<u8> {
    let (mut world, ann) = scene_with(player(ANN));
    counter_level(&mut world);
    set_counter(&mut world, ann).unwrap();
    world.set_state::<Counter>(object(&world, 1), 5).unwrap();
    world.set_timer::<Counter>(object(&world, 1), 10.0).unwrap();
    assert_eq!(world.send_command::<Counter>(ann, None, 2), Ok(Outcome::Done));
    world.save().unwrap()
}

#[test]
fn a_press_performs_the_offer_and_announces_the_state_by_the_mechanics_name() {
    let (mut world, ann) = scene_with(player(ANN));
    counter_level(&mut world);
    let prompt = world.step()[0].prompt;
    assert_eq!((world.try_interact(ann), world.text(prompt)), (Ok(Outcome::Done), Ok("Tally")));
    let events = world.events();
    assert_eq!((kinds(&events), count(&world, 1)), (vec![Interacted, StateChanged], 1));
    assert_eq!((world.text(events[1].name), events[1].detector), (Ok("counter"), ann));
    world.reset(object(&world, 1)).unwrap();
    assert_eq!((count(&world, 1), pieces(&world.save().unwrap()).len()), (0, 0));
}

#[test]
fn a_save_keeps_the_state_and_timer_of_a_mechanic_that_the_world_lacks() {
    let (snapshot, (mut world, ann)) = (counted(), scene_with(player(ANN)));
    let id = world.add(keyed(1, 1.0));
    world.restore(&snapshot).unwrap();
    world.tick(100.0);
    assert_eq!(world.save().unwrap(), snapshot);

    world.unregister(id).unwrap();
    let id = world.add(keyed(1, 1.0));
    world.set_door(id, &DoorDef::default()).unwrap();
    world.set_door_state(id, DoorState::OpenForward).unwrap();
    let played_on = world.save().unwrap();
    assert_eq!(Vec::from_iter(pieces(&played_on)[&1].iter().map(|piece| piece.1)), ["", "door", "counter"]);

    set_counter(&mut world, id).unwrap();
    set_counter(&mut world, ann).unwrap();
    assert_eq!((count(&world, 1), count(&world, ANN), world.save().unwrap()), (5, 2, played_on));
    world.tick(9.0);
    assert_eq!(count(&world, 1), 5);
    world.tick(1.0);
    assert_eq!(count(&world, 1), 0);
}

#[test]
fn a_timer_stands_still_while_its_object_or_its_part_is_away_and_ends_with_a_reset() {
    let (mut world, _) = scene_with(player(ANN));
    world.restore(&counted()).unwrap();
    world.tick(100.0);
    counter_level(&mut world);
    world.tick(6.0);
    world.unregister(object(&world, 1)).unwrap();
    world.tick(100.0);
    counter_level(&mut world);
    world.tick(3.5);
    assert_eq!(count(&world, 1), 5);
    world.tick(0.5);
    assert_eq!(count(&world, 1), 0);

    let id = object(&world, 1);
    for (is_reset, after) in [(true, 3), (false, 0)] {
        world.set_timer::<Counter>(id, 1.0).unwrap();
        if is_reset { world.reset(id) } else { world.remove_part::<Counter>(id) }.unwrap();
        world.tick(2.0);
        set_counter(&mut world, id).unwrap();
        world.set_state::<Counter>(id, 3).unwrap();
        world.tick(2.0);
        assert_eq!(count(&world, 1), after);
    }
}

/// Has the name of [`Counter`] and another state.
#[derive(Clone, PartialEq)]
struct Impostor;

impl Mechanic for Impostor {
    const NAME: &str = "counter";
    type State = [f64; 2];
    type Command = NoCommand;
}

#[test]
fn state_that_a_mechanic_cannot_read_is_refused_and_kept_whichever_comes_first() {
    let (snapshot, (mut world, _)) = (counted(), scene());
    let id = world.add(keyed(1, 1.0));
    world.restore(&snapshot).unwrap();
    let error = world.set_part(id, Impostor, [0.0; 2]).unwrap_err();
    assert!(error.kind() == ErrorKind::BadData && error.to_string().contains("counter kept for key 1"), "{error}");
    assert_eq!(world.save().unwrap(), snapshot);

    let (mut world, _) = scene();
    world.add_mechanic::<Impostor>().unwrap();
    assert_eq!(world.restore(&snapshot).unwrap_err().kind(), ErrorKind::BadData);
    assert!(world.add_mechanic::<Counter>().unwrap_err().to_string().contains("no other mechanic"));
}

#[test]
fn a_state_that_could_never_be_read_back_is_refused_at_once() {
    #[derive(Clone, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Untagged {
        Number(u8),
    }

    impl Mechanic for Untagged {
        const NAME: &str = "untagged";
        type State = Self;
        type Command = NoCommand;
    }

    let (mut world, ann) = scene();
    world.add_mechanic::<Untagged>().unwrap();
    let error = world.set_part(ann, Untagged::Number(0), Untagged::Number(0)).unwrap_err();
    assert!(error.to_string().contains("without field names"), "{error}");
}

#[test]
fn a_spawner_copies_the_part_and_a_save_has_each_copys_state() {
    let build = || {
        let (mut world, _) = scene();
        let (template, spawner) =
            (world.add(InteractableDef { active: false, ..keyed(1, 0.0) }), world.add(keyed(2, 9.0)));
        set_counter(&mut world, template).unwrap();
        world.set_spawner(spawner, &SpawnerDef { template: Some(template), count: 2, ..Default::default() }).unwrap();
        world.step();
        (world, spawner)
    };
    let ((mut world, spawner), (mut later, later_spawner)) = (build(), build());
    world.set_state::<Counter>(world.copies(spawner).unwrap()[1], 7).unwrap();
    later.restore(&world.save().unwrap()).unwrap();
    let states = later.copies(later_spawner).unwrap().iter().map(|&copy| later.part::<Counter>(copy).unwrap().state);
    assert_eq!(Vec::from_iter(states), [0, 7]);
}

fn command(game: &mut Game, amount: u32) -> Reason {
    let client = &mut game.clients[0];
    client.send_command::<Counter>(character(client, ANN), Some(object(client, 1)), amount).unwrap();
    answers(&game.frame(0.0)[1])[0]
}

#[test]
fn every_client_sees_a_press_and_a_command_once() {
    let mut game = Game::new(counter_level);
    game.press(0);
    assert_eq!(count(&game.clients[0], 1), 0);
    assert_eq!(game.frame(0.0).map(|events| of_kind(&events, StateChanged).len()), [1; 3]);
    assert_eq!((command(&mut game, 10), count(&game.clients[1], 1)), (Reason::None, 11));
    assert!(game.agrees());
}

#[test]
fn the_server_refuses_a_command_that_is_too_far_locked_or_reserved() {
    let mut game = Game::new(counter_level);
    let (id, [ann, bob]) = (object(&game.server, 1), [ANN, BOB].map(|key| character(&game.server, key)));
    game.server.walk(ann, 9.0, 0.0, 0.0);
    assert_eq!(command(&mut game, 1), Reason::OutOfRange);
    game.server.walk(ann, 0.0, 0.0, 0.0);
    game.server.set_lock(id, &LockDef::default()).unwrap();
    assert_eq!(command(&mut game, 1), Reason::Locked);
    game.server.remove_lock(id).unwrap();
    game.server.reserve(bob, id).unwrap();
    assert_eq!((command(&mut game, 1), count(&game.server, 1)), (Reason::Taken, 0));
}

#[test]
fn the_server_checks_a_commands_arguments_for_itself() {
    let mut game = Game::new(counter_level);
    let (client, on_server) = (&mut game.clients[0], character(&game.server, ANN));
    let (ann, id) = (character(client, ANN), Some(object(client, 1)));
    assert_eq!(client.send_command::<Counter>(ann, id, 101).unwrap_err().kind(), ErrorKind::Limit);
    client.send_command::<Counter>(ann, id, 100).unwrap();
    let mut request = messages(client, ANN).remove(0);
    let amount = request.len() - 5;
    for (forged, is_readable) in [(0x80, false), (101, true)] {
        request[amount] = forged;
        reseal(&mut request);
        assert_eq!(game.server.receive_message(on_server, &request).is_ok(), is_readable);
        assert_eq!(of_kind(&game.server.step(), RequestRejected)[0].reason, Reason::Malformed);
    }
    assert_eq!(count(&game.server, 1), 0);
}

#[test]
fn a_mechanic_that_either_end_adds_late_is_replicated() {
    let mut game = Game::new(|_| {});
    game.server.restore(&counted()).unwrap();
    game.frame(0.0);
    assert!(game.agrees());
    game.server.add_mechanic::<Counter>().unwrap();
    game.frame(0.0);
    counter_level(&mut game.clients[0]);
    assert!(count(&game.clients[0], 1) == 5 && game.agrees());
}

#[test]
fn a_command_to_a_mechanic_that_the_server_has_not_loaded_is_answered() {
    let mut game = Game::new(|world| _ = world.add(keyed(1, 1.0)));
    let id = object(&game.clients[0], 1);
    set_counter(&mut game.clients[0], id).unwrap();
    assert_eq!(command(&mut game, 1), Reason::NoOffer);
}

#[test]
fn a_client_knows_of_a_timer_and_fires_it_if_it_takes_over() {
    let mut game = Game::new(counter_level);
    game.server.restore(&counted()).unwrap();
    game.frame(0.0);
    game.frame(4.0);
    let [mut ann, _] = game.clients;
    assert!(ann.kernel().is_timer_running::<Counter>(object(&ann, 1)));
    ann.disconnect(character(&ann, ANN)).unwrap();
    ann.tick(5.5);
    assert_eq!(count(&ann, 1), 5);
    ann.tick(0.5);
    assert_eq!(count(&ann, 1), 0);
}

/// Counts how often it has ripened, which takes ten seconds.
#[derive(Clone, PartialEq)]
struct Crop;

impl Mechanic for Crop {
    const NAME: &str = "crop";
    type State = u32;
    type Command = NoCommand;

    fn starting_timer(&self) -> Option<f32> {
        Some(10.0)
    }

    fn wake(cx: &mut Cx<'_>) {
        cx.set_state::<Self>(cx.part::<Self>().state + 1);
    }
}

#[test]
fn a_starting_timer_runs_once_through_streaming_and_again_after_a_reset_or_in_a_copy() {
    let (mut world, _) = scene();
    let stream = |world: &mut World, seconds| {
        world.interactable_with_key(1).into_iter().for_each(|id| world.unregister(id).unwrap());
        let id = world.add(keyed(1, 1.0));
        world.set_part(id, Crop, 0).unwrap();
        world.tick(seconds);
        world.part::<Crop>(id).unwrap().state
    };
    assert_eq!([9.0, 2.0, 20.0].map(|seconds| stream(&mut world, seconds)), [0, 1, 1]);
    world.reset(object(&world, 1)).unwrap();
    let spawner = world.add(keyed(2, 9.0));
    world.set_spawner(spawner, &SpawnerDef { template_key: 1, count: 1, ..Default::default() }).unwrap();
    world.step();
    for (seconds, ripened) in [(9.0, 0), (2.0, 1)] {
        world.tick(seconds);
        let crops = [object(&world, 1), world.copies(spawner).unwrap()[0]];
        assert_eq!(crops.map(|id| world.part::<Crop>(id).unwrap().state), [ripened; 2]);
    }
}

#[test]
fn an_instance_in_its_starting_state_is_saved() {
    #[derive(Clone, PartialEq)]
    struct Cairn;

    impl Mechanic for Cairn {
        const NAME: &str = "cairn";
        type State = ();
        type Command = NoCommand;

        const MAKES_INSTANCES: bool = true;

        fn instantiate(kernel: &mut kernel::Kernel, key: u64, (): ()) {
            kernel.register(&keyed(key, 1.0)).and_then(|id| kernel.set_part(id, Self, ())).unwrap();
        }
    }

    let (mut world, _) = scene();
    let key = world.kernel_mut().generate_key(&[]);
    Cairn::instantiate(world.kernel_mut(), key, ());
    world.restore(&world.save().unwrap()).unwrap();
    assert!(world.part::<Cairn>(object(&world, key)).is_some());
}

#[test]
fn a_public_state_on_a_detector_reaches_the_other_clients() {
    let mut game = Game::new(|world| set_counter(world, character(world, ANN)).unwrap());
    let ann = character(&game.server, ANN);
    game.server.set_state::<Counter>(ann, 4).unwrap();
    game.frame(0.0);
    assert!(count(&game.clients[1], ANN) == 4 && game.agrees());
    game.server.remove_part::<Counter>(ann).and(game.server.reset_detector(ann)).unwrap();
    game.frame(0.0);
    assert!(count(&game.clients[1], ANN) == 0 && game.agrees());
}

#[test]
fn no_client_is_told_a_secret_state_even_by_a_server_that_lacks_its_mechanic() {
    const SECRET: u32 = 999;
    let mut game = Game::new(|world| {
        let (id, tally) = (world.add(keyed(1, 1.0)), world.define_action(&action("tally")).unwrap());
        world.set_part(id, Counter::<true>(tally), 0).unwrap();
    });
    game.server.set_state::<Counter<true>>(object(&game.server, 1), SECRET).unwrap();
    assert_eq!(messages(&mut game.server, ANN), Vec::<Vec<u8>>::new());
    let snapshot = game.server.save().unwrap();

    for mut game in [game, Game::new(|_| {})] {
        game.server.restore(&snapshot).unwrap();
        game.frame(0.0);
        assert!(game.agrees());
        game.clients[0].disconnect(character(&game.clients[0], ANN)).unwrap();
        game.clients[0].take_over();
        assert_eq!(pieces(&game.clients[0].save().unwrap()).len(), 0);
    }
}

/// Offered only while something that it reads allows it.
#[derive(Clone, PartialEq)]
enum Reads {
    Gate(InteractableId),
    Timer,
    Distance,
    ActorsCounter,
}

impl Mechanic for Reads {
    const NAME: &str = "reads";
    type State = ();
    type Command = NoCommand;

    fn offer(reads: &Part<Self>, cx: &OfferCx<'_>, offers: &mut Offers) {
        let is_offered = match reads.def {
            Self::Gate(id) => cx.interactable(id).is_enabled(),
            Self::Timer => !cx.is_timer_running::<Self>(),
            Self::Distance => cx.is_actor_inside(cx.target(), |target| 1.5 - target.position().length()),
            Self::ActorsCounter => cx.part::<Counter>(cx.actor()).is_some_and(|counter| counter.state == 0),
        };
        if !is_offered {
            offers.remove(0);
        }
    }
}

#[test]
fn an_offer_follows_whatever_it_read_with_no_declaration() {
    type Change = fn(&mut World, DetectorId, [InteractableId; 2], bool) -> Result;
    let gate: Change = |world, _, [_, other], is_on| world.set_enabled(other, is_on);
    let timer: Change =
        |world, _, [id, _], is_on| if is_on { world.update(5.0) } else { world.set_timer::<Reads>(id, 5.0) };
    let walk: Change =
        |world, ann, _, is_on| world.move_detector(ann, DVec3::Z * if is_on { 0.0 } else { -0.6 }, Vec3::Z);
    let counter: Change = |world, ann, _, is_on| world.set_state::<Counter>(ann, u32::from(!is_on));
    for kinship in ["none", "parent", "child", "sibling"] {
        for (number, change) in [gate, timer, walk, counter].into_iter().enumerate() {
            let (mut world, ann) = scene_with(all_round());
            let [id, other, third] = [1.0, 50.0, 60.0].map(|z| world.add(ahead(z)));
            let families = match kinship {
                "parent" => vec![(id, other)],
                "child" => vec![(other, id)],
                "sibling" => vec![(id, third), (other, third)],
                _ => vec![],
            };
            families.into_iter().for_each(|(child, parent)| world.set_parent(child, Some(parent), None).unwrap());
            set_counter(&mut world, ann).unwrap();
            let reads = [Reads::Gate(other), Reads::Timer, Reads::Distance, Reads::ActorsCounter];
            world.set_part(id, reads[number].clone(), ()).unwrap();
            for is_on in [true, false, true, false] {
                change(&mut world, ann, [id, other], is_on).unwrap();
                for _ in 0..3 {
                    world.tick(0.0);
                    assert_eq!(world.focus(ann), Ok(is_on.then_some(id)), "{kinship}, {number}");
                }
            }
        }
    }
}

#[test]
fn a_mechanic_on_a_vehicle_keeps_its_offer() {
    let (mut world, ann) = scene_with(player(ANN));
    counter_level(&mut world);
    world.set_vehicle(object(&world, 1), &VehicleDef::default()).unwrap();
    world.step();
    assert_eq!((world.try_interact(ann), count(&world, 1)), (Ok(Outcome::Done), 1));
}
