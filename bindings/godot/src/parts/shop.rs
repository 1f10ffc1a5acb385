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
    /// Makes the interactable above it a shop. It opens like a container, and an inventory's `buy_items` and
    /// `sell_items` trade with it.
    class NearhandShop for PartNode<Shop>;

    properties {
        stock,
        max_customers,

        #[export_group(name = "Buying")]
        wanted,
        has_budget,
        budget,
    }

    api {
        /// Sets how many a line has.
        #[func(gd_self)]
        fn restock(this: Gd<Self>, line: i32, count: i32) {
            state(this).act(|world, id, _| world.restock(id, line.cast_unsigned(), count.cast_unsigned()));
        }

        /// What it buys, and for how much: `wanted`, or on a client that has it open, the server's.
        #[func]
        fn get_buying_prices(&self) -> Array<Gd<item::NearhandStack>> {
            let prices = self.state.read(|world, id, items| {
                Ok(items.stacks(world, id, world.shop(id)?.map(|def| def.wanted).unwrap_or_default()))
            });
            prices.unwrap_or_default()
        }

        /// The cash that it has been paid.
        #[func]
        fn get_takings(&self) -> i64 {
            self.state.read(|world, id, _| world.takings(id)).unwrap_or(0).cast_signed()
        }

        /// The cash that it has paid for what it bought.
        #[func]
        fn get_spent(&self) -> i64 {
            self.state.read(|world, id, _| world.spent(id)).unwrap_or(0).cast_signed()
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
                kinds.with_stacks(world, &settings.wanted, |world, wanted| {
                    world.set_shop(id, &ShopDef { stock, wanted, ..settings.to_def()? })
                })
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
        let settings = part.settings.borrow();
        [item::unfinished("stock", &settings.stock), item::unfinished("wanted", &settings.wanted)].concat()
    }
}
