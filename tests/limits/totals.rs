//! The limits that many calls add up to, and those on snapshots and messages.

use std::ffi::CString;
use std::ptr::null;

use nearhand::ffi::*;
use nearhand::glam::dvec3;
use nearhand::limits::*;
use nearhand::{DetectorId, EventKind, InteractableId, Reason};

use crate::c_calls::*;
use crate::cap::*;

/// Makes `count` calls, which all work and together take at most `bytes_each`.
#[track_caller]
fn fill(count: u32, bytes_each: u64, mut add: impl FnMut(u32) -> Status) {
    let all = trial(|| (0..count).map(&mut add).find(|&status| status != Status::Ok).unwrap_or(Status::Ok));
    println!("{count} took {} bytes each", all.bytes / u64::from(count));
    all.worked_within(bytes_each * u64::from(count));
}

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

/// Registers one on a grid, a metre from the next.
fn register(world: WorldId, number: u32) -> Status {
    let position = dvec3((number % 4000).into(), 0.0, (number / 4000).into());
    let def = nh_interactable_def { position, ..def(nh_interactable_def_init) };
    unsafe { nh_interactable_register(world, &def, &mut InteractableId::default()) }
}

fn create_detector(world: WorldId) -> Status {
    unsafe { nh_detector_create(world, &def(nh_detector_def_init), &mut DetectorId::default()) }
}

const BYTES_FOR_AN_INTERACTABLE: u64 = 250;
const BYTES_FOR_A_DETECTOR: u64 = 1500;

/// The most detectors would take too many gigabytes, so only interactables are tried at the limit. Both have one check.
#[test]
fn many_objects() {
    capped(64, || {
        let world = new_world();
        fill(MAX_OBJECTS / 200, BYTES_FOR_AN_INTERACTABLE, |number| register(world, number));
        fill(MAX_OBJECTS / 1000, BYTES_FOR_A_DETECTOR, |_| create_detector(world));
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

/// A world and its end of a connection.
#[derive(Clone, Copy)]
struct End(WorldId, DetectorId);

impl End {
    fn new() -> Self {
        let (world, def) = (new_world(), nh_detector_def { key: 1, ..def(nh_detector_def_init) });
        let player = output(|out| unsafe { nh_detector_create(world, &def, out) });
        ok(unsafe { nh_inventory_set(world, player, &self::def(nh_inventory_def_init)) });
        Self(world, player)
    }

    fn take(self) -> Vec<u8> {
        let mut length = 0;
        let bytes = output(|bytes| unsafe { nh_detector_take_message(self.0, self.1, bytes, &mut length) });
        unsafe { std::slice::from_raw_parts(bytes, length as usize) }.to_vec()
    }

    fn receive(self, bytes: &[u8]) -> Trial {
        trial(|| unsafe { nh_detector_receive_message(self.0, self.1, bytes.as_ptr(), bytes.len() as u32) })
    }
}

/// A server and its client.
fn connected() -> (End, End) {
    let (server, client) = (End::new(), End::new());
    ok(nh_detector_serve(server.0, server.1, 0.0));
    ok(nh_detector_connect(client.0, client.1));
    ok(client.receive(&server.take()).status);
    (server, client)
}

#[test]
fn requests() {
    capped(32, || {
        let (server, client) = connected();
        ok(nh_detector_select_slot(client.0, client.1, 0));
        let first = client.take();
        // The number follows the type, the kind of request and the session, and is one byte up to 127.
        let numbered = |number: u32| sealed(&[&first[..3], &[number as u8], &first[4..first.len() - 4]].concat());
        assert_eq!(numbered(1), first);
        fill(MAX_PENDING_REQUESTS, 500, |earlier| server.receive(&numbered(earlier + 1)).status);
        let rejection =
            || std::iter::from_fn(|| poll_event(server.0)).find(|one| one.kind == EventKind::RequestRejected);
        assert!(rejection().is_none());
        server.receive(&numbered(MAX_PENDING_REQUESTS + 1)).worked_within(FOR_A_MESSAGE);
        assert_eq!(rejection().unwrap().reason, Reason::TooManyRequests);

        // No request is so long, so the one at the limit is read and found to be malformed.
        let padded =
            |length: u32| sealed(&[&first[..first.len() - 4], &vec![0; length as usize - first.len()]].concat());
        server.receive(&padded(MAX_REQUEST_BYTES)).was_refused(Status::ErrorBadData, "left over");
        server.receive(&padded(MAX_REQUEST_BYTES + 1)).was_refused(Status::ErrorLimit, MAX_REQUEST_BYTES);
    });
}

/// The input's own gigabyte counts towards the cap, although its pages are never touched.
#[test]
fn a_snapshot_or_a_message_past_the_limit() {
    capped(1000, || {
        let (server, client) = connected();
        let mut bytes = vec![0; MAX_SNAPSHOT_BYTES as usize + 1];
        bytes[..4].copy_from_slice(b"NHSV");
        trial(|| restore(server.0, &bytes)).was_refused(Status::ErrorLimit, MAX_SNAPSHOT_BYTES);
        client.receive(&bytes).was_refused(Status::ErrorLimit, MAX_SNAPSHOT_BYTES);
    });
}

/// A snapshot of exactly this length, of characters that each have one long tag.
fn snapshot_of(length: usize) -> Vec<u8> {
    let count = length / 60_000;
    let mut bytes = postcard::to_stdvec(&(*b"NHSV", 1u32.to_le_bytes(), 0u64, count)).unwrap();
    bytes.reserve_exact(length - bytes.len());
    for key in 1..=count {
        // A record has a key, a tag and three lengths of three bytes.
        let tag = "x".repeat((length - 4 - bytes.len()) / (count + 1 - key) - 18);
        let record = postcard::to_stdvec(&(4u8, postcard::to_stdvec(&tag).unwrap().len(), tag)).unwrap();
        bytes.extend(postcard::to_stdvec(&((key as u64).to_le_bytes(), record.len())).unwrap());
        bytes.extend_from_slice(&record);
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    assert_eq!(bytes.len(), length);
    bytes
}

/// Restores and saves a snapshot of this length, and returns the world.
fn round_trip(length: u32) -> WorldId {
    let (world, snapshot) = (new_world(), snapshot_of(length as usize));
    trial(|| restore(world, &snapshot)).worked_within(u64::from(length) * 11 / 10);
    let (mut bytes, mut saved) = (null(), 0);
    trial(|| unsafe { nh_world_save(world, &mut bytes, &mut saved) }).worked_within(u64::from(length) * 3);
    assert!(unsafe { std::slice::from_raw_parts(bytes, saved as usize) } == snapshot);
    world
}

#[test]
fn a_large_snapshot() {
    capped(48, || _ = round_trip(MAX_SNAPSHOT_BYTES / 200));
}

#[test]
#[ignore = "large: `cargo xtask test endurance` runs it"]
fn the_largest_snapshot() {
    capped(5200, || {
        let world = round_trip(MAX_SNAPSHOT_BYTES);
        let def = nh_interactable_def { key: 1 << 40, ..def(nh_interactable_def_init) };
        ok(nh_interactable_consume(world, output(|out| unsafe { nh_interactable_register(world, &def, out) })));
        assert_eq!(unsafe { nh_world_save(world, &mut null(), &mut 0) }, Status::ErrorLimit);
    });
}
