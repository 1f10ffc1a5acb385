//! What a character carries: slots, the selected one, and cash.

use serde::{Deserialize, Serialize};

use crate::ground_item::{DropDef, place_drop};
use crate::item::{ItemStack, Kinds, Stack, check_some, load_starting_items, stack_with_data};
use crate::limits::{MAX_CASH, MAX_ITEM_SLOTS};
use crate::shown_stack::ShownStack;
use crate::slots::{SavedData, SavedSlots, Slots};
use nearhand_kernel::{
    Audience, Cx, DetectorId, Error, Event, EventKind, Field, InteractableId, Kernel, Mechanic, ObjectId, OfferCx,
    Outcome, Part, Persist, Pose, Prediction, Preset, Reason, Result, Saved, Text, Value, check,
};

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
    pub(crate) fn room(&self, kinds: &Kinds, capacity: u32, stack: &Stack) -> u32 {
        match u64::from(kinds.of(&stack.item).cash_value) {
            0 => self.slots.room(kinds, capacity, stack),
            value => (MAX_CASH.saturating_sub(self.cash) / value).min(stack.count.into()) as u32,
        }
    }

    /// Adds all of a stack or none, and returns whether it fitted.
    pub(crate) fn add(&mut self, kinds: &Kinds, capacity: u32, stack: &Stack) -> bool {
        match u64::from(kinds.of(&stack.item).cash_value) {
            0 => self.slots.add(kinds, capacity, stack),
            _ if self.room(kinds, capacity, stack) < stack.count => false,
            value => {
                self.cash += value * u64::from(stack.count);
                true
            }
        }
    }
}

/// The selected slot, or the first while the inventory lacks that one.
pub(crate) fn selected(Part { def, state, .. }: &Part<Inventory>) -> u32 {
    if state.selected < state.slots.shown(def.slots) { state.selected } else { 0 }
}

impl Persist for InventoryState {
    /// Its slots, the selected one, its cash and the slots' data.
    type Saved = (SavedSlots, u32, u64, SavedData);

    fn save(&self, kernel: &Kernel, object: ObjectId) -> Self::Saved {
        let (slots, data) = self.slots.save(kernel, object);
        (slots, self.selected, self.cash, data)
    }

    fn load((slots, selected, cash, data): Self::Saved, kernel: &mut Kernel, object: ObjectId) -> Self {
        Self { slots: Slots::load((slots, data), kernel, object), selected, cash }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum InventoryCommand {
    Select { slot: u32 },
    Use { shown: Option<ShownStack> },
    Drop { count: u32, shown: Option<ShownStack> },
}

/// On a client, what is in the slot that its server will have selected by the time that a request arrives.
pub(crate) fn shown_selection(kernel: &Kernel, id: DetectorId) -> Option<ShownStack> {
    let slot = slot_in(kernel.requested(id.into(), EventKind::InventoryChanged, ""));
    kernel.is_replica().then(|| ShownStack::new(in_slot(kernel, id, slot)))
}

fn slot_in(prediction: Option<Value<'_>>) -> Option<u32> {
    if let Value::Integer(slot) = prediction? { Some(slot as u32) } else { None }
}

/// Without a slot, the selected one. Nothing here has a price.
fn in_slot(kernel: &Kernel, id: DetectorId, slot: Option<u32>) -> Option<(&Stack, u64)> {
    let inventory = inventory_of(kernel, id).ok()?;
    Some((inventory.state.slots.get(slot.unwrap_or(selected(inventory)))?, 0))
}

impl Mechanic for Inventory {
    const NAME: &str = "inventory";
    type State = InventoryState;
    type Command = InventoryCommand;
    const AUDIENCE: Audience = Audience::Owner;
    const IS_REDACTED: bool = true;
    const EVENT: Option<EventKind> = Some(EventKind::InventoryChanged);

    fn grants_tag(inventory: &Part<Self>, cx: &OfferCx<'_>, tag: &Text) -> bool {
        let kinds = Kinds::read(cx);
        inventory.state.slots.0.iter().any(|stack| kinds.of(&stack.item).tags.contains(tag))
    }

    fn check_command(kernel: &Kernel, actor: DetectorId, command: &InventoryCommand) -> Result {
        let slots = || inventory_of(kernel, actor).map(|inventory| inventory.state.slots.shown(inventory.def.slots));
        match *command {
            InventoryCommand::Select { slot } => match slots() {
                Ok(slots) if slot >= slots => Err(Error::invalid("slot", slot, format_args!("under {slots}"))),
                _ => Ok(()),
            },
            InventoryCommand::Use { .. } => Ok(()),
            InventoryCommand::Drop { count, .. } => check_some(count),
        }
    }

    fn judge(
        kernel: &mut Kernel,
        id: DetectorId,
        _: Option<InteractableId>,
        command: InventoryCommand,
    ) -> Result<Outcome> {
        if matches!(command, InventoryCommand::Drop { .. }) {
            kernel.check_interactable_room()?;
        }
        kernel.attempt(id, InteractableId::NULL, |kernel| {
            check_not_waiting(kernel, id)?;
            let now = ShownStack::new(in_slot(kernel, id, None));
            match command {
                InventoryCommand::Select { slot } => select(kernel, id, slot),
                InventoryCommand::Use { shown } => {
                    ShownStack::check(shown, now, 1).and_then(|()| use_selected(kernel, id))
                }
                InventoryCommand::Drop { count, shown } => {
                    ShownStack::check(shown, now, count).and_then(|()| drop_selected(kernel, id, count))
                }
            }
        })
    }

    fn predict_command(cx: &mut Cx<'_>, command: InventoryCommand) {
        if let InventoryCommand::Select { slot } = command {
            let (kind, value) = (EventKind::InventoryChanged, Value::from(slot).into());
            cx.kernel.predict(Prediction { object: cx.actor.into(), kind, name: Text::default(), value });
        }
    }

    fn describe(inventory: &Part<Self>, event: &mut Event) {
        (event.slot, event.amount) = (selected(inventory), inventory.state.cash as i64);
    }

    fn redact(
        kernel: &Kernel,
        _: Option<&Self>,
        (slots, .., data): &mut Saved<Self>,
        may_read: &dyn Fn(Audience) -> bool,
    ) -> bool {
        data.redact(kernel, slots, may_read);
        true
    }

    fn check_saved((slots, selected, cash, data): &Saved<Self>) -> Result {
        data.check(slots)
            .and(check::count("slots", *selected as usize + 1, MAX_ITEM_SLOTS))
            .and(check_cash("cash", *cash))
    }
}

/// What the host is asked to approve may rest on what the character carries and has selected.
pub(crate) fn check_not_waiting(kernel: &Kernel, id: DetectorId) -> Result<(), Reason> {
    if kernel.pending_approval(id) == Ok(None) { Ok(()) } else { Err(Reason::Busy) }
}

fn select(kernel: &mut Kernel, id: DetectorId, selected: u32) -> Result<(), Reason> {
    let state = InventoryState { selected, ..inventory_of(kernel, id)?.state.clone() };
    kernel.set_state_by::<Inventory>(id, id, state);
    Ok(())
}

fn use_selected(kernel: &mut Kernel, id: DetectorId) -> Result<(), Reason> {
    let (slot, stack) = carried_stack(kernel, id, None, 1)?;
    let variables = Kinds::get(kernel).of(&stack.item).variables.clone();
    let data = variables.0.iter().map(|one| Field { name: one.name.as_str(), value: one.read(&stack.data) });
    let (name, message) = (stack.item.id(), kernel.intern_fields(&data.collect::<Vec<_>>()).id());
    kernel.push_event(Event {
        name,
        amount: 1,
        message,
        ..kernel.event(EventKind::ItemUsed, id, InteractableId::NULL)
    });
    if Kinds::get(kernel).of(&stack.item).used_up {
        give_up(kernel, id, slot, 1);
    }
    Ok(())
}

fn drop_selected(kernel: &mut Kernel, id: DetectorId, count: u32) -> Result<(), Reason> {
    let (slot, stack) = carried_stack(kernel, id, None, count)?;
    let Inventory { drop_reach: reach, drop_priority: priority, drop_layers: layers, .. } =
        inventory_of(kernel, id)?.def;
    let pose = Pose::at(check::within_limits(kernel.detector(id).def().position));
    let [x, y, z] = kernel.pose_to_save(pose).position.to_array().map(f64::to_bits);
    let key = kernel.generate_key(&[kernel.key_of(id), x, y, z]);
    place_drop(kernel, id, key, &stack, DropDef { pose, reach, priority, layers })
        .expect("there is room, and its values were checked");
    give_up(kernel, id, slot, stack.count);
    Ok(())
}

pub(crate) fn check_cash(name: &str, cash: u64) -> Result {
    if cash <= MAX_CASH { Ok(()) } else { Err(Error::invalid(name, cash, format_args!("at most {MAX_CASH}"))) }
}

pub(crate) fn inventory_of(kernel: &Kernel, id: DetectorId) -> Result<&Part<Inventory>, Reason> {
    kernel.part(id).ok_or(Reason::NoInventory)
}

/// How many of a stack a detector has room for, if any.
pub(crate) fn room_for(cx: &OfferCx<'_>, id: DetectorId, stack: &Stack) -> Result<u32, Reason> {
    let inventory = cx.part::<Inventory>(id).ok_or(Reason::NoInventory)?;
    room_in(cx, &inventory.state, inventory.def.slots, stack)
}

pub(crate) fn room_in(cx: &OfferCx<'_>, state: &InventoryState, capacity: u32, stack: &Stack) -> Result<u32, Reason> {
    let kinds = Kinds::read(cx);
    match state.room(kinds, capacity, stack) {
        // A client cannot tell which stacks merge.
        0 if cx.is_replica() && kinds.of(&stack.item).variables.has_private() => Ok(stack.count),
        0 => Err(Reason::Full),
        room => Ok(room),
    }
}

/// Gives the actor a stack that fits, from the target if there is one, for a price that it can pay.
pub(crate) fn receive(cx: &mut Cx<'_>, stack: &Stack, price: u64) {
    let Ok(inventory) = inventory_of(cx.kernel, cx.actor) else { return };
    let mut state = InventoryState { cash: inventory.state.cash - price, ..inventory.state.clone() };
    state.add(Kinds::get(cx.kernel), inventory.def.slots, stack);
    announce_items(cx.kernel, EventKind::ItemsGained, cx.actor, cx.target, stack);
    cx.kernel.set_state_by::<Inventory>(cx.actor, cx.actor, state);
}

/// Up to `count` of what is in a slot, or else in the selected one.
pub(crate) fn carried_stack(
    kernel: &Kernel,
    id: DetectorId,
    slot: Option<u32>,
    count: u32,
) -> Result<(u32, Stack), Reason> {
    let inventory = inventory_of(kernel, id)?;
    let slot = slot.unwrap_or(selected(inventory));
    let stack = inventory.state.slots.get(slot).ok_or(Reason::EmptySlot)?;
    Ok((slot, stack.counting(stack.count.min(count))))
}

/// The slot must have that many.
pub(crate) fn give_up(kernel: &mut Kernel, id: DetectorId, slot: u32, count: u32) {
    let Ok(mut state) = inventory_of(kernel, id).map(|inventory| inventory.state.clone()) else { return };
    state.slots.take(slot, count);
    kernel.set_state_by::<Inventory>(id, id, state);
}

pub(crate) fn announce_items(
    kernel: &mut Kernel,
    kind: EventKind,
    id: DetectorId,
    target: InteractableId,
    stack: &Stack,
) {
    kernel.push_event(Event { name: stack.item.id(), amount: stack.count.into(), ..kernel.event(kind, id, target) });
}

/// Gives a detector an inventory, or changes its def. What no longer fits stays until it is taken out.
#[doc(alias = "World::set_inventory")]
pub fn set_inventory(kernel: &mut Kernel, id: DetectorId, def: &InventoryDef<'_>) -> Result {
    kernel.check_live(id)?;
    check::count("slots", def.slots as usize, MAX_ITEM_SLOTS)?;
    check_cash("cash", def.cash)?;
    check::length("drop_reach", def.drop_reach)?;
    let mut start = InventoryState { cash: def.cash, ..InventoryState::default() };
    load_starting_items(kernel, &def.items, |stack| start.add(Kinds::get(kernel), def.slots, stack))?;
    let InventoryDef { slots, drop_reach, drop_priority, drop_layers, .. } = *def;
    kernel.set_part(id, Inventory { slots, drop_reach, drop_priority, drop_layers }, start)
}

/// The def of an inventory.
#[doc(alias = "World::inventory")]
pub fn inventory(kernel: &Kernel, id: DetectorId) -> Result<Option<InventoryDef<'_>>> {
    Ok(kernel.optional_part::<Inventory>(id)?.map(|Part { def, start, .. }| {
        let Inventory { slots, drop_reach, drop_priority, drop_layers } = *def;
        InventoryDef { slots, cash: start.cash, items: start.slots.stacks(), drop_reach, drop_priority, drop_layers }
    }))
}

/// Takes away a detector's inventory, if it has one. A keyed detector keeps what was in it for the next.
#[doc(alias = "World::remove_inventory")]
pub fn remove_inventory(kernel: &mut Kernel, id: DetectorId) -> Result {
    kernel.remove_part::<Inventory>(id)
}

/// What is in each slot of an inventory.
#[doc(alias = "World::inventory_items")]
pub fn inventory_items(kernel: &Kernel, id: DetectorId) -> Result<Vec<ItemStack<'_>>> {
    kernel.required_part::<Inventory>(id).map(|inventory| inventory.state.slots.view(inventory.def.slots))
}

/// The slot that is used or dropped.
#[doc(alias = "World::selected_slot")]
pub fn selected_slot(kernel: &Kernel, id: DetectorId) -> Result<u32> {
    kernel.required_part::<Inventory>(id).map(selected)
}

/// The slot to draw as selected: on a client that predicts, the one that it last asked for, and otherwise the real one.
#[doc(alias = "World::shown_slot")]
pub fn shown_slot(kernel: &Kernel, id: DetectorId) -> Result<u32> {
    let real = selected_slot(kernel, id)?;
    Ok(slot_in(kernel.predicted(id.into(), EventKind::InventoryChanged, "")).unwrap_or(real))
}

/// The cash in an inventory.
#[doc(alias = "World::cash")]
pub fn cash(kernel: &Kernel, id: DetectorId) -> Result<u64> {
    Ok(kernel.required_part::<Inventory>(id)?.state.cash)
}

/// Sets the cash in an inventory from a script.
#[doc(alias = "World::set_cash")]
pub fn set_cash(kernel: &mut Kernel, id: DetectorId, cash: u64) -> Result {
    let state = InventoryState { cash, ..kernel.required_part::<Inventory>(id)?.state.clone() };
    check_cash("cash", cash)?;
    kernel.set_state::<Inventory>(id, state)
}

/// Puts items into an inventory from a script: all of them, or none if it is [`Reason::Full`].
#[doc(alias = "World::give_items")]
pub fn give_items(kernel: &mut Kernel, id: DetectorId, item: &str, count: u32) -> Result<Outcome> {
    give_items_with_data(kernel, id, item, count, &[])
}

/// The same with values for some of their kind's variables.
#[doc(alias = "World::give_items_with_data")]
pub fn give_items_with_data(
    kernel: &mut Kernel,
    id: DetectorId,
    item: &str,
    count: u32,
    data: &[Field<'_>],
) -> Result<Outcome> {
    let inventory = kernel.required_part::<Inventory>(id)?;
    let stack = stack_with_data(kernel, item, count, data)?;
    if inventory.state.room(Kinds::get(kernel), inventory.def.slots, &stack) < count {
        return Ok(Outcome::Refused(Reason::Full));
    }
    receive(&mut Cx { kernel, actor: id, target: InteractableId::NULL }, &stack, 0);
    Ok(Outcome::Done)
}

/// Takes items out of an inventory's slots from a script: all of them, or none if there are [`Reason::TooFew`].
#[doc(alias = "World::remove_items")]
pub fn remove_items(kernel: &mut Kernel, id: DetectorId, item: &str, count: u32) -> Result<Outcome> {
    let state = &kernel.required_part::<Inventory>(id)?.state;
    let Some(slots) = state.slots.without(kernel, item, count)? else {
        return Ok(Outcome::Refused(Reason::TooFew));
    };
    kernel.set_state::<Inventory>(id, InventoryState { slots, ..*state }).map(|()| Outcome::Done)
}
