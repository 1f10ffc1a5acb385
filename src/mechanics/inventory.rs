//! What a character carries: slots, the selected one, and cash.

use super::ground_item::Dropped;
use super::item::{Kinds, Slots, Stack};
use super::rule::{Rule, Ruled};
use crate::limits::{MAX_CASH, MAX_ITEM_SLOTS, MAX_OBJECTS};
use crate::world::text::Text;
use crate::{DetectorId, Error, Event, EventKind, InteractableId, ItemStack, Outcome, Preset, Reason};
use crate::{Pose, Result, World, check};

/// A character's inventory.
#[derive(Clone, Debug, PartialEq)]
pub struct InventoryDef<'a> {
    /// How many stacks it holds. Default 8.
    pub slots: u32,
    /// The cash that it starts with.
    pub cash: u64,
    /// The items that it starts with.
    pub items: Vec<ItemStack<'a>>,
    /// The reach of what the character drops. Default 1, the preset's.
    pub drop_reach: f32,
    /// The priority of what the character drops.
    pub drop_priority: i32,
    /// The layers of what the character drops. Default 1.
    pub drop_layers: u32,
}

impl Default for InventoryDef<'_> {
    fn default() -> Self {
        Self {
            slots: 8,
            cash: 0,
            items: Vec::new(),
            drop_reach: Preset::Item.reach(),
            drop_priority: 0,
            drop_layers: 1,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Inventory {
    pub slots: u32,
    drop_reach: f32,
    drop_priority: i32,
    drop_layers: u32,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct InventoryState {
    pub slots: Slots,
    pub selected: u32,
    pub cash: u64,
}

impl InventoryState {
    /// How many of a stack would fit.
    pub(super) fn room(&self, kinds: &Kinds, capacity: u32, stack: &Stack) -> u32 {
        match u64::from(kinds.of(&stack.item).cash_value) {
            0 => self.slots.room(kinds, capacity, &stack.item, stack.count),
            value => (MAX_CASH.saturating_sub(self.cash) / value).min(stack.count.into()) as u32,
        }
    }

    /// Adds all of a stack or none, and returns whether it fitted.
    fn add(&mut self, kinds: &Kinds, capacity: u32, stack: &Stack) -> bool {
        let fits = self.room(kinds, capacity, stack) == stack.count;
        match u64::from(kinds.of(&stack.item).cash_value) {
            _ if !fits => {}
            0 => self.slots.add(kinds, &stack.item, stack.count),
            value => self.cash += value * u64::from(stack.count),
        }
        fits
    }
}

impl Rule for Inventory {
    type State = InventoryState;
    const NAME: &str = "an inventory";
    const EVENT: Option<EventKind> = Some(EventKind::InventoryChanged);

    fn describe(state: &InventoryState, event: &mut Event) {
        (event.slot, event.amount) = (state.selected, state.cash as i64);
    }

    fn grants_tag(inventory: &Ruled<Self>, world: &World, tag: &Text) -> bool {
        inventory.state.slots.0.iter().any(|stack| world.mechanics.items.of(&stack.item).tags.contains(tag))
    }
}

pub(super) fn check_cash(name: &str, cash: u64) -> Result {
    if cash <= MAX_CASH { Ok(()) } else { Err(Error::invalid(name, cash, format_args!("at most {MAX_CASH}"))) }
}

impl World {
    /// Gives a detector an inventory, or changes its def. It cannot lose a slot that is in use.
    pub fn set_inventory(&mut self, id: DetectorId, def: &InventoryDef<'_>) -> Result {
        self.detectors.get(id)?;
        check::count("slots", def.slots as usize, MAX_ITEM_SLOTS)?;
        check_cash("cash", def.cash)?;
        check::length("drop_reach", def.drop_reach)?;
        let mut start = InventoryState { cash: def.cash, ..InventoryState::default() };
        self.load_starting_items(&def.items, |stack| start.add(&self.mechanics.items, def.slots, stack))?;
        if let Some(old) = self.rule::<Inventory>(id) {
            self.state_after::<Inventory>(id, &start).slots.check_resize(old.def.slots, def.slots)?;
        }
        let InventoryDef { slots, drop_reach, drop_priority, drop_layers, .. } = *def;
        self.set_rule(id, Inventory { slots, drop_reach, drop_priority, drop_layers }, start);
        let state = &self.required_rule::<Inventory>(id)?.state;
        if state.selected >= state.slots.shown(slots) {
            self.set_state::<Inventory>(id, id, InventoryState { selected: 0, ..state.clone() });
        }
        Ok(())
    }

    /// The def of an inventory.
    pub fn inventory(&self, id: DetectorId) -> Result<Option<InventoryDef<'_>>> {
        Ok(self.optional_rule::<Inventory>(id)?.map(|Ruled { def, start, .. }| {
            let Inventory { slots, drop_reach, drop_priority, drop_layers } = *def;
            InventoryDef {
                slots,
                cash: start.cash,
                items: start.slots.stacks(),
                drop_reach,
                drop_priority,
                drop_layers,
            }
        }))
    }

    /// Takes away a detector's inventory with all that is in it, if it has one.
    pub fn remove_inventory(&mut self, id: DetectorId) -> Result {
        self.remove_rule::<Inventory>(id)
    }

    /// What is in each slot of an inventory.
    pub fn inventory_items(&self, id: DetectorId) -> Result<Vec<ItemStack<'_>>> {
        self.required_rule::<Inventory>(id).map(|inventory| inventory.state.slots.view(inventory.def.slots))
    }

    /// The slot that is used or dropped.
    pub fn selected_slot(&self, id: DetectorId) -> Result<u32> {
        Ok(self.required_rule::<Inventory>(id)?.state.selected)
    }

    /// The cash in an inventory.
    pub fn cash(&self, id: DetectorId) -> Result<u64> {
        Ok(self.required_rule::<Inventory>(id)?.state.cash)
    }

    /// Sets the cash in an inventory from a script.
    pub fn set_cash(&mut self, id: DetectorId, cash: u64) -> Result {
        let state = InventoryState { cash, ..self.required_rule::<Inventory>(id)?.state.clone() };
        check_cash("cash", cash)?;
        self.set_state::<Inventory>(id, id, state);
        Ok(())
    }

    /// Puts items into an inventory from a script: all of them, or none if it is [`Reason::Full`].
    pub fn give_items(&mut self, id: DetectorId, item: &str, count: u32) -> Result<Outcome> {
        let inventory = self.required_rule::<Inventory>(id)?;
        let stack = self.stack_of(item, count, 1)?;
        if inventory.state.room(&self.mechanics.items, inventory.def.slots, &stack) < count {
            return Ok(Outcome::Refused(Reason::Full));
        }
        self.receive(id, InteractableId::NULL, &stack, 0);
        Ok(Outcome::Done)
    }

    /// Takes items out of an inventory's slots from a script: all of them, or none if there are [`Reason::TooFew`].
    pub fn remove_items(&mut self, id: DetectorId, item: &str, count: u32) -> Result<Outcome> {
        let state = &self.required_rule::<Inventory>(id)?.state;
        let Some(slots) = state.slots.without(&self.stack_of(item, count, 1)?.item, count) else {
            return Ok(Outcome::Refused(Reason::TooFew));
        };
        self.set_state::<Inventory>(id, id, InventoryState { slots, ..*state });
        Ok(Outcome::Done)
    }

    pub(super) fn carried(&self, id: DetectorId) -> Result<&Ruled<Inventory>, Reason> {
        self.rule(id).ok_or(Reason::NoInventory)
    }

    /// How many of a stack a detector has room for, if any.
    pub(super) fn room_for(&self, id: DetectorId, stack: &Stack) -> Result<u32, Reason> {
        let inventory = self.carried(id)?;
        Some(inventory.state.room(&self.mechanics.items, inventory.def.slots, stack))
            .filter(|&room| room > 0)
            .ok_or(Reason::Full)
    }

    /// Adds a stack that fits, for a price that the detector can pay. `source` may be null.
    pub(super) fn receive(&mut self, id: DetectorId, source: InteractableId, stack: &Stack, price: u64) {
        let Ok(inventory) = self.carried(id) else { return };
        let mut state = InventoryState { cash: inventory.state.cash - price, ..inventory.state.clone() };
        state.add(&self.mechanics.items, inventory.def.slots, stack);
        self.announce_items(EventKind::ItemsGained, id, source, stack);
        self.set_state::<Inventory>(id, id, state);
    }

    /// Up to `count` of what is in a slot.
    pub(super) fn carried_stack(&self, id: DetectorId, slot: Option<u32>, count: u32) -> Result<(u32, Stack), Reason> {
        let state = &self.carried(id)?.state;
        let slot = slot.unwrap_or(state.selected);
        let stack = state.slots.get(slot).ok_or(Reason::EmptySlot)?;
        Ok((slot, Stack { item: stack.item.clone(), count: stack.count.min(count) }))
    }

    /// The slot must hold that many.
    pub(super) fn give_up(&mut self, id: DetectorId, slot: u32, count: u32) {
        let Ok(mut state) = self.carried(id).map(|inventory| inventory.state.clone()) else { return };
        state.slots.take(slot, count);
        self.set_state::<Inventory>(id, id, state);
    }

    pub(super) fn announce_items(&mut self, kind: EventKind, id: DetectorId, target: InteractableId, stack: &Stack) {
        self.events.push(Event { name: stack.item.id(), amount: stack.count.into(), ..self.event(kind, id, target) });
    }

    pub(crate) fn check_inventory_slot(&self, id: DetectorId, slot: u32) -> Result {
        match self.carried(id).map(|inventory| inventory.state.slots.shown(inventory.def.slots)) {
            Ok(slots) if slot >= slots => Err(Error::invalid("slot", slot, format_args!("under {slots}"))),
            _ => Ok(()),
        }
    }

    pub(crate) fn select_slot(&mut self, id: DetectorId, selected: u32) -> Result<Outcome> {
        self.attempt(id, InteractableId::NULL, |world| {
            world.set_state::<Inventory>(id, id, InventoryState { selected, ..world.carried(id)?.state.clone() });
            Ok(())
        })
    }

    pub(crate) fn use_item(&mut self, id: DetectorId) -> Result<Outcome> {
        self.attempt(id, InteractableId::NULL, |world| {
            let (slot, stack) = world.carried_stack(id, None, 1)?;
            world.announce_items(EventKind::ItemUsed, id, InteractableId::NULL, &stack);
            if world.mechanics.items.of(&stack.item).used_up {
                world.give_up(id, slot, 1);
            }
            Ok(())
        })
    }

    pub(crate) fn drop_items(&mut self, id: DetectorId, count: u32) -> Result<Outcome> {
        self.targets.handles.check_room("interactables", MAX_OBJECTS)?;
        self.attempt(id, InteractableId::NULL, |world| {
            let (slot, stack) = world.carried_stack(id, None, count)?;
            let Inventory { drop_reach: reach, drop_priority: priority, drop_layers: layers, .. } =
                world.carried(id)?.def;
            let (key, pose, count) =
                (world.make_key(), Pose::at(check::within_limits(world.detectors[id].def.position)), stack.count);
            let dropped = Dropped { key, stack, pose, reach, priority, layers };
            world.place_dropped(id, &dropped).expect("there is room, and its values were checked");
            world.give_up(id, slot, count);
            Ok(())
        })
    }
}
