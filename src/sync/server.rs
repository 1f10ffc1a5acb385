//! What a server owes each client.

use std::collections::VecDeque;
use std::sync::Arc;

use hashbrown::HashMap;

use super::Role;
use super::codec::{is_past_the_limit, put};
use super::journal::{Actor, Previous, SharedEvent};
use super::message::{Act, MessageKind, Welcome, write_message};
use super::persistent::Audience;
use super::write::Reader;
use crate::limits::MAX_SNAPSHOT_BYTES;
use crate::world::handle::Party;
use crate::{DetectorId, Event, EventKind, InteractableId, Offer, Reason, Result, World, check};

/// A client that is owed more than this gets a full state instead, so one that is never read costs no more.
pub(super) const MAX_BACKLOG: usize = 100_000;
/// A client can make the server write a full state at most once in this many updates.
const UPDATES_BETWEEN_FULL_STATES: u64 = 30;

#[derive(Default)]
pub(super) struct Server {
    peers: HashMap<DetectorId, Peer>,
    /// Since the last distribution.
    touched: Vec<Party>,
    touched_keys: Vec<u64>,
    /// The key and plain offer of what was removed since then, which its events still name.
    removed: HashMap<Party, (u64, Offer)>,
    /// In order of arrival.
    pub requests: VecDeque<(DetectorId, Act)>,
    pub updates: u64,
}

#[derive(Default)]
pub(super) struct Peer {
    pub session: u64,
    pub slack: f32,
    pub pending: u32,
    pub last_received: u64,
    pub last_judged: u64,
    /// Of the latest message, and of the latest full state.
    sequence: u64,
    full_sequence: u64,
    /// The update from which a full state is due.
    full_due: Option<u64>,
    last_full_update: u64,
    keys: Vec<u64>,
    events: Vec<Arc<SharedEvent>>,
    actors: HashMap<u32, u64>,
}

impl Peer {
    /// A full state stands in for everything but answers.
    fn owe_full_state(&mut self, due: u64) {
        self.full_due = Some(self.full_due.map_or(due, |earlier| earlier.min(due)));
        self.keys.clear();
        self.events.retain(|shared| shared.event.kind == EventKind::Answered);
    }

    pub fn ask_for_full_state(&mut self, after: u64) {
        if after >= self.full_sequence {
            self.owe_full_state(self.last_full_update + UPDATES_BETWEEN_FULL_STATES);
        }
    }

    pub fn owe_event(&mut self, shared: Arc<SharedEvent>) {
        if self.full_due.is_none() || shared.event.kind == EventKind::Answered {
            self.events.push(shared);
        }
        if self.events.len() > MAX_BACKLOG {
            self.events.clear();
            self.owe_full_state(0);
        }
    }

    fn owe_keys(&mut self, keys: &[u64]) {
        if self.full_due.is_none() {
            self.keys.extend(keys);
        }
        if self.keys.len() > MAX_BACKLOG {
            self.owe_full_state(0);
        }
    }
}

impl Server {
    pub fn serves(&self, id: DetectorId) -> bool {
        self.peers.contains_key(&id)
    }

    pub fn peer(&mut self, id: DetectorId) -> &mut Peer {
        self.peers.get_mut(&id).expect("the detector is served")
    }

    #[inline]
    pub fn touch(&mut self, party: Party) {
        if self.touched.last() != Some(&party) {
            self.touched.push(party);
        }
    }

    pub fn touch_key(&mut self, key: u64) {
        self.touched_keys.push(key);
    }
}

impl World {
    /// Makes this world the server of a client that controls the keyed detector. The client's first message is the
    /// full state. Its requests are in range up to `slack` farther than the detector's own, to allow for latency.
    pub fn serve(&mut self, id: DetectorId, slack: f32) -> Result {
        self.check_can_connect(id, false)?;
        check::length("slack", slack)?;
        self.disconnect(id)?;
        if matches!(self.sync.role, Role::Alone) {
            self.sync.role = Role::Server(Box::default());
            self.events.start_journal();
        }
        self.sync.sessions += 1;
        let peer = Peer { session: self.sync.sessions, slack, full_due: Some(0), ..Peer::default() };
        self.server().peers.insert(id, peer);
        Ok(())
    }

    /// How much farther a detector's client may reach, if it has one.
    pub(crate) fn slack_of(&self, id: DetectorId) -> Option<f32> {
        let Role::Server(server) = &self.sync.role else { return None };
        server.peers.get(&id).map(|peer| peer.slack)
    }

    pub(super) fn server(&mut self) -> &mut Server {
        let Role::Server(server) = &mut self.sync.role else { unreachable!("the world is a server") };
        server
    }

    pub(super) fn stop_serving(&mut self, id: DetectorId) {
        let server = self.server();
        server.peers.remove(&id);
        server.requests.retain(|request| request.0 != id);
        if server.peers.is_empty() {
            self.sync.role = Role::Alone;
            self.events.stop_journal();
        }
    }

    pub(super) fn resend_everything(&mut self) {
        self.distribute();
        if let Role::Server(server) = &mut self.sync.role {
            server.peers.values_mut().for_each(|peer| peer.owe_full_state(0));
        }
    }

    pub(super) fn note_removal(&mut self, party: Party, key: u64) {
        if matches!(self.sync.role, Role::Server(_)) {
            let mut own = Offer::default();
            if let Party::Interactable(id) = party {
                // By the next update, which would end a shared hold, there is no key to name its target by.
                self.cancel_holds_on(id, Reason::Removed);
                own = self.plain_offer(id);
            }
            self.server().removed.insert(party, (key, own));
            self.touch_key(key);
        }
    }

    /// Hands each client what has happened since the last call. Runs before the texts of those events can be freed.
    #[inline]
    pub(crate) fn distribute(&mut self) {
        if matches!(self.sync.role, Role::Server(_)) {
            self.distribute_keys();
            self.distribute_events();
            self.server().removed.clear();
        }
    }

    fn distribute_keys(&mut self) {
        let (mut touched, mut keys) =
            (std::mem::take(&mut self.server().touched), std::mem::take(&mut self.server().touched_keys));
        for party in touched.drain(..) {
            match party {
                _ if !self.exists(party) => {}
                Party::Interactable(id) => keys.push(self.key_of(id)),
                // A detector's state is for its own client alone.
                Party::Detector(id) => {
                    let key = self.key_of(id);
                    self.server().peers.get_mut(&id).into_iter().for_each(|peer| peer.owe_keys(&[key]));
                }
            }
        }
        keys.retain(|&key| key != 0);
        keys.sort_unstable();
        keys.dedup();
        let server = self.server();
        if !keys.is_empty() {
            server.peers.values_mut().for_each(|peer| peer.owe_keys(&keys));
        }
        keys.clear();
        (server.touched, server.touched_keys) = (touched, keys);
    }

    fn distribute_events(&mut self) {
        while let Some(event) = self.events.take_from_journal() {
            let Some(shared) = self.share(event).map(Arc::new) else { continue };
            let only = match event.kind.audience() {
                Audience::Everyone => None,
                Audience::Opener => Some(self.opener_of(event.interactable).unwrap_or(event.detector)),
                Audience::Owner | Audience::Nobody => Some(event.detector),
            };
            let peers = &mut self.server().peers;
            match only {
                Some(id) => peers.get_mut(&id).into_iter().for_each(|peer| peer.owe_event(shared.clone())),
                None => peers.values_mut().for_each(|peer| peer.owe_event(shared.clone())),
            }
        }
    }

    /// `None` for an event about something without a key, which clients know nothing of.
    fn share(&self, event: Event) -> Option<SharedEvent> {
        let Role::Server(server) = &self.sync.role else { return None };
        let removed = |party| server.removed.get(&party).copied();
        let key_of =
            |party| if self.exists(party) { self.key_of(party) } else { removed(party).map_or(0, |gone| gone.0) };
        let own_offer =
            |id| self.targets.find(id).map(|_| self.plain_offer(id)).or(removed(id.into()).map(|gone| gone.1));
        let subject = key_of(event.interactable.into());
        let key = key_of(event.detector.into());
        (subject != 0 || event.interactable == InteractableId::NULL).then(|| SharedEvent {
            event,
            actor: Actor { number: if key == 0 { 0 } else { actor_number(event.detector) }, key },
            subject,
            other: key_of(event.other.into()),
            name: self.text(event.name).unwrap_or_default().into(),
            verb: self.verb_source(&event, own_offer(event.interactable)),
        })
    }

    pub(super) fn take_delta(&mut self, id: DetectorId) -> Result<Option<Vec<u8>>> {
        self.distribute();
        let now = self.server().updates;
        let peer = self.server().peer(id);
        if peer.full_due.map_or(peer.keys.is_empty() && peer.events.is_empty(), |due| due > now) {
            return Ok(None);
        }
        let mut peer = std::mem::take(peer);
        peer.sequence += 1;
        peer.keys.sort_unstable();
        peer.keys.dedup();
        let kind = if peer.full_due.take().is_some() { MessageKind::FullState } else { MessageKind::Delta };
        let message = write_message(kind, |out| {
            put(out, &peer.sequence);
            let mut previous = Previous { actor: 0, subject: peer.keys.first().copied().unwrap_or(0) };
            if kind == MessageKind::FullState {
                (peer.full_sequence, peer.last_full_update) = (peer.sequence, now);
                put(out, &self.welcome(id, &mut peer));
                self.put_all_records(Reader::Client(id), out);
                // A full state ends the client's hold, and no record holds the one that the server is timing.
                peer.events.extend(self.start_of_hold(id).and_then(|event| self.share(event)).map(Arc::new));
            } else {
                self.put_records(&peer.keys, Reader::Client(id), out);
                peer.keys.clear();
            }
            for shared in peer.events.drain(..) {
                if !is_past_the_limit(out) {
                    shared.write(&mut previous, &mut peer.actors, out);
                }
            }
        });
        let fits = check::count("bytes in a message", message.len(), MAX_SNAPSHOT_BYTES);
        if fits.is_err() {
            peer.owe_full_state(now + UPDATES_BETWEEN_FULL_STATES);
        }
        *self.server().peer(id) = peer;
        fits.map(|()| Some(message))
    }

    fn welcome(&self, id: DetectorId, peer: &mut Peer) -> Welcome {
        let keyed = self.detectors.iter().filter(|detector| detector.def.key != 0);
        let actors: Vec<_> = keyed.map(|detector| (actor_number(detector.id), detector.def.key)).collect();
        peer.actors = actors.iter().copied().collect();
        Welcome {
            session: peer.session,
            controls: self.key_of(id),
            last_received: peer.last_received,
            last_judged: peer.last_judged,
            actors: actors.into_iter().map(|(number, key)| (number, key.to_le_bytes())).collect(),
        }
    }
}

fn actor_number(id: DetectorId) -> u32 {
    id.index() as u32 + 1
}
