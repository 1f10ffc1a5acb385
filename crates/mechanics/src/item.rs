//! The kinds of item that a game defines, and slots that hold stacks of them.

use std::sync::Arc;

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use crate::bounded_list::List;
use crate::limits::{MAX_ITEM_COUNT, MAX_ITEM_SLOTS};
use nearhand_kernel::{Error, Kernel, ObjectId, OfferCx, Persist, Result, Text, TextId, check};

/// A kind of item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemDef<'a> {
    /// Names the kind everywhere, saves included.
    pub name: &'a str,
    /// How many share a slot. Default 1.
    pub max_stack: u32,
    /// Above zero, each one that a character gets adds this to its cash and takes no slot.
    pub cash_value: u32,
    /// Using one takes it out of the inventory.
    pub used_up: bool,
    /// The tags that a character has while it carries one. Cash has none.
    pub tags: Vec<&'a str>,
}

impl Default for ItemDef<'_> {
    fn default() -> Self {
        Self { name: "", max_stack: 1, cash_value: 0, used_up: false, tags: Vec::new() }
    }
}

/// Some items of one kind. An empty slot has no name and a count of zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ItemStack<'a> {
    /// The name of the kind.
    pub item: &'a str,
    /// How many.
    pub count: u32,
    /// What one costs in a shop; zero anywhere else.
    pub price: u64,
}

impl<'a> ItemStack<'a> {
    /// A stack with no price.
    pub fn new(item: &'a str, count: u32) -> Self {
        Self { item, count, price: 0 }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Stack {
    pub item: Text,
    pub count: u32,
}

impl Stack {
    pub(crate) fn view(&self) -> ItemStack<'_> {
        ItemStack::new(self.item.as_str(), self.count)
    }
}

/// By name, whether or not that kind is defined, so that loading loses nothing.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedStack {
    pub item: Box<str>,
    pub count: u32,
}

impl SavedStack {
    pub fn new(stack: &Stack) -> Self {
        Self { item: stack.item.as_str().into(), count: stack.count }
    }

    pub fn check(&self, least: u32) -> Result {
        check::name("an item", &self.item).and(check_count("count", self.count, least))
    }

    pub fn load(&self, kernel: &mut Kernel) -> Stack {
        Stack { item: kernel.intern("an item", &self.item).expect("it was checked"), count: self.count }
    }
}

#[derive(Default)]
pub(crate) struct Kind {
    name: Text,
    pub max_stack: u32,
    pub cash_value: u32,
    pub used_up: bool,
    pub tags: Arc<[Text]>,
}

pub(crate) struct Kinds {
    by_name: HashMap<TextId, Kind>,
    /// Stands in for a name that a save has and the game no longer defines. Any stack of it can be moved whole.
    unknown: Kind,
}

impl Default for Kinds {
    fn default() -> Self {
        Self { by_name: HashMap::new(), unknown: Kind { max_stack: MAX_ITEM_COUNT, ..Kind::default() } }
    }
}

impl Kinds {
    pub fn get(kernel: &Kernel) -> &Self {
        Self::read(&kernel.reader())
    }

    pub fn read<'a>(cx: &OfferCx<'a>) -> &'a Self {
        cx.settings().expect("the mechanics are installed")
    }

    pub fn of(&self, item: &Text) -> &Kind {
        self.by_name.get(&item.id()).unwrap_or(&self.unknown)
    }
}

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

    /// How many of `wanted` would fit. A slot past the capacity takes nothing more.
    pub fn room(&self, kinds: &Kinds, capacity: u32, item: &Text, wanted: u32) -> u32 {
        let max_stack = kinds.of(item).max_stack;
        let usable = self.0.iter().take(capacity as usize).filter(|stack| stack.count == 0 || stack.item == *item);
        let within: u64 = usable.map(|stack| u64::from(max_stack.saturating_sub(stack.count))).sum();
        let beyond = u64::from(capacity).saturating_sub(self.0.len() as u64) * u64::from(max_stack);
        (within + beyond).min(wanted.into()) as u32
    }

    /// Tops up stacks of the kind, then fills empty slots. There must be room.
    pub fn add(&mut self, kinds: &Kinds, capacity: u32, item: &Text, mut count: u32) {
        let max_stack = kinds.of(item).max_stack;
        for empty in [false, true] {
            let usable = self.0.iter_mut().take(capacity as usize);
            for stack in usable.filter(|stack| if empty { stack.count == 0 } else { stack.item == *item }) {
                let added = count.min(max_stack.saturating_sub(stack.count));
                if added > 0 {
                    (*stack, count) = (Stack { item: item.clone(), count: stack.count + added }, count - added);
                }
            }
        }
        while count > 0 {
            self.0.push(Stack { item: item.clone(), count: count.min(max_stack) });
            count -= count.min(max_stack);
        }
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

    /// These slots less `count` of a kind, taken from the last first. `None` if there are too few.
    ///
    /// The kind must be defined, or be in them.
    pub fn without(&self, kernel: &Kernel, item: &str, mut count: u32) -> Result<Option<Self>> {
        check_count("count", count, 1)?;
        let item = &match self.0.iter().find(|stack| stack.count > 0 && stack.item.as_str() == item) {
            Some(stack) => stack.item.clone(),
            None => stack_of(kernel, item, count, 1)?.item,
        };
        let mut rest = self.clone();
        for (slot, stack) in self.0.iter().enumerate().rev().filter(|(_, stack)| stack.item == *item) {
            let taken = count.min(stack.count);
            rest.take(slot as u32, taken);
            count -= taken;
        }
        Ok((count == 0).then_some(rest))
    }

    /// The stacks that are not empty.
    pub(crate) fn stacks(&self) -> Vec<ItemStack<'_>> {
        self.0.iter().filter(|stack| stack.count > 0).map(Stack::view).collect()
    }

    /// How many slots there are to show. Play can have filled more than a def now has, and those stay until emptied.
    pub(crate) fn shown(&self, capacity: u32) -> u32 {
        capacity.max(self.0.len() as u32)
    }

    /// One stack for each slot.
    pub(crate) fn view(&self, capacity: u32) -> Vec<ItemStack<'_>> {
        (0..self.shown(capacity)).map(|slot| self.get(slot).map(Stack::view).unwrap_or_default()).collect()
    }
}

/// `None` is an empty slot.
pub(crate) type SavedSlots = List<Option<SavedStack>>;

impl SavedSlots {
    pub fn check(&self) -> Result {
        if self.0.last().is_some_and(Option::is_none) {
            return Err(Error::invalid("the last saved slot", "empty", "in use"));
        }
        self.0.iter().flatten().try_for_each(|stack| stack.check(1))
    }
}

impl Persist for Slots {
    type Saved = SavedSlots;

    fn save(&self, _: &Kernel, _: ObjectId) -> SavedSlots {
        List(self.0.iter().map(|stack| (stack.count > 0).then(|| SavedStack::new(stack))).collect())
    }

    fn load(saved: SavedSlots, kernel: &mut Kernel, _: ObjectId) -> Self {
        Self(saved.0.iter().map(|slot| slot.as_ref().map(|stack| stack.load(kernel)).unwrap_or_default()).collect())
    }
}

/// How many items a command asks to move.
pub(crate) fn check_some(count: u32) -> Result {
    if count > 0 { Ok(()) } else { Err(Error::invalid("count", count, "one or more")) }
}

pub(crate) fn check_count(name: &str, count: u32, least: u32) -> Result {
    if (least..=MAX_ITEM_COUNT).contains(&count) {
        return Ok(());
    }
    Err(Error::invalid(name, count, format_args!("from {least} to {MAX_ITEM_COUNT}")))
}

/// Defines a kind of item. Defining it again may change anything but its cash value. A stack that is then
/// over `max_stack` stays, and takes no more.
#[doc(alias = "World::define_item")]
pub fn define_item(kernel: &mut Kernel, def: &ItemDef<'_>) -> Result {
    check::name("name", def.name)?;
    check_count("max_stack", def.max_stack, 1)?;
    if def.cash_value > 0 && (def.used_up || !def.tags.is_empty()) {
        return Err(Error::invalid("cash_value", def.cash_value, "zero for an item that has tags or is used up"));
    }
    if let Some(old) = kind_named(kernel, def.name).filter(|old| old.cash_value != def.cash_value) {
        return Err(Error::invalid("cash_value", def.cash_value, format_args!("{}, as before", old.cash_value)));
    }

    let (name, tags) = (kernel.intern("name", def.name)?, kernel.intern_tags(&def.tags)?);
    let ItemDef { max_stack, cash_value, used_up, .. } = *def;
    kernel.settings_mut::<Kinds>().by_name.insert(name.id(), Kind { name, max_stack, cash_value, used_up, tags });
    Ok(())
}

/// The def of a kind of item.
#[doc(alias = "World::item")]
pub fn item<'a>(kernel: &'a Kernel, name: &str) -> Option<ItemDef<'a>> {
    let &Kind { ref name, max_stack, cash_value, used_up, ref tags } = kind_named(kernel, name)?;
    Some(ItemDef { name: name.as_str(), max_stack, cash_value, used_up, tags: tags.iter().map(Text::as_str).collect() })
}

fn kind_named<'a>(kernel: &'a Kernel, name: &str) -> Option<&'a Kind> {
    Kinds::get(kernel).by_name.get(&kernel.find_text(name)?.id())
}

/// At least `least` of a defined kind.
pub(crate) fn stack_of(kernel: &Kernel, item: &str, count: u32, least: u32) -> Result<Stack> {
    check::text("item", item)?;
    let kind = kind_named(kernel, item).ok_or_else(|| Error::invalid("item", item, "the name of a defined item"))?;
    check_count("count", count, least)?;
    Ok(Stack { item: kind.name.clone(), count })
}

/// Passes each of a def's starting items to `add`, which says whether it fitted.
pub(crate) fn load_starting_items(
    kernel: &Kernel,
    items: &[ItemStack<'_>],
    mut add: impl FnMut(&Stack) -> bool,
) -> Result {
    check::count("items", items.len(), MAX_ITEM_SLOTS)?;
    let mut add_one = |&ItemStack { item, count, price }| match stack_of(kernel, item, count, 1)? {
        _ if price != 0 => Err(Error::invalid("price", price, "zero outside a shop")),
        stack if add(&stack) => Ok(()),
        _ => Err(Error::invalid("count", count, format_args!("no more of {item:?} than there is room for"))),
    };
    items.iter().enumerate().try_for_each(|(index, stack)| add_one(stack).map_err(|error| error.at(index)))
}
