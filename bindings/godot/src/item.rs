//! `NearhandItem` and `NearhandStack`, and the kinds that a stage knows.

use std::cell::RefCell;
use std::collections::HashMap;

use godot::classes::Texture2D;
use godot::prelude::*;
use nearhand::{ItemStack, Result, World};

use crate::space::Convert;
use crate::text;

/// Declares a resource class, and a `Settings` struct that holds a copy of its properties.
macro_rules! resource_class {
    (
        $(#[$($doc:tt)*])*
        class $Class:ident;
        properties { $($(#[$($attribute:tt)*])* $name:ident: $Type:ty $(as $Stored:ty)? = $default:expr,)* }
        api { $($api:tt)* }
    ) => {
        $(#[$($doc)*])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Resource)]
        pub struct $Class {
            $($(#[$($attribute)*])* #[init(val = $default)] pub $name: $Type,)*
        }

        #[godot_api]
        impl $Class {
            $($api)*
        }

        #[allow(dead_code, reason = "the def does not need every property")]
        struct Settings {
            $($name: stored_type!($Type $(as $Stored)?),)*
        }

        impl $Class {
            fn settings(&self) -> Settings {
                Settings { $($name: self.$name.to_owned().convert(),)* }
            }
        }
    };
}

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
    }

    api {
        /// `title`, or else `name`, translated.
        #[func]
        fn get_display_name(&self) -> GString {
            text::translate(&if self.title.is_empty() { &self.name } else { &self.title }.to_string(), "", "")
        }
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
}

pub type Stacks = Array<Option<Gd<NearhandStack>>>;

/// The resources of the kinds that a world has been told of, by name.
#[derive(Default)]
pub struct Catalogue(RefCell<HashMap<String, Gd<NearhandItem>>>);

impl Catalogue {
    /// Tells the core of a kind, and returns its name.
    pub fn define(&self, world: &mut World, item: &Gd<NearhandItem>) -> Result<String> {
        let settings = item.bind().settings();
        world.define_item(&settings.to_def()?)?;
        self.0.borrow_mut().insert(settings.name.clone(), item.clone());
        Ok(settings.name)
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
            let NearhandStack { item, count, price } = &*stack.bind();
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
        (!name.is_empty()).then(|| self.0.borrow().get(name).cloned().unwrap_or_else(placeholder))
    }

    pub fn stacks(&self, stacks: Vec<ItemStack<'_>>) -> Array<Gd<NearhandStack>> {
        let copy = |ItemStack { item, count, price }| {
            let (count, price) = (u32::cast_signed(count), u64::cast_signed(price));
            Gd::from_object(NearhandStack { item: self.item(item), count, price })
        };
        stacks.into_iter().map(copy).collect()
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
    blanks.map(|(index, _)| format!("Entry {index} of `{property}` needs an item that has a name.")).collect()
}
