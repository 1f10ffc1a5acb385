//! A world that follows a server: its commands become requests, and its state comes from deltas.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};

use crate::connection::{Role, check_can_connect, disconnect};
use crate::limits::{MAX_PENDING_REQUESTS, MAX_REQUEST_BYTES};
use crate::message::{Act, MessageKind, Request, Welcome, read_message};
use crate::server::MAX_BACKLOG;
use crate::shared_event::{Previous, SharedEvent, label_with_key, localize};
use nearhand_kernel::codec::{bad_data, take};
use nearhand_kernel::limits::{MAX_DETECTORS, MAX_SLOTS, MAX_SNAPSHOT_BYTES};
use nearhand_kernel::record::Records;
use nearhand_kernel::{
    Audience, Control, DetectorId, Event, EventKind, Intent, InteractableId, Kernel, Label, ObjectId, Reason, Refusal,
    Result, TextId, check, expand_labels,
};

#[derive(Default)]
pub(crate) struct Client {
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
    /// What the server's short labels stand for.
    mechanics: Vec<Box<str>>,
}

impl Client {
    pub fn take_request(&mut self) -> Option<Vec<u8>> {
        self.gap.take().map(|after| Request::FullState { after }.to_message()).or_else(|| self.outbox.pop_front())
    }
}

/// A delta or a full state that has passed every check.
struct Incoming<'a> {
    records: Records<'a>,
    events: Vec<SharedEvent>,
}

impl<'a> Incoming<'a> {
    fn read(kernel: &Kernel, kind: MessageKind, mut records: &'a [u8], mut rest: &[u8]) -> Result<Self> {
        let records = kernel.read_records(&mut records)?;
        let subject = records.iter().next().filter(|_| kind == MessageKind::Delta).map_or(0, |record| record.0);
        let (mut previous, mut events) = (Previous { actor: 0, subject }, Vec::new());
        while !rest.is_empty() {
            check::count("events in a message", events.len() + 1, MAX_BACKLOG as u32)?;
            events.push(SharedEvent::read(&mut previous, &mut rest)?);
        }
        Ok(Self { records, events })
    }
}

/// Events that tell a host the same thing give the same result.
fn change_of(event: &Event) -> (EventKind, ObjectId, TextId) {
    match event.kind {
        kind if kind.names_a_state() => (kind, event.subject(), event.name),
        kind if kind.removes_subject() => (EventKind::Consumed, event.interactable.into(), TextId::EMPTY),
        kind => (kind, event.interactable.into(), TextId::EMPTY),
    }
}

/// Makes this world a client that controls the keyed detector. Call it again for each new connection.
///
/// Prompts are still worked out here, but commands become requests: `Outcome::Done` then means that one is on
/// its way, and [`EventKind::Answered`] follows.
#[doc(alias = "World::connect")]
pub fn connect(kernel: &mut Kernel, id: DetectorId) -> Result {
    check_can_connect(kernel, id, true)?;
    if let Some(Role::Client(client)) = kernel.system() {
        disconnect(kernel, client.detector)?;
    }
    kernel.cancel_hold(id, Reason::Disconnected);
    *kernel.system_mut() = Role::Client(Box::new(Client { detector: id, ..Client::default() }));
    kernel.set_control(id, Control::Client);
    kernel.become_replica(request);
    Ok(())
}

fn client(kernel: &mut Kernel) -> &mut Client {
    let Role::Client(client) = kernel.system_mut() else { unreachable!("the world is a client") };
    client
}

pub(crate) fn stop_following(kernel: &mut Kernel) {
    give_up_on_requests(kernel, Reason::Disconnected, |_| true);
    *kernel.system_mut() = Role::Alone;
    kernel.become_authority();
}

fn request(kernel: &mut Kernel, id: DetectorId, target: Option<InteractableId>, intent: Intent) -> Result<(), Reason> {
    let (key, client) = (target.map_or(0, |target| kernel.key_of(target)), client(kernel));
    if client.detector != id {
        return Err(Reason::Disconnected);
    }
    // Room is left for a release on every slot, which is never refused.
    let mut is_full = client.pending.len() >= (MAX_PENDING_REQUESTS - MAX_SLOTS) as usize;
    let mut starts_holding = 0;
    match &intent {
        Intent::Release { slot } if client.holding >> slot & 1 == 0 => return Err(Reason::NoOffer),
        Intent::Release { slot } => (client.holding, is_full) = (client.holding & !(1 << slot), false),
        Intent::Press(shown, _) => starts_holding = u32::from(shown.hold_seconds > 0.0) << shown.slot,
        Intent::Command { .. } => {}
    }
    let number = client.last_request.wrapping_add(1);
    let message = Request::Act(Act { session: client.session, number, target: key, intent }).to_message();
    if client.session == 0 {
        Err(Reason::Disconnected)
    } else if target.is_some() && key == 0 {
        Err(Reason::NoKey)
    } else if is_full {
        Err(Reason::TooManyRequests)
    } else if message.len() > MAX_REQUEST_BYTES as usize {
        Err(Reason::Malformed)
    } else {
        (client.last_request, client.holding) = (number, client.holding | starts_holding);
        client.pending.push((number, target.unwrap_or_default()));
        client.outbox.push_back(message);
        Ok(())
    }
}

pub(crate) fn receive_delta(kernel: &mut Kernel, message: &[u8]) -> Result {
    let (kind, mut body) = read_message(message, MAX_SNAPSHOT_BYTES, &[MessageKind::Delta, MessageKind::FullState])?;
    let sequence: u64 = take(&mut body)?;
    let welcome: Option<Welcome> = (kind == MessageKind::FullState).then(|| take(&mut body)).transpose()?;
    let own = client(kernel).detector;
    let (own_key, state) = (kernel.key_of(own), client(kernel));
    match &welcome {
        Some(welcome) if welcome.controls != own_key => {
            return Err(bad_data(format_args!("the server gave this client key {}, not {own_key}", welcome.controls)));
        }
        Some(welcome) if (welcome.session, sequence) <= (state.session, state.sequence) => return Ok(()),
        None if sequence <= state.sequence => return Ok(()),
        // A message that went missing may have named mechanics, so this one cannot even be read.
        None if state.session == 0 || sequence - 1 != state.sequence => {
            state.gap = Some(sequence);
            return Ok(());
        }
        _ => {}
    }
    let records = expand_labels(&mut body, welcome.as_ref().map_or(&state.mechanics, |welcome| &welcome.mechanics))?;
    let incoming = Incoming::read(kernel, kind, &records, body)?;
    match welcome {
        Some(welcome) => apply_full_state(kernel, welcome, &incoming),
        None => apply_delta(kernel, &incoming),
    }
    client(kernel).sequence = sequence;
    Ok(())
}

fn apply_full_state(kernel: &mut Kernel, welcome: Welcome, incoming: &Incoming<'_>) {
    if client(kernel).session != welcome.session {
        give_up_on_requests(kernel, Reason::Disconnected, |_| true);
        let client = client(kernel);
        (client.session, client.last_request) = (welcome.session, welcome.last_received);
        client.outbox.clear();
    }
    let client = client(kernel);
    client.actors = welcome.actors.iter().map(|&(number, key)| (number, u64::from_le_bytes(key))).collect();
    (client.gap, client.mechanics) = (None, welcome.mechanics);
    kernel.apply_all_records(incoming.records);
    for shared in &incoming.events {
        replay(kernel, shared, [label_with_key(kernel, shared.subject), None]);
    }
    let is_lost = |number| number <= welcome.last_judged && Some(number) != welcome.unanswered;
    give_up_on_requests(kernel, Reason::AnswerLost, is_lost);
    kernel.push_event(Event::new(EventKind::Restored));
}

/// The server's own events take the place of those that applying its state would cause. A change that the server
/// had no event for, as when it forgot or unloaded something, is still announced.
fn apply_delta(kernel: &mut Kernel, incoming: &Incoming<'_>) {
    let labels =
        |kernel: &Kernel, shared: &SharedEvent| [shared.subject, shared.other].map(|key| label_with_key(kernel, key));
    let before: Vec<_> = incoming.events.iter().map(|shared| labels(kernel, shared)).collect();
    let first_new = kernel.queued_events();
    kernel.apply_records(incoming.records);
    let (first_replayed, mut replayed) = (kernel.queued_events(), HashSet::new());
    for (shared, [subject, other]) in incoming.events.iter().zip(before) {
        let [subject_now, other_now] = labels(kernel, shared);
        // What the server unloaded and reloaded between two deltas has been here all along.
        let is_new = !shared.event.kind.introduces_subject() || subject.is_none();
        let labels = [subject_now.or(subject), other_now.or(other)];
        replayed.extend(is_new.then(|| replay(kernel, shared, labels)).flatten().map(|event| change_of(&event)));
    }

    // What only an opener knows comes and goes with the opening, and a hold's claim ends when it completes.
    kernel.retain_events(first_new..first_replayed, |event| {
        event.kind.audience() != Audience::Opener
            && event.kind != EventKind::HoldCancelled
            && !replayed.contains(&change_of(event))
    });
}

/// Returns the event, if it means anything here.
fn replay(kernel: &mut Kernel, shared: &SharedEvent, labels: [Option<Label>; 2]) -> Option<Event> {
    let (kind, client) = (shared.event.kind, client(kernel));
    if shared.actor.key != 0 && shared.actor.number <= MAX_DETECTORS {
        client.actors.insert(shared.actor.number, shared.actor.key);
    }
    let (own, actor_key) = (client.detector, client.actors.get(&shared.actor.number).copied().unwrap_or(0));
    let is_own = actor_key == kernel.key_of(own);
    let is_of_a_claim = matches!(kind, EventKind::ClaimTaken | EventKind::ClaimReleased);
    let is_of_the_actor = kind.names_a_state() && shared.subject == 0 && actor_key != 0;
    if (is_of_the_actor || (is_of_a_claim && labels[1].is_none())) && kernel.detector_with_key(actor_key).is_none() {
        return None;
    }
    if kind == EventKind::Answered {
        let message = kernel.intern("a text", &shared.message).map_or(TextId::EMPTY, |text| text.id());
        settle_request(kernel, shared.event.amount.cast_unsigned(), Refusal { reason: shared.event.reason, message });
    } else if shared.subject == 0 || labels[0].is_some() || kind.outlives_subject() {
        let event = localize(kernel, shared, actor_key, labels);
        if is_own {
            kernel.mirror_hold(own, &event);
        }
        kernel.push_event(event);
        return Some(event);
    } else if is_own && matches!(kind, EventKind::HoldProgress | EventKind::HoldCancelled) {
        kernel.cancel_hold(own, Reason::Removed);
    }
    None
}

/// Only the first answer to a request counts.
fn settle_request(kernel: &mut Kernel, number: u64, refusal @ Refusal { reason, message }: Refusal) {
    let client = client(kernel);
    let Some(index) = client.pending.iter().position(|request| request.0 == number) else { return };
    let (id, target) = (client.detector, client.pending.remove(index).1);
    kernel.set_last_refusal(id, refusal);
    let event = kernel.event(EventKind::Answered, id, target);
    kernel.push_event(Event { reason, message, interactable: target, amount: number.cast_signed(), ..event });
}

fn give_up_on_requests(kernel: &mut Kernel, reason: Reason, test: impl Fn(u64) -> bool) {
    while let Some(&(number, _)) = client(kernel).pending.iter().find(|request| test(request.0)) {
        settle_request(kernel, number, reason.into());
    }
}
