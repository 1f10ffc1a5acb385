//! What each context rule saves. Every `Saved` type here is part of the snapshot format.

use serde::{Deserialize, Serialize};

use crate::limits::MAX_ITEM_SLOTS;
use crate::mechanics::container::Container;
use crate::mechanics::door::Door;
use crate::mechanics::garage::Garage;
use crate::mechanics::ground_item::{Dropped, GroundItem};
use crate::mechanics::inventory::{Inventory, InventoryState, check_cash};
use crate::mechanics::item::{Slots, Stack, check_count};
use crate::mechanics::lock::Lock;
use crate::mechanics::person::Person;
use crate::mechanics::rule::Ruled;
use crate::mechanics::shop::{Shop, ShopState};
use crate::mechanics::wait::Wait;
use crate::sync::persistent::Audience;
use crate::world::handle::Party;
use crate::world::targets::Target;
use crate::world::text::{Text, check_name};
use crate::{DetectorId, Error, Pose, Result, World, check};

use super::{List, SavedRule};

/// By name, whether or not that kind is defined, so that loading loses nothing.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedStack {
    item: Box<str>,
    count: u32,
}

impl SavedStack {
    fn new(stack: &Stack) -> Self {
        Self { item: stack.item.as_str().into(), count: stack.count }
    }

    fn check(&self, least: u32) -> Result {
        check_name("an item", &self.item).and(check_count("count", self.count, least))
    }

    fn load(&self, world: &mut World) -> Stack {
        Stack { item: intern(world, &self.item), count: self.count }
    }
}

/// `None` is an empty slot.
type SavedSlots = List<Option<SavedStack>>;

impl SavedSlots {
    fn new(slots: &Slots) -> Self {
        Self(slots.0.iter().map(|stack| (stack.count > 0).then(|| SavedStack::new(stack))).collect())
    }

    fn check(&self) -> Result {
        if self.0.last().is_some_and(Option::is_none) {
            return Err(Error::invalid("the last saved slot", "empty", "in use"));
        }
        self.0.iter().flatten().try_for_each(|stack| stack.check(1))
    }

    fn load(&self, world: &mut World) -> Slots {
        Slots(self.0.iter().map(|slot| slot.as_ref().map(|stack| stack.load(world)).unwrap_or_default()).collect())
    }
}

fn intern(world: &mut World, name: &str) -> Text {
    world.texts.intern("a name", name).expect("it was checked")
}

impl SavedRule for Lock {
    const TAG: u8 = 16;
    type Saved = bool;

    fn save(lock: &Ruled<Self>, _: &World, _: Party) -> bool {
        lock.state
    }

    fn state(_: &mut World, _: Party, locked: bool) -> bool {
        locked
    }
}

/// A rule whose state is an enum, saved as its value.
macro_rules! saved_by_value {
    ($rule:ty, $tag:literal, $name:literal) => {
        impl SavedRule for $rule {
            const TAG: u8 = $tag;
            type Saved = u32;

            fn save(part: &Ruled<Self>, _: &World, _: Party) -> u32 {
                part.state as u32
            }

            fn check(&saved: &u32) -> Result {
                check::known($name, saved, Self::State::from_value).map(drop)
            }

            fn state(_: &mut World, _: Party, saved: u32) -> Self::State {
                Self::State::from_value(saved).expect("it was checked")
            }
        }
    };
}
saved_by_value!(Door, 17, "a door's state");
saved_by_value!(Person, 18, "a condition");

impl SavedRule for Container {
    const TAG: u8 = 19;
    const AUDIENCE: Audience = Audience::Opener;
    type Saved = SavedSlots;

    fn save(container: &Ruled<Self>, _: &World, _: Party) -> SavedSlots {
        SavedSlots::new(&container.state)
    }

    fn check(saved: &SavedSlots) -> Result {
        saved.check()
    }

    fn state(world: &mut World, _: Party, saved: SavedSlots) -> Slots {
        saved.load(world)
    }
}

impl SavedRule for Shop {
    const TAG: u8 = 20;
    const AUDIENCE: Audience = Audience::Opener;
    /// Its lines and its takings.
    type Saved = (List<SavedStack>, u64);

    fn save(shop: &Ruled<Self>, _: &World, _: Party) -> Self::Saved {
        (List(shop.state.lines.iter().map(SavedStack::new).collect()), shop.state.takings)
    }

    fn check((lines, takings): &Self::Saved) -> Result {
        lines.0.iter().try_for_each(|line| line.check(0)).and(check_cash("takings", *takings))
    }

    /// The def says which lines there are. Each takes the count of the next saved line of its item.
    fn state(world: &mut World, party: Party, (List(saved), takings): Self::Saved) -> ShopState {
        let mut saved = std::collections::VecDeque::from(saved);
        let mut lines = world.rule::<Self>(party).expect("it has the rule").start.lines.clone();
        for line in &mut lines {
            let same = saved.iter().position(|saved| *saved.item == *line.item.as_str());
            line.count = same.and_then(|index| saved.remove(index)).map_or(line.count, |saved| saved.count);
        }
        ShopState { lines, takings }
    }
}

/// What a dropped item has in place of the host's def.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedDrop {
    pose: Pose,
    reach: f32,
    priority: i32,
    layers: u32,
}

impl SavedRule for GroundItem {
    const TAG: u8 = 21;
    type Saved = (SavedStack, Option<SavedDrop>);

    fn is_changed(item: &Ruled<Self>, _: &World) -> bool {
        item.state.count > 0 && (item.def.dropped || item.state != item.start)
    }

    fn save(item: &Ruled<Self>, world: &World, party: Party) -> Self::Saved {
        let dropped = match party {
            Party::Interactable(id) if item.def.dropped => {
                let Target { reach, priority, layers, .. } = world.targets[id];
                Some(SavedDrop { pose: world.pose_to_save(id), reach, priority, layers })
            }
            _ => None,
        };
        (SavedStack::new(&item.state), dropped)
    }

    fn forget_pose((_, dropped): &mut Self::Saved) {
        dropped.iter_mut().for_each(|dropped| dropped.pose = Pose::default());
    }

    fn check((stack, dropped): &Self::Saved) -> Result {
        stack.check(1)?;
        dropped.iter().try_for_each(|dropped| dropped.pose.check_saved().and(check::length("reach", dropped.reach)))
    }

    fn state(world: &mut World, _: Party, (stack, _): Self::Saved) -> Stack {
        stack.load(world)
    }

    fn is_made(&self) -> bool {
        self.dropped
    }

    fn make(world: &mut World, key: u64, (stack, dropped): Self::Saved) -> bool {
        let Some(SavedDrop { pose, reach, priority, layers }) = dropped else { return false };
        let dropped = Dropped { key, stack: stack.load(world), pose: world.loaded_pose(pose), reach, priority, layers };
        // Only a full world refuses it, and then the piece is kept.
        _ = world.place_dropped(DetectorId::NULL, &dropped);
        true
    }
}

impl SavedRule for Inventory {
    const TAG: u8 = 22;
    const AUDIENCE: Audience = Audience::Owner;
    /// Its slots, the selected one and its cash.
    type Saved = (SavedSlots, u32, u64);

    fn save(Ruled { state, .. }: &Ruled<Self>, _: &World, _: Party) -> Self::Saved {
        (SavedSlots::new(&state.slots), state.selected, state.cash)
    }

    fn check((slots, selected, cash): &Self::Saved) -> Result {
        slots.check().and(check::count("slots", *selected as usize + 1, MAX_ITEM_SLOTS)).and(check_cash("cash", *cash))
    }

    fn state(world: &mut World, _: Party, (slots, selected, cash): Self::Saved) -> InventoryState {
        InventoryState { slots: slots.load(world), selected, cash }
    }
}

impl SavedRule for Garage {
    const TAG: u8 = 23;
    type Saved = List<Box<str>>;

    fn save(garage: &Ruled<Self>, _: &World, _: Party) -> Self::Saved {
        List(garage.state.iter().map(|car| car.as_str().into()).collect())
    }

    fn check(cars: &Self::Saved) -> Result {
        cars.0.iter().try_for_each(|car| check_name("a car", car))
    }

    fn state(world: &mut World, _: Party, cars: Self::Saved) -> Vec<Text> {
        cars.0.iter().map(|car| intern(world, car)).collect()
    }
}

impl<const TAG: u8> SavedRule for Wait<TAG> {
    const TAG: u8 = TAG;
    const AUDIENCE: Audience = Audience::Nobody;
    /// Nanoseconds left.
    type Saved = u64;

    fn is_changed(wait: &Ruled<Self>, world: &World) -> bool {
        wait.left(world) > 0
    }

    fn save(wait: &Ruled<Self>, world: &World, _: Party) -> u64 {
        wait.left(world)
    }

    fn state(world: &mut World, _: Party, left: u64) -> u64 {
        world.clock.saturating_add(left)
    }
}
