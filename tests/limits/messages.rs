//! The limits on snapshots and messages.

use std::ffi::CString;
use std::ptr::null;

use nearhand::ffi::*;
use nearhand::{DetectorId, EventKind, Reason};

use crate::c_calls::*;
use crate::cap::*;

const PLAYER: u64 = 1;

/// A world and its end of a connection.
#[derive(Clone, Copy)]
struct End(WorldId, DetectorId);

impl End {
    fn new() -> Self {
        let (world, def) = (new_world(), nh_detector_def { key: PLAYER, ..def(nh_detector_def_init) });
        let player = output(|out| unsafe { nh_detector_create(world, &def, out) });
        ok(unsafe { nh_inventory_set(world, player, &self::def(nh_inventory_def_init)) });
        Self(world, player)
    }

    fn take(self) -> Vec<u8> {
        let mut length = 0;
        let bytes = output(|bytes| unsafe { nh_detector_take_message(self.0, self.1, bytes, &mut length) });
        unsafe { std::slice::from_raw_parts(bytes, length as usize) }.to_vec()
    }

    /// Takes a message and drops it.
    fn try_to_take(self) -> Status {
        unsafe { nh_detector_take_message(self.0, self.1, &mut null(), &mut 0) }
    }

    fn count_events(self, kind: EventKind) -> usize {
        std::iter::from_fn(|| poll_event(self.0)).filter(|event| event.kind == kind).count()
    }

    fn view(self) -> u32 {
        output(|out| unsafe { nh_detector_view_checksum(self.0, self.1, out) })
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

#[test]
fn interest_areas() {
    capped(32, || {
        let ((server, _), areas) = (connected(), Vec::from_iter(1..=u64::from(MAX_INTEREST_AREAS) + 1));
        let set =
            |count| trial(|| unsafe { nh_detector_set_interest_areas(server.0, server.1, areas.as_ptr(), count) });
        set(MAX_INTEREST_AREAS).worked_within(2_000_000);
        set(MAX_INTEREST_AREAS + 1).was_refused(Status::ErrorLimit, MAX_INTEREST_AREAS);
    });
}

#[test]
fn a_client_that_is_owed_too_many_events_gets_the_full_state_instead() {
    capped(128, || {
        let (server, client) = connected();
        let [bell, _] = [server, client].map(|end| keyed(end.0, 2));
        for (count, kind, heard) in [(100_000, EventKind::Triggered, 100_000), (100_001, EventKind::Restored, 1)] {
            (0..count).for_each(|_| ok(nh_interactable_trigger(server.0, bell)));
            let message = server.take();
            client.receive(&message).worked_within(FOR_A_MESSAGE + 600 * message.len() as u64);
            assert_eq!(client.count_events(kind), heard);
        }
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

/// A snapshot of exactly this length, of objects that have each spent an action with a long name.
fn snapshot_of(length: usize) -> Vec<u8> {
    let count = length / 60_000;
    let mut bytes = postcard::to_stdvec(&(*b"NHSV", 2u32.to_le_bytes(), 0u8, 0u64, count)).unwrap();
    bytes.reserve_exact(length - bytes.len());
    for number in 1..=count {
        // A record has a key, a tag, three lengths of three bytes, a slot and a time.
        let action = ("x".repeat((length - 4 - bytes.len()) / (count + 1 - number) - 20), 0u32, 0u64);
        let record = postcard::to_stdvec(&(2u8, postcard::to_stdvec(&action).unwrap().len(), action)).unwrap();
        bytes.extend(postcard::to_stdvec(&((PLAYER + number as u64).to_le_bytes(), record.len())).unwrap());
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

/// It is converted as a whole, and then kept.
#[test]
fn a_large_snapshot_of_format_1() {
    capped(48, || {
        let (world, current) = (new_world(), snapshot_of(5_000_000));
        let first = sealed(&[b"NHSV", &1u32.to_le_bytes()[..], &current[9..current.len() - 4]].concat());
        trial(|| restore(world, &first)).worked_within(first.len() as u64 * 22 / 10);
        assert!(save(world) == current);
    });
}

#[test]
#[ignore = "large: `cargo xtask test endurance` runs it"]
fn the_largest_snapshot() {
    capped(5200, || {
        let world = round_trip(MAX_SNAPSHOT_BYTES);
        ok(nh_interactable_consume(world, keyed(world, 1 << 40)));
        assert_eq!(unsafe { nh_world_save(world, &mut null(), &mut 0) }, Status::ErrorLimit);
    });
}

/// A server whose client has yet to receive what a snapshot of this length holds, and that client.
fn serving(length: u32) -> (End, End) {
    let (server, client) = connected();
    ok(restore(server.0, &snapshot_of(length as usize)));
    (server, client)
}

#[test]
#[ignore = "large: `cargo xtask test endurance` runs it"]
fn the_largest_message() {
    capped(5200, || {
        let longer_by = serving(100_000).0.take().len() as u32 - 100_000;
        let (server, client) = serving(MAX_SNAPSHOT_BYTES - longer_by);
        let message = server.take();
        assert_eq!(message.len(), MAX_SNAPSHOT_BYTES as usize);
        client.receive(&message).worked_within(u64::from(MAX_SNAPSHOT_BYTES) * 11 / 10);
        // Saving an empty world ends the loan of the message.
        drop((message, save(new_world())));
        let view = client.view();
        ok(nh_world_destroy(client.0));
        assert_eq!(view, server.view());

        // The number of the 128th session takes one more byte.
        (1..128).for_each(|_| ok(nh_detector_serve(server.0, server.1, 0.0)));
        assert_eq!(server.try_to_take(), Status::ErrorLimit);
    });
}

/// A message spells out the name of every car, so each of these garages would add 268 MB.
#[test]
#[ignore = "large: `cargo xtask test endurance` runs it"]
fn a_delta_past_the_limit_is_not_sent_and_a_later_full_state_takes_its_place() {
    capped(4000, || {
        let (server, client) = connected();
        let name = CString::new(vec![b'x'; MAX_TEXT_BYTES as usize]).unwrap();
        let (cars, car_count) = ([name.as_ptr(); MAX_ITEM_SLOTS as usize], MAX_ITEM_SLOTS - 1);
        let def = nh_garage_def { cars: cars.as_ptr(), car_count, capacity: MAX_ITEM_SLOTS, ..def(nh_garage_def_init) };
        let garages: Vec<_> = (2..22).map(|key| keyed(server.0, key)).collect();
        for &garage in &garages {
            ok(unsafe { nh_garage_set(server.0, garage, &def) });
            ok(unsafe { nh_garage_store_car(server.0, garage, name.as_ptr()) });
        }
        assert_eq!(server.try_to_take(), Status::ErrorLimit);
        garages.iter().for_each(|&garage| ok(nh_interactable_consume(server.0, garage)));
        for _ in 0..30 {
            assert_eq!(server.try_to_take(), Status::None);
            ok(nh_world_update(server.0, 0.0));
        }
        ok(client.receive(&server.take()).status);
        assert_eq!((client.view(), nh_world_is_consumed(client.0, 2)), (server.view(), Status::Ok));
    });
}
