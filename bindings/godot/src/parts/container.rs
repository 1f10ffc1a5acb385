//! `NearhandContainer`.

use godot::prelude::*;
use nearhand::{ContainerDef, Result, World};

use super::access::remove_part;
use super::store::store_class;
use super::{Part, PartNode, vehicle};
use crate::interactable::Interactable;
use crate::item::{self, NearhandItem};
use crate::stage::Delivery;

#[derive(Default)]
pub struct Container;

#[def_properties(ContainerDef, except(items))]
store_class! {
    /// Makes the interactable above it a crate, or with a `side` a locker.
    ///
    /// Beside a NearhandPerson it is that person's pockets, and under a vehicle it is a trunk. A character's inventory
    /// moves the items, and a NearhandContainerPanel shows them.
    class NearhandContainer for PartNode<Container>;

    properties {
        #[export(range = (0.0, 64.0, 1.0, or_greater))]
        slots,
        /// `get_contents` says what it holds now.
        starting_items,
    }

    api {
        /// Adds all of these, or none if they do not fit. Returns which.
        #[func(gd_self)]
        fn add_items(this: Gd<Self>, item: Option<Gd<NearhandItem>>, #[opt(default = 1)] count: i32) -> bool {
            state(this).move_items(World::add_contents, item, count)
        }

        /// The same with values for some of their kind's variables.
        #[func(gd_self)]
        fn add_items_with_data(this: Gd<Self>, item: Option<Gd<NearhandItem>>, count: i32, data: AnyDictionary) -> bool {
            state(this).add_with_data(World::add_contents_with_data, item, count, &data)
        }

        /// For scripts: sets a variable of all the items in a slot, and returns whether it could.
        #[func(gd_self)]
        fn set_item_variable(this: Gd<Self>, slot: i32, name: StringName, value: Variant) -> bool {
            state(this).set_item_variable(slot, &name, &value)
        }

        /// Removes all of these, or none if there are too few. Returns which.
        #[func(gd_self)]
        fn remove_items(this: Gd<Self>, item: Option<Gd<NearhandItem>>, #[opt(default = 1)] count: i32) -> bool {
            state(this).move_items(World::remove_contents, item, count)
        }
    }
}

impl Part for Container {
    type Settings = Settings;
    type Host = Interactable;

    fn apply(part: &PartNode<Self>) -> Result {
        let settings = part.settings.borrow();
        part.send_def(|world, id, kinds| {
            kinds.with_stacks(world, &settings.starting_items, |world, items| {
                world.set_container(id, &ContainerDef { items, ..settings.to_def()? })
            })
        })
    }

    fn entered(part: &PartNode<Self>) {
        part.host().inspect(vehicle::join);
    }

    fn remove(host: &Interactable) {
        remove_part::<Self>(host, World::remove_container);
    }

    fn on_event(part: &PartNode<Self>, delivery: &Delivery) {
        part.emit_store_signals(delivery);
    }

    fn problems(part: &PartNode<Self>) -> Vec<String> {
        item::unfinished("starting_items", &part.settings.borrow().starting_items)
    }
}
