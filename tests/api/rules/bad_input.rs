//! Mistakes by the host are refused with a message, and change nothing.

use limits::{MAX_CASH, MAX_ITEM_COUNT, MAX_ITEM_SLOTS};

use super::*;

type Call<'a> = &'a dyn Fn(&mut World) -> Result;

/// Each call must fail with a message that has these words.
fn all_fail(world: &mut World, calls: &[(&str, Call<'_>)]) {
    let describe = |world: &World| {
        let things = world.interactables().into_iter().map(|id| {
            let parts = (world.lock(id), world.door(id), world.container(id), world.shop(id), world.person(id));
            format!("{:?}", (parts, world.vehicle(id), world.garage(id), world.ground_item(id), world.contents(id)))
        });
        let people = world
            .detectors()
            .map(|id| format!("{:?}", (world.inventory(id), world.inventory_items(id), world.cash(id))));
        (
            things.chain(people).collect::<Vec<_>>(),
            format!("{:?}", ["bandage", "bill", "new"].map(|name| world.item(name))),
        )
    };
    world.events();
    let before = describe(world);
    for (words, call) in calls {
        let message = call(world).expect_err(words).to_string();
        assert!(message.contains(words), "{words:?} is not in {message:?}");
        assert_eq!((describe(world), world.events()), (before.clone(), vec![]), "after {message}");
    }
}

fn holding<'a>(slots: u32, items: &[(&'a str, u32)]) -> ContainerDef<'a> {
    ContainerDef { slots, items: stacks(items), ..Default::default() }
}

fn selling(item: &str, count: u32, price: u64) -> ShopDef<'_> {
    ShopDef { stock: vec![ItemStack { item, count, price }], ..Default::default() }
}

#[test]
fn contradictory_definitions_are_refused() {
    let (mut world, _) = street();
    let (door, chest, free) = (world.add_door(0.0, 1.0), world.add_crate(5.0, 0.0, &[]), world.add(ahead(9.0)));
    let garage = world.add_garage(9.0, 9.0, &[]);

    let item = |name, max_stack, cash_value| ItemDef { name, max_stack, cash_value, ..Default::default() };
    let priced = ContainerDef { items: selling("brick", 1, 5).stock, ..Default::default() };
    all_fail(
        &mut world,
        &[
            ("has a door and cannot also have a container", &|world| world.set_container(door, &holding(1, &[]))),
            ("has a container and cannot also have a shop", &|world| world.set_shop(chest, &ShopDef::default())),
            ("cannot also have a vehicle", &|world| world.set_vehicle(chest, &VehicleDef::default())),
            ("cannot also have a person", &|world| world.set_person(door, &PersonDef::default())),
            ("zero for a lock with a code", &|world| {
                world.set_lock(door, &LockDef { code: "1", pick_seconds: 1.0, ..brass_lock() })
            }),
            ("pick_tag", &|world| world.set_lock(door, &LockDef { pick_tag: "pin", ..brass_lock() })),
            ("entry 1: count is 2", &|world| world.set_container(free, &holding(2, &[("key", 1), ("brick", 2)]))),
            ("zero outside a shop", &|world| world.set_container(free, &priced)),
            ("capacity is 0", &|world| {
                world.set_garage(garage, &GarageDef { capacity: 0, cars: vec!["van"], ..Default::default() })
            }),
            ("capacity is 1", &|world| {
                world.set_garage(free, &GarageDef { cars: vec!["a", "b"], ..Default::default() })
            }),
            ("has tags", &|world| world.define_item(&ItemDef { tags: vec!["rich"], ..item("new", 1, 5) })),
            ("10, as before", &|world| world.define_item(&item("bill", 100, 20))),
        ],
    );
}

#[test]
fn unknown_item_kinds_are_refused() {
    let (mut world, player) = street();
    let (chest, free) = (world.add_crate(0.0, 1.0, &[("brick", 1)]), world.add(ahead(9.0)));
    let words = "item is \"Brick\" but must be the name of a defined item";
    let carrying = InventoryDef { items: stacks(&[("Brick", 1)]), ..Default::default() };
    all_fail(
        &mut world,
        &[
            (words, &|world| world.give_items(player, "Brick", 1).map(drop)),
            (words, &|world| world.remove_items(player, "Brick", 1).map(drop)),
            (words, &|world| world.add_contents(chest, "Brick", 1).map(drop)),
            (words, &|world| world.set_container(chest, &holding(9, &[("Brick", 1)]))),
            (words, &|world| world.set_inventory(player, &carrying)),
            (words, &|world| world.set_shop(free, &selling("Brick", 1, 1))),
            (words, &|world| world.set_ground_item(free, &GroundItemDef { item: "Brick", count: 1 })),
        ],
    );
}

#[test]
fn counts_and_prices_that_could_overflow_are_refused() {
    let (mut world, player) = street();
    let (shop, free) = (world.add_shop(0.0, 1.0), world.add(ahead(9.0)));
    let too_rich = InventoryDef { cash: MAX_CASH, items: stacks(&[("bill", 1)]), ..Default::default() };
    all_fail(
        &mut world,
        &[
            ("count is 4294967295", &|world| world.give_items(player, "bill", u32::MAX).map(drop)),
            ("count is 0", &|world| world.give_items(player, "bill", 0).map(drop)),
            ("count is 1000000001", &|world| world.restock(shop, 0, MAX_ITEM_COUNT + 1)),
            ("cash is 1000000000000001", &|world| world.set_cash(player, MAX_CASH + 1)),
            ("than there is room for", &|world| world.set_inventory(player, &too_rich)),
            ("price is", &|world| world.set_shop(shop, &selling("brick", 1, u64::MAX))),
            ("too many slots", &|world| world.set_container(free, &holding(MAX_ITEM_SLOTS + 1, &[]))),
            ("max_stack", &|world| {
                world.define_item(&ItemDef { name: "new", max_stack: u32::MAX, ..Default::default() })
            }),
        ],
    );
}

#[test]
fn values_out_of_range_missing_parts_and_stale_handles_are_refused() {
    let (mut world, player) = street();
    let (shop, free, gone) = (world.add_shop(0.0, 1.0), world.add(ahead(9.0)), world.add_door(0.0, 5.0));
    world.unregister(gone).unwrap();
    let command = |world: &mut World, target, command| world.command(player, target, command).map(drop);
    all_fail(
        &mut world,
        &[
            ("pick_seconds is NaN", &|world| world.set_lock(free, &LockDef { pick_seconds: f32::NAN, ..brass_lock() })),
            ("forward is", &|world| world.set_door(free, &DoorDef { forward: Vec3::NAN, ..Default::default() })),
            ("keep_open is -1", &|world| world.set_shop(free, &ShopDef { keep_open: -1.0, ..Default::default() })),
            ("still_speed", &|world| world.set_vehicle(free, &VehicleDef { still_speed: -1.0, ..Default::default() })),
            ("name is \"\"", &|world| world.define_item(&ItemDef::default())),
            ("line is 2", &|world| world.restock(shop, 2, 1)),
            ("slot is 2", &|world| command(world, None, Command::SelectSlot { slot: 2 })),
            ("count is 0", &|world| command(world, None, Command::DropItems { count: 0 })),
            ("bytes in code", &|world| command(world, Some(shop), Command::EnterCode { code: "9".repeat(65) })),
            ("one with a lock", &|world| world.set_locked(shop, true)),
            ("one with a garage", &|world| world.store_car(shop, "van").map(drop)),
            ("was removed", &|world| world.set_door_state(gone, DoorState::Shut)),
            ("was removed", &|world| command(world, Some(gone), Command::TakeItems { slot: 0, count: 1 })),
        ],
    );
}

#[test]
fn a_position_is_refused_if_any_one_coordinate_is_past_the_limit() {
    let (mut world, _) = scene();
    let id = world.add(ahead(1.0));
    for axis in DVec3::AXES {
        assert_eq!(world.move_interactables(&[id], &[axis * -limits::MAX_COORDINATE]), Ok(()));
        let refused = world.move_interactables(&[id], &[axis * limits::MAX_COORDINATE.next_up()]);
        assert_eq!(refused.map_err(|error| error.kind()), Err(ErrorKind::InvalidArgument), "{axis}");
    }
}

#[test]
fn a_batch_whose_lengths_differ_is_refused_and_moves_nothing() {
    let (mut world, _) = scene();
    let id = world.add(ahead(1.0));
    let error = world.move_interactables(&[id], &[DVec3::X; 2]).unwrap_err();
    assert!(error.to_string().contains("the length of positions"), "{error}");
    assert_eq!(world.pose(id).unwrap().position, DVec3::Z);
}
