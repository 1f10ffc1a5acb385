//! Small inputs that ask for much memory, and what happens when memory does run out.

use std::ffi::CString;

use nearhand::ffi::*;
use nearhand::{EventKind, InteractableId};
use serde::Serialize;

use crate::c_calls::*;
use crate::cap::*;

const FIRST_MADE_KEY: u64 = 0xFFFF << 48 | 1;

fn encoded(value: impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(&value).unwrap()
}

/// What a piece is called in format 1, and in format 2 if it is a mechanic's.
type Label = (u8, &'static str);

const CONSUMED: Label = (0, "");
const GROUND_ITEM: Label = (21, "ground item");
const COPY: Label = (35, "instance");
const OTHER_MECHANICS: [&str; 11] =
    ["lock", "door", "person", "container", "shop", "inventory", "garage", "seat", "grabbable", "spawner", "unknown"];

fn header(format: u32) -> Vec<u8> {
    let scope = if format == 1 { &[][..] } else { &[0] };
    [b"NHSV", &format.to_le_bytes(), scope, &encoded(1u64 << 20)].concat()
}

/// Of records that each have one piece, with this label.
fn snapshot(format: u32, (tag, name): Label, pieces: impl IntoIterator<Item = (u64, Vec<u8>)>) -> Vec<u8> {
    let is_named = format > 1 && !name.is_empty();
    let label = if is_named { [&[16 + name.len() as u8], name.as_bytes()].concat() } else { vec![tag] };
    let record = |(key, piece): (u64, Vec<u8>)| (key.to_le_bytes(), [label.clone(), encoded(piece)].concat());
    sealed(&[header(format), encoded(Vec::from_iter(pieces.into_iter().map(record)))].concat())
}

/// A container whose every slot holds an item with the longest name.
fn hoard(world: WorldId, key: u64) -> InteractableId {
    let (id, name) = (keyed(world, key), CString::new(vec![b'x'; MAX_TEXT_BYTES as usize]).unwrap());
    unsafe {
        ok(nh_item_define(world, &nh_item_def { name: name.as_ptr(), ..def(nh_item_def_init) }));
        ok(nh_container_set(world, id, &nh_container_def { slots: MAX_ITEM_SLOTS, ..def(nh_container_def_init) }));
        ok(nh_container_add_contents(world, id, name.as_ptr(), MAX_ITEM_SLOTS));
    }
    id
}

#[test]
fn a_snapshot_cannot_reserve_memory_by_claiming_a_length() {
    capped(32, || {
        let world = new_world();
        let lengths = [1 << 20, u32::MAX.into(), 1 << 40, u64::MAX];
        for (format, claimed) in [1, 2].into_iter().flat_map(|format| lengths.map(|claimed| (format, claimed))) {
            let length = encoded(claimed);
            let all_records = sealed(&[header(format), length.clone()].concat());
            // The length as each of the first few fields of every kind of piece.
            let labels = (0..=40).map(|tag| (tag, "")).chain(OTHER_MECHANICS.map(|name| (0, name)));
            let pieces =
                labels.chain([GROUND_ITEM, COPY]).flat_map(|label| (0..4).map(move |zeros| (label, vec![0; zeros])));
            let snapshots =
                pieces.map(|(label, zeros)| snapshot(format, label, [(1, [zeros, length.clone()].concat())]));
            for bytes in snapshots.chain([all_records]) {
                let Trial { status, bytes: used } = trial(|| restore(world, &bytes));
                assert!(matches!(status, Status::Ok | Status::ErrorBadData) && used < 20_000, "{bytes:?}: {used}");
                while poll_event(world).is_some() {}
            }
        }
    });
}

#[test]
fn a_snapshot_of_the_smallest_objects_costs_memory_in_proportion() {
    capped(64, || {
        let pose = ([0f64; 3], [0f32, 0.0, 0.0, 1.0]);
        let dropped = encoded(("x", 1u32, Some((pose, 0f32, 0i32, 1u32))));
        let cases = [(CONSUMED, Vec::new()), (GROUND_ITEM, dropped)];
        for (format, (label, piece)) in [1, 2].into_iter().flat_map(|format| cases.clone().map(|case| (format, case))) {
            // Format 2 adds the item's data.
            let piece = [piece, vec![0; usize::from(format == 2 && label == GROUND_ITEM)]].concat();
            let pieces = (0..10_000).map(|at| (FIRST_MADE_KEY + at, piece.clone()));
            let (world, bytes) = (new_world(), snapshot(format, label, pieces));
            trial(|| restore(world, &bytes)).worked_within(25 * bytes.len() as u64);
        }
    });
}

#[test]
fn a_snapshot_that_fills_one_slot_of_a_pool_again_and_again_makes_one_copy() {
    capped(32, || {
        let world = new_world();
        let (spawner, template_id) = (keyed(world, 1), new_interactable(world));
        for child in [(); 200].map(|()| new_interactable(world)) {
            ok(unsafe { nh_interactable_set_parent(world, child, template_id, std::ptr::null()) });
        }
        ok(unsafe { nh_spawner_set(world, spawner, &nh_spawner_def { template_id, ..def(nh_spawner_def_init) }) });
        // The spawner's key, the slot, no descendants' keys, the place, that it is at that place, and nothing more.
        let copy = encoded((1u64, 0u32, 0u8, [0f32; 3], 0u8, [0u8; 7]));
        let bytes = snapshot(2, COPY, (0..2000).map(|at| (FIRST_MADE_KEY + at, copy.clone())));
        trial(|| restore(world, &bytes)).worked_within(25 * bytes.len() as u64);
        let spawned = std::iter::from_fn(|| poll_event(world)).filter(|event| event.kind == EventKind::Spawned);
        assert_eq!(spawned.count(), 201);
    });
}

#[test]
fn a_text_that_fills_a_list_is_lent_once() {
    capped(32, || {
        let world = new_world();
        let id = hoard(world, 0);
        let mut stacks = Vec::with_capacity(MAX_ITEM_SLOTS as usize);
        let list = || unsafe { nh_interactable_contents(world, id, stacks.as_mut_ptr(), MAX_ITEM_SLOTS, &mut 0) };
        trial(list).worked_within(500_000);
    });
}

#[test]
fn a_huge_count_is_refused_unmade_and_a_huge_text_unquoted() {
    capped(32, || {
        let world = new_world();
        let (id, name) = (new_interactable(world), c"rock".as_ptr());
        let add = |name, count| trial(|| unsafe { nh_container_add_contents(world, id, name, count) });
        ok(unsafe { nh_item_define(world, &nh_item_def { name, ..def(nh_item_def_init) }) });
        ok(unsafe { nh_container_set(world, id, &def(nh_container_def_init)) });
        add(name, MAX_ITEM_COUNT).was_refused(Status::Refused, "");
        let huge = CString::new(vec![1; 4_000_000]).unwrap();
        add(huge.as_ptr(), 1).was_refused(Status::ErrorLimit, MAX_TEXT_BYTES);
        let lock = nh_lock_def { pick_tag: huge.as_ptr(), ..def(nh_lock_def_init) };
        trial(|| unsafe { nh_lock_set(world, id, &lock) }).was_refused(Status::ErrorLimit, MAX_TEXT_BYTES);
    });
}

/// A snapshot spells out the name in every slot, so each of these would add 268 MB.
#[test]
#[ignore = "large: `cargo xtask test endurance` runs it"]
fn saving_stops_when_the_snapshot_passes_its_limit() {
    capped(4000, || {
        let world = new_world();
        (1..=100).for_each(|key| _ = hoard(world, key));
        assert_eq!(unsafe { nh_world_save(world, &mut std::ptr::null(), &mut 0) }, Status::ErrorLimit);
    });
}

/// As `docs/abi.md` says. It also shows that the cap is in force.
#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_aborts_the_process() {
    use std::os::unix::process::ExitStatusExt;
    let ended = in_child(16, || {
        let world = new_world();
        (0..1_000_000).for_each(|_| _ = new_interactable(world));
    });
    let std::process::Output { status, stderr, .. } = ended.expect("memory ran out");
    assert_eq!(status.signal(), Some(libc::SIGABRT));
    assert!(String::from_utf8_lossy(&stderr).contains("memory allocation of"));
}
