//! What a detector's character does.

use std::rc::Rc;

use godot::prelude::*;
use nearhand::{Command, DetectorId, InteractableId, Outcome, Reason, Result, World};

use super::Detector;
use crate::interactable::Interactable;
use crate::stage::Stage;

impl Detector {
    /// The one way in for a command, on `chosen` or else the focus. Delivers its events.
    pub fn command(&self, chosen: Option<Gd<Node>>, command: Command) -> Outcome {
        let Some((stage, _)) = self.member.registered() else { return Outcome::Nothing };
        let outcome = match self.admit(&stage, chosen) {
            Ok(chosen) => self.member.with_world(|world, id| world.command(id, chosen, command)),
            Err(reason) => Some(Outcome::Refused(reason)),
        };
        match outcome {
            Some(Outcome::Done) => self.last_refusal.set(Reason::None),
            Some(Outcome::Refused(reason)) => self.last_refusal.set(reason),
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
