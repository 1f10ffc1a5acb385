//! Slots that hold stacks of items, and their saved form.

use serde::{Deserialize, Serialize};

use crate::bounded_list::List;
use crate::item::{ItemStack, Kinds, SavedStack, Stack, check_count, stack_of};
use crate::item_data::redact_item;
use crate::variable::SavedValues;
use nearhand_kernel::{Audience, Error, Kernel, ObjectId, Persist, Result, Text};

/// Stacks by slot, up to the last that is not empty, so that equal contents compare equal.
#[derive(Default, PartialEq)]
pub(crate) struct Slots(pub Vec<Stack>);

/// The derived `clone_from` would allocate whenever a container respawns.
impl Clone for Slots {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl Slots {
    /// `None` for an empty slot.
    pub fn get(&self, slot: u32) -> Option<&Stack> {
        self.0.get(slot as usize).filter(|stack| stack.count > 0)
    }

    /// How many of a stack would fit. A slot past the capacity takes nothing more.
    pub fn room(&self, kinds: &Kinds, capacity: u32, new: &Stack) -> u32 {
        let kind = kinds.of(&new.item);
        let usable = self.0.iter().take(capacity as usize).filter(|stack| stack.count == 0 || kind.merges(stack, new));
        let within: u64 = usable.map(|stack| u64::from(kind.max_stack.saturating_sub(stack.count))).sum();
        let beyond = u64::from(capacity).saturating_sub(self.0.len() as u64) * u64::from(kind.max_stack);
        (within + beyond).min(new.count.into()) as u32
    }

    /// Tops up stacks of the same kind and data, then fills empty slots. Adds all or none, and returns which.
    pub fn add(&mut self, kinds: &Kinds, capacity: u32, new: &Stack) -> bool {
        if self.room(kinds, capacity, new) < new.count {
            return false;
        }
        let (kind, mut count) = (kinds.of(&new.item), new.count);
        for empty in [false, true] {
            let usable = self.0.iter_mut().take(capacity as usize);
            for stack in usable.filter(|stack| if empty { stack.count == 0 } else { kind.merges(stack, new) }) {
                let added = count.min(kind.max_stack.saturating_sub(stack.count));
                if added > 0 {
                    (*stack, count) = (new.counting(stack.count + added), count - added);
                }
            }
        }
        while count > 0 {
            self.0.push(new.counting(count.min(kind.max_stack)));
            count -= count.min(kind.max_stack);
        }
        true
    }

    /// The slot must hold that many.
    pub fn take(&mut self, slot: u32, count: u32) {
        let stack = &mut self.0[slot as usize];
        stack.count -= count;
        if stack.count == 0 {
            *stack = Stack::default();
        }
        while self.0.pop_if(|last| last.count == 0).is_some() {}
    }

    /// How many there are of a kind, whatever their data.
    pub fn count(&self, item: &Text) -> u64 {
        self.0.iter().filter(|stack| stack.item == *item).map(|stack| u64::from(stack.count)).sum()
    }

    /// Takes so many of a kind, from the last slot first. Takes all or none, and returns which.
    pub fn remove(&mut self, item: &Text, mut count: u32) -> bool {
        if self.count(item) < count.into() {
            return false;
        }
        for slot in (0..self.0.len() as u32).rev() {
            if let Some(taken) = self.get(slot).filter(|stack| stack.item == *item).map(|stack| stack.count.min(count))
            {
                self.take(slot, taken);
                count -= taken;
            }
        }
        true
    }

    /// These slots less `count` of a kind, which must be defined or be in them. `None` if there are too few.
    pub fn without(&self, kernel: &Kernel, item: &str, count: u32) -> Result<Option<Self>> {
        check_count("count", count, 1)?;
        let item = match self.0.iter().find(|stack| stack.count > 0 && stack.item.as_str() == item) {
            Some(stack) => stack.item.clone(),
            None => stack_of(kernel, item, count, 1)?.item,
        };
        let mut rest = self.clone();
        Ok(rest.remove(&item, count).then_some(rest))
    }

    /// The stacks that are not empty.
    pub fn stacks(&self) -> Vec<ItemStack<'_>> {
        self.0.iter().filter(|stack| stack.count > 0).map(Stack::view).collect()
    }

    /// How many slots there are to show. Play can have filled more than a def now has, and those stay until emptied.
    pub fn shown(&self, capacity: u32) -> u32 {
        capacity.max(self.0.len() as u32)
    }

    /// One stack for each slot.
    pub fn view(&self, capacity: u32) -> Vec<ItemStack<'_>> {
        (0..self.shown(capacity)).map(|slot| self.get(slot).map(Stack::view).unwrap_or_default()).collect()
    }
}

/// `None` is an empty slot.
pub(crate) type SavedSlots = List<Option<SavedStack>>;

/// The data of each slot that has any, by ascending slot. It comes last in a state, where format 1 ended.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedData(List<(u32, SavedValues)>);

impl SavedData {
    /// Checks the slots too.
    pub fn check(&self, slots: &SavedSlots) -> Result {
        if slots.0.last().is_some_and(Option::is_none) {
            return Err(Error::invalid("the last saved slot", "empty", "in use"));
        }
        slots.0.iter().flatten().try_for_each(|stack| stack.check(1))?;
        let mut next = 0;
        self.0.0.iter().try_for_each(|&(slot, ref values)| {
            if slot < next || !slots.0.get(slot as usize).is_some_and(Option::is_some) {
                return Err(Error::invalid("the slot of saved item data", slot, "in use, and after the one before"));
            }
            next = slot + 1;
            values.check()
        })
    }

    pub fn redact(&mut self, kernel: &Kernel, slots: &SavedSlots, may_read: &dyn Fn(Audience) -> bool) {
        let mut given = std::mem::take(&mut self.0.0).into_iter().peekable();
        for (slot, stack) in (0..).zip(&slots.0).filter_map(|(slot, stack)| Some((slot, stack.as_ref()?))) {
            let mut values = given.next_if(|data| data.0 == slot).map(|data| data.1).unwrap_or_default();
            redact_item(kernel, &stack.item, &mut values, may_read);
            self.0.0.extend((!values.is_empty()).then_some((slot, values)));
        }
    }
}

impl Persist for Slots {
    type Saved = (SavedSlots, SavedData);

    fn save(&self, kernel: &Kernel, _: ObjectId) -> Self::Saved {
        let stacks = self.0.iter().map(|stack| (stack.count > 0).then(|| SavedStack::new(stack)));
        let with_data = (0..).zip(&self.0).filter(|(_, stack)| !stack.data.is_empty());
        (
            List(stacks.collect()),
            SavedData(List(with_data.map(|(slot, stack)| (slot, stack.save_data(kernel))).collect())),
        )
    }

    fn load((stacks, data): Self::Saved, kernel: &mut Kernel, _: ObjectId) -> Self {
        let mut slots =
            Vec::from_iter(stacks.0.iter().map(|slot| slot.as_ref().map(|one| one.load(kernel)).unwrap_or_default()));
        data.0.0.iter().for_each(|(slot, values)| slots[*slot as usize].data = values.load(kernel));
        Self(slots)
    }
}
