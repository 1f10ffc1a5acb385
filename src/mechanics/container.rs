//! Crates, lockers, trunks and pockets.

use super::item::{Slots, Stack};
use super::person::Person;
use super::rule::{Rule, Ruled};
use crate::limits::MAX_ITEM_SLOTS;
use crate::world::offer::Plans;
use crate::world::part::Voice;
use crate::{
    ActionKind, ClaimKind, DetectorId, EventKind, InteractableId, ItemStack, Outcome, Reason, Result, World, check,
};

/// A container. One character has it open at a time. A locker is one whose interactable has a side.
#[derive(Clone, Debug, PartialEq)]
pub struct ContainerDef<'a> {
    /// How many stacks it holds. Default 16.
    pub slots: u32,
    /// It closes beyond this distance, or beyond that from which it can be opened if that is more.
    pub keep_open: f32,
    /// The items that it starts with.
    pub items: Vec<ItemStack<'a>>,
}

impl Default for ContainerDef<'_> {
    fn default() -> Self {
        Self { slots: 16, keep_open: 0.0, items: Vec::new() }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Container {
    pub slots: u32,
    pub keep_open: f32,
}

impl Rule for Container {
    type State = Slots;
    const NAME: &str = "a container";
    const EVENT: Option<EventKind> = Some(EventKind::ContentsChanged);

    fn voice(_: &Ruled<Self>, world: &World, target: InteractableId) -> Voice {
        if world.rule::<Person>(target).is_some() { Voice::Neutral } else { Voice::MayOffer }
    }

    fn offer(_: &Ruled<Self>, world: &World, detector: DetectorId, target: InteractableId, plans: &mut Plans) {
        // A person decides who gets at their pockets.
        if world.rule::<Person>(target).is_none() {
            world.offer_panel(detector, target, ActionKind::Open, plans);
        }
    }
}

impl World {
    /// Makes an interactable a container, or changes its def. It cannot lose a slot that is in use.
    pub fn set_container(&mut self, id: InteractableId, def: &ContainerDef<'_>) -> Result {
        self.check_exclusive::<Container>(id)?;
        check::count("slots", def.slots as usize, MAX_ITEM_SLOTS)?;
        check::non_negative("keep_open", def.keep_open)?;
        let mut start = Slots::default();
        self.load_starting_items(&def.items, |stack| self.store(&mut start, def.slots, stack))?;
        if let Some(old) = self.rule::<Container>(id) {
            self.state_after::<Container>(id, &start).check_resize(old.def.slots, def.slots)?;
        }
        self.set_rule(id, Container { slots: def.slots, keep_open: def.keep_open }, start);
        Ok(())
    }

    /// The def of a container. [`contents`](Self::contents) says what is in it now.
    pub fn container(&self, id: InteractableId) -> Result<Option<ContainerDef<'_>>> {
        Ok(self.optional_rule::<Container>(id)?.map(|Ruled { def, start, .. }| ContainerDef {
            slots: def.slots,
            keep_open: def.keep_open,
            items: start.stacks(),
        }))
    }

    /// Takes the container off an interactable with all that is in it, if it has one.
    pub fn remove_container(&mut self, id: InteractableId) -> Result {
        if self.optional_rule::<Container>(id)?.is_some() {
            self.release_claim_on(id, ClaimKind::Container, Reason::Removed);
        }
        self.remove_rule::<Container>(id)
    }

    /// Puts items into a container from a script: all of them, or none if it is [`Reason::Full`].
    pub fn add_contents(&mut self, id: InteractableId, item: &str, count: u32) -> Result<Outcome> {
        let container = self.required_rule::<Container>(id)?;
        let mut slots = container.state.clone();
        if !self.store(&mut slots, container.def.slots, &self.stack_of(item, count, 1)?) {
            return Ok(Outcome::Refused(Reason::Full));
        }
        self.set_state::<Container>(DetectorId::NULL, id, slots);
        Ok(Outcome::Done)
    }

    /// Takes items out of a container from a script: all of them, or none if there are [`Reason::TooFew`].
    pub fn remove_contents(&mut self, id: InteractableId, item: &str, count: u32) -> Result<Outcome> {
        let slots = &self.required_rule::<Container>(id)?.state;
        let Some(rest) = slots.without(&self.stack_of(item, count, 1)?.item, count) else {
            return Ok(Outcome::Refused(Reason::TooFew));
        };
        self.set_state::<Container>(DetectorId::NULL, id, rest);
        Ok(Outcome::Done)
    }

    /// Adds all of a stack or none, and returns whether it fitted.
    fn store(&self, slots: &mut Slots, capacity: u32, stack: &Stack) -> bool {
        let fits = slots.room(&self.mechanics.items, capacity, &stack.item, stack.count) == stack.count;
        if fits {
            slots.add(&self.mechanics.items, &stack.item, stack.count);
        }
        fits
    }

    pub(super) fn take_from_container(
        &mut self,
        id: DetectorId,
        target: InteractableId,
        slot: u32,
        count: u32,
    ) -> Result<(), Reason> {
        let mut slots = self.rule::<Container>(target).ok_or(Reason::NotOpen)?.state.clone();
        let mut stack = slots.get(slot).ok_or(Reason::EmptySlot)?.clone();
        stack.count = self.room_for(id, &stack)?.min(count);
        slots.take(slot, stack.count);
        self.receive(id, target, &stack, 0);
        self.set_state::<Container>(id, target, slots);
        Ok(())
    }

    pub(crate) fn put_items(
        &mut self,
        id: DetectorId,
        named: Option<InteractableId>,
        slot: u32,
        count: u32,
    ) -> Result<Outcome> {
        self.at_panel(id, named, |world, target| {
            let container = world.rule::<Container>(target).ok_or(Reason::NoOffer)?;
            let (slot, stack) = world.carried_stack(id, Some(slot), count)?;
            let (kinds, mut slots) = (&world.mechanics.items, container.state.clone());
            let count = slots.room(kinds, container.def.slots, &stack.item, stack.count);
            if count == 0 {
                return Err(Reason::Full);
            }
            slots.add(kinds, &stack.item, count);
            world.give_up(id, slot, count);
            world.set_state::<Container>(id, target, slots);
            Ok(())
        })
    }
}
