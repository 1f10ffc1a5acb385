//! `NearhandShop`.

use godot::prelude::*;
use nearhand::{Result, ShopDef, World};

use super::access::remove_part;
use super::store::store_class;
use super::{Part, PartNode};
use crate::interactable::Interactable;
use crate::item;
use crate::stage::Delivery;

#[derive(Default)]
pub struct Shop;

#[def_properties(ShopDef, except(stock, wanted))]
store_class! {
    /// Makes the interactable above it a shop. It opens like a container, and taking from a line buys one.
    class NearhandShop for PartNode<Shop>;

    properties {
        stock,
    }

    api {
        /// Sets how many a line has.
        #[func(gd_self)]
        fn restock(this: Gd<Self>, line: i32, count: i32) {
            state(this).act(|world, id, _| world.restock(id, line.cast_unsigned(), count.cast_unsigned()));
        }

        /// The cash that it has been paid.
        #[func]
        fn get_takings(&self) -> i64 {
            self.state.read(|world, id, _| world.takings(id)).unwrap_or(0).cast_signed()
        }
    }
}

impl Part for Shop {
    type Settings = Settings;
    type Host = Interactable;

    fn apply(part: &PartNode<Self>) -> Result {
        let settings = part.settings.borrow();
        part.send_def(|world, id, kinds| {
            kinds.with_stacks(world, &settings.stock, |world, stock| {
                world.set_shop(id, &ShopDef { stock, ..settings.to_def()? })
            })
        })
    }

    fn remove(host: &Interactable) {
        remove_part::<Self>(host, World::remove_shop);
    }

    fn on_event(part: &PartNode<Self>, delivery: &Delivery) {
        part.emit_store_signals(delivery);
    }

    fn problems(part: &PartNode<Self>) -> Vec<String> {
        item::unfinished("stock", &part.settings.borrow().stock)
    }
}
