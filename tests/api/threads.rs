//! The C ABI from several threads at once.
#![cfg(feature = "ffi")]

#[path = "../support/c_calls.rs"]
mod c_calls;

use std::ffi::{CStr, CString};
use std::sync::Barrier;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread::{scope, yield_now};

use c_calls::*;
use nearhand::ffi::*;

use crate::scene::*;

fn on_threads<T: Send, const N: usize>(run: impl Fn(u32) -> T + Sync) -> [T; N] {
    let (start, run) = (&Barrier::new(N), &run);
    scope(|scope| {
        let threads = std::array::from_fn(|number| scope.spawn(move || (start.wait(), run(number as u32)).1));
        threads.map(|thread| thread.join().unwrap())
    })
}

#[test]
fn of_four_threads_that_race_for_an_item_exactly_one_gets_it() {
    let world = new_world();
    let players = [(); 4].map(|()| new_detector(world));
    let coin = nh_interactable_def { single_use: 1, ..def(nh_interactable_def_init) };
    let coins = [(); 200].map(|()| output(|out| unsafe { nh_interactable_register(world, &coin, out) }));
    assert_eq!(nh_world_update(world, 0.0), Status::Ok);
    let taken: [_; 4] = on_threads(|number| {
        coins.map(|coin| nh_detector_try_interact_with(world, players[number as usize], coin) == Status::Ok)
    });
    assert!((0..coins.len()).all(|coin| taken.iter().filter(|by_one| by_one[coin]).count() == 1));
    assert_eq!(nh_world_destroy(world), Status::Ok);
}

/// One round of a thread's own play in a shared world. Stops at the first call that finds the world gone.
fn play(world: WorldId, prompt: &CStr) -> Option<()> {
    let alive = |status| {
        let is_gone = status == Status::ErrorStaleHandle && last_error().contains(&format!("world {:#x}", world.bits));
        (!is_gone).then(|| ok(status))
    };
    let (mut player, mut chest, mut chest_def) =
        (DetectorId::NULL, InteractableId::NULL, def(nh_interactable_def_init));
    let (mut events, mut count, mut bytes) = ([std::mem::MaybeUninit::<Event>::uninit(); 64], 0, std::ptr::null());
    unsafe {
        alive(nh_detector_create(world, &def(nh_detector_def_init), &mut player))?;
        alive(nh_interactable_register(world, &chest_def, &mut chest))?;
        alive(nh_interactable_set_prompt(world, chest, prompt.as_ptr()))?;
        alive(nh_container_set(world, chest, &def(nh_container_def_init)))?;
        alive(nh_interactables_move(world, &chest, &DVec3::Z, 1))?;
        alive(nh_world_update(world, 0.01))?;
        alive(nh_detector_try_interact_with(world, player, chest))?;
        alive(nh_interactable_get_def(world, chest, &mut chest_def))?;
        yield_now();
        assert_eq!(CStr::from_ptr(chest_def.prompt), prompt, "lent text is this thread's, and outlives the world");
        alive(nh_world_save(world, &mut bytes, &mut count))?;
        alive(nh_world_poll_events(world, events.as_mut_ptr().cast(), 64, &mut count))?;
    }
    alive(nh_interactable_unregister(world, chest))?;
    alive(nh_detector_destroy(world, player))
}

#[test]
fn eight_threads_play_in_one_world_while_another_destroys_it() {
    for rounds_first in 0..60 {
        let (world, rounds) = (new_world(), AtomicU32::new(0));
        on_threads::<_, 9>(|number| {
            if number == 8 {
                // The count of spins ends the wait if the others have failed.
                (0..10_000_000).take_while(|_| rounds.load(Relaxed) < rounds_first).for_each(|_| yield_now());
                ok(nh_world_destroy(world));
            } else {
                let prompt = CString::new(format!("Thread {number}")).unwrap();
                while play(world, &prompt).is_some() {
                    rounds.fetch_add(1, Relaxed);
                }
            }
            // A new world may take the old one's place, and the old handle must not reach it.
            let own = new_world();
            assert_eq!([nh_world_update(world, 0.0), nh_world_destroy(world)], [Status::ErrorStaleHandle; 2]);
            assert!(play(own, c"Alone").is_some());
            ok(nh_world_destroy(own));
        });
        assert!(rounds.into_inner() >= rounds_first);
    }
}

#[test]
fn of_four_threads_that_destroy_one_world_exactly_one_succeeds() {
    for world in (0..50).map(|_| new_world()) {
        let statuses: [_; 4] = on_threads(|_| nh_world_destroy(world));
        assert_eq!(statuses.iter().filter(|&&status| status == Status::Ok).count(), 1);
    }
}

#[test]
fn each_thread_has_its_own_last_error() {
    let all_failed = Barrier::new(4);
    on_threads::<_, 4>(|number| {
        let bits = 0xABC0 + u64::from(number);
        assert_eq!(nh_world_update(WorldId { bits }, 0.0), Status::ErrorStaleHandle);
        all_failed.wait();
        assert!(last_error().contains(&format!("{bits:#x}")));
    });
}

#[test]
fn a_rust_world_can_move_between_threads() {
    let (mut world, player) = scene();
    let lever = world.add(ahead(1.0));
    assert_eq!(std::thread::spawn(move || world.ranked(player)).join().unwrap(), [lever]);
}
