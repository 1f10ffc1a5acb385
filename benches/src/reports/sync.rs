//! What it costs to save and restore, and what a server sends.

use super::Options;
use super::carry::add_target;
use crate::library::{Library, call, default_def};
use crate::measure::{Table, cpu_time, duration, medians, verdict};
use crate::workloads::plain;
use crate::world::World;
use anyhow::{Result, ensure};
use glam::DVec3;
use nearhand::ffi::{nh_container_def, nh_detector_def, nh_item_def, nh_item_stack};
use nearhand::{DetectorId, DoorState};
use std::ptr::null;

/// In turn a door, a locked door, a switch and a container, under keys that are scattered as hashes of names are.
fn level<'a>(options: &'a Options, objects: usize) -> World<'a> {
    level_at(
        options,
        (0..objects).map(|number| DVec3::new((number % 1000) as f64 * 4.0, 0.0, (number / 1000) as f64 * 4.0 + 1.0)),
    )
}

pub(super) fn level_at(options: &Options, positions: impl Iterator<Item = DVec3>) -> World<'_> {
    let library = &options.library;
    let mut world = World::of(library, &plain(options.seed, 0, 0, 0));
    let item = nh_item_def { name: c"nail".as_ptr(), max_stack: 10, ..default_def(library.nh_item_def_init) };
    call!(library, nh_item_define(world.id, &item));
    let nails = nh_item_stack { item: item.name, count: 5, reserved: 0, price: 0 };
    let container = nh_container_def { items: &nails, item_count: 1, ..default_def(library.nh_container_def_init) };
    for (number, position) in positions.enumerate() {
        let id = add_target(&world, |def| {
            def.key = (number as u64 + 2).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 1;
            def.position = position;
        });
        if number % 4 < 2 {
            call!(library, nh_door_set(world.id, id, &default_def(library.nh_door_def_init)));
        }
        match number % 4 {
            1 => call!(library, nh_lock_set(world.id, id, &default_def(library.nh_lock_def_init))),
            3 => call!(library, nh_container_set(world.id, id, &container)),
            _ => {}
        }
        world.targets.push(id);
    }
    world
}

pub(super) fn change_the_first(world: &World, count: usize) {
    let library = world.library;
    for (number, &id) in world.targets[..count].iter().enumerate() {
        match number % 4 {
            0 => call!(library, nh_door_set_state(world.id, id, DoorState::OpenForward as u32)),
            1 => call!(library, nh_lock_set_locked(world.id, id, 0)),
            2 => call!(library, nh_interactable_set_enabled(world.id, id, 0)),
            _ => call!(library, nh_container_remove_contents(world.id, id, c"nail".as_ptr(), 2)),
        }
    }
}

/// Copies the bytes that `lend` points to, and says how long the call took.
fn lent(lend: impl FnOnce(&mut *const u8, &mut u32)) -> (Vec<u8>, f64) {
    let (mut bytes, mut length) = (null(), 0);
    let seconds = cpu_time(|| lend(&mut bytes, &mut length));
    // SAFETY: the library lends that many bytes until the next call.
    (
        if length == 0 { Vec::new() } else { unsafe { std::slice::from_raw_parts(bytes, length as usize) }.into() },
        seconds,
    )
}

fn save(world: &World) -> (Vec<u8>, f64) {
    lent(|bytes, length| call!(world.library, nh_world_save(world.id, bytes, length)))
}

/// Each restore goes into a level that has just been built, so it changes every object and queues an event for each.
pub fn saving(options: &Options) -> Result<()> {
    let headings = ["Objects  ", "Snapshot", "Saving  ", "Each    ", "Restoring", "Each    ", "Limit     "];
    let table = Table::new("Saving and restoring (every object changed)", &headings);
    for (objects, rounds) in [(10_000, 11), (100_000, 11), (1_000_000, 3)] {
        let played = level(options, objects);
        change_the_first(&played, objects);
        let (snapshot, mut is_faithful) = (save(&played).0, true);
        let [saving, restoring] = medians(rounds, || {
            let (saving, fresh) = (save(&played).1, level(options, objects));
            let restore = || call!(fresh.library, nh_world_restore(fresh.id, snapshot.as_ptr(), snapshot.len() as u32));
            let restoring = cpu_time(restore);
            is_faithful &= save(&fresh).0 == snapshot;
            [saving, restoring]
        });
        ensure!(is_faithful && snapshot.len() > 10 * objects, "the restored world differs from the saved one");
        table.row(&[
            objects.to_string(),
            format!("{} kB", snapshot.len() / 1000),
            duration(saving),
            duration(saving / objects as f64),
            duration(restoring),
            duration(restoring / objects as f64),
            if objects == 100_000 { verdict("20 ms", saving.max(restoring) < 0.02) } else { String::new() },
        ]);
    }
    Ok(())
}

fn add_player(world: &World, key: u64) -> DetectorId {
    let (library, mut id) = (world.library, DetectorId::NULL);
    let def = nh_detector_def { key, ..default_def(library.nh_detector_def_init) };
    call!(library, nh_detector_create(world.id, &def, &mut id));
    id
}

/// Carries over all that one end has to send. Returns the bytes, and the seconds that writing them took.
fn pass(library: &Library, from: (&World, DetectorId), to: (&World, DetectorId)) -> [f64; 2] {
    let (mut total, mut writing) = (0, 0.0);
    loop {
        let (message, seconds) =
            lent(|bytes, length| call!(library, nh_detector_take_message(from.0.id, from.1, bytes, length)));
        (total, writing) = (total + message.len(), writing + seconds);
        if message.is_empty() {
            return [total as f64, writing];
        }
        call!(library, nh_detector_receive_message(to.0.id, to.1, message.as_ptr(), message.len() as u32));
    }
}

/// What one client gets in a frame, in a small world and in a large one. Its player stands at a door.
pub fn replicating(options: &Options) -> Result<()> {
    let library = &options.library;
    let headings = ["Objects  ", "Frame                  ", "Bytes", "Writing ", "Limit        "];
    let table = Table::new("Replicating (to one client)", &headings);
    for objects in [1_000, 100_000] {
        let [mut server, mut client] = [(); 2].map(|()| level(options, objects));
        let ([served, own], other) = ([&server, &client].map(|world| add_player(world, 1)), add_player(&server, 2));
        call!(library, nh_detector_serve(server.id, served, 0.5));
        call!(library, nh_detector_connect(client.id, own));
        let mut frame = |presser: Option<(bool, DetectorId)>| {
            if let Some((is_on_client, id)) = presser {
                call!(library, nh_detector_try_interact(if is_on_client { client.id } else { server.id }, id));
            }
            pass(library, (&client, own), (&server, served));
            server.update();
            let sent = pass(library, (&server, served), (&client, own));
            client.update();
            sent
        };
        frame(None);
        for (name, presser, limit) in [
            ("idle", None, 1.0),
            ("another opens a door", Some((false, other)), 32.0),
            ("its player opens a door", Some((true, own)), 32.0),
        ] {
            let [bytes, writing] = medians(21, || {
                let opening = frame(presser);
                frame(presser);
                opening
            });
            ensure!(bytes > 0.0 || presser.is_none(), "no door opened");
            let limit = verdict(format!("under {limit}"), bytes < limit);
            table.row(&[objects.to_string(), name.into(), bytes.to_string(), duration(writing), limit]);
        }
    }
    Ok(())
}
