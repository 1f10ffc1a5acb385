//! A client's requests, from their making to their answers.

use std::collections::VecDeque;

use super::client;
use crate::limits::{MAX_PENDING_REQUESTS, MAX_REQUEST_BYTES};
use crate::message::{Act, Request};
use nearhand_kernel::limits::MAX_SLOTS;
use nearhand_kernel::{DetectorId, Event, EventKind, Intent, InteractableId, Kernel, Reason, Refusal};

#[derive(Default)]
pub(super) struct Requests {
    last_number: u64,
    outbox: VecDeque<Vec<u8>>,
    unanswered: Vec<Unanswered>,
    /// A bit for each slot whose release the server must hear of.
    holding: u32,
}

struct Unanswered {
    number: u64,
    target: InteractableId,
    is_release: bool,
}

impl Requests {
    pub fn take(&mut self) -> Option<Vec<u8>> {
        self.outbox.pop_front()
    }

    /// Call when a new session begins, once the old one's requests have been given up on.
    pub fn continue_after(&mut self, number: u64) {
        self.last_number = number;
        self.outbox.clear();
    }
}

pub(super) fn send(
    kernel: &mut Kernel,
    id: DetectorId,
    target: Option<InteractableId>,
    intent: Intent,
) -> Result<u64, Reason> {
    let (is_aimed, target) = (target.is_some(), target.unwrap_or_default());
    let (key, fingerprint, client) = (kernel.key_of(target), kernel.fingerprint(target), client(kernel));
    if client.detector != id {
        return Err(Reason::Disconnected);
    }
    let (requests, is_release) = (&mut client.requests, matches!(intent, Intent::Release { .. }));
    // Room is left for a release on every slot, which is never refused.
    let is_full = !is_release && requests.unanswered.len() >= (MAX_PENDING_REQUESTS - MAX_SLOTS) as usize;
    let mut starts_holding = 0;
    match &intent {
        Intent::Release { slot, .. } if requests.holding >> slot & 1 == 0 => return Err(Reason::NoOffer),
        Intent::Release { slot, .. } => requests.holding &= !(1 << slot),
        Intent::Press(shown, _) => starts_holding = u32::from(shown.hold_seconds > 0.0) << shown.slot,
        Intent::Command { .. } => {}
    }
    let number = requests.last_number.wrapping_add(1);
    let message = Request::Act(Act { session: client.session, number, target: key, fingerprint, intent }).to_message();
    if client.session == 0 {
        Err(Reason::Disconnected)
    } else if is_aimed && key == 0 {
        Err(Reason::NoKey)
    } else if is_full {
        Err(Reason::TooManyRequests)
    } else if message.len() > MAX_REQUEST_BYTES as usize {
        Err(Reason::Malformed)
    } else {
        (requests.last_number, requests.holding) = (number, requests.holding | starts_holding);
        requests.unanswered.push(Unanswered { number, target, is_release });
        requests.outbox.push_back(message);
        Ok(number)
    }
}

/// Only the first answer to a request counts. That to a release leaves the refusal of its press to be read.
pub(super) fn settle(kernel: &mut Kernel, number: u64, refusal @ Refusal { reason, message }: Refusal) {
    let client = client(kernel);
    let Some(index) = client.requests.unanswered.iter().position(|request| request.number == number) else { return };
    let (id, Unanswered { target, is_release, .. }) = (client.detector, client.requests.unanswered.remove(index));
    if !is_release {
        kernel.set_last_refusal(id, refusal);
    }
    kernel.end_predictions(number, reason != Reason::None);
    let event = kernel.event(EventKind::Answered, id, target);
    kernel.push_event(Event { reason, message, interactable: target, amount: number.cast_signed(), ..event });
}

pub(super) fn give_up_on(kernel: &mut Kernel, reason: Reason, test: impl Fn(u64) -> bool) {
    while let Some(number) = client(kernel).requests.unanswered.iter().map(|one| one.number).find(|&one| test(one)) {
        settle(kernel, number, reason.into());
    }
}
