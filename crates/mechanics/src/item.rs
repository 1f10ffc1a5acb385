//! The kinds of item that a game defines, and stacks of them.

use std::sync::Arc;

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use crate::limits::{MAX_ITEM_COUNT, MAX_ITEM_SLOTS};
use crate::variable::{Declared, SavedValues, Variable, VariableDef};
use crate::{container::Container, ground_item::GroundItem, inventory::Inventory, shop::Shop};
use nearhand_kernel::{Error, Field, Kernel, OfferCx, Result, Text, TextId, Values, check};
/// A kind of item.
#[derive(Clone, Debug, PartialEq)]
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
    /// What each stack has of its own, such as wear. Stacks merge only if these are equal. Cash has none.
    pub variables: Vec<VariableDef<'a>>,
}

impl Default for ItemDef<'_> {
    fn default() -> Self {
        Self { name: "", max_stack: 1, cash_value: 0, used_up: false, tags: Vec::new(), variables: Vec::new() }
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
    /// The values of its kind's variables. Any that is left out has its start.
    pub data: Values,
}

impl Stack {
    /// So many of the same.
    pub fn counting(&self, count: u32) -> Self {
        Self { count, ..self.clone() }
    }

    pub fn save_data(&self, kernel: &Kernel) -> SavedValues {
        SavedValues::new(&self.data, &Kinds::get(kernel).of(&self.item).variables)
    }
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
        Stack {
            item: kernel.intern("an item", &self.item).expect("it was checked"),
            count: self.count,
            data: Values::default(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Kind {
    name: Text,
    pub max_stack: u32,
    pub cash_value: u32,
    pub used_up: bool,
    pub tags: Arc<[Text]>,
    pub variables: Declared,
}

impl Kind {
    /// Whether a stack can share a slot with one of this kind.
    #[inline]
    pub fn merges(&self, stack: &Stack, own: &Stack) -> bool {
        stack.item == own.item && self.variables.agree(&stack.data, &own.data)
    }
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

    /// The variables of each kind that has one of this name, in no particular order.
    pub fn declaring(&self, variable: &Text) -> impl Iterator<Item = &Declared> {
        self.by_name.values().map(|kind| &kind.variables).filter(|declared| declared.find(variable).is_some())
    }

    pub fn of(&self, item: &Text) -> &Kind {
        self.by_name.get(&item.id()).unwrap_or(&self.unknown)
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
    if def.cash_value > 0 && (def.used_up || !def.tags.is_empty() || !def.variables.is_empty()) {
        return Err(Error::invalid(
            "cash_value",
            def.cash_value,
            "zero for an item that has tags or variables, or is used up",
        ));
    }
    if let Some(old) = kind_named(kernel, def.name).filter(|old| old.cash_value != def.cash_value) {
        return Err(Error::invalid("cash_value", def.cash_value, format_args!("{}, as before", old.cash_value)));
    }

    let (name, tags) = (kernel.intern("name", def.name)?, kernel.intern_tags(&def.tags)?);
    let ItemDef { max_stack, cash_value, used_up, .. } = *def;
    let kind = Kind { name, max_stack, cash_value, used_up, tags, variables: Declared::new(kernel, &def.variables)? };
    let variables = kind.variables.clone();
    let old = kernel.settings_mut::<Kinds>().by_name.insert(kind.name.id(), kind);
    // What clients may know of every stack has changed.
    if old.is_some_and(|old| old.variables != variables && (old.variables.has_private() || variables.has_private())) {
        kernel.touch_all::<Inventory>();
        kernel.touch_all::<Container>();
        kernel.touch_all::<Shop>();
        kernel.touch_all::<GroundItem>();
    }
    Ok(())
}

/// The def of a kind of item.
#[doc(alias = "World::item")]
pub fn item<'a>(kernel: &'a Kernel, name: &str) -> Option<ItemDef<'a>> {
    let &Kind { ref name, max_stack, cash_value, used_up, ref tags, ref variables } = kind_named(kernel, name)?;
    let (tags, variables) =
        (tags.iter().map(Text::as_str).collect(), variables.0.iter().map(Variable::to_def).collect());
    Some(ItemDef { name: name.as_str(), max_stack, cash_value, used_up, tags, variables })
}

pub(crate) fn kind_named<'a>(kernel: &'a Kernel, name: &str) -> Option<&'a Kind> {
    Kinds::get(kernel).by_name.get(&kernel.find_text(name)?.id())
}

/// At least `least` of a defined kind.
pub(crate) fn stack_of(kernel: &Kernel, item: &str, count: u32, least: u32) -> Result<Stack> {
    check::text("item", item)?;
    let kind = kind_named(kernel, item).ok_or_else(|| Error::invalid("item", item, "the name of a defined item"))?;
    check_count("count", count, least)?;
    Ok(Stack { item: kind.name.clone(), count, data: Values::default() })
}

/// One or more of a defined kind, with these values for its variables.
pub(crate) fn stack_with_data(kernel: &Kernel, item: &str, count: u32, data: &[Field<'_>]) -> Result<Stack> {
    let stack = stack_of(kernel, item, count, 1)?;
    Ok(Stack { data: Kinds::get(kernel).of(&stack.item).variables.values_of(data)?, ..stack })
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
