//! Doors, and the locks on them and on anything else.

use super::*;

#[test]
fn a_door_swings_away_from_whoever_opens_it_and_shuts_again() {
    let (mut world, player) = street();
    let door = world.add_door(0.0, 0.0);
    for (z, swing) in [(-1.0, DoorState::OpenForward), (1.0, DoorState::OpenBackward)] {
        world.walk(player, 0.4, 0.0, z);
        let opened = only(&world.press_on(player, "Open"), DoorChanged);
        assert_eq!((opened.detail, opened.detector, world.door_state(door).unwrap()), (swing as u32, player, swing));
        assert_eq!(only(&world.press_on(player, "Close"), DoorChanged).detail, DoorState::Shut as u32);
    }
}

#[test]
fn a_door_is_measured_from_its_doorway() {
    let (mut world, player) = street();
    world.add_door(0.0, 0.0);
    assert_eq!([1.75, 1.76].map(|x| world.prompt_at(player, x, 0.0)), ["Open", ""]);
}

#[test]
fn a_turned_door_swings_by_its_own_forward() {
    let (mut world, player) = street();
    let door = world.add_door(0.0, 1.0);
    world.edit_interactable(door, |def| def.rotation = Quat::from_xyzw(0.0, 1.0, 0.0, 0.0).into()).unwrap();
    world.press_on(player, "Open");
    assert_eq!(world.door_state(door).unwrap(), DoorState::OpenBackward);
}

#[test]
fn the_second_of_two_presses_on_open_does_not_shut_the_door() {
    let (mut world, first) = street();
    let (door, second) = (world.add_door(0.0, 1.0), world.character(0.0, 2.0));
    world.press_on(first, "Open");
    assert_eq!(world.try_interact(second).unwrap(), refused(Reason::OfferChanged));
    assert_eq!(world.door_state(door).unwrap(), DoorState::OpenForward);
}

#[test]
fn a_doors_own_prompt_stands_for_opening_only() {
    let (mut world, player) = street();
    let door = world.add_door(0.0, 1.0);
    world.set_prompt(door, "Open the vault").unwrap();
    world.press_on(player, "Open the vault");
    assert_eq!(world.prompt(player), "Close");
}

#[test]
fn a_door_keeps_the_hold_of_its_own_action_and_a_lock_leaves_other_slots_alone() {
    let (mut world, player) = street();
    let door = world.add_door(0.0, 1.0);
    world.set_actions(door, &[hold(1.0), ActionDef { slot: 1, ..action("knock") }]).unwrap();
    world.set_lock(door, &brass_lock()).unwrap();
    assert_eq!(world.prompt(player), "Open (Locked)");
    assert_eq!(world.press(player, 1).unwrap(), DONE);
    world.hand_over(player, "key", 1);
    world.press_on(player, "Unlock");
    assert!(world.is_locked(door).unwrap());
    assert_eq!(only(&world.tick(1.0), DoorChanged).detail, DoorState::OpenForward as u32);
}

#[test]
fn a_locked_door_or_container_says_locked_and_does_nothing() {
    let (mut world, player) = street();
    let (door, chest) = (world.add_door(0.0, 1.0), world.add_crate(10.0, 1.0, &[]));
    for (target, x) in [(door, 0.0), (chest, 10.0)] {
        world.set_lock(target, &brass_lock()).unwrap();
        assert_eq!(world.prompt_at(player, x, 0.0), "Open (Locked)");
        assert_eq!(world.try_interact(player).unwrap(), refused(Reason::Locked));
        assert_eq!(kinds(&world.events()), [Refused]);
    }
}

#[test]
fn a_carried_key_opens_a_door_or_a_container_and_unlocks_it_for_good() {
    let (mut world, player) = street();
    let (door, chest) = (world.add_door(0.0, 1.0), world.add_crate(10.0, 1.0, &[]));
    for (target, x, opening) in [(door, 0.0, DoorChanged), (chest, 10.0, ClaimTaken)] {
        world.set_lock(target, &brass_lock()).unwrap();
        world.walk(player, x, 0.0, 0.0);
        world.hand_over(player, "key", 1);
        assert_eq!(kinds(&world.press_on(player, "Unlock")), [LockChanged, Interacted, opening]);
        assert_eq!(world.remove_items(player, "key", 1).unwrap(), DONE);
        world.press_on(player, "Close");
        assert_eq!(world.prompt(player), "Open");
    }
}

#[test]
fn a_tag_from_the_games_own_inventory_is_a_key_too() {
    let (mut world, player) = scene();
    let terminal = world.add_with(ahead(1.0), &[ActionDef { kind: ActionKind::Hack, ..Default::default() }]);
    world.set_lock(terminal, &brass_lock()).unwrap();
    world.set_tag(player, "brass", true).unwrap();
    assert_eq!(only(&world.press_on(player, "Unlock"), Interacted).action, ActionKind::Hack);
}

#[test]
fn a_door_that_is_locked_while_open_can_be_shut_but_not_reopened() {
    let (mut world, player) = street();
    let door = world.add_door(0.0, 1.0);
    world.set_door_state(door, DoorState::OpenForward).unwrap();
    world.set_lock(door, &brass_lock()).unwrap();
    world.press_on(player, "Close");
    assert_eq!(world.prompt(player), "Open (Locked)");
}

fn keypad(world: &mut World, target: InteractableId) {
    world.set_lock(target, &LockDef { code: "1947", ..Default::default() }).unwrap();
}

#[test]
fn a_keypad_asks_for_its_code_from_either_side() {
    let (mut world, player) = street();
    let door = world.add_door(0.0, 0.0);
    keypad(&mut world, door);
    for z in [-1.0, 1.0] {
        world.walk(player, 0.0, 0.0, z);
        assert_eq!(story(&world.press_on(player, "Enter code")), [(CodeRequested, door, Reason::None)]);
    }
    assert_eq!(world.enter(player, "1947"), DONE);
    assert_eq!(only(&world.events(), LockChanged).detail, 0);
    assert_eq!(world.prompt(player), "Open");
}

#[test]
fn after_a_wrong_code_a_keypad_takes_none_for_a_second() {
    let (mut world, player) = street();
    let door = world.add_door(0.0, 1.0);
    keypad(&mut world, door);
    world.step();
    assert_eq!(world.enter(player, "194"), refused(Reason::WrongCode));
    world.tick(0.5);
    assert_eq!(world.enter(player, "1947"), refused(Reason::CoolingDown));
    world.tick(0.5);
    assert_eq!(world.enter(player, "1947"), DONE);
}

#[test]
fn the_right_code_is_refused_from_afar_or_through_a_wall() {
    let (mut world, player) = scene_with(DetectorDef { sight: true, ..Default::default() });
    let door = world.add_door(0.0, 1.0);
    keypad(&mut world, door);
    let enter =
        |world: &mut World| world.command(player, Some(door), Command::EnterCode { code: "1947".into() }).unwrap();
    world.step_hiding(&[door]);
    assert_eq!(enter(&mut world), refused(Reason::Blocked));
    world.step_hiding(&[]);
    world.walk(player, 0.0, 0.0, -9.0);
    assert_eq!(enter(&mut world), refused(Reason::OutOfRange));
    world.walk(player, 0.0, 0.0, 0.0);
    assert_eq!(enter(&mut world), DONE);
}

#[test]
fn asking_for_a_code_or_picking_a_lock_does_not_use_what_is_locked() {
    for (lock, prompt) in [(("1947", 0.0), "Enter code"), (("", 1.0), "Pick lock")] {
        let (mut world, player) = street();
        let (button, gate) = (
            world.add(InteractableDef { single_use: true, ..preset(Preset::Terminal, 0.0, 1.0) }),
            world.add(ahead(9.0)),
        );
        world.set_links(button, &[Link { target: gate, action: "open" }]).unwrap();
        world.set_lock(button, &LockDef { code: lock.0, pick_seconds: lock.1, ..Default::default() }).unwrap();
        let happened = kinds(&[world.press_on(player, prompt), world.tick(1.0)].concat());
        assert!(!happened.contains(&Interacted) && !happened.contains(&Linked), "{happened:?}");
        assert!(world.interactable_def(button).unwrap().enabled);
    }
}

#[test]
fn picking_can_require_a_tool() {
    let (mut world, player) = street();
    let door = world.add_door(0.0, 1.0);
    world.set_lock(door, &LockDef { pick_seconds: 2.0, pick_tag: "lockpick", ..brass_lock() }).unwrap();
    assert_eq!(world.prompt(player), "Open (Locked)");
    world.set_tag(player, "lockpick", true).unwrap();
    assert_eq!(world.prompt(player), "Pick lock");
    world.hand_over(player, "key", 1);
    assert_eq!(world.prompt(player), "Unlock");
}

#[test]
fn a_new_start_changes_only_a_door_that_play_has_not() {
    let (mut world, player) = street();
    let door = world.add_door(0.0, 1.0);
    world.press_on(player, "Open");
    world.set_door(door, &DoorDef { forward: Vec3::Z, ..Default::default() }).unwrap();
    assert_eq!(world.door_state(door).unwrap(), DoorState::OpenForward);
    for (door, state) in [(door, DoorState::OpenForward), (world.add_door(5.0, 5.0), DoorState::OpenBackward)] {
        world.set_door(door, &DoorDef { state: DoorState::OpenBackward, ..Default::default() }).unwrap();
        assert_eq!(world.events().last().unwrap().detail, state as u32);
    }
}
