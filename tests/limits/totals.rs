//! The limits that many calls add up to.

use std::ffi::CString;
use std::ptr::null;

use nearhand::ffi::*;
use nearhand::glam::{DVec3, dvec3};
use nearhand::{DetectorId, EventKind, InteractableId};

use crate::c_calls::*;
use crate::cap::*;

#[track_caller]
fn fill_to_limit(limit: u32, bytes_each: u64, mut add: impl FnMut(u32) -> Status) {
    fill(limit, bytes_each, &mut add);
    trial(|| add(limit)).was_refused(Status::ErrorLimit, limit);
}

#[test]
fn worlds() {
    capped(256, || {
        let (def, mut last) = (def(nh_world_def_init), WorldId::default());
        fill_to_limit(MAX_WORLDS, 48_000, |_| unsafe { nh_world_create(&def, &mut last) });
        ok(nh_world_destroy(last));
        new_world();
    });
}

#[test]
fn tags_on_a_detector_and_chains_of_parents() {
    capped(32, || {
        let world = new_world();
        let player = new_detector(world);
        fill_to_limit(MAX_TAGS, 250, |number| unsafe {
            nh_detector_set_tag(world, player, CString::new(number.to_string()).unwrap().as_ptr(), 1)
        });
        let chain: Vec<_> = (0..=MAX_PARENT_DEPTH).map(|_| new_interactable(world)).collect();
        let link =
            |at: u32| unsafe { nh_interactable_set_parent(world, chain[at as usize + 1], chain[at as usize], null()) };
        fill(MAX_PARENT_DEPTH - 1, 1000, link);
        trial(|| link(MAX_PARENT_DEPTH - 1)).was_refused(Status::ErrorLimit, MAX_PARENT_DEPTH);
    });
}

/// On a grid, a metre from the next.
fn place(number: u32) -> DVec3 {
    dvec3((number % 4000).into(), 0.0, (number / 4000).into())
}

fn register(world: WorldId, number: u32) -> Status {
    let def = nh_interactable_def { position: place(number), ..def(nh_interactable_def_init) };
    unsafe { nh_interactable_register(world, &def, &mut InteractableId::default()) }
}

fn create_detector(world: WorldId, number: u32) -> Status {
    let def = nh_detector_def { position: place(number), ..def(nh_detector_def_init) };
    unsafe { nh_detector_create(world, &def, &mut DetectorId::default()) }
}

const BYTES_FOR_AN_INTERACTABLE: u64 = 250;
const BYTES_FOR_A_DETECTOR: u64 = 1500;

#[test]
fn many_objects() {
    capped(64, || {
        let world = new_world();
        fill(MAX_OBJECTS / 200, BYTES_FOR_AN_INTERACTABLE, |number| register(world, number));
        fill(MAX_DETECTORS / 64, BYTES_FOR_A_DETECTOR, |number| create_detector(world, number));
    });
}

#[test]
#[ignore = "large: `cargo xtask test endurance` runs it"]
fn the_most_interactables() {
    capped(3500, || {
        let world = new_world();
        let player = new_detector(world);
        fill_to_limit(MAX_OBJECTS, BYTES_FOR_AN_INTERACTABLE, |number| register(world, number));
        ok(nh_world_update(world, 0.0));
        ok(nh_interactable_unregister(world, output(|out| unsafe { nh_detector_focus(world, player, out) })));
        ok(register(world, 0));
    });
}

#[test]
#[ignore = "large: `cargo xtask test endurance` runs it"]
fn the_most_detectors() {
    capped(3000, || {
        let world = new_world();
        fill_to_limit(MAX_DETECTORS, BYTES_FOR_A_DETECTOR, |number| create_detector(world, number));
        (0..MAX_DETECTORS).for_each(|number| ok(register(world, number)));
        ok(nh_world_update(world, 0.0));
        let focused = std::iter::from_fn(|| poll_event(world)).filter(|event| event.kind == EventKind::FocusGained);
        let focused: Vec<_> = focused.map(|event| event.detector).collect();
        assert_eq!(focused.len(), MAX_DETECTORS as usize);
        ok(nh_detector_destroy(world, focused[0]));
        ok(create_detector(world, 0));
        ok(nh_world_update(world, 0.0));
    });
}

#[test]
fn events_that_wait() {
    capped(220, || {
        let world = new_world();
        let (bell, player) = (new_interactable(world), new_detector(world));
        fill(MAX_QUEUED_EVENTS, 250, |_| nh_interactable_trigger(world, bell));
        // At the limit an update is let in, and none of its events is dropped.
        ok(nh_world_update(world, 0.0));
        trial(|| nh_world_update(world, 0.0)).was_refused(Status::ErrorEventsNotPolled, MAX_QUEUED_EVENTS);
        trial(|| nh_detector_try_interact(world, player)).was_refused(Status::ErrorEventsNotPolled, MAX_QUEUED_EVENTS);
        poll_event(world);
        trial(|| nh_interactable_trigger(world, bell)).was_refused(Status::ErrorEventsNotPolled, MAX_QUEUED_EVENTS + 1);
        poll_event(world);
        ok(nh_interactable_trigger(world, bell));
        ok(nh_detector_destroy(world, player));
    });
}
