use super::*;

fn priced(item: &str, count: u32, price: u64) -> ItemStack<'_> {
    ItemStack { item, count, price }
}

/// It sells iron at 3, and Ann has it open.
fn shop(def: ShopDef<'_>) -> (World, DetectorId, InteractableId) {
    let (mut world, ann, shop, _) = workshop();
    world.set_shop(shop, &ShopDef { stock: vec![priced("iron", 20, 3)], ..def }).unwrap();
    press(&mut world, ann);
    (world, ann, shop)
}

fn refused(reason: Reason) -> Result<Outcome> {
    Ok(Outcome::Refused(reason))
}

#[test]
fn a_quantity_is_bought_whole_or_not_at_all_and_taking_still_buys_one() -> Result {
    let (mut world, ann, shop) = shop(default());
    let buy = |world: &mut World, count| world.command(ann, None, Command::BuyItems { line: 0, count });
    assert_eq!([buy(&mut world, 4), buy(&mut world, 21)], [refused(Reason::TooExpensive), refused(Reason::TooFew)]);
    world.set_cash(ann, 100)?;
    assert_eq!([buy(&mut world, 11), buy(&mut world, 7)], [refused(Reason::Full), Ok(DONE)]);
    world.command(ann, None, Command::TakeItems { slot: 0, count: 2 })?;
    assert_eq!((world.cash(ann)?, world.takings(shop)?, world.contents(shop)?), (76, 24, vec![priced("iron", 12, 3)]));
    Ok(())
}

#[test]
fn by_default_it_buys_nothing_and_serves_one() -> Result {
    let (mut world, ann, _) = shop(default());
    let bob = world.join(player(BOB));
    world.give_items(ann, "iron", 1)?;
    assert_eq!(world.command(ann, None, Command::SellItems { slot: 0, count: 1 }), refused(Reason::NotWanted));
    assert_eq!(Ok(press(&mut world, bob)), refused(Reason::Taken));
    Ok(())
}

#[test]
fn it_pays_within_its_budget_and_sells_again_what_it_has_bought() -> Result {
    let (mut world, ann, shop) =
        shop(ShopDef { wanted: vec![priced("iron", 0, 1), priced("sword", 0, 4)], budget: Some(7), ..default() });
    world.give_items(ann, "iron", 3).and(world.give_items(ann, "sword", 2))?;
    let sell = |world: &mut World, slot, count| world.command(ann, None, Command::SellItems { slot, count });
    assert_eq!(
        [sell(&mut world, 0, 9), sell(&mut world, 1, 2), sell(&mut world, 1, 1)],
        [Ok(DONE), refused(Reason::OverBudget), Ok(DONE)]
    );
    assert_eq!((world.cash(ann)?, world.spent(shop)?), (17, 7));
    assert_eq!(world.contents(shop)?, [priced("iron", 23, 3), priced("sword", 1, 4)]);
    world.command(ann, None, Command::BuyItems { line: 0, count: 2 })?;
    assert_eq!(sell(&mut world, 1, 1), Ok(DONE), "its takings add to its budget");
    Ok(())
}

#[test]
fn several_customers_each_see_the_stock_and_the_last_item_goes_to_the_first() -> Result {
    let mut game = online(|world, shop| {
        world.set_shop(shop, &ShopDef { stock: vec![priced("iron", 1, 3)], max_customers: 2, ..default() })
    });
    assert_eq!([game.press(0), game.press(1)], [DONE; 2]);
    game.frame(0.0);
    let late = game.server.join(player(103));
    assert_eq!(Ok(press(&mut game.server, late)), refused(Reason::Taken));
    for (client, key) in game.clients.iter_mut().zip([ANN, BOB]) {
        client.command(character(client, key), None, Command::BuyItems { line: 0, count: 1 })?;
    }
    let [_, on_ann, on_bob] = game.frame(0.0);
    assert_eq!(
        ([answers(&on_ann), answers(&on_bob)], of_kind(&on_bob, ContentsChanged).len()),
        ([vec![Reason::None], vec![Reason::SoldOut]], 1)
    );
    assert!(game.agrees());
    let shop = object(&game.server, MACHINE);
    game.server.set_lock(shop, &LockDef { locked: false, ..default() }).and(game.server.set_locked(shop, true))?;
    assert_eq!(game.server.interactable_claims(shop)?, []);
    Ok(())
}

#[test]
fn the_customers_of_one_machine_are_all_there_after_a_restore() -> Result {
    let (mut world, _, shop) = shop(ShopDef { max_customers: 30, ..default() });
    for key in 200..220 {
        let id = world.join(player(key));
        press(&mut world, id);
    }
    let snapshot = world.save()?;
    world.reset(shop).and(world.restore(&snapshot))?;
    assert_eq!(world.interactable_claims(shop)?.len(), 21);
    Ok(())
}

#[test]
fn a_buyer_does_not_get_a_worn_item_in_place_of_the_one_that_it_saw() -> Result {
    let wanted = vec![ItemStack { item: "sword", count: 0, price: 1 }];
    let mut game = online(|world, machine| {
        world.set_shop(machine, &ShopDef { wanted: wanted.clone(), max_customers: 2, ..default() })
    });
    let bob = character(&game.server, BOB);
    game.ask();
    game.server.try_interact(bob)?;
    let sell = |server: &mut World, wear| {
        server.give_items_with_data(bob, "sword", 1, &[Field::new("wear", wear)])?;
        let slot = server.inventory_items(bob)?.iter().rposition(|stack| stack.count > 0).unwrap() as u32;
        server.command(bob, None, Command::SellItems { slot, count: 1 })
    };
    let buy = Command::BuyItems { line: 0, count: 1 };
    sell(&mut game.server, 1)?;
    game.frame(0.0);
    game.server.command(bob, None, buy.clone()).and(sell(&mut game.server, 3))?;
    for answer in [Reason::OfferChanged, Reason::None] {
        let client = &mut game.clients[0];
        client.command(character(client, ANN), None, buy.clone())?;
        assert_eq!(answers(&game.frame(0.0)[1]), [answer]);
    }
    Ok(())
}
