//! The one way in for everything that a player does.

use serde::{Deserialize, Serialize};

use super::offer::Plan;
use super::targets::Flags;
use crate::mechanics::lock::check_code;
use crate::{DetectorId, Error, EventKind, InteractableId, Offer, Reason, Result, World, check};

/// Something that a player does. It names no object, so it means the same in any world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// A key went down. Further presses on the slot do nothing until it is released.
    Press {
        /// The input slot.
        slot: u32,
    },
    /// A press that needs no release before the next. A hold that it starts runs until the slot is released.
    Interact {
        /// The input slot.
        slot: u32,
    },
    /// A key came up, which cancels a hold on its slot.
    Release {
        /// The input slot.
        slot: u32,
    },
    /// Asks to leave the seat: see [`World::dismount`].
    Dismount,
    /// Closes a hand on the target: see [`World::grab`].
    Grab {
        /// Which hand.
        hand: u32,
    },
    /// Opens a hand, if it holds the target or there is none: see [`World::throw`].
    Throw {
        /// Which hand.
        hand: u32,
        /// It is capped when applied.
        velocity: crate::Velocity,
    },
    /// Tries a code on the keypad of the target, or else of the focus, which must be within reach.
    EnterCode {
        /// What the player typed.
        code: String,
    },
    /// Moves items from the open container to the inventory, as far as they fit. From a shop it buys one.
    TakeItems {
        /// The container's slot, or the shop's line.
        slot: u32,
        /// At most this many.
        count: u32,
    },
    /// Moves items from the inventory to the open container, as far as they fit.
    PutItems {
        /// The inventory's slot.
        slot: u32,
        /// At most this many.
        count: u32,
    },
    /// Closes the open container, as the key would.
    CloseContainer,
    /// Chooses the inventory's slot to use or drop.
    SelectSlot {
        /// Under the number of slots.
        slot: u32,
    },
    /// Uses one of the selected items.
    UseItem,
    /// Makes a ground item of the selected items, where the character stands.
    DropItems {
        /// At most this many.
        count: u32,
    },
}

/// What became of a valid command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It happened, or its hold began.
    Done,
    /// There was nothing to act on.
    Nothing,
    /// A game rule said no.
    Refused(Reason),
}

impl World {
    /// Validates and applies a command. A press acts on `target`, which must be in the detector's list, or without
    /// one on the focus, and only ever does what the last update showed.
    pub fn command(&mut self, id: DetectorId, target: Option<InteractableId>, command: Command) -> Result<Outcome> {
        let focus = self.detectors.get(id)?.snapshot.focus();
        self.check_arguments(id, &command)?;
        // A server acts only on a target that is named.
        let target = if matches!(command, Command::EnterCode { .. }) {
            target.or(focus.filter(|&id| self.has_interactable(id)))
        } else {
            target
        };
        match command {
            Command::Press { slot } => self.press_slot(id, target, slot, true),
            Command::Interact { slot } => self.press_slot(id, target, slot, false),
            Command::Release { slot } => self.release_slot(id, slot),
            _ if self.is_replica() => self.request_command(id, target, command),
            Command::Dismount => self.apply_dismount(id),
            Command::Grab { hand } => self.apply_grab(id, target, hand),
            Command::Throw { hand, velocity } => self.apply_throw(id, target, hand, velocity),
            Command::EnterCode { code } => self.enter_code(id, target, &code),
            Command::TakeItems { slot, count } => self.take_items(id, target, slot, count),
            Command::PutItems { slot, count } => self.put_items(id, target, slot, count),
            Command::CloseContainer => self.close_container(id, target),
            Command::SelectSlot { slot } => self.select_slot(id, slot),
            Command::UseItem => self.use_item(id),
            Command::DropItems { count } => self.drop_items(id, count),
        }
    }

    /// Presses slot 0 on the focus, with no need to release it.
    pub fn try_interact(&mut self, id: DetectorId) -> Result<Outcome> {
        self.command(id, None, Command::Interact { slot: 0 })
    }

    /// Presses slot 0 on a member of the detector's list, with no need to release it.
    pub fn try_interact_with(&mut self, id: DetectorId, target: InteractableId) -> Result<Outcome> {
        self.command(id, Some(target), Command::Interact { slot: 0 })
    }

    /// Presses a slot on the focus. It acts once, however often it is repeated before the release.
    pub fn press(&mut self, id: DetectorId, slot: u32) -> Result<Outcome> {
        self.command(id, None, Command::Press { slot })
    }

    /// Releases a slot. [`Outcome::Done`] if that cancelled a hold.
    pub fn release(&mut self, id: DetectorId, slot: u32) -> Result<Outcome> {
        self.command(id, None, Command::Release { slot })
    }

    /// Why the detector's latest command was refused; [`Reason::None`] if it has succeeded since.
    pub fn last_refusal(&self, id: DetectorId) -> Result<Reason> {
        Ok(self.detectors.get(id)?.last_refusal)
    }

    /// A client makes these checks before it asks, so it gets the errors that a world on its own would.
    pub(crate) fn check_arguments(&self, id: DetectorId, command: &Command) -> Result {
        match *command {
            Command::Press { slot } | Command::Interact { slot } | Command::Release { slot } => check::slot(slot),
            Command::Grab { hand } => self.check_hand(id, hand),
            Command::Throw { hand, velocity } => {
                self.check_hand(id, hand)?;
                check::offset("linear", velocity.linear)?;
                check::offset("angular", velocity.angular)
            }
            Command::EnterCode { ref code } => check_code(code),
            Command::TakeItems { count, .. } | Command::PutItems { count, .. } | Command::DropItems { count } => {
                if count > 0 {
                    Ok(())
                } else {
                    Err(Error::invalid("count", count, "one or more"))
                }
            }
            Command::SelectSlot { slot } => self.check_inventory_slot(id, slot),
            Command::Dismount | Command::CloseContainer | Command::UseItem => Ok(()),
        }
    }

    fn press_slot(
        &mut self,
        id: DetectorId,
        chosen: Option<InteractableId>,
        slot: u32,
        latch: bool,
    ) -> Result<Outcome> {
        self.events.check_room()?;
        let target = self.listed(&self.detectors[id].snapshot, chosen)?;
        let detector = &mut self.detectors[id];
        if latch && detector.def.enabled {
            if detector.slots_down >> slot & 1 != 0 {
                return Ok(Outcome::Nothing);
            }
            detector.slots_down |= 1 << slot;
        }
        let shown = target.and_then(|target| Some((target, self.shown_plan(id, target, slot)?)));
        Ok(match (shown, chosen) {
            (Some((target, shown)), _) => {
                let overtaken = self.is_overtaken(target, &shown);
                let begun = if overtaken { Err(Reason::OfferChanged) } else { self.begin(id, target, &shown) };
                self.conclude_offer(id, target, Some(shown.offer), begun)
            }
            (None, None) => Outcome::Nothing,
            (None, Some(_)) if target.is_some() => self.refuse_quietly(id, Reason::NoOffer),
            (None, Some(chosen)) => self.refuse_quietly(id, self.why_not_listed(&self.detectors[id], chosen)),
        })
    }

    fn release_slot(&mut self, id: DetectorId, slot: u32) -> Result<Outcome> {
        self.detectors[id].slots_down &= !(1 << slot);
        if self.is_replica() {
            return Ok(self.request_release(id, slot));
        }
        if self.detectors[id].hold.as_ref().is_none_or(|hold| hold.plan.offer.slot != slot) {
            return Ok(Outcome::Nothing);
        }
        self.cancel_hold(id, Reason::Released);
        Ok(Outcome::Done)
    }

    fn shown_plan(&self, id: DetectorId, target: InteractableId, slot: u32) -> Option<Plan> {
        let mut shown = self.detectors[id].snapshot.plans_of(target).peekable();
        if shown.peek().is_none() {
            let offer = self.offers(id, Some(target)).ok()?.next().unwrap_or_default();
            return (slot == 0).then(|| Plan::new(offer));
        }
        shown.find(|plan| plan.offer.slot == slot).copied()
    }

    /// A plain Use has only its words to tell it by. If they changed after it was used, as from "Open" to "Shut",
    /// it is another action now. Otherwise it was only reworded, as by a countdown.
    fn is_overtaken(&self, target: InteractableId, shown: &Plan) -> bool {
        shown.is_plain_use()
            && self.used_since_update.contains(&target)
            && self.usable(target).is_ok()
            && self.plain_offer(target).texts() != shown.offer.texts()
    }

    /// Does what was shown, or starts its hold.
    pub(crate) fn begin(&mut self, id: DetectorId, target: InteractableId, shown: &Plan) -> Result<(), Reason> {
        let plan = self.confirm(id, target, shown)?;
        if self.is_replica() {
            return self.request_press(id, target, &plan);
        }
        if self.detectors[id].hold.is_some() {
            return Err(Reason::Busy);
        }
        if plan.offer.hold_seconds > 0.0 {
            return self.start_hold(id, target, plan);
        }
        self.perform(id, target, &plan);
        Ok(())
    }

    pub(crate) fn perform(&mut self, id: DetectorId, target: InteractableId, plan: &Plan) {
        if let Some(index) = plan.action {
            self.targets.extras_mut(target).actions[usize::from(index)].use_at(self.clock);
            self.touch(target);
        }
        if let Some(prepare) = plan.prepare {
            prepare(self, id, target, plan);
        }
        if !plan.preliminary {
            if plan.is_plain_use() {
                self.used_since_update.insert(target);
            }
            if self.targets[target].is(Flags::SINGLE_USE) {
                self.change_gate(target, false);
            }
            self.events.push(self.detectors[id].event(EventKind::Interacted).about(&self.label(target, plan.offer)));
            self.announce_links(id, target);
        }
        if let Some(perform) = plan.perform {
            perform(self, id, target, plan);
        }
    }

    /// Runs a command of an enabled detector on `target`, which may be null, and concludes it.
    pub(crate) fn attempt(
        &mut self,
        id: DetectorId,
        target: InteractableId,
        act: impl FnOnce(&mut Self) -> Result<(), Reason>,
    ) -> Result<Outcome> {
        self.events.check_room()?;
        let result = if self.detectors[id].def.enabled { act(self) } else { Err(Reason::Disabled) };
        Ok(self.conclude(id, target, result))
    }

    /// Turns the result of a command on `target`, which may be null, into its outcome. A refusal is also an event,
    /// unless the target is gone or shut off: then the player only sees its prompt go.
    pub(crate) fn conclude(&mut self, id: DetectorId, target: InteractableId, result: Result<(), Reason>) -> Outcome {
        self.conclude_offer(id, target, None, result)
    }

    /// The event describes `offer`, or else the target's own verb.
    fn conclude_offer(
        &mut self,
        id: DetectorId,
        target: InteractableId,
        offer: Option<Offer>,
        result: Result<(), Reason>,
    ) -> Outcome {
        let Err(reason) = result else {
            self.detectors[id].last_refusal = Reason::None;
            return Outcome::Done;
        };
        if target == InteractableId::NULL || self.usable(target).is_ok() {
            let event = self.event(EventKind::Refused, id, target);
            self.events.push(offer.map_or(event, |offer| event.about(&self.label(target, offer))).because(reason));
        }
        self.refuse_quietly(id, reason)
    }

    fn refuse_quietly(&mut self, id: DetectorId, reason: Reason) -> Outcome {
        self.detectors[id].last_refusal = reason;
        Outcome::Refused(reason)
    }
}
