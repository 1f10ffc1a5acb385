//! Each typed event names what the flat event holds.

use crate::scene::*;

fn heard(world: &mut World) -> Vec<TypedEvent> {
    world.poll_events().map(TypedEvent::from).collect()
}

#[test]
fn a_hold_reports_its_offer_and_then_its_progress() {
    let (mut world, detector) = scene();
    let interactable = world.register(&ahead(1.0)).unwrap();
    world.set_actions(interactable, &[hold(2.0)]).unwrap();
    world.update(0.0).unwrap();
    assert!(matches!(heard(&mut world)[0], TypedEvent::FocusGained { hold_seconds: 2.0, refusal: Reason::None, .. }));

    world.try_interact(detector).unwrap();
    world.update(0.5).unwrap();
    world.release(detector, 0).unwrap();
    let (events, slot, progress, reason) = (heard(&mut world), 0, 0.25, Reason::Released);
    assert!(events.contains(&TypedEvent::HoldProgress { detector, interactable, slot, progress }));
    assert!(events.contains(&TypedEvent::HoldCancelled {
        detector,
        interactable,
        slot,
        progress,
        reason,
        message: TextId::EMPTY
    }));
}

#[test]
fn an_amount_is_cash_a_count_or_a_key() {
    let (mut world, detector) = scene();
    world.define_item(&ItemDef { name: "apple", max_stack: 9, ..Default::default() }).unwrap();
    world.set_inventory(detector, &InventoryDef::default()).unwrap();
    world.set_cash(detector, limits::MAX_CASH).unwrap();
    let cash = limits::MAX_CASH;
    assert!(heard(&mut world).contains(&TypedEvent::InventoryChanged { detector, selected_slot: 0, cash }));

    world.give_items(detector, "apple", 3).unwrap();
    let gained = heard(&mut world).into_iter().find_map(|event| match event {
        TypedEvent::ItemsGained { source, item, count, .. } => Some((source, world.text(item).unwrap(), count)),
        _ => None,
    });
    assert_eq!(gained, Some((None, "apple", 3)));

    let key = u64::MAX >> 2;
    let coin = world.register(&InteractableDef { key, ..ahead(1.0) }).unwrap();
    let before = world.save().unwrap();
    world.consume(coin).unwrap();
    world.restore(&before).unwrap();
    let events = heard(&mut world);
    assert!(
        events.contains(&TypedEvent::Revived { key, area_name: TextId::EMPTY })
            && events.ends_with(&[TypedEvent::Restored]),
        "{events:?}"
    );
}

#[test]
fn a_detail_is_a_flag_or_an_enum() {
    let (mut world, player) = scene();
    let interactable = world.register(&ahead(1.0)).unwrap();
    world.set_lock(interactable, &LockDef::default()).unwrap();
    world.set_person(interactable, &PersonDef::default()).unwrap();
    heard(&mut world);

    world.set_locked(interactable, false).unwrap();
    world.set_condition(interactable, Condition::Dead).unwrap();
    world.reserve(player, interactable).unwrap();
    let (detector, kind) = (Some(player), ClaimKind::Reservation);
    let expected = [
        TypedEvent::LockChanged { detector: None, interactable, locked: false },
        TypedEvent::ConditionChanged { detector: None, interactable, condition: Condition::Dead },
        TypedEvent::ClaimTaken { detector, holder: None, interactable, kind, place: 0 },
    ];
    assert_eq!(heard(&mut world), expected);
}

#[test]
fn a_value_that_the_kind_cannot_have_is_malformed() {
    let (mut world, _) = scene();
    let lever = world.register(&ahead(1.0)).unwrap();
    world.trigger(lever).unwrap();
    let sound = world.poll_event().unwrap();
    for event in [
        Event { kind: EventKind::DoorChanged, detail: 99, ..sound },
        Event { kind: EventKind::ItemsGained, amount: -1, ..sound },
    ] {
        assert_eq!(TypedEvent::from(event), TypedEvent::Malformed(event));
    }
}
