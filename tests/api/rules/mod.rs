//! The context rules, on a street where everything uses the preset.

mod bad_input;
mod containers;
mod doors;
mod items;
mod people;
mod random_play;
mod ranking;
mod saving;
mod strolling;
mod vehicles;

use crate::scene::*;

const DONE: Outcome = Outcome::Done;
const ALL: u32 = u32::MAX;

fn refused(reason: Reason) -> Outcome {
    Outcome::Refused(reason)
}

fn define_items(world: &mut World) {
    let stacking = |name, max_stack| ItemDef { name, max_stack, ..Default::default() };
    let kinds = [
        ItemDef { tags: vec!["brass"], ..stacking("key", 1) },
        ItemDef { used_up: true, ..stacking("bandage", 5) },
        ItemDef { cash_value: 10, ..stacking("bill", 100) },
        stacking("brick", 1),
    ];
    kinds.iter().for_each(|kind| world.define_item(kind).unwrap());
}

/// A world with four kinds of item, and a player with two slots at the origin.
fn street() -> (World, DetectorId) {
    let mut world = World::new(&WorldDef::default()).unwrap();
    define_items(&mut world);
    let player = world.character(0.0, 0.0);
    (world, player)
}

fn preset(kind: Preset, x: f64, z: f64) -> InteractableDef<'static> {
    at(x, 0.0, z).with_preset(kind)
}

fn footprint(x: f32, z: f32) -> Shape {
    Shape::Box { half_extents: vec3(x, 0.0, z) }
}

fn stacks<'a>(items: &[(&'a str, u32)]) -> Vec<ItemStack<'a>> {
    items.iter().map(|&(item, count)| ItemStack::new(item, count)).collect()
}

fn counts(stacks: Vec<ItemStack<'_>>) -> Vec<(&str, u32)> {
    stacks.iter().filter(|stack| stack.count > 0).map(|stack| (stack.item, stack.count)).collect()
}

fn brass_lock() -> LockDef<'static> {
    LockDef { key_tag: "brass", ..Default::default() }
}

fn only(events: &[Event], kind: EventKind) -> Event {
    let found: Vec<_> = events.iter().filter(|event| event.kind == kind).collect();
    assert_eq!(found.len(), 1, "{kind:?} among {:?}", kinds(events));
    *found[0]
}

/// Two metres by four, facing +Z. The driver's door is at +X, and the trunk is the rear bumper.
#[derive(Clone, Copy)]
struct Car {
    body: InteractableId,
    wheel: InteractableId,
    passenger: InteractableId,
    trunk: InteractableId,
}

trait Street: Scene {
    fn character(&mut self, x: f64, z: f64) -> DetectorId {
        let id = self.join(DetectorDef { position: dvec3(x, 0.0, z), ..DetectorDef::default().with_preset() });
        self.world().set_inventory(id, &InventoryDef { slots: 2, ..Default::default() }).unwrap();
        id
    }

    fn hand_over(&mut self, id: DetectorId, item: &str, count: u32) {
        assert_eq!(self.world().give_items(id, item, count).unwrap(), DONE);
    }

    /// Its doorway is a metre wide, across the Z axis.
    fn add_door(&mut self, x: f64, z: f64) -> InteractableId {
        let id = self.add(InteractableDef { shape: footprint(0.5, 0.0), ..preset(Preset::Door, x, z) });
        self.world().set_door(id, &DoorDef::default()).unwrap();
        id
    }

    fn add_crate(&mut self, x: f64, z: f64, items: &[(&str, u32)]) -> InteractableId {
        let id = self.add(preset(Preset::Container, x, z));
        self.world().set_container(id, &ContainerDef { slots: 3, items: stacks(items), ..Default::default() }).unwrap();
        id
    }

    fn add_items(&mut self, x: f64, z: f64, item: &str, count: u32) -> InteractableId {
        let id = self.add(preset(Preset::Item, x, z));
        self.world().set_ground_item(id, &GroundItemDef { item, count }).unwrap();
        id
    }

    /// Sells three bandages at 20 and a brick at 5.
    fn add_shop(&mut self, x: f64, z: f64) -> InteractableId {
        let id = self.add(preset(Preset::Terminal, x, z));
        let stock =
            vec![ItemStack { item: "bandage", count: 3, price: 20 }, ItemStack { item: "brick", count: 1, price: 5 }];
        self.world().set_shop(id, &ShopDef { stock, ..Default::default() }).unwrap();
        id
    }

    /// Has two bills in its pockets.
    fn add_person(&mut self, x: f64, z: f64, role: PersonRole, condition: Condition) -> InteractableId {
        let id = self.add(preset(Preset::Talk, x, z));
        let body_priority = Some(Preset::Body.priority());
        self.world().set_person(id, &PersonDef { role, condition, body_priority }).unwrap();
        self.world().set_container(id, &ContainerDef { items: stacks(&[("bill", 2)]), ..Default::default() }).unwrap();
        id
    }

    fn add_garage(&mut self, x: f64, z: f64, cars: &[&str]) -> InteractableId {
        let id = self.add(InteractableDef { shape: footprint(2.0, 3.0), ..preset(Preset::StoredCar, x, z) });
        self.world().set_garage(id, &GarageDef { capacity: 2, cars: cars.to_vec(), ..Default::default() }).unwrap();
        id
    }

    fn add_car(&mut self, x: f64, z: f64) -> Car {
        let body = self.add(InteractableDef { shape: footprint(1.0, 2.0), ..at(x, 0.0, z) });
        let [wheel, passenger] = [(1.0, SeatKind::Driver), (-1.0, SeatKind::Passenger)].map(|(side, kind)| {
            let door = self.add(InteractableDef { shape: footprint(0.0, 2.0), ..preset(Preset::Car, x + side, z) });
            let (offset, exits) = (Vec3::X * -0.5 * side as f32, [Vec3::X * side as f32]);
            self.world().set_seat(door, &SeatDef { kind, offset, exits: &exits, ..Default::default() }).unwrap();
            door
        });
        let trunk = self.add(InteractableDef { shape: footprint(1.0, 0.0), ..preset(Preset::Trunk, x, z - 2.0) });
        let world = self.world();
        world.set_container(trunk, &ContainerDef::default()).unwrap();
        world.set_vehicle(body, &VehicleDef::default()).unwrap();
        [wheel, passenger, trunk].into_iter().for_each(|part| world.set_parent(part, Some(body), None).unwrap());
        Car { body, wheel, passenger, trunk }
    }

    /// What the character reads after a step, with any refusal in brackets.
    fn prompt(&mut self, id: DetectorId) -> String {
        self.step();
        let world = self.world();
        match world.offers(id, None).unwrap().next().map(|offer| (world.text(offer.prompt).unwrap(), offer.refusal)) {
            None => String::new(),
            Some((verb, Reason::None)) => verb.into(),
            Some((verb, refusal)) => format!("{verb} ({})", refusal.message()),
        }
    }

    fn prompt_at(&mut self, id: DetectorId, x: f64, z: f64) -> String {
        self.walk(id, x, 0.0, z);
        self.prompt(id)
    }

    /// Steps, checks the prompt and presses. Returns what the press caused.
    #[track_caller]
    fn press_on(&mut self, id: DetectorId, prompt: &str) -> Vec<Event> {
        assert_eq!(self.prompt(id), prompt);
        assert_eq!(self.world().try_interact(id).unwrap(), DONE);
        self.events()
    }

    fn act(&mut self, id: DetectorId, command: Command) -> Outcome {
        self.world().command(id, None, command).unwrap()
    }

    fn take(&mut self, id: DetectorId, slot: u32, count: u32) -> Outcome {
        self.act(id, Command::TakeItems { slot, count })
    }

    fn enter(&mut self, id: DetectorId, code: &str) -> Outcome {
        self.act(id, Command::EnterCode { code: code.into() })
    }
}

impl Street for World {}

fn carried(world: &World, id: DetectorId) -> Vec<(&str, u32)> {
    counts(world.inventory_items(id).unwrap())
}

fn inside(world: &World, id: InteractableId) -> Vec<(&str, u32)> {
    counts(world.contents(id).unwrap())
}
