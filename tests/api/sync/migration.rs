//! Opening snapshots of the first format.

use super::format_1::downgraded;
use super::observe::{assert_saves, pieces, seeds};
use super::town::{self, AREAS, Build, town};
use super::*;

#[test]
fn a_save_of_format_1_opens_whole_whether_or_not_its_level_is_loaded() {
    for mut rng in seeds(12) {
        let mut world = town(Build::Server, 4);
        (0..rng.u32(20..150)).for_each(|_| town::play(&mut world, 4, &mut rng));
        town::unload(&mut world, AREAS[rng.usize(..AREAS.len())]);
        let current = world.save().unwrap();
        for mut later in [town::empty(), world] {
            later.restore(&downgraded(&current)).unwrap();
            assert_eq!(downgraded(&later.save().unwrap()), downgraded(&current));
        }
    }
}

#[test]
fn a_save_of_format_1_with_a_bad_piece_is_refused() {
    let record = |pieces: &[u8]| {
        let content = (*b"NHSV", 1u32.to_le_bytes(), 0u8, &[(1u64.to_le_bytes(), pieces)][..], [0u8; 4]);
        let mut bytes = postcard::to_stdvec(&content).unwrap();
        reseal(&mut bytes);
        bytes
    };
    let (mut world, _) = scene();
    world.restore(&record(&[1, 1, 0, 16, 1, 0, 17, 1, 2, 24, 1, 9])).unwrap();
    let before = world.save().unwrap();
    let cases: [(&[u8], &str); 6] = [
        (&[17, 1, 2, 16, 1, 0], "out of order"),
        (&[17, 1, 2, 17, 1, 2], "repeated"),
        (&[17, 1, 2, 1, 1, 0], "out of order"),
        (&[6, 1, 0], "unknown piece 6"),
        (&[17, 1, 3], "key 1 is invalid"),
        (&[17, 2, 0], "cut short"),
    ];
    for (pieces, cause) in cases {
        let error = world.restore(&record(pieces)).unwrap_err();
        assert!(error.kind() == ErrorKind::BadData && error.to_string().contains(cause), "{error}");
        assert_saves(&world, &before);
    }
}

/// A spawner of carts that have a button, a handle one unit above that, and a latch. Their user data is 1, 2 and 3.
fn cart_spawner(world: &mut World, is_rearranged: bool) -> InteractableId {
    let up = Pose::at(DVec3::Y);
    let mut blank = |user_data| {
        world.register(&InteractableDef { active: false, user_data, ..InteractableDef::default() }).unwrap()
    };
    let order @ [button, handle, latch] = [1, 2, 3].map(&mut blank);
    let template = if is_rearranged { handle } else { button };
    if is_rearranged {
        world.set_parent(latch, Some(handle), Some(Pose::at(-DVec3::Y))).unwrap();
        world.set_parent(button, Some(latch), Some(Pose::default())).unwrap();
        assert!(world.set_format_1_order(handle, &[button, handle, handle], up).is_err());
        world.set_format_1_order(handle, &order, up).unwrap();
    } else {
        world.set_parent(handle, Some(button), Some(up)).unwrap();
        world.set_parent(latch, Some(button), Some(Pose::default())).unwrap();
    }
    let spawner = world.register(&InteractableDef { key: 5, ..InteractableDef::default() }).unwrap();
    world.set_spawner(spawner, &SpawnerDef { template: Some(template), count: 1, ..SpawnerDef::default() }).unwrap();
    world.update(0.1).unwrap();
    spawner
}

/// The button, the handle and the latch of a spawner's cart.
fn cart(world: &World, spawner: InteractableId) -> Vec<InteractableId> {
    let mut parts = vec![world.copies(spawner).unwrap()[0]];
    for next in 0..3 {
        parts.extend(Vec::from_iter(world.kernel().interactable(parts[next]).children()));
    }
    parts.sort_by_key(|&id| world.kernel().interactable(id).user_data());
    parts
}

fn describe_cart(world: &World, spawner: InteractableId) -> Vec<(u64, bool, [i64; 3])> {
    let describe = |id| {
        let (def, at) = (world.interactable_def(id).unwrap(), world.pose(id).unwrap().position);
        (def.key, def.enabled, (at * 1000.0).round().as_i64vec3().to_array())
    };
    cart(world, spawner).into_iter().map(describe).collect()
}

#[test]
fn a_copy_of_format_1_fits_a_rearranged_template_even_after_a_save_in_which_it_was_not_loaded() {
    for disabled in [1, 2] {
        let mut old = town::empty();
        let spawner = cart_spawner(&mut old, false);
        old.set_enabled(cart(&old, spawner)[disabled], false).unwrap();
        let expected = describe_cart(&old, spawner);

        let mut unloaded = town::empty();
        unloaded.restore(&downgraded(&old.save().unwrap())).unwrap();
        let mut snapshot = unloaded.save().unwrap();
        for _ in 0..2 {
            let mut world = town::empty();
            world.restore(&snapshot).unwrap();
            let spawner = cart_spawner(&mut world, true);
            world.update(0.1).unwrap();
            assert_eq!(describe_cart(&world, spawner), expected);
            snapshot = world.save().unwrap();
            let instances = pieces(&snapshot).into_iter().flat_map(|record| record.1);
            assert_eq!(instances.filter(|piece| piece.1 == "instance").count(), 1);

            let handle = cart(&world, spawner)[1];
            [true, false].into_iter().for_each(|enabled| world.set_enabled(handle, enabled).unwrap());
            world.update(0.1).unwrap();
            assert!(!world.has_interactable(handle), "disabling it now returns it to the pool");
        }
    }
}

#[test]
fn a_copy_of_format_1_outlives_a_consumed_part_that_has_become_its_top() {
    let mut old = town::empty();
    let spawner = cart_spawner(&mut old, false);
    let before = describe_cart(&old, spawner);
    old.consume(cart(&old, spawner)[1]).unwrap();

    let mut world = town::empty();
    let spawner = cart_spawner(&mut world, true);
    world.restore(&downgraded(&old.save().unwrap())).unwrap();
    world.update(0.1).unwrap();
    let after = describe_cart(&world, spawner);
    assert_eq!((after[0], after[1].1, after[2]), (before[0], false, before[2]));
}
