use super::*;

pub const ANN: u64 = 101;
pub const BOB: u64 = 102;

/// A server and two clients with the same level. Everyone stands at the origin, with range 2 and slack 0.5.
pub struct Game {
    pub server: World,
    pub clients: [World; 2],
}

pub fn character(world: &World, key: u64) -> DetectorId {
    world.detector_with_key(key).unwrap()
}

pub fn object(world: &World, key: u64) -> InteractableId {
    world.interactable_with_key(key).unwrap()
}

pub fn messages(world: &mut World, key: u64) -> Vec<Vec<u8>> {
    std::iter::from_fn(|| world.take_message(character(world, key)).unwrap()).collect()
}

pub fn deliver(world: &mut World, key: u64, messages: &[Vec<u8>]) {
    messages.iter().for_each(|message| world.receive_message(character(world, key), message).unwrap());
}

pub fn answers(events: &[Event]) -> Vec<Reason> {
    of_kind(events, Answered).iter().map(|event| event.reason).collect()
}

impl Game {
    pub fn new(level: impl Fn(&mut World)) -> Self {
        let [mut server, ann, bob] = [(); 3].map(|()| {
            let (mut world, _) = scene_with(DetectorDef { range: 2.0, ..player(ANN) });
            world.join(DetectorDef { range: 2.0, ..player(BOB) });
            level(&mut world);
            world
        });
        let mut clients = [ann, bob];
        for (client, key) in clients.iter_mut().zip([ANN, BOB]) {
            server.serve(character(&server, key), 0.5).unwrap();
            client.connect(character(client, key)).unwrap();
        }
        let mut game = Self { server, clients };
        game.frame(0.0);
        game
    }

    /// Carries the requests up and the deltas down. Returns the events of the server, then of each client.
    pub fn frame(&mut self, seconds: f32) -> [Vec<Event>; 3] {
        for (client, key) in self.clients.iter_mut().zip([ANN, BOB]) {
            deliver(&mut self.server, key, &messages(client, key));
        }
        let on_server = self.server.tick(seconds);
        let [on_ann, on_bob] = [(0, ANN), (1, BOB)].map(|(index, key)| {
            deliver(&mut self.clients[index], key, &messages(&mut self.server, key));
            self.clients[index].tick(seconds)
        });
        [on_server, on_ann, on_bob]
    }

    pub fn press(&mut self, index: usize) -> Outcome {
        let client = &mut self.clients[index];
        client.try_interact(character(client, [ANN, BOB][index])).unwrap()
    }

    /// Ann's answer to a press.
    pub fn ask(&mut self) -> Reason {
        assert_eq!(self.press(0), Outcome::Done);
        answers(&self.frame(0.0)[1])[0]
    }

    pub fn agrees(&self) -> bool {
        let view = |world: &World, key| world.view_checksum(character(world, key)).unwrap();
        self.clients.iter().zip([ANN, BOB]).all(|(client, key)| view(client, key) == view(&self.server, key))
    }
}

pub fn lever(world: &mut World) {
    world.add(InteractableDef { prompt: "Pull", id: "lever", ..keyed(1, 1.0) });
}

#[test]
fn every_client_hears_the_interaction_in_its_own_terms() {
    let mut game = Game::new(lever);
    game.press(0);
    let [_, _, on_bob] = game.frame(0.0);
    let (bob, event) = (&game.clients[1], of_kind(&on_bob, Interacted)[0]);
    assert_eq!((event.detector, event.detector_user_data), (character(bob, ANN), ANN));
    assert_eq!(event.interactable, object(bob, 1));
    assert_eq!([event.id, event.prompt].map(|text| bob.text(text).unwrap()), ["lever", "Pull"]);
    assert_eq!(answers(&on_bob), []);
}

#[test]
fn a_hold_that_begins_while_a_full_state_is_owed_starts_on_the_client_too() {
    let mut game = Game::new(|world| _ = world.add_with(keyed(1, 1.0), &[hold(3.0)]));
    game.server.restore(&game.server.save().unwrap()).unwrap();
    game.press(0);
    assert_eq!(of_kind(&game.frame(0.1)[1], HoldStarted).len(), 1);
    assert!(game.clients[0].hold(character(&game.clients[0], ANN)).unwrap().is_some() && game.agrees());
}

#[test]
fn a_release_reaches_the_server_and_cancels_once() {
    let mut game = Game::new(|world| _ = world.add_with(keyed(1, 1.0), &[hold(3.0)]));
    game.press(0);
    game.frame(0.1);
    let ann = character(&game.clients[0], ANN);
    game.clients[0].release(ann, 0).unwrap();
    assert_eq!(game.frame(0.1).map(|events| of_kind(&events, HoldCancelled).len()), [1, 1, 1]);
    assert!(game.agrees());
}

#[test]
fn a_gap_is_noticed_and_healed_by_a_full_state() {
    let mut game = Game::new(|world| (1..=2).for_each(|key| _ = world.add(keyed(key, 1.0))));
    game.server.set_enabled(object(&game.server, 1), false).unwrap();
    assert_eq!(messages(&mut game.server, ANN).len(), 1);
    game.server.consume(object(&game.server, 2)).unwrap();
    game.frame(0.0);
    assert!(!game.agrees());
    let on_ann: Vec<_> = (0..30).flat_map(|_| game.frame(0.0)[1].clone()).collect();
    assert_eq!((of_kind(&on_ann, Restored).len(), of_kind(&on_ann, Consumed).len()), (1, 1));
    assert!(game.agrees());
}

#[test]
fn an_idle_frame_sends_nothing_and_a_players_tags_reach_nobody_else() {
    let mut game = Game::new(lever);
    game.server.tick(1.0);
    assert_eq!([ANN, BOB].map(|key| messages(&mut game.server, key).len()), [0, 0]);
    game.server.set_tag(character(&game.server, ANN), "spy", true).unwrap();
    assert_eq!(messages(&mut game.server, BOB).len(), 0);
    game.server.serve(character(&game.server, BOB), 0.5).unwrap();
    game.frame(0.0);
    assert_eq!(
        game.clients.each_ref().map(|world| world.has_tag(character(world, ANN), "spy").unwrap()),
        [true, false]
    );
}

#[test]
fn a_disconnect_frees_what_the_player_had() {
    let mut game = Game::new(lever);
    let (ann, lever) = (character(&game.server, ANN), object(&game.server, 1));
    game.server.reserve(ann, lever).unwrap();
    game.frame(0.0);
    assert_eq!(game.press(1), Outcome::Refused(Reason::Taken));
    game.server.disconnect(ann).unwrap();
    deliver(&mut game.clients[1], BOB, &messages(&mut game.server, BOB));
    assert_eq!(of_kind(&game.clients[1].step(), ClaimReleased)[0].reason, Reason::Disconnected);
    assert_eq!(game.press(1), Outcome::Done);
}

#[test]
fn a_client_that_streams_an_area_out_and_in_misses_nothing() {
    let mut game = Game::new(lever);
    let (ann, on_server) = (character(&game.server, ANN), object(&game.server, 1));
    game.server.reserve(ann, on_server).unwrap();
    game.frame(0.0);
    game.clients[1].unregister(object(&game.clients[1], 1)).unwrap();
    game.server.set_enabled(on_server, false).unwrap();
    game.frame(0.0);
    lever(&mut game.clients[1]);
    game.frame(0.0);
    let (bob, id) = (&game.clients[1], object(&game.clients[1], 1));
    assert!(!bob.interactable_def(id).unwrap().enabled && bob.interactable_claims(id).unwrap().len() == 1);
    assert!(game.agrees());
}

#[test]
fn a_server_that_loads_a_save_brings_its_clients_along() {
    let mut game = Game::new(lever);
    let earlier = game.server.save().unwrap();
    game.server.set_enabled(object(&game.server, 1), false).unwrap();
    game.frame(0.0);
    game.server.restore(&earlier).unwrap();
    game.frame(0.0);
    assert_eq!(game.ask(), Reason::None);
}
