//! Applying what a server has sent.

use super::events::{Replay, replay_all};
use super::{client, requests, view};
use crate::fragment::Assembly;
use crate::message::{MessageKind, Notices, Welcome, WireKey, read_message};
use crate::server::MAX_BACKLOG;
use crate::shared_event::{Previous, SharedEvent};
use nearhand_kernel::codec::{bad_data, put, take};
use nearhand_kernel::limits::MAX_SNAPSHOT_BYTES;
use nearhand_kernel::record::Records;
use nearhand_kernel::{DetectorId, Event, EventKind, Kernel, Reason, Result, check, expand_labels};

const WHOLE_KINDS: [MessageKind; 3] = [MessageKind::Delta, MessageKind::FullState, MessageKind::Update];

/// A message that has passed every check.
struct Incoming<'a> {
    caught_up: Records<'a>,
    absent: Records<'a>,
    changed: Records<'a>,
    events: Vec<SharedEvent>,
}

pub(crate) fn receive_message(kernel: &mut Kernel, message: &[u8]) -> Result {
    let [delta, full_state, update] = WHOLE_KINDS;
    let (kind, body) = read_message(message, MAX_SNAPSHOT_BYTES, &[delta, full_state, update, MessageKind::Fragment])?;
    if kind != MessageKind::Fragment {
        return receive_whole(kernel, kind, body);
    }
    let state = client(kernel);
    match state.arriving.add(body, state.sequence)? {
        Assembly::Unfinished => {}
        Assembly::Broken(sequence) => state.gap = Some(sequence),
        Assembly::Finished(whole) => {
            return read_message(&whole, MAX_SNAPSHOT_BYTES, &WHOLE_KINDS)
                .and_then(|(kind, body)| receive_whole(kernel, kind, body));
        }
    }
    Ok(())
}

fn receive_whole(kernel: &mut Kernel, kind: MessageKind, mut body: &[u8]) -> Result {
    let sequence: u64 = take(&mut body)?;
    let notices = match kind {
        MessageKind::FullState => Notices { welcome: Some(take(&mut body)?), is_restored: true, ..Notices::default() },
        MessageKind::Update => take(&mut body)?,
        _ => Notices::default(),
    };
    if !is_next(kernel, sequence, notices.welcome.as_ref())? {
        return Ok(());
    }
    let names = notices.welcome.as_ref().map_or(&client(kernel).mechanics, |welcome| &welcome.mechanics);
    let caught_up = if kind == MessageKind::Update { expand_labels(&mut body, names)? } else { [0][..].into() };
    let changed = expand_labels(&mut body, names)?;
    let absent = empty_records(&keys_in(&notices.absent));
    let [caught_up, absent, changed] =
        [&caught_up[..], &absent, &changed].map(|mut bytes| kernel.read_records(&mut bytes));
    let mut incoming = Incoming { caught_up: caught_up?, absent: absent?, changed: changed?, events: Vec::new() };
    let first = incoming.changed.iter().next().filter(|_| kind != MessageKind::FullState);
    let mut previous = Previous { actor: 0, subject: first.map_or(0, |record| record.0) };
    while !body.is_empty() {
        check::count("events in a message", incoming.events.len() + 1, MAX_BACKLOG as u32)?;
        incoming.events.push(SharedEvent::read(&mut previous, &mut body)?);
    }
    apply(kernel, kind, notices, incoming);
    client(kernel).sequence = sequence;
    Ok(())
}

/// If not, it is a repeat, or something is missing and the client asks for a full state.
fn is_next(kernel: &mut Kernel, sequence: u64, welcome: Option<&Welcome>) -> Result<bool> {
    let own = client(kernel).detector;
    let (own_key, state) = (kernel.key_of(own), client(kernel));
    match welcome {
        Some(welcome) if welcome.controls != own_key => {
            Err(bad_data(format_args!("the server gave this client key {}, not {own_key}", welcome.controls)))
        }
        Some(welcome) => Ok((welcome.session, sequence) > (state.session, state.sequence)),
        None if sequence <= state.sequence => Ok(false),
        // A message that went missing may have named mechanics, so this one cannot even be read.
        None if state.session == 0 || sequence - 1 != state.sequence => {
            state.gap = Some(sequence);
            Ok(false)
        }
        None => Ok(true),
    }
}

fn apply(kernel: &mut Kernel, kind: MessageKind, mut notices: Notices, mut incoming: Incoming<'_>) {
    let is_new_session = notices.welcome.as_ref().is_some_and(|welcome| welcome.session != client(kernel).session);
    notices.welcome.iter_mut().for_each(|welcome| start_full_state(kernel, welcome));
    super::events::name_actors(kernel, &mut incoming.events);
    if kind == MessageKind::FullState {
        kernel.apply_all_records(incoming.changed);
        client(kernel).view.complete();
        replay_all(kernel, &incoming.events);
    } else {
        notices.welcome.iter().for_each(|_| kernel.prepare_for_records());
        apply_update(kernel, &notices, &incoming);
    }
    if is_new_session {
        super::events::revive_removed(kernel);
    }
    if let Some(welcome) = &notices.welcome {
        let is_lost = |number| number <= welcome.last_judged && Some(number) != welcome.unanswered;
        requests::give_up_on(kernel, Reason::AnswerLost, is_lost);
        welcome.nearby.iter().for_each(|&(key, area, parts)| compare(kernel, u64::from_le_bytes(key), area, parts));
    }
    for (key, is_on_server) in notices.differing {
        report(kernel, u64::from_le_bytes(key), if is_on_server { Reason::OfferChanged } else { Reason::Removed });
    }
    let is_partial = client(kernel).view.is_partial();
    kernel.note_word(is_partial);
    kernel.review_asked_hold();
    if notices.is_restored {
        kernel.push_event(Event::new(EventKind::Restored));
    }
}

fn start_full_state(kernel: &mut Kernel, welcome: &mut Welcome) {
    if client(kernel).session != welcome.session {
        requests::give_up_on(kernel, Reason::Disconnected, |_| true);
        client(kernel).session = welcome.session;
        client(kernel).requests.continue_after(welcome.last_received);
    }
    let client = client(kernel);
    client.actors = welcome.actors.iter().map(|&(number, key)| (number, u64::from_le_bytes(key))).collect();
    (client.gap, client.mechanics) = (None, std::mem::take(&mut welcome.mechanics));
    client.view.start_again();
}

fn apply_update(
    kernel: &mut Kernel,
    notices: &Notices,
    Incoming { caught_up, absent, changed, events }: &Incoming<'_>,
) {
    let replay = Replay::before_records(kernel, events, *caught_up);
    let confirm = |kernel: &mut Kernel, records: &Records<'_>| {
        let view = &mut client(kernel).view;
        records.iter().for_each(|(key, _)| view.confirm(key));
    };
    for records in [changed, absent].into_iter().filter(|records| records.iter().next().is_some()) {
        kernel.apply_records(*records);
        confirm(kernel, records);
    }
    if notices.begins_view {
        view::begin(kernel);
    }
    if caught_up.iter().next().is_some() {
        kernel.catch_up(*caught_up);
        confirm(kernel, caught_up);
    }
    let sent = changed.iter().chain(caught_up.iter()).map(|record| record.0);
    replay.after_records(kernel, &keys_in(&notices.absent), sent);

    let first_event = kernel.queued_events();
    view::leave(kernel, &keys_in(&notices.left));
    notices.ends_view.into_iter().for_each(|extent| view::end(kernel, extent));
    super::events::drop_repeated_removals(kernel, first_event);
    if notices.ends_check {
        client(kernel).view.end_check();
    }
}

fn compare(kernel: &mut Kernel, key: u64, area: u64, parts: [u8; 2]) {
    match kernel.interactable_with_key(key) {
        Some(id) if kernel.fingerprint(id).parts != parts => report(kernel, key, Reason::OfferChanged),
        // The host is asked for one that it has only left out, and one whose area it has yet to load is no fault.
        None if (area == 0 || kernel.is_area_loaded(area)) && !kernel.is_kept(key) && !is_revived(kernel, key) => {
            report(kernel, key, Reason::NotLoaded)
        }
        _ => {}
    }
}

fn is_revived(kernel: &Kernel, key: u64) -> bool {
    kernel.events_from(0).any(|event| event.kind == EventKind::Revived && event.amount == key.cast_signed())
}

/// Once for each key.
fn report(kernel: &mut Kernel, key: u64, reason: Reason) {
    if client(kernel).differing.insert(key) {
        let target = kernel.interactable_with_key(key).unwrap_or_default();
        let event = kernel.event(EventKind::LevelDiffers, DetectorId::NULL, target);
        kernel.push_event(Event { reason, amount: key.cast_signed(), ..event });
    }
}

fn keys_in(keys: &[WireKey]) -> Vec<u64> {
    keys.iter().map(|&key| u64::from_le_bytes(key)).collect()
}

/// A count, and a record with nothing in it for each key.
pub(super) fn empty_records(keys: &[u64]) -> Vec<u8> {
    let mut out = Vec::new();
    put(&mut out, &keys.len());
    keys.iter().for_each(|key| put(&mut out, &(key.to_le_bytes(), 0_u8)));
    out
}
