//! How a server receives, judges and answers requests.

use std::sync::Arc;

use super::Role;
use super::codec::take_all;
use super::journal::SharedEvent;
use super::message::{Act, MessageKind, Request, Shown, Wish, read_message};
use crate::limits::{MAX_PENDING_REQUESTS, MAX_REQUEST_BYTES};
use crate::world::offer::Plans;
use crate::{Command, DetectorId, Event, EventKind, InteractableId, Outcome, Reason, Result, World};

impl World {
    pub(super) fn receive_request(&mut self, id: DetectorId, message: &[u8]) -> Result {
        let read = read_message(message, MAX_REQUEST_BYTES, &[MessageKind::Request]).and_then(|read| take_all(read.1));
        let act = match read.inspect_err(|_| self.report(id, 0, Reason::Malformed))? {
            Request::Act(act) => act,
            Request::FullState { after } => {
                self.server().peer(id).ask_for_full_state(after);
                return Ok(());
            }
        };
        let peer = self.server().peer(id);
        if act.session != peer.session {
            self.report(id, act.number, Reason::OutOfOrder);
        } else if act.number <= peer.last_received {
            self.reject(id, &act, Reason::OutOfOrder);
        } else if peer.pending == MAX_PENDING_REQUESTS {
            peer.last_received = act.number;
            self.reject(id, &act, Reason::TooManyRequests);
        } else {
            (peer.last_received, peer.pending) = (act.number, peer.pending + 1);
            self.server().requests.push_back((id, act));
        }
        Ok(())
    }

    pub(crate) fn ask_request_probes(&mut self) {
        let Role::Server(server) = &self.sync.role else { return };
        let named = server.requests.iter().filter_map(|(id, act)| Some((*id, self.interactable_with_key(act.target)?)));
        let within_reach = |&(id, target): &(DetectorId, InteractableId)| {
            self.detectors[id].def.sight && self.check_reach(id, target, &mut Plans::default(), |_| true).is_ok()
        };
        for (id, target) in named.filter(within_reach).collect::<Vec<_>>() {
            self.ask_about_sight(id, target);
        }
    }

    /// In order of arrival, so the first request wins.
    #[inline]
    pub(crate) fn judge_requests(&mut self) {
        let Role::Server(server) = &mut self.sync.role else { return };
        server.updates += 1;
        while let Some((id, act)) = self.server().requests.pop_front() {
            let peer = self.server().peer(id);
            (peer.pending, peer.last_judged) = (peer.pending - 1, act.number);
            match self.judge(id, &act) {
                Some(Outcome::Done) => self.answer(id, &act, Reason::None),
                Some(Outcome::Nothing) => self.answer(id, &act, Reason::NoOffer),
                Some(Outcome::Refused(reason)) => self.answer(id, &act, reason),
                None => self.reject(id, &act, Reason::Malformed),
            }
        }
    }

    /// `None` for a request that no honest client sends.
    fn judge(&mut self, id: DetectorId, act: &Act) -> Option<Outcome> {
        let target = self.interactable_with_key(act.target);
        match (&act.wish, target) {
            (_, None) if act.target != 0 => Some(Outcome::Refused(Reason::Removed)),
            (Wish::Press(shown), Some(target)) => {
                let begun = self.judge_press(id, target, shown);
                Some(self.conclude(id, target, begun))
            }
            (Wish::Press(_), None) | (Wish::Command(Command::Press { .. } | Command::Interact { .. }), _) => None,
            (Wish::Command(command), _) => {
                self.check_arguments(id, command).ok()?;
                // Any other error is a limit that the server has met, which is no fault of the client.
                Some(self.command(id, target, command.clone()).unwrap_or(Outcome::Refused(Reason::Full)))
            }
        }
    }

    fn judge_press(&mut self, id: DetectorId, target: InteractableId, shown: &Shown) -> Result<(), Reason> {
        let mut plans = Plans::default();
        self.check_reach(id, target, &mut plans, |target| self.sight_answer(id, target) == Some(true))?;
        self.plan(id, target, &mut plans);
        let plan = plans.on(shown.slot).filter(|plan| Shown::new(self, plan) == *shown).ok_or(Reason::OfferChanged)?;
        self.begin(id, target, plan)
    }

    fn reject(&mut self, id: DetectorId, act: &Act, reason: Reason) {
        self.report(id, act.number, reason);
        // A replay of a request that is still to be judged must not be taken for its answer.
        if !self.server().requests.iter().any(|(other, queued)| *other == id && queued.number == act.number) {
            self.answer(id, act, reason);
        }
    }

    fn report(&mut self, id: DetectorId, number: u64, reason: Reason) {
        self.events.push(Event {
            reason,
            amount: number.cast_signed(),
            ..self.detectors[id].event(EventKind::RequestRejected)
        });
    }

    /// Comes after the events that the request caused.
    fn answer(&mut self, id: DetectorId, act: &Act, reason: Reason) {
        self.distribute();
        let event = Event { reason, amount: act.number.cast_signed(), ..Event::new(EventKind::Answered) };
        self.server().peer(id).owe_event(Arc::new(SharedEvent::bare(event)));
    }
}
