//! A world that follows a server: its commands become requests, and its state comes from deltas.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};

use super::Role;
use super::codec::{bad_data, take, take_all};
use super::journal::{Previous, SharedEvent};
use super::message::{Act, MessageKind, Request, Shown, Welcome, Wish, read_message};
use super::record::{CLAIM, COOLDOWN, Records, SavedClaim, filtered, has_piece};
use crate::limits::{MAX_DETECTORS, MAX_PENDING_REQUESTS, MAX_REQUEST_BYTES, MAX_SLOTS, MAX_SNAPSHOT_BYTES};
use crate::world::event::Label;
use crate::world::offer::Plan;
use crate::{ClaimKind, Command, DetectorId, Event, EventKind, InteractableId, Outcome, Reason, Result, World};

#[derive(Default)]
pub(super) struct Client {
    pub detector: DetectorId,
    /// Zero until the first full state.
    session: u64,
    /// Of the latest message applied.
    sequence: u64,
    /// The latest delta that could not be applied, until the server is told.
    gap: Option<u64>,
    last_request: u64,
    outbox: VecDeque<Vec<u8>>,
    /// The numbers and targets of requests without an answer.
    pending: Vec<(u64, InteractableId)>,
    /// A bit for each slot whose release the server must hear of.
    holding: u32,
    actors: HashMap<u32, u64>,
    /// By key, the clock at the arrival of a record with a cooldown, which runs even while its object is not loaded.
    pub cooling_since: HashMap<u64, u64>,
}

impl Client {
    pub fn take_request(&mut self) -> Option<Vec<u8>> {
        self.gap.take().map(|after| Request::FullState { after }.to_message()).or_else(|| self.outbox.pop_front())
    }
}

/// A delta or a full state that has passed every check.
struct Incoming<'a> {
    sequence: u64,
    welcome: Option<Welcome>,
    records: Records<'a>,
    events: Vec<SharedEvent>,
}

impl<'a> Incoming<'a> {
    fn read(message: &'a [u8]) -> Result<Self> {
        let (kind, mut body) =
            read_message(message, MAX_SNAPSHOT_BYTES, &[MessageKind::Delta, MessageKind::FullState])?;
        let sequence = take(&mut body)?;
        let welcome = (kind == MessageKind::FullState).then(|| take(&mut body)).transpose()?;
        let records = Records::take(&mut body)?;
        let subject = records.iter().next().filter(|_| welcome.is_none()).map_or(0, |record| record.0);
        let (mut previous, mut events) = (Previous { actor: 0, subject }, Vec::new());
        while !body.is_empty() {
            crate::check::count("events in a message", events.len() + 1, super::server::MAX_BACKLOG as u32)?;
            events.push(SharedEvent::read(&mut previous, &mut body)?);
        }
        Ok(Self { sequence, welcome, records, events })
    }
}

/// Kinds of event that tell a host the same thing count as one.
fn change_of(kind: EventKind) -> EventKind {
    if kind == EventKind::Despawned { EventKind::Consumed } else { kind }
}

impl World {
    /// Makes this world a client that controls the keyed detector. Call it again for each new connection.
    ///
    /// Prompts are still worked out here, but commands become requests: [`Outcome::Done`] then means that one is on
    /// its way, and [`EventKind::Answered`] follows.
    pub fn connect(&mut self, id: DetectorId) -> Result {
        self.check_can_connect(id, true)?;
        if let Role::Client(client) = &self.sync.role {
            self.disconnect(client.detector)?;
        }
        self.cancel_hold(id, Reason::Disconnected);
        self.sync.role = Role::Client(Box::new(Client { detector: id, ..Client::default() }));
        Ok(())
    }

    fn client(&mut self) -> &mut Client {
        let Role::Client(client) = &mut self.sync.role else { unreachable!("the world is a client") };
        client
    }

    pub(super) fn stop_following(&mut self) {
        self.give_up_on_requests(u64::MAX, Reason::Disconnected);
        self.sync.role = Role::Alone;
        // The others' holds end with the connection, and what live objects have taken need not be kept.
        for id in self.detectors().collect::<Vec<_>>() {
            if let Some(claim) = self.claim_by(id.into(), ClaimKind::Hold, 0) {
                self.release_claim(claim, Reason::Disconnected);
            }
        }
        for (key, kept) in std::mem::take(&mut self.sync.kept) {
            let party = self.keys.find(key);
            let left = filtered(&kept, |tag, bytes| {
                let is_hold = tag == CLAIM && take_all::<SavedClaim>(bytes).expect("checked").kind == ClaimKind::Hold;
                !is_hold && party.is_none_or(|party| !self.has_taken(party, tag, bytes))
            });
            self.keep(key, &left);
        }
    }

    pub(crate) fn request_press(&mut self, id: DetectorId, target: InteractableId, plan: &Plan) -> Result<(), Reason> {
        self.request(id, Some(target), Wish::Press(Shown::new(self, plan)))?;
        self.client().holding |= u32::from(plan.offer.hold_seconds > 0.0) << plan.offer.slot;
        Ok(())
    }

    pub(crate) fn request_release(&mut self, id: DetectorId, slot: u32) -> Outcome {
        let client = self.client();
        if client.detector != id || client.holding >> slot & 1 == 0 {
            return Outcome::Nothing;
        }
        client.holding &= !(1 << slot);
        self.request(id, None, Wish::Command(Command::Release { slot })).map_or(Outcome::Nothing, |()| Outcome::Done)
    }

    pub(crate) fn request_command(
        &mut self,
        id: DetectorId,
        target: Option<InteractableId>,
        command: Command,
    ) -> Result<Outcome> {
        target.map(|target| self.targets.get(target)).transpose()?;
        self.events.check_room()?;
        let sent = self.request(id, target, Wish::Command(command));
        Ok(self.conclude(id, target.unwrap_or_default(), sent))
    }

    fn request(&mut self, id: DetectorId, target: Option<InteractableId>, wish: Wish) -> Result<(), Reason> {
        let key = target.map_or(0, |target| self.key_of(target));
        let client = self.client();
        // Room is left for a release on every slot, which is never refused.
        let is_release = matches!(wish, Wish::Command(Command::Release { .. }));
        let full = client.pending.len() >= (MAX_PENDING_REQUESTS - MAX_SLOTS) as usize && !is_release;
        let number = client.last_request.wrapping_add(1);
        let message = Request::Act(Act { session: client.session, number, target: key, wish }).to_message();
        if client.detector != id || client.session == 0 {
            Err(Reason::Disconnected)
        } else if target.is_some() && key == 0 {
            Err(Reason::NoKey)
        } else if full {
            Err(Reason::TooManyRequests)
        } else if message.len() > MAX_REQUEST_BYTES as usize {
            Err(Reason::Malformed)
        } else {
            client.last_request = number;
            client.pending.push((number, target.unwrap_or_default()));
            client.outbox.push_back(message);
            Ok(())
        }
    }

    pub(super) fn receive_delta(&mut self, message: &[u8]) -> Result {
        let incoming = Incoming::read(message)?;
        let own = self.client().detector;
        let own_key = self.key_of(own);
        let client = self.client();
        match &incoming.welcome {
            Some(welcome) if welcome.controls != own_key => {
                return Err(bad_data(format_args!(
                    "the server gave this client key {}, not {own_key}",
                    welcome.controls
                )));
            }
            Some(welcome) if (welcome.session, incoming.sequence) > (client.session, client.sequence) => {
                self.apply_full_state(welcome, &incoming);
            }
            None if incoming.sequence > client.sequence => {
                if client.session == 0 || incoming.sequence - 1 != client.sequence {
                    client.gap = Some(incoming.sequence);
                    return Ok(());
                }
                self.apply_delta(&incoming);
            }
            _ => return Ok(()),
        }
        self.client().sequence = incoming.sequence;
        Ok(())
    }

    fn apply_full_state(&mut self, welcome: &Welcome, incoming: &Incoming<'_>) {
        if self.client().session != welcome.session {
            self.give_up_on_requests(u64::MAX, Reason::Disconnected);
            let client = self.client();
            (client.session, client.last_request) = (welcome.session, welcome.last_received);
            client.outbox.clear();
        }
        let client = self.client();
        client.actors = welcome.actors.iter().map(|&(number, key)| (number, u64::from_le_bytes(key))).collect();
        client.gap = None;
        client.cooling_since.clear();
        self.note_cooldowns(incoming.records);
        self.adopt_everything(incoming.records);
        incoming.events.iter().for_each(|shared| _ = self.replay(shared, [self.label_with_key(shared.subject), None]));
        self.give_up_on_requests(welcome.last_judged, Reason::AnswerLost);
        self.events.push(Event::new(EventKind::Restored));
    }

    fn note_cooldowns(&mut self, records: Records<'_>) {
        let (clock, since) = (self.clock, &mut self.client().cooling_since);
        for (key, record) in records.iter() {
            _ = if has_piece(record, COOLDOWN) { since.insert(key, clock) } else { since.remove(&key) };
        }
    }

    /// The server's own events take the place of those that applying its state would cause. A change that the server
    /// had no event for, as when it forgot or unloaded something, is still announced.
    fn apply_delta(&mut self, incoming: &Incoming<'_>) {
        let labels =
            |world: &Self, shared: &SharedEvent| [shared.subject, shared.other].map(|key| world.label_with_key(key));
        let before: Vec<_> = incoming.events.iter().map(|shared| labels(self, shared)).collect();
        let first_new = self.events.len();
        self.note_cooldowns(incoming.records);
        self.adopt_some(incoming.records);
        let (first_replayed, mut replayed) = (self.events.len(), HashSet::new());
        for (shared, [subject, other]) in incoming.events.iter().zip(before) {
            let [subject_now, other_now] = labels(self, shared);
            // An item that the server unloaded and reloaded between two deltas has been here all along.
            let is_news = shared.event.kind != EventKind::ItemsDropped || subject.is_none();
            if is_news && self.replay(shared, [subject_now.or(subject), other_now.or(other)]) {
                replayed.insert((change_of(shared.event.kind), subject_now.or(subject).unwrap_or_default().target));
            }
        }
        // Contents come and go as a container opens and closes, and a hold's claim ends when it completes.
        self.events.retain_within(first_new..first_replayed, |event| {
            !matches!(event.kind, EventKind::ContentsChanged | EventKind::HoldCancelled)
                && !replayed.contains(&(change_of(event.kind), event.interactable))
        });
    }

    /// Returns false for the event of a claim that cannot exist here, because its claimant does not.
    fn replay(&mut self, shared: &SharedEvent, labels: [Option<Label>; 2]) -> bool {
        let client = self.client();
        if shared.actor.key != 0 && shared.actor.number <= MAX_DETECTORS {
            client.actors.insert(shared.actor.number, shared.actor.key);
        }
        let (own, actor_key) = (client.detector, client.actors.get(&shared.actor.number).copied().unwrap_or(0));
        let is_own = actor_key == self.key_of(own);
        let is_of_a_claim = matches!(shared.event.kind, EventKind::ClaimTaken | EventKind::ClaimReleased);
        if is_of_a_claim && labels[1].is_none() && self.detector_with_key(actor_key).is_none() {
            return false;
        }
        if shared.event.kind == EventKind::Answered {
            self.settle_request(shared.event.amount.cast_unsigned(), shared.event.reason);
        } else if shared.subject == 0 || labels[0].is_some() || shared.event.kind == EventKind::ItemsGained {
            let event = self.localize(shared, actor_key, labels);
            if is_own {
                self.mirror_hold(own, &event);
            }
            self.events.push(event);
        } else if is_own && matches!(shared.event.kind, EventKind::HoldProgress | EventKind::HoldCancelled) {
            self.cancel_hold(own, Reason::Removed);
        }
        true
    }

    /// Only the first answer to a request counts.
    fn settle_request(&mut self, number: u64, reason: Reason) {
        let client = self.client();
        let Some(index) = client.pending.iter().position(|request| request.0 == number) else { return };
        let (id, target) = (client.detector, client.pending.remove(index).1);
        self.detectors[id].last_refusal = reason;
        let event = self.event(
            EventKind::Answered,
            id,
            if self.has_interactable(target) { target } else { InteractableId::NULL },
        );
        self.events.push(Event { reason, interactable: target, amount: number.cast_signed(), ..event });
    }

    fn give_up_on_requests(&mut self, up_to: u64, reason: Reason) {
        while let Some(&(number, _)) = self.client().pending.first().filter(|request| request.0 <= up_to) {
            self.settle_request(number, reason);
        }
    }
}
