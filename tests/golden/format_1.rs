//! A file that every version must open.

use nearhand::glam::dvec3;
use nearhand::*;

use super::script::Interpreter;

const SNAPSHOT: &[u8] = include_bytes!("format-1.snapshot");

/// A key and its pieces.
type Record<'a> = ([u8; 8], &'a [u8]);

#[test]
fn the_file_has_every_kind_of_piece() {
    let (_, records) = postcard::from_bytes::<(u64, Vec<Record<'_>>)>(&SNAPSHOT[8..]).unwrap();
    let mut tags = std::collections::BTreeSet::new();
    for (_, mut record) in records {
        while let Ok(((tag, _), rest)) = postcard::take_from_bytes::<(u8, &[u8])>(record) {
            tags.insert(tag);
            record = rest;
        }
    }
    assert_eq!(tags, (0..=5).chain(16..=25).chain(32..=35).collect());
}

#[test]
fn every_piece_of_the_file_is_in_the_next_save() -> Result {
    let mut world = World::new(&WorldDef::default())?;
    world.restore(SNAPSHOT)?;
    let saved = world.save()?;
    let (generated, old) = postcard::from_bytes::<(u64, Vec<Record<'_>>)>(&SNAPSHOT[8..]).unwrap();
    let (generated_now, new) = postcard::from_bytes::<(u64, Vec<Record<'_>>)>(&saved[9..]).unwrap();
    assert_eq!((generated_now, new.len()), (generated, old.len()));
    for ((key, mut old), (key_now, new)) in old.into_iter().zip(new) {
        assert_eq!(key_now, key);
        while let Ok(((tag, content), rest)) = postcard::take_from_bytes::<(u8, &[u8])>(old) {
            assert!(content.is_empty() || new.windows(content.len()).any(|bytes| bytes == content), "{key:?}: {tag}");
            old = rest;
        }
    }
    Ok(())
}

#[test]
fn a_snapshot_of_format_1_opens() -> Result {
    let mut world = Interpreter::scene_alone().world;
    world.restore(SNAPSHOT)?;
    let [ann, bob] = [100, 101].map(|key| world.detector_with_key(key).unwrap());
    let thing = |key| world.interactable_with_key(key).unwrap();
    let stack = ItemStack::new;

    assert!(world.is_consumed(150) && !world.interactable_def(thing(120))?.enabled && world.has_tag(bob, "priest")?);
    assert_eq!((world.is_locked(thing(140))?, world.is_locked(thing(143))?), (false, true));
    assert_eq!(world.door_state(thing(140))?, DoorState::OpenForward);
    assert_eq!(world.condition(thing(161))?, Condition::Standing);
    assert_eq!(world.contents(thing(151))?[..2], [stack("", 0), stack("bandage", 3)]);
    assert_eq!((world.contents(thing(152))?[0].count, world.takings(thing(152))?), (1, 30));
    assert_eq!(world.contents(thing(153))?, [stack("bandage", 9)]);
    assert_eq!((world.cash(ann)?, world.selected_slot(ann)?), (55, 1));
    assert_eq!(world.inventory_items(ann)?[0], stack("brass_key", 1));
    assert_eq!(world.stored_cars(thing(173))?.len(), 0);
    assert_eq!((world.driver(thing(170))?, world.open_container(bob)?), (Some(ann), Some(thing(151))));
    assert_eq!(world.socket_item(thing(181))?, Some(thing(180)));
    assert!(world.grabbable_status(thing(182))?.unwrap().velocity.linear.z < -7.0);
    assert_eq!(world.spawner_status(thing(111))?.unwrap().active, 2);
    let dropped = thing(0xFFFF << 48 | 4);
    assert_eq!(
        (world.pose(dropped)?.position, world.contents(dropped)?),
        (dvec3(57.5, 0.0, 0.0), vec![stack("bandage", 1)])
    );

    let mut attempt = |x, command| {
        world.move_detector(bob, dvec3(x, 0.0, 0.0), glam::Vec3::NEG_Z)?;
        world.update(0.0)?;
        world.command(bob, None, command)
    };
    assert_eq!(attempt(20.0, Command::Interact { slot: 0 })?, Outcome::Refused(Reason::CoolingDown));
    assert_eq!(attempt(25.0, Command::Interact { slot: 1 })?, Outcome::Nothing);
    assert_eq!(attempt(45.0, Command::EnterCode { code: "9999".into() })?, Outcome::Refused(Reason::CoolingDown));
    world.update(2.0)?;
    assert_eq!(world.spawner_status(world.interactable_with_key(111).unwrap())?.unwrap().active, 3);
    Ok(())
}
