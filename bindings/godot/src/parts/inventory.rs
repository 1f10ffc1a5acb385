//! `NearhandInventory3D` and `NearhandInventory2D`.

use std::cell::{Cell, RefCell};

use godot::prelude::*;
use nearhand::{ClaimKind, Command, EventKind, InventoryDef, Outcome, Result, World};

use super::access::remove_part;
use super::container::Container;
use super::shop::Shop;
use super::{Part, PartNode};
use crate::detector::Detector;
use crate::item::{self, NearhandItem, NearhandStack};
use crate::stage::Delivery;

/// The default count, which is more than any slot holds.
const ALL: i32 = i32::MAX;

#[derive(Default)]
pub struct Inventory {
    /// That of the item which `used` last announced.
    used_data: RefCell<Option<VarDictionary>>,
    /// As of the last `shown_slot_changed`.
    announced_slot: Cell<u32>,
}

#[def_properties(InventoryDef, except(items))]
node_class! {
    /// Gives the detector above it slots for items, and cash.
    ///
    /// What a player does returns whether it happened; the detector's `refused` says why not. A NearhandInventoryBar
    /// and a NearhandContainerPanel show it and make those calls.
    class NearhandInventory: Spatial for PartNode<Inventory>;

    properties in space {
        #[export(range = (0.0, 64.0, 1.0, or_greater))]
        slots,
        /// `get_cash` says what it has now.
        #[export(range = (0.0, 1000.0, 1.0, or_greater))]
        starting_cash,
        /// `get_contents` says what it holds now.
        starting_items,

        /// The node that dropped items go under. Empty is the root of their area, or of the character's level.
        #[export_group(name = "Dropped items")]
        #[export]
        drop_parent: NodePath = NodePath::default(),
        /// Dropped items land on the first fixed body below. Turn it on for a 2D game that is seen from the side.
        #[export]
        drops_fall: bool = space.pick(true, false),
        drop_reach,
        /// The preset gives items 9.
        drop_priority,
        drop_layers,
    }

    api {
        /// Its slots, its selection or its cash changed.
        #[signal]
        fn changed();

        /// `get_shown_slot` has a new answer.
        #[signal]
        fn shown_slot_changed();

        /// Items came in: picked up, taken, bought or given.
        #[signal]
        fn gained(item: Gd<NearhandItem>, count: i64);

        /// The character used one. Apply its effect.
        #[signal]
        fn used(item: Gd<NearhandItem>);

        /// The character dropped items, which are now this new interactable.
        #[signal]
        fn dropped(target: Gd<InteractableNode>);

        /// `get_open_container` has a new answer.
        #[signal]
        fn container_changed();

        /// A copy of what is in each slot.
        #[func]
        fn get_contents(&self) -> Array<Gd<NearhandStack>> {
            self.state.read(|world, id, items| Ok(items.stacks(world, id, world.inventory_items(id)?))).unwrap_or_default()
        }

        /// On the authority, the variables of the item that `used` last announced.
        #[func]
        fn get_used_data(&self) -> VarDictionary {
            self.state.used_data.borrow().as_ref().map(VarDictionary::duplicate_shallow).unwrap_or_default()
        }

        /// The slot that `use_item` and `drop_items` act on.
        #[func]
        fn get_selected_slot(&self) -> u32 {
            self.state.read(|world, id, _| world.selected_slot(id)).unwrap_or(0)
        }

        /// The slot to draw as selected: on a client, the one that it last asked for.
        #[func]
        fn get_shown_slot(&self) -> u32 {
            self.state.shown_slot()
        }

        /// The cash that it has now.
        #[func]
        fn get_cash(&self) -> i64 {
            let cash = self.state.read(|world, id, _| world.cash(id));
            cash.map_or(self.state.settings.borrow().starting_cash, u64::cast_signed)
        }

        /// The NearhandContainer or NearhandShop that the character has open, or null.
        #[func]
        fn get_open_container(&self) -> Option<Gd<Node>> {
            let (stage, _) = self.state.host()?.member.registered()?;
            let target = stage.targets.get(self.state.read(|world, id, _| world.open_container(id))??)?;
            let container = target.member.parts.all::<Container>().pop().and_then(|part| part.node.get());
            container.or_else(|| target.member.parts.all::<Shop>().pop()?.node.get())
        }

        /// The player chooses a slot.
        #[func(gd_self)]
        fn select_slot(this: Gd<Self>, slot: i32) -> bool {
            state(this).command(Command::SelectSlot { slot: slot.cast_unsigned() })
        }

        /// The player uses one of the selected items.
        #[func(gd_self)]
        fn use_item(this: Gd<Self>) -> bool {
            state(this).command(Command::UseItem)
        }

        /// The player drops up to `count` of the selected items; by default, all.
        #[func(gd_self)]
        fn drop_items(this: Gd<Self>, #[opt(default = ALL)] count: i32) -> bool {
            state(this).command(Command::DropItems { count: count.max(0).cast_unsigned() })
        }

        /// The player takes as many as fit from a slot of the open container, or buys one from a shop's line.
        #[func(gd_self)]
        fn take_items(this: Gd<Self>, slot: i32, #[opt(default = ALL)] count: i32) -> bool {
            state(this).command(Command::TakeItems { slot: slot.cast_unsigned(), count: count.max(0).cast_unsigned() })
        }

        /// The player moves as many as fit from one of these slots to the open container.
        #[func(gd_self)]
        fn put_items(this: Gd<Self>, slot: i32, #[opt(default = ALL)] count: i32) -> bool {
            state(this).command(Command::PutItems { slot: slot.cast_unsigned(), count: count.max(0).cast_unsigned() })
        }

        /// The player buys exactly `count` from a line of the open shop, or none.
        #[func(gd_self)]
        fn buy_items(this: Gd<Self>, line: i32, #[opt(default = 1)] count: i32) -> bool {
            state(this).command(Command::BuyItems { line: line.cast_unsigned(), count: count.max(0).cast_unsigned() })
        }

        /// The player sells up to `count` from one of these slots to the open shop; by default, all.
        #[func(gd_self)]
        fn sell_items(this: Gd<Self>, slot: i32, #[opt(default = ALL)] count: i32) -> bool {
            state(this).command(Command::SellItems { slot: slot.cast_unsigned(), count: count.max(0).cast_unsigned() })
        }

        /// The player closes the open container, as the key would.
        #[func(gd_self)]
        fn close_container(this: Gd<Self>) -> bool {
            state(this).command(Command::CloseContainer)
        }

        /// For scripts: adds all of these, or none if they do not fit. Returns which.
        #[func(gd_self)]
        fn add_items(this: Gd<Self>, item: Option<Gd<NearhandItem>>, #[opt(default = 1)] count: i32) -> bool {
            state(this).move_items(World::give_items, item, count)
        }

        /// The same with values for some of their kind's variables.
        #[func(gd_self)]
        fn add_items_with_data(this: Gd<Self>, item: Option<Gd<NearhandItem>>, count: i32, data: AnyDictionary) -> bool {
            state(this).add_with_data(World::give_items_with_data, item, count, &data)
        }

        /// For scripts: sets a variable of all the items in a slot, and returns whether it could.
        #[func(gd_self)]
        fn set_item_variable(this: Gd<Self>, slot: i32, name: StringName, value: Variant) -> bool {
            state(this).set_item_variable(slot, &name, &value)
        }

        /// For scripts: removes all of these, or none if there are too few. Returns which.
        #[func(gd_self)]
        fn remove_items(this: Gd<Self>, item: Option<Gd<NearhandItem>>, #[opt(default = 1)] count: i32) -> bool {
            state(this).move_items(World::remove_items, item, count)
        }

        /// For scripts: sets the cash.
        #[func(gd_self)]
        fn set_cash(this: Gd<Self>, cash: i64) {
            state(this).act(|world, id, _| world.set_cash(id, cash.cast_unsigned()));
        }
    }
}

impl Part for Inventory {
    type Settings = Settings;
    type Host = Detector;

    fn apply(part: &PartNode<Self>) -> Result {
        let settings = part.settings.borrow();
        part.send_def(|world, id, kinds| {
            kinds.with_stacks(world, &settings.starting_items, |world, items| {
                world.set_inventory(id, &InventoryDef { items, ..settings.to_def()? })
            })
        })?;
        part.announced_slot.set(part.shown_slot());
        Ok(())
    }

    fn remove(host: &Detector) {
        remove_part::<Self>(host, World::remove_inventory);
    }

    fn on_event(part: &PartNode<Self>, delivery: &Delivery) {
        let emit = |signal, arguments: &[Variant]| part.node.emit(signal, arguments);
        if delivery.shows(EventKind::InventoryChanged) {
            let slot = part.shown_slot();
            if part.announced_slot.replace(slot) != slot {
                emit("shown_slot_changed", &[]);
            }
        }
        match delivery.event.kind {
            EventKind::InventoryChanged => emit("changed", &[]),
            EventKind::ItemsGained => emit("gained", &[delivery.item(), delivery.event.amount.to_variant()]),
            EventKind::ItemUsed => {
                let data = delivery.stage.world.borrow().payload(delivery.event.message).unwrap_or_default();
                part.used_data.replace(Some(delivery.stage.items.data(&delivery.name(), &data.fields())));
                emit("used", &[delivery.item()]);
            }
            EventKind::ItemsDropped => emit("dropped", &[delivery.target()]),
            _ if delivery.claim(ClaimKind::Container).is_some() => emit("container_changed", &[]),
            _ => {}
        }
    }

    fn problems(part: &PartNode<Self>) -> Vec<String> {
        item::unfinished("starting_items", &part.settings.borrow().starting_items)
    }
}

impl PartNode<Inventory> {
    fn shown_slot(&self) -> u32 {
        self.read(|world, id, _| Ok(world.shown_slot(id).unwrap_or(0))).unwrap_or(0)
    }

    fn command(&self, command: Command) -> bool {
        self.host().is_some_and(|detector| detector.command(None, command) == Outcome::Done)
    }
}
