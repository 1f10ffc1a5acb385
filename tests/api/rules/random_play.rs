//! Four characters do things at random in a crowded yard.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;

use super::*;

const BUDGET: u64 = 12;

pub struct Yard {
    pub world: World,
    pub characters: Vec<DetectorId>,
    car: Car,
    sleeper: InteractableId,
    safe: InteractableId,
    /// Bandages that were applied, by their data.
    used_up: BTreeMap<String, u64>,
}

/// Every object has a key, and each yard is the same.
pub fn yard() -> Yard {
    let (mut world, first) = street();
    let characters = vec![first, world.character(1.0, 0.0), world.character(0.0, 1.0), world.character(1.0, 1.0)];
    world.set_npc(characters[3], true).unwrap();
    characters
        .iter()
        .for_each(|&id| world.set_inventory(id, &InventoryDef { slots: 3, cash: 30, ..Default::default() }).unwrap());
    let (car, door, safe) =
        (world.add_car(-2.0, 0.0), world.add_door(2.0, 2.0), world.add_crate(2.0, -2.0, &[("bill", 150)]));
    world.set_lock(car.body, &LockDef { pick_seconds: 0.3, ..brass_lock() }).unwrap();
    world.set_lock(door, &brass_lock()).unwrap();
    world.set_lock(safe, &LockDef { code: "7", ..Default::default() }).unwrap();
    world.add_crate(0.0, -2.0, &[("bandage", 8), ("key", 1)]);
    world.add_items(0.0, 0.0, "bandage", 17);
    world.add_items(1.0, 0.0, "key", 1);
    world.add_items(0.0, 1.0, "bill", 2);
    let shop = world.add_shop(3.0, 0.0);
    let stock = [("bandage", 3, 20), ("brick", 1, 5)].map(|(item, count, price)| ItemStack { item, count, price });
    let wanted = vec![ItemStack { price: 4, ..stock[0] }];
    world.set_shop(shop, &ShopDef { stock: stock.into(), wanted, budget: Some(BUDGET), ..Default::default() }).unwrap();
    let variables = vec![VariableDef::new("batch", 0)];
    world
        .define_item(&ItemDef { name: "bandage", max_stack: 5, used_up: true, variables, ..Default::default() })
        .unwrap();
    for (batch, &id) in (1..).zip(&characters) {
        world.give_items_with_data(id, "bandage", 3, &[Field::new("batch", batch % 3)]).unwrap();
    }
    world.add_garage(2.0, 5.0, &["van", "bus"]);
    let sleeper = world.add_person(0.0, 2.5, PersonRole::Contact, Condition::Asleep);
    for (id, key) in world.interactables().into_iter().zip(1..) {
        world.edit_interactable(id, |def| def.key = key).unwrap();
    }
    for (&id, key) in characters.iter().zip(101..) {
        world.set_detector_def(id, &DetectorDef { key, ..world.detector_def(id).unwrap() }).unwrap();
    }
    Yard { world, characters, car, sleeper, safe, used_up: BTreeMap::new() }
}

pub fn random_command(rng: &mut Rng) -> Command {
    let (slot, count) = (rng.u32(..3), [1, 2, ALL][rng.usize(..3)]);
    match rng.u32(..16) {
        14 => Command::BuyItems { line: slot, count },
        15 => Command::SellItems { slot, count },
        0..3 => Command::TakeItems { slot, count },
        3 => Command::PutItems { slot, count },
        4 => Command::SelectSlot { slot },
        5 => Command::UseItem,
        6 => Command::DropItems { count },
        7 => Command::EnterCode { code: rng.u32(6..8).to_string() },
        8 => [Command::CloseContainer, Command::Release { slot: 0 }][rng.usize(..2)].clone(),
        _ => Command::Interact { slot: 0 },
    }
}

impl Yard {
    /// One thing that a character or the host does.
    pub fn play(&mut self, rng: &mut Rng) {
        let (world, id) = (&mut self.world, self.characters[rng.usize(..4)]);
        match rng.u32(..100) {
            0..15 => world.walk(id, rng.f64() * 7.0 - 3.5, 0.0, rng.f64() * 7.0 - 3.5),
            15..35 => {
                world.cast_probes(None, |_| true).unwrap();
                world.update(0.1).unwrap();
            }
            35 => [false, true].into_iter().for_each(|enabled| world.set_detector_enabled(id, enabled).unwrap()),
            36 => [false, true].into_iter().for_each(|active| world.set_active(self.car.wheel, active).unwrap()),
            37 => world.set_condition(self.sleeper, Condition::from_value(rng.u32(..4)).unwrap()).unwrap(),
            38 => world.set_locked([self.safe, self.car.body][rng.usize(..2)], rng.bool()).unwrap(),
            _ => _ = world.act(id, random_command(rng)),
        }
        for event in world.events().iter().filter(|event| event.kind == ItemUsed) {
            if world.text(event.name).unwrap() == "bandage" {
                let data = world.payload(event.message).unwrap();
                *self.used_up.entry(format!("bandage {:?}", data.fields())).or_default() += 1;
            }
        }
    }

    /// How many there are of each kind and data anywhere, with bills as cash.
    fn totals(&self) -> BTreeMap<String, u64> {
        let (world, things) = (&self.world, self.world.interactables());
        let tills = things.iter().filter_map(|&id| Some(BUDGET + world.takings(id).ok()? - world.spent(id).ok()?));
        let cash = tills.chain(self.characters.iter().map(|&id| world.cash(id).unwrap())).sum();
        let mut totals = self.used_up.clone();
        totals.insert("bill []".into(), cash);
        let lying = things.iter().map(|&id| (ObjectId::from(id), world.contents(id).unwrap()));
        for (holder, stacks) in
            lying.chain(self.characters.iter().map(|&id| (id.into(), world.inventory_items(id).unwrap())))
        {
            for (slot, ItemStack { item, count, .. }) in (0..).zip(stacks).filter(|pair| pair.1.count > 0) {
                assert!(item != "bill" || matches!(holder, ObjectId::Interactable(_)));
                let name = format!("{item} {:?}", world.item_data(holder, slot).unwrap());
                *totals.entry(name).or_default() += u64::from(count) * if item == "bill" { 10 } else { 1 };
            }
        }

        totals
    }
}

/// Runs `check` after each of many random steps, in each of many yards.
fn throughout_play(mut check: impl FnMut(&mut Yard, &mut Rng)) {
    for seed in 0..25 {
        println!("seed {seed}");
        let (mut yard, mut rng) = (yard(), Rng::with_seed(seed));
        for _ in 0..800 {
            yard.play(&mut rng);
            check(&mut yard, &mut rng);
        }
    }
}

#[test]
fn items_and_cash_are_conserved() {
    let (start, mut most_used) = (yard().totals(), 0);
    throughout_play(|yard, _| {
        assert_eq!(yard.totals(), start);
        most_used = most_used.max(yard.used_up.len());
    });
    assert!(most_used > 1);
}

#[test]
fn no_claim_has_two_owners_or_outlives_its_parties() {
    let mut seen = HashSet::new();
    throughout_play(|yard, rng| {
        let world = &mut yard.world;
        let claimed = world.detector_claims(yard.characters[0]).unwrap().first().map(|claim| claim.target);
        let lasting = [yard.car.body, yard.car.wheel, yard.sleeper, yard.safe];
        match (rng.u32(..200), claimed) {
            (0..4, Some(target)) if !lasting.contains(&target) => world.unregister(target).unwrap(),
            (4, _) => {
                world.destroy_detector(yard.characters[0]).unwrap();
                yard.characters[0] = world.character(0.0, 0.0);
                world.set_inventory(yard.characters[0], &InventoryDef::default()).unwrap();
            }
            _ => {}
        }
        let had: Vec<_> = world.detectors().flat_map(|id| world.detector_claims(id).unwrap()).collect();
        let borne: Vec<_> =
            world.interactables().into_iter().flat_map(|id| world.interactable_claims(id).unwrap()).collect();
        assert!(had.len() == borne.len() && had.iter().all(|claim| borne.contains(claim)), "{had:?} {borne:?}");
        assert_eq!(had.iter().map(|claim| (claim.kind, claim.target)).collect::<HashSet<_>>().len(), had.len());
        assert_eq!(had.iter().map(|claim| (claim.kind, claim.detector)).collect::<HashSet<_>>().len(), had.len());
        seen.extend(had.iter().map(|claim| claim.kind));
    });
    assert_eq!(seen, HashSet::from([ClaimKind::Hold, ClaimKind::Container, ClaimKind::Seat]));
}

#[test]
fn a_press_on_an_unchanged_world_does_exactly_what_the_prompt_offered() {
    use ActionKind::*;
    let mut seen = HashSet::new();
    throughout_play(|Yard { world, characters, .. }, rng| {
        let id = characters[rng.usize(..4)];
        world.step();
        let shown = world.focus(id).unwrap().zip(world.offers(id, None).unwrap().next());
        let Some((target, offer)) = shown.filter(|_| world.hold(id).unwrap().is_none() && rng.u32(..4) == 0) else {
            return;
        };
        let (is_door, outcome, events) =
            (world.door(target).unwrap().is_some(), world.try_interact(id).unwrap(), world.events());
        if offer.refusal != Reason::None {
            return assert_eq!((outcome, kinds(&events)), (refused(offer.refusal), vec![Refused]));
        }
        let effect = match offer.kind {
            Open | Close if is_door => DoorChanged,
            Open | Shop | Search | Drive | Ride | Carjack => ClaimTaken,
            Close => ClaimReleased,
            PickUp => ItemsGained,
            PickLock => HoldStarted,
            EnterCode => CodeRequested,
            Wake => ConditionChanged,
            TakeOut => CarTakenOut,
            Talk | Dismount => Interacted,
            other => panic!("nothing in the yard offers {other:?}"),
        };
        let effect = only(&events, effect);
        assert_eq!((outcome, effect.detector, effect.interactable), (DONE, id, target));
        if !matches!(offer.kind, PickLock | EnterCode) {
            let done = only(&events, Interacted);
            assert_eq!((done.action, done.prompt), (offer.kind, offer.prompt));
        }
        seen.insert(offer.kind);
    });
    assert_eq!(seen.len(), 14, "only {seen:?} came up");
}
