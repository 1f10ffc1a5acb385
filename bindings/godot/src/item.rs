//! `NearhandItem` and `NearhandStack`, and the kinds that a stage knows.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Weak;

use godot::classes::Texture2D;
use godot::prelude::*;
use nearhand::{Field, ItemDef, ItemStack, ObjectId, Result, World};

use crate::class::dry_run;
use crate::resource::{Inspected, watch};
use crate::stage::Stage;
use crate::text;
use crate::variable::{Declared, VariableList, watch_all};

#[def_properties(ItemDef, except(variables))]
resource_class! {
    /// A kind of item. Save one resource for each kind, and use it wherever the item appears.
    ///
    /// A world learns of a kind from the first part or call that is given it.
    class NearhandItem;

    properties {
        name,
        /// What the player reads. Empty shows `name`.
        #[export]
        title: GString = GString::new(),
        /// Its picture in panels.
        #[export]
        icon: Option<Gd<Texture2D>> = None,
        /// How it looks on the ground: only the visual, with no Nearhand nodes.
        #[export]
        scene: Option<Gd<PackedScene>> = None,
        max_stack: i32,
        /// This is how an item is a key or a lockpick.
        tags,
        used_up,
        cash_value: i32,
        /// What each stack has of its own, such as wear. Stacks merge only if these are equal.
        #[export]
        variables: VariableList = Array::new(),
    }

    api {
        /// `title`, or else `name`, translated.
        #[func]
        fn get_display_name(&self) -> GString {
            text::translate(&if self.title.is_empty() { &self.name } else { &self.title }.to_string(), "", "")
        }
    }
}

impl Inspected for NearhandItem {}

impl Settings {
    /// Returns its variables, and what is wrong with any that are left out.
    fn define(&self, world: &mut World) -> Result<(Declared, Vec<String>)> {
        Declared::send(&self.variables, |defs| {
            world.define_item(&ItemDef { variables: defs.to_vec(), ..self.to_def()? })
        })
    }
}

/// Some items of one kind: a part's starting contents, a line of a shop, or a copy of what a slot holds now.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct NearhandStack {
    /// Null for an empty slot.
    #[export]
    item: Option<Gd<NearhandItem>>,
    /// How many there are.
    #[export(range = (0.0, 100.0, 1.0, or_greater))]
    #[init(val = 1)]
    count: i32,
    /// What one costs in a shop.
    #[export(range = (0.0, 1000.0, 1.0, or_greater))]
    price: i64,
    /// In a copy of a slot, the values of the item's variables. Starting contents begin as their kind says.
    #[var(no_set)]
    data: VarDictionary,
}

pub type Stacks = Array<Option<Gd<NearhandStack>>>;

/// The kinds that a world has been told of. The default is for a dry run.
#[derive(Default)]
pub struct Catalogue {
    kinds: RefCell<BTreeMap<String, Kind>>,
    stage: Weak<Stage>,
}

struct Kind {
    item: Gd<NearhandItem>,
    variables: Declared,
    faults: Vec<String>,
}

impl Catalogue {
    pub fn of(stage: Weak<Stage>) -> Self {
        Self { kinds: RefCell::default(), stage }
    }

    /// Tells the core of a kind, and returns its name.
    pub fn define(&self, world: &mut World, item: &Gd<NearhandItem>) -> Result<String> {
        let settings = item.bind().settings();
        let (variables, faults) = settings.define(world)?;
        let mut kinds = self.kinds.borrow_mut();
        if let Some(stage) = self.stage.upgrade() {
            let old = kinds.get(&settings.name);
            watch(item, &stage.object);
            watch_all(&settings.variables, &stage.object);
            if old.is_none_or(|old| old.variables != variables) {
                stage.review_actions_later();
            }
            if !faults.is_empty() && old.is_none_or(|old| old.faults != faults) {
                godot_warn!("The item \"{}\": {}", settings.name, faults.join(" "));
            }
        }
        kinds.insert(settings.name.clone(), Kind { item: item.clone(), variables, faults });
        Ok(settings.name)
    }

    /// For when a kind's resource has been edited.
    pub fn define_again(&self, world: &mut World) -> Result {
        let items: Vec<_> = self.kinds.borrow().values().map(|kind| kind.item.clone()).collect();
        items.iter().map(|item| self.define(world, item).map(drop)).fold(Ok(()), Result::and)
    }

    /// Values of a kind's variables, by name.
    pub fn data(&self, item: &str, fields: &[Field<'_>]) -> VarDictionary {
        self.kinds.borrow().get(item).map_or(&Declared::default(), |kind| &kind.variables).dictionary(fields)
    }

    /// Defines the kinds of some stacks, and hands the stacks to `set`. Those not yet filled in are left out.
    pub fn with_stacks(
        &self,
        world: &mut World,
        stacks: &Stacks,
        set: impl FnOnce(&mut World, Vec<ItemStack<'_>>) -> Result,
    ) -> Result {
        let mut lines = Vec::new();
        for stack in stacks.iter_shared().flatten() {
            let NearhandStack { item, count, price, .. } = &*stack.bind();
            if let Some(item) = named(item) {
                lines.push((self.define(world, item)?, count.cast_unsigned(), price.cast_unsigned()));
            }
        }
        set(world, lines.iter().map(|&(ref item, count, price)| ItemStack { item, count, price }).collect())
    }

    /// The resource of a kind. One that only a save has mentioned gets a placeholder with nothing but its name.
    pub fn item(&self, name: &str) -> Option<Gd<NearhandItem>> {
        let placeholder = || {
            let mut item = NearhandItem::new_gd();
            item.bind_mut().name = name.into();
            item
        };
        (!name.is_empty())
            .then(|| self.kinds.borrow().get(name).map(|kind| kind.item.clone()).unwrap_or_else(placeholder))
    }

    /// Copies of what is in each of a holder's slots.
    pub fn stacks(
        &self,
        world: &World,
        holder: impl Into<ObjectId>,
        stacks: Vec<ItemStack<'_>>,
    ) -> Array<Gd<NearhandStack>> {
        let holder = holder.into();
        let copy = |(ItemStack { item, count, price }, slot)| {
            let fields = (count > 0).then(|| world.item_data(holder, slot).ok()).flatten().unwrap_or_default();
            let (count, price) = (u32::cast_signed(count), u64::cast_signed(price));
            Gd::from_object(NearhandStack { item: self.item(item), count, price, data: self.data(item, &fields) })
        };
        stacks.into_iter().zip(0..).map(copy).collect()
    }
}

/// The item, once it has been chosen and given a name.
pub fn named(item: &Option<Gd<NearhandItem>>) -> Option<&Gd<NearhandItem>> {
    item.as_ref().filter(|item| !item.bind().name.is_empty())
}

/// For the editor's warning triangle.
pub fn unfinished(property: &str, stacks: &Stacks) -> Vec<String> {
    let is_blank =
        |stack: &Option<Gd<NearhandStack>>| stack.as_ref().is_none_or(|stack| named(&stack.bind().item).is_none());
    let blanks = stacks.iter_shared().enumerate().filter(|(_, stack)| is_blank(stack));
    let blanks = blanks.map(|(index, _)| format!("Entry {index} of `{property}` needs an item that has a name."));
    blanks.chain(stacks.iter_shared().flatten().flat_map(|stack| problems(&stack.bind().item))).collect()
}

/// The mistakes in an item's variables, for the same.
pub fn problems(item: &Option<Gd<NearhandItem>>) -> Vec<String> {
    let Some(settings) = named(item).map(|item| item.bind().settings()) else { return Vec::new() };
    let (_, faults) = dry_run(|world| settings.define(world)).unwrap_or_default();
    faults.iter().map(|fault| format!("The item \"{}\": {fault}", settings.name)).collect()
}
