//! What a detector's character does.

use std::rc::Rc;

use godot::prelude::*;
use nearhand::{Command, DetectorId, EventKind, InteractableId, Outcome, Reason, Result, TextId, World};

use super::Detector;
use crate::interactable::Interactable;
use crate::stage::{Delivery, Stage};
use crate::variable::value;

impl Detector {
    /// On `chosen`, or else the focus. Delivers its events.
    pub fn command(&self, chosen: Option<Gd<Node>>, command: Command) -> Outcome {
        self.attempt(chosen, |world, id, chosen| world.command(id, chosen, command))
    }

    /// The one way in for what a player does.
    pub(super) fn attempt(
        &self,
        chosen: Option<Gd<Node>>,
        call: impl FnOnce(&mut World, DetectorId, Option<InteractableId>) -> Result<Outcome>,
    ) -> Outcome {
        let Some((stage, _)) = self.member.registered() else { return Outcome::Nothing };
        let outcome = match self.admit(&stage, chosen) {
            Ok(chosen) => self.member.with_world(|world, id| call(world, id, chosen)),
            Err(reason) => Some(Outcome::Refused(reason)),
        };
        match outcome {
            Some(Outcome::Done) => self.set_last_refusal(Reason::None, ""),
            Some(Outcome::Refused(reason)) => self.set_last_refusal(reason, &self.message_for(reason)),
            Some(Outcome::Nothing) | None => {}
        }
        stage.dispatch();
        outcome.unwrap_or(Outcome::Nothing)
    }

    /// Unlike other commands, a release always counts, even in a pause.
    pub fn release(&self, slot: u32) {
        if let Some((stage, _)) = self.member.registered() {
            self.member.with_world(|world, id| world.release(id, slot));
            stage.dispatch();
        }
    }

    /// Calls the core about a target in the same world, and delivers the events.
    pub fn call_on<T>(
        &self,
        target: &Gd<Node>,
        call: impl FnOnce(&mut World, DetectorId, InteractableId) -> Result<T>,
    ) -> Option<T> {
        let (stage, _) = self.member.registered()?;
        let target = stage.id_of(target)?;
        let result = self.member.with_world(|world, id| call(world, id, target));
        stage.dispatch();
        result
    }

    pub(super) fn pin(&self, target: Option<Gd<Node>>) {
        let target = self.member.registered().zip(target).and_then(|((stage, _), target)| stage.id_of(&target));
        self.pinned.set(target);
        self.member.with_world(|world, id| world.set_pinned(id, target));
    }

    /// Keeps what scripts may ask about an event, before any signal for it.
    #[inline]
    pub fn note(&self, Delivery { event, stage, .. }: &Delivery) {
        match event.kind {
            EventKind::Interacted => {
                let has_payload = event.message != TextId::EMPTY;
                self.payload.replace(has_payload.then(|| value::payload(&stage.world.borrow(), event.message)));
            }
            EventKind::Refused | EventKind::Answered if event.reason != Reason::None => {
                self.set_last_refusal(event.reason, stage.world.borrow().text(event.message).unwrap_or_default());
            }
            _ => {}
        }
    }

    fn set_last_refusal(&self, reason: Reason, message: &str) {
        self.last_refusal.set(reason);
        message.clone_into(&mut self.last_message.borrow_mut());
    }

    /// The game's own text for a refusal, if the core has just made that one.
    fn message_for(&self, reason: Reason) -> String {
        let read = |world: &mut World, id| Ok((world.last_refusal(id)?, world.last_refusal_message(id)?.to_owned()));
        self.member.with_world(read).filter(|last| last.0 == reason).unwrap_or_default().1
    }

    /// Checks what only the engine knows, and returns the chosen target's handle.
    fn admit(&self, stage: &Stage, chosen: Option<Gd<Node>>) -> Result<Option<InteractableId>, Reason> {
        if !self.can_process() {
            return Err(Reason::Disabled);
        }
        let chosen = chosen.map(|node| stage.id_of(&node).ok_or(Reason::OutOfRange)).transpose()?;
        let in_range = self.member.with_world(|world, id| {
            Ok(world.in_range(id)?.iter().copied().find(|&listed| chosen.is_none_or(|chosen| chosen == listed)))
        });
        let target: Option<Rc<Interactable>> = in_range.flatten().and_then(|id| stage.targets.get(id));
        target.iter().for_each(Interactable::ask_providers);
        if target.is_some_and(|target| target.member.node.is_being_freed()) { Err(Reason::Removed) } else { Ok(chosen) }
    }
}
