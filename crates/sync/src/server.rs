//! What a server owes each client.

use std::collections::VecDeque;
use std::sync::Arc;

use hashbrown::HashMap;

use crate::connection::{Role, check_can_connect, end_connection};
use crate::message::{Act, MessageKind, Welcome, write_message};
use crate::shared_event::{Actor, Previous, SharedEvent, verb_source};
use nearhand_kernel::codec::{is_past_the_limit, put};
use nearhand_kernel::limits::MAX_SNAPSHOT_BYTES;
use nearhand_kernel::{
    Audience, ChangeLog, Control, DetectorId, Event, EventKind, Handlers, InteractableId, Kernel, ObjectId, Reader,
    Reason, Result, System, TextId, check,
};

/// A client that is owed more than this gets a full state instead, so one that is never read costs no more.
pub(crate) const MAX_BACKLOG: usize = 100_000;
/// A client can make the server write a full state at most once in this many updates.
const UPDATES_BETWEEN_FULL_STATES: u64 = 30;

#[derive(Default)]
pub(crate) struct Server {
    peers: HashMap<DetectorId, Peer>,
    /// The changes that were distributed last, kept for their memory.
    log: ChangeLog,
    /// In order of arrival.
    pub requests: VecDeque<(DetectorId, Act)>,
    pub updates: u64,
}

#[derive(Default)]
pub(crate) struct Peer {
    pub session: u64,

    pub pending: u32,
    pub last_received: u64,
    pub last_judged: u64,
    /// The number of the request whose answer waits for the host's approval.
    pub unanswered: Option<u64>,
    /// Of the latest message, and of the latest full state.
    sequence: u64,
    full_sequence: u64,
    /// The update from which a full state is due.
    full_due: Option<u64>,
    last_full_update: u64,
    keys: Vec<u64>,
    events: Vec<Arc<SharedEvent>>,
    actors: HashMap<u32, u64>,
    /// How many mechanics its latest full state named.
    names_sent: usize,
}

impl Peer {
    /// A full state stands in for everything but answers.
    fn queue_full_state(&mut self, due: u64) {
        self.full_due = Some(self.full_due.map_or(due, |earlier| earlier.min(due)));
        self.keys.clear();
        self.events.retain(|shared| shared.event.kind == EventKind::Answered);
    }

    pub fn ask_for_full_state(&mut self, after: u64) {
        if after >= self.full_sequence {
            self.queue_full_state(self.last_full_update + UPDATES_BETWEEN_FULL_STATES);
        }
    }

    pub fn queue_event(&mut self, shared: Arc<SharedEvent>) {
        if self.full_due.is_none() || shared.event.kind == EventKind::Answered {
            self.events.push(shared);
        }
        if self.events.len() > MAX_BACKLOG {
            self.events.clear();
            self.queue_full_state(0);
        }
    }

    fn queue_keys(&mut self, keys: &[u64]) {
        if self.full_due.is_none() {
            self.keys.extend(keys);
        }
        if self.keys.len() > MAX_BACKLOG {
            self.queue_full_state(0);
        }
    }
}

impl Server {
    pub fn peer(&mut self, id: DetectorId) -> &mut Peer {
        self.peers.get_mut(&id).expect("the detector is served")
    }
}

pub(crate) fn server(kernel: &mut Kernel) -> &mut Server {
    let Role::Server(server) = kernel.system_mut() else { unreachable!("the world is a server") };
    server
}

/// How many clients this world has ever served. It outlasts the role, so that no session is ever repeated.
#[derive(Default)]
struct Sessions(u64);

impl System for Sessions {
    const STAGE: u8 = u8::MAX;
    const HANDLERS: Handlers = Handlers::NONE;
}

/// Makes this world the server of a client that controls the keyed detector. The client's first message is the
/// full state. Its requests are in range up to `slack` farther than the detector's own, to allow for latency.
#[doc(alias = "World::serve")]
pub fn serve(kernel: &mut Kernel, id: DetectorId, slack: f32) -> Result {
    check_can_connect(kernel, id, false)?;
    check::length("slack", slack)?;
    end_connection(kernel, id);
    if let role @ Role::Alone = kernel.system_mut() {
        *role = Role::Server(Box::default());
        kernel.log_changes(true);
    }
    let Sessions(sessions) = kernel.system_mut();
    *sessions += 1;
    let peer = Peer { session: *sessions, full_due: Some(0), ..Peer::default() };
    server(kernel).peers.insert(id, peer);
    kernel.set_control(id, Control::Served { slack });
    Ok(())
}

pub(crate) fn stop_serving(kernel: &mut Kernel, id: DetectorId) {
    let server = server(kernel);
    server.peers.remove(&id);
    server.requests.retain(|request| request.0 != id);
    if server.peers.is_empty() {
        *kernel.system_mut() = Role::Alone;
        kernel.log_changes(false);
    }
}

pub(crate) fn resend_everything(kernel: &mut Kernel) {
    if matches!(kernel.system(), Some(Role::Server(_))) {
        distribute(kernel);
        server(kernel).peers.values_mut().for_each(|peer| peer.queue_full_state(0));
    }
}

/// Hands each client what has happened since the last call. Runs before the texts of those events can be freed.
#[inline]
pub(crate) fn distribute(kernel: &mut Kernel) {
    if kernel.has_logged_changes() {
        distribute_log(kernel);
    }
}

fn distribute_log(kernel: &mut Kernel) {
    let Role::Server(server) = kernel.system_mut() else { return };
    let (mut log, mut peers) = (std::mem::take(&mut server.log), std::mem::take(&mut server.peers));
    kernel.swap_change_log(&mut log);
    distribute_keys(kernel, &mut log, &mut peers);
    distribute_events(kernel, &log, &mut peers);
    let server = self::server(kernel);
    (server.log, server.peers) = (log, peers);
}

fn distribute_keys(kernel: &Kernel, log: &mut ChangeLog, peers: &mut HashMap<DetectorId, Peer>) {
    for &object in &log.objects {
        match (object, kernel.key_of(object)) {
            (ObjectId::Interactable(_) | ObjectId::World, key) => log.keys.push(key),
            (ObjectId::Detector(_), 0) => {}
            (ObjectId::Detector(id), key) if kernel.has_public_state(id) => log.keys.push(key),
            (ObjectId::Detector(id), key) => peers.get_mut(&id).into_iter().for_each(|peer| peer.queue_keys(&[key])),
        }
    }
    log.keys.retain(|&key| key != 0);
    log.keys.sort_unstable();
    log.keys.dedup();
    if !log.keys.is_empty() {
        peers.values_mut().for_each(|peer| peer.queue_keys(&log.keys));
    }
}

fn distribute_events(kernel: &Kernel, log: &ChangeLog, peers: &mut HashMap<DetectorId, Peer>) {
    for &(event, audience) in &log.events {
        let Some(shared) = share(kernel, log, event).map(Arc::new) else { continue };
        let mut only = match audience {
            Audience::Everyone => {
                peers.values_mut().for_each(|peer| peer.queue_event(shared.clone()));
                continue;
            }
            _ if event.kind.audience() == Audience::Owner => smallvec::smallvec![event.detector],
            _ => kernel.audience_members(audience, event.subject()),
        };
        // Whoever changed it may have closed it since.
        if event.kind.audience() == Audience::Opener && !only.contains(&event.detector) {
            only.push(event.detector);
        }
        only.iter().for_each(|id| peers.get_mut(id).into_iter().for_each(|peer| peer.queue_event(shared.clone())));
    }
}

/// `None` for an event about something without a key, which clients know nothing of.
fn share(kernel: &Kernel, log: &ChangeLog, event: Event) -> Option<SharedEvent> {
    let removed = |object: ObjectId| log.removed.get(&object).copied();
    let key_of =
        |object| if kernel.exists(object) { kernel.key_of(object) } else { removed(object).map_or(0, |gone| gone.0) };
    let own_offer =
        |id: InteractableId| kernel.plain_label(id).map(|label| label.offer).or(removed(id.into()).map(|gone| gone.1));
    let (subject, key) = (key_of(event.interactable.into()), key_of(event.detector.into()));
    let is_known = match event.subject() {
        ObjectId::Interactable(_) => subject != 0,
        ObjectId::Detector(_) => key != 0 || !event.kind.names_a_state(),
        ObjectId::World => true,
    };
    let message = if event.reason == Reason::None { TextId::EMPTY } else { event.message };
    is_known.then(|| SharedEvent {
        event,
        actor: Actor { number: if key == 0 { 0 } else { actor_number(event.detector) }, key },
        subject,
        other: key_of(event.other.into()),
        name: kernel.text(event.name).unwrap_or_default().into(),
        message: kernel.text(message).unwrap_or_default().into(),
        verb: verb_source(kernel, &event, own_offer(event.interactable)),
    })
}

pub(crate) fn take_delta(kernel: &mut Kernel, id: DetectorId) -> Result<Option<Vec<u8>>> {
    distribute(kernel);
    let server = server(kernel);
    let (now, peer) = (server.updates, server.peer(id));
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
            put(out, &welcome(kernel, id, &mut peer));
            kernel.put_all_records(Reader::Client(id, peer.names_sent), out);
            // A full state ends the client's hold, and no record has the one that the server is timing.
            let hold = kernel.start_of_hold(id).and_then(|event| share(kernel, &ChangeLog::default(), event));
            peer.events.extend(hold.map(Arc::new));
        } else {
            kernel.put_records(&peer.keys, Reader::Client(id, peer.names_sent), out);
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
        peer.queue_full_state(now + UPDATES_BETWEEN_FULL_STATES);
    }
    *self::server(kernel).peer(id) = peer;
    fits.map(|()| Some(message))
}

fn welcome(kernel: &Kernel, id: DetectorId, peer: &mut Peer) -> Welcome {
    let actors = kernel.detectors().map(|id| (actor_number(id), kernel.key_of(id)));
    let actors: Vec<_> = actors.filter(|&(_, key)| key != 0).collect();
    peer.actors = actors.iter().copied().collect();
    peer.names_sent = kernel.short_label_names().len();
    Welcome {
        mechanics: kernel.short_label_names().map(Box::from).collect(),
        session: peer.session,
        controls: kernel.key_of(id),
        last_received: peer.last_received,
        last_judged: peer.last_judged,
        unanswered: peer.unanswered,
        actors: actors.into_iter().map(|(number, key)| (number, key.to_le_bytes())).collect(),
    }
}

fn actor_number(id: DetectorId) -> u32 {
    id.index() as u32 + 1
}
