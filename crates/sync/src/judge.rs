//! How a server receives, judges and answers requests.

use std::sync::Arc;

use crate::connection::Role;
use crate::limits::{MAX_PENDING_REQUESTS, MAX_REQUEST_BYTES};
use crate::message::{Act, MessageKind, Request, read_message};
use crate::server::{distribute, server};
use crate::shared_event::SharedEvent;
use nearhand_kernel::codec::take_all;
use nearhand_kernel::{DetectorId, Event, EventKind, InteractableId, Kernel, Outcome, Reason, Refusal, Result};

pub(crate) fn receive_request(kernel: &mut Kernel, id: DetectorId, message: &[u8]) -> Result {
    let read = read_message(message, MAX_REQUEST_BYTES, &[MessageKind::Request]).and_then(|read| take_all(read.1));
    let read = read.and_then(|request| match &request {
        Request::Act(act) => kernel.check_intent(&act.intent).map(|()| request),
        Request::FullState { .. } => Ok(request),
    });
    let act = match read.inspect_err(|_| report(kernel, id, 0, Reason::Malformed))? {
        Request::Act(act) => act,
        Request::FullState { after } => {
            server(kernel).peer(id).ask_for_full_state(after);
            return Ok(());
        }
    };
    let peer = server(kernel).peer(id);
    if act.session != peer.session {
        report(kernel, id, act.number, Reason::OutOfOrder);
    } else if act.number <= peer.last_received {
        reject(kernel, id, &act, Reason::OutOfOrder);
    } else if peer.pending == MAX_PENDING_REQUESTS {
        peer.last_received = act.number;
        reject(kernel, id, &act, Reason::TooManyRequests);
    } else {
        (peer.last_received, peer.pending) = (act.number, peer.pending + 1);
        server(kernel).requests.push_back((id, act));
    }
    Ok(())
}

pub(crate) fn ask_request_probes(kernel: &mut Kernel) {
    let Some(Role::Server(server)) = kernel.system() else { return };
    let named = server.requests.iter().filter_map(|(id, act)| Some((*id, kernel.interactable_with_key(act.target)?)));
    for (id, target) in named.filter(|pair| kernel.detector(pair.0).def().sight).collect::<Vec<_>>() {
        kernel.ask_sight_for_action(id, target);
    }
}

/// In order of arrival, so the first request wins.
pub(crate) fn judge_requests(kernel: &mut Kernel) {
    if let Role::Server(server) = kernel.system_mut() {
        server.updates += 1;
    }
    while let Role::Server(server) = kernel.system_mut()
        && let Some((id, act)) = server.requests.pop_front()
    {
        let peer = server.peer(id);
        (peer.pending, peer.last_judged) = (peer.pending - 1, act.number);
        let was_waiting = kernel.pending_approval(id) != Ok(None);
        let outcome = match kernel.interactable_with_key(act.target) {
            None if act.target != 0 => Some(Outcome::Refused(Reason::Removed)),
            target => kernel.judge_intent(id, target, &act.intent),
        };
        match outcome {
            // A mechanic has destroyed the detector, and so ended its connection.
            _ if !kernel.exists(id) => {}
            Some(Outcome::Done) if !was_waiting && kernel.pending_approval(id) != Ok(None) => {
                self::server(kernel).peer(id).unanswered = Some(act.number);
            }
            Some(Outcome::Done) => answer(kernel, id, act.number, Reason::None, Box::default()),
            Some(Outcome::Nothing) => answer(kernel, id, act.number, Reason::NoOffer, Box::default()),
            Some(Outcome::Refused(reason)) => {
                let message = kernel.last_refusal_message(id).ok().filter(|_| kernel.last_refusal(id) == Ok(reason));
                answer(kernel, id, act.number, reason, message.unwrap_or_default().into());
            }

            None => reject(kernel, id, &act, Reason::Malformed),
        }
    }
}

/// Answers the request that was waiting for approval, if a client made it.
pub(crate) fn answer_decision(kernel: &mut Kernel, id: DetectorId, Refusal { reason, message }: Refusal) {
    let is_served = kernel.exists(id) && kernel.detector(id).control().slack().is_some();
    if let Some(number) = is_served.then(|| server(kernel).peer(id).unanswered.take()).flatten() {
        answer(kernel, id, number, reason, kernel.text(message).unwrap_or_default().into());
    }
}

fn reject(kernel: &mut Kernel, id: DetectorId, act: &Act, reason: Reason) {
    report(kernel, id, act.number, reason);
    // A replay of a request that is still to be judged must not be taken for its answer.
    let is_queued = server(kernel).requests.iter().any(|(other, queued)| *other == id && queued.number == act.number);
    if !is_queued && server(kernel).peer(id).unanswered != Some(act.number) {
        answer(kernel, id, act.number, reason, Box::default());
    }
}

fn report(kernel: &mut Kernel, id: DetectorId, number: u64, reason: Reason) {
    let event = kernel.event(EventKind::RequestRejected, id, InteractableId::NULL);
    kernel.push_event(Event { reason, amount: number.cast_signed(), ..event });
}

/// Comes after the events that the request caused.
fn answer(kernel: &mut Kernel, id: DetectorId, number: u64, reason: Reason, message: Box<str>) {
    distribute(kernel);
    let event = Event { reason, amount: number.cast_signed(), ..Event::new(EventKind::Answered) };
    server(kernel).peer(id).queue_event(Arc::new(SharedEvent { message, ..SharedEvent::bare(event) }));
}
